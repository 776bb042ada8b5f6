use super::*;

fn is_finite(body: &Body) -> bool {
    let Velocity { linear, angular } = body.velocity();
    [body.position(), linear, angular, body.inertia_tensor()]
        .iter()
        .all(|v| v.is_finite())
        && body.rotation().is_normalized()
}

fn awkward() -> impl Strategy<Value = f32> + Clone {
    let sizes = [
        0.0,
        1e-40,
        1e-20,
        1e-7,
        0.5,
        1.0,
        1e9,
        1e19,
        1e30,
        f32::MAX,
        f32::INFINITY,
        f32::NAN,
    ];
    (prop::sample::select(sizes.to_vec()), any::<bool>())
        .prop_map(|(x, minus)| if minus { -x } else { x })
}

fn meddle(body: &mut Body, what: u8, [x, y, z, w]: [f32; 4]) {
    let (v, q, mode) = (
        Vec3::new(x, y, z),
        Quat::from_xyzw(x, y, z, w),
        ForceMode::ALL[usize::from(what % 4)],
    );
    let material = Material {
        static_friction: x,
        dynamic_friction: y,
        bounciness: z,
    };
    match what / 4 {
        0 => _ = body.add_force(v, mode, DT),
        1 => _ = body.add_torque(v, mode, DT),
        2 => _ = body.add_force_at_position(Vec3::splat(w), v, mode, DT),
        3 => _ = body.add_explosion_force(w, v, x, y, mode, DT),
        4 => body.set_linear_velocity(v),
        5 => body.set_angular_velocity(v),
        6 => body.move_position(v),
        7 => body.move_rotation(q),
        8 => body.set_mass(x),
        9 => body.set_inertia_tensor(v.abs()),
        10 => body.set_inertia_tensor_rotation(q),
        11 => body.set_center_of_mass(v),
        12 => _ = body.add_collider(Collider::new(Shape::Box { size: v })),
        13 => body.set_collider(
            0,
            Collider::new(Shape::Capsule {
                radius: x,
                height: y,
            }),
        ),
        14 => body.set_collider(
            0,
            Collider {
                center: v,
                ..Collider::new(Shape::Sphere { radius: w })
            },
        ),
        15 => body.set_collider(
            0,
            Collider {
                material,
                ..Collider::new(CUBE)
            },
        ),
        16 => {
            (
                body.linear_damping,
                body.angular_damping,
                body.sleep_threshold,
            ) = (x, y, z)
        }
        17 => (body.max_linear_velocity, body.max_angular_velocity) = (x, y),
        _ => body.set_kind(if x > 0.0 {
            BodyKind::Kinematic
        } else {
            BodyKind::Dynamic
        }),
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn nothing_turns_to_nan(
        bodies in prop::collection::vec(any_body(0.8), 3),
        calls in prop::collection::vec((0..3_usize, 0..76_u8, prop::array::uniform4(awkward())), 1..24),
    ) {
        let mut world = meadow();
        world.bodies = bodies;
        for (body, what, numbers) in calls {
            meddle(&mut world.bodies[body], what, numbers);
            UniversalGravity { g: 1.0, softening: 0.0, cutoff: Some(numbers[0]) }.apply(&mut world, &[0, 1, 2]);
            let probe = Probe::capsule(Vec3::from_slice(&numbers), Vec3::Y, numbers[3]);
            let hits = world.cast_all(probe, Vec3::NEG_Y, f32::INFINITY, &|_, _| true);
            prop_assert!(hits.iter().all(|hit| (hit.point + hit.normal + hit.distance).is_finite()), "{hits:?}");
            world.step();
            prop_assert!(world.bodies.iter().all(is_finite), "{:?}", world.bodies);
        }
    }
}

#[test]
fn a_number_that_is_not_finite_changes_nothing() {
    for what in (0..12 * 4).chain(13 * 4..16 * 4) {
        let mut body = dynamic(CUBE, 1.0, 2.0, 3.0);
        let before = format!("{body:?}");
        meddle(&mut body, what, [f32::NAN, 1.0, 1.0, 1.0]);
        assert_eq!(format!("{body:?}"), before, "call {what}");
    }
}

#[test]
fn bodies_that_start_at_one_point_come_apart() {
    for a in [BALL, CUBE, CAPSULE] {
        for b in [BALL, CUBE, CAPSULE] {
            let mut world = space();
            world.bodies = vec![dynamic(a, 0.0, 0.0, 0.0), dynamic(b, 0.0, 0.0, 0.0)];
            run(&mut world, 50);
            let [first, second] = [0, 1].map(|index| world.bodies[index].position());
            assert!(
                (0.98..3.0).contains(&first.distance(second)),
                "{a:?} and {b:?}: {first}, {second}"
            );
        }
    }
}

#[test]
fn a_crowd_at_one_point_costs_in_proportion_to_its_size() {
    let mut world = meadow();
    world
        .bodies
        .extend((0..500).map(|i| dynamic([BALL, CUBE, CAPSULE][i % 3], 0.0, 0.5, 0.0)));
    world.step();
    // Every pair would be 124,750.
    assert!((500..500 * 34).contains(&world.contact_events().len()));
    assert!(world.bodies.iter().all(is_finite));
}

#[test]
fn a_mass_ratio_of_a_million_squeezes_but_does_not_explode() {
    let mut world = meadow();
    world.bodies = vec![dynamic(CUBE, 0.0, 0.5, 0.0), dynamic(CUBE, 0.0, 1.5, 0.0)];
    world.bodies[1].set_mass(1e6);
    run(&mut world, 200);
    assert!(
        world
            .bodies
            .iter()
            .all(|body| body.position().length() < 20.0)
    );
    assert!((0.45..1.55).contains(&world.bodies[1].position().y));
}

#[test]
fn a_collider_of_no_size_rests_on_the_ground() {
    for shape in [
        Shape::Sphere { radius: 0.0 },
        Shape::Box { size: Vec3::ZERO },
        Shape::Capsule {
            radius: 0.0,
            height: 0.0,
        },
    ] {
        let mut world = meadow();
        world.add(dynamic(shape, 0.0, 1.0, 0.0));
        run(&mut world, 100);
        assert_near(world.bodies[0].position(), [0.0; 3], 1e-3);
    }
}

#[test]
fn a_very_fast_ball_skips_a_wall_but_not_the_ground() {
    let mut world = meadow();
    world.bodies = vec![
        dynamic(BALL, 0.0, 9.0, 0.0),
        placed(BodyKind::Static, CUBE, Vec3::Y * 5.0),
    ];
    world.bodies[0].set_linear_velocity(Vec3::NEG_Y * 1000.0);
    world.step();
    assert_near(world.bodies[0].position(), [0.0, -11.0, 0.0], 0.01);
    run(&mut world, 100);
    assert_near(world.bodies[0].position(), [0.0, 0.5, 0.0], 0.01);
}
