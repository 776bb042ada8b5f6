//! Pasting a project's other files must never do harm. One that we cannot run, or that only gets in the
//! way, is left out, and is then treated like any class that was not pasted.

use super::draft::{Draft, Role};
use super::{Guess, NAME, words};
use crate::error::{Error, Result};
use crate::flow::Flow;
use crate::scene::programs::compile_once;
use crate::script::bytecode::types::VOID;
use crate::script::syntax::outline::{Outline, outline, outline_of};
use crate::script::words::mentions;
use crate::script::{Program, Source};
use std::rc::Rc;

/// Each costs another compilation, so there are fewer for a long text.
const MOST_BYTES: usize = 600 << 10;
const MOST_FAULTY: usize = 4;
/// Errors that are surely the reader's to mend.
#[rustfmt::skip]
const MISTAKES: &[&str] = &[
    "misspelt-name", "unknown-name", "expected", "unclosed", "unopened", "lookalike-character", "stray-character", "double-to-float",
];

pub fn is_mistake(error: &Error) -> bool {
    MISTAKES.contains(&error.code)
}

/// Compiles, with those classes left out that `draft` lists, and any more that it takes.
pub fn compile(source: &str, draft: &mut Draft) -> Result<Rc<Program>> {
    let mut spent = 0;
    loop {
        let left_out: Vec<_> = draft.left_out.iter().map(String::as_str).collect();
        let error = match compile_once(
            &[Source {
                name: NAME,
                text: source,
            }],
            &left_out,
        ) {
            Ok(program) => return Ok(program),
            Err(error) => error,
        };
        spent += source.len() + (20 << 10);
        let classes = if spent > MOST_BYTES || is_mistake(&error) {
            Vec::new()
        } else {
            outline_of(source, &["class", "struct", "enum", "interface"])
        };
        let main = classes
            .iter()
            .position(|class| class.is_physical)
            .or_else(|| classes.iter().position(|class| class.has_base))
            .unwrap_or(0);
        let culprit = classes
            .iter()
            .position(|class| error.line.is_some_and(|line| class.lines.contains(&line)));
        // A project may hold several scripts of one name, of which Unity would have only one in use.
        let is_namesake = |index: usize| {
            classes[..index]
                .iter()
                .any(|earlier| earlier.name == classes[index].name)
        };
        let (phrase, name) = match culprit {
            Some(index) if is_namesake(index) => {
                (&words::NAMESAKE, format!("{}#2", classes[index].name))
            }
            Some(index) if index != main => (&words::LEFT_OUT, classes[index].name.clone()),
            _ => return Err(error),
        };
        if draft.left_out.contains(&name)
            || !draft.assume(phrase, error.line, &[name.trim_end_matches("#2")])
        {
            return Err(error);
        }
        draft.left_out.push(name);
    }
}

/// A start from which every class but the first with a Rigidbody is left out, for when that one fails to
/// compile with them: what it uses of them may be beyond us.
pub fn alone(source: &str, start: &Draft, error: &Error) -> Option<Draft> {
    let (classes, mut alone) = (outline(source), start.clone());
    let main = classes
        .iter()
        .find(|class| class.is_physical)
        .filter(|_| !is_mistake(error))?;
    for class in classes
        .iter()
        .filter(|class| class.name != main.name)
        .take(50)
    {
        if !alone.left_out.contains(&class.name)
            && alone.assume(&words::LEFT_OUT, Some(*class.lines.start()), &[&class.name])
        {
            alone.left_out.push(class.name.clone());
        }
    }
    (alone.left_out.len() > start.left_out.len()).then_some(alone)
}

/// The classes and interfaces after the first script. Those before it are most likely of its own file.
fn later_classes(source: &str) -> Vec<Outline> {
    let first = outline(source).into_iter().find(|class| class.has_base);
    let mut classes = outline_of(source, &["class", "struct", "interface"]);
    let index = first.and_then(|first| classes.iter().position(|class| class.name == first.name));
    let own: Vec<_> = classes
        .drain(..index.map_or(classes.len(), |index| index + 1))
        .collect();
    classes.retain(|class| own.iter().all(|known| known.name != class.name));
    classes.truncate(50);
    classes
}

