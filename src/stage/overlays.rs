//! Lines that explain a motion: which of them a lane gets, and its marks, peaks, springs and r × F.

use super::camera::length_text;
use super::frame::Frame;
use super::paths::{paint_parabola, paint_trail};
use super::pen::{Align, Pen};
use crate::scene::Overlay;
use glam::{Vec2, Vec3};

/// Those that stand still, and so belong to the scenery.
pub fn paint_still(pen: &Pen, frame: &Frame) {
    let (x, align) = frame.edge(!frame.has_heights_on_right());
    for &height in &frame.view.marks {
        let y = frame.camera.project(frame.camera.up * height).y;
        pen.path(&[Vec2::new(0.0, y), Vec2::new(frame.size.x, y)])
            .dash(frame.palette.soft, 1.2);
        pen.text(
            &length_text(height, 1.0),
            Vec2::new(x, y - 7.0),
            align,
            frame.palette.ink,
        );
    }
    paint_parabolas(pen, frame);
}

pub fn paint_parabolas(pen: &Pen, frame: &Frame) {
    for body in frame.followed() {
        paint_parabola(pen, frame, body, &frame.placement(body));
    }
}

pub fn paint_behind(pen: &Pen, frame: &Frame) {
    for body in frame.followed() {
        if frame.shows(Overlay::Trail) {
            paint_trail(pen, frame, body, &frame.placement(body));
        }
        if frame.shows(Overlay::Spring) && frame.game.world.bodies[body].has_rigidbody() {
            paint_spring(pen, frame, body);
        }
    }
}

pub fn paint_in_front(pen: &Pen, frame: &Frame) {
    for body in frame.followed() {
        let tally = &frame.lane.tallies[body];
        if frame.shows(Overlay::Peak) && tally.peak > 0.0 {
            let figure = frame.figure(body);
            let feet = frame
                .placement(body)
                .place(figure.pose.position.with_y(tally.start.y + tally.peak))
                + Vec2::Y * figure.radius;
            let half = Vec2::X * (figure.half_width + 3.0);
            pen.path(&[feet - half, feet + half])
                .stroke(frame.palette.lane, 2.0);
        }
        if frame.shows(Overlay::Lever) {
            paint_lever(pen, frame, body);
        }
    }
}

/// From a wall at the left edge to the body.
fn paint_spring(pen: &Pen, frame: &Frame, body: usize) {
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
    pen.path(&(0..=28).map(coil).collect::<Vec<_>>())
        .stroke(frame.palette.soft, 1.4);
    pen.path(&[
        wall - Vec2::Y * figure.radius,
        wall + Vec2::Y * figure.radius,
    ])
    .stroke(frame.palette.soft, 4.0);
}

/// The last push at a point, drawn where it happened.
fn paint_lever(pen: &Pen, frame: &Frame, body: usize) {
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
    let labelled = |tail: Vec2, tip: Vec2, width: f32, color: &str, name: &str, name_at: Vec2| {
        if tail.distance(tip) > 3.0 {
            pen.arrow(tail, tip, width, color, palette.paper);
            pen.text(name, name_at, Align::Center, palette.ink);
        }
    };
    let beside = |end: Vec2, toward: Vec2| end + toward.normalize_or_zero() * 8.0;
    let on_stage = |vector: Vec3| frame.camera.direction(vector) * frame.camera.scale;
    let along = push.force.normalize_or_zero();
    let (force, torque) = (on_stage(along), on_stage(lever.cross(along)));
    let (from, axis) = (at - force, center + torque);
    // Clear of both arrowheads that meet there.
    let corner = (at - center).normalize_or_zero() + force.normalize_or_zero();
    pen.circle(center, 2.5).fill(palette.ink);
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
