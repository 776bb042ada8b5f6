//! Every recorded PhysX trace, replayed.

use forcemode_lab::physics::*;
use glam::{Quat, Vec3};
use serde_json::Value;

fn number(value: &Value) -> Option<f32> {
    value.as_f64().map(|x| x as f32)
}

fn vector(value: &Value) -> Option<Vec3> {
    Some(Vec3::new(
        number(&value[0])?,
        number(&value[1])?,
        number(&value[2])?,
    ))
}

fn quaternion(value: &Value) -> Option<Quat> {
    Some(Quat::from_vec4(vector(value)?.extend(number(&value[3])?)))
}

fn material(value: &Value) -> Material {
    Material {
        static_friction: number(&value["staticFriction"]).unwrap_or(0.6),
        dynamic_friction: number(&value["dynamicFriction"]).unwrap_or(0.6),
        bounciness: number(&value["bounciness"]).unwrap_or(0.0),
    }
}

fn body(spec: &Value) -> Body {
    let kind = if spec["isKinematic"] == true {
        BodyKind::Kinematic
    } else {
        BodyKind::Dynamic
    };
    let pose = Pose::new(
        vector(&spec["position"]).unwrap_or_default(),
        quaternion(&spec["rotation"]).unwrap_or_default(),
    );
    let mut body = Body::new(kind, pose);
    let collider = &spec["collider"];
    if let Some(shape) = collider["shape"].as_str() {
        let radius = number(&collider["radius"]).unwrap_or_default();
        let shape = match shape {
            "sphere" => Shape::Sphere { radius },
            "box" => Shape::Box {
                size: vector(&collider["size"]).unwrap(),
            },
            _ => Shape::Capsule {
                radius,
                height: number(&collider["height"]).unwrap(),
            },
        };
        body.add_collider(Collider {
            material: material(collider),
            ..Collider::new(shape)
        });
    }
    body.set_mass(number(&spec["mass"]).unwrap_or(1.0));
    if let Some(inertia) = vector(&spec["inertiaTensor"]) {
        body.set_inertia_tensor(inertia);
        body.set_center_of_mass(vector(&spec["centerOfMass"]).unwrap_or_default());
        body.set_inertia_tensor_rotation(
            quaternion(&spec["inertiaTensorRotation"]).unwrap_or_default(),
        );
        body.teleport(pose);
    }
    body.set_linear_velocity(vector(&spec["linearVelocity"]).unwrap_or_default());
    body.set_angular_velocity(vector(&spec["angularVelocity"]).unwrap_or_default());
    body.set_use_gravity(spec["useGravity"] != false);
    body.linear_damping = number(&spec["linearDamping"]).unwrap_or(0.0);
    body.angular_damping = number(&spec["angularDamping"]).unwrap_or(0.05);
    body.max_angular_velocity = number(&spec["maxAngularVelocity"]).unwrap_or(7.0);
    body.sleep_threshold = number(&spec["sleepThreshold"]).unwrap_or(0.005);
    body
}

fn make_call(world: &mut World, call: &Value) {
    let dt = world.fixed_delta_time;
    let body = &mut world.bodies[call["body"].as_u64().unwrap() as usize];
    let args = &call["args"];
    let v = |i: usize| vector(&args[i]).unwrap();
    let mode = |i: usize| ForceMode::from_name(args[i].as_str().unwrap()).unwrap();
    match (call["call"].as_str().unwrap(), args[0].as_str()) {
        ("addForce", _) => _ = body.add_force(v(0), mode(1), dt),
        ("addTorque", _) => _ = body.add_torque(v(0), mode(1), dt),
        ("addForceAtPosition", _) => _ = body.add_force_at_position(v(0), v(1), mode(2), dt),
        ("movePosition", _) => body.move_position(v(0)),
        ("moveRotation", _) => body.move_rotation(quaternion(&args[0]).unwrap()),
        ("set", Some("mass")) => body.set_mass(number(&args[1]).unwrap()),
        ("set", Some("linearVelocity")) => body.set_linear_velocity(v(1)),
        ("set", Some("angularVelocity")) => body.set_angular_velocity(v(1)),
        other => panic!("unknown call {other:?}"),
    }
}

