//! The one door through which scripts, scenes and JavaScript push a body, so that each push can
//! take its lane's mode and be shown afterwards.

use super::{Game, Level};
use crate::error::Error;
use crate::physics::{Body, ForceMode, StepRecord, Velocity};
use glam::{Quat, Vec3};
use std::rc::Rc;

/// Something done to a Rigidbody. Vectors are in world axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// `AddForce`.
    AddForce(Vec3, ForceMode),
    /// `AddTorque`.
    AddTorque(Vec3, ForceMode),
    /// `AddForceAtPosition`: the force, then the point.
    AddForceAtPosition(Vec3, Vec3, ForceMode),
    /// `MovePosition`.
    MovePosition(Vec3),
    /// `MoveRotation`.
    MoveRotation(Quat),
    /// Assigning `linearVelocity`.
    SetLinearVelocity(Vec3),
    /// Assigning `angularVelocity`.
    SetAngularVelocity(Vec3),
    /// Assigning `mass`.
    SetMass(f32),
}

impl Action {
    /// Its name in Unity.
    pub fn name(self) -> &'static str {
        match self {
            Self::AddForce(..) => "AddForce",
            Self::AddTorque(..) => "AddTorque",
            Self::AddForceAtPosition(..) => "AddForceAtPosition",
            Self::MovePosition(_) => "MovePosition",
            Self::MoveRotation(_) => "MoveRotation",
            Self::SetLinearVelocity(_) => "linearVelocity",
            Self::SetAngularVelocity(_) => "angularVelocity",
            Self::SetMass(_) => "mass",
        }
    }

    /// The value and mode, if it is a force or a torque.
    pub fn push(mut self) -> Option<(Vec3, ForceMode)> {
        self.push_mut().map(|(value, mode)| (*value, *mode))
    }

    pub(super) fn push_mut(&mut self) -> Option<(&mut Vec3, &mut ForceMode)> {
        match self {
            Self::AddForce(value, mode)
            | Self::AddTorque(value, mode)
            | Self::AddForceAtPosition(value, _, mode) => Some((value, mode)),
            _ => None,
        }
    }

    /// Whether every number in it is finite.
    pub fn is_finite(self) -> bool {
        match self {
            Self::AddForceAtPosition(force, point, _) => force.is_finite() && point.is_finite(),
            Self::AddForce(vector, _)
            | Self::AddTorque(vector, _)
            | Self::MovePosition(vector)
            | Self::SetLinearVelocity(vector)
            | Self::SetAngularVelocity(vector) => vector.is_finite(),
            Self::MoveRotation(rotation) => rotation.is_finite(),
            Self::SetMass(mass) => mass.is_finite(),
        }
    }
}

/// A line of a script.
#[derive(Clone, Debug, PartialEq)]
pub struct CallSite {
    /// The script's name.
    pub script: Rc<str>,
    /// Counted from 1.
    pub line: u32,
}

/// Who makes a call, which decides whether the lane's mode applies.
#[derive(Clone, Debug, PartialEq)]
pub enum Caller {
    /// A script. `has_mode_field` says whether it has a serialized `ForceMode` field.
    Script {
        site: CallSite,
        has_mode_field: bool,
    },
    /// The scene's `calls`.
    Scene,
    /// JavaScript, which names the mode that it wants.
    Host,
}

/// One call, as it was made.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    /// What the caller wrote.
    pub written: Action,
    /// What was done, after the lane's mode and conversion.
    pub done: Action,
    /// What it adds to the velocity: at once for an assignment, otherwise at the next step.
    pub gain: Velocity,
    /// The line that made it.
    pub site: Option<CallSite>,
    /// Whether it came from `FixedUpdate` rather than from a frame's `Update`.
    pub in_fixed_step: bool,
}

/// All that one step did to one object.
#[derive(Clone, Debug, Default)]
pub struct Watch {
    /// The object's index.
    pub object: usize,
    /// The steps done before the one that is watched.
    pub after_step: u32,
    /// The calls on it since the step before, up to [`Watch::MAX_CALLS`].
    pub calls: Vec<Call>,
    /// What the physics then did.
    pub record: StepRecord,
}

impl Watch {
    /// A loop may make thousands of calls; the rest are shown as their sum.
    pub const MAX_CALLS: usize = 32;

    /// One that keeps the record of each step in turn, and no calls.
    pub(crate) fn standing(object: usize) -> Box<Self> {
        Box::new(Self {
            object,
            after_step: u32::MAX,
            ..Self::default()
        })
    }
}

