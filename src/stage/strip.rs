//! A fifth of a second under the picture: frames above, physics steps below, a dot for each push.

use super::drawing::{Align, Color, Rect};
use super::frame::Frame;
use super::pen::Pen;
use crate::scene::{Overlay, View};
use glam::Vec2;

/// The time that the strip spans, in s.
const SPAN: f64 = 0.2;
const KEY_YELLOW: Color = Color::plain("#f5c03a");

/// The room that it takes from a canvas of this size, in px.
pub fn height(view: &View, size: Vec2) -> f32 {
    if view.overlays.contains(&Overlay::Strip) && size.y >= 44.0 {
        (size.y * 0.3).clamp(26.0, 36.0).round()
    } else {
        0.0
    }
}

pub fn draw(pen: &mut Pen, frame: &Frame) {
    let height = height(frame.view, frame.target.size);
    if height == 0.0 {
        return;
    }
    let row = (height - 2.0) * 0.5;
    let (palette, top, width) = (&frame.palette, frame.size.y, frame.size.x);
    let is_narrow = width < 300.0;
    let (left, span) = if is_narrow {
        (56.0, SPAN * 0.5)
    } else {
        (88.0, SPAN)
    };
    let panel = Rect::new(Vec2::Y * top, Vec2::new(width, height));
    pen.block(panel, 0.0).fill(palette.paper);
    pen.label(
        "Update",
        Vec2::new(5.0, top + 1.0 + row * 0.5),
        Align::Left,
        palette.soft,
    );
    pen.label(
        if is_narrow { "Fixed" } else { "FixedUpdate" },
        Vec2::new(5.0, top + 1.0 + row * 1.5),
        Align::Left,
        palette.soft,
    );

    let right = if is_narrow { 4.0 } else { 40.0 };
    if !is_narrow {
        pen.label(
            "0.2 s",
            Vec2::new(width - 4.0, top + 1.0 + row),
            Align::Right,
            palette.soft,
        );
    }

    // It holds still, on the latest key press or else on the start: scrolling would be a blur.
    let clock = &frame.game.clock;
    let press = frame
        .sim
        .key_presses()
        .iter()
        .map(|press| press.down)
        .rfind(|&down| down <= clock.frame_time());
    let start = press.map_or(0.0, |down| (down - span * 0.4).max(0.0));
    let x =
        |time: f64| left + ((time - start) / span).clamp(0.0, 1.0) as f32 * (width - left - right);
    let cell = |from: f64, to: f64, y: f32| {
        Rect::new(
            Vec2::new(x(from) + 0.5, y),
            Vec2::new((x(to) - x(from) - 1.5).max(0.5), row - 2.0),
        )
    };

    let rate = clock.frame_rate;
    let pressed_in = press.map(|down| (down * rate - 1e-9).ceil() as u64);
    for index in (start * rate) as u64..((start + span) * rate).ceil() as u64 {
        let cell = cell(index as f64 / rate, (index + 1) as f64 / rate, top + 2.0);
        pen.block(cell, 2.0).fill(if Some(index) == pressed_in {
            KEY_YELLOW
        } else {
            palette.faint
        });
    }

    // A moment is the state after its step, so the step itself lies between it and the one before.
    let moments = frame
        .sim
        .history()
        .until(frame.target.lane, frame.sim.step_count());
    let first = moments
        .partition_point(|moment| moment.time <= start)
        .saturating_sub(1);
    for pair in moments[first..]
        .windows(2)
        .take_while(|pair| pair[0].time < start + span - 1e-6)
        .take(200)
    {
        let cell = cell(pair[0].time, pair[1].time, top + 2.0 + row);
        pen.block(cell, 2.0).fill(palette.faint);
        let pushes = pair[0]
            .bodies
            .iter()
            .zip(&pair[1].bodies)
            .map(|(before, after)| after.pushes - before.pushes);
        let count = pushes.max().unwrap_or(0).min(6);
        for dot in 0..count {
            let gap = (cell.size().x / count as f32).min(8.0);
            let at = cell.min.midpoint(cell.max)
                + Vec2::X * gap * (dot as f32 - (count - 1) as f32 * 0.5);
            pen.disc(at, (gap * 0.42).min(3.2)).fill(palette.lane);
        }
    }
}
