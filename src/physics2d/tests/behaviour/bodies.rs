use super::*;

#[test]
fn an_impulse_acts_at_once_and_a_force_waits() {
    let mut world = world_of([dynamic(BALL, 0.0, 0.0)]);
    let body = &mut world.bodies[0];
    body.set_mass(2.0);
    assert_eq!(
        body.add_force(vec2(4.0, 6.0), ForceMode::Impulse, DT)
            .linear,
        vec2(2.0, 3.0)
    );
    assert_eq!(
        body.add_force(vec2(100.0, 0.0), ForceMode::Force, DT)
            .linear,
        Vec2::X
    );
    assert_eq!(
        (body.linear_velocity(), body.total_force()),
        (vec2(2.0, 3.0), vec2(100.0, 0.0))
    );
    body.linear_damping = 50.0;
    let record = world.step_recorded(DT, 0);
    let change = |phase| record.change(phase).linear.truncate();
    assert_near(change(Phase::Calls), [1.0, 0.0], 1e-6);
    assert_near(change(Phase::Gravity), [0.0, -0.1962], 1e-6);
    assert_near(change(Phase::Damping), [-1.5, -1.4019], 1e-6);
    assert_eq!(change(Phase::Contacts), Vec2::ZERO);
}

#[test]
fn a_move_takes_the_next_step_and_leaves_the_velocity() {
    for kind in [BodyKind::Dynamic, BodyKind::Kinematic] {
        let mut world = world_of([placed(kind, BALL, 0.0, 0.0)]);
        let body = &mut world.bodies[0];
        edit(body, |collider| collider.offset = Vec2::X);
        body.set_linear_velocity(Vec2::Y);
        body.move_position(vec2(3.0, 0.0));
        body.move_rotation(5.0);
        assert_eq!(body.position(), Vec2::ZERO);
        world.step(DT);
        let body = &world.bodies[0];
        assert_near(body.position(), [3.0, 0.0], 1e-5);
        assert_close(body.angle(), 5.0, 1e-5);
        assert_eq!(
            body.velocity(),
            Velocity {
                linear: Vec2::Y,
                angular: 0.0
            }
        );
    }
}

#[test]
fn a_platform_that_is_moved_carries_its_load() {
    let mut world = world_of([
        placed(BodyKind::Kinematic, slab(6.0, 1.0), 0.0, 0.0),
        dynamic(SQUARE, 0.0, 1.015),
    ]);
    for step in 1..=100 {
        world.bodies[0].move_position(Vec2::X * (step as f32 * DT));
        world.step(DT);
    }
    assert_near(world.bodies[1].linear_velocity(), [1.0, 0.0], 1e-3);
}

#[test]
fn a_frozen_axis_holds_on_a_slope() {
    let mut world = world_of([
        dynamic(BALL, 0.0, 2.0),
        fixed(edge(path(&[[-5.0, -5.0], [5.0, 5.0]])), 0.0, 0.0),
    ]);
    world.bodies[0].set_constraints(Constraints { x: true, ..UPRIGHT });
    run(&mut world, 150);
    assert_near(
        world.bodies[0].position(),
        [0.0, (0.5 + REST) * 2.0_f32.sqrt()],
        1e-3,
    );
}

#[test]
fn a_swept_body_whose_height_is_frozen_slides_within_the_floors_skin() {
    for gap in [0.001, 0.003, 0.005, 0.01] {
        let mut world = world_of([
            dynamic(SQUARE, 0.0, 1.0 + gap),
            fixed(slab(100.0, 1.0), 0.0, 0.0),
        ]);
        let body = &mut world.bodies[0];
        body.continuous = true;
        body.set_constraints(Constraints { y: true, ..UPRIGHT });
        body.set_linear_velocity(Vec2::X * 5.0);
        run(&mut world, 10);
        assert_near(world.bodies[0].position(), [1.0, 1.0 + gap], 1e-5);
    }
}

#[test]
fn there_is_no_cap_at_100_metres_a_second() {
    let mut world = world_of([dynamic(BALL, 0.0, 0.0)]);
    world.bodies[0].set_linear_velocity(Vec2::X * 1000.0);
    run(&mut world, 5);
    assert_close(world.bodies[0].position().x, 100.0, 1e-3);
}

#[test]
fn a_level_of_thousands_of_tiles_costs_little() {
    let tiles = (0..4000).map(|index| fixed(SQUARE, (index % 200) as f32, -(index / 200) as f32));
    let mut world = world_of(tiles.chain([dynamic(BALL, 50.0, 1.2)]));
    world.limit_pairs(20);
    run(&mut world, 100);
    assert_near(world.bodies[4000].position(), [50.0, 1.0 + REST], 1e-3);
    assert!(world.effort() < 2 * 4000);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_clone_carries_on_exactly(bodies in prop::collection::vec((any_body(2.0), any::<bool>()), 8), before in 0..40_usize) {
        let mut world = meadow(bodies.into_iter().map(|(mut body, continuous)| {
            body.continuous = continuous;
            body
        }));
        run(&mut world, before);
        let mut copy = world.clone();
        prop_assert_eq!(run(&mut copy, 40), run(&mut world, 40));
        for (a, b) in world.bodies.iter().zip(&copy.bodies) {
            prop_assert_eq!((a.pose(), a.velocity()), (b.pose(), b.velocity()));
        }
    }

    #[test]
    fn a_collision_keeps_momentum(a in any_body(0.1), mut b in any_body(0.1), mass in 0.2..20.0_f32) {
        b.teleport(Pose::new(b.position() + Vec2::X * 3.0, b.angle()));
        b.set_mass(mass);
        let mut world = world_of([a, b]);
        world.gravity = Vec2::ZERO;
        world.bodies[0].set_linear_velocity(Vec2::X * 4.0);
        prop_assert!(!run(&mut world, 60).is_empty());
        assert_near(world.bodies.iter().map(|body| body.linear_velocity() * body.mass()).sum(), [4.0, 0.0], 1e-3);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn nothing_continuous_passes_a_wall(mut body in any_body(1.0), speed in 30.0..2000.0_f32, spin in -20.0..20.0_f32, thin: bool) {
        body.continuous = true;
        body.set_linear_velocity(Vec2::X * speed);
        body.set_angular_velocity(spin);
        let wall = if thin { edge(path(&[[0.0, -900.0], [0.0, 900.0]])) } else { slab(0.1, 1800.0) };
        let mut world = world_of([body, fixed(wall, 6.0, 0.0)]);
        prop_assert_eq!(run(&mut world, 20).first().copied(), Some(ContactPhase::Enter));
        prop_assert!(world.bodies[0].world_center_of_mass().x < 6.0);
    }
}
