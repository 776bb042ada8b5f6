use super::*;
use ContactPhase::{Enter, Exit, Stay};

fn events_over(world: &mut World, steps: usize) -> Vec<ContactEvent> {
    let mut events = Vec::new();
    for _ in 0..steps {
        world.step();
        events.extend(world.contact_events());
    }
    events
}

fn phases(events: &[ContactEvent]) -> Vec<ContactPhase> {
    let mut phases: Vec<_> = events.iter().map(|event| event.phase).collect();
    phases.dedup();
    phases
}

fn sleeping_tower() -> World {
    let mut world = meadow();
    world
        .bodies
        .extend([0.5, 1.5, 2.5].map(|y| dynamic(CUBE, 0.0, y, 0.0)));
    run(&mut world, 150);
    assert!(world.bodies.iter().all(Body::is_sleeping));
    world
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_free_collision_keeps_momentum(mut a in any_body(0.1), b in any_body(0.1), speed in 2.0..8.0_f32) {
        a.teleport(Pose::new(a.position() - Vec3::Z * 3.0, a.rotation()));
        a.set_linear_velocity(Vec3::Z * speed);
        let before = a.linear_velocity() * a.mass();
        let mut world = space();
        world.bodies = vec![a, b];
        // Falling asleep is the one way to lose momentum.
        world.bodies.iter_mut().for_each(|body| body.sleep_threshold = 0.0);
        prop_assert!(!events_over(&mut world, 90).is_empty());
        let after: Vec3 = world.bodies.iter().map(|body| body.linear_velocity() * body.mass()).sum();
        prop_assert!(after.distance(before) < 1e-4 * before.length(), "{before} became {after}");
    }

    #[test]
    fn a_resting_stack_stays_at_rest(storeys in prop::collection::vec((1.0..2.0_f32, 0.3..0.8_f32, -3.0..3.0_f32), 1..5)) {
        let (mut world, mut top) = (meadow(), 0.0);
        for (width, height, yaw) in storeys {
            let mut body = dynamic(Shape::Box { size: Vec3::new(width, height, width) }, 0.0, top + height / 2.0, 0.0);
            body.move_rotation(Quat::from_rotation_y(yaw));
            world.add(body);
            top += height;
        }
        let start = world.clone();
        run(&mut world, 200);
        for (now, then) in world.bodies.iter().zip(&start.bodies) {
            prop_assert!(now.is_sleeping());
            prop_assert!(now.position().distance(then.position()) < 0.03, "{}", now.position());
        }
    }

    #[test]
    fn a_clone_carries_on_as_the_original_does(bodies in prop::collection::vec(any_body(1.5), 2..6), at in 1..40_usize) {
        let mut world = meadow();
        world.bodies = bodies;
        run(&mut world, at);
        let mut clone = world.clone();
        prop_assert_eq!(events_over(&mut world, 20), events_over(&mut clone, 20));
        for (a, b) in world.bodies.iter().zip(&clone.bodies) {
            prop_assert_eq!((a.pose(), a.velocity()), (b.pose(), b.velocity()));
        }
    }
}

#[test]
fn a_bounce_reports_its_point_speed_and_impulse() {
    let mut world = space();
    world.ground = Some(Material {
        bounciness: 1.0,
        ..Material::default()
    });
    world.add(dynamic(BALL, 3.0, 0.9, 0.0));
    world.bodies[0].set_mass(2.0);
    world.bodies[0].set_linear_velocity(Vec3::NEG_Y * 4.0);
    let events = events_over(&mut world, 20);
    assert_eq!(
        (events[0].phase, events[events.len() - 1].phase),
        (Enter, Exit)
    );
    assert_eq!((events[0].a.body, events[0].b), (0, None));
    assert_near(events[0].normal, [0.0, 1.0, 0.0], 0.0);
    assert_near(events[0].points()[0], [3.0, 0.0, 0.0], 0.021);
    assert_near(events[0].relative_velocity, [0.0, 4.0, 0.0], 0.0);
    // Bounciness averages to 0.5: from 4 m/s down to 2 m/s up, on 2 kg.
    assert_near(events[0].impulse, [0.0, 12.0, 0.0], 1e-5);
}

#[test]
fn a_trigger_reports_a_passage_and_stops_nothing() {
    for (kind, shape) in [
        (BodyKind::Dynamic, BALL),
        (BodyKind::Dynamic, CUBE),
        (BodyKind::Kinematic, CAPSULE),
    ] {
        let mut world = space();
        let mut gate = Body::new(BodyKind::Static, Pose::IDENTITY);
        gate.add_collider(Collider {
            is_trigger: true,
            ..Collider::new(CUBE)
        });
        world.bodies = vec![gate, placed(kind, shape, Vec3::X * -2.05)];
        world.bodies[1].set_linear_velocity(Vec3::X * 5.0);
        let mut events = Vec::new();
        for _ in 0..40 {
            let body = &mut world.bodies[1];
            if body.is_kinematic() {
                body.move_position(body.position() + Vec3::X * 0.1);
            }
            events.extend(events_over(&mut world, 1));
        }
        assert_eq!(phases(&events), [Enter, Stay, Exit]);
        // They overlap for 2 m, at 0.1 m a step.
        assert_eq!(
            events
                .iter()
                .filter(|event| event.is_trigger && event.phase != Exit)
                .count(),
            20
        );
        assert_near(world.bodies[1].position(), [1.95, 0.0, 0.0], 1e-4);
    }
}

