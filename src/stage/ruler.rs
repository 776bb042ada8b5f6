//! The lines and numbers that state the scale.

use super::camera::{length_text, round_down, round_up};
use super::frame::Frame;
use super::magnifier;
use super::pen::{Align, Pen};
use crate::scene::{Layout, Overlay, Viewpoint};
use glam::Vec2;

/// In a column narrower than this, in px, a height's unit would lie under the bodies.
const NARROW: f32 = 130.0;

pub fn paint(pen: &Pen, frame: &Frame) {
    if frame.is_upright() {
        paint_distances(pen, frame);
        paint_heights(pen, frame);
    } else if frame.viewpoint == Viewpoint::Top || frame.size.x > 220.0 {
        paint_scale_bar(pen, frame);
    }
}

/// The multiples of `spacing` metres that fall from `from` to `to`.
fn ticks(from: f32, to: f32, spacing: f32) -> impl Iterator<Item = f32> {
    let first = (from / spacing).ceil();
    (0..64)
        .map(move |index| (first + index as f32) * spacing)
        .take_while(move |&metres| metres <= to)
}

/// The level ruler's marks: the distance between them in m, and each one's distance and x.
fn marks(frame: &Frame) -> (f32, impl Iterator<Item = (f32, f32)>) {
    let (origin, scale) = (frame.camera.origin.x, frame.camera.scale);
    let spacing = round_up(52.0 / scale);
    let all = ticks(
        (12.0 - origin) / scale,
        (frame.size.x - 16.0 - origin) / scale,
        spacing,
    );
    (
        spacing,
        all.map(move |metres| (metres, (origin + metres * scale).round() + 0.5)),
    )
}

pub fn paint_numbers(pen: &Pen, frame: &Frame, y: f32) {
    let (spacing, marks) = marks(frame);
    for (metres, x) in marks {
        pen.text(
            &length_text(metres, spacing),
            Vec2::new(x, y),
            Align::Center,
            frame.palette.soft,
        );
    }
}

fn paint_distances(pen: &Pen, frame: &Frame) {
    if frame.view.layout == Layout::Columns {
        return;
    }
    let on_tracks = frame.shows(Overlay::Tracks);
    let bottom = frame.size.y - if on_tracks { 0.0 } else { frame.ground_depth() };
    pen.path(&[]);
    for (_, x) in marks(frame).1 {
        pen.also(&[Vec2::new(x, 0.0), Vec2::new(x, bottom)]);
    }
    pen.stroke(frame.palette.faint, 1.0);
    if frame.size.y - bottom > 10.0 {
        paint_numbers(pen, frame, frame.size.y - 7.0);
    }
}

fn paint_heights(pen: &Pen, frame: &Frame) {
    if frame.view.layout == Layout::Rows || frame.shows(Overlay::Tracks) {
        return;
    }
    let (camera, size, palette) = (&frame.camera, frame.size, &frame.palette);
    let is_narrow = frame.view.layout == Layout::Columns && size.x < NARROW;
    let on_right = frame.has_heights_on_right();
    let covered_to = magnifier::inset_bottom(frame).filter(|_| on_right);
    let spacing = round_up(34.0 / camera.scale);
    let (from, to) = (camera.origin.y - size.y + 24.0, camera.origin.y - 12.0);
    let mut heights = ticks(from / camera.scale, to / camera.scale, spacing).peekable();
    while let Some(metres) = heights.next() {
        let y = (camera.origin.y - metres * camera.scale).round() + 0.5;
        pen.path(&[Vec2::new(0.0, y), Vec2::new(size.x, y)])
            .stroke(palette.faint, 1.0);
        // A mark's line would strike the number through.
        let is_struck = |mark: &f32| (-1.0..13.0).contains(&((mark - metres) * camera.scale));
        if frame.view.marks.iter().any(is_struck) || Some(y - 12.0) < covered_to {
            continue;
        }
        let label = length_text(metres, spacing);
        let label = match label.split_once(' ') {
            // The top one says the unit for all.
            Some((number, _)) if is_narrow && heights.peek().is_some() => number,
            _ => &label,
        };
        let (x, align) = frame.edge(on_right);
        pen.text(label, Vec2::new(x, y - 6.0), align, palette.soft);
    }
}

fn paint_scale_bar(pen: &Pen, frame: &Frame) {
    let metres = round_down(frame.size.x * 0.22 / frame.camera.scale);
    let end = frame.size - 9.0;
    let start = end - Vec2::X * metres * frame.camera.scale;
    pen.path(&[start - Vec2::Y * 3.0, start, end, end - Vec2::Y * 3.0])
        .stroke(frame.palette.soft, 1.2);
    pen.text(
        &length_text(metres, metres),
        end - Vec2::Y * 11.0,
        Align::Right,
        frame.palette.soft,
    );
}
