//! The bodies themselves.

use super::drawing::{Color, Rect};
use super::figure::Figure;
use super::frame::Frame;
use super::free_body;
use super::parts::{Parts, is_empty, is_scenery};
use super::pen::Pen;
use super::pulses;
use super::solids::Solid;
use crate::physics::{Collider, Pose, Shape};
use crate::scene::{Overlay, Viewpoint};
use glam::{Vec2, Vec3};

/// Unity's colour for a collider's outline, dark enough for a light sky.
const COLLIDER_GREEN: Color = Color::plain("#2fae4e");
const STATIC_GREY: Color = Color::plain("#8b95ad");
/// The pictures and colliders of all lanes together. Any more are drawn as specks, which keeps a frame's work bounded.
const MOST_SOLIDS: usize = 500;
/// Half the size of the mark for an empty object, in px.
const MARK: f32 = 4.0;
/// Past this many in all lanes, an even sample is drawn.
const MOST_SPECKS: usize = 10_000;
/// Likewise for the points of 2D outlines that are in view.
const MOST_OUTLINE_POINTS: f32 = 16_000.0;

/// Draws the scenery that lies behind all else, which a trail must cross, and returns the rest from the farthest.
pub fn draw_backmost(pen: &mut Pen, frame: &Frame) -> Vec<usize> {
    let (game, bodies) = (frame.game, &frame.game.world.bodies);
    let count = |index: usize| Parts::of(game, index).count();
    let is_speck = |&index: &usize| {
        let is_bare = game.objects[index].look.is_none() && count(index) == 0;
        is_bare && (frame.extents.is_swarm || index >= 64)
    };
    let (mut specks, mut solids): (Vec<_>, Vec<_>) = frame.visible().partition(is_speck);
    specks.retain(|&index| !is_empty(game, index));
    let (lanes, mut shapes) = (frame.sim.lanes().len(), 0);
    if solids.len() > MOST_SOLIDS / lanes {
        solids.retain(|&index| may_show(frame, index));
    }
    let fits = |&&index: &&usize| {
        shapes += count(index).max(1);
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
            // A floor reaches behind whatever stands on it.
            Viewpoint::Free if is_scenery(game, index) => {
                bodies[index].position().dot(frame.camera.forward())
                    + Parts::of(game, index).half_size().length()
            }
            Viewpoint::Free => bodies[index].position().dot(frame.camera.forward()),
            _ if is_scenery(game, index)
                && game.objects[index].look.is_none()
                && count(index) > 0 =>
            {
                1.0
            }
            _ => 0.0,
        };
        insert_farthest_first(&mut order, depth, index);
    }
    let mut order: Vec<usize> = order.into_iter().map(|(_, index)| index).collect();
    let is_level = |&&index: &&usize| is_scenery(game, index) && count(index) > 0;
    let rest = order.split_off(order.iter().take_while(is_level).count());
    draw(pen, frame, &order);
    rest
}

pub fn draw(pen: &mut Pen, frame: &Frame, bodies: &[usize]) {
    for &index in bodies {
        pen.body = Some(index);
        let figure = frame.figure(index);
        pen.opacity = free_body::opacity(frame, index);
        draw_body(pen, frame, index, &figure);
        pen.opacity = 1.0;
        if !frame.is_upright() && frame.pulls_back {
            // The scale's number gives way to a body in its corner.
            pen.reserve(Rect::centered(figure.center, Vec2::splat(figure.radius)));
        }
        pulses::draw_mass(pen, frame, index);
    }
    pen.body = None;
}

/// Whether any of it could be on the canvas.
fn may_show(frame: &Frame, index: usize) -> bool {
    let center = frame.camera.project(frame.pose(index).position);
    let reach = Parts::of(frame.game, index).half_size().length() * frame.camera.scale;
    Rect::centered(center, Vec2::splat(reach + MARK)).meets(Rect::new(Vec2::ZERO, frame.size))
}

fn insert_farthest_first<T>(order: &mut Vec<(f32, T)>, depth: f32, item: T) {
    order.insert(
        order.partition_point(|other| other.0 >= depth),
        (depth, item),
    );
}

pub fn draw_body(pen: &mut Pen, frame: &Frame, index: usize, figure: &Figure) {
    let (game, camera, parts) = (frame.game, &frame.camera, Parts::of(frame.game, index));
    if is_empty(game, index) {
        if game.node(index).children.is_empty() {
            let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
                .map(|way| camera.project(figure.pose.position) + way * MARK);
            pen.polygon(&corners).stroke(frame.palette.soft, 1.5);
        }
        return;
    }
    let (half_height, look) = (parts.half_size().dot(camera.up.abs()), frame.look(index));
    let is_fixed = is_scenery(game, index) && parts.count() > 0;
    let points = game.outline_points * frame.sim.lanes().len();
    let solid = Solid {
        room: (
            Rect::new(Vec2::ZERO, frame.size),
            MOST_OUTLINE_POINTS / points.max(1) as f32,
        ),
        camera,
        pose: figure.pose,
        center: figure.center,
        scale: if look.is_some() || half_height == 0.0 {
            camera.scale
        } else {
            figure.radius / half_height
        },
        turns: !is_fixed,
    };
    let color = if is_fixed {
        STATIC_GREY
    } else {
        frame.palette.lane
    };
    if let Some(look) = look {
        let up = camera.flatten(figure.pose.rotation * camera.up);
        pen.art(
            look,
            figure.center,
            2.0 * figure.radius,
            libm::atan2f(up.x, up.y),
            color,
        );
    } else if parts.count() == 0 {
        let size = Vec3::splat(1.6 * figure.radius / solid.scale);
        solid.draw(pen, &Collider::new(Shape::Box { size }), color);
    }
    draw_colliders(
        pen,
        frame,
        &solid,
        &parts,
        Some(color).filter(|_| look.is_none()),
    );
}

/// With no `fill`, only their outlines are drawn, where those are to show.
fn draw_colliders(pen: &mut Pen, frame: &Frame, solid: &Solid, parts: &Parts, fill: Option<Color>) {
    let mut order = Vec::new();
    for (collider, turn) in parts
        .solids()
        .zip(parts.turns())
        .filter(|each| each.0.enabled)
    {
        let depth = (solid.pose.rotation * collider.center).dot(frame.camera.forward());
        insert_farthest_first(&mut order, depth, (collider, turn));
    }
    for (_, (mut collider, turn)) in order {
        collider.center = turn.inverse() * collider.center;
        let pose = Pose::new(solid.pose.position, solid.pose.rotation * turn);
        let solid = Solid { pose, ..*solid };
        fill.filter(|_| !collider.is_trigger)
            .inspect(|&color| solid.draw(pen, &collider, color));
        if collider.is_trigger || frame.shows(Overlay::Colliders) {
            solid.outline(pen, &collider, COLLIDER_GREEN);
        }
    }
    for collider in parts.flats().filter(|collider| collider.enabled) {
        fill.filter(|_| !collider.is_trigger)
            .inspect(|&color| solid.draw_flat(pen, collider, parts.scale, color));
        if collider.is_trigger || frame.shows(Overlay::Colliders) {
            solid.outline_flat(pen, collider, parts.scale, COLLIDER_GREEN);
        }
    }
}
