//! The native side of `physics.cs` and `queries.cs`: settings, layers, casts and overlap tests.

use super::Native::Full;
use super::natives::size;
use super::objects::layer;
use super::{Arguments, Table};
use crate::error::Result;
use crate::physics::{ColliderId, Hit, Pose, Probe};
use crate::runtime::{ColliderRef, Engine, GROUND_LAYER, Game, ignore_layers};
use crate::script::machine::Vm;
use crate::script::value::Value;
use crate::script::{keys, problems};
use glam::Vec3;
use std::cell::Cell;

const PHYSICS: usize = Engine::Physics as usize;
/// The members of `QueryTriggerInteraction`.
const USE_GLOBAL: i64 = 0;
const COLLIDE: i64 = 2;

pub const TABLE: Table = &[
    ("LayerMask.NameToLayer", Full(name_to_layer)),
    (
        "LayerMask.LayerToName",
        Full(|vm, a| {
            let named = vm
                .game
                .settings
                .named_layers()
                .find(|layer| i64::from(layer.1) == a[0].int());
            let name = String::from(named.map_or("", |layer| layer.0));
            vm.new_string(&name)
        }),
    ),
    (
        "SyncTransforms",
        Full(|vm, _| {
            vm.game.sync_transforms();
            Ok(Value::Null)
        }),
    ),
    (
        "autoSyncTransforms",
        Full(|vm, _| Ok(vm.game.settings.auto_sync_transforms.into())),
    ),
    (
        "autoSyncTransforms=",
        Full(|vm, a| set(&mut vm.game.settings.auto_sync_transforms, a[0].is_true())),
    ),
    (
        "Physics.gravity",
        Full(|vm, _| Ok(vm.game.world.gravity.into())),
    ),
    (
        "Physics.gravity=",
        Full(|vm, a| {
            vm.game.plane.gravity = Some(vm.game.gravity_2d());
            set(&mut vm.game.world.gravity, finite(a[0])?)
        }),
    ),
    (
        "Physics.bounceThreshold",
        Full(|vm, _| Ok(vm.game.world.bounce_threshold.into())),
    ),
    (
        "Physics.bounceThreshold=",
        Full(|vm, a| set(&mut vm.game.world.bounce_threshold, size(a[0]).max(0.0))),
    ),
    (
        "Physics.queriesHitTriggers",
        Full(|vm, _| Ok(vm.game.settings.queries_hit_triggers[PHYSICS].into())),
    ),
    (
        "Physics.queriesHitTriggers=",
        Full(|vm, a| {
            set(
                &mut vm.game.settings.queries_hit_triggers[PHYSICS],
                a[0].is_true(),
            )
        }),
    ),
    (
        "Physics.IgnoreLayerCollision",
        Full(|vm, a| ignore_layer_pair(&mut vm.game.world.layer_matrix, a)),
    ),
    (
        "Physics.GetIgnoreLayerCollision",
        Full(|vm, a| layers_are_ignored(&vm.game.world.layer_matrix, a)),
    ),
    (
        "Physics.IgnoreCollision",
        Full(|vm, a| {
            if let Some([first, second]) = pair(vm, a, Game::collider_id)? {
                vm.game
                    .world
                    .ignore_collision(first, second, a[2].is_true());
            }
            vm.spend(100).map(Value::from)
        }),
    ),
    (
        "Physics.GetIgnoreCollision",
        Full(|vm, a| {
            Ok(pair(vm, a, Game::collider_id)?
                .is_some_and(|[first, second]| vm.game.world.is_ignored(first, second))
                .into())
        }),
    ),
    ("Physics.Cast", Full(cast)),
    (
        "Physics.Overlap",
        Full(|vm, a| {
            let tests = Cell::new(0);
            let hits_triggers = hits_triggers(vm, a[2]);
            let found = probe(vm, a[0]).map(|probe| {
                vm.game.world.overlap(probe, &|_, it| {
                    tests.update(|count| count + 1);
                    hits_triggers || !it.is_trigger
                })
            });
            let seen = found
                .into_iter()
                .flatten()
                .filter_map(|id| seen(vm.game, id, a[1]))
                .collect();
            pay_for_query(vm, tests.get() * cost_of_test(vm, a[0]) / 2)?;
            vm.array_of(seen, |vm, collider| vm.collider(collider))
        }),
    ),
];

pub fn set<T>(setting: &mut T, value: T) -> Result<Value> {
    *setting = value;
    Ok(Value::Null)
}

pub fn finite(value: Value) -> Result<Vec3> {
    Some(value.vector())
        .filter(|vector| vector.is_finite())
        .ok_or_else(|| problems::NOT_FINITE.with(&[]))
}

pub fn ignore_layer_pair(matrix: &mut [u32; 32], a: &Arguments) -> Result<Value> {
    ignore_layers(matrix, [layer(a[0])?, layer(a[1])?], a[2].is_true());
    Ok(Value::Null)
}

pub fn layers_are_ignored(matrix: &[u32; 32], a: &Arguments) -> Result<Value> {
    Ok((matrix[usize::from(layer(a[0])?)] & 1 << layer(a[1])? == 0).into())
}

