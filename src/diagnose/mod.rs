//! Hints, from the scripts' checked trees and the record of a run.
//!
//! - `findings`, with `rules`, `occasions`, `leaps`, `velocity`, `braking`, `overwriting`, `knockback`,
//!   `movement`, `strides`, `steering`, `jumps`, `setup`, `fields` and `messages`: mistakes in the tree.
//! - `record` plays a lane again. `pushes` and `outcomes` find the mistakes that show there, and `still`, with
//!   `causes`, says why nothing moved. `supposed` tells which of those are of our own making, and `ranks`
//!   which to read first.
//! - `fixes` and `retune` write a fix as `edits`, and `trial` runs it before it is offered.
//! - `lines` and `experiments` are what a reader can ask for besides.

mod braking;
pub(crate) mod causes;
mod conditions;
mod edits;
mod evidence;
mod experiments;
mod fields;
mod findings;
mod fixes;
mod jumps;
mod knockback;
mod leaps;
mod lines;
mod masks;
pub(crate) mod messages;
mod movement;
mod occasions;
mod outcomes;
mod overwriting;
mod pushes;
mod ranks;
pub(crate) mod record;
mod retune;
mod rules;
mod setup;
mod steering;
mod still;
mod strides;
mod supposed;
mod trial;
mod velocity;
pub(crate) mod words;

pub use evidence::Evidence;
pub use experiments::{Arm, Experiment, experiment};
pub use findings::Hint;
pub use lines::LineNote;
pub use retune::Retuned;
pub use trial::{Figures, Trial, try_fix};
pub use words::Words;

use crate::flow::Flow;
use crate::runtime::Game;
use crate::script::syntax::NodeId;
use crate::script::{Machine, Program};
use crate::simulation::Simulation;
use findings::{Condition, Doctor, Finding};
use record::Record;
use serde::Serialize;
use std::rc::Rc;

/// Each fix is a copy of the text, so there is an end to them.
const MOST_HINTS: usize = 50;
/// These explain a run, and need not be anybody's mistake.
const CAUSES: &[&str] = &[
    "never-runs",
    "always-zero",
    "too-weak",
    "moves-another",
    "motion-skipped",
    "only-stops",
];
/// With one of these, there is no more to say of why nothing moved.
#[rustfmt::skip]
const REASONS_TO_STAND: &[&str] = &[
    "zero-field", "force-on-kinematic", "force-on-frozen-axis", "force-below-weight", "held-by-friction",
    "message-wrong-case", "misspelt-message", "misspelt-axis", "coroutine-not-started", "layer-for-mask",
    "velocity-overwrites-force", "message-wrong-engine", "message-wrong-parameter", "too-slow-to-bounce",
    "kick-too-small", "not-simulated", "query-wrong-engine", "changes-a-copy", "misspelt-key",
    "local-hides-field", "body-never-assigned",
];

/// A hint with its evidence.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Advice {
    /// Its `fix` is for its own line, and has not been run: see [`try_fix`].
    #[serde(flatten)]
    pub hint: Hint,
    /// `false` where it only explains why nothing moved.
    pub is_mistake: bool,
    /// The lowest is to be read first. 0 keeps a line from acting, 1 makes it far too weak or too strong, 2 is
    /// anything else, and 3 is about a line that never ran.
    pub rank: u8,
    /// Whether the line works all the same, because its number is large enough to make up for the mistake.
    pub is_made_up_for: bool,
    /// What the run showed.
    pub evidence: Vec<Evidence>,
}

/// All that a run of the first lane shows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Report {
    /// By source and line.
    pub advice: Vec<Advice>,
    /// The lines that do something, by source and line.
    pub lines: Vec<LineNote>,
    /// How long the run was, in s. A heavy one is cut short.
    pub seconds: f32,
    /// The lane's frame rate.
    pub frame_rate: f64,
    /// Whether the first body moved, or one that a script made.
    pub has_moved: bool,
    /// How many lines would move something, and how many of them ran.
    pub motions: [usize; 2],
    /// Those that did not.
    pub idle: Vec<Evidence>,
}

impl Simulation {
    /// Likely mistakes in the scripts of any lane, each once, with what the run so far has shown.
    pub fn hints(&self) -> Vec<Hint> {
        let advice = self.report(self.step_count()).advice.into_iter();
        let program = &self.scene().lanes[0].program;
        advice
            .map(|Advice { hint, .. }| Hint {
                fix: hint
                    .fix
                    .filter(|fix| trial::compiles(program, &hint.script, fix)),
                ..hint
            })
            .collect()
    }

