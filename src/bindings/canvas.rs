//! Plays a drawing on a canvas.

use super::bitmaps::{FONTS, Sprites, paint_paths};
use crate::stage::damage;
use crate::stage::drawing::{Align, Color, Form, Rect, Shape, Style};
use crate::stage::picture::Picture;
use glam::Vec2;
use std::f64::consts::TAU;
use wasm_bindgen::intern;
use web_sys::{CanvasRenderingContext2d, ImageBitmap};

/// A picture with a longer side than this, in px, is not worth keeping as a sprite.
const LARGEST_SPRITE: f32 = 120.0;

/// What a drawing leaves to the page.
pub struct Inks {
    /// Each lane's colour.
    pub lanes: Vec<String>,
    /// Whether the page is dark.
    pub dark: bool,
    /// The canvas's pixels for each of the drawing's, across and down.
    pub density: Vec2,
    /// The scene's own pictures, as far as they have been decoded.
    pub pictures: Vec<ImageBitmap>,
}

impl Inks {
    fn of(&self, color: Color) -> &str {
        // JavaScript then keeps the string, where it would decode and parse it for every shape.
        intern(match color {
            Color::Lane(lane) => self.lanes.get(lane).map_or("gray", String::as_str),
            Color::Themed(pair) => pair[usize::from(self.dark)],
        })
    }
}

pub struct Canvas<'a> {
    pub context: &'a CanvasRenderingContext2d,
    pub inks: &'a Inks,
    pub sprites: &'a mut Sprites,
}

