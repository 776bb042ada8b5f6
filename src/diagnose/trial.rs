//! A fix is run before it is offered. It must cure every line of its kind, bring no new trouble, and keep
//! the feel of whatever already worked.

use super::edits::{Edit, apply};
use super::findings::{Doctor, Feel, Finding};
use super::record::{Record, STEPS};
use super::retune::Retuned;
use super::words::figure;
use super::{Examination, examine};
use crate::scene::Scene;
use crate::script::{Program, Source, compile_without};
use crate::simulation::Simulation;
use serde::Serialize;
use serde_json::{Value, json};

/// Each try compiles the text again, which for a longer one would take too long.
const LONGEST_TEXT: usize = 40 << 10;
/// A fix that adds names is made for one line at a time, and for so many.
const MOST_ROUNDS: usize = 6;
/// How far a kept speed, height or distance may be off.
const TOLERANCE: f32 = 0.2;
/// These go by the frame rate, even where a wall or an edge makes the distances alike.
#[rustfmt::skip]
const BY_FRAMES: &[&str] = &[
    "force-in-update", "key-down-in-fixed-update", "velocity-added-every-frame", "move-position-in-update",
    "fixed-delta-time-in-update", "braked-every-frame", "moved-every-frame",
];
/// These may. The fixes of both must make 30 and 144 fps alike.
const BY_DELTA_TIME: &[&str] = &[
    "kick-times-delta-time",
    "delta-time-twice",
    "velocity-times-delta-time",
];

/// What the body did in 5 s at 60 fps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[non_exhaustive]
pub struct Figures {
    /// The greatest, in m/s.
    pub speed: f32,
    /// Above its start, in m.
    pub height: f32,
    /// Along its path, in m.
    pub distance: f32,
}

/// A fix that has been run.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Trial {
    /// The whole source, with every line of this kind put right.
    pub fix: String,
    /// As written.
    pub before: Figures,
    /// With the fix.
    pub after: Figures,
    /// Whether the numbers were changed so that it moves as before. If not, it moves as they say.
    pub keeps_feel: bool,
    /// Whether everything moved exactly as before, as it does while another mistake holds the line back.
    pub changes_nothing: bool,
    /// Whether the original went by the frame rate, so that the two are best compared at several.
    pub follows_rate: bool,
    /// The serialized fields among those numbers.
    pub retuned: Vec<Retuned>,
    /// For a fix of lost key presses, how many the script noticed at 144 fps: as written, and with the fix.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub presses_seen: Option<[u32; 2]>,
}

impl Figures {
    fn of(record: &Record) -> Self {
        Self {
            speed: record.top_speed(),
            height: record.travel().upward,
            distance: record.distance(),
        }
    }

    fn is_like(self, other: Self) -> bool {
        is_near(self.speed, other.speed)
            && is_near(self.height.sqrt(), other.height.sqrt())
            && is_near(self.distance.sqrt(), other.distance.sqrt())
    }
}

fn is_near(a: f32, b: f32) -> bool {
    (a - b).abs() <= TOLERANCE * a.max(b).max(0.5)
}

/// A scene with only its first lane, over which `lane` is laid. A null takes a key away.
pub fn variant(scene: &Value, lane: &Value) -> Option<Simulation> {
    let (mut scene, mut first) = (
        scene.clone(),
        scene["lanes"][0].as_object().cloned().unwrap_or_default(),
    );
    first.extend(lane.as_object()?.clone());
    first.retain(|_, value| !value.is_null());
    scene
        .as_object_mut()?
        .insert("lanes".into(), json!([first]));
    Scene::read(&scene).ok().map(Simulation::new)
}

/// Whether a program still compiles with `fix` as one of its scripts. A long one is not tried.
pub fn compiles(program: &Program, script: &str, fix: &str) -> bool {
    let tree = &program.checked.tree;
    let own = tree.files.iter().filter(|file| !file.library);
    let sources: Vec<_> = own
        .map(|file| Source {
            name: &file.name,
            text: if &*file.name == script {
                fix
            } else {
                &file.text
            },
        })
        .collect();
    let left_out: Vec<&str> = tree.left_out.iter().map(|name| &**name).collect();
    sources
        .iter()
        .map(|source| source.text.len())
        .sum::<usize>()
        <= LONGEST_TEXT
        && compile_without(&sources, &left_out).is_ok()
}

