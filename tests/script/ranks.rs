//! Which hint comes first, and whether a line works in spite of its mistake.

use crate::mover::script;
use forcemode_lab::diagnose::{Advice, try_fix};
use forcemode_lab::guess;
use forcemode_lab::scene::Scene;
use forcemode_lab::simulation::Simulation;
use serde_json::{Value, json};

fn scene(members: &str) -> Value {
    guess::scene(&script(members), &json!({})).unwrap()
}

fn ranked(members: &str) -> Vec<Advice> {
    let sim = Simulation::new(Scene::read(&scene(members)).unwrap());
    let mut advice = sim.report(250).advice;
    advice.sort_by_key(|advice| advice.rank);
    advice
}

fn codes(members: &str) -> Vec<&'static str> {
    Vec::from_iter(ranked(members).iter().map(|advice| advice.hint.code))
}

const JUMPER: &str = "R2 bool grounded; void Update() {
    rb.velocity = new Vector2(Input.GetAxis(\"Horizontal\") * 5, rb.velocity.y);
    if (Input.GetKeyDown(KeyCode.Space) && grounded) { rb.AddForce(Vector2.up * 7); grounded = false; } }
    void OnCollisionEnter(Collision other) { grounded = true; }";

#[test]
fn what_blocks_a_line_comes_before_that_lines_own_mistake_whose_fix_shows_only_afterwards() {
    let code = "one-off-steady-force";
    assert_eq!(codes(JUMPER), ["message-wrong-engine", code]);
    let changes_nothing = |members| {
        let trial = try_fix(&scene(members), "Script", code);
        trial.unwrap().changes_nothing
    };
    assert!(changes_nothing(JUMPER));
    assert!(!changes_nothing(
        &JUMPER.replace("Enter(Collision", "Enter2D(Collision2D")
    ));
}

#[test]
fn fifty_times_too_slow_comes_before_lost_gravity() {
    let walker = "R3 void FixedUpdate() {
        rb.velocity = Vector3.right * Input.GetAxis(\"Horizontal\") * 10 * Time.deltaTime; }";
    assert_eq!(
        codes(walker),
        ["velocity-times-delta-time", "velocity-overwrites-force"]
    );
}

#[test]
fn only_the_readers_own_large_number_makes_up_for_a_step() {
    // 2000 × 0.02 is 40 N, and 10 × 0.02 is 0.2 N. With no number, the value is our trial.
    for (value, is_made_up_for) in [(" = 2000", true), (" = 10", false), ("", false)] {
        let advice = ranked(&format!(
            "R3 public float power{value}; void FixedUpdate() {{ rb.AddForce(0, 0, power * Time.deltaTime); }}"
        ));
        assert_eq!(
            (advice[0].hint.code, advice[0].is_made_up_for),
            ("delta-time-twice", is_made_up_for),
            "{value}"
        );
    }
}
