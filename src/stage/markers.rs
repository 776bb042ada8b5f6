//! A badge at the edge for each body that has left the picture, which says how far it has gone.

use super::camera::length_text;
use super::drawing::{Align, Rect, text_width};
use super::figure::Figure;
use super::frame::Frame;
use super::pen::Pen;
use crate::scene::Overlay;
use glam::{Vec2, Vec3};

/// The time from one change of a badge's number to the next, in s.
const INTERVAL: f32 = 0.12;
/// In px.
const HALF_HEIGHT: f32 = 8.5;
const ICON_HEIGHT: f32 = 13.0;

pub fn draw(pen: &mut Pen, frame: &Frame) {
    // A camera that moves along with one body leaves all the others behind.
    let follow = frame.settings.follow;
    for body in frame
        .followed()
        .filter(|&body| follow.is_none_or(|only| only == body))
    {
        let figure = frame.figure(body);
        let has_moved = figure.pose.position != frame.lane.tallies[body].start;
        if !frame.in_view(&figure) && has_moved {
            pen.body = Some(body);
            draw_marker(pen, frame, body, &figure);
        }
    }
    pen.body = None;
}

/// While playing, where a body was a moment ago: a number that changed in every frame could not be read.
fn readable_position(frame: &Frame, body: usize) -> Option<Vec3> {
    let steps = (INTERVAL / frame.game.world.fixed_delta_time).max(1.0) as u32;
    let step = frame.sim.step_count() / steps * steps;
    let moment = frame.sim.history().until(frame.target.lane, step).last()?;
    let sample = moment.bodies.get(body)?;
    (frame.target.blend < 1.0).then_some(sample.position)
}

fn draw_marker(pen: &mut Pen, frame: &Frame, body: usize, figure: &Figure) {
    let distance = readable_position(frame, body)
        .unwrap_or(figure.pose.position)
        .distance(frame.lane.tallies[body].start);
    let (look, palette) = (frame.look(body), &frame.palette);
    // How far a landed ball has rolled would be read as its range.
    let text = if look.is_some() && frame.has_landed(body) {
        String::new()
    } else if distance.is_finite() {
        length_text(distance, distance.max(1.0))
    } else {
        "∞".into()
    };
    let icon_width = look.map_or(0.0, |look| ICON_HEIGHT * look.aspect() + 4.0);
    let padding = if text.is_empty() { 0.0 } else { 6.0 };
    let half = Vec2::new(
        (text_width(&text) + icon_width) * 0.5 + padding,
        HALF_HEIGHT,
    );
    let is_low = frame.shows(Overlay::Tracks) || frame.size.y < 60.0;
    let margin = half + Vec2::new(10.0, if is_low { 0.0 } else { 10.0 });
    let far = Some(figure.center).filter(|center| center.is_finite());
    let far = far.unwrap_or(frame.size);
    let nearest = far.min(frame.size - margin).max(margin);
    let outward = (far - nearest).normalize_or(Vec2::X);

    // Inwards from the edge until it hides nothing: up or down first, then sideways.
    let inward = (frame.size * 0.5 - nearest).signum() * (half * 2.0 + Vec2::new(12.0, 1.0));
    let area = Rect::new(Vec2::ZERO, frame.size).grown(0.5);
    let mut places =
        (0..12_u8).map(|n| nearest + inward * Vec2::new((n / 4).into(), (n % 4).into()));
    let Some(at) = places.find(|&at| {
        let badge = Rect::centered(at, half);
        area.holds(badge) && pen.is_free(badge)
    }) else {
        return;
    };

    let edge = at + outward * (half / outward.abs()).min_element();
    // Pointing up or down from within a stack, it would cover the next badge's number.
    if at == nearest || outward.y.abs() < 0.3 {
        let (tail, tip) = (edge - outward * 4.0, edge + outward * 9.0);
        pen.arrow(tail, tip, 3.0, palette.lane, None);
    }
    let badge = Rect::centered(at, half);
    pen.reserve(badge);
    pen.block(badge, HALF_HEIGHT)
        .fill(palette.paper)
        .stroke(palette.lane, 1.5);
    if let Some(look) = look {
        let center = at + Vec2::X * ((padding - 2.0).max(0.0) + icon_width * 0.5 - half.x);
        pen.art(look, center, ICON_HEIGHT, 0.0, palette.lane);
    }
    if !text.is_empty() {
        let middle = at + Vec2::new(icon_width * 0.5, 0.5);
        pen.label(&text, middle, Align::Center, palette.ink);
    }
}
