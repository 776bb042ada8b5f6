//! A scene's lanes on one timeline.
//!
//! A run is a pure function of the scene, the recorded input and the step count. Going back is
//! therefore a replay from the nearest checkpoint, and so is the detailed record of a step.

mod checkpoints;
mod describe;
mod explain;
// Only the stage reads them, and a native build has none.
#[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code))]
mod forces;
mod history;
mod lane;
#[cfg(any(test, target_arch = "wasm32"))]
#[cfg_attr(test, allow(dead_code))]
pub(crate) mod loading;
#[cfg(target_arch = "wasm32")]
mod outcome;
mod recording;
mod series;
mod slices;
mod tally;

pub use describe::{BodyInfo, BodyStatus, ComponentInfo, Description, LaneInfo};
#[cfg(target_arch = "wasm32")]
pub(crate) use explain::Replay;
pub use explain::{Explanation, Term};
pub use history::{History, Moment, Sample};
pub use lane::LaneState;
pub use recording::KeyPress;
pub use series::SERIES_WIDTH;
pub use tally::Tally;

use crate::error::{Error, Result};
use crate::physics::Body;
use crate::runtime::{Action, KeyCode};
use crate::scene::reader::Node;
use crate::scene::{Scene, calls, lesson};
use checkpoints::Checkpoints;
use recording::{HostCall, Recording};
use serde_json::Value;
use slices::Underway;

/// The most steps that one call may go forward, so that a slip of the finger cannot hang a tab.
pub const MAX_STEPS_AT_ONCE: u32 = 1_000_000;

/// Lanes that step together, and can go back.
///
/// ```
/// use forcemode_lab::simulation::Simulation;
/// use serde_json::json;
///
/// let mut sim = Simulation::lesson("sled", &json!({ "value": 1, "push": "once" }))?;
/// sim.step(1)?;
/// assert_eq!(sim.body(0, "Sled")?.linear_velocity().z, 0.02); // Force
/// assert_eq!(sim.body(2, "Sled")?.linear_velocity().z, 1.0); // Impulse
/// # Ok::<(), forcemode_lab::error::Error>(())
/// ```
pub struct Simulation {
    scene: Scene,
    lanes: Vec<LaneState>,
    step_count: u32,
    underway: Option<Underway>,
    recording: Recording,
    /// How many of the recording's calls the lanes have had.
    calls_made: usize,
    checkpoints: Checkpoints,
    history: History,
}

impl Simulation {
    /// A scene before its first step.
    pub fn new(scene: Scene) -> Self {
        let lanes: Vec<_> = scene
            .lanes
            .iter()
            .map(|lane| LaneState::new(lane.player.clone()))
            .collect();
        Self::with_lanes(scene, lanes)
    }

    fn with_lanes(scene: Scene, lanes: Vec<LaneState>) -> Self {
        Self {
            recording: Recording::new(scene.keys.clone()),
            checkpoints: Checkpoints::new(),
            history: History::new(&lanes),
            step_count: 0,
            underway: None,
            calls_made: 0,
            lanes,
            scene,
        }
    }

    /// A lesson, with `parameters` as a JSON object.
    pub fn lesson(id: &str, parameters: &Value) -> Result<Self> {
        Ok(Self::new(Scene::read(&lesson::scene(id, parameters)?)?))
    }

    /// The scene that it started from.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Physics steps done.
    pub fn step_count(&self) -> u32 {
        self.step_count
    }

    /// The lanes as they are now.
    pub fn lanes(&self) -> &[LaneState] {
        &self.lanes
    }

    /// One of them.
    pub fn lane(&self, lane: usize) -> Result<&LaneState> {
        self.lanes.get(lane).ok_or_else(|| {
            let template = "There is no lane {0}: there are {1}, counted from 0.";
            Error::new("no-such-lane", template, &[&lane, &self.lanes.len()]).at_path("lane")
        })
    }

    /// The index of the body that a name or an index stands for.
    pub fn find(&self, lane: usize, body: impl Into<Value>) -> Result<usize> {
        calls::read_object_index(&Node::new(&body.into(), "body"), self.lane(lane)?.game())
    }

    /// A body, by name or index.
    pub fn body(&self, lane: usize, body: impl Into<Value>) -> Result<&Body> {
        Ok(&self.lane(lane)?.game().world.bodies[self.find(lane, body)?])
    }

    /// Samples of the run, as far as it has ever been played.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Takes every lane on by `count` physics steps.
    pub fn step(&mut self, count: u32) -> Result<()> {
        self.seek(self.step_count.saturating_add(count))
    }

