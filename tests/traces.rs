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

/// The worst distance from PhysX in metres, and whether every sample was within tolerance.
fn compare(case: &Value) -> (f32, bool) {
    let bodies = case["bodies"].as_array().unwrap();
    let lone_ball = bodies.len() == 1 && bodies[0]["collider"]["shape"] == "sphere";
    let allowed = |travelled: f32| {
        if lone_ball {
            0.01
        } else {
            (0.03 * travelled).max(0.05)
        }
    };
    let start = |body: &Value| {
        body.get("position")
            .map_or(Vec3::ZERO, |at| floats(at).into())
    };
    let mut paths: Vec<(Vec3, f32)> = bodies.iter().map(|body| (start(body), 0.0)).collect();
    let (mut worst, mut within) = (0.0_f32, true);
    replay(case, |_, index, body, physx| {
        let expected = Vec3::from(floats(&physx["position"]));
        let (last, travelled) = paths[index];
        paths[index] = (expected, travelled + last.distance(expected));
        let error = body.position().distance(expected);
        worst = worst.max(error);
        within &= error <= allowed(paths[index].1);
    });
    (worst, within)
}

/// Prints each contact trace's figure, fails on any miss, and returns how many there were.
fn check_contact_traces(folder: &str) -> usize {
    let cases = cases(folder, "contact");
    let (mut report, mut passed, mut close) = (String::new(), 0, 0);
    for case in &cases {
        let (worst, within) = compare(case);
        let (name, verdict) = (
            case["name"].as_str().unwrap(),
            if within { "" } else { " MISS" },
        );
        report += &format!("{name:36} {:9.3} mm{verdict}\n", worst * 1e3);
        passed += usize::from(within);
        close += usize::from(worst <= 1e-3);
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
fn contact_traces_stay_within_5_cm_or_3_percent_and_balls_within_1_cm() {
    assert_eq!(check_contact_traces("tests/physx"), 15);
}

/// `TRACES` may name another folder of recordings to measure.
#[test]
fn random_scenes_stay_within_the_same_tolerance() {
    let folder = std::env::var("TRACES").unwrap_or("tests/physx/more".into());
    assert!(check_contact_traces(&folder) > 0);
}
