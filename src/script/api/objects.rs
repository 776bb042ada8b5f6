//! The native side of `objects.cs` and `engine.cs`: GameObjects, and scripts' comings and goings.

use super::Native::{Full, Get, Set};
use super::{Arguments, Table};
use crate::error::{Error, Result};
use crate::physics::{Body, BodyKind, Pose};
use crate::runtime::GameObject;
use crate::runtime::{MAX_BODIES, MAX_BODIES_WITH_COLLIDERS};
use crate::script::bytecode::{is_a, types::*};
use crate::script::machine::{Vm, slot};
use crate::script::value::Value;
use crate::script::{keys, limits, problems};
use std::rc::Rc;

pub const TABLE: Table = &[
    (
        "Object.==",
        Full(|vm, a| {
            let gone = |value: Value| {
                value.is_null() || vm.machine.heap.field(value, slot::DESTROYED).is_true()
            };
            Ok(
                (a[0] == a[1] || (gone(a[0]) && a[1].is_null()) || (gone(a[1]) && a[0].is_null()))
                    .into(),
            )
        }),
    ),
    (
        "Object.Check",
        Full(|vm, a| vm.object(a[0]).map(Value::from)),
    ),
    ("bodyActive", Get(|body, _| body.active.into())),
    ("bodyActive=", Set(|body, a| body.active = a[1].is_true())),
    (
        "Scrap",
        Set(|body, _| {
            *body = Body::new(BodyKind::Static, body.pose());
            body.active = false;
        }),
    ),
    (
        "Label",
        Full(|vm, a| {
            let object = &vm.game.objects[vm.object(a[0])?];
            vm.new_string(
                &if a[1].is_true() {
                    &object.tag
                } else {
                    &object.name
                }
                .clone(),
            )
        }),
    ),
    (
        "SetLabel",
        Full(|vm, a| {
            let text: Rc<str> = vm.string(a[2]).chars().take(200).collect::<String>().into();
            vm.spend(text.len())?;
            let object = vm.object_mut(a[0])?;
            *if a[1].is_true() {
                &mut object.tag
            } else {
                &mut object.name
            } = text;
            Ok(Value::Null)
        }),
    ),
    (
        "Engine.Search",
        Full(|vm, a| {
            vm.spend(vm.game.objects.len() / 2)?;
            let (wanted, mut found) = (vm.string(a[0]), Vec::new());
            for (index, (object, body)) in vm
                .game
                .objects
                .iter()
                .zip(&vm.game.world.bodies)
                .enumerate()
            {
                if body.active
                    && (a[0].is_null()
                        || wanted
                            == &**if a[1].is_true() {
                                &object.tag
                            } else {
                                &object.name
                            })
                {
                    found.push(index.into());
                }
            }
            Ok(vm.machine.heap.add_values(ARRAY, found))
        }),
    ),
    (
        "Engine.GroundLabel",
        Full(|vm, a| match vm.game.world.ground {
            Some(_) => vm.new_string(&vm.program.survey.ground_labels[a[0].index()]),
            None => Ok(Value::Null),
        }),
    ),
    (
        "Engine.SoundsLikeGround",
        Full(|vm, a| Ok(keys::sounds_like_ground(vm.string(a[0])).into())),
    ),
    ("Engine.Spawn", Full(spawn)),
    (
        "Engine.Create",
        Full(|vm, a| vm.create(vm.type_of(a[0])?, a[1])),
    ),
    (
        "Engine.CopyFields",
        Full(|vm, a| vm.copy_fields(a[0], a[1]).map(Value::from)),
    ),
    (
        "Engine.Notify",
        Full(|vm, a| vm.notify(a[0], a[1].is_true()).map(Value::from)),
    ),
    (
        "Engine.Schedule",
        Full(|vm, a| {
            vm.machine.tasks.push((vm.receiver, a[0]));
            Ok(Value::Null)
        }),
    ),
    ("Engine.Call", Full(call_by_name)),
];

impl Vm<'_> {
    pub(super) fn object_mut(&mut self, value: Value) -> Result<&mut GameObject> {
        let index = self.object(value)?;
        Ok(self.game.object_mut(index))
    }
}

/// Adds a copy of an object, or an empty one for null. One that has yet to appear serves as a prefab.
fn spawn(vm: &mut Vm, a: &Arguments) -> Result<Value> {
    let (mut object, mut body) = (
        GameObject::new(""),
        Body::new(BodyKind::Static, Pose::IDENTITY),
    );
    if !a[0].is_null() {
        let index = vm.object(a[0])?;
        (object, body) = (
            vm.game.objects[index].clone(),
            vm.game.world.bodies[index].clone(),
        );
        body.active |= object.appears_at.take().is_some();
        // Sleep forgets the velocity and the pushes, which a clone does not inherit.
        body.sleep();
        body.wake_up();
    }
    vm.spend(if body.colliders().is_empty() {
        0
    } else {
        vm.game.objects.len() / 8
    })?;
    Ok(vm.game.add(object, body).map_err(|_| body_limit())?.into())
}

/// `Call(script, name, argument, required)`, for `Invoke`, `SendMessage` and `StartCoroutine("Name")`.
/// It returns a coroutine if that is what the method is.
fn call_by_name(vm: &mut Vm, a: &Arguments) -> Result<Value> {
    vm.spend(20 + vm.code.classes[vm.class_of(a[0])].methods.len() / 4)?;
    let (code, class) = (vm.code, vm.class_of(a[2]));
    let method = code
        .method(vm.class_of(a[0]), vm.string(a[1]))
        .filter(|method| !method.name.is_empty());
    let boxed = code.classes[class].kind != crate::script::syntax::TypeKind::Class;
    let argument = match method.map(|method| &method.parameters[..]) {
        Some([]) => &[][..],
        Some(&[ty]) if ty == class && boxed => &[vm.machine.heap.field(a[2], 0)],
        Some(&[ty]) if ty == OBJECT || is_a(&code.classes, class, code.classes[ty].definition) => {
            &[a[2]]
        }
        _ if a[3].is_true() => return Err(problems::UNKNOWN_METHOD.with(&[&vm.string(a[1])])),
        _ => return Ok(Value::Null),
    };
    let Some(method) = method else {
        return Ok(Value::Null);
    };
    let result = vm.call(method.function, &[&a[..1], argument].concat())?;
    Ok(if method.is_coroutine {
        result
    } else {
        Value::Null
    })
}

pub fn body_limit() -> Error {
    problems::BODY_LIMIT.with(&[
        &MAX_BODIES,
        &MAX_BODIES_WITH_COLLIDERS,
        &limits::COLLIDERS_ON_BODY,
    ])
}
