//! Where a scene leaves out the errors in a script: passes over the statement or the member that has one.

use super::TokenId;
use super::parser::Parser;
use crate::error::Result;

impl Parser<'_> {
    /// Applies the rule of a statement or a member. It gives `None` if that was passed over.
    pub fn or_pass_over<T>(
        &mut self,
        rule: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        let (start, state) = (self.next, (self.operands, self.lambdas, self.owner));
        let tree = &self.tree;
        let counts = [
            tree.nodes.len(),
            tree.members.len(),
            tree.types.len(),
            tree.templates.len(),
        ];
        match rule(self) {
            Err(error)
                if self.tree.forgives(&error) && !matches!(self.text_at(start), "}" | "") =>
            {
                self.tree.faults.push(error);
                self.forget_since(counts);
                (self.operands, self.lambdas, self.owner) = state;
                self.next = self.end_of(start);
                Ok(None)
            }
            parsed => parsed.map(Some),
        }
    }

    fn forget_since(&mut self, [nodes, members, types, templates]: [usize; 4]) {
        let tree = &mut self.tree;
        tree.nodes.truncate(nodes);
        tree.members.truncate(members);
        tree.types.truncate(types);
        tree.templates.truncate(templates);
        tree.incomplete.retain(|&index| index < types);
    }

    /// The token after the statement or the member that starts at `token`. Braces are known to be paired.
    fn end_of(&self, mut token: TokenId) -> TokenId {
        let (mut braces, mut parentheses) = (0, 0);
        loop {
            let text = self.text_at(token);
            match text {
                "" => return token,
                "}" if braces == 0 => return token,
                "{" => braces += 1,
                "}" => braces -= 1,
                "(" => parentheses += 1,
                ")" => parentheses -= 1,
                _ => {}
            }
            token += 1;
            let goes_on = matches!(
                self.text_at(token),
                "else" | "catch" | "finally" | ";" | "=" | "," | "." | ")"
            );
            if braces == 0 && parentheses <= 0 && matches!(text, ";" | "}") && !goes_on {
                return token;
            }
        }
    }
}
