//! The native side of `Physics`: gravity, casts and overlap tests.

use super::Native::Full;
use super::{Arguments, Table};
use crate::error::Result;
use crate::physics::{Hit, Probe};
use crate::script::bytecode::types::ARRAY;
use crate::script::machine::Vm;
use crate::script::problems;
use crate::script::value::Value;
use glam::Vec3;

pub const TABLE: Table = &[
    (
        "Physics.gravity",
        Full(|vm, _| Ok(vm.game.world.gravity.into())),
    ),
    (
        "Physics.gravity=",
        Full(|vm, a| {
            if !a[0].vector().is_finite() {
                return Err(problems::NOT_FINITE.with(&[]));
            }
            vm.game.world.gravity = a[0].vector();
            Ok(Value::Null)
        }),
    ),
    ("Physics.Query", Full(query)),
];

/// `Query(shape, center, size, rotation, direction, distance)`, where a negative distance asks for
/// overlaps. Each hit is four values: its collider, point, normal and distance.
fn query(vm: &mut Vm, a: &Arguments) -> Result<Value> {
    let (center, size, direction, distance) =
        (a[1].vector(), a[2].vector(), a[4].vector(), a[5].float());
    let probe = match a[0].int() {
        0 => Probe::point(center),
        1 => Probe::sphere(center, size.x.abs()),
        2 => Probe::cuboid(center, size.abs(), a[3].rotation()),
        _ => Probe::capsule(center, size, a[3].lanes()[0].abs()),
    };
    let world = &vm.game.world;
    let mut hits = Vec::new();
    if a[1..5]
        .iter()
        .all(|value| value.lanes().iter().all(|lane| lane.abs() < 1e15))
    {
        if distance >= 0.0 {
            hits = world.cast_all(probe, direction, distance, &|_, _| true);
        } else if distance < 0.0 {
            for collider in world.overlap(probe, &|_, _| true) {
                hits.push(Hit {
                    collider,
                    point: center,
                    normal: Vec3::ZERO,
                    distance: 0.0,
                });
            }
        }
    }
    let colliders: usize = world.bodies.iter().map(|body| body.colliders().len()).sum();
    vm.spend(world.bodies.len() / 4 + 20 * colliders)?;
    let mut values = Vec::new();
    for hit in hits {
        values.extend_from_slice(&[
            vm.collider(hit.collider)?,
            hit.point.into(),
            hit.normal.into(),
            hit.distance.into(),
        ]);
    }
    Ok(vm.machine.heap.add_values(ARRAY, values))
}
