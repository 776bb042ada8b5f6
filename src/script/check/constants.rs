//! Literals, and the little arithmetic that enums and attributes need before anything runs.

use super::{Checker, Expr, expr};
use crate::error::Result;
use crate::script::bytecode::{Op, Type, types::*};
use crate::script::syntax::{Binary, Literal, NodeId, Syntax, Tree, Unary};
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
    let digits = digits.strip_suffix('u').unwrap_or(digits);
    let bare = &digits[..digits.len().checked_sub(1)?];
    let (ty, real) = match digits.as_bytes()[bare.len()] {
        b'l' => {
            let whole = i64::from_str_radix(bare.trim_end_matches('u'), radix).ok()?;
            return Some((LONG, Value::Int(whole)));
        }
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

/// The value of a number, perhaps signed, shifted, or joined to the `named` members of an enum.
pub fn constant(tree: &Tree, node: NodeId, named: &[(String, i64)]) -> Option<f64> {
    evaluate(tree, node, named, 0)
}

fn evaluate(tree: &Tree, node: NodeId, named: &[(String, i64)], depth: usize) -> Option<f64> {
    let part = |node| evaluate(tree, node, named, depth + 1);
    Some(match *tree.syntax(node) {
        _ if depth > limits::NESTING => return None,
        Syntax::Literal(Literal::Number) => {
            number(tree.word(node)).map(|(_, value)| value.real() + value.int() as f64)?
        }
        Syntax::Name { .. } => named.iter().find(|value| value.0 == tree.word(node))?.1 as f64,
        Syntax::Unary {
            operator: Unary::Minus,
            operand,
        } => -part(operand)?,
        Syntax::Unary {
            operator: Unary::Complement,
            operand,
        } => -part(operand)? - 1.0,
        Syntax::Binary {
            operator,
            left,
            right,
        } => match operator {
            Binary::Add => part(left)? + part(right)?,
            Binary::Or => (part(left)? as i32 | part(right)? as i32).into(),
            Binary::ShiftLeft => (part(left)? as i32)
                .wrapping_shl(part(right)? as u32)
                .into(),
            _ => return None,
        },
        _ => return None,
    })
}

impl Checker<'_> {
    pub(super) fn literal_value(&mut self, node: NodeId, literal: Literal) -> Result<Expr> {
        let (ty, op) = match literal {
            Literal::Null => (NULL, Op::Null),
            Literal::Bool(value) => (BOOL, Op::Int(value.into())),
            Literal::Character(value) => (CHAR, Op::Int(value as i32)),
            Literal::Text(index) => (
                STRING,
                Op::Literal(self.literal(self.tree.strings[index].clone())),
            ),
            Literal::Number => match number(self.tree.word(node)) {
                Some((INT, value)) => (INT, Op::Int(value.int() as i32)),
                Some((FLOAT, value)) => (FLOAT, Op::Float(value.float())),
                Some((ty, value)) => {
                    self.out.numbers.push(value);
                    (ty, Op::Number(self.out.numbers.len() as u32 - 1))
                }
                None if self.tree.word(node).ends_with(['m', 'M']) => {
                    return Err(self.error_about(node, &problems::UNSUPPORTED));
                }
                None => return Err(self.error_about(node, &problems::BAD_NUMBER)),
            },
        };
        Ok(expr(ty, &[op], node))
    }
}
