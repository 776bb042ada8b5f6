//! From Unity's left-handed world to pixels, with no perspective so that one scale holds everywhere.

use super::drawing::Rect;
use crate::scene::Viewpoint;
use glam::{Vec2, Vec3};

/// A box in the picture plane, in m, with y up.
pub type Window = Rect;

#[derive(Clone, Copy)]
pub struct Camera {
    pub right: Vec3,
    pub up: Vec3,
    /// Pixels per metre.
    pub scale: f32,
    /// Where the world's origin is, in px.
    pub origin: Vec2,
}

/// What runs for each point of a trail is inlined, which a build for size would not do.
impl Camera {
    /// `turn` is the free view's yaw and pitch, in radians.
    pub fn facing(viewpoint: Viewpoint, turn: Vec2) -> Self {
        let (right, up) = match viewpoint {
            Viewpoint::Side | Viewpoint::Auto => (Vec3::Z, Vec3::Y),
            Viewpoint::Front => (Vec3::X, Vec3::Y),
            Viewpoint::Top => (Vec3::X, Vec3::Z),
            Viewpoint::Free => {
                let ((sin_yaw, cos_yaw), (sin_pitch, cos_pitch)) =
                    (libm::sincosf(turn.x), libm::sincosf(turn.y));
                let ahead = Vec3::new(sin_yaw, 0.0, cos_yaw);
                (
                    Vec3::new(cos_yaw, 0.0, -sin_yaw),
                    Vec3::Y * cos_pitch + ahead * sin_pitch,
                )
            }
        };
        Self {
            right,
            up,
            scale: 1.0,
            origin: Vec2::ZERO,
        }
    }

    /// Shows all of `window` between two corners in px. `anchor` shares out the room left over:
    /// (0, 0) keeps the window at the bottom left, and (0.5, 0.5) centres it.
    pub fn framing(
        mut self,
        window: Window,
        top_left: Vec2,
        bottom_right: Vec2,
        anchor: Vec2,
    ) -> Self {
        let room = (bottom_right - top_left).max(Vec2::ONE);
        self.scale = (room / window.size().max(Vec2::splat(1e-9))).min_element();
        let offset = (room - window.size() * self.scale) * anchor - window.min * self.scale;
        self.origin = Vec2::new(top_left.x + offset.x, bottom_right.y - offset.y);
        self
    }

    /// The way that it looks.
    pub fn forward(&self) -> Vec3 {
        self.right.cross(self.up)
    }

    /// A world vector in the picture plane, with y up.
    #[inline(always)]
    pub fn flatten(&self, vector: Vec3) -> Vec2 {
        Vec2::new(vector.dot(self.right), vector.dot(self.up))
    }

    /// A world vector on the screen, where y is down, keeping its length.
    #[inline(always)]
    pub fn direction(&self, vector: Vec3) -> Vec2 {
        self.flatten(vector) * Vec2::new(1.0, -1.0)
    }

    /// A world point, in px.
    #[inline(always)]
    pub fn project(&self, point: Vec3) -> Vec2 {
        self.origin + self.direction(point) * self.scale
    }

    /// The part of the picture plane that a box in the world covers.
    pub fn cover(&self, min: Vec3, max: Vec3) -> Window {
        let (middle, half) = (self.flatten((min + max) * 0.5), (max - min) * 0.5);
        let reach = Vec2::new(half.dot(self.right.abs()), half.dot(self.up.abs()));
        Window {
            min: middle - reach,
            max: middle + reach,
        }
    }
}

/// The least of 1, 2, 5, 10, 20… (and their tenths) that is at least `value`.
pub fn round_up(value: f32) -> f32 {
    let decade = decade(value);
    [1.0, 2.0, 5.0]
        .map(|step| step * decade)
        .into_iter()
        .find(|&step| step >= value * 0.999)
        .unwrap_or(10.0 * decade)
}

/// The greatest of them that is at most `value`.
pub fn round_down(value: f32) -> f32 {
    let decade = decade(value);
    [5.0, 2.0]
        .map(|step| step * decade)
        .into_iter()
        .find(|&step| step <= value)
        .unwrap_or(decade)
}

fn decade(value: f32) -> f32 {
    libm::powf(10.0, libm::log10f(value.max(1e-20)).floor())
}

/// A number to about three figures, without trailing zeros.
pub fn figure(value: f32) -> String {
    if value.abs() < 1e7 {
        let rounded: f64 = format!("{value:.2e}").parse().unwrap_or_default();
        // Adding 0 turns −0 into 0.
        (rounded + 0.0).to_string()
    } else {
        format!("{value:.1e}")
    }
}

/// A measured number with the digits that the page's readouts give it.
pub fn reading(value: f32) -> String {
    match value.abs() {
        ..5e-5 => "0.00".into(),
        0.00995..9.995 => format!("{value:.2}"),
        9.995..99.95 => format!("{value:.1}"),
        99.95..1e7 => format!("{value:.0}"),
        _ => figure(value),
    }
}

/// How many of the unit that suits a length make a metre, and its name.
fn unit_for(metres: f32) -> (f32, &'static str) {
    match metres.abs() {
        1000.0.. => (0.001, "km"),
        0.2.. => (1.0, "m"),
        0.01.. => (100.0, "cm"),
        _ => (1000.0, "mm"),
    }
}

/// A length in the unit that suits `typical`, both in m.
pub fn length_text(metres: f32, typical: f32) -> String {
    let (per_metre, unit) = unit_for(typical);
    format!("{} {unit}", figure(metres * per_metre))
}

/// A ruler's mark. Far from the origin, it takes more than three figures to tell it from the next.
pub fn mark_text(metres: f32, spacing: f32) -> String {
    let (per_metre, unit) = unit_for(spacing);
    match metres * per_metre {
        value if (100.0..1e7).contains(&value.abs()) => {
            format!("{} {unit}", (f64::from(value) * 10.0).round() / 10.0)
        }
        _ => length_text(metres, spacing),
    }
}
