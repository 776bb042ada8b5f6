//! How often a line runs: which messages lead to it, and past which guards.

use super::flow::{DEEPEST, Flow};
use super::guards::{Guard, stricter};
use crate::script::check::MemberId;
use crate::script::syntax::{Kind, MemberKind, NONE, NodeId, modifier};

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

const UNKNOWN: Path = Path {
    origin: Origin::Unknown,
    guard: Guard::Sometimes,
    message: None,
};

const EVENT: Path = Path {
    origin: Origin::Event,
    ..UNKNOWN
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
    pub(super) fn walk(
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
            _ if matches!(
                name,
                "Awake"
                    | "OnEnable"
                    | "Start"
                    | "OnCollisionEnter"
                    | "OnTriggerEnter"
                    | "OnMouseDown"
                    | "OnMouseUp"
                    | "OnJump"
                    | "OnFire"
            ) =>
            {
                Origin::Event
            }
            _ => Origin::Unknown,
        };
        let mut by_name = Vec::new();
        for &(call, name) in &self.named_calls {
            if !self.spend() {
                return paths.push(UNKNOWN);
            } else if name == member.name {
                by_name.push(call);
            }
        }
        if origin != Origin::Unknown || (self.uses[home].is_empty() && by_name.is_empty()) {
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
                || self.checker.members[home].syntax.kind != MemberKind::Method
            {
                self.walk(call, guard, trail, paths, depth + 1);
            } else {
                paths.push(UNKNOWN);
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

    /// Whether each run of a method that is called by name is an event of its own. `Invoke` runs it at
    /// another time, so nothing else about the way to the call carries over.
    fn calls_seldom(&self, call: NodeId, depth: usize) -> bool {
        let mut around = std::iter::successors(Some(call), |&node| {
            Some(self.parents[node]).filter(|&parent| parent != NONE && self.spend())
        });
        if around.any(|node| matches!(self.tree.kind(node), Kind::Loop | Kind::ForEach))
            || (self.api(call).1 == "InvokeRepeating"
                && !self.is_long(self.argument(call, "repeatRate")))
        {
            return false;
        }
        let mut paths = Vec::new();
        self.walk(call, Guard::None, &mut Vec::new(), &mut paths, depth);
        paths.iter().all(Path::is_one_off)
    }

    /// Whether pushes so many seconds apart are separate kicks, and not a stand-in for a steady push.
    fn is_long(&self, seconds: NodeId) -> bool {
        self.number(seconds, 0) >= Some(0.25)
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
        let inside = (0..repeat)
            .rev()
            .take_while(|&node| self.contains(repeat, node));
        let mut yields = inside.filter(|&node| self.tree.kind(node) == Kind::Yield);
        let awaited = self.tree.child(yields.next()?, 0);
        Some(match self.checker.class(self.ty(awaited)).name.as_str() {
            _ if yields.next().is_some() => Origin::Unknown,
            "null" => Origin::Frame,
            "WaitForFixedUpdate" => Origin::Step,
            "WaitForSeconds" if self.is_long(self.tree.child(self.origin(awaited), 2)) => {
                Origin::Event
            }
            _ => Origin::Unknown,
        })
    }
}
