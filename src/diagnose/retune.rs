//! Keeps the feel of a fix: a jump its height, and a push its speed.

use super::edits::{Edit, edit};
use super::findings::{Doctor, Feel};
use super::record::Record;
use super::words::figure;
use crate::flow::{Change, DEEPEST};
use crate::script::bytecode::types::{FLOAT, INT};
use crate::script::syntax::{Binary, NONE, NodeId, Syntax};
use serde::Serialize;

/// How many variables may stand between an amount and its number.
const MOST_OPEN: usize = 6;

/// A field whose first value a fix changes. In Unity the Inspector's value wins, and must change too.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[non_exhaustive]
pub struct Retuned {
    /// Its name.
    pub field: String,
    /// What it was.
    pub from: f64,
    /// What it becomes.
    pub to: f64,
}

/// What an amount is in proportion to.
#[derive(Clone, Default)]
struct Strengths {
    /// The literals, and a use of each field that has only a trial value.
    numbers: Vec<NodeId>,
    /// The uses of the fields on the way to them.
    fields: Vec<NodeId>,
}

impl Strengths {
    fn and(mut self, other: Self) -> Self {
        self.numbers.extend(other.numbers);
        self.fields.extend(other.fields);
        self
    }
}

struct Tuner<'a> {
    doctor: &'a Doctor<'a>,
    record: &'a Record,
    /// Whether, in a product, a field is changed sooner than a literal.
    prefers_fields: bool,
}

impl Doctor<'_> {
    /// Ways to multiply each amount by its factor, in the numbers that it is made from. There is none if one
    /// has no such number, or shares it with something else.
    pub fn retunings(&self, feels: &[&Feel], record: &Record) -> Vec<(Vec<Edit>, Vec<Retuned>)> {
        let tuners = [true, false].map(|prefers_fields| Tuner {
            doctor: self,
            record,
            prefers_fields,
        });
        let mut ways = Vec::from_iter(tuners.iter().filter_map(|tuner| tuner.retune(feels)));
        ways.dedup();
        ways
    }

    /// Multiplies each amount where it stands.
    pub fn rescale(&self, feels: &[&Feel], factor: &dyn Fn(f32) -> String) -> Vec<Edit> {
        self.refuel();
        feels
            .iter()
            .flat_map(|feel| self.scale(&feel.amounts, &format!(" * {}", factor(feel.factor))))
            .collect()
    }
}

