//! Literals, and the little arithmetic that enums and attributes need before anything runs.

use super::{Checker, Expr, expr};
use crate::error::Result;
use crate::script::bytecode::{Op, Type, types::*};
use crate::script::syntax::{Kind, NodeId, TokenKind};
use crate::script::value::Value;
use crate::script::{limits, problems};

/// The type and value of a number as written.
fn number(text: &str) -> Option<(Type, Value)> {
    let mut digits = String::new();
    digits.extend(
        text.chars()
            .filter(|&c| c != '_')
            .map(|c| c.to_ascii_lowercase()),
    );
    let (radix, digits) = match digits.as_bytes() {
        [b'0', b'x', ..] => (16, &digits[2..]),
        [b'0', b'b', ..] => (2, &digits[2..]),
        _ => (10, &digits[..]),
    };
    let bare = &digits[..digits.len().checked_sub(1)?];
    let (ty, real) = match digits.as_bytes()[bare.len()] {
        b'l' => return Some((LONG, Value::Int(i64::from_str_radix(bare, radix).ok()?))),
        b'f' if radix == 10 => (FLOAT, f64::from(bare.parse::<f64>().ok()? as f32)),
        b'd' if radix == 10 => (DOUBLE, bare.parse().ok()?),
        _ if radix == 10 && digits.bytes().any(|byte| matches!(byte, b'.' | b'e')) => {
            (DOUBLE, digits.parse().ok()?)
        }
        _ => {
            let whole = i64::from_str_radix(digits, radix).ok()?;
            return Some((
                if whole > i32::MAX.into() { LONG } else { INT },
                Value::Int(whole),
            ));
        }
    };
    real.is_finite().then_some((ty, Value::Real(real)))
}

impl Checker<'_> {
    pub(super) fn literal_value(&mut self, node: NodeId) -> Result<Expr> {
        let token = &self.tree.tokens[self.token(node)];
        let (ty, op) = match token.kind {
            TokenKind::Text => (STRING, Op::Literal(token.id as u32)),
            TokenKind::Character => (CHAR, Op::Int(token.id as i32)),
            TokenKind::Number => match number(token.text) {
                Some((INT, value)) => (INT, Op::Int(value.int() as i32)),
                Some((FLOAT, value)) => (FLOAT, Op::Float(value.float())),
                Some((ty, value)) => {
                    self.out.numbers.push(value);
                    (ty, Op::Number(self.out.numbers.len() as u32 - 1))
                }
                None if token.text.ends_with(['m', 'M', 'u', 'U']) => {
                    return Err(self.error_about(node, &problems::UNSUPPORTED));
                }
                None => return Err(self.error_about(node, &problems::BAD_NUMBER)),
            },
            _ if token.text == "null" => (NULL, Op::Null),
            _ => (BOOL, Op::Int((token.text == "true").into())),
        };
        Ok(expr(ty, &[op], node))
    }

    /// The value of a number, perhaps signed, shifted, or joined to earlier members of an enum.
    pub fn constant(&self, node: NodeId, depth: usize) -> Option<f64> {
        let operand = |index| self.constant(self.tree.child(node, index), depth + 1);
        Some(match (self.tree.kind(node), self.tree.word(node)) {
            _ if depth > limits::NESTING => return None,
            (Kind::Literal, text) => {
                number(text).map(|(_, value)| value.real() + value.int() as f64)?
            }
            (Kind::Name, name) => {
                self.class(self.body.owner)
                    .values
                    .iter()
                    .find(|value| value.0 == name)?
                    .1 as f64
            }
            (Kind::Prefix, "-") => -operand(0)?,
            (Kind::Prefix, "~") => -operand(0)? - 1.0,
            (Kind::Binary, "+") => operand(0)? + operand(1)?,
            (Kind::Binary, "|") => (operand(0)? as i32 | operand(1)? as i32).into(),
            (Kind::Binary, "<<") => (operand(0)? as i32).wrapping_shl(operand(1)? as u32).into(),
            _ => return None,
        })
    }

    /// The text of a string literal.
    pub fn string(&self, node: NodeId) -> Option<&str> {
        let token = &self.tree.tokens[self.token(node)];
        let is_text = self.tree.kind(node) == Kind::Literal && token.kind == TokenKind::Text;
        is_text.then(|| self.tree.strings[token.id].as_str())
    }
}
