use crate::{assert_near, run};
use forcemode_lab::error::Error;
use forcemode_lab::scene::{MAX_BYTES, Scene, lesson};
use forcemode_lab::simulation::{MAX_STEPS_AT_ONCE, Simulation};
use serde_json::{Value, json};

fn refusal(scene: Value) -> Error {
    Scene::read(&scene)
        .err()
        .unwrap_or_else(|| panic!("{scene} was accepted"))
}

fn speeds(sim: &Simulation) -> Vec<f32> {
    (0..sim.lanes().len())
        .map(|lane| sim.body(lane, 0).unwrap().linear_velocity().length())
        .collect()
}

fn with_script(members: &str, lanes: Value) -> Value {
    json!({
        "scripts": { "S": format!("public class S : MonoBehaviour {{\nRigidbody rb => GetComponent<Rigidbody>();\n{members}\n}}") },
        "bodies": [{ "name": "Ball", "mass": 2, "useGravity": false, "components": [{ "script": "S" }] }],
        "lanes": lanes,
    })
}

#[test]
fn a_bad_scene_is_refused_with_its_cause_and_place() {
    let body = |body: Value| json!({ "bodies": [body] });
    let lane = |lane: Value| with_script("public float strength;", json!([{}, lane]));
    for (scene, code, path) in [
        (json!([]), "wrong-type", "scene"),
        (json!({}), "missing-key", "bodies"),
        (
            json!({ "bodies": [], "version": 2, "new": 1 }),
            "newer-version",
            "version",
        ),
        (
            json!({ "bodies": [], "world": { "fixedDeltaTime": 0 } }),
            "out-of-range",
            "world.fixedDeltaTime",
        ),
        (
            json!({ "bodies": [{}], "keys": [{ "key": "Spcae", "down": 0 }] }),
            "unknown-key-code",
            "keys[0].key",
        ),
        (
            json!({ "bodies": [{}], "calls": [{ "body": 1, "call": "addForce", "args": [] }] }),
            "no-such-body",
            "calls[0].body",
        ),
        (
            json!({ "bodies": [{}], "calls": [{ "body": 0, "call": "addForce", "args": [[0, 0, 1], "Forse"] }] }),
            "unknown-mode",
            "calls[0].args[1]",
        ),
        (
            body(json!({ "mass": -1 })),
            "not-positive",
            "bodies[0].mass",
        ),
        (
            body(json!({ "position": [0, "NaN", 0] })),
            "wrong-type",
            "bodies[0].position[1]",
        ),
        (
            body(json!({ "position": [0, 1e39, 0] })),
            "out-of-range",
            "bodies[0].position[1]",
        ),
        (
            body(json!({ "position": [0, 0] })),
            "wrong-length",
            "bodies[0].position",
        ),
        (
            body(json!({ "rotation": [0, 0, 0, 0] })),
            "zero-rotation",
            "bodies[0].rotation",
        ),
        (
            body(json!({ "collider": { "shape": "sphere", "radius": 0 } })),
            "out-of-range",
            "bodies[0].collider.radius",
        ),
        (
            body(json!({ "collider": { "shape": "sphere", "size": [1, 1, 1] } })),
            "unknown-key",
            "bodies[0].collider.size",
        ),
        (
            body(json!({ "components": [{}] })),
            "script-or-builtin",
            "bodies[0].components[0]",
        ),
        (
            lane(json!({ "mode": "impulse" })),
            "unknown-mode",
            "lanes[1].mode",
        ),
        (
            lane(json!({ "fields": { "strenght": 1 } })),
            "unknown-field",
            "lanes[1].fields.strenght",
        ),
        (
            lane(json!({ "bodies": { "Bal": {} } })),
            "unknown-body",
            "lanes[1].bodies.Bal",
        ),
        (
            lane(json!({ "bodies": { "Ball": { "mass": 0 } } })),
            "not-positive",
            "lanes[1].bodies.Ball.mass",
        ),
    ] {
        let error = refusal(scene);
        assert_eq!(
            (error.code, error.path.as_deref()),
            (code, Some(path)),
            "{error}"
        );
    }
    assert_eq!(
        refusal(lane(json!({ "fields": { "strength": "much" } })))
            .path
            .as_deref(),
        Some("lanes[1].fields.strength")
    );
}

