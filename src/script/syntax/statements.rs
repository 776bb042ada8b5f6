//! The grammar of statements.

use super::parser::Parser;
use super::{Kind, NONE, NodeId, modifier};
use crate::error::Result;
use crate::script::problems;

impl Parser<'_, '_> {
    pub fn block(&mut self) -> Result<NodeId> {
        let start = self.next;
        self.expect("{")?;
        let mut statements = Vec::new();
        while !self.eat("}") {
            statements.push(self.statement()?);
        }
        Ok(self.node(Kind::Block, start, start, &statements))
    }

    /// The body of an `if` or a loop: one level deeper, with braces or without.
    fn body(&mut self) -> Result<NodeId> {
        self.nested(if self.sees("{") {
            Self::block
        } else {
            Self::statement
        })
    }

    fn in_parentheses(&mut self) -> Result<NodeId> {
        self.expect("(")?;
        self.expression_then(")")
    }

    pub fn expression_then(&mut self, end: &str) -> Result<NodeId> {
        let node = self.expression()?;
        self.expect(end)?;
        Ok(node)
    }

    fn optional_expression(&mut self) -> Result<NodeId> {
        if self.eat(";") {
            Ok(NONE)
        } else {
            self.expression_then(";")
        }
    }

    fn statement(&mut self) -> Result<NodeId> {
        let at = self.next;
        let word = self.peek();
        if word == "{" {
            return self.nested(Self::block);
        }
        if !matches!(
            word,
            ";" | "if"
                | "while"
                | "do"
                | "for"
                | "foreach"
                | "switch"
                | "break"
                | "continue"
                | "return"
                | "yield"
                | "throw"
        ) {
            return self.simple_statement();
        }
        self.bump();
        let (kind, children) = match word {
            "if" => (Kind::If, self.if_chain()?),
            "while" => (
                Kind::Loop,
                vec![NONE, self.in_parentheses()?, NONE, self.body()?],
            ),
            "do" => {
                let body = self.body()?;
                self.expect("while")?;
                let condition = self.in_parentheses()?;
                self.expect(";")?;
                (Kind::Loop, vec![NONE, condition, NONE, body])
            }
            "for" => {
                self.expect("(")?;
                let start = self.for_clause(";")?;
                let condition = self.optional_expression()?;
                (
                    Kind::Loop,
                    vec![start, condition, self.for_clause(")")?, self.body()?],
                )
            }
            "foreach" => {
                self.expect("(")?;
                let variable = self.parameter()?;
                self.expect("in")?;
                (
                    Kind::ForEach,
                    vec![variable, self.expression_then(")")?, self.body()?],
                )
            }
            "switch" => {
                let mut children = vec![self.in_parentheses()?];
                self.expect("{")?;
                while !self.eat("}") {
                    children.push(self.nested(Self::case_or_statement)?);
                }
                (Kind::Switch, children)
            }
            "break" | "continue" => {
                self.expect(";")?;
                (
                    if word == "break" {
                        Kind::Break
                    } else {
                        Kind::Continue
                    },
                    vec![],
                )
            }
            "return" => (Kind::Return, vec![self.optional_expression()?]),
            "throw" => (Kind::Throw, vec![self.expression_then(";")?]),
            "yield" => {
                self.modifiers |= modifier::ITERATOR;
                if self.eat("break") {
                    self.expect(";")?;
                    (Kind::Return, vec![NONE])
                } else {
                    self.expect("return")?;
                    (Kind::Yield, vec![self.expression_then(";")?])
                }
            }
            _ => (Kind::Block, vec![]),
        };
        Ok(self.node(kind, at, at, &children))
    }

    fn if_chain(&mut self) -> Result<Vec<NodeId>> {
        let mut children = Vec::new();
        loop {
            children.push(self.in_parentheses()?);
            children.push(self.body()?);
            if !self.eat("else") {
                return Ok(children);
            }
            if !self.eat("if") {
                children.push(self.body()?);
                return Ok(children);
            }
        }
    }

    fn case_or_statement(&mut self) -> Result<NodeId> {
        let at = self.next;
        let value = if self.eat("case") {
            if self.sees_declaration() || matches!(self.peek(), "<" | ">" | "<=" | ">=") {
                return Err(self.unsupported("case … when"));
            }
            self.expression()?
        } else if self.eat("default") {
            NONE
        } else {
            return self.statement();
        };
        if self.sees("when") {
            return Err(self.unsupported("case … when"));
        }
        self.expect(":")?;
        Ok(self.node(Kind::Case, at, at, &[value]))
    }

    fn for_clause(&mut self, end: &str) -> Result<NodeId> {
        let at = self.next;
        if self.sees_declaration() {
            return self.locals();
        }
        let mut steps = Vec::new();
        self.list(&mut steps, Self::evaluation, end)?;
        Ok(self.node(Kind::Block, at, at, &steps))
    }

    fn evaluation(&mut self) -> Result<NodeId> {
        let at = self.next;
        let value = self.expression()?;
        Ok(self.node(Kind::Evaluate, at, at, &[value]))
    }

    fn simple_statement(&mut self) -> Result<NodeId> {
        let word = self.peek();
        if matches!(
            word,
            "try" | "goto" | "lock" | "using" | "unsafe" | "fixed" | "await" | "async"
        ) {
            return Err(self.unsupported(word));
        }
        if matches!(word, "public" | "private" | "protected") {
            return Err(self
                .tree
                .error(self.next, &problems::MEMBER_IN_METHOD, &[&word]));
        }
        self.eat("const");
        let after_type = self.after_type(self.next + usize::from(word == "static"));
        match after_type {
            Some(name) if self.is_name(name) && self.follows(name, "(") && self.has_body(name) => {
                self.nested(Self::local_function)
            }
            // A name on the next line, with `.` or `(` after it, means a forgotten semicolon.
            Some(name) if self.is_name(name) && !matches!(self.text_at(name + 1), "." | "(") => {
                self.locals()
            }
            Some(mark)
                if self.text_at(mark) == "?" && matches!(self.text_at(mark + 2), "=" | ";") =>
            {
                Err(self.unsupported(&format!("{word}?")))
            }
            _ => {
                let statement = self.evaluation()?;
                self.expect(";")?;
                Ok(statement)
            }
        }
    }

    /// Looks ahead from a name and `(`: whether a body follows the parameters.
    pub fn has_body(&self, name: usize) -> bool {
        let close = (name..).find(|&token| matches!(self.text_at(token), ")" | ";" | ""));
        close.is_some_and(|close| self.follows(close, "{") || self.follows(close, "=>"))
    }

    /// Becomes a method of the class, so it cannot see the locals around it.
    fn local_function(&mut self) -> Result<NodeId> {
        let (at, outer) = (self.next, self.modifiers);
        self.member(modifier::LOCAL | (outer & modifier::STATIC))?;
        self.modifiers = outer;
        Ok(self.node(Kind::Block, at, at, &[]))
    }

    fn locals(&mut self) -> Result<NodeId> {
        let start = self.next;
        let ty = self.type_name()?;
        let mut variables = Vec::new();
        loop {
            let name = self.name()?;
            let value = if self.eat("=") {
                self.initializer()?
            } else {
                NONE
            };
            variables.push(self.node(Kind::Declare, name, name, &[ty, value]));
            if !self.eat(",") {
                self.expect(";")?;
                return Ok(self.node(Kind::Locals, start, start, &variables));
            }
        }
    }
}
