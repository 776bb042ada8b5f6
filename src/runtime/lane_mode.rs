//! How a lane imposes its ForceMode on the calls made in it.

use super::Action;
use crate::physics::{Body, ForceMode};
use glam::Vec3;

/// A lane's `mode`, with its `lines` and `matched` settings.
#[derive(Clone, Debug, PartialEq)]
pub struct LaneMode {
    /// The mode itself.
    pub mode: ForceMode,
    /// The script lines whose calls it replaces the mode of; `None` is all of them.
    pub lines: Option<Vec<u32>>,
    /// Whether values are converted, so that this lane moves as the first does.
    pub matched: bool,
    /// The first lane's mode. With none, a value is converted from the mode it was written with.
    pub first_mode: Option<ForceMode>,
}

impl LaneMode {
    /// Whether a call is this lane's to change. A script with a serialized `ForceMode` field has
    /// had that field set, so only the calls that arrive in the lane's mode came from it.
    pub(super) fn governs(
        &self,
        written: ForceMode,
        line: Option<u32>,
        has_mode_field: bool,
    ) -> bool {
        match (&self.lines, line) {
            _ if has_mode_field => written == self.mode,
            (Some(lines), Some(line)) => lines.contains(&line),
            _ => true,
        }
    }

    /// The call as this lane makes it.
    pub(super) fn rewrite(&self, mut action: Action, body: &Body, dt: f32) -> Action {
        let is_torque = matches!(action, Action::AddTorque(..));
        if let Some((value, mode)) = action.push_mut() {
            let from = self.first_mode.unwrap_or(*mode);
            *mode = self.mode;
            if self.matched && is_torque {
                *value = convert_torque(*value, from, self.mode, body, dt);
            } else if self.matched {
                *value *= from.factor_to(self.mode, body.mass(), dt);
            }
        }
        action
    }
}

/// For a torque the inertia plays the part of the mass, one principal axis at a time.
fn convert_torque(torque: Vec3, from: ForceMode, to: ForceMode, body: &Body, dt: f32) -> Vec3 {
    if from.uses_mass() == to.uses_mass() {
        return torque * from.factor_to(to, 1.0, dt);
    }
    let axes = body.rotation() * body.inertia_tensor_rotation();
    let factor = |inertia: f32| {
        if inertia > 0.0 {
            from.factor_to(to, inertia, dt)
        } else {
            0.0
        }
    };
    axes * (axes.inverse() * torque * body.inertia_tensor().map(factor))
}
