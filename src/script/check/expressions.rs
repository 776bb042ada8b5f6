//! Checks an expression by its kind.

use super::{Checker, Code, Expr, Form, expr};
use crate::error::Result;
use crate::script::bytecode::{Op, Type, types::*};
use crate::script::problems;
use crate::script::syntax::{Kind, NONE, NodeId};

impl Checker<'_> {
    /// Walks down the left edge in a loop, so that `1 + 1 + …` and `a.b.c…` may be of any length.
    pub(super) fn expression(&mut self, mut node: NodeId) -> Result<Expr> {
        use Kind::*;
        let mut spine = Vec::new();
        while matches!(
            self.tree.kind(node),
            Member | Call | Index | IfNotNull | Binary | Postfix | Cast | Is | As
        ) && !self.is_nameof(node)
        {
            spine.push(node);
            node = self.tree.child(node, 0);
        }
        self.progress += 1;
        let mut result = self.leaf(node)?;
        loop {
            self.progress += 1;
            result.node = node;
            result.code.mark(self.line(node));
            self.meanings[node].ty = result.ty;
            let Some(next) = spine.pop() else {
                return Ok(result);
            };
            node = next;
            result = self.extend(node, result)?;
        }
    }

    pub(super) fn read(&mut self, node: NodeId) -> Result<Expr> {
        let value = self.expression(node)?;
        let value = self.value(value)?;
        if value.ty == VOID {
            return Err(self.error_about(node, &problems::NOT_A_VALUE));
        }
        Ok(value)
    }

    /// Code that pushes the node's value as a `ty`.
    pub(super) fn read_as(&mut self, node: NodeId, ty: Type) -> Result<Code> {
        let value = self.expression(node)?;
        Ok(self.convert(value, ty)?.code)
    }

    pub fn is_nameof(&self, node: NodeId) -> bool {
        self.tree.kind(node) == Kind::Call
            && self.tree.word(node) == "nameof"
            && self.children(node).len() == 2
    }

    fn leaf(&mut self, node: NodeId) -> Result<Expr> {
        let first = self.tree.child(node, 0);
        match self.tree.kind(node) {
            Kind::Literal => self.literal_value(node),
            Kind::Name => self.name(node),
            Kind::This | Kind::Base => self.this(node),
            Kind::Guarded => Ok(expr(self.body.guarded, &[], node)),
            Kind::Call => {
                let name = self.literal(self.tree.word(self.tree.child(node, 1)).into());
                Ok(expr(STRING, &[Op::Literal(name)], node))
            }
            Kind::Prefix if !matches!(self.tree.word(node), "++" | "--") => {
                let operand = self.expression(first)?;
                self.unary(node, operand)
            }
            Kind::Prefix | Kind::Assign => {
                let target = self.expression(first)?;
                self.assignment(node, target, true)
            }
            Kind::Conditional => self.conditional(node),
            Kind::NewArray if first == NONE => self.inferred_array(node),
            Kind::New | Kind::NewArray | Kind::Default | Kind::TypeOf if first != NONE => {
                let ty = self.resolve(first)?;
                self.create(node, ty)
            }
            Kind::New | Kind::Default | Kind::Items | Kind::Lambda => Ok(expr(PENDING, &[], node)),
            _ => Err(self.error(node, &problems::UNEXPECTED, &[&self.tree.word(node)])),
        }
    }

    fn extend(&mut self, node: NodeId, left: Expr) -> Result<Expr> {
        let second = self.tree.child(node, 1);
        match self.tree.kind(node) {
            Kind::Member => self.member(left, node),
            Kind::Call => self.call(left, node),
            Kind::Index => {
                let arguments = self.arguments(&self.children(node)[1..])?;
                self.index(left, arguments, node)
            }
            Kind::Postfix => self.assignment(node, left, true),
            Kind::IfNotNull => self.if_not_null(left, node),
            Kind::Binary => {
                let right = self.expression(second)?;
                self.binary(self.tree.word(node), left, right, node)
            }
            Kind::Cast => {
                let ty = self.resolve(second)?;
                self.cast(left, ty)
            }
            _ => self.type_test(left, node),
        }
    }

    fn conditional(&mut self, node: NodeId) -> Result<Expr> {
        let mut code = self.read_as(self.tree.child(node, 0), BOOL)?;
        let then = self.read(self.tree.child(node, 1))?;
        let otherwise = self.read(self.tree.child(node, 2))?;
        let widens = otherwise.ty != SKIPPED && self.cost(&then, otherwise.ty).is_some();
        let ty = if widens { otherwise.ty } else { then.ty };
        code.branch(
            self.convert(then, ty)?.code,
            self.convert(otherwise, ty)?.code,
        );
        let mut result = expr(ty, &[], node);
        result.code = code;
        Ok(result)
    }

    fn if_not_null(&mut self, target: Expr, node: NodeId) -> Result<Expr> {
        let mut target = self.value(target)?;
        self.body.guarded = target.ty;
        let rest = self.expression(self.tree.child(node, 1))?;
        let rest = self.value(rest)?;
        if self.is_value_type(rest.ty) && self.body.discarded != node {
            return Err(self.unsupported(node, &format!("{}?", self.type_name(rest.ty))));
        }
        target.code.add(&[Op::Duplicate(1), Op::Null, Op::Equal]);
        target.code.branch(
            Code::of(if rest.ty == VOID { &[Op::Pop] } else { &[] }),
            rest.code,
        );
        target.ty = rest.ty;
        Ok(target)
    }

    /// `is` and `as`.
    fn type_test(&mut self, value: Expr, node: NodeId) -> Result<Expr> {
        let ty = self.resolve(self.tree.child(node, 1))?;
        let mut variable = None;
        if let declared @ 1.. = self.tree.child(node, 2) {
            variable = Some(self.declare_local(
                declared,
                ty,
                Code::of(&[Op::Duplicate(1), self.type_operand(ty), Op::Cast]),
            )?);
        }
        if ty == SKIPPED || value.ty == SKIPPED {
            return self.skip(vec![value], node);
        }
        let mut value = self.convert(value, OBJECT)?;
        value
            .code
            .add(&[Op::Duplicate(1), self.type_operand(ty), Op::Is]);
        if self.tree.kind(node) == Kind::As {
            value
                .code
                .branch(Code::default(), Code::of(&[Op::Pop, Op::Null]));
        } else {
            let mut then = variable.unwrap_or_default();
            then.add(&[Op::Pop, Op::Int(1)]);
            value.code.branch(then, Code::of(&[Op::Pop, Op::Int(0)]));
        }
        value.ty = if self.tree.kind(node) == Kind::As {
            ty
        } else {
            BOOL
        };
        value.form = Form::Value;
        Ok(value)
    }

    /// Code for an expression that stands as a statement. It leaves nothing on the stack.
    pub(super) fn evaluate(&mut self, node: NodeId) -> Result<Code> {
        let kind = self.tree.kind(node);
        self.body.discarded = node;
        let mut result = if matches!(kind, Kind::Assign | Kind::Postfix)
            || matches!(self.tree.word(node), "++" | "--")
        {
            let target = self.expression(self.tree.child(node, 0))?;
            self.assignment(node, target, false)?
        } else if matches!(kind, Kind::Call | Kind::New | Kind::IfNotNull) {
            let value = self.expression(node)?;
            let mut value = self.value(value)?;
            value
                .code
                .add(if value.ty == VOID { &[] } else { &[Op::Pop] });
            value
        } else {
            self.expression(node)?;
            return Err(self.error_about(node, &problems::NOT_A_STATEMENT));
        };
        self.body.actions += usize::from(result.ty != SKIPPED);
        result.code.mark(self.line(node));
        Ok(result.code)
    }
}
