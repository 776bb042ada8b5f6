//! The checked tree: the syntax tree, with what each name and expression in it turned out to mean.

use super::functions::Job;
use crate::error::Error;
use crate::script::bytecode::{Bytecode, Type};
use crate::script::problems;
use crate::script::syntax::{MemberSyntax, NodeId, Tree, TypeSyntax, Word};
use std::rc::Rc;

/// An index into [`Checked::members`], and into the tree's members.
pub type MemberId = usize;

pub struct Member {
    pub syntax: Rc<MemberSyntax>,
    pub name: Word,
    pub owner: Type,
    pub ty: Type,
    pub parameters: Vec<Type>,
    /// The place of a field, or of the hidden one behind `{ get; set; }`.
    pub slot: Option<usize>,
    /// The value of an enum's member.
    pub value: Option<i64>,
    /// Whether Unity would save it with the scene, and so show it in the Inspector.
    pub is_serialized: bool,
    /// The body or getter, and the setter, once something needs them.
    pub(super) functions: [Option<usize>; 2],
}

impl Member {
    pub(super) fn new(syntax: Rc<MemberSyntax>, name: Word, owner: Type, ty: Type) -> Self {
        Self {
            syntax,
            name,
            owner,
            ty,
            parameters: Vec::new(),
            slot: None,
            value: None,
            is_serialized: false,
            functions: [None; 2],
        }
    }

    pub fn has(&self, modifiers: u32) -> bool {
        self.syntax.modifiers & modifiers != 0
    }
}

/// What only the compiler needs to know of a class.
#[derive(Default)]
pub struct Scope {
    pub syntax: Option<Rc<TypeSyntax>>,
    pub outer: Type,
    pub members: Vec<MemberId>,
    /// It inherits from a class that we do not have, so any name might be a member.
    pub open: bool,
    /// How deep its type arguments go.
    pub(super) depth: usize,
    pub(super) instances: Vec<Type>,
    pub(super) set_up_fields: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Symbol {
    #[default]
    None,
    /// The `Variable` node of a local or a parameter.
    Local(NodeId),
    Member(MemberId),
}

/// An expression that comes from something which is not among the scripts or in the library.
#[derive(Clone, Copy, PartialEq)]
pub enum Unknown {
    /// Nothing needs its value.
    Skipped,
    /// The scene gives its value: an index into [`Bytecode::supplied`].
    Supplied(usize),
}

/// What a node turned out to mean.
#[derive(Clone, Copy, Default)]
pub struct Meaning {
    pub ty: Type,
    pub symbol: Symbol,
    pub unknown: Option<Unknown>,
    /// For an argument, the parameter that it went to.
    pub parameter: usize,
}

/// What the reader is told of the unknowns.
#[derive(Default)]
pub struct Notes {
    /// What was skipped, each with its place.
    pub skipped: Vec<Error>,
    /// The errors that were left out.
    pub faults: Vec<Error>,
    /// Each use of a supplied value that makes a difference, with the value's index.
    pub supplied: Vec<(usize, Error)>,
}

impl Notes {
    /// What was skipped, and then each error that was left out, after a note that says so.
    pub fn told(&self) -> Vec<Error> {
        let mut notes = self.skipped.clone();
        for fault in &self.faults {
            let note = problems::SKIPPED_ERROR
                .with(&[])
                .in_script(fault.script.as_deref().unwrap_or(""))
                .at(fault.line.unwrap_or(1), fault.column.unwrap_or(1));
            notes.extend([note, fault.clone()]);
        }
        notes
    }
}

/// Everything that goes by one name.
#[derive(Clone, Default)]
pub(super) struct Named {
    pub types: Vec<Type>,
    pub members: Vec<MemberId>,
    /// An index into the body's locals.
    pub local: Option<usize>,
    pub in_lambda: bool,
    pub is_namespace: bool,
    pub literal: Option<u32>,
}

/// A program's tree and its meaning. It also answers for its bytecode, which has the classes.
#[derive(Default)]
pub struct Checked {
    pub tree: Tree,
    pub code: Rc<Bytecode>,
    /// Beside the bytecode's classes.
    pub scopes: Vec<Scope>,
    pub members: Vec<Member>,
    /// Beside the tree's nodes.
    pub meanings: Vec<Meaning>,
    pub notes: Notes,
    /// Beside the tree's names.
    pub(super) names: Vec<Named>,
    /// Beside the bytecode's functions.
    pub(super) jobs: Vec<Job>,
    /// Whether the reader's text names anything of 2D physics.
    pub(super) says_2d: bool,
}

impl std::ops::Deref for Checked {
    type Target = Bytecode;

    fn deref(&self) -> &Bytecode {
        &self.code
    }
}
