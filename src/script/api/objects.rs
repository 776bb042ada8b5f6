//! The native side of `object.cs`, `game_object.cs`, `lifetime.cs` and `engine.cs`.

use super::Native::{Full, Read, Write};
use super::natives::as_limit;
use super::{Arguments, Table};
use crate::error::Result;
use crate::runtime::{GROUND, Game, GameObject, Standing};
use crate::script::bytecode::{is_a, types::*};
use crate::script::machine::{Vm, slot};
use crate::script::problems;
use crate::script::value::Value;
use glam::Vec3;
use std::rc::Rc;

/// The longest name or tag, in characters.
const MAX_LABEL: usize = 200;

pub const TABLE: Table = &[
    ("Object.==", Full(are_equal)),
    (
        "Object.ThrowIfDestroyed",
        Full(|vm, a| vm.object_or_ground(a[0]).map(Value::from)),
    ),
    (
        "Object.name",
        Full(|vm, a| vm.new_string(&vm.name_of(vm.object_or_ground(a[0])?))),
    ),
    (
        "Object.name=",
        Full(|vm, a| relabel(vm, a, |object, name| object.name = name)),
    ),
    (
        "Object.tag",
        Full(|vm, a| vm.new_string(&vm.tag_of(vm.object_or_ground(a[0])?))),
    ),
    (
        "Object.tag=",
        Full(|vm, a| relabel(vm, a, |object, tag| object.tag = tag)),
    ),
    (
        "GameObject.layer",
        Read(|game, object, _| usize::from(game.layer(object)).into()),
    ),
    (
        "GameObject.layer=",
        Full(|vm, a| {
            let (object, layer) = (vm.object(a[0])?, layer(a[1])?);
            vm.game.set_layer(object, layer);
            Ok(Value::Null)
        }),
    ),
    (
        "GameObject.activeSelf",
        Read(|game, object, _| game.is_active_self(object).into()),
    ),
    (
        "GameObject.activeInHierarchy",
        Read(|game, object, _| game.is_active(object).into()),
    ),
    (
        "GameObject.Activate",
        Write(|game, object, a| game.set_active(object, a[1].is_true())),
    ),
    (
        "GameObject.DestroyTree",
        Write(|game, object, _| game.destroy_tree(object)),
    ),
    (
        "GameObject.Subtree",
        Full(|vm, a| {
            let subtree = vm.game.subtree(vm.object_or_ground(a[0])?);
            searched(vm, subtree, a[1])
        }),
    ),
    (
        "GameObject.Lineage",
        Full(|vm, a| {
            let lineage = vm.game.lineage(vm.object_or_ground(a[0])?).collect();
            searched(vm, lineage, a[1])
        }),
    ),
    (
        "Engine.Named",
        Full(|vm, a| {
            let (game, path) = (&*vm.game, vm.string(a[0]));
            let ground = game
                .world
                .ground
                .map(|_| GROUND)
                .filter(|_| &*vm.name_of(GROUND) == path);
            let found = game
                .find_all(path)
                .filter(|&object| game.is_active(object))
                .chain(ground)
                .collect();
            let cost = if path.contains('/') { 8 } else { 1 };
            vm.spend(cost * game.objects.len() / 2)
                .and_then(|()| vm.ids(found))
        }),
    ),
    (
        "Engine.Tagged",
        Full(|vm, a| {
            let tag = vm.string(a[0]);
            let found = in_scene(vm.game, false)
                .filter(|&object| &*vm.tag_of(object) == tag)
                .collect();
            vm.spend(vm.game.objects.len()).and_then(|()| vm.ids(found))
        }),
    ),
    (
        "Engine.Everything",
        Full(|vm, a| {
            let found = in_scene(vm.game, a[0].is_true()).collect();
            vm.spend(vm.game.objects.len()).and_then(|()| vm.ids(found))
        }),
    ),
    ("Engine.Candidates", Full(candidates)),
    (
        "Engine.NewObject",
        Full(|vm, _| {
            vm.game
                .add_empty("", None, Vec3::ZERO)
                .map(Value::from)
                .map_err(as_limit)
        }),
    ),
    (
        "Engine.Create",
        Full(|vm, a| vm.create(vm.type_of(a[0])?, a[1])),
    ),
    (
        "Engine.Required",
        Full(|vm, a| {
            let required = vm.program.required_by(vm.type_of(a[0])?);
            vm.array_of(required, |_, class| Ok(class.into()))
        }),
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
    (
        "Cloning.CopyTree",
        Full(|vm, a| {
            let pairs = vm.game.copy_tree(vm.object(a[0])?).map_err(as_limit)?;
            vm.ids(pairs.into_iter().map(|(_, copy)| copy).collect())
        }),
    ),
    (
        "Cloning.CopyFields",
        Full(|vm, a| vm.copy_fields(a[0], a[1]).map(Value::from)),
    ),
];

impl Vm<'_> {
    /// A ground that the scene does not name answers to what the scripts call it.
    fn name_of(&self, object: usize) -> Rc<str> {
        let given = self.game.objects.get(object).map(|object| &object.name);
        let given = given.or(self.game.settings.ground_name.as_ref()).cloned();
        given.unwrap_or_else(|| self.program.survey.ground_labels[0].as_str().into())
    }

    fn tag_of(&self, object: usize) -> Rc<str> {
        let given = self.game.objects.get(object).map(|object| &object.tag);
        let given = given.or(self.game.settings.ground_tag.as_ref()).cloned();
        given.unwrap_or_else(|| self.program.survey.ground_labels[1].as_str().into())
    }
}

