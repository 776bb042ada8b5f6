//! What a pasted script uses but does not bring: Unity's text and sound, the author's other
//! classes, a fragment's variables. It is passed over and listed. Where its value matters, the
//! reader supplies one.

use super::calls::Argument;
use super::functions::Job;
use super::{Checker, Code, Expr, Form, Member, expr};
use crate::error::Result;
use crate::script::bytecode::{Field, Op, Type, types::*};
use crate::script::problems::{self, Problem, nearest};
use crate::script::syntax::{Kind, MemberSyntax, NodeId, TypeKind, among, mentions, modifier};

/// Parts of Unity that have no bearing on motion.
const SCENERY: &str = "Animation Animator Application AudioClip AudioListener AudioSource Button Camera Canvas Color Color32 \
Cursor CursorLockMode Gizmos GUI GUILayout Image Light LineRenderer Material Mesh MeshRenderer \
ParticleSystem PlayerPrefs Renderer SceneManager Screen Slider Sprite SpriteRenderer Text TextMesh \
TextMeshPro TextMeshProUGUI TMP_Text TrailRenderer UnityEvent";

/// These would move a body or change a number, so skipping them would give a wrong answer.
const REFUSED: &str = "ArticulationBody CharacterController ConstantForce NavMeshAgent WheelCollider \
byte decimal dynamic sbyte short uint ulong ushort Stack LinkedList Matrix4x4";

/// The most names that one program may leave to the reader.
const MOST_SUPPLIED: usize = 200;

