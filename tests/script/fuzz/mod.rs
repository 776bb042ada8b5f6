//! Seeded fuzzing. Whatever text comes of it must be refused with a place, or else get a scene that
//! runs, replays the same and is offered only fixes that compile.
//!
//! `FUZZ_SECONDS` sets how long each test goes on, and `FUZZ_SEED` starts it elsewhere.

mod calls;
mod mutation;

use crate::lane::*;
use forcemode_lab::runtime::Random;
use forcemode_lab::scene::{Scene, for_script};

use forcemode_lab::simulation::Simulation;
use serde_json::json;
use std::time::{Duration, Instant};

struct Dice(Random);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0.bits() as usize % count
    }

    fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Refused,
    PassedLimit,
    Ran,
}

fn exercise(text: &str) -> Outcome {
    let mut json = match for_script::scene(text, &json!({ "compare": "none" })) {
        Ok(json) => json,
        Err(error) => {
            assert!(
                error.script.as_deref() == Some("Script") && error.line.is_some(),
                "{error}"
            );
            run_without_errors(text);
            return Outcome::Refused;
        }
    };
    // Every key comes early, so that a short run gets to what it does.
    for press in json["keys"].as_array_mut().unwrap() {
        let down = press["down"].as_f64().unwrap() / 10.0;
        (press["down"], press["up"]) = (down.into(), (down + 0.06).into());
    }
    let scene = Scene::read(&json).unwrap_or_else(|error| panic!("its scene is refused: {error}"));
    let mut sim = Simulation::new(scene);
    let state = |sim: &Simulation| {
        let game = sim.lanes()[0].game();
        let bodies = game.world.bodies.iter();
        let motion: Vec<_> = bodies
            .map(|body| (body.pose(), body.linear_velocity()))
            .collect();
        format!("{motion:?} {:?}", game.console.entries().last())
    };
    sim.step(3).unwrap();
    let early = state(&sim);
    sim.step(17).unwrap();
    sim.describe();
    for fix in sim.hints().into_iter().filter_map(|hint| hint.fix) {
        let mut fixed = json.clone();
        fixed["scripts"]["Script"] = fix.into();
        if let Err(error) = Scene::read(&fixed)
            && error.line.is_some()
        {
            panic!("a fix is refused: {error}");
        }
    }
    let log = sim.lanes()[0].game().console.entries();
    if log
        .iter()
        .any(|entry| entry.code.is_some_and(|code| code.ends_with("-limit")))
    {
        return Outcome::PassedLimit;
    }
    sim.seek(3).unwrap();
    assert_eq!(state(&sim), early, "it replays differently");
    Outcome::Ran
}

/// As an import runs a script that does not compile.
fn run_without_errors(text: &str) {
    let classes = text.split("class ").skip(1);
    let names = classes.filter_map(|rest| rest.split([' ', ':']).next());
    for name in names.take(3) {
        let json = json!({
            "version": 1,
            "scripts": { "Script": text },
            "leaveOut": ["errors in Script"],
            "bodies": [{ "components": [{ "script": name }] }],
        });
        if let Ok(scene) = Scene::read(&json) {
            let mut sim = Simulation::new(scene);
            sim.step(10).unwrap();
            sim.describe();
            sim.hints();
        }
    }
}

/// Tries scripts from `next`, which is told how the last one did.
fn fuzz(mut next: impl FnMut(&mut Dice, Outcome) -> String + Send + 'static) {
    on_small_stack(move || {
        let setting = |name| {
            std::env::var(name)
                .ok()
                .map(|value| value.parse::<u32>().unwrap())
        };
        let mut dice = Dice(Random::new(setting("FUZZ_SEED").unwrap_or(1)));
        let (began, seconds) = (Instant::now(), setting("FUZZ_SECONDS").unwrap_or(0));
        let (mut tried, mut ran, mut outcome) = (0, 0, Outcome::Refused);
        let (mut slowest, mut faults) = (Duration::ZERO, Vec::new());
        while (tried < 150 || began.elapsed().as_secs() < seconds.into()) && faults.len() < 10 {
            let (text, start) = (next(&mut dice, outcome), Instant::now());
            let _watchdog = Watchdog::new(&text);
            let result = std::panic::catch_unwind(|| exercise(&text));
            slowest = slowest.max(start.elapsed());
            if result.is_err() {
                faults.push(text);
            }
            outcome = result.unwrap_or(Outcome::Refused);
            tried += 1;
            ran += usize::from(outcome != Outcome::Refused);
        }
        println!("{tried} scripts, of which {ran} ran; the slowest took {slowest:.1?}");
        assert!(faults.is_empty(), "{}", faults.join("\n──────\n"));
        assert!(ran * 5 > tried, "only {ran} of {tried} reached the machine");
    });
}

#[test]
fn mutated_scripts_are_refused_or_run() {
    let mut pool = mutation::Pool::new();
    fuzz(move |dice, last| pool.next(dice, last == Outcome::Ran));
}

#[test]
fn generated_calls_of_the_api_run() {
    let api = calls::Api::read();
    fuzz(move |dice, _| api.script(dice));
}

#[test]
fn the_seeds_themselves_run_without_error() {
    for (path, text) in crate::language::programs("tests/script/seeds") {
        let lane = pasted(&text)
            .unwrap_or_else(|error| panic!("{path:?}: {error}"))
            .run(100);
        assert_eq!(lane.errors(), [], "{path:?}: {:?}", lane.log());
    }
}