#[test]
fn an_unknown_key_suggests_the_nearest() {
    for (typed, meant) in [
        ("mas", "mass"),
        ("Mass", "mass"),
        ("usegravity", "useGravity"),
        ("drag", "linearDamping"),
        ("velocity", "linearVelocity"),
        ("kinematic", "isKinematic"),
    ] {
        assert_eq!(
            refusal(json!({ "bodies": [{ typed: 1 }] })).args,
            [typed, meant]
        );
    }
}

#[test]
fn a_syntax_error_has_its_line_and_column() {
    let error = refusal(with_script("int x = ;", json!([])));
    assert_eq!(
        (error.script.as_deref(), error.line, error.column),
        (Some("S"), Some(3), Some(9))
    );
    let error = Scene::parse("{\n \"bodies\": [,] }").err().unwrap();
    assert_eq!(
        (error.code, error.line, error.column),
        ("invalid-json", Some(2), Some(13))
    );
}

#[test]
fn a_lesson_refuses_what_it_does_not_have() {
    let refused = |id, parameters| {
        lesson::scene(id, &parameters)
            .map_err(|error| (error.code, error.path.clone().unwrap()))
            .unwrap_err()
    };
    assert_eq!(
        refused("sledge", json!({})),
        ("unknown-lesson", "lesson".into())
    );
    assert_eq!(
        refused("sled", json!({ "valeu": 1 })),
        ("unknown-parameter", "parameters.valeu".into())
    );
    assert_eq!(
        refused("sled", json!({ "push": "twice" })),
        ("unknown-value", "parameters.push".into())
    );
    assert_eq!(
        refused("sled", json!({ "sledMass": -1 })),
        ("out-of-range", "parameters.sledMass".into())
    );
}

#[test]
fn each_limit_admits_what_is_just_inside_and_refuses_what_is_just_outside() {
    let copies = |count: u32, collider: Value| json!({ "bodies": [{ "collider": collider, "copies": { "pattern": "grid", "count": count - 1 } }, { "collider": collider }] });
    let step = |dt: f64| json!({ "bodies": [], "world": { "fixedDeltaTime": dt } });
    let rate = |rate: f64| json!({ "bodies": [], "lanes": [{ "frameRate": rate }] });
    let lanes = |count| json!({ "bodies": [], "lanes": vec![json!({}); count] });
    let ball = json!({ "shape": "sphere" });
    let colliders =
        |count| json!({ "bodies": [{ "colliders": vec![json!({ "shape": "box" }); count] }] });
    let name = |length| json!({ "bodies": [{ "name": "体".repeat(length) }] });
    let readouts = |count| json!({ "bodies": [{}], "view": { "readouts": vec![json!({ "quantity": "speed" }); count] } });
    let components = |count| json!({ "bodies": [{ "components": vec![json!({ "builtin": "UniversalGravity" }); count] }] });
    for (inside, outside, code) in [
        (
            copies(10_000, Value::Null),
            copies(10_001, Value::Null),
            "too-many-bodies",
        ),
        (
            copies(500, ball.clone()),
            copies(501, ball),
            "too-many-colliders",
        ),
        (colliders(16), colliders(17), "too-many-colliders-on-body"),
        (
            components(40_000),
            components(40_001),
            "too-many-components",
        ),
        (name(200), name(201), "name-too-long"),
        (readouts(6), readouts(7), "too-many-readouts"),
        (lanes(8), lanes(9), "too-many-lanes"),
        (step(0.0001), step(0.000_099), "out-of-range"),
        (step(1.0), step(1.001), "out-of-range"),
        (rate(5.0), rate(4.99), "out-of-range"),
        (rate(1000.0), rate(1000.1), "out-of-range"),
    ] {
        assert_eq!(run(&inside, 1).step_count(), 1);
        assert_eq!(refusal(outside).code, code);
    }
    let padded = |length: usize| {
        Scene::parse(&format!("{{\"bodies\":[]}}{}", " ".repeat(length - 13)))
            .err()
            .map(|error| error.code)
    };
    assert_eq!(
        [padded(MAX_BYTES), padded(MAX_BYTES + 1)],
        [None, Some("scene-too-large")]
    );
    assert_eq!(
        run(&lanes(1), 0)
            .step(MAX_STEPS_AT_ONCE + 1)
            .unwrap_err()
            .code,
        "too-many-steps"
    );
}

#[test]
fn each_lane_has_its_own_allowance_of_work_and_memory() {
    // Three quarters of each limit: a round of the loop is five operations, and an element 24 bytes.
    let script = "int[] kept = new int[500000];\nvoid Update() { if (Time.frameCount == 3) for (int i = 0; i < 300000; i++) ; }";
    let sim = run(&with_script(script, json!([{}, {}])), 5);
    assert!(
        sim.lanes()
            .iter()
            .all(|lane| lane.game().console.entries().is_empty())
    );
}

