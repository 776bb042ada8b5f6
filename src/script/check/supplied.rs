//! Values that a script uses but does not define. Each becomes a field for the scene to set, with the
//! type that its use asks for. Scenes of version 1 may leave it out, and rely on the first values here.

use super::calls::Argument;
use super::functions::Job;
use super::{Checker, Code, Expr, Form, Member, Unknown, expr};
use crate::error::Result;
use crate::script::bytecode::{Field, Op, Type, types::*};
use crate::script::problems::{self};
use crate::script::syntax::{Binary, MemberSyntax, NodeId, TypeKind, modifier};
use crate::script::words::mentions;

/// The most names that one program may leave to the reader.
const MOST_SUPPLIED: usize = 200;

/// Whether a name sounds like how hard something pushes.
pub(super) fn names_a_strength(word: &str) -> bool {
    mentions(word, &["force", "thrust", "power", "speed", "strength"])
}

impl Checker<'_> {
    /// A vector or a number, by the sound of the name, for where its use does not show which.
    pub(super) fn guess_type(&self, node: NodeId) -> Type {
        let word = self.tree.word(node);
        let is_vector = mentions(
            word,
            &[
                "forward", "right", "dir", "position", "velocity", "vec", "normal", "movement",
                "offset", "point",
            ],
        ) || word == "up";
        if is_vector && !mentions(word, &["speed", "force", "power"]) {
            self.out.library_class("Vector3")
        } else {
            FLOAT
        }
    }

    /// Gives a skipped or undeclared operand the type that suits the other side.
    pub(super) fn settle_operand(
        &mut self,
        operand: Expr,
        operator: Binary,
        other: Type,
    ) -> Result<Expr> {
        let guess = if matches!(operand.form, Form::Unsettled(_)) {
            FLOAT
        } else {
            self.guess_type(operand.node)
        };
        let ty = match other {
            _ if operand.ty != SKIPPED => return Ok(operand),
            STRING if operator == Binary::Add => OBJECT,
            NULL => self.out.library_class("GameObject"),
            _ if other == self.out.library_class("Quaternion")
                && matches!(operand.form, Form::Unsettled(_)) =>
            {
                self.out.library_class("Vector3")
            }
            _ if other == self.out.library_class("Quaternion") && guess == FLOAT => other,
            _ if operator.is_product()
                && self.class(other).is_vector
                && other != self.out.library_class("Quaternion") =>
            {
                FLOAT
            }
            _ if operator.is_product() || other == SKIPPED => guess,
            INT if operator.is_ordering() => FLOAT,
            _ => other,
        };
        self.convert(operand, ty)
    }

    /// Stands a field of the Inspector in for a skipped value.
    pub(super) fn supply(&mut self, mut value: Expr, ty: Type) -> Result<Expr> {
        let (node, owner) = (value.node, self.body.owner);
        let name = self.tree.spelling(node);
        // One name is one field in the Inspector, whether it is used as a Vector2 or as a Vector3.
        let vectors = ["Vector2", "Vector3"].map(|class| self.out.library_class(class));
        let twin = self.out.supplied.iter().find(|field| {
            field.name == name
                && field.owner == owner
                && field.ty != ty
                && vectors.contains(&field.ty)
        });
        if let Some(first) = twin.map(|field| field.ty).filter(|_| vectors.contains(&ty)) {
            let value = self.supply(value, first)?;
            return self.convert(value, ty);
        }

        let op = if ty == OBJECT {
            Op::Literal(self.literal(format!("‹{name}›")))
        } else if ty == COROUTINE
            || ty == self.out.library_class("Object")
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
            if self.notes.supplied.len() < 10 * MOST_SUPPLIED {
                let script = &*self.tree.files[self.tree.tokens[self.token(node)].file].name;
                let note = problems::SUPPLIED_VALUE
                    .with(&[&name])
                    .in_script(script)
                    .at(self.tree.line(node), 1);
                self.notes.supplied.push((slot, note));
            }
            self.meanings[node].unknown = Some(Unknown::Supplied(slot));
            Op::Supplied(slot as u32)
        };
        if let Some((_, origin)) = value.code.0.last_mut() {
            origin.node = 0;
        }
        value.code.add(&[Op::Pop, op]);
        value.code.complete(node);
        value.ty = ty;
        Ok(value)
    }

    /// Whether a value is like `State.Ready`, of a class that is missing.
    pub(super) fn is_unknown_constant(&self, value: &Expr) -> bool {
        let class = self.tree.target(value.node);
        let is_missing = self.tree.is_name(class) && self.meanings[class].unknown.is_some();
        value.ty == SKIPPED
            && self.tree.is_member(value.node)
            && is_missing
            && matches!(value.form, Form::Value)
    }

    /// Such a constant is held as its own name, so that a variable can be seen to hold it.
    pub(super) fn unknown_constant(&mut self, node: NodeId) -> Expr {
        expr(
            SKIPPED,
            &[Op::Literal(self.literal(self.tree.spelling(node)))],
            node,
        )
    }

    /// Compares with an unknown constant. The answer is supplied while the other side holds none.
    pub(super) fn compare_unknown(
        &mut self,
        operator: Binary,
        left: Expr,
        constant: NodeId,
        node: NodeId,
    ) -> Result<Expr> {
        let (mut result, mut compared) = (self.value(left)?, self.unknown_constant(constant).code);
        compared.add(if operator == Binary::Equal {
            &[Op::Equal]
        } else {
            &[Op::Equal, Op::Not]
        });
        result.code.add(&[Op::Duplicate(1), Op::Null, Op::Equal]);
        result
            .code
            .branch(self.supply(expr(SKIPPED, &[], node), BOOL)?.code, compared);
        (result.ty, result.node) = (BOOL, node);
        Ok(result)
    }

    /// A call on something unknown. One like `core.rb.AddForce(…)` is made if the scene supplies a body.
    pub(super) fn unknown_call(
        &mut self,
        callee: Expr,
        arguments: Vec<Argument>,
        node: NodeId,
    ) -> Result<Expr> {
        let (name, receiver) = (self.tree.word(node), self.tree.target(node));
        let class = self.body_class();
        let pushes =
            self.tree.is_member(callee.node) && (name.starts_with("Add") || name == "MovePosition");
        let candidates = if pushes && name != "AddComponent" {
            self.members_named(class, name)
        } else {
            Vec::new()
        };
        let Some(choice) = self.choose(&candidates, &arguments, VOID) else {
            return self.skip_call(callee, arguments, node);
        };
        let body = self.supply(expr(SKIPPED, &[Op::Null], receiver), class)?;
        let mut result = expr(VOID, &[], node);
        result.code = callee.code;
        result.code.add(&[Op::Pop]);
        result.code.append(body.code.clone());
        result.code.add(&[Op::Null, Op::Equal, Op::Not]);
        result.code.branch(
            self.invoke(body, choice, arguments, node)?.code,
            Code::default(),
        );
        Ok(result)
    }

    pub(super) fn body_class(&self) -> Type {
        self.out.library_class(if self.says_2d {
            "Rigidbody2D"
        } else {
            "Rigidbody"
        })
    }

    /// `core.rb.velocity = …`, where `core` is unknown. It is made if the scene supplies a body.
    pub(super) fn unknown_velocity(
        &mut self,
        assignment: NodeId,
        target: NodeId,
    ) -> Result<Option<Expr>> {
        let receiver = self.tree.target(target);
        let is_fetched = self.tree.word(receiver) == "GetComponent"
            && self.tree.spelling(receiver).contains("<Rigidbody");
        let is_body = (is_fetched || mentions(self.tree.word(receiver), &["rb", "rigid", "body"]))
            && self.meanings[receiver].ty == SKIPPED;
        if !is_body
            || self.body.assigned_body.is_some()
            || !self.is_velocity(self.tree.word(target))
        {
            return Ok(None);
        }
        self.body.assigned_body = Some(self.tree.spelling(receiver));
        let made = self
            .expression(target)
            .and_then(|place| self.assignment(assignment, place, false));
        self.body.assigned_body = None;
        let mut result = expr(VOID, &[], assignment);
        result.code = self
            .supply(expr(SKIPPED, &[Op::Null], receiver), self.body_class())?
            .code;
        result.code.add(&[Op::Null, Op::Equal, Op::Not]);
        result.code.branch(made?.code, Code::default());
        Ok(Some(result))
    }

    fn is_velocity(&self, member: &str) -> bool {
        mentions(member, &["velocity"]) && !self.members_named(self.body_class(), member).is_empty()
    }

    /// Whether `receiver.member` is the velocity of the body that such an assignment is to.
    pub(super) fn is_assigned_body(&self, receiver: NodeId, member: &str) -> bool {
        let body = self.body.assigned_body.as_ref();
        body.is_some_and(|body| self.is_velocity(member) && *body == self.tree.spelling(receiver))
    }

    /// A first value under which something is likely to move.
    fn guessed_field(&mut self, name: String, node: NodeId, ty: Type, slot: usize) -> Field {
        let word = self.tree.word(node);
        let axis = if mentions(word, &["right"]) {
            0
        } else if word == "up" || self.class(ty).size == 2 {
            1
        } else {
            2
        };
        let holds = word == "!="
            || mentions(
                word,
                &[
                    "ground", "can", "active", "play", "alive", "start", "enable",
                ],
            )
            || self.meanings[node].symbol != super::Symbol::None;
        let mut code = Code::of(&match self.class(ty).name.clone().as_str() {
            // 1 N would not overcome a floor's friction.
            "float" if names_a_strength(word) => vec![Op::Float(10.0)],
            "float" | "double" if !mentions(&name, &["mouse"]) => vec![Op::Float(1.0)],
            "int" => vec![Op::Int(1)],
            "string" => vec![Op::Literal(self.literal(String::new()))],
            "bool" => vec![Op::Int(holds.into())],
            "Quaternion" => vec![Op::Null, Op::Float(1.0), Op::SetLane(3)],
            "Vector2" | "Vector3" if !mentions(word, &["pos", "point"]) => {
                vec![Op::Null, Op::Float(1.0), Op::SetLane(axis)]
            }
            _ if matches!(self.class(ty).definition, ARRAY | LIST) => {
                vec![Op::New(self.class(ty).definition as u32)]
            }
            _ => vec![Op::Null],
        });
        code.add(&[Op::ReturnValue]);
        let (owner, line) = (self.body.owner, self.tree.line(node));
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
        let is_body = mentions(word, &["rb", "rigid", "body"]);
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
        .map(|name| self.out.library_class(name));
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
        let (name, owner) = (self.tree.word(node), self.body.owner);
        if self.members_named(owner, name).is_empty() {
            let slot = self.class(owner).size;
            if self.class(owner).fields.len() == MOST_SUPPLIED {
                return Err(self.error(node, &problems::TOO_MUCH_SKIPPED, &[&MOST_SUPPLIED]));
            }
            let field = self.guessed_field(name.into(), node, ty, slot);
            self.out.classes[owner].size += 1;
            self.out.classes[owner].fields.push(field);
            let syntax = MemberSyntax {
                modifiers: modifier::PUBLIC,
                ..MemberSyntax::default()
            };
            let member = Member::new(syntax.into(), name.into(), owner, ty);
            self.add_member(Member {
                slot: Some(slot),
                is_serialized: true,
                ..member
            });
        }
        let this = self.this(0)?;
        let field = self.member(this, node)?;
        self.meanings[node].ty = field.ty;
        Ok(field)
    }
}
