use super::{lesson, log, measure};
use crate::{assert_near, run};
use forcemode_lab::scene::Quantity::*;
use forcemode_lab::scene::lesson::scene;
use serde_json::json;

/// The planet's speed towards the star, in each lane, once every script has pulled once.
fn first_pull(frame_rate: f32) -> [f32; 4] {
    let mut scene = scene(
        "gravity-bugs",
        &json!({ "frameRate": frame_rate, "G": 0.01 }),
    )
    .unwrap();
    scene["bodies"][1]["linearVelocity"] = json!([0, 0, 0]);
    let sim = run(&scene, 2);
    [0, 1, 2, 3].map(|lane| -sim.body(lane, "Planet").unwrap().linear_velocity().x)
}

#[test]
fn multiplying_by_r_cubed_is_64_times_too_strong_at_2_metres() {
    let kick = 0.01 * 12.0 / 4.0;
    assert_near(
        &first_pull(50.0),
        &[64.0 * kick, kick, kick, 2.0 * 0.02 * kick],
        1e-4,
    );
}

#[test]
fn an_impulse_from_update_follows_the_frame_rate_and_the_repaired_force_does_not() {
    let [slow, fast] = [50.0, 150.0].map(first_pull);
    assert_near(&fast[2..], &[3.0 * slow[2], slow[3]], 1e-4);
}

#[test]
fn a_body_pulling_on_itself_gives_nan_only_once_the_division_is_right() {
    let sim = lesson("gravity-bugs", json!({}), 3);
    let has_nan = |lane| log(&sim, lane).iter().any(|text| text.contains("NaN"));
    assert_eq!([0, 1, 2, 3].map(has_nan), [false, true, false, false]);
}

#[test]
fn the_real_g_is_too_small_to_see() {
    let sim = lesson("gravity-bugs", json!({ "show": "real-g" }), 250);
    assert_near(
        &measure(&sim, "Planet", Separation),
        &[2f32.hypot(2.5); 4],
        1e-4,
    );
}

#[test]
fn by_tag_and_by_list_give_the_same_circle() {
    let mut sim = lesson("gravity-bugs", json!({ "show": "tag-or-list" }), 0);
    for _ in 0..26 {
        sim.step(10).unwrap();
        let radii = measure(&sim, "Planet", Separation);
        assert_eq!(radii[0], radii[1]);
        assert_near(&radii, &[2.0; 2], 0.02);
    }
}

#[test]
fn the_swarms_gravity_agrees_with_the_orbits_script() {
    let mut scripted = scene("orbit", &json!({ "preset": "three-bodies" })).unwrap();
    scripted["lanes"] = json!([]);
    scripted["bodies"][2]["appearsAt"] = json!(0);
    let mut built_in = scripted.clone();
    let mut component = scene("swarm", &json!({})).unwrap()["bodies"][0]["components"].take();
    component[0]["fields"]["softening"] = json!(0);
    for body in built_in["bodies"].as_array_mut().unwrap() {
        body["components"] = component.clone();
    }
    // No pair comes within the script's least distance in this time.
    let [scripted, built_in] = [scripted, built_in].map(|scene| run(&scene, 60));
    for body in 0..3 {
        let [one, other] = [&scripted, &built_in].map(|sim| sim.body(0, body).unwrap().position());
        assert!(one.distance(other) < 1e-4, "{one} is not {other}");
    }
}

#[test]
fn a_cut_off_saves_most_of_two_million_pairs() {
    let sim = lesson("swarm", json!({}), 1);
    let pairs = measure(&sim, "Dust", Pairs);
    assert_eq!(pairs[0], 2000.0 * 1999.0 / 2.0);
    // Nine cells of 1 m² are about a ninth of the disc.
    assert!(pairs[1] < pairs[0] / 8.0);
}

#[test]
fn with_a_cut_off_the_cloud_flies_apart() {
    let sim = lesson("swarm", json!({ "count": "500" }), 300);
    let (spreads, start) = (measure(&sim, "Dust", Spread), 5.0 / 2f32.sqrt());
    assert!(
        spreads[0] < 1.3 * start && spreads[1] > 2.0 * start,
        "{spreads:?}"
    );
}
