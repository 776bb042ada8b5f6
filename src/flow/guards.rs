//! What a condition says about how often the code behind it runs.

use super::timing::{Origin, Path, is_named_as_event};
use super::{ADDED_SCRIPT, Change, DEEPEST, Flow, Write};
use crate::script::bytecode::types::*;
use crate::script::keys::sounds_like_ground;
use crate::script::syntax::{Binary, NONE, NodeId, Syntax, Unary};
use crate::script::words::mentions;

/// What stands between a message and a line. Of several guards, the greatest decides.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Guard {
    None,
    /// True for as long as a key is held.
    Held,
    /// Depends on the scene, like being on the ground, and so may hold for a while.
    State,
    /// A timer, a counter or chance.
    Sometimes,
    /// True once for each key press or other event.
    Once,
}

/// A switch of another class with one of these in its name stays as it is for a whole stretch of play.
pub const PHASES: &[&str] = &[
    "pause",
    "gameover",
    "gameactive",
    "playing",
    "alive",
    "dead",
    "canmove",
    "gamerunning",
    "gamestarted",
];

pub(super) fn stricter(a: Guard, b: Guard) -> Guard {
    if a > b { a } else { b }
}

impl Flow<'_> {
    /// What it takes for `condition` to be `holds`.
    pub(super) fn guard(
        &self,
        condition: NodeId,
        holds: bool,
        trail: &[NodeId],
        depth: usize,
    ) -> Guard {
        let part = |node, holds| self.guard(node, holds, trail, depth + 1);
        let (class, name) = self.api(condition);
        match *self.tree.syntax(condition) {
            _ if depth > DEEPEST || !self.spend() => Guard::Sometimes,
            Syntax::Unary {
                operator: Unary::Not,
                operand,
            } => part(operand, !holds),
            Syntax::Binary {
                operator: operator @ (Binary::AndAlso | Binary::And | Binary::OrElse | Binary::Or),
                left,
                right,
            } => match (part(left, holds), part(right, holds)) {
                (a, b) if matches!(operator, Binary::AndAlso | Binary::And) == holds || a == b => {
                    stricter(a, b)
                }
                (Guard::Once, Guard::Held) | (Guard::Held, Guard::Once) => Guard::Held,
                // What a missing class offers in place of a press is another.
                (Guard::Once, _) if self.is_missing(right) => Guard::Once,
                (_, Guard::Once) if self.is_missing(left) => Guard::Once,
                (Guard::Once, _) | (_, Guard::Once) => Guard::Sometimes,
                (a, b) => stricter(a, b),
            },
            Syntax::Binary {
                operator,
                left,
                right,
            } if let Some(value) = self.truth(right) => {
                part(left, holds == ((operator == Binary::Equal) == value))
            }
            Syntax::Binary {
                operator,
                left,
                right,
            } if self.class_name(left) == "TouchPhase" => {
                let is_in_phase = holds == (operator == Binary::Equal);
                if is_in_phase && (self.is_edge(left) || self.is_edge(right)) {
                    Guard::Once
                } else {
                    Guard::Held
                }
            }
            _ if self.is_phase(condition) && !self.is_taken_back(condition, holds, trail) => {
                Guard::Held
            }
            Syntax::Binary { left, .. } if self.checked.inherits(self.ty(left), "Object") => {
                self.existence(left)
            }
            Syntax::Binary {
                operator: Binary::Equal,
                left,
                ..
            } if holds && self.is_state_left(left, trail, depth) => Guard::Once,
            Syntax::Binary { .. }
                if self.is_cooldown(condition, holds, trail)
                    || (holds && self.is_put_back(condition, trail)) =>
            {
                Guard::Once
            }
            Syntax::Binary { operator, left, .. } => {
                let exact = operator
                    == if holds {
                        Binary::Equal
                    } else {
                        Binary::NotEqual
                    };
                self.comparison(
                    condition,
                    exact && self.checked.class(self.ty(left)).values.is_empty(),
                    trail,
                )
            }
            _ if self.is_edge(condition) => {
                if holds {
                    Guard::Once
                } else {
                    Guard::None
                }
            }
            _ if matches!(class, "Input" | "OtherInput") || mentions(name, &["ispressed"]) => {
                Guard::Held
            }
            _ if self.checked.inherits(self.ty(condition), "Object") => self.existence(condition),
            _ if self.is_taken_back(condition, holds, trail) => Guard::Once,

            _ if self.may_be_brief(condition) => Guard::Sometimes,
            _ if self.variable(condition).is_some() => self.flag(condition, holds, trail, depth),
            _ => Guard::State,
        }
    }

    /// What it takes for an object to be there: nothing, unless a cast has to hit it.
    fn existence(&self, object: NodeId) -> Guard {
        if self.api(object).0.starts_with("RaycastHit") {
            Guard::State
        } else {
            Guard::None
        }
    }

    /// Whether a test asks a missing class for the state of the whole game.
    pub fn is_phase(&self, test: NodeId) -> bool {
        let names = |node, words| self.is_missing(node) && mentions(self.tree.word(node), words);
        match self.binary(test) {
            Some((Binary::Equal | Binary::NotEqual, left, right)) => {
                names(left, &["state", "status"])
                    && mentions(&self.tree.spelling(left), &["game", "manager"])
                    && mentions(self.tree.word(right), &["play", "game", "running", "pause"])
            }
            _ => names(test, PHASES),
        }
    }

    /// Whether a test from a missing class may be true for just a moment: a method's answer, or a switch such as `pad.jump`.
    pub fn may_be_brief(&self, test: NodeId) -> bool {
        let name = self.tree.word(test);
        let asks_for_state = ["Is", "is", "Can", "can"].iter().any(|verb| {
            name.strip_prefix(verb)
                .is_some_and(|rest| rest.starts_with(char::is_uppercase))
        });
        self.ty(test) == SKIPPED
            && !sounds_like_ground(name)
            && !self.is_phase(test)
            && ((self.tree.is_call(test) && !asks_for_state)
                || is_named_as_event(name)
                || mentions(name, &["down", "press", "tap", "swipe"]))
    }

    /// Whether a statement runs whenever the line at the end of the trail does.
    fn comes_with(&self, assignment: NodeId, trail: &[NodeId]) -> bool {
        trail
            .iter()
            .any(|&step| self.shares_block(assignment, step))
    }

    /// Whether a test is of a timer that the line winds up again, for long enough to make each run an event.
    fn is_cooldown(&self, test: NodeId, holds: bool, trail: &[NodeId]) -> bool {
        let sources = self.sources(vec![test]);
        let winds_up = |timer: NodeId, write: &Write| {
            let is_timer = |&part: &NodeId| self.variable(part) == self.variable(timer);
            (write.change == Change::Set || self.is_long(write.value))
                && self.comes_with(write.at, trail)
                && self.follows_test(write.at, test, trail)
                && !(holds && self.contains(self.parents[self.parents[write.at]], test))
                && !self.sources(vec![write.value]).iter().any(is_timer)
        };
        let is_wound_up = |&timer: &NodeId| {
            self.field(timer).is_some()
                && self.contains(test, timer)
                && (self.writes(timer).iter()).any(|write| winds_up(timer, write))
        };
        sources.iter().any(|&source| self.api(source).0 == "Time")
            && sources.iter().any(|&source| self.is_long(source))
            && sources.iter().any(is_wound_up)
    }

    /// Whether a test is for being out of bounds, and the line comes with a move to a fixed place, as a new serve does.
    fn is_put_back(&self, test: NodeId, trail: &[NodeId]) -> bool {
        let is_place = |&source: &NodeId| {
            self.api(source).1 == "position" && self.is_own(self.tree.target(source))
        };
        let puts_back = |&statement: &NodeId| match *self.tree.syntax(statement) {
            Syntax::Evaluate { value }
                if is_place(&self.tree.target(value))
                    && !self.contains(self.parents[statement], test) =>
            {
                self.assigned(value)
                    .is_some_and(|place| !self.sources(vec![place]).iter().any(is_place))
            }
            _ => false,
        };
        let is_beside_it = |&step: &NodeId| matches!(self.tree.syntax(self.parents[self.parents[step]]), Syntax::Block { statements } if statements.iter().take(20).any(puts_back));
        self.sources(vec![test]).iter().any(is_place) && trail.iter().any(is_beside_it)
    }

    /// Whether the line ends the state that it waits for, and only events bring that back.
    fn is_state_left(&self, state: NodeId, trail: &[NodeId], depth: usize) -> bool {
        let ends = |write: &Write| {
            self.comes_with(write.at, trail)
                && self.follows_test(write.at, state, trail)
                && !self.contains(self.parents[self.parents[write.at]], state)
        };
        let is_event = |write: &Write| {
            let paths = self.paths_within(write.at, depth + 3);
            write.at == write.value || paths.iter().all(Path::is_one_off)
        };
        let writes = self.writes(state);
        self.is_mode(state)
            && writes.iter().any(ends)
            && writes.iter().all(|write| ends(write) || is_event(write))
    }

    /// Whether a statement of a coroutine comes after a long wait.
    fn follows_a_wait(&self, node: NodeId) -> bool {
        let before = (0..node).rev().take(200);
        before
            .take_while(|&other| self.homes[other] == self.homes[node])
            .any(|other| {
                let seconds = self.tree.argument(other, 0);
                self.class_name(other) == "WaitForSeconds" && self.is_long(seconds)
            })
    }

    /// Whether a switch of a missing class is a request, which the line's own block clears.
    fn is_taken_back(&self, switch: NodeId, holds: bool, trail: &[NodeId]) -> bool {
        if !self.is_missing(switch) {
            return false;
        }
        self.later_nodes(switch).take(500).any(|node| {
            (self.assigned(node)).is_some_and(|value| self.truth(value) == Some(!holds))
                && self.comes_with(node, trail)
                && self.tree.spelling(self.tree.target(node)) == self.tree.spelling(switch)
        })
    }

    /// `exact` says that it asks for one number among many.
    pub(super) fn comparison(&self, condition: NodeId, exact: bool, trail: &[NodeId]) -> Guard {
        let mut guard = Guard::None;
        for source in self.sources(vec![condition]) {
            let (class, name) = self.api(source);
            let changed_here = self.writes(source).iter().any(|write| {
                self.field(source).is_some() && self.follows_test(write.at, condition, trail)
            });
            guard = stricter(
                guard,
                match class {
                    _ if changed_here
                        || self.is_edge(source)
                        || self.ty(source) == SKIPPED
                        || self.tree.word(source) == "%" =>
                    {
                        Guard::Sometimes
                    }
                    "Random" => Guard::Sometimes,
                    "Input" | "OtherInput" | "InputAction" | "InputValue" => Guard::Held,
                    "Mathf" | "Vector2" | "Vector3" | "KeyCode" => Guard::None,
                    "" if self.field(source).is_none() || self.never_changes(source) => Guard::None,
                    _ if exact && name != "tag" && !self.is_mode(source) => Guard::Sometimes,
                    _ => Guard::State,
                },
            );
        }
        guard
    }

    /// Whether a field is only ever set to one constant or another, and so is no counter.
    pub(super) fn is_mode(&self, node: NodeId) -> bool {
        let is_choice = |write: &Write| {
            let is_named = |id: usize| self.checked.members[id].value.is_some();
            write.change == Change::Set
                && (self.is_literal(write.value)
                    || self.constant(write.value).is_some()
                    || self.member(write.value).is_some_and(is_named))
        };
        self.field(node).is_some() && self.writes(node).iter().all(is_choice)
    }

    /// Whether a write may come after a test, in a method on the way to the line in question.
    fn follows_test(&self, write: NodeId, test: NodeId, trail: &[NodeId]) -> bool {
        let on_the_way = |&step: &NodeId| self.homes[step] == self.homes[write];
        let called_after = |&call: &NodeId| self.homes[call] == self.homes[test] && call > test;
        match self.homes[write] {
            home if home == self.homes[test] => {
                self.tree.nodes[write].at > self.tree.nodes[test].span.start
            }
            home => {
                trail.iter().any(on_the_way)
                    || home.is_some_and(|home| self.uses[home].iter().take(20).any(called_after))
            }
        }
    }

    /// A `bool` variable, property or method of the reader's.
    fn flag(&self, flag: NodeId, holds: bool, trail: &[NodeId], depth: usize) -> Guard {
        let writes = self.writes(flag);
        let literal = |value| self.truth(value);
        let (mut armed_once, mut loosest, mut latched, mut cleared_at_once) =
            (true, Guard::None, false, false);
        for write in writes
            .iter()
            .filter(|write| write.at != self.origin(flag) || literal(write.value).is_none())
            .filter(|write| self.script(write.at) != ADDED_SCRIPT)
            .take(20)
        {
            if literal(write.value) == Some(!holds) {
                // A flag that only some other event clears stays as it is until then.
                let awaits_event = || {
                    let paths = self.paths_within(write.at, depth + 3);
                    !self.comes_with(write.at, trail) && paths.iter().all(Path::is_one_off)
                };
                latched |= self.field(flag).is_some()
                    && self.follows_test(write.at, flag, trail)
                    && !awaits_event();
                // Cleared whenever the line runs, and not under some further condition.
                let block = self.parents[self.parents[write.at]];
                cleared_at_once |= !matches!(self.tree.syntax(block), Syntax::If { .. })
                    && trail.iter().any(|&step| self.contains(block, step));
                continue;
            }
            let paths = self.paths_within(write.at, depth + 3);
            let own = match write.value {
                NONE => Guard::Sometimes,
                value if literal(value).is_some() => Guard::None,
                value if self.is_toggle(value, flag) => Guard::State,
                value => self.guard(value, holds, &[], depth + 3),
            };
            // `wasDown = isDown`, after the test.
            latched |= !holds
                && own == Guard::Held
                && self.homes[write.at] == self.homes[flag]
                && write.at > flag;
            // A jump that clears a ground check also leaves the ground.
            armed_once &= own == Guard::Once
                || paths.iter().all(Path::is_one_off)
                || self.follows_a_wait(write.at)
                || (holds
                    && (sounds_like_ground(self.tree.word(flag)) || self.is_query(write.value)));
            let is_local = self.field(flag).is_none();
            let reached = paths
                .iter()
                .map(|path| path.guard)
                .fold(Guard::None, stricter);
            loosest = stricter(
                loosest,
                match own {
                    Guard::None if is_local && literal(write.value).is_some() => {
                        stricter(reached, Guard::State)
                    }
                    Guard::None if literal(write.value).is_some() => Guard::State,
                    _ => own,
                },
            );
        }
        match loosest {
            _ if latched && cleared_at_once && armed_once => Guard::Once,
            _ if latched => Guard::Sometimes,
            Guard::Once if !armed_once => Guard::Sometimes,
            Guard::None
                if !self.never_changes(flag)
                    || self.starts_unlike(flag, holds)
                    || self
                        .field(flag)
                        .is_some_and(|id| self.checked.members[id].is_serialized)
                    || writes.is_empty() && self.field(flag).is_none() =>
            {
                Guard::State
            }
            _ => loosest,
        }
    }

    /// Whether a value is the opposite of a flag.
    fn is_toggle(&self, value: NodeId, flag: NodeId) -> bool {
        matches!(*self.tree.syntax(value), Syntax::Unary { operand, .. } if self.variable(operand) == self.variable(flag))
    }

    /// Whether a field starts as the opposite of `holds`.
    fn starts_unlike(&self, flag: NodeId, holds: bool) -> bool {
        self.field(flag).is_some() && self.truth(self.origin(flag)).unwrap_or(false) != holds
    }

    /// Whether a source makes a push zero most of the time, though the call is made all the time.
    pub fn is_gate(&self, source: NodeId) -> bool {
        let is_zero = |write: &Write| {
            write.value != NONE && write.change == Change::Set && self.axes(write.value, 0) == 0
        };
        let writes = self.writes(source);
        let seldom = |write: &Write| {
            !is_zero(write)
                && self.paths(write.at).iter().any(|path| {
                    path.guard > Guard::State
                        || (path.origin == Origin::Event && self.field(source).is_some())
                })
        };
        let chosen_seldom = matches!(*self.tree.syntax(source), Syntax::Conditional { condition, .. } if self.guard(condition, true, &[], 0) > Guard::State);
        // What one key sets and only another takes back lasts for as long as it takes to press that.
        let clears = |write: &Write| {
            is_zero(write)
                && write.at != write.value
                && !self
                    .paths(write.at)
                    .iter()
                    .all(|path| path.guard == Guard::Once && path.origin == Origin::Frame)
        };
        self.is_edge(source)
            || chosen_seldom
            || (writes.iter().any(clears) && writes.iter().any(seldom))
    }
}
