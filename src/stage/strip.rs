//! A fifth of a second under the picture: frames above, physics steps below, a dot for each push.

use super::frame::Frame;
use super::pen::{Align, Pen};
use crate::scene::{Overlay, View};
use glam::Vec2;

/// The time that the strip spans, in s.
const SPAN: f64 = 0.2;
const HEIGHT: f32 = 34.0;
const KEY_YELLOW: &str = "#f5c03a";

/// The room that it takes from a canvas of this size, in px.
pub fn height(view: &View, size: Vec2) -> f32 {
    if view.overlays.contains(&Overlay::Strip) && size.y >= 70.0 {
        HEIGHT
    } else {
        0.0
    }
}

pub fn paint(pen: &Pen, frame: &Frame) {
    if height(frame.view, frame.target.size) == 0.0 {
        return;
    }
    let (palette, top, width) = (&frame.palette, frame.size.y, frame.size.x);
    pen.block(Vec2::Y * top, Vec2::new(width, HEIGHT), palette.paper);
    pen.text(
        "Update",
        Vec2::new(5.0, top + 10.0),
        Align::Left,
        palette.soft,
    );
    pen.text(
        "FixedUpdate",
        Vec2::new(5.0, top + 25.0),
        Align::Left,
        palette.soft,
    );

    // It holds still, on the latest key press or else on the start: scrolling would be a blur.
    let clock = &frame.game.clock;
    let press = frame
        .sim
        .key_presses()
        .iter()
        .map(|press| press.down)
        .rfind(|&down| down <= clock.frame_time());
    let start = press.map_or(0.0, |down| (down - SPAN * 0.4).max(0.0));
    let x = |time: f64| 82.0 + ((time - start) / SPAN).clamp(0.0, 1.0) as f32 * (width - 88.0);
    let cell = |from: f64, to: f64, y: f32| {
        (
            Vec2::new(x(from) + 0.5, y),
            Vec2::new((x(to) - x(from) - 1.5).max(0.5), 12.0),
        )
    };

    let rate = clock.frame_rate;
    let pressed_in = press.map(|down| (down * rate - 1e-9).ceil() as u64);
    for index in (start * rate) as u64..((start + SPAN) * rate).ceil() as u64 {
        let (corner, size) = cell(index as f64 / rate, (index + 1) as f64 / rate, top + 4.0);
        pen.rounded(corner, size, 2.0)
            .fill(if Some(index) == pressed_in {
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
        .take_while(|pair| pair[0].time < start + SPAN - 1e-6)
        .take(200)
    {
        let (corner, size) = cell(pair[0].time, pair[1].time, top + 19.0);
        pen.rounded(corner, size, 2.0).fill(palette.faint);
        let pushes = pair[0]
            .bodies
            .iter()
            .zip(&pair[1].bodies)
            .map(|(before, after)| after.pushes - before.pushes);
        let count = pushes.max().unwrap_or(0).min(6);
        for dot in 0..count {
            let gap = (size.x / count as f32).min(8.0);
            let at = corner + size * 0.5 + Vec2::X * gap * (dot as f32 - (count - 1) as f32 * 0.5);
            pen.circle(at, (gap * 0.42).min(3.2)).fill(palette.lane);
        }
    }
}