pub fn layer(value: Value) -> Result<u8> {
    match value.int() {
        layer @ 0..32 => Ok(layer as u8),
        other => Err(problems::BAD_LAYER.with(&[&other])),
    }
}

fn are_equal(vm: &mut Vm, a: &Arguments) -> Result<Value> {
    let is_gone =
        |value: Value| value.is_null() || vm.machine.heap.field(value, slot::DESTROYED).is_true();
    Ok(
        (a[0] == a[1] || (is_gone(a[0]) && a[1].is_null()) || (is_gone(a[1]) && a[0].is_null()))
            .into(),
    )
}

fn relabel(vm: &mut Vm, a: &Arguments, set: fn(&mut GameObject, Rc<str>)) -> Result<Value> {
    let (object, text) = (
        vm.object(a[0])?,
        vm.string(a[1]).chars().take(MAX_LABEL).collect::<String>(),
    );
    vm.spend(text.len())?;
    set(vm.game.object_mut(object), text.into());
    Ok(Value::Null)
}

/// The first of `objects`, and those of the others that a search is to look at.
fn searched(vm: &mut Vm, mut objects: Vec<usize>, include_inactive: Value) -> Result<Value> {
    let first = objects[0];
    objects.retain(|&object| {
        object == first || include_inactive.is_true() || vm.game.is_active(object)
    });
    vm.ids(objects)
}

/// Prefabs are not in the scene, and the ground is.
fn in_scene(game: &Game, include_inactive: bool) -> impl Iterator<Item = usize> {
    let is_waiting = move |object: usize| {
        let is_placed = |each: usize| {
            game.node(each).standing == Standing::InScene && game.objects[each].appears_at.is_none()
        };
        include_inactive && game.lineage(object).all(is_placed)
    };
    let objects =
        (0..game.objects.len()).filter(move |&object| game.is_active(object) || is_waiting(object));
    objects.chain(game.world.ground.map(|_| GROUND))
}

/// `Candidates(ids, type)`. Only an object with a script can have a script, or an interface.
fn candidates(vm: &mut Vm, a: &Arguments) -> Result<Value> {
    let class = vm.type_of(a[1])?;
    if vm.code.classes[class].script.is_none() && class != vm.program.known.behaviour {
        return Ok(a[0]);
    }
    let objects = vm.machine.heap.values(a[0]).iter().map(|id| id.index());
    let scripted = objects
        .filter(|&object| vm.machine.has_had_script(object))
        .collect();
    vm.spend(vm.machine.heap.values(a[0]).len() / 4)?;
    vm.ids(scripted)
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
        // The handler of a missing class's event, whose arguments are skipped.
        Some([SKIPPED]) => &[Value::Null],
        Some([OBJECT, SKIPPED]) => &[Value::Null; 2],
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
