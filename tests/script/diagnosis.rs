//! What the run shows: why nothing moved, and what each line did.

use forcemode_lab::guess;
use forcemode_lab::scene::Scene;
use forcemode_lab::simulation::Simulation;
use serde_json::{Value, json};

/// The members start on line 2.
pub fn scene_with(members: &str, options: Value) -> Value {
    let text = format!(
        "public class A : MonoBehaviour {{ Rigidbody rb; void Awake() {{ rb = GetComponent<Rigidbody>(); }}\n{members}\n}}"
    );
    guess::scene(&text, &options).unwrap()
}

pub fn scene(members: &str) -> Value {
    scene_with(members, json!({ "compare": "none" }))
}

pub fn simulation(scene: &Value) -> Simulation {
    Simulation::new(Scene::read(scene).unwrap())
}

pub fn hints(scene: &Value) -> Vec<(&'static str, u32)> {
    simulation(scene)
        .report(250)
        .advice
        .iter()
        .map(|advice| (advice.hint.code, advice.hint.line))
        .collect()
}

pub const JUMP: &str = "rb.AddForce(0, 5, 0, ForceMode.Impulse);";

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