/// The sum of the calls on one object between two steps: enough to draw and to count them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Activity {
    /// The values given to force calls, each in its mode's unit.
    pub force: Vec3,
    /// Likewise for torque calls.
    pub torque: Vec3,
    /// Where the last force acted, if not at the centre of mass.
    pub point: Option<Vec3>,
    /// How many force and torque calls had a value other than zero.
    pub pushes: u32,
    /// The line of the last torque or assignment of spin, for the `spin-capped` hint.
    pub spin_line: Option<u32>,
}

impl Activity {
    /// Only the first objects are followed, so that a swarm costs nothing here.
    pub const MAX_OBJECTS: usize = 16;
}

impl Game {
    /// Does `written` to an object. As in Unity, a value that is not finite is logged and dropped.
    pub fn call(&mut self, object: usize, written: Action, caller: Caller) {
        let dt = self.world.fixed_delta_time;
        let Some(body) = self.world.bodies.get(object).filter(|body| body.active) else {
            return;
        };
        let (site, has_mode_field) = match &caller {
            Caller::Script {
                site,
                has_mode_field,
            } => (Some(site), *has_mode_field),
            _ => (None, false),
        };
        let line = site.map(|site| site.line);
        let done = match (&self.lane_mode, written.push()) {
            (Some(lane), Some((_, mode)))
                if caller != Caller::Host && lane.governs(mode, line, has_mode_field) =>
            {
                lane.rewrite(written, body, dt)
            }
            _ => written,
        };
        if !done.is_finite() {
            return self.report_not_finite(object, done, site);
        }

        if let Action::MovePosition(_) | Action::MoveRotation(_) = done {
            self.note_body_move(object, matches!(done, Action::MoveRotation(_)));
        }
        if let Action::SetMass(_) = done {
            // The inertia of every collider is summed again.
            self.effort += 10
                * self.world.bodies[object]
                    .colliders()
                    .len()
                    .saturating_sub(1);
        }
        let gain = self.act(object, done);
        self.note_activity(object, done, line.filter(|_| gain.angular != Vec3::ZERO));
        let in_fixed_step = self.clock.in_fixed_step;
        if let Some(watch) = &mut self.watch
            && watch.object == object
            && watch.after_step == self.clock.step_count
            && watch.calls.len() < Watch::MAX_CALLS
        {
            watch.calls.push(Call {
                written,
                done,
                gain,
                site: site.cloned(),
                in_fixed_step,
            });
        }
    }

    /// Returns what the action adds to the velocity, now or at the next step.
    pub(super) fn act(&mut self, object: usize, action: Action) -> Velocity {
        if self.node(object).has_rigidbody_2d {
            self.act_2d(object, action)
        } else {
            act_3d(
                &mut self.world.bodies[object],
                action,
                self.world.fixed_delta_time,
            )
        }
    }

    fn note_activity(&mut self, object: usize, done: Action, spin_line: Option<u32>) {
        if object >= Activity::MAX_OBJECTS {
            return;
        }
        if self.next_activity.len() <= object {
            self.next_activity.resize(object + 1, Activity::default());
        }
        let activity = &mut self.next_activity[object];
        activity.spin_line = spin_line.or(activity.spin_line);
        activity.pushes += u32::from(done.push().is_some_and(|(value, _)| value != Vec3::ZERO));
        match done {
            Action::AddForce(force, _) => activity.force += force,
            Action::AddTorque(torque, _) => activity.torque += torque,
            Action::AddForceAtPosition(force, point, _) => {
                activity.force += force;
                activity.point = Some(point);
            }
            _ => {}
        }
    }

    fn report_not_finite(&mut self, object: usize, action: Action, site: Option<&CallSite>) {
        let template = "{0} on '{1}' was dropped: its value is NaN or infinite.";
        let mut error = Error::new(
            "not-finite-call",
            template,
            &[&action.name(), &self.objects[object].name],
        );
        if let Some(site) = site {
            error = error.in_script(&*site.script).at(site.line, 1);
        }
        self.report(Level::Error, &error);
    }
}

fn act_3d(body: &mut Body, action: Action, dt: f32) -> Velocity {
    let before = body.velocity();
    let mut gain = Velocity::default();
    match action {
        Action::AddForce(force, mode) => gain = body.add_force(force, mode, dt),
        Action::AddTorque(torque, mode) => gain = body.add_torque(torque, mode, dt),
        Action::AddForceAtPosition(force, point, mode) => {
            gain = body.add_force_at_position(force, point, mode, dt)
        }
        Action::MovePosition(position) => body.move_position(position),
        Action::MoveRotation(rotation) => body.move_rotation(rotation),
        Action::SetLinearVelocity(velocity) => body.set_linear_velocity(velocity),
        Action::SetAngularVelocity(spin) => body.set_angular_velocity(spin),
        Action::SetMass(mass) => body.set_mass(mass),
    }
    gain.linear += body.linear_velocity() - before.linear;
    gain.angular += body.angular_velocity() - before.angular;
    gain
}
