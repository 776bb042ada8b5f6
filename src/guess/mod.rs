//! An ordinary scene around a pasted script, with a list of what was assumed in making it.
//!
//! It reads the checked tree, and never the text. `cast`, with `setting`, `company`, `family` and
//! `wiring`, then `values` and `input` make a first `draft`. `search` runs that, and while the body stands
//! still tries the `remedies` for why, with `ground`, `places`, `buttons` and `resorts`. `write` and `lanes` make the scene.

mod assumption;
mod buttons;
mod cast;
mod classes;
mod company;
mod draft;
mod extras;
mod family;
mod ground;
mod input;
mod lanes;
mod places;
mod remedies;
mod resorts;
mod search;
mod setting;
mod uses;
mod values;
mod wiring;
mod words;
mod write;

pub use assumption::{Assumption, assumptions};
pub use draft::Role;

use crate::diagnose::record::STEPS;
use crate::error::{Error, Result};
use crate::flow::Flow;
use crate::scene::reader::Node;
use crate::script::Program;
use crate::script::syntax::outline::outline;
use draft::Draft;
use extras::Obstacle;
use lanes::Comparison;
use search::{Run, Score, Search};
use serde_json::Value;
use std::cell::RefCell;
use std::rc::Rc;

/// The name that errors and hints give a pasted script.
const NAME: &str = "Script";
/// Every body is followed by the instruments, so there are few.
const MAX_CARRIERS: u32 = 12;

/// A program's flow, with the questions that guessing asks of it.
struct Reader<'a>(Flow<'a>);

impl<'a> std::ops::Deref for Reader<'a> {
    type Target = Flow<'a>;

    fn deref(&self) -> &Flow<'a> {
        &self.0
    }
}

/// The outcome of a search, and what it was for.
struct Guess {
    source: String,
    program: Rc<Program>,
    draft: Draft,
    run: Option<Run>,
}

thread_local! {
    /// A page asks for the same script's scene again with each change of an option or a field.
    static LATEST: RefCell<Option<Rc<Guess>>> = const { RefCell::new(None) };
}

/// The scene for `source`. `options` is `{ compare, lines, bodies, everyStep, obstacle, refuse }`, all optional.
pub fn scene(source: &str, options: &Value) -> Result<Value> {
    let options =
        Node::new(options, "options").object("compare lines bodies everyStep obstacle refuse")?;
    let compare = options.choice("compare", &["mode", "frameRate", "none"])?;
    let compare =
        compare.map(|index| [Comparison::Mode, Comparison::FrameRate, Comparison::None][index]);
    let obstacle = options
        .choice("obstacle", &["wall", "slope"])?
        .map(|index| [Obstacle::Wall, Obstacle::Slope][index]);
    let carriers = options
        .get("bodies")
        .map_or(Ok(1), |node| node.whole(1..=MAX_CARRIERS))?;
    let every_step = options
        .get("everyStep")
        .map(|node| node.boolean())
        .transpose()?;
    let refused = options
        .items("refuse")?
        .iter()
        .map(|node| node.text().map(String::from))
        .collect::<Result<Vec<_>>>()?;

    let guess = remembered(source, refused)?;
    let mut draft = guess.draft.clone();
    if let Some(every_step) = every_step {
        for (_, fields) in draft
            .fields()
            .filter(|(class, _)| guess.program.has_field(class, "everyStep"))
        {
            fields.insert("everyStep".into(), every_step.into());
        }
    }
    extras::add_carriers(&mut draft, carriers as usize);
    obstacle.inspect(|obstacle| obstacle.prepare(&mut draft));
    let mut scene = write::scene(&draft, source);
    if let Some(bodies) = scene["bodies"].as_array_mut() {
        bodies.extend(obstacle.map(|obstacle| obstacle.body(&draft)));
    }
    let (record, lines) = (
        guess.run.as_ref().map(|run| &*run.record),
        options.get("lines").map(|lines| lines.value),
    );
    lanes::add(&mut scene, (&guess.program, &draft), record, compare, lines);
    Ok(scene)
}

fn remembered(source: &str, refused: Vec<String>) -> Result<Rc<Guess>> {
    if let Some(latest) = LATEST
        .with_borrow(Clone::clone)
        .filter(|latest| latest.source == source && latest.draft.refused == refused)
    {
        return Ok(latest);
    }
    let start = Draft {
        refused,
        ..Draft::default()
    };
    let guess = Rc::new(with_fewest_left_out(source, &start)?);
    LATEST.set(Some(guess.clone()));
    Ok(guess)
}

impl Guess {
    fn score(&self) -> Score {
        self.run.as_ref().map(|run| run.score).unwrap_or_default()
    }

