//! What a pasted script uses but does not bring, such as Unity's text and sound or the author's other
//! classes. It is passed over and listed.

use super::calls::Argument;
use super::slips::no_such_name;
use super::{Checker, Code, Expr, Form, Unknown, expr};
use crate::error::{Error, Result};
use crate::script::bytecode::{Op, Type, types::*};
use crate::script::problems::{self, Problem};
use crate::script::syntax::{NodeId, Syntax};
use crate::spelling::slip_for;

/// Parts of Unity that have no bearing on motion.
#[rustfmt::skip]
const SCENERY: &[&str] = &[
    "Animation", "Animator", "Application", "AudioClip", "AudioListener", "AudioSource", "Button",
    "Camera", "Canvas", "Color", "Color32", "Cursor", "CursorLockMode", "Gizmos", "GUI",
    "GUILayout", "Image", "Light", "LineRenderer", "Material", "Mesh", "MeshRenderer",
    "ParticleSystem", "PlayerPrefs", "Renderer", "SceneManager", "Screen", "Slider", "Sprite",
    "SpriteRenderer", "Text", "TextMesh", "TextMeshPro", "TextMeshProUGUI", "TMP_Text",
    "TrailRenderer", "UnityEvent", "Matrix4x4", "Vector4",
];

/// These would move a body or change a number, so skipping them would give a wrong answer.
#[rustfmt::skip]
const REFUSED: &[&str] = &[
    "ArticulationBody", "CharacterController", "NavMeshAgent", "WheelCollider",
    "decimal", "dynamic",
];

/// The type that does for a short or an unsigned integer.
fn widened(word: &str) -> Option<Type> {
    match word {
        "byte" | "sbyte" | "short" | "ushort" | "uint" => Some(INT),
        "ulong" => Some(LONG),
        _ => None,
    }
}

/// The most places that are listed as skipped.
const MOST_NOTES: usize = 200;