#[test]
fn a_sleeping_tower_is_silent_and_wakes_as_one() {
    let mut world = sleeping_tower();
    assert_eq!(events_over(&mut world, 1), []);
    world.bodies[2].add_force(Vec3::X, ForceMode::Force, DT);
    assert_eq!(phases(&events_over(&mut world, 1)), [Stay]);
    assert!(!world.bodies.iter().any(Body::is_sleeping));
}

#[test]
fn a_sleeping_tower_falls_when_its_foot_is_taken_away() {
    let ways: [fn(&mut Body); 5] = [
        |foot| foot.active = false,
        |foot| foot.detect_collisions = false,
        |foot| foot.teleport(Pose::at(Vec3::new(9.0, 0.5, 0.0))),
        |foot| {
            foot.set_collider(
                0,
                Collider {
                    enabled: false,
                    ..Collider::new(CUBE)
                },
            )
        },
        |foot| {
            foot.set_collider(
                0,
                Collider {
                    is_trigger: true,
                    ..Collider::new(CUBE)
                },
            )
        },
    ];
    for kind in [BodyKind::Dynamic, BodyKind::Kinematic, BodyKind::Static] {
        for take_away in ways {
            let mut world = sleeping_tower();
            world.bodies[0].set_kind(kind);
            run(&mut world, 100);
            take_away(&mut world.bodies[0]);
            run(&mut world, 100);
            assert_near(world.bodies[2].position(), [0.0, 1.5, 0.0], 0.1);
        }
    }
}

#[test]
fn a_body_lands_on_all_of_its_colliders() {
    let mut world = meadow();
    let mut table = Body::new(BodyKind::Dynamic, Pose::at(Vec3::Y * 2.0));
    for (x, z) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
        table.add_collider(Collider {
            center: Vec3::new(x, -1.0, z),
            ..Collider::new(BALL)
        });
    }
    world.add(table);
    run(&mut world, 100);
    assert_near(world.bodies[0].position(), [0.0, 1.5, 0.0], 0.02);
    assert!(world.bodies[0].is_sleeping());
}

#[test]
fn a_capsule_lies_along_its_direction() {
    let mut world = meadow();
    let mut log = Body::new(BodyKind::Dynamic, Pose::at(Vec3::Y * 2.0));
    log.add_collider(Collider {
        direction: Axis::Z,
        ..Collider::new(CAPSULE)
    });
    world.add(log);
    run(&mut world, 100);
    assert_near(world.bodies[0].position(), [0.0, 0.5, 0.0], 0.01);
}

#[test]
fn frozen_axes_hold_against_contacts() {
    let mut world = space();
    world.bodies = vec![dynamic(BALL, -2.0, 0.0, 0.3), dynamic(CUBE, 0.0, 0.0, 0.0)];
    world.bodies[0].set_linear_velocity(Vec3::X * 3.0);
    world.bodies[1].set_constraints(Constraints::FREEZE_ALL);
    run(&mut world, 50);
    assert_eq!(world.bodies[1].pose(), Pose::IDENTITY);
    assert_near(world.bodies[0].position(), [-1.0, 0.0, 0.3], 0.02);
}

#[test]
fn a_ball_that_cannot_turn_brakes_at_mu_g() {
    let mut world = meadow();
    world.add(dynamic(BALL, 0.0, 0.5, 0.0));
    world.bodies[0].set_constraints(Constraints::FREEZE_ROTATION);
    world.bodies[0].set_linear_velocity(Vec3::X * 8.0);
    run(&mut world, 50);
    assert_near(
        world.bodies[0].linear_velocity(),
        [8.0 - 0.6 * 9.81, 0.0, 0.0],
        1e-3,
    );
}

#[test]
fn one_slab_carries_hundreds_of_bodies() {
    let mut world = World::default();
    world.add(placed(
        BodyKind::Static,
        Shape::Box {
            size: Vec3::new(99.0, 1.0, 99.0),
        },
        Vec3::ZERO,
    ));
    world
        .bodies
        .extend((0..400).map(|i| dynamic(BALL, (i % 20 * 2) as f32, 1.0, (i / 20 * 2) as f32)));
    world.step();
    assert_eq!(world.contact_events().len(), 400);
}
