//! The stage, for JavaScript.

use super::{Core, Result, json};
use crate::scene::Viewpoint;
use crate::stage::{Part, Settings, Target};
use glam::Vec2;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[wasm_bindgen]
impl Core {
    /// Sets what applies to every lane's picture.
    #[wasm_bindgen(js_name = setStage)]
    pub fn set_stage(&mut self, dark: bool, yaw: f32, pitch: f32, handles: bool, hidden: u32) {
        self.sim.keep_previous_poses(true);
        self.stage.settings = Settings {
            dark,
            turn: Vec2::new(yaw, pitch),
            handles,
            hidden,
        };
    }

    /// `colors` is the lane's colour on a light sky and on a dark one, with `|` between them.
    /// `part` counts through the stage's [`Part`]s.
    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        lane: usize,
        size: &[f32],
        colors: &str,
        blend: f32,
        part: u8,
    ) -> Result<()> {
        let target = Target {
            colors: colors.split_once('|').unwrap_or((colors, colors)).into(),
            blend,
            part: [Part::Scenery, Part::Foreground, Part::Bodies, Part::Ruler]
                [usize::from(part.min(3))],
            ..self.target(lane, size)?
        };
        self.stage.paint(&self.sim, &target, context);
        Ok(())
    }

    /// Whether the view is the 3D one, which the reader can turn.
    #[wasm_bindgen(js_name = canTurn)]
    pub fn can_turn(&mut self) -> bool {
        self.stage.viewpoint(&self.sim) == Viewpoint::Free
    }

    pub fn framing(&mut self, lane: usize, size: &[f32]) -> Result<Vec<f32>> {
        let target = self.target(lane, size)?;
        Ok(self.stage.framing(&self.sim, &target))
    }

    pub fn motion(&mut self, lane: usize, size: &[f32], blend: f32) -> Result<Vec<f32>> {
        let target = Target {
            blend,
            ..self.target(lane, size)?
        };
        Ok(self.stage.motion(&self.sim, &target))
    }

    #[wasm_bindgen(js_name = arrowScale)]
    pub fn arrow_scale(&mut self, size: &[f32]) -> Result<Vec<f32>> {
        let target = self.target(0, size)?;
        Ok(self.stage.arrow_scale(&self.sim, &target).into())
    }

    pub fn grip(
        &mut self,
        lane: usize,
        size: &[f32],
        x: f32,
        y: f32,
        arrows: bool,
    ) -> Result<String> {
        let target = self.target(lane, size)?;
        Ok(json(&self.stage.grip(
            &self.sim,
            &target,
            Vec2::new(x, y),
            arrows,
        )))
    }

    #[wasm_bindgen(js_name = dropPosition)]
    pub fn drop_position(
        &mut self,
        lane: usize,
        size: &[f32],
        body: usize,
        x: f32,
        y: f32,
    ) -> Result<Vec<f32>> {
        let target = self.target(lane, size)?;
        let position = self
            .stage
            .drop_position(&self.sim, &target, body, Vec2::new(x, y));
        Ok(position.map_or(Vec::new(), |position| position.to_array().into()))
    }
}

impl Core {
    fn target(&self, lane: usize, size: &[f32]) -> Result<Target<'static>> {
        self.sim.lane(lane)?;
        let size = size.first_chunk().map_or(Vec2::ONE, |&size| {
            Vec2::from(size).clamp(Vec2::ONE, Vec2::splat(8192.0))
        });
        Ok(Target {
            lane,
            size,
            colors: [""; 2],
            blend: 1.0,
            part: Part::Foreground,
        })
    }
}
