//! One call of 40 on a 2 kg body in each mode: `cargo run --example four_modes`.

use forcemode_lab::physics::{Body, BodyKind, ForceMode, Pose, World};
use glam::Vec3;

fn main() {
    for mode in ForceMode::ALL {
        let mut world = World::default();
        let mut body = Body::new(BodyKind::Dynamic, Pose::IDENTITY);
        body.set_mass(2.0);
        body.set_use_gravity(false);
        body.add_force(Vec3::Z * 40.0, mode, world.fixed_delta_time);
        let sled = world.add(body);
        world.step();
        println!(
            "{:>14}: {:.1} m/s",
            mode.name(),
            world.bodies[sled].linear_velocity().z
        );
    }
}
