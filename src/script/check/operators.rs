//! Unary and binary operators: built in for numbers, `bool`, enums, strings and delegates, and
//! otherwise looked up like methods.

use super::calls::Argument;
use super::convert::numeric;
use super::{Checker, Code, Expr, Form, expr};
use crate::error::Result;
use crate::script::bytecode::{Numeric, Op, Operator, Type, types::*};
use crate::script::problems;
use crate::script::syntax::{NodeId, TypeKind};

fn operator_named(word: &str) -> Option<Operator> {
    use Operator::*;
    Some(match word {
        "+" => Add,
        "-" => Subtract,
        "*" => Multiply,
        "/" => Divide,
        "%" => Remainder,
        "&" => And,
        "|" => Or,
        "^" => Xor,
        "<<" => ShiftLeft,
        ">>" => ShiftRight,
        "<" => Less,
        "<=" => LessOrEqual,
        ">" => Greater,
        ">=" => GreaterOrEqual,
        _ => return None,
    })
}

impl Checker<'_> {
    pub(super) fn unary(&mut self, node: NodeId, mut operand: Expr) -> Result<Expr> {
        let word = self.tree.word(node);
        if word == "!" {
            operand = self.convert(operand, BOOL)?;
            operand.code.add(&[Op::Not]);
            return Ok(operand);
        }
        operand = self.value(operand)?;
        if operand.ty == SKIPPED {
            let ty = self.guess_type(operand.node);
            operand = self.convert(operand, ty)?;
        }
        if operand.ty == CHAR {
            operand.ty = INT;
        }
        let is_enum = self.is_kind(operand.ty, TypeKind::Enum);
        match (word, numeric(if is_enum { INT } else { operand.ty })) {
            ("~", Some(kind @ (Numeric::Int | Numeric::Long))) => operand
                .code
                .add(&[Op::Int(-1), Op::Binary(Operator::Xor, kind)]),
            ("+", Some(_)) => {}
            ("-", Some(kind)) => {
                let minus_one = if operand.ty >= FLOAT && !is_enum {
                    Op::Float(-1.0)
                } else {
                    Op::Int(-1)
                };
                operand
                    .code
                    .add(&[minus_one, Op::Binary(Operator::Multiply, kind)]);
                if self.tree.spelling(node) == "-2147483648" {
                    operand.ty = INT;
                }
            }
            _ => return self.user_operator(word, vec![operand], node),
        }
        Ok(operand)
    }

    pub(super) fn binary(
        &mut self,
        word: &str,
        mut left: Expr,
        mut right: Expr,
        node: NodeId,
    ) -> Result<Expr> {
        if matches!(word, "&&" | "||") {
            let (mut left, right) = (self.convert(left, BOOL)?, self.convert(right, BOOL)?);
            let length = right.code.len() + 1;
            let settled = if word == "&&" {
                Op::JumpUnless(length)
            } else {
                Op::JumpIf(length)
            };
            left.code.add(&[Op::Duplicate(1), settled, Op::Pop]);
            left.code.append(right.code);
            return Ok(left);
        }
        if self.is_kind(left.ty, TypeKind::Delegate) && matches!(word, "+" | "-") {
            let (ty, mut left) = (left.ty, self.value(left)?);
            left.code.append(self.convert(right, ty)?.code);
            left.code
                .add(&[self.intrinsic(if word == "+" { "Combine" } else { "Remove" })]);
            return Ok(left);
        }
        if left.ty == SKIPPED || right.ty == SKIPPED {
            let undeclared =
                matches!(left.form, Form::Undeclared) || matches!(right.form, Form::Undeclared);
            if !undeclared && (left.ty.max(right.ty) <= PENDING || word == "??") {
                return self.skip(vec![left, right], node);
            }
            left = self.settle_operand(left, word, right.ty)?;
            right = self.settle_operand(right, word, left.ty)?;
        }
        left = self.value(left)?;
        if word == "??" && !self.is_value_type(left.ty) {
            let mut otherwise = Code::of(&[Op::Pop]);
            otherwise.append(self.convert(right, left.ty)?.code);
            left.code.add(&[Op::Duplicate(1), Op::Null, Op::Equal]);
            left.code.branch(otherwise, Code::default());
            return Ok(left);
        }
        right = self.value(right)?;
        let equality = matches!(word, "==" | "!=");
        let (operands, result, op) = match self.built_in(word, &left, &right) {
            Some(found) => found,
            None if word == "+" && (left.ty == STRING || right.ty == STRING) => {
                (OBJECT, STRING, self.intrinsic("Concat"))
            }
            None if equality && self.compares_identity(word, left.ty, right.ty) => {
                (VOID, BOOL, Op::Equal)
            }
            None => return self.user_operator(word, vec![left, right], node),
        };
        if operands != VOID {
            (left, right) = (
                self.convert(left, operands)?,
                self.convert(right, operands)?,
            );
        }
        left.code.append(right.code);
        left.code.add(&[op]);
        left.code.add(if word == "!=" { &[Op::Not] } else { &[] });
        (left.ty, left.node) = (result, node);
        Ok(left)
    }

    /// The type that both sides become (`VOID` to leave them), the result's, and the operation.
    fn built_in(&self, word: &str, left: &Expr, right: &Expr) -> Option<(Type, Type, Op)> {
        use Operator::*;
        let (is_enum, both) = (self.is_kind(left.ty, TypeKind::Enum), left.ty.max(right.ty));
        let numbers = numeric(left.ty).and(numeric(right.ty)).is_some();
        let alike = (is_enum || left.ty == BOOL)
            && (left.ty == right.ty || (is_enum && self.cost(right, left.ty).is_some()));
        let wide = if numbers { both.max(INT) } else { INT };
        let operands = if numbers { wide } else { VOID };
        let Some(operator) = operator_named(word) else {
            return (word != "??" && (numbers || alike)).then_some((operands, BOOL, Op::Equal));
        };
        let whole = numbers && wide <= LONG;
        let result = match operator {
            Less | LessOrEqual | Greater | GreaterOrEqual if numbers || (alike && is_enum) => BOOL,
            ShiftLeft | ShiftRight if whole && right.ty != LONG => wide,
            And | Or | Xor if whole => wide,
            And | Or | Xor if alike => left.ty,
            Add | Subtract | Multiply | Divide | Remainder if numbers => wide,
            Add | Subtract if is_enum && right.ty == INT => left.ty,
            Subtract if alike && is_enum => INT,
            _ => return None,
        };
        Some((operands, result, Op::Binary(operator, numeric(wide)?)))
    }

    fn compares_identity(&self, word: &str, left: Type, right: Type) -> bool {
        let related = |from, to| {
            from == NULL
                || to == OBJECT
                || self.is_a(from, to)
                || self.is_kind(to, TypeKind::Interface)
        };
        let plain =
            |ty| ty != VOID && !self.is_value_type(ty) && self.members_named(ty, word).is_empty();
        let either_is_object = (left == OBJECT && !self.is_value_type(right))
            || (right == OBJECT && !self.is_value_type(left));
        either_is_object
            || (plain(left) && plain(right) && (related(left, right) || related(right, left)))
    }

    fn user_operator(&mut self, word: &str, operands: Vec<Expr>, node: NodeId) -> Result<Expr> {
        let (mut candidates, mut arguments, mut names) = (Vec::new(), Vec::new(), String::new());
        for value in operands {
            candidates.extend(self.members_named(value.ty, word));
            names += if names.is_empty() { "" } else { ", " };
            names += &self.type_name(value.ty);
            arguments.push(Argument::plain(value));
        }
        // `LayerMask` takes part in arithmetic as the `int` that it converts to.
        let mask = self.library_type("LayerMask");
        if arguments.iter().any(|argument| argument.value.ty == mask) {
            let mut operands = Vec::new();
            for argument in arguments {
                operands.push(self.convert(argument.value, INT)?);
            }
            let right = operands.pop().unwrap_or_default();
            return match operands.pop() {
                Some(left) => self.binary(word, left, right, node),
                None => self.unary(node, right),
            };
        }
        match self.choose(&candidates, &arguments, VOID) {
            Some(choice) => self.invoke(expr(VOID, &[], node), choice, arguments, node),
            None if names.starts_with("Vector3, double")
                || names.starts_with("double, Vector3") =>
            {
                Err(self.error(node, &problems::DOUBLE_TO_FLOAT, &[]))
            }
            None => Err(self.error(node, &problems::BAD_OPERANDS, &[&word, &names])),
        }
    }
}