    /// Plays the first lane again from its start for so many steps, apart from the others.
    pub fn report(&self, steps: u32) -> Report {
        let examined = examine(self, steps);
        let (doctor, record) = (examined.doctor(), &examined.record);
        let mut advice: Vec<_> = examined
            .findings
            .iter()
            .map(|finding| examined.advice(finding, &doctor))
            .collect();
        for hint in self
            .lanes()
            .iter()
            .skip(1)
            .flat_map(|lane| in_lane(&lane.player.behaviour, lane.game()))
            // A guessed scene's other lanes only vary what the reader wrote.
            .filter(|_| record.end.player.behaviour.supposed.is_none())
        {
            if !advice.iter().any(|known| {
                (known.hint.code, known.hint.line, &known.hint.script)
                    == (hint.code, hint.line, &hint.script)
            }) {
                advice.push(Advice {
                    hint,
                    is_mistake: true,
                    rank: 2,
                    is_made_up_for: false,
                    evidence: Vec::new(),
                });
            }
        }
        let motions = doctor.motions();
        let idle: Vec<_> = motions
            .iter()
            .filter(|motion| record.seen(motion.node).count == 0)
            .filter_map(|motion| doctor.how_it_ran(motion.node, record).into_iter().next())
            .collect();
        Report {
            advice,
            lines: doctor.line_notes(record),
            seconds: record.seconds(),
            frame_rate: record.game().clock.frame_rate,
            has_moved: record.has_moved(),
            motions: [motions.len(), motions.len() - idle.len()],
            idle,
        }
    }
}

/// A record of the first lane, and what it and the scripts show.
struct Examination {
    program: Rc<Program>,
    record: Record,
    findings: Vec<Finding>,
}

fn examine(sim: &Simulation, steps: u32) -> Examination {
    let record = Record::of(sim, steps);
    let (machine, program) = (
        &record.end.player.behaviour,
        sim.scene().lanes[0].program.clone(),
    );
    let mut findings = standing(machine, record.game());
    let mut doctor = Doctor(Flow::new(&program.checked));
    // A state of the game hides from the tree how often a line runs, and the run shows it.
    let is_frequent = |&node: &NodeId| {
        record.seen(node).count as usize >= outcomes::LASTING && !doctor.repeats(node)
    };
    doctor.0.frequent = doctor
        .motions()
        .iter()
        .map(|motion| motion.node)
        .filter(is_frequent)
        .collect();
    if !doctor.frequent.is_empty() {
        let mut more = Vec::new();
        doctor.check_movement(&mut more);
        doctor.withdraw_hidden(&mut more);
        findings.extend(that_hold(&more, machine, record.game()));
    }
    doctor.check_outcomes(&record, &mut findings);
    let presses = sim.key_presses();
    doctor.check_jumps_made(&record, &presses, &mut findings);
    doctor.check_ground_masks(&record, &mut findings);
    doctor.withdraw_unguarded(&mut findings);
    findings.retain(|finding| {
        !doctor.rests_on_guess(finding, &record)
            || (!record.has_moved() && doctor.may_explain_standing(finding))
    });
    // Not before each key has had its turn.
    let is_last_key_past = presses.iter().all(|press| {
        press.down + 0.5 < record.seconds().into() || record.pressed.contains(&press.key)
    });
    let is_over = record.moments.len() >= record::STEPS as usize
        || (record.seconds() >= 2.0 && is_last_key_past);
    let is_driven = || {
        doctor
            .motions()
            .iter()
            .any(|motion| doctor.is_on_body(motion.node, &record))
    };
    let is_explained = findings.iter().any(|finding| {
        REASONS_TO_STAND.contains(&finding.code)
            && !(doctor.is_elsewhere(finding.node, &record) && is_driven())
    });
    if is_over && !is_explained {
        let mut causes = Vec::new();
        let sinks = record.travel().downward >= 0.25
            && record.moments.iter().all(|moment| moment.gravity.y == 0.0);
        // A guessed scene's first object is the one that matters. In a level it may be a light.
        let moves =
            record.has_moved() || (machine.supposed.is_none() && record.travel().is_motion());
        if (moves || sinks) && !doctor.crawls(&record) {
            doctor.check_dead_key(&record, false, &mut causes);
            doctor.check_dead_input(&record, &mut causes);
        } else {
            doctor.why_still(&record, &mut causes);
        }
        if causes.iter().all(|cause| cause.code == "too-weak") {
            doctor.check_unset_speeds(&mut causes);
        }
        causes.retain(|cause| {
            cause.code != "too-weak"
                || findings
                    .iter()
                    .all(|known| known.node != cause.node || known.code == "force-in-update")
        });
        findings.extend(causes);
    }
    Examination {
        findings: tidied(findings),
        program,
        record,
    }
}

