//! Lines that explain a motion: which of them a lane gets, and its marks, peaks, springs and r × F.

use super::camera::length_text;
use super::drawing::{Align, Color};
use super::frame::Frame;
use super::paths::{draw_ghosts, draw_parabola, draw_trail};
use super::pen::Pen;
use crate::scene::Overlay;
use glam::{Vec2, Vec3};

pub fn draw_marks(pen: &mut Pen, frame: &Frame) {
    let (x, align) = frame.edge(!frame.has_heights_on_right());
    for &height in &frame.view.marks {
        let y = frame.camera.project(frame.camera.up * height).y;
        pen.line(&[Vec2::new(0.0, y), Vec2::new(frame.size.x, y)])
            .dash(frame.palette.soft, 1.2);
        let (text, at) = (length_text(height, 1.0), Vec2::new(x, y - 8.0));
        pen.minor_label(&text, at, align, frame.palette.ink);
    }
}

pub fn draw_behind(pen: &mut Pen, frame: &Frame) {
    for body in frame.followed() {
        pen.body = Some(body);
        let placement = frame.placement(body);
        draw_parabola(pen, frame, body, &placement);
        match frame.shows(Overlay::Trail) {
            true if frame.pulls_back => draw_ghosts(pen, frame, body),
            true => draw_trail(pen, frame, body, &placement, 1.6),
            false => {}
        }
        if frame.shows(Overlay::Spring) && frame.game.world.bodies[body].has_rigidbody() {
            draw_spring(pen, frame, body);
        }
    }
}

pub fn draw_in_front(pen: &mut Pen, frame: &Frame) {
    for body in frame.followed() {
        pen.body = Some(body);
        let tally = &frame.lane.tallies[body];
        if frame.shows(Overlay::Peak) && tally.peak > 0.0 {
            let figure = frame.figure(body);
            let feet = frame
                .placement(body)
                .place(figure.pose.position.with_y(tally.start.y + tally.peak))
                + Vec2::Y * figure.radius;
            let half = Vec2::X * (figure.half_width + 3.0);
            pen.line(&[feet - half, feet + half])
                .stroke(frame.palette.lane, 2.0);
        }
        if frame.shows(Overlay::Lever) {
            draw_lever(pen, frame, body);
        }
    }
    pen.body = None;
}

/// From a wall at the left edge to the body.
fn draw_spring(pen: &mut Pen, frame: &Frame, body: usize) {
    let figure = frame.figure(body);
    let (wall, end) = (
        Vec2::new(2.0, figure.center.y),
        figure.center - Vec2::X * figure.half_width * 0.7,
    );
    let coil = |index: u8| {
        let swing = if (2..=26).contains(&index) {
            [1.0, -1.0][usize::from(index % 2)]
        } else {
            0.0
        };
        wall.lerp(end, f32::from(index) / 28.0) + Vec2::Y * swing * figure.radius * 0.4
    };
    pen.line(&(0..=28).map(coil).collect::<Vec<_>>())
        .stroke(frame.palette.soft, 1.4);
    pen.line(&[
        wall - Vec2::Y * figure.radius,
        wall + Vec2::Y * figure.radius,
    ])
    .stroke(frame.palette.soft, 4.0);
}

/// The last push at a point, drawn where it happened.
fn draw_lever(pen: &mut Pen, frame: &Frame, body: usize) {
    let Some((step, push)) = &frame.lane.tallies[body].last_push else {
        return;
    };
    let before = frame
        .sim
        .history()
        .until(frame.target.lane, step - 1)
        .last();
    let (Some(point), Some(sample)) = (
        push.point,
        before.and_then(|moment| moment.bodies.get(body)),
    ) else {
        return;
    };
    let (palette, lever) = (&frame.palette, point - sample.position);
    let (center, at) = (
        frame.camera.project(sample.position),
        frame.camera.project(point),
    );
    pen.disc(center, 2.5).fill(palette.ink);
    let mut labelled = |tail: Vec2, tip: Vec2, width: f32, color: Color, name: &str, at: Vec2| {
        if tail.distance(tip) > 3.0 {
            pen.arrow(tail, tip, width, color, Some(palette.paper));
            pen.minor_label(name, at, Align::Center, palette.ink);
        }
    };
    let beside = |end: Vec2, toward: Vec2| end + toward.normalize_or_zero() * 8.0;
    let on_stage = |vector: Vec3| frame.camera.direction(vector) * frame.camera.scale;
    let along = push.force.normalize_or_zero();
    let (force, torque) = (on_stage(along), on_stage(lever.cross(along)));
    let (from, axis) = (at - force, center + torque);
    // Clear of both arrowheads that meet there.
    let corner = (at - center).normalize_or_zero() + force.normalize_or_zero();
    labelled(from, at, 5.5, palette.lane, "F", beside(from, -force));
    labelled(center, at, 1.8, palette.ink, "r", beside(at, corner));
    labelled(
        center,
        axis,
        2.5,
        palette.soft,
        "r × F",
        beside(axis, torque),
    );
}
