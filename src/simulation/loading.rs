//! Making a simulation a part at a time, so that a page can answer between them.

use super::slices::{Effort, SLICE};
use super::{LaneState, Simulation};
use crate::error::Result;
use crate::scene::ahead::Ahead;
use crate::scene::{Lane, Scene, parse_json, read_lane};
use serde_json::Value;

/// What a byte of the scene may cost each lane.
const EFFORT_PER_BYTE: Effort = 20;
/// What a node of C# costs in each of the compiler's passes.
const EFFORT_PER_NODE: Effort = 50;

pub(crate) struct Loading {
    json: Value,
    length: Effort,
    /// The next lane's scripts, until they are compiled.
    ahead: Option<Ahead>,
    lanes: Vec<Lane>,
    states: Vec<LaneState>,
}

impl Loading {
    pub fn new(text: &str) -> Result<Self> {
        let json = parse_json(text, "scene")?;
        Ok(Self {
            ahead: Ahead::of_lane(&json, 0),
            json,
            length: text.len() as Effort,
            lanes: Vec::new(),
            states: Vec::new(),
        })
    }

    /// Compiles for one slice, or reads the next lane. Returns what that cost, or `None` once all are read.
    pub fn advance(&mut self) -> Result<Option<Effort>> {
        let mut effort = 0;
        while let Some(ahead) = self.ahead.take_if(|_| effort < SLICE) {
            let (rest, nodes) = ahead.advance();
            self.ahead = rest;
            effort += EFFORT_PER_NODE * (nodes as Effort + 1);
        }
        if effort > 0 {
            // A long scene's lane is read in a task of its own.
            return Ok(Some(effort + EFFORT_PER_BYTE * self.length));
        }
        let Some(lane) = read_lane(&self.json, self.lanes.len())? else {
            return Ok(None);
        };
        let state = LaneState::new(lane.player.clone());
        let effort = EFFORT_PER_BYTE * self.length
            + lane.player.behaviour.effort()
            + 2 * state.effort_to_copy();
        self.lanes.push(lane);
        self.states.push(state);
        self.ahead = Ahead::of_lane(&self.json, self.lanes.len());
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

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn long_class(name: &str, last: &str) -> String {
        let body = "a++;".repeat(100);
        let methods: String = (0..100)
            .map(|n| format!("void M{n}() {{ {body} }}\n"))
            .collect();
        format!("class {name} : MonoBehaviour {{ int a;\n{methods}{last} }}")
    }

    /// What each slice cost.
    fn load(scene: &Value) -> Result<Vec<Effort>> {
        let mut loading = Loading::new(&scene.to_string())?;
        std::iter::from_fn(|| loading.advance().transpose()).collect()
    }

    #[test]
    fn long_scripts_are_compiled_in_slices_even_where_a_lane_sets_them() {
        let scripts = json!({ "A": long_class("A", ""), "B": long_class("B", "") });
        let plain = json!({ "scripts": scripts, "bodies": [{}] });
        let set = json!({ "/scripts": { "C": long_class("C", ""), "D": long_class("D", "") } });
        let changed = json!({ "scripts": {}, "bodies": [{}], "lanes": [{ "set": set }] });
        for scene in [plain, changed] {
            // Each file is a slice to parse, and checking the two takes at least two more.
            assert!(load(&scene).unwrap().len() > 4);
            // The second time, there is only the lane to read.
            assert_eq!(load(&scene).unwrap().len(), 1);
        }
    }

    #[test]
    fn a_fault_is_named_as_when_the_scene_is_read_at_once() {
        let scripts = json!({ "A": long_class("A", "void N() { a = true; }") });
        let error = load(&json!({ "scripts": scripts, "bodies": [{}] })).unwrap_err();
        assert_eq!(
            (error.script.as_deref(), error.line),
            (Some("A"), Some(102))
        );
        let twice_wrong = json!({ "scripts": scripts, "bodies": [{ "mass": -1 }] });
        assert_eq!(load(&twice_wrong).err(), Scene::read(&twice_wrong).err());
    }
}
