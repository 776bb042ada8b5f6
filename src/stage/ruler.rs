//! The lines and numbers that state the scale.

use super::camera::{length_text, mark_text, round_down, round_up};
use super::drawing::Align;
use super::frame::Frame;
use super::pen::Pen;
use super::pulses;
use crate::scene::{Layout, Overlay, Viewpoint};
use glam::Vec2;

/// In a column narrower than this, in px, a height's unit would lie under the bodies.
const NARROW: f32 = 130.0;

pub fn draw(pen: &mut Pen, frame: &Frame) {
    if frame.is_upright() {
        draw_distances(pen, frame);
        draw_heights(pen, frame);
    } else if frame.viewpoint == Viewpoint::Top {
        draw_scale_bar(pen, frame);
    }
}

/// In a 3D view a floor may fill the picture.
pub fn draw_in_front(pen: &mut Pen, frame: &Frame) {
    if frame.viewpoint == Viewpoint::Free && frame.size.x > 220.0 {
        draw_scale_bar(pen, frame);
    }
}

/// The multiples of `spacing` metres that fall from `from` to `to`.
fn ticks(from: f32, to: f32, spacing: f32) -> impl Iterator<Item = f32> {
    let first = (from / spacing).ceil();
    (0..64)
        .map(move |index| (first + index as f32) * spacing)
        .take_while(move |&metres| metres <= to)
}

/// On the middle of a pixel, which is sharper, unless it is to glide.
fn crisp(frame: &Frame, at: f32) -> f32 {
    if frame.pulls_back {
        at
    } else {
        at.round() + 0.5
    }
}

/// The level ruler's marks: the distance between them in m, and each one's distance and x.
fn marks(frame: &Frame) -> (f32, impl Iterator<Item = (f32, f32)>) {
    let (origin, scale) = (frame.camera.origin.x, frame.camera.scale);
    let spacing = round_up(52.0 / scale);
    let (left, right) = (pulses::width(frame) + 12.0, frame.size.x - 16.0);
    let all = ticks((left - origin) / scale, (right - origin) / scale, spacing);
    let placed = all.map(move |metres| (metres, crisp(frame, origin + metres * scale)));
    (spacing, placed)
}

pub fn draw_numbers(pen: &mut Pen, frame: &Frame, y: f32) {
    let (spacing, marks) = marks(frame);
    for (metres, x) in marks {
        let text = mark_text(metres, spacing);
        pen.minor_label(&text, Vec2::new(x, y), Align::Center, frame.palette.soft);
    }
}

fn draw_distances(pen: &mut Pen, frame: &Frame) {
    if frame.view.layout == Layout::Columns {
        return;
    }
    let on_tracks = frame.shows(Overlay::Tracks);
    let bottom = frame.size.y - if on_tracks { 0.0 } else { frame.ground_depth() };
    for (_, x) in marks(frame).1 {
        pen.line(&[Vec2::new(x, 0.0), Vec2::new(x, bottom)])
            .stroke(frame.palette.faint, 1.0);
    }
    if frame.size.y - bottom > 10.0 {
        draw_numbers(pen, frame, frame.size.y - 7.0);
    }
}

pub fn draw_heights(pen: &mut Pen, frame: &Frame) {
    if frame.view.layout == Layout::Rows || frame.shows(Overlay::Tracks) {
        return;
    }
    let (camera, size, palette) = (&frame.camera, frame.size, &frame.palette);
    let is_narrow = frame.view.layout == Layout::Columns && size.x < NARROW;
    let spacing = round_up(34.0 / camera.scale);
    let (from, to) = (camera.origin.y - size.y + 24.0, camera.origin.y - 12.0);
    let from = match frame.game.world.ground {
        Some(_) => from.max(1.0),
        None => from,
    };
    let mut heights = ticks(from / camera.scale, to / camera.scale, spacing).peekable();
    while let Some(metres) = heights.next() {
        let y = crisp(frame, camera.origin.y - metres * camera.scale);
        pen.line(&[Vec2::new(0.0, y), Vec2::new(size.x, y)])
            .stroke(palette.faint, 1.0);
        // A mark's line would strike the number through.
        let is_struck = |mark: &f32| (-1.0..14.0).contains(&((mark - metres) * camera.scale));
        if frame.view.marks.iter().any(is_struck) {
            continue;
        }
        let label = mark_text(metres, spacing);
        let label = match label.split_once(' ') {
            // The top one says the unit for all.
            Some((number, _)) if is_narrow && heights.peek().is_some() => number,
            _ => &label,
        };
        let (x, align) = frame.edge(frame.has_heights_on_right());
        pen.minor_label(label, Vec2::new(x, y - 7.0), align, palette.soft);
    }
}

fn draw_scale_bar(pen: &mut Pen, frame: &Frame) {
    let metres = round_down(frame.size.x * 0.25 / frame.camera.scale);
    let length = metres * frame.camera.scale;
    // On the left where a camera that pulls back would keep a body over it.
    let leaves_right = |body| {
        let way = frame
            .reach(body)
            .map(|reach| reach.last_position - reach.start);
        let way = frame.camera.direction(way.unwrap_or_default()) * frame.close.scale;
        way.cmpgt(frame.size).all()
    };
    let (end, inward, align) = if frame.pulls_back && frame.followed().any(leaves_right) {
        (Vec2::new(9.0, frame.size.y - 9.0), length, Align::Left)
    } else {
        (frame.size - 9.0, -length, Align::Right)
    };
    let start = end + Vec2::X * inward;
    pen.line(&[start - Vec2::Y * 3.0, start, end, end - Vec2::Y * 3.0])
        .stroke(frame.palette.soft, 1.2);
    let (text, at) = (length_text(metres, metres), end - Vec2::Y * 12.0);
    pen.minor_label(&text, at, align, frame.palette.soft);
}
