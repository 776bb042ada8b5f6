//! The pictures of `art/`: SVG files that hold nothing but a `viewBox` and `<path>` elements.
//!
//! `currentColor` is the lane's colour, and `data-dark` replaces a path's colour on a dark page.

use super::pen::Pen;
use crate::scene::art;
use glam::Vec2;
use std::cell::OnceCell;
use web_sys::Path2d;

struct Layer {
    id: Option<&'static str>,
    outline: Option<Path2d>,
    fill: Option<&'static str>,
    stroke: Option<&'static str>,
    width: f32,
    dark: Option<&'static str>,
}

pub struct Picture {
    pub size: Vec2,
    layers: Vec<Layer>,
}

/// The pictures of one folder, each parsed when first drawn.
pub struct Gallery(Vec<(&'static str, &'static str, OnceCell<Picture>)>);

impl Gallery {
    pub fn new(folder: &str) -> Self {
        Self(
            art::pictures(folder)
                .map(|(name, svg)| (name, svg, OnceCell::new()))
                .collect(),
        )
    }

    pub fn get(&self, name: &str) -> Option<&Picture> {
        let (_, svg, picture) = self.0.iter().find(|entry| entry.0 == name)?;
        Some(picture.get_or_init(|| Picture::parse(svg)))
    }
}

fn attribute(element: &'static str, name: &str) -> Option<&'static str> {
    element
        .split_once(&format!(" {name}=\""))?
        .1
        .split('"')
        .next()
}

impl Picture {
    fn parse(svg: &'static str) -> Self {
        let mut view_box = attribute(svg, "viewBox")
            .unwrap_or_default()
            .split(' ')
            .skip(2);
        let mut side = || {
            view_box
                .next()
                .and_then(|text| text.parse::<f64>().ok())
                .unwrap_or(100.0) as f32
        };
        let layer = |element| Layer {
            id: attribute(element, "id"),
            outline: attribute(element, "d").and_then(|d| Path2d::new_with_path_string(d).ok()),
            fill: attribute(element, "fill"),
            stroke: attribute(element, "stroke"),
            width: attribute(element, "stroke-width")
                .and_then(|text| text.parse::<f64>().ok())
                .unwrap_or(1.0) as f32,
            dark: attribute(element, "data-dark"),
        };
        Self {
            size: Vec2::new(side(), side()),
            layers: svg.split("<path").skip(1).map(layer).collect(),
        }
    }

    /// The fill of the path with this `id`.
    pub fn color(&self, id: &str, dark: bool) -> Option<&'static str> {
        let layer = self.layers.iter().find(|layer| layer.id == Some(id))?;
        layer.dark.filter(|_| dark).or(layer.fill)
    }

    /// Draws it `height` px high around `center`, turned clockwise by `angle`.
    pub fn draw(
        &self,
        pen: &Pen,
        center: Vec2,
        height: f32,
        angle: f32,
        lane_color: &str,
        dark: bool,
    ) {
        let scale = height / self.size.y;
        let corner = center - Vec2::from_angle(angle).rotate(self.size * 0.5 * scale);
        pen.apart(&|| {
            pen.place(corner, angle, scale);
            for layer in &self.layers {
                let Some(outline) = &layer.outline else {
                    continue;
                };
                let color = |given| {
                    if given == "currentColor" {
                        lane_color
                    } else {
                        layer.dark.filter(|_| dark).unwrap_or(given)
                    }
                };
                if let Some(fill) = layer.fill {
                    pen.fill_outline(outline, color(fill));
                }
                if let Some(stroke) = layer.stroke {
                    pen.stroke_outline(outline, color(stroke), layer.width);
                }
            }
        });
    }
}
