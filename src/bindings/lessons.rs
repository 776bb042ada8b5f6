//! The lessons that are built in.

use super::{Core, Result, json};
use crate::scene::reader::Node;
use crate::scene::{lesson, parse_json, stored};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(js_name = lessonIds)]
    pub fn lesson_ids() -> String {
        json(&lesson::ids())
    }

    #[wasm_bindgen(js_name = lessonScene)]
    pub fn lesson_scene(id: &str, parameters: &str) -> Result<String> {
        let id = parse_json(id, "lesson")?;
        Ok(json(&lesson::scene(
            Node::new(&id, "lesson").text()?,
            &parse_json(parameters, "parameters")?,
        )?))
    }

    /// For the build: what a wasm with no compiler needs to run these scenes, if it can.
    #[wasm_bindgen(js_name = storePrograms)]
    pub fn store_programs(scenes: Vec<String>, has_2d: bool) -> Result<Option<Vec<u8>>> {
        let scenes = scenes.iter().map(|scene| parse_json(scene, "scene"));
        Ok(stored::write(&scenes.collect::<Result<Vec<_>>>()?, has_2d))
    }
}
