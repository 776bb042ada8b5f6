//! Compiles a lane's scripts, and remembers the latest few programs: lanes mostly share one, and a
//! slider that is being dragged makes a new scene from the same scripts on every frame.

use super::MAX_LANES;
use super::reader::Object;
use crate::error::Result;
use crate::script::{Program, Source, compile_without};
use std::cell::RefCell;
use std::rc::Rc;

type Compiled = Result<Rc<Program>>;

thread_local! {
    /// Each with its scripts' names and texts run together, the latest last.
    static RECENT: RefCell<Vec<(String, Compiled)>> = const { RefCell::new(Vec::new()) };
    /// Likewise those that came compiled, which could not be made again.
    static KEPT: RefCell<Vec<(String, Compiled)>> = const { RefCell::new(Vec::new()) };
}

pub(crate) fn read_program(scene: &Object, lane: &Object) -> Compiled {
    with_sources(scene, lane, compile_once)?
}

/// The scene's `scripts`, with the lane's in place of any of the same name, and its `leaveOut`.
pub(super) fn with_sources<T>(
    scene: &Object,
    lane: &Object,
    work: fn(&[Source], &[&str]) -> T,
) -> Result<T> {
    let replaced = lane.get("scripts");
    let is_kept = |name: &str| {
        replaced
            .as_ref()
            .is_none_or(|node| node.value.get(name).is_none())
    };
    let mut sources = Vec::new();
    for (name, node) in scene
        .entries("scripts")?
        .iter()
        .filter(|entry| is_kept(entry.0))
        .chain(&lane.entries("scripts")?)
    {
        sources.push(Source {
            name,
            text: node.text()?,
        });
    }
    let left_out = scene.items("leaveOut")?;
    let left_out = left_out
        .iter()
        .map(|node| node.name())
        .collect::<Result<Vec<_>>>()?;
    Ok(work(&sources, &left_out))
}

pub(crate) fn compile_once(sources: &[Source], left_out: &[&str]) -> Compiled {
    let key = key_of(sources, left_out);
    let compiled = recall(&key).unwrap_or_else(|| compile_without(sources, left_out));
    remember(key, compiled.clone());
    compiled
}

pub(super) fn key_of(sources: &[Source], left_out: &[&str]) -> String {
    let mut key = format!("{left_out:?}");
    for Source { name, text } in sources {
        key += &format!("{} {} {name}{text}", name.len(), text.len());
    }
    key
}

pub(super) fn recall(key: &str) -> Option<Compiled> {
    [&RECENT, &KEPT].iter().find_map(|list| {
        list.with_borrow(|list| Some(list.iter().find(|known| known.0 == key)?.1.clone()))
    })
}

#[cfg(all(target_arch = "wasm32", feature = "precompiled"))]
pub(super) fn keep(key: String, program: Program) {
    KEPT.with_borrow_mut(|kept| kept.push((key, Ok(Rc::new(program)))));
}

pub(super) fn remember(key: String, compiled: Compiled) {
    RECENT.with_borrow_mut(|recent| {
        recent.retain(|known| known.0 != key);
        if recent.len() == MAX_LANES {
            _ = recent.remove(0);
        }
        recent.push((key, compiled));
    });
}
