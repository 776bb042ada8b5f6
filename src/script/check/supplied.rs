//! Values that a script uses but does not define. Each becomes a field in the Inspector, with a type
//! and a first value guessed from its name and its use.

use super::functions::Job;
use super::{Checker, Code, Expr, Member};
use crate::error::Result;
use crate::script::bytecode::{Field, Op, Type, types::*};
use crate::script::problems::{self};
use crate::script::syntax::{MemberSyntax, NodeId, TypeKind, modifier};
use crate::script::words::mentions;

/// The most names that one program may leave to the reader.
const MOST_SUPPLIED: usize = 200;

/// Whether a name sounds like how hard something pushes.
pub(super) fn names_a_strength(word: &str) -> bool {
    mentions(word, &["force", "thrust", "power", "speed", "strength"])
}

impl Checker<'_> {
    /// A vector or a number, by the sound of the name unless its use has shown which.
    pub(super) fn guess_type(&self, node: NodeId) -> Type {
        if self.known_vectors.contains(&node) {
            return self.library_type(if self.says_2d { "Vector2" } else { "Vector3" });
        }
        let word = self.tree.word(node);
        let is_vector = mentions(
            word,
            &[
                "forward", "right", "dir", "position", "velocity", "vec", "normal", "movement",
                "offset", "point",
            ],
        ) || word == "up";
        if is_vector && !mentions(word, &["speed", "force", "power"]) {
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
        self.note_guess(node, ty);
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

    fn note_guess(&mut self, node: NodeId, ty: Type) {
        if ty == FLOAT {
            self.guessed_numbers.push(node);
        }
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
        let mut code = Code::of(&match self.class(ty).name.as_str() {
            // 1 N would not overcome a floor's friction.
            "float" if names_a_strength(word) => vec![Op::Float(10.0)],
            "float" | "double" if !mentions(&name, &["mouse"]) => vec![Op::Float(1.0)],
            "int" => vec![Op::Int(1)],
            "bool" => vec![Op::Int(holds.into())],
            "Quaternion" => vec![Op::Null, Op::Float(1.0), Op::SetLane(3)],
            "Vector2" | "Vector3" if !mentions(word, &["pos", "point"]) => {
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
            self.note_guess(node, ty);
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
