//! A GameObject as the physics sees it: a pose, colliders and perhaps a Rigidbody.
//!
//! Every setter and call drops input that is not finite; telling the user is the caller's job.

mod constraints;
mod forces;
mod integrate;
mod mass;
mod sleep;

use crate::collider::{Collider, Shape};
use crate::math::Pose;
use forces::Pending;
use glam::{Quat, Vec3, Vec3A};
use mass::ByHand;
use sleep::Sleep;

pub use constraints::Constraints;
pub(crate) use integrate::{update_positions, update_rotations, update_velocities};

/// What moves a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BodyKind {
    /// No Rigidbody: it stays where it is put.
    Static,
    /// A Rigidbody with `isKinematic`: only `MovePosition` and `MoveRotation` move it.
    Kinematic,
    /// A Rigidbody that forces and contacts move.
    Dynamic,
}

/// A velocity, or a change in one, in world axes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Velocity {
    /// In m/s.
    pub linear: Vec3,
    /// In rad/s.
    pub angular: Vec3,
}

/// One GameObject, with the properties and methods of Unity's `Rigidbody`.
#[derive(Clone, Debug)]
pub struct Body {
    /// An inactive body neither moves nor touches anything.
    pub active: bool,
    /// Whether its colliders take part in contacts and queries.
    pub detect_collisions: bool,
    /// The share of its velocity lost per second.
    pub linear_damping: f32,
    /// The share of its spin lost per second.
    pub angular_damping: f32,
    /// The speed cap in m/s.
    pub max_linear_velocity: f32,
    /// The spin cap in rad/s.
    pub max_angular_velocity: f32,
    /// The kinetic energy per kg below which it dozes off.
    pub sleep_threshold: f32,

    kind: BodyKind,
    use_gravity: bool,
    constraints: Constraints,
    spin_capped: bool,
    /// The pose of the centre of mass and the principal axes, which is what a step moves.
    pub(crate) frame: Pose,
    pub(crate) linear: Vec3A,
    pub(crate) angular: Vec3A,
    pending: Option<Pending>,
    pub(crate) sleep: Sleep,
    mass: f32,
    inertia: Vec3,
    /// Where `frame` lies in the body's own coordinates.
    local_frame: Pose,
    by_hand: ByHand,
    /// Where a kinematic body is to be after the next step.
    target: Option<Pose>,
    colliders: Vec<Collider>,
    /// Moved or reshaped by a script since the last step, which wakes whatever it touched.
    pub(crate) disturbed: bool,
}

impl Body {
    /// A body with Unity's defaults and no collider.
    pub fn new(kind: BodyKind, pose: Pose) -> Self {
        Self {
            active: true,
            detect_collisions: true,
            linear_damping: 0.0,
            angular_damping: 0.05,
            max_linear_velocity: 1e16,
            max_angular_velocity: 7.0,
            sleep_threshold: 0.005,
            kind,
            use_gravity: true,
            constraints: Constraints::NONE,
            spin_capped: false,
            frame: pose.checked().unwrap_or_default(),
            linear: Vec3A::ZERO,
            angular: Vec3A::ZERO,
            pending: None,
            sleep: Sleep::new(kind == BodyKind::Dynamic),
            mass: 1.0,
            inertia: Vec3::ONE,
            local_frame: Pose::IDENTITY,
            by_hand: ByHand::default(),
            target: None,
            colliders: Vec::new(),
            disturbed: false,
        }
    }

    /// What moves it.
    pub fn kind(&self) -> BodyKind {
        self.kind
    }

    /// Whether it has a Rigidbody.
    pub fn has_rigidbody(&self) -> bool {
        self.kind != BodyKind::Static
    }

    /// `Rigidbody.isKinematic`.
    pub fn is_kinematic(&self) -> bool {
        self.kind == BodyKind::Kinematic
    }

    /// Whether forces and contacts move it.
    pub fn is_dynamic(&self) -> bool {
        self.kind == BodyKind::Dynamic
    }

    /// Whether forces and contacts move it in this step.
    pub(crate) fn is_simulated(&self) -> bool {
        self.active && self.is_dynamic() && !self.is_sleeping()
    }

    /// Adds or removes the Rigidbody, or switches `isKinematic`. A change stops the body.
    pub fn set_kind(&mut self, kind: BodyKind) {
        if kind != self.kind {
            self.kind = kind;
            self.target = None;
            self.disturbed = true;
            self.fall_asleep();
            self.wake_up();
        }
    }

    /// `Rigidbody.useGravity`.
    pub fn use_gravity(&self) -> bool {
        self.use_gravity
    }

