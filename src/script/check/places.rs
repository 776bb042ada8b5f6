//! Things that can be assigned to: locals, fields, properties, elements, and parts of a struct in any of them.

use super::locals::Storage;
use super::{Checker, Code, Expr, Form, MemberId, Symbol, expr};
use crate::error::Result;
use crate::script::bytecode::{Op, types::*};
use crate::script::problems;
use crate::script::syntax::{Binary, MemberKind, NONE, NodeId, Syntax, TypeKind, modifier};

#[derive(Clone)]
pub struct Place {
    /// How many values the first step takes: none for a local, an object for a field.
    operands: u32,
    /// How to read and write: first the variable, then each part of a struct within it.
    steps: Vec<(Op, Option<Op>)>,
    /// The struct came from a property, so changing a part would change only a copy.
    is_copy: bool,
}

impl Place {
    pub(super) fn new(operands: u32, read: Op, write: Option<Op>) -> Self {
        Self {
            operands,
            steps: vec![(read, write)],
            is_copy: false,
        }
    }

    pub(super) fn local(slot: u32) -> Self {
        Self::new(0, Op::Local(slot), Some(Op::SetLocal(slot)))
    }

    fn is_variable(&self) -> bool {
        let stored = |step: &(Op, Option<Op>)| {
            !matches!(step.0, Op::Call(_) | Op::CallVirtual(_) | Op::Native(..))
        };
        self.steps
            .iter()
            .all(|step| stored(step) && step.1.is_some())
    }

    pub(super) fn read(&self, code: &mut Code) {
        for step in &self.steps {
            code.add(&[step.0]);
        }
    }

    /// Stacks up the structs that a write passes through, and if asked, the present value.
    pub(super) fn open(&self, code: &mut Code, with_value: bool) {
        let count = self.steps.len() - usize::from(!with_value);
        for (index, step) in self.steps[..count].iter().enumerate() {
            match if index == 0 { self.operands } else { 1 } {
                0 => code.add(&[step.0]),
                operands => code.add(&[Op::Duplicate(operands), step.0]),
            }
        }
    }

    /// Writes the value on top, after [`Place::open`].
    pub(super) fn close(&self, code: &mut Code) {
        for step in self.steps.iter().rev() {
            code.add(step.1.as_slice());
        }
    }
}

