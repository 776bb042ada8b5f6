//! What is behind the bodies: sky and ground; and in a 3D view, the axes.

use super::camera::round_down;
use super::drawing::{Align, Color, Rect};
use super::frame::Frame;
use super::pen::Pen;
use crate::scene::Viewpoint;
use glam::{Vec2, Vec3};

/// In px, before rounding down. A finer floor shimmers.
const LEAST_SQUARE: f32 = 36.0;
/// The side of a backdrop that has no ground, in px.
const SKY_TILE: f32 = 300.0;

pub fn draw(pen: &mut Pen, frame: &Frame) {
    // Past the edges, so that they are opaque at any scale.
    let all = Rect::new(Vec2::ZERO, frame.target.size).grown(2.0);
    pen.block(all, 0.0).fill(frame.palette.sky);
    let has_ground = frame.game.world.ground.is_some() || frame.view.backdrop != "studio";
    match frame.backdrop.and_then(|backdrop| backdrop.color("ground")) {
        Some(ground) if frame.is_upright() && has_ground => draw_land(pen, frame, ground),
        Some(ground) if frame.viewpoint == Viewpoint::Free => draw_floor(pen, frame, ground),
        Some(_) => {}
        None => {
            for row in 1..=(frame.size.y / SKY_TILE).ceil() as u32 {
                tile(pen, frame, SKY_TILE, row as f32 * SKY_TILE);
            }
        }
    }
}

/// Repeats the backdrop along `baseline`. Each lane begins at another part of it.
fn tile(pen: &mut Pen, frame: &Frame, height: f32, baseline: f32) {
    let Some(backdrop) = frame.backdrop else {
        return;
    };
    let width = backdrop.aspect() * height;
    let shift = (frame.target.lane as f32 * 0.29).fract() * width;
    for column in 0..((frame.size.x + shift) / (width - 0.5)).ceil() as u32 {
        let x = (column as f32 + 0.5) * (width - 0.5) - shift;
        let center = Vec2::new(x, baseline - height * 0.5);
        pen.art(backdrop, center, height, 0.0, frame.palette.lane);
    }
}

fn draw_land(pen: &mut Pen, frame: &Frame, ground: Color) {
    let first_track = frame.followed().next().and_then(|body| frame.track(body));
    let horizon = first_track
        .map_or(frame.camera.origin.y, |(_, bottom)| bottom - 3.0)
        .clamp(0.0, frame.size.y);
    tile(
        pen,
        frame,
        (horizon * 0.98).clamp(20.0, 110.0),
        horizon + 0.5,
    );
    let land = Rect {
        min: Vec2::new(-2.0, horizon),
        max: frame.size + 2.0,
    };
    pen.block(land, 0.0).fill(ground);
}

/// A patch of the plane y = 0, or of one below the bodies where there is no ground.
fn draw_floor(pen: &mut Pen, frame: &Frame, ground: Color) {
    let spacing =
        round_down((frame.size.min_element() / 4.0).max(LEAST_SQUARE) / frame.camera.scale);
    let height = if frame.game.world.ground.is_some() {
        0.0
    } else {
        -1.0
    };
    let at = |x: f32, z: f32| {
        frame
            .camera
            .project(Vec3::new(x * spacing, height, z * spacing))
    };
    let half = 30.0;
    pen.polygon(&[
        at(-half, -half),
        at(half, -half),
        at(half, half),
        at(-half, half),
    ])
    .faded(0.45)
    .fill(ground);
    let lines = (-30..=30).map(|line| line as f32).flat_map(|line| {
        [
            vec![at(line, -half), at(line, half)],
            vec![at(-half, line), at(half, line)],
        ]
    });
    pen.lines(&lines.collect::<Vec<_>>())
        .faded(0.6)
        .stroke(frame.palette.faint, 1.0);
}

/// Unity's axes in Unity's colours.
pub fn draw_axes(pen: &mut Pen, frame: &Frame) {
    // In a smaller picture they would lie over the bodies.
    if frame.viewpoint != Viewpoint::Free || frame.size.cmplt(Vec2::new(200.0, 60.0)).any() {
        return;
    }
    let length = (frame.size.x * 0.05).min(18.0);
    let corner = Vec2::new(length + 11.0, length + 13.0);
    for (axis, name, color) in [
        (Vec3::X, "x", "#e0483e"),
        (Vec3::Y, "y", "#3f9d2f"),
        (Vec3::Z, "z", "#3d7ff0"),
    ] {
        let along = frame.camera.direction(axis);
        let tip = corner + along * length;
        pen.line(&[corner, tip]).stroke(Color::plain(color), 2.0);
        let at = tip + along.normalize_or_zero() * 6.0;
        pen.minor_label(name, at, Align::Center, frame.palette.soft);
    }
}
