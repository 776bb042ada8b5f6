//! All that is needed to paint one lane once: where things are on the screen, and in what colours.

use super::Target;
use super::camera::Camera;
use super::extents::{Extents, Reach};
use super::palette::Palette;
use super::pen::Align;
use super::picture::{Gallery, Picture};
use super::{solids, strip};
use crate::runtime::Game;
use crate::scene::{Layout, Overlay, View, Viewpoint};
use crate::simulation::{LaneState, Moment, Simulation};
use glam::{Vec2, Vec3};

/// What applies to every lane.
#[derive(Default)]
pub struct Settings {
    /// Whether the page is dark.
    pub dark: bool,
    /// The free view's yaw and pitch, in radians.
    pub turn: Vec2,
    /// Whether the first push of each body is drawn as something to take hold of.
    pub handles: bool,
    /// A bit for each of the first 32 bodies that is left out of the picture.
    pub hidden: u32,
}

pub struct Frame<'a> {
    pub sim: &'a Simulation,
    pub view: &'a View,
    pub lane: &'a LaneState,
    pub game: &'a Game,
    pub target: &'a Target<'a>,
    pub settings: &'a Settings,
    pub extents: &'a Extents,
    pub backdrop: Option<&'a Picture>,
    pub palette: Palette<'a>,
    /// Never `Auto`.
    pub viewpoint: Viewpoint,
    pub camera: Camera,
    /// The part of the canvas above the strip, in px.
    pub size: Vec2,
    /// The standard length of an arrow, in px.
    pub arrow_length: f32,
    looks: &'a Gallery,
}

impl<'a> Frame<'a> {
    pub fn new(
        sim: &'a Simulation,
        target: &'a Target,
        settings: &'a Settings,
        extents: &'a Extents,
        looks: &'a Gallery,
        backdrops: &'a Gallery,
    ) -> Self {
        let (view, lane) = (&sim.scene().view, &sim.lanes()[target.lane]);
        let backdrop = backdrops.get(view.backdrop);
        let sky = backdrop.and_then(|backdrop| backdrop.color("sky", settings.dark));
        let palette = Palette::against(sky, target.colors);
        let size = target.size - Vec2::Y * strip::height(view, target.size);
        let viewpoint = extents.viewpoint(view);
        let mut frame = Self {
            sim,
            view,
            lane,
            game: lane.game(),
            target,
            settings,
            extents,
            backdrop,
            palette,
            viewpoint,
            camera: Camera::facing(viewpoint, settings.turn),
            size,
            arrow_length: (size.x * 0.13).min(size.y * 0.6).clamp(20.0, 56.0).round(),
            looks,
        };
        frame.camera = frame.aim();
        frame
    }

    fn aim(&self) -> Camera {
        // From the first lane, so that all lanes come to the same scale.
        let first = &self.sim.lanes()[0].game().world.bodies;
        let half_size = |index| first.get(index).map_or(Vec3::ZERO, solids::half_size);
        let mut window = self.extents.window(self.view, &self.camera, &half_size);
        if !self.is_upright() {
            return self.camera.framing(
                window,
                Vec2::splat(6.0),
                self.size - 6.0,
                Vec2::splat(0.5),
            );
        }
        if self.shows(Overlay::Tracks) {
            window.max.y = window.min.y;
        }
        let side = if self.view.layout == Layout::Columns {
            6.0
        } else {
            (self.size.x * 0.07).clamp(16.0, 40.0)
        };
        let is_level = self.view.window[0].abs() < self.view.window[2].abs() * 0.5;
        let anchor = Vec2::new(if is_level { 0.0 } else { 0.5 }, 0.0);
        let top_left = Vec2::new(side + 4.0, (self.size.y * 0.1).min(16.0));
        self.camera.framing(
            window,
            top_left,
            self.size - Vec2::new(side, self.ground_depth()),
            anchor,
        )
    }

    /// Whether up on the screen is up in the world.
    pub fn is_upright(&self) -> bool {
        matches!(self.viewpoint, Viewpoint::Side | Viewpoint::Front)
    }

    /// The room under the picture for the ruler's numbers, in px.
    pub fn ground_depth(&self) -> f32 {
        if self.size.y < 60.0 { 3.0 } else { 16.0 }
    }

    /// Whether the heights are written on the right, clear of bodies that start at the left edge.
    pub fn has_heights_on_right(&self) -> bool {
        self.view.layout != Layout::Columns && self.camera.origin.x < 64.0
    }

    /// Where a label goes at the right or the left edge.
    pub fn edge(&self, right: bool) -> (f32, Align) {
        if right {
            (self.size.x - 3.0, Align::Right)
        } else {
            (3.0, Align::Left)
        }
    }

    pub fn shows(&self, overlay: Overlay) -> bool {
        self.view.overlays.contains(&overlay)
    }

    pub fn is_shown(&self, body: usize) -> bool {
        body >= 32 || self.settings.hidden & (1 << body) == 0
    }

    /// The bodies in the picture.
    pub fn visible(&self) -> impl Iterator<Item = usize> {
        let bodies = &self.game.world.bodies;
        (0..bodies.len()).filter(move |&index| bodies[index].active && self.is_shown(index))
    }

    /// Those of them that get trails, arrows and markers: none, in a swarm.
    pub fn followed(&self) -> impl Iterator<Item = usize> {
        let count = if self.is_swarm() {
            0
        } else {
            self.lane.tallies.len()
        };
        self.visible().take_while(move |&index| index < count)
    }

    pub fn is_swarm(&self) -> bool {
        self.sim.scene().lanes[self.target.lane]
            .player
            .game
            .objects
            .len()
            > 64
    }

    pub fn reach(&self, body: usize) -> Option<&'a Reach> {
        self.extents.lanes[self.target.lane].bodies.get(body)
    }

    /// The run up to the step before this one, which is where a gliding body has come from.
    pub fn past(&self) -> &'a [Moment] {
        self.sim
            .history()
            .until(self.target.lane, self.sim.step_count().saturating_sub(1))
    }

    pub fn look(&self, body: usize) -> Option<&'a Picture> {
        let is_solid = self.viewpoint == Viewpoint::Free
            && !self.game.world.bodies[body].colliders().is_empty();
        self.looks.get(
            self.game.objects[body]
                .look
                .as_deref()
                .filter(|_| !is_solid)?,
        )
    }
}