impl Examination {
    fn doctor(&self) -> Doctor<'_> {
        Doctor(Flow::new(&self.program.checked))
    }

    /// Where a field is zero only because the scene says so.
    fn overridden(&self, finding: &Finding, doctor: &Doctor) -> Option<Evidence> {
        let name = finding
            .field
            .as_ref()
            .filter(|_| finding.code == "zero-field")?;
        let class = &doctor.checked.class(doctor.class_of(finding.node)).name;
        let fields = self.program.script(class).ok()?.fields;
        let written = fields
            .iter()
            .find(|field| field.name == *name)?
            .value
            .as_f64()?;
        let args: [&dyn std::fmt::Display; 2] = [name, &words::figure(written)];
        (written != 0.0).then(|| doctor.fact(finding.node, &words::OVERRIDDEN, &args))
    }

    fn advice(&self, finding: &Finding, doctor: &Doctor) -> Advice {
        let mut evidence = finding.evidence.clone();
        if evidence.is_empty() && !self.record.moments.is_empty() {
            evidence = doctor.how_it_ran(finding.node, &self.record);
            evidence.extend(
                doctor
                    .overwriting(finding.node, &self.record)
                    .filter(|_| finding.code == "velocity-overwrites-force"),
            );
        }
        evidence.extend(self.overridden(finding, doctor));
        Advice {
            hint: hint(finding, &self.program, self.record.game()),
            is_mistake: !CAUSES.contains(&finding.code)
                && !doctor.rests_on_guess(finding, &self.record),
            rank: doctor.rank(finding, &self.record),
            is_made_up_for: doctor.is_made_up_for(finding, &self.record),
            evidence,
        }
    }
}

/// The hints that hold in one lane as it stands, by source and line.
pub(crate) fn in_lane(machine: &Machine, game: &Game) -> Vec<Hint> {
    tidied(standing(machine, game))
        .iter()
        .map(|finding| hint(finding, machine.program(), game))
        .collect()
}

fn hint(finding: &Finding, program: &Program, game: &Game) -> Hint {
    let files = &program.checked.tree.files;
    let file = &files[files.len() - program.names.len() + finding.source];
    finding.hint(&file.name, &file.text, game.world.fixed_delta_time)
}

/// One of each code on a line, in order.
fn tidied(mut findings: Vec<Finding>) -> Vec<Finding> {
    let mut seen = std::collections::HashSet::new();
    findings.retain(|finding| seen.insert((finding.source, finding.line, finding.code)));
    findings.truncate(MOST_HINTS);
    findings.sort_by_key(|finding| (finding.source, finding.line));
    findings
}

/// The findings in the tree whose conditions hold.
fn standing(machine: &Machine, game: &Game) -> Vec<Finding> {
    let program = machine.program();
    let findings: &Vec<Finding> = program
        .memo
        .get_or_make(|| findings::find(&program.checked));
    that_hold(findings, machine, game)
}

fn that_hold(findings: &[Finding], machine: &Machine, game: &Game) -> Vec<Finding> {
    let bodies = &game.world.bodies;
    let any = |class, holds: &dyn Fn(usize) -> bool| machine.carriers(class).any(holds);
    let holds = |finding: &&Finding| match finding.condition {
        Condition::Always => true,
        Condition::Zero(ref fields) => fields
            .iter()
            .all(|&(class, slot)| machine.is_zero_in_all(class, slot)),
        Condition::Falls(class) => any(class, &|object| {
            bodies[object].is_dynamic()
                && bodies[object].use_gravity()
                && game.gravity_on(object).y != 0.0
        }),
        Condition::Capped => machine.was_capped((finding.source, finding.line)),
        Condition::Dynamic(class) => any(class, &|object| bodies[object].is_dynamic()),
        Condition::NotInterpolated(class) => any(class, &|object| {
            bodies[object].is_dynamic() && !game.objects[object].interpolate
        }),
        Condition::NoOrnament(class) => {
            machine.supposed.is_some() || any(class, &|object| bodies[object].has_rigidbody())
        }
        Condition::InEngine { class, is_2d } => any(class, &|object| {
            bodies[object].has_rigidbody() && game.node(object).has_rigidbody_2d == is_2d
        }),
    };
    findings.iter().filter(holds).cloned().collect()
}
