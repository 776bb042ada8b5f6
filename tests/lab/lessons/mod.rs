//! Every figure that a lesson states, worked out by hand.

mod demos;

use forcemode_lab::scene::Quantity;
use forcemode_lab::simulation::Simulation;
use serde_json::Value;

/// A lesson after some steps.
fn lesson(id: &str, parameters: Value, steps: u32) -> Simulation {
    let mut sim = Simulation::lesson(id, &parameters).unwrap_or_else(|error| panic!("{error}"));
    sim.step(steps).unwrap();
    sim
}

/// One figure of one body, lane by lane.
fn measure(sim: &Simulation, body: &str, quantity: Quantity) -> Vec<f32> {
    let lanes = sim.lanes().iter().enumerate();
    lanes
        .map(|(index, lane)| {
            lane.measure(sim.find(index, body).unwrap(), quantity)
                .unwrap()
        })
        .collect()
}
