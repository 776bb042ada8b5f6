//! One condition on two bodies: how fast they may move apart, at one point, in one direction.

use crate::body::Body;
use crate::math::{Pose, world_tensor};
use glam::{Mat3A, Vec3A};

/// A body's velocity while the solver works on it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Motion {
    pub linear: Vec3A,
    pub angular: Vec3A,
}

/// Where a body is and how it yields. A static or kinematic body does not yield at all.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mass {
    pub frame: Pose,
    /// For each world axis, since one may be frozen.
    pub inverse: Vec3A,
    pub inverse_inertia: Mat3A,
}

impl Mass {
    pub fn of(body: Option<&Body>) -> Self {
        let frame = body.map_or(Pose::IDENTITY, |body| body.frame);
        match body.filter(|body| body.is_dynamic() && !body.is_sleeping()) {
            Some(body) => Self {
                frame,
                inverse: body.constraints().free_to_move() * (1.0 / body.mass()),
                inverse_inertia: world_tensor(frame.rotation, body.inverse_inertia()),
            },
            None => Self {
                frame,
                inverse: Vec3A::ZERO,
                inverse_inertia: Mat3A::ZERO,
            },
        }
    }
}

/// Each array has body A's part, then body B's.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    direction: Vec3A,
    /// r × direction.
    lever: [Vec3A; 2],
    /// What 1 N·s does to each body.
    response: [Motion; 2],
    /// The impulse that changes the parting speed by 1 m/s, in kg.
    pub mass: f32,
    /// The parting speed to reach while positions are being corrected, in m/s.
    pub target: f32,
    /// The parting speed to leave the bodies with.
    pub final_target: f32,
    /// The impulse on A so far, in N·s.
    pub impulse: f32,
}

impl Row {
    /// `arms` lead from each centre of mass to the point.
    #[inline]
    pub fn new(direction: Vec3A, arms: [Vec3A; 2], [a, b]: [&Mass; 2]) -> Self {
        let lever = [arms[0].cross(direction), arms[1].cross(direction)];
        let respond = |mass: &Mass, lever: Vec3A| Motion {
            linear: direction * mass.inverse,
            angular: mass.inverse_inertia * lever,
        };
        let response = [respond(a, lever[0]), respond(b, lever[1])];
        let speed = (direction * (response[0].linear + response[1].linear)
            + lever[0] * response[0].angular
            + lever[1] * response[1].angular)
            .element_sum();
        // No body yields less than one of 1e9 kg. Anything smaller is rounding on a frozen axis.
        let mass = if speed > 1e-12 { 1.0 / speed } else { 0.0 };
        Self {
            direction,
            lever,
            response,
            mass,
            target: 0.0,
            final_target: 0.0,
            impulse: 0.0,
        }
    }

    /// How fast A moves along the direction, seen from B.
    #[inline]
    pub fn parting_speed(&self, a: &Motion, b: &Motion) -> f32 {
        (self.direction * (a.linear - b.linear) + self.lever[0] * a.angular
            - self.lever[1] * b.angular)
            .element_sum()
    }

    /// The total impulse that would reach the target.
    #[inline]
    pub fn wanted_impulse(&self, a: &Motion, b: &Motion) -> f32 {
        self.impulse + (self.target - self.parting_speed(a, b)) * self.mass
    }

    /// Pushes A, and B the other way, until the total impulse is `impulse`.
    #[inline]
    pub fn set_impulse(&mut self, impulse: f32, a: &mut Motion, b: &mut Motion) {
        let change = impulse - self.impulse;
        self.impulse = impulse;
        a.linear += self.response[0].linear * change;
        a.angular += self.response[0].angular * change;
        b.linear -= self.response[1].linear * change;
        b.angular -= self.response[1].angular * change;
    }
}
