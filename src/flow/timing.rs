//! How often a line runs: which messages lead to it, and past which guards.

use super::guards::{Guard, stricter};
use super::{ADDED_SCRIPT, Change, DEEPEST, Flow, Write};
use crate::script::check::MemberId;
use crate::script::syntax::{MemberKind, NONE, NodeId, Syntax, modifier};
use crate::script::words::{JUMPS, mentions};

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// `Update` or `LateUpdate`.
    Frame,
    /// `FixedUpdate`, or a `Stay` message.
    Step,
    /// `Start`, a first touch, a click, the end of a long wait.
    Event,
    Unknown,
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

/// A counter that starts this high is a tank of fuel, and no number of jumps.
const LONG_COUNT: f64 = 50.0;

const UNKNOWN: Path = Path {
    origin: Origin::Unknown,
    guard: Guard::Sometimes,
    message: None,
};

const EVENT: Path = Path {
    origin: Origin::Event,
    ..UNKNOWN
};

#[rustfmt::skip]
const EVENT_MESSAGES: &[&str] = &[
    "Awake", "OnEnable", "Start", "OnCollisionEnter", "OnCollisionExit", "OnTriggerEnter", "OnTriggerExit",
    "OnParticleCollision", "OnMouseDown", "OnMouseUp", "OnPointerDown", "OnPointerUp", "OnBeginDrag", "OnEndDrag",
    "OnJump", "OnFire", "OnDisable", "OnDestroy", "OnBecameVisible", "OnBecameInvisible", "OnJointBreak",
];

/// A method that only other classes or messages call is called once for each of these, unless its name also says otherwise.
#[rustfmt::skip]
const EVENTS: &[&str] = &["hit", "knock", "damage", "hurt", "launch", "shoot", "throw", "kick", "restart", "fire", "attack", "explo", "dash", "flap", "serve", "bounce", "push", "death", "died", "click", "button", "start", "reset", "init", "spawn", "release", "drop", "break", "shot", "setup", "bump", "punch", "recoil", "blast", "impuls", "toss", "dispar", "lanz", "atir", "golp"];
const STEADY: &[&str] = &[
    "update", "hold", "held", "move", "handle", "check", "gravity",
];

pub(super) fn is_named_as_event(name: &str) -> bool {
    (mentions(name, EVENTS) || mentions(name, JUMPS) || name == "Die") && !mentions(name, STEADY)
}