impl Checker<'_> {
    pub(super) fn local(&mut self, index: usize, node: NodeId) -> Expr {
        let local = &self.body.locals[index];
        let mut result = expr(local.ty, &[Op::Local(local.slot)], node);
        result.form = Form::Place(match local.storage {
            Storage::Slot => {
                result.code = Code::default();
                Place::local(local.slot)
            }
            Storage::Cell => Place::new(1, Op::Field(0), Some(Op::SetField(0))),
            Storage::Reference => Place::new(1, Op::Load, Some(Op::Store)),
        });
        self.meanings[node].symbol = Symbol::Local(local.node);
        result
    }

    pub(super) fn field_or_property(
        &mut self,
        mut target: Expr,
        id: MemberId,
        node: NodeId,
    ) -> Result<Expr> {
        let member = &self.members[id];
        let (syntax, owner, slot) = (
            member.syntax.clone(),
            member.owner,
            member.slot.unwrap_or(0) as u32,
        );
        let is_static = member.has(modifier::STATIC);
        if member.has(modifier::CONST) {
            let op = match member.value {
                Some(value) => Op::Int(value as i32),
                None => self.call_op(id, 0, false),
            };
            return Ok(expr(VOID, &[op], node));
        }
        let in_struct = self.is_kind(owner, TypeKind::Struct) && !is_static;
        let (read, write) = if syntax.kind == MemberKind::Field {
            let locked = member.has(modifier::READONLY)
                && !(self.body.constructs && self.body.owner == owner);
            let (read, write) = self.storage_ops(owner, slot, is_static);
            if is_static {
                target.code.add(&[Op::Statics(owner as u32)]);
            }
            (read, Some(write).filter(|_| !locked))
        } else {
            let settable =
                syntax.setter.is_some() || (member.slot.is_some() && self.body.constructs);
            let dispatch = !matches!(self.tree.syntax(target.node), Syntax::Base);
            (
                self.call_op(id, 0, dispatch),
                settable.then(|| self.call_op(id, 1, dispatch)),
            )
        };
        if let (true, Form::Place(place)) = (in_struct, &mut target.form) {
            place.is_copy |= !place.is_variable();
            place.steps.push((read, write));
        } else {
            let owner_node = target.node;
            target = self.value(target)?;
            self.guard(&mut target, owner_node);
            let mut place = Place::new(
                (!is_static || syntax.kind == MemberKind::Field).into(),
                read,
                write,
            );
            place.is_copy = in_struct;
            target.form = Form::Place(place);
        }
        target.node = node;
        Ok(target)
    }

    pub(super) fn storage_ops(&self, owner: usize, slot: u32, is_static: bool) -> (Op, Op) {
        if is_static || !self.is_kind(owner, TypeKind::Struct) {
            (Op::Field(slot), Op::SetField(slot))
        } else if self.class(owner).is_vector {
            (Op::Part(slot), Op::SetLane(slot))
        } else {
            (Op::Part(slot), Op::SetPart(slot))
        }
    }

    /// The variable that a struct's method may write its changed self back to.
    pub(super) fn receiver_place(&self, target: &mut Expr) -> Option<Place> {
        match &target.form {
            Form::Place(place)
                if self.is_kind(target.ty, TypeKind::Struct)
                    && place.is_variable()
                    && !place.is_copy =>
            {
                Some(place.clone())
            }
            _ => None,
        }
    }

    /// Reads a place, so that the code pushes one value.
    pub(super) fn value(&mut self, mut value: Expr) -> Result<Expr> {
        if matches!(value.form, Form::Unsettled(_)) {
            return self.settle(value, FLOAT);
        }
        match std::mem::take(&mut value.form) {
            Form::Value => {}
            Form::Place(place) => place.read(&mut value.code),
            Form::Undeclared => {
                let ty = self.guess_type(value.node);
                value = self.declare_field(value.node, ty)?;
                return self.value(value);
            }
            _ => return Err(self.error_about(value.node, &problems::NOT_A_VALUE)),
        }
        if value.ty == PENDING {
            return Err(self.error_about(value.node, &problems::NEEDS_A_TYPE));
        }
        if value.node != NONE {
            value.code.mark(self.tree.line(value.node));
            self.complete(&mut value);
        }
        Ok(value)
    }

    pub(super) fn writable(&self, target: &mut Expr) -> Result<Place> {
        match std::mem::take(&mut target.form) {
            Form::Place(place) if place.is_copy => {
                let whole = self.tree.spelling(self.tree.target(target.node));
                Err(self.error(
                    target.node,
                    &problems::PART_OF_COPY,
                    &[&whole, &self.tree.word(target.node)],
                ))
            }
            Form::Place(place) if place.steps.iter().all(|step| step.1.is_some()) => {
                if place.steps[0].0 == Op::Local(0) && self.body.has_this && !self.body.returns_this
                {
                    return Err(self.unsupported(target.node, "this = …"));
                }
                Ok(place)
            }
            // A vector's indexer can be set in Unity, and here only read.
            _ if matches!(self.tree.syntax(target.node), Syntax::Index { .. })
                && target.ty == FLOAT =>
            {
                Err(self.unsupported(
                    target.node,
                    &format!("{} = …", self.tree.spelling(target.node)),
                ))
            }
            _ if target.ty == BOOL
                && matches!(self.tree.syntax(target.node), Syntax::Binary { .. }) =>
            {
                Err(self.error(target.node, &problems::ASSIGNED_IN_TEST, &[]))
            }
            _ => Err(self.error_about(target.node, &problems::READ_ONLY)),
        }
    }

    /// Pushes where a variable is, for `ref` and `out`. A part of a struct has no address, so a copy of it is
    /// passed, which `afterwards` writes back.
    pub(super) fn address(&mut self, mut target: Expr, afterwards: &mut Code) -> Result<Code> {
        let place = self.writable(&mut target)?;
        match place.steps[..] {
            [(Op::Local(slot), _)] => target.code.add(&[Op::LocalAddress(slot)]),
            [(Op::Field(slot), _)] => target.code.add(&[Op::Int(slot as i32), Op::Address]),
            [(Op::Element, _)] => target.code.add(&[Op::Address]),
            [(Op::Load, _)] => {}
            [(Op::Local(_) | Op::Field(_), _), _, ..] if place.is_variable() => {
                let (holder, copy) = (self.new_slot(), self.new_slot());
                if place.operands == 1 {
                    target.code.add(&[Op::Duplicate(1), Op::SetLocal(holder)]);
                    afterwards.add(&[Op::Local(holder)]);
                }
                place.read(&mut target.code);
                target
                    .code
                    .add(&[Op::SetLocal(copy), Op::LocalAddress(copy)]);
                place.open(afterwards, false);
                afterwards.add(&[Op::Local(copy)]);
                place.close(afterwards);
            }
            _ => {
                return Err(self.unsupported(
                    target.node,
                    &format!("ref {}", self.tree.spelling(target.node)),
                ));
            }
        }
        Ok(target.code)
    }

    /// `=`, `+=`, `++` and their kin. Unless the result is `used`, nothing is left on the stack.
    pub(super) fn assignment(
        &mut self,
        node: NodeId,
        mut target: Expr,
        used: bool,
    ) -> Result<Expr> {
        if target.ty == SKIPPED
            && !used
            && let Some(made) = self.unknown_velocity(node, target.node)?
        {
            return Ok(made);
        }
        let (operator, mut value, counts, keeps_old) = match *self.tree.syntax(node) {
            Syntax::Count {
                operator,
                gives_old,
                ..
            } => (
                Some(operator),
                expr(INT, &[Op::Int(1)], node),
                true,
                gives_old,
            ),
            Syntax::Assign {
                operator, value, ..
            } => (operator, self.expression(value)?, false, false),
            _ => return Err(self.unexpected(node)),
        };
        if matches!(target.form, Form::Undeclared) {
            value = self.value(value)?;
            let ty = if value.ty == INT && !counts {
                FLOAT
            } else {
                value.ty
            };
            target = self.declare_field(target.node, ty)?;
        }
        let keeps_constant = operator.is_none()
            && matches!(&target.form, Form::Place(place) if place.is_variable() && !place.is_copy)
            && self.is_unknown_constant(&value);
        if target.ty == SKIPPED && !keeps_constant {
            let mut skipped = self.skip(vec![target, value], node)?;
            skipped.code.add(if used { &[] } else { &[Op::Pop] });
            return Ok(skipped);
        }
        let (place, ty) = (self.writable(&mut target)?, target.ty);
        if let (true, false, INT, [(Op::Local(slot), _)]) = (counts, used, ty, &place.steps[..]) {
            return Ok(expr(
                VOID,
                &[Op::Count(
                    *slot,
                    if operator == Some(Binary::Add) { 1 } else { -1 },
                )],
                node,
            ));
        }
        let kept = self.new_slot();
        let keep = [Op::Duplicate(1), Op::SetLocal(kept)];

        place.open(&mut target.code, operator.is_some());
        if let Some(operator) = operator {
            let old = expr(ty, if used && keeps_old { &keep } else { &[] }, target.node);
            value = self.binary(operator, old, value, node)?;
            if ty == CHAR {
                value = self.cast(value, ty)?;
            }
        }
        let mut worked_out = self.convert(value, ty)?.code;
        // The sum in `a += b` has the assignment's node, and would count as another run of it.
        worked_out.forget(node);
        target.code.append(worked_out);
        target
            .code
            .add(if used && !keeps_old { &keep } else { &[] });
        place.close(&mut target.code);
        target.code.mark(self.tree.line(node));
        if used {
            target.code.add(&[Op::Local(kept)]);
        } else {
            target.ty = VOID;
        }
        target.node = node;
        Ok(target)
    }
}
