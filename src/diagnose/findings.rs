//! Likely mistakes that show in the checked tree. A false alarm costs more than a miss, so wherever the
//! analysis cannot tell, it says nothing.

use super::Evidence;
use super::edits::{self, Edit};
use crate::flow::Flow;
use crate::script::bytecode::Type;
use crate::script::check::Checked;
use crate::script::syntax::NodeId;
use serde::Serialize;

/// A likely mistake.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, optional_fields))]
pub struct Hint {
    /// A stable kebab-case name, such as `force-in-update`. `docs/scripting.md` lists them.
    pub code: &'static str,
    /// The name of its source.
    pub script: String,
    /// Counted from 1.
    pub line: u32,
    /// For a hint about a field, such as `zero-field`, its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// The whole source with the mistake put right, where it is clear how.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<String>,
    /// How many times as strong `fix` makes the push, where it adds or drops a factor of the step's length.
    #[serde(rename = "fixFactor", skip_serializing_if = "Option::is_none")]
    pub fix_factor: Option<f32>,
}

/// What must hold in the scene for a finding to be a hint.
#[derive(Clone)]
pub enum Condition {
    Always,
    /// These fields, each a class and a slot, are all zero.
    Zero(Vec<(Type, usize)>),
    /// Gravity acts on a body that carries this class.
    Falls(Type),
    /// The spin that this line gave was cut short.
    Capped,
    /// A body that carries this class is dynamic.
    Dynamic(Type),
    /// It is dynamic, and is drawn only where each step leaves it.
    NotInterpolated(Type),
    /// What carries this class was pasted or has a Rigidbody, and is no ornament of a level, such as a coin.
    NoOrnament(Type),
    /// Its Rigidbody is of this engine.
    InEngine {
        class: Type,
        is_2d: bool,
    },
}

/// A fix that changes how strong a line is, with what makes up for that.
#[derive(Clone)]
pub struct Feel {
    pub edits: Vec<Edit>,
    /// What the `amounts` must then be multiplied by, to move the body as they did at 60 fps.
    pub factor: f32,
    pub amounts: Vec<NodeId>,
    /// An amount smaller than this did next to nothing, so it was not tuned to the mistake.
    pub enough: f64,
}

impl Feel {
    pub fn always(edits: Vec<Edit>, factor: f32, amounts: Vec<NodeId>) -> Self {
        Self {
            edits,
            factor,
            amounts,
            enough: 0.0,
        }
    }
}

#[derive(Clone)]
pub struct Finding {
    pub node: NodeId,
    pub evidence: Vec<Evidence>,
    pub feel: Option<Feel>,
    pub code: &'static str,
    pub source: usize,
    pub line: u32,
    pub field: Option<String>,
    pub condition: Condition,
    pub edits: Vec<Edit>,
    /// How many factors of the step's length the edits take out of the push; negative if they put one in.
    pub steps_dropped: i32,
}

impl Finding {
    /// `dt` is the length of a step, in s.
    pub fn hint(&self, script: &str, text: &str, dt: f32) -> Hint {
        let fix = edits::apply(text, &self.edits);
        let changes_strength = fix.is_some() && self.steps_dropped != 0;
        Hint {
            code: self.code,
            script: script.into(),
            line: self.line,
            field: self.field.clone(),
            fix,
            fix_factor: changes_strength.then(|| libm::powf(dt, -self.steps_dropped as f32)),
        }
    }
}

/// Only so many places are looked into, which keeps the cost in proportion to the text.
pub const MOST_PLACES: usize = 200;

/// A program's flow, with the rules and the fixes that read it.
pub struct Doctor<'a>(pub Flow<'a>);

impl<'a> std::ops::Deref for Doctor<'a> {
    type Target = Flow<'a>;

    fn deref(&self) -> &Flow<'a> {
        &self.0
    }
}

pub fn find(checked: &Checked) -> Vec<Finding> {
    let (flow, mut findings) = (Doctor(Flow::new(checked)), Vec::new());
    let sets = |names: &[&str]| flow.nodes().any(|node| flow.assigns(node, names));
    let sets_cap = sets(&["maxAngularVelocity"]);
    let stops_gravity = sets(&["isKinematic", "gravity", "bodyType"])
        || flow.nodes().any(|node| {
            let leaves_it_on =
                |value| flow.truth(value) == Some(true) || flow.constant(value) > Some(0.0);
            flow.assigns(node, &["useGravity", "gravityScale"])
                && !flow.assigned(node).is_some_and(leaves_it_on)
        });
    let pushes: Vec<NodeId> = flow
        .nodes()
        .filter(|&node| flow.is_push(node))
        .take(MOST_PLACES)
        .collect();
    let of_note = |&node: &NodeId| {
        flow.is_push(node)
            || flow.is_edge(node)
            || flow.assigns(node, &["velocity", "linearVelocity", "angularVelocity"])
    };
    for node in flow.nodes().filter(of_note).take(MOST_PLACES) {
        flow.refuel();
        let found = &mut findings;
        let spins = flow.assigns(node, &["angularVelocity"])
            || matches!(
                flow.api(node).1,
                "AddTorque" | "AddRelativeTorque" | "AddForceAtPosition"
            );
        let member = if flow.is_push(node) {
            node
        } else {
            flow.tree.target(node)
        };
        // 2D physics has no `maxAngularVelocity`, and a random tumble is meant to be no speed in particular.
        let is_tumble = || {
            !flow.repeats(node)
                && flow
                    .all_sources(&[node])
                    .iter()
                    .any(|&source| flow.api(source).0 == "Random")
        };
        if spins && !sets_cap && !is_tumble() && flow.api(member).0 == "Rigidbody" {
            flow.report(found, "spin-capped", node, flow.raise_cap(node))
                .condition = Condition::Capped;
        }
        flow.refuel();
        if flow.is_push(node) {
            flow.check_timing(node, found);
            flow.refuel();
            flow.check_amount(node, found);
        } else if flow.is_edge(node) {
            flow.check_press(node, found);
        } else if !spins && let Some(condition) = flow.overwrites(node, &pushes, stops_gravity) {
            let edits = flow.keep_falling(node);
            flow.report(found, "velocity-overwrites-force", node, edits)
                .condition = condition;
        }
    }
    flow.check_movement(&mut findings);
    flow.check_jumps(&mut findings);
    flow.check_conditions(&mut findings);
    flow.check_setup(&mut findings);
    flow.check_fields(&mut findings);
    flow.check_messages(&mut findings);
    flow.withdraw_hidden(&mut findings);
    findings
}

impl Doctor<'_> {
    /// The `rb` of `rb.AddForce(…)` or `rb.velocity = …`.
    pub(super) fn body_of(&self, node: NodeId) -> NodeId {
        let target = self.tree.target(node);
        if self.is_assignment(node) {
            self.tree.target(target)
        } else {
            target
        }
    }

    /// Adds a finding that holds in any scene, and whose fix keeps the push's strength.
    pub(super) fn report<'f>(
        &self,
        found: &'f mut Vec<Finding>,
        code: &'static str,
        at: NodeId,
        edits: Vec<Edit>,
    ) -> &'f mut Finding {
        found.push_mut(Finding {
            node: at,
            evidence: Vec::new(),
            feel: None,
            code,
            source: self.checked.class(self.class_of(at)).script.unwrap_or(0),
            line: self.tree.line(at),
            field: None,
            condition: Condition::Always,
            edits,
            steps_dropped: 0,
        })
    }
}
