//! Calls and indexers: their arguments, and the code that passes them.

use super::overloads::Choice;
use super::places::Place;
use super::{Checker, Code, Expr, Form, expr};
use crate::error::Result;
use crate::script::bytecode::{Op, Type, types::*};
use crate::script::problems;
use crate::script::syntax::{MemberKind, NONE, NodeId, Syntax, TypeKind, modifier};

pub struct Argument {
    /// The `Named` node, if it has one.
    pub name: Option<NodeId>,
    pub by_reference: bool,
    pub(super) value: Expr,
}

impl Argument {
    pub(super) fn plain(value: Expr) -> Self {
        Self {
            name: None,
            by_reference: false,
            value,
        }
    }
}

impl Checker<'_> {
    pub(super) fn arguments(&mut self, nodes: &[NodeId]) -> Result<Vec<Argument>> {
        let mut arguments = Vec::new();
        for &(mut node) in nodes {
            let (mut name, mut by_reference) = (None, false);
            if let Syntax::Named { value } = *self.tree.syntax(node) {
                (name, node) = (Some(node), value);
            }
            if let Syntax::ByReference { place } = *self.tree.syntax(node) {
                (by_reference, node) = (true, place);
            }
            let value = match *self.tree.syntax(node) {
                Syntax::Variable { ty, .. } => {
                    expr(self.declared_type(ty)?.unwrap_or(PENDING), &[], node)
                }
                _ => self.expression(node)?,
            };
            arguments.push(Argument {
                name,
                by_reference,
                value,
            });
        }
        Ok(arguments)
    }

    /// Appends the arguments to `code`, in the order of the parameters. Returns what must follow the call.
    pub(super) fn pass(
        &mut self,
        code: &mut Code,
        choice: &Choice,
        arguments: Vec<Argument>,
    ) -> Result<Code> {
        let (member, mut afterwards) = (&self.members[choice.member], Code::default());
        let (syntax, owner) = (member.syntax.clone(), member.owner);
        let mut passed = vec![Code::default(); syntax.parameters.len()];
        let in_order = choice.targets.windows(2).all(|pair| pair[0].0 <= pair[1].0);
        if let (true, Some(rest)) = (choice.gathers, passed.last_mut()) {
            rest.add(&[Op::New(ARRAY as u32)]);
        }
        for (
            Argument {
                mut value,
                by_reference,
                ..
            },
            &(index, ty),
        ) in arguments.into_iter().zip(&choice.targets)
        {
            let node = value.node;
            self.meanings[node].parameter = index;
            let mut one = Code::default();
            if self.tree.is_variable(node) {
                one = self.declare_local(node, ty, Code::of(&[Op::Null]))?;
                value = self.local(self.body.locals.len() - 1, node);
            } else if by_reference && matches!(value.form, Form::Undeclared) {
                value = self.declare_field(node, ty)?;
            }
            one.append(if by_reference {
                self.address(value, &mut afterwards)?
            } else {
                self.convert(value, ty)?.code
            });
            if !in_order {
                // Named arguments are worked out in the order that they were written in.
                let slot = self.new_slot();
                one.add(&[Op::SetLocal(slot)]);
                code.append(std::mem::replace(&mut one, Code::of(&[Op::Local(slot)])));
            }
            passed[index].append(one);
            if choice.gathers && syntax.parameters[index].rest {
                passed[index].add(&[self.intrinsic("Append")]);
            }
        }
        for (index, mut one) in passed.into_iter().enumerate() {
            if one.len() == 0 && choice.targets.iter().all(|target| target.0 != index) {
                let default = syntax.parameters[index].default.unwrap_or(NONE);
                if self.body.in_default {
                    return Err(self.error_about(default, &problems::UNSUPPORTED));
                }
                let ty = self.substitute(
                    self.members[choice.member].parameters[index],
                    choice.through,
                    choice.type_argument,
                );
                let caller = std::mem::replace(&mut self.body.owner, owner);
                self.body.in_default = true;
                let read = self.read_as(default, ty);
                (self.body.owner, self.body.in_default) = (caller, false);
                one = read?;
                one.0
                    .iter_mut()
                    .for_each(|(_, origin)| *origin = Default::default());
            }
            code.append(one);
        }
        if syntax.type_parameter.is_some() {
            code.add(&[self.type_operand(choice.type_argument)]);
        }
        Ok(afterwards)
    }

    /// Calls the chosen member, after `receiver` has pushed `this` if there is one.
    pub(super) fn invoke(
        &mut self,
        mut receiver: Expr,
        choice: Choice,
        arguments: Vec<Argument>,
        node: NodeId,
    ) -> Result<Expr> {
        self.check_access(choice.member, node)?;
        self.note_use(choice.member, node);
        let afterwards = self.pass(&mut receiver.code, &choice, arguments)?;
        let dispatch = !matches!(self.tree.syntax(self.tree.target(node)), Syntax::Base);
        receiver
            .code
            .add(&[self.call_op(choice.member, 0, dispatch)]);
        receiver.code.append(afterwards);
        receiver.code.mark(self.tree.line(node));
        receiver.ty = self.substitute(
            self.members[choice.member].ty,
            choice.through,
            choice.type_argument,
        );
        (receiver.form, receiver.node) = (Form::Value, node);
        Ok(receiver)
    }

    pub(super) fn call(&mut self, mut callee: Expr, node: NodeId) -> Result<Expr> {
        let arguments = self.arguments(self.tree.arguments(node))?;
        let (mut name, mut type_argument) = (self.tree.word(node), VOID);
        let mut receiver_node = self.tree.target(callee.node);
        let mouse = |text: &str| text.starts_with("Mouse ") && name.starts_with("GetAxis");
        if self
            .tree
            .string(self.tree.argument(node, 0))
            .is_some_and(mouse)
        {
            // The pointer's motion is not recorded, and zero in its place would be a silent wrong answer.
            return self.supply(expr(SKIPPED, &[Op::Null], node), FLOAT);
        } else if let Form::Methods(..) = callee.form {
            if let Some(&argument) = self.tree.type_arguments(callee.node).first() {
                type_argument = self.resolve(argument)?;
            }
        } else if callee.ty == SKIPPED
            && let Some(values) = self.enum_values(node)
        {
            return Ok(values);
        } else if callee.ty == SKIPPED && self.asks_other_input(&arguments, node) {
            self.note_skipped(node, &problems::OTHER_INPUT, &self.tree.spelling(node));
            callee = expr(self.out.library_class("OtherInput"), &[], callee.node);
            callee.form = Form::Methods(false, None);
        } else if callee.ty == SKIPPED {
            return self.unknown_call(callee, arguments, node);
        } else if self.is_kind(callee.ty, TypeKind::Delegate) {
            callee = self.value(callee)?;
            (name, receiver_node, callee.form) = ("Invoke", callee.node, Form::Methods(true, None));
        } else {
            return Err(self.error_about(callee.node, &problems::NOT_A_METHOD));
        }
        self.call_method(callee, name, type_argument, arguments, receiver_node, node)
    }

    /// `Enum.GetValues(typeof(Mode))`, which the library cannot work out from a type.
    fn enum_values(&mut self, node: NodeId) -> Option<Expr> {
        let tree = self.tree;
        let Syntax::TypeOf { ty } = *tree.syntax(tree.argument(node, 0)) else {
            return None;
        };
        let ty = self.meanings[ty].ty;
        let is_asked = tree.word(node) == "GetValues" && tree.word(tree.target(node)) == "Enum";
        if !is_asked || !self.is_kind(ty, TypeKind::Enum) {
            return None;
        }
        let mut array = expr(self.instance(ARRAY, &[ty]), &[Op::New(ARRAY as u32)], node);
        let append = self.intrinsic("Append");
        for &(_, value) in &self.class(ty).values {
            array.code.add(&[Op::Int(value as i32), append]);
        }
        Some(array)
    }

    /// Whether a call on something missing is like `CrossPlatformInputManager.GetAxis("Horizontal")`.
    fn asks_other_input(&self, arguments: &[Argument], node: NodeId) -> bool {
        let (class, name) = (self.out.library_class("OtherInput"), self.tree.word(node));
        matches!(arguments, [only] if only.value.ty == STRING)
            && name.starts_with("Get")
            && self
                .members_named(class, name)
                .iter()
                .any(|found| found.1 == class)
    }

    pub(super) fn call_method(
        &mut self,
        mut callee: Expr,
        name: &str,
        type_argument: Type,
        mut arguments: Vec<Argument>,
        receiver_node: NodeId,
        node: NodeId,
    ) -> Result<Expr> {
        let Form::Methods(has_receiver, mut place) = std::mem::take(&mut callee.form) else {
            return Ok(callee);
        };
        let mut candidates = self.members_named(callee.ty, name);
        candidates.retain(|&(id, _)| self.members[id].syntax.kind == MemberKind::Method);
        let mut choice = self.choose(&candidates, &arguments, type_argument);
        let extensions = self.extensions_named(name);
        if choice.is_none() && has_receiver && receiver_node != NONE && !extensions.is_empty() {
            if let Some(place) = &place {
                place.read(&mut callee.code);
            }
            let mut receiver = std::mem::replace(&mut callee, expr(VOID, &[], node));
            receiver.node = receiver_node;
            arguments.insert(0, Argument::plain(receiver));
            choice = self.choose(&extensions, &arguments, type_argument);
            (candidates, place) = (extensions, None);
        }
        let Some(choice) = choice.filter(|choice| choice.type_argument != SKIPPED) else {
            if type_argument == SKIPPED
                || arguments
                    .iter()
                    .any(|argument| argument.value.ty == SKIPPED)
            {
                callee.form = Form::Type;
                return self.skip_call(callee, arguments, node);
            }
            return Err(self.no_overload(&candidates, &arguments, node));
        };
        let (is_static, owner) = (
            self.members[choice.member].has(modifier::STATIC),
            self.members[choice.member].owner,
        );
        let returns_this = self.returns_this(choice.member, 0);
        match &place {
            _ if is_static => callee.code = Code::default(),
            _ if !has_receiver => {
                return Err(self.error_about(callee.node, &problems::NEEDS_INSTANCE));
            }
            Some(place) if returns_this => place.open(&mut callee.code, true),
            Some(place) => place.read(&mut callee.code),
            None if !self.tree.is_name(callee.node) || name == "Invoke" => {
                self.guard(&mut callee, receiver_node)
            }
            None => {}
        }
        if owner == OBJECT && !is_static {
            callee = self.convert(callee, OBJECT)?;
        }
        let mut result = self.invoke(callee, choice, arguments, node)?;
        match place {
            Some(place) if returns_this => place.close(&mut result.code),
            None if returns_this => result.code.add(&[Op::Pop]),
            _ => {}
        }
        Ok(result)
    }

    pub(super) fn index(
        &mut self,
        target: Expr,
        arguments: Vec<Argument>,
        node: NodeId,
    ) -> Result<Expr> {
        if target.ty == SKIPPED {
            return self.skip_call(target, arguments, node);
        }
        let mut target = self.value(target)?;
        let candidates = self.members_named(target.ty, "this");
        if candidates.is_empty() {
            return Err(self.error(
                node,
                &problems::BAD_OPERANDS,
                &[&"[]", &self.out.type_name(target.ty)],
            ));
        }
        let Some(choice) = self.choose(&candidates, &arguments, VOID) else {
            return Err(self.no_overload(&candidates, &arguments, node));
        };
        let target_node = target.node;
        self.guard(&mut target, target_node);
        self.pass(&mut target.code, &choice, arguments)?;
        let (id, syntax) = (choice.member, self.members[choice.member].syntax.clone());
        self.note_use(id, node);
        let settable = syntax.setter.is_some() && !self.is_value_type(target.ty);
        target.form = Form::Place(match self.class(target.ty).definition {
            SEQUENCE | ARRAY | LIST => Place::new(2, Op::Element, Some(Op::SetElement)),
            _ => Place::new(
                1 + syntax.parameters.len() as u32,
                self.call_op(id, 0, true),
                settable.then(|| self.call_op(id, 1, true)),
            ),
        });
        target.ty = self.substitute(self.members[id].ty, choice.through, VOID);
        target.node = node;
        Ok(target)
    }
}
