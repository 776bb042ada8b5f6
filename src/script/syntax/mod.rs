//! From text to a syntax tree. Nodes live in one list and name each other by index, so a tree of
//! any depth drops without recursion, and a child always comes before its parent.

mod declarations;
mod directives;
mod expressions;
mod fragment;
mod literals;
mod names;
mod parser;
mod scan;
mod statements;

use super::problems::Problem;
use crate::error::{Error, Result};
pub use names::Names;
use std::fmt::Display;

/// An index into [`Tree::tokens`].
pub type TokenId = usize;
/// An index into [`Tree::nodes`].
pub type NodeId = usize;
/// The most parameters of a method, or overloads of a name: each call costs that much to check.
pub const MOST_IN_A_LIST: usize = 64;
/// Stands for a part that was left out.
pub const NONE: NodeId = 0;

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    Name,
    Keyword,
    Symbol,
    Number,
    Text,
    Character,
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// The word's number in [`Tree::names`], or a literal's in [`Tree::strings`].
    pub id: usize,
    pub file: usize,
    pub line: u32,
    /// In bytes from the start of the file.
    pub offset: usize,
}

/// What a node is. The comments list its children; `at` is the token named in brackets.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Empty,
    Literal,
    /// (name) type arguments
    Name,
    This,
    Base,
    /// (name) target, type arguments
    Member,
    /// target, arguments
    Call,
    /// target, arguments
    Index,
    /// `a?.b`: a, then the rest with a `Guarded` in a's place
    IfNotNull,
    Guarded,
    /// (operator) left, right
    Binary,
    /// (operator) operand
    Prefix,
    /// (operator) operand
    Postfix,
    /// (operator) target, value
    Assign,
    /// condition, then, else
    Conditional,
    /// value, type
    Cast,
    /// value, type, `Declare` or none
    Is,
    /// value, type
    As,
    /// type or none, `Items` or none, arguments
    New,
    /// array type or none, `Items` or none, sizes
    NewArray,
    /// `{ a, b }`
    Items,
    /// body, a `Declare` for each parameter
    Lambda,
    /// (name) argument
    Named,
    /// (`ref` or `out`) argument
    ByReference,
    /// (name) type or none, value or none
    Declare,
    /// type
    TypeOf,
    /// type or none
    Default,
    /// (the token after `[`) element type
    ArrayType,
    /// statements
    Block,
    /// a `Declare` for each variable
    Locals,
    /// expression
    Evaluate,
    /// condition, statement, condition, statement…, and last any `else` statement
    If,
    /// (`for`, `while` or `do`) start, condition, step, body
    Loop,
    /// `Declare`, collection, body
    ForEach,
    /// value, then `Case`s among statements
    Switch,
    /// value, or none for `default`
    Case,
    Break,
    Continue,
    /// value or none
    Return,
    /// value
    Yield,
    /// exception
    Throw,
}

pub struct Node {
    pub kind: Kind,
    pub at: TokenId,
    /// The tokens that the node covers.
    pub span: std::ops::Range<TokenId>,
    pub children: Vec<NodeId>,
}