/// A start without the later classes that have a mistake, each listed with its line. `None` if the first script has one.
pub fn without_faulty(source: &str, start: &Draft, error: &Error) -> Option<Draft> {
    let (classes, mut rest, mut error) = (later_classes(source), start.clone(), error.clone());
    for _ in 0..MOST_FAULTY {
        if !is_mistake(&error) {
            break;
        }
        let line = error.line.unwrap_or(0);
        let Some(class) = classes.iter().find(|class| class.lines.contains(&line)) else {
            return (rest.left_out != start.left_out).then_some(rest);
        };
        rest.assume(
            &words::FAULTY,
            Some(line),
            &[&class.name, &line.to_string()],
        )
        .then_some(())?;
        rest.left_out.push(class.name.clone());
        match compile(source, &mut rest.clone()) {
            Ok(_) => break,
            Err(next) => error = next,
        }
    }
    Some(rest)
}

/// A start without the later classes that have the name of one of Unity's, such as `Debug`. In the project a
/// namespace most likely keeps the two apart, and here nothing does.
pub fn without_shadows(source: &str, start: &Draft) -> Option<Draft> {
    let (library, mut rest) = (compile("", &mut Draft::default()).ok()?, start.clone());
    for Outline { name, lines, .. } in later_classes(source) {
        if library.checked.library_class(&name) != VOID
            && !rest.left_out.contains(&name)
            && rest.assume(&words::LEFT_OUT, Some(*lines.start()), &[&name])
        {
            rest.left_out.push(name);
        }
    }
    (rest.left_out != start.left_out).then_some(rest)
}

/// A start with nothing after the first script.
pub fn only_first(source: &str, mut start: Draft) -> Option<Draft> {
    let before = start.left_out.len();
    for Outline { name, .. } in later_classes(source) {
        if !start.left_out.contains(&name) && start.assume(&words::SET_ASIDE, None, &[&name]) {
            start.left_out.push(name);
        }
    }
    (start.left_out.len() > before).then_some(start)
}

/// A start from which the lines that are beyond us are skipped, if a Rigidbody is moved by others and no
/// error is the reader's own.
pub fn without_limits(source: &str, start: &Draft, error: &Error) -> Option<Draft> {
    // An unknown member of `Collision` is of the author's own class of that name. Of `Rigidbody`, it is a slip.
    let is_limit = |error: &Error| {
        let is_about_motion = |class: &String| {
            mentions(
                class,
                &[
                    "rigidbody",
                    "transform",
                    "vector",
                    "input",
                    "physics",
                    "time",
                    "mathf",
                    "forcemode",
                    "keycode",
                ],
            )
        };
        error.code == "unsupported"
            || (error.code == "unsupported-member"
                && !error.args.first().is_none_or(is_about_motion))
    };
    let mut rest = Some(start).filter(|_| is_limit(error))?.clone();
    rest.assume(&words::LINES_SKIPPED, error.line, &[&error.args.join(".")])
        .then_some(())?;
    rest.left_out.push(format!("errors in {NAME}"));
    let program = compile(source, &mut rest).ok()?;
    let motions = Flow::new(&program.checked).motions();
    let is_physical = motions.iter().any(|motion| motion.way.is_physical());
    (is_physical && program.checked.notes.faults.iter().all(is_limit)).then_some(rest)
}

/// A start from which the scripts other than the first are left out, and if asked every other class too:
/// a ScriptableObject, say, is of no use without its asset.
pub fn without_others(guess: &Guess, start: &Draft, with_plain_classes: bool) -> Option<Draft> {
    let (mut alone, classes) = (start.clone(), outline(&guess.source));
    // A prefab's script that was pasted first is the one to keep, and not its spawner.
    let pasted_first = classes
        .iter()
        .find(|class| class.is_physical)
        .map(|class| class.name.to_string());
    let is_cloned = |name: &String| {
        let mut prefabs = guess
            .draft
            .objects
            .iter()
            .filter(|object| object.role == Role::Prefab);
        prefabs.any(|prefab| prefab.components.iter().any(|script| script.0 == *name))
    };
    let main = &pasted_first
        .filter(is_cloned)
        .unwrap_or(guess.draft.main_class.clone());
    let scripts = guess
        .draft
        .objects
        .iter()
        .flat_map(|object| &object.components);
    let mut others: Vec<_> = scripts.map(|component| component.0.clone()).collect();
    if with_plain_classes {
        let mut plain: Vec<_> = classes
            .into_iter()
            .map(|class| class.name.to_string())
            .take(50)
            .collect();
        plain.retain(|class| !others.contains(class) && !start.left_out.contains(class));
        plain.first()?;
        others.extend(plain);
    }
    for class in others.iter().filter(|&class| class != main) {
        if !alone.left_out.contains(class) && alone.assume(&words::SET_ASIDE, None, &[class]) {
            alone.left_out.push(class.clone());
        }
    }
    (alone.left_out.len() > start.left_out.len()).then_some(alone)
}