    /// Sets `Rigidbody.useGravity`. Switching it on wakes the body.
    pub fn set_use_gravity(&mut self, on: bool) {
        if on && !self.use_gravity {
            self.wake_up();
        }
        self.use_gravity = on;
    }

    /// The pose of its Transform.
    pub fn pose(&self) -> Pose {
        if self.local_frame == Pose::IDENTITY {
            return self.frame;
        }
        self.frame.transform(&self.local_frame.inverse())
    }

    /// `Rigidbody.position`.
    pub fn position(&self) -> Vec3 {
        self.pose().position
    }

    /// `Rigidbody.rotation`.
    pub fn rotation(&self) -> Quat {
        self.pose().rotation
    }

    /// Puts it at `pose` at once, keeping its velocity.
    pub fn teleport(&mut self, pose: Pose) {
        if let Some(pose) = pose.checked() {
            self.place(pose);
            self.disturbed = true;
            self.wake_up();
        }
    }

    fn place(&mut self, pose: Pose) {
        let frame = pose.transform(&self.local_frame);
        if frame.position.is_finite() {
            self.frame = frame;
        }
    }

    /// `Rigidbody.MovePosition`: a kinematic body travels there in the next step, any other jumps.
    pub fn move_position(&mut self, position: Vec3) {
        let from = self.target.unwrap_or_else(|| self.pose());
        self.move_to(Pose { position, ..from });
    }

    /// `Rigidbody.MoveRotation`: a kinematic body turns there in the next step, any other jumps.
    pub fn move_rotation(&mut self, rotation: Quat) {
        let from = self.target.unwrap_or_else(|| self.pose());
        self.move_to(Pose { rotation, ..from });
    }

    fn move_to(&mut self, pose: Pose) {
        if !self.is_kinematic() {
            self.teleport(pose);
        } else if pose.checked().is_some() {
            self.target = Some(pose);
            self.sleep.rouse();
        }
    }

    /// Both velocities.
    pub fn velocity(&self) -> Velocity {
        Velocity {
            linear: self.linear.into(),
            angular: self.angular.into(),
        }
    }

    /// `Rigidbody.linearVelocity`, in m/s.
    pub fn linear_velocity(&self) -> Vec3 {
        self.linear.into()
    }

    /// `Rigidbody.angularVelocity`, in rad/s.
    pub fn angular_velocity(&self) -> Vec3 {
        self.angular.into()
    }

    /// Sets a dynamic body's velocity. Calls already made still count.
    pub fn set_linear_velocity(&mut self, velocity: Vec3) {
        if self.is_dynamic() && velocity.is_finite() {
            self.linear = velocity.into();
            self.wake_up();
        }
    }

    /// Sets a dynamic body's spin. Calls already made still count.
    pub fn set_angular_velocity(&mut self, spin: Vec3) {
        if self.is_dynamic() && spin.is_finite() {
            self.angular = spin.into();
            self.wake_up();
        }
    }

    /// `Rigidbody.GetPointVelocity`: how fast the part of it at a world point moves.
    pub fn point_velocity(&self, point: Vec3) -> Vec3 {
        (self.linear + self.angular.cross((point - self.frame.position).into())).into()
    }

    /// Whether `max_angular_velocity` slowed it in the last step.
    pub fn spin_capped(&self) -> bool {
        self.spin_capped
    }

    /// Its colliders, in the order they were added.
    pub fn colliders(&self) -> &[Collider] {
        &self.colliders
    }

    /// The colliders that contacts and queries see, with their indices.
    pub(crate) fn live_colliders(&self) -> impl Iterator<Item = (usize, &Collider)> {
        let live = self.active && self.detect_collisions;
        self.colliders
            .iter()
            .enumerate()
            .filter(move |(_, collider)| live && collider.enabled)
    }

    /// Adds a collider and returns its index. To remove one, disable it.
    /// One with a number that is not finite takes up its index and nothing else.
    pub fn add_collider(&mut self, collider: Collider) -> usize {
        let nothing = Collider {
            enabled: false,
            ..Collider::new(Shape::Sphere { radius: 0.0 })
        };
        self.colliders.push(if collider.is_finite() {
            collider
        } else {
            nothing
        });
        self.reshape();
        self.colliders.len() - 1
    }

    /// Replaces the collider at `index`, if there is one.
    pub fn set_collider(&mut self, index: usize, collider: Collider) {
        if let Some(old) = self
            .colliders
            .get_mut(index)
            .filter(|old| **old != collider && collider.is_finite())
        {
            *old = collider;
            self.reshape();
        }
    }

    fn reshape(&mut self) {
        self.update_inertia();
        self.disturbed = true;
        self.wake_up();
    }
}
