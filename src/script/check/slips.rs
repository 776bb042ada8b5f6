//! Tells a slip of the finger from the name of a class that was not pasted.

use super::Checker;
use crate::error::Error;
use crate::script::bytecode::types::OBJECT;
use crate::script::problems;
use crate::script::syntax::NodeId;
use crate::spelling::{nearest, slip_for};

const KEYWORD_TYPES: &[&str] = &["float", "int", "bool", "void", "string", "double", "var"];

/// What Unity's compiler says of a name that it does not know.
pub fn no_such_name(word: &str) -> String {
    format!("CS0103: The name '{word}' does not exist in the current context")
}

/// `flaot`, `boool` or `itn`, but not a reader's `bolt` or `hint`.
fn keyword_meant(word: &str) -> Option<&'static str> {
    let (meant, edits) = nearest(word, &mut KEYWORD_TYPES.iter().copied())?;
    let same_letters =
        word.chars().all(|c| meant.contains(c)) && meant.chars().all(|c| word.contains(c));
    (edits == 1 && (same_letters || meant.len() > 4) && word.starts_with(char::is_lowercase))
        .then_some(meant)
}

impl Checker<'_> {
    /// The `b` of `a.b`, for the node of `a`.
    pub(super) fn member_after(&self, node: NodeId) -> Option<&str> {
        let next = self.tree.nodes[node].span.end;
        (self.tree.text(next) == ".").then(|| self.tree.text(next + 1))
    }

    /// The type that an unknown one is surely a slip for. `Player2` may well be another class, so a short
    /// name counts only if the member after it is one that the other has.
    pub(super) fn type_meant(&self, node: NodeId) -> Option<&str> {
        let word = self.tree.word(node);
        let classes = self.out.classes[OBJECT..].iter().take(400);
        let known: Vec<&str> = classes.map(|class| class.name.as_str()).collect();
        let is_sure = |meant: &&str| {
            let ours = self.out.library.get(*meant);
            let has_member = |&ty| {
                self.member_after(node)
                    .is_some_and(|member| !self.members_named(ty, member).is_empty())
            };
            let is_long = word.len() > 7 || meant.starts_with("Vector");
            // `FireMode.Burst` and `Enumerable.Range` are no slips for `ForceMode` and `IEnumerable`.
            let is_far =
                || nearest(word, &mut [*meant].into_iter()).is_none_or(|(_, edits)| edits > 1);
            let is_other =
                self.member_after(node).is_some() && (is_far() || meant.get(1..) == Some(word));
            meant.eq_ignore_ascii_case(word)
                || ours.is_some_and(|ty| (is_long && !is_other) || has_member(ty))
        };
        let slip = slip_for(word, &known)
            .filter(|meant| *meant != word)
            .filter(is_sure);
        slip.or_else(|| keyword_meant(word))
    }

    /// `unity` is the error that Unity's compiler gives, which is what people search for.
    pub(super) fn misspelt(&self, node: NodeId, meant: &str, unity: &str) -> Error {
        self.error(
            node,
            &problems::MISSPELT,
            &[&self.tree.word(node), &meant, &unity],
        )
    }
}
