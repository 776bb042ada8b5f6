use crate::run;
use forcemode_lab::physics::ForceMode;
use forcemode_lab::runtime::{Action, KeyCode};
use forcemode_lab::simulation::Simulation;
use glam::Vec3;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

const WANDER: &str = "public class Wander : MonoBehaviour {
    Rigidbody rb;
    static int jumps;
    void Start() { rb = GetComponent<Rigidbody>(); }
    void Update() {
        if (Input.GetKeyDown(KeyCode.Space)) { rb.AddForce(Vector3.up * Random.Range(2f, 5f), ForceMode.Impulse); Debug.Log(++jumps); }
    }
    void FixedUpdate() {
        rb.AddForce(Input.GetAxis(\"Horizontal\") * 9, 0, Random.value);
        if (Input.GetKeyUp(KeyCode.D)) rb.velocity *= 0.5f;
    }
    void OnCollisionEnter(Collision hit) { rb.AddTorque(Random.onUnitSphere, ForceMode.VelocityChange); }
}";

fn scene() -> Value {
    json!({
        "world": { "ground": {} },
        "scripts": { "Wander": WANDER },
        "bodies": [{ "position": [0, 1, 0], "linearDamping": 0.3, "collider": { "shape": "sphere" }, "components": [{ "script": "Wander" }] }],
        "keys": [{ "key": "Space", "down": 0.5 }, { "key": "D", "down": 1, "up": 3 }],
        "lanes": [{ "frameRate": 5 }, { "frameRate": 30 }, { "frameRate": 50 }, { "frameRate": 144 }],
    })
}

/// `Debug` prints the shortest text that gives the same bits back.
fn state(sim: &Simulation) -> String {
    let lanes = sim.lanes().iter().map(|lane| lane.game());
    lanes
        .map(|game| {
            format!(
                "{:?} {:?} {:?}",
                game.world.bodies[0].pose(),
                game.world.bodies[0].velocity(),
                game.console.entries()
            )
        })
        .collect()
}

fn give_input(sim: &mut Simulation, choice: u8) {
    match choice {
        0..4 => sim.set_key(
            KeyCode::from_name(["Space", "D"][usize::from(choice / 2)]).unwrap(),
            choice.is_multiple_of(2),
        ),
        _ => sim
            .call(
                usize::from(choice % 4),
                0,
                Action::AddForce(Vec3::Y, ForceMode::Impulse),
            )
            .unwrap(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn seeking_equals_playing_with_live_input_and_rewinds(
        moves in prop::collection::vec((0..8u8, 0..40u32, prop::option::weighted(0.25, 0..60u32)), 1..14),
        visits in prop::collection::vec(0.0..1.0f64, 6),
    ) {
        let mut sim = run(&scene(), 0);
        let mut played = vec![state(&sim)];
        for (input, steps, back) in moves {
            if let Some(back) = back {
                sim.seek(sim.step_count().saturating_sub(back)).unwrap();
                played.truncate(sim.step_count() as usize + 1);
            }
            give_input(&mut sim, input);
            for _ in 0..=steps {
                sim.step(1).unwrap();
                played.push(state(&sim));
            }
        }
        for step in visits.iter().map(|share| (share * played.len() as f64) as usize).chain([0, played.len() - 1]) {
            sim.seek(step as u32).unwrap();
            prop_assert_eq!(&state(&sim), &played[step], "at step {}", step);
        }
    }
}

#[test]
fn the_recorded_presses_replay_as_a_scenes_keys() {
    let mut live = run(&scene(), 0);
    for (steps, input) in [(7, 0), (0, 1), (60, 2), (3, 0), (21, 3), (1, 1)] {
        live.step(steps).unwrap();
        give_input(&mut live, input);
    }
    live.step(100).unwrap();
    let mut saved = scene();
    saved["keys"] = serde_json::to_value(live.key_presses()).unwrap();
    assert_eq!(state(&run(&saved, live.step_count())), state(&live));
}

#[test]
fn input_after_a_rewind_replaces_the_future() {
    let mut sim = run(&json!({ "bodies": [{ "useGravity": false }] }), 100);
    sim.call(0, 0, Action::AddForce(Vec3::X, ForceMode::Impulse))
        .unwrap();
    sim.step(100).unwrap();
    sim.seek(50).unwrap();
    sim.call(0, 0, Action::AddForce(Vec3::Z, ForceMode::Impulse))
        .unwrap();
    sim.seek(200).unwrap();
    assert_eq!(sim.body(0, 0).unwrap().linear_velocity(), Vec3::Z);
}

#[test]
fn each_steps_terms_add_up_to_the_velocity_shown() {
    let mut sim = run(&scene(), 0);
    let mut causes = Vec::new();
    for step in 1..=170 {
        let before: Vec<_> = (0..4)
            .map(|lane| sim.body(lane, 0).unwrap().velocity())
            .collect();
        sim.step(1).unwrap();
        for (lane, before) in before.iter().enumerate() {
            let (record, after) = (
                sim.explain(lane, 0, step).unwrap(),
                sim.body(lane, 0).unwrap().velocity(),
            );
            let linear: Vec3 = record
                .terms
                .iter()
                .map(|term| Vec3::from(term.linear))
                .sum();
            let angular: Vec3 = record
                .terms
                .iter()
                .map(|term| Vec3::from(term.angular))
                .sum();
            assert_eq!(Vec3::from(record.after.linear), after.linear);
            assert!(
                before.linear.abs_diff_eq(record.before.linear.into(), 1e-5),
                "step {step}"
            );
            assert!(
                (before.linear + linear).abs_diff_eq(after.linear, 1e-5),
                "step {step}"
            );
            assert!(
                (before.angular + angular).abs_diff_eq(after.angular, 1e-5),
                "step {step}"
            );
            causes.extend(record.terms.iter().map(|term| (term.cause, term.line)));
        }
    }
    for cause in [
        ("AddForce", Some(6)),
        ("AddForce", Some(9)),
        ("linearVelocity", Some(10)),
        ("AddTorque", Some(12)),
        ("gravity", None),
        ("damping", None),
        ("contacts", None),
    ] {
        assert!(causes.contains(&cause), "{cause:?}");
    }
    assert!(!causes.contains(&("other", None)));
}

#[test]
fn a_long_runs_history_is_bounded_and_evenly_spaced() {
    let sim = run(&json!({ "bodies": [{}] }), 20_000);
    let moments = sim.history().all(0);
    assert!(moments.len() <= 4096 && moments.len() > 2000);
    assert!(
        moments
            .iter()
            .enumerate()
            .all(|(index, moment)| moment.step == index as u32 * 8)
    );
}

#[test]
fn a_call_from_outside_counts_as_a_push_of_the_next_step_and_again_on_replay() {
    let mut sim = run(&json!({ "bodies": [{}] }), 3);
    sim.call(0, 0, Action::AddForce(Vec3::X * 4.0, ForceMode::Impulse))
        .unwrap();
    for _ in 0..2 {
        sim.seek(6).unwrap();
        let tally = &sim.lanes()[0].tallies[0];
        let (step, push) = tally.last_push.unwrap();
        assert_eq!((tally.pushes, step, push.force), (1, 4, Vec3::X * 4.0));
        sim.seek(0).unwrap();
    }
}

#[test]
fn live_input_at_the_start_leaves_nothing_of_a_press_at_time_zero() {
    let mut json = scene();
    json["keys"] = json!([{ "key": "Space", "down": 0 }]);
    let mut sim = run(&json, 0);
    for name in ["D", "A"] {
        sim.set_key(KeyCode::from_name(name).unwrap(), true);
    }
    sim.step(20).unwrap();
    let pressed: Vec<_> = sim.key_presses().iter().map(|press| press.key).collect();
    assert_eq!(pressed, ["D", "A"]);
    assert!(sim.lanes()[2].game().console.entries().is_empty());
}
