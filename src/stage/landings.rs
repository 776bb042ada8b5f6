//! Every lane's first flight in one picture, each named where it lands.

use super::bodies::draw_body;
use super::camera::{Camera, Window, figure, reading};
use super::drawing::{Align, Rect, text_width};
use super::figure::Figure;
use super::frame::Frame;
use super::paths::draw_trail;
use super::pen::{BOLD, Pen};
use super::{polyline, ruler, scenery};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// The height of a row of names under the ground, in px.
const ROW: f32 = 15.0;

struct Flight {
    /// Its place among the frames.
    order: usize,
    body: usize,
    window: Window,
    /// The step and the place of its landing, or of the last that is known of it. Its start, if it never flew.
    end: (u32, Vec3),
    name: String,
}

pub fn draw(pen: &mut Pen, frames: &mut [Frame]) {
    let flights = frames.iter().enumerate();
    let mut flights: Vec<Flight> = flights.filter_map(Flight::of).collect();
    let Some(first) = frames.first() else {
        return;
    };
    // From the right, so that no name's line crosses another name.
    let across = |flight: &Flight| first.camera.flatten(flight.end.1).x;
    flights.sort_by(|a, b| across(b).total_cmp(&across(a)));
    let (camera, places) = frame_all(first, &flights);
    for frame in frames.iter_mut() {
        (frame.camera, frame.close) = (camera, camera);
    }
    scenery::draw(pen, &frames[0]);
    ruler::draw_heights(pen, &frames[0]);
    draw_mass(pen, &frames[0]);
    for (flight, place) in flights.iter().zip(places) {
        flight.draw_course(pen, &frames[flight.order], place);
    }
    for flight in &flights {
        flight.draw_progress(pen, &frames[flight.order]);
    }
}

/// In the corner, since it is half of why the arcs differ.
fn draw_mass(pen: &mut Pen, frame: &Frame) {
    let Some(body) = frame.followed().next() else {
        return;
    };
    let mut at = Vec2::new(10.0, 14.0);
    if let Some(look) = frame.look(body) {
        pen.art(look, at + Vec2::X * 7.0, 14.0, 0.0, frame.palette.lane);
        at.x += 19.0;
    }
    let mass = figure(frame.game.world.bodies[body].mass());
    pen.bold_label(&format!("{mass} kg"), at, Align::Left, frame.palette.ink);
}

/// The camera that shows every flight over as few rows of names as will do, and those names' places.
fn frame_all(frame: &Frame, flights: &[Flight]) -> (Camera, Vec<Rect>) {
    let least = Window {
        min: Vec2::ZERO,
        max: Vec2::new(frame.view.window[2], frame.view.window[3]).max(Vec2::ONE),
    };
    let all = flights.iter().map(|flight| flight.window);
    let window = all.fold(least, Window::union);
    let with_rows = |rows: usize| {
        let margin = Vec2::new(16.0, rows as f32 * ROW + 6.0);
        let corner = Vec2::new(16.0, 12.0);
        let camera = frame
            .camera
            .framing(window, corner, frame.size - margin, Vec2::ZERO);
        (camera, place_names(&camera, frame.size, flights))
    };
    let fits =
        |(_, places): &(Camera, Vec<Rect>)| places.iter().all(|place| place.max.y <= frame.size.y);
    let fewest = (1..flights.len()).map(with_rows).find(fits);
    fewest.unwrap_or_else(|| with_rows(flights.len()))
}

/// Each name goes under those that are in its way.
fn place_names(camera: &Camera, size: Vec2, flights: &[Flight]) -> Vec<Rect> {
    let mut places: Vec<Rect> = Vec::new();
    for flight in flights {
        let width = text_width(&flight.name) * BOLD + 8.0;
        let left = camera.project(flight.end.1).x.min(size.x - width);
        let in_the_way = places
            .iter()
            .filter(|other| other.min.x < left + width && left < other.max.x);
        let top = in_the_way.fold(camera.origin.y + 4.0, |top, other| top.max(other.max.y));
        places.push(Rect::new(Vec2::new(left, top), Vec2::new(width, ROW)));
    }
    places
}

impl Flight {
    fn of((order, frame): (usize, &Frame)) -> Option<Self> {
        let body = frame.followed().next()?;
        let reach = frame.reach(body)?;
        let mode = frame.game.lane_mode.as_ref();
        let mode = mode.map_or("", |lane| lane.mode.name());
        let range = reach
            .landing
            .map(|(_, at)| (at - reach.start).xz().length());
        let range = range.map_or(String::new(), |range| format!("{} m", reading(range)));
        let unlanded = if reach.has_flown() {
            (u32::MAX, reach.last_position)
        } else {
            (0, reach.start)
        };
        Some(Self {
            order,
            body,
            window: frame.camera.cover(reach.flight.0, reach.flight.1),
            end: reach.landing.unwrap_or(unlanded),
            name: format!("{mode} {range}").trim().into(),
        })
    }

    /// The whole arc, faintly, and its name.
    fn draw_course(&self, pen: &mut Pen, frame: &Frame, place: Rect) {
        pen.body = Some(self.body);
        let (placement, color) = (frame.placement(self.body), frame.palette.lane);
        let moments = frame.sim.history().until(frame.target.lane, self.end.0);
        let samples = moments.iter().filter_map(|at| at.bodies.get(self.body));
        let arc: Vec<Vec2> = samples
            .map(|sample| placement.place(sample.position))
            .collect();
        pen.line(&polyline::corners(&arc))
            .faded(0.55)
            .dash(color, 1.4);

        let x = frame.camera.project(self.end.1).x;
        let middle = place.min.y + ROW * 0.5;
        // A name that the edge has pushed left lies under its line.
        let foot = if x > place.min.x + 1.0 {
            place.min.y
        } else {
            middle + 4.0
        };
        pen.line(&[Vec2::new(x, frame.camera.origin.y), Vec2::new(x, foot)])
            .stroke(color, 1.6);
        let at = Vec2::new(place.min.x + 5.0, middle);
        pen.bold_label(&self.name, at, Align::Left, color);
    }

    /// The arc so far, and the body, which stays where it lands.
    fn draw_progress(&self, pen: &mut Pen, frame: &Frame) {
        pen.body = Some(self.body);
        let (placement, mut ball) = (frame.placement(self.body), frame.figure(self.body));
        draw_trail(pen, frame, self.body, &placement, 2.4);
        if frame.has_landed(self.body) {
            ball.pose.rotation = glam::Quat::IDENTITY;
            ball = Figure {
                center: placement.place(self.end.1),
                ..ball
            };
        }
        draw_body(pen, frame, self.body, &ball);
    }
}