    /// Goes to the state right after `step` steps, backwards or forwards.
    pub fn seek(&mut self, step: u32) -> Result<()> {
        if step.saturating_sub(self.step_count.max(self.history.last_step())) > MAX_STEPS_AT_ONCE {
            let template = "One call may go at most {0} steps forward.";
            return Err(
                Error::new("too-many-steps", template, &[&MAX_STEPS_AT_ONCE]).at_path("steps"),
            );
        }
        while !self.is_at(step) {
            self.approach(step);
        }
        Ok(())
    }

    /// Whether each step keeps the poses from before it, for drawing between the two.
    pub fn keep_previous_poses(&mut self, keep: bool) {
        self.lanes
            .iter_mut()
            .for_each(|lane| lane.player.game.keep_previous_poses = keep);
    }

    /// Does something to a body now. It is recorded, and replaces whatever came later.
    pub fn call(&mut self, lane: usize, body: impl Into<Value>, action: Action) -> Result<()> {
        let object =
            calls::read_rigidbody(&Node::new(&body.into(), "body"), self.lane(lane)?.game())?;
        self.forget_future();
        self.recording.drop_live_keys_after(self.input_horizon());
        let call = HostCall {
            step: self.step_count,
            lane,
            object,
            action,
        };
        call.make(&mut self.lanes[lane]);
        self.recording.calls.push(call);
        self.calls_made += 1;
        Ok(())
    }

    /// Presses or releases a key in every lane. It is recorded, and replaces whatever came later.
    pub fn set_key(&mut self, key: KeyCode, down: bool) {
        self.forget_future();
        self.recording.set_key(key, down, self.input_horizon());
    }

    /// Moves the pointer in every lane, to a point of the plane z = 0, in m. It is recorded, and replaces
    /// whatever came later.
    pub fn set_pointer(&mut self, at: glam::Vec2) {
        if at.is_finite() {
            self.forget_future();
            let (scene, horizon) = (
                &self.scene.lanes[0].player.game.input.pointer.track,
                self.input_horizon(),
            );
            self.recording.set_pointer(scene, at, horizon);
        }
    }

    /// A lane before its first step, to be played again apart from the others.
    #[cfg(feature = "analysis")]
    pub(crate) fn lane_at_start(&self, lane: usize) -> LaneState {
        LaneState::new(self.scene.lanes[lane].player.clone())
    }

    /// Takes such a copy through the step after `done`, unless `effort` passes `most` first.
    #[cfg(feature = "analysis")]
    pub(crate) fn step_copy(
        &self,
        (lane, state): (usize, &mut LaneState),
        done: u32,
        effort: &mut u64,
        most: u64,
    ) -> bool {
        self.recording.make_calls(done, lane, state);
        while *effort < most {
            if state.run_part(&self.recording, effort) {
                return true;
            }
        }
        false
    }

    /// Like `set_key`, for a person who presses it while the run plays. `set_key` stamps a press just
    /// after a frame, and so nearly always in a frame with no step. This spreads presses evenly over
    /// time, so that they are lost or doubled as often as in Unity.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn set_key_in_play(&mut self, key: KeyCode, down: bool) {
        // Multiples of the golden ratio cover 0..1 evenly, and keep the run a pure function.
        let share = (f64::from(self.step_count) * 0.618_033_988_749_895).fract();
        let unseen_time = |lane: &LaneState| {
            let (clock, dt) = (&lane.game().clock, lane.game().world.fixed_delta_time);
            let next_step = clock.fixed_time() + (clock.frame_time() - clock.game_time());
            let time = next_step + 1.0 / clock.frame_rate - share * f64::from(dt);
            time.max(clock.frame_time())
        };
        let time = self.lanes.iter().map(unseen_time).reduce(f64::max);
        self.forget_future();
        self.recording.set_key(key, down, time);
    }

    /// The key presses of this run, in the form of a scene's `keys`.
    pub fn key_presses(&self) -> Vec<KeyPress> {
        self.recording.presses()
    }

    /// The time of the latest frame that any lane has begun. Lanes sample input ahead of the shared
    /// clock, so input stamped earlier would replay differently from how it played.
    fn input_horizon(&self) -> Option<f64> {
        let clocks = self.lanes.iter().map(|lane| &lane.game().clock);
        clocks
            .filter(|clock| clock.frame_count > 0)
            .map(|clock| clock.frame_time())
            .reduce(f64::max)
    }

    fn forget_future(&mut self) {
        debug_assert!(self.underway.is_none(), "input comes between whole steps");
        self.recording.calls.truncate(self.calls_made);
        self.checkpoints.forget_after(self.step_count);
        self.history.forget_after(self.step_count);
    }
}