    /// Greater is better. A body that stands, with the reason why, is worth more than an error.
    fn worth(&self) -> [bool; 4] {
        let score = self.score();
        // A heavy run is cut short, and may have an error still to come.
        let is_played_out = self
            .run
            .as_ref()
            .is_some_and(|run| run.record.moments.len() >= STEPS as usize);
        [score.moves, score.is_clean, score.is_quiet, is_played_out]
    }

    fn is_better_than(&self, other: &Self) -> bool {
        self.score().moves && (!other.score().moves || self.score().is_quiet)
    }

    fn is_good(&self) -> bool {
        self.score().moves && self.score().is_quiet
    }
}

/// The last thing tried is the first script by itself, so that the others cannot make matters worse. A mistake
/// in one of those is put aside only for the sake of a body that then moves.
fn with_fewest_left_out(source: &str, start: &Draft) -> Result<Guess> {
    let mut best = best_from(source, start.clone());
    let is_perfect =
        |best: &Result<Guess>| best.as_ref().is_ok_and(|best| best.worth() == [true; 4]);
    let fewer = match &best {
        _ if is_perfect(&best) => return best,
        Ok(_) => Some(start.clone()),
        Err(error) => classes::without_faulty(source, start, error)
            .or_else(|| classes::without_shadows(source, start)),
    };
    let is_new = |fewer: &&Draft| fewer.left_out != start.left_out;
    let starts = [
        fewer.as_ref().filter(is_new).cloned(),
        fewer.and_then(|fewer| classes::only_first(source, fewer)),
    ];
    for guess in starts
        .into_iter()
        .flatten()
        .flat_map(|fewer| best_from(source, fewer))
    {
        let is_better = match &best {
            Ok(best) => guess.worth() > best.worth(),
            Err(error) => {
                guess.score().moves || (guess.score().is_clean && !classes::is_mistake(error))
            }
        };
        if is_better {
            best = Ok(guess);
        }
        if is_perfect(&best) {
            break;
        }
    }
    best
}

fn best_from(source: &str, mut start: Draft) -> Result<Guess> {
    let search = &mut Search::new(source);
    let mut guess = guess_from(source, &mut start, search).or_else(|error| {
        let alone = classes::alone(source, &start, &error);
        let second = alone
            .clone()
            .and_then(|mut alone| guess_from(source, &mut alone, search).ok());
        let in_part = || {
            let mut rest =
                classes::without_limits(source, alone.as_ref().unwrap_or(&start), &error)?;
            let guess = guess_from(source, &mut rest, search).ok()?;
            guess.score().moves.then_some(guess)
        };
        second.or_else(in_part).ok_or(error)
    })?;
    for with_plain_classes in [false, true] {
        if !guess.is_good()
            && let Some(mut alone) = classes::without_others(&guess, &start, with_plain_classes)
            && let Ok(second) = guess_from(source, &mut alone, search)
            && (second.is_better_than(&guess)
                || (second.score().is_clean && !guess.score().is_clean && is_elsewhere(&guess)))
        {
            guess = second;
        }
    }
    Ok(guess)
}

/// Whether a run's first error is in another class than the one that the scene is about.
fn is_elsewhere(guess: &Guess) -> bool {
    let line = guess
        .run
        .as_ref()
        .and_then(|run| run.record.first_error()?.line);
    let mut others = outline(&guess.source)
        .into_iter()
        .filter(|class| class.name != guess.draft.main_class);
    others.any(|class| line.is_some_and(|line| class.lines.contains(&line)))
}

fn guess_from(source: &str, start: &mut Draft, search: &mut Search) -> Result<Guess> {
    let program = classes::compile(source, start)?;
    let first = first_draft(&program, start.clone());
    if first.objects.is_empty() {
        let message = "There is nothing here to put on a body: a script needs a class that inherits from MonoBehaviour.";
        return Err(Error::new("nothing-to-run", message, &[])
            .in_script(NAME)
            .at(1, 1));
    }
    let run = search.improve(first.clone(), lanes::first_frame_rate(&program));
    Ok(Guess {
        source: source.into(),
        program,
        draft: run.as_ref().map_or(first, |run| run.draft.clone()),
        run,
    })
}

/// What can be guessed without running anything.
pub(crate) fn first_draft(program: &Program, mut draft: Draft) -> Draft {
    let reader = Reader(Flow::new(&program.checked));
    reader.cast(program, &mut draft);
    if !draft.objects.is_empty() {
        reader.give_trial_values(program, &mut draft);
        reader.add_input(program, &mut draft);
        reader.add_steady_calls(&mut draft);
    }
    draft
}
