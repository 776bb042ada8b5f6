//! The classes of a text that may not compile, going by its tokens.

use super::{TokenKind, Tree};

pub struct Outline {
    pub name: String,
    pub lines: std::ops::RangeInclusive<u32>,
    /// Whether it names a Rigidbody.
    pub is_physical: bool,
    pub has_base: bool,
}

/// Each class that is not inside another.
pub fn outline(text: &str) -> Vec<Outline> {
    outline_of(text, &["class", "struct"])
}

/// As [`outline`], for the types that are declared with these keywords.
pub fn outline_of(text: &str, keywords: &[&str]) -> Vec<Outline> {
    let tree = Tree::of_tokens(text);
    let (mut classes, mut token) = (Vec::new(), 0);
    while token + 1 < tree.tokens.len() {
        token += 1;
        if !keywords.contains(&tree.text(token - 1)) || tree.tokens[token].kind != TokenKind::Name {
            continue;
        }
        let (name, mut open) = (token, 0);
        while token + 1 < tree.tokens.len() && (tree.text(token) != "}" || open > 0) {
            token += 1;
            open += i32::from(tree.text(token) == "{") - i32::from(tree.text(token) == "}");
        }
        classes.push(Outline {
            name: tree.text(name).into(),
            lines: tree.tokens[name].line..=tree.tokens[token].line,
            has_base: name < token && tree.text(name + 1) == ":",
            is_physical: (name..token).any(|inside| tree.text(inside).starts_with("Rigidbody")),
        });
    }
    classes
}
