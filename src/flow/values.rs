//! What can be told of a value without running: its number, its axes, when it is zero.

use super::{Change, DEEPEST, Flow};
use crate::physics::ForceMode;
use crate::script::check::MemberId;
use crate::script::syntax::{Binary, NONE, NodeId, Syntax, modifier};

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
    pub(super) fn passed_on(&self, node: NodeId) -> Option<NodeId> {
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

    /// What a local that never changes was declared as; of anything else, the node itself.
    pub fn local_value(&self, node: NodeId) -> NodeId {
        if self.is_local(node) && self.never_changes(node) {
            self.origin(node)
        } else {
            node
        }
    }

    /// A number that gets its value in the Inspector alone.
    pub fn is_left_to_inspector(&self, node: NodeId) -> bool {
        matches!(self.class_name(node), "float" | "int")
            && self.writes(node).is_empty()
            && (self.field(node)).is_some_and(|id| self.checked.members[id].is_serialized)
    }

    pub(super) fn is_zero_literal(&self, node: NodeId) -> bool {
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
            _ if self.is_as_declared(node) => self.axes(self.origin(node), depth + 1),
            _ => 0b111,
        }
    }

    /// Whether a variable has the axes that it was declared with. The Inspector is not likely to turn a vector, but may
    /// well fill in a zero.
    fn is_as_declared(&self, node: NodeId) -> bool {
        let origin = self.origin(node);
        let has_a_way = || {
            self.class_name(node).starts_with("Vector")
                && !self.is_local(origin)
                && self.field(origin).is_none()
                && self.axes(origin, DEEPEST - 4) != 0
        };
        origin != node && self.never_changes(node) && (self.field(node).is_none() || has_a_way())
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
