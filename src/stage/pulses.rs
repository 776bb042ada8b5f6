//! Beside the tracks: a bar for each step that pushed, as high as the speed that it gave.

use super::camera::{figure, reading};
use super::drawing::{Align, Rect, text_width};
use super::frame::Frame;
use super::pen::{Pen, room};
use crate::scene::Overlay;
use glam::Vec2;

/// The least time that the chart spans, in s.
const LEAST_SPAN: f32 = 1.0;
/// More bars than this would run together.
const MOST_BARS: usize = 250;
/// A bar is never too low to see, in px.
const LEAST_HEIGHT: f32 = 2.5;

/// The room that the chart takes at the left, in px.
pub fn width(frame: &Frame) -> f32 {
    if frame.settings.pulses && frame.shows(Overlay::Tracks) {
        (frame.size.x * 0.2).clamp(80.0, 132.0).round()
    } else {
        0.0
    }
}

fn has_room_for_numbers(frame: &Frame) -> bool {
    frame.size.y >= 36.0
}

pub fn draw(pen: &mut Pen, frame: &Frame) {
    let (width, palette) = (width(frame), &frame.palette);
    let Some(body) = frame.followed().next().filter(|_| width > 0.0) else {
        return;
    };
    let panel = Rect::new(
        Vec2::new(4.0, 3.0),
        Vec2::new(width - 4.0, frame.size.y - 6.0),
    );
    pen.block(panel, 6.0).fill(palette.paper);

    let of_body = |lane: usize| {
        let reach = frame.extents.lanes[lane].bodies.get(body);
        reach.map_or(&[][..], |reach| &reach.pulses)
    };
    let lanes = || (0..frame.extents.lanes.len()).map(of_body);
    let firsts = lanes().filter_map(|pulses| pulses.first());
    let most_gain = firsts.fold(f32::MIN_POSITIVE, |most, pulse| most.max(pulse.gain));
    let lengths = lanes().filter_map(|pulses| Some(pulses.last()?.time - pulses[0].time));
    let span = lengths.fold(LEAST_SPAN, f32::max);

    let pulses = of_body(frame.target.lane);
    let Some(first) = pulses.first() else {
        return;
    };
    let floor = panel.max.y
        - if has_room_for_numbers(frame) {
            16.0
        } else {
            3.0
        };
    let (left, length) = (panel.min.x + 7.0, panel.size().x - 14.0);
    let most_height = floor - panel.min.y - 5.0;
    // Faint marks show that the bars lie along a line of time.
    let marks = (0..=10_u8).map(|mark| {
        let x = left + length * f32::from(mark) / 10.0;
        vec![Vec2::new(x, floor), Vec2::new(x, floor - most_height)]
    });
    pen.lines(&marks.collect::<Vec<_>>())
        .stroke(palette.faint, 1.0);
    let height = (most_height * first.gain / most_gain).max(LEAST_HEIGHT);
    let done = pulses.partition_point(|pulse| pulse.step <= frame.sim.step_count());
    let bars = pulses[..done].iter().take(MOST_BARS).map(|pulse| {
        let x = left + length * (pulse.time - first.time) / span;
        vec![Vec2::new(x, floor), Vec2::new(x, floor - height)]
    });
    let thickness = if pulses.len() == 1 {
        4.0
    } else {
        length / 110.0
    };
    pen.lines(&bars.collect::<Vec<_>>())
        .stroke(palette.lane, thickness);

    let calls = frame.lane.tallies[body].pushes;
    let gain = reading(first.gain);
    let times = if calls > 1 {
        format!(" × {calls}")
    } else {
        String::new()
    };
    let texts = [
        format!("+{gain} m/s{times}"),
        format!("+{gain}{times}"),
        times,
    ];
    let fitting = texts.iter().find(|text| text_width(text) <= width - 2.0);
    if let Some(text) = fitting.filter(|_| calls > 0 && has_room_for_numbers(frame)) {
        let at = Vec2::new(
            panel.min.x.midpoint(panel.max.x),
            floor.midpoint(panel.max.y) + 1.0,
        );
        pen.label(text, at, Align::Center, palette.ink);
    }
}

/// Each body's mass, riding in front of it. The first one's speed is the lane's main number, and the others say their own.
pub fn draw_mass(pen: &mut Pen, frame: &Frame, body: usize) {
    let (state, at) = (&frame.game.world.bodies[body], frame.figure(body));
    if width(frame) == 0.0 || !state.has_rigidbody() || !frame.in_view(&at) {
        return;
    }
    let mut text = format!("{} kg", figure(state.mass()));
    if frame.followed().next() != Some(body) && has_room_for_numbers(frame) {
        text += &format!(" · {} m/s", reading(state.linear_velocity().length()));
    }
    let reach = Vec2::X * (at.half_width + 4.0);
    let (at, align) = if (at.center + reach).x + text_width(&text) < frame.size.x {
        (at.center + reach, Align::Left)
    } else {
        // Behind it lies its trail, which would strike the words through.
        let behind = at.center - reach;
        pen.block(
            room(text_width(&text), behind, Align::Right).grown(1.0),
            4.0,
        )
        .fill(frame.palette.paper);
        (behind, Align::Right)
    };
    pen.minor_label(&text, at, align, frame.palette.ink);
}
