//! Unary and binary operators: built in for numbers, `bool`, enums, strings and delegates, and
//! otherwise looked up like methods.

use super::calls::Argument;
use super::convert::numeric;
use super::{Checker, Code, Expr, Form, expr};
use crate::error::Result;
use crate::script::bytecode::{Numeric, Op, Operator, Type, types::*};
use crate::script::problems;
use crate::script::syntax::{Binary, NodeId, TypeKind, Unary};

/// The machine's operation for an operator, if it has one.
fn operation(operator: Binary) -> Option<Operator> {
    Some(match operator {
        Binary::Add => Operator::Add,
        Binary::Subtract => Operator::Subtract,
        Binary::Multiply => Operator::Multiply,
        Binary::Divide => Operator::Divide,
        Binary::Remainder => Operator::Remainder,
        Binary::And => Operator::And,
        Binary::Or => Operator::Or,
        Binary::Xor => Operator::Xor,
        Binary::ShiftLeft => Operator::ShiftLeft,
        Binary::ShiftRight => Operator::ShiftRight,
        Binary::Less => Operator::Less,
        Binary::LessOrEqual => Operator::LessOrEqual,
        Binary::Greater => Operator::Greater,
        Binary::GreaterOrEqual => Operator::GreaterOrEqual,
        _ => return None,
    })
}

impl Checker<'_> {
    pub(super) fn unary(
        &mut self,
        operator: Unary,
        mut operand: Expr,
        node: NodeId,
    ) -> Result<Expr> {
        if operator == Unary::Minus && self.may_be_vector(&operand) {
            return Ok(self.unsettled(None, operand, node));
        } else if operator == Unary::Not {
            operand = self.convert(operand, BOOL)?;
            operand.code.add(&[Op::Not]);
            return Ok(operand);
        }
        operand = self.value(operand)?;
        if operand.ty == self.out.library_class("LayerMask") {
            operand = self.convert(operand, INT)?;
        }
        if operand.ty == SKIPPED {
            let ty = match operator {
                Unary::Complement => INT,
                _ => self.guess_type(operand.node),
            };
            operand = self.convert(operand, ty)?;
        }
        if operand.ty == CHAR {
            operand.ty = INT;
        }
        let is_enum = self.is_kind(operand.ty, TypeKind::Enum);
        match (operator, numeric(if is_enum { INT } else { operand.ty })) {
            (Unary::Complement, Some(kind @ (Numeric::Int | Numeric::Long))) => operand
                .code
                .add(&[Op::Int(-1), Op::Binary(Operator::Xor, kind)]),
            (Unary::Plus, Some(_)) => {}
            (Unary::Minus, Some(kind)) => {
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
            _ => return self.user_operator(operator.symbol(), vec![operand], node),
        }
        Ok(operand)
    }

    pub(super) fn binary(
        &mut self,
        operator: Binary,
        mut left: Expr,
        mut right: Expr,
        node: NodeId,
    ) -> Result<Expr> {
        let word = operator.symbol();
        if matches!(operator, Binary::AndAlso | Binary::OrElse) {
            let (mut left, right) = (self.convert(left, BOOL)?, self.convert(right, BOOL)?);
            left.code
                .short_circuit(operator == Binary::OrElse, right.code);
            return Ok(left);
        }
        if self.is_kind(left.ty, TypeKind::Delegate) && operator.is_sum() {
            let (ty, mut left) = (left.ty, self.value(left)?);
            left.code.append(self.convert(right, ty)?.code);
            left.code.add(&[self.intrinsic(if operator == Binary::Add {
                "Combine"
            } else {
                "Remove"
            })]);
            return Ok(left);
        }
        if left.ty == SKIPPED || right.ty == SKIPPED {
            let is_open = |side: &Expr| matches!(side.form, Form::Undeclared | Form::Unsettled(_));
            if operator.is_equality()
                && left.ty == SKIPPED
                && !is_open(&left)
                && self.is_unknown_constant(&right)
            {
                return self.compare_unknown(operator, left, right.node, node);
            } else if !is_open(&left)
                && !is_open(&right)
                && (left.ty.max(right.ty) <= PENDING || operator == Binary::IfNull)
            {
                return self.skip(vec![left, right], node);
            } else if self.stays_unsettled(operator, &left, &right) {
                return Ok(self.unsettled(Some((left, operator)), right, node));
            }
            left = self.settle_operand(left, operator, right.ty)?;
            right = self.settle_operand(right, operator, left.ty)?;
        }
        left = self.value(left)?;
        if operator == Binary::IfNull && !self.is_value_type(left.ty) {
            let mut otherwise = Code::of(&[Op::Pop]);
            otherwise.append(self.convert(right, left.ty)?.code);
            left.code.add(&[Op::Duplicate(1), Op::Null, Op::Equal]);
            left.code.branch(otherwise, Code::default());
            return Ok(left);
        }
        right = self.value(right)?;
        if operator.is_equality()
            && right.ty == BOOL
            && self.user_conversion(left.ty, BOOL, "implicit").is_some()
        {
            // `hit == true`.
            left = self.convert(left, BOOL)?;
        }
        if operator.is_equality() && right.ty == NULL && self.is_value_type(left.ty) {
            // C# only warns of `position != null`.
            left.code
                .add(&[Op::Pop, Op::Int((operator == Binary::NotEqual).into())]);
            left.ty = BOOL;
            return Ok(left);
        }
        let mask = self.out.library_class("LayerMask");
        if (left.ty == mask || right.ty == mask) && left.ty != STRING && right.ty != STRING {
            // It takes part in arithmetic as the `int` that it converts to.
            (left, right) = (self.convert(left, INT)?, self.convert(right, INT)?);
        }
        let (operands, result, op) = match self.built_in(operator, &left, &right) {
            Some(found) => found,
            None if operator == Binary::Add && (left.ty == STRING || right.ty == STRING) => {
                (OBJECT, STRING, self.intrinsic("Concat"))
            }
            None if operator.is_equality() && self.compares_identity(word, left.ty, right.ty) => {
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
        left.code.add(if operator == Binary::NotEqual {
            &[Op::Not]
        } else {
            &[]
        });
        (left.ty, left.node) = (result, node);
        Ok(left)
    }

    /// The type that both sides become (`VOID` to leave them), the result's, and the operation.
    fn built_in(&self, written: Binary, left: &Expr, right: &Expr) -> Option<(Type, Type, Op)> {
        use Operator::*;
        let (is_enum, both) = (self.is_kind(left.ty, TypeKind::Enum), left.ty.max(right.ty));
        let numbers = numeric(left.ty).and(numeric(right.ty)).is_some();
        let alike = (is_enum || left.ty == BOOL)
            && (left.ty == right.ty || (is_enum && self.cost(right, left.ty).is_some()));
        let wide = if numbers { both.max(INT) } else { INT };
        let operands = if numbers { wide } else { VOID };
        let Some(operator) = operation(written) else {
            return (written.is_equality() && (numbers || alike)).then_some((
                operands,
                BOOL,
                Op::Equal,
            ));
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
                || self.out.is_a(from, to)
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
            names += &self.out.type_name(value.ty);
            arguments.push(Argument::plain(value));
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