#[test]
fn fields_and_scripts_cost_no_more_than_the_scene_is_long() {
    // With a search through all of them for each, either scene would take minutes.
    let names: Vec<_> = (0..30_000).map(|n| format!("a{n}")).collect();
    let fields: serde_json::Map<_, _> = names.iter().map(|name| (name.clone(), 7.into())).collect();
    let members = format!(
        "public int {}; void Start() {{ print(a0 + a29999); }}",
        names.join(",")
    );
    let sim = run(&with_script(&members, json!([{ "fields": fields }])), 1);
    sim.describe();
    assert_eq!(sim.lanes()[0].game().console.entries()[0].text, "14");

    let mut scene = with_script("", json!([{ "fields": fields }]));
    scene["bodies"][0]["components"] = vec![json!({ "script": "S" }); 3000].into();
    assert_eq!(refusal(scene).code, "unknown-field");
}

#[test]
fn slow_initializers_on_many_bodies_share_one_allowance() {
    let mut scene = with_script(
        "int x = F();\nstatic int F() { int a = 0; while (a < 100000) a++; return a; }",
        json!([]),
    );
    let errors = |scene: &Value| run(scene, 1).lanes()[0].game().console.entries().len();
    assert_eq!(errors(&scene), 0);
    scene["bodies"][0]["copies"] = json!({ "pattern": "grid", "count": 300 });
    assert_eq!(errors(&scene), 1);
}

#[test]
fn a_lanes_mode_replaces_the_mode_of_calls_named_or_not() {
    let lanes =
        json!([{}, { "mode": "VelocityChange" }, { "mode": "VelocityChange", "lines": [4] }]);
    let script =
        "void Start() { rb.AddForce(0, 0, 100);\nrb.AddForce(0, 0, 10, ForceMode.Impulse); }";
    assert_near(
        &speeds(&run(&with_script(script, lanes), 1)),
        &[1.0 + 5.0, 100.0 + 10.0, 1.0 + 10.0],
        1e-6,
    );
}

#[test]
fn with_a_mode_field_a_lanes_mode_sets_only_that() {
    let script = "[SerializeField] ForceMode how;\nvoid Start() { rb.AddForce(0, 0, 100, how); rb.AddForce(0, 0, 10, ForceMode.Impulse); }";
    let lanes = json!([{}, { "mode": "VelocityChange" }]);
    assert_near(
        &speeds(&run(&with_script(script, lanes), 1)),
        &[1.0 + 5.0, 100.0 + 5.0],
        1e-6,
    );
}

#[test]
fn matched_converts_forces_and_torques_in_a_scenes_calls() {
    let lanes = ["Impulse", "Force", "Acceleration", "VelocityChange"]
        .map(|mode| json!({ "mode": mode, "matched": true }));
    let sim = run(
        &json!({
            "bodies": [{ "mass": 4, "useGravity": false, "angularDamping": 0, "inertiaTensor": [1, 2, 4] }],
            "calls": [{ "body": 0, "call": "addForce", "args": [[8, 0, 0]] }, { "body": 0, "call": "addTorque", "args": [[0, 6, 16]] }],
            "lanes": lanes,
        }),
        1,
    );
    assert_near(&speeds(&sim), &[2.0; 4], 1e-6);
    let spins: Vec<f32> = (0..4)
        .map(|lane| sim.body(lane, 0).unwrap().angular_velocity().length())
        .collect();
    assert_near(&spins, &[5.0; 4], 1e-6);
}

#[test]
fn a_lane_overrides_fields_bodies_world_and_scripts() {
    let script = "public float strength = 2;\nvoid Start() { rb.AddForce(0, 0, strength); }";
    let other = "public class S : MonoBehaviour { void Start() { GetComponent<Rigidbody>().velocity = Vector3.up * 7; } }";
    let lanes = json!([{}, { "fields": { "strength": 6 } }, { "bodies": { "Ball": { "mass": 20 } } }, { "world": { "fixedDeltaTime": 0.1 } }, { "scripts": { "S": other } }]);
    assert_near(
        &speeds(&run(&with_script(script, lanes), 1)),
        &[0.02, 0.06, 0.002, 0.1, 7.0],
        1e-6,
    );
}
