//! One of a scene's `bodies`: a GameObject with its Transform, Rigidbody and colliders, under Unity 6's names.

use super::art;
use super::collider::read_collider;
use super::reader::{ANY, NOT_NEGATIVE, Node, Object};
use super::world::{read_engine, read_layer};
use crate::error::Result;
use crate::physics::{Body, BodyKind, CollisionDetection, Constraints, Pose};
use crate::runtime::{Engine, Game, GameObject};
use glam::{Quat, Vec3};

pub const KEYS: &str = "name look picture lookSize tag layer active appearsAt parent prefab empty physics rigidbody \
components copies mass position rotation eulerAngles scale linearVelocity angularVelocity useGravity isKinematic linearDamping \
angularDamping maxLinearVelocity maxAngularVelocity sleepThreshold inertiaTensor inertiaTensorRotation centerOfMass \
constraints interpolation collisionDetectionMode gravityScale bodyType simulated collider colliders";
const ONLY_2D: [&str; 3] = ["gravityScale", "bodyType", "simulated"];
const INTERPOLATIONS: [&str; 3] = ["None", "Interpolate", "Extrapolate"];

pub fn read_object(spec: &Object, index: usize) -> Result<GameObject> {
    let mut object = match spec.get("name") {
        Some(name) => GameObject::new(name.name()?),
        None => GameObject::new(&format!("Body {index}")),
    };
    if let Some(tag) = spec.get("tag") {
        object.tag = tag.name()?.into();
    }
    if let Some(look) = spec.get_some("look") {
        let looks = &*art::LOOK_NAMES;
        object.look = Some(looks[look.choice("unknown-look", looks)?].into());
    }
    if let Some(index) = spec.get_some("picture") {
        let last = art::OWN_PICTURES.len() as u32 - 1;
        object.look = Some(art::OWN_PICTURES[index.whole(0..=last)? as usize].into());
    }
    if let Some(size) = spec.get("lookSize") {
        object.look_size = Some(size.positive()?);
    }
    if let Some(time) = spec.get("appearsAt") {
        object.appears_at = Some(time.number(NOT_NEGATIVE)?).filter(|&time| time > 0.0);
    }
    if let Some(scale) = spec.get("scale") {
        object.scale = Vec3::from_slice(&scale.floats(3, -1e6..=1e6)?);
    }
    object.interpolate = spec.choice("interpolation", &INTERPOLATIONS)? > Some(0);
    Ok(object)
}

/// Adds the object, as yet with no parent. The order of the settings is the PhysX recorder's, which
/// the last bit of the pose depends on.
pub fn add_body(spec: &Object, node: &Node, game: &mut Game) -> Result<()> {
    let index = game.objects.len();
    let body = read_body(spec)?;
    game.add(read_object(spec, index)?, body)
        .map_err(|error| node.locate(error))?;
    if let Some(layer) = spec.get("layer") {
        game.set_layer(index, read_layer(&layer, &game.settings)?);
    }
    if spec.boolean("empty", false)? {
        game.node_mut(index).is_empty = true;
    }
    if spec.choice("interpolation", &INTERPOLATIONS)? == Some(2) {
        game.node_mut(index).extrapolates = true;
    }
    let engine = read_engine(spec)?
        .or(game.settings.engine)
        .unwrap_or(Engine::Physics);
    if engine == Engine::Physics2D {
        set_up_rigidbody(spec, &mut game.world.bodies[index])?;
        game.flatten(index)?;
        add_colliders(spec, node, engine, game)?;
        return set_up_rigidbody_2d(spec, index, game);
    }
    if let Some((key, node)) = ONLY_2D.iter().find_map(|key| Some((key, spec.get(key)?))) {
        return Err(node.error(
            "only-2d",
            "Only a Rigidbody2D has {0}. Set \"physics\" to \"2D\".",
            &[key],
        ));
    }
    add_colliders(spec, node, engine, game)?;
    set_up_rigidbody(spec, &mut game.world.bodies[index])
}

