//! What a checked program does, read from its tree: the keys that it reads, the pushes that it
//! makes and the values that it writes for its fields.

mod input;
mod reading;
mod written;

use super::bytecode::Type;
use super::keys::sounds_like_ground;
use super::syntax::{NONE, Pattern, Syntax};
use crate::error::Error;
pub use input::KeyUse;
pub use reading::Reading;
use serde::Serialize;
use std::collections::HashSet;
pub use written::Written;

/// A call that adds a force or a torque.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "precompiled", derive(serde::Deserialize))]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, optional_fields))]
pub struct PushCall {
    /// The name of its source.
    pub script: String,
    /// Counted from 1.
    pub line: u32,
    /// `AddForce`, `AddRelativeTorque` and so on.
    pub method: String,
    /// The mode's name, unless a variable decides it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<&'static str>,
    /// Whether the call has a mode among its arguments.
    #[serde(rename = "namesMode")]
    pub names_mode: bool,
}

#[derive(Default, Serialize)]
#[cfg_attr(
    feature = "precompiled",
    derive(serde::Deserialize),
    serde(bound(deserialize = "'de: 'static"))
)]
pub struct Survey {
    pub keys: Vec<KeyUse>,
    /// The same keys, under the axis or action that they were asked for by, or else under "".
    keys_by_name: Vec<(String, Vec<KeyUse>)>,
    pub pushes: Vec<PushCall>,
    #[serde(skip)]
    pub notes: Vec<Error>,
    /// By source.
    pub written: Vec<Written>,
    /// Each of the reader's classes, paired with each type that it has anything of.
    pub types_used: HashSet<(Type, Type)>,

    /// Beside the program's supplied values.
    pub supplied_in_use: Vec<bool>,
    /// The name and the tag that the ground answers to.
    pub ground_labels: [String; 2],
    /// A fragment's Rigidbody fields, which start as its own body: class, slot and type.
    pub own_bodies: Vec<(Type, usize, Type)>,
    /// Serialized `InputAction` fields: class, name and slot.
    pub actions: Vec<(Type, String, usize)>,
    /// Methods that a `PlayerInput` would call: class, name, and whether it takes a context.
    pub listeners: Vec<(Type, String, bool)>,
    /// Other methods such as `OnDash()`, which are called only if the scene has an action of that very name.
    pub receivers: Vec<(Type, String)>,
}

/// Together they fill a survey. Each goes through the tree once or twice, so a page can answer between them.
pub(super) const PASSES: [fn(&Reading, &mut Survey); 7] = [
    notes,
    pushes,
    ground_labels,
    own_bodies,
    |reading, survey| reading.input(survey),
    |reading, survey| survey.written = reading.written(),
    |reading, survey| survey.types_used = reading.types_used(),
];

fn notes(reading: &Reading, survey: &mut Survey) {
    let checked = reading.checked;
    survey.notes = checked.notes.told();
    survey.supplied_in_use = vec![false; checked.supplied.len()];
    for (slot, note) in &checked.notes.supplied {
        survey.supplied_in_use[*slot] = true;
        if !survey
            .notes
            .iter()
            .rev()
            .take(8)
            .any(|other| other.line == note.line && other.message == note.message)
        {
            survey.notes.push(note.clone());
        }
    }
}

fn pushes(reading: &Reading, survey: &mut Survey) {
    for node in reading.nodes() {
        if reading.is_push(node) {
            survey.pushes.push(PushCall {
                script: reading.script(node).into(),
                line: reading.tree.line(node),
                method: reading.tree.word(node).into(),
                mode: reading.mode(node).map(|mode| mode.name()),
                names_mode: reading.argument(node, "mode") != NONE,
            });
        }
    }
}

fn ground_labels(reading: &Reading, survey: &mut Survey) {
    for (index, labels) in reading.labels().iter().enumerate() {
        survey.ground_labels[index] = (*labels
            .iter()
            .find(|label| sounds_like_ground(label))
            .unwrap_or(&"Ground"))
        .into();
    }
}

fn own_bodies(reading: &Reading, survey: &mut Survey) {
    let checked = reading.checked;
    for member in checked
        .members
        .iter()
        .filter(|member| checked.class(member.owner).is_fragment)
    {
        let is_body =
            checked.inherits(member.ty, "Rigidbody") || checked.inherits(member.ty, "Rigidbody2D");
        if let (true, Some(slot)) = (
            is_body && !member.has(super::syntax::modifier::STATIC),
            member.slot,
        ) {
            survey.own_bodies.push((member.owner, slot, member.ty));
        }
    }
}

impl<'a> Reading<'a> {
    fn types_used(&self) -> HashSet<(Type, Type)> {
        let mut used = HashSet::new();
        let mut last = None;
        for pair in self
            .nodes()
            .map(|node| (self.class_of(node), self.ty(node)))
        {
            if last.replace(pair) != Some(pair) {
                used.insert(pair);
            }
        }
        for member in self
            .checked
            .members
            .iter()
            .filter(|member| self.checked.class(member.owner).script.is_some())
        {
            used.extend(
                member
                    .parameters
                    .iter()
                    .chain([&member.ty])
                    .map(|&ty| (member.owner, ty)),
            );
        }
        for (ty, class) in self
            .checked
            .classes
            .iter()
            .enumerate()
            .filter(|(_, class)| class.script.is_some())
        {
            used.extend(class.required.iter().map(|&required| (ty, required)));
        }
        used
    }

    /// The names, then the tags, that the scripts look for or compare with.
    pub fn labels(&self) -> [Vec<&'a str>; 2] {
        let mut labels = [Vec::new(), Vec::new()];
        for node in self.nodes() {
            let (asked, text) = match *self.tree.syntax(node) {
                Syntax::Binary { left, right, .. } if self.text(left).is_some() => (right, left),
                Syntax::Binary { left, right, .. } => (left, right),
                Syntax::Call { .. } if matches!(self.api(node).0, "string" | "object") => {
                    (self.tree.target(node), self.tree.argument(node, 0))
                }
                Syntax::Call { .. } => (node, self.tree.argument(node, 0)),
                Syntax::Pattern(Pattern::Compare { value, .. })
                    if let Syntax::Switch { subject, .. } =
                        *self.tree.syntax(self.parents[self.parents[node]]) =>
                {
                    (subject, value)
                }
                _ => continue,
            };
            let list = match self.api(asked) {
                (_, "name") | ("GameObject", "Find") => &mut labels[0],
                (_, "tag" | "CompareTag") => &mut labels[1],
                ("GameObject", method) if method.ends_with("WithTag") => &mut labels[1],
                _ => continue,
            };
            if let Some(text) = self
                .text(text)
                .filter(|text| list.len() < 32 && !list.contains(text))
            {
                list.push(text);
            }
        }
        labels
    }
}
