//! What a push's surroundings say of how often it is made, beyond the paths that lead to it.

use super::findings::Doctor;
use crate::flow::{Motion, Origin, Path, Way};
use crate::script::keys::sounds_like_ground;
use crate::script::syntax::{NONE, NodeId, Syntax};

impl Doctor<'_> {
    /// Whether a push is made once for each event.
    pub(super) fn is_made_once(&self, push: NodeId, paths: &[Path]) -> bool {
        let all_from = |origin| paths.iter().all(|path| path.origin == origin);
        self.is_newborn(push)
            || self.is_last_act(push)
            || (all_from(Origin::Unknown) && (self.is_sent_off(push) || self.answers_action(push)))
            || (all_from(Origin::Step) && self.is_leap(push))
            || (!paths.is_empty() && paths.iter().all(Path::is_one_off))
    }

    /// An input action calls its method once for each change.
    fn answers_action(&self, push: NodeId) -> bool {
        let parameters = self.homes[push].map(|id| &self.checked.members[id].parameters);
        parameters.into_iter().flatten().any(|&ty| {
            matches!(
                &*self.checked.class(ty).name,
                "CallbackContext" | "InputValue"
            )
        })
    }

    /// Whether each push goes to another body: one just made, or one that is then let go of.
    pub(super) fn changes_body(&self, push: NodeId) -> bool {
        let body = self.tree.target(push);
        self.sources(vec![body]).iter().any(|&source| {
            (self.api(source).1 == "Instantiate" && self.homes[source] == self.homes[push])
                || self.writes(source).iter().any(|write| {
                    self.tree.word(write.value) == "null"
                        && self.homes[write.at] == self.homes[push]
                        && write.at > push
                })
        })
    }

    /// Whether a push is of a local copy that was made in the same method, and so is the only one that it gets.
    fn is_newborn(&self, push: NodeId) -> bool {
        let sources = self.sources(vec![self.tree.target(push)]);
        let is_made_here = |&source: &NodeId| {
            self.api(source).1 == "Instantiate" && self.homes[source] == self.homes[push]
        };
        let may_repeat = |node| {
            matches!(self.tree.syntax(node), Syntax::Loop { .. })
                && !sources
                    .iter()
                    .any(|source| is_made_here(source) && self.contains(node, *source))
        };
        let is_kept = |&source: &NodeId| {
            self.field(source).is_some()
                && self
                    .writes(source)
                    .iter()
                    .any(|write| self.homes[write.at] == self.homes[push])
        };
        sources.iter().any(is_made_here)
            && !sources.iter().any(is_kept)
            && !self.ancestors(push).any(may_repeat)
    }

    /// Whether the script destroys its own object or switches itself off whenever it makes a push, as a bomb does.
    fn is_last_act(&self, push: NodeId) -> bool {
        self.stoppers.iter().any(|&stop| {
            let ends = match self.assigned(stop) {
                Some(value) => {
                    let owner = self.body_of(stop);
                    self.truth(value) == Some(false)
                        && (owner == NONE || matches!(self.tree.syntax(owner), Syntax::This))
                }
                None => {
                    self.api(stop).1 == "Destroy"
                        && self.tree.arguments(stop).len() == 1
                        && self.api(self.tree.argument(stop, 0)).1 == "gameObject"
                        && self.is_own(self.tree.argument(stop, 0))
                }
            };
            ends && self.shares_block(stop, push)
        })
    }

    /// Whether a push is a blast, or its method also stops the body, frees it or sets a lifetime. Nobody does those on
    /// every step.
    fn is_sent_off(&self, push: NodeId) -> bool {
        let halts = |place: NodeId| place < push && self.shares_block(place, push);
        let is_stop = |motion: &&Motion| motion.way == Way::Velocity && self.only_stops(motion);
        let is_lifetime = |&stop: &NodeId| {
            self.api(stop).1 == "Destroy"
                && self.tree.arguments(stop).len() == 2
                && self.homes[stop] == self.homes[push]
        };
        self.api(push).1 == "AddExplosionForce"
            || self.stoppers.iter().any(is_lifetime)
            || (0..push)
                .rev()
                .take(200)
                .any(|node| self.wakes_physics(node) && halts(node))
            || (self.motions().iter().filter(is_stop).take(8))
                .any(|stop| self.ways_to(stop.node).into_iter().any(halts))
    }

    /// Whether a push is made for as long as something is inside a trigger, whatever it does there.
    pub(super) fn is_in_zone(&self, push: NodeId) -> bool {
        let is_state = |&test: &NodeId| {
            self.reads_velocity(test) || self.is_query(test) || !self.writes(test).is_empty()
        };
        self.home_name(push).starts_with("OnTriggerStay")
            && !self.all_sources(&self.gates(push)).iter().any(is_state)
    }

    /// Whether a push waits for a place, such as a ceiling, which it may well take the body from.
    pub(super) fn is_at_a_bound(&self, push: NodeId) -> bool {
        self.all_sources(&self.gates(push)).iter().any(|&test| {
            self.api(test).1 == "y" && self.api(self.tree.target(test)).1 == "position"
        })
    }

    /// Whether a push goes straight up at a key, from the ground, and so ends what it waits for.
    pub(super) fn is_leap(&self, push: NodeId) -> bool {
        let tests = self.tests_around(push).into_iter().filter(|test| test.1);
        let sources = self.all_sources(&Vec::from_iter(tests.map(|test| test.0)));
        let is_ground = |&source: &NodeId| {
            self.class_name(source) == "bool"
                && sounds_like_ground(self.tree.word(source))
                && self.tree.word(self.parents[source]) != "!"
        };
        sources.iter().any(is_ground)
            && sources.iter().any(|&source| self.is_input(source))
            && self.axes_of_push(push) == 0b010
    }
}
