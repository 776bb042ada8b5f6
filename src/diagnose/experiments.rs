//! The reader says what is wrong, and an experiment tells its causes apart.

use super::findings::Finding;
use super::record::{Moment, Record, STEPS};
use super::trial::variant;
use super::words::{self, Phrase, Words, figure};
use super::{Examination, examine};
use crate::error::{Error, Result};
use crate::runtime::{Action, Call};
use crate::scene::reader::Node;
use glam::Vec3Swizzles;
use serde::Serialize;
use serde_json::{Value, json};

const RATES: [u32; 3] = [30, 60, 144];

/// Runs of a scene that differ in one respect, and what follows from them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[non_exhaustive]
pub struct Experiment {
    /// A stable name for the conclusion.
    pub code: &'static str,
    /// The conclusion.
    pub verdict: Words,
    /// What was measured.
    pub quantity: Words,
    /// The runs.
    pub arms: Vec<Arm>,
}

/// One run of an experiment.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[non_exhaustive]
pub struct Arm {
    /// What sets it apart.
    pub label: Words,
    /// The same, as a lane of the scene.
    pub lane: Value,
    /// What was measured in it.
    pub value: f32,
}

struct Runs {
    arms: Vec<Arm>,
    /// How far the body went in each, in m, for when what was measured turns out to say nothing.
    distances: Vec<f32>,
    /// Of the first.
    examined: Examination,
}

/// `symptom` is `too-weak`, `wont-stop`, `differs-by-pc` or `key-ignored`.
pub fn experiment(scene: &Value, symptom: &Value) -> Result<Experiment> {
    let chosen = Node::new(symptom, "symptom").choice(
        "unknown-value",
        &["too-weak", "wont-stop", "differs-by-pc", "key-ignored"],
    )?;
    [too_weak, wont_stop, differs_by_pc, key_ignored][chosen](scene).ok_or_else(|| {
        // Only a scene that cannot be read has no experiment, and that says why.
        crate::scene::Scene::read(scene)
            .err()
            .unwrap_or_else(|| Error::new("nothing-to-run", "There is nothing here to run.", &[]))
    })
}

fn run(
    scene: &Value,
    lanes: Vec<(Words, Value)>,
    measure: &dyn Fn(&Examination) -> f32,
) -> Option<Runs> {
    let (mut arms, mut distances, mut first) = (Vec::new(), Vec::new(), None);
    for (label, mut lane) in lanes {
        lane["frameRate"] = lane.get("frameRate").cloned().unwrap_or(60.into());
        let examined = examine(&variant(scene, &lane)?, STEPS);
        arms.push(Arm {
            label,
            lane,
            value: measure(&examined),
        });
        distances.push(examined.record.distance());
        first = first.or(Some(examined));
    }
    Some(Runs {
        arms,
        distances,
        examined: first?,
    })
}

fn at_rates() -> Vec<(Words, Value)> {
    RATES
        .map(|rate| (words::AT_RATE.with(&[&rate]), json!({ "frameRate": rate })))
        .into()
}

impl Runs {
    fn conclude(self, quantity: &Phrase, verdict: &Phrase, numbers: &[f32]) -> Option<Experiment> {
        let figures: Vec<_> = numbers.iter().map(|&number| figure(number)).collect();
        let args: Vec<_> = figures
            .iter()
            .map(|figure| figure as &dyn std::fmt::Display)
            .collect();
        Some(Experiment {
            code: verdict.0,
            verdict: verdict.with(&args),
            quantity: quantity.with(&[]),
            arms: self.arms,
        })
    }
}

fn too_weak(scene: &Value) -> Option<Experiment> {
    let mut ice = scene["world"]["ground"].clone();
    if let Some(ground) = ice.as_object_mut() {
        ground.extend(
            ["staticFriction", "dynamicFriction", "friction"].map(|key| (key.into(), 0.into())),
        );
        ground.insert("frictionCombine".into(), "Multiply".into());
    }
    let lanes = vec![
        (words::AS_WRITTEN.with(&[]), json!({})),
        (
            words::NO_FRICTION.with(&[]),
            json!({ "world": { "ground": ice } }),
        ),
        (
            words::NO_GRAVITY.with(&[]),
            json!({ "world": { "gravity": [0, 0, 0] } }),
        ),
    ];
    let runs = run(scene, lanes, &|examined| examined.record.top_speed())?;
    let [written, slippery, weightless] = [0, 1, 2].map(|arm| runs.arms[arm].value);
    if let Some(line) = runs.examined.weakened_line() {
        return runs.conclude(&words::TOP_SPEED, &words::WEAK_BY_MISTAKE, &[line as f32]);
    }
    let is_cure = |speed: f32| speed > 1.5 * written + 0.1;
    // Without gravity, separate taps add up, which says nothing of the strength of one.
    let pushes_up = |moment: &Moment| moment.calls.iter().any(|call| call.gain.linear.y > 0.0);
    let mut stretches = runs.examined.record.moments.windows(3);
    let is_steady = stretches.any(|stretch| stretch.iter().all(pushes_up));
    match (is_cure(slippery), is_steady && is_cure(weightless)) {
        (true, _) => runs.conclude(
            &words::TOP_SPEED,
            &words::WEAK_BY_FRICTION,
            &[slippery, written],
        ),
        (_, true) => runs.conclude(
            &words::TOP_SPEED,
            &words::WEAK_BY_WEIGHT,
            &[weightless, written],
        ),
        _ => match strongest_push(&runs.examined.record) {
            Some(push) => runs.conclude(&words::TOP_SPEED, &words::WEAK_ITSELF, &push),
            None => runs.conclude(&words::TOP_SPEED, &words::WEAK_AT_ANY_MASS, &[written]),
        },
    }
}

