//! Pieces of bytecode, and the checked expressions that carry them.

use super::places::Place;
use super::unsettled::Unsettled;
use crate::script::bytecode::{Op, Type};
use crate::script::syntax::NodeId;

/// Where an operation comes from.
#[derive(Clone, Copy, Default)]
pub struct Origin {
    /// 0 stands for the line of the next operation.
    pub line: u32,
    /// The node whose value is complete after it, or 0.
    pub node: u32,
}

#[derive(Clone, Default)]
pub struct Code(pub Vec<(Op, Origin)>);

impl Code {
    pub fn of(ops: &[Op]) -> Self {
        let mut code = Self::default();
        code.add(ops);
        code
    }

    pub fn add(&mut self, ops: &[Op]) {
        self.0.extend(ops.iter().map(|&op| (op, Origin::default())));
    }

    pub fn append(&mut self, other: Code) {
        if self.0.is_empty() {
            *self = other;
        } else {
            self.0.extend_from_slice(&other.0);
        }
    }

    pub fn len(&self) -> i32 {
        self.0.len() as i32
    }

    /// Gives the last operation a line, unless it has one.
    pub fn mark(&mut self, line: u32) {
        if let Some((
            _,
            Origin {
                line: unmarked @ 0, ..
            },
        )) = self.0.last_mut()
        {
            *unmarked = line;
        }
    }

    /// Says that the last operation completes a node, unless it completes another.
    pub fn complete(&mut self, node: NodeId) {
        if let Some((
            _,
            Origin {
                node: unmarked @ 0, ..
            },
        )) = self.0.last_mut()
        {
            *unmarked = node as u32;
        }
    }

    /// Takes back that any operation completes a node.
    pub fn forget(&mut self, node: NodeId) {
        for (_, origin) in &mut self.0 {
            if origin.node == node as u32 {
                origin.node = 0;
            }
        }
    }

    /// Appends `then`, to be run only if the value on top is true, and else `otherwise`.
    pub fn branch(&mut self, mut then: Code, otherwise: Code) {
        if otherwise.len() > 0 {
            then.add(&[Op::Jump(otherwise.len())]);
        }
        self.add(&[Op::JumpUnless(then.len())]);
        self.append(then);
        self.append(otherwise);
    }

    /// Appends the first piece whose test holds, or else `otherwise`.
    pub fn first_of(&mut self, branches: Vec<(Code, Code)>, otherwise: Code) {
        let mut exits = Vec::new();
        for (test, then) in branches {
            self.append(test);
            self.add(&[Op::JumpUnless(then.len() + 1)]);
            self.append(then);
            exits.push(self.0.len());
            self.add(&[Op::Jump(0)]);
        }
        self.append(otherwise);
        for exit in exits {
            self.0[exit].0 = Op::Jump(self.len() - exit as i32 - 1);
        }
    }

    /// Appends `rest` as the right side of `&&`, or of `||` if `settled_by` is true.
    pub fn short_circuit(&mut self, settled_by: bool, rest: Code) {
        let skip = if settled_by {
            Op::JumpIf
        } else {
            Op::JumpUnless
        };
        self.add(&[Op::Duplicate(1), skip(rest.len() + 1), Op::Pop]);
        self.append(rest);
    }

    /// Points each `placeholder` at `target`, and says whether there were any.
    pub fn patch(&mut self, placeholder: Op, target: i32) -> bool {
        let mut found = false;
        for (index, (op, _)) in self.0.iter_mut().enumerate() {
            if *op == placeholder {
                *op = Op::Jump(target - index as i32 - 1);
                found = true;
            }
        }
        found
    }
}

#[derive(Clone, Default)]
pub enum Form {
    #[default]
    Value,
    /// The code pushes what the place needs, not yet its value.
    Place(Place),
    Type,
    Namespace,
    /// Methods of `Expr::ty` by the node's name; `true` if the code pushes a receiver.
    Methods(bool, Option<Place>),
    /// A name that a fragment uses without declaring it.
    Undeclared,
    /// Arithmetic on something unknown, which has no code until its place shows its type.
    Unsettled(Box<Unsettled>),
}

/// A checked expression. Boxed, since it moves through many calls.
pub type Expr = Box<Operand>;

#[derive(Clone, Default)]
pub struct Operand {
    pub ty: Type,
    pub code: Code,
    pub form: Form,
    pub node: NodeId,
}

pub fn expr(ty: Type, ops: &[Op], node: NodeId) -> Expr {
    Box::new(Operand {
        ty,
        code: Code::of(ops),
        form: Form::Value,
        node,
    })
}
