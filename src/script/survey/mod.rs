//! What a checked program does, read from its tree: the keys that it reads, the pushes that it
//! makes and the scene that it needs.

mod input;
mod needs;
mod reading;
mod uses;
mod wiring;

use super::bytecode::Type;
use super::keys::sounds_like_ground;
use super::syntax::{Kind, NONE};
use crate::error::Error;
pub use input::KeyUse;
pub use needs::{NeededBody, Needs, Role};
pub use reading::Reading;
use serde::Serialize;

/// A call that adds a force or a torque.
#[derive(Clone, Debug, PartialEq, Serialize)]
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

#[derive(Default)]
pub(super) struct Survey {
    pub keys: Vec<KeyUse>,
    pub pushes: Vec<PushCall>,
    pub notes: Vec<Error>,
    pub needs: Needs,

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
}

pub(super) fn survey(reading: &Reading) -> Survey {
    let checker = reading.checker;
    let mut survey = Survey {
        notes: checker.skipped.clone(),
        ..Survey::default()
    };
    survey.supplied_in_use = vec![false; checker.out.supplied.len()];
    for (slot, note) in &checker.supplied_uses {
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
    for node in reading.nodes() {
        if reading.is_push(node) {
            survey.pushes.push(PushCall {
                script: reading.script(node).into(),
                line: checker.line(node),
                method: checker.tree.word(node).into(),
                mode: reading.mode(node).map(|mode| mode.name()),
                names_mode: reading.argument(node, "mode") != NONE,
            });
        }
    }
    for (index, labels) in reading.labels().iter().enumerate() {
        survey.ground_labels[index] = (*labels
            .iter()
            .find(|label| sounds_like_ground(label))
            .unwrap_or(&"Ground"))
        .into();
    }
    for member in checker
        .members
        .iter()
        .filter(|member| checker.class(member.owner).is_fragment)
    {
        let is_body =
            checker.inherits(member.ty, "Rigidbody") || checker.inherits(member.ty, "Rigidbody2D");
        if let (true, Some(slot)) = (
            is_body && !member.has(super::syntax::modifier::STATIC),
            member.slot,
        ) {
            survey.own_bodies.push((member.owner, slot, member.ty));
        }
    }
    reading.input(&mut survey);
    survey.needs = reading.needs();
    survey
}

impl<'a> Reading<'a> {
    /// The names, then the tags, that the scripts look for or compare with.
    fn labels(&self) -> [Vec<&'a str>; 2] {
        let mut labels = [Vec::new(), Vec::new()];
        for node in self.nodes() {
            let [first, second] = [0, 1].map(|index| self.tree.child(node, index));
            let (asked, text) = match self.tree.kind(node) {
                Kind::Binary if self.text(first).is_some() => (second, first),
                Kind::Binary => (first, second),
                Kind::Call if matches!(self.api(node).0, "string" | "object") => {
                    (self.tree.child(first, 0), second)
                }
                Kind::Call => (node, second),
                Kind::Case => (self.tree.child(self.parents[node], 0), first),
                _ => continue,
            };
            let list = match self.api(asked) {
                ("Object", "name") | ("GameObject", "Find") => &mut labels[0],
                ("Object", "tag" | "CompareTag") => &mut labels[1],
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
