//! Plays a drawing on a canvas.

use crate::stage::drawing::{Align, Color, Form, Rect, Shape, Style};
use crate::stage::picture::Picture;
use glam::Vec2;
use std::f64::consts::TAU;
use web_sys::{CanvasRenderingContext2d, Path2d};

const FONTS: [&str; 2] = [
    "500 12px Inter, system-ui, sans-serif",
    "700 12px Inter, system-ui, sans-serif",
];

/// The outlines of the pictures drawn so far, which the browser has parsed.
#[derive(Default)]
pub struct Outlines(Vec<(&'static Picture, Vec<Option<Path2d>>)>);

impl Outlines {
    fn of(&mut self, picture: &'static Picture) -> &[Option<Path2d>] {
        let known = self.0.iter().position(|entry| entry.0 == picture);
        let index = known.unwrap_or_else(|| {
            let layers = picture.layers.iter();
            let parsed = layers.map(|layer| Path2d::new_with_path_string(layer.outline?).ok());
            self.0.push((picture, parsed.collect()));
            self.0.len() - 1
        });
        &self.0[index].1
    }
}

pub struct Canvas<'a> {
    pub context: &'a CanvasRenderingContext2d,
    pub outlines: &'a mut Outlines,
    /// Each lane's colour.
    pub lanes: &'a [&'a str],
    /// Whether the page is dark.
    pub dark: bool,
}

/// Sets what every shape shares. It is done once, since setting a font is slow.
pub fn prepare(context: &CanvasRenderingContext2d) {
    context.set_line_cap("round");
    context.set_line_join("round");
    context.set_font(FONTS[0]);
    context.set_text_baseline("middle");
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
            self.draw_apart(shape);
        }
        context.restore();
    }

    pub fn clear(&self, area: Rect) {
        let [x, y, width, height] = sides(area);
        self.context.clear_rect(x, y, width, height);
    }

    fn draw_apart(&mut self, shape: &Shape) {
        let Style { clip, dashed, .. } = shape.style;
        if clip.is_none() && !dashed {
            return self.draw(shape);
        }
        self.context.save();
        clip.inspect(|&clip| self.clip(clip));
        if dashed {
            let dashes = js_sys::Array::of2(&3.into(), &5.into());
            _ = self.context.set_line_dash(&dashes);
        }
        self.draw(shape);
        self.context.restore();
    }

    fn draw(&mut self, Shape { form, style, .. }: &Shape) {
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
                self.trace(points, *offset, *scale);
                self.ink(style);
            }
            Form::Disc { center, radius } => {
                context.begin_path();
                _ = context.arc(center.x.into(), center.y.into(), (*radius).into(), 0.0, TAU);
                self.ink(style);
            }
            Form::Specks { corners, side } => {
                context.set_fill_style_str(self.resolve(style.color));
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
                context.set_text_align(name);
                context.set_fill_style_str(self.resolve(style.color));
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
        let context = self.context;
        let across = Vec2::from_angle(angle) * (height / picture.size.y);
        let [cos, sin] = across.as_dvec2().into();
        let [x, y] = (center - across.rotate(picture.size * 0.5))
            .as_dvec2()
            .into();
        let (dark, lane) = (self.dark, resolve(lane, self.lanes, self.dark));
        context.save();
        _ = context.transform(cos, sin, -sin, cos, x, y);
        for (layer, outline) in picture.layers.iter().zip(self.outlines.of(picture)) {
            let Some(outline) = outline else { continue };
            if let Some(color) = layer.fill {
                context.set_fill_style_str(resolve(color, &[lane], dark));
                context.fill_with_path_2d(outline);
            }
            if let Some(color) = layer.stroke {
                context.set_stroke_style_str(resolve(color, &[lane], dark));
                context.set_line_width(layer.width.into());
                context.stroke_with_path(outline);
            }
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
        let (context, color) = (self.context, self.resolve(style.color));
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

    fn resolve(&self, color: Color) -> &str {
        resolve(color, self.lanes, self.dark)
    }
}

fn resolve<'a>(color: Color, lanes: &[&'a str], dark: bool) -> &'a str {
    match color {
        Color::Lane(lane) => lanes.get(lane).copied().unwrap_or("gray"),
        Color::Themed(pair) => pair[usize::from(dark)],
    }
}

fn sides(rect: Rect) -> [f64; 4] {
    [rect.min.x, rect.min.y, rect.size().x, rect.size().y].map(f64::from)
}
