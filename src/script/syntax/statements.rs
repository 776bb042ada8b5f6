//! The grammar of statements.

use super::parser::Parser;
use super::{Branch, Catch, NodeId, Syntax, modifier};
use crate::error::Result;
use crate::script::problems;

impl Parser<'_> {
    pub fn block(&mut self) -> Result<NodeId> {
        let start = self.next;
        self.expect("{")?;
        let mut statements = Vec::new();
        while !self.eat("}") {
            statements.push(self.statement()?);
        }
        Ok(self.node(
            Syntax::Block {
                statements: statements.into(),
            },
            start,
            start,
        ))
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
        let node = self.expression()?;
        if self.sees(",") {
            return Err(self.unsupported("(a, b)"));
        }
        self.expect(")").map(|()| node)
    }

    pub fn expression_then(&mut self, end: &str) -> Result<NodeId> {
        let node = self.expression()?;
        self.expect(end)?;
        Ok(node)
    }

    fn optional_expression(&mut self) -> Result<Option<NodeId>> {
        (!self.eat(";"))
            .then(|| self.expression_then(";"))
            .transpose()
    }

    fn statement(&mut self) -> Result<NodeId> {
        let at = self.next;
        let parsed = self.or_pass_over(Self::whole_statement)?;
        Ok(parsed.unwrap_or_else(|| self.empty_block(at)))
    }

    fn empty_block(&mut self, at: usize) -> NodeId {
        let statements = Box::default();
        self.node(Syntax::Block { statements }, at, at)
    }

    fn whole_statement(&mut self) -> Result<NodeId> {
        let rule: fn(&mut Self) -> Result<Syntax> = match self.peek() {
            "{" => return self.nested(Self::block),
            ";" => |_| {
                Ok(Syntax::Block {
                    statements: Box::default(),
                })
            },
            "if" => Self::if_chain,
            "while" => Self::while_loop,
            "do" => Self::do_loop,
            "for" => Self::for_loop,
            "foreach" => Self::for_each,
            "switch" => Self::switch,
            "try" => Self::attempt,
            "yield" => Self::yield_statement,
            "break" => |parser| parser.expect(";").map(|()| Syntax::Break),
            "continue" => |parser| parser.expect(";").map(|()| Syntax::Continue),
            "return" => |parser| {
                parser
                    .optional_expression()
                    .map(|value| Syntax::Return { value })
            },
            "throw" => |parser| {
                parser
                    .optional_expression()
                    .map(|exception| Syntax::Throw { exception })
            },
            "var" if self.follows(self.next, "(") => return Err(self.unsupported("(a, b)")),
            _ => return self.simple_statement(),
        };
        let at = self.bump();
        let syntax = rule(self)?;
        Ok(self.node(syntax, at, at))
    }

    fn while_loop(&mut self) -> Result<Syntax> {
        let (condition, body) = (Some(self.in_parentheses()?), self.body()?);
        Ok(Syntax::Loop {
            start: None,
            condition,
            step: None,
            body,
            tests_first: true,
        })
    }

    fn do_loop(&mut self) -> Result<Syntax> {
        let body = self.body()?;
        self.expect("while")?;
        let condition = Some(self.in_parentheses()?);
        self.expect(";")?;
        Ok(Syntax::Loop {
            start: None,
            condition,
            step: None,
            body,
            tests_first: false,
        })
    }

    fn for_loop(&mut self) -> Result<Syntax> {
        self.expect("(")?;
        Ok(Syntax::Loop {
            start: Some(self.for_clause(";")?),
            condition: self.optional_expression()?,
            step: Some(self.for_clause(")")?),
            body: self.body()?,
            tests_first: true,
        })
    }

    fn for_each(&mut self) -> Result<Syntax> {
        self.expect("(")?;
        let variable = self.parameter()?;
        self.expect("in")?;
        Ok(Syntax::ForEach {
            variable,
            collection: self.expression_then(")")?,
            body: self.body()?,
        })
    }

    fn switch(&mut self) -> Result<Syntax> {
        let (subject, mut statements) = (self.in_parentheses()?, Vec::new());
        self.expect("{")?;
        while !self.eat("}") {
            statements.push(self.nested(Self::case_or_statement)?);
        }
        Ok(Syntax::Switch {
            subject,
            statements: statements.into(),
        })
    }

    fn yield_statement(&mut self) -> Result<Syntax> {
        self.modifiers |= modifier::ITERATOR;
        if self.eat("break") {
            self.expect(";")?;
            return Ok(Syntax::Return { value: None });
        }
        self.expect("return")?;
        Ok(Syntax::Yield {
            value: self.expression_then(";")?,
        })
    }

    fn attempt(&mut self) -> Result<Syntax> {
        let (body, mut catches) = (self.nested(Self::block)?, Vec::new());
        while self.eat("catch") {
            catches.push(self.catch()?);
        }
        if catches.is_empty() && !self.sees("finally") {
            self.expect("catch")?;
        }
        let finally = self
            .eat("finally")
            .then(|| self.nested(Self::block))
            .transpose()?;
        Ok(Syntax::Try {
            body,
            catches: catches.into(),
            finally,
        })
    }

    fn catch(&mut self) -> Result<Catch> {
        let (mut class, mut variable) = (None, None);
        if self.eat("(") {
            while class.is_none() || self.eat(".") {
                class = Some(self.name()?);
            }
            variable = self
                .is_name(self.next)
                .then(|| self.parameter())
                .transpose()?;
            self.expect(")")?;
        }
        if self.sees("when") {
            return Err(self.unsupported("catch … when"));
        }
        Ok(Catch {
            class,
            variable,
            body: self.nested(Self::block)?,
        })
    }

    fn if_chain(&mut self) -> Result<Syntax> {
        let mut branches = Vec::new();
        let otherwise = loop {
            branches.push(Branch {
                condition: self.in_parentheses()?,
                then: self.body()?,
            });
            if !self.eat("else") {
                break None;
            } else if !self.eat("if") {
                break Some(self.body()?);
            }
        };
        Ok(Syntax::If {
            branches: branches.into(),
            otherwise,
        })
    }

    fn case_or_statement(&mut self) -> Result<NodeId> {
        let at = self.next;
        let pattern = self.eat("case").then(|| self.case_pattern()).transpose()?;
        if pattern.is_none() && !self.eat("default") {
            return self.statement();
        }
        let guard = self.pattern_guard()?;
        self.expect(":")?;
        Ok(self.node(Syntax::Case { pattern, guard }, at, at))
    }

    fn for_clause(&mut self, end: &str) -> Result<NodeId> {
        let at = self.next;
        if self.sees_declaration() {
            return self.locals();
        }
        let statements = self.list(Self::evaluation, end)?;
        Ok(self.node(Syntax::Block { statements }, at, at))
    }

    fn evaluation(&mut self) -> Result<NodeId> {
        let at = self.next;
        let value = self.expression()?;
        Ok(self.node(Syntax::Evaluate { value }, at, at))
    }

    fn simple_statement(&mut self) -> Result<NodeId> {
        let word = self.peek();
        if matches!(
            word,
            "goto" | "lock" | "using" | "unsafe" | "fixed" | "await" | "async"
        ) {
            return Err(self.unsupported(word));
        }
        if matches!(word, "public" | "private" | "protected") {
            return Err(self
                .tree
                .error(self.next, &problems::MEMBER_IN_METHOD, &[&word]));
        }
        self.eat("const");
        let after_type = self.after_type(self.next + usize::from(self.sees("static")));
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
                Err(self.unsupported(&format!("{}?", self.peek())))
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
        close.is_some_and(|close| {
            self.follows(close, "{") || self.follows(close, "where") || self.follows(close, "=>")
        })
    }

    /// Becomes a method of the class, so it cannot see the locals around it.
    fn local_function(&mut self) -> Result<NodeId> {
        let (at, outer) = (self.next, self.modifiers);
        let parsed = self.member(modifier::LOCAL | (outer & modifier::STATIC));
        self.modifiers = outer;
        parsed.map(|()| self.empty_block(at))
    }

    fn locals(&mut self) -> Result<NodeId> {
        let start = self.next;
        let ty = Some(self.type_name()?);
        let mut variables = Vec::new();
        loop {
            let name = self.name()?;
            let value = self.eat("=").then(|| self.initializer()).transpose()?;
            variables.push(self.node(Syntax::Variable { ty, value }, name, name));
            if !self.eat(",") {
                self.expect(";")?;
                return Ok(self.node(
                    Syntax::Locals {
                        variables: variables.into(),
                    },
                    start,
                    start,
                ));
            }
        }
    }
}
