//! A Transform that is moved or turned by the same amount on every frame, however long the frame is.

use super::findings::{Condition, Doctor, Feel, Finding};
use crate::flow::{Motion, Origin, PLAIN};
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
        // A line that waits for a place puts the object back within bounds, once.
        let waits_for_place =
            self.comes_from(&self.gates(motion.node), &["position", "localPosition"]);
        let waits_for_wheel = self
            .all_sources(&self.gates(motion.node))
            .into_iter()
            .any(|test| self.is_travel_of_pointer(test));
        if strides.is_empty()
            || waits_for_place
            || waits_for_wheel
            || !strides.iter().all(|&stride| self.is_fixed_amount(stride))
        {
            return;
        }
        let per_second = self.scale(&strides, " * Time.deltaTime");
        let edits = self.scale(&strides, " * 60f * Time.deltaTime");
        let finding = self.report(found, "moved-every-frame", motion.node, edits);
        finding.feel = Some(Feel::always(per_second, 60.0, strides));
        if motion.way.turns() && !self.is_steered(motion) {
            finding.condition = Condition::NoOrnament(self.class_of(motion.node));
        }
    }

    /// What a line adds to the pose. Nothing, if it sets the pose outright.
    fn strides(&self, motion: &Motion) -> Vec<NodeId> {
        let is_here = |node| {
            matches!(self.api(node).1, "position" | "localPosition")
                && self.is_own(self.tree.target(node))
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
                        is_here(self.tree.target(left)).then_some(right)
                    }
                    _ => None,
                };
                parts.iter().filter_map(added).collect()
            }
            (_, &[place]) if self.stride(place) != place => {
                let goes_on = self.all_sources(&[place]).into_iter().any(is_here);
                Vec::from_iter(goes_on.then(|| self.stride(place)))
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
                || self.checked.meanings[source].unknown.is_some()
        };
        let sources = self.all_sources(&[stride]);
        self.refuel();
        self.power(stride, &mut Vec::new()) == PLAIN && !sources.into_iter().any(may_vary)
    }
}