/// A canvas refuses only a negative radius, which a drawing never has, so results are dropped.
impl Canvas<'_> {
    /// Paints the part of the drawing that is in `area`, over what is there.
    pub fn play(&mut self, shapes: &[Shape], area: Rect) {
        let context = self.context;
        context.save();
        self.clip(area);
        let (mut opacity, mut is_bold) = (1.0, false);
        for shape in shapes.iter().filter(|shape| shape.bounds().meets(area)) {
            if opacity != shape.style.opacity {
                opacity = shape.style.opacity;
                context.set_global_alpha(opacity.into());
            }
            if let Form::Label { bold, .. } = shape.form
                && bold != std::mem::replace(&mut is_bold, bold)
            {
                context.set_font(FONTS[usize::from(bold)]);
            }
            self.draw_apart(shape, area);
        }
        context.restore();
    }

    /// From a bitmap of the canvas's own size.
    pub fn copy(&self, from: &ImageBitmap, area: Rect) {
        let [min, max] = [area.min, area.max].map(|corner| (corner * self.inks.density).round());
        let ([left, top, across, down], [x, y, width, height]) =
            (sides(Rect { min, max }), sides(area));
        _ = self
            .context
            .draw_image_with_image_bitmap_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                from, left, top, across, down, x, y, width, height,
            );
    }

    pub fn clear(&self, area: Rect) {
        let [x, y, width, height] = sides(area);
        self.context.clear_rect(x, y, width, height);
    }

    fn draw_apart(&mut self, shape: &Shape, area: Rect) {
        let Style { clip, dashed, .. } = shape.style;
        if clip.is_none() && !dashed {
            return self.draw(shape, area);
        }
        self.context.save();
        clip.inspect(|&clip| self.clip(clip));
        if dashed {
            let dashes = js_sys::Array::of2(&3.into(), &5.into());
            _ = self.context.set_line_dash(&dashes);
        }
        self.draw(shape, area);
        self.context.restore();
    }

    fn draw(&mut self, Shape { form, style, .. }: &Shape, area: Rect) {
        let context = self.context;
        match form {
            Form::Lines { runs, closed } => {
                context.begin_path();
                runs.iter().for_each(|run| self.trace(run, Vec2::ZERO, 1.0));
                if *closed {
                    context.close_path();
                }
                self.ink(style);
            }
            Form::Trail {
                points,
                offset,
                scale,
            } => {
                context.begin_path();
                // Stroking costs as much where it is clipped away.
                let near = area
                    .grown(style.width + 1.0)
                    .moved(-*offset / *scale, scale.recip());
                for run in damage::runs_within(points, near) {
                    self.trace(run, *offset, *scale);
                }
                self.ink(style);
            }
            Form::Disc { center, radius } => {
                context.begin_path();
                _ = context.arc(center.x.into(), center.y.into(), (*radius).into(), 0.0, TAU);
                self.ink(style);
            }
            Form::Specks { corners, side } => {
                context.set_fill_style_str(self.inks.of(style.color));
                for &corner in corners {
                    let [x, y, width, height] = sides(Rect::new(corner, Vec2::splat(*side)));
                    context.fill_rect(x, y, width, height);
                }
            }
            Form::Block { rect, rounding } => {
                let [x, y, width, height] = sides(*rect);
                context.begin_path();
                _ = context.round_rect_with_f64(x, y, width, height, (*rounding).into());
                self.ink(style);
            }
            Form::Art {
                picture,
                center,
                height,
                angle,
            } => self.draw_art(picture, *center, *height, *angle, style.color),
            Form::Label {
                text, rect, align, ..
            } => {
                let (name, x) = match align {
                    Align::Left => ("left", rect.min.x),
                    Align::Center => ("center", rect.min.x.midpoint(rect.max.x)),
                    Align::Right => ("right", rect.max.x),
                };
                context.set_text_align(intern(name));
                context.set_fill_style_str(self.inks.of(style.color));
                _ = context.fill_text(text, x.into(), rect.min.y.midpoint(rect.max.y).into());
            }
        }
    }

    fn draw_art(
        &mut self,
        picture: &'static Picture,
        center: Vec2,
        height: f32,
        angle: f32,
        lane: Color,
    ) {
        let (context, inks) = (self.context, self.inks);
        let color = |color| {
            inks.of(if let Color::Lane(_) = color {
                lane
            } else {
                color
            })
        };
        let is_small = height * picture.aspect().max(1.0) <= LARGEST_SPRITE;
        let key = (picture, height, lane);
        let image = match picture.own_index() {
            Some(index) => inks.pictures.get(index).map(|image| (image, Vec2::ONE)),
            None if is_small => self.sprites.get(key, inks.density, &color),
            None => None,
        };
        let copy = |(image, shape): (&ImageBitmap, Vec2), center: Vec2| {
            let [x, y, width, height] = sides(Rect::centered(center, shape * height * 0.5));
            _ = context.draw_image_with_image_bitmap_and_dw_and_dh(image, x, y, width, height);
        };
        if let Some(image) = image.filter(|_| angle == 0.0) {
            return copy(image, center);
        }
        let [x, y] = center.as_dvec2().into();
        let [cos, sin] = Vec2::from_angle(angle).as_dvec2().into();
        context.save();
        _ = context.transform(cos, sin, -sin, cos, x, y);
        if let Some(image) = image {
            copy(image, Vec2::ZERO);
        } else {
            let scale = f64::from(height / picture.size.y);
            let [x, y] = (picture.size.as_dvec2() * scale * -0.5).into();
            _ = context.transform(scale, 0.0, 0.0, scale, x, y);
            paint_paths(context, picture, &color);
        }
        context.restore();
    }

    fn trace(&self, points: &[Vec2], offset: Vec2, scale: f32) {
        for (index, &point) in points.iter().enumerate() {
            let [x, y] = (offset + point * scale).as_dvec2().into();
            if index == 0 {
                self.context.move_to(x, y);
            } else {
                self.context.line_to(x, y);
            }
        }
    }

    /// Fills or strokes the present path.
    fn ink(&self, style: &Style) {
        let (context, color) = (self.context, self.inks.of(style.color));
        if style.width == 0.0 {
            context.set_fill_style_str(color);
            context.fill();
        } else {
            context.set_stroke_style_str(color);
            context.set_line_width(style.width.into());
            context.stroke();
        }
    }

    fn clip(&self, rect: Rect) {
        let [x, y, width, height] = sides(rect);
        self.context.begin_path();
        self.context.rect(x, y, width, height);
        self.context.clip();
    }
}

fn sides(rect: Rect) -> [f64; 4] {
    [rect.min.x, rect.min.y, rect.size().x, rect.size().y].map(f64::from)
}
