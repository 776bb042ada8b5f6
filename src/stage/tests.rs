//! What the demos' drawings show, against arithmetic.

use super::drawing::{Form, Rect, Shape};
use super::{Settings, Stage, Target};
use crate::scene::{Quantity, Scene, lesson};
use crate::simulation::Simulation;
use glam::Vec2;
use serde_json::{Value, json};

const SIZE: Vec2 = Vec2::new(700.0, 200.0);

/// A lesson that has been played to its end, as the page plays ahead.
fn staged(id: &str, parameters: Value) -> (Stage, Simulation) {
    let json = lesson::scene(id, &parameters).unwrap();
    let mut sim = Simulation::new(Scene::read(&json).unwrap());
    let steps = sim.scene().view.duration * 50.0;
    sim.step(steps.round() as u32).unwrap();
    let is_on = |key: &str| json["view"][key] == true;
    let settings = Settings {
        pull_back: is_on("pullBack"),
        first_flight: is_on("firstFlight"),
        pulses: is_on("pulses"),
        ..Settings::default()
    };
    let stage = Stage {
        settings,
        ..Stage::default()
    };
    (stage, sim)
}

fn target(lane: usize) -> Target {
    Target {
        lane,
        size: SIZE,
        blend: 1.0,
    }
}

fn labels(shapes: &[Shape]) -> Vec<&str> {
    let texts = shapes.iter().filter_map(|shape| match &shape.form {
        Form::Label { text, .. } => Some(text.as_str()),
        _ => None,
    });
    texts.collect()
}

#[test]
fn the_sled_says_how_many_calls_there_were_and_what_one_gives() {
    // 1 N on 1 kg for 0.02 s, against 1 N·s on 1 kg.
    for (push, lane, expected) in [
        ("once", 0, "+0.02 m/s"),
        ("once", 2, "+1.00 m/s"),
        ("second", 0, "+0.02 m/s × 50"),
        ("second", 3, "+1.00 m/s × 50"),
    ] {
        let (mut stage, sim) = staged("sled", json!({ "push": push }));
        let shapes = stage.lane(&sim, target(lane));
        assert!(labels(&shapes).contains(&expected), "{:?}", labels(&shapes));
    }
}

#[test]
fn the_sled_has_a_bar_for_each_push_so_far() {
    let (mut stage, mut sim) = staged("sled", json!({ "push": "as-intended" }));
    for (step, lane, bars) in [(20, 0, 20), (100, 0, 50), (100, 2, 1)] {
        sim.seek(step).unwrap();
        let is_chart = |shape: &Shape| {
            let is_lanes = shape.style.color == super::drawing::Color::Lane(lane);
            matches!(&shape.form, Form::Lines { runs, closed: false } if is_lanes && runs.len() == bars)
        };
        assert!(stage.lane(&sim, target(lane)).iter().any(is_chart));
    }
}

#[test]
fn an_orbit_keeps_both_bodies_in_the_picture_and_leaves_ghosts() {
    for g in [0.0, 0.3, 1.0, 2.0] {
        let (mut stage, mut sim) = staged("orbit", json!({ "G": g }));
        for (step, lane) in [3, 9, 50, 500]
            .into_iter()
            .flat_map(|s| (0..4).map(move |l| (s, l)))
        {
            sim.seek(step).unwrap();
            let shapes = stage.lane(&sim, target(lane));
            let is_inside = |shape: &&Shape| {
                let area = Rect::new(Vec2::ZERO, SIZE);
                matches!(shape.form, Form::Art { center, .. } if area.holds(Rect::around(&[center])))
            };
            let bodies = shapes.iter().filter(|shape| shape.body.is_some());
            assert_eq!(bodies.filter(is_inside).count(), 2, "G {g}, step {step}");
            let ghosts = shapes
                .iter()
                .filter(|shape| matches!(shape.form, Form::Disc { .. }));
            assert!(step < 50 || ghosts.count() >= 2, "G {g}, lane {lane}");
        }
    }
}

#[test]
fn the_large_picture_names_each_arc_by_the_range_that_its_lane_shows() {
    for (strength, aim) in [(30, 60), (24, 80), (33, 45)] {
        let (mut stage, sim) = staged("throw", json!({ "strength": strength, "aim": aim }));
        let shapes = stage.together(&sim, target(0), &[0, 1, 2, 3]);
        for (lane, mode) in ["Force", "Acceleration", "Impulse", "VelocityChange"]
            .iter()
            .enumerate()
        {
            let range = sim.lanes()[lane].measure(0, Quantity::Range).unwrap();
            let name = format!("{mode} {} m", super::camera::reading(range));
            assert!(
                labels(&shapes).contains(&name.as_str()),
                "{name} in {:?}",
                labels(&shapes)
            );
        }
    }
}

#[test]
fn no_arc_leaves_the_large_picture() {
    for strength in [0, 5, 30, 60, 100_000] {
        for push in ["once", "half-second", "as-intended"] {
            let (mut stage, sim) = staged("throw", json!({ "strength": strength, "push": push }));
            let shapes = stage.together(&sim, target(0), &[0, 1, 2, 3]);
            let arcs = shapes
                .iter()
                .filter(|shape| matches!(shape.form, Form::Trail { .. }));
            let inside = arcs.filter(|arc| Rect::new(Vec2::ZERO, SIZE).holds(arc.bounds()));
            assert_eq!(inside.count(), 4, "{strength}, {push}");
        }
    }
}

#[test]
fn a_body_that_has_left_gets_a_badge_with_its_distance() {
    let (mut stage, mut sim) = staged("sled", json!({ "push": "second" }));
    sim.seek(50).unwrap();
    // 0.02 s × (1 + 2 + … + 50) m/s.
    let shapes = stage.lane(&sim, target(3));
    let badges = labels(&shapes).into_iter().filter(|text| *text == "25.5 m");
    assert_eq!(badges.count(), 2);
}

