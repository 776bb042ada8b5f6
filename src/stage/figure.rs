//! Where a body is on the screen, and how large.

use super::camera::Camera;
use super::frame::Frame;
use super::parts::{Parts, is_scenery};
use super::pulses;
use crate::physics::Pose;
use crate::scene::Overlay;
use glam::{Vec2, Vec3};

/// No body is drawn smaller than this across, in px.
const LEAST_SIZE: f32 = 13.0;
/// However far the camera pulls back, a body keeps this share of its size.
const KEPT_SIZE: f32 = 0.6;
/// A body on a track stands this share of a track in front of the one behind.
const OVERLAP: f32 = 0.08;

/// A body on the screen.
pub struct Figure {
    pub pose: Pose,
    pub center: Vec2,
    /// Half its height, in px.
    pub radius: f32,
    /// Half its width, in px.
    pub half_width: f32,
}

/// From one body's positions to the centre of its picture.
#[derive(Clone, Copy)]
pub struct Placement {
    camera: Camera,
    /// On a track, the y that it keeps, in px.
    level: Option<f32>,
    /// In px. A picture larger than its body is lifted, or it would seem to sink into the ground.
    lift: f32,
}

impl Placement {
    /// Just where the camera sees it.
    pub fn plain(camera: Camera) -> Self {
        Self {
            camera,
            level: None,
            lift: 0.0,
        }
    }

    #[inline(always)]
    pub fn place(&self, position: Vec3) -> Vec2 {
        let at = self.camera.project(position);
        Vec2::new(at.x, self.level.unwrap_or(at.y - self.lift))
    }
}

impl Frame<'_> {
    /// Between the last two steps, if the body is to glide.
    pub fn pose(&self, body: usize) -> Pose {
        let bodies = &self.game.world.bodies;
        let carrier = self
            .game
            .lineage(body)
            .find(|&each| bodies[each].has_rigidbody())
            .unwrap_or(body);
        let (state, now) = (&bodies[carrier], bodies[body].pose());
        let blend = self.target.blend;
        // With no velocity it can only have been put there, and Unity does not interpolate that.
        let moves =
            || state.linear_velocity() != Vec3::ZERO || state.angular_velocity() != Vec3::ZERO;
        let glides = self.view.smooth || (self.game.objects[carrier].interpolate && moves());
        match self.game.previous_poses.get(body) {
            Some(before) if glides && blend < 1.0 => Pose {
                position: before.position.lerp(now.position, blend),
                rotation: before.rotation.lerp(now.rotation, blend),
            },
            _ => now,
        }
    }

    /// With tracks: the top and the bottom of a body's own, in px.
    pub fn track(&self, body: usize) -> Option<(f32, f32)> {
        if !self.shows(Overlay::Tracks) {
            return None;
        }
        let tracks = || (0..self.lane.tallies.len()).filter(|&index| self.is_shown(index));
        let room = self.size.y - if self.size.y < 60.0 { 1.0 } else { 4.0 };
        let height = room / (tracks().count().max(1) as f32 + OVERLAP);
        let top = height * (tracks().take_while(|&index| index < body).count() as f32 + OVERLAP);
        Some((top, top + height))
    }

    pub fn placement(&self, body: usize) -> Placement {
        let (true_radius, radius) = self.radii(body);
        Placement {
            camera: self.camera,
            level: self.track(body).map(|(_, bottom)| bottom - radius),
            lift: if self.is_upright() {
                radius - true_radius
            } else {
                0.0
            },
        }
    }

    /// Half a body's height in px: to scale, and as it is drawn.
    fn radii(&self, body: usize) -> (f32, f32) {
        let size = Parts::of(self.game, body).half_size();
        let half = size.dot(self.camera.up.abs());
        let look_size = self.game.objects[body].look_size;
        let to_scale = look_size.map_or(half, |size| size * 0.5) * self.camera.scale;
        let drawn = match self.track(body) {
            Some((top, bottom)) => ((bottom - top) * (0.48 + OVERLAP * 0.5))
                .min((self.size.x * 0.05).clamp(16.0, 24.0))
                .min(self.size.x * 0.06),
            None if to_scale > 0.0 && self.keeps_true_size(body, size) => to_scale,
            None if to_scale > 0.0 => {
                let kept = KEPT_SIZE * to_scale * self.close.scale / self.camera.scale;
                to_scale.max(kept).max(LEAST_SIZE * 0.5)
            }
            None => (self.size.y * 0.2).clamp(LEAST_SIZE * 0.5, 16.0),
        };
        (to_scale, drawn)
    }

    /// Scenery, a crowd and the parts of a whole must fit together, and a long thin thing is seen well enough.
    fn keeps_true_size(&self, body: usize, half_size: Vec3) -> bool {
        let node = self.game.node(body);
        let is_long = half_size.max_element() * self.camera.scale > LEAST_SIZE && !self.pulls_back;
        let is_fitted = is_scenery(self.game, body) || node.parent.is_some();
        self.game.objects[body].look.is_none() && (is_fitted || is_long || self.extents.is_crowded)
    }

    pub fn figure(&self, body: usize) -> Figure {
        let (pose, (_, radius)) = (self.pose(body), self.radii(body));
        let aspect = self.look(body).map_or(1.0, |look| look.aspect());
        Figure {
            pose,
            center: self.placement(body).place(pose.position),
            radius,
            half_width: radius * aspect,
        }
    }

    /// Whether any of a figure is on the canvas.
    pub fn in_view(&self, figure: &Figure) -> bool {
        let slack = Vec2::new(figure.half_width, figure.radius) * 0.5;
        let corner = Vec2::X * pulses::width(self);
        figure.center.cmpge(corner - slack).all() && figure.center.cmple(self.size + slack).all()
    }
}
