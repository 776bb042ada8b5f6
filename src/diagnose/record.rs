//! One lane played again with everything noted. Playing itself pays for none of this.

use crate::physics::{self, Pose, StepRecord};
use crate::runtime::{Call, Entry, Game, Level, Watch};
use crate::script::machine::trace::{Seen, magnitude};
use crate::script::syntax::NodeId;
use crate::simulation::{LaneState, Simulation};
use forcemode_physics2d as physics2d;
use glam::{Vec3, Vec3Swizzles};
use std::rc::Rc;

/// 5 s, at Unity's usual step.
pub const STEPS: u32 = 250;
/// A record ends early rather than keep the reader waiting: this is about half a second.
const MOST_EFFORT: u64 = 50_000_000;
/// How many objects are followed.
const FOLLOWED: usize = 32;
/// In m/s.
const AT_REST: f32 = 0.001;
/// A speed is taken over so many steps, since one may hold two frames' strides, or none.
const STRETCH: usize = 5;

/// How far something got from its start, at most.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Travel {
    /// In m.
    pub sideways: f32,
    pub upward: f32,
    pub downward: f32,
    /// In degrees.
    pub turned: f32,
}

impl Travel {
    /// Falling does not count.
    pub fn is_motion(self) -> bool {
        self.sideways.max(self.upward) >= 0.25 || self.turned >= 30.0
    }

    fn extend(&mut self, from: Pose, to: Pose) {
        let moved = to.position - from.position;
        self.sideways = self.sideways.max(moved.xz().length());
        (self.upward, self.downward) = (self.upward.max(moved.y), self.downward.max(-moved.y));
        self.turned = self
            .turned
            .max((2.0 * libm::acosf(from.rotation.dot(to.rotation).abs().min(1.0))).to_degrees());
    }
}

/// Something that presses on the body.
pub struct Contact {
    /// Towards the body.
    pub normal: Vec3,
    /// How fast the two met, in m/s, in the step in which they did.
    pub impact: Option<f32>,
    pub is_dynamic: bool,
    pub object: usize,
    pub layer: u8,
}

/// The body in one step.
pub struct Moment {
    pub position: Vec3,
    pub velocity: Vec3,
    pub mass: f32,
    /// Whether forces can move it.
    pub is_dynamic: bool,
    pub frozen: physics::Constraints,
    /// What gravity does to it, in m/s².
    pub gravity: Vec3,
    pub calls: Vec<Call>,
    pub physics: StepRecord,
    pub contacts: Vec<Contact>,
    /// Whether it went through a collider without touching it.
    pub passed_through: bool,
}

pub struct Record {
    /// The lane at the end.
    pub end: LaneState,
    /// The body that `moments` are of: the first Rigidbody.
    pub body: usize,
    pub moments: Vec<Moment>,
    /// By object.
    pub travels: Vec<Travel>,
    /// The keys that were pressed, by name.
    pub pressed: Vec<&'static str>,
    /// How many objects the scene began with.
    placed: usize,
    /// What making it cost, in operations.
    pub effort: u64,
}

impl Record {
    /// The first `steps` of a simulation's first lane, with all the input that it has had.
    pub fn of(sim: &Simulation, steps: u32) -> Self {
        Self::within(sim, steps, MOST_EFFORT)
    }

    /// As many of them as `most_effort` pays for.
    pub fn within(sim: &Simulation, steps: u32, most_effort: u64) -> Self {
        let mut end = sim.lane_at_start(0);
        end.player.behaviour.begin_trace();
        let bodies = &end.game().world.bodies;
        let body = bodies
            .iter()
            .position(|body| body.has_rigidbody() && body.active)
            .unwrap_or(0);
        let (placed, effort) = (bodies.len(), end.size_in_bytes() as u64 / 8);
        let mut record = Self {
            end,
            body,
            moments: Vec::new(),
            travels: Vec::new(),
            pressed: Vec::new(),
            placed,
            effort,
        };
        let mut starts = Vec::new();
        record.follow(&mut starts);
        for done in 0..steps.min(if placed == 0 { 0 } else { 4 * STEPS }) {
            let from = record.game().world.bodies[body].position();
            record.end.player.game.watch = Some(Box::new(Watch {
                object: body,
                after_step: done,
                ..Watch::default()
            }));
            if !sim.step_copy((0, &mut record.end), done, &mut record.effort, most_effort) {
                break;
            }
            record.follow(&mut starts);
            record
                .moments
                .push(moment(&mut record.end.player.game, body, from));
        }
        let presses = sim
            .key_presses()
            .into_iter()
            .filter(|press| press.down < record.seconds().into());
        record.pressed = presses.map(|press| press.key).collect();
        record
    }

    fn follow(&mut self, starts: &mut Vec<Pose>) {
        let game = &self.end.player.game;
        for object in 0..game.objects.len().min(FOLLOWED) {
            let pose = game.world_pose(object);
            if object == starts.len() {
                starts.push(pose);
                self.travels.push(Travel::default());
            }
            self.travels[object].extend(starts[object], pose);
        }
    }

    pub fn game(&self) -> &Game {
        self.end.game()
    }

    /// How far from zero any of some expressions got.
    pub fn largest(&self, nodes: &[NodeId]) -> f64 {
        nodes
            .iter()
            .map(|&node| magnitude(self.seen(node).largest))
            .fold(0.0, f64::max)
    }

    pub fn seen(&self, node: NodeId) -> Seen {
        self.end
            .player
            .behaviour
            .trace
            .as_ref()
            .map_or(Seen::default(), |trace| trace.of(node))
    }

    /// The length of a step, in s.
    pub fn dt(&self) -> f32 {
        self.game().world.fixed_delta_time
    }

