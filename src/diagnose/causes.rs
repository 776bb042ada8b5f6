//! Traces back from a line that did nothing: it never ran, because this condition never held, because
//! this value was always so.

use super::record::Record;
use crate::flow::{Change, Flow, Motion, Way};
use crate::script::check::MemberId;
use crate::script::syntax::{Binary, NONE, NodeId, Syntax, Unary};

const MOST_LINKS: usize = 40;
/// How many callers of a method, or writes of a variable, are followed.
const MOST_BRANCHES: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    NeverRan(NodeId),
    /// A condition was never this.
    NeverWas(NodeId, bool),
    AlwaysZero(NodeId),
    /// No line could give a variable another value.
    NeverSet(NodeId),
    NeverCalled(MemberId),
    /// A lambda was made, and never called.
    NeverRaised(NodeId),
    /// A `switch` never came to a case.
    NoCase {
        subject: NodeId,
        case: NodeId,
    },
    EmptyLoop(NodeId),
    /// A method began, and no condition explains why it did not get to this node.
    EndedBefore(NodeId),
}

pub struct Tracer<'a> {
    flow: &'a Flow<'a>,
    record: &'a Record,
    /// Beside the nodes: whether any part of each was worked out.
    reached: Vec<bool>,
    /// Each with how many others it stands behind.
    links: Vec<(usize, Link)>,
}

impl<'a> Tracer<'a> {
    pub fn new(flow: &'a Flow<'a>, record: &'a Record) -> Self {
        let mut reached = vec![false; flow.tree.nodes.len()];
        for node in flow.nodes() {
            reached[node] |= record.seen(node).count > 0;
            reached[flow.parents[node]] |= reached[node];
        }
        reached[NONE] = false;
        Self {
            flow,
            record,
            reached,
            links: Vec::new(),
        }
    }

    pub fn is_reached(&self, node: NodeId) -> bool {
        self.reached[node]
    }

    /// Whether all of these were always zero.
    pub fn is_zero(&self, nodes: &[NodeId]) -> bool {
        nodes
            .iter()
            .all(|&node| self.was(node, false) && !self.was(node, true))
    }

    /// Every reason why a line did nothing, depth first. Empty if it ran with some amount.
    pub fn reasons(&mut self, node: NodeId, amounts: &[NodeId]) -> Vec<(usize, Link)> {
        if !self.reached[node] {
            self.not_run(node, 0);
        } else if self.record.seen(node).count == 0 {
            self.add(0, Link::EndedBefore(node));
        } else {
            let is_stride = |motion: Motion| {
                motion.way == Way::MovePosition
                    || (motion.way == Way::Position && self.flow.repeats(node))
            };
            let is_stride = self.flow.motion(node).is_some_and(is_stride);
            let amounts: Vec<_> = amounts
                .iter()
                .map(|&amount| {
                    if is_stride {
                        self.flow.stride(amount)
                    } else {
                        amount
                    }
                })
                .collect();
            let parts = amounts.iter().flat_map(|amount| {
                self.flow
                    .components(*amount)
                    .unwrap_or(std::slice::from_ref(amount))
            });
            let own: Vec<_> = parts
                .copied()
                .filter(|&part| !self.flow.reads_velocity(self.flow.tree.target(part)))
                .collect();
            if self.is_zero(&own) {
                own.into_iter().for_each(|part| self.zero(part, 0));
            }
        }
        std::mem::take(&mut self.links)
    }

    /// Says whether to go on behind it.
    fn add(&mut self, depth: usize, link: Link) -> bool {
        let is_new =
            self.links.len() < MOST_LINKS && self.links.iter().all(|known| known.1 != link);
        self.links.extend(is_new.then_some((depth, link)));
        is_new
    }

    /// The two sides of `&&` or `||`, and the value that both must have to give it.
    fn junction(&self, node: NodeId) -> Option<([NodeId; 2], bool)> {
        let (operator, left, right) = self.flow.binary(node)?;
        matches!(operator, Binary::AndAlso | Binary::OrElse)
            .then_some(([left, right], operator == Binary::AndAlso))
    }

