//! Likely mistakes in the use of forces. A false alarm costs more than a miss, so wherever the
//! analysis cannot tell, it says nothing.

mod fixes;
mod flow;
mod guards;
mod rules;
mod timing;
mod values;

use super::bytecode::Type;
use super::survey::Reading;
use super::syntax::NodeId;
use crate::script::words::among;
use fixes::Edit;
use flow::Flow;
use serde::Serialize;

/// A likely mistake.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, optional_fields))]
pub struct Hint {
    /// `force-in-update`, `delta-time-twice`, `key-down-in-fixed-update`, `one-off-steady-force`,
    /// `impulse-every-step`, `velocity-overwrites-force`, `integer-division`, `zero-field` or `spin-capped`.
    pub code: &'static str,
    /// The name of its source.
    pub script: String,
    /// Counted from 1.
    pub line: u32,
    /// For `zero-field`, the field.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// The whole source with the mistake put right, where it is clear how.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<String>,
}

/// What must hold in the scene for a finding to be a hint.
pub enum Condition {
    Always,
    /// These fields, each a class and a slot, are all zero.
    Zero(Vec<(Type, usize)>),
    /// Gravity acts on a body that carries this class.
    Falls(Type),
    /// The spin that this line gave was cut short.
    Capped,
}

pub struct Finding {
    pub code: &'static str,
    pub source: usize,
    pub line: u32,
    pub field: Option<String>,
    pub condition: Condition,
    edits: Vec<Edit>,
}

impl Finding {
    pub fn hint(&self, script: &str, text: &str) -> Hint {
        Hint {
            code: self.code,
            script: script.into(),
            line: self.line,
            field: self.field.clone(),
            fix: fixes::apply(text, &self.edits),
        }
    }
}

/// Only so many places are looked into, which keeps the cost in proportion to the text.
const MOST_PLACES: usize = 200;

pub fn find(reading: &Reading) -> Vec<Finding> {
    let (flow, mut findings) = (Flow::new(reading), Vec::new());
    let sets = |names: &str| reading.nodes().any(|node| flow.assigns(node, names));
    let (sets_cap, stops_gravity) = (
        sets("maxAngularVelocity"),
        sets("useGravity gravityScale isKinematic gravity bodyType"),
    );
    let pushes: Vec<NodeId> = reading
        .nodes()
        .filter(|&node| reading.is_push(node))
        .take(MOST_PLACES)
        .collect();
    let of_note = |&node: &NodeId| {
        reading.is_push(node)
            || flow.is_edge(node)
            || flow.assigns(node, "velocity linearVelocity angularVelocity")
    };
    for node in reading.nodes().filter(of_note).take(MOST_PLACES) {
        flow.refuel();
        let mut add = |code, at: NodeId, edits, condition, field| {
            let (source, line) = (
                reading
                    .checker
                    .class(reading.class_of(at))
                    .script
                    .unwrap_or(0),
                reading.checker.line(at),
            );
            findings.push(Finding {
                code,
                source,
                line,
                field,
                condition,
                edits,
            });
        };
        let spins = flow.assigns(node, "angularVelocity")
            || among(
                reading.api(node).1,
                "AddTorque AddRelativeTorque AddForceAtPosition",
            );
        let member = if reading.is_push(node) {
            node
        } else {
            reading.tree.child(node, 0)
        };
        // 2D physics has no `maxAngularVelocity`.
        if spins && !sets_cap && reading.api(member).0 == "Rigidbody" {
            add(
                "spin-capped",
                node,
                flow.raise_cap(node),
                Condition::Capped,
                None,
            );
        }
        if reading.is_push(node) {
            flow.check_timing(node, &mut |code, edits| {
                add(code, node, edits, Condition::Always, None)
            });
            flow.refuel();
            for division in flow
                .sources(flow.amounts(node))
                .into_iter()
                .filter(|&source| flow.loses_fraction(source))
            {
                add(
                    "integer-division",
                    division,
                    flow.divide_floats(division),
                    Condition::Always,
                    None,
                );
            }
            for fields in flow
                .zero_when(node)
                .into_iter()
                .filter(|fields| !fields.is_empty())
            {
                let members = &reading.checker.members;
                let slots = fields
                    .iter()
                    .map(|&id| (members[id].owner, members[id].slot.unwrap_or(0)))
                    .collect();
                add(
                    "zero-field",
                    node,
                    flow.give_value(fields[0], node),
                    Condition::Zero(slots),
                    Some(members[fields[0]].name.into()),
                );
            }
        } else if flow.is_edge(node) {
            if flow.runs_on_steps(node) {
                add(
                    "key-down-in-fixed-update",
                    node,
                    flow.queue_press(node),
                    Condition::Always,
                    None,
                );
            } else if let Some(read) = flow.late_read(node) {
                add(
                    "key-down-in-fixed-update",
                    read,
                    vec![],
                    Condition::Always,
                    None,
                );
            }
        } else if !spins && let Some(condition) = flow.overwrites(node, &pushes, stops_gravity) {
            add(
                "velocity-overwrites-force",
                node,
                flow.keep_falling(node),
                condition,
                None,
            );
        }
    }
    findings
}
