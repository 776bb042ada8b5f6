//! The pictures in `art/`, by name.

const FILES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/art.rs"));

/// The folder of the bodies' pictures.
pub const LOOKS: &str = "looks";
/// The folder of the scenery.
pub const BACKDROPS: &str = "backdrops";

/// Each picture of a folder: its name and its SVG.
pub fn pictures(folder: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = FILES.iter().filter(move |file| file.0 == folder);
    files.map(|&(_, file, svg)| (file.trim_end_matches(".svg"), svg))
}

pub(super) fn names(folder: &str) -> Vec<&'static str> {
    pictures(folder).map(|(name, _)| name).collect()
}