impl Checker<'_> {
    pub(super) fn note_skipped(&mut self, node: NodeId, problem: &Problem, name: &str) {
        let token = &self.tree.tokens[self.token(node)];
        let script = &*self.tree.files[token.file].name;
        let same = |other: &Error| {
            other.line == Some(token.line)
                && other.args[0] == name
                && other.script.as_deref() == Some(script)
        };
        if !self.in_library()
            && self.notes.skipped.len() < MOST_NOTES
            && !self.notes.skipped.iter().any(same)
        {
            self.notes.skipped.push(self.error(node, problem, &[&name]));
        }
    }

    pub(super) fn missing_type(&mut self, node: NodeId) -> Result<Type> {
        let word = self.tree.word(node);
        if word == "Skipped" {
            return Ok(SKIPPED);
        } else if let Some(ty) = widened(word) {
            self.note_skipped(node, &problems::WIDENED, word);
            return Ok(ty);
        } else if (REFUSED.contains(&word) && !self.is_namesake(node))
            || word.ends_with("Joint")
            || word.ends_with("Joint2D")
            || self.in_library()
        {
            return Err(self.error_about(node, &problems::UNSUPPORTED));
        }
        if let Some(meant) = self.type_meant(node).filter(|meant| {
            // `InputManager` is a name of its own, and `Inputt` is not.
            let is_longer = word
                .strip_prefix(meant)
                .is_some_and(|rest| rest.len() != 1 || !meant.ends_with(rest));
            !SCENERY.contains(&word) && !is_longer && !word.ends_with(meant)
        }) {
            let unity = match self.member_after(node) {
                Some(_) => no_such_name(word),
                None => format!("CS0246: The type or namespace name '{word}' could not be found"),
            };
            return Err(self.misspelt(node, meant, &unity));
        }
        self.note_skipped(
            node,
            if SCENERY.contains(&word) {
                &problems::SKIPPED_FEATURE
            } else {
                &problems::SKIPPED_CLASS
            },
            word,
        );
        Ok(SKIPPED)
    }

    /// `GetComponent<CharacterController>().Hurt()` is of the author's own class: Unity's has no such member.
    fn is_namesake(&self, node: NodeId) -> bool {
        let next = self.tree.nodes[node].span.end;
        let mut following = [">", "(", ")", "."].into_iter().zip(next..);
        self.tree.word(node) == "CharacterController"
            && following.all(|(text, token)| self.tree.text(token) == text)
            && !matches!(
                self.tree.text(next + 4),
                "Move" | "SimpleMove" | "isGrounded" | "velocity" | "collisionFlags"
            )
    }

    pub(super) fn missing_name(&mut self, node: NodeId) -> Result<Expr> {
        let (word, owner) = (self.tree.word(node), self.body.owner);
        let next = self.tree.text(self.tree.nodes[node].span.end);
        let is_fragment = self.class(owner).is_fragment && self.body.has_this;
        self.meanings[node].unknown = Some(Unknown::Skipped);
        let mut result = expr(SKIPPED, &[Op::Null], node);
        let mut near: Vec<&str> = self
            .body
            .locals
            .iter()
            .rev()
            .take(100)
            .map(|local| self.tree.word(local.node))
            .collect();
        near.extend(self.nearest_member(owner, word));
        let near = slip_for(word, &near);
        let is_singleton = self
            .member_after(node)
            .is_some_and(|member| member.eq_ignore_ascii_case("instance"));
        let like_a_class = word.starts_with(|c: char| c.is_ascii_uppercase())
            || self.tree.is_member(node)
            || (near.is_none() && !is_fragment && (is_singleton || self.is_in_authors_style(node)));
        // `Player.score` beside a field `player` is no slip, but `Rb.mass` beside `rb` is.
        let is_slip = !SCENERY.contains(&word)
            && near
                .zip(self.member_after(node))
                .is_some_and(|(near, member)| {
                    near.eq_ignore_ascii_case(word) && self.has_member(near, member)
                });
        if next == "." && widened(word).is_some() {
            return Err(self.error_about(node, &problems::UNSUPPORTED));
        } else if next == "." && like_a_class && !is_slip {
            self.missing_type(node)?;
        } else if word == "_" && next == "=" {
            // A discard.
        } else if self.scopes[owner].open || (is_fragment && next == "(" && near.is_none()) {
            self.note_skipped(node, &problems::SKIPPED_CLASS, word);
        } else if is_fragment && next != "(" {
            result.form = Form::Undeclared;
        } else {
            let uses_mathematics = || {
                let is_it = |&token: &usize| self.tree.text(token) == "Mathematics";
                self.tree.namespaces.iter().any(is_it)
            };
            if word == "quaternion"
                && self.member_after(node) == Some("identity")
                && uses_mathematics()
            {
                self.meanings[node].unknown = None;
                (result.ty, result.form) = (self.out.library_class("Quaternion"), Form::Type);
                return Ok(result);
            }
            return Err(match near {
                _ if matches!(word, "math" | "quaternion") && uses_mathematics() => {
                    self.error_about(node, &problems::UNSUPPORTED)
                }
                Some(meant) => self.misspelt(node, meant, &no_such_name(word)),
                None if next == "."
                    && let Some(meant) = self.type_meant(node) =>
                {
                    self.misspelt(node, meant, &no_such_name(word))
                }
                None if self.body.is_local_function => {
                    self.error(node, &problems::LOCAL_FUNCTION_CAPTURE, &[&word])
                }
                None => self.error(node, &problems::UNKNOWN_NAME, &[&word]),
            });
        }
        Ok(result)
    }

    /// Whether `enemy_state.isAlert` is named as this script's own class is, and is no use of an undeclared component.
    fn is_in_authors_style(&self, node: NodeId) -> bool {
        let (word, own) = (self.tree.word(node), &self.class(self.body.owner).name);
        let is_alike =
            own.starts_with(char::is_lowercase) || (own.contains('_') && word.contains('_'));
        let is_of_a_component = |member: &str| {
            member.starts_with(char::is_uppercase)
                || matches!(
                    member,
                    "text" | "color" | "sprite" | "flipX" | "clip" | "material"
                )
                || ["Rigidbody", "Rigidbody2D", "Transform", "Vector3"]
                    .iter()
                    .any(|class| {
                        !self
                            .members_named(self.out.library_class(class), member)
                            .is_empty()
                    })
        };
        is_alike
            && word.contains(|c: char| c == '_' || c.is_uppercase())
            && self
                .member_after(node)
                .is_some_and(|member| !is_of_a_component(member))
    }

    /// Whether the variable of this name has such a member.
    fn has_member(&self, name: &str, member: &str) -> bool {
        let ty = match self.named(name).and_then(|named| named.local) {
            Some(local) => Some(self.body.locals[local].ty),
            None => self
                .members_named(self.body.owner, name)
                .first()
                .map(|&(id, _)| self.members[id].ty),
        };
        ty.is_some_and(|ty| ty != SKIPPED && !self.members_named(ty, member).is_empty())
    }

    /// Works out `parts` for what they do, and gives a skipped value.
    pub(super) fn skip(&mut self, parts: Vec<Expr>, node: NodeId) -> Result<Expr> {
        let mut code = Code::default();
        for part in parts {
            if self.tree.is_variable(part.node) {
                let ty = if part.ty == PENDING { SKIPPED } else { part.ty };
                code.append(self.declare_local(part.node, ty, Code::of(&[Op::Null]))?);
            } else if let Form::Methods(..) = part.form {
                // A listener for an event that is missing.
                if let Some(&(id, _)) = self
                    .members_named(part.ty, self.tree.word(part.node))
                    .first()
                {
                    self.note_use(id, part.node);
                }
            } else if let Some(listener) = self.listener(part.node, node) {
                code.append(listener);
            } else if matches!(part.form, Form::Value | Form::Place(_) | Form::Unsettled(_))
                && part.ty != PENDING
            {
                let part = self.value(part)?;
                code.append(part.code);
                code.add(if part.ty == VOID { &[] } else { &[Op::Pop] });
            }
        }
        self.meanings[node].unknown = Some(Unknown::Skipped);
        let mut result = expr(SKIPPED, &[], node);
        code.add(&[Op::Null]);
        result.code = code;
        Ok(result)
    }

    /// Keeps a lambda that `user` hands to a missing event, so that a key can raise it. One that we cannot run is skipped.
    fn listener(&mut self, lambda: NodeId, user: NodeId) -> Option<Code> {
        let Syntax::Lambda {
            ref parameters,
            body,
        } = *self.tree.syntax(lambda)
        else {
            return None;
        };
        let subscribes = matches!(self.tree.word(user), "+=" | "AddListener" | "Subscribe");
        let class = ["Listener0", "Listener1", "Listener2"]
            .get(parameters.len())
            .filter(|_| subscribes)?;
        let mut code = self
            .lambda(lambda, parameters, body, self.out.library_class(class))
            .ok()?
            .code;
        code.add(&[
            Op::Int(self.tree.line(lambda) as i32),
            self.helper("MissingEvent", &format!("Add{class}")),
        ]);
        Some(code)
    }

    pub(super) fn skip_call(
        &mut self,
        callee: Expr,
        arguments: Vec<Argument>,
        node: NodeId,
    ) -> Result<Expr> {
        let mut parts = vec![callee];
        parts.extend(arguments.into_iter().map(|argument| argument.value));
        self.skip(parts, node)
    }
}
