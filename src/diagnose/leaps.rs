//! A jump from the ground. Its key may be held, but it ends what it waits for, and so is made once.

use super::findings::Doctor;
use crate::flow::{Way, Write};
use crate::script::keys::sounds_like_ground;
use crate::script::syntax::{Binary, NONE, NodeId};
use crate::script::words::{JUMPS, mentions};

/// How many flags and methods may stand between a test and a ground check.
const MOST_LINKS: usize = 3;
/// In m/s. A test for less than this asks whether the body is at rest.
const AT_REST: f64 = 0.1;

impl Doctor<'_> {
    /// Whether a push goes straight up at a key, from the ground.
    pub(super) fn is_leap(&self, push: NodeId) -> bool {
        self.refuel();
        self.axes_of_push(push) == 0b010 && self.is_take_off(push, push, &self.amounts(push))
    }

    /// Where a local that is a push's upward part is given a jump's strength, as in `if (jump && grounded) y = 500;`.
    pub(super) fn leap_within(&self, push: NodeId) -> Option<NodeId> {
        let parts = match self.amounts(push)[..] {
            [only] => self.parts_of(only),
            ref parts => parts.to_vec(),
        };
        let height = *parts.get(1).filter(|&&height| self.is_local(height))?;
        self.refuel();
        let lifts = Vec::from_iter(
            self.writes(height)
                .iter()
                .filter(|write| self.axes(write.value, 0) != 0),
        );
        let first = lifts.first()?.at;
        lifts
            .iter()
            .all(|write| self.is_take_off(push, write.at, &[write.value]))
            .then_some(first)
    }

    /// Whether a line that gives a push its strength waits for the ground, and for a key or the word to jump.
    fn is_take_off(&self, push: NodeId, line: NodeId, strengths: &[NodeId]) -> bool {
        let (tests, amounts) = (
            self.all_sources(&self.gates(line)),
            self.all_sources(strengths),
        );
        let is_named = tests
            .iter()
            .chain(&amounts)
            .any(|&cause| mentions(self.tree.word(cause), JUMPS));
        // Such a force presses down or hovers, and one that follows an axis drives.
        let is_other_force = |&source: &NodeId| {
            self.tree.word(source) == "-" || matches!(self.api(source).1, "down" | "distance")
        };
        let is_in_touch = is_named && self.home_name(line).starts_with("OnCollisionStay");
        self.motion(push)
            .is_some_and(|motion| motion.way == Way::Force)
            && (is_named || tests.iter().any(|&test| self.is_input(test)))
            && (is_in_touch || self.needs_ground(line))
            && !amounts.iter().any(is_other_force)
            && !self.ways_read(strengths).contains(&true)
            && !self.is_timed(line)
    }

    /// Whether a line runs only while the body stands on something.
    pub(super) fn needs_ground(&self, line: NodeId) -> bool {
        let mut demands = self.demands(line).into_iter();
        demands.any(|(test, holds)| self.finds_ground(test, holds, 0))
    }

    /// Whether a simple test comes out as `holds` when the body stands on something.
    fn finds_ground(&self, test: NodeId, holds: bool, links: usize) -> bool {
        if sounds_like_ground(self.tree.word(test)) {
            return holds;
        } else if self.variable(test).is_none() {
            return holds && (self.asks_for_rest(test) || self.looks_below(test));
        }
        let hands_on = |write: &Write| {
            let mut parts = self.simple_tests(vec![(write.value, holds)]).into_iter();
            links < MOST_LINKS
                && self.spend()
                && parts.any(|(part, holds)| self.finds_ground(part, holds, links + 1))
        };
        (holds && self.follows_touch(test)) || self.writes(test).iter().any(hands_on)
    }

    /// Whether a flag is set by a touch, and is cleared again.
    fn follows_touch(&self, flag: NodeId) -> bool {
        let is_set = |write: &Write| {
            let home = self.home_name(write.at);
            self.truth(write.value) == Some(true)
                && home.starts_with("OnCollision")
                && !home.contains("Exit")
        };
        let is_cleared =
            |write: &Write| self.truth(write.value) == Some(false) && self.is_assignment(write.at);
        self.writes(flag).iter().any(is_set) && self.writes(flag).iter().any(is_cleared)
    }

    /// Whether a test is about what a query finds downward, or on a layer for the ground.
    fn looks_below(&self, test: NodeId) -> bool {
        let sources = self.sources(vec![test]);
        let is_below = |&source: &NodeId| {
            self.api(source).1 == "down" || sounds_like_ground(self.tree.word(source))
        };
        sources.iter().any(|&source| self.is_query(source)) && sources.iter().any(is_below)
    }

    /// `rb.velocity.y == 0`, or `Mathf.Abs(rb.velocity.y) < 0.01f`.
    fn asks_for_rest(&self, test: NodeId) -> bool {
        self.binary(test).is_some_and(|(operator, left, right)| {
            let speed = match operator {
                Binary::Equal => left,
                Binary::Less | Binary::LessOrEqual if self.api(left).1 == "Abs" => {
                    self.tree.argument(left, 0)
                }
                _ => NONE,
            };
            self.api(speed).1 == "y"
                && self.reads_velocity(self.tree.target(speed))
                && self.number(right, 0).is_some_and(|most| most <= AT_REST)
        })
    }
}
