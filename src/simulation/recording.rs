//! The input of a run: key presses, and calls from JavaScript.

use super::LaneState;
use crate::runtime::pointer::Track;
use crate::runtime::{Action, Caller, KeyCode, KeyEvent};
use serde::Serialize;

/// Live input is stamped to this many parts of a second, which keeps it short and exact in a link.
const STAMPS_PER_SECOND: f64 = 10_000.0;

/// A call from outside, made after `step` steps.
pub(super) struct HostCall {
    pub step: u32,
    pub lane: usize,
    pub object: usize,
    pub action: Action,
}

impl HostCall {
    pub fn make(&self, lane: &mut LaneState) {
        lane.player
            .game
            .call(self.object, self.action, Caller::Host);
    }
}

/// One of a scene's `keys`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct KeyPress {
    /// Its name in Unity's `KeyCode`.
    pub key: &'static str,
    /// When it goes down, in s.
    pub down: f64,
    /// When it comes up, in s.
    pub up: f64,
}

/// Both lists are in order of time.
pub(super) struct Recording {
    pub keys: Vec<KeyEvent>,
    pub calls: Vec<HostCall>,
    /// Once someone has moved the pointer, this takes the place of the scene's.
    pub pointer: Option<Track>,
    /// Until someone presses a key, the presses are the scene's own.
    keys_are_live: bool,
}

impl Recording {
    /// Stands for the release of a key that is still down.
    const NEVER: f64 = 1e9;

    pub fn new(keys: Vec<KeyEvent>) -> Self {
        Self {
            keys,
            calls: Vec::new(),
            pointer: None,
            keys_are_live: false,
        }
    }

    /// How many calls were made before `step` steps were done.
    pub fn calls_before(&self, step: u32) -> usize {
        self.calls.partition_point(|call| call.step < step)
    }

    /// Makes the calls that one lane had after so many steps.
    pub fn make_calls(&self, done: u32, lane: usize, state: &mut LaneState) {
        let due = &self.calls[self.calls_before(done)..self.calls_before(done + 1)];
        due.iter()
            .filter(|call| call.lane == lane)
            .for_each(|call| call.make(state));
    }

    /// `horizon` is the time up to which some lane has seen the keys.
    pub fn set_key(&mut self, key: KeyCode, down: bool, horizon: Option<f64>) {
        self.keys_are_live = true;
        self.drop_live_keys_after(horizon);
        self.keys.push(KeyEvent {
            time: stamp(horizon),
            key,
            down,
        });
    }

    pub fn set_pointer(&mut self, scene: &Track, at: glam::Vec2, horizon: Option<f64>) {
        let (time, track) = (
            stamp(horizon),
            std::rc::Rc::make_mut(self.pointer.get_or_insert_with(|| scene.clone())),
        );
        track.truncate(track.partition_point(|stop| stop.0 < time));
        track.push((time, at));
    }

    pub fn drop_live_keys_after(&mut self, horizon: Option<f64>) {
        if !self.keys_are_live {
            return;
        }
        let time = stamp(horizon);
        let future = self
            .keys
            .split_off(self.keys.partition_point(|event| event.time <= time));
        // A press that spanned the cut would otherwise stay down for ever.
        let mut seen = Vec::new();
        for event in future {
            if seen.contains(&event.key) {
                continue;
            }
            seen.push(event.key);
            match (event.down, horizon) {
                (true, _) => {}
                (false, Some(_)) => self.keys.push(KeyEvent { time, ..event }),
                // No lane has seen it go down, so not even a tap is left of it.
                (false, None) => self.keys.retain(|kept| kept.key != event.key),
            }
        }
    }

    pub fn presses(&self) -> Vec<KeyPress> {
        let mut presses = Vec::new();
        let mut open: Vec<(KeyCode, usize)> = Vec::new();
        for event in &self.keys {
            match (
                open.iter().position(|&(key, _)| key == event.key),
                event.down,
            ) {
                (None, true) => {
                    open.push((event.key, presses.len()));
                    presses.push(KeyPress {
                        key: event.key.name(),
                        down: event.time,
                        up: Self::NEVER,
                    });
                }
                (Some(index), false) => presses[open.swap_remove(index).1].up = event.time,
                _ => {}
            }
        }
        presses
    }
}

/// The first stamp safely after `horizon`.
fn stamp(horizon: Option<f64>) -> f64 {
    horizon.map_or(0.0, |time| {
        ((time * STAMPS_PER_SECOND).round() + 1.0) / STAMPS_PER_SECOND
    })
}
