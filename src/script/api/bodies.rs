//! The native side of `rigidbody.cs` and `transform.cs`.

use super::Native::{Full, Get, Set};
use super::Table;
use crate::error::Result;
use crate::physics::{BodyKind, Constraints, ForceMode, Pose};
use crate::runtime::{Action, Caller};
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
];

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
