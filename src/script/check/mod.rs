//! Checks types and emits bytecode, in one pass. Each expression comes back with its type and its
//! own piece of code, so a conversion can be appended once the overload is known.

mod attempts;
mod bodies;
mod calls;
mod constants;
mod convert;
mod creation;
mod declare;
mod expressions;
mod functions;
mod inspector;
mod locals;
mod lookup;
mod operators;
mod overloads;
mod places;
mod skipped;
mod statements;
mod supplied;
mod type_names;

use super::bytecode::{Bytecode, Class, Op, Type, types::*};
use super::problems::Problem;
use super::syntax::{MemberSyntax, NodeId, TokenId, Tree, TypeKind, TypeSyntax};
use crate::error::{Error, Result};
use functions::Job;
use locals::Body;
use places::Place;
use std::fmt::Display;

pub use attempts::check;

/// An index into [`Checker::members`], and into the tree's members.
pub type MemberId = usize;

pub struct Member<'a> {
    pub syntax: &'a MemberSyntax,
    pub name: &'a str,
    pub owner: Type,
    pub ty: Type,
    pub parameters: Vec<Type>,
    /// The place of a field, or of the hidden one behind `{ get; set; }`.
    pub slot: Option<usize>,
    /// The value of an enum's member.
    pub value: Option<i64>,
    /// The body or getter, and the setter, once something needs them.
    functions: [Option<usize>; 2],
}

impl Member<'_> {
    pub fn has(&self, modifiers: u32) -> bool {
        self.syntax.modifiers & modifiers != 0
    }
}

/// What only the compiler needs to know of a class.
#[derive(Default)]
pub struct Scope<'a> {
    pub syntax: Option<&'a TypeSyntax>,
    pub outer: Type,
    pub members: Vec<MemberId>,
    /// It inherits from a class that we do not have, so any name might be a member.
    open: bool,
    /// How deep its type arguments go.
    depth: usize,
    instances: Vec<Type>,
    set_up_fields: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Symbol {
    #[default]
    None,
    /// The `Declare` node of a local or a parameter.
    Local(NodeId),
    Member(MemberId),
}

/// What a node turned out to mean, for the hints and the survey.
#[derive(Clone, Copy, Default)]
pub struct Meaning {
    pub ty: Type,
    pub symbol: Symbol,
    /// For an argument, the parameter that it went to.
    pub parameter: usize,
}

/// Operations with their lines. Line 0 stands for that of the next operation.
#[derive(Clone, Default)]
struct Code(Vec<(Op, u32)>);

impl Code {
    fn of(ops: &[Op]) -> Self {
        let mut code = Self::default();
        code.add(ops);
        code
    }

    fn add(&mut self, ops: &[Op]) {
        for &op in ops {
            self.0.push((op, 0));
        }
    }

    fn append(&mut self, other: Code) {
        if self.0.is_empty() {
            *self = other;
        } else {
            self.0.extend_from_slice(&other.0);
        }
    }

    fn len(&self) -> i32 {
        self.0.len() as i32
    }

    fn mark(&mut self, line: u32) {
        if let Some((_, unmarked @ 0)) = self.0.last_mut() {
            *unmarked = line;
        }
    }

    /// Appends `then`, to be run only if the value on top is true, and else `otherwise`.
    fn branch(&mut self, mut then: Code, otherwise: Code) {
        if otherwise.len() > 0 {
            then.add(&[Op::Jump(otherwise.len())]);
        }
        self.add(&[Op::JumpUnless(then.len())]);
        self.append(then);
        self.append(otherwise);
    }
}

#[derive(Clone, Default)]
enum Form {
    #[default]
    Value,
    /// The code pushes what the place needs, not yet its value.
    Place(Place),
    Type,
    Namespace,
    /// Methods of `Expr::ty` by the node's name; `true` if the code pushes a receiver.
    Methods(bool, Option<Place>),
    /// A name that a fragment uses without declaring it.
    Undeclared,
}

/// A checked expression. Boxed, since it moves through many calls.
type Expr = Box<Checked>;

#[derive(Clone, Default)]
struct Checked {
    ty: Type,
    code: Code,
    form: Form,
    node: NodeId,
}

