//! Making a simulation one lane at a time, so that a page can answer between them.

use super::slices::Effort;
use super::{LaneState, Simulation};
use crate::error::Result;
use crate::scene::{Lane, Scene, parse_json, read_lane};
use serde_json::Value;

/// What a byte of the scene may cost each lane: at worst it is C#, which that lane compiles.
const EFFORT_PER_BYTE: Effort = 20;

pub(crate) struct Loading {
    json: Value,
    length: Effort,
    lanes: Vec<Lane>,
    states: Vec<LaneState>,
}

impl Loading {
    pub fn new(text: &str) -> Result<Self> {
        Ok(Self {
            json: parse_json(text, "scene")?,
            length: text.len() as Effort,
            lanes: Vec::new(),
            states: Vec::new(),
        })
    }

    /// Reads the next lane and returns what that cost, or `None` once all are read.
    pub fn read_lane(&mut self) -> Result<Option<Effort>> {
        let Some(lane) = read_lane(&self.json, self.lanes.len())? else {
            return Ok(None);
        };
        let state = LaneState::new(lane.player.clone());
        let effort = EFFORT_PER_BYTE * self.length
            + lane.player.behaviour.effort()
            + 2 * state.effort_to_copy();
        self.lanes.push(lane);
        self.states.push(state);
        Ok(Some(effort))
    }

    /// The share of the lanes that are read.
    pub fn share(&self) -> f64 {
        let count = self.json["lanes"].as_array().map_or(1, Vec::len);
        self.lanes.len() as f64 / count.max(1) as f64
    }

    pub fn finish(self) -> Result<Simulation> {
        let scene = Scene::with_lanes(&self.json, self.lanes)?;
        Ok(Simulation::with_lanes(scene, self.states))
    }
}
