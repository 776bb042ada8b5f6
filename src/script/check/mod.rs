//! Checks types and emits bytecode, in one pass. Each expression comes back with its type and its
//! own piece of code, so a conversion can be appended once the overload is known.
//!
//! What cannot be found does not stop it: the node is marked [`Unknown`], and is skipped (`skipped`),
//! or its value is left for the scene to give (`supplied`).

mod bodies;
mod calls;
mod checked;
mod code;
mod constants;
mod convert;
mod creation;
mod declare;
mod exceptions;
mod expressions;
mod functions;
mod inspector;
mod locals;
mod lookup;
mod operators;
mod overloads;
mod patterns;
mod places;
mod recovery;
mod skipped;
mod slips;
mod statements;
mod supplied;
mod type_names;
mod unsettled;

pub use checked::{Checked, Member, MemberId, Symbol, Unknown};
pub use constants::constant;

use super::bytecode::{Bytecode, Class, Op, Type};
use super::problems::Problem;
use super::syntax::{NodeId, TokenId, Tree, TypeKind};
use crate::error::{Error, Result};
use checked::{Meaning, Named, Notes, Scope};
use code::{Code, Expr, Form, Operand, expr};
use functions::Job;
use locals::Body;
use std::fmt::Display;
use std::rc::Rc;

/// Finds the operation behind an `extern` member, from its class, its name, whether it is a setter,
/// its count of arguments, and whether it has a result.
pub type Linker = fn(&str, &str, bool, usize, bool) -> Option<Op>;

impl Checked {
    /// Gives every type and member its meaning, and plans the reader's functions.
    pub fn declare(tree: Tree, linker: Linker) -> Result<Self> {
        let says_2d = tree.own_nodes.clone().any(|node| {
            let word = tree.word(node);
            word.ends_with("2D") && (word.starts_with(char::is_uppercase) || word == "rigidbody2D")
        });
        let mut checked = Self {
            says_2d,
            tree,
            ..Self::default()
        };
        let mut checker = checked.checker(linker);
        checker.declare()?;
        checker.plan_classes();
        Ok(checked)
    }

    /// Compiles a planned function, which plans those that it calls, the library's too. Returns its
    /// count of operations, or `None` past the last.
    pub fn compile(&mut self, function: usize, linker: Linker) -> Result<Option<usize>> {
        let Some(&job) = self.jobs.get(function) else {
            return Ok(None);
        };
        if let Job::Member(id, role) = job {
            let syntax = &self.members[id].syntax;
            if let Some(body) = [syntax.body, syntax.setter][role] {
                self.tree.parse_deferred(body)?;
            }
        }
        let before = self.code.ops.len();
        self.checker(linker).run_job(function)?;
        Ok(Some(self.code.ops.len() - before))
    }

    /// Once every planned function is compiled.
    pub fn finish(mut self, linker: Linker) -> Self {
        self.checker(linker).list_inspector_fields();
        self
    }

    /// Compiles even the parts of the library that nothing uses.
    #[cfg(test)]
    pub fn compile_everything(&mut self, linker: Linker) -> Result<()> {
        let mut checker = self.checker(linker);
        for id in 0..checker.members.len() {
            checker
                .roles(id)
                .for_each(|role| _ = checker.function(id, role));
        }
        let mut next = 0;
        while self.compile(next, linker)?.is_some() {
            next += 1;
        }
        Ok(())
    }

    fn checker(&mut self, linker: Linker) -> Checker<'_> {
        self.meanings
            .resize(self.tree.nodes.len(), Meaning::default());
        self.names.resize(self.tree.names.len(), Named::default());
        Checker {
            tree: &self.tree,
            out: Rc::get_mut(&mut self.code).expect("code is shared only once it is whole"),
            scopes: &mut self.scopes,
            members: &mut self.members,
            meanings: &mut self.meanings,
            notes: &mut self.notes,
            names: &mut self.names,
            jobs: &mut self.jobs,
            says_2d: self.says_2d,
            linker,
            body: Body::default(),
        }
    }
}

/// The parts of a [`Checked`] while one function is checked. The tree stands still meanwhile.
struct Checker<'a> {
    tree: &'a Tree,
    out: &'a mut Bytecode,
    scopes: &'a mut Vec<Scope>,
    members: &'a mut Vec<Member>,
    meanings: &'a mut [Meaning],
    notes: &'a mut Notes,
    names: &'a mut [Named],
    jobs: &'a mut Vec<Job>,
    says_2d: bool,
    linker: Linker,
    body: Body,
}

impl Checker<'_> {
    fn class(&self, ty: Type) -> &Class {
        self.out.class(ty)
    }

    fn is_kind(&self, ty: Type, kind: TypeKind) -> bool {
        self.class(ty).kind == kind
    }

    fn is_value_type(&self, ty: Type) -> bool {
        self.is_kind(ty, TypeKind::Struct) || self.is_kind(ty, TypeKind::Enum)
    }

    fn named(&self, name: &str) -> Option<&Named> {
        self.names.get(self.tree.names.find(name)?)
    }

    fn token(&self, node: NodeId) -> TokenId {
        self.tree.nodes[node].at
    }

    fn name_id(&self, node: NodeId) -> usize {
        self.tree.tokens[self.token(node)].id
    }

    fn in_library(&self) -> bool {
        self.class(self.body.owner).script.is_none()
    }

    fn error(&self, node: NodeId, problem: &Problem, args: &[&dyn Display]) -> Error {
        // Code that the reader did not write, such as an implied constructor call, is put at its class.
        let class = self.scopes[self.body.owner]
            .syntax
            .as_ref()
            .filter(|_| self.tree.in_library(self.token(node)) && !self.in_library());
        self.tree.error(
            class.map_or(self.token(node), |class| class.name),
            problem,
            args,
        )
    }

    /// An error whose one argument is the node as written.
    fn error_about(&self, node: NodeId, problem: &Problem) -> Error {
        self.error(node, problem, &[&self.tree.spelling(node)])
    }

    fn unsupported(&self, node: NodeId, what: &str) -> Error {
        self.error(node, &super::problems::UNSUPPORTED, &[&what])
    }

    fn literal(&mut self, text: String) -> u32 {
        self.out.literals.push(text);
        self.out.literals.len() as u32 - 1
    }
}