impl Checker<'_> {
    pub(super) fn note_skipped(&mut self, node: NodeId, problem: &Problem, name: &str) {
        let token = &self.tree.tokens[self.token(node)];
        let script = self.tree.files[token.file].name;
        let same = |other: &crate::error::Error| {
            other.line == Some(token.line)
                && other.args[0] == name
                && other.script.as_deref() == Some(script)
        };
        if !self.in_library()
            && self.skipped.len() < MOST_SUPPLIED
            && !self.skipped.iter().any(same)
        {
            self.skipped.push(self.error(node, problem, &[&name]));
        }
    }

    pub(super) fn note_approximation(&mut self, node: NodeId, ty: Type) {
        if ty == self.library_type("Rigidbody2D")
            && !self
                .skipped
                .iter()
                .any(|note| note.code == problems::APPROXIMATE_2D.code)
        {
            self.note_skipped(node, &problems::APPROXIMATE_2D, "Rigidbody2D");
        }
    }

    pub(super) fn missing_type(&mut self, node: NodeId) -> Result<Type> {
        let word = self.tree.word(node);
        if word == "Skipped" {
            return Ok(SKIPPED);
        } else if among(word, REFUSED)
            || word.ends_with("Joint")
            || word.ends_with("Joint2D")
            || self.in_library()
        {
            return Err(self.error_about(node, &problems::UNSUPPORTED));
        }
        let known: Vec<&str> = self.out.classes[OBJECT..]
            .iter()
            .take(400)
            .map(|class| class.name.as_str())
            .collect();
        // Only a slip of case or of one letter in a long name: `Player2` may well be another class.
        let slip = |meant: &&str| {
            *meant != word
                && (meant.eq_ignore_ascii_case(word)
                    || (word.len() > 7 && self.class(self.library_type(meant)).script.is_none()))
        };
        if let Some(meant) = nearest(word, &known)
            .filter(slip)
            .filter(|meant| !among(word, SCENERY) && !word.starts_with(meant))
        {
            return Err(self.error(node, &problems::MISSPELT, &[&word, &meant]));
        }
        self.note_skipped(
            node,
            if among(word, SCENERY) {
                &problems::SKIPPED_FEATURE
            } else {
                &problems::SKIPPED_CLASS
            },
            word,
        );
        Ok(SKIPPED)
    }

    pub(super) fn missing_name(&mut self, node: NodeId) -> Result<Expr> {
        let (word, owner) = (self.tree.word(node), self.body.owner);
        let next = self.tree.text(self.tree.nodes[node].span.end);
        let is_fragment = self.class(owner).is_fragment && self.body.has_this;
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
        let near = nearest(word, &near);
        let like_a_class = word.starts_with(|c: char| c.is_ascii_uppercase())
            || self.tree.kind(node) == Kind::Member;
        if next == "." && like_a_class && !near.is_some_and(|near| near.eq_ignore_ascii_case(word))
        {
            self.missing_type(node)?;
        } else if self.scopes[owner].open || (is_fragment && next == "(" && near.is_none()) {
            self.note_skipped(node, &problems::SKIPPED_CLASS, word);
        } else if is_fragment && next != "(" {
            result.form = Form::Undeclared;
        } else {
            return Err(match near {
                Some(meant) => self.error(node, &problems::MISSPELT, &[&word, &meant]),
                None if self.body.is_local_function => {
                    self.error(node, &problems::LOCAL_FUNCTION_CAPTURE, &[&word])
                }
                None => self.error(node, &problems::UNKNOWN_NAME, &[&word]),
            });
        }
        Ok(result)
    }

    /// Works out `parts` for what they do, and gives a skipped value.
    pub(super) fn skip(&mut self, parts: Vec<Expr>, node: NodeId) -> Result<Expr> {
        let mut code = Code::default();
        for part in parts {
            if self.tree.kind(part.node) == Kind::Declare {
                let ty = if part.ty == PENDING { SKIPPED } else { part.ty };
                code.append(self.declare_local(part.node, ty, Code::of(&[Op::Null]))?);
            } else if matches!(part.form, Form::Value | Form::Place(_)) && part.ty != PENDING {
                let part = self.value(part)?;
                code.append(part.code);
                code.add(if part.ty == VOID { &[] } else { &[Op::Pop] });
            }
        }
        let mut result = expr(SKIPPED, &[], node);
        code.add(&[Op::Null]);
        result.code = code;
        Ok(result)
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

    /// A vector or a number, by the sound of the name.
    pub(super) fn guess_type(&self, node: NodeId) -> Type {
        let word = self.tree.word(node);
        let is_vector = mentions(
            word,
            "forward right dir position velocity vec normal movement offset point",
        ) || word == "up";
        if is_vector && !mentions(word, "speed force power") {
            self.library_type("Vector3")
        } else {
            FLOAT
        }
    }

    /// Gives a skipped or undeclared operand the type that suits the other side.
    pub(super) fn settle_operand(
        &mut self,
        operand: Expr,
        operator: &str,
        other: Type,
    ) -> Result<Expr> {
        let guess = self.guess_type(operand.node);
        let ty = match other {
            _ if operand.ty != SKIPPED => return Ok(operand),
            STRING if operator == "+" => OBJECT,
            NULL => self.library_type("GameObject"),
            _ if other == self.library_type("Quaternion") && guess == FLOAT => other,
            _ if matches!(operator, "*" | "/")
                && self.class(other).is_vector
                && other != self.library_type("Quaternion") =>
            {
                FLOAT
            }
            _ if matches!(operator, "*" | "/") || other == SKIPPED => guess,
            INT if matches!(operator, "<" | ">" | "<=" | ">=") => FLOAT,
            _ => other,
        };
        self.convert(operand, ty)
    }

    /// Stands a field of the Inspector in for a skipped value.
    pub(super) fn supply(&mut self, mut value: Expr, ty: Type) -> Result<Expr> {
        let (node, owner) = (value.node, self.body.owner);
        let name = self.tree.spelling(node);
        let op = if ty == OBJECT {
            Op::Literal(self.literal(format!("‹{name}›")))
        } else if ty == COROUTINE
            || ty == self.library_type("Object")
            || self.is_kind(ty, TypeKind::Delegate)
        {
            Op::Null
        } else {
            let known = self
                .out
                .supplied
                .iter()
                .position(|field| field.name == name && field.ty == ty && field.owner == owner);
            let slot = known.unwrap_or(self.out.supplied.len());
            if slot == MOST_SUPPLIED {
                return Err(self.error(node, &problems::TOO_MUCH_SKIPPED, &[&MOST_SUPPLIED]));
            } else if known.is_none() {
                let field = self.guessed_field(name.clone(), node, ty, slot);
                self.out.supplied.push(field);
            }
            if self.supplied_uses.len() < 10 * MOST_SUPPLIED {
                let script = self.tree.files[self.tree.tokens[self.token(node)].file].name;
                let note = problems::SUPPLIED_VALUE
                    .with(&[&name])
                    .in_script(script)
                    .at(self.line(node), 1);
                self.supplied_uses.push((slot, note));
            }
            Op::Supplied(slot as u32)
        };
        value.code.add(&[Op::Pop, op]);
        value.ty = ty;
        Ok(value)
    }

    /// A first value under which something is likely to move.
    fn guessed_field(&mut self, name: String, node: NodeId, ty: Type, slot: usize) -> Field {
        let word = self.tree.word(node);
        let axis = if mentions(word, "right") {
            0
        } else if word == "up" || self.class(ty).size == 2 {
            1
        } else {
            2
        };
        let holds = word == "!="
            || mentions(word, "ground can active play alive start enable")
            || self.meanings[node].symbol != super::Symbol::None;
        let mut code = Code::of(&match self.class(ty).name.as_str() {
            // 1 N would not overcome a floor's friction.
            "float" if mentions(word, "force thrust power speed strength") => vec![Op::Float(10.0)],
            "float" | "double" if !mentions(&name, "mouse") => vec![Op::Float(1.0)],
            "int" => vec![Op::Int(1)],
            "bool" => vec![Op::Int(holds.into())],
            "Quaternion" => vec![Op::Null, Op::Float(1.0), Op::SetLane(3)],
            "Vector2" | "Vector3" if !mentions(word, "pos point") => {
                vec![Op::Null, Op::Float(1.0), Op::SetLane(axis)]
            }
            _ => vec![Op::Null],
        });
        code.add(&[Op::ReturnValue]);
        let (owner, line) = (self.body.owner, self.line(node));
        let guess = self.plan(Job::Done, owner, 0);
        self.link(guess, code);
        Field {
            name,
            ty,
            slot,
            owner,
            line,
            range: None,
            header: None,
            tooltip: None,
            guess: Some(guess),
        }
    }

    /// Declares a fragment's variable as whichever likely type has `member`.
    pub(super) fn declare_by_member(&mut self, node: NodeId, member: &str) -> Result<Expr> {
        let word = self.tree.word(node);
        let is_body = mentions(word, "rb rigid body");
        let body = if self.says_2d {
            "Rigidbody2D"
        } else {
            "Rigidbody"
        };
        let likely = [
            if is_body { body } else { "Vector3" },
            "Transform",
            "GameObject",
            body,
        ]
        .map(|name| self.library_type(name));
        match likely
            .into_iter()
            .find(|&ty| is_body || !self.members_named(ty, member).is_empty())
        {
            Some(ty) => self.declare_field(node, ty),
            None => {
                self.note_skipped(node, &problems::SKIPPED_CLASS, word);
                self.skip(vec![], node)
            }
        }
    }

    /// Makes a name that a fragment uses into a field of its class.
    pub(super) fn declare_field(&mut self, node: NodeId, ty: Type) -> Result<Expr> {
        static UNDECLARED: MemberSyntax = MemberSyntax::bare_field(modifier::PUBLIC);
        let (name, owner) = (self.tree.word(node), self.body.owner);
        if self.members_named(owner, name).is_empty() {
            let slot = self.class(owner).size;
            if self.class(owner).fields.len() == MOST_SUPPLIED {
                return Err(self.error(node, &problems::TOO_MUCH_SKIPPED, &[&MOST_SUPPLIED]));
            }
            let field = self.guessed_field(name.into(), node, ty, slot);
            self.out.classes[owner].size += 1;
            self.out.classes[owner].fields.push(field);
            self.add_member(Member {
                syntax: &UNDECLARED,
                name,
                owner,
                ty,
                parameters: vec![],
                slot: Some(slot),
                value: None,
                functions: [None; 2],
            });
        }
        let this = self.this(0)?;
        let field = self.member(this, node)?;
        self.meanings[node].ty = field.ty;
        Ok(field)
    }
}