/// An engine's name for a collider, where `None` is the ground.
type Id = Option<ColliderId>;

/// The engine's names for the first two arguments, unless one is not in it.
pub fn pair(
    vm: &Vm,
    a: &Arguments,
    id: fn(&Game, ColliderRef) -> Option<Id>,
) -> Result<Option<[Id; 2]>> {
    let [first, second] =
        [vm.collider_of(a[0])?, vm.collider_of(a[1])?].map(|collider| id(vm.game, collider));
    Ok(first.zip(second).map(Into::into))
}

/// A scene that lists no layers has any that a script asks for, and its ground is on those that sound like one.
fn name_to_layer(vm: &mut Vm, a: &Arguments) -> Result<Value> {
    vm.spend(100)?;
    let (settings, name) = (&vm.game.settings, vm.string(a[0]));
    Ok(Value::Int(match settings.layer_named(name) {
        Some(layer) => layer.into(),
        None if settings.layers.is_some() => -1,
        None if keys::sounds_like_ground(name) => GROUND_LAYER.into(),
        None => 6 + (i64::from(super::language::hash(name)) & 0x7FFF_FFFF) % 25,
    }))
}

/// The library's `Probe`: its pose, its half extents and its radius, unless a number is out of reach.
pub fn probe_parts(vm: &Vm, probe: Value) -> Option<(Pose, Vec3, f32)> {
    let &[center, half_extents, rotation, radius] = vm.machine.heap.values(probe) else {
        return None;
    };
    let mut numbers = [center, half_extents, rotation]
        .into_iter()
        .flat_map(Value::lanes)
        .chain([radius.float()]);
    let pose = Pose::new(center.vector(), rotation.rotation());
    numbers
        .all(|number| number.abs() < 1e15)
        .then(|| (pose, half_extents.vector().abs(), radius.float().abs()))
}

fn probe(vm: &Vm, probe: Value) -> Option<Probe> {
    let (pose, half_extents, radius) = probe_parts(vm, probe)?;
    Some(if half_extents == Vec3::ZERO {
        Probe::sphere(pose.position, radius)
    } else if radius > 0.0 {
        Probe::capsule(
            pose.transform_point(-half_extents),
            pose.transform_point(half_extents),
            radius,
        )
    } else {
        Probe::cuboid(pose.position, half_extents, pose.rotation)
    })
}

fn hits_triggers(vm: &Vm, interaction: Value) -> bool {
    match interaction.int() {
        USE_GLOBAL => vm.game.settings.queries_hit_triggers[PHYSICS],
        other => other == COLLIDE,
    }
}

/// The collider that a query found, if the mask has its layer.
fn seen(game: &Game, id: Id, mask: Value) -> Option<ColliderRef> {
    let collider = game.collider_in(Engine::Physics, id.map(|id| (id.body, id.collider)))?;
    (mask.int() & 1 << game.layer(collider.object) != 0).then_some(collider)
}

/// Most colliders are passed over by their bounds; a script that asks for very many pays for each.
/// `near` is the work on those that were not.
pub fn pay_for_query(vm: &mut Vm, near: usize) -> Result<()> {
    let (game, colliders) = (&vm.game, vm.game.collider_count());
    let passing = game.objects.len() / 4 + 2 * colliders + game.outline_points / 2;
    vm.spend(passing + 20 * colliders.min(500) + near)
}

/// A box or a capsule costs far more to test against a collider than a sphere or a ray.
fn cost_of_test(vm: &Vm, probe: Value) -> usize {
    match probe_parts(vm, probe) {
        Some((_, half_extents, _)) if half_extents != Vec3::ZERO => 200,
        _ => 0,
    }
}

/// `Cast(probe, direction, maxDistance, layerMask, triggers, onlyNearest)`.
fn cast(vm: &mut Vm, a: &Arguments) -> Result<Value> {
    let (direction, distance, hits_triggers) =
        (a[1].vector(), a[2].float(), hits_triggers(vm, a[4]));
    let probe = probe(vm, a[0]).filter(|_| distance >= 0.0 && direction.abs().max_element() < 1e15);
    let tests = Cell::new(0);
    let hits = probe.map(|probe| {
        vm.game
            .world
            .cast_all(probe, direction, distance, &|_, it| {
                tests.update(|count| count + 1);
                hits_triggers || !it.is_trigger
            })
    });
    let hits = hits
        .into_iter()
        .flatten()
        .filter_map(|hit| Some((seen(vm.game, hit.collider, a[3])?, hit)));
    let hits: Vec<(ColliderRef, Hit)> = match a[5].is_true() {
        true => hits
            .min_by(|a, b| a.1.distance.total_cmp(&b.1.distance))
            .into_iter()
            .collect(),
        false => hits.collect(),
    };
    pay_for_query(vm, tests.get() * cost_of_test(vm, a[0]))?;
    vm.array_of(hits, |vm, (collider, hit)| {
        let collider = vm.collider(collider)?;
        vm.engine(
            "Hit",
            &[
                collider,
                hit.point.into(),
                hit.normal.into(),
                hit.distance.into(),
            ],
        )
    })
}
