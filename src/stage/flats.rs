//! 2D colliders, drawn as flat outlines.

use super::drawing::{Color, Rect};
use super::pen::Pen;
use super::solids::{SEAM, Solid, WHITE};
use crate::runtime::{ColliderComponent, ColliderKind};
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::f32::consts::FRAC_PI_2;

/// The straight pieces in a quarter of a circle.
const PIECES: u8 = 8;
/// A line with no more points than this in view is never thinned.
const ALWAYS_DRAWN: usize = 64;

/// A collider's lines in its object's axes, in m.
pub fn lines(collider: &ColliderComponent, scale: Vec3) -> Vec<Vec<Vec2>> {
    let (scale, half) = (scale.xy(), (collider.size * scale).xy().abs() / 2.0);
    let center = collider.center.xy() * scale;
    let (core, radius) = match collider.kind {
        ColliderKind::Circle2D => (
            Vec2::ZERO,
            collider.radius.abs() * scale.abs().max_element(),
        ),
        ColliderKind::Box2D => (half, collider.radius),
        ColliderKind::Capsule2D => {
            let radius = half[1 - (collider.direction as usize).min(1)];
            ((half - radius).max(Vec2::ZERO), radius)
        }
        _ => {
            let path =
                |path: &Vec<Vec2>| path.iter().map(|&point| center + point * scale).collect();
            return collider.paths.iter().map(path).collect();
        }
    };
    let pieces = if radius > 0.0 { PIECES } else { 0 };
    let corners = [
        Vec2::ONE,
        Vec2::new(-1.0, 1.0),
        -Vec2::ONE,
        Vec2::new(1.0, -1.0),
    ]
    .into_iter()
    .zip(0u8..);
    let rounded = corners.flat_map(|(corner, quarter)| {
        (0..=pieces).map(move |piece| {
            let (sin, cos) = libm::sincosf(
                (f32::from(quarter) + f32::from(piece) / f32::from(PIECES)) * FRAC_PI_2,
            );
            center + core * corner + Vec2::new(cos, sin) * radius
        })
    });
    vec![rounded.collect()]
}

/// An even sample of a line, if more than `share` of its points are in `area`.
fn thinned(line: Vec<Vec2>, (area, share): (Rect, f32)) -> Vec<Vec2> {
    let allowed = ((line.len() as f32 * share) as usize).max(ALWAYS_DRAWN);
    let is_seen = |&&point: &&Vec2| area.holds(Rect::around(&[point]));
    let stride = line.iter().filter(is_seen).count().div_ceil(allowed);
    line.into_iter().step_by(stride.max(1)).collect()
}

impl Solid<'_> {
    fn flat_lines(&self, collider: &ColliderComponent, scale: Vec3) -> Vec<Vec<Vec2>> {
        let on_screen = |line: Vec<Vec2>| {
            let placed = line.into_iter().map(|point| self.at(point.extend(0.0)));
            thinned(placed.collect(), self.room)
        };
        lines(collider, scale).into_iter().map(on_screen).collect()
    }

    /// Filled; and a circle has a spoke by which to see it turn.
    pub fn draw_flat(
        &self,
        pen: &mut Pen,
        collider: &ColliderComponent,
        scale: Vec3,
        color: Color,
    ) {
        let lines = self.flat_lines(collider, scale);
        if collider.kind == ColliderKind::Edge2D {
            pen.lines(&lines)
                .stroke(color, (2.0 * collider.radius * self.scale).max(3.0));
            return;
        }
        pen.polygons(&lines).fill(color).stroke(SEAM, 1.2);
        if collider.kind == ColliderKind::Circle2D {
            pen.line(&[self.at(collider.center * scale), lines[0][0]])
                .stroke(SEAM, 1.2);
        }
    }

    pub fn outline_flat(
        &self,
        pen: &mut Pen,
        collider: &ColliderComponent,
        scale: Vec3,
        color: Color,
    ) {
        let (lines, width) = (self.flat_lines(collider, scale), self.outline_width());
        let mut drawn = if collider.kind == ColliderKind::Edge2D {
            pen.lines(&lines)
        } else {
            pen.polygons(&lines)
        };
        drawn.stroke(WHITE, width + 2.0).stroke(color, width);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_is_thinned_only_when_much_of_it_is_in_view() {
        let line: Vec<Vec2> = (0..4000u16).map(|x| Vec2::new(x.into(), 5.0)).collect();
        let drawn = |width, share| {
            thinned(
                line.clone(),
                (Rect::new(Vec2::ZERO, Vec2::splat(width)), share),
            )
            .len()
        };
        assert_eq!(drawn(300.0, 0.125), 4000);
        assert_eq!(drawn(5000.0, 0.125), 500);
        assert_eq!(drawn(5000.0, 1.0), 4000);
    }
}
