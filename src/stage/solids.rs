//! 3D colliders, drawn as solids.

use super::camera::Camera;
use super::drawing::{Color, Rect};
use super::pen::Pen;
use crate::physics::{Collider, Pose, Shape};
use glam::{Vec2, Vec3};

pub const WHITE: Color = Color::plain("#fff");
const BLACK: Color = Color::plain("#000");
pub const SEAM: Color = Color::plain("#ffffffb0");
const SHINE: Color = Color::plain("#ffffff30");

/// From a capsule's middle to the centre of one cap.
pub fn spine(collider: &Collider, radius: f32, height: f32) -> Vec3 {
    Vec3::AXES[collider.direction as usize] * (height * 0.5 - radius).max(0.0)
}

/// A body's axes on the screen.
pub struct Solid<'a> {
    pub camera: &'a Camera,
    pub pose: Pose,
    pub center: Vec2,
    /// Pixels per metre, which is more than the camera's for a body too small to see.
    pub scale: f32,
    /// Whether a box gets an arrow by which to see it turn.
    pub turns: bool,
    /// The picture, and the share of a long 2D outline's points that may be drawn in it.
    pub room: (Rect, f32),
}

impl Solid<'_> {
    pub fn at(&self, local: Vec3) -> Vec2 {
        self.center + self.camera.direction(self.pose.rotation * local) * self.scale
    }

    fn faces_viewer(&self, local: Vec3) -> bool {
        (self.pose.rotation * local).dot(self.camera.forward()) < -1e-4
    }

    /// Shaded, with marks by which to see it turn.
    pub fn draw(&self, pen: &mut Pen, collider: &Collider, color: Color) {
        let (radius, spine) = match collider.shape {
            Shape::Box { size } => {
                return self.each_face(collider, size, &mut |normal, corners| {
                    let light = (self.pose.rotation * normal).dot(Vec3::new(0.25, 0.85, -0.45));
                    pen.polygon(&corners)
                        .fill(color)
                        .faded(light.abs() * 0.36)
                        .fill(if light > 0.0 { WHITE } else { BLACK })
                        .faded(1.0)
                        .stroke(SEAM, 1.2);
                    if normal.z.abs() < 0.5 && self.turns {
                        let middle = (corners[0] + corners[2]) * 0.5;
                        let ahead = (self.at(Vec3::Z * size.z) - self.center) * 0.3;
                        pen.arrow(middle - ahead, middle + ahead, 2.0, WHITE, None);
                    }
                });
            }
            Shape::Sphere { radius } => (radius, Vec3::ZERO),
            Shape::Capsule { radius, height } => (radius, spine(collider, radius, height)),
        };
        let ends = [
            self.at(collider.center - spine),
            self.at(collider.center + spine) + 0.25,
        ];
        let width = 2.0 * radius * self.scale;
        pen.line(&ends).stroke(color, width);
        pen.line(&ends.map(|end| end - width * 0.13))
            .stroke(SHINE, width * 0.5);
        for (u, v) in [(Vec3::X, Vec3::Y), (Vec3::Y, Vec3::Z), (Vec3::Z, Vec3::X)] {
            let around = |index: u8| {
                let (sin, cos) =
                    libm::sincosf(f32::from(index) * std::f32::consts::TAU / 24.0 + 0.13);
                u * cos + v * sin
            };
            let on_surface = |normal: Vec3| {
                let side = if normal.dot(spine) == 0.0 {
                    0.0
                } else {
                    normal.dot(spine).signum()
                };
                self.at(collider.center + normal * radius + spine * side)
            };
            let near =
                (0..24).filter(|&index| self.faces_viewer(around(index) + around(index + 1)));
            let seam =
                near.map(|index| vec![on_surface(around(index)), on_surface(around(index + 1))]);
            pen.lines(&seam.collect::<Vec<_>>()).stroke(SEAM, 1.2);
        }
    }

    pub fn outline_width(&self) -> f32 {
        (self.scale * 0.045).clamp(1.3, 2.5)
    }

    /// As the Scene view shows a collider.
    pub fn outline(&self, pen: &mut Pen, collider: &Collider, color: Color) {
        let width = self.outline_width();
        let mut trace = |points: &[Vec2]| {
            pen.polygon(points)
                .stroke(WHITE, width + 2.0)
                .stroke(color, width);
        };
        let (radius, spine) = match collider.shape {
            Shape::Box { size } => {
                return self.each_face(collider, size, &mut |_, corners| trace(&corners));
            }
            Shape::Sphere { radius } => (radius, Vec3::ZERO),
            Shape::Capsule { radius, height } => (radius, spine(collider, radius, height)),
        };
        let (middle, along) = (self.at(collider.center), self.at(spine) - self.center);
        let rim = |index: u8| {
            let out = Vec2::from_angle(
                along.to_angle() + (f32::from(index) + 0.5) * std::f32::consts::TAU / 32.0,
            );
            middle + out * radius * self.scale + along * out.dot(along).signum()
        };
        trace(&(0..32).map(rim).collect::<Vec<_>>());
    }

    fn each_face(&self, collider: &Collider, size: Vec3, draw: &mut dyn FnMut(Vec3, [Vec2; 4])) {
        for (axis, sign) in (0..3).flat_map(|axis| [(axis, 1.0), (axis, -1.0)]) {
            let [normal, u, v] = [
                Vec3::AXES[axis] * sign,
                Vec3::AXES[(axis + 1) % 3],
                Vec3::AXES[(axis + 2) % 3],
            ];
            if self.faces_viewer(normal) {
                draw(
                    normal,
                    [u + v, u - v, -u - v, v - u]
                        .map(|corner| self.at(collider.center + (normal + corner) * size * 0.5)),
                );
            }
        }
    }
}
