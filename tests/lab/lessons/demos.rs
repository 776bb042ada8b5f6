use super::{lesson, measure};
use crate::assert_near;
use forcemode_lab::scene::Quantity::*;
use serde_json::json;

#[test]
fn as_intended_every_sled_reaches_1_and_the_snowman_only_where_mass_is_ignored() {
    let sim = lesson("sled", json!({}), 50);
    assert_near(&measure(&sim, "Sled", Speed), &[1.0; 4], 1e-6);
    assert_near(
        &measure(&sim, "Snowman", Speed),
        &[0.05, 1.0, 0.05, 1.0],
        1e-6,
    );
}

#[test]
fn one_call_of_a_steady_mode_gives_a_fiftieth() {
    let sim = lesson("sled", json!({ "push": "once" }), 1);
    assert_near(&measure(&sim, "Sled", Speed), &[0.02, 0.02, 1.0, 1.0], 1e-6);
    assert_near(
        &measure(&sim, "Snowman", Speed),
        &[0.001, 0.02, 0.05, 1.0],
        1e-6,
    );
}

#[test]
fn one_call_of_40_on_2_kg_adds_what_each_mode_says() {
    let sim = lesson(
        "sled",
        json!({ "push": "once", "value": 40, "sledMass": 2 }),
        1,
    );
    assert_near(&measure(&sim, "Sled", Speed), &[0.4, 0.8, 20.0, 40.0], 1e-6);
}

#[test]
fn a_second_of_force_has_gone_half_as_far_as_one_impulse() {
    let sim = lesson("sled", json!({}), 50);
    let sled = sim.body(0, "Sled").unwrap();
    // From the trace mode-force-50-steps.
    assert_eq!(
        (sled.linear_velocity().z, sled.position().z),
        (0.999_999_6, 0.509_999_9)
    );
    assert_near(&[sim.body(2, "Sled").unwrap().position().z], &[1.0], 1e-6);
}

#[test]
fn the_snowman_pushed_once_falls_asleep_at_step_21() {
    let asleep = |steps| {
        lesson("sled", json!({ "push": "once" }), steps)
            .body(0, "Snowman")
            .unwrap()
            .is_sleeping()
    };
    assert_eq!([20, 21].map(asleep), [false, true]);
}

#[test]
fn the_recorded_key_press_pushes_for_a_second() {
    let sim = lesson("sled", json!({ "push": "held" }), 150);
    assert_near(
        &measure(&sim, "Sled", Speed),
        &[1.0, 1.0, 50.0, 50.0],
        0.021,
    );
}

#[test]
fn matched_lanes_move_as_one() {
    for (id, body, pushes) in [
        (
            "sled",
            "Snowman",
            &["as-intended", "once", "second", "held"][..],
        ),
        ("throw", "Ball", &["as-intended", "half-second"]),
        ("orbit", "Planet", &[""]),
    ] {
        for push in pushes {
            let parameters = if push.is_empty() {
                json!({ "matched": true })
            } else {
                json!({ "matched": true, "push": push })
            };
            let distances = measure(&lesson(id, parameters, 40), body, Distance);
            assert!(distances[0] > 0.0);
            assert_near(&distances, &[distances[0]; 4], 1e-4);
        }
    }
}

#[test]
fn one_kick_flies_the_textbook_parabola_less_half_a_step() {
    let sim = lesson("throw", json!({}), 400);
    let (sin, cos) = 60f32.to_radians().sin_cos();
    // A stepped flight is the textbook's with g·dt/2 less upward speed.
    let up = [15.0, 30.0].map(|speed| speed * sin - 9.81 * 0.01);
    assert_near(
        &measure(&sim, "Ball", Peak)[2..],
        &up.map(|up| up * up / (2.0 * 9.81)),
        1e-3,
    );
    let ranges = [
        15.0 * cos * 2.0 * up[0] / 9.81,
        30.0 * cos * 2.0 * up[1] / 9.81,
    ];
    assert_near(&measure(&sim, "Ball", Range)[2..], &ranges, 0.015);
}

#[test]
fn a_ball_that_only_rolls_has_no_range() {
    // 30 N at 60° lifts with 26 N, and 3 kg weigh 29 N.
    let sim = lesson("throw", json!({ "mass": 3 }), 270);
    assert!(measure(&sim, "Ball", Distance)[0] > 5.0);
    assert_eq!(measure(&sim, "Ball", Range)[0], 0.0);
}

#[test]
fn a_heavier_ball_falls_short_under_force_and_impulse_only() {
    let [light, heavy] = [2.0, 2.5]
        .map(|mass| measure(&lesson("throw", json!({ "mass": mass }), 400), "Ball", Peak));
    assert!(heavy[0] < 0.7 * light[0] && heavy[2] < 0.7 * light[2]);
    assert_near(&[heavy[1], heavy[3]], &[light[1], light[3]], 1e-5);
}

#[test]
fn half_a_second_of_force_peaks_lower_than_an_impulse_of_half_the_force() {
    // Both hand over 15 N·s. Spread over 25 steps, it has lifted the ball 12 steps' worth less.
    let force = measure(
        &lesson("throw", json!({ "strength": 60, "aim": 90 }), 150),
        "Ball",
        Peak,
    )[0];
    let impulse = measure(
        &lesson("throw", json!({ "strength": 30, "aim": 90 }), 150),
        "Ball",
        Peak,
    )[2];
    assert_near(&[impulse - force], &[15.0 * 12.0 * 0.02], 1e-3);
}

#[test]
fn force_keeps_the_orbit_within_two_percent_for_ten_turns_and_keeps_the_momentum() {
    // A turn takes 2π·√(4³/102) = 4.98 s.
    let mut sim = lesson("orbit", json!({}), 0);
    let mut crossings = 0;
    for _ in 0..2500 {
        let side = sim.body(0, "Planet").unwrap().position().z;
        sim.step(1).unwrap();
        crossings += u32::from(side < 0.0 && sim.body(0, "Planet").unwrap().position().z >= 0.0);
        assert_near(&measure(&sim, "Planet", Separation)[..1], &[4.0], 0.02);
        assert!(measure(&sim, "Planet", Momentum)[0] < 1e-3);
        assert!(
            measure(&sim, "Planet", Speed)
                .iter()
                .all(|speed| speed.is_finite())
        );
    }
    assert_eq!(crossings, 10);
}

#[test]
fn the_wrong_modes_pull_2_and_50_and_100_times_too_hard() {
    let sim = lesson("orbit", json!({}), 1);
    let pulls: Vec<f32> = (0..4)
        .map(|lane| -sim.body(lane, "Planet").unwrap().linear_velocity().x)
        .collect();
    let right = 100.0 / 16.0 * 0.02;
    assert_near(
        &pulls,
        &[right, 2.0 * right, 50.0 * right, 100.0 * right],
        1e-5,
    );
    assert!(measure(&sim, "Planet", Momentum)[1] > 10.0);
}

#[test]
fn a_third_body_pulls_only_once_it_has_arrived() {
    let planet = |parameters, steps| {
        lesson("orbit", parameters, steps)
            .body(0, "Planet")
            .unwrap()
            .position()
    };
    assert_eq!(planet(json!({ "thirdAt": 2 }), 99), planet(json!({}), 99));
    assert!(planet(json!({ "thirdAt": 2 }), 200).distance(planet(json!({}), 200)) > 0.1);
    assert_eq!(
        lesson("orbit", json!({ "preset": "three-bodies" }), 0).lanes()[0]
            .game()
            .objects
            .len(),
        3
    );
}
