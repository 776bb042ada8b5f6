//! How far and how fast things go in the whole run, from which all lanes take one scale.

use super::camera::{Camera, Window, round_up};
use super::reach::Reach;
use crate::physics::{ForceMode, delta_v};
use crate::runtime::Game;
use crate::scene::{Fit, View, Viewpoint};
use crate::simulation::{Moment, Simulation};
use glam::{Vec2, Vec3};

/// With `Fit::Loose`, the first lane may go this many windows far before the picture zooms out.
const LOOSE_SLACK: f32 = 5.0;
/// Sideways travel of less than this share of the main travel does not call for a 3D view.
const DRIFT: f32 = 0.05;
const ZOOM_STEP: f32 = 1.25;
/// More Rigidbodies than this are a swarm.
const SWARM: usize = 64;

#[derive(Clone, Default)]
pub struct LaneReach {
    pub bodies: Vec<Reach>,
    speed: f32,
    push: f32,
    spins: bool,
    moments_seen: usize,
}

#[derive(Default)]
pub struct Extents {
    pub lanes: Vec<LaneReach>,
    /// The speed that an arrow of the standard length stands for, in m/s.
    pub speed_unit: f32,
    /// Likewise for a push, in its mode's unit.
    pub push_unit: f32,
    /// Whether the scene has so many moving bodies that none is followed.
    pub is_swarm: bool,
    /// Whether it has so many now, counting those that scripts have made.
    pub is_crowded: bool,
    is_flat: bool,
    revision: u32,
}

impl Extents {
    /// Takes in what the history has gained.
    pub fn update(&mut self, sim: &Simulation) {
        let history = sim.history();
        let [left, bottom, right, top] = sim.scene().view.window;
        let side = (right - left).max(top - bottom);
        let is_crowded = |game: &Game| {
            let bodies = game.world.bodies.iter();
            let mut moving = bodies.filter(|body| body.active && body.has_rigidbody());
            moving.nth(SWARM).is_some()
        };
        self.is_crowded = sim.lanes().iter().any(|lane| is_crowded(lane.game()));
        if self.lanes.is_empty() {
            self.is_swarm = sim
                .scene()
                .lanes
                .iter()
                .any(|lane| is_crowded(&lane.player.game));
        }
        self.is_flat = sim.lanes()[0].game().has_2d_bodies();
        self.lanes.resize(sim.lanes().len(), LaneReach::default());
        for (index, lane) in self.lanes.iter_mut().enumerate() {
            if self.revision != history.revision() {
                lane.moments_seen = 0;
                lane.bodies.iter_mut().for_each(Reach::begin_again);
            }
            history
                .all(index)
                .iter()
                .skip(lane.moments_seen)
                .for_each(|moment| lane.take_in(moment, sim.lanes()[index].game(), side));
            lane.moments_seen = history.all(index).len();
            // A Transform that a script turns has no angular velocity to sample.
            let mut tallies = sim.lanes()[index].tallies.iter();
            lane.spins |= tallies.any(|tally| tally.turned > 0.1);
        }
        self.revision = history.revision();

        // A lane that runs away must not shrink the others' arrows to nothing.
        let lanes = if matches!(sim.scene().view.fit, Fit::First | Fit::None) {
            &self.lanes[..1]
        } else {
            &self.lanes
        };
        let unit = |of: fn(&LaneReach) -> f32| {
            let values = || lanes.iter().map(of).filter(|&value| value > 0.0);
            let is_upper = |&value: &f32| {
                2 * values().filter(|&other| other <= value).count() > values().count()
            };
            values()
                .filter(is_upper)
                .reduce(f32::min)
                .map_or(1.0, |median| round_up(median * 0.7))
        };
        (self.speed_unit, self.push_unit) = (unit(|lane| lane.speed), unit(|lane| lane.push));
    }

    /// Of any lane, in its mode's unit.
    pub fn greatest_push(&self) -> f32 {
        self.lanes.iter().map(|lane| lane.push).fold(0.0, f32::max)
    }

    /// The speed's unit and the push's, or 0 for one that no lane has shown.
    pub fn units_in_use(&self) -> [f32; 2] {
        let any =
            |of: fn(&LaneReach) -> f32| f32::from(self.lanes.iter().any(|lane| of(lane) > 1e-5));
        [
            any(|lane| lane.speed) * self.speed_unit,
            any(|lane| lane.push) * self.push_unit,
        ]
    }

