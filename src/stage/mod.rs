//! Paints a lane on a canvas. It writes numbers and Unity's names only; words are the page's.

mod arrows;
mod bodies;
mod camera;
mod extents;
mod figure;
mod frame;
mod magnifier;
mod overlays;
mod palette;
mod paths;
mod pen;
mod picture;
mod polyline;
mod ruler;
mod scenery;
mod solids;
mod strip;

pub use frame::Settings;

use crate::scene::{Overlay, Viewpoint, art};
use crate::simulation::Simulation;
use extents::Extents;
use frame::Frame;
use glam::{Vec2, Vec3};
use pen::Pen;
use picture::Gallery;
use serde::Serialize;
use web_sys::CanvasRenderingContext2d;

/// How near a pointer must be to take hold of something, in px. It suits a fingertip.
const REACH: f32 = 22.0;

/// Which lane is painted, how large, and in what colour.
pub struct Target<'a> {
    /// The lane's index.
    pub lane: usize,
    /// In CSS pixels.
    pub size: Vec2,
    /// The lane's colour on a light sky, and on a dark one.
    pub colors: [&'a str; 2],
    /// How far to go from the poses before the last step to the present ones, from 0 to 1.
    pub blend: f32,
    /// How much of it is painted.
    pub part: Part,
}

/// How much of a lane is painted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// What lies behind the bodies. It changes only with the [framing](Stage::framing), so a page can keep it.
    Scenery,
    /// All the rest.
    Foreground,
    /// Only what moves, to go over another lane's picture.
    Bodies,
    /// Only the numbers of the ruler that rows of tracks share, at the top of the canvas.
    Ruler,
}

/// What a pointer has taken hold of.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Grip {
    body: usize,
    /// The tail of the push arrow, if it is the arrow's tip that is held rather than the body.
    tail: Option<[f32; 2]>,
    /// Where the held thing is, in px.
    at: [f32; 2],
}

/// The painter of one simulation.
pub struct Stage {
    /// What applies to every lane.
    pub settings: Settings,
    looks: Gallery,
    backdrops: Gallery,
    extents: Extents,
}

impl Default for Stage {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            looks: Gallery::new(art::LOOKS),
            backdrops: Gallery::new(art::BACKDROPS),
            extents: Extents::default(),
        }
    }
}

impl Stage {
    fn frame<'a>(&'a mut self, sim: &'a Simulation, target: &'a Target) -> Frame<'a> {
        self.extents.update(sim);
        Frame::new(
            sim,
            target,
            &self.settings,
            &self.extents,
            &self.looks,
            &self.backdrops,
        )
    }

    /// Paints a part of the lane, back to front.
    pub fn paint(&mut self, sim: &Simulation, target: &Target, context: &CanvasRenderingContext2d) {
        let frame = self.frame(sim, target);
        let pen = Pen::new(context);
        match target.part {
            Part::Scenery => {
                scenery::paint(&pen, &frame);
                ruler::paint(&pen, &frame);
                return overlays::paint_still(&pen, &frame);
            }
            Part::Foreground => {}
            Part::Bodies => overlays::paint_parabolas(&pen, &frame),
            Part::Ruler => return ruler::paint_numbers(&pen, &frame, 9.0),
        }
        overlays::paint_behind(&pen, &frame);
        bodies::paint(&pen, &frame);
        if frame.shows(Overlay::Arrows) {
            arrows::paint(&pen, &frame);
        }
        if target.part == Part::Foreground {
            overlays::paint_in_front(&pen, &frame);
            scenery::paint_axes(&pen, &frame);
            magnifier::paint(&pen, &frame);
            strip::paint(&pen, &frame);
        }
    }

    /// Where the scene is seen from, with `Auto` resolved.
    pub fn viewpoint(&mut self, sim: &Simulation) -> Viewpoint {
        self.extents.update(sim);
        self.extents.viewpoint(&sim.scene().view)
    }

    /// Numbers that change whenever the scenery does.
    pub fn framing(&mut self, sim: &Simulation, target: &Target) -> Vec<f32> {
        let frame = self.frame(sim, target);
        let camera = frame.camera;
        let tracks = frame.lane.tallies.len() as f32;
        let mut numbers = vec![camera.scale, camera.right.x, camera.up.y, tracks];
        numbers.extend(camera.origin.to_array());
        numbers.extend(magnifier::inset_bottom(&frame));
        for body in frame.followed().filter(|_| frame.shows(Overlay::Parabola)) {
            let launch = frame.reach(body).and_then(|reach| reach.launch);
            numbers.extend(launch.unwrap_or_default().to_array());
        }
        numbers
    }

    /// Numbers that change whenever something in the lane is seen to move.
    pub fn motion(&mut self, sim: &Simulation, target: &Target) -> Vec<f32> {
        let frame = self.frame(sim, target);
        if frame.shows(Overlay::Strip) || frame.lane.tallies.len() < frame.game.objects.len() {
            return vec![sim.step_count() as f32, target.blend];
        }
        let mut numbers = vec![frame.camera.scale];
        for body in frame.followed() {
            let figure = frame.figure(body);
            if frame.in_view(&figure) {
                numbers.extend(figure.pose.position.to_array());
                numbers.extend(figure.pose.rotation.to_array());
                numbers.push(arrows::push_opacity(&frame, body));
            } else {
                // Only its marker shows, at the edge.
                numbers.extend(figure.center.clamp(Vec2::ZERO, frame.size).to_array());
            }
        }
        numbers
    }

    /// The arrows' scale: a length in px, and the speed and the push that it stands for, or 0
    /// where the run has none.
    pub fn arrow_scale(&mut self, sim: &Simulation, target: &Target) -> [f32; 3] {
        let frame = self.frame(sim, target);
        let [speed, push] = frame.extents.units_in_use();
        [frame.arrow_length, speed, push]
    }

    /// The body at `point`, or with `arrows` the tip of a push arrow.
    pub fn grip(
        &mut self,
        sim: &Simulation,
        target: &Target,
        point: Vec2,
        arrows: bool,
    ) -> Option<Grip> {
        let frame = self.frame(sim, target);
        let mut nearest: Option<(f32, Grip)> = None;
        for body in frame.followed() {
            let figure = frame.figure(body);
            let handle = arrows::handle(&frame, body)
                .filter(|_| arrows)
                .map(|(tail, tip)| (tip, Some(tail.into()), REACH));
            for (at, tail, reach) in
                handle
                    .into_iter()
                    .chain([(figure.center, None, figure.radius.max(REACH))])
            {
                let distance = at.distance(point);
                if distance <= reach && nearest.as_ref().is_none_or(|(best, _)| distance < *best) {
                    nearest = Some((
                        distance,
                        Grip {
                            body,
                            tail,
                            at: at.into(),
                        },
                    ));
                }
            }
        }
        nearest.map(|(_, grip)| grip)
    }

    /// Where a body would be if its picture were moved to `point`. It stays above the ground.
    pub fn drop_position(
        &mut self,
        sim: &Simulation,
        target: &Target,
        body: usize,
        point: Vec2,
    ) -> Option<Vec3> {
        let frame = self.frame(sim, target);
        let position = frame.game.world.bodies.get(body)?.position();
        let mut moved = (point - frame.figure(body).center) / frame.camera.scale;
        if frame.shows(Overlay::Tracks) {
            moved.y = 0.0;
        }
        let mut position = position + frame.camera.right * moved.x - frame.camera.up * moved.y;
        if frame.game.world.ground.is_some() {
            position.y = position
                .y
                .max(solids::half_size(&frame.game.world.bodies[body]).y);
        }
        Some(position)
    }
}
