//! The bodies themselves, and a marker at the edge for each that has left the picture.

use super::camera::length_text;
use super::figure::Figure;
use super::frame::Frame;
use super::pen::{Align, Pen, text_width};
use super::solids::{Solid, half_size};
use crate::physics::{Collider, Shape};
use crate::scene::{Overlay, Viewpoint};
use glam::{Vec2, Vec3};

/// Unity's colour for a collider's outline, dark enough for a light sky.
const COLLIDER_GREEN: &str = "#2fae4e";
const STATIC_GREY: &str = "#8b95ad";
/// The time from one change of a marker's number to the next, in s.
const MARKER_INTERVAL: f32 = 0.12;

pub fn paint(pen: &Pen, frame: &Frame) {
    let bodies = &frame.game.world.bodies;
    let is_speck = |&index: &usize| {
        let is_bare =
            frame.game.objects[index].look.is_none() && bodies[index].colliders().is_empty();
        is_bare && (frame.is_swarm() || index >= 64)
    };
    let specks = frame.visible().filter(is_speck);
    pen.blocks(
        &mut specks.map(|index| frame.camera.project(frame.pose(index).position)),
        Vec2::splat(if frame.size.x < 300.0 { 1.3 } else { 1.8 }),
        frame.palette.lane,
    );

    let mut order = Vec::new();
    for index in frame.visible().filter(|index| !is_speck(index)).take(1000) {
        let depth = bodies[index].position().dot(frame.camera.forward());
        let depth = if frame.viewpoint == Viewpoint::Free {
            depth
        } else {
            0.0
        };
        insert_farthest_first(&mut order, depth, index);
    }
    for (_, index) in order {
        paint_body(pen, frame, index, &frame.figure(index));
    }

    let mut taken = Vec::new();
    for index in frame.followed() {
        let figure = frame.figure(index);
        let has_moved = figure.pose.position != frame.lane.tallies[index].start;
        if !frame.in_view(&figure) && has_moved {
            paint_marker(pen, frame, index, &figure, &mut taken);
        }
    }
}

fn insert_farthest_first<T>(order: &mut Vec<(f32, T)>, depth: f32, item: T) {
    order.insert(
        order.partition_point(|other| other.0 >= depth),
        (depth, item),
    );
}

pub fn paint_body(pen: &Pen, frame: &Frame, index: usize, figure: &Figure) {
    let (body, camera) = (&frame.game.world.bodies[index], &frame.camera);
    let half_height = half_size(body).dot(camera.up.abs());
    let has_look = frame.look(index).is_some();
    let scale = if has_look || half_height == 0.0 {
        camera.scale
    } else {
        figure.radius / half_height
    };
    let solid = Solid {
        camera,
        pose: figure.pose,
        center: figure.center,
        scale,
    };
    let is_scenery = !body.has_rigidbody() && !body.colliders().is_empty();
    let color = if is_scenery {
        STATIC_GREY
    } else {
        frame.palette.lane
    };

    if let Some(look) = frame.look(index) {
        let up = camera.flatten(figure.pose.rotation * camera.up);
        look.draw(
            pen,
            figure.center,
            2.0 * figure.radius,
            libm::atan2f(up.x, up.y),
            color,
            frame.settings.dark,
        );
    } else if body.colliders().is_empty() {
        let cube = Collider::new(Shape::Box {
            size: Vec3::splat(1.6 * figure.radius / scale),
        });
        solid.paint(pen, &cube, color);
    }
    let mut order = Vec::new();
    for collider in body.colliders().iter().filter(|collider| collider.enabled) {
        let depth = (figure.pose.rotation * collider.center).dot(camera.forward());
        insert_farthest_first(&mut order, depth, collider);
    }
    for (_, collider) in order {
        if !has_look && !collider.is_trigger {
            solid.paint(pen, collider, color);
        }
        if collider.is_trigger || frame.shows(Overlay::Colliders) {
            solid.outline(pen, collider, COLLIDER_GREEN);
        }
    }
}

/// While playing, where a body was a moment ago: a number that changed in every frame could not be read.
fn readable_position(frame: &Frame, index: usize) -> Option<Vec3> {
    let steps = (MARKER_INTERVAL / frame.game.world.fixed_delta_time).max(1.0) as u32;
    let step = frame.sim.step_count() / steps * steps;
    let moment = frame.sim.history().until(frame.target.lane, step).last()?;
    let sample = moment.bodies.get(index)?;
    (frame.target.blend < 1.0).then_some(sample.position)
}

/// `taken` holds the markers so far, so that none hides another.
fn paint_marker(pen: &Pen, frame: &Frame, index: usize, figure: &Figure, taken: &mut Vec<Vec2>) {
    let distance = readable_position(frame, index)
        .unwrap_or(figure.pose.position)
        .distance(frame.lane.tallies[index].start);
    let text = if distance.is_finite() {
        length_text(distance, distance.max(1.0))
    } else {
        "∞".into()
    };
    let look = frame.look(index);
    let icon_width = look.map_or(0.0, |look| 13.0 * look.size.x / look.size.y + 4.0);
    let half = Vec2::new((text_width(&text) + icon_width) * 0.5 + 7.0, 9.0);
    let margin = half
        + Vec2::new(
            10.0,
            if frame.shows(Overlay::Tracks) {
                0.0
            } else {
                10.0
            },
        );
    let far = if figure.center.is_finite() {
        figure.center
    } else {
        frame.size
    };
    let mut at = far.min(frame.size - margin).max(margin);
    let outward = (far - at).normalize_or(Vec2::X);
    let unstacked = at;
    while taken
        .iter()
        .any(|other| (*other - at).abs().cmplt(half * 2.0).all())
        && taken.len() < 4
    {
        at.y += if far.y < frame.size.y * 0.5 {
            20.0
        } else {
            -20.0
        };
    }
    taken.push(at);

    let edge = at + outward * (half / outward.abs()).min_element();
    // Pointing up or down from within a stack, it would cover the next marker's number.
    if at == unstacked || outward.y.abs() < 0.3 {
        pen.arrow(
            edge - outward * 4.0,
            edge + outward * 9.0,
            3.0,
            frame.palette.lane,
            "#0000",
        );
    }
    pen.rounded(at - half, half * 2.0, 9.0)
        .fill(frame.palette.paper)
        .stroke(frame.palette.lane, 1.5);
    if let Some(look) = look {
        look.draw(
            pen,
            at + Vec2::X * (4.0 + icon_width * 0.5 - half.x),
            13.0,
            0.0,
            frame.palette.lane,
            frame.settings.dark,
        );
    }
    pen.text(
        &text,
        at + Vec2::new(icon_width * 0.5, 0.5),
        Align::Center,
        frame.palette.ink,
    );
}
