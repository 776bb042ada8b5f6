//! The names in a text that may not compile, from which to tell which other files it needs.

use super::declarations::TYPE_KINDS;
use super::{TokenKind, Tree};
use serde::Serialize;
use std::collections::BTreeSet;

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Vocabulary {
    /// Its types that are not inside another, and its extension methods.
    pub declared: BTreeSet<String>,
    /// All its names.
    pub names: BTreeSet<String>,
    /// Its string literals.
    pub strings: BTreeSet<String>,
}

pub fn vocabulary(text: &str) -> Vocabulary {
    let (tree, mut found) = (Tree::of_tokens(text), Vocabulary::default());
    // How many braces are open, while inside a type.
    let mut inside: Option<usize> = None;
    for token in 0..tree.tokens.len() {
        let word = tree.text(token);
        if tree.tokens[token].kind == TokenKind::Name {
            found.names.insert(word.into());
            let before = tree.text(token.saturating_sub(1));
            if inside.is_none() && TYPE_KINDS.contains(&before) && before != "delegate" {
                found.declared.insert(word.into());
                inside = Some(0);
            }
        }
        if word == "this" && token > 1 && tree.text(token - 1) == "(" {
            let next = tree.tokens.get(token + 1).map(|next| next.kind);
            // Before `(` stands its name, or that and `<T>`.
            let name = token.saturating_sub(if tree.text(token - 2) == ">" { 5 } else { 2 });
            if next == Some(TokenKind::Name) {
                found.declared.insert(tree.text(name).into());
            }
        }
        inside = match (word, inside) {
            ("{", Some(open)) => Some(open + 1),
            ("}", Some(open)) => (open > 1).then(|| open - 1),
            _ => inside,
        };
    }
    found.strings.extend(tree.strings);
    found
}
