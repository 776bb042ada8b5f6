//! Which keys a program reads, so that the page can show them as buttons.

use super::Survey;
use super::reading::Reading;
use crate::runtime::{Axis, Bindings, KeyCode};
use crate::script::keys;
use crate::script::syntax::{MemberKind, NodeId, Syntax, modifier};
use crate::script::words::mentions;
use serde::Serialize;

/// A key that a script reads.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "precompiled", derive(serde::Deserialize))]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, optional_fields))]
pub struct KeyUse {
    /// Its name in `KeyCode`. An axis is its two arrow keys, the positive one first.
    pub key: &'static str,
    /// Whether holding it matters, and not only the moment of a press or a release.
    pub held: bool,
    /// The serialized field that chooses the key, of which `key` is the first value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
}

fn add(keys: &mut Vec<KeyUse>, key: Option<KeyCode>, held: bool, field: Option<&str>) {
    let Some(key) = key
        .map(KeyCode::name)
        .filter(|&key| key != "None" || field.is_some())
    else {
        return;
    };
    if let Some(known) = keys
        .iter_mut()
        .find(|known| known.key == key && known.field.as_deref() == field)
    {
        known.held |= held;
    } else if keys.len() < 200 {
        keys.push(KeyUse {
            key,
            held,
            field: field.map(String::from),
        });
    }
}

fn add_axis(keys: &mut Vec<KeyUse>, axis: Axis) {
    let [minus, plus] = axis.keys();
    add(keys, Some(plus[0]), true, None);
    add(keys, Some(minus[0]), true, None);
}

/// An action with no axis in its name is a button.
fn add_action(keys: &mut Vec<KeyUse>, name: &str) {
    match keys::action_axis(name) {
        Some(axis) => {
            add_axis(keys, axis);
            if mentions(name, &["move", "walk", "wasd", "direction"]) {
                add_axis(keys, Axis::Vertical);
            }
        }
        None => add(keys, keys::action(name), true, None),
    }
}

impl Survey {
    fn note_keys(&mut self, name: &str, found: Vec<KeyUse>) {
        merge(&mut self.keys, &found);
        let entry = (name.to_string(), found);
        if self.keys_by_name.len() < 200
            && (!name.is_empty() || !entry.1.is_empty())
            && !self.keys_by_name.contains(&entry)
        {
            self.keys_by_name.push(entry);
        }
    }

    fn note_action(&mut self, name: &str) {
        let mut found = Vec::new();
        add_action(&mut found, name);
        self.note_keys(name, found);
    }

    pub fn keys_with(&self, bindings: &Bindings, texts: &[&str]) -> Vec<KeyUse> {
        if bindings.len() == 0 {
            return self.keys.clone();
        }
        let written = self
            .keys_by_name
            .iter()
            .map(|(name, usual)| (&**name, &**usual));
        let receivers = self.receivers.iter().map(|receiver| &*receiver.1);
        let others = receivers
            .filter(|name| bindings.calls(name))
            .chain(texts.iter().copied());
        let mut keys = Vec::new();
        for (name, usual) in written.chain(others.map(|name| (name, &[][..]))) {
            let axes = bindings.axes_named(name).map(|(_, axis)| axis);
            let bound: Vec<_> = axes.chain(bindings.action(name)).collect();
            if bound.is_empty() || name.is_empty() {
                merge(&mut keys, usual);
                continue;
            }
            let held = usual.is_empty() || usual.iter().any(|used| used.held);
            let first = bound
                .iter()
                .find(|binding| !binding.sides().concat().is_empty());
            for side in first.iter().flat_map(|binding| binding.sides()) {
                add(&mut keys, side.first().copied(), held, None);
            }
        }
        keys
    }
}

fn merge(keys: &mut Vec<KeyUse>, more: &[KeyUse]) {
    for used in more {
        add(
            keys,
            KeyCode::from_name(used.key),
            used.held,
            used.field.as_deref(),
        );
    }
}

