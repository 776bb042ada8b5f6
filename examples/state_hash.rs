//! One hash of every lesson's state after a long run. `tests/node/state-hash.mjs` computes the same
//! through the wasm, and the tests compare the two.

use forcemode_lab::error::Result;
use forcemode_lab::scene::lesson;
use forcemode_lab::simulation::Simulation;
use serde_json::json;

fn main() -> Result<()> {
    let mut hash: u32 = 0x811c_9dc5;
    for id in lesson::ids() {
        let is_swarm = id == "swarm";
        let mut sim = Simulation::lesson(
            id,
            &if is_swarm {
                json!({ "count": "500" })
            } else {
                json!({})
            },
        )?;
        sim.step(if is_swarm { 500 } else { 3000 })?;
        for body in sim
            .lanes()
            .iter()
            .flat_map(|lane| &lane.game().world.bodies)
        {
            let vectors = [
                body.position(),
                body.linear_velocity(),
                body.angular_velocity(),
            ];
            for number in vectors
                .iter()
                .flat_map(|vector| vector.to_array())
                .chain(body.rotation().to_array())
            {
                hash = (hash ^ number.to_bits())
                    .wrapping_mul(0x0100_0193)
                    .rotate_left(13);
            }
        }
    }
    println!("{hash:08x}");
    Ok(())
}
