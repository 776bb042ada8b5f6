//! The files of a program, with their tokens and nodes.

use super::names::{Names, Word};
use super::{Literal, MemberSyntax, NONE, Node, NodeId, Syntax, TypeSyntax};
use crate::error::{Error, Result};
use crate::script::problems::Problem;
use std::fmt::Display;
use std::rc::Rc;

/// An index into [`Tree::tokens`].
pub type TokenId = usize;

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    Name,
    Keyword,
    Symbol,
    Literal(Literal),
    /// A whole body in the library, which is scanned when it is needed.
    Deferred,
    End,
}

#[derive(Clone, Copy)]
pub struct Token {
    pub kind: TokenKind,
    /// The number of its text in [`Tree::names`].
    pub id: usize,
    pub file: usize,
    pub line: u32,
    /// In bytes from the start of the file.
    pub offset: usize,
}

pub struct File {
    pub name: Rc<str>,
    pub text: Rc<str>,
    /// Part of our own C# library, not the reader's.
    pub library: bool,
}

/// `using A = B;`, or with no alias `using static B;`.
#[derive(Clone, Copy)]
pub struct Import {
    pub alias: Option<TokenId>,
    pub target: NodeId,
}

/// Every file of a program.
#[derive(Default)]
pub struct Tree {
    pub files: Vec<File>,
    pub tokens: Vec<Token>,
    pub names: Names,
    /// How many of the first names are reserved words.
    pub(super) keywords: usize,
    pub strings: Vec<String>,
    pub nodes: Vec<Node>,
    /// The nodes of the reader's files.
    pub own_nodes: std::ops::Range<NodeId>,
    pub types: Vec<Rc<TypeSyntax>>,
    pub members: Vec<Rc<MemberSyntax>>,
    /// The words of `using` and `namespace` lines.
    pub namespaces: Vec<TokenId>,
    pub imports: Vec<Import>,
    /// Names that stand inside a lambda. A local with such a name lives on the heap.
    pub in_lambdas: Vec<TokenId>,
    /// The reader's types that are to be passed over. `Player#2` is the second of that name, and any later one.
    /// `errors in Player` stands for whatever does not compile in the script of that name.
    pub left_out: std::collections::HashSet<Word>,
    /// The errors for which a statement or a member was passed over.
    pub faults: Vec<Error>,
    /// The types that lost a member in that way, as indices into `types`.
    pub incomplete: Vec<usize>,
    /// How many types of each name have been met.
    pub(super) namesakes: std::collections::HashMap<usize, usize>,
    pub(super) templates: Vec<super::generics::Template>,
}

impl Tree {
    pub fn text(&self, token: TokenId) -> &str {
        self.shared_text(token)
    }

    pub fn shared_text(&self, token: TokenId) -> &Word {
        self.names.word(self.tokens[token].id)
    }

    pub fn syntax(&self, node: NodeId) -> &Syntax {
        &self.nodes[node].syntax
    }

    /// A node's own token: its name, operator or keyword.
    pub fn token(&self, node: NodeId) -> &Token {
        &self.tokens[self.nodes[node].at]
    }

    /// The text of that token.
    pub fn word(&self, node: NodeId) -> &str {
        if node == NONE {
            ""
        } else {
            self.text(self.nodes[node].at)
        }
    }

    pub fn line(&self, node: NodeId) -> u32 {
        self.token(node).line
    }

    /// What a node acts on: the `a` of `a.b`, `a.b()`, `a[i]`, `a++` and `a = b`.
    pub fn target(&self, node: NodeId) -> NodeId {
        match *self.syntax(node) {
            Syntax::Member { target, .. }
            | Syntax::Index { target, .. }
            | Syntax::Count { target, .. }
            | Syntax::Assign { target, .. } => target,
            Syntax::Call { callee, .. }
                if let Syntax::Member { target, .. } = *self.syntax(callee) =>
            {
                target
            }
            _ => NONE,
        }
    }

    /// The arguments of a call, an index, a `new` or an attribute.
    pub fn arguments(&self, node: NodeId) -> &[NodeId] {
        match self.syntax(node) {
            Syntax::Call { arguments, .. }
            | Syntax::Index { arguments, .. }
            | Syntax::New { arguments, .. } => arguments,
            _ => &[],
        }
    }

