//! Where a body has been, and where the textbook would have it go.

use super::drawing::Rect;
use super::figure::Placement;
use super::frame::Frame;
use super::pen::Pen;
use super::polyline;
use crate::scene::Overlay;
use crate::simulation::Moment;
use glam::{Vec2, Vec3};

/// A trail has a dot every this many seconds, so that their spacing shows the speed.
const DOT_INTERVAL: f64 = 0.2;
const DOT_RADIUS: f32 = 1.9;
const LANDING_RADIUS: f32 = 3.5;
/// The most moments of a trail that are drawn.
const TRAIL_LENGTH: usize = 750;
const GHOST_OPACITY: f32 = 0.6;
/// A radius in px. Larger ghosts hide the paths that wind between them.
const LARGEST_GHOST: f32 = 5.0;

/// The moments that a trail goes through, less its end.
fn trodden<'a>(frame: &Frame<'a>, body: usize) -> &'a [Moment] {
    let landing = frame.reach(body).and_then(|reach| reach.landing);
    let past = match landing.filter(|_| frame.has_landed(body)) {
        Some((step, _)) => frame.sim.history().until(frame.target.lane, step),
        None => frame.past(),
    };
    &past[past.len().saturating_sub(TRAIL_LENGTH)..]
}

fn position_in(moment: &Moment, body: usize) -> Option<Vec3> {
    let sample = moment.bodies.get(body)?;
    sample.active.then_some(sample.position)
}

fn trail_corners(frame: &Frame, body: usize, placement: &Placement) -> Vec<Vec2> {
    let moments = trodden(frame, body);
    let mut points = Vec::with_capacity(moments.len() + 1);
    for moment in moments {
        if let Some(position) = position_in(moment, body) {
            points.push(placement.place(position));
        }
    }
    if !frame.has_landed(body) {
        points.push(placement.place(frame.pose(body).position));
    }
    polyline::corners(&points)
}

/// A line with dots.
pub fn draw_trail(pen: &mut Pen, frame: &Frame, body: usize, placement: &Placement, width: f32) {
    pen.trail(&trail_corners(frame, body, placement), Vec2::ZERO, 1.0)
        .faded(0.6)
        .stroke(frame.palette.lane, width);
    let area = Rect::new(Vec2::ZERO, frame.size);
    let (mut last_count, mut last_dot) = (None, Vec2::INFINITY);
    let mut start = None;
    for moment in trodden(frame, body) {
        let Some(position) = position_in(moment, body) else {
            continue;
        };
        let count = (moment.time / DOT_INTERVAL + 1e-4) as u64;
        let is_new = last_count.replace(count) != Some(count);
        if !is_new || position == *start.get_or_insert(position) {
            continue;
        }
        let at = placement.place(position);
        if area.holds(Rect::around(&[at])) && last_dot.distance(at) >= 6.0 {
            pen.disc(at, DOT_RADIUS.max(width)).fill(frame.palette.lane);
            last_dot = at;
        }
    }
}

/// Under a camera that pulls back: a line, ghosts of the body along it, and a dot where it landed.
pub fn draw_ghosts(pen: &mut Pen, frame: &Frame, body: usize) {
    let (close, camera) = (frame.close, frame.camera);
    let scale = camera.scale / close.scale;
    let corners = trail_corners(frame, body, &Placement::plain(close));
    let placement = frame.placement(body);
    let offset = placement.place(Vec3::ZERO) - close.origin * scale;
    let own = frame.look(body).and_then(|look| look.color("ghost"));
    let color = own.unwrap_or(frame.palette.lane);
    pen.trail(&corners, offset, scale)
        .faded(0.6)
        .stroke(color, 1.6);

    let (Some(reach), figure) = (frame.reach(body), frame.figure(body)) else {
        return;
    };
    let landing = reach.landing.filter(|_| frame.settings.first_flight);
    let until = landing.map_or(u32::MAX, |(step, _)| step);
    let is_left = |&&(step, _): &&(u32, Vec3)| step < frame.sim.step_count() && step <= until;
    let mut last = Vec2::INFINITY;
    for &(_, position) in reach.ghosts.iter().filter(is_left) {
        let center = placement.place(position);
        if last.distance(center) > figure.radius * 3.0 {
            // An outline, or it would be taken for another body.
            pen.disc(center, (figure.radius * 0.8).min(LARGEST_GHOST))
                .faded(GHOST_OPACITY)
                .stroke(color, 1.5);
            last = center;
        }
    }
    if let Some((_, position)) = landing.filter(|_| frame.has_landed(body)) {
        pen.disc(placement.place(position), LANDING_RADIUS)
            .fill(frame.palette.lane);
    }
}

/// The flight from the body's starting velocity plus all that its pushes add, with no steps and no wait.
pub fn draw_parabola(pen: &mut Pen, frame: &Frame, body: usize, placement: &Placement) {
    let gravity = frame.game.world.gravity;
    let reach = frame
        .reach(body)
        .filter(|_| frame.shows(Overlay::Parabola) && gravity.y < 0.0);
    let Some((start, velocity)) = reach.and_then(|reach| Some((reach.start, reach.launch?))) else {
        return;
    };
    let flight_time = (-2.0 * velocity.y / gravity.y).max(0.0);
    let at = |index: u8| {
        let time = flight_time * f32::from(index) / 48.0;
        placement.place(start + velocity * time + gravity * (0.5 * time * time))
    };
    let is_near = |point: &Vec2| point.abs().max_element() < 4000.0;
    pen.line(&(0..=48).map(at).take_while(is_near).collect::<Vec<_>>())
        .faded(0.7)
        .dash(frame.palette.soft, 1.2);
}
