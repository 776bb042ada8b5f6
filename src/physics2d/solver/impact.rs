//! When, within a step, two pieces first meet.
//!
//! Take the axis that parts them best, go on to when they meet along it, and repeat.

use crate::body::{Bodies, Body};
use crate::contacts::Contact;
use crate::math::{Frame, SLOP, larger};
use crate::shapes::{Gap, Hull};
use glam::Vec2;

/// How near the time must bring them to the distance aimed at, in metres.
const TOLERANCE: f32 = 0.25 * SLOP;

/// As a share of the step. `None` if they do not meet, or if from the start their cores overlap or
/// nothing can part them.
pub(super) fn time_of_impact(contact: &Contact, bodies: &Bodies) -> Option<f32> {
    let [a, b] = contact.pieces.map(|part| &*part.piece(bodies).hull);
    let bodies = contact.bodies().map(|body| &bodies[body]);
    // Deep enough for the contact to have points, and no deeper.
    let aim = larger(a.radius + b.radius - 3.0 * SLOP, SLOP);
    let mut time = larger(bodies[0].sweep.start_time, bodies[1].sweep.start_time);
    for round in 0..20 {
        let [frame_a, frame_b] = bodies.map(|body| body.frame_at(time));
        let gap = Gap::between(a, &b.placed(&frame_b.seen_from(&frame_a)));
        let normal = frame_a.direction(gap.normal);
        if gap.width < aim + TOLERANCE {
            // Along a frozen axis nothing parts them, so they would meet anew at once and never get on.
            let give = bodies[0].inverse_mass() + bodies[1].inverse_mass();
            let is_frozen = give.dot(normal * normal) <= 1e-6 * give.element_sum();
            if round == 0 && (gap.width <= 0.0 || is_frozen) {
                return None;
            }
            break;
        }
        let axis = Axis::new([a, b], bodies, normal, time, aim);
        let next = axis.meeting_after(time)?;
        if next == std::mem::replace(&mut time, next) {
            break;
        }
    }
    Some(time)
}

/// A direction from A towards B, along which to watch the gap close.
struct Axis<'a> {
    hulls: [&'a Hull; 2],
    bodies: [&'a Body; 2],
    /// The side that it turns with, if it is the normal of a face.
    holder: Option<usize>,
    /// In that side's coordinates, or else the world's.
    direction: Vec2,
    aim: f32,
}

impl<'a> Axis<'a> {
    fn new(hulls: [&'a Hull; 2], bodies: [&'a Body; 2], normal: Vec2, time: f32, aim: f32) -> Self {
        let own_face = |(side, outward): (usize, f32)| {
            let local = bodies[side].frame_at(time).local_direction(normal);
            let is_face = hulls[side]
                .normals()
                .iter()
                .any(|face| face.abs_diff_eq(local * outward, 1e-5));
            is_face.then_some((Some(side), local))
        };
        let (holder, direction) = [(0, 1.0), (1, -1.0)]
            .into_iter()
            .find_map(own_face)
            .unwrap_or((None, normal));
        Self {
            hulls,
            bodies,
            holder,
            direction,
            aim,
        }
    }

    fn at(&self, time: f32) -> ([Frame; 2], Vec2) {
        let frames = self.bodies.map(|body| body.frame_at(time));
        (
            frames,
            self.holder.map_or(self.direction, |side| {
                frames[side].direction(self.direction)
            }),
        )
    }

    /// The corner of each that reaches farthest towards the other.
    fn leading_corners(&self, time: f32) -> [Vec2; 2] {
        let (frames, normal) = self.at(time);
        [(0, normal), (1, -normal)].map(|(side, towards)| {
            let (towards, corners) = (
                frames[side].local_direction(towards),
                self.hulls[side].corners(),
            );
            let farther = |best: Vec2, &corner: &Vec2| {
                if corner.dot(towards) > best.dot(towards) {
                    corner
                } else {
                    best
                }
            };
            corners.iter().fold(corners[0], farther)
        })
    }

    /// How much farther apart two corners are than the distance aimed at.
    fn excess(&self, [a, b]: [Vec2; 2], time: f32) -> f32 {
        let (frames, normal) = self.at(time);
        (frames[1].point(b) - frames[0].point(a)).dot(normal) - self.aim
    }

    /// Works back from the end of the step, one deepest corner at a time, until none is too deep.
    fn meeting_after(&self, start: f32) -> Option<f32> {
        let mut end = 1.0;
        for _ in 0..8 {
            let corners = self.leading_corners(end);
            let [early, late] = [start, end].map(|time| (time, self.excess(corners, time)));
            if late.1 > -TOLERANCE {
                return (end < 1.0).then_some(end);
            } else if early.1 <= TOLERANCE {
                return Some(start);
            }
            end = root(|time| self.excess(corners, time), early, late);
        }
        Some(end)
    }
}

/// Where `f` is zero, between a time when it is above and one when it is below.
/// Halving is sure and the secant is fast, so they take turns.
fn root(f: impl Fn(f32) -> f32, mut above: (f32, f32), mut below: (f32, f32)) -> f32 {
    for round in 0..50 {
        let share = if round % 2 == 0 {
            0.5
        } else {
            above.1 / (above.1 - below.1)
        };
        let time = above.0 + (below.0 - above.0) * share;
        match f(time) {
            value if value.abs() < TOLERANCE => return time,
            value if value > 0.0 => above = (time, value),
            value => below = (time, value),
        }
    }
    above.0
}
