//! How an `extern` member finds its Rust function, and how that function is called.

use super::TABLES;
use crate::error::{Error, Result};
use crate::physics::Body;
use crate::runtime::{ColliderComponent, ColliderRef, GROUND, Game};
use crate::script::bytecode::{Op, types::ARRAY};
use crate::script::machine::{Vm, slot};
use crate::script::problems;
use crate::script::value::Value;
use forcemode_physics2d::Body as Body2D;
use glam::Quat;

/// The arguments of a native function, `this` first.
pub type Arguments = [Value; 8];

/// What stands behind an `extern` member. Those that change something are not called with a value
/// that is not a number.
#[derive(Clone, Copy)]
pub enum Native {
    /// Needs only its arguments.
    Pure(fn(&[Value]) -> Value),
    /// Reads the 3D body of `this`.
    Get(fn(&Body, &[Value]) -> Value),
    Set(fn(&mut Body, &[Value])),
    /// Reads the 2D body of `this`.
    Get2D(fn(&Body2D, &[Value]) -> Value),
    Set2D(fn(&mut Body2D, &[Value])),
    /// Reads the collider component `this`.
    GetCollider(fn(&ColliderComponent) -> Value),
    SetCollider(fn(&mut ColliderComponent, Value)),
    /// Reads the game, given the object of `this`, which may be the ground.
    Read(fn(&Game, usize, &[Value]) -> Value),
    Write(fn(&mut Game, usize, &[Value])),
    /// Anything else.
    Full(fn(&mut Vm, &Arguments) -> Result<Value>),
}

/// `Class.Member`, or `Member` for any class that has no entry of its own. A setter ends in `=`.
pub type Table = &'static [(&'static str, Native)];

/// The operation that calls an `extern` member.
pub fn native(class: &str, member: &str, setter: bool, count: usize, returns: bool) -> Option<Op> {
    let key = format!("{class}.{member}{}", if setter { "=" } else { "" });
    for key in [&key[..], &key[class.len() + 1..]] {
        for (number, table) in TABLES.iter().enumerate() {
            if let Some(index) = table.iter().position(|entry| entry.0 == key) {
                return Some(Op::Native(
                    (number << 8 | index) as u16,
                    count as u8,
                    returns,
                ));
            }
        }
    }
    debug_assert!(false, "nothing is bound to {key}");
    None
}

/// Calls a native function on the top `count` values, which stay on the stack meanwhile.
pub fn call(vm: &mut Vm, index: u16, count: usize, returns: bool) -> Result<()> {
    let base = vm.stack.len() - count;
    let result = match TABLES[usize::from(index >> 8)][usize::from(index & 255)].1 {
        Native::Pure(function) => function(&vm.stack[base..]),
        Native::Get(function) => function(
            &vm.game.world.bodies[vm.object(vm.stack[base])?],
            &vm.stack[base..],
        ),
        Native::Read(function) => {
            let object = vm.object_or_ground(vm.stack[base])?;
            vm.spend(8 * vm.game.node(object).depth)?;
            function(vm.game, object, &vm.stack[base..])
        }
        Native::Get2D(function) => {
            let body = vm.game.body_2d(vm.object(vm.stack[base])?);
            body.map_or(Value::Null, |body| function(body, &vm.stack[base..]))
        }
        Native::GetCollider(function) => {
            function(&vm.game.collider_or_ground(vm.collider_of(vm.stack[base])?))
        }
        Native::Full(function) => {
            let mut arguments = Arguments::default();
            let count = count.min(arguments.len());
            arguments[..count].copy_from_slice(&vm.stack[base..base + count]);
            vm.arguments = base..vm.stack.len();
            let result = function(vm, &arguments)?;
            vm.pay_for_tree()?;
            result
        }
        changing => change(vm, changing, base).map(Value::from)?,
    };
    vm.stack.truncate(base);
    if returns {
        vm.stack.push(result);
    }
    Ok(())
}

