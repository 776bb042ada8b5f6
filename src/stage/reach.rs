//! What the stage needs to know of one body's whole run.

use crate::runtime::Game;
use crate::simulation::{Moment, Sample};
use glam::Vec3;

/// A rise of less than this, in m, is not a flight.
const LIFT_OFF: f32 = 1e-3;
/// A body leaves a ghost once it is this share of the picture from all its others.
const GHOST_SPACING: f32 = 0.22;
const MOST_GHOSTS: usize = 32;

/// A step that pushed a body.
#[derive(Clone, Copy)]
pub struct Pulse {
    pub step: u32,
    /// In s.
    pub time: f32,
    /// The change of velocity in that step for each call, in m/s.
    pub gain: f32,
}

/// One body's run.
#[derive(Clone, Default)]
pub struct Reach {
    pub start: Vec3,
    pub min: Vec3,
    pub max: Vec3,
    /// The box around its first flight, or around all its motion if it never rose and came down.
    pub flight: (Vec3, Vec3),
    /// The step and the place at which that flight ended.
    pub landing: Option<(u32, Vec3)>,
    /// The box around it up to each moment.
    spans: Vec<(Vec3, Vec3)>,
    pub ghosts: Vec<(u32, Vec3)>,
    pub pulses: Vec<Pulse>,
    /// The first force that it got, and where it was then.
    pub first_push: Option<(Vec3, Vec3)>,
    /// With a Rigidbody: its starting velocity plus all that its pushes add, in m/s.
    pub launch: Option<Vec3>,
    pub last_position: Vec3,
    last_velocity: Vec3,
    pushes: u32,
}

impl Reach {
    pub fn starting_at(start: Vec3) -> Self {
        Self {
            start,
            min: start,
            max: start,
            flight: (start, start),
            last_position: start,
            ..Self::default()
        }
    }

    /// What was seen stays, so that live input never makes the picture jump closer.
    pub fn begin_again(&mut self) {
        *self = Self {
            min: self.min,
            max: self.max,
            ..Self::starting_at(self.start)
        };
    }

    pub fn has_flown(&self) -> bool {
        self.flight.1.y > self.start.y + LIFT_OFF
    }

    /// The box around where it was in the first `count` moments.
    pub fn span_until(&self, count: usize) -> (Vec3, Vec3) {
        let seen = &self.spans[..count.min(self.spans.len())];
        *seen.last().unwrap_or(&(self.start, self.start))
    }

    /// `at` is its position, made finite. `side` is that of the least that is in view, in m.
    pub fn take_in(&mut self, moment: &Moment, sample: &Sample, at: Vec3, game: &Game, side: f32) {
        (self.min, self.max) = (self.min.min(at), self.max.max(at));
        let (min, max) = self.span_until(usize::MAX);
        let (min, max) = (min.min(at), max.max(at));
        self.spans.push((min, max));
        if self.landing.is_none() {
            self.flight = (min, max);
            let is_checked = self.last_velocity.y < 0.0 && sample.velocity.y > self.last_velocity.y;
            let is_down = is_checked || (game.world.ground.is_none() && at.y <= self.start.y);
            self.landing = (self.has_flown() && is_down).then_some((moment.step, at));
        }

        let spacing = GHOST_SPACING * side.max((max - min).max_element());
        let is_apart = |&(_, ghost): &(u32, Vec3)| ghost.distance(at) > spacing;
        if sample.active && self.ghosts.len() < MOST_GHOSTS && self.ghosts.iter().all(is_apart) {
            self.ghosts.push((moment.step, at));
        }
        if sample.force != Vec3::ZERO {
            self.first_push
                .get_or_insert((sample.force, self.last_position));
        }
        if sample.pushes > self.pushes {
            let calls = (sample.pushes - self.pushes) as f32;
            self.pulses.push(Pulse {
                step: moment.step,
                time: moment.time as f32,
                gain: sample.velocity.distance(self.last_velocity) / calls,
            });
        }
        (self.last_position, self.last_velocity, self.pushes) =
            (at, sample.velocity, sample.pushes);
    }
}
