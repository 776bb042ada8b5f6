//! What the run shows: why nothing moved, fixes that are tried first, and experiments.

use crate::cases::travel;
use forcemode_lab::diagnose::{experiment, try_fix};
use forcemode_lab::guess;
use forcemode_lab::scene::Scene;
use forcemode_lab::simulation::Simulation;
use serde_json::{Value, json};

/// The members start on line 2.
fn scene_with(members: &str, options: Value) -> Value {
    let text = format!(
        "public class A : MonoBehaviour {{ Rigidbody rb; void Awake() {{ rb = GetComponent<Rigidbody>(); }}\n{members}\n}}"
    );
    guess::scene(&text, &options).unwrap()
}

fn scene(members: &str) -> Value {
    scene_with(members, json!({ "compare": "none" }))
}

fn simulation(scene: &Value) -> Simulation {
    Simulation::new(Scene::read(scene).unwrap())
}

fn hints(scene: &Value) -> Vec<(&'static str, u32)> {
    simulation(scene)
        .report(250)
        .advice
        .iter()
        .map(|advice| (advice.hint.code, advice.hint.line))
        .collect()
}

const JUMP: &str = "rb.AddForce(0, 5, 0, ForceMode.Impulse);";

#[test]
fn standing_still_is_traced_to_the_line_where_the_reasons_end() {
    for (members, code, line, last_words) in [
        (format!("bool ready;\nvoid Update() {{\nif (ready && Input.GetKeyDown(\"space\")) {JUMP} }}"), "never-runs", 4, "gives ready another value"),
        (format!("bool ready;\nvoid Update() {{ ready = Time.time < 0;\nif (ready)\nHop(); }}\nvoid Hop() {{ {JUMP} }}"), "never-runs", 3, "Time.time was last"),
        (format!("void Hop() {{\n{JUMP} }}"), "never-runs", 2, "Nothing called Hop"),
        ("float x;\nvoid Update() { x = Mathf.Min(0, Time.time); }\nvoid FixedUpdate() { rb.AddForce(Vector3.right * x * 9); }".into(), "always-zero", 3, "was 0"),
    ] {
        let advice = simulation(&scene(&members)).report(250).advice;
        let found: Vec<_> = advice.iter().map(|advice| (advice.hint.code, advice.hint.line, advice.is_mistake)).collect();
        assert_eq!(found, [(code, line, false)], "{members}");
        assert!(advice[0].evidence.last().unwrap().words.en.contains(last_words), "{:?}", advice[0].evidence);
    }
}

#[test]
fn a_jump_that_never_comes_is_found_though_the_body_walks() {
    let members = format!(
        "bool grounded;\nvoid FixedUpdate() {{ rb.AddForce(9, 0, 0); }}\nvoid Update() {{ if (grounded && Input.GetButtonDown(\"Jump\")) {JUMP} }}"
    );
    assert_eq!(hints(&scene(&members)), [("never-runs", 4)]);
}

#[test]
fn each_line_has_its_count_and_its_last_value() {
    let members =
        "int steps;\nvoid FixedUpdate() {\nsteps = steps + 1;\nif (steps < 0)\nsteps = 0; }";
    let lines = simulation(&scene(members)).report(100).lines;
    let found: Vec<_> = lines
        .iter()
        .skip(1)
        .map(|note| (note.line, note.count, note.values.join(" ")))
        .collect();
    assert_eq!(
        found,
        [
            (4, 100, "steps = 100".into()),
            (5, 100, "steps = 100".into()),
            (6, 0, String::new())
        ]
    );
}

#[test]
fn a_value_that_has_died_away_comes_after_its_largest() {
    let members = "void FixedUpdate() {\nfloat x = Mathf.Clamp01(1.5f - Time.time);\nrb.AddForce(Vector3.right * x * 9); }";
    let lines = simulation(&scene(members)).report(100).lines;
    assert_eq!(lines[1].values, ["x = 1 → 0"]);
    assert_eq!(lines[2].values, ["force = (9, 0, 0) → (0, 0, 0)"]);
}

#[test]
fn a_line_whose_value_branches_is_counted() {
    let members =
        "void FixedUpdate() {\nfloat x = Time.time < 1 ? 1 : 0;\nbool b = x > 0 && x < 2; }";
    let lines = simulation(&scene(members)).report(100).lines;
    assert_eq!([lines[1].count, lines[2].count], [100, 100]);
}

