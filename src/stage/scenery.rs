//! What is behind the bodies: sky, ground, and the ruler that states the scale.

use super::camera::{length_text, round_down, round_up};
use super::frame::Frame;
use super::pen::{Align, Pen};
use crate::scene::{Layout, Overlay, Viewpoint};
use glam::{Vec2, Vec3};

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
    if frame.is_upright() {
        paint_ruler(pen, frame);
    } else if frame.viewpoint == Viewpoint::Top || frame.size.x > 220.0 {
        paint_scale_bar(pen, frame);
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
    let spacing = round_down(frame.size.min_element() / frame.camera.scale / 4.0);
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

/// The multiples of `spacing` metres that fall from `from` to `to`.
fn ticks(from: f32, to: f32, spacing: f32) -> impl Iterator<Item = f32> {
    let first = (from / spacing).ceil();
    (0..64)
        .map(move |index| (first + index as f32) * spacing)
        .take_while(move |&metres| metres <= to)
}

/// The level ruler's marks: the distance between them in m, and each one's distance and x.
fn marks(frame: &Frame) -> (f32, impl Iterator<Item = (f32, f32)>) {
    let (origin, scale) = (frame.camera.origin.x, frame.camera.scale);
    let spacing = round_up(52.0 / scale);
    let all = ticks(
        (12.0 - origin) / scale,
        (frame.size.x - 16.0 - origin) / scale,
        spacing,
    );
    (
        spacing,
        all.map(move |metres| (metres, (origin + metres * scale).round() + 0.5)),
    )
}

pub fn paint_numbers(pen: &Pen, frame: &Frame, y: f32) {
    let (spacing, marks) = marks(frame);
    for (metres, x) in marks {
        pen.text(
            &length_text(metres, spacing),
            Vec2::new(x, y),
            Align::Center,
            frame.palette.soft,
        );
    }
}

fn paint_ruler(pen: &Pen, frame: &Frame) {
    let (camera, size, palette) = (&frame.camera, frame.size, &frame.palette);
    let on_tracks = frame.shows(Overlay::Tracks);
    if frame.view.layout != Layout::Columns {
        let bottom = size.y - if on_tracks { 0.0 } else { frame.ground_depth() };
        pen.path(&[]);
        marks(frame)
            .1
            .for_each(|(_, x)| _ = pen.also(&[Vec2::new(x, 0.0), Vec2::new(x, bottom)]));
        pen.stroke(palette.faint, 1.0);
        if size.y - bottom > 10.0 {
            paint_numbers(pen, frame, size.y - 7.0);
        }
    }
    if frame.view.layout == Layout::Rows || on_tracks {
        return;
    }
    let spacing = round_up(34.0 / camera.scale);
    let (from, to) = (camera.origin.y - size.y + 24.0, camera.origin.y - 12.0);
    for metres in ticks(from / camera.scale, to / camera.scale, spacing) {
        let y = (camera.origin.y - metres * camera.scale).round() + 0.5;
        pen.path(&[Vec2::new(0.0, y), Vec2::new(size.x, y)])
            .stroke(palette.faint, 1.0);
        // A mark's line would strike the number through.
        let is_struck = |mark: &f32| (-1.0..13.0).contains(&((mark - metres) * camera.scale));
        if frame.view.marks.iter().any(is_struck) {
            continue;
        }
        let (x, align) = frame.edge(frame.has_heights_on_right());
        let label = length_text(metres, spacing);
        pen.text(&label, Vec2::new(x, y - 6.0), align, palette.soft);
    }
}

fn paint_scale_bar(pen: &Pen, frame: &Frame) {
    let metres = round_down(frame.size.x * 0.22 / frame.camera.scale);
    let end = frame.size - 9.0;
    let start = end - Vec2::X * metres * frame.camera.scale;
    pen.path(&[start - Vec2::Y * 3.0, start, end, end - Vec2::Y * 3.0])
        .stroke(frame.palette.soft, 1.2);
    pen.text(
        &length_text(metres, metres),
        end - Vec2::Y * 11.0,
        Align::Right,
        frame.palette.soft,
    );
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
