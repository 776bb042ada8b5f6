//! A sideways kick that walking takes away again at once.

use super::findings::{Doctor, Finding};
use super::words;
use crate::flow::{ADDED_SCRIPT, Guard, Motion, Origin, Way, Write};
use crate::script::syntax::{NodeId, modifier};
use crate::script::words::mentions;

const HITS: &[&str] = &["knock", "hit", "hurt", "damage", "recoil", "dash"];

impl Doctor<'_> {
    /// Whether a line throws the body sideways, once.
    fn is_knock(&self, motion: &Motion) -> bool {
        let mut amounts = motion.amounts.clone();
        if let [only] = amounts[..] {
            amounts = self.parts_of(only);
        }
        amounts.truncate(1);
        let sources = self.all_sources(&amounts);
        let is_hit = mentions(self.home_name(motion.node), HITS);
        let is_away = |&source: &NodeId| {
            matches!(
                self.api(source).1,
                "position" | "normal" | "right" | "left" | "forward" | "back"
            ) || self
                .components(source)
                .and_then(<[_]>::first)
                .is_some_and(|&x| self.axes(x, 0) != 0)
        };
        let is_sideways = amounts.iter().any(|&amount| {
            let is_number = !self.class_name(amount).starts_with("Vector");
            self.refuel();
            self.axes(amount, 0) & 0b101 != 0
                && (is_number || is_hit || sources.iter().any(is_away))
        });
        let is_impulse = motion.way == Way::Force
            && self
                .fixed_mode(motion.node)
                .is_some_and(|mode| !mode.uses_time());
        let is_once = self.is_one_off(motion.node)
            || ((is_impulse || (is_hit && self.callers(motion.node).is_empty()))
                && !self.repeats(motion.node));
        matches!(motion.way, Way::Force | Way::Velocity)
            && is_sideways
            && is_once
            && !self.api(motion.node).1.ends_with('Y')
            && !self.api(self.tree.target(motion.node)).1.ends_with('Y')
            && self.is_own(motion.body)
            && !sources
                .iter()
                .any(|&source| self.reads_velocity(source) || self.is_input(source))
    }

    /// Whether a walk goes on in the air and waits only for the script's own state, which the kick's method leaves as it is.
    fn goes_on_after(&self, walk: &Motion, kick: &Motion) -> bool {
        let homes: Vec<_> = (self.ways_to(kick.node).iter())
            .filter(|&&place| self.script(place) != ADDED_SCRIPT)
            .map(|&place| self.homes[place])
            .collect();
        let is_by_kick = |write: &Write| {
            let mut places = self.ways_to(write.at).into_iter();
            places.any(|place| homes.contains(&self.homes[place]))
        };
        let may_suspend = |&source: &NodeId| match self.field(source) {
            // A mask or a distance in a query is no switch.
            Some(_) if self.ancestors(source).any(|outer| self.is_query(outer)) => false,
            Some(id) => {
                self.checked.members[id].has(modifier::PUBLIC)
                    || self.writes(source).iter().any(is_by_kick)
            }
            None => self.is_missing(source) || self.reads_velocity(source),
        };
        let tests = self.all_sources(&self.gates(walk.node));
        // A kick at the start is over before any state has changed.
        !self.is_at_start(kick.node)
            && !self.needs_ground(walk.node)
            && !tests.iter().any(may_suspend)
    }

    /// A sideways kick, on a body whose sideways speed is assigned all the time.
    pub(super) fn check_knockback(
        &self,
        push: &Motion,
        motions: &[Motion],
        found: &mut Vec<Finding>,
    ) {
        if !self.is_knock(push) {
            return;
        }
        let pushed: Vec<_> = self
            .all_sources(&push.amounts)
            .into_iter()
            .filter_map(|source| self.field(source))
            .collect();
        let level = if self.class_name(push.body) == "Rigidbody2D" {
            0b001
        } else {
            0b101
        };
        let along = self.driven_axes(push) & level;
        let sets_own_velocity = |other: &&Motion| {
            other.way == Way::Velocity
                && self.class_of(other.node) == self.class_of(push.node)
                && self.is_own(other.body)
        };
        let wipes = |other: &&Motion| {
            let is_walk = self.driven_axes(other) & level != 0;
            let loosest = match is_walk && self.goes_on_after(other, push) {
                true => Guard::State,
                false => Guard::None,
            };
            self.refuel();
            let is_constant = self.paths(other.node).iter().any(|path| {
                matches!(path.origin, Origin::Frame | Origin::Step) && path.guard <= loosest
            });
            // A patrol that turns round assigns the same speed in both places.
            let is_same_speed = push.way == Way::Velocity
                && self
                    .all_sources(&other.amounts)
                    .iter()
                    .any(|&source| self.field(source).is_some_and(|id| pushed.contains(&id)));
            is_constant
                && !is_same_speed
                && !self.api(self.tree.target(other.node)).1.ends_with('Y')
                && self
                    .assigned(other.node)
                    .is_some_and(|value| along & !self.kept_axes(value) != 0)
        };
        let switches_off = self
            .stoppers
            .iter()
            .any(|&stop| self.homes[stop] == self.homes[push.node] && self.is_assignment(stop));
        if let Some(walk) = motions
            .iter()
            .filter(sets_own_velocity)
            .find(wipes)
            .filter(|_| !switches_off)
        {
            let finding = self.report(found, "knockback-wiped", walk.node, vec![]);
            finding.evidence = vec![self.fact(push.node, &words::KICK, &[&self.quoted(push.node)])];
        }
    }
}
