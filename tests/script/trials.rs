//! Fixes, each of which is run before it is offered.

use crate::diagnosis::{JUMP, hints, scene, scene_with};
use forcemode_lab::diagnose::try_fix;
use forcemode_lab::guess;
use forcemode_lab::scene::Scene;
use forcemode_lab::simulation::Simulation;
use serde_json::json;

#[test]
fn a_fix_covers_every_line_of_its_kind_and_retunes_the_number_that_they_share() {
    // 500 × 0.02 is 10 N, whether the 0.02 is written or not.
    let walk = scene(
        "public float power = 500f;\nvoid Update() {\nif (Input.GetKey(\"d\")) rb.AddForce(power * Time.deltaTime, 0, 0);\nif (Input.GetKey(\"a\")) rb.AddForce(-power * Time.deltaTime, 0, 0); }",
    );
    let trial = try_fix(&walk, "Script", "delta-time-twice").unwrap();
    assert!(
        trial.keeps_feel
            && trial.fix.contains("power = 10f")
            && trial.fix.contains("FixedUpdate")
            && !trial.fix.contains("deltaTime"),
        "{}",
        trial.fix
    );
    assert_eq!((trial.retuned[0].from, trial.retuned[0].to), (500.0, 10.0));
}

#[test]
fn a_jump_keeps_its_height_and_one_that_never_left_the_floor_gets_what_was_meant() {
    // 5 m/s, written in three ways, rises (5 − g·dt/2)² / 2g = 1.22 m.
    for (push, code, keeps_feel) in [
        ("Vector3.up * 250", "one-off-steady-force", true),
        (
            "Vector3.up * 300 * Time.deltaTime, ForceMode.Impulse",
            "kick-times-delta-time",
            true,
        ),
        (
            "Vector3.up * 5 * Time.deltaTime, ForceMode.Impulse",
            "kick-times-delta-time",
            false,
        ),
    ] {
        let scene = scene(&format!(
            "void Update() {{ if (Input.GetKeyDown(KeyCode.Space)) rb.AddForce({push}); }}"
        ));
        let trial = try_fix(&scene, "Script", code).expect(push);
        assert!(
            (trial.after.height - 1.22).abs() < 0.02 && trial.keeps_feel == keeps_feel,
            "{trial:?}"
        );
    }
}

#[test]
fn a_jump_that_any_level_velocity_wipes_out_gets_its_height_back() {
    for walk in ["new Vector3(x, 0, 0) * 4", "transform.right * x * 4", "way"] {
        let scene = scene(&format!(
            "void Update() {{ float x = Input.GetAxis(\"Horizontal\"); Vector3 way = new Vector3(x, 0, 0);
            rb.velocity = {walk}; if (Input.GetKeyDown(KeyCode.Space)) {JUMP} }}"
        ));
        let trial = try_fix(&scene, "Script", "velocity-overwrites-force").expect(walk);
        // As above.
        assert!((trial.after.height - 1.22).abs() < 0.02, "{trial:?}");
    }
}

#[test]
fn a_fix_that_leaves_the_body_still_is_not_offered() {
    let scene = scene("void Start() { rb.mass = 9000; rb.AddForce(0, 5, 0); }");
    assert_eq!(hints(&scene), [("one-off-steady-force", 2)]);
    assert_eq!(try_fix(&scene, "Script", "one-off-steady-force"), None);
}

#[test]
fn a_fix_that_changes_the_mode_is_not_overruled_by_the_first_lanes() {
    // 300 N for one step of 0.02 s is 6 N·s.
    let members =
        "public float power = 300f;\nvoid Start() { rb.AddForce(Vector3.forward * power); }";
    let modes = scene_with(members, json!({ "compare": "mode" }));
    let trial = try_fix(&modes, "Script", "one-off-steady-force").unwrap();
    assert!(
        trial.keeps_feel && trial.fix.contains("power = 6f") && trial.fix.contains("Impulse"),
        "{}",
        trial.fix
    );
}

#[test]
fn an_if_that_does_not_test_what_it_seems_to_is_named_and_mended() {
    let key = "Input.GetKeyDown(KeyCode.Space)";
    let stray = scene(&format!("void Update() {{\nif ({key});\n{{ {JUMP} }} }}"));
    assert_eq!(hints(&stray), [("stray-semicolon", 3)]);
    let fix = try_fix(&stray, "Script", "stray-semicolon").unwrap().fix;
    assert!(fix.contains(&format!("if ({key})\n{{")));

    let assigned = scene(&format!(
        "bool ready = true;\nvoid Update() {{\nif ({key} && (ready = true)) {JUMP} }}"
    ));
    assert_eq!(hints(&assigned), [("assigned-in-condition", 4)]);
    assert!(
        try_fix(&assigned, "Script", "assigned-in-condition")
            .unwrap()
            .fix
            .contains("(ready == true)")
    );

    for right in [
        format!("void Update() {{ if (!{key}) ; else {JUMP} }}"),
        format!("bool hit; void Update() {{ if (hit = {key}) {JUMP} }}"),
    ] {
        assert_eq!(hints(&scene(&right)), []);
    }
}

#[test]
fn a_fix_of_lost_key_presses_counts_them_before_and_after() {
    let text = crate::mover::script(
        "R3 void FixedUpdate() { if (Input.GetKeyDown(KeyCode.D)) rb.AddForce(1, 0, 0, ForceMode.Impulse); }",
    );
    let mut scene = guess::scene(&text, &json!({ "compare": "none" })).unwrap();
    let tap = |number| json!({ "key": "D", "down": 0.1 + 0.307 * f64::from(number) });
    scene["keys"] = (0..12).map(tap).collect();
    let trial = try_fix(&scene, "Script", "key-down-in-fixed-update").unwrap();
    let [before, after] = trial.presses_seen.unwrap();
    // Only 50 frames in 144 have a step.
    assert!((1..=6).contains(&before) && after == 12, "{before} {after}");
}

#[test]
fn the_run_goes_diagonally_so_that_the_fix_for_that_shows() {
    let walk = scene(
        r#"void FixedUpdate() { var way = new Vector3(Input.GetAxisRaw("Horizontal"), 0, Input.GetAxisRaw("Vertical"));
            rb.velocity = way * 10 + Vector3.up * rb.velocity.y; }"#,
    );
    let trial = try_fix(&walk, "Script", "diagonal-faster").unwrap();
    // The floor's friction takes a little from both.
    let ratio = trial.before.speed / trial.after.speed;
    assert!((ratio - 2f32.sqrt()).abs() < 0.02, "{trial:?}");
}

#[test]
fn a_test_of_several_parts_is_counted_as_often_as_its_line_runs() {
    for test in ["on && off", "off || on", "off && on || on", "!(on && off)"] {
        let text = format!("bool on = true, off; void FixedUpdate() {{ if ({test}); {JUMP} }}");
        let report = Simulation::new(Scene::read(&scene(&text)).unwrap()).report(100);
        let evidence = json!(report.advice[0].evidence[0]).to_string();
        assert!(evidence.contains("100 times in 2 s"), "{test}: {evidence}");
    }
}