fn change(vm: &mut Vm, native: Native, base: usize) -> Result<()> {
    let (object, arguments) = (vm.object(vm.stack[base])?, &vm.stack[base..]);
    let is_number =
        |value: &Value| !value.real().is_nan() && value.lanes().iter().all(|lane| lane.is_finite());
    if !arguments.iter().all(is_number) {
        vm.report(problems::NOT_FINITE.with(&[]));
        return Ok(());
    }
    match native {
        Native::Set(function) => {
            let body = &mut vm.game.world.bodies[object];
            function(body, arguments);
            // At worst, that has summed the inertia of every collider again.
            let others = body.colliders().len().saturating_sub(1);
            vm.spend(10 * others)?;
        }
        Native::Set2D(function) => vm
            .game
            .edit_body_2d(object, &mut |body| function(body, arguments)),
        Native::Write(function) => function(vm.game, object, arguments),
        Native::SetCollider(function) => {
            let (collider, value) = (vm.collider_of(arguments[0])?, arguments[1]);
            vm.game
                .edit_collider(collider, &|component| function(component, value))
                .map_err(as_limit)?;
        }
        _ => {}
    }
    if vm.game.settings.auto_sync_transforms {
        vm.game.sync_transforms();
    }
    vm.spend(8 * vm.game.node(object).depth)?;
    vm.pay_for_tree()
}

/// A script that passes one of the scene's limits on bodies and colliders is switched off.
pub fn as_limit(error: Error) -> Error {
    let counted = match error.code {
        "too-many-bodies" => "objects in a scene",
        "too-many-colliders" => "Rigidbodies with colliders",
        "too-many-colliders-on-body" => "colliders on one object",
        "too-many-colliders-on-rigidbody" => "colliders on one Rigidbody",
        "too-many-colliders-in-all" => "colliders in a scene",
        _ => return error,
    };
    // Each of those ends with its limit.
    let limit = error.args.last().map_or("", String::as_str);
    problems::BODY_LIMIT.with(&[&limit, &counted])
}

/// A length, a damping or the like, which cannot be negative.
pub fn size(value: Value) -> f32 {
    value.float().clamp(0.0, 1e16)
}

/// A rotation that is already of length 1 keeps its bits.
pub fn unit(value: Value) -> Quat {
    let [x, y, z, w] = value.lanes();
    match (x * x + y * y + z * z + w * w).sqrt() {
        length if (length - 1.0).abs() < 1e-6 => value.rotation(),
        length if length < 1e-12 || length == f32::INFINITY => Quat::IDENTITY,
        length => Quat::from_xyzw(x / length, y / length, z / length, w / length),
    }
}

/// An object's index as scripts hold it. None, and the ground, are −1.
pub fn id(object: Option<usize>) -> Value {
    object
        .filter(|&object| object != GROUND)
        .map_or(Value::Int(-1), Value::from)
}

impl Vm<'_> {
    fn pay_for_tree(&mut self) -> Result<()> {
        match self.game.take_effort() {
            0 => Ok(()),
            effort => self.spend(effort),
        }
    }

    /// The index in the game of a GameObject, or of the one that a component is on.
    pub(super) fn object_or_ground(&self, value: Value) -> Result<usize> {
        let Some(object) = self.machine.heap.get(value) else {
            return Err(problems::NULL_REFERENCE.with(&[&"null"]));
        };
        let field = |slot| *object.values.as_slice().get(slot).unwrap_or(&Value::Null);
        if field(slot::DESTROYED).is_true() {
            return Err(problems::DESTROYED.with(&[&self.code.classes[object.class].name]));
        }
        let index = field(slot::ID).index();
        Ok(if index < self.game.objects.len() {
            index
        } else {
            GROUND
        })
    }

    /// Likewise, for what cannot be done to the ground.
    pub(super) fn object(&self, value: Value) -> Result<usize> {
        match self.object_or_ground(value)? {
            GROUND => Err(problems::STAND_IN.with(&[])),
            object => Ok(object),
        }
    }

    pub(super) fn collider_of(&self, value: Value) -> Result<ColliderRef> {
        let index = self.machine.heap.field(value, slot::COLLIDER_INDEX).index();
        Ok(ColliderRef {
            object: self.object_or_ground(value)?,
            index,
        })
    }

    /// An array with a value made for each item. Making one may run a script.
    pub(super) fn array_of<T>(
        &mut self,
        items: Vec<T>,
        make: fn(&mut Self, T) -> Result<Value>,
    ) -> Result<Value> {
        let base = self.stack.len();
        for item in items {
            let value = make(self, item)?;
            self.keep(value);
        }
        let values = self.stack.split_off(base);
        Ok(self.machine.heap.add_values(ARRAY, values))
    }

    pub(super) fn ids(&mut self, objects: Vec<usize>) -> Result<Value> {
        self.spend(objects.len())?;
        let ids = objects.into_iter().map(|object| id(Some(object))).collect();
        Ok(self.machine.heap.add_values(ARRAY, ids))
    }
}
