//! A script from its members, pasted and played.

use crate::cases::travel;
use forcemode_lab::guess;
use forcemode_lab::scene::Scene;
use forcemode_lab::simulation::Simulation;
use serde_json::json;

/// `R2` or `R3` first stands for a Rigidbody of that engine, as `rb`.
pub fn script(members: &str) -> String {
    let body = |class| format!("{class} rb; void Start() {{ rb = GetComponent<{class}>(); }} ");
    let members = members
        .replace("R2 ", &body("Rigidbody2D"))
        .replace("R3 ", &body("Rigidbody"));
    format!("public class Mover : MonoBehaviour {{ {members} }}")
}

/// How far the body got, and the codes of the hints.
pub fn outcome(members: &str) -> ([f32; 3], Vec<&'static str>) {
    let scene = guess::scene(&script(members), &json!({ "compare": "none" }));
    let mut sim = Simulation::new(Scene::read(&scene.unwrap()).unwrap());
    (
        travel(&mut sim),
        sim.hints().iter().map(|hint| hint.code).collect(),
    )
}
