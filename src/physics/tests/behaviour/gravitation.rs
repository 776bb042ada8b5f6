use super::*;

/// Each body's acceleration, and the number of pairs computed.
fn pull(gravity: UniversalGravity, stars: &[(Vec3, f32)]) -> (Vec<Vec3>, u64) {
    let mut world = space();
    for &(position, mass) in stars {
        let index = world.add(Body::new(BodyKind::Dynamic, Pose::at(position)));
        world.bodies[index].set_mass(mass);
    }
    let pairs = gravity.apply(&mut world, &Vec::from_iter(0..stars.len()));
    (
        world
            .bodies
            .iter()
            .map(|body| body.accumulated_force(DT) / body.mass())
            .collect(),
        pairs,
    )
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn the_pull_is_newtons_sum_over_the_bodies_in_range(
        stars in prop::collection::vec((any_vector(6.0), 0.1..10.0_f32), 0..70),
        cutoff in prop::option::of(1.0..8.0_f32),
    ) {
        let (found, pairs) = pull(UniversalGravity { g: 2.0, softening: 0.5, cutoff }, &stars);
        for (&(here, _), found) in stars.iter().zip(found) {
            let near = stars.iter().filter(|(there, _)| cutoff.is_none_or(|reach| there.distance(here) <= reach));
            let expected: Vec3 = near.map(|&(there, mass)| (there - here) * 2.0 * mass / (there.distance_squared(here) + 0.25).powf(1.5)).sum();
            prop_assert!(found.abs_diff_eq(expected, 1e-4), "{found} is not {expected}");
        }
        let every_pair = (stars.len() * stars.len().saturating_sub(1) / 2) as u64;
        prop_assert!(pairs == every_pair || (cutoff.is_some() && pairs < every_pair));
    }
}

#[test]
fn a_cutoff_computes_only_neighbours_however_far_the_rest_have_flown() {
    let couple = |i: i32| [0.0, 0.5].map(|y| (Vec3::new(3.0_f32.powi(i), y, 0.0), 1.0));
    let stars: Vec<_> = (1..13).chain([70]).flat_map(couple).collect();
    let (found, pairs) = pull(
        UniversalGravity {
            g: 1.0,
            softening: 0.0,
            cutoff: Some(1.0),
        },
        &stars,
    );
    assert_eq!(pairs, 13);
    assert_near(found[24], [0.0, 4.0, 0.0], 1e-5);
}

#[test]
fn two_attractors_at_one_point_do_not_pull_each_other() {
    let stars = [(Vec3::ZERO, 1.0), (Vec3::ZERO, 1.0), (Vec3::X * 2.0, 4.0)];
    let (found, _) = pull(
        UniversalGravity {
            g: 1.0,
            softening: 0.0,
            cutoff: None,
        },
        &stars,
    );
    assert_eq!(found, [Vec3::X, Vec3::X, Vec3::X * -0.5]);
}
