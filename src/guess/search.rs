//! Runs a draft, asks why its lines did nothing, and tries the remedies, until the body moves.

use super::assumption::Assumption;
use super::draft::Draft;
use super::remedies::Remedies;
use super::{Reader, write};
use crate::diagnose::causes::Tracer;
use crate::diagnose::record::{Record, STEPS};
use crate::flow::{Flow, Motion};
use crate::runtime::Level;
use crate::scene::Scene;
use crate::script::Program;
use crate::simulation::Simulation;
use std::collections::HashSet;
use std::rc::Rc;

const MOST_RUNS: usize = 40;
/// In operations, for all the runs together: some tenths of a second at worst.
const MOST_EFFORT: u64 = 12_000_000;
/// What a byte of the script costs each run, which may compile it again.
const EFFORT_PER_BYTE: u64 = 30;
const BYTES_PER_NODE: usize = 12;

/// Greater is better. The fields are in order of worth.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct Score {
    /// It moved, by a line of the script, and with no error.
    pub moves: bool,
    pub is_clean: bool,
    /// How many lines moved something.
    acting: usize,
    /// No script logged an error of its own.
    pub is_quiet: bool,
    /// How many of the tests before those lines were come to, and of their factors were other than zero;
    /// then how many expressions were worked out at all. Each gate that opens adds some.
    progress: (usize, usize),
}

#[derive(Clone)]
pub struct Run {
    pub draft: Draft,
    pub score: Score,
    pub record: Rc<Record>,
    program: Rc<Program>,
}

pub struct Search<'a> {
    source: &'a str,
    tried: HashSet<String>,
    frame_rate: u32,
    effort: u64,
}

impl<'a> Search<'a> {
    pub fn new(source: &'a str) -> Self {
        Self {
            source,
            tried: HashSet::new(),
            frame_rate: 60,
            effort: 0,
        }
    }

    /// The best that can be made of a draft. A change that only got further, to no avail, is taken back.
    pub fn improve(&mut self, draft: Draft, frame_rate: u32) -> Option<Run> {
        self.tried.clear();
        // A later start, with fewer classes, must not find the effort all spent.
        self.effort = self.effort.min(MOST_EFFORT * 2 / 3);
        self.frame_rate = frame_rate;
        let mut best = self.run(draft)?;
        let mut refused = Vec::new();
        let mut way = vec![best.clone()];
        while let Some(latest) = way.last() {
            match self.step(latest, &mut refused) {
                Some(next) => {
                    if (Score {
                        progress: (0, 0),
                        ..next.score
                    }) > best.score
                    {
                        best = next.clone();
                    }
                    way.push(next);
                }
                None if best.score.moves => break,
                // A dead end: what was passed over on the way here may do better.
                None => _ = way.pop(),
            }
        }
        refused.into_iter().for_each(|each| best.draft.list(each));
        Some(best)
    }

    /// The first remedy that does better. One that the reader has refused goes in `passed`, to be listed all the same.
    fn step(&mut self, from: &Run, passed: &mut Vec<Assumption>) -> Option<Run> {
        let reader = Reader(Flow::new(&from.program.checked));
        let remedies = Remedies {
            reader: &reader,
            program: &from.program,
            record: &from.record,
            draft: &from.draft,
            is_cautious: from.score.moves,
        };
        let mut tracer = Tracer::new(&reader, &from.record);
        let mut motions = reader.motions();
        motions.retain(|motion| {
            !reader.only_stops(motion)
                && (!from.score.moves
                    || (motion.way.is_physical() && !reader.keys_before(motion.node).is_empty()))
        });
        motions.sort_by_key(|motion| !motion.way.is_physical());
        // The deepest reason is the one that the others follow from.
        let goals = motions
            .iter()
            .take(8)
            .map(|motion| (motion.node, &motion.amounts[..]));
        let wakers = reader
            .nodes()
            .filter(|&node| !from.score.moves && reader.wakes_physics(node))
            .take(4);
        let links = goals
            .chain(wakers.map(|node| (node, &[][..])))
            .flat_map(|(node, amounts)| tracer.reasons(node, amounts).into_iter().rev());
        let last = (!from.score.moves)
            .then_some(&remedies)
            .into_iter()
            .flat_map(Remedies::last_resorts);
        for draft in remedies
            .of_error()
            .into_iter()
            .chain(remedies.under_way())
            .chain(links.flat_map(|(_, link)| remedies.of(link)))
            .chain(last)
        {
            if self.tried.len() >= MOST_RUNS || self.effort > MOST_EFFORT {
                break;
            } else if let Some(refused) = draft
                .assumptions
                .iter()
                .find(|new| new.refused && !from.draft.assumptions.contains(new))
            {
                passed.push(refused.clone());
            } else if let Some(run) = self
                .run(draft)
                .filter(|run| run.score > from.score && keeps_what_worked(&reader, from, run))
            {
                return Some(run);
            }
        }
        None
    }

    /// `None` if it has been tried, or is no scene.
    fn run(&mut self, draft: Draft) -> Option<Run> {
        let mut json = write::scene(&draft, "");
        json["assumptions"].take();
        self.tried.insert(json.to_string()).then_some(())?;
        json["scripts"][super::NAME] = self.source.into();
        json["frameRate"] = self.frame_rate.into();
        let sim = Simulation::new(Scene::read(&json).ok()?);
        let (record, program) = (
            Record::within(&sim, STEPS, MOST_EFFORT / 3),
            sim.scene().lanes[0].program.clone(),
        );
        // A class that is left out is only scanned.
        let compiled = BYTES_PER_NODE * program.checked.tree.own_nodes.len();
        let bytes = self.source.len().min(compiled + self.source.len() / 10);
        self.effort += record.effort + EFFORT_PER_BYTE * bytes as u64;
        let flow = Flow::new(&program.checked);
        let mut tracer = Tracer::new(&flow, &record);
        let mut motions = flow.motions();
        motions.retain(|motion| !flow.only_stops(motion));
        let acting = motions
            .iter()
            .filter(|motion| tracer.reasons(motion.node, &motion.amounts).is_empty())
            .count();
        let nearness = |motion: &Motion| {
            let (tests, factors) = (flow.gates(motion.node), flow.all_sources(&motion.amounts));
            tests
                .iter()
                .filter(|&&test| tracer.is_reached(test))
                .count()
                + factors
                    .iter()
                    .filter(|&&factor| record.seen(factor).held > 0)
                    .count()
        };
        let nearness = motions.iter().take(8).map(nearness).sum();
        let reached = flow
            .nodes()
            .filter(|&node| record.seen(node).count > 0 && flow.script(node) == super::NAME)
            .count();
        let is_clean = record.first_error().is_none();
        let score = Score {
            moves: is_clean && acting > 0 && record.has_moved(),
            is_clean,
            is_quiet: !record
                .game()
                .console
                .entries()
                .iter()
                .any(|entry| entry.level == Level::Error),
            acting,
            progress: (nearness, reached),
        };
        Some(Run {
            draft,
            score,
            record: record.into(),
            program,
        })
    }
}

/// Once it moves, no line that ran may stop running.
fn keeps_what_worked(reader: &Reader, before: &Run, after: &Run) -> bool {
    let ran = |run: &Run, node| run.record.seen(node).count > 0;
    !before.score.moves
        || reader
            .motions()
            .iter()
            .all(|motion| !ran(before, motion.node) || ran(after, motion.node))
}