/// Bits of [`MemberSyntax::modifiers`], in the order of the parser's list.
pub mod modifier {
    pub const PUBLIC: u32 = 1;
    pub const PROTECTED: u32 = 1 << 2;
    pub const INTERNAL: u32 = 1 << 3;
    pub const STATIC: u32 = 1 << 4;
    pub const CONST: u32 = 1 << 5;
    pub const READONLY: u32 = 1 << 6;
    pub const VIRTUAL: u32 = 1 << 7;
    pub const OVERRIDE: u32 = 1 << 8;
    pub const ABSTRACT: u32 = 1 << 9;
    pub const EXTERN: u32 = 1 << 10;
    pub const PARTIAL: u32 = 1 << 12;
    /// A function declared inside a method, which Unity never calls as a message.
    pub const LOCAL: u32 = 1 << 30;
    /// The body has a `yield`.
    pub const ITERATOR: u32 = 1 << 31;
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum TypeKind {
    #[default]
    Class,
    Struct,
    Interface,
    Enum,
    Delegate,
}

#[derive(Default)]
pub struct TypeSyntax {
    pub kind: TypeKind,
    pub name: TokenId,
    pub modifiers: u32,
    pub attributes: Vec<NodeId>,
    pub parameters: Vec<TokenId>,
    pub bases: Vec<NodeId>,
    pub outer: Option<usize>,
    /// We wrote this class around a pasted fragment.
    pub fragment: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum MemberKind {
    #[default]
    Field,
    Property,
    Method,
    Constructor,
}

#[derive(Default)]
pub struct MemberSyntax {
    pub kind: MemberKind,
    /// An index into [`Tree::types`].
    pub owner: usize,
    /// An operator's symbol, `implicit` for a conversion, `this` for an indexer.
    pub name: TokenId,
    pub modifiers: u32,
    pub attributes: Vec<NodeId>,
    pub ty: NodeId,
    pub type_parameter: Option<TokenId>,
    pub parameters: Vec<Parameter>,
    /// A method's or getter's body; `Some(NONE)` is one declared without a body.
    pub body: Option<NodeId>,
    pub setter: Option<NodeId>,
    /// A field's initial value, or a constructor's `base(…)` or `this(…)`.
    pub initial: NodeId,
    /// The tokens from the modifiers to the body.
    pub header: std::ops::Range<TokenId>,
}

impl MemberSyntax {
    /// A field that no text declares.
    pub const fn bare_field(modifiers: u32) -> Self {
        Self {
            kind: MemberKind::Field,
            owner: 0,
            name: 0,
            modifiers,
            attributes: Vec::new(),
            ty: NONE,
            type_parameter: None,
            parameters: Vec::new(),
            body: None,
            setter: None,
            initial: NONE,
            header: 0..0,
        }
    }
}

pub struct Parameter {
    /// A `Declare`, whose value is the default.
    pub node: NodeId,
    pub by_reference: bool,
    pub rest: bool,
}

pub struct File<'a> {
    pub name: &'a str,
    pub text: &'a str,
    /// Part of our own C# library, not the reader's.
    pub library: bool,
}

/// Every file of a program.
#[derive(Default)]
pub struct Tree<'a> {
    pub files: Vec<File<'a>>,
    pub tokens: Vec<Token<'a>>,
    pub names: Names<'a>,
    /// How many of the first names are reserved words.
    keywords: usize,
    pub strings: Vec<String>,
    pub nodes: Vec<Node>,
    pub types: Vec<TypeSyntax>,
    pub members: Vec<MemberSyntax>,
    /// The words of `using` and `namespace` lines.
    pub namespaces: Vec<TokenId>,
    /// `using A = B;` with its name, and `using static B;` without.
    pub imports: Vec<(Option<TokenId>, NodeId)>,
    /// Names that stand inside a lambda. A local with such a name lives on the heap.
    pub in_lambdas: Vec<TokenId>,
}

impl<'a> Tree<'a> {
    /// Scans and parses one more file.
    pub fn add(&mut self, file: File<'a>) -> Result<()> {
        let first = self.tokens.len();
        let library = file.library;
        self.files.push(file);
        scan::scan(self)?;
        let fragment = if library {
            None
        } else {
            parser::check_brackets(self, first)?;
            fragment::wrap(self, first)?
        };
        parser::Parser::new(self, first, fragment).file()
    }

    pub fn text(&self, token: TokenId) -> &'a str {
        self.tokens[token].text
    }

    /// The text of a node's own token: its name or operator.
    pub fn word(&self, node: NodeId) -> &'a str {
        self.text(self.nodes[node].at)
    }

    pub fn child(&self, node: NodeId, index: usize) -> NodeId {
        *self.nodes[node].children.get(index).unwrap_or(&NONE)
    }

    pub fn kind(&self, node: NodeId) -> Kind {
        self.nodes[node].kind
    }

    pub fn in_library(&self, token: TokenId) -> bool {
        self.files[self.tokens[token].file].library
    }

    /// The node as written, without white space and cut short if long.
    pub fn spelling(&self, node: NodeId) -> String {
        let mut text = String::new();
        for token in self.nodes[node].span.clone().take(24) {
            text += self.text(token);
        }
        text
    }

    pub fn error(&self, token: TokenId, problem: &Problem, args: &[&dyn Display]) -> Error {
        let token = &self.tokens[token];
        self.files[token.file].place(problem.with(args), token.line, token.offset)
    }
}

impl File<'_> {
    fn place(&self, error: Error, line: u32, offset: usize) -> Error {
        let before = self.text.get(..offset).unwrap_or("").chars().rev();
        let on_line = before.take_while(|c| !matches!(c, '\n' | '\r'));
        let column: usize = on_line.map(char::len_utf16).sum();
        error.at(line, column as u32 + 1).in_script(self.name)
    }
}