#[test]
fn every_kind_of_statement_is_counted_once_a_run() {
    #[rustfmt::skip]
    let statements = [
        "int own = 0;", "own++;", "own += 2;", "n++;", "--n;", "t += Time.deltaTime;", "t *= 2;", "t = n;", "v.x -= 1;",
        "all[0] += 1;", "all[0]++;", "text += n;", "rb.velocity += Vector3.up;", "rb.velocity *= 0.5f;", "on |= n > 1;",
        "on = !on;", "print(n++);", "float f = n;", "Vector2 flat = v;", "rb.AddForce(0, n, 0);", "if (n > 0) { }", "if (rb) { }",
    ];
    let members = format!(
        "int n; float t; Vector3 v; int[] all = {{ 0 }}; string text; bool on;\nvoid FixedUpdate() {{\n{} }}",
        statements.join("\n")
    );
    let lines = simulation(&scene(&members)).report(10).lines;
    let counts = lines
        .iter()
        .filter(|note| note.line > 3)
        .map(|note| note.count);
    assert_eq!(
        Vec::from_iter(statements.into_iter().zip(counts)),
        statements.map(|statement| (statement, 10))
    );
}

#[test]
fn the_lines_that_would_move_something_and_never_ran_are_named() {
    let members =
        format!("void FixedUpdate() {{ rb.AddForce(9, 0, 0);\nif (Time.time > 60) {JUMP} }}");
    let report = simulation(&scene(&members)).report(250);
    let lines = Vec::from_iter(report.idle.iter().map(|fact| fact.line));
    assert_eq!((report.motions, lines), ([2, 1], vec![3]));

    let unrun = "if (Time.time > 60) rb.AddForce(1, 0, 0);";
    let one_line = format!("void FixedUpdate() {{ rb.AddForce(9, 0, 0); {unrun} {unrun} }}");
    assert_eq!(simulation(&scene(&one_line)).report(250).motions, [3, 1]);
}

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
fn a_floor_without_its_tag_is_told_to_get_it() {
    for test in [
        "c.gameObject.CompareTag(\"Ground\")",
        "c.gameObject.tag == \"Ground\"",
    ] {
        let members = format!(
            "bool isDown; void OnCollisionEnter(Collision c) {{ if ({test}) isDown = true; }}
            void Update() {{ if (isDown && Input.GetKeyDown(\"space\")) {JUMP} }}"
        );
        let mut scene = scene(&members);
        scene["world"]["ground"]["tag"] = "Untagged".into();
        let advice = simulation(&scene).report(250).advice;
        let last = &advice[0].evidence.last().unwrap().words.en;
        assert!(last.contains("the tag “Ground”"), "{last}");
    }
}

#[test]
fn a_fix_that_leaves_the_body_still_is_not_offered() {
    let scene = scene("void Start() { rb.mass = 9000; rb.AddForce(0, 5, 0); }");
    assert_eq!(hints(&scene), [("one-off-steady-force", 2)]);
    assert_eq!(try_fix(&scene, "Script", "one-off-steady-force"), None);
}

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

#[test]
fn a_rigidbody_left_to_the_inspector_is_an_assumption_whose_refusal_throws() {
    let text = "public class A : MonoBehaviour { public Rigidbody rb;
        void FixedUpdate() { rb.AddForce(9, 0, 0); } }";
    let dragged = |text: &str| {
        let all = guess::assumptions(&guess::scene(text, &json!({})).unwrap()).unwrap();
        all.into_iter().find(|one| one.code == "dragged-in")
    };
    let id = dragged(text).unwrap().id;
    let mut sim = simulation(&guess::scene(text, &json!({ "refuse": [id] })).unwrap());
    sim.step(5).unwrap();
    let thrown = sim.lanes()[0].game().console.entries()[0].text.clone();
    assert!(thrown.contains("ReferenceException"), "{thrown}");

    let fetched = text.replace(
        "rb;",
        "rb; void Start() { rb = GetComponent<Rigidbody>(); }",
    );
    assert_eq!(dragged(&fetched), None);
}

#[test]
fn a_refused_assumption_is_left_out_and_stays_listed() {
    let members = format!(
        "void Update() {{ if (Game.over || !Game.begun) return; if (Input.GetKeyDown(\"space\")) {JUMP} }}"
    );
    assert!(travel(&mut simulation(&scene(&members)))[1] > 1.2);
    let refused = scene_with(&members, json!({ "refuse": ["supplied-value:Game.begun"] }));
    assert!(travel(&mut simulation(&refused))[1] < 0.01);
    assert!(
        guess::assumptions(&refused)
            .unwrap()
            .iter()
            .any(|assumption| assumption.refused && assumption.line == Some(2))
    );
}

#[test]
fn other_files_are_left_out_where_they_cannot_run_or_get_in_the_way() {
    let jump = format!("void Update() {{ if (Input.GetKeyDown(\"space\")) {JUMP} }} }}");
    for (other, left_out) in [
        ("class B : MonoBehaviour { int score;", json!(null)),
        (
            "class B : MonoBehaviour { NavMeshAgent agent;",
            json!(["B"]),
        ),
        (
            "class B : MonoBehaviour { void Start() { Time.timeScale = 0; }",
            json!(["B"]),
        ),
        ("class A : MonoBehaviour { int old;", json!(["A#2"])),
    ] {
        let scene = scene(&format!("{jump}\n{other}"));
        assert_eq!(scene["leaveOut"], left_out, "{other}");
        assert!(travel(&mut simulation(&scene))[1] > 1.2, "{other}");
    }
    let slip = guess::scene(
        "class A : MonoBehaviour { Rigidbody rb; }\nclass B { flaot x; }",
        &json!({}),
    );
    assert_eq!(slip.unwrap_err().code, "misspelt-name");
}

#[test]
fn the_pointer_is_replayed_and_a_ray_through_it_finds_the_floor() {
    let members = "void Update() { if (Input.GetMouseButtonDown(0) && Physics.Raycast(Camera.main.ScreenPointToRay(Input.mousePosition), out var hit)) print(hit.point); }";
    let (mut sim, mouse) = (
        simulation(&scene(members)),
        forcemode_lab::runtime::KeyCode::from_name("Mouse0").unwrap(),
    );
    sim.step(100).unwrap();
    sim.set_pointer([-3.0, 2.0].into());
    sim.set_key(mouse, true);
    for step in [110, 0, 110] {
        sim.seek(step).unwrap();
    }
    let log = sim.lanes()[0].game().console.entries();
    assert_eq!(
        log.iter().map(|entry| &entry.text).collect::<Vec<_>>(),
        ["(2.00, 0.00, 1.50)", "(-3.00, 0.00, 2.00)"]
    );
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
fn a_velocity_is_assigned_and_read_through_a_class_that_was_not_pasted() {
    let members = "public Core core;\nvoid FixedUpdate() { core.body.velocity = new Vector3(2, core.body.velocity.y, 0); }";
    let [sideways, upward, _] = travel(&mut simulation(&scene(members)));
    // 2 m/s for 5 s, less what friction takes in each step.
    assert!(
        (9.0..=10.0).contains(&sideways) && upward < 0.01,
        "{sideways} {upward}"
    );
}

#[test]
fn in_a_level_the_reason_is_the_players_own_and_names_its_set_up() {
    let walker = "class Walk : MonoBehaviour { void FixedUpdate() { GetComponent<Rigidbody>().AddForce(9, 0, 0); } }";
    // Its zero field would explain a body that stands still, but not this one.
    let enemy = "class Foe : MonoBehaviour { public float pull; void FixedUpdate() { GetComponent<Rigidbody>().AddForce(pull, 0, 0); } }";
    let level = |player: Value, more: Value| {
        json!({
            "scripts": { "Foe": enemy, "Walk": walker },
            "bodies": [player, { "components": [{ "script": "Foe" }] }, more],
        })
    };
    let walk = json!([{ "script": "Walk" }]);
    for (scene, why) in [
        (
            level(
                json!({ "components": [{ "script": "Walk", "enabled": false }] }),
                json!({}),
            ),
            "Walk is disabled",
        ),
        (
            level(
                json!({ "name": "Player" }),
                json!({ "name": "Legs", "parent": "Player", "active": false, "components": walk }),
            ),
            "Walk is on Legs, which is inactive",
        ),
    ] {
        let advice = simulation(&scene).report(250).advice;
        let cause = advice.iter().find(|advice| !advice.is_mistake).unwrap();
        assert_eq!(
            (cause.hint.code, &*cause.hint.script),
            ("never-runs", "Walk")
        );
        assert!(
            cause.evidence.last().unwrap().words.en.starts_with(why),
            "{:?}",
            cause.evidence
        );
    }
}

#[test]
fn a_slip_that_unity_refuses_too_is_named_and_what_it_accepts_is_not_blamed() {
    for (usings, statement, code) in [
        ("", "if (ok && ok = true) { }", "assigned-in-test"),
        (
            "",
            "var mode = ForceMode2D.VelocityChange;",
            "no-such-2d-mode",
        ),
        ("", "var turn = quaternion.identity;", "misspelt-name"),
        ("", "var one = Mathff.Abs(1);", "misspelt-name"),
        (
            "using Unity.Mathematics;",
            "var turn = quaternion.Euler(1, 0, 0);",
            "unsupported",
        ),
    ] {
        let text = format!(
            "{usings} class A : MonoBehaviour {{ bool ok; void Update() {{ {statement} }} }}"
        );
        assert_eq!(
            guess::scene(&text, &json!({})).unwrap_err().code,
            code,
            "{statement}"
        );
    }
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
fn the_floors_tag_is_an_assumption_that_can_be_refused() {
    let members = format!(
        "bool on; void OnCollisionEnter(Collision c) {{ if (c.gameObject.CompareTag(\"Ground\")) on = true; }}
        void Update() {{ if (on && Input.GetKeyDown(KeyCode.Space)) {JUMP} }}"
    );
    let tagged = scene(&members);
    assert_eq!(hints(&tagged), []);
    assert!(
        guess::assumptions(&tagged)
            .unwrap()
            .iter()
            .any(|each| each.id == "ground-tag:Ground")
    );
    let untagged = scene_with(
        &members,
        json!({ "compare": "none", "refuse": ["ground-tag:Ground"] }),
    );
    assert_eq!(hints(&untagged), [("never-runs", 2)]);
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
