//! Checks statements and lays out their jumps.

use super::{Checker, Code, expr};
use crate::error::Result;
use crate::script::bytecode::{Op, Type, types::*};
use crate::script::problems;
use crate::script::syntax::{Branch, NodeId, Syntax};

impl Checker<'_> {
    pub(super) fn statement(&mut self, node: NodeId) -> Result<Code> {
        self.or_no_code(|checker| checker.whole_statement(node))
    }

    fn whole_statement(&mut self, node: NodeId) -> Result<Code> {
        use Syntax::*;
        let (syntax, mark) = (self.tree.syntax(node), self.open_scope());
        let mut code = match *syntax {
            Block { ref statements } => self.block(statements)?,
            Locals { ref variables } => self.locals(variables)?,
            Evaluate { value } => self.evaluate(value)?,
            If {
                ref branches,
                otherwise,
            } => self.if_chain(branches, otherwise)?,
            Loop {
                start,
                condition,
                step,
                body,
                tests_first,
            } => {
                let mut code = self.block(start.as_slice())?;
                code.append(self.repeat(condition, body, step, tests_first)?);
                code
            }
            ForEach {
                variable,
                collection,
                body,
            } => self.for_each(node, variable, collection, body)?,
            Switch {
                subject,
                ref statements,
            } => self.switch(subject, statements)?,
            Try {
                body,
                ref catches,
                finally,
            } => self.attempt(node, body, catches, finally)?,
            Break if self.body.loops + self.body.switches > 0 => Code::of(&[Op::Break]),
            Continue if self.body.loops > 0 => Code::of(&[Op::Continue]),
            Return { value } => self.return_statement(node, value)?,
            Throw { exception } => self.throw(node, exception)?,
            Yield { value } if self.body.is_iterator && !self.body.in_finally => {
                let mut code = self.read_as(value, OBJECT)?;
                code.add(&[Op::Yield]);
                code
            }
            _ => return Err(self.unexpected(node)),
        };
        let leaves = matches!(syntax, Break | Continue | Return { .. } | Throw { .. });
        self.body.reachable &= !leaves;
        self.body.actions += usize::from(leaves || matches!(syntax, Yield { .. }));
        // A variable declared in a plain statement, or by `out` in an `if`, lives on after it.
        if self.body.locals.len() == mark.0
            || !matches!(syntax, Locals { .. } | Evaluate { .. } | If { .. })
        {
            self.close_scope(mark);
        }
        code.mark(self.tree.line(node));
        Ok(code)
    }

    fn block(&mut self, statements: &[NodeId]) -> Result<Code> {
        let mut code = Code::default();
        for &statement in statements {
            code.append(self.statement(statement)?);
        }
        Ok(code)
    }

    /// A variable's type, unless that is `var` or left out.
    pub(super) fn declared_type(&mut self, ty: Option<NodeId>) -> Result<Option<Type>> {
        ty.filter(|&ty| self.tree.word(ty) != "var")
            .map(|ty| self.resolve(ty))
            .transpose()
    }

    fn locals(&mut self, variables: &[NodeId]) -> Result<Code> {
        let mut code = Code::default();
        for &variable in variables {
            let Syntax::Variable { ty, value } = *self.tree.syntax(variable) else {
                return Err(self.unexpected(variable));
            };
            let (ty, value) = match (self.declared_type(ty)?, value) {
                (None, None) => return Err(self.error_about(variable, &problems::NEEDS_A_TYPE)),
                (Some(ty), None) => (ty, Code::of(&[Op::Null])),
                (Some(ty), Some(value)) => (ty, self.read_as(value, ty)?),
                (None, Some(value)) => self
                    .read_for(variable, value)
                    .map(|value| (value.ty, value.code))?,
            };
            code.append(self.declare_local(variable, ty, value)?);
        }
        Ok(code)
    }

    fn return_statement(&mut self, node: NodeId, value: Option<NodeId>) -> Result<Code> {
        let returns = self.body.returns;
        if value.is_none() != (returns == VOID) {
            return Err(self.error(node, &problems::BAD_RETURN, &[&self.out.type_name(returns)]));
        }
        let Some(value) = value else {
            return Ok(self.leave());
        };
        let mut code = self.read_as(value, returns)?;
        code.add(&[Op::ReturnValue]);
        Ok(code)
    }

    fn if_chain(&mut self, branches: &[Branch], otherwise: Option<NodeId>) -> Result<Code> {
        let (reachable, actions, uses) = (
            self.body.reachable,
            self.body.actions,
            self.notes.supplied.len(),
        );
        let (mut code, mut pieces, mut falls_out) = (Code::default(), Vec::new(), false);
        for branch in branches {
            self.body.reachable = true;
            pieces.push((
                self.read_as(branch.condition, BOOL)?,
                self.statement(branch.then)?,
            ));
            falls_out |= self.body.reachable;
        }
        self.body.reachable = true;
        code.first_of(pieces, self.block(otherwise.as_slice())?);
        falls_out |= self.body.reachable;
        if self.body.actions == actions {
            // All that depends on the condition is skipped too, so its value does not matter.
            self.notes.supplied.truncate(uses);
        }
        self.body.reachable = reachable && falls_out;
        Ok(code)
    }

    fn loop_body(&mut self, node: NodeId) -> Result<Code> {
        let reachable = self.body.reachable;
        self.body.loops += 1;
        let mut body = self.statement(node)?;
        self.body.loops -= 1;
        self.body.reachable = reachable;
        let end = body.len();
        body.patch(Op::Continue, end);
        Ok(body)
    }

    fn repeat(
        &mut self,
        condition: Option<NodeId>,
        body: NodeId,
        step: Option<NodeId>,
        tests_first: bool,
    ) -> Result<Code> {
        let mut code = Code::default();
        let mut test = match condition {
            Some(condition) => self.read_as(condition, BOOL)?,
            None => Code::of(&[Op::Int(1)]),
        };
        let endless = matches!(test.0[..], [(Op::Int(1), _)]);
        if let Some(unknown) = condition.and_then(|condition| self.never_changes(condition)) {
            self.note_skipped(
                unknown,
                &problems::SKIPPED_LOOP,
                &self.tree.spelling(unknown),
            );
            test = Code::of(&[Op::Int(0)]);
        }
        let mut body = self.loop_body(body)?;
        body.append(self.block(step.as_slice())?);
        if tests_first {
            code.add(&[Op::Jump(body.len())]);
        }
        body.append(test);
        body.add(&[Op::JumpIf(-body.len() - 1)]);
        let end = body.len();
        self.body.reachable &= body.patch(Op::Break, end) || !endless;
        code.append(body);
        Ok(code)
    }

    /// The supplied value in a condition like `!reader.EndOfStream`, on which a loop would never end.
    fn never_changes(&self, condition: NodeId) -> Option<NodeId> {
        let value = match *self.tree.syntax(condition) {
            Syntax::Unary { operand, .. } => operand,
            _ => condition,
        };
        (self.meanings[value].unknown.is_some() && !self.body.is_iterator).then_some(value)
    }

    fn for_each(
        &mut self,
        node: NodeId,
        variable: NodeId,
        source: NodeId,
        body: NodeId,
    ) -> Result<Code> {
        let Syntax::Variable { ty, .. } = *self.tree.syntax(variable) else {
            return Err(self.unexpected(variable));
        };
        let mut items = self.read(source)?;
        self.guard(&mut items, source);
        if let Some(&(id, through)) = self.members_named(items.ty, "GetEnumerator").first() {
            if self.class(through).script.is_some() {
                return Err(self.unsupported(source, "GetEnumerator"));
            }
            items.code.add(&[self.call_op(id, 0, false)]);
            items.ty = self.substitute(self.members[id].ty, through, VOID);
        }
        let element = match self.out.argument_as(items.ty, SEQUENCE) {
            Some(element) => element,
            None if items.ty == SKIPPED => {
                self.note_skipped(source, &problems::SKIPPED_LOOP, &self.tree.spelling(source));
                items = expr(SKIPPED, &[Op::New(ARRAY as u32)], source);
                SKIPPED
            }
            None => {
                return Err(self.error(
                    source,
                    &problems::BAD_OPERANDS,
                    &[&"foreach", &self.out.type_name(items.ty)],
                ));
            }
        };
        let [list, index, _version] = [(); 3].map(|()| self.new_slot());
        let mut code = items.code;
        code.add(&[Op::SetLocal(list), Op::Null, Op::SetLocal(index)]);
        let ty = self.declared_type(ty)?.unwrap_or(element);
        let item = if ty == SKIPPED || element == SKIPPED {
            Code::default()
        } else {
            self.cast(expr(element, &[], variable), ty)?.code
        };
        let mut round = self.declare_local(variable, ty, item)?;
        round.append(self.loop_body(body)?);
        round.add(&[Op::Jump(-round.len() - 3)]);
        let end = round.len();
        round.patch(Op::Break, end);
        code.add(&[Op::Next(list)]);
        code.mark(self.tree.line(node));
        code.add(&[Op::Jump(end)]);
        code.append(round);
        Ok(code)
    }

    fn switch(&mut self, subject: NodeId, statements: &[NodeId]) -> Result<Code> {
        let subject = self.expression(subject)?;
        let (mut code, subject) = self.hold(subject)?;
        let (mut body, reachable) = (Code::default(), self.body.reachable);
        let (mut jumps, mut default, mut after_case) = (Vec::new(), None, true);
        self.body.switches += 1;
        for &child in statements {
            let Syntax::Case { pattern, guard } = *self.tree.syntax(child) else {
                body.append(self.statement(child)?);
                after_case = false;
                continue;
            };
            if !after_case && self.body.reachable {
                return Err(self.error(child, &problems::FALL_THROUGH, &[]));
            }
            (after_case, self.body.reachable) = (true, true);
            let Some(pattern) = pattern else {
                default = Some(body.len());
                continue;
            };
            code.append(self.guarded_test(&subject, pattern, guard, child)?);
            jumps.push((code.0.len(), body.len()));
            code.add(&[Op::JumpIf(0)]);
        }
        self.body.switches -= 1;
        let end = body.len();
        code.add(&[Op::Jump(default.unwrap_or(end))]);
        for (index, target) in jumps {
            code.0[index].0 = Op::JumpIf(code.len() + target - index as i32 - 1);
        }
        self.body.reachable =
            reachable && (body.patch(Op::Break, end) || default.is_none() || self.body.reachable);
        code.append(body);
        Ok(code)
    }
}
