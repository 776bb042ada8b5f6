//! A scene's `bodies`: Unity's Rigidbody and collider settings, under Unity 6's names.

use super::art;
use super::reader::{NOT_NEGATIVE, Node, Object};
use crate::error::Result;
use crate::physics::{Axis, Body, BodyKind, Collider, Constraints, Material, Pose, Shape};
use crate::runtime::GameObject;
use crate::script::limits::COLLIDERS_ON_BODY;
use glam::{Quat, Vec3};

pub const KEYS: &str = "name look lookSize tag active appearsAt rigidbody components copies mass position rotation \
linearVelocity angularVelocity useGravity isKinematic linearDamping angularDamping maxLinearVelocity \
maxAngularVelocity sleepThreshold inertiaTensor inertiaTensorRotation centerOfMass constraints interpolation \
collider colliders";
pub const MATERIAL_KEYS: &str = "staticFriction dynamicFriction bounciness";

/// A collider's sizes, in m. Outside these, f32 cannot hold its inertia.
const SIZES: std::ops::RangeInclusive<f64> = 1e-4..=1e6;

pub fn read_object(spec: &Object, index: usize) -> Result<GameObject> {
    let mut object = match spec.get("name") {
        Some(name) => GameObject::new(name.name()?),
        None => GameObject::new(&format!("Body {index}")),
    };
    if let Some(tag) = spec.get("tag") {
        object.tag = tag.name()?.into();
    }
    if let Some(look) = spec.get_some("look") {
        let looks = art::names(art::LOOKS);
        object.look = Some(looks[look.choice("unknown-look", &looks)?].into());
    }
    if let Some(size) = spec.get("lookSize") {
        object.look_size = Some(size.positive()?);
    }
    if let Some(time) = spec.get("appearsAt") {
        object.appears_at = Some(time.number(NOT_NEGATIVE)?).filter(|&time| time > 0.0);
    }
    if let Some(interpolation) = spec.get("interpolation") {
        object.interpolate = interpolation.choice("unknown-value", &["None", "Interpolate"])? == 1;
    }
    Ok(object)
}

/// The order of the settings is the recorder's, which the last bit of the pose depends on.
pub fn read_body(spec: &Object) -> Result<Body> {
    let kind = match (
        spec.boolean("rigidbody", true)?,
        spec.boolean("isKinematic", false)?,
    ) {
        (false, _) => BodyKind::Static,
        (true, true) => BodyKind::Kinematic,
        (true, false) => BodyKind::Dynamic,
    };
    let position = spec.vector("position", Vec3::ZERO)?;
    let rotation = spec
        .get("rotation")
        .map_or(Ok(Quat::IDENTITY), |node| node.quaternion())?;
    let mut body = Body::new(kind, Pose { position, rotation });
    body.active = spec.boolean("active", true)?;

    for (count, collider) in spec
        .get_some("collider")
        .iter()
        .chain(&spec.items("colliders")?)
        .enumerate()
    {
        if count == COLLIDERS_ON_BODY {
            let template = "A body may have at most {0} colliders.";
            return Err(collider.error(
                "too-many-colliders-on-body",
                template,
                &[&COLLIDERS_ON_BODY],
            ));
        }
        body.add_collider(read_collider(collider)?);
    }
    if let Some(mass) = spec.get("mass") {
        body.set_mass(mass.positive()?);
    }
    if let Some(inertia) = spec.get_some("inertiaTensor") {
        body.set_inertia_tensor(Vec3::from_slice(&inertia.floats(3, NOT_NEGATIVE)?));
    }
    if let Some(axes) = spec.get_some("inertiaTensorRotation") {
        body.set_inertia_tensor_rotation(axes.quaternion()?);
    }
    if let Some(center) = spec.get_some("centerOfMass") {
        body.set_center_of_mass(center.vector()?);
    }
    body.linear_damping = spec.float("linearDamping", NOT_NEGATIVE, body.linear_damping)?;
    body.angular_damping = spec.float("angularDamping", NOT_NEGATIVE, body.angular_damping)?;
    body.max_linear_velocity =
        spec.float("maxLinearVelocity", NOT_NEGATIVE, body.max_linear_velocity)?;
    body.max_angular_velocity = spec.float(
        "maxAngularVelocity",
        NOT_NEGATIVE,
        body.max_angular_velocity,
    )?;
    body.sleep_threshold = spec.float("sleepThreshold", NOT_NEGATIVE, body.sleep_threshold)?;
    body.set_use_gravity(spec.boolean("useGravity", true)?);
    body.set_constraints(read_constraints(spec)?);
    body.set_linear_velocity(spec.vector("linearVelocity", Vec3::ZERO)?);
    body.set_angular_velocity(spec.vector("angularVelocity", Vec3::ZERO)?);
    Ok(body)
}

fn read_constraints(spec: &Object) -> Result<Constraints> {
    const NAMED: [(&str, Constraints); 9] = [
        ("FreezePositionX", Constraints::FREEZE_POSITION_X),
        ("FreezePositionY", Constraints::FREEZE_POSITION_Y),
        ("FreezePositionZ", Constraints::FREEZE_POSITION_Z),
        ("FreezeRotationX", Constraints::FREEZE_ROTATION_X),
        ("FreezeRotationY", Constraints::FREEZE_ROTATION_Y),
        ("FreezeRotationZ", Constraints::FREEZE_ROTATION_Z),
        ("FreezePosition", Constraints::FREEZE_POSITION),
        ("FreezeRotation", Constraints::FREEZE_ROTATION),
        ("FreezeAll", Constraints::FREEZE_ALL),
    ];
    let mut frozen = Constraints::NONE;
    for name in spec.items("constraints")? {
        frozen.0 |= NAMED[name.choice("unknown-value", &NAMED.map(|named| named.0))?]
            .1
            .0;
    }
    Ok(frozen)
}

fn read_collider(node: &Node) -> Result<Collider> {
    let keys = |sizes: &str| format!("shape center isTrigger {MATERIAL_KEYS} {sizes}");
    let shape = node
        .object(&keys("radius size height direction"))?
        .required("shape")?;
    let shape = shape.choice("unknown-shape", &["sphere", "box", "capsule"])?;
    let spec = node.object(&keys(["radius", "size", "radius height direction"][shape]))?;
    let radius = spec.float("radius", SIZES, 0.5)?;
    let mut collider = Collider::new(match shape {
        0 => Shape::Sphere { radius },
        1 => {
            let size = spec
                .get("size")
                .map_or(Ok(vec![1.0; 3]), |size| size.floats(3, SIZES))?;
            Shape::Box {
                size: Vec3::from_slice(&size),
            }
        }
        _ => Shape::Capsule {
            radius,
            height: spec.float("height", SIZES, 2.0)?,
        },
    });
    if let Some(direction) = spec.get("direction") {
        collider.direction =
            [Axis::X, Axis::Y, Axis::Z][direction.choice("unknown-value", &["x", "y", "z"])?];
    }
    collider.center = spec.vector("center", Vec3::ZERO)?;
    collider.is_trigger = spec.boolean("isTrigger", false)?;
    collider.material = read_material(&spec)?;
    Ok(collider)
}

pub fn read_material(spec: &Object) -> Result<Material> {
    let default = Material::default();
    Ok(Material {
        static_friction: spec.float("staticFriction", NOT_NEGATIVE, default.static_friction)?,
        dynamic_friction: spec.float("dynamicFriction", NOT_NEGATIVE, default.dynamic_friction)?,
        bounciness: spec.float("bounciness", 0.0..=1.0, default.bounciness)?,
    })
}