    /// Whether a condition ever came out this way.
    fn was(&self, mut node: NodeId, wanted: bool) -> bool {
        while let Some(([left, right], both)) = self.junction(node) {
            let right_was = self.was(right, wanted);
            if wanted == both || right_was {
                return right_was;
            }
            node = left;
        }
        match self.record.seen(node) {
            seen if seen.count == 0 => self.reached[node],
            seen => {
                if wanted {
                    seen.held > 0
                } else {
                    seen.held < seen.count
                }
            }
        }
    }

    fn not_run(&mut self, node: NodeId, depth: usize) {
        let flow = self.flow;
        if !self.add(depth, Link::NeverRan(node)) {
            return;
        }
        let tests = flow.tests_around(node);
        if let Some(&(test, wanted)) = tests
            .iter()
            .find(|&&(test, wanted)| self.reached[test] && !self.was(test, wanted))
        {
            return self.blame(test, wanted, depth + 1);
        }
        let Some(around) = flow
            .ancestors(node)
            .find(|&ancestor| self.reached[ancestor])
        else {
            return self.not_called(node, depth + 1);
        };
        let mut between = flow
            .ancestors(node)
            .take_while(|&ancestor| ancestor <= around);
        if let Some(lambda) =
            between.find(|&ancestor| matches!(flow.tree.syntax(ancestor), Syntax::Lambda { .. }))
        {
            self.add(depth + 1, Link::NeverRaised(lambda));
            return;
        }
        match *flow.tree.syntax(around) {
            Syntax::Switch {
                subject,
                ref statements,
            } => {
                let is_case = |&&other: &&NodeId| {
                    other < node && matches!(flow.tree.syntax(other), Syntax::Case { .. })
                };
                self.add(
                    depth + 1,
                    Link::NoCase {
                        subject,
                        case: *statements.iter().rfind(is_case).unwrap_or(&around),
                    },
                );
                self.unwritten(subject, None, depth + 2);
            }
            Syntax::Loop { .. } | Syntax::ForEach { .. } => {
                _ = self.add(depth + 1, Link::EmptyLoop(around))
            }
            Syntax::Binary { operator, left, .. } => {
                self.blame(left, operator == Binary::AndAlso, depth + 1)
            }
            _ => _ = self.add(depth + 1, Link::EndedBefore(node)),
        }
    }

    fn not_called(&mut self, node: NodeId, depth: usize) {
        let mut waiting = self.flow.callers(node);
        // Once it has been handed to an event, the line that takes it back again is of no account.
        let is_listening = waiting.iter().any(|&caller| self.is_handed_on(caller));
        waiting.retain(|&caller| {
            !self.reached[caller] && (!is_listening || self.flow.tree.is_call(caller))
        });
        for &caller in waiting.iter().take(MOST_BRANCHES) {
            self.not_run(caller, depth);
        }
        if let Some(home) = self.flow.homes[node].filter(|_| waiting.is_empty() || is_listening) {
            self.add(depth, Link::NeverCalled(home));
        }
    }

    /// Whether a use of a method made a delegate of it, in a line that did run.
    fn is_handed_on(&self, usage: NodeId) -> bool {
        !self.flow.tree.is_call(usage) && self.reached[self.flow.parents[usage]]
    }

