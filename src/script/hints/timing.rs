//! How often a line runs: which message leads to it, and under what conditions.

use super::flow::{DEEPEST, Flow};
use crate::script::bytecode::types::*;
use crate::script::check::MemberId;
use crate::script::syntax::{Kind, NONE, NodeId, among, mentions, modifier};

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// `Update` or `LateUpdate`.
    Frame,
    /// `FixedUpdate`, or a `Stay` message.
    Step,
    /// `Start`, a first touch, a click.
    Event,
    Unknown,
}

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

fn stricter(a: Guard, b: Guard) -> Guard {
    if a > b { a } else { b }
}

/// One way of getting to a line.
#[derive(Clone, Copy)]
pub struct Path {
    pub origin: Origin,
    pub guard: Guard,
    /// The method that Unity calls.
    pub message: Option<MemberId>,
}

impl Path {
    pub fn is_one_off(&self) -> bool {
        self.origin == Origin::Event
            || (self.guard == Guard::Once && self.origin != Origin::Unknown)
    }
}

const UNKNOWN: Path = Path {
    origin: Origin::Unknown,
    guard: Guard::Sometimes,
    message: None,
};

impl Flow<'_> {
    /// Whether a node reads input that is true for just one frame.
    pub fn is_edge(&self, node: NodeId) -> bool {
        let (class, name) = self.api(node);
        match class {
            "Input" => name.ends_with("Down") || name.ends_with("Up"),
            _ => name.ends_with("ThisFrame") || name == "triggered",
        }
    }

    pub fn paths(&self, node: NodeId) -> Vec<Path> {
        let mut paths = Vec::new();
        self.walk(node, Guard::None, &mut Vec::new(), &mut paths, 0);
        paths
    }

    /// Climbs to the top of the method, and then on from each of its callers. `trail` is the way so far.
    fn walk(
        &self,
        start: NodeId,
        mut guard: Guard,
        trail: &mut Vec<NodeId>,
        paths: &mut Vec<Path>,
        depth: usize,
    ) {
        let (tree, mut node) = (self.tree, start);
        let Some(home) = self.homes[start].filter(|_| depth < DEEPEST / 4) else {
            return paths.push(UNKNOWN);
        };
        trail.push(start);
        while self.parents[node] != NONE {
            let parent = self.parents[node];
            let children = &tree.nodes[parent].children;
            let before = children
                .iter()
                .position(|&child| child == node)
                .unwrap_or(0);
            let mut test = |condition, holds| {
                guard = stricter(guard, self.guard(condition, holds, trail, depth))
            };
            match tree.kind(parent) {
                _ if !(0..=before / 16).all(|_| self.spend()) => return paths.push(UNKNOWN),
                Kind::If => (0..before).step_by(2).for_each(|index| {
                    test(children[index], index + 1 == before && before % 2 == 1)
                }),
                Kind::Conditional if before > 0 => test(children[0], before == 1),
                Kind::Block => {
                    for &earlier in children[..before]
                        .iter()
                        .filter(|&&earlier| self.leaves_early(earlier))
                    {
                        test(tree.child(earlier, 0), false);
                    }
                }
                Kind::Switch => guard = stricter(guard, Guard::Sometimes),
                Kind::Lambda => return paths.push(UNKNOWN),
                Kind::Loop | Kind::ForEach
                    if self.checker.members[home].has(modifier::ITERATOR) =>
                {
                    if let Some(origin) = self.pace(parent) {
                        return paths.push(Path {
                            origin,
                            guard: stricter(guard, Guard::State),
                            message: None,
                        });
                    }
                }
                _ => {}
            }
            node = parent;
        }
        let member = &self.checker.members[home];
        let name = member.name.strip_suffix("2D").unwrap_or(member.name);
        let origin = match name {
            _ if member.has(modifier::LOCAL)
                || !self.checker.inherits(member.owner, "MonoBehaviour") =>
            {
                Origin::Unknown
            }
            "Update" | "LateUpdate" | "OnMouseDrag" => Origin::Frame,
            "FixedUpdate" | "OnCollisionStay" | "OnTriggerStay" => Origin::Step,
            _ if among(
                name,
                "Awake OnEnable Start OnCollisionEnter OnTriggerEnter OnMouseDown OnMouseUp OnJump OnFire",
            ) =>
            {
                Origin::Event
            }
            _ => Origin::Unknown,
        };
        if origin != Origin::Unknown || self.uses[home].is_empty() {
            let stops = self.stoppers.iter().any(|&stop| {
                trail
                    .iter()
                    .any(|&step| self.contains(self.parents[self.parents[stop]], step))
            });
            let touching = if stops {
                Guard::Sometimes
            } else if name.ends_with("Stay") {
                Guard::State
            } else {
                Guard::None
            };
            paths.push(Path {
                origin,
                guard: stricter(guard, touching),
                message: Some(home),
            });
        }
        let length = trail.len();
        for &call in self.uses[home].iter().take(20) {
            trail.truncate(length);
            if tree.kind(call) == Kind::Call
                || self.checker.members[home].syntax.kind
                    != crate::script::syntax::MemberKind::Method
            {
                self.walk(call, guard, trail, paths, depth + 1);
            } else {
                paths.push(UNKNOWN);
            }
        }
    }

    /// `if (…) return;` and the like.
    fn leaves_early(&self, statement: NodeId) -> bool {
        let body = self.tree.child(statement, 1);
        let last = if self.tree.kind(body) == Kind::Block {
            *self.tree.nodes[body].children.last().unwrap_or(&NONE)
        } else {
            body
        };
        self.tree.kind(statement) == Kind::If
            && matches!(
                self.tree.kind(last),
                Kind::Return | Kind::Continue | Kind::Break
            )
    }

    /// How often a coroutine's loop goes round, if it waits at all.
    fn pace(&self, repeat: NodeId) -> Option<Origin> {
        let mut tokens = self.tree.nodes[repeat]
            .span
            .clone()
            .filter(|&token| self.tree.text(token) == "yield");
        let first = tokens.next()?;
        Some(
            match (self.tree.text(first + 2), self.tree.text(first + 3)) {
                _ if tokens.next().is_some() => Origin::Unknown,
                ("null", _) => Origin::Frame,
                (_, "WaitForFixedUpdate") => Origin::Step,
                _ => Origin::Unknown,
            },
        )
    }

    /// What it takes for `condition` to be `holds`.
    fn guard(&self, condition: NodeId, holds: bool, trail: &[NodeId], depth: usize) -> Guard {
        let (tree, word) = (self.tree, self.tree.word(condition));
        let [first, second] = [0, 1].map(|index| tree.child(condition, index));
        let part = |node, holds| self.guard(node, holds, trail, depth + 1);
        let (class, name) = self.api(condition);
        match tree.kind(condition) {
            _ if depth > DEEPEST || !self.spend() => Guard::Sometimes,
            Kind::Prefix if word == "!" => part(first, !holds),
            Kind::Binary if matches!(word, "&&" | "&" | "||" | "|") => {
                match (part(first, holds), part(second, holds)) {
                    (a, b) if word.starts_with('&') == holds || a == b => stricter(a, b),
                    (Guard::Once, _) | (_, Guard::Once) => Guard::Sometimes,
                    (a, b) => stricter(a, b),
                }
            }
            Kind::Binary if matches!(tree.word(second), "true" | "false") => part(
                first,
                holds == ((word == "==") == (tree.word(second) == "true")),
            ),
            Kind::Binary if self.checker.inherits(self.ty(first), "Object") => Guard::None,
            Kind::Binary => self.comparison(condition, holds, trail),
            _ if self.is_edge(condition) => {
                if holds {
                    Guard::Once
                } else {
                    Guard::None
                }
            }
            _ if class == "Input" || mentions(name, "ispressed") => Guard::Held,
            _ if self.checker.inherits(self.ty(condition), "Object") => Guard::None,
            _ if self.ty(condition) == SKIPPED => Guard::Sometimes,
            _ if self.variable(condition).is_some() => self.flag(condition, holds, trail, depth),
            _ => Guard::State,
        }
    }

    fn comparison(&self, condition: NodeId, holds: bool, trail: &[NodeId]) -> Guard {
        let exact = self.tree.word(condition) == if holds { "==" } else { "!=" };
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
                    "Input" | "InputAction" | "InputValue" => Guard::Held,
                    "Mathf" | "Vector2" | "Vector3" | "KeyCode" => Guard::None,
                    "" if self.field(source).is_none() || self.never_changes(source) => Guard::None,
                    _ if exact
                        && name != "tag"
                        && self
                            .checker
                            .class(self.ty(self.tree.child(condition, 0)))
                            .values
                            .is_empty() =>
                    {
                        Guard::Sometimes
                    }
                    _ => Guard::State,
                },
            );
        }
        guard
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
        let literal = |value| {
            Some(self.tree.word(value) == "true").filter(|_| self.tree.kind(value) == Kind::Literal)
        };
        let (mut armed_once, mut loosest, mut latched, mut cleared_at_once) =
            (true, Guard::None, false, false);
        for write in writes
            .iter()
            .filter(|write| write.at != self.origin(flag) || literal(write.value).is_none())
            .take(20)
        {
            if literal(write.value) == Some(!holds) {
                latched |= self.field(flag).is_some() && self.follows_test(write.at, flag, trail);
                // Cleared whenever the line runs, and not under some further condition.
                let block = self.parents[self.parents[write.at]];
                cleared_at_once |= trail.iter().any(|&step| self.contains(block, step));
                continue;
            }
            let mut paths = Vec::new();
            self.walk(
                write.at,
                Guard::None,
                &mut Vec::new(),
                &mut paths,
                depth + 3,
            );
            let own = match write.value {
                NONE => Guard::Sometimes,
                value if literal(value).is_some() => Guard::None,
                value => self.guard(value, holds, &[], depth + 3),
            };
            armed_once &= own == Guard::Once || paths.iter().all(Path::is_one_off);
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
                    || self
                        .field(flag)
                        .is_some_and(|id| self.checker.is_serialized(id))
                    || writes.is_empty() && self.field(flag).is_none() =>
            {
                Guard::State
            }
            _ => loosest,
        }
    }

    /// Whether a source makes a push zero most of the time, though the call is made all the time.
    pub fn is_gate(&self, source: NodeId) -> bool {
        let is_zero = |write: &super::flow::Write| {
            write.value != NONE && write.operator == b'=' && self.axes(write.value, 0) == 0
        };
        let writes = self.writes(source);
        let seldom = |write: &super::flow::Write| {
            !is_zero(write)
                && self.paths(write.at).iter().any(|path| {
                    path.guard > Guard::State
                        || (path.origin == Origin::Event && self.field(source).is_some())
                })
        };
        let chosen_seldom = self.tree.kind(source) == Kind::Conditional
            && self.guard(self.tree.child(source, 0), true, &[], 0) > Guard::State;
        self.is_edge(source)
            || chosen_seldom
            || (writes
                .iter()
                .any(|write| is_zero(write) && write.at != write.value)
                && writes.iter().any(seldom))
    }
}
