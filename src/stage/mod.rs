//! Turns a lane into a drawing. It writes numbers and Unity's names only; words are the page's.

mod arrows;
mod bodies;
mod camera;
pub mod damage;
pub mod drawing;
mod extents;
mod figure;
mod flats;
mod frame;
mod free_body;
mod grip;
mod landings;
mod magnifier;
mod markers;
mod overlays;
pub mod palette;
mod parts;
mod paths;
mod pen;
pub mod picture;
mod polyline;
mod pull_back;
mod pulses;
mod reach;
mod ruler;
mod scenery;
mod solids;
mod strip;
mod tags;
#[cfg(test)]
mod tests;

pub use frame::{Settings, Target};
pub use grip::Grip;

use crate::scene::{Overlay, Viewpoint};
use crate::simulation::Simulation;
use drawing::Shape;
use extents::Extents;
use frame::Frame;
use glam::{Vec2, Vec3};
use pen::Pen;

/// Draws one simulation.
#[derive(Default)]
pub struct Stage {
    /// What applies to every lane.
    pub settings: Settings,
    extents: Extents,
}

impl Stage {
    fn frame<'a>(&'a mut self, sim: &'a Simulation, target: Target) -> Frame<'a> {
        self.extents.update(sim);
        Frame::new(sim, target, &self.settings, &self.extents)
    }

    /// One lane.
    pub fn lane(&mut self, sim: &Simulation, target: Target) -> Vec<Shape> {
        let (frame, mut pen) = (self.frame(sim, target), Pen::new(target.size));
        scenery::draw(&mut pen, &frame);
        ruler::draw(&mut pen, &frame);
        overlays::draw_marks(&mut pen, &frame);
        pulses::draw(&mut pen, &frame);
        draw_motion(&mut pen, &frame);
        overlays::draw_in_front(&mut pen, &frame);
        free_body::draw(&mut pen, &frame);
        scenery::draw_axes(&mut pen, &frame);
        ruler::draw_in_front(&mut pen, &frame);
        tags::draw(&mut pen, &frame);
        magnifier::draw(&mut pen, &frame);
        markers::draw(&mut pen, &frame);
        strip::draw(&mut pen, &frame);
        pen.finish()
    }

    /// Several lanes in one picture, over the scenery of the target's.
    pub fn together(&mut self, sim: &Simulation, target: Target, lanes: &[usize]) -> Vec<Shape> {
        let (mut first, mut pen) = (self.frame(sim, target), Pen::new(target.size));
        first.stay_close();
        let mut frames: Vec<Frame> = lanes.iter().map(|&lane| first.of_lane(lane)).collect();
        if first.settings.first_flight && first.is_upright() {
            landings::draw(&mut pen, &mut frames);
        } else {
            scenery::draw(&mut pen, &first);
            ruler::draw(&mut pen, &first);
            for frame in &frames {
                draw_motion(&mut pen, frame);
                markers::draw(&mut pen, frame);
            }
            ruler::draw_in_front(&mut pen, &first);
        }
        pen.finish()
    }

    /// The numbers of the ruler that rows of tracks share. The target is one of those lanes.
    pub fn ruler(&mut self, sim: &Simulation, target: Target) -> Vec<Shape> {
        let mut pen = Pen::new(target.size);
        ruler::draw_numbers(&mut pen, &self.frame(sim, target), 8.0);
        pen.finish()
    }

    /// Where the scene is seen from, with `Auto` resolved.
    pub fn viewpoint(&mut self, sim: &Simulation) -> Viewpoint {
        self.extents.update(sim);
        self.extents.viewpoint(&sim.scene().view)
    }

    /// The arrows' scale: a length in px, and the speed and the push that it stands for, or 0
    /// where the run has none.
    pub fn arrow_scale(&mut self, sim: &Simulation, target: Target) -> [f32; 3] {
        let frame = self.frame(sim, target);
        let [speed, push] = frame.extents.units_in_use();
        let length = frame.arrow_length * f32::from(arrows::are_to_scale(&frame));
        [length, speed, push]
    }

    /// The body at `point`, or with `arrows` the tip of a push arrow.
    pub fn grip(
        &mut self,
        sim: &Simulation,
        target: Target,
        point: Vec2,
        arrows: bool,
    ) -> Option<Grip> {
        grip::find(&self.frame(sim, target), point, arrows)
    }

    /// Where a body would be if its picture were moved to `point`.
    pub fn drop_position(
        &mut self,
        sim: &Simulation,
        target: Target,
        body: usize,
        point: Vec2,
    ) -> Option<Vec3> {
        grip::drop_position(&self.frame(sim, target), body, point)
    }

    pub fn point_at(&mut self, sim: &Simulation, target: Target, point: Vec2) -> Option<Vec2> {
        grip::point_at(&self.frame(sim, target), point)
    }
}

fn draw_motion(pen: &mut Pen, frame: &Frame) {
    let rest = bodies::draw_backmost(pen, frame);
    overlays::draw_behind(pen, frame);
    bodies::draw(pen, frame, &rest);
    if frame.shows(Overlay::Arrows) {
        arrows::draw(pen, frame);
    }
}
