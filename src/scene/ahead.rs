//! Compiles a lane's scripts in parts, for `read_program` to find done. That reports any fault.

use super::programs::{key_of, recall, remember, with_sources};
use super::reader::Object;
use super::with_lane;
use crate::script::{Compilation, Source};
use serde_json::Value;

pub(crate) struct Ahead {
    key: String,
    compilation: Compilation,
}

impl Ahead {
    /// Nothing if that lane has nothing to compile.
    pub fn of_lane(json: &Value, lane: usize) -> Option<Self> {
        with_lane(json, lane, |scene, lane, _| Self::new(scene, lane)).ok()??
    }

    fn new(scene: &Object, lane: &Object) -> Option<Self> {
        let begin = |sources: &[Source], left_out: &[&str]| {
            let key = Some(key_of(sources, left_out)).filter(|key| recall(key).is_none())?;
            let compilation = Compilation::new(sources, left_out).ok()?;
            Some(Self { key, compilation })
        };
        with_sources(scene, lane, begin).ok()?
    }

    /// As [`Compilation::advance`]. Nothing is left once it is done.
    pub fn advance(self) -> (Option<Self>, usize) {
        let Self { key, compilation } = self;
        let (compiled, count) = match compilation.advance() {
            Ok((Compilation::Done(program), count)) => (Ok(program), count),
            Ok((compilation, count)) => return (Some(Self { key, compilation }), count),
            Err(error) => (Err(error), 0),
        };
        remember(key, compiled);
        (None, count)
    }
}
