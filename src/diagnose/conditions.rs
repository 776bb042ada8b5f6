//! An `if` that does not test what it seems to. C# only warns of these, and Unity runs them.

use super::edits::edit;
use super::findings::{Doctor, Finding, MOST_PLACES};
use crate::script::syntax::{Binary, NodeId, Syntax};

/// These go by how often a line runs, which a stray semicolon has changed.
const BY_TIMING: [&str; 2] = ["force-in-update", "impulse-every-step"];

impl Doctor<'_> {
    pub(super) fn check_conditions(&self, found: &mut Vec<Finding>) {
        let branches = self.nodes().flat_map(|node| match self.tree.syntax(node) {
            Syntax::If {
                branches,
                otherwise,
            } => Vec::from_iter(
                branches
                    .iter()
                    .map(|branch| (node, branch.condition, otherwise.is_none())),
            ),
            _ => Vec::new(),
        });
        for (statement, condition, is_alone) in branches.take(MOST_PLACES) {
            if is_alone {
                self.check_semicolon(statement, condition, found);
            }
            self.check_assignment(condition, found);
        }
    }

    fn check_semicolon(&self, statement: NodeId, condition: NodeId, found: &mut Vec<Finding>) {
        let last = self.tree.nodes[statement].span.end - 1;
        let closing =
            (self.tree.nodes[condition].span.end..last).all(|token| self.tree.text(token) == ")");
        if !closing || self.tree.text(last) != ";" || self.tree.text(last + 1) == "}" {
            return;
        }
        let edits = vec![edit(self.after(last - 1), self.after(last), "")];
        self.report(found, "stray-semicolon", condition, edits);
    }

    /// Takes back the hints on timing for what an `if` was meant to guard. Their advice would be wrong.
    pub(super) fn withdraw_unguarded(&self, found: &mut Vec<Finding>) {
        let strays = found
            .iter()
            .filter(|finding| finding.code == "stray-semicolon");
        let starts: Vec<_> = strays
            .map(|stray| self.tree.nodes[self.parents[stray.node]].span.end)
            .collect();
        let is_meant = |node: NodeId| starts.contains(&self.tree.nodes[node].span.start);
        found.retain(|other| {
            !BY_TIMING.contains(&other.code) || !self.ancestors(other.node).any(is_meant)
        });
    }

    fn check_assignment(&self, test: NodeId, found: &mut Vec<Finding>) {
        let mut tests = vec![test];
        while let Some(test) = tests.pop() {
            if let Some((Binary::AndAlso | Binary::OrElse, left, right)) = self.binary(test) {
                tests.extend([left, right]);
            } else if self.tree.word(test) == "="
                && self
                    .assigned(test)
                    .is_some_and(|value| matches!(self.tree.word(value), "true" | "false"))
            {
                let end = self.after(self.tree.nodes[test].at);
                self.report(
                    found,
                    "assigned-in-condition",
                    test,
                    vec![edit(end, end, "=")],
                );
            }
        }
    }
}
