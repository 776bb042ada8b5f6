//! A lesson's programs, compiled when the site is built, each under the texts that it was compiled from.

use crate::script::stored::Stored;

type File = Vec<(String, Stored)>;

/// The programs of every lane of these scenes. Nothing if one of them cannot run in
/// `lessons.wasm`, or with `has_2d` in `lessons-2d.wasm`.
#[cfg(feature = "analysis")]
pub(crate) fn write(scenes: &[serde_json::Value], has_2d: bool) -> Option<Vec<u8>> {
    use super::programs::{compile_once, key_of, with_sources};

    let mut file = File::new();
    for json in scenes {
        for (index, lane) in super::Scene::read(json).ok()?.lanes.iter().enumerate() {
            if !has_2d && lane.player.game.has_2d_bodies() {
                return None;
            }
            let compiled = super::with_lane(json, index, |scene, lane, _| {
                with_sources(scene, lane, |sources, left_out| {
                    (key_of(sources, left_out), compile_once(sources, left_out))
                })
            });
            let (key, program) = compiled.ok()??.ok()?;
            if file.iter().all(|known| known.0 != key) {
                file.push((key, Stored::of(&*program.ok()?, has_2d)?));
            }
        }
    }
    postcard::to_allocvec(&file).ok()
}

/// Has scenes find these programs compiled.
#[cfg(feature = "precompiled")]
pub(crate) fn read(bytes: &[u8]) -> Option<()> {
    for (key, stored) in postcard::from_bytes::<File>(bytes).ok()? {
        super::programs::keep(key, stored.restore()?);
    }
    Some(())
}
