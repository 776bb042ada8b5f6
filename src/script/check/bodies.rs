//! The code of one function: a member's body, or the initial values of a class's fields.

use super::locals::Body;
use super::{Checker, Code, MemberId};
use crate::error::Result;
use crate::script::bytecode::{Op, Type, types::*};
use crate::script::problems;
use crate::script::syntax::{MemberKind, NONE, NodeId, Syntax, TokenId, modifier};

impl Checker<'_> {
    pub(super) fn initial_values(&mut self, ty: Type, statics: bool) -> Result<Code> {
        let (mut code, mut constructor) = (Code::default(), None);
        let holder = if statics {
            Op::Statics(ty as u32)
        } else {
            Op::Local(self.new_slot())
        };
        for id in self.scopes[ty].members.clone() {
            let member = &self.members[id];
            let initial = member.syntax.initial;
            match member.slot {
                _ if self.has_this(id) == statics => {}
                None if member.syntax.kind == MemberKind::Constructor && statics => {
                    constructor = Some(self.call_op(id, 0, false))
                }
                Some(slot) if initial.is_some() || self.is_filled_by_unity(id) => {
                    let value = self.or_no_code(|checker| checker.initial_value(id))?;
                    if value.len() > 0 {
                        code.add(&[holder]);
                        code.append(value);
                        code.add(&[Op::SetField(slot as u32)]);
                    }
                }
                _ => {}
            }
        }
        code.add(constructor.as_slice());
        code.add(if statics {
            &[Op::Return]
        } else {
            &[Op::Local(0), Op::ReturnValue]
        });
        Ok(code)
    }

    fn initial_value(&mut self, id: MemberId) -> Result<Code> {
        let (syntax, ty) = (self.members[id].syntax.clone(), self.members[id].ty);
        match syntax.initial {
            Some(initial) => self.read_as(initial, ty),
            None if ty == STRING => Ok(Code::of(&[Op::Literal(self.literal(String::new()))])),
            None if self.class(ty).definition == ARRAY => Ok(Code::of(&[Op::New(ARRAY as u32)])),
            None => self.construct(ty, vec![], syntax.ty.unwrap_or(NONE)),
        }
    }

    pub(super) fn member_body(&mut self, id: MemberId, role: usize) -> Result<Code> {
        let member = &self.members[id];
        let (syntax, owner, ty, slot) =
            (member.syntax.clone(), member.owner, member.ty, member.slot);
        let parameters = member.parameters.clone();
        let constructs = syntax.kind == MemberKind::Constructor;
        let node = if member.has(modifier::CONST) {
            syntax.initial
        } else {
            [syntax.body, syntax.setter][role]
        }
        .unwrap_or(NONE);
        let (has_this, returns_this) = (self.has_this(id), self.returns_this(id, role));
        let body = &mut self.body;
        (body.has_this, body.returns_this, body.constructs) = (has_this, returns_this, constructs);
        (body.is_iterator, body.is_local_function) =
            (member.has(modifier::ITERATOR), member.has(modifier::LOCAL));
        body.returns = if role == 1 || constructs || body.is_iterator {
            VOID
        } else {
            ty
        };
        (body.next_slot, body.type_parameter) = (has_this.into(), syntax.type_parameter);
        if body.is_iterator && ty != COROUTINE {
            return Err(self.unsupported(
                syntax.ty.unwrap_or(NONE),
                &format!("yield ({})", self.out.type_name(ty)),
            ));
        }
        if let Some(bound) = syntax.type_bound {
            self.body.type_bound = Some(self.resolve(bound)?);
        }
        let count = self.parameter_count(id, role) as u32;
        let mut code = Code::default();
        if let Some(native) = self.native(id, role) {
            (0..count).for_each(|slot| code.add(&[Op::Local(slot)]));
            code.add(&[
                native,
                if self.body.returns == VOID && !returns_this {
                    Op::Return
                } else {
                    Op::ReturnValue
                },
            ]);
            return Ok(code);
        }
        if let Some(slot) = slot {
            let (read, write) = self.storage_ops(owner, slot as u32, !has_this);
            code.add(&[if has_this {
                Op::Local(0)
            } else {
                Op::Statics(owner as u32)
            }]);
            let end = if returns_this {
                Op::ReturnValue
            } else {
                Op::Return
            };
            code.add(&if role == 0 {
                vec![read, Op::ReturnValue]
            } else {
                vec![Op::Local(count - 1), write, end]
            });
            return Ok(code);
        }
        for (parameter, ty) in syntax.parameters.iter().zip(parameters) {
            // As in C#: a coroutine outlives the variable that a reference would point to.
            if parameter.by_reference && self.body.is_iterator {
                return Err(self.tree.error(
                    self.tree.nodes[parameter.node].span.start - 1,
                    &problems::UNEXPECTED,
                    &[&"ref"],
                ));
            }
            self.declare_parameter(
                &mut code,
                self.name_id(parameter.node),
                parameter.node,
                ty,
                parameter.by_reference,
            )?;
        }
        if let (1, Some(name)) = (role, self.tree.names.find("value")) {
            self.declare_parameter(&mut code, name, NONE, ty, false)?;
        }
        (self.body.type_slot, self.body.next_slot) = (count.wrapping_sub(1), count);
        if constructs && has_this {
            code.append(self.chain_constructor(syntax.initial.unwrap_or(NONE))?);
        }
        code.add(if self.body.is_iterator {
            &[Op::Suspend]
        } else {
            &[]
        });
        code.append(self.function_body(node, syntax.name)?);
        Ok(code)
    }

    fn chain_constructor(&mut self, call: NodeId) -> Result<Code> {
        let is_this = self.tree.word(call) == "this";
        let ty = if is_this {
            self.body.owner
        } else {
            self.class(self.body.owner).base
        };
        let mut arguments = self.arguments(self.tree.arguments(call))?;
        if !is_this && self.scopes[self.body.owner].open && self.class(ty).script.is_none() {
            // They are for a parent that is missing.
            arguments.clear();
        }
        let mut code = self.call_constructor(Code::of(&[Op::Local(0)]), ty, arguments, call)?;
        code.add(&[Op::SetLocal(0)]);
        Ok(code)
    }

    /// A block, or the expression after `=>`.
    pub(super) fn function_body(&mut self, node: NodeId, name: TokenId) -> Result<Code> {
        let returns = self.body.returns;
        let mut code = match self.tree.syntax(node) {
            Syntax::Empty => Code::default(),
            Syntax::Block { .. } => self.statement(node)?,
            _ if returns == VOID => self.evaluate(node)?,
            _ => {
                self.body.reachable = false;
                self.read_as(node, returns)?
            }
        };
        if returns == VOID {
            code.append(self.leave());
        } else if self.body.reachable && node != NONE {
            let text = self.tree.text(name);
            self.forgive(self.tree.error(name, &problems::MISSING_RETURN, &[&text]))?;
            code.append(self.give_up());
        } else {
            code.add(if node == NONE {
                &[Op::Null, Op::ReturnValue]
            } else {
                &[Op::ReturnValue]
            });
        }
        Ok(code)
    }

    /// Returns from a function that has an error, with the zero of its type.
    pub(super) fn give_up(&self) -> Code {
        match self.body.returns {
            VOID => self.leave(),
            _ => Code::of(&[Op::Null, Op::ReturnValue]),
        }
    }

    /// Returns from a function that has no value of its own.
    pub(super) fn leave(&self) -> Code {
        Code::of(match self.body {
            Body {
                returns_this: true, ..
            } => &[Op::Local(0), Op::ReturnValue],
            Body {
                is_iterator: true, ..
            } => &[Op::Null, Op::ReturnValue],
            _ => &[Op::Return],
        })
    }
}