#[test]
fn a_ball_that_rolls_out_of_its_lane_leaves_a_dot_and_no_second_distance() {
    let (mut stage, sim) = staged("throw", json!({}));
    let impulse = Target {
        size: Vec2::new(240.0, 150.0),
        ..target(2)
    };
    let frame = stage.frame(&sim, impulse);
    assert!(!frame.in_view(&frame.figure(0)));
    let (_, landing) = frame.reach(0).unwrap().landing.unwrap();
    let landing = frame.placement(0).place(landing);
    let shapes = stage.lane(&sim, impulse);
    let of_ball: Vec<Shape> = shapes.into_iter().filter(|s| s.body.is_some()).collect();
    assert_eq!(labels(&of_ball), [""; 0]);
    let is_dot =
        |s: &Shape| matches!(s.form, Form::Disc { center, .. } if center.distance(landing) < 0.5);
    assert!(of_ball.iter().any(is_dot));
}

#[test]
fn a_trail_is_drawn_over_the_floor_and_under_its_body() {
    let scene = json!({
        "bodies": [
            { "useGravity": false, "position": [0, 2, 0], "linearVelocity": [1, 0, 3], "collider": { "shape": "box" } },
            { "rigidbody": false, "collider": { "shape": "box", "size": [15, 1, 10000] } },
        ],
        "view": { "camera": "3d" },
    });
    let mut sim = Simulation::new(Scene::read(&scene).unwrap());
    sim.step(50).unwrap();
    let shapes = Stage::default().lane(&sim, target(0));
    let is_trail = |shape: &Shape| matches!(shape.form, Form::Trail { .. });
    let (under, over) = shapes.split_at(shapes.iter().position(is_trail).unwrap());
    let is_face = |shape: &&Shape| matches!(shape.form, Form::Lines { closed: true, .. });
    let has = |shapes: &[Shape], body| {
        shapes
            .iter()
            .filter(is_face)
            .any(|face| face.body == Some(body))
    };
    assert_eq!([has(under, 1), has(over, 1)], [true, false]);
    assert_eq!([has(under, 0), has(over, 0)], [false, true]);
}

#[test]
fn jumping_rabbits_stay_in_view_at_any_strength_and_with_more_presses() {
    for id in ["jump", "lost-input"] {
        for strength in [3, 10, 40] {
            let (mut stage, mut sim) = staged(id, json!({ "strength": strength }));
            let space = crate::runtime::KeyCode::from_name("Space").unwrap();
            for press in 0..40 {
                sim.set_key(space, press % 2 == 0);
                sim.step(10).unwrap();
                for lane in 0..sim.lanes().len() {
                    let frame = stage.frame(&sim, target(lane));
                    assert!(frame.in_view(&frame.figure(0)), "{id} at {strength}");
                }
            }
        }
    }
}

#[test]
fn far_from_the_origin_each_mark_of_the_ruler_has_its_own_number() {
    let json = json!({
        "bodies": [{ "position": [0, 12_345, 0] }],
        "view": { "camera": "front", "fit": "none", "window": [-8, 12_341, 8, 12_349] },
    });
    let sim = Simulation::new(Scene::read(&json).unwrap());
    let shapes = Stage::default().lane(&sim, target(0));
    let labels = labels(&shapes);
    assert!(
        labels.contains(&"12344 m") && labels.contains(&"12346 m"),
        "{labels:?}"
    );
}

#[test]
fn a_magnifier_in_a_small_lane_leaves_its_body_in_view() {
    let scene = json!({
        "bodies": [{ "name": "Ball", "look": "ball", "position": [0, 0.5, 0], "useGravity": false, "collider": { "shape": "sphere" },
            "components": [{ "script": "Nudge" }] }],
        "scripts": { "Nudge": "class Nudge : MonoBehaviour { void Start() { GetComponent<Rigidbody>().AddForce(0.1f, 0, 0); } }" },
        "view": { "window": [-2.5, 0, 2.5, 2.5] },
    });
    let mut sim = Simulation::new(Scene::read(&scene).unwrap());
    sim.step(50).unwrap();
    let size = Vec2::new(200.0, 110.0);
    let shapes = Stage::default().lane(&sim, Target { size, ..target(0) });
    assert!(labels(&shapes).iter().any(|text| text.starts_with('×')));
    let inset = shapes.iter().find_map(|shape| match shape.form {
        Form::Block { rect, rounding } => (rounding > 0.0).then_some(rect),
        _ => None,
    });
    let ball = shapes.iter().find_map(|shape| match shape.form {
        Form::Art { center, height, .. } => Some(Rect::centered(center, Vec2::splat(height / 2.0))),
        _ => None,
    });
    assert!(!inset.unwrap().meets(ball.unwrap()), "{inset:?} {ball:?}");
}

#[test]
fn a_crowd_is_drawn_to_scale_and_a_few_bodies_large_enough_to_see() {
    for (count, is_to_scale) in [(3, false), (70, true)] {
        let cube = |index: i32| json!({ "position": [index, 1, 0], "collider": { "shape": "box", "size": [0.1, 0.1, 0.1] } });
        let bodies: Vec<Value> = (0..count).map(cube).collect();
        let view = json!({ "camera": "front", "fit": "none", "window": [0, 0, 70, 5] });
        let scene = Scene::read(&json!({ "bodies": bodies, "view": view })).unwrap();
        let (sim, mut stage) = (Simulation::new(scene), Stage::default());
        let frame = stage.frame(&sim, target(0));
        let to_scale = 0.05 * frame.camera.scale;
        assert_eq!(frame.figure(1).radius < 1.01 * to_scale, is_to_scale);
    }
}