impl Tuner<'_> {
    fn retune(&self, feels: &[&Feel]) -> Option<(Vec<Edit>, Vec<Retuned>)> {
        let (doctor, mut numbers, mut fields) = (self.doctor, Vec::new(), Vec::new());
        for feel in feels {
            for &amount in &feel.amounts {
                doctor.refuel();
                let found = self.strengths(amount, &mut Vec::new())?;
                numbers.extend(found.numbers.iter().map(|&number| (number, feel.factor)));
                fields.extend(found.fields.iter().map(|&field| (field, feel.factor)));
            }
        }
        let (mut edits, mut retuned) = (Vec::new(), Vec::new());
        for &(usage, factor) in &fields {
            let id = doctor.field(usage)?;
            let is_tuned_too = |&other: &NodeId| {
                let (parent, outer) =
                    (doctor.parents[other], doctor.parents[doctor.parents[other]]);
                let is_carried_over = doctor.as_compound(outer).is_some_and(|(_, operand)| {
                    operand != other && doctor.assigned(outer) == Some(parent)
                });
                fields.contains(&(other, factor)) || is_carried_over || doctor.is_assigned_to(other)
            };
            doctor.uses[id].iter().all(is_tuned_too).then_some(())?;
            if doctor.checked.members[id].is_serialized {
                let from = self.first_value(usage)?;
                let change = Retuned {
                    field: doctor.tree.word(usage).into(),
                    from,
                    to: times(from, factor)?,
                };
                retuned.extend((!retuned.contains(&change)).then_some(change));
            }
        }
        for (number, factor) in numbers {
            let change = self.change(number, factor)?;
            edits.extend((!edits.contains(&change)).then_some(change));
        }
        Some((edits, retuned))
    }

    fn trial_value(&self, field: NodeId) -> Option<f64> {
        let trials = self.record.end.player.behaviour.supposed.as_ref()?;
        let trial = trials
            .iter()
            .find(|trial| trial.0 == self.doctor.tree.word(field))?;
        let last = self.record.seen(field);
        let is_kept = |&value: &f64| {
            last.count == 0 || (last.last.real() + last.last.int() as f64 - value).abs() < 1e-3
        };
        trial.1.parse().ok().filter(is_kept)
    }

    fn first_value(&self, field: NodeId) -> Option<f64> {
        let written = || self.doctor.constant(self.doctor.origin(field));
        self.trial_value(field).or_else(written)
    }

    /// A field that was left for the Inspector gets a first value.
    fn change(&self, number: NodeId, factor: f32) -> Option<Edit> {
        let doctor = self.doctor;
        let to = times(self.first_value(number)?, factor)?;
        let field = doctor.field(number).map(|id| &doctor.checked.members[id]);
        let holder = match field {
            Some(member) => member.ty,
            None if doctor.parents[number] == NONE => {
                doctor.checked.members[doctor.homes[number]?].ty
            }
            None if doctor.is_kept_whole(number) => INT,
            None => FLOAT,
        };
        let text = match holder {
            INT => (to.fract() == 0.0).then(|| to.to_string())?,
            _ => format!("{to}f"),
        };
        Some(match field.map(|member| &member.syntax) {
            None => doctor.replace(number, &text),
            Some(syntax) => {
                let start = doctor.after(syntax.name);
                let end = syntax.initial.map_or(start, |initial| doctor.end(initial));
                edit(start, end, &format!(" = {text}"))
            }
        })
    }

    /// `open` holds the variables that are being worked out, so that `speed = speed * 2` comes to an end.
    fn strengths(&self, node: NodeId, open: &mut Vec<usize>) -> Option<Strengths> {
        let doctor = self.doctor;
        let mut all = |nodes: &[NodeId]| {
            nodes.iter().try_fold(Strengths::default(), |found, &node| {
                Some(found.and(self.strengths(node, open)?))
            })
        };
        match *doctor.tree.syntax(node) {
            _ if node == NONE || doctor.ancestors(node).count() > DEEPEST || !doctor.spend() => {
                None
            }
            _ if doctor.axes(node, 0) == 0 => Some(Strengths::default()),
            _ if let Some(value) = doctor
                .constant(node)
                .filter(|_| doctor.field(node).is_none()) =>
            {
                // A 1 is most often a direction, unless it is a field's first value.
                (value.abs() != 1.0 || doctor.parents[node] == NONE).then(|| Strengths {
                    numbers: vec![node],
                    fields: Vec::new(),
                })
            }
            Syntax::Binary {
                operator: Binary::Multiply,
                left,
                right,
            } => {
                let sides = [all(&[right]), all(&[left])].into_iter().flatten();
                // A side that only hands a variable's own value on needs no change at all.
                sides.min_by_key(|side| {
                    (
                        !side.numbers.is_empty(),
                        side.fields.is_empty() == self.prefers_fields,
                    )
                })
            }
            Syntax::Binary {
                operator: Binary::Divide,
                left: inner,
                ..
            }
            | Syntax::Unary { operand: inner, .. } => all(&[inner]),
            Syntax::Binary {
                operator,
                left,
                right,
            } if operator.is_sum() => all(&[left, right]),
            Syntax::Conditional {
                then, otherwise, ..
            } => all(&[then, otherwise]),
            _ if let Some(parts) = doctor.components(node) => all(parts),
            _ if doctor.api(node) == ("Random", "Range") && doctor.ty(node) == FLOAT => {
                all(doctor.tree.arguments(node))
            }
            _ if doctor.is_local(node) || doctor.field(node).is_some() => {
                self.of_variable(node, open)
            }
            _ => None,
        }
    }

    /// Whatever is put into a variable, or added to it.
    fn of_variable(&self, node: NodeId, open: &mut Vec<usize>) -> Option<Strengths> {
        let (doctor, variable) = (self.doctor, self.doctor.variable(node)?);
        let mut found = Strengths {
            numbers: Vec::new(),
            fields: Vec::from_iter(doctor.field(node).map(|_| node)),
        };
        if open.contains(&variable) {
            return Some(found);
        } else if doctor.field(node).is_some() && self.trial_value(node).is_some() {
            found.numbers.push(node);
        }
        open.push(variable);
        let values = doctor.writes(node).iter().map(|write| match write.change {
            _ if open.len() > MOST_OPEN => None,
            Change::Set | Change::Add => self.strengths(write.value, open),
            Change::Multiply | Change::Divide => Some(Strengths::default()),
            _ => None,
        });
        let values: Option<Vec<_>> = values.collect();
        open.pop();
        let found = values?.into_iter().fold(found, Strengths::and);
        (!found.numbers.is_empty()).then_some(found)
    }
}

fn times(number: f64, factor: f32) -> Option<f64> {
    figure(number * f64::from(factor)).parse().ok()
}