/// Of the pushes that go by the mass: its line, the speed that it added, and that mass.
fn strongest_push(record: &Record) -> Option<[f32; 3]> {
    let pushes = record.moments.iter().flat_map(|moment| {
        moment.calls.iter().filter_map(|call| match call.done {
            Action::AddForce(_, mode) | Action::AddForceAtPosition(.., mode)
                if mode.uses_mass() =>
            {
                let line = call.site.as_ref()?.line;
                Some([line as f32, call.gain.linear.length(), moment.mass])
            }
            _ => None,
        })
    });
    pushes.max_by(|a, b| a[1].total_cmp(&b[1]))
}

fn wont_stop(scene: &Value) -> Option<Experiment> {
    let last_speed = |record: &Record| {
        record.moments.last().map_or(0.0, |moment| {
            if moment.gravity.y == 0.0 {
                moment.velocity.length()
            } else {
                moment.velocity.xz().length()
            }
        })
    };
    let name = scene["bodies"][0]["name"].as_str().unwrap_or("Body 0");
    let lanes = vec![
        (words::AS_WRITTEN.with(&[]), json!({})),
        (
            words::WITH_DAMPING.with(&[]),
            json!({ "bodies": { name: { "linearDamping": 3 } } }),
        ),
    ];
    let runs = run(scene, lanes, &|examined| last_speed(&examined.record))?;
    let (speed, moments) = (runs.arms[0].value, &runs.examined.record.moments);
    let drives = |call: &&Call| match call.done {
        Action::SetLinearVelocity(velocity) => velocity.xz().length() > 0.1,
        _ => call.gain.linear.xz().length() > 0.0,
    };
    let driver = moments
        .iter()
        .rev()
        .take(3)
        .flat_map(|moment| &moment.calls)
        .filter(drives)
        .find_map(|call| Some(call.site.as_ref()?.line));
    match driver {
        _ if speed < 0.1 => runs.conclude(&words::LAST_SPEED, &words::DOES_STOP, &[]),
        Some(line) => runs.conclude(&words::LAST_SPEED, &words::STILL_DRIVEN, &[line as f32]),
        None => runs.conclude(&words::LAST_SPEED, &words::COASTS, &[speed]),
    }
}

fn differs_by_pc(scene: &Value) -> Option<Experiment> {
    let runs = run(scene, at_rates(), &|examined| examined.record.distance())?;
    let [slow, fast] = [0, 2].map(|arm| runs.arms[arm].value);
    match (slow - fast).abs() / slow.max(fast).max(0.01) {
        spread if spread > 0.1 => {
            runs.conclude(&words::DISTANCE, &words::FOLLOWS_RATE, &[slow, fast])
        }
        spread => runs.conclude(
            &words::DISTANCE,
            &words::SAME_AT_ALL_RATES,
            &[(100.0 * spread).ceil().max(1.0)],
        ),
    }
}

fn key_ignored(scene: &Value) -> Option<Experiment> {
    let mut runs = run(scene, at_rates(), &|examined| {
        examined.presses_seen() as f32
    })?;
    let is_uneven = runs.arms.iter().any(|arm| arm.value != runs.arms[0].value);
    let findings = &runs.examined.findings;
    let is_lost = is_uneven
        || findings
            .iter()
            .any(|finding| finding.code == "key-down-in-fixed-update");
    let blocked = runs.examined.blocked_line();
    let has_edges = !runs.examined.doctor().edges.is_empty();
    match blocked {
        _ if is_lost => runs.conclude(&words::PRESSES_SEEN, &words::PRESSES_LOST, &[]),
        Some(line) => runs.conclude(&words::PRESSES_SEEN, &words::PRESS_BLOCKED, &[line as f32]),
        None if has_edges || !runs.examined.program.keys().iter().all(|key| key.held) => {
            runs.conclude(&words::PRESSES_SEEN, &words::PRESSES_ALL_SEEN, &[])
        }
        // With no presses to count, the distances show whether the keys act.
        None => {
            for (arm, &distance) in runs.arms.iter_mut().zip(&runs.distances) {
                arm.value = distance;
            }
            let verdict = match runs.examined.record.pressed[..] {
                [] if runs.examined.program.keys().is_empty() => &words::READS_NO_KEY,
                _ => &words::KEYS_ONLY_HELD,
            };
            runs.conclude(&words::DISTANCE, verdict, &[])
        }
    }
}

impl Examination {
    /// How often input that lasts one frame was found to be true.
    pub(super) fn presses_seen(&self) -> u32 {
        let edges = self.doctor().0.edges;
        edges.iter().map(|&edge| self.record.seen(edge).held).sum()
    }

    fn weakened_line(&self) -> Option<u32> {
        let doctor = self.doctor();
        let weakens = |finding: &&Finding| doctor.weakens(finding, &self.record);
        Some(self.findings.iter().find(weakens)?.line)
    }

    /// The line of the condition that keeps a key's line from running, if there is one.
    fn blocked_line(&self) -> Option<u32> {
        let (doctor, mut found) = (self.doctor(), Vec::new());
        doctor.check_dead_key(&self.record, true, &mut found);
        Some(found.first()?.evidence.get(1)?.line)
    }
}