    /// The scene's own viewpoint, or for `Auto` the one that shows the motion seen so far.
    pub fn viewpoint(&self, view: &View) -> Viewpoint {
        if view.camera != Viewpoint::Auto {
            return view.camera;
        }
        if self.is_flat {
            return Viewpoint::Front;
        }
        let bodies = self.lanes.iter().flat_map(|lane| &lane.bodies);
        let travel = bodies.fold(Vec3::ZERO, |most, body| most.max(body.max - body.min));
        let least = (DRIFT * travel.x.max(travel.z))
            .max(1e-3 * travel.y)
            .max(1e-4);
        match (travel.x > least, travel.z > least) {
            (true, true) => Viewpoint::Free,
            (true, false) => Viewpoint::Front,
            (false, false) if self.lanes.iter().any(|lane| lane.spins) => Viewpoint::Free,
            (false, _) => Viewpoint::Side,
        }
    }

    /// What every lane shows. `half_sizes` are those of the bodies, in m.
    pub fn window(
        &self,
        view: &View,
        camera: &Camera,
        half_sizes: &dyn Fn(usize) -> Vec3,
    ) -> Window {
        let [left, bottom, right, top] = view.window;
        let least = Window {
            min: Vec2::new(left, bottom),
            max: Vec2::new(right.max(left + 1e-3), top.max(bottom)),
        };
        let lanes = match view.fit {
            Fit::None => return least,
            Fit::All => &self.lanes[..],
            Fit::First | Fit::Loose => &self.lanes[..1],
        };
        let mut needed = least;
        for (index, body) in lanes.iter().flat_map(|lane| lane.bodies.iter().enumerate()) {
            needed = needed
                .union(camera.cover(body.min - half_sizes(index), body.max + half_sizes(index)));
        }
        let is_near = needed.size().max_element() <= LOOSE_SLACK * least.size().max_element();
        let tolerance = 0.02 * least.size().max_element();
        if view.fit == Fit::Loose && is_near && (least.min - needed.min).max_element() <= tolerance
        {
            return least;
        }
        // Growing in steps keeps the picture still while a live run goes on.
        let in_steps =
            |by: f32| libm::powf(ZOOM_STEP, (libm::logf(by) / libm::logf(ZOOM_STEP)).ceil());
        let grow = |by: Vec2| by.map(|by| if by > tolerance { in_steps(by) } else { 0.0 });
        Window {
            min: least.min - grow(least.min - needed.min),
            max: least.max + grow(needed.max - least.max),
        }
    }
}

impl LaneReach {
    /// `side` is the longer side of the least that is in view, in m.
    fn take_in(&mut self, moment: &Moment, game: &Game, side: f32) {
        let mode = game
            .lane_mode
            .as_ref()
            .map_or(ForceMode::Force, |lane| lane.mode);
        for (index, sample) in moment.bodies.iter().enumerate() {
            let at = if sample.position.abs().max_element() < 1e15 {
                sample.position
            } else {
                Vec3::ZERO
            };
            if index == self.bodies.len() {
                self.bodies.push(Reach::starting_at(at));
            }
            let body = &mut self.bodies[index];
            body.take_in(moment, sample, at, game, side);
            if sample.mass > 0.0 {
                *body.launch.get_or_insert(sample.velocity) +=
                    delta_v(mode, sample.force, sample.mass, game.world.fixed_delta_time);
            }
            self.speed = self.speed.max(sample.velocity.length().min(1e15));
            self.spins |= sample.angular_velocity.length() > 0.01;
            self.push = self.push.max(sample.force.length().min(1e15));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Scene;
    use serde_json::json;

    #[test]
    fn the_automatic_viewpoint_shows_the_motion() {
        use Viewpoint::*;
        for (velocity, spin, expected) in [
            ([0.0, 0.0, 0.0], 0, Side),
            ([0.0, 5.0, 0.0], 0, Side),
            ([0.1, 0.0, -5.0], 3, Side),
            ([0.02, 0.0, 0.0], 0, Front),
            ([2.0, 0.0, 5.0], 0, Free),
            ([0.0, 0.0, 0.0], 3, Free),
        ] {
            let body = json!({ "linearVelocity": velocity, "angularVelocity": [0, spin, 0] });
            let mut sim = Simulation::new(Scene::read(&json!({ "bodies": [body] })).unwrap());
            sim.step(20).unwrap();
            let mut extents = Extents::default();
            extents.update(&sim);
            assert_eq!(extents.viewpoint(&sim.scene().view), expected, "{body}");
        }
    }
}
