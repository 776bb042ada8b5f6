//! What can be told of a value without running: its factors of time, its axes, when it is zero.

use super::{Change, DEEPEST, Flow};
use crate::physics::ForceMode;
use crate::script::check::MemberId;
use crate::script::syntax::{Binary, NONE, NodeId, Syntax, modifier};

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
                .is_some_and(|id| self.checked.members[id].is_serialized);
        self.mode(push)
            .or_else(|| ForceMode::from_name(self.api(self.origin(mode)).1).filter(|_| fixed))
    }

    /// The operands of a vector's constructor, or of its `Set`.
    pub fn components(&self, node: NodeId) -> Option<&[NodeId]> {
        let (class, name) = self.api(node);
        let is_vector = class.starts_with("Vector")
            && (name == "Set" || matches!(self.tree.syntax(node), Syntax::New { .. }));
        is_vector.then(|| self.tree.arguments(node))
    }

    /// The node that this one only passes on or scales.
    fn passed_on(&self, node: NodeId) -> Option<NodeId> {
        let (class, name) = self.api(node);
        match *self.tree.syntax(node) {
            Syntax::Cast { value, .. }
            | Syntax::Named { value }
            | Syntax::Unary { operand: value, .. } => Some(value),
            Syntax::Member { target, .. }
                if class.starts_with("Vector") && OF_TARGET.contains(&name) =>
            {
                Some(target)
            }
            Syntax::Call { .. } if OF_ARGUMENT.contains(&name) => Some(self.tree.argument(node, 0)),
            _ => None,
        }
    }

    /// The value of a number, or of a variable that is only ever one.
    pub fn number(&self, node: NodeId, depth: usize) -> Option<f64> {
        match self.origin(node) {
            origin if origin == node => self.constant(node),
            origin => (self.never_changes(node) && depth < DEEPEST)
                .then(|| self.number(origin, depth + 1))?,
        }
    }

    /// A number that gets its value in the Inspector alone.
    pub fn is_left_to_inspector(&self, node: NodeId) -> bool {
        self.class_name(node) == "float"
            && self.writes(node).is_empty()
            && (self.field(node)).is_some_and(|id| self.checked.members[id].is_serialized)
    }

    fn is_zero_literal(&self, node: NodeId) -> bool {
        self.api(node).1 == "zero" || (self.is_literal(node) && self.constant(node) == Some(0.0))
    }

    /// A variable that adds up over time, such as a charge or a timer.
    pub fn is_accumulated(&self, node: NodeId) -> bool {
        let in_coroutine =
            self.homes[node].is_some_and(|home| self.checked.members[home].has(modifier::ITERATOR));
        (self.field(node).is_some() || in_coroutine)
            && self
                .writes(node)
                .iter()
                .any(|write| write.change == Change::Add)
    }

    pub fn power_of_push(&self, push: NodeId) -> Power {
        self.amounts(push)
            .into_iter()
            .fold(Power::Any, |power, amount| {
                power.join(self.power(amount, &mut Vec::new()))
            })
    }

    /// `open` holds the nodes that are being worked out, so that `v = v * dt` comes to an end.
    pub fn power(&self, node: NodeId, open: &mut Vec<NodeId>) -> Power {
        if node == NONE || open.len() > DEEPEST || !self.spend() {
            return Power::Unknown;
        }
        open.push(node);
        let (class, name) = self.api(node);

        let mut joined = |nodes: &[NodeId]| {
            nodes.iter().fold(Power::Any, |power, &node| {
                power.join(self.power(node, open))
            })
        };
        let power = match *self.tree.syntax(node) {
            _ if self.is_zero_literal(node) => Power::Any,
            // A turn has no length, whatever its angle was made from.
            _ if self.class_name(node) == "Quaternion" => PLAIN,
            _ if class == "Time" && name.ends_with("eltaTime") => {
                let step = i32::from(name.starts_with("fixed"));
                Power::Of {
                    frame: 1 - step,
                    step,
                }
            }
            // The usual step, written out.
            Syntax::Literal(_) if self.tree.word(node) == "0.02f" => Power::Unknown,
            Syntax::Binary {
                operator,
                left,
                right,
            } => match operator {
                Binary::Divide if self.number(right, 0) == Some(50.0) => Power::Unknown,
                Binary::Divide => joined(&[left]).times(joined(&[right]), -1),
                Binary::Multiply => joined(&[left]).times(joined(&[right]), 1),
                Binary::Add | Binary::Subtract => joined(&[left, right]),
                _ => PLAIN,
            },
            Syntax::Conditional {
                then, otherwise, ..
            } => joined(&[then, otherwise]),
            _ if let Some(parts) = self.components(node) => joined(parts),
            _ if let Some(inner) = self.passed_on(node) => joined(&[inner]),
            _ if self.variable(node).is_some() => self.power_of_variable(node, open),
            Syntax::Call { .. } if !matches!(name, "Normalize" | "Sign") => match self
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
            if (is_later && matches!(self.tree.syntax(write.at), Syntax::Assign { .. }))
                || open.contains(&write.value)
            {
                continue;
            }
            let value = if write.value == NONE && write.change == Change::Add {
                PLAIN
            } else {
                self.power(write.value, open)
            };
            // In a straight run of statements, a local holds what was written last.
            let replaces = !is_field
                && matches!(self.tree.syntax(write.at), Syntax::Assign { .. })
                && self.contains(self.parents[self.parents[write.at]], node)
                && self.tree.is_name(self.tree.target(write.at));
            power = match write.change {
                Change::Add if accumulates => power.join(if value == Power::Unknown {
                    value
                } else {
                    PLAIN
                }),
                Change::Multiply | Change::Divide if value == PLAIN => power,
                Change::Multiply | Change::Divide
                    if replaces || self.homes[write.at] == self.homes[node] && write.at < node =>
                {
                    power.times(
                        value,
                        if write.change == Change::Multiply {
                            1
                        } else {
                            -1
                        },
                    )
                }
                Change::Set if replaces => value,
                Change::Normalize => power.join(PLAIN),
                Change::Set | Change::Add => power.join(value),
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
        let part = |node| self.axes(node, depth + 1);
        let turns = |node| self.checked.class(self.ty(node)).name == "Quaternion";
        match *self.tree.syntax(node) {
            _ if depth > DEEPEST || !self.spend() => 0b111,
            _ if self.is_zero_literal(node) => 0,
            Syntax::Binary {
                operator: Binary::Multiply,
                left,
                right,
            } if !turns(left) => part(left) & part(right),
            Syntax::Binary {
                operator,
                left,
                right,
            } if operator.is_sum() => part(left) | part(right),
            Syntax::Binary {
                operator: Binary::Divide,
                left: inner,
                ..
            }
            | Syntax::Named { value: inner }
            | Syntax::Unary { operand: inner, .. } => part(inner),
            Syntax::Member { target, .. } if name == "normalized" => part(target),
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

    pub fn axes_of_parts(&self, parts: &[NodeId], depth: usize) -> u8 {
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
            None => (u8::from(keeps(value)) * 0b111) & !self.replaced_parts(value),
        }
    }

    /// The axes of a local copy of the velocity that are set anew, whatever happens, before it is used.
    fn replaced_parts(&self, copy: NodeId) -> u8 {
        let is_old = |&source: &NodeId| self.reads_velocity(source);
        let certain = self.writes(copy).iter().filter(|write| {
            self.is_local(copy)
                && write.change == Change::Set
                && write.at < copy
                && self.shares_block(write.at, copy)
                && !self.sources(vec![write.value]).iter().any(is_old)
        });
        certain.fold(0, |axes, write| {
            match self.api(self.tree.target(write.at)).1 {
                "x" => axes | 0b001,
                "y" => axes | 0b010,
                "z" => axes | 0b100,
                _ => axes,
            }
        })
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

    /// Likewise for one value.
    pub fn zeros(&self, node: NodeId, depth: usize) -> Zeros {
        let part = |node| self.zeros(node, depth + 1);
        let own = |&id: &MemberId| {
            self.checked.members[id].slot.is_some()
                && self
                    .checked
                    .inherits(self.checked.members[id].owner, "MonoBehaviour")
                && !self.checked.members[id].has(modifier::STATIC)
        };
        match *self.tree.syntax(node) {
            _ if node == NONE || depth > DEEPEST || !self.spend() => vec![],
            _ if self.is_zero_literal(node) => vec![vec![]],
            Syntax::Binary {
                operator: Binary::Multiply,
                left,
                right,
            } => [part(left), part(right)].concat(),
            Syntax::Binary {
                operator: Binary::Divide,
                left,
                ..
            } => part(left),
            Syntax::Binary {
                operator,
                left,
                right,
            } if operator.is_sum() => self.zeros_of_all(&[left, right], depth),
            Syntax::Member { target, .. } if self.api(node).1 == "normalized" => part(target),
            Syntax::Call { ref arguments, .. } if matches!(self.api(node).1, "Sqrt" | "Range") => {
                self.zeros_of_all(arguments, depth)
            }
            Syntax::Conditional {
                then, otherwise, ..
            } => self.zeros_of_all(&[then, otherwise], depth),
            _ if let Some(parts) = self.components(node) => self.zeros_of_all(parts, depth),
            _ if let Some(inner) = self.passed_on(node) => part(inner),
            _ if let Some(id) = self.field(node).filter(|_| self.never_changes(node)) => {
                Vec::from_iter(
                    (own(&id) && self.binary(self.origin(node)).is_none()).then(|| vec![id]),
                )
            }
            _ if self.writes(node).is_empty()
                || self
                    .field(node)
                    .is_some_and(|id| self.checked.members[id].is_serialized) =>
            {
                vec![]
            }
            _ => self
                .writes(node)
                .iter()
                .fold(vec![vec![]], |zeros, write| match write.change {
                    Change::Multiply
                        if self.field(node).is_none()
                            && write.at < node
                            && self.contains(self.parents[self.parents[write.at]], node) =>
                    {
                        [zeros, part(write.value)].concat()
                    }
                    Change::Multiply | Change::Divide | Change::Normalize => zeros,
                    _ => both(zeros, part(write.value)),
                }),
        }
    }
}
