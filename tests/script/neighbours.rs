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

/// How far the first script's body gets, with no error, when these follow it.
fn sideways_beside(members: &str, others: &str) -> f32 {
    let scene = guess::scene(&format!("{}\n{others}", script(members)), &json!({})).unwrap();
    let mut sim = Simulation::new(Scene::read(&scene).unwrap());
    let gone = travel(&mut sim)[0];
    assert!(sim.status(0, 0).unwrap().first_error.is_none(), "{others}");
    gone
}

#[test]
fn one_that_throws_is_left_out_even_if_the_body_then_stands() {
    let waits =
        "R3 void Update() { Score.best.Add(1); if (Time.time > 60) rb.velocity = Vector3.right; }";
    let others = "class Score { public static List<int> best; }";
    assert_eq!(sideways_beside(waits, others), 0.0);
}

#[test]
fn one_with_the_name_of_a_class_of_unitys_does_not_hide_it() {
    let logs =
        "R3 void FixedUpdate() { Debug.Log(1); rb.velocity = new Vector3(2, rb.velocity.y, 0); }";
    let others = "namespace Tools { class Debug { public static void Log2(int n) {} } }";
    assert!(sideways_beside(logs, others) > 5.0);
}

#[test]
fn an_interface_that_nothing_here_has_is_left_out() {
    let asks = "R3 IEngine engine; void Awake() { engine = Garage.Build(); } void FixedUpdate() { engine.Hum();
        rb.velocity = new Vector3(2, rb.velocity.y, 0); }";
    assert!(sideways_beside(asks, "interface IEngine { void Hum(); }") > 5.0);
}

#[test]
fn an_attribute_of_the_assembly_is_passed_over() {
    let others = r#"[assembly: InternalsVisibleTo("Tests")] namespace Tools { class Clock {} }"#;
    assert!(sideways_beside(RUNNER, others) > 5.0);
}

#[test]
fn a_missing_place_may_be_used_as_either_kind_of_vector() {
    let chases = "R2 void FixedUpdate() { if (Vector2.Distance((Vector2)Camp.flag.position, rb.position) > 0.1f)
        rb.velocity = Vector3.MoveTowards(Vector3.zero, Camp.flag.position, 3); }";
    assert!(sideways_beside(chases, "") > 1.0);
}
