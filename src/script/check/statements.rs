//! Checks statements and lays out their jumps.

use super::{Checker, Code, expr};
use crate::error::Result;
use crate::script::bytecode::{Op, Type, types::*};
use crate::script::problems;
use crate::script::syntax::{Kind, NONE, NodeId};

/// Points the `placeholder`s in `code` at `target`, and says whether there were any.
fn patch(code: &mut Code, placeholder: Op, target: i32) -> bool {
    let mut found = false;
    for (index, (op, _)) in code.0.iter_mut().enumerate() {
        if *op == placeholder {
            *op = Op::Jump(target - index as i32 - 1);
            found = true;
        }
    }
    found
}

impl Checker<'_> {
    pub(super) fn statement(&mut self, node: NodeId) -> Result<Code> {
        let (kind, first) = (self.tree.kind(node), self.tree.child(node, 0));
        let mark = self.open_scope();
        let mut code = Code::default();
        match kind {
            Kind::Block | Kind::Empty => {
                for &statement in self.children(node) {
                    code.append(self.statement(statement)?);
                }
            }
            Kind::Locals => code = self.locals(node)?,
            Kind::Evaluate => code = self.evaluate(first)?,
            Kind::If => code = self.if_chain(node)?,
            Kind::Loop => code = self.repeat(node)?,
            Kind::ForEach => code = self.for_each(node)?,
            Kind::Switch => code = self.switch(node)?,
            Kind::Break if self.body.loops + self.body.switches > 0 => code.add(&[Op::Break]),
            Kind::Continue if self.body.loops > 0 => code.add(&[Op::Continue]),
            Kind::Return => code = self.return_statement(node)?,
            Kind::Yield if self.body.is_iterator => {
                let value = self.expression(first)?;
                code = self.convert(value, OBJECT)?.code;
                code.add(&[Op::Yield]);
            }
            Kind::Throw => {
                let message = self.tree.child(first, 2);
                code.add(&[Op::Literal(
                    self.literal(self.tree.word(self.tree.child(first, 0)).into()),
                )]);
                code.append(if message == NONE {
                    Code::of(&[Op::Null])
                } else {
                    self.read_as(message, STRING)?
                });
                code.add(&[self.intrinsic("Throw")]);
            }
            _ => return Err(self.error(node, &problems::UNEXPECTED, &[&self.tree.word(node)])),
        }
        if matches!(
            kind,
            Kind::Break | Kind::Continue | Kind::Return | Kind::Throw | Kind::Yield
        ) {
            self.body.reachable &= kind == Kind::Yield;
            self.body.actions += 1;
        }
        // A variable declared in a plain statement, or by `out` in an `if`, lives on after it.
        if self.body.locals.len() == mark.0
            || !matches!(kind, Kind::Locals | Kind::Evaluate | Kind::If)
        {
            self.close_scope(mark);
        }
        code.mark(self.line(node));
        Ok(code)
    }

    /// The type written in a `Declare`, unless it is `var` or left out.
    pub(super) fn declared_type(&mut self, node: NodeId) -> Result<Option<Type>> {
        match self.tree.child(node, 0) {
            ty if ty == NONE || self.tree.word(ty) == "var" => Ok(None),
            ty => self.resolve(ty).map(Some),
        }
    }

    fn locals(&mut self, node: NodeId) -> Result<Code> {
        let mut code = Code::default();
        for &variable in self.children(node) {
            let (ty, value) = match (self.declared_type(variable)?, self.tree.child(variable, 1)) {
                (None, NONE) => return Err(self.error_about(variable, &problems::NEEDS_A_TYPE)),
                (Some(ty), NONE) => (ty, Code::of(&[Op::Null])),
                (Some(ty), value) => (ty, self.read_as(value, ty)?),
                (None, value) => self.read(value).map(|value| (value.ty, value.code))?,
            };
            code.append(self.declare_local(variable, ty, value)?);
        }
        Ok(code)
    }

    fn return_statement(&mut self, node: NodeId) -> Result<Code> {
        let (value, returns) = (self.tree.child(node, 0), self.body.returns);
        if (value == NONE) != (returns == VOID) {
            return Err(self.error(node, &problems::BAD_RETURN, &[&self.type_name(returns)]));
        }
        if value == NONE {
            return Ok(self.leave());
        }
        let mut code = self.read_as(value, returns)?;
        code.add(&[Op::ReturnValue]);
        Ok(code)
    }

    fn if_chain(&mut self, node: NodeId) -> Result<Code> {
        let (reachable, actions, uses) = (
            self.body.reachable,
            self.body.actions,
            self.supplied_uses.len(),
        );
        let (mut code, mut exits) = (Code::default(), Vec::new());
        let mut falls_out = self.children(node).len().is_multiple_of(2);
        for branch in self.children(node).chunks(2) {
            self.body.reachable = true;
            if let [condition, then] = *branch {
                code.append(self.read_as(condition, BOOL)?);
                let then = self.statement(then)?;
                code.add(&[Op::JumpUnless(then.len() + 1)]);
                code.append(then);
                exits.push(code.0.len());
                code.add(&[Op::Jump(0)]);
            } else {
                code.append(self.statement(branch[0])?);
            }
            falls_out |= self.body.reachable;
        }
        for exit in exits {
            code.0[exit].0 = Op::Jump(code.len() - exit as i32 - 1);
        }
        if self.body.actions == actions {
            // All that depends on the condition is skipped too, so its value does not matter.
            self.supplied_uses.truncate(uses);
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
        patch(&mut body, Op::Continue, end);
        Ok(body)
    }

    fn repeat(&mut self, node: NodeId) -> Result<Code> {
        let [start, condition, step, body] = [0, 1, 2, 3].map(|index| self.tree.child(node, index));
        let mut code = self.statement(start)?;
        let test = if condition == NONE {
            Code::of(&[Op::Int(1)])
        } else {
            self.read_as(condition, BOOL)?
        };
        let endless = matches!(test.0[..], [(Op::Int(1), _)]);
        let mut body = self.loop_body(body)?;
        body.append(self.statement(step)?);
        if self.tree.word(node) != "do" {
            code.add(&[Op::Jump(body.len())]);
        }
        body.append(test);
        body.add(&[Op::JumpIf(-body.len() - 1)]);
        let end = body.len();
        self.body.reachable &= patch(&mut body, Op::Break, end) || !endless;
        code.append(body);
        Ok(code)
    }

    fn for_each(&mut self, node: NodeId) -> Result<Code> {
        let [variable, source, body] = [0, 1, 2].map(|index| self.tree.child(node, index));
        let mut items = self.read(source)?;
        self.guard(&mut items, source);
        if let Some(&(id, through)) = self.members_named(items.ty, "GetEnumerator").first() {
            if self.class(through).script.is_some() {
                return Err(self.unsupported(source, "GetEnumerator"));
            }
            items.code.add(&[self.call_op(id, 0, false)]);
            items.ty = self.substitute(self.members[id].ty, through, VOID);
        }
        let element = match self.argument_as(items.ty, SEQUENCE) {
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
                    &[&"foreach", &self.type_name(items.ty)],
                ));
            }
        };
        let [list, index, _version] = [(); 3].map(|()| self.new_slot());
        let mut code = items.code;
        code.add(&[Op::SetLocal(list), Op::Null, Op::SetLocal(index)]);
        let ty = self.declared_type(variable)?.unwrap_or(element);
        let item = self.cast(expr(element, &[], variable), ty)?;
        let mut round = self.declare_local(variable, ty, item.code)?;
        round.append(self.loop_body(body)?);
        round.add(&[Op::Jump(-round.len() - 3)]);
        let end = round.len();
        patch(&mut round, Op::Break, end);
        code.add(&[Op::Next(list)]);
        code.mark(self.line(node));
        code.add(&[Op::Jump(end)]);
        code.append(round);
        Ok(code)
    }

    fn switch(&mut self, node: NodeId) -> Result<Code> {
        let subject = self.read(self.tree.child(node, 0))?;
        let (slot, reachable) = (self.new_slot(), self.body.reachable);
        let (mut code, mut body) = (subject.code, Code::default());
        code.add(&[Op::SetLocal(slot)]);
        let (mut jumps, mut default, mut after_case) = (Vec::new(), None, true);
        self.body.switches += 1;
        for &child in &self.children(node)[1..] {
            let is_case = self.tree.kind(child) == Kind::Case;
            if is_case && !after_case && self.body.reachable {
                return Err(self.error(child, &problems::FALL_THROUGH, &[]));
            }
            after_case = is_case;
            self.body.reachable |= is_case;
            match self.tree.child(child, 0) {
                _ if !is_case => body.append(self.statement(child)?),
                NONE => default = Some(body.len()),
                label => {
                    let label = self.expression(label)?;
                    let equal = self.binary(
                        "==",
                        expr(subject.ty, &[Op::Local(slot)], subject.node),
                        label,
                        child,
                    )?;
                    code.append(self.convert(equal, BOOL)?.code);
                    jumps.push((code.0.len(), body.len()));
                    code.add(&[Op::JumpIf(0)]);
                }
            }
        }
        self.body.switches -= 1;
        let end = body.len();
        code.add(&[Op::Jump(default.unwrap_or(end))]);
        for (index, target) in jumps {
            code.0[index].0 = Op::JumpIf(code.len() + target - index as i32 - 1);
        }
        self.body.reachable = reachable
            && (patch(&mut body, Op::Break, end) || default.is_none() || self.body.reachable);
        code.append(body);
        Ok(code)
    }
}
