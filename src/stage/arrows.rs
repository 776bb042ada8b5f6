//! A thick arrow in the lane's colour for the push, and a thin one in ink for the velocity.

use super::frame::{Figure, Frame};
use super::pen::Pen;
use crate::scene::{Overlay, Viewpoint};
use glam::{Vec2, Vec3};

/// One call lasts a single step, which the eye would miss, so its arrow fades over this many seconds.
const LINGER: f32 = 0.5;
/// An arrow is cut short at this many standard lengths, and a gap in it says so.
const LONGEST: f32 = 2.6;
const PUSH_WIDTH: f32 = 5.5;
const VELOCITY_WIDTH: f32 = 1.8;

pub fn paint(pen: &Pen, frame: &Frame) {
    let palette = &frame.palette;
    for index in frame.followed() {
        let (figure, tally) = (frame.figure(index), &frame.lane.tallies[index]);
        if let Some((tail, tip)) = handle(frame, index).filter(|_| frame.settings.handles) {
            pen.path(&[tail, tip]).dash(palette.lane, 2.0);
            pen.circle(tip, 6.0)
                .fill(palette.paper)
                .stroke(palette.lane, 2.5);
        }
        if !frame.in_view(&figure) {
            continue;
        }
        // On a track both point the same way, so they go one above the other.
        let apart = Vec2::Y
            * if frame.shows(Overlay::Tracks) {
                figure.radius * 0.38
            } else {
                0.0
            };
        if let Some((step, push)) = &tally.last_push {
            let age = (frame.sim.step_count() - step) as f32 * frame.game.world.fixed_delta_time;
            if age < LINGER && !(push.point.is_some() && frame.shows(Overlay::Lever)) {
                pen.faded(1.0 - age / LINGER, &|| {
                    straight(
                        pen,
                        frame,
                        &figure,
                        apart,
                        push.force / frame.extents.push_unit,
                        PUSH_WIDTH,
                        palette.lane,
                    );
                    curved(
                        pen,
                        frame,
                        &figure,
                        push.torque.normalize_or_zero() * 0.3,
                        1.75,
                        PUSH_WIDTH,
                        palette.lane,
                    );
                });
            }
        }
        if tally.held {
            continue;
        }
        straight(
            pen,
            frame,
            &figure,
            -apart,
            tally.velocity / frame.extents.speed_unit,
            VELOCITY_WIDTH,
            palette.ink,
        );
        let spin = frame.game.world.bodies[index].angular_velocity();
        if frame.viewpoint == Viewpoint::Free {
            curved(
                pen,
                frame,
                &figure,
                (spin * 0.12).clamp_length_max(0.9),
                1.45,
                VELOCITY_WIDTH,
                palette.ink,
            );
        }
    }
}

/// The tail and tip of the arrow by which a body's first push is dragged, in px.
pub fn handle(frame: &Frame, body: usize) -> Option<(Vec2, Vec2)> {
    let (force, position) = frame.reach(body)?.first_push?;
    let (tail, figure) = (frame.place(body, position), frame.figure(body));
    let along = frame.camera.direction(force).try_normalize()?;
    Some((
        tail,
        tail + along * (figure.half_width + frame.arrow_length),
    ))
}

/// `value` is in standard lengths.
fn straight(
    pen: &Pen,
    frame: &Frame,
    figure: &Figure,
    offset: Vec2,
    value: Vec3,
    width: f32,
    color: &str,
) {
    let value = frame.camera.direction(value);
    let length = value.length().min(LONGEST) * frame.arrow_length;
    let Some(along) = value.try_normalize().filter(|_| length >= 2.0) else {
        return;
    };
    let tail = figure.center + offset + along * (Vec2::new(figure.half_width, figure.radius) + 2.0);
    pen.arrow(
        tail,
        tail + along * length,
        width,
        color,
        frame.palette.paper,
    );
    if value.length() > LONGEST {
        let (middle, slant) = (
            tail + along * length * 0.6,
            (along.perp() + along * 0.5) * (width * 0.5 + 2.5),
        );
        pen.path(&[middle - slant, middle + slant])
            .stroke(color, 5.0)
            .stroke(frame.palette.paper, 2.5);
    }
}

/// An arc about the axis `turn`, whose length is the share of a full circle that the arc covers.
fn curved(
    pen: &Pen,
    frame: &Frame,
    figure: &Figure,
    turn: Vec3,
    radius: f32,
    width: f32,
    color: &str,
) {
    let Some(axis) = turn.try_normalize().filter(|_| turn.length() > 0.005) else {
        return;
    };
    // It begins on the side nearest the viewer, where the body does not seem to hide it.
    let nearest = (-frame.camera.forward())
        .reject_from_normalized(axis)
        .normalize_or(frame.camera.up);
    let sweep = turn.length() * std::f32::consts::TAU;
    let at = |index: u8| {
        let (sin, cos) = libm::sincosf(sweep * (f32::from(index) / 24.0 - 0.5));
        figure.center
            + frame
                .camera
                .direction(nearest * cos + axis.cross(nearest) * sin)
                * figure.radius
                * radius
    };
    pen.path(&(0..=24).map(at).collect::<Vec<_>>())
        .stroke(frame.palette.paper, width + 2.0)
        .stroke(color, width);
    let onward = (at(25) - at(24)).normalize_or_zero() * (4.0 + 1.3 * width);
    pen.arrow(at(24), at(24) + onward, width, color, "#0000");
}
