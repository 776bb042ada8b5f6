//! Loading, stepping and explaining in slices. The page decides when each next slice runs.

use super::{Core, Result, json};
use crate::simulation::loading;
use wasm_bindgen::prelude::*;

/// A scene whose lanes are being read.
#[wasm_bindgen]
pub struct Loading(loading::Loading);

#[wasm_bindgen]
impl Loading {
    /// What the next slice cost, or nothing once all lanes are read.
    pub fn advance(&mut self) -> Result<Option<f64>> {
        Ok(self.0.advance()?.map(|effort| effort as f64))
    }

    pub fn share(&self) -> f64 {
        self.0.share()
    }

    pub fn finish(self) -> Result<Core> {
        Ok(self.0.finish()?.into())
    }
}

#[wasm_bindgen]
impl Core {
    pub fn load(scene: &str) -> Result<Loading> {
        Ok(Loading(loading::Loading::new(scene)?))
    }

    /// Works towards a step for one slice, and returns what that cost.
    pub fn approach(&mut self, step: u32) -> f64 {
        self.sim.approach(step) as f64
    }

    #[wasm_bindgen(js_name = stepCount)]
    pub fn step_count(&self) -> u32 {
        self.sim.step_count()
    }

    #[wasm_bindgen(js_name = nextWholeStep)]
    pub fn next_whole_step(&self) -> u32 {
        self.sim.next_whole_step()
    }

    /// Nothing while the lanes are all at one step.
    #[wasm_bindgen(js_name = shareUnderway)]
    pub fn share_underway(&self) -> Option<f64> {
        self.sim.share_underway()
    }

    /// Works on an explanation for one slice, and returns it once it is ready. Asking for another begins anew.
    #[wasm_bindgen(js_name = explainSlice)]
    pub fn explain_slice(&mut self, lane: usize, body: usize, step: u32) -> Result<Option<String>> {
        let mut replay = match self.replay.take() {
            Some(replay) if replay.subject == (lane, body, step) => replay,
            _ => self.sim.replay(lane, body, step)?,
        };
        replay.advance(&self.sim);
        if replay.is_done() {
            return Ok(Some(json(&replay.explanation())));
        }
        self.replay = Some(replay);
        Ok(None)
    }

    #[wasm_bindgen(js_name = shareExplained)]
    pub fn share_explained(&self) -> f64 {
        self.replay.as_ref().map_or(0.0, |replay| replay.share())
    }
}
