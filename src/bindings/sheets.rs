//! What each canvas shows, so that only what changes need be painted again.

use super::canvas::{self, Canvas, Outlines};
use crate::stage::damage;
use crate::stage::drawing::{Rect, Shape};
use glam::Vec2;
use web_sys::CanvasRenderingContext2d;

pub struct Sheet {
    context: CanvasRenderingContext2d,
    colors: String,
    dark: bool,
    density: Vec2,
    shapes: Vec<Shape>,
}

impl Sheet {
    pub fn new(
        context: CanvasRenderingContext2d,
        colors: String,
        dark: bool,
        density: Vec2,
    ) -> Self {
        canvas::prepare(&context);
        Self {
            context,
            colors,
            dark,
            density,
            shapes: Vec::new(),
        }
    }
}

#[derive(Default)]
pub struct Sheets {
    numbered: Vec<(usize, Sheet)>,
    outlines: Outlines,
}

impl Sheets {
    pub fn open(&mut self, number: usize, sheet: Sheet) {
        self.numbered.retain(|(other, _)| *other != number);
        self.numbered.push((number, sheet));
    }

    pub fn show(&mut self, number: usize, shapes: Vec<Shape>, size: Vec2, is_opaque: bool) {
        let mut sheets = self.numbered.iter_mut();
        let Some((_, sheet)) = sheets.find(|(other, _)| *other == number) else {
            return;
        };
        let damage = damage::between(&sheet.shapes, &shapes);
        let was_empty = std::mem::replace(&mut sheet.shapes, shapes).is_empty();
        // Whole pixels, or the edge of the patch would show.
        let area = Rect {
            min: (damage.min.max(Vec2::ZERO) * sheet.density).floor() / sheet.density,
            max: (damage.max.min(size) * sheet.density).ceil() / sheet.density,
        };
        if area.size().min_element() > 0.0 {
            let mut canvas = Canvas {
                context: &sheet.context,
                outlines: &mut self.outlines,
                lanes: &sheet.colors.split('|').collect::<Vec<_>>(),
                dark: sheet.dark,
            };
            if !is_opaque && !was_empty {
                canvas.clear(area);
            }
            canvas.play(&sheet.shapes, area);
        }
    }
}
