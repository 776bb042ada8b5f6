//! A Transform that is moved or turned by the same amount on every frame, however long the frame is.

use super::findings::{Condition, Doctor, Finding};
use crate::flow::{Motion, Origin, PLAIN, Write};
use crate::script::syntax::{NodeId, Syntax};

impl Doctor<'_> {
    pub(super) fn check_stride(&self, motion: &Motion, found: &mut Vec<Finding>) {
        if motion.way.is_physical()
            || !self.is_own(motion.body)
            || !self.repeats_on(motion.node, Origin::Frame)
        {
            return;
        }
        let mut strides = self.strides(motion);
        strides.retain(|&stride| self.axes(stride, 0) != 0);
        // Nobody makes a half turn on every frame: that flips a sprite.
        let is_flip = |stride| {
            let parts = self.components(stride).unwrap_or_default();
            let mut angles = parts.iter().copied().chain([stride]);
            motion.way.turns() && angles.any(|angle| self.constant(angle) == Some(180.0))
        };
        let is_fixed = |&stride: &NodeId| self.is_fixed_amount(stride) && !is_flip(stride);
        if strides.is_empty() || self.waits_for_moment(motion.node) || !strides.iter().all(is_fixed)
        {
            return;
        }
        let finding = self.report_per_frame(found, "moved-every-frame", motion.node, strides);
        if motion.way.turns() && !self.is_steered(motion) {
            finding.condition = Condition::NoOrnament(self.class_of(motion.node));
        }
    }

    /// Whether a line waits for a wheel's notch, or for a place, from which it puts the object back within bounds.
    fn waits_for_moment(&self, line: NodeId) -> bool {
        self.all_sources(&self.gates(line)).into_iter().any(|test| {
            matches!(self.api(test).1, "position" | "localPosition")
                || self.is_travel_of_pointer(test)
        })
    }

    /// What a line adds to the pose. Nothing, if it sets the pose outright.
    fn strides(&self, motion: &Motion) -> Vec<NodeId> {
        let is_here = |node| {
            matches!(self.api(node).1, "position" | "localPosition")
                && self.is_own(self.tree.target(node))
        };
        let is_copy_of_here = |node| {
            let writes = self.writes(node);
            let is_fresh = |write: &Write| {
                is_here(write.value) && self.homes[write.at] == self.homes[motion.node]
            };
            !writes.is_empty() && writes.iter().all(is_fresh)
        };
        match (self.tree.syntax(motion.node), &motion.amounts[..]) {
            // The first are only the axis, and where that is.
            (Syntax::Call { .. }, &[first, .., angle])
                if motion.way.turns() && self.class_name(first) == "Vector3" =>
            {
                vec![angle]
            }
            (Syntax::Call { .. }, amounts) => {
                let is_amount = |&node: &NodeId| self.class_name(node) != "Transform";
                amounts.iter().copied().filter(is_amount).collect()
            }
            (
                &Syntax::Assign {
                    operator: Some(operator),
                    value,
                    ..
                },
                _,
            ) if operator.is_sum() => {
                vec![value]
            }
            (_, &[place]) if let Some(parts) = self.components(place) => {
                let added = |&part| match self.binary(part)? {
                    (operator, left, right) if operator.is_sum() => {
                        let start = self.tree.target(left);
                        (is_here(start) || is_copy_of_here(start)).then_some(right)
                    }
                    _ => None,
                };
                parts.iter().filter_map(added).collect()
            }
            (_, &[place]) if self.stride(place) != place => {
                let goes_on = self.all_sources(&[place]).into_iter().any(is_here);
                Vec::from_iter(goes_on.then(|| self.stride(place)))
            }
            (_, &[pose]) if motion.way.turns() && self.api(pose).1 == "RotateTowards" => {
                vec![self.tree.argument(pose, 2)]
            }
            _ => Vec::new(),
        }
    }

    /// What a mouse, its wheel or a finger has done since the last frame already grows with the frame's length.
    fn is_travel_of_pointer(&self, node: NodeId) -> bool {
        let is_of_keys =
            self.api(node).1.starts_with("GetKey") || !self.keys_read_by(node).is_empty();
        // The mouse's axes are left to the reader, as a missing class's values are.
        let is_mouse_axis = self.is_missing(node) && self.tree.word(node).starts_with("GetAxis");
        is_mouse_axis || (self.is_input(node) && !is_of_keys)
    }

    fn is_fixed_amount(&self, stride: NodeId) -> bool {
        let may_vary = |source: NodeId| {
            let class = self.api(source).0;
            let is_own_code =
                class.is_empty() && self.member(source).is_some() && self.field(source).is_none();
            matches!(class, "Time" | "Touch" | "Mouse" | "Random")
                || self.is_travel_of_pointer(source)
                || is_own_code
                || self.is_missing(source)
        };
        let sources = self.all_sources(&[stride]);
        self.refuel();
        self.power(stride, &mut Vec::new()) == PLAIN && !sources.into_iter().any(may_vary)
    }
}
