//! Turns members into functions: all of the reader's, and those of the library that get used.

use super::locals::Body;
use super::{Checker, Code, MemberId};
use crate::error::Result;

use crate::script::bytecode::{Function, Method, Op, Type, types::*};
use crate::script::syntax::{MemberKind, NONE, TypeKind, modifier};

/// What a function is to be made from.
#[derive(Clone, Copy)]
pub enum Job {
    /// A member's body or getter (0), or its setter (1).
    Member(MemberId, usize),
    /// The initial values of a class's fields: the static ones, or those of an instance.
    Fields(Type, bool),
    Create(Type),
    Done,
}

impl Checker<'_> {
    pub(super) fn plan_classes(&mut self) {
        for ty in OBJECT..OBJECT + self.tree.types.len() {
            self.plan_class(ty);
        }
    }

    pub(super) fn run_job(&mut self, function: usize) -> Result<()> {
        self.body = Body {
            owner: self.out.functions[function].owner,
            reachable: true,
            ..Body::default()
        };
        let code = match self.jobs[function] {
            Job::Member(id, role) => self
                .member_body(id, role)
                .or_else(|error| self.forgive(error).map(|()| self.give_up()))?,
            Job::Fields(ty, statics) => self.initial_values(ty, statics)?,
            Job::Create(ty) => {
                let mut code = self.construct(ty, vec![], NONE)?;
                code.add(&[Op::ReturnValue]);
                code
            }
            Job::Done => return Ok(()),
        };
        self.link(function, code);
        self.close_scope((0, 0));
        Ok(())
    }

    /// The roles in which a member has code.
    pub(super) fn roles(&self, id: MemberId) -> impl Iterator<Item = usize> + use<> {
        let member = &self.members[id];
        let is_constant = member.has(modifier::CONST) && member.value.is_none();
        let has = [
            member.syntax.body.is_some() || is_constant,
            member.syntax.setter.is_some(),
        ];
        (0..2).filter(move |&role| has[role])
    }

    /// Asks for the functions that the machine may want without a call in the code.
    fn plan_class(&mut self, ty: Type) {
        let ours = self.class(ty).script.is_none();
        let mut has_static_set_up = false;
        for id in self.scopes[ty].members.clone() {
            let member = &self.members[id];
            let syntax = member.syntax.clone();
            has_static_set_up |= member.has(modifier::STATIC)
                && (syntax.initial.is_some() || syntax.kind == MemberKind::Constructor);
            if ours
                && !member.has(modifier::VIRTUAL | modifier::OVERRIDE)
                && self.class(ty).name != "Engine"
            {
                continue;
            }
            for role in self.roles(id) {
                let function = self.function(id, role);
                let member = &self.members[id];
                let by_name = syntax.kind == MemberKind::Method
                    && syntax.type_parameter.is_none()
                    && !member.has(modifier::LOCAL);
                self.out.classes[ty].methods.push(Method {
                    name: if by_name && (ours || !member.has(modifier::STATIC)) {
                        member.name.to_string()
                    } else {
                        String::new()
                    },
                    function,
                    parameters: member.parameters.clone(),
                    overrides: member.has(modifier::OVERRIDE),
                    is_coroutine: member.ty == COROUTINE,
                });
            }
        }
        if has_static_set_up {
            self.out.classes[ty].set_up_statics = Some(self.plan(Job::Fields(ty, true), ty, 0));
        }
        if !ours {
            self.field_set_up(ty);
        }
        // An abstract script stands in for its subclass, if none was pasted.
        let stands_in = || {
            !ours
                && self.class(ty).arguments.is_empty()
                && self.out.classes.iter().all(|class| class.base != ty)
        };
        if self.out.inherits(ty, "Component") && (!self.class(ty).is_abstract || stands_in()) {
            self.out.classes[ty].create = Some(self.plan(Job::Create(ty), ty, 0));
        }
    }

    pub(super) fn plan(&mut self, job: Job, owner: Type, parameters: usize) -> usize {
        let script = self.class(owner).script;
        self.out.functions.push(Function {
            owner,
            script,
            parameters,
            ..Function::default()
        });
        self.jobs.push(job);
        self.jobs.len() - 1
    }

    pub(super) fn link(&mut self, function: usize, code: Code) {
        let function = &mut self.out.functions[function];
        (function.entry, function.slots) = (
            self.out.ops.len(),
            function.parameters.max(self.body.slots as usize),
        );
        for (index, &(op, origin)) in (function.entry..).zip(&code.0) {
            if let Op::Try(length) = op {
                function
                    .handlers
                    .push(index + 1..index + 1 + length as usize);
            }
            self.out.ops.push(op);
            self.out.nodes.push(origin.node);
        }
        function.handlers.reverse();
        self.out.lines.resize(self.out.ops.len(), 0);
        let mut line = code
            .0
            .iter()
            .rfind(|pair| pair.1.line != 0)
            .map_or(1, |pair| pair.1.line);
        for (index, pair) in code.0.iter().enumerate().rev() {
            line = if pair.1.line == 0 { line } else { pair.1.line };
            self.out.lines[function.entry + index] = line;
        }
    }

    pub(super) fn has_this(&self, id: MemberId) -> bool {
        !self.members[id].has(modifier::STATIC | modifier::CONST)
    }

    pub(super) fn returns_this(&self, id: MemberId, role: usize) -> bool {
        let member = &self.members[id];
        let changes_struct =
            self.is_kind(member.owner, TypeKind::Struct) && (role == 1 || member.ty == VOID);
        self.has_this(id) && (changes_struct || member.syntax.kind == MemberKind::Constructor)
    }

    pub(super) fn parameter_count(&self, id: MemberId, role: usize) -> usize {
        let member = &self.members[id];
        usize::from(self.has_this(id))
            + member.parameters.len()
            + role
            + usize::from(member.syntax.type_parameter.is_some())
    }

    pub(super) fn function(&mut self, id: MemberId, role: usize) -> usize {
        if let Some(function) = self.members[id].functions[role] {
            return function;
        }
        let function = self.plan(
            Job::Member(id, role),
            self.members[id].owner,
            self.parameter_count(id, role),
        );
        let member = &mut self.members[id];
        member.functions[role] = Some(function);
        let name = (self.tree.tokens[member.syntax.name].id * 2 + role) as u64;
        let mix = |hash: u64, &ty: &Type| {
            (hash ^ ty as u64)
                .wrapping_mul(0x0100_0000_01B3)
                .rotate_left(17)
        };
        self.out.functions[function].selector = member.parameters.iter().fold(mix(name, &0), mix);
        function
    }

    /// The operation that calls a member: by its object's own class, if `dispatch` and it is virtual.
    pub(super) fn call_op(&mut self, id: MemberId, role: usize, dispatch: bool) -> Op {
        let member = &self.members[id];
        let overridable = member.has(modifier::VIRTUAL | modifier::OVERRIDE | modifier::ABSTRACT)
            || self.is_kind(member.owner, TypeKind::Interface);
        if dispatch && overridable && !self.is_value_type(member.owner) {
            return Op::CallVirtual(self.function(id, role) as u32);
        }
        self.native(id, role)
            .unwrap_or_else(|| Op::Call(self.function(id, role) as u32))
    }

    pub(super) fn native(&self, id: MemberId, role: usize) -> Option<Op> {
        let member = &self.members[id];
        let class = self.class(member.owner);
        let is_delegate = class.kind == TypeKind::Delegate;
        if !member.has(modifier::EXTERN) || (class.script.is_some() && !is_delegate) {
            return None;
        }
        let returns = self.returns_this(id, role) || (role == 0 && member.ty != VOID);
        let name = if member.syntax.kind == MemberKind::Constructor {
            "new"
        } else {
            &member.name
        };
        (self.linker)(
            if is_delegate { "Delegate" } else { &class.name },
            name,
            role == 1,
            self.parameter_count(id, role),
            returns,
        )
    }

    /// Calls one of the library's helpers for the compiler.
    pub(super) fn intrinsic(&mut self, name: &str) -> Op {
        self.helper("Compiler", name)
    }

    pub(super) fn helper(&mut self, class: &str, name: &str) -> Op {
        let found = self.scopes[self.out.library_class(class)]
            .members
            .iter()
            .find(|&&id| self.members[id].name == name);
        self.call_op(*found.unwrap_or(&0), 0, false)
    }

    /// The call that gives a new object the initial values that its class declares, if it has any.
    pub(super) fn field_set_up(&mut self, ty: Type) -> Option<Op> {
        let has_value = |&id: &MemberId| {
            self.members[id].slot.is_some()
                && self.has_this(id)
                && (self.members[id].syntax.initial.is_some() || self.is_filled_by_unity(id))
        };
        if self.scopes[ty].set_up_fields.is_none() && self.scopes[ty].members.iter().any(has_value)
        {
            self.scopes[ty].set_up_fields = Some(self.plan(Job::Fields(ty, false), ty, 1));
        }
        self.scopes[ty]
            .set_up_fields
            .map(|function| Op::Call(function as u32))
    }
}
