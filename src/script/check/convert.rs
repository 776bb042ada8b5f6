//! C#'s implicit and explicit conversions.

use super::{Checker, Code, Expr, Form, MemberId, Operand, expr};
use crate::error::{Error, Result};
use crate::script::bytecode::{Numeric, Op, Type, types::*};
use crate::script::problems;
use crate::script::syntax::{Syntax, TypeKind};

pub fn numeric(ty: Type) -> Option<Numeric> {
    use Numeric::*;
    [Char, Int, Long, Float, Double]
        .get(ty.wrapping_sub(CHAR))
        .copied()
}

impl Checker<'_> {
    /// How far `value` is from being a `to`, for choosing among overloads; `None` if it cannot become one.
    pub(super) fn cost(&self, value: &Expr, to: Type) -> Option<usize> {
        let from = value.ty;
        match value.form {
            Form::Undeclared => return Some(usize::from(to != self.guess_type(value.node))),
            Form::Methods(..) => {
                return (self.is_kind(to, TypeKind::Delegate) || to == SKIPPED).then_some(1);
            }
            Form::Type | Form::Namespace => return None,
            Form::Unsettled(_) => return self.unsettled_cost(to),
            _ => {}
        }
        if let Syntax::Lambda { parameters, .. } = self.tree.syntax(value.node)
            && from == PENDING
            && to != SKIPPED
        {
            let fits = |id: MemberId| self.members[id].parameters.len() == parameters.len();
            return self.signature(to).filter(|&id| fits(id)).map(|_| 1);
        }
        if from == SKIPPED {
            return Some(usize::from(to != self.guess_type(value.node)));
        }
        let zero_for_enum = from == INT
            && self.is_kind(to, TypeKind::Enum)
            && matches!(value.code.0[..], [(Op::Int(0), _)]);
        if from == PENDING || zero_for_enum {
            return Some(8);
        }
        self.standard_cost(from, to)
            .or_else(|| self.user_conversion(from, to, "implicit").map(|_| 20))
            .or_else(|| self.widens_mask(from, to).then_some(21))
    }

    /// C# may widen what a conversion gives, which lets a mask slip into the place of a distance.
    fn widens_mask(&self, from: Type, to: Type) -> bool {
        to == FLOAT && from == self.out.library_class("LayerMask")
    }

    fn standard_cost(&self, from: Type, to: Type) -> Option<usize> {
        let element = |ty| {
            self.out
                .argument_as(ty, SEQUENCE)
                .filter(|&element| !self.is_value_type(element))
        };
        Some(match (from, to) {
            (VOID, _) => return None,
            _ if from == to => 0,
            (CHAR..=DOUBLE, CHAR..=DOUBLE) if from < to => to - from,
            (NULL, _) if !self.is_value_type(to) => 1,
            (_, OBJECT | SKIPPED) => 30,
            _ if self.out.is_a(from, to) && !self.is_value_type(from) => 2,
            (METHOD_PARAMETER, _)
                if self
                    .body
                    .type_bound
                    .is_some_and(|bound| self.out.is_a(bound, to)) =>
            {
                2
            }
            (METHOD_PARAMETER, _) if self.in_library() && self.out.inherits(to, "Object") => 2,
            _ if self.class(to).definition == SEQUENCE
                && self.out.is_a(element(from)?, element(to)?) =>
            {
                3
            }
            _ => return None,
        })
    }

    /// A delegate type's `Invoke`.
    pub(super) fn signature(&self, ty: Type) -> Option<MemberId> {
        let members = &self.scopes[self.class(ty).definition].members;
        members
            .first()
            .copied()
            .filter(|_| self.is_kind(ty, TypeKind::Delegate))
    }

    pub(super) fn user_conversion(&self, from: Type, to: Type, word: &str) -> Option<MemberId> {
        let fits = |&id: &MemberId| {
            let member = &self.members[id];
            let takes = |&ty: &Type| from != NULL && self.standard_cost(from, ty).is_some();
            member.ty == to && member.parameters.len() == 1 && member.parameters.iter().all(takes)
        };
        self.named(word)?.members.iter().copied().find(fits)
    }

    pub(super) fn convert(&mut self, value: Expr, to: Type) -> Result<Expr> {
        let node = value.node;
        let mut value = match value.form {
            Form::Undeclared if to != OBJECT => self.declare_field(node, to)?,
            _ if to == SKIPPED && self.is_unknown_constant(&value) => {
                return Ok(self.unknown_constant(node));
            }
            _ if to == SKIPPED => return self.skip(vec![value], node),
            Form::Unsettled(_) => self.settle(value, to)?,
            Form::Methods(..) if self.signature(to).is_some() => {
                return self.method_delegate(*value, to);
            }
            Form::Value if value.ty == PENDING => return self.create(node, to),
            _ => value,
        };
        value = self.value(value)?;
        if self.widens_mask(value.ty, to) {
            value = self.convert(value, INT)?;
        }
        let from = value.ty;
        if from == SKIPPED {
            if to == self.out.library_class("InputAction") && self.tree.is_member(value.node) {
                return Ok(self.generated_action(value.node));
            }
            return self.supply(value, to);
        }
        if self.cost(&value, to).is_none() {
            return Err(self.mismatch(&value, to));
        }
        if let (None, Some(id)) = (
            self.standard_cost(from, to),
            self.user_conversion(from, to, "implicit"),
        ) {
            return self.apply_conversion(value, id);
        }
        match (from, to, &mut value.code.0[..]) {
            (INT, FLOAT, [(op @ Op::Int(_), _)]) => {
                if let Op::Int(whole) = *op {
                    *op = Op::Float(whole as f32);
                }
            }
            (CHAR..=LONG, FLOAT, _) => value.code.add(&[Op::Convert(Numeric::Float)]),
            (CHAR..=LONG, DOUBLE, _) => value.code.add(&[Op::Convert(Numeric::Double)]),
            (_, OBJECT, _) if self.is_value_type(from) || from == METHOD_PARAMETER => {
                value.code.add(&[self.type_operand(from), Op::Box]);
            }
            _ => {}
        }
        value.ty = to;
        Ok(value)
    }

    fn apply_conversion(&mut self, value: Expr, id: MemberId) -> Result<Expr> {
        let mut value = self.convert(value, self.members[id].parameters[0])?;
        value.code.add(&[self.call_op(id, 0, false)]);
        value.ty = self.members[id].ty;
        if let (BOOL, [.., (_, before), (_, after)]) = (value.ty, &mut value.code.0[..]) {
            // What a trace wants to know of `if (hit)` is whether it held.
            after.node = std::mem::take(&mut before.node);
        }
        Ok(value)
    }

    pub(super) fn mismatch(&self, value: &Expr, to: Type) -> Error {
        let start = self.tree.nodes[value.node].span.start;
        match (value.ty, to) {
            (DOUBLE, FLOAT) => self.tree.error(start, &problems::DOUBLE_TO_FLOAT, &[]),
            _ => self.tree.error(
                start,
                &problems::TYPE_MISMATCH,
                &[&self.out.type_name(value.ty), &self.out.type_name(to)],
            ),
        }
    }

    pub(super) fn cast(&mut self, mut value: Expr, to: Type) -> Result<Expr> {
        if to == INT && matches!(value.form, Form::Unsettled(_)) {
            value = self.settle(value, FLOAT)?;
        }
        if self.cost(&value, to).is_some() {
            return self.convert(value, to);
        }
        let mut value = self.value(value)?;
        let from = value.ty;
        let as_number = |ty| {
            numeric(if self.is_kind(ty, TypeKind::Enum) {
                INT
            } else {
                ty
            })
        };
        let by_interface =
            self.is_kind(from, TypeKind::Interface) || self.is_kind(to, TypeKind::Interface);
        if let (Some(_), Some(numeric)) = (as_number(from), as_number(to)) {
            value.code.add(&[Op::Convert(numeric)]);
        } else if let Some(id) = self.user_conversion(from, to, "explicit") {
            return self.apply_conversion(value, id);
        } else if self.in_library() && from != OBJECT {
            // The library casts only what it knows to fit.
        } else if [from, to].map(|ty| self.class(ty).definition) == [ARRAY; 2]
            && self
                .out
                .is_a(self.class(to).arguments[0], self.class(from).arguments[0])
        {
            // An array does not know the type of its elements.
        } else if from == OBJECT
            || self.out.is_a(to, from)
            || (by_interface && !self.is_value_type(from))
        {
            value.code.add(&[self.type_operand(to), Op::Cast]);
        } else {
            return Err(self.mismatch(&value, to));
        }
        value.ty = to;
        Ok(value)
    }

    /// A method's name, used as a delegate.
    fn method_delegate(&mut self, methods: Operand, to: Type) -> Result<Expr> {
        let node = methods.node;
        let (parameters, returns) = self.delegate_types(to);
        let fits = |&(id, _): &(MemberId, Type)| {
            let member = &self.members[id];
            let same = member.parameters == parameters || member.parameters.contains(&SKIPPED);
            same && member.ty == returns
                && member.parameters.len() == parameters.len()
                && member.syntax.type_parameter.is_none()
        };
        let found = self
            .members_named(methods.ty, self.tree.word(node))
            .into_iter()
            .find(fits);
        let Some((id, _)) = found else {
            return Err(self.error(
                node,
                &problems::TYPE_MISMATCH,
                &[&self.tree.word(node), &self.out.type_name(to)],
            ));
        };
        self.note_use(id, node);
        let mut result = expr(to, &[], node);
        let captured = match methods.form {
            _ if self.members[id].has(crate::script::syntax::modifier::STATIC) => 0,
            Form::Methods(true, None) => 1,
            _ => return Err(self.error_about(node, &problems::NEEDS_INSTANCE)),
        };
        result.code = if captured == 1 {
            methods.code
        } else {
            Code::default()
        };
        result
            .code
            .add(&[Op::Closure(self.function(id, 0) as u32, captured)]);
        Ok(result)
    }

    /// The parameters and the result of a delegate type.
    pub(super) fn delegate_types(&mut self, ty: Type) -> (Vec<Type>, Type) {
        let Some(id) = self.signature(ty) else {
            return (vec![], VOID);
        };
        let mut parameters = self.members[id].parameters.clone();
        for parameter in &mut parameters {
            *parameter = self.substitute(*parameter, ty, VOID);
        }
        (parameters, self.substitute(self.members[id].ty, ty, VOID))
    }
}
