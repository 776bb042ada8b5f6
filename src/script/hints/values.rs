//! What can be told of a value without running: its factors of time, its axes, when it is zero.

use super::flow::{DEEPEST, Flow};
use crate::physics::ForceMode;
use crate::script::check::MemberId;
use crate::script::syntax::{Kind, NONE, NodeId, modifier};

/// How many times a value is multiplied by `Time.deltaTime` and by `Time.fixedDeltaTime`.
#[derive(Clone, Copy, PartialEq)]
pub enum Power {
    /// Zero, which goes with any power.
    Any,
    Of {
        frame: i32,
        step: i32,
    },
    Unknown,
}

const PLAIN: Power = Power::Of { frame: 0, step: 0 };

impl Power {
    /// Of a sum, or of one value or another.
    fn join(self, other: Self) -> Self {
        match (self, other) {
            (Self::Any, one) | (one, Self::Any) => one,
            _ if self == other => self,
            _ => Self::Unknown,
        }
    }

    fn times(self, other: Self, sign: i32) -> Self {
        match (self, other) {
            (Self::Of { frame, step }, Self::Of { frame: f, step: s }) => Self::Of {
                frame: frame + sign * f,
                step: step + sign * s,
            },
            (Self::Any, _) | (_, Self::Any) => Self::Any,
            _ => Self::Unknown,
        }
    }
}

/// Alternatives, each a set of fields: the value is zero if all the fields of any one are.
type Zeros = Vec<Vec<MemberId>>;

fn both(left: Zeros, right: Zeros) -> Zeros {
    let mut all = Vec::new();
    for a in left.iter().take(4) {
        for b in right.iter().take(4) {
            let mut fields = a.clone();
            fields.extend(b.iter().filter(|field| !a.contains(field)));
            all.push(fields);
        }
    }
    all
}

/// Members whose result is in proportion to their target, or to their first argument.
const OF_TARGET: &[&str] = &["x", "y", "z", "magnitude"];
const OF_ARGUMENT: &[&str] = &[
    "TransformDirection",
    "TransformVector",
    "InverseTransformDirection",
    "ProjectOnPlane",
    "Project",
    "Abs",
];

