//! The native side of `physics2d.cs`, and of a 2D collider's own casts and touches.

use super::Native::Full;
use super::natives::size;
use super::physics::{
    finite, ignore_layer_pair, layers_are_ignored, pair, pay_for_query, probe_parts, set,
};
use super::{Arguments, Table};
use crate::error::Result;
use crate::physics::ColliderId;
use crate::runtime::{Engine, Game};
use crate::script::limits;
use crate::script::machine::Vm;
use crate::script::value::Value;
use forcemode_physics2d::{Collider, Hit, Probe};
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::cell::Cell;

const PHYSICS_2D: usize = Engine::Physics2D as usize;

pub const TABLE: Table = &[
    (
        "Physics2D.gravity",
        Full(|vm, _| Ok(vm.game.gravity_2d().into())),
    ),
    (
        "Physics2D.gravity=",
        Full(|vm, a| set(&mut vm.game.plane.gravity, Some(finite(a[0])?.xy()))),
    ),
    (
        "Physics2D.bounceThreshold",
        Full(|vm, _| Ok(vm.game.plane.world.bounce_threshold.into())),
    ),
    (
        "Physics2D.bounceThreshold=",
        Full(|vm, a| {
            set(
                &mut vm.game.plane.world.bounce_threshold,
                size(a[0]).max(0.0),
            )
        }),
    ),
    (
        "Physics2D.queriesHitTriggers",
        Full(|vm, _| Ok(vm.game.settings.queries_hit_triggers[PHYSICS_2D].into())),
    ),
    (
        "Physics2D.queriesHitTriggers=",
        Full(|vm, a| {
            set(
                &mut vm.game.settings.queries_hit_triggers[PHYSICS_2D],
                a[0].is_true(),
            )
        }),
    ),
    (
        "Physics2D.queriesStartInColliders",
        Full(|vm, _| Ok(vm.game.plane.world.queries_start_in_colliders.into())),
    ),
    (
        "Physics2D.queriesStartInColliders=",
        Full(|vm, a| {
            set(
                &mut vm.game.plane.world.queries_start_in_colliders,
                a[0].is_true(),
            )
        }),
    ),
    (
        "Physics2D.IgnoreLayerCollision",
        Full(|vm, a| ignore_layer_pair(&mut vm.game.plane.world.layer_matrix, a)),
    ),
    (
        "Physics2D.GetIgnoreLayerCollision",
        Full(|vm, a| layers_are_ignored(&vm.game.plane.world.layer_matrix, a)),
    ),
    (
        "Physics2D.IgnoreCollision",
        Full(|vm, a| {
            if let Some([first, second]) = pair(vm, a, Game::collider_id_2d)? {
                vm.game
                    .plane
                    .world
                    .ignore_collision(first, second, a[2].is_true());
            }
            vm.spend(100).map(Value::from)
        }),
    ),
    (
        "Physics2D.GetIgnoreCollision",
        Full(|vm, a| {
            let world = &vm.game.plane.world;
            Ok(pair(vm, a, Game::collider_id_2d)?
                .is_some_and(|[first, second]| world.is_ignored(first, second))
                .into())
        }),
    ),
    (
        "Physics2D.Cast",
        Full(|vm, a| {
            let mut hits = sweep(vm, probe(vm, a[0]), a[1], a[2], &|_, it| {
                is_seen(it, a[3], a[4])
            })?;
            hits.truncate(a[5].index());
            hit_array(vm, hits)
        }),
    ),
    (
        "Physics2D.Overlap",
        Full(|vm, a| {
            vm.game.lay_ground_2d();
            let found = probe(vm, a[0]).map(|probe| {
                vm.game
                    .plane
                    .world
                    .overlap(&probe, &|_, it| is_seen(it, a[1], a[2]))
            });
            let found = found
                .into_iter()
                .flatten()
                .filter_map(|id| vm.game.collider_2d(id))
                .collect();
            pay_for_query(vm, 0)?;
            vm.array_of(found, |vm, collider| vm.collider(collider))
        }),
    ),
    (
        "Collider2D.Sweep",
        Full(|vm, a| {
            let own = own_id(vm, a)?;
            let probe = own.map(|own| vm.game.plane.world.bodies[own.body].probe(own.collider));
            let body = |id: Option<ColliderId>| id.map(|id| id.body);
            let hits = sweep(vm, probe, a[1], a[2], &|id, _| body(id) != body(own))?;
            hit_array(vm, hits)
        }),
    ),
    (
        "Collider2D.Touches",
        Full(|vm, a| {
            let (game, own) = (&*vm.game, own_id(vm, a)?);
            let events = own
                .into_iter()
                .flat_map(|own| game.plane.world.touching(own));
            let touches = events
                .filter(|event| event.enabled)
                .filter_map(|event| game.touch_2d(&event))
                .collect();
            pay_for_query(vm, 0)?;
            vm.array_of(touches, |vm, touch| vm.collision(&touch))
        }),
    ),
];

fn own_id(vm: &Vm, a: &Arguments) -> Result<Option<ColliderId>> {
    Ok(vm.game.collider_id_2d(vm.collider_of(a[0])?).flatten())
}

fn is_seen(collider: &Collider, mask: Value, hits_triggers: Value) -> bool {
    mask.int() & 1 << collider.layer != 0 && (hits_triggers.is_true() || !collider.is_trigger)
}

fn probe(vm: &Vm, probe: Value) -> Option<Probe> {
    let (pose, half_extents, radius) = probe_parts(vm, probe)?;
    let (center, right) = (pose.position.xy(), pose.transform_direction(Vec3::X));
    let (size, angle) = (
        2.0 * (half_extents.xy() + radius),
        libm::atan2f(right.y, right.x),
    );
    Some(match (half_extents.xy() == Vec2::ZERO, radius > 0.0) {
        (true, false) => Probe::point(center),
        (true, true) => Probe::circle(center, radius),
        (false, true) => Probe::capsule(center, size, true, angle),
        (false, false) => Probe::cuboid(center, size, angle),
    })
}

/// What it costs to sweep one convex piece against another.
const COST_OF_PAIR: usize = 30;

fn sweep(
    vm: &mut Vm,
    probe: Option<Probe>,
    direction: Value,
    distance: Value,
    filter: &dyn Fn(Option<ColliderId>, &Collider) -> bool,
) -> Result<Vec<Hit>> {
    vm.game.lay_ground_2d();
    let (world, spent) = (&vm.game.plane.world, Cell::new(0));
    let hits = probe.map(|probe| {
        // Two large outlines make millions of pairs, so it stops looking at the limit.
        let within_limit = |id, collider: &Collider| {
            let is_seen = spent.get() < limits::WORK && filter(id, collider);
            spent.update(|spent| spent + usize::from(is_seen) * COST_OF_PAIR * probe.piece_count());
            is_seen
        };
        world.cast_all(&probe, direction.flat(), distance.float(), &within_limit)
    });
    pay_for_query(vm, spent.get())?;
    Ok(hits.unwrap_or_default())
}

fn hit_array(vm: &mut Vm, hits: Vec<Hit>) -> Result<Value> {
    let hits = hits
        .into_iter()
        .filter_map(|hit| Some((vm.game.collider_2d(hit.collider)?, hit)))
        .collect();
    vm.array_of(hits, |vm, (collider, hit)| {
        let collider = vm.collider(collider)?;
        vm.engine(
            "Hit2D",
            &[
                collider,
                hit.point.into(),
                hit.normal.into(),
                hit.distance.into(),
                hit.centroid.into(),
            ],
        )
    })
}
