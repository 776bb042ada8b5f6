//! A fix keeps the feel by changing the numbers that a push is made from, wherever they are written.

use crate::mover::script;
use forcemode_lab::diagnose::try_fix;
use forcemode_lab::guess;
use serde_json::json;

/// Without the step's 0.02 s, each number is a fiftieth. The trial value of such a force is 1000.
#[rustfmt::skip]
const FIELDS: &[(&str, &str)] = &[
    ("public float power;", "public float power = 20f;"),
    ("public float power = 0;", "public float power = 20f;"),
    ("public int power = 500;", "public int power = 10;"),
    ("float power; void Awake() { power = 500; }", "float power; void Awake() { power = 10f; }"),
    ("float power = 500; void Update() { power = Input.GetKey(KeyCode.E) ? 900 : 500; }",
        "float power = 10f; void Update() { power = Input.GetKey(KeyCode.E) ? 18 : 10; }"),
    ("float power = 250; void Awake() { power = power * 2; }", "float power = 5f; void Awake() { power = power * 2; }"),
];

#[test]
fn dropping_delta_time_retunes_the_field_and_adds_no_factor() {
    let pusher = |fields, time| {
        script(&format!(
            "R3 {fields} void FixedUpdate() {{ rb.AddForce(Vector3.forward * power{time}); }}"
        ))
    };
    for (before, after) in FIELDS {
        let scene = guess::scene(&pusher(before, " * Time.deltaTime"), &json!({})).unwrap();
        let trial = try_fix(&scene, "Script", "delta-time-twice").expect(before);
        assert_eq!((trial.fix, trial.keeps_feel), (pusher(after, ""), true));
    }
}

#[test]
fn a_number_that_another_line_also_goes_by_is_left_alone() {
    let members = "R3 public float power = 500; void FixedUpdate() { print(power);
        rb.AddForce(0, 0, 2 * power * Time.deltaTime); }";
    let scene = guess::scene(&script(members), &json!({})).unwrap();
    let trial = try_fix(&scene, "Script", "delta-time-twice").unwrap();
    assert_eq!(
        trial.fix,
        script(&members.replace("2 * power * Time.deltaTime", "0.04f * power"))
    );
}