/// A child, and an empty object, has a Rigidbody only if it says so.
fn read_body(spec: &Object) -> Result<Body> {
    let is_plain = spec.get_some("parent").is_some() || spec.boolean("empty", false)?;
    let kind = match (
        spec.boolean("rigidbody", !is_plain)?,
        spec.boolean("isKinematic", false)?,
    ) {
        (false, _) => BodyKind::Static,
        (true, true) => BodyKind::Kinematic,
        (true, false) => BodyKind::Dynamic,
    };
    let position = spec.vector("position", Vec3::ZERO)?;
    let rotation = match (spec.get("eulerAngles"), spec.get("rotation")) {
        (Some(angles), _) => turn_by(angles.vector()?),
        (None, Some(rotation)) => rotation.quaternion()?,
        (None, None) => Quat::IDENTITY,
    };
    let mut body = Body::new(kind, Pose { position, rotation });
    body.active = spec.boolean("active", true)?;
    Ok(body)
}

/// Unity turns about z, then x, then y.
fn turn_by(degrees: Vec3) -> Quat {
    let about = |axis: Vec3| {
        let (sin, cos) = libm::sincosf((degrees.dot(axis) % 360.0).to_radians() * 0.5);
        Quat::from_vec4((axis * sin).extend(cos))
    };
    about(Vec3::Y) * about(Vec3::X) * about(Vec3::Z)
}

/// To the object that was added last.
fn add_colliders(spec: &Object, body: &Node, engine: Engine, game: &mut Game) -> Result<()> {
    for node in spec
        .get_some("collider")
        .iter()
        .chain(&spec.items("colliders")?)
    {
        let added = game.add_collider(game.objects.len() - 1, read_collider(node, engine)?);
        added.map_err(|error| {
            if error.code == "too-many-colliders" {
                body
            } else {
                node
            }
            .locate(error)
        })?;
    }
    Ok(())
}

fn set_up_rigidbody_2d(spec: &Object, index: usize, game: &mut Game) -> Result<()> {
    if !game.has_rigidbody(index, Engine::Physics2D) {
        return Ok(());
    }
    if let Some(kind) = spec.choice("bodyType", &["Dynamic", "Kinematic", "Static"])? {
        game.set_body_type_2d(
            index,
            [BodyKind::Dynamic, BodyKind::Kinematic, BodyKind::Static][kind],
        );
    }
    game.node_mut(index).simulated_2d = spec.boolean("simulated", true)?;
    game.switch_body_2d(index);
    let gravity_scale =
        spec.float("gravityScale", ANY, 1.0)? * f32::from(spec.boolean("useGravity", true)?);
    let vector = |key| spec.get_some(key).map(|node| node.vector()).transpose();
    let (center, inertia) = (vector("centerOfMass")?, vector("inertiaTensor")?);
    let (linear, angular) = (
        spec.vector("linearVelocity", Vec3::ZERO)?,
        spec.vector("angularVelocity", Vec3::ZERO)?,
    );
    game.edit_body_2d(index, &mut |body| {
        body.gravity_scale = gravity_scale;
        center.inspect(|center| body.set_center_of_mass(center.truncate()));
        inertia.inspect(|inertia| body.set_inertia(inertia.z));
        body.set_linear_velocity(linear.truncate());
        body.set_angular_velocity(angular.z);
    });
    Ok(())
}

fn set_up_rigidbody(spec: &Object, body: &mut Body) -> Result<()> {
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
    let names = [
        "Discrete",
        "Continuous",
        "ContinuousDynamic",
        "ContinuousSpeculative",
    ];
    body.collision_detection = match spec.choice("collisionDetectionMode", &names)? {
        Some(1) => CollisionDetection::Continuous,
        Some(2) => CollisionDetection::ContinuousDynamic,
        Some(3) => CollisionDetection::ContinuousSpeculative,
        _ => CollisionDetection::Discrete,
    };
    Ok(())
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
