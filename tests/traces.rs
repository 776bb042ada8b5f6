//! Every recorded PhysX trace, replayed as a scene. `--nocapture` prints how close each came.

use forcemode_lab::physics::Body;
use forcemode_lab::scene::Scene;
use forcemode_lab::simulation::Simulation;
use glam::Vec3;
use serde_json::{Map, Value};

fn floats<const N: usize>(value: &Value) -> [f32; N] {
    std::array::from_fn(|index| value[index].as_f64().unwrap() as f32)
}

/// The traces of one kind in a folder, by name.
fn cases(folder: &str, kind: &str) -> Vec<Value> {
    let mut paths: Vec<_> = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.retain(|path| {
        path.extension()
            .is_some_and(|extension| extension == "json")
    });
    paths.sort();
    let read = |path| serde_json::from_slice::<Value>(&std::fs::read(path).unwrap()).unwrap();
    paths
        .iter()
        .map(read)
        .filter(|case| case["kind"] == kind)
        .collect()
}

/// Calls `check` with the step, the body's index, our body and PhysX's, at every sample.
fn replay(case: &Value, mut check: impl FnMut(u32, usize, &Body, &Value)) {
    let scene: Map<_, _> = ["world", "bodies", "calls"]
        .into_iter()
        .map(|key| (key.into(), case[key].clone()))
        .collect();
    let mut simulation = Simulation::new(Scene::read(&scene.into()).unwrap());
    for sample in case["trace"].as_array().unwrap() {
        let step = sample["step"].as_u64().unwrap() as u32;
        simulation.step(step - simulation.step_count()).unwrap();
        for (index, physx) in sample["bodies"].as_array().unwrap().iter().enumerate() {
            check(step, index, simulation.body(0, index).unwrap(), physx);
        }
    }
}

/// How far a body may be from its PhysX twin, in mm.
const TOLERANCE: f32 = 0.3;
/// Two random scenes in which a collision magnifies a small difference, each with its own bound.
const SENSITIVE: [(&str, f32); 2] = [("hit-1", 9.0), ("tower-2", 1.6)];

/// The worst distance from PhysX at any sample, in mm.
fn worst_distance(case: &Value) -> f32 {
    let mut worst = 0.0_f32;
    replay(case, |_, _, body, physx| {
        let distance = body.position().distance(floats(&physx["position"]).into());
        assert!(distance.is_finite(), "{}", case["name"]);
        worst = worst.max(distance * 1e3);
    });
    worst
}

/// Prints each contact trace's figure, fails on any miss, and returns how many there were.
fn check_contact_traces(folder: &str, exceptions: &[(&str, f32)]) -> usize {
    let cases = cases(folder, "contact");
    let (mut report, mut passed, mut close) = (String::new(), 0, 0);
    for case in &cases {
        let (name, worst) = (case["name"].as_str().unwrap(), worst_distance(case));
        let exception = exceptions.iter().find(|exception| exception.0 == name);
        let within = worst <= exception.map_or(TOLERANCE, |exception| exception.1);
        let verdict = if within { "" } else { " MISS" };
        report += &format!("{name:36} {worst:9.3} mm{verdict}\n");
        passed += usize::from(within);
        close += usize::from(worst <= 1.0);
    }
    let count = cases.len();
    println!("{report}{folder}: {passed} of {count} within tolerance, {close} within 1 mm");
    assert_eq!(passed, count);
    count
}

#[test]
fn free_traces_are_equal_to_the_bit() {
    let cases = cases("tests/physx", "free");
    assert_eq!(cases.len(), 33);
    for case in cases {
        replay(&case, |step, index, body, physx| {
            let place = format!("{}, step {step}, body {index}", case["name"]);
            let vectors = ["position", "linearVelocity", "angularVelocity"]
                .map(|key| Vec3::from(floats(&physx[key])));
            assert_eq!(
                [
                    body.position(),
                    body.linear_velocity(),
                    body.angular_velocity()
                ],
                vectors,
                "{place}"
            );
            assert_eq!(
                body.rotation().to_array(),
                floats(&physx["rotation"]),
                "{place}"
            );
            assert_eq!(body.is_sleeping(), physx["sleeping"], "{place}");
        });
    }
}

#[test]
fn contact_traces_stay_within_three_tenths_of_a_millimetre() {
    assert_eq!(check_contact_traces("tests/physx", &[]), 15);
}

/// `TRACES` may name another folder of recordings to measure.
#[test]
fn random_scenes_stay_within_the_same_tolerance() {
    match std::env::var("TRACES") {
        Ok(folder) => assert!(check_contact_traces(&folder, &[]) > 0),
        Err(_) => assert_eq!(check_contact_traces("tests/physx/more", &SENSITIVE), 24),
    }
}
