use super::*;

#[test]
fn one_call_of_40_on_2_kg_adds_what_its_mode_says() {
    for (mode, speed) in ForceMode::ALL.into_iter().zip([0.4, 0.8, 20.0, 40.0]) {
        let mut world = space();
        world.add(dynamic(BALL, 0.0, 0.0, 0.0));
        let body = &mut world.bodies[0];
        body.set_mass(2.0);
        let promised = body.add_force(Vec3::X * 40.0, mode, DT);
        assert_eq!(body.linear_velocity(), Vec3::ZERO);
        assert_near(
            body.accumulated_force(DT),
            [speed * 2.0 / DT, 0.0, 0.0],
            1e-3,
        );
        world.step();
        assert_near(world.bodies[0].linear_velocity(), [speed, 0.0, 0.0], 1e-6);
        assert_eq!(promised.linear, world.bodies[0].linear_velocity());
        assert_eq!(promised.linear, delta_v(mode, Vec3::X * 40.0, 2.0, DT));
    }
}

#[test]
fn modes_have_unitys_integers_and_names() {
    assert_eq!(ForceMode::ALL.map(ForceMode::to_int), [0, 5, 1, 2]);
    assert_eq!(ForceMode::from_int(5), ForceMode::from_name("Acceleration"));
    assert_eq!(
        (ForceMode::from_int(3), ForceMode::from_name("force")),
        (None, None)
    );
}

#[test]
fn a_converted_value_does_the_same_in_any_mode_even_off_centre() {
    for mode in ForceMode::ALL {
        let mut body = dynamic(CUBE, 0.0, 0.0, 0.0);
        body.set_mass(6.0); // So the inertia is 1 kg·m².
        let value = 3.0 * ForceMode::Impulse.factor_to(mode, 6.0, DT);
        let gain = body.add_force_at_position(Vec3::Z * value, Vec3::X * 0.5, mode, DT);
        assert_near(gain.linear, [0.0, 0.0, 0.5], 1e-5);
        assert_near(gain.angular, [0.0, -1.5, 0.0], 1e-5);
    }
}

#[test]
fn an_explosion_fades_with_the_distance_to_the_surface() {
    for (radius, speed) in [(4.0, 5.0), (0.0, 10.0), (1.5, 0.0)] {
        let mut ball = dynamic(BALL, 2.5, 0.0, 0.0);
        let gain = ball.add_explosion_force(10.0, Vec3::ZERO, radius, 0.0, ForceMode::Impulse, DT);
        assert_near(gain.linear, [speed, 0.0, 0.0], 1e-5);
    }
    let mut ball = dynamic(BALL, 3.0, 0.0, 0.0);
    let gain = ball.add_explosion_force(10.0, Vec3::ZERO, 0.0, 4.0, ForceMode::Impulse, DT);
    assert_near(gain.linear, [6.0, 8.0, 0.0], 1e-5);
}

#[test]
fn a_dumbbell_has_the_inertia_of_the_parallel_axis_theorem() {
    let mut body = Body::new(BodyKind::Dynamic, Pose::IDENTITY);
    let axis = Vec3::new(1.0, 2.0, 2.0) / 3.0;
    body.add_collider(Collider::new(BALL));
    body.add_collider(Collider {
        center: axis * 2.0,
        ..Collider::new(BALL)
    });
    body.add_collider(Collider {
        is_trigger: true,
        center: Vec3::X * 9.0,
        ..Collider::new(CUBE)
    });
    body.set_mass(2.0);
    assert_near(body.world_center_of_mass(), axis.into(), 1e-5);
    assert_near(body.position(), [0.0; 3], 1e-5);
    // 2/5·m·r² = 0.2 about its length, and m·d² = 2 more across it.
    for (torque, inertia) in [(axis, 0.2), (axis.any_orthonormal_vector(), 2.2)] {
        let gain = body.add_torque(torque, ForceMode::Impulse, DT);
        assert_near(gain.angular, (torque / inertia).into(), 1e-4);
    }
}

#[test]
fn a_reset_inertia_follows_the_colliders_again() {
    let mut body = dynamic(BALL, 1.0, 2.0, 3.0);
    body.set_inertia_tensor(Vec3::splat(7.0));
    body.set_center_of_mass(Vec3::Y);
    body.set_mass(10.0);
    assert_near(body.inertia_tensor(), [7.0; 3], 0.0);
    assert_near(body.world_center_of_mass(), [1.0, 3.0, 3.0], 0.0);
    body.reset_inertia_tensor();
    body.reset_center_of_mass();
    assert_near(body.inertia_tensor(), [1.0; 3], 1e-6);
    assert_near(body.world_center_of_mass(), [1.0, 2.0, 3.0], 0.0);
}

#[test]
fn the_record_shows_what_each_phase_did() {
    let mut world = meadow();
    let mut ball = dynamic(BALL, 0.0, 0.5, 0.0);
    (ball.linear_damping, ball.angular_damping) = (5.0, 0.0);
    ball.set_constraints(Constraints::FREEZE_POSITION_X);
    ball.add_force(Vec3::X, ForceMode::Impulse, DT);
    ball.add_torque(Vec3::Y * 10.0, ForceMode::VelocityChange, DT);
    world.add(ball);
    let mut twin = world.clone();
    let record = world.step_recorded(0);
    twin.step();

    assert_near(record.change(Phase::Calls).linear, [1.0, 0.0, 0.0], 0.0);
    assert_near(
        record.change(Phase::Gravity).linear,
        [0.0, -0.1962, 0.0],
        1e-6,
    );
    assert_near(
        record.change(Phase::Damping).linear,
        [-0.1, 0.01962, 0.0],
        1e-6,
    );
    assert_near(
        record.change(Phase::SpeedCap).angular,
        [0.0, -3.0, 0.0],
        1e-6,
    );
    assert_near(
        record.change(Phase::FrozenAxes).linear,
        [-0.9, 0.0, 0.0],
        1e-6,
    );
    assert_near(
        record.change(Phase::Contacts).linear,
        [0.0, 0.17658, 0.0],
        1e-6,
    );
    assert_eq!(record.after(Phase::Sleep), twin.bodies[0].velocity());
    assert!(world.bodies[0].spin_capped());
}

#[test]
fn the_record_puts_dozing_off_down_to_sleep() {
    let mut world = space();
    world.add(dynamic(BALL, 0.0, 0.0, 0.0));
    world.bodies[0].set_linear_velocity(Vec3::X * 0.001);
    run(&mut world, 20);
    assert_near(
        world.step_recorded(0).change(Phase::Sleep).linear,
        [-0.001, 0.0, 0.0],
        0.0,
    );
}
