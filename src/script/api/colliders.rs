//! The native side of the colliders in `physics.cs`.

use super::Native::{Full, Get, Set};
use super::Table;
use super::objects::body_limit;
use crate::physics::{Axis, Body, Collider, Shape};
use crate::script::limits::COLLIDERS_ON_BODY;
use crate::script::value::Value;
use glam::Vec3;

pub const TABLE: Table = &[
    (
        "colliderCount",
        Get(|body, _| body.colliders().len().into()),
    ),
    (
        "AddCollider",
        Full(|vm, a| {
            let object = vm.object(a[0])?;
            let count = vm.game.world.bodies[object].colliders().len();
            vm.spend(vm.game.objects.len() / 8 + 100 * count)?;
            if count == COLLIDERS_ON_BODY
                || (count == 0 && vm.game.check_room_for_collider().is_err())
            {
                return Err(body_limit());
            }
            let shapes = [
                Shape::Sphere { radius: 0.5 },
                Shape::Box { size: Vec3::ONE },
                Shape::Capsule {
                    radius: 0.5,
                    height: 2.0,
                },
            ];
            Ok(vm.game.world.bodies[object]
                .add_collider(Collider::new(shapes[a[1].index()]))
                .into())
        }),
    ),
    (
        "ColliderPart",
        Get(|body, a| {
            body.colliders()
                .get(a[1].index())
                .map_or(Value::Null, |collider| part(collider, a[2].int()))
        }),
    ),
    ("SetColliderPart", Set(set_part)),
    (
        "ColliderPoint",
        Get(|body, a| {
            let (pose, collider) = (body.pose(), body.colliders().get(a[1].index()));
            collider.map_or(a[2], |collider| {
                pose.transform_point(
                    collider.closest_point(pose.inverse_transform_point(a[2].vector())),
                )
                .into()
            })
        }),
    ),
];

/// A collider as four vectors, in the order of `ColliderData` in `physics.cs`.
fn part(collider: &Collider, index: i64) -> Value {
    let material = collider.material;
    match (index, collider.shape) {
        (0, Shape::Sphere { radius }) => {
            Value::Lanes([2.0 * radius, 2.0 * radius, 2.0 * radius, 0.0])
        }
        (0, Shape::Box { size }) => size.into(),
        (0, Shape::Capsule { radius, height }) => {
            Value::Lanes([2.0 * radius, height, 2.0 * radius, 0.0])
        }
        (1, _) => collider.center.into(),
        (2, _) => Value::Lanes([
            material.static_friction,
            material.dynamic_friction,
            material.bounciness,
            0.0,
        ]),
        (3, _) => Value::Lanes([
            collider.is_trigger.into(),
            collider.enabled.into(),
            (collider.direction as u8).into(),
            0.0,
        ]),
        (_, Shape::Sphere { .. }) => Vec3::X.into(),
        (_, Shape::Box { .. }) => Vec3::Y.into(),
        (_, Shape::Capsule { .. }) => Vec3::Z.into(),
    }
}

fn set_part(body: &mut Body, a: &[Value]) {
    let Some(mut collider) = body.colliders().get(a[1].index()).copied() else {
        return;
    };
    let (value, material) = (a[3].vector(), &mut collider.material);
    let extent = value.abs().map(|lane| lane.clamp(1e-5, 1e6));
    match (a[2].int(), &mut collider.shape) {
        (0, Shape::Sphere { radius }) => *radius = extent.x / 2.0,
        (0, Shape::Box { size }) => *size = extent,
        (0, Shape::Capsule { radius, height }) => (*radius, *height) = (extent.x / 2.0, extent.y),
        (1, _) => collider.center = value,
        (2, _) => {
            (
                material.static_friction,
                material.dynamic_friction,
                material.bounciness,
            ) = (value.x.max(0.0), value.y.max(0.0), value.z.clamp(0.0, 1.0))
        }
        _ => {
            (collider.is_trigger, collider.enabled, collider.direction) = (
                value.x != 0.0,
                value.y != 0.0,
                [Axis::X, Axis::Y, Axis::Z][(value.z as usize).min(2)],
            )
        }
    }
    body.set_collider(a[1].index(), collider);
}
