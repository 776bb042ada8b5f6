//! `#if` and its kin, with the symbols of Unity 6's editor defined.

use super::scan::{Scanner, is_word};
use crate::error::Result;
use crate::script::{limits, problems};

const DEFINED: &[&str] = &[
    "true",
    "DEBUG",
    "UNITY_EDITOR",
    "UNITY_STANDALONE",
    "UNITY_6000",
    "UNITY_6000_0",
    "ENABLE_LEGACY_INPUT_MANAGER",
    "ENABLE_INPUT_SYSTEM",
];

#[derive(Default)]
pub struct Directives {
    pub in_fence: bool,
    /// The line and offset of each open `#if`.
    open: Vec<(u32, usize)>,
    /// From `#define` and `#undef`; the last word on a symbol counts.
    symbols: Vec<(usize, bool)>,
}

impl<'a> Scanner<'_, 'a> {
    /// Reads the line after a `#`, and any lines that it switches off.
    pub fn directive(&mut self) -> Result<()> {
        let start = self.offset - 1;
        match self.directive_word() {
            "if" => {
                self.directives.open.push((self.line, start));
                if !self.condition(0)? {
                    self.skip_branch(true)?;
                }
            }
            "else" | "elif" if !self.directives.open.is_empty() => self.skip_branch(false)?,
            "endif" if self.directives.open.pop().is_some() => {}
            word @ ("define" | "undef") => {
                let symbol = self.directive_word();
                let id = self.tree.names.intern(symbol);
                self.directives.symbols.push((id, word == "define"));
            }
            "region" | "endregion" | "pragma" | "nullable" | "warning" | "line" => {}
            word => return Err(self.error(start, &problems::UNEXPECTED, &[&format!("#{word}")])),
        }
        self.rest_of_line();
        Ok(())
    }

    pub fn end_directives(&mut self) -> Result<()> {
        let Some((line, offset)) = self.directives.open.pop() else {
            return Ok(());
        };
        self.line = line;
        Err(self.error(offset, &problems::UNCLOSED, &[&"#if", &"#endif"]))
    }

    fn directive_word(&mut self) -> &'a str {
        self.directive_symbol("");
        self.take_while(is_word)
    }

    fn directive_symbol(&mut self, symbol: &str) -> bool {
        self.take_while(|c| c.is_whitespace() && c != '\n' && c != '\r');
        self.eat(symbol)
    }

    /// Skips to the `#endif`, or while `looking`, to the first branch that holds.
    fn skip_branch(&mut self, looking: bool) -> Result<()> {
        let mut inner = 0;
        loop {
            self.rest_of_line();
            if self.bump().is_none() {
                return Ok(());
            }
            if !self.directive_symbol("#") {
                continue;
            }
            match self.directive_word() {
                "if" => inner += 1,
                "endif" if inner > 0 => inner -= 1,
                "endif" => {
                    self.directives.open.pop();
                    return Ok(());
                }
                "else" if looking && inner == 0 => return Ok(()),
                "elif" if looking && inner == 0 && self.condition(0)? => return Ok(()),
                _ => {}
            }
        }
    }

    fn condition(&mut self, depth: usize) -> Result<bool> {
        if depth > limits::NESTING {
            return Err(self.error(self.offset, &problems::TOO_DEEP, &[&limits::NESTING]));
        }
        let (mut any, mut all) = (false, true);
        loop {
            let mut value = self.operand(depth)?;
            if self.directive_symbol("==") {
                value = value == self.operand(depth)?;
            } else if self.directive_symbol("!=") {
                value ^= self.operand(depth)?;
            }
            all &= value;
            if self.directive_symbol("||") {
                (any, all) = (any || all, true);
            } else if !self.directive_symbol("&&") {
                return Ok(any || all);
            }
        }
    }

    fn operand(&mut self, depth: usize) -> Result<bool> {
        let mut negated = false;
        while self.directive_symbol("!") {
            negated ^= true;
        }
        if self.directive_symbol("(") {
            let value = self.condition(depth + 1)?;
            self.directive_symbol(")");
            return Ok(value != negated);
        }
        let word = self.directive_word();
        let id = self.tree.names.find(word);
        let own = self
            .directives
            .symbols
            .iter()
            .rfind(|symbol| Some(symbol.0) == id);
        let unity = DEFINED.contains(&word) || word.ends_with("_OR_NEWER");
        Ok(own.map_or(unity, |symbol| symbol.1) != negated)
    }
}
