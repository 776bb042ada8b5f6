//! A method that only a UI button, an event or another class would call is called from a small script that
//! is added to the scene: on a key, at the start, or all the time.

use super::draft::{Draft, Press};
use super::{Reader, words};
use crate::diagnose::messages::message_near;
use crate::diagnose::words::Phrase;
use crate::flow::ADDED_SCRIPT;
use crate::script::bytecode::Type;
use crate::script::check::MemberId;
use crate::script::syntax::{MemberKind, NodeId, TypeKind, modifier};
use crate::script::value::Value;
use crate::script::words::{MESSAGES, mentions};

const MOST_BUTTONS: usize = 4;
/// Unity calls this one, and the playground, which has no renderers, does not.
const ON_SCREEN: &str = "OnBecameVisible";
/// A method with one of these in its name is called for as long as its key is held.
#[rustfmt::skip]
const MOVES: &[&str] = &[
    "move", "walk", "run", "thrust", "update", "tick", "patrol", "chase", "follow", "drive", "steer", "fly", "accelerate",
];

/// The message that a call is made from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    Awake,
    Start,
    /// With a key, once for each press.
    Update,
    /// With a key, for as long as that is down.
    FixedUpdate,
}

#[derive(Clone)]
pub struct Button {
    pub key: Option<String>,
    /// A statement of C#.
    pub call: String,
    pub when: When,
}

pub fn script(buttons: &[Button]) -> String {
    let method = |when: When| {
        let test = if when == When::Update {
            "GetKeyDown"
        } else {
            "GetKey"
        };
        let own = buttons.iter().filter(|button| button.when == when);
        let lines: String = own
            .map(|Button { key, call, .. }| match key {
                Some(key) => format!("        if (Input.{test}(KeyCode.{key})) {call}\n"),
                None => format!("        {call}\n"),
            })
            .collect();
        (!lines.is_empty()).then(|| format!("    void {when:?}()\n    {{\n{lines}    }}\n"))
    };
    let methods = [When::Awake, When::Start, When::Update, When::FixedUpdate].map(method);
    let methods = Vec::from_iter(methods.into_iter().flatten()).join("\n");
    format!("using UnityEngine;\n\npublic class {ADDED_SCRIPT} : MonoBehaviour\n{{\n{methods}}}\n")
}

/// Refusing one way of calling a method refuses them all.
fn is_call_refused(draft: &Draft, method: &str) -> bool {
    let mut refused = draft.assumptions.iter().filter(|known| known.refused);
    refused.any(|known| {
        (known.code == words::BUTTON.0 || known.code.starts_with("called-"))
            && known.args[0] == method
    })
}

