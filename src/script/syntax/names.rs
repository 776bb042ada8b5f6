//! Gives each distinct word a small number, so that tables can be indexed by name.

use std::collections::HashMap;

/// The words met so far, numbered from 0 in the order in which they came.
#[derive(Default)]
pub struct Names<'a>(HashMap<&'a str, usize>);

impl<'a> Names<'a> {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn find(&self, word: &str) -> Option<usize> {
        self.0.get(word).copied()
    }

    pub fn intern(&mut self, word: &'a str) -> usize {
        let next = self.0.len();
        *self.0.entry(word).or_insert(next)
    }
}
