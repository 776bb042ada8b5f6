//! The experiments and obstacles that tell the causes of a symptom apart.

use crate::diagnosis::{JUMP, hints, scene, scene_with};
use forcemode_lab::diagnose::experiment;
use forcemode_lab::guess;
use serde_json::json;

#[test]
fn an_experiment_tells_the_causes_of_a_symptom_apart() {
    let held = |push: &str| {
        format!(
            "BoxCollider box; void FixedUpdate() {{ if (Input.GetKey(\"d\")) rb.AddForce({push}); }}"
        )
    };
    let tapped = |method: &str, test: &str| {
        format!("bool ready; void {method}() {{ if (Input.GetKeyDown(\"space\") {test}) {JUMP} }}")
    };
    for (members, symptom, verdict) in [
        (held("5, 0, 0"), "too-weak", "weak-by-friction"),
        (held("0, 9, 0"), "too-weak", "weak-by-weight"),
        (tapped("Update", ""), "too-weak", "weak-itself"),
        (
            held("5 * Time.deltaTime, 0, 0"),
            "too-weak",
            "weak-by-mistake",
        ),
        (
            tapped("Update", "").replace(", ForceMode.Impulse", ""),
            "too-weak",
            "weak-by-mistake",
        ),
        (
            tapped("Update", "").replace("Impulse", "VelocityChange"),
            "too-weak",
            "weak-at-any-mass",
        ),
        (held("9, 0, 0"), "wont-stop", "does-stop"),
        (
            held("9, 0, 0").replace("BoxCollider box;", ""),
            "wont-stop",
            "coasts",
        ),
        (
            "void FixedUpdate() { rb.AddForce(9, 0, 0); }".into(),
            "wont-stop",
            "still-driven",
        ),
        (held("19, 0, 0"), "differs-by-pc", "same-at-all-rates"),
        (
            held("19, 0, 0").replace("Fixed", ""),
            "differs-by-pc",
            "follows-rate",
        ),
        (tapped("FixedUpdate", ""), "key-ignored", "presses-lost"),
        (tapped("Update", "&& ready"), "key-ignored", "press-blocked"),
        (tapped("Update", ""), "key-ignored", "presses-all-seen"),
        (held("19, 0, 0"), "key-ignored", "keys-only-held"),
        (
            format!("void Start() {{ {JUMP} }}"),
            "key-ignored",
            "reads-no-key",
        ),
    ] {
        assert_eq!(
            experiment(&scene(&members), &symptom.into()).unwrap().code,
            verdict,
            "{members}"
        );
    }
}

#[test]
fn what_walks_by_its_transform_has_the_speed_of_its_strides() {
    let walk = "void Update() { transform.Translate(3 * Time.deltaTime, 0, 0); }";
    let scene = guess::scene(walk, &json!({})).unwrap();
    let tried = experiment(&scene, &"too-weak".into()).unwrap();
    assert_eq!(tried.code, "weak-at-any-mass");
    assert!((tried.arms[0].value - 3.0).abs() < 0.01, "{tried:?}");
}

#[test]
fn a_walker_gets_a_wall_to_stick_to_and_a_slope_to_creep_down() {
    let solid = "void FixedUpdate() { rb.velocity = new Vector3(Input.GetAxisRaw(\"Horizontal\") * 5, rb.velocity.y, 0); }";
    let flat = "public Rigidbody2D b; void FixedUpdate() { b.velocity = new Vector2(Input.GetAxisRaw(\"Horizontal\") * 5, b.velocity.y); }";
    for (obstacle, code) in [("wall", "sticks-to-wall"), ("slope", "creeps-down-slope")] {
        let options = json!({ "obstacle": obstacle });
        assert_eq!(hints(&scene_with(solid, options.clone())), [(code, 2)]);
        assert_eq!(hints(&guess::scene(flat, &options).unwrap()), [(code, 1)]);
    }
}