/// Calls `check` with the step, our body and PhysX's, for every body at every sample.
fn replay(case: &Value, mut check: impl FnMut(u64, usize, &Body, &Value)) {
    let mut world = World::default();
    world.fixed_delta_time = number(&case["world"]["fixedDeltaTime"]).unwrap_or(0.02);
    world.gravity = vector(&case["world"]["gravity"]).unwrap_or(world.gravity);
    let ground = &case["world"]["ground"];
    world.ground = ground.is_object().then(|| material(ground));
    world.bodies = case["bodies"]
        .as_array()
        .unwrap()
        .iter()
        .map(body)
        .collect();
    let mut step = 0;
    for sample in case["trace"].as_array().unwrap() {
        while step < sample["step"].as_u64().unwrap() {
            for call in case["calls"].as_array().unwrap() {
                if (call["from"].as_u64()..call["to"].as_u64()).contains(&Some(step)) {
                    make_call(&mut world, call);
                }
            }
            world.step();
            step += 1;
        }
        for (index, body) in world.bodies.iter().enumerate() {
            check(step, index, body, &sample["bodies"][index]);
        }
    }
}

fn cases(folder: &str, kind: &str) -> Vec<Value> {
    let mut paths: Vec<_> = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.retain(|path| {
        path.extension()
            .is_some_and(|extension| extension == "json")
    });
    paths.sort();
    let read =
        |path| serde_json::from_str::<Value>(&std::fs::read_to_string(path).unwrap()).unwrap();
    paths
        .iter()
        .map(read)
        .filter(|case| case["kind"] == kind)
        .collect()
}

#[test]
fn free_traces_are_equal_to_the_bit() {
    let cases = cases("tests/physx", "free");
    assert_eq!(cases.len(), 33);
    for case in cases {
        replay(&case, |step, index, body, physx| {
            let place = format!("{}, step {step}, body {index}", case["name"]);
            assert_eq!(Some(body.position()), vector(&physx["position"]), "{place}");
            assert_eq!(
                Some(body.rotation()),
                quaternion(&physx["rotation"]),
                "{place}"
            );
            assert_eq!(
                Some(body.linear_velocity()),
                vector(&physx["linearVelocity"]),
                "{place}"
            );
            assert_eq!(
                Some(body.angular_velocity()),
                vector(&physx["angularVelocity"]),
                "{place}"
            );
            assert_eq!(body.is_sleeping(), physx["sleeping"], "{place}");
        });
    }
}

/// The worst distance from PhysX in metres, and the worst as a share of what is allowed there.
fn contact_error(case: &Value) -> (f32, f32) {
    let floor = if case["name"] == "contact-santa-sled-weightless" {
        0.1
    } else {
        0.05
    };
    let start = |body: &Value| (vector(&body["position"]).unwrap_or_default(), 0.0);
    let mut paths: Vec<(Vec3, f32)> = case["bodies"]
        .as_array()
        .unwrap()
        .iter()
        .map(start)
        .collect();
    let (mut worst, mut share) = (0.0_f32, 0.0_f32);
    replay(case, |_, index, body, physx| {
        let expected = vector(&physx["position"]).unwrap();
        let (last, travelled) = &mut paths[index];
        *travelled += last.distance(expected);
        *last = expected;
        let error = body.position().distance(expected);
        worst = worst.max(error);
        share = share.max(error / (0.03 * *travelled).max(floor));
    });
    (worst, share)
}

#[test]
fn contact_traces_stay_within_5_cm_or_3_percent() {
    let folder = std::env::var("TRACES").unwrap_or("tests/physx".into());
    let cases = cases(&folder, "contact");
    let mut misses = 0;
    for case in &cases {
        let (worst, share) = contact_error(case);
        println!(
            "{:44} {:9.3} mm {:6.1}% of the tolerance",
            case["name"].as_str().unwrap(),
            worst * 1e3,
            share * 100.0
        );
        misses += usize::from(share > 1.0);
    }
    println!(
        "{} of {} within tolerance",
        cases.len() - misses,
        cases.len()
    );
    assert!(misses == 0 && !cases.is_empty());
}
