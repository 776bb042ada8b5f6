//! An enlarged inset of a motion too small to see, so that a lane never looks frozen for no reason.

use super::bodies::draw_body;
use super::camera::{Camera, Window, figure, length_text, round_down};
use super::drawing::{Align, Rect, text_width};
use super::figure::{Figure, Placement};
use super::frame::Frame;
use super::paths::{draw_parabola, draw_trail};
use super::pen::Pen;
use crate::scene::Overlay;
use glam::Vec2;

/// Less than this, in m, is rounding or settling rather than motion.
const LEAST_MOTION: f32 = 1e-5;
/// A motion that an inset would enlarge less than this can be seen without it.
const LEAST_POWER: f32 = 5.0;
/// In px: room for the power, and under it the body.
const LEAST_INSET: Vec2 = Vec2::new(58.0, 46.0);

pub fn draw(pen: &mut Pen, frame: &Frame) {
    for body in frame.followed() {
        if let Some(motion) = motion(frame, body)
            && let Some(track) = frame.track(body)
            && motion.size().x * frame.camera.scale < frame.size.x * 0.025
        {
            draw_gauge(pen, frame, body, motion, track);
        }
    }
    if let Some(inset) = Inset::find(frame) {
        inset.draw(pen, frame);
    }
}

/// What a pushed body's flight covers, if it may be magnified.
fn motion(frame: &Frame, body: usize) -> Option<Window> {
    let reach = frame
        .reach(body)
        .filter(|reach| reach.first_push.is_some() && frame.shows(Overlay::Magnifier))?;
    let motion = frame.camera.cover(reach.flight.0, reach.flight.1);
    (motion.size().max_element() >= LEAST_MOTION).then_some(motion)
}

/// A lens and its power.
fn draw_power(pen: &mut Pen, frame: &Frame, power: f32, left: Vec2) {
    let lens = left + Vec2::new(4.0, -1.0);
    pen.disc(lens, 3.4).stroke(frame.palette.soft, 1.4);
    pen.line(&[lens + 2.6, lens + 5.5])
        .stroke(frame.palette.soft, 1.4);
    pen.label(
        &format!("×{}", figure(power)),
        left + Vec2::new(12.0, 0.5),
        Align::Left,
        frame.palette.soft,
    );
}

/// On a track: a bar beside the body that fills as it creeps along.
fn draw_gauge(
    pen: &mut Pen,
    frame: &Frame,
    body: usize,
    motion: Window,
    (top, bottom): (f32, f32),
) {
    let (figure_now, palette) = (frame.figure(body), &frame.palette);
    let start = frame.lane.tallies[body].start;
    let left = frame.placement(body).place(start).x
        + figure_now.half_width
        + frame.arrow_length * 1.2
        + 12.0;
    let size = Vec2::new(
        (frame.size.x - left - 6.0).min(300.0),
        (bottom - top - 4.0).min(20.0),
    );
    let bar_length = size.x - 140.0;
    if bar_length < 20.0 || size.y < 12.0 {
        return;
    }
    let middle = Vec2::new(left, figure_now.center.y);
    let gauge = Rect::new(middle - Vec2::Y * size.y * 0.5, size);
    pen.reserve(gauge);
    pen.block(gauge, size.y * 0.5)
        .fill(palette.paper)
        .stroke(palette.faint, 1.0);
    let power = round_down(bar_length / (motion.size().x * frame.camera.scale));
    draw_power(pen, frame, power, middle + Vec2::X * 7.0);

    let travel = (figure_now.pose.position - start).dot(frame.camera.right);
    let from = middle + Vec2::X * (32.0 + text_width(&figure(power)) + 4.0);
    let to = from + Vec2::X * travel.abs() * frame.camera.scale * power;
    pen.line(&[
        from,
        from + Vec2::X * motion.size().x * frame.camera.scale * power,
    ])
    .stroke(palette.faint, 3.0);
    pen.line(&[from, to]).stroke(palette.lane, 3.0);
    pen.disc(to, 4.0).fill(palette.lane);
    let text = length_text(travel, motion.size().x);
    pen.label(
        &text,
        middle + Vec2::new(size.x - 8.0, 0.5),
        Align::Right,
        palette.ink,
    );
}

/// Elsewhere: a box in the top right corner with the same picture, closer.
struct Inset {
    body: usize,
    corner: Vec2,
    size: Vec2,
    power: f32,
    camera: Camera,
}

impl Inset {
    /// For the first body that needs one.
    fn find(frame: &Frame) -> Option<Self> {
        if frame.shows(Overlay::Tracks) || frame.size.y < 60.0 {
            return None;
        }
        let is_small = |motion: &Window| {
            (motion.size() * frame.camera.scale)
                .cmplt(frame.size * 0.14)
                .all()
        };
        let (body, motion) = frame
            .followed()
            .find_map(|body| Some((body, motion(frame, body).filter(is_small)?)))?;

        let size = Self::size_clear_of(frame, body);
        let corner = Vec2::new(frame.size.x - size.x - 3.0, 3.0);
        let (top_left, bottom_right) = (corner + Vec2::new(12.0, 22.0), corner + size - 11.0);
        let showing = |window| {
            frame
                .camera
                .framing(window, top_left, bottom_right, Vec2::ZERO)
        };
        let fitting = showing(motion).scale;
        let power = round_down(fitting / frame.camera.scale);
        let camera = showing(Window {
            max: motion.min + motion.size() * (fitting / (power * frame.camera.scale)),
            ..motion
        });
        (power >= LEAST_POWER).then_some(Self {
            body,
            corner,
            size,
            power,
            camera,
        })
    }

    /// Narrower or lower where it would lie over its body, if that leaves enough.
    fn size_clear_of(frame: &Frame, body: usize) -> Vec2 {
        let whole = (frame.size * Vec2::new(0.56, 0.58)).min(Vec2::new(260.0, 120.0));
        let start = frame.placement(body).place(frame.lane.tallies[body].start);
        let Figure {
            half_width, radius, ..
        } = frame.figure(body);
        let room = Vec2::new(frame.size.x - start.x - half_width, start.y - radius) - 6.0;
        [whole.with_x(room.x), whole.with_y(room.y)]
            .into_iter()
            .map(|size| size.min(whole))
            .filter(|size| size.cmpge(LEAST_INSET).all())
            .max_by(|a, b| a.element_product().total_cmp(&b.element_product()))
            .unwrap_or(whole)
    }

    fn draw(&self, pen: &mut Pen, frame: &Frame) {
        let Self {
            body,
            corner,
            size,
            power,
            camera,
        } = *self;
        let placement = Placement::plain(camera);

        let start = frame.placement(body).place(frame.lane.tallies[body].start);
        pen.line(&[start, corner + Vec2::new(3.0, size.y - 3.0)])
            .stroke(frame.palette.faint, 1.5);
        let inset = Rect::new(corner, size);
        pen.reserve(inset);
        pen.block(inset, 8.0)
            .fill(frame.palette.paper)
            .stroke(frame.palette.faint, 2.0);
        pen.clip = Some(inset.grown(-2.0));
        draw_parabola(pen, frame, body, &placement);
        draw_trail(pen, frame, body, &placement, 1.6);
        let whole = frame.figure(body);
        let radius = whole.radius.min(7.0);
        let figure = Figure {
            center: placement.place(whole.pose.position),
            radius,
            half_width: radius,
            ..whole
        };
        draw_body(pen, frame, body, &figure);
        pen.clip = None;
        draw_power(pen, frame, power, corner + Vec2::new(7.0, 11.0));
    }
}