impl Reader<'_> {
    /// The ways in which a method may have been called, the likeliest first.
    pub(super) fn with_calls(&self, draft: &Draft, id: MemberId) -> Vec<Draft> {
        let (name, line) = self.place_of(id);
        // Whoever makes a bullet sets it up at once: after its `Awake`, and before its `Start`.
        let at_start = [When::Awake, When::Start].map(|when| {
            let (call, mut draft) = self.call_of(draft, id)?;
            if draft.assume(&words::CALLED_FIRST, Some(line), &[name]) {
                draft.buttons.push(Button {
                    key: None,
                    call,
                    when,
                });
            }
            Some(draft)
        });
        let sets_up = name == ON_SCREEN
            || mentions(name, &["init", "config"])
            || name.to_lowercase().starts_with("set");
        let mut drafts = Vec::from(at_start);
        drafts.insert(if sets_up { 2 } else { 0 }, self.with_button(draft, id));
        let drafts: Vec<_> = drafts.into_iter().flatten().collect();
        let refused = drafts.iter().find(|draft| is_call_refused(draft, name));
        refused.cloned().map_or(drafts, |only| vec![only])
    }

    pub(super) fn with_button(&self, draft: &Draft, id: MemberId) -> Option<Draft> {
        let (call, mut draft) = self.call_of(draft, id)?;
        let is_held = mentions(&self.checked.members[id].name, MOVES);
        draft.add_button(&words::BUTTON, self.place_of(id), call, is_held);
        Some(draft)
    }

    /// A game may drive its scripts from one `Update` of its own. Such a method reads the keys, or is named for it.
    pub(super) fn add_steady_calls(&self, draft: &mut Draft) {
        let mut homes = Vec::new();
        for motion in self
            .motions()
            .iter()
            .filter(|motion| motion.way.is_physical())
            .take(20)
        {
            let feeds =
                self.all_sources(&[motion.amounts.clone(), self.gates(motion.node)].concat());
            let fed_from = feeds.iter().flat_map(|&source| self.writes(source));
            let places = fed_from.map(|write| write.at).chain([motion.node]).take(20);
            homes.extend(
                places
                    .flat_map(|place| self.ways_to(place))
                    .filter_map(|place| self.homes[place]),
            );
        }
        homes.sort_unstable();
        homes.dedup();
        homes.retain(|&id| self.is_left_to_others(id));
        for id in homes.into_iter().take(2 * MOST_BUTTONS) {
            let (name, line) = self.place_of(id);
            let is_under = |node| {
                self.ways_to(node)
                    .iter()
                    .any(|&place| self.homes[place] == Some(id))
            };
            let polls: Vec<_> = self
                .nodes()
                .filter(|&node| self.api(node).0 == "Input")
                .take(60)
                .filter(|&node| is_under(node))
                .collect();
            let is_tick = ["update", "tick"]
                .iter()
                .any(|end| name.to_lowercase().ends_with(end));
            let is_only_pusher = mentions(name, MOVES) && self.pushes_only_in(&|home| home == name);
            let moves = self
                .motions()
                .iter()
                .take(20)
                .any(|motion| is_under(motion.node));
            let is_by_frame = polls.iter().any(|&poll| self.is_edge(poll))
                || !(moves || mentions(name, &["fixed", "physics"]));
            let (when, phrase) = match is_by_frame {
                true => (When::Update, &words::CALLED_EACH_FRAME),
                false => (When::FixedUpdate, &words::CALLED_EACH_STEP),
            };
            if polls.is_empty() && !is_tick {
                if is_only_pusher && let Some(held) = self.with_button(draft, id) {
                    *draft = held;
                }
            } else if let Some((call, with_arguments)) = self.call_of(draft, id) {
                *draft = with_arguments;
                if draft.assume(phrase, Some(line), &[name]) {
                    draft.buttons.push(Button {
                        key: None,
                        call,
                        when,
                    });
                }
            }
        }
    }

    /// Whether a public method is called by no line here, nor by Unity.
    fn is_left_to_others(&self, id: MemberId) -> bool {
        let member = &self.checked.members[id];
        let is_for_action = |&ty: &Type| {
            matches!(
                &*self.checked.class(ty).name,
                "CallbackContext" | "InputValue"
            )
        };
        member.syntax.kind == MemberKind::Method
            && member.has(modifier::PUBLIC | modifier::INTERNAL)
            && self.uses[id].is_empty()
            && self.named_calls.iter().all(|call| member.name != call.1)
            && !MESSAGES
                .iter()
                .any(|message| message.eq_ignore_ascii_case(&member.name))
            && !member.parameters.iter().any(is_for_action)
    }

    fn place_of(&self, id: MemberId) -> (&str, u32) {
        let member = &self.checked.members[id];
        (&member.name, self.tree.tokens[member.syntax.name].line)
    }

    /// Whether a private method may be called by its name from outside: as a message, for an attribute such as
    /// `[PunRPC]`, or by an animation's event. One in a script that reads the keys was more likely forgotten.
    fn may_be_sent(&self, id: MemberId) -> bool {
        let member = &self.checked.members[id];
        let is_own = |&node: &NodeId| self.class_of(node) == member.owner;
        let is_steered = self.nodes().filter(is_own).any(|node| self.is_input(node));
        let is_handler = member.name.strip_prefix("On").is_some_and(|rest| {
            rest.starts_with(char::is_uppercase) && message_near(&member.name).is_none()
        });
        member.name == ON_SCREEN
            || !member.syntax.attributes.is_empty()
            || (!is_steered && (is_handler || self.speaks_of(&["anim"])))
    }

    /// The statement that calls a method, and the draft with what its arguments need. A private method that
    /// nothing can reach gets none: not calling it is the reader's own mistake.
    fn call_of(&self, draft: &Draft, id: MemberId) -> Option<(String, Draft)> {
        let (member, mut draft) = (&self.checked.members[id], draft.clone());
        let (class, name) = (&self.checked.class(member.owner).name, &*member.name);
        let is_public = member.has(modifier::PUBLIC | modifier::INTERNAL);
        let is_meant_for_unity = name.starts_with("OnColli")
            || name.starts_with("OnTrig")
            || message_near(name).is_some_and(|meant| !meant.eq_ignore_ascii_case(name))
            || ["fixedup", "lateup"]
                .iter()
                .any(|start| name.to_lowercase().starts_with(start));
        if (!is_public
            && !member.has(modifier::PROTECTED)
            && self.uses[id].is_empty()
            && !self.may_be_sent(id))
            || is_meant_for_unity
            || is_call_refused(&draft, name)
            || member.has(modifier::STATIC)
            || draft.buttons.len() == MOST_BUTTONS
            || !self.checked.inherits(member.owner, "MonoBehaviour")
        {
            return None;
        }
        let parameters = member.parameters.iter().zip(&member.syntax.parameters);
        let arguments: Vec<_> = parameters
            .map(|(&ty, parameter)| self.argument_for(id, ty, parameter.node, &mut draft))
            .collect::<Option<_>>()?;
        let call = match (is_public, &arguments[..]) {
            (true, _) => format!(
                "FindObjectOfType<{class}>().{name}({})",
                arguments.join(", ")
            ),
            (false, [] | [_, _]) => format!("FindObjectOfType<{class}>().SendMessage({name:?})"),
            (false, [only]) => format!("FindObjectOfType<{class}>().SendMessage({name:?}, {only})"),
            _ => return None,
        };
        let call = if is_public && member.has(modifier::ITERATOR) {
            format!("StartCoroutine({call});")
        } else {
            call + ";"
        };
        Some((call, draft))
    }

    /// Raises the missing event that a lambda was handed to.
    pub(super) fn with_event(&self, draft: &Draft, lambda: NodeId) -> Option<Draft> {
        let is_missing = self.checked.meanings[self.parents[lambda]]
            .unknown
            .is_some();
        let mut draft = Some(draft)
            .filter(|draft| is_missing && draft.buttons.len() < MOST_BUTTONS)?
            .clone();
        let line = self.tree.line(lambda);
        draft.add_button(
            &words::EVENT,
            (&line.to_string(), line),
            format!("MissingEvent.Raise({line});"),
            false,
        );
        Some(draft)
    }

    /// Keeps a public variable as another script would have, where the Inspector cannot. `last` is what it was.
    pub(super) fn with_switch(&self, draft: &Draft, node: NodeId, last: Value) -> Option<Draft> {
        let id = self.field(node)?;
        let (member, mut draft) = (&self.checked.members[id], draft.clone());
        let ty = self.checked.class(member.ty);
        let value = match &*ty.name {
            "bool" => (!last.is_true()).to_string(),
            _ if let Some(other) = ty.values.iter().find(|named| named.1 != last.int()) => {
                format!("{}.{}", ty.name, other.0)
            }
            "float" | "int" | "Vector2" | "Vector3" if last.is_zero() => {
                self.argument_for(id, member.ty, node, &mut draft)?
            }
            _ => return None,
        };
        let (class, line) = (
            &self.checked.class(member.owner).name,
            self.tree.tokens[member.syntax.name].line,
        );
        let is_writable = member.syntax.body.is_none() || member.syntax.setter.is_some();
        if !member.has(modifier::PUBLIC | modifier::INTERNAL)
            || member.has(modifier::CONST | modifier::READONLY)
            || !is_writable
            || draft.buttons.len() == MOST_BUTTONS
        {
            return None;
        }
        let holder = if member.has(modifier::STATIC) {
            class.clone()
        } else {
            format!("FindObjectOfType<{class}>()")
        };
        if draft.assume(&words::SWITCH, Some(line), &[&member.name, &value]) {
            draft.buttons.push(Button {
                key: None,
                call: format!("{holder}.{} = {value};", member.name),
                when: match self.home_name(node) {
                    "Start" => When::Awake,
                    _ => When::FixedUpdate,
                },
            });
        }
        Some(draft)
    }

    fn argument_for(
        &self,
        method: MemberId,
        ty: Type,
        parameter: NodeId,
        draft: &mut Draft,
    ) -> Option<String> {
        let (class, name) = (self.checked.class(ty), self.tree.word(parameter));
        let is_one_step = self.motions().iter().any(|motion| {
            self.is_push(motion.node)
                && self
                    .fixed_mode(motion.node)
                    .is_some_and(|mode| mode.uses_time())
                && !mentions(self.home_name(motion.node), MOVES)
                && self
                    .all_sources(&motion.amounts)
                    .iter()
                    .any(|&source| self.variable(source) == Some(parameter))
        });
        Some(match class.name.as_str() {
            _ if let Some((first, _)) = class.values.first() => format!("{}.{first}", class.name),
            "float" if mentions(name, &["force", "power", "strength"]) && is_one_step => {
                "300f".into()
            }
            "float" if mentions(name, &["speed", "force", "power", "strength"]) => "5f".into(),
            "float" if name == "dt" || mentions(name, &["delta"]) => "Time.deltaTime".into(),
            "float" => "1f".into(),
            "int" if mentions(name, &["speed", "force", "power", "strength"]) => "5".into(),
            "int" => "1".into(),
            "bool" => (!mentions(name, &["crouch", "dead", "pause", "stop"])).to_string(),
            "string" => {
                let inside = self
                    .nodes()
                    .filter(|&node| self.homes[node] == Some(method));
                let label = inside
                    .filter_map(|node| self.tree.string(node))
                    .find(|text| text.chars().all(char::is_alphanumeric));
                format!("\"{}\"", label.unwrap_or(""))
            }
            "Vector2" if mentions(name, &["force", "knock", "velocity"]) => {
                "new Vector2(4f, 4f)".into()
            }
            "Vector3" if mentions(name, &["force", "knock", "velocity"]) => {
                "new Vector3(4f, 4f, 0f)".into()
            }
            "Vector2" => "new Vector2(1f, 1f)".into(),
            "Vector3" => "new Vector3(1f, 1f, 0f)".into(),
            "Transform" | "GameObject" | "Collider" | "Collider2D" => {
                let target = draft
                    .object(super::Role::Other, "Target", true)
                    .name
                    .clone();
                draft
                    .assume(&words::OTHER_BODY, None, &[&target])
                    .then_some(())?;
                let is_it = |&source: &NodeId| self.variable(source) == Some(parameter);
                if self
                    .motions()
                    .iter()
                    .take(20)
                    .any(|motion| self.all_sources(&[motion.body]).iter().any(is_it))
                {
                    draft.pushed = Some(target.clone());
                }
                match class.name.as_str() {
                    "GameObject" => format!("GameObject.Find({target:?})"),
                    part => format!("GameObject.Find({target:?}).GetComponent<{part}>()"),
                }
            }
            "Rigidbody" | "Rigidbody2D" => {
                let name = draft
                    .pushed
                    .clone()
                    .unwrap_or(draft.objects[0].name.clone());
                let body = draft.object(super::Role::Main, &name, true);
                (body.rigidbody, body.is_solid) = (true, true);
                format!("GameObject.Find({name:?}).GetComponent<{}>()", class.name)
            }
            _ if class.kind == TypeKind::Struct => "default".into(),
            _ => "null".into(),
        })
    }
}

impl Draft {
    fn add_button(
        &mut self,
        phrase: &Phrase,
        (subject, line): (&str, u32),
        call: String,
        is_held: bool,
    ) {
        let number = (self.buttons.len() + 1).to_string();
        if !self.assume(phrase, Some(line), &[subject, &number]) {
            return;
        }
        // What is found later stands further back in the chain, and so has to come sooner.
        let (key, down) = (
            format!("Alpha{number}"),
            0.4 - 0.1 * self.buttons.len() as f64,
        );
        let press = |down, up| Press {
            key: key.clone(),
            down,
            up,
        };
        self.presses
            .push(press(down, is_held.then_some(down + 1.0)));
        self.presses
            .extend((!is_held).then(|| press(down + 2.0, None)));
        self.buttons.push(Button {
            key: Some(key),
            call,
            when: if is_held {
                When::FixedUpdate
            } else {
                When::Update
            },
        });
    }
}
