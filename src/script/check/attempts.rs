//! Checks again when a guess turns out wrong. `Game.wind * 2` is first taken for a number, and only
//! the `AddForce` around it shows that it is a vector.

use super::Checker;
use super::supplied::names_a_strength;
use crate::error::Result;
use crate::script::syntax::{NodeId, Tree};

/// The most guesses that are tried the other way.
const MOST_RETRIES: usize = 32;
/// The most text that is checked again, in all.
const RETRY_BYTES: usize = 256 << 10;

/// Checks and compiles every file of the tree.
pub fn check<'a>(tree: &'a Tree<'a>) -> Result<Checker<'a>> {
    let attempt = |vectors| {
        let mut checker = Checker::new(tree, vectors);
        let outcome = checker.check_all();
        (checker, outcome)
    };
    let readers = tree.files.iter().filter(|file| !file.library);
    let bytes: usize = readers.map(|file| file.text.len()).sum();
    let (mut best, mut outcome) = attempt(Vec::new());
    for _ in 0..MOST_RETRIES.min(RETRY_BYTES / bytes.max(1)) {
        let Some(suspect) = outcome.is_err().then(|| best.take_suspect()).flatten() else {
            break;
        };
        let mut vectors = best.known_vectors.clone();
        vectors.push(suspect);
        let (next, next_outcome) = attempt(vectors);
        if next_outcome.is_ok() || next.progress > best.progress {
            (best, outcome) = (next, next_outcome);
        }
    }
    outcome.map(|()| best)
}

impl Checker<'_> {
    /// The guessed number most likely to be a vector: the nearest to the error, and on one line the
    /// first that is not named like a strength.
    fn take_suspect(&mut self) -> Option<NodeId> {
        let likelihood = |&index: &usize| {
            let node = self.guessed_numbers[index];
            (self.line(node), !names_a_strength(self.tree.word(node)))
        };
        let index = (0..self.guessed_numbers.len())
            .rev()
            .max_by_key(likelihood)?;
        Some(self.guessed_numbers.remove(index))
    }
}
