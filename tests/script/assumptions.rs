//! What the scene around a pasted script supposes, and what refusing that does.

use crate::cases::travel;
use crate::diagnosis::{JUMP, hints, scene, scene_with, simulation};
use forcemode_lab::guess;
use serde_json::json;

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
