//! Bodies are turned four at a time, which must not show.

use super::*;

/// Up to 170 rad/s, so that both small and large angles come up. Some are still, kinematic or inactive.
fn any_spinner() -> impl Strategy<Value = Body> {
    (any_rotation(), any_vector(100.0), 0..6).prop_map(|(rotation, spin, kind)| {
        let mut body = Body::new(BodyKind::Dynamic, Pose::new(Vec3::ZERO, rotation));
        (body.max_angular_velocity, body.angular_damping) = (1000.0, 0.0);
        body.set_angular_velocity(spin);
        match kind {
            0 => body.set_angular_velocity(Vec3::ZERO),
            1 => body.set_kind(BodyKind::Kinematic),
            2 => body.active = false,
            _ => {}
        }
        body
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_body_turns_by_its_spin_whatever_its_neighbours_do(bodies in prop::collection::vec(any_spinner(), 1..10)) {
        let mut together = space();
        together.bodies = bodies.clone();
        together.step();
        for (before, after) in bodies.iter().zip(&together.bodies) {
            let mut alone = space();
            alone.add(before.clone());
            alone.step();
            prop_assert_eq!(after.rotation(), alone.bodies[0].rotation());

            let angle = before.angular_velocity() * if before.active { DT } else { 0.0 };
            let expected = Quat::from_scaled_axis(angle) * before.rotation();
            prop_assert!(after.rotation().abs_diff_eq(expected, 1e-5));
        }
    }
}
