//! Checks an expression by its kind.

use super::{Checker, Code, Expr, Form, expr};
use crate::error::Result;
use crate::script::bytecode::{Op, Type, types::*};
use crate::script::problems;
use crate::script::syntax::{NodeId, Syntax};

impl Checker<'_> {
    /// Walks down the left edge in a loop, so that `1 + 1 + …` and `a.b.c…` may be of any length.
    pub(super) fn expression(&mut self, mut node: NodeId) -> Result<Expr> {
        let mut spine = Vec::new();
        while let Some(left) = self.left_of(node) {
            spine.push(node);
            node = left;
        }
        let mut checked = self.leaf(node);
        loop {
            let mut result = checked.or_else(|error| self.skip_faulty(error, node))?;
            result.node = node;
            result.code.mark(self.tree.line(node));
            if matches!(result.form, Form::Value) {
                self.complete(&mut result);
            }
            self.meanings[node].ty = result.ty;
            let Some(next) = spine.pop() else {
                return Ok(result);
            };
            node = next;
            checked = self.extend(node, result);
        }
    }

    /// The part that a node extends.
    fn left_of(&self, node: NodeId) -> Option<NodeId> {
        use Syntax::*;
        match *self.tree.syntax(node) {
            Call { callee, .. } => Some(callee).filter(|_| !self.tree.is_nameof(node)),
            Member { target, .. }
            | Index { target, .. }
            | IfNotNull { target, .. }
            | Count { target, .. } => Some(target),
            Binary { left: value, .. }
            | Cast { value, .. }
            | Is { value, .. }
            | As { value, .. }
            | Choice { subject: value, .. } => Some(value),
            _ => None,
        }
    }

    /// Notes where the value of one of the reader's expressions is ready, for a trace of the run.
    pub(super) fn complete(&self, value: &mut Expr) {
        let has_one_end = match self.tree.syntax(value.node) {
            Syntax::Binary { operator, .. } => !matches!(operator.symbol(), "&&" | "||" | "??"),
            Syntax::Conditional { .. }
            | Syntax::Choice { .. }
            | Syntax::IfNotNull { .. }
            | Syntax::Is { .. }
            | Syntax::As { .. } => false,
            _ => true,
        };
        if has_one_end && self.tree.own_nodes.contains(&value.node) {
            value.code.complete(value.node);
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

    fn leaf(&mut self, node: NodeId) -> Result<Expr> {
        use Syntax::*;
        match *self.tree.syntax(node) {
            Literal(literal) => self.literal_value(node, literal),
            Name { .. } => self.name(node),
            This | Base => self.this(node),
            Guarded => Ok(expr(self.body.guarded, &[], node)),
            // Only `nameof` is a leaf.
            Call { ref arguments, .. } => {
                let name = self.literal(self.tree.word(arguments[0]).into());
                Ok(expr(STRING, &[Op::Literal(name)], node))
            }
            Unary { operator, operand } => {
                let operand = self.expression(operand)?;
                self.unary(operator, operand, node)
            }
            Assign { target, .. } => {
                let target = self.expression(target)?;
                self.assignment(node, target, true)
            }
            Conditional {
                condition,
                then,
                otherwise,
            } => self.conditional(node, condition, [then, otherwise]),
            InferredArray { items } => self.inferred_array(node, items),
            New { ty: Some(ty), .. } | Default { ty: Some(ty) } | TypeOf { ty } => {
                let ty = self.resolve(ty)?;
                self.create(node, ty)
            }
            New { .. } | Default { .. } | Items { .. } | Lambda { .. } => {
                Ok(expr(PENDING, &[], node))
            }
            _ => Err(self.unexpected(node)),
        }
    }

    pub(super) fn unexpected(&self, node: NodeId) -> crate::error::Error {
        self.error(node, &problems::UNEXPECTED, &[&self.tree.word(node)])
    }

    fn extend(&mut self, node: NodeId, left: Expr) -> Result<Expr> {
        match *self.tree.syntax(node) {
            Syntax::Member { .. } => self.member(left, node),
            Syntax::Call { .. } => self.call(left, node),
            Syntax::Index { ref arguments, .. } => {
                let arguments = self.arguments(arguments)?;
                self.index(left, arguments, node)
            }
            Syntax::Count { .. } => self.assignment(node, left, true),
            Syntax::IfNotNull { rest, .. } => self.if_not_null(left, rest, node),
            Syntax::Binary {
                operator, right, ..
            } => {
                let right = self.expression(right)?;
                self.binary(operator, left, right, node)
            }
            Syntax::Cast { ty, .. } => {
                let ty = self.resolve(ty)?;
                self.cast(left, ty)
            }
            Syntax::As { ty, .. } => self.cast_or_null(left, ty, node),
            Syntax::Is { pattern, .. } => self.is(left, pattern, node),
            Syntax::Choice { ref arms, .. } => self.choice(left, arms, node),
            _ => Err(self.unexpected(node)),
        }
    }

    fn conditional(
        &mut self,
        node: NodeId,
        condition: NodeId,
        [then, otherwise]: [NodeId; 2],
    ) -> Result<Expr> {
        let mut code = self.read_as(condition, BOOL)?;
        let then = self.read(then)?;
        let otherwise = self.read(otherwise)?;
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

    fn if_not_null(&mut self, target: Expr, rest: NodeId, node: NodeId) -> Result<Expr> {
        let mut target = self.value(target)?;
        self.body.guarded = target.ty;
        let rest = self.expression(rest)?;
        let rest = self.value(rest)?;
        if self.is_value_type(rest.ty) && self.body.discarded != node {
            return Err(self.unsupported(node, &format!("{}?", self.out.type_name(rest.ty))));
        }
        target.code.add(&[Op::Duplicate(1), Op::Null, Op::Equal]);
        target.code.branch(
            Code::of(if rest.ty == VOID { &[Op::Pop] } else { &[] }),
            rest.code,
        );
        target.ty = rest.ty;
        Ok(target)
    }

    /// `as`.
    fn cast_or_null(&mut self, value: Expr, ty: NodeId, node: NodeId) -> Result<Expr> {
        let ty = self.resolve(ty)?;
        if ty == SKIPPED || value.ty == SKIPPED {
            return self.skip(vec![value], node);
        }
        let mut value = self.convert(value, OBJECT)?;
        value
            .code
            .add(&[Op::Duplicate(1), self.type_operand(ty), Op::Is]);
        value
            .code
            .branch(Code::default(), Code::of(&[Op::Pop, Op::Null]));
        value.ty = ty;
        Ok(value)
    }

    /// Code for an expression that stands as a statement. It leaves nothing on the stack.
    pub(super) fn evaluate(&mut self, node: NodeId) -> Result<Code> {
        let syntax = self.tree.syntax(node);
        self.body.discarded = node;
        let mut result =
            if let Syntax::Assign { target, .. } | Syntax::Count { target, .. } = *syntax {
                let target = self.expression(target)?;
                let mut assigned = self.assignment(node, target, false)?;
                self.complete(&mut assigned);
                assigned
            } else if matches!(
                syntax,
                Syntax::Call { .. } | Syntax::New { .. } | Syntax::IfNotNull { .. }
            ) {
                let value = self.expression(node)?;
                let mut value = self.value(value)?;
                value
                    .code
                    .add(if value.ty == VOID { &[] } else { &[Op::Pop] });
                value
            } else {
                self.expression(node)?;
                return Err(match self.tree.word(node) {
                    "==" => self.error(node, &problems::COMPARED_FOR_ASSIGNED, &[]),
                    _ => self.error_about(node, &problems::NOT_A_STATEMENT),
                });
            };
        self.body.actions += usize::from(result.ty != SKIPPED);
        result.code.mark(self.tree.line(node));
        Ok(result.code)
    }
}
