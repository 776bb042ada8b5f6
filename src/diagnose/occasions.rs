//! What a push's surroundings say of how often it is made, beyond the paths that lead to it.

use super::findings::Doctor;
use crate::flow::{Motion, Origin, PLAIN, Path, Way, Write};
use crate::script::syntax::{NONE, NodeId, Syntax};
use crate::script::words::{JUMPS, mentions};

impl Doctor<'_> {
    /// Whether a push is made once for each event.
    pub(super) fn is_made_once(&self, push: NodeId, paths: &[Path]) -> bool {
        let all_from = |origin| paths.iter().all(|path| path.origin == origin);
        let is_per_frame = |path: &Path| path.origin == Origin::Frame && !path.is_one_off();
        self.is_newborn(push)
            || self.is_last_act(push)
            || self.is_fresh_jump(push)
            || (all_from(Origin::Unknown) && (self.is_sent_off(push) || self.answers_action(push)))
            || (!paths.iter().any(is_per_frame) && self.is_leap(push))
            || (!paths.is_empty()
                && paths.iter().all(Path::is_one_off)
                && !self.goes_on_in_stay(push))
    }

    /// Whether a method that is named for jumping stops the body, and then sends it straight up.
    fn is_fresh_jump(&self, push: NodeId) -> bool {
        self.refuel();
        self.axes_of_push(push) == 0b010
            && mentions(self.home_name(push), JUMPS)
            && !self.is_timed(push)
            && self.follows_a_stop(push)
    }

    /// Whether a push on entering is only the first of those that the same amount gets for staying, as in a fan.
    pub(super) fn goes_on_in_stay(&self, push: NodeId) -> bool {
        let (home, spelled) = (self.home_name(push), |node| {
            self.amounts(node)
                .first()
                .map(|&amount| self.tree.spelling(amount))
        });
        home.contains("Enter")
            && self.motions().iter().any(|other| {
                self.home_name(other.node) == home.replace("Enter", "Stay")
                    && self.is_push(other.node)
                    && spelled(other.node) == spelled(push)
            })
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
        let is_let_go = |write: &Write| {
            self.tree.word(write.value) == "null"
                && self.homes[write.at] == self.homes[push]
                && write.at > push
        };
        let sources = self.sources(vec![self.tree.target(push)]);
        (sources.iter()).any(|&source| {
            self.makes_copy_for(source, push) || self.writes(source).iter().any(is_let_go)
        })
    }

    /// Whether a node in a push's method is `Instantiate`, or calls a method that gives back a new copy.
    fn makes_copy_for(&self, node: NodeId, push: NodeId) -> bool {
        let is_copy = |node| self.tree.is_call(node) && self.tree.word(node) == "Instantiate";
        let gives_copy =
            |write: &Write| is_copy(self.origin(write.value)) && self.field(write.value).is_none();
        self.homes[node] == self.homes[push]
            && (is_copy(node)
                || (self.tree.is_call(node) && self.writes(node).iter().any(gives_copy)))
    }

    /// Whether a push is of a copy that was made for it, and so is the only one that it gets.
    fn is_newborn(&self, push: NodeId) -> bool {
        let sources = self.sources(vec![self.tree.target(push)]);
        let mut copies = sources
            .iter()
            .filter(|&&source| self.makes_copy_for(source, push));
        let may_repeat = |node| {
            matches!(self.tree.syntax(node), Syntax::Loop { .. })
                && !copies.clone().any(|&copy| self.contains(node, copy))
        };
        // One that is made only at times, and kept in a field, is pushed at the other times too.
        let is_kept = |&source: &NodeId| {
            self.field(source).is_some()
                && self.writes(source).iter().any(|write| {
                    self.homes[write.at] == self.homes[push] && !self.shares_block(write.at, push)
                })
        };
        !sources.iter().any(is_kept)
            && !self.ancestors(push).any(may_repeat)
            && copies.next().is_some()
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

    /// Whether a push is a blast or a random toss, or its method also stops the body, frees it or sets a lifetime.
    /// Nobody does those on every step.
    fn is_sent_off(&self, push: NodeId) -> bool {
        let halts = |place: NodeId| place < push && self.shares_block(place, push);
        let is_lifetime = |&stop: &NodeId| {
            self.api(stop).1 == "Destroy"
                && self.tree.arguments(stop).len() == 2
                && self.homes[stop] == self.homes[push]
        };
        let is_thrown = |&source: &NodeId| {
            self.api(source).0 == "Random" && self.homes[source] == self.homes[push]
        };
        let amounts = self.all_sources(&self.amounts(push));
        self.api(push).1 == "AddExplosionForce"
            || (amounts.iter().any(is_thrown) && self.power_of_push(push) == PLAIN)
            || self.stoppers.iter().any(is_lifetime)
            || (0..push)
                .rev()
                .take(200)
                .any(|node| self.wakes_physics(node) && halts(node))
            || self.follows_a_stop(push)
    }

    /// Whether the body is stopped just before a push.
    pub(super) fn follows_a_stop(&self, push: NodeId) -> bool {
        let halts = |place: NodeId| place < push && self.shares_block(place, push);
        let is_stop = |motion: &&Motion| motion.way == Way::Velocity && self.only_stops(motion);
        (self.motions().iter().filter(is_stop).take(8))
            .any(|stop| self.ways_to(stop.node).into_iter().any(halts))
    }

    /// Whether a push is made for as long as something is inside a trigger or is found by a cast, whatever it does there.
    pub(super) fn is_in_zone(&self, push: NodeId) -> bool {
        let is_state = |&test: &NodeId| {
            let is_object = self.checked.inherits(self.ty(test), "Object");
            let varies = !is_object && !self.writes(test).is_empty();
            self.reads_velocity(test) || self.is_query(test) || varies
        };
        let mut body = self.all_sources(&[self.tree.target(push)]).into_iter();
        body.any(|source| self.is_query(source))
            || (self.home_name(push).starts_with("OnTriggerStay")
                && !self.all_sources(&self.gates(push)).iter().any(is_state))
    }

    /// Whether a push waits for a place, such as a ceiling, which it may well take the body from.
    pub(super) fn is_at_a_bound(&self, push: NodeId) -> bool {
        self.all_sources(&self.gates(push)).iter().any(|&test| {
            self.api(test).1 == "y" && self.api(self.tree.target(test)).1 == "position"
        })
    }
}
