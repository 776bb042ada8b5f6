//! The function being checked: its locals and their slots, and the lambdas that share them.

use super::functions::Job;
use super::{Checker, Code, Expr, expr};
use crate::error::Result;
use crate::script::bytecode::{Op, Type, types::*};
use crate::script::problems;
use crate::script::syntax::{NodeId, TokenId};

#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    Slot,
    /// On the heap, shared with lambdas.
    Cell,
    /// A `ref` or `out` parameter.
    Reference,
}

pub struct Local {
    name: usize,
    pub node: NodeId,
    pub ty: Type,
    pub slot: u32,
    pub storage: Storage,
    hides: Option<usize>,
}

/// The state of the function being checked.
#[derive(Default)]
pub struct Body {
    /// How an unknown Rigidbody is written, while an assignment to its velocity is checked.
    pub assigned_body: Option<String>,
    pub owner: Type,
    pub has_this: bool,
    pub returns: Type,
    /// A constructor, or a struct's method that hands back its changed self.
    pub returns_this: bool,
    pub constructs: bool,
    pub is_iterator: bool,
    pub is_local_function: bool,
    pub type_parameter: Option<TokenId>,
    pub type_slot: u32,
    /// What the method's type parameter is known to be.
    pub type_bound: Option<Type>,
    /// Inside a `catch`: the first of the two slots that hold what it caught.
    pub caught: Option<u32>,
    pub in_finally: bool,
    pub locals: Vec<Local>,
    /// Locals before this one belong to the code around a lambda, which may hide them.
    pub own_locals: usize,
    pub next_slot: u32,
    pub slots: u32,
    pub loops: usize,
    pub switches: usize,
    pub reachable: bool,
    /// How many statements so far were not skipped.
    pub actions: usize,
    /// Checking a parameter's default value, in the callee's class.
    pub in_default: bool,
    /// The type before the nearest `?.`.
    pub guarded: Type,
    /// The expression whose value the present statement throws away.
    pub discarded: NodeId,
}

impl Checker<'_> {
    /// A lambda gets a copy of the slots around it, so it can use the same numbers for them.
    pub(super) fn lambda(
        &mut self,
        node: NodeId,
        variables: &[NodeId],
        body: NodeId,
        ty: Type,
    ) -> Result<Expr> {
        let mut result = expr(PENDING, &[], node);
        if self.cost(&result, ty).is_none() {
            return Err(self.mismatch(&result, ty));
        }
        let (parameters, returns) = self.delegate_types(ty);
        let mark = self.open_scope();
        let captured = u8::try_from(mark.1).map_err(|_| self.unsupported(node, "=> (256)"))?;
        let function = self.plan(
            Job::Done,
            self.body.owner,
            usize::from(captured) + parameters.len(),
        );
        let Body {
            owner,
            has_this,
            type_parameter,
            type_slot,
            type_bound,
            next_slot,
            ..
        } = self.body;
        let locals = std::mem::take(&mut self.body.locals);
        let inner = Body {
            owner,
            has_this,
            returns,
            type_parameter,
            type_slot,
            type_bound,
            locals,
            own_locals: mark.0,
            next_slot,
            reachable: true,
            ..Body::default()
        };
        let outer = std::mem::replace(&mut self.body, inner);
        let mut code = Code::default();
        let checked = variables
            .iter()
            .zip(parameters)
            .try_for_each(|(&parameter, ty)| {
                self.declare_parameter(&mut code, self.name_id(parameter), parameter, ty, false)
            })
            .and_then(|()| self.function_body(body, self.token(node)))
            .map(|body| code.append(body));
        // The scope is closed even after an error, which the caller may pass over.
        self.link(function, code);
        self.close_scope(mark);
        self.body.locals = std::mem::replace(&mut self.body, outer).locals;
        checked?;
        (0..next_slot).for_each(|slot| result.code.add(&[Op::Local(slot)]));
        result
            .code
            .add(&[Op::Closure(function as u32, captured.into())]);
        result.ty = ty;
        Ok(result)
    }

    pub(super) fn new_slot(&mut self) -> u32 {
        self.body.next_slot += 1;
        self.body.slots = self.body.slots.max(self.body.next_slot);
        self.body.next_slot - 1
    }

    pub(super) fn open_scope(&self) -> (usize, u32) {
        (self.body.locals.len(), self.body.next_slot)
    }

    pub(super) fn close_scope(&mut self, (locals, next_slot): (usize, u32)) {
        while let Some(local) = (self.body.locals.len() > locals)
            .then(|| self.body.locals.pop())
            .flatten()
        {
            self.names[local.name].local = local.hides;
        }
        self.body.next_slot = next_slot;
    }

    fn add_local(
        &mut self,
        name: usize,
        node: NodeId,
        ty: Type,
        by_reference: bool,
    ) -> Result<(u32, bool)> {
        let hides = self.names[name].local;
        if hides.is_some_and(|other| other >= self.body.own_locals) && self.tree.word(node) != "_" {
            return Err(self.error(node, &problems::DUPLICATE, &[&self.tree.word(node)]));
        }
        self.names[name].local = Some(self.body.locals.len());
        let shared = self.names[name].in_lambda && !by_reference && !self.in_library();
        let storage = if shared {
            Storage::Cell
        } else if by_reference {
            Storage::Reference
        } else {
            Storage::Slot
        };
        let slot = self.new_slot();
        self.meanings[node].ty = ty;
        self.body.locals.push(Local {
            name,
            node,
            ty,
            slot,
            storage,
            hides,
        });
        Ok((slot, shared))
    }

    pub(super) fn declare_parameter(
        &mut self,
        code: &mut Code,
        name: usize,
        node: NodeId,
        ty: Type,
        by_reference: bool,
    ) -> Result<()> {
        if let (slot, true) = self.add_local(name, node, ty, by_reference)? {
            code.add(&[Op::Local(slot), Op::Cell, Op::SetLocal(slot)]);
        }
        Ok(())
    }

    /// Declares a local, and returns the code that stores `value` in it.
    pub(super) fn declare_local(
        &mut self,
        node: NodeId,
        ty: Type,
        mut value: Code,
    ) -> Result<Code> {
        if ty == VOID {
            return Err(self.error_about(node, &problems::NEEDS_A_TYPE));
        }
        let (slot, shared) = self.add_local(self.name_id(node), node, ty, false)?;
        value.add(if shared { &[Op::Cell] } else { &[] });
        value.add(&[Op::SetLocal(slot)]);
        Ok(value)
    }
}
