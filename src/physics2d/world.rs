//! All the bodies, and the step that moves them.

use crate::body::{Bodies, Body, Part, Velocity, in_order};
use crate::collider::Ground;
use crate::contacts::{Contacts, Rules};
use crate::events::ContactEvent;
use crate::math::Pose;
use crate::solver::{Solver, Step};
use forcemode_physics::{BodyKind, ColliderId, ContactPhase, Phase, StepRecord};
use glam::Vec2;

/// A 2D physics scene. A clone carries on exactly as the original would.
#[derive(Clone, Debug)]
pub struct World {
    /// `Physics2D.gravity`, in m/s².
    pub gravity: Vec2,
    /// `Physics2D.bounceThreshold`: slower impacts do not bounce. In m/s.
    pub bounce_threshold: f32,
    /// Bit j of row i says whether layers i and j meet, as colliders or as triggers.
    /// If either of the two bits for a pair of layers is clear, they do not.
    pub layer_matrix: [u32; 32],
    /// `Physics2D.queriesStartInColliders`: whether a cast hits what it starts in.
    pub queries_start_in_colliders: bool,
    /// A body's index is its name, so switch off [`Body::active`] rather than remove one.
    pub bodies: Vec<Body>,
    pub(crate) ground: Body,
    /// Colliders, sorted.
    ignored: Vec<[Part; 2]>,
    /// The layer matrix of the last step; `None` once `ignored` has changed.
    settled_rules: Option<[u32; 32]>,
    last_dt: f32,
    contacts: Contacts,
    solver: Solver,
}

impl Default for World {
    fn default() -> Self {
        Self {
            gravity: Vec2::new(0.0, -9.81),
            bounce_threshold: 1.0,
            layer_matrix: [u32::MAX; 32],
            queries_start_in_colliders: true,
            bodies: Vec::new(),
            ground: Body::new(BodyKind::Static, Pose::default()),
            ignored: Vec::new(),
            settled_rules: None,
            last_dt: f32::INFINITY,
            contacts: Contacts::default(),
            solver: Solver::default(),
        }
    }
}

impl World {
    /// Adds a body and returns its index.
    pub fn add(&mut self, body: Body) -> usize {
        self.bodies.push(body);
        let index = self.bodies.len() - 1;
        self.bodies[index].disturbed = true;
        index
    }

    /// The endless floor, if there is one.
    pub fn ground(&self) -> Option<Ground> {
        let collider = self.ground.colliders().first()?;
        Some(Ground {
            material: collider.material,
            layer: collider.layer,
        })
    }

    /// Adds, changes or removes the endless floor.
    pub fn set_ground(&mut self, ground: Option<Ground>) {
        if ground != self.ground() {
            self.ground = Body::ground(ground);
        }
    }

    /// Moves everything on by `dt` seconds, if that is a length of time.
    pub fn step(&mut self, dt: f32) {
        if self.contacts.is_jammed || !(dt.is_normal() && dt > 0.0) {
            return;
        }
        let rules_changed =
            self.settled_rules.replace(self.layer_matrix) != Some(self.layer_matrix);
        let step = Step {
            dt,
            stretch: dt / std::mem::replace(&mut self.last_dt, dt),
            gravity: self.gravity,
            bounce_threshold: self.bounce_threshold,
            rules: Rules {
                layer_matrix: &self.layer_matrix,
                ignored: &self.ignored,
            },
        };
        let bodies = &mut Bodies {
            list: &mut self.bodies,
            ground: &mut self.ground,
        };
        self.contacts.find(bodies, &step.rules, rules_changed);
        if !self.contacts.is_jammed {
            self.solver.solve(bodies, &mut self.contacts, &step);
            self.contacts.report();
        }
        if self.contacts.is_jammed {
            self.contacts.give_up();
        }
    }

    /// The same step, and what each of its phases did to one body's velocity. An Impulse has acted
    /// before the step, and `MovePosition` leaves the velocity as it was.
    pub fn step_recorded(&mut self, dt: f32, body: usize) -> StepRecord {
        // The phases run again on a copy, so that the step itself keeps no notes.
        let copy = self.bodies.get(body).cloned();
        self.step(dt);
        let (Some(mut copy), Some(stepped)) = (copy, self.bodies.get(body)) else {
            return StepRecord::default();
        };
        let before = copy.velocity().into();
        let mut record = StepRecord {
            before,
            phases: [before; 7],
        };
        let mut note = |phase, velocity: Velocity| record.set_from(phase, velocity.into());
        if stepped.is_sleeping() {
            note(Phase::Sleep, stepped.velocity());
        } else if stepped.active && !self.is_jammed() {
            copy.accelerate(self.gravity, dt, &mut note);
            note(Phase::Contacts, stepped.velocity());
        }
        record
    }

    /// `Physics2D.IgnoreCollision`. `None` is the ground.
    pub fn ignore_collision(&mut self, a: Option<ColliderId>, b: Option<ColliderId>, ignore: bool) {
        let key = in_order([a, b].map(Part::of));
        match self.ignored.binary_search(&key) {
            Err(place) if ignore => self.ignored.insert(place, key),
            Ok(place) if !ignore => _ = self.ignored.remove(place),
            _ => return,
        }
        self.settled_rules = None;
    }

    /// `Physics2D.GetIgnoreCollision`.
    pub fn is_ignored(&self, a: Option<ColliderId>, b: Option<ColliderId>) -> bool {
        self.ignored
            .binary_search(&in_order([a, b].map(Part::of)))
            .is_ok()
    }

    /// Lets a collider meet all that it was told to ignore, as when its slot goes to another.
    pub fn forget_ignored(&mut self, collider: ColliderId) {
        let count = self.ignored.len();
        self.ignored
            .retain(|key| !key.contains(&Part::of(Some(collider))));
        self.settled_rules.take_if(|_| self.ignored.len() < count);
    }

    /// The touches of the last step, the exits first, in an order that is the same in every run.
    /// As in Unity, two that sleep send no `Stay`, and one that is switched off does send `Exit`.
    pub fn contact_events(&self) -> impl Iterator<Item = &ContactEvent> {
        let touches = &self.contacts.touches;
        let is_heard = |touch: &&ContactEvent| !touch.asleep || touch.phase == ContactPhase::Enter;
        touches
            .ended
            .iter()
            .chain(touches.current.iter().filter(is_heard))
    }

    /// All that a collider touched in the last step, asleep or not, with that collider as `a`.
    pub fn touching(&self, collider: ColliderId) -> impl Iterator<Item = ContactEvent> {
        self.contacts
            .touches
            .current
            .iter()
            .filter_map(move |touch| touch.seen_by(collider))
    }

    /// Bounds the time and memory of a step. Once more than `most` pairs of convex pieces are near
    /// each other at one time, the world is jammed: no step moves anything again.
    pub fn limit_pairs(&mut self, most: usize) {
        self.contacts.pair_limit = Some(most);
    }

    /// Whether it has passed the limit of [`World::limit_pairs`].
    pub fn is_jammed(&self) -> bool {
        self.contacts.is_jammed
    }

    /// Roughly what the last step cost, in units of about 10 ns on a desktop. It is the same in every run.
    pub fn effort(&self) -> usize {
        self.contacts.effort
    }

    /// Roughly the memory that a clone takes.
    pub fn size_in_bytes(&self) -> usize {
        let bodies: usize = self.bodies.iter().map(Body::size_in_bytes).sum();
        size_of::<Self>() + bodies + size_of_val(&self.ignored[..]) + self.contacts.size_in_bytes()
    }
}