    pub fn seconds(&self) -> f32 {
        self.moments.len() as f32 * self.dt()
    }

    pub fn travel(&self) -> Travel {
        self.travels.get(self.body).copied().unwrap_or_default()
    }

    /// Whether the first body moved, or one that a script made.
    pub fn has_moved(&self) -> bool {
        let spawned = self.travels.iter().skip(self.placed);
        self.travels
            .first()
            .into_iter()
            .chain(spawned)
            .any(|travel| travel.is_motion())
    }

    pub fn first_error(&self) -> Option<Rc<Entry>> {
        self.game()
            .console
            .entries()
            .into_iter()
            .find(|entry| entry.level == Level::Error && entry.code.is_some())
    }

    /// In m/s. What is moved by its Transform has no velocity, and goes by its strides.
    pub fn top_speed(&self) -> f32 {
        let speeds = self.moments.iter().map(|moment| moment.velocity.length());
        let fastest = speeds.fold(0.0, f32::max);
        if fastest >= AT_REST {
            return fastest;
        }
        // The first frames have a length of their own, and may put it in its place.
        let stretches = self.moments.windows(STRETCH + 1).skip(STRETCH);
        let lengths =
            stretches.map(|stretch| stretch[0].position.distance(stretch[STRETCH].position));
        fastest.max(lengths.fold(0.0, f32::max) / (STRETCH as f32 * self.dt()))
    }

    /// The length of its path, in m.
    pub fn distance(&self) -> f32 {
        self.moments
            .windows(2)
            .map(|pair| pair[0].position.distance(pair[1].position))
            .fold(0.0, |sum, step| sum + step)
    }

    /// The calls that one line made on the body, each with its step.
    pub fn calls_from(&self, script: &str, line: u32) -> Vec<(&Moment, &Call)> {
        let calls = self
            .moments
            .iter()
            .flat_map(|moment| moment.calls.iter().map(move |call| (moment, call)));
        calls
            .filter(|(_, call)| {
                call.site
                    .as_ref()
                    .is_some_and(|site| site.line == line && &*site.script == script)
            })
            .collect()
    }
}

fn moment(game: &mut Game, object: usize, from: Vec3) -> Moment {
    let watch = game.watch.take().unwrap_or_default();
    let body = &game.world.bodies[object];
    let solid = game
        .touches()
        .filter(|touch| !touch.is_trigger && touch.phase != physics::ContactPhase::Exit);
    let own = solid
        .flat_map(|touch| [touch, touch.reversed()])
        .filter(|touch| game.owner_of(touch.own) == object);
    let contacts: Vec<_> = own
        .take(8)
        .map(|touch| Contact {
            normal: touch.normal,
            object: touch.other.object,
            layer: game.layer(touch.other.object),
            impact: (touch.phase == physics::ContactPhase::Enter)
                .then(|| touch.relative_velocity.dot(touch.normal).abs()),
            is_dynamic: game
                .world
                .bodies
                .get(game.owner_of(touch.other))
                .is_some_and(|other| other.is_dynamic()),
        })
        .collect();
    let stride = body.linear_velocity() * game.world.fixed_delta_time;
    let is_dynamic = match game.body_2d(object) {
        Some(flat) => flat.kind() == physics2d::BodyKind::Dynamic,
        None => body.is_dynamic(),
    };
    let is_solid = game
        .body_2d(object)
        .map_or(!body.colliders().is_empty(), |flat| {
            !flat.colliders().is_empty()
        });
    let is_unhindered =
        is_dynamic && is_solid && contacts.iter().all(|contact| contact.normal.y > 0.99);
    Moment {
        position: body.position(),
        velocity: body.linear_velocity(),
        mass: body.mass(),
        is_dynamic,
        frozen: body.constraints(),
        gravity: if body.is_dynamic() && body.use_gravity() {
            game.gravity_on(object)
        } else {
            Vec3::ZERO
        },
        calls: watch.calls,
        physics: watch.record,
        passed_through: is_unhindered
            && stride.length() > 0.5
            && from.distance(body.position()) < 1.1 * stride.length()
            && is_crossed(game, object, stride),
        contacts,
    }
}

/// Whether a solid collider lies wholly within the stride that a body has just made.
fn is_crossed(game: &Game, object: usize, stride: Vec3) -> bool {
    let (end, (direction, length)) = (
        game.world.bodies[object].position(),
        stride.normalize_and_length(),
    );
    if game.body_2d(object).is_some() {
        let filter = &|id, collider: &physics2d::Collider| {
            !collider.is_trigger
                && game
                    .collider_2d(id)
                    .is_some_and(|met| game.owner_of(met) != object)
        };
        let probe = physics2d::Probe::point((end - stride).xy());
        let hits = game
            .plane
            .world
            .cast_all(&probe, direction.xy(), length, filter);
        let back = game.plane.world.cast_all(
            &physics2d::Probe::point(end.xy()),
            -direction.xy(),
            length,
            filter,
        );
        let is_met_again = |hit: &physics2d::Hit| {
            back.iter()
                .any(|other| other.collider == hit.collider && other.distance > 0.0)
        };
        return hits
            .iter()
            .any(|hit| hit.collider.is_some() && hit.distance > 0.0 && is_met_again(hit));
    }
    let filter = &|body, collider: &physics::Collider| body != object && !collider.is_trigger;
    let met = |from, direction| {
        game.world
            .cast_all(physics::Probe::point(from), direction, length, filter)
            .into_iter()
            .filter_map(|hit| hit.collider)
    };

    met(end - stride, direction).any(|id| met(end, -direction).any(|other| other == id))
}