/// A field's value in the scene would win over the one that a fix writes.
fn with_retuned(scene: &Value, retuned: &[Retuned]) -> Value {
    let mut scene = scene.clone();
    let bodies = scene
        .get_mut("bodies")
        .and_then(Value::as_array_mut)
        .into_iter()
        .flatten();
    let components = bodies.filter_map(|body| body.get_mut("components")?.as_array_mut());
    for component in components.flatten() {
        for Retuned { field, from, to } in retuned {
            let value = component
                .get_mut("fields")
                .and_then(|fields| fields.get_mut(field));
            if let Some(value) = value.filter(|value| value.as_f64() == Some(*from)) {
                *value = (*to).into();
            }
        }
    }
    scene
}

#[derive(Clone, Copy)]
struct Bench<'a> {
    scene: &'a Value,
    script: &'a str,
    code: &'a str,
}

/// The fix for the hints of one code in one script, if one holds up.
pub fn try_fix(scene: &Value, script: &str, code: &str) -> Option<Trial> {
    let bench = Bench {
        scene,
        script,
        code,
    };
    let text = scene["lanes"][0]["scripts"][script]
        .as_str()
        .or(scene["scripts"][script].as_str());
    let text = text.filter(|text| text.len() <= LONGEST_TEXT)?;
    let (before, spread) = (bench.examine(text)?, bench.spread(text));
    bench
        .candidates(&before)
        .into_iter()
        .find_map(|(edits, keeps_feel, retuned)| {
            let scene = &with_retuned(scene, &retuned);
            let bench = Bench { scene, ..bench };
            let (fix, after) = bench.finish(apply(text, &edits)?)?;
            let figures = [&before, &after].map(|examined| Figures::of(&examined.record));
            let holds = bench.is_cured(&before, &after)
                && (!keeps_feel || figures[0].is_like(figures[1]))
                && bench.spread(&fix) <= spread.max(TOLERANCE / 2.0);
            holds.then(|| Trial {
                presses_seen: bench.presses_seen([text, &fix]),
                fix,
                before: figures[0],
                after: figures[1],
                keeps_feel,
                changes_nothing: figures[0] == figures[1]
                    && before.record.travels == after.record.travels,
                follows_rate: BY_FRAMES.contains(&code) || spread > TOLERANCE / 2.0,
                retuned,
            })
        })
}

