//! The pictures in `art/`, by name.

use std::sync::LazyLock;

const FILES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/art.rs"));

/// The folder of the bodies' pictures.
pub const LOOKS: &str = "looks";
/// The folder of the scenery.
pub const BACKDROPS: &str = "backdrops";

/// The looks that stand for a scene's own `pictures`, which are squares that the page supplies.
pub(crate) const OWN_PICTURES: [&str; 4] = ["own-0", "own-1", "own-2", "own-3"];

/// Each picture of a folder: its name and its SVG.
pub fn pictures(folder: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = FILES.iter().filter(move |file| file.0 == folder);
    files.map(|&(_, file, svg)| (file.trim_end_matches(".svg"), svg))
}

/// Listed once, since each of a scene's bodies may name one.
pub(super) static LOOK_NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| names(LOOKS));

pub(super) fn names(folder: &str) -> Vec<&'static str> {
    pictures(folder).map(|(name, _)| name).collect()
}
