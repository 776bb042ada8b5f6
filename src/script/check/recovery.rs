//! Where a scene leaves out the errors in a script: skips the least part that has one, and lists it.

use super::checked::Meaning;
use super::{Checker, Code, Expr, Unknown, expr};
use crate::error::{Error, Result};
use crate::script::bytecode::{Op, types::*};
use crate::script::syntax::NodeId;

/// The most errors that are listed.
const MOST_FAULTS: usize = 500;

impl Checker<'_> {
    /// Lists the first error of each line, or hands it back if its script's errors are not left out.
    pub(super) fn forgive(&mut self, error: Error) -> Result<()> {
        if !self.tree.forgives(&error) {
            return Err(error);
        }
        let faults = &mut self.notes.faults;
        let is_beside = |other: &Error| other.script == error.script;
        let has_room = faults.len() < MOST_FAULTS || !faults.iter().any(is_beside);
        let is_listed = |other: &Error| other.line == error.line && is_beside(other);
        if has_room && !faults.iter().any(is_listed) {
            faults.push(error);
        }
        Ok(())
    }

    /// Checks a part of a function, which has no code if its error is left out.
    pub(super) fn or_no_code(
        &mut self,
        check: impl FnOnce(&mut Self) -> Result<Code>,
    ) -> Result<Code> {
        let (mark, body) = (self.open_scope(), &self.body);
        let jumps = (body.loops, body.switches, body.reachable);
        let place = (body.caught, body.in_finally);
        check(self).or_else(|error| {
            self.close_scope(mark);
            let body = &mut self.body;
            (body.loops, body.switches, body.reachable) = jumps;
            (body.caught, body.in_finally) = place;
            self.forgive(error).map(|()| Code::default())
        })
    }

    /// An expression with an error is then like one from a missing class.
    pub(super) fn skip_faulty(&mut self, error: Error, node: NodeId) -> Result<Expr> {
        self.forgive(error)?;
        self.meanings[node] = Meaning {
            unknown: Some(Unknown::Skipped),
            ..Meaning::default()
        };
        Ok(expr(SKIPPED, &[Op::Null], node))
    }
}
