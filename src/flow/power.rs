//! The factors of time in a value.

use super::{Change, DEEPEST, Flow, Write};
use crate::script::syntax::{Binary, NONE, NodeId, Syntax};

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

/// With no factor of time.
pub const PLAIN: Power = Power::Of { frame: 0, step: 0 };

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

/// These go some way from their first argument to their second. The time in them only says how far.
const EASINGS: &[&str] = &[
    "Lerp",
    "LerpAngle",
    "Slerp",
    "MoveTowards",
    "RotateTowards",
    "SmoothDamp",
    "SmoothStep",
];
const MOST_TERMS: usize = 30;

impl Flow<'_> {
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
            _ if let Some(ends) = self.easing(node) => joined(&ends),
            _ if self.unlimited(node) != node => joined(&[self.unlimited(node)]),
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
        let is_before =
            |write: &Write| self.tree.nodes[write.at].span.end <= self.tree.nodes[node].at;
        let is_here = |write: &Write| self.homes[write.at] == self.homes[node];
        let replaces = |write: &Write| {
            self.is_whole(write) && is_before(write) && self.shares_block(write.at, node)
        };
        // A field that has just been given a new value is as good as a local.
        let is_fresh = self.field(node).is_some()
            && self
                .writes(node)
                .iter()
                .any(|write| write.change == Change::Set && replaces(write));
        let is_kept = self.field(node).is_some() && !is_fresh;
        let accumulates = !is_fresh && self.is_accumulated(node);
        let is_added_to = self
            .writes(node)
            .iter()
            .any(|write| write.change == Change::Add);
        let mut power = Power::Any;
        for write in self.writes(node) {
            let is_later =
                !is_kept && is_here(write) && !is_before(write) && self.is_assignment(write.at);
            let keeps_an_axis = !is_added_to
                && !self.is_whole(write)
                && write.change == Change::Set
                && self.is_assignment(write.at)
                && self.reads_velocity(self.tree.target(write.value));
            if is_later
                || (is_fresh && !is_here(write))
                || keeps_an_axis
                || open.contains(&write.value)
            {
                continue;
            }
            let value = match write.value {
                NONE if write.change == Change::Add => PLAIN,
                value if is_kept && self.is_step_of(value, node) => PLAIN,
                value => self.power(value, open),
            };
            let is_in_turn =
                (is_here(write) && is_before(write)) || self.follows_a_value(write, node);
            power = match write.change {
                Change::Add if accumulates => power.join(PLAIN),
                Change::Multiply | Change::Divide if value == PLAIN => power,
                Change::Multiply if is_in_turn => power.times(value, 1),
                Change::Divide if is_in_turn => power.times(value, -1),
                Change::Set if replaces(write) => value,
                Change::Normalize => power.join(PLAIN),
                Change::Set | Change::Add => power.join(value),
                _ => Power::Unknown,
            };
        }
        if power == Power::Any && (is_kept || self.writes(node).is_empty()) {
            PLAIN
        } else {
            power
        }
    }

    /// Whether a write is an assignment to all of a variable, and not to one of its parts.
    fn is_whole(&self, write: &Write) -> bool {
        self.is_assignment(write.at) && self.variable(self.tree.target(write.at)).is_some()
    }

    /// Whether the variable has always just been set when a write changes it.
    pub fn follows_a_value(&self, write: &Write, variable: NodeId) -> bool {
        self.writes(variable).iter().any(|first| {
            first.change == Change::Set
                && first.at < write.at
                && self.shares_block(first.at, write.at)
        })
    }

    /// Whether a value is a variable's own with something added, as in `Mathf.Min(charge + step, most)`.
    fn is_step_of(&self, value: NodeId, variable: NodeId) -> bool {
        self.binary(self.unlimited(value))
            .is_some_and(|(operator, left, _)| {
                operator.is_sum() && self.variable(left) == self.variable(variable)
            })
    }

    /// What a call such as `Mathf.Clamp` keeps within bounds; of anything else, the node itself.
    pub fn unlimited(&self, node: NodeId) -> NodeId {
        match (self.api(node), self.tree.arguments(node)) {
            ((_, "Clamp" | "Clamp01" | "ClampMagnitude"), &[value, ..]) => value,
            ((_, "Min" | "Max"), &[_, value]) if self.binary(value).is_some() => value,
            ((_, "Min" | "Max"), &[value, _]) => value,
            _ => node,
        }
    }

    /// Where a call such as `Vector3.Lerp` starts, and where it is going.
    pub fn easing(&self, node: NodeId) -> Option<[NodeId; 2]> {
        let is_easing = self.tree.is_call(node) && EASINGS.contains(&self.api(node).1);
        is_easing.then(|| [0, 1].map(|index| self.tree.argument(node, index)))
    }

    /// The parts that a vector is put together from, each of which may have its own factors of time.
    pub fn terms(&self, value: NodeId) -> Vec<NodeId> {
        let (mut terms, mut pending) = (Vec::new(), vec![value]);
        for _ in 0..MOST_TERMS {
            let Some(node) = pending.pop().map(|node| self.unlimited(node)) else {
                break;
            };
            match self.parts_joined_in(node) {
                Some(parts) => pending.extend(parts.iter().rev()),
                None => terms.push(node),
            }
        }
        terms
    }

    fn parts_joined_in(&self, vector: NodeId) -> Option<Vec<NodeId>> {
        // As in `move.y = rb.velocity.y`.
        let is_part_or_first = |write: &Write| {
            write.change == Change::Set && (self.writes(vector).len() == 1 || !self.is_whole(write))
        };
        // What is added to the old velocity has a factor of time for good reason. A fall is only carried along.
        let goes_on = |side: NodeId, other: NodeId| {
            let is_fall = self.axes(side, 0) == 0b010 && self.axes(other, 0) != 0b010;
            let is_old = |&source: &NodeId| {
                source == vector
                    || self.reads_velocity(source)
                    || (source == side && self.is_missing(side))
            };
            !is_fall && self.sources(vec![side]).iter().any(is_old)
        };
        match (self.binary(vector), self.writes(vector)) {
            _ if let Some(parts) = self.components(vector) => Some(parts.to_vec()),
            _ if !self.class_name(vector).starts_with("Vector") => None,
            (Some((operator, left, right)), _) if operator.is_sum() => {
                (!goes_on(left, right) && !goes_on(right, left)).then(|| vec![left, right])
            }
            (_, writes @ [_, ..]) if writes.iter().all(is_part_or_first) => {
                Some(writes.iter().map(|write| write.value).collect())
            }
            _ => None,
        }
    }
}
