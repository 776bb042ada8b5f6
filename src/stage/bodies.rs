//! The bodies themselves.

use super::drawing::{Color, Rect};
use super::figure::Figure;
use super::frame::Frame;
use super::pen::Pen;
use super::pulses;
use super::solids::{Solid, half_size};
use crate::physics::{Collider, Shape};
use crate::scene::{Overlay, Viewpoint};
use glam::{Vec2, Vec3};

/// Unity's colour for a collider's outline, dark enough for a light sky.
const COLLIDER_GREEN: Color = Color::plain("#2fae4e");
const STATIC_GREY: Color = Color::plain("#8b95ad");
/// The pictures and colliders of all lanes together. Any more are drawn as specks, which keeps a frame's work bounded.
const MOST_SOLIDS: usize = 500;
/// Past this many in all lanes, an even sample is drawn.
const MOST_SPECKS: usize = 10_000;

pub fn draw(pen: &mut Pen, frame: &Frame) {
    let bodies = &frame.game.world.bodies;
    let is_speck = |&index: &usize| {
        let is_bare =
            frame.game.objects[index].look.is_none() && bodies[index].colliders().is_empty();
        is_bare && (frame.is_swarm() || index >= 64)
    };
    let (mut specks, mut solids): (Vec<_>, Vec<_>) = frame.visible().partition(is_speck);
    let (lanes, mut shapes) = (frame.sim.lanes().len(), 0);
    let fits = |&&index: &&usize| {
        shapes += bodies[index].colliders().len().max(1);
        shapes <= MOST_SOLIDS / lanes
    };
    let drawn = solids.iter().take_while(fits).count();
    specks.extend(solids.drain(drawn..));
    let stride = (specks.len() * lanes).div_ceil(MOST_SPECKS).max(1);
    let place = |index| frame.camera.project(frame.pose(index).position);
    let corners: Vec<Vec2> = specks.into_iter().step_by(stride).map(place).collect();
    let side = if frame.size.x < 300.0 { 1.3 } else { 1.8 };
    pen.specks(&corners, side, frame.palette.lane);

    let mut order = Vec::new();
    for index in solids {
        let depth = match frame.viewpoint {
            Viewpoint::Free => bodies[index].position().dot(frame.camera.forward()),
            _ => 0.0,
        };
        insert_farthest_first(&mut order, depth, index);
    }
    for (_, index) in order {
        pen.body = Some(index);
        let figure = frame.figure(index);
        draw_body(pen, frame, index, &figure);
        if !frame.is_upright() && frame.pulls_back {
            // The scale's number gives way to a body in its corner.
            pen.reserve(Rect::centered(figure.center, Vec2::splat(figure.radius)));
        }
        pulses::draw_mass(pen, frame, index);
    }
    pen.body = None;
}

fn insert_farthest_first<T>(order: &mut Vec<(f32, T)>, depth: f32, item: T) {
    order.insert(
        order.partition_point(|other| other.0 >= depth),
        (depth, item),
    );
}

pub fn draw_body(pen: &mut Pen, frame: &Frame, index: usize, figure: &Figure) {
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
        let angle = libm::atan2f(up.x, up.y);
        pen.art(look, figure.center, 2.0 * figure.radius, angle, color);
    } else if body.colliders().is_empty() {
        let cube = Collider::new(Shape::Box {
            size: Vec3::splat(1.6 * figure.radius / scale),
        });
        solid.draw(pen, &cube, color);
    }
    let mut order = Vec::new();
    for collider in body.colliders().iter().filter(|collider| collider.enabled) {
        let depth = (figure.pose.rotation * collider.center).dot(camera.forward());
        insert_farthest_first(&mut order, depth, collider);
    }
    for (_, collider) in order {
        if !has_look && !collider.is_trigger {
            solid.draw(pen, collider, color);
        }
        if collider.is_trigger || frame.shows(Overlay::Colliders) {
            solid.outline(pen, collider, COLLIDER_GREEN);
        }
    }
}
