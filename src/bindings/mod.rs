//! The face that JavaScript sees. Structured values cross as JSON, and so do errors; the
//! `Simulation` class in `www/core` turns both into objects.

#[cfg(feature = "analysis")]
mod analysis;
mod bitmaps;
mod canvas;
#[cfg(feature = "analysis")]
mod lessons;
mod painting;
mod sheets;
mod slices;

use crate::error::{Details, Error};
use crate::scene::reader::Node;
use crate::scene::{Quantity, Scene, calls, lesson, parse_json, target};
use crate::simulation::{Replay, Simulation};
use crate::stage::Stage;
use serde::Serialize;
use serde_json::Value;
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, Error>;

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        json::<Details>(&error).into()
    }
}

fn json<T: Serialize + ?Sized>(value: &T) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn whole(text: &str, path: &str) -> Result<u32> {
    Node::new(&parse_json(text, path)?, path).whole(0..=u32::MAX)
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// A simulation and its painter. Arguments that come from users are JSON, and are checked here.
#[wasm_bindgen]
pub struct Core {
    sim: Simulation,
    stage: Stage,
    sheets: sheets::Sheets,
    /// The step that is being explained a slice at a time.
    replay: Option<Replay>,
}

impl From<Simulation> for Core {
    fn from(sim: Simulation) -> Self {
        Self {
            sim,
            stage: Stage::default(),
            sheets: Default::default(),
            replay: None,
        }
    }
}

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new(scene: &str) -> Result<Core> {
        Ok(Simulation::new(Scene::parse(scene)?).into())
    }

    /// For the smaller wasm files, which have no lessons. `files` are the texts of one's folder, by name.
    #[wasm_bindgen(js_name = lessonSceneOf)]
    pub fn lesson_scene_of(files: &str, parameters: &str) -> Result<String> {
        let files = parse_json(files, "lesson")?;
        let file = |name: &str| files.get(name)?.as_str();
        let definition = parse_json(file("lesson.json").unwrap_or_default(), "lesson")?;
        let chosen = parse_json(parameters, "parameters")?;
        Ok(json(&lesson::fill_in(definition, &file, &chosen)?))
    }

    /// Takes what `storePrograms` gave, and says whether it could. A wasm with a compiler has no use for it.
    #[wasm_bindgen(js_name = keepPrograms)]
    pub fn keep_programs(_bytes: &[u8]) -> bool {
        #[cfg(feature = "precompiled")]
        return crate::scene::stored::read(_bytes).is_some();
        #[cfg(not(feature = "precompiled"))]
        true
    }

    /// An author's scene, with its `variants` applied for these values of its parameters.
    #[wasm_bindgen(js_name = varyScene)]
    pub fn vary_scene(scene: &str, values: &str) -> Result<String> {
        let (scene, values) = (
            parse_json(scene, "scene")?,
            parse_json(values, "parameters")?,
        );
        Ok(json(&crate::scene::variants::vary(scene, &values)?))
    }

    #[wasm_bindgen(js_name = targetScene)]
    pub fn target_scene(goal: &str) -> Result<String> {
        Ok(json(&target::scene(&parse_json(goal, "goal")?)?))
    }

    pub fn step(&mut self, count: &str) -> Result<u32> {
        self.sim.step(whole(count, "steps")?)?;
        Ok(self.sim.step_count())
    }

    pub fn seek(&mut self, step: &str) -> Result<u32> {
        self.sim.seek(whole(step, "step")?)?;
        Ok(self.sim.step_count())
    }

    /// The last step that the history has a sample of.
    #[wasm_bindgen(js_name = lastSampledStep)]
    pub fn last_sampled_step(&self) -> u32 {
        self.sim.history().last_step()
    }

    #[wasm_bindgen(js_name = laneCount)]
    pub fn lane_count(&self) -> usize {
        self.sim.lanes().len()
    }

    /// Checks a lane's number, for the methods that take one.
    pub fn lane(&self, lane: &str) -> Result<usize> {
        let lane = whole(lane, "lane")? as usize;
        self.sim.lane(lane).map(|_| lane)
    }

    /// Checks a body's name or number, for the methods that take one.
    pub fn find(&self, lane: usize, body: &str) -> Result<usize> {
        self.sim.find(lane, parse_json(body, "body")?)
    }

    #[wasm_bindgen(js_name = bodyCount)]
    pub fn body_count(&self, lane: usize) -> Result<usize> {
        Ok(self.sim.lane(lane)?.game().objects.len())
    }

    /// Position and rotation; then, with a Rigidbody, velocity, spin, mass, and 1 if asleep.
    pub fn body(&self, lane: usize, body: usize) -> Result<Vec<f32>> {
        let body = self.sim.body(lane, body)?;
        let mut values = [&body.position().to_array()[..], &body.rotation().to_array()].concat();
        if body.has_rigidbody() {
            values.extend(body.linear_velocity().to_array());
            values.extend(body.angular_velocity().to_array());
            values.extend([body.mass(), u8::from(body.is_sleeping()).into()]);
        }
        Ok(values)
    }

    #[wasm_bindgen(js_name = isActive)]
    pub fn is_active(&self, lane: usize, body: usize) -> Result<bool> {
        Ok(self.sim.body(lane, body)?.active)
    }

    pub fn measure(&self, lane: usize, body: usize, quantity: &str) -> Result<Option<f32>> {
        let quantity = Quantity::read(&Node::new(&Value::from(quantity), "quantity"))?;
        Ok(self.sim.lane(lane)?.measure(body, quantity))
    }

    pub fn status(&self, lane: usize, body: usize) -> Result<String> {
        Ok(json(&self.sim.status(lane, body)?))
    }

    /// What a body starts with, if it has a Rigidbody2D.
    #[wasm_bindgen(js_name = gravityScale)]
    pub fn gravity_scale(&self, lane: usize, body: usize) -> Option<f32> {
        let game = &self.sim.scene().lanes.get(lane)?.player.game;
        let is_2d = body < game.objects.len() && game.node(body).has_rigidbody_2d;
        Some(game.body_2d(is_2d.then_some(body)?)?.gravity_scale)
    }

    /// The `latest` entries, or all.
    pub fn log(&self, lane: usize, latest: Option<usize>) -> Result<String> {
        let mut entries = self.sim.lane(lane)?.game().console.entries();
        entries.drain(..latest.map_or(0, |count| entries.len().saturating_sub(count)));
        Ok(json(&entries))
    }

    /// Where a lane's scripts give their fields values.
    pub fn written(&self, lane: usize) -> Result<String> {
        Ok(json(
            &self
                .sim
                .lane(lane)?
                .player
                .behaviour
                .program()
                .survey
                .written,
        ))
    }

    pub fn outcome(&self) -> String {
        json(&self.sim.outcome())
    }

    pub fn describe(&self) -> String {
        json(&self.sim.describe())
    }

    pub fn explain(&self, lane: usize, body: usize, step: &str) -> Result<String> {
        Ok(json(&self.sim.explain(lane, body, whole(step, "step")?)?))
    }

    pub fn series(&self, lane: usize, body: usize) -> Result<Vec<f64>> {
        self.sim.series(lane, body)
    }

    /// `name` and `args` are those of a scene's `calls`.
    pub fn call(&mut self, lane: usize, body: usize, name: &str, args: &str) -> Result<()> {
        let (name, args) = (Value::from(name), parse_json(args, "args")?);
        self.replay = None;
        self.sim.call(
            lane,
            body,
            calls::read_action(&Node::new(&name, "call"), &Node::new(&args, "args"))?,
        )
    }

    #[wasm_bindgen(js_name = setKey)]
    pub fn set_key(&mut self, key: &str, down: bool) -> Result<()> {
        self.replay = None;
        self.sim.set_key(
            calls::read_key(&Node::new(&parse_json(key, "key")?, "key"))?,
            down,
        );
        Ok(())
    }

    #[wasm_bindgen(js_name = setKeyInPlay)]
    pub fn set_key_in_play(&mut self, key: &str, down: bool) -> Result<()> {
        let key = calls::read_key(&Node::new(&parse_json(key, "key")?, "key"))?;
        self.sim.set_key_in_play(key, down);
        Ok(())
    }

    #[wasm_bindgen(js_name = setPointer)]
    pub fn set_pointer(&mut self, at: &str) -> Result<()> {
        let at = Node::new(&parse_json(at, "at")?, "at").floats(2, -1e6..=1e6)?;
        self.replay = None;
        self.sim.set_pointer(glam::Vec2::from_slice(&at));
        Ok(())
    }

    #[wasm_bindgen(js_name = keyPresses)]
    pub fn key_presses(&self) -> String {
        json(&self.sim.key_presses())
    }
}
