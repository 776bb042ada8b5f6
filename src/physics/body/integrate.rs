//! One body's share of a step: first its velocity changes, then the new velocity moves it.

use super::{Body, BodyKind, Pending};
use crate::math::{Pose, flush_tiny, spin_between, turn};
use crate::record::Phase;
use glam::Vec3A;

impl Body {
    /// The first half of a step, before contacts have their say.
    #[inline]
    pub(crate) fn update_velocity(&mut self, gravity: Vec3A, dt: f32) {
        match self.kind {
            _ if !self.active || self.is_sleeping() => {}
            BodyKind::Dynamic if self.sleep.is_due() => self.fall_asleep(),
            BodyKind::Dynamic => self.accelerate(gravity, dt, |_, _| {}),
            _ => self.aim_at_target(dt),
        }
    }

    /// Has it move at these velocities in this step only, as contacts do to undo an overlap.
    pub(crate) fn set_travel(&mut self, linear: Vec3A, angular: Vec3A) {
        self.travel = Some((linear, angular));
    }

    /// The second half of a step.
    #[inline]
    pub(crate) fn update_pose(&mut self, dt: f32) {
        match self.kind {
            _ if !self.active || self.is_sleeping() => {}
            BodyKind::Dynamic => self.advance(dt),
            _ => self.arrive(),
        }
    }

    /// Everything that changes the velocity before contacts do. `after` sees each phase's result.
    #[inline]
    pub(crate) fn accelerate(
        &mut self,
        gravity: Vec3A,
        dt: f32,
        mut after: impl FnMut(Phase, &Self),
    ) {
        self.apply_calls(dt);
        after(Phase::Calls, self);
        if self.use_gravity {
            self.linear += gravity * dt;
        }
        after(Phase::Gravity, self);
        self.linear = damp(self.linear, self.linear_damping, dt);
        self.angular = damp(self.angular, self.angular_damping, dt);
        after(Phase::Damping, self);
        cap(&mut self.linear, self.max_linear_velocity);
        self.spin_capped = cap(&mut self.angular, self.max_angular_velocity);
        after(Phase::SpeedCap, self);
        self.freeze_axes();
        after(Phase::FrozenAxes, self);
    }

    #[inline]
    fn apply_calls(&mut self, dt: f32) {
        if let Some(Pending { linear, angular }) = &self.pending {
            self.linear = self.linear + linear.at_once + linear.per_second * dt;
            self.angular = self.angular + angular.at_once + angular.per_second * dt;
            self.pending = None;
        }
    }

    #[inline]
    fn advance(&mut self, dt: f32) {
        let (linear, angular) = self.travel.take().unwrap_or((self.linear, self.angular));
        let position = Vec3A::from(self.frame.position) + flush_tiny(linear * dt);
        let rotation = turn(self.frame.rotation, angular, dt);
        // One test for all: anything infinite or NaN spoils the sum.
        if (position + self.linear + self.angular + rotation.w).is_finite() {
            self.frame = Pose::new(position.into(), rotation);
            self.update_sleep_timer(linear, angular, dt);
        } else {
            self.fall_asleep();
        }
    }

    /// Gives a kinematic body the velocity that takes it to its target, for contacts to feel.
    fn aim_at_target(&mut self, dt: f32) {
        (self.linear, self.angular) = (Vec3A::ZERO, Vec3A::ZERO);
        if let Some(to) = self.target_frame() {
            let linear = Vec3A::from(to.position - self.frame.position) * (1.0 / dt);
            let angular = spin_between(self.frame.rotation, to.rotation, dt);
            if linear.is_finite() && angular.is_finite() {
                (self.linear, self.angular) = (linear, angular);
            }
        }
    }

    /// Puts a kinematic body on its target. It sleeps on the second step without one.
    fn arrive(&mut self) {
        match self.target_frame() {
            Some(to) => self.frame = to,
            None if self.sleep.timer > 0.0 => self.sleep.timer = 0.0,
            None => self.fall_asleep(),
        }
        self.target = None;
    }

    fn target_frame(&self) -> Option<Pose> {
        let frame = self.target?.checked()?.transform(&self.local_frame);
        frame.position.is_finite().then_some(frame)
    }
}

#[inline]
fn damp(velocity: Vec3A, damping: f32, dt: f32) -> Vec3A {
    let kept = 1.0 - damping * dt;
    flush_tiny(velocity * if kept > 0.0 { kept } else { 0.0 })
}

/// Slows `velocity` to `limit`, and says whether it had to.
#[inline]
fn cap(velocity: &mut Vec3A, limit: f32) -> bool {
    let squared = velocity.length_squared();
    let too_fast = squared > limit * limit;
    if too_fast && squared.is_finite() {
        *velocity *= (limit * limit / squared).sqrt();
    } else if too_fast {
        *velocity = (*velocity / velocity.abs().max_element()).normalize_or_zero() * limit.abs();
    }
    too_fast
}