impl Reading<'_> {
    pub(super) fn input(&self, survey: &mut Survey) {
        let checked = self.checked;
        let mut is_used = vec![false; checked.members.len()];
        let mut any_key_code = None;
        for node in self.nodes() {
            if let Some(id) = self.member(node) {
                is_used[id] = true;
            }
            let mut found = Vec::new();
            any_key_code = self.read_keys(node, &mut found).max(any_key_code);
            survey.note_keys(self.input_name(node).unwrap_or(""), found);
        }
        let mut mentioned = Vec::new();
        for node in self
            .nodes()
            .filter(|&node| any_key_code.is_some() && self.api(node).0 == "KeyCode")
        {
            add(
                &mut mentioned,
                KeyCode::from_name(self.api(node).1),
                any_key_code == Some(true),
                None,
            );
        }
        survey.note_keys("", mentioned);
        let uses_system =
            self.tree.namespaces.iter().any(|&token| {
                self.tree.text(token) == "InputSystem" && !self.tree.in_library(token)
            });
        // If only a UI button or a missing script could ever push, a key stands in for it.
        let first_push = self.nodes().find(|&node| self.is_push(node));
        let button = first_push.and_then(|push| self.homes[push]).filter(|&id| {
            let name = &*checked.members[id].name;
            !matches!(
                name,
                "Awake"
                    | "OnEnable"
                    | "Start"
                    | "FixedUpdate"
                    | "Update"
                    | "LateUpdate"
                    | "OnDisable"
                    | "OnDestroy"
            ) && !mentions(name, &["oncollision", "ontrigger"])
                && self.pushes_only_in(&|home| home == name)
                && !self
                    .nodes()
                    .any(|node| self.tree.string(node).or(self.called_name(node)) == Some(name))
        });
        for (id, member) in checked
            .members
            .iter()
            .enumerate()
            .filter(|(_, member)| checked.class(member.owner).script.is_some())
        {
            if checked.members[id].is_serialized && checked.inherits(member.ty, "InputAction") {
                survey.actions.push((
                    member.owner,
                    member.name.to_string(),
                    member.slot.unwrap_or(0),
                ));
                survey.note_action(&member.name);
            }
            if member.syntax.kind != MemberKind::Method
                || member.has(modifier::STATIC | modifier::LOCAL)
                || is_used[id]
            {
                continue;
            }
            let takes_context = match member.parameters[..] {
                [] if matches!(&*member.name, "OnMouseDown" | "OnMouseUp" | "OnMouseDrag") => {
                    let (key, held) = ("Mouse0", member.name == "OnMouseDrag");
                    survey.note_keys(
                        "",
                        vec![KeyUse {
                            key,
                            held,
                            field: None,
                        }],
                    );
                    continue;
                }
                [] if uses_system && matches!(&*member.name, "OnJump" | "OnFire" | "OnAttack") => {
                    false
                }
                [] if member.has(modifier::PUBLIC) && Some(id) == button => false,
                [] if member.name.starts_with("On") => {
                    survey
                        .receivers
                        .push((member.owner, member.name.to_string()));
                    continue;
                }
                [only] if checked.inherits(only, "InputValue") => false,
                [only]
                    if checked.inherits(only, "CallbackContext")
                        && member.has(modifier::PUBLIC) =>
                {
                    true
                }
                _ => continue,
            };
            survey
                .listeners
                .push((member.owner, member.name.to_string(), takes_context));
            survey.note_action(&member.name);
        }
    }

    /// The keys that one node reads, as far as it says.
    #[cfg(feature = "analysis")]
    pub fn keys_read_by(&self, node: NodeId) -> Vec<KeyUse> {
        let mut found = Vec::new();
        self.read_keys(node, &mut found);
        found
    }

    /// The axis, button or action that a node asks for.
    fn input_name(&self, node: NodeId) -> Option<&str> {
        let (target, argument) = (self.tree.target(node), self.tree.argument(node, 0));
        match self.api(node) {
            ("Input", name) if !name.starts_with("GetKey") => self.text(argument),
            ("InputActionAsset", name) if name != "FindActionMap" => self.text(argument),
            ("OtherInput", _) => self.text(argument),
            ("InputAction", _) => Some(self.tree.word(target)),
            _ => None,
        }
    }

    /// The `controls.Player.Move` of a generated input class, as it is put in a variable.
    fn is_kept_action(&self, node: NodeId) -> bool {
        let variable = match *self.tree.syntax(self.parents[node]) {
            Syntax::Assign { target, .. } => target,
            Syntax::Variable { .. } => self.parents[node],
            _ => return false,
        };
        self.tree.is_member(node)
            && self.ty(node) == crate::script::bytecode::types::SKIPPED
            && self.checked.class(self.ty(variable)).name == "InputAction"
    }

    /// Adds the keys that one node reads. If it cannot tell which, it returns whether they are held.
    fn read_keys(&self, node: NodeId, found: &mut Vec<KeyUse>) -> Option<bool> {
        let (class, name) = self.api(node);
        let argument = self.tree.argument(node, 0);
        // A constant from a missing class is taken to say what its name says.
        let is_unknown =
            self.checked.meanings[argument].unknown.is_some() && !name.starts_with("GetKey");
        let (text, held) = (
            self.text(argument)
                .or(is_unknown.then(|| self.tree.word(argument))),
            !name.ends_with("Down") && !name.ends_with("Up"),
        );
        // The keys that were meant are offered, so that a fix of the name has them to be tried with.
        let text = text.map(|text| {
            keys::axis_meant(text)
                .filter(|_| !name.starts_with("GetKey"))
                .unwrap_or(text)
        });
        match class {
            "Input" if name.starts_with("GetAxis") => match keys::axis(text?) {
                Some(axis) => add_axis(found, axis),
                None => add(found, keys::button(text?), true, None),
            },
            "Input" if name.starts_with("GetButton") => add(found, keys::button(text?), held, None),
            "Input" if name.starts_with("GetMouse") => {
                let button = self
                    .constant(self.origin(argument))
                    .unwrap_or(0.0)
                    .clamp(0.0, 2.0);
                add(found, Some(KeyCode(323 + button as u16)), held, None);
            }
            "Input" if matches!(name, "touchCount" | "touches" | "GetTouch") => {
                add(found, KeyCode::from_name("Mouse0"), false, None)
            }
            "Input" if name.starts_with("anyKey") => {
                add(found, KeyCode::from_name("Space"), held, None)
            }
            "Input" if name.starts_with("GetKey") => {
                let field = self
                    .member(argument)
                    .filter(|&id| self.checked.members[id].is_serialized)
                    .map(|id| &*self.checked.members[id].name);
                let key = text.map_or_else(
                    || KeyCode::from_name(self.api(self.origin(argument)).1),
                    keys::key,
                );
                add(found, key.or(field.map(|_| KeyCode(0))), held, field);
                return Some(held).filter(|_| key.is_none());
            }
            "Keyboard" | "Mouse" if self.tree.is_member(node) => {
                let held = !self.tree.word(self.parents[node]).starts_with("was");
                add(found, keys::control(name), held, None);
            }
            "TouchControl" if name == "press" => {
                let held = !self.tree.word(self.parents[node]).starts_with("was");
                add(found, KeyCode::from_name("Mouse0"), held, None);
            }
            "InputActionAsset" if name != "FindActionMap" => add_action(found, text?),
            "OtherInput" => add_action(found, text?),
            "InputAction"
                if self.checked.meanings[self.tree.target(node)].ty
                    == crate::script::bytecode::types::SKIPPED =>
            {
                add_action(found, self.tree.word(self.tree.target(node)));
            }
            _ if self.is_kept_action(node) => add_action(found, self.tree.word(node)),
            _ => {}
        }
        None
    }
}