impl Flow<'_> {
    /// Whether a node is in a message that Unity sends as the script starts.
    pub fn is_at_start(&self, node: NodeId) -> bool {
        matches!(self.home_name(node), "Awake" | "Start" | "OnEnable")
    }

    /// Whether a node reads input that is true for just one frame.
    pub fn is_edge(&self, node: NodeId) -> bool {
        let (class, name) = self.api(node);
        match class {
            "Input" | "OtherInput" => name.ends_with("Down") || name.ends_with("Up"),
            "TouchPhase" => matches!(name, "Began" | "Ended" | "Canceled"),
            // A plug-in's input goes by Unity's names.
            "" if self.is_missing(node) && self.tree.is_call(node) => {
                let name = self.tree.word(node);
                name.starts_with("Get")
                    && name.ends_with("Down")
                    && mentions(
                        &self.tree.spelling(node),
                        &["input", "button", "key", "pad"],
                    )
            }
            _ => name.ends_with("ThisFrame") || name == "triggered",
        }
    }

    pub fn paths(&self, node: NodeId) -> Vec<Path> {
        let mut paths = self.paths_within(node, 0);
        if paths.iter().any(|path| path.guard == Guard::Sometimes) && self.is_timed(node) {
            for path in paths.iter_mut().filter(|path| path.guard != Guard::Once) {
                path.guard = Guard::State;
            }
        }
        paths
    }

    /// The same, as part of a question that is already so deep.
    pub(super) fn paths_within(&self, node: NodeId, depth: usize) -> Vec<Path> {
        let mut paths = Vec::new();
        self.walk(node, Guard::None, &mut Vec::new(), &mut paths, depth);
        paths
    }

    /// Whether a line's own block counts off the time or the fuel for which it goes on running, as a held jump's does.
    pub fn is_timed(&self, node: NodeId) -> bool {
        let Some(block) = self.ancestors(node).find(|&outer| self.is_block(outer)) else {
            return false;
        };
        let Syntax::If { branches, .. } = self.tree.syntax(self.parents[block]) else {
            return false;
        };
        let is_alone = |statement| self.parents[statement] == block;
        let is_plain = |statement| {
            is_alone(statement) && !matches!(self.tree.syntax(statement), Syntax::If { .. })
        };
        let is_timer = |&tested: &NodeId| {
            let mut inside = self.writes(tested).iter();
            let counts = |write: &Write| {
                write.change == Change::Add
                    && (self.is_sliver(write.value)
                        || self.constant(self.origin(tested)) >= Some(LONG_COUNT))
                    && is_alone(self.parents[write.at])
            };
            inside.clone().any(counts)
                && inside.all(|write| counts(write) || !self.contains(block, write.at))
        };
        self.ancestors(node).any(is_plain)
            && branches
                .iter()
                .find(|branch| branch.then == block)
                .is_some_and(|branch| self.sources(vec![branch.condition]).iter().any(is_timer))
    }

    /// Whether a step is so small that a count takes many frames: a frame's length, or a fraction.
    fn is_sliver(&self, step: NodeId) -> bool {
        self.number(step, 0).is_some_and(|step| step < 1.0)
            || (self.sources(vec![step]).iter()).any(|&source| self.api(source).0 == "Time")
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
        let mut tests = Vec::new();
        while self.parents[node] != NONE {
            let parent = self.parents[node];
            let Some(conditions) = self.conditions(parent, node) else {
                return paths.push(UNKNOWN);
            };
            for (condition, holds) in conditions {
                tests.push((condition, holds));
                guard = stricter(guard, self.guard(condition, holds, trail, depth));
            }
            match tree.syntax(parent) {
                Syntax::Switch { statements, .. } if self.is_under_touch_edge(statements, node) => {
                    guard = Guard::Once
                }
                &Syntax::Switch { subject, .. } if self.is_mode(subject) => {
                    let mode = self.comparison(subject, true, trail);
                    guard = stricter(stricter(guard, mode), Guard::State)
                }
                Syntax::Switch { .. } | Syntax::Choice { .. } => {
                    guard = stricter(guard, Guard::Sometimes)
                }
                Syntax::Lambda { .. } => return paths.push(self.when_handed_on(parent)),
                Syntax::Loop { .. } | Syntax::ForEach { .. }
                    if self.checked.members[home].has(modifier::ITERATOR) =>
                {
                    if let Some(origin) = self.pace(parent) {
                        return paths.push(Path {
                            origin,
                            guard: stricter(guard, Guard::State),
                            message: None,
                        });
                    }
                }
                // It may find nothing.
                &Syntax::ForEach { collection, .. }
                    if self.is_query(self.local_value(collection)) =>
                {
                    guard = stricter(guard, Guard::State)
                }
                _ => {}
            }
            node = parent;
        }
        let member = &self.checked.members[home];
        let name = member.name.strip_suffix("2D").unwrap_or(&member.name);
        let origin = match name {
            _ if member.has(modifier::LOCAL)
                || !self.checked.inherits(member.owner, "MonoBehaviour") =>
            {
                Origin::Unknown
            }
            "Update" | "LateUpdate" | "OnMouseDrag" | "OnMouseOver" => Origin::Frame,
            "FixedUpdate" | "OnCollisionStay" | "OnTriggerStay" => Origin::Step,
            _ if EVENT_MESSAGES.contains(&name) => Origin::Event,
            _ if self
                .callers(start)
                .iter()
                .all(|&call| self.script(call) == ADDED_SCRIPT)
                && is_named_as_event(name) =>
            {
                Origin::Event
            }
            _ => Origin::Unknown,
        };
        let mut by_name = Vec::new();
        for &(call, name) in &self.named_calls {
            if !self.spend() {
                return paths.push(UNKNOWN);
            } else if member.name == name && self.script(call) != ADDED_SCRIPT {
                by_name.push(call);
            }
        }
        let uses = self.uses_leading_to(start).take(20);
        let uses: Vec<_> = uses
            .filter(|&usage| self.script(usage) != ADDED_SCRIPT)
            .collect();
        if origin != Origin::Unknown || (uses.is_empty() && by_name.is_empty()) {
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
        for call in uses
            .into_iter()
            .filter(|&call| !self.rules_out(call, &tests))
        {
            trail.truncate(length);
            if tree.is_call(call) || self.checked.members[home].syntax.kind != MemberKind::Method {
                self.walk(call, guard, trail, paths, depth + 1);
            } else if is_named_as_event(name) {
                paths.push(EVENT);
            } else {
                paths.push(self.when_handed_on(call));
            }
        }
        for call in by_name {
            paths.push(if self.calls_seldom(call, depth + 1) {
                EVENT
            } else {
                UNKNOWN
            });
        }
    }

    /// Whether a call gives `true` or `false` for a parameter that one of the tests needs the other way.
    fn rules_out(&self, call: NodeId, tests: &[(NodeId, bool)]) -> bool {
        tests.iter().any(|&(test, holds)| {
            let writes = self.writes(test);
            let is_opposite =
                |write: &Write| write.at == call && self.truth(write.value) == Some(!holds);
            writes.iter().any(is_opposite)
                && !writes.iter().any(|write| self.is_assignment(write.at))
        })
    }

    /// Whether a statement of a `switch` follows `case TouchPhase.Began:` or `Ended`.
    fn is_under_touch_edge(&self, statements: &[NodeId], statement: NodeId) -> bool {
        let before = statements.iter().rev().filter(|&&other| other < statement);
        let pattern = before
            .take(100)
            .find_map(|&other| match *self.tree.syntax(other) {
                Syntax::Case { pattern, .. } => Some(pattern),
                _ => None,
            });
        (self.sources(Vec::from_iter(pattern.flatten())).iter()).any(|&part| self.is_edge(part))
    }

    /// The way to a lambda or a method that is handed on. An input action calls it once for each change, a
    /// button for each click, and a tween at its end.
    fn when_handed_on(&self, handler: NodeId) -> Path {
        let to = self.parents[handler];
        let event = self.tree.word(self.tree.target(to));
        match event {
            "started" | "performed" | "canceled" if self.is_assignment(to) => EVENT,
            _ if mentions(
                self.tree.word(to),
                &["oncomplete", "delayedcall", "addlistener"],
            ) =>
            {
                EVENT
            }
            _ => UNKNOWN,
        }
    }

    /// Whether each run of a method that is called by name is an event of its own. `Invoke` runs it at
    /// another time, so nothing else about the way to the call carries over.
    fn calls_seldom(&self, call: NodeId, depth: usize) -> bool {
        let mut around = std::iter::successors(Some(call), |&node| {
            Some(self.parents[node]).filter(|&parent| parent != NONE && self.spend())
        });
        if around.any(|node| {
            matches!(
                self.tree.syntax(node),
                Syntax::Loop { .. } | Syntax::ForEach { .. }
            )
        }) || (self.api(call).1 == "InvokeRepeating"
            && !self.is_long(self.argument(call, "repeatRate")))
        {
            return false;
        }
        let paths = self.paths_within(call, depth);
        // Nobody puts a call off by seconds on every frame, so a method that is left to others is no worry.
        let is_put_off = self.api(call).1 == "Invoke" && self.is_long(self.tree.argument(call, 1));
        paths
            .iter()
            .all(|path| path.is_one_off() || (is_put_off && path.origin == Origin::Unknown))
    }

    /// Whether pushes so many seconds apart are separate kicks, and not a stand-in for a steady push.
    /// Nobody leaves a step's length to the Inspector.
    pub(super) fn is_long(&self, seconds: NodeId) -> bool {
        let least = match self.api(seconds) {
            ("Random", "Range") => self.tree.argument(seconds, 0),
            _ => seconds,
        };
        self.number(least, 0) >= Some(0.25) || self.is_left_to_inspector(least)
    }

    /// The tests in `parent` that stand before its part `node`, each with the way that it must go. `None`
    /// if the fuel runs out.
    pub fn conditions(&self, parent: NodeId, node: NodeId) -> Option<Vec<(NodeId, bool)>> {
        let (tests, cost): (Vec<_>, _) = match *self.tree.syntax(parent) {
            Syntax::If { ref branches, .. } => {
                let before = branches.iter().take_while(|branch| branch.condition < node);
                (
                    before
                        .map(|branch| (branch.condition, branch.then == node))
                        .collect(),
                    branches.len(),
                )
            }
            Syntax::Conditional {
                condition, then, ..
            } if node != condition => (vec![(condition, node == then)], 0),
            Syntax::Block { ref statements } => {
                let before = &statements[..statements.partition_point(|&other| other < node)];
                let exits = before
                    .iter()
                    .filter_map(|&earlier| self.early_exit(earlier));
                (
                    exits.map(|condition| (condition, false)).collect(),
                    before.len(),
                )
            }
            _ => (Vec::new(), 0),
        };
        (0..=cost / 16).all(|_| self.spend()).then_some(tests)
    }

    /// The condition of `if (…) return;` and the like.
    fn early_exit(&self, statement: NodeId) -> Option<NodeId> {
        let Syntax::If { branches, .. } = self.tree.syntax(statement) else {
            return None;
        };
        self.may_leave(branches[0].then)
            .then_some(branches[0].condition)
    }

    /// Whether a statement ends by leaving, at least in one of its branches.
    fn may_leave(&self, statement: NodeId) -> bool {
        match self.tree.syntax(statement) {
            Syntax::Return { .. } | Syntax::Continue | Syntax::Break => true,
            Syntax::Block { statements } => {
                statements.last().is_some_and(|&last| self.may_leave(last))
            }
            Syntax::If {
                branches,
                otherwise,
            } => {
                let ends = branches.iter().map(|branch| branch.then).chain(*otherwise);
                ends.take_while(|_| self.spend())
                    .any(|end| self.may_leave(end))
            }
            _ => false,
        }
    }

    /// How often a coroutine's loop goes round, if it waits at all.
    fn pace(&self, repeat: NodeId) -> Option<Origin> {
        let inside = (0..repeat)
            .rev()
            .take_while(|&node| self.contains(repeat, node));
        let all: Vec<_> = inside
            .filter(|&node| matches!(self.tree.syntax(node), Syntax::Yield { .. }))
            .collect();
        // A wait under some test, as at the end of a platform's way, is only a break in the pace.
        let is_certain = |node: NodeId| self.parents[self.parents[node]] == repeat;
        let has_certain = all.iter().any(|&node| is_certain(node));
        let waits = all.iter().filter(|&&node| is_certain(node) || !has_certain);
        let mut yields = waits.filter_map(|&node| match *self.tree.syntax(node) {
            Syntax::Yield { value } => Some(value),
            _ => None,
        });
        let awaited = yields.next()?;
        Some(match self.checked.class(self.ty(awaited)).name.as_str() {
            _ if yields.next().is_some() => Origin::Unknown,
            "null" => Origin::Frame,
            "WaitForFixedUpdate" => Origin::Step,
            "WaitForSeconds" if self.is_long(self.tree.argument(self.origin(awaited), 0)) => {
                Origin::Event
            }
            _ => Origin::Unknown,
        })
    }
}