impl Bench<'_> {
    fn run(&self, text: &str, frame_rate: u32) -> Option<Simulation> {
        let mut scripts = self.scene["lanes"][0]["scripts"]
            .as_object()
            .cloned()
            .unwrap_or_default();
        scripts.insert(self.script.into(), text.into());
        // A lane's mode would overrule the one that a fix writes.
        let lane = json!({ "scripts": scripts, "frameRate": frame_rate, "mode": null, "lines": null, "matched": null });
        variant(self.scene, &lane)
    }

    fn examine(&self, text: &str) -> Option<Examination> {
        Some(examine(&self.run(text, 60)?, STEPS))
    }

    fn findings<'e>(&self, examined: &'e Examination) -> Vec<&'e Finding> {
        let is_meant = |finding: &&Finding| {
            finding.code == self.code && &*examined.program.names[finding.source] == self.script
        };
        let mut findings: Vec<_> = examined.findings.iter().filter(is_meant).collect();
        findings.truncate(if self.code == "key-down-in-fixed-update" {
            1
        } else {
            usize::MAX
        });
        findings
    }

    /// The best first: each with whether it is to keep the feel, and the fields that it changes for that.
    fn candidates(&self, examined: &Examination) -> Vec<(Vec<Edit>, bool, Vec<Retuned>)> {
        let (doctor, findings) = (examined.doctor(), self.findings(examined));
        let tuned = |finding: &'_ Finding| {
            finding
                .feel
                .as_ref()
                .is_some_and(|feel| was_tuned(feel, &examined.record, &doctor))
        };
        let feels: Vec<&Feel> = findings
            .iter()
            .filter(|finding| tuned(finding))
            .filter_map(|finding| finding.feel.as_ref())
            .collect();
        let own = |finding: &&Finding| {
            finding
                .feel
                .as_ref()
                .filter(|_| tuned(finding))
                .map_or(&finding.edits, |feel| &feel.edits)
                .clone()
        };
        let with =
            |numbers: Vec<Edit>| merged(numbers.into_iter().chain(findings.iter().flat_map(own)));
        if feels.is_empty() {
            return vec![(with(Vec::new()), false, Vec::new())];
        }
        let keeps_feel = feels.len() == findings.len();
        // An impulse is a force times the step, which says more than 0.02 does.
        let factor = |factor| match self.code {
            "one-off-steady-force" => "Time.fixedDeltaTime".into(),
            _ => format!("{}f", figure(factor)),
        };
        let ways = doctor.retunings(&feels, &examined.record).into_iter();
        ways.chain([(doctor.rescale(&feels, &factor), Vec::new())])
            .map(|(edits, fields)| (with(edits), keeps_feel, fields))
            .collect()
    }

    /// Goes on until no line of this kind is left.
    fn finish(&self, mut text: String) -> Option<(String, Examination)> {
        for _ in 0..MOST_ROUNDS {
            let examined = self.examine(&text)?;
            match self.findings(&examined)[..] {
                [] => return Some((text, examined)),
                [next] if next.feel.is_none() => text = apply(&text, &next.edits)?,
                _ => return None,
            }
        }
        None
    }

    fn is_cured(&self, before: &Examination, after: &Examination) -> bool {
        // Code that never ran may now show a fault of its own, but a fix that leaves the body still is none.
        let is_new = |finding: &Finding| before.findings.iter().all(|old| old.code != finding.code);
        let has_new_error =
            after.record.first_error().is_some() && before.record.first_error().is_none();
        let is_still = !after.record.has_moved()
            && (before.record.has_moved() || !after.record.travel().is_motion());
        let has_new_hint = before.record.has_moved() && after.findings.iter().any(is_new);
        // A right name is right even while another mistake keeps the body still.
        let is_name = self.code.starts_with("message-")
            || self.code.starts_with("misspelt-")
            || matches!(self.code, "local-hides-field" | "body-never-assigned");
        !has_new_error && (is_name || !(is_still || has_new_hint))
    }

    fn presses_seen(&self, texts: [&str; 2]) -> Option<[u32; 2]> {
        (self.code == "key-down-in-fixed-update").then_some(())?;
        let [before, after] = texts.map(|text| self.run(text, 144));
        Some([before?, after?].map(|sim| examine(&sim, STEPS).presses_seen()))
    }

    /// By what share the distances at 30 and 144 fps differ, for a hint that is about that.
    fn spread(&self, text: &str) -> f32 {
        if !BY_FRAMES.contains(&self.code) && !BY_DELTA_TIME.contains(&self.code) {
            return 0.0;
        }
        let [slow, fast] = [30, 144].map(|rate| {
            self.run(text, rate)
                .map_or(0.0, |sim| Record::of(&sim, STEPS).distance())
        });
        (slow - fast).abs() / slow.max(fast).max(0.5)
    }
}

/// Whether a line's amount did enough, mistake and all, for its author to have chosen it by trying.
fn was_tuned(feel: &Feel, record: &Record, doctor: &Doctor) -> bool {
    let largest = record.largest(&feel.amounts);
    let has_large_number = || {
        doctor
            .all_sources(&feel.amounts)
            .iter()
            .any(|&source| doctor.constant(source) >= Some(50.0))
    };
    !feel.edits.is_empty() && (largest >= feel.enough || (largest == 0.0 && has_large_number()))
}

/// Two lines may ask for the same replacement, such as renaming `Update`.
fn merged(edits: impl Iterator<Item = Edit>) -> Vec<Edit> {
    let mut all = Vec::new();
    for edit in edits {
        if edit.start == edit.end || !all.contains(&edit) {
            all.push(edit);
        }
    }
    all
}