    /// Finds the parts of a condition that kept it from being `wanted`.
    fn blame(&mut self, node: NodeId, wanted: bool, depth: usize) {
        let mut pending = vec![(node, wanted)];
        while let Some((node, wanted)) = pending.pop().filter(|_| self.links.len() < MOST_LINKS) {
            match *self.flow.tree.syntax(node) {
                Syntax::Unary {
                    operator: Unary::Not,
                    operand,
                } => pending.push((operand, !wanted)),
                Syntax::Binary {
                    operator,
                    left,
                    right,
                } if let Some(value) = self
                    .flow
                    .truth(right)
                    .filter(|_| operator.is_equality() && self.flow.class_name(left) == "bool") =>
                {
                    pending.push((left, wanted == (value == (operator == Binary::Equal))));
                }
                _ if let Some(([left, right], both)) = self.junction(node) => {
                    // A key that is only looked at while something else holds may be pressed at other times.
                    let is_hidden = self.flow.is_input(right) && self.was(left, !wanted);
                    pending.extend(self.reached[right].then_some((right, wanted)));
                    pending.extend(
                        (wanted != both || !self.reached[right] || is_hidden)
                            .then_some((left, wanted)),
                    );
                }
                _ if self.add(depth, Link::NeverWas(node, wanted)) => {
                    match self.flow.binary(node) {
                        Some((_, left, right)) => [left, right]
                            .into_iter()
                            .for_each(|side| self.unwritten(side, None, depth + 1)),
                        None => self.unwritten(node, Some(wanted), depth + 1),
                    }
                }
                _ => {}
            }
        }
    }

    /// Why a variable never got another value, or the one that is `wanted`.
    fn unwritten(&mut self, node: NodeId, wanted: Option<bool>, depth: usize) {
        let flow = self.flow;
        if flow
            .member(node)
            .is_some_and(|id| flow.checked.members[id].value.is_some())
        {
            return;
        }
        let is_first_value = |at| flow.field(node).is_some() && at == flow.origin(node);
        let could_help = |write: &&crate::flow::Write| {
            !is_first_value(write.at)
                && (flow.constant(write.value) != Some(0.0) || !self.is_zero(&[node]))
                && (wanted.is_none() || flow.truth(write.value) != wanted.map(|wanted| !wanted))
        };
        let writes: Vec<_> = flow
            .writes(node)
            .iter()
            .filter(could_help)
            .take(MOST_BRANCHES)
            .collect();
        if writes.is_empty() && flow.field(node).is_some() {
            self.add(depth, Link::NeverSet(node));
        }
        for write in writes {
            let is_plain =
                write.change == Change::Set && write.value != NONE && !flow.is_literal(write.value);
            match wanted {
                _ if !self.reached[write.at] => self.not_run(write.at, depth),
                Some(wanted) if is_plain && !self.was(write.value, wanted) => {
                    self.blame(write.value, wanted, depth)
                }
                None if is_plain && self.is_zero(&[write.value]) => self.zero(write.value, depth),
                _ => {}
            }
        }
    }

    /// Finds the factors that made a value zero.
    fn zero(&mut self, node: NodeId, depth: usize) {
        let (flow, mut pending) = (self.flow, vec![node]);
        while let Some(node) = pending.pop().filter(|_| self.links.len() < MOST_LINKS) {
            let mut parts = Vec::new();
            if flow.variable(node).is_none()
                && !flow.is_input(node)
                && flow.checked.meanings[node].unknown.is_none()
            {
                parts.extend(flow.tree.arguments(node));
                parts.extend(
                    flow.binary(node)
                        .into_iter()
                        .flat_map(|(_, left, right)| [left, right]),
                );
                parts.push(match *flow.tree.syntax(node) {
                    Syntax::Unary { operand: inner, .. } | Syntax::Cast { value: inner, .. } => {
                        inner
                    }
                    _ => flow.tree.target(node),
                });
            }
            let is_named = |id: MemberId| flow.checked.members[id].value.is_some();
            let is_constant = |node| {
                flow.is_literal(node)
                    || flow.api(node).1 == "zero"
                    || flow.member(node).is_some_and(is_named)
            };
            parts.retain(|&part| !is_constant(part) && self.is_zero(&[part]));
            if parts.is_empty() && !is_constant(node) && self.add(depth, Link::AlwaysZero(node)) {
                self.unwritten(node, None, depth + 1);
            }
            pending.extend(parts.into_iter().rev());
        }
    }
}
