//! The grammar of expressions. Chains that grow to the left are loops, not recursion.

use super::parser::Parser;
use super::{Kind, NONE, NodeId, TokenId, TokenKind};
use crate::error::Result;
use crate::script::limits;

fn precedence(operator: &str) -> usize {
    match operator {
        "??" => 1,
        "||" => 2,
        "&&" => 3,
        "|" => 4,
        "^" => 5,
        "&" => 6,
        "==" | "!=" => 7,
        "<" | ">" | "<=" | ">=" | "is" | "as" => 8,
        "<<" | ">>" => 9,
        "+" | "-" => 10,
        "*" | "/" | "%" => 11,
        _ => 0,
    }
}

impl Parser<'_, '_> {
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
            return Ok(self.node(Kind::Conditional, at, start, &[left, then, otherwise]));
        }
        let operator = self.peek();
        if operator.ends_with('=') && self.kind_at(at) == TokenKind::Symbol {
            self.next += if operator == ">>=" { 2 } else { 1 };
            let value = self.nested(Self::initializer)?;
            return Ok(self.node(Kind::Assign, at, start, &[left, value]));
        }
        if operator == "switch" && self.follows(at, "{") {
            return Err(self.unsupported("x switch { … }"));
        }
        Ok(left)
    }

    /// An expression, or `{ a, b }`.
    pub fn initializer(&mut self) -> Result<NodeId> {
        let start = self.next;
        if !self.eat("{") {
            return self.expression();
        }
        let mut items = Vec::new();
        self.list(&mut items, Self::initializer, "}")?;
        Ok(self.node(Kind::Items, start, start, &items))
    }

    fn binary(&mut self, above: usize) -> Result<NodeId> {
        let start = self.next;
        let mut left = self.unary()?;
        loop {
            let at = self.next;
            if self.sees(">") && self.text_at(at + 1).starts_with('>') {
                self.tree.tokens[at].text = if self.follows(at, ">") { ">>" } else { ">>=" };
            }
            let (operator, level) = (self.peek(), precedence(self.peek()));
            if level <= above {
                return Ok(left);
            }
            self.next += if operator == ">>" { 2 } else { 1 };
            left = match operator {
                "is" | "as" => self.type_test(left, at, start)?,
                _ if self.operands == 2 * limits::NESTING => return Err(self.too_deep()),
                _ => {
                    self.operands += 1;
                    let right = self.binary(level)?;
                    self.operands -= 1;
                    self.node(Kind::Binary, at, start, &[left, right])
                }
            };
        }
    }

    fn type_test(&mut self, value: NodeId, at: TokenId, start: TokenId) -> Result<NodeId> {
        if !self.is_name(self.next) || self.sees("not") {
            let negated = self.eat("not");
            if !self.sees("null") {
                return Err(self.unsupported("is …"));
            }
            self.tree.tokens[at].text = if negated { "!=" } else { "==" };
            let null = self.primary()?;
            return Ok(self.node(Kind::Binary, at, start, &[value, null]));
        }
        let ty = self.type_name()?;
        let mut variable = NONE;
        if self.is_name(self.next) {
            let name = self.bump();
            variable = self.node(Kind::Declare, name, name, &[ty]);
        }
        let kind = if self.text_at(at) == "is" {
            Kind::Is
        } else {
            Kind::As
        };
        Ok(self.node(kind, at, start, &[value, ty, variable]))
    }

    fn unary(&mut self) -> Result<NodeId> {
        let start = self.next;
        if matches!(self.peek(), "-" | "+" | "!" | "~" | "++" | "--") {
            self.bump();
            let operand = self.nested(Self::unary)?;
            return Ok(self.node(Kind::Prefix, start, start, &[operand]));
        }
        if self.sees_cast() {
            self.bump();
            let ty = self.type_name()?;
            self.expect(")")?;
            let value = self.nested(Self::unary)?;
            return Ok(self.node(Kind::Cast, start, start, &[value, ty]));
        }
        let primary = self.primary()?;
        self.postfix(primary, start)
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

    pub fn postfix(&mut self, mut node: NodeId, start: TokenId) -> Result<NodeId> {
        loop {
            let mut at = self.next;
            let mut children = vec![node];
            let kind = if self.eat(".") {
                at = self.name()?;
                self.type_arguments(&mut children)?;
                Kind::Member
            } else if self.eat("(") {
                at = self.tree.nodes[node].at;
                self.list(&mut children, Self::argument, ")")?;
                Kind::Call
            } else if self.eat("[") {
                at = self.tree.nodes[node].at;
                self.list(&mut children, Self::argument, "]")?;
                Kind::Index
            } else if self.eat("++") || self.eat("--") {
                Kind::Postfix
            } else if self.follows(at, ".") && self.eat("?") {
                children.push(self.nested(|parser| {
                    let at = parser.next;
                    let guarded = parser.node(Kind::Guarded, at, at, &[]);
                    parser.postfix(guarded, at)
                })?);
                Kind::IfNotNull
            } else {
                return Ok(node);
            };
            node = self.node(kind, at, start, &children);
        }
    }

    /// After a name, `<` opens type arguments only if what follows `>` could not be an operand.
    fn type_arguments(&mut self, children: &mut Vec<NodeId>) -> Result<()> {
        let after = if self.sees("<") {
            self.after_type(self.next - 1)
        } else {
            None
        };
        if after.is_some_and(|after| matches!(self.text_at(after), "(" | ")" | ";" | "," | "")) {
            self.bump();
            self.list(children, Self::type_name, ">")?;
        }
        Ok(())
    }

    fn argument(&mut self) -> Result<NodeId> {
        let start = self.next;
        if self.is_name(start) && self.follows(start, ":") {
            self.next += 2;
            let value = self.nested(Self::argument)?;
            return Ok(self.node(Kind::Named, start, start, &[value]));
        }
        if !self.eat("ref") && !self.eat("out") {
            return self.expression();
        }
        let place = if self.sees_declaration() || self.sees("_") {
            self.parameter()?
        } else {
            self.unary()?
        };
        Ok(self.node(Kind::ByReference, start, start, &[place]))
    }

    /// A name, perhaps with a type before it.
    pub fn parameter(&mut self) -> Result<NodeId> {
        let start = self.next;
        let ty = if self.sees_declaration() {
            self.type_name()?
        } else {
            NONE
        };
        let name = self.name()?;
        Ok(self.node(Kind::Declare, name, start, &[ty]))
    }

    pub fn primary(&mut self) -> Result<NodeId> {
        let at = self.next;
        let mut children = Vec::new();
        let kind = match (self.kind_at(at), self.peek()) {
            (TokenKind::Number | TokenKind::Text | TokenKind::Character, _) => Kind::Literal,
            (TokenKind::Name, _) => Kind::Name,
            (_, "true" | "false" | "null") => Kind::Literal,
            (_, "this") => Kind::This,
            (_, "base") => Kind::Base,
            (_, "typeof") => Kind::TypeOf,
            (_, "default") => Kind::Default,
            (_, "new") => return self.creation(),
            (_, "(") => {
                self.bump();
                let inner = self.nested(Self::expression)?;
                if self.sees(",") || (self.is_name(self.next) && self.follows(self.next, ",")) {
                    return Err(self.unsupported("(a, b)"));
                }
                self.expect(")")?;
                return Ok(inner);
            }
            (_, word)
                if matches!(
                    word,
                    "checked" | "unchecked" | "sizeof" | "stackalloc" | "throw"
                ) =>
            {
                return Err(self.unsupported(word));
            }
            _ => return Err(self.unexpected()),
        };
        self.bump();
        if kind == Kind::Name {
            if self.lambdas > 0 {
                self.tree.in_lambdas.push(at);
            }
            self.type_arguments(&mut children)?;
        } else if matches!(kind, Kind::TypeOf | Kind::Default) && self.eat("(") {
            self.list(&mut children, Self::type_name, ")")?;
        }
        Ok(self.node(kind, at, at, &children))
    }

    fn creation(&mut self) -> Result<NodeId> {
        let at = self.bump();
        let (mut kind, mut children) = (Kind::New, vec![NONE, NONE]);
        if self.eat("[") {
            self.expect("]")?;
            kind = Kind::NewArray;
        } else if self.sees("{") {
            return Err(self.unsupported("new { … }"));
        } else if !self.sees("(") {
            children[0] = self.type_name()?;
            if self.eat("[") {
                self.list(&mut children, Self::expression, "]")?;
                let element = self.brackets(children[0], at)?;
                // The token after the first size is `,` or `]`, as it is in a type.
                let inside = self.tree.nodes[children[children.len().min(3) - 1]]
                    .span
                    .end;
                children[0] = self.node(Kind::ArrayType, inside, at, &[element]);
            }
            if self.tree.kind(children[0]) == Kind::ArrayType {
                kind = Kind::NewArray;
            }
        }
        if kind == Kind::New && !self.sees("{") {
            self.expect("(")?;
            self.list(&mut children, Self::argument, ")")?;
        }
        if self.sees("{") {
            children[1] = self.initializer()?;
        }
        Ok(self.node(kind, at, at, &children))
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
        let mut children = vec![NONE];
        if self.eat("(") {
            self.list(&mut children, Self::parameter, ")")?;
        } else if !anonymous {
            children.push(self.parameter()?);
        }
        self.eat("=>");
        self.lambdas += 1;
        children[0] = if self.sees("{") {
            self.block()?
        } else {
            self.expression()?
        };
        self.lambdas -= 1;
        Ok(self.node(Kind::Lambda, start, start, &children))
    }
}