impl Flow<'_> {
    /// A push's mode, unless a variable that may change decides it.
    pub fn fixed_mode(&self, push: NodeId) -> Option<ForceMode> {
        let mode = self.argument(push, "mode");
        let fixed = self.never_changes(mode)
            && !self
                .member(mode)
                .is_some_and(|id| self.checker.is_serialized(id));
        self.mode(push)
            .or_else(|| ForceMode::from_name(self.api(self.origin(mode)).1).filter(|_| fixed))
    }

    /// The operands of a vector's constructor.
    fn components(&self, node: NodeId) -> Option<&[NodeId]> {
        let is_vector = self.tree.kind(node) == Kind::New && self.api(node).0.starts_with("Vector");
        self.tree.nodes[node]
            .children
            .get(2..)
            .filter(|_| is_vector)
    }

    /// The node that this one only passes on or scales.
    fn passed_on(&self, node: NodeId) -> Option<NodeId> {
        let (class, name) = self.api(node);
        match self.tree.kind(node) {
            Kind::Cast | Kind::Prefix => Some(self.tree.child(node, 0)),
            Kind::Member if class.starts_with("Vector") && OF_TARGET.contains(&name) => {
                Some(self.tree.child(node, 0))
            }
            Kind::Call if OF_ARGUMENT.contains(&name) => Some(self.tree.child(node, 1)),
            _ => None,
        }
    }

    /// The value of a number, or of a variable that is only ever one.
    pub fn number(&self, node: NodeId, depth: usize) -> Option<f64> {
        match self.origin(node) {
            origin if origin == node => self
                .checker
                .constant(node, DEEPEST * 2)
                .filter(|_| self.tree.kind(node) != Kind::Name),
            origin => (self.never_changes(node) && depth < DEEPEST)
                .then(|| self.number(origin, depth + 1))?,
        }
    }

    fn is_zero_literal(&self, node: NodeId) -> bool {
        self.api(node).1 == "zero"
            || (self.tree.kind(node) == Kind::Literal
                && self.checker.constant(node, 0) == Some(0.0))
    }

    /// A variable that adds up over time, such as a charge or a timer.
    pub fn is_accumulated(&self, node: NodeId) -> bool {
        let in_coroutine =
            self.homes[node].is_some_and(|home| self.checker.members[home].has(modifier::ITERATOR));
        (self.field(node).is_some() || in_coroutine)
            && self
                .writes(node)
                .iter()
                .any(|write| matches!(write.operator, b'+' | b'-'))
    }

    pub fn power_of_push(&self, push: NodeId) -> Power {
        self.amounts(push)
            .into_iter()
            .fold(Power::Any, |power, amount| {
                power.join(self.power(amount, &mut Vec::new()))
            })
    }

    /// `open` holds the nodes that are being worked out, so that `v = v * dt` comes to an end.
    fn power(&self, node: NodeId, open: &mut Vec<NodeId>) -> Power {
        if node == NONE || open.len() > DEEPEST || !self.spend() {
            return Power::Unknown;
        }
        open.push(node);
        let (class, name) = self.api(node);
        let children = &self.tree.nodes[node].children[..];
        let mut joined = |nodes: &[NodeId]| {
            nodes.iter().fold(Power::Any, |power, &node| {
                power.join(self.power(node, open))
            })
        };
        let power = match (self.tree.kind(node), self.tree.word(node)) {
            _ if self.is_zero_literal(node) => Power::Any,
            _ if class == "Time" && name.ends_with("eltaTime") => {
                let step = i32::from(name.starts_with("fixed"));
                Power::Of {
                    frame: 1 - step,
                    step,
                }
            }
            // The usual step, written out.
            (Kind::Literal, "0.02f") => Power::Unknown,
            (Kind::Binary, "/") if self.number(children[1], 0) == Some(50.0) => Power::Unknown,
            (Kind::Binary, word @ ("*" | "/")) => joined(&children[..1])
                .times(joined(&children[1..]), if word == "*" { 1 } else { -1 }),
            (Kind::Binary, "+" | "-") => joined(children),
            (Kind::Conditional, _) => joined(&children[1..]),
            _ if let Some(parts) = self.components(node) => joined(parts),
            _ if let Some(inner) = self.passed_on(node) => joined(&[inner]),
            _ if self.variable(node).is_some() => self.power_of_variable(node, open),
            (Kind::Call, _) if !matches!(name, "Normalize" | "Sign") => match self
                .arguments(node)
                .all(|argument| matches!(self.power(argument, open), PLAIN | Power::Any))
            {
                true => PLAIN,
                false => Power::Unknown,
            },
            _ => PLAIN,
        };
        open.pop();
        power
    }

    fn power_of_variable(&self, node: NodeId, open: &mut Vec<NodeId>) -> Power {
        let is_field = self.field(node).is_some();
        let (mut power, accumulates) = (Power::Any, self.is_accumulated(node));
        for write in self.writes(node) {
            let is_later = !is_field
                && self.homes[write.at] == self.homes[node]
                && self.tree.nodes[write.at].span.end > self.tree.nodes[node].at;
            if (is_later && self.tree.kind(write.at) == Kind::Assign) || open.contains(&write.value)
            {
                continue;
            }
            let value = if write.value == NONE && write.operator == b'+' {
                PLAIN
            } else {
                self.power(write.value, open)
            };
            // In a straight run of statements, a local holds what was written last.
            let replaces = !is_field
                && self.tree.kind(write.at) == Kind::Assign
                && self.contains(self.parents[self.parents[write.at]], node)
                && self.tree.kind(self.tree.child(write.at, 0)) == Kind::Name;
            power = match write.operator {
                b'+' | b'-' if accumulates => power.join(if value == Power::Unknown {
                    value
                } else {
                    PLAIN
                }),
                b'*' | b'/' if value == PLAIN => power,
                b'*' | b'/'
                    if replaces || self.homes[write.at] == self.homes[node] && write.at < node =>
                {
                    power.times(value, if write.operator == b'*' { 1 } else { -1 })
                }
                b'=' if replaces => value,
                b'n' => power.join(PLAIN),
                b'=' | b'+' | b'-' => power.join(value),
                _ => Power::Unknown,
            };
        }
        if power == Power::Any && (is_field || self.writes(node).is_empty()) {
            PLAIN
        } else {
            power
        }
    }

    /// The axes on which a value may be other than zero, as the bits zyx. A number has all or none.
    pub fn axes(&self, node: NodeId, depth: usize) -> u8 {
        let (class, name) = self.api(node);
        let part = |index| self.axes(self.tree.child(node, index), depth + 1);
        let turns = self.checker.class(self.ty(self.tree.child(node, 0))).name == "Quaternion";
        match (self.tree.kind(node), self.tree.word(node)) {
            _ if depth > DEEPEST || !self.spend() => 0b111,
            _ if self.is_zero_literal(node) => 0,
            (Kind::Binary, "*") if !turns => part(0) & part(1),
            (Kind::Binary, "+" | "-") => part(0) | part(1),
            (Kind::Binary, "/") | (Kind::Prefix, _) | (Kind::Member, "normalized") => part(0),
            _ if let Some(parts) = self.components(node) => self.axes_of_parts(parts, depth),
            _ if class == "Transform" && matches!(name, "forward" | "right") => 0b101,
            _ if !class.is_empty() && matches!(name, "up" | "down") => 0b010,
            _ if !class.is_empty() && matches!(name, "right" | "left") => 0b001,
            _ if !class.is_empty() && matches!(name, "forward" | "back") => 0b100,
            _ if self.field(node).is_none()
                && self.never_changes(node)
                && self.origin(node) != node =>
            {
                self.axes(self.origin(node), depth + 1)
            }
            _ => 0b111,
        }
    }

    fn axes_of_parts(&self, parts: &[NodeId], depth: usize) -> u8 {
        (0..parts.len().min(3)).fold(0, |axes, index| {
            axes | u8::from(self.axes(parts[index], depth + 1) != 0) << index
        })
    }

    pub fn axes_of_push(&self, push: NodeId) -> u8 {
        match self.amounts(push)[..] {
            [only] => self.axes(only, 0),
            ref parts => self.axes_of_parts(parts, 0),
        }
    }

    /// The axes on which a new velocity is made from the old one.
    pub fn kept_axes(&self, value: NodeId) -> u8 {
        let keeps = |node| {
            self.sources(vec![node])
                .iter()
                .any(|&source| self.reads_velocity(source))
        };
        let value = if self.never_changes(value) {
            self.origin(value)
        } else {
            value
        };
        match self.components(value) {
            Some(parts) => (0..parts.len().min(3)).fold(0, |axes, index| {
                axes | u8::from(keeps(parts[index])) << index
            }),
            None => u8::from(keeps(value)) * 0b111,
        }
    }

    /// The fields, which the script never assigns, that would make a push zero.
    pub fn zero_when(&self, push: NodeId) -> Zeros {
        self.zeros_of_all(&self.amounts(push), 0)
    }

    fn zeros_of_all(&self, nodes: &[NodeId], depth: usize) -> Zeros {
        nodes.iter().fold(vec![vec![]], |zeros, &node| {
            both(zeros, self.zeros(node, depth + 1))
        })
    }

    fn zeros(&self, node: NodeId, depth: usize) -> Zeros {
        let children = &self.tree.nodes[node].children[..];
        let part = |node| self.zeros(node, depth + 1);
        let own = |&id: &MemberId| {
            self.checker.members[id].slot.is_some()
                && self
                    .checker
                    .inherits(self.checker.members[id].owner, "MonoBehaviour")
                && !self.checker.members[id].has(modifier::STATIC)
        };
        match (self.tree.kind(node), self.tree.word(node)) {
            _ if node == NONE || depth > DEEPEST || !self.spend() => vec![],
            _ if self.is_zero_literal(node) => vec![vec![]],
            (Kind::Binary, "*") => [part(children[0]), part(children[1])].concat(),
            (Kind::Binary, "/") | (Kind::Member, "normalized") => part(children[0]),
            (Kind::Call, "Sqrt") => part(self.tree.child(node, 1)),
            (Kind::Binary, "+" | "-") => self.zeros_of_all(children, depth),
            (Kind::Conditional, _) | (Kind::Call, "Range") => {
                self.zeros_of_all(&children[1..], depth)
            }
            _ if let Some(parts) = self.components(node) => self.zeros_of_all(parts, depth),
            _ if let Some(inner) = self.passed_on(node) => part(inner),
            _ if let Some(id) = self.field(node).filter(|_| self.never_changes(node)) => {
                Vec::from_iter(
                    (own(&id) && self.tree.kind(self.origin(node)) != Kind::Binary)
                        .then(|| vec![id]),
                )
            }
            _ if self.writes(node).is_empty()
                || self
                    .field(node)
                    .is_some_and(|id| self.checker.is_serialized(id)) =>
            {
                vec![]
            }
            _ => self
                .writes(node)
                .iter()
                .fold(vec![vec![]], |zeros, write| match write.operator {
                    b'*' if self.field(node).is_none()
                        && write.at < node
                        && self.contains(self.parents[self.parents[write.at]], node) =>
                    {
                        [zeros, part(write.value)].concat()
                    }
                    b'*' | b'/' | b'n' => zeros,
                    _ => both(zeros, part(write.value)),
                }),
        }
    }
}
