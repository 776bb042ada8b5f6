use super::*;

const ALL: Filter = &|_, _| true;

fn with(shape: Shape) -> World {
    let mut world = space();
    world.add(placed(BodyKind::Static, shape, Vec3::X * 5.0));
    world
}

#[test]
fn every_probe_meets_every_shape_where_their_surfaces_touch() {
    let probes = [
        (Probe::point(Vec3::ZERO), 0.0),
        (Probe::sphere(Vec3::ZERO, 0.25), 0.25),
        (
            Probe::cuboid(Vec3::ZERO, Vec3::splat(0.3), Quat::IDENTITY),
            0.3,
        ),
        (
            Probe::cuboid(Vec3::ZERO, Vec3::splat(3.0), Quat::IDENTITY),
            3.0,
        ),
        (
            Probe::cuboid(
                Vec3::ZERO,
                Vec3::ONE,
                Quat::from_rotation_z(45_f32.to_radians()),
            ),
            2_f32.sqrt(),
        ),
        (Probe::capsule(Vec3::Z, Vec3::NEG_Z, 0.2), 0.2),
        (Probe::capsule(Vec3::X, Vec3::NEG_X, 0.2), 1.2),
    ];
    for shape in [BALL, CUBE, CAPSULE] {
        for (probe, reach) in probes {
            let world = with(shape);
            let hit = world.cast(probe, Vec3::X * 3.0, 10.0, ALL).unwrap();
            assert!(
                (hit.distance - (4.5 - reach)).abs() < 1e-4,
                "{shape:?}, {reach}: {hit:?}"
            );
            assert!((hit.point.x - 4.5).abs() < 1e-4);
            assert_near(hit.normal, [-1.0, 0.0, 0.0], 1e-3);
            assert_eq!(world.cast(probe, Vec3::X, 4.49 - reach, ALL), None);
            assert_eq!(world.cast(probe, Vec3::NEG_X, 10.0, ALL), None);
        }
    }
}

#[test]
fn a_ray_off_centre_meets_a_ball_on_its_slope_or_passes_by() {
    let world = with(BALL);
    let hit = world
        .raycast(Vec3::Y * 0.3, Vec3::X, f32::INFINITY, ALL)
        .unwrap();
    assert_near(hit.point, [4.6, 0.3, 0.0], 1e-4);
    assert_near(hit.normal, [-0.8, 0.6, 0.0], 1e-3);
    for shape in [BALL, CUBE] {
        assert_eq!(
            with(shape).raycast(Vec3::Y * 0.5005, Vec3::X, f32::INFINITY, ALL),
            None
        );
    }
}

#[test]
fn a_ground_check_from_inside_a_body_finds_the_ground() {
    for shape in [BALL, CUBE, CAPSULE] {
        let mut world = meadow();
        world.add(dynamic(shape, 2.0, 1.0, 3.0));
        let hit = world
            .raycast(Vec3::new(2.0, 1.0, 3.0), Vec3::NEG_Y, 1.1, ALL)
            .unwrap();
        assert_eq!((hit.collider, hit.normal), (None, Vec3::Y));
        assert_near(hit.point, [2.0, 0.0, 3.0], 1e-6);
    }
}

#[test]
fn a_cast_finds_the_nearest_body_that_its_filter_lets_it_see() {
    let mut world = with(CUBE);
    world.add(dynamic(BALL, 2.0, 0.0, 0.0));
    let first = |world: &World, filter| {
        world
            .raycast(Vec3::ZERO, Vec3::X, 9.0, filter)
            .unwrap()
            .collider
            .unwrap()
            .body
    };
    assert_eq!(
        (first(&world, ALL), first(&world, &|body, _| body != 1)),
        (1, 0)
    );
    world.bodies[1].active = false;
    assert_eq!(first(&world, ALL), 0);
}

#[test]
fn an_overlap_goes_by_the_shape_and_not_its_bounds() {
    let corner = Vec3::new(6.0, 1.0, 0.0); // √2 from the ball's centre.
    assert_eq!(with(BALL).overlap(Probe::sphere(corner, 0.9), ALL).len(), 0);
    assert_eq!(
        with(BALL).overlap(Probe::sphere(corner, 0.92), ALL).len(),
        1
    );
    for half in [0.1, 9.0] {
        let nested = Probe::cuboid(Vec3::X * 5.0, Vec3::splat(half), Quat::from_rotation_x(1.0));
        assert_eq!(with(CUBE).overlap(nested, ALL).len(), 1);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_cast_stops_where_an_overlap_begins(body in any_body(0.2), from in any_rotation(), turn in any_rotation(), half in any_vector(1.0)) {
        let mut world = space();
        let direction = from * Vec3::X;
        let start = body.position() - direction * 6.0 + turn * Vec3::X * 0.2;
        world.add(body);
        let probe = |distance: f32| Probe::cuboid(start + direction * distance, half, turn);
        let hit = world.cast(probe(0.0), direction, 9.0, ALL).unwrap();
        prop_assert!(world.overlap(probe(hit.distance - 0.002), ALL).is_empty());
        prop_assert!(!world.overlap(probe(hit.distance + 0.002), ALL).is_empty());
    }
}
