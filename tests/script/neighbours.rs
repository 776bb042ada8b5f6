//! A project's other files, pasted after a script that moves by itself.

use crate::cases::travel;
use crate::mover::script;
use forcemode_lab::guess;
use forcemode_lab::scene::Scene;
use forcemode_lab::simulation::Simulation;
use serde_json::json;

const RUNNER: &str =
    "R3 void FixedUpdate() { if (Rules.canRun) rb.velocity = new Vector3(2, rb.velocity.y, 0); }";

#[rustfmt::skip]
const IN_THE_WAY: &[(&str, &str)] = &[
    ("faulty", "class Rules : MonoBehaviour { public static bool canRun = true void Start() {} }"),
    ("faulty", "class Rules { public static bool canRun = true; flaot pace; }\nclass Door { void Open() { lid = 1; } }"),
    ("set-aside", "class Rules { public static bool canRun => false; }"),
    ("set-aside",
        r#"class Rules : MonoBehaviour { public static bool canRun = true; void Start() { Debug.LogError("No menu"); } }"#),
];

#[test]
fn they_never_keep_it_from_moving_and_each_that_is_left_out_is_listed() {
    for (code, others) in IN_THE_WAY {
        let scene = guess::scene(&format!("{}\n{others}", script(RUNNER)), &json!({})).unwrap();
        let mut sim = Simulation::new(Scene::read(&scene).unwrap());
        assert!(travel(&mut sim)[0] > 5.0, "{others}");
        assert!(sim.status(0, 0).unwrap().first_error.is_none(), "{others}");
        let listed = guess::assumptions(&scene).unwrap();
        let id = format!("{code}:Rules");
        assert!(listed.iter().any(|each| each.id == id), "{others}");
    }
}

#[test]
fn a_file_that_is_pasted_twice_counts_once_with_its_enum_and_interface() {
    let rules = "enum Pace { Slow, Fast }\ninterface IRules {}\nclass Rules { public static bool canRun = true; }";
    let scene = guess::scene(&format!("{}\n{rules}\n{rules}", script(RUNNER)), &json!({})).unwrap();
    assert!(travel(&mut Simulation::new(Scene::read(&scene).unwrap()))[0] > 5.0);
}

#[test]
fn the_error_in_one_is_shown_when_leaving_it_out_is_refused() {
    let text = format!("{}\nclass Rules {{ flaot pace; }}", script(RUNNER));
    let error = guess::scene(&text, &json!({ "refuse": ["faulty:Rules"] })).unwrap_err();
    assert_eq!((error.code, error.line), ("misspelt-name", Some(2)));
}

#[test]
fn a_slip_in_using_one_is_still_the_first_scripts_error() {
    let text = format!(
        "{}\nclass Rules {{ public static bool canRuns; }}",
        script(RUNNER)
    );
    let error = guess::scene(&text, &json!({})).unwrap_err();
    assert_eq!((error.code, error.line), ("misspelt-name", Some(1)));
}

#[test]
fn a_second_script_on_the_body_leaves_it_the_collider_that_the_first_asks_for() {
    let text = "public GameObject dot;
        class Maker : MonoBehaviour { public BoxCollider box; public GameObject dot; void Update() { Instantiate(dot); } }";
    let scene = guess::scene(text, &json!({})).unwrap();
    assert_eq!(scene["bodies"][0]["collider"]["shape"], "box");
    Scene::read(&scene).unwrap();
}

#[test]
fn a_prefab_that_is_held_by_its_collider_has_that_collider() {
    for (class, shape) in [
        ("BoxCollider", "box"),
        ("CapsuleCollider", "capsule"),
        ("BoxCollider2D", "box"),
    ] {
        let text = format!(
            "class Maker : MonoBehaviour {{ public {class} dot; void Start() {{ Instantiate(dot); }} }}"
        );
        let scene = guess::scene(&text, &json!({})).unwrap();
        assert_eq!(scene["bodies"][1]["collider"]["shape"], shape);
        Scene::read(&scene).unwrap();
    }
}
