//! What each canvas shows, so that only what changes need be painted again.

use super::bitmaps::{self, Sprites};
use super::canvas::{Canvas, Inks};
use crate::stage::damage;
use crate::stage::drawing::{Rect, Shape};
use glam::Vec2;
use web_sys::{CanvasRenderingContext2d, ImageBitmap};

pub struct Sheet {
    context: CanvasRenderingContext2d,
    inks: Inks,
    sprites: Sprites,
    shapes: Vec<Shape>,
    /// The shapes at the back that have never changed: how many, and a picture of them.
    scenery: Option<(usize, ImageBitmap)>,
}

impl Sheet {
    pub fn new(context: CanvasRenderingContext2d, inks: Inks) -> Self {
        bitmaps::prepare(&context);
        Self {
            context,
            inks,
            sprites: Sprites::default(),
            shapes: Vec::new(),
            scenery: None,
        }
    }

    /// A drawing that is not opaque is emptied where it changes.
    pub fn show(&mut self, shapes: Vec<Shape>, size: Vec2, is_opaque: bool) {
        let areas = damage::between(&self.shapes, &shapes);
        let unchanged = damage::common_start(&self.shapes, &shapes);
        let is_first = std::mem::replace(&mut self.shapes, shapes).is_empty();
        let is_kept = matches!(self.scenery, Some((count, _)) if count <= unchanged);
        if is_opaque && !is_first && !is_kept && !areas.is_empty() {
            self.keep_scenery(unchanged, size);
        }

        let density = self.inks.density;
        let mut canvas = Canvas {
            context: &self.context,
            inks: &self.inks,
            sprites: &mut self.sprites,
        };
        for area in areas {
            // Whole pixels, or the edge of the patch would show.
            let area = Rect {
                min: (area.min.max(Vec2::ZERO) * density).floor() / density,
                max: (area.max.min(size) * density).ceil() / density,
            };
            if area.size().min_element() <= 0.0 {
                continue;
            }
            match &self.scenery {
                Some((_, bitmap)) => canvas.copy(bitmap, area),
                None if !is_opaque && !is_first => canvas.clear(area),
                None => {}
            }
            let kept = self.scenery.as_ref().map_or(0, |(count, _)| *count);
            canvas.play(&self.shapes[kept..], area);
        }
    }

    fn keep_scenery(&mut self, count: usize, size: Vec2) {
        let bitmap = bitmaps::paint(size, self.inks.density, |context| {
            let mut canvas = Canvas {
                context,
                inks: &self.inks,
                sprites: &mut self.sprites,
            };
            canvas.play(&self.shapes[..count], Rect::new(Vec2::ZERO, size));
        });
        self.scenery = bitmap.map(|bitmap| (count, bitmap));
    }
}

/// A simulation's canvases, by the numbers that the page has given them.
#[derive(Default)]
pub struct Sheets(Vec<(usize, Sheet)>);

impl Sheets {
    pub fn open(&mut self, number: usize, sheet: Sheet) {
        self.0.retain(|(other, _)| *other != number);
        self.0.push((number, sheet));
    }

    pub fn get(&mut self, number: usize) -> Option<&mut Sheet> {
        let (_, sheet) = self.0.iter_mut().find(|(other, _)| *other == number)?;
        Some(sheet)
    }
}
