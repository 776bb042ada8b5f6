//! The grammar of expressions. Chains that grow to the left are loops, not recursion.

use super::parser::Parser;
use super::{Binary, NodeId, Syntax, TokenId, TokenKind, Unary};
use crate::error::Result;
use crate::script::limits;

impl Parser<'_> {
    pub fn expression(&mut self) -> Result<NodeId> {
        if self.sees_lambda() {
            return self.nested(Self::lambda);
        }
        let start = self.next;
        let left = self.binary(0)?;
        let at = self.next;
        if self.eat("?") {
            let then = self.nested(Self::expression)?;
            self.expect(":")?;
            let otherwise = self.nested(Self::expression)?;
            return Ok(self.node(
                Syntax::Conditional {
                    condition: left,
                    then,
                    otherwise,
                },
                at,
                start,
            ));
        }
        let (symbol, length) = self.operator();
        let Some(symbol) = symbol
            .strip_suffix('=')
            .filter(|_| self.kind_at(at) == TokenKind::Symbol)
        else {
            return Ok(left);
        };
        let operator = Binary::from_symbol(symbol);
        self.next += length;
        let value = self.nested(Self::initializer)?;
        Ok(self.node(
            Syntax::Assign {
                operator,
                target: left,
                value,
            },
            at,
            start,
        ))
    }

    /// The next symbol and its count of tokens. `>>` is two, since it may also close two generics.
    fn operator(&self) -> (&str, usize) {
        match self.peek() {
            ">" if self.follows(self.next, ">") => (">>", 2),
            ">" if self.follows(self.next, ">=") => (">>=", 2),
            symbol => (symbol, 1),
        }
    }

    /// An expression, or `{ a, b }`.
    pub fn initializer(&mut self) -> Result<NodeId> {
        let start = self.next;
        if !self.eat("{") {
            return self.expression();
        }
        let items = self.list(Self::initializer, "}")?;
        Ok(self.node(Syntax::Items { items }, start, start))
    }

    /// Operators that bind more tightly than `above`.
    pub fn binary(&mut self, above: usize) -> Result<NodeId> {
        let start = self.next;
        let mut left = self.unary()?;
        if self.sees("switch") && self.follows(self.next, "{") {
            left = self.choice(left, start)?;
        }
        loop {
            let (at, (symbol, length)) = (self.next, self.operator());
            if matches!(symbol, "is" | "as") && above < Binary::Less.precedence() {
                left = self.type_test(left, start)?;
                continue;
            }
            let Some(operator) =
                Binary::from_symbol(symbol).filter(|operator| operator.precedence() > above)
            else {
                return Ok(left);
            };
            self.next += length;
            if self.operands == 2 * limits::NESTING {
                return Err(self.too_deep());
            }
            self.operands += 1;
            let right = self.binary(operator.precedence())?;
            self.operands -= 1;
            left = self.node(
                Syntax::Binary {
                    operator,
                    left,
                    right,
                },
                at,
                start,
            );
        }
    }

    fn type_test(&mut self, value: NodeId, start: TokenId) -> Result<NodeId> {
        let at = self.bump();
        if self.text_at(at) == "is" {
            return self.pattern_test(value, at, start);
        }
        let ty = self.type_name()?;
        Ok(self.node(Syntax::As { value, ty }, at, start))
    }

    /// The sum that `++` or `--` stands for, if one comes next.
    fn count(&mut self) -> Option<Binary> {
        self.eat("++")
            .then_some(Binary::Add)
            .or_else(|| self.eat("--").then_some(Binary::Subtract))
    }

    fn unary(&mut self) -> Result<NodeId> {
        let start = self.next;
        let prefix = match self.peek() {
            "-" => Some(Unary::Minus),
            "+" => Some(Unary::Plus),
            "!" => Some(Unary::Not),
            "~" => Some(Unary::Complement),
            _ => None,
        };
        let syntax = if let Some(operator) = prefix {
            self.bump();
            Syntax::Unary {
                operator,
                operand: self.nested(Self::unary)?,
            }
        } else if let Some(operator) = self.count() {
            Syntax::Count {
                operator,
                target: self.nested(Self::unary)?,
                gives_old: false,
            }
        } else if self.sees_cast() {
            self.bump();
            let ty = self.type_name()?;
            self.expect(")")?;
            Syntax::Cast {
                ty,
                value: self.nested(Self::unary)?,
            }
        } else {
            let primary = self.primary()?;
            return self.postfix(primary, start);
        };
        Ok(self.node(syntax, start, start))
    }

    fn sees_cast(&self) -> bool {
        let close = if self.sees("(") {
            self.after_type(self.next + 1)
        } else {
            None
        };
        let Some(close) = close.filter(|&close| self.text_at(close) == ")") else {
            return false;
        };
        match self.text_at(close + 1) {
            "(" | "!" | "~" => true,
            "-" | "+" | "++" | "--" => matches!(
                self.text_at(close - 1),
                "int" | "long" | "float" | "double" | "char"
            ),
            "is" | "as" | "switch" => false,
            _ => !matches!(self.kind_at(close + 1), TokenKind::Symbol | TokenKind::End),
        }
    }

    /// Looks ahead: whether brackets begin a line and a declaration follows them. Taken for an index, they
    /// would have a `;` that is missing before them reported after them.
    fn sees_attribute(&self) -> bool {
        let tokens = &self.tree.tokens;
        if !self.sees("[") || tokens[self.next].line == tokens[self.next - 1].line {
            return false;
        }
        let is_last = |&close: &TokenId| self.text_at(close) == "]" && !self.follows(close, "[");
        (self.next..self.next + 100)
            .find(is_last)
            .is_some_and(|close| {
                let word = self.text_at(close + 1);
                word.starts_with(char::is_alphabetic) && !matches!(word, "is" | "as" | "switch")
            })
    }

    fn postfix(&mut self, mut target: NodeId, start: TokenId) -> Result<NodeId> {
        loop {
            let mut at = self.next;
            let syntax = if self.eat(".") {
                at = self.name()?;
                Syntax::Member {
                    target,
                    type_arguments: self.type_arguments()?,
                }
            } else if self.eat("(") {
                at = self.tree.nodes[target].at;
                Syntax::Call {
                    callee: target,
                    arguments: self.list(Self::argument, ")")?,
                }
            } else if !self.sees_attribute() && self.eat("[") {
                at = self.tree.nodes[target].at;
                Syntax::Index {
                    target,
                    arguments: self.list(Self::argument, "]")?,
                }
            } else if let Some(operator) = self.count() {
                Syntax::Count {
                    operator,
                    target,
                    gives_old: true,
                }
            } else if [";", ".", ")", ","]
                .iter()
                .any(|next| self.follows(at, next))
                && self.eat("!")
            {
                // It only tells C#'s compiler that a value is not null.
                continue;
            } else if self.follows(at, ".") && self.eat("?") {
                let guarded = self.node(Syntax::Guarded, at + 1, at + 1);
                Syntax::IfNotNull {
                    target,
                    rest: self.nested(|parser| parser.postfix(guarded, at + 1))?,
                }
            } else {
                return Ok(target);
            };
            target = self.node(syntax, at, start);
        }
    }

    /// After a name, `<` opens type arguments only if what follows `>` could not be an operand.
    fn type_arguments(&mut self) -> Result<Box<[NodeId]>> {
        let after = if self.sees("<") {
            self.after_type(self.next - 1)
        } else {
            None
        };
        if after
            .is_some_and(|after| matches!(self.text_at(after), "(" | ")" | ";" | "," | "." | ""))
        {
            self.bump();
            return self.list(Self::type_name, ">");
        }
        Ok(Box::default())
    }

    fn argument(&mut self) -> Result<NodeId> {
        let start = self.next;
        if self.is_name(start) && self.follows(start, ":") {
            self.next += 2;
            let value = self.nested(Self::argument)?;
            return Ok(self.node(Syntax::Named { value }, start, start));
        }
        if !self.eat("ref") && !self.eat("out") {
            return self.expression();
        }
        let place = if self.sees_declaration() || self.sees("_") {
            self.parameter()?
        } else {
            self.unary()?
        };
        Ok(self.node(Syntax::ByReference { place }, start, start))
    }

    /// A name, perhaps with a type before it.
    pub fn parameter(&mut self) -> Result<NodeId> {
        let start = self.next;
        let ty = self
            .sees_declaration()
            .then(|| self.type_name())
            .transpose()?;
        let name = self.name()?;
        Ok(self.node(Syntax::Variable { ty, value: None }, name, start))
    }

    pub fn primary(&mut self) -> Result<NodeId> {
        let at = self.next;
        let syntax = match (self.kind_at(at), self.peek()) {
            (TokenKind::Literal(literal), _) => self.after_word(Syntax::Literal(literal)),
            (TokenKind::Name, _) => {
                self.bump();
                self.tree
                    .in_lambdas
                    .extend((self.lambdas > 0).then_some(at));
                Syntax::Name {
                    type_arguments: self.type_arguments()?,
                }
            }
            (_, "this") => self.after_word(Syntax::This),
            (_, "base") => self.after_word(Syntax::Base),
            (_, "default") if !self.follows(at, "(") => {
                self.after_word(Syntax::Default { ty: None })
            }
            (_, "default") => Syntax::Default {
                ty: Some(self.type_operand()?),
            },
            (_, "typeof") => Syntax::TypeOf {
                ty: self.type_operand()?,
            },
            (_, "new") => self.creation()?,
            (_, "(") => return self.parenthesized(),
            (_, word @ ("checked" | "unchecked" | "sizeof" | "stackalloc" | "throw")) => {
                return Err(self.unsupported(word));
            }
            _ => return Err(self.unexpected()),
        };
        Ok(self.node(syntax, at, at))
    }

    fn after_word(&mut self, syntax: Syntax) -> Syntax {
        self.bump();
        syntax
    }

    /// The `T` of `typeof(T)` or `default(T)`.
    fn type_operand(&mut self) -> Result<NodeId> {
        self.bump();
        self.expect("(")?;
        let ty = self.type_name()?;
        self.expect(")")?;
        Ok(ty)
    }

    fn parenthesized(&mut self) -> Result<NodeId> {
        self.bump();
        let inner = self.nested(Self::expression)?;
        if self.sees(",") || (self.is_name(self.next) && self.follows(self.next, ",")) {
            return Err(self.unsupported("(a, b)"));
        }
        self.expect(")")?;
        Ok(inner)
    }

    fn creation(&mut self) -> Result<Syntax> {
        let at = self.bump();
        if self.eat("[") {
            self.expect("]")?;
            return Ok(Syntax::InferredArray {
                items: self.nested(Self::initializer)?,
            });
        } else if self.sees("{") {
            return Err(self.unsupported("new { … }"));
        }
        let mut ty = (!self.sees("(")).then(|| self.type_name()).transpose()?;
        let is_array =
            ty.is_some_and(|ty| matches!(self.tree.syntax(ty), Syntax::ArrayType { .. }));
        let mut arguments = Box::default();
        if let Some(element) = ty
            && self.eat("[")
        {
            arguments = self.list(Self::expression, "]")?;
            let (element, is_grid) = (self.brackets(element, at)?, arguments.len() > 1);
            ty = Some(self.node(Syntax::ArrayType { element, is_grid }, at, at));
        } else if !is_array && !self.sees("{") {
            self.expect("(")?;
            arguments = self.list(Self::argument, ")")?;
        }
        let items = self.sees("{").then(|| self.initializer()).transpose()?;
        Ok(Syntax::New {
            ty,
            arguments,
            items,
        })
    }

    fn sees_lambda(&self) -> bool {
        let mut token = self.next;
        if self.sees("(") {
            token += 1;
            while self.is_name(token)
                || matches!(self.text_at(token), "," | "." | "<" | ">" | "[" | "]")
            {
                token += 1;
            }
            return self.text_at(token) == ")" && self.follows(token, "=>");
        }
        self.sees("delegate") || (self.is_name(token) && self.follows(token, "=>"))
    }

    fn lambda(&mut self) -> Result<NodeId> {
        let start = self.next;
        let anonymous = self.eat("delegate");
        let parameters = if self.eat("(") {
            self.list(Self::parameter, ")")?
        } else if anonymous {
            Box::default()
        } else {
            [self.parameter()?].into()
        };
        self.eat("=>");
        self.lambdas += 1;
        let body = if self.sees("{") {
            self.block()?
        } else {
            self.expression()?
        };
        self.lambdas -= 1;
        Ok(self.node(Syntax::Lambda { parameters, body }, start, start))
    }
}
