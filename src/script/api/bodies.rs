//! The native side of `rigidbody.cs`, `transform.cs` and the colliders of `physics.cs`.

use super::Native::{Full, Get, Set};
use super::Table;
use crate::error::Result;
use crate::physics::{Axis, Body, BodyKind, Collider, Constraints, ForceMode, Pose, Shape};
use crate::runtime::{Action, Caller, MAX_BODIES, MAX_BODIES_WITH_COLLIDERS};
use crate::script::machine::Vm;
use crate::script::problems;
use crate::script::value::Value;
use glam::{Quat, Vec3};

pub const TABLE: Table = &[
    (
        "AddForce",
        Full(|vm, a| act(vm, a[0], Action::AddForce(a[1].vector(), mode(a[2])))),
    ),
    (
        "AddTorque",
        Full(|vm, a| act(vm, a[0], Action::AddTorque(a[1].vector(), mode(a[2])))),
    ),
    (
        "AddForceAtPosition",
        Full(|vm, a| {
            act(
                vm,
                a[0],
                Action::AddForceAtPosition(a[1].vector(), a[2].vector(), mode(a[3])),
            )
        }),
    ),
    (
        "MovePosition",
        Full(|vm, a| act(vm, a[0], Action::MovePosition(a[1].vector()))),
    ),
    (
        "MoveRotation",
        Full(|vm, a| act(vm, a[0], Action::MoveRotation(unit(a[1])))),
    ),
    (
        "linearVelocity",
        Get(|body, _| body.linear_velocity().into()),
    ),
    (
        "linearVelocity=",
        Full(|vm, a| act(vm, a[0], Action::SetLinearVelocity(a[1].vector()))),
    ),
    (
        "angularVelocity",
        Get(|body, _| body.angular_velocity().into()),
    ),
    (
        "angularVelocity=",
        Full(|vm, a| act(vm, a[0], Action::SetAngularVelocity(a[1].vector()))),
    ),
    ("mass", Get(|body, _| body.mass().into())),
    (
        "mass=",
        Full(|vm, a| act(vm, a[0], Action::SetMass(a[1].float()))),
    ),
    ("position", Get(|body, _| body.position().into())),
    (
        "position=",
        Set(|body, a| body.teleport(Pose::new(a[1].vector(), body.rotation()))),
    ),
    ("rotation", Get(|body, _| body.rotation().into())),
    (
        "rotation=",
        Set(|body, a| body.teleport(Pose::new(body.position(), unit(a[1])))),
    ),
    ("linearDamping", Get(|body, _| body.linear_damping.into())),
    (
        "linearDamping=",
        Set(|body, a| body.linear_damping = size(a[1])),
    ),
    ("angularDamping", Get(|body, _| body.angular_damping.into())),
    (
        "angularDamping=",
        Set(|body, a| body.angular_damping = size(a[1])),
    ),
    (
        "maxLinearVelocity",
        Get(|body, _| body.max_linear_velocity.into()),
    ),
    (
        "maxLinearVelocity=",
        Set(|body, a| body.max_linear_velocity = size(a[1])),
    ),
    (
        "maxAngularVelocity",
        Get(|body, _| body.max_angular_velocity.into()),
    ),
    (
        "maxAngularVelocity=",
        Set(|body, a| body.max_angular_velocity = size(a[1])),
    ),
    ("sleepThreshold", Get(|body, _| body.sleep_threshold.into())),
    (
        "sleepThreshold=",
        Set(|body, a| body.sleep_threshold = size(a[1])),
    ),
    (
        "detectCollisions",
        Get(|body, _| body.detect_collisions.into()),
    ),
    (
        "detectCollisions=",
        Set(|body, a| body.detect_collisions = a[1].is_true()),
    ),
    ("useGravity", Get(|body, _| body.use_gravity().into())),
    (
        "useGravity=",
        Set(|body, a| body.set_use_gravity(a[1].is_true())),
    ),
    ("bodyKind", Get(|body, _| (body.kind() as usize).into())),
    (
        "bodyKind=",
        Set(|body, a| {
            body.set_kind([BodyKind::Static, BodyKind::Kinematic, BodyKind::Dynamic][a[1].index()])
        }),
    ),
    (
        "constraints",
        Get(|body, _| Value::Int(body.constraints().0.into())),
    ),
    (
        "constraints=",
        Set(|body, a| {
            body.set_constraints(Constraints(a[1].int() as u32 & Constraints::FREEZE_ALL.0))
        }),
    ),
    ("inertiaTensor", Get(|body, _| body.inertia_tensor().into())),
    (
        "inertiaTensor=",
        Set(|body, a| body.set_inertia_tensor(a[1].vector().max(Vec3::ZERO))),
    ),
    (
        "inertiaTensorRotation",
        Get(|body, _| body.inertia_tensor_rotation().into()),
    ),
    (
        "inertiaTensorRotation=",
        Set(|body, a| body.set_inertia_tensor_rotation(unit(a[1]))),
    ),
    (
        "ResetInertiaTensor",
        Set(|body, _| body.reset_inertia_tensor()),
    ),
    (
        "tensorFollows",
        Get(|body, _| body.automatic_inertia_tensor().into()),
    ),
    ("centerOfMass", Get(|body, _| body.center_of_mass().into())),
    (
        "centerOfMass=",
        Set(|body, a| body.set_center_of_mass(a[1].vector())),
    ),
    (
        "ResetCenterOfMass",
        Set(|body, _| body.reset_center_of_mass()),
    ),
    (
        "centerFollows",
        Get(|body, _| body.automatic_center_of_mass().into()),
    ),
    (
        "worldCenterOfMass",
        Get(|body, _| body.world_center_of_mass().into()),
    ),
    (
        "GetPointVelocity",
        Get(|body, a| body.point_velocity(a[1].vector()).into()),
    ),
    (
        "GetAccumulatedForce",
        Get(|body, a| body.accumulated_force(a[1].float()).into()),
    ),
    (
        "GetAccumulatedTorque",
        Get(|body, a| body.accumulated_torque(a[1].float()).into()),
    ),
    (
        "NearestPoint",
        Get(|body, a| body.closest_point(a[1].vector()).into()),
    ),
    ("IsSleeping", Get(|body, _| body.is_sleeping().into())),
    ("Sleep", Set(|body, _| body.sleep())),
    ("WakeUp", Set(|body, _| body.wake_up())),
    (
        "Accelerate",
        Set(|body, a| {
            body.add_force(a[1].vector(), ForceMode::Acceleration, a[2].float());
        }),
    ),
    (
        "interpolates",
        Full(|vm, a| Ok(vm.game.objects[vm.object(a[0])?].interpolate.into())),
    ),
    (
        "interpolates=",
        Full(|vm, a| {
            vm.object_mut(a[0])?.interpolate = a[1].is_true();
            Ok(Value::Null)
        }),
    ),
    (
        "bodyScale",
        Full(|vm, a| Ok(vm.game.objects[vm.object(a[0])?].scale.into())),
    ),
    (
        "bodyScale=",
        Full(|vm, a| {
            if !a[1].vector().is_finite() {
                return Err(problems::NOT_FINITE.with(&[]));
            }
            vm.object_mut(a[0])?.scale = a[1].vector();
            Ok(Value::Null)
        }),
    ),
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
            if count == MOST_COLLIDERS || (count == 0 && vm.game.check_room_for_collider().is_err())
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

/// On one body.
const MOST_COLLIDERS: usize = 16;

pub fn body_limit() -> crate::error::Error {
    problems::BODY_LIMIT.with(&[&MAX_BODIES, &MAX_BODIES_WITH_COLLIDERS])
}

fn mode(value: Value) -> ForceMode {
    ForceMode::from_int(value.int() as i32).unwrap_or_default()
}

fn size(value: Value) -> f32 {
    value.float().clamp(0.0, 1e16)
}

/// A rotation that is already of length 1 keeps its bits.
fn unit(value: Value) -> Quat {
    let [x, y, z, w] = value.lanes();
    match (x * x + y * y + z * z + w * w).sqrt() {
        length if (length - 1.0).abs() < 1e-6 => value.rotation(),
        length if length < 1e-12 || length == f32::INFINITY => Quat::IDENTITY,
        length => Quat::from_xyzw(x / length, y / length, z / length, w / length),
    }
}

fn act(vm: &mut Vm, body: Value, action: Action) -> Result<Value> {
    let object = vm.object(body)?;
    let site = vm.site();
    if let (
        Some((script, site)),
        Action::AddTorque(value, _)
        | Action::AddForceAtPosition(value, ..)
        | Action::SetAngularVelocity(value),
    ) = (&site, action)
        && value != Vec3::ZERO
    {
        vm.note_spin(object, (*script, site.line));
    }
    let caller = site.map_or(Caller::Host, |(script, site)| Caller::Script {
        site,
        has_mode_field: vm.program.has_mode_field[script],
    });
    vm.game.call(object, action, caller);
    vm.spend(if action.is_finite() { 4 } else { 100 })
        .map(Value::from)
}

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
