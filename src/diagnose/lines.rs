//! Beside each line: how often it ran, and the values that it last had.

use super::findings::Doctor;
use super::record::Record;
use crate::script::machine::trace::{Seen, magnitude};
use crate::script::syntax::{NodeId, Syntax};
use serde::Serialize;
use std::collections::BTreeMap;

const MOST_VALUES: usize = 2;
const MOST_LINES: usize = 2000;
/// A value has died away once it is under this share of its largest.
const IDLE: f64 = 0.01;

/// What one line did in a run.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[non_exhaustive]
pub struct LineNote {
    /// The name of its source.
    pub script: String,
    /// Counted from 1.
    pub line: u32,
    /// How many times it ran.
    pub count: u32,
    /// Its last values, such as `speed = 2.5`. One that has died away comes after its largest: `x = 1 → 0`.
    pub values: Vec<String>,
}

impl Doctor<'_> {
    pub fn line_notes(&self, record: &Record) -> Vec<LineNote> {
        let mut notes = BTreeMap::new();
        for node in self.nodes().filter(|&node| !self.is_written_by_us(node)) {
            for (subject, name) in self.subjects(node) {
                let (script, line) = (self.script(subject), self.tree.line(subject));
                if notes.len() == MOST_LINES {
                    break;
                }
                let note = notes.entry((script, line)).or_insert_with(|| LineNote {
                    script: script.into(),
                    line,
                    count: 0,
                    values: Vec::new(),
                });
                let seen = record.seen(subject);
                note.count = note.count.max(record.seen(self.first_part(subject)).count);
                let is_worth_showing = seen.count > 0
                    && note.values.len() < MOST_VALUES
                    && self.constant(subject).is_none()
                    && !self.is_literal(subject);
                if let Some((name, value)) = name
                    .zip(self.course(subject, seen))
                    .filter(|_| is_worth_showing)
                {
                    note.values.push(format!("{name} = {value}"));
                }
            }
        }
        notes.into_values().collect()
    }

    /// An expression that branches is not traced as a whole, but its first part runs as often as it does.
    fn first_part(&self, mut node: NodeId) -> NodeId {
        loop {
            node = match *self.tree.syntax(node) {
                Syntax::Binary { operator, left, .. }
                    if matches!(operator.symbol(), "&&" | "||" | "??") =>
                {
                    left
                }
                Syntax::Conditional {
                    condition: first, ..
                }
                | Syntax::Choice { subject: first, .. }
                | Syntax::IfNotNull { target: first, .. }
                | Syntax::Is { value: first, .. }
                | Syntax::As { value: first, .. } => first,
                _ => return node,
            };
        }
    }

    /// A run ends with its keys up, so the last value alone would say that the input was zero.
    fn course(&self, node: NodeId, seen: Seen) -> Option<String> {
        let last = self.shown(node, seen.last)?;
        let has_died_away = magnitude(seen.last) < IDLE * magnitude(seen.largest);
        Some(match self.shown(node, seen.largest) {
            Some(largest) if has_died_away && largest != last => format!("{largest} → {last}"),
            _ => last,
        })
    }

    /// Whether a node is in the method that we put around a fragment's bare statements.
    fn is_written_by_us(&self, node: NodeId) -> bool {
        self.written(node).is_empty()
            || !self
                .written(node)
                .starts_with(self.tree.text(self.tree.nodes[node].span.start))
    }

    /// The expressions that tell what a statement did, each with what to call its value.
    fn subjects(&self, node: NodeId) -> Vec<(NodeId, Option<&str>)> {
        let named = |value| (value, Some(self.tree.word(node)));
        match *self.tree.syntax(node) {
            Syntax::Variable {
                value: Some(value), ..
            } if self.homes[node].is_some() => vec![named(value)],
            Syntax::Return { value: Some(value) } => vec![named(value)],
            Syntax::Evaluate { value } => match self.assigned(value) {
                Some(assigned) => vec![
                    (value, None),
                    (assigned, Some(self.tree.word(self.tree.target(value)))),
                ],
                None => {
                    let amounts = self
                        .motion(value)
                        .filter(|_| self.tree.is_call(value))
                        .map_or(Vec::new(), |motion| motion.amounts);
                    let parameters = amounts.into_iter().map(|amount| {
                        (amount, Some(self.tree.word(self.parameter(value, amount))))
                    });
                    parameters.chain([(value, None)]).collect()
                }
            },
            Syntax::If { ref branches, .. } => branches
                .iter()
                .take(20)
                .flat_map(|branch| self.tested(branch.condition))
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The variables and calls in a condition.
    fn tested(&self, condition: NodeId) -> Vec<(NodeId, Option<&str>)> {
        let (mut found, mut pending) = (Vec::new(), vec![condition]);
        while let Some(node) = pending.pop().filter(|_| found.len() < 8) {
            match *self.tree.syntax(node) {
                Syntax::Binary { left, right, .. } => pending.extend([right, left]),
                Syntax::Unary { operand, .. } => pending.push(operand),
                _ => found.push((
                    node,
                    Some(self.tree.word(node)).filter(|_| {
                        self.member(node)
                            .is_none_or(|id| self.checked.members[id].value.is_none())
                    }),
                )),
            }
        }
        found
    }
}
