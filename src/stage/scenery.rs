//! What is behind the bodies: sky and ground; and in a 3D view, the axes.

use super::camera::round_down;
use super::frame::Frame;
use super::pen::{Align, Pen};
use crate::scene::Viewpoint;
use glam::{Vec2, Vec3};

/// In px, before rounding down. A finer floor shimmers.
const LEAST_SQUARE: f32 = 36.0;

pub fn paint(pen: &Pen, frame: &Frame) {
    let color = |id| {
        frame
            .backdrop
            .and_then(|backdrop| backdrop.color(id, frame.settings.dark))
    };
    pen.block(
        Vec2::ZERO,
        frame.target.size,
        color("sky").unwrap_or(frame.palette.paper),
    );
    let has_ground = frame.game.world.ground.is_some() || frame.view.backdrop != "studio";
    match color("ground") {
        Some(ground) if frame.is_upright() && has_ground => paint_land(pen, frame, ground),
        Some(ground) if frame.viewpoint == Viewpoint::Free => paint_floor(pen, frame, ground),
        Some(_) => {}
        None => tile(
            pen,
            frame,
            300.0,
            &mut (1..=frame.size.y as u32 / 300 + 1).map(|row| row as f32 * 300.0),
        ),
    }
}

/// Repeats the backdrop along each of `baselines`. Each lane begins at another part of it.
fn tile(pen: &Pen, frame: &Frame, height: f32, baselines: &mut dyn Iterator<Item = f32>) {
    let Some(backdrop) = frame.backdrop else {
        return;
    };
    let width = backdrop.size.x * height / backdrop.size.y;
    let shift = (frame.target.lane as f32 * 0.29).fract() * width;
    for baseline in baselines {
        for column in 0..((frame.size.x + shift) / width).ceil() as u32 {
            let center = Vec2::new(
                (column as f32 + 0.5) * (width - 0.5) - shift,
                baseline - height * 0.5,
            );
            backdrop.draw(
                pen,
                center,
                height,
                0.0,
                frame.palette.lane,
                frame.settings.dark,
            );
        }
    }
}

fn paint_land(pen: &Pen, frame: &Frame, ground: &str) {
    let first_track = frame.followed().next().and_then(|body| frame.track(body));
    let horizon = first_track
        .map_or(frame.camera.origin.y, |(_, bottom)| bottom - 3.0)
        .clamp(0.0, frame.size.y);
    tile(
        pen,
        frame,
        (horizon * 0.98).clamp(30.0, 110.0),
        &mut [horizon + 0.5].into_iter(),
    );
    pen.block(Vec2::Y * horizon, frame.size - Vec2::Y * horizon, ground);
}

/// A patch of the plane y = 0, or of one below the bodies where there is no ground.
fn paint_floor(pen: &Pen, frame: &Frame, ground: &str) {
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
    pen.path(&[
        at(-half, -half),
        at(half, -half),
        at(half, half),
        at(-half, half),
    ]);
    pen.faded(0.45, &|| _ = pen.fill(ground));
    pen.path(&[]);
    for line in (-30..=30).map(|line| line as f32) {
        pen.also(&[at(line, -half), at(line, half)])
            .also(&[at(-half, line), at(half, line)]);
    }
    pen.faded(0.6, &|| _ = pen.stroke(frame.palette.faint, 1.0));
}

/// Unity's axes in Unity's colours.
pub fn paint_axes(pen: &Pen, frame: &Frame) {
    // In a smaller picture they would lie over the bodies.
    if frame.viewpoint != Viewpoint::Free || frame.size.cmplt(Vec2::new(200.0, 60.0)).any() {
        return;
    }
    let length = (frame.size.x * 0.05).min(18.0);
    let corner = Vec2::new(length + 4.0, length + 13.0);
    for (axis, name, color) in [
        (Vec3::X, "x", "#e0483e"),
        (Vec3::Y, "y", "#3f9d2f"),
        (Vec3::Z, "z", "#3d7ff0"),
    ] {
        let along = frame.camera.direction(axis);
        pen.path(&[corner, corner + along * length])
            .stroke(color, 2.0);
        pen.text(
            name,
            corner + along * length + along.normalize_or_zero() * 5.0,
            Align::Center,
            frame.palette.soft,
        );
    }
}
