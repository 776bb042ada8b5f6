//! What Unity would send as `OnCollision…` and `OnTrigger…` messages.

use crate::collider::ColliderId;
use glam::Vec3;

/// Whether a touch began, went on or ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContactPhase {
    Enter,
    Stay,
    Exit,
}

/// Two colliders that touched in the last step, or stopped touching. Vectors are as `a` sees
/// them; negate them for `b`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ContactEvent {
    /// Whether the touch began, went on or ended.
    pub phase: ContactPhase,
    /// Whether one of the two is a trigger. Then there are no points and no impulse.
    pub is_trigger: bool,
    /// One collider.
    pub a: ColliderId,
    /// The other, or `None` for the ground.
    pub b: Option<ColliderId>,
    /// From `b` towards `a`: up, for a ball on the ground.
    pub normal: Vec3,
    /// The velocity of `b` less that of `a`, before they pushed each other, in m/s.
    pub relative_velocity: Vec3,
    /// What `a` received along the normal, in N·s.
    pub impulse: Vec3,
    pub(crate) points: [Vec3; 4],
    pub(crate) point_count: usize,
}

impl ContactEvent {
    /// Where they touch, in the world. Empty for an exit.
    pub fn points(&self) -> &[Vec3] {
        &self.points[..self.point_count]
    }
}