    pub fn argument(&self, node: NodeId, index: usize) -> NodeId {
        *self.arguments(node).get(index).unwrap_or(&NONE)
    }

    pub fn type_arguments(&self, node: NodeId) -> &[NodeId] {
        match self.syntax(node) {
            Syntax::Name { type_arguments } | Syntax::Member { type_arguments, .. } => {
                type_arguments
            }
            _ => &[],
        }
    }

    pub fn is_name(&self, node: NodeId) -> bool {
        matches!(self.syntax(node), Syntax::Name { .. })
    }

    pub fn is_member(&self, node: NodeId) -> bool {
        matches!(self.syntax(node), Syntax::Member { .. })
    }

    pub fn is_call(&self, node: NodeId) -> bool {
        matches!(self.syntax(node), Syntax::Call { .. })
    }

    pub fn is_variable(&self, node: NodeId) -> bool {
        matches!(self.syntax(node), Syntax::Variable { .. })
    }

    pub fn is_nameof(&self, node: NodeId) -> bool {
        self.is_call(node) && self.word(node) == "nameof" && self.arguments(node).len() == 1
    }

    /// The text of a string literal, or of a `nameof`.
    pub fn string(&self, node: NodeId) -> Option<&str> {
        match *self.syntax(node) {
            Syntax::Literal(Literal::Text(index)) => Some(&self.strings[index]),
            _ if self.is_nameof(node) => Some(self.word(self.argument(node, 0))),
            _ => None,
        }
    }

    /// The attribute of this name.
    pub fn attribute(&self, attributes: &[NodeId], name: &str) -> Option<NodeId> {
        attributes
            .iter()
            .copied()
            .find(|&node| self.word(node) == name)
    }

    pub fn in_library(&self, token: TokenId) -> bool {
        self.files[self.tokens[token].file].library
    }

    /// The node as written, with white space only between words, and cut short if long.
    pub fn spelling(&self, node: NodeId) -> String {
        let (mut spelling, is_letter) = (String::new(), |c: char| c.is_alphanumeric() || c == '_');
        for token in self.nodes[node].span.clone().take(24) {
            if spelling.ends_with(is_letter) && self.text(token).starts_with(is_letter) {
                spelling.push(' ');
            }
            spelling += self.text(token);
        }
        spelling
    }

    pub fn error(&self, token: TokenId, problem: &Problem, args: &[&dyn Display]) -> Error {
        let token = &self.tokens[token];
        self.files[token.file].place(problem.with(args), token.line, token.offset)
    }

    /// Whether the error is in a script whose errors are left out.
    pub fn forgives(&self, error: &Error) -> bool {
        let script = error.script.as_deref().unwrap_or("");
        self.left_out.contains(&*format!("errors in {script}"))
    }

    /// Counts one more type of this name, and says whether it is to be passed over.
    pub(super) fn leaves_out(&mut self, name: TokenId) -> bool {
        let count = *self
            .namesakes
            .entry(self.tokens[name].id)
            .and_modify(|count| *count += 1)
            .or_insert(1);
        self.left_out.contains(self.text(name))
            || (count > 1 && self.left_out.contains(&*format!("{}#2", self.text(name))))
    }

    /// Parses a `Deferred` body, which then takes that node's place.
    pub fn parse_deferred(&mut self, node: NodeId) -> Result<()> {
        if matches!(self.syntax(node), Syntax::Deferred) {
            let body = super::deferred::parse(self, *self.token(node))?;
            self.nodes.swap(node, body);
        }
        Ok(())
    }
}

impl File {
    /// Counted from 1, in UTF-16 units as editors count.
    pub fn column(&self, offset: usize) -> u32 {
        let before = self.text.get(..offset).unwrap_or("").chars().rev();
        let on_line = before.take_while(|c| !matches!(c, '\n' | '\r'));
        on_line.map(char::len_utf16).sum::<usize>() as u32 + 1
    }

    pub(super) fn place(&self, error: Error, line: u32, offset: usize) -> Error {
        error.at(line, self.column(offset)).in_script(&*self.name)
    }
}