fn expr(ty: Type, ops: &[Op], node: NodeId) -> Expr {
    Box::new(Checked {
        ty,
        code: Code::of(ops),
        form: Form::Value,
        node,
    })
}

pub struct Checker<'a> {
    pub tree: &'a Tree<'a>,
    pub out: Bytecode,
    /// Beside `out.classes`.
    pub scopes: Vec<Scope<'a>>,
    pub members: Vec<Member<'a>>,
    /// Beside the tree's nodes.
    pub meanings: Vec<Meaning>,
    /// What was skipped, each with its place.
    pub skipped: Vec<Error>,
    /// Each use of a supplied value that makes a difference, with the value's index.
    pub supplied_uses: Vec<(usize, Error)>,
    names: Vec<Named>,
    /// Whether the reader's text names anything of 2D physics.
    says_2d: bool,
    /// Values that an earlier attempt showed to be vectors.
    known_vectors: Vec<NodeId>,
    /// The values that the present function has taken for numbers.
    guessed_numbers: Vec<NodeId>,
    /// Grows with each expression, to tell which of two attempts got further.
    progress: usize,
    /// Beside `out.functions`.
    jobs: Vec<Job>,
    body: Body,
}

/// Everything that goes by one name.
#[derive(Clone, Default)]
struct Named {
    types: Vec<Type>,
    members: Vec<MemberId>,
    /// An index into the body's locals.
    local: Option<usize>,
    in_lambda: bool,
    is_namespace: bool,
    literal: Option<u32>,
}

impl<'a> Checker<'a> {
    fn new(tree: &'a Tree<'a>, known_vectors: Vec<NodeId>) -> Self {
        Self {
            tree,
            out: Bytecode::default(),
            scopes: Vec::new(),
            members: Vec::new(),
            meanings: vec![Meaning::default(); tree.nodes.len()],
            skipped: Vec::new(),
            supplied_uses: Vec::new(),
            names: vec![Named::default(); tree.names.len()],
            says_2d: tree
                .tokens
                .iter()
                .any(|token| token.text.ends_with("2D") && !tree.files[token.file].library),
            known_vectors,
            guessed_numbers: Vec::new(),
            progress: 0,
            jobs: Vec::new(),
            body: Body::default(),
        }
    }

    fn check_all(&mut self) -> Result<()> {
        self.out.literals = self.tree.strings.clone();
        self.declare()?;
        self.compile_functions()?;
        self.list_inspector_fields();
        Ok(())
    }

    pub fn class(&self, ty: Type) -> &Class {
        &self.out.classes[ty]
    }

    fn is_kind(&self, ty: Type, kind: TypeKind) -> bool {
        self.class(ty).kind == kind
    }

    fn is_value_type(&self, ty: Type) -> bool {
        self.is_kind(ty, TypeKind::Struct) || self.is_kind(ty, TypeKind::Enum)
    }

    pub fn is_a(&self, ty: Type, other: Type) -> bool {
        super::bytecode::is_a(&self.out.classes, ty, other)
    }

    /// Whether `ty` is, or inherits from, the library's class of this name.
    pub fn inherits(&self, ty: Type, name: &str) -> bool {
        self.is_a(ty, self.library_type(name))
    }

    pub fn library_type(&self, name: &str) -> Type {
        let first = self.named(name).and_then(|named| named.types.first());
        *first.unwrap_or(&VOID)
    }

    fn named(&self, name: &str) -> Option<&Named> {
        self.names.get(self.tree.names.find(name)?)
    }

    fn children(&self, node: NodeId) -> &'a [NodeId] {
        &self.tree.nodes[node].children
    }

    fn token(&self, node: NodeId) -> TokenId {
        self.tree.nodes[node].at
    }

    fn name_id(&self, node: NodeId) -> usize {
        self.tree.tokens[self.token(node)].id
    }

    pub fn line(&self, node: NodeId) -> u32 {
        self.tree.tokens[self.token(node)].line
    }

    fn in_library(&self) -> bool {
        self.class(self.body.owner).script.is_none()
    }

    fn error(&self, node: NodeId, problem: &Problem, args: &[&dyn Display]) -> Error {
        // Code that the reader did not write, such as an implied constructor call, is put at its class.
        let class = self.scopes[self.body.owner]
            .syntax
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
