//! Speed that is taken away on every frame, with no regard to how long the frame was.

use super::edits::Edit;
use super::findings::{Doctor, Finding};
use crate::flow::{Change, Origin, PLAIN};
use crate::script::syntax::{Binary, NodeId};

/// What makes an amount for each frame the same at any frame rate, and as it was at 60 fps.
pub const PER_FRAME: &str = " * 60f * Time.deltaTime";

impl Doctor<'_> {
    pub(super) fn check_braking(&self, node: NodeId, found: &mut Vec<Finding>) {
        let is_seen_to_repeat =
            self.frequent.contains(&node) && self.repeats_on(node, Origin::Frame);
        let repeats = |&amount: &NodeId| {
            self.refuel();
            self.power(amount, &mut Vec::new()) == PLAIN
                && (self.runs_each_frame(amount, false)
                    || (is_seen_to_repeat && self.contains(node, amount)))
        };
        let (mut factors, mut losses) = (self.braking_factors(node), self.losses(node));
        factors.retain(repeats);
        losses.retain(repeats);
        if !(factors.is_empty() && losses.is_empty() || self.is_set_afresh(node)) {
            let per_second = |&factor| self.wrap(factor, "Mathf.Pow(", ", 60f * Time.deltaTime)");
            let mut edits: Vec<Edit> = factors.iter().flat_map(per_second).collect();
            edits.extend(self.scale(&losses, PER_FRAME));
            self.report(found, "braked-every-frame", node, edits);
        }
    }

    /// Nobody leaves a share to the Inspector to make it 0 or 1.
    fn is_share(&self, node: NodeId) -> bool {
        let is_open = || self.class_name(node) == "float" && self.is_left_to_inspector(node);
        self.number(node, 0)
            .map_or_else(is_open, |share| share > 0.0 && share < 1.0)
    }

    /// The number in `rb.velocity *= 0.98f`, or in `rb.velocity /= 1.02f`.
    fn braking_factors(&self, node: NodeId) -> Vec<NodeId> {
        let mut factors = self.velocity_operands(node, Change::Multiply);
        factors.retain(|&factor| self.is_share(factor));
        let divisors = self.velocity_operands(node, Change::Divide).into_iter();
        // Halving is done once, to cut a jump short or at a bounce.
        let is_slight = |&divisor: &NodeId| {
            self.number(divisor, 0)
                .is_some_and(|by| by > 1.0 && by < 1.5)
        };
        factors.extend(divisors.filter(is_slight));
        factors
    }

    /// How much is taken away: the last argument of a `Lerp` or a `MoveTowards` to rest, the share in
    /// `v -= v * share`, or the step in `Mathf.Max(0, v - step)`.
    fn losses(&self, node: NodeId) -> Vec<NodeId> {
        let eases_to_rest = |&part: &NodeId| {
            self.refuel();
            matches!(self.api(part).1, "Lerp" | "MoveTowards")
                && self.easing(part).is_some_and(|[from, to]| {
                    self.is_old_velocity(from, node)
                        && self.axes(to, 0) & !self.kept_parts(self.local_value(to)) == 0
                })
        };
        let parts = self
            .assigned(node)
            .map_or(Vec::new(), |value| self.unlimited_parts(value));
        let rates = parts
            .into_iter()
            .filter(eases_to_rest)
            .map(|part| self.tree.argument(part, 2));
        let lost = |part| match self.binary(part) {
            Some((Binary::Multiply, speed, share)) if self.is_old_velocity(speed, node) => {
                (self.tree.word(self.parents[part]).starts_with('-') && self.is_share(share))
                    .then_some(share)
            }
            _ => self.stops_at_zero(part).then_some(part),
        };
        let is_fixed = |&amount: &NodeId| {
            self.number(amount, 0).is_some() || self.is_left_to_inspector(amount)
        };
        let steps = self.added_velocity(node).into_iter().filter_map(lost);
        rates.filter(is_fixed).chain(steps).collect()
    }

    /// Whether what is added to a speed may take it no further than to zero.
    pub(super) fn stops_at_zero(&self, step: NodeId) -> bool {
        let (sum, limit) = (self.parents[step], self.parents[self.parents[step]]);
        let is_zero = |&bound: &NodeId| self.constant(bound) == Some(0.0);
        matches!(
            (self.api(limit).1, self.tree.word(sum)),
            ("Max", "-") | ("Min", "+")
        ) && self.tree.arguments(limit).iter().any(is_zero)
    }
}
