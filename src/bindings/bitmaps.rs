//! Pictures painted once and then copied, which costs far less than filling their paths again.

use crate::stage::drawing::Color;
use crate::stage::picture::Picture;
use glam::Vec2;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, ImageBitmap, OffscreenCanvas, Path2d};

/// A sprite has this many pixels for each of the canvas's, so that it stays sharp between them.
const OVERSAMPLING: f32 = 2.0;
/// A picture's strokes reach this share of its height past its view box.
const RIM: f32 = 0.08;
const MOST_SPRITES: usize = 48;

/// What `paint` makes of a drawing of `size`, with `density` of its own pixels for each of the drawing's.
pub fn paint(
    size: Vec2,
    density: Vec2,
    paint: impl FnOnce(&CanvasRenderingContext2d),
) -> Option<ImageBitmap> {
    let pixels = (size * density).round().max(Vec2::ONE).as_uvec2();
    let canvas = OffscreenCanvas::new(pixels.x, pixels.y).ok()?;
    // It has the same methods as the context of a canvas on the page.
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.scale(density.x.into(), density.y.into()).ok()?;
    prepare(&context);
    paint(&context);
    // A canvas would be flushed and snapshot again at each copy.
    canvas.transfer_to_image_bitmap().ok()
}

/// Sets what every shape shares. It is done once, since setting a font is slow.
pub fn prepare(context: &CanvasRenderingContext2d) {
    context.set_line_cap("round");
    context.set_line_join("round");
    context.set_font(FONTS[0]);
    context.set_text_baseline("middle");
}

/// Plain, then bold.
pub const FONTS: [&str; 2] = [
    "500 12px Inter, system-ui, sans-serif",
    "700 12px Inter, system-ui, sans-serif",
];

/// Which picture, how many whole pixels high, and in which lane's colour.
type Key = (&'static Picture, f32, Color);

#[derive(Default)]
pub struct Sprites(Vec<(Key, ImageBitmap)>);

impl Sprites {
    /// The sprite, and its size for a height of 1. `color` resolves the picture's colours.
    pub fn get<'a>(
        &mut self,
        (picture, height, lane): Key,
        density: Vec2,
        color: &dyn Fn(Color) -> &'a str,
    ) -> Option<(&ImageBitmap, Vec2)> {
        let key = (picture, height.ceil(), lane);
        let shape = Vec2::new(picture.aspect(), 1.0) + 2.0 * RIM;
        let known = self.0.iter().position(|(other, _)| *other == key);
        if known.is_none() {
            let pixels = (shape * key.1 * density * OVERSAMPLING).ceil();
            let size = shape * picture.size.y;
            let rim = f64::from(RIM * picture.size.y);
            let bitmap = paint(size, pixels / size, |context| {
                _ = context.translate(rim, rim);
                paint_paths(context, picture, color);
            })?;
            if self.0.len() == MOST_SPRITES {
                self.0.remove(0).1.close();
            }
            self.0.push((key, bitmap));
        }
        let (_, bitmap) = &self.0[known.unwrap_or(self.0.len() - 1)];
        Some((bitmap, shape))
    }
}

/// In the picture's own units.
pub fn paint_paths<'a>(
    context: &CanvasRenderingContext2d,
    picture: &Picture,
    color: &dyn Fn(Color) -> &'a str,
) {
    for layer in &picture.layers {
        let Some(Ok(outline)) = layer.outline.map(Path2d::new_with_path_string) else {
            continue;
        };
        if let Some(fill) = layer.fill {
            context.set_fill_style_str(color(fill));
            context.fill_with_path_2d(&outline);
        }
        if let Some(stroke) = layer.stroke {
            context.set_stroke_style_str(color(stroke));
            context.set_line_width(layer.width.into());
            context.stroke_with_path(&outline);
        }
    }
}
