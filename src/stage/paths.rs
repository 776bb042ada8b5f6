//! Where a body has been, and where the textbook would have it go.

use super::figure::Placement;
use super::frame::Frame;
use super::pen::Pen;
use super::polyline::Polyline;
use crate::scene::Overlay;
use glam::Vec2;

/// A trail has a dot every this many seconds, so that their spacing shows the speed.
const DOT_INTERVAL: f64 = 0.2;
const DOT_RADIUS: f32 = 1.9;
/// The most moments of a trail that are drawn.
const TRAIL_LENGTH: usize = 700;

pub fn paint_trail(pen: &Pen, frame: &Frame, body: usize, placement: &Placement) {
    let past = frame.past();
    let (mut line, mut dots) = (Polyline::within(frame.size), Vec::<Vec2>::new());
    let mut last_dot = None;
    for moment in &past[past.len().saturating_sub(TRAIL_LENGTH)..] {
        let Some(sample) = moment.bodies.get(body).filter(|sample| sample.active) else {
            continue;
        };
        let at = placement.place(sample.position);
        line.add(at);
        let dot = (moment.time / DOT_INTERVAL + 1e-4) as u64;
        if last_dot.replace(dot).is_some_and(|last| last != dot)
            && line.is_in_view(at, at)
            && dots.last().is_none_or(|last| last.distance(at) >= 4.0)
        {
            dots.push(at);
        }
    }
    line.add(placement.place(frame.pose(body).position));
    pen.runs(&line.finish());
    pen.faded(0.55, &|| pen.stroke_bevelled(frame.palette.lane, 1.6));
    pen.dots(&dots, DOT_RADIUS, frame.palette.lane);
}

/// The flight from the body's starting velocity plus all that its pushes add, with no steps and no wait.
pub fn paint_parabola(pen: &Pen, frame: &Frame, body: usize, placement: &Placement) {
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
    pen.path(&(0..=48).map(at).take_while(is_near).collect::<Vec<_>>());
    pen.faded(0.7, &|| _ = pen.dash(frame.palette.soft, 1.2));
}
