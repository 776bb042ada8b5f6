//! From text to a syntax tree: `scan` makes tokens, and the parser makes the nodes of `nodes` and the
//! types and members of `members`, which a [`Tree`] holds.

mod declarations;
mod deferred;
mod directives;
mod expressions;
mod fragment;
mod generics;
mod literals;
mod members;
mod names;
mod nodes;
mod operators;
#[cfg(feature = "analysis")]
pub mod outline;
mod parser;
mod patterns;
mod recovery;
mod scan;
mod statements;
mod tree;
#[cfg(all(feature = "analysis", any(test, target_arch = "wasm32")))]
#[cfg_attr(test, allow(dead_code))]
pub mod vocabulary;

pub use members::{MemberKind, MemberSyntax, Parameter, TypeKind, TypeSyntax, modifier};
pub use names::Word;
pub use nodes::{Arm, Branch, Catch, Literal, NONE, Node, NodeId, Pattern, Syntax};
pub use operators::{Binary, Unary};
pub use tree::{File, Import, Token, TokenId, TokenKind, Tree};

use crate::error::Result;

/// The most parameters of a method, or overloads of a name: each call costs that much to check.
pub const MOST_IN_A_LIST: usize = 64;

impl Tree {
    /// The tokens of a text, up to any fault in it, for a text that is still being typed.
    #[cfg(feature = "analysis")]
    pub fn of_tokens(text: &str) -> Self {
        let mut tree = Self::default();
        tree.files.push(File {
            name: "".into(),
            text: text.into(),
            library: false,
        });
        _ = scan::scan(&mut tree);
        tree.tokens.retain(|token| token.kind != TokenKind::End);
        tree
    }

    /// Scans and parses one more file. The library's files come first.
    pub fn add(&mut self, file: File) -> Result<()> {
        let (first, library) = (self.tokens.len(), file.library);
        self.files.push(file);
        scan::scan(self)?;
        let mut fragment = None;
        if !library {
            parser::check_brackets(self, first)?;
            fragment = fragment::wrap(self, first)?;
        }
        parser::Parser::new(self, first, fragment).file()?;
        self.own_nodes.end = self.nodes.len();
        if library {
            self.own_nodes.start = self.nodes.len();
        }
        Ok(())
    }
}
