//! Frozen axes.

use super::Body;
use crate::math::rotate;
use glam::Vec3A;

/// Unity's `RigidbodyConstraints` bits. Position is frozen along the world's axes, and rotation
/// about the body's principal axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Constraints(pub u32);

impl Constraints {
    pub const NONE: Self = Self(0);
    pub const FREEZE_POSITION_X: Self = Self(2);
    pub const FREEZE_POSITION_Y: Self = Self(4);
    pub const FREEZE_POSITION_Z: Self = Self(8);
    pub const FREEZE_POSITION: Self = Self(14);
    pub const FREEZE_ROTATION_X: Self = Self(16);
    pub const FREEZE_ROTATION_Y: Self = Self(32);
    pub const FREEZE_ROTATION_Z: Self = Self(64);
    pub const FREEZE_ROTATION: Self = Self(112);
    pub const FREEZE_ALL: Self = Self(126);

    /// One for each axis that it may move along, zero for the others.
    pub(crate) fn free_to_move(self) -> Vec3A {
        self.free_axes(Self::FREEZE_POSITION_X)
    }

    /// One for each axis that it may turn about, zero for the others.
    pub(crate) fn free_to_turn(self) -> Vec3A {
        self.free_axes(Self::FREEZE_ROTATION_X)
    }

    fn free_axes(self, x: Self) -> Vec3A {
        let free = |bit: u32| f32::from(self.0 & bit == 0);
        Vec3A::new(free(x.0), free(x.0 << 1), free(x.0 << 2))
    }
}

impl Body {
    /// `Rigidbody.constraints`.
    pub fn constraints(&self) -> Constraints {
        self.constraints
    }

    /// Sets `Rigidbody.constraints`. A change wakes the body.
    pub fn set_constraints(&mut self, constraints: Constraints) {
        if constraints != self.constraints {
            self.constraints = constraints;
            self.wake_up();
        }
    }

    #[inline]
    pub(crate) fn freeze_axes(&mut self) {
        if self.constraints != Constraints::NONE {
            self.apply_constraints();
        }
    }

    #[cold]
    #[inline(never)]
    fn apply_constraints(&mut self) {
        self.linear *= self.constraints.free_to_move();
        let free = self.constraints.free_to_turn();
        if free != Vec3A::ONE {
            let q = self.frame.rotation;
            self.angular = rotate(q, rotate(q.conjugate(), self.angular) * free);
        }
    }
}
