//! Makes a drawing, a shape at a time, and keeps its labels apart.

use super::drawing::{Align, Color, FONT_SIZE, Form, Rect, Shape, Style, text_width};
use super::picture::Picture;
use super::polyline;
use glam::Vec2;

/// A canvas is slow with a dashed line that runs for millions of pixels.
const FAR: f32 = 20_000.0;
/// How much wider bold letters are.
pub const BOLD: f32 = 1.14;

pub struct Pen {
    shapes: Vec<Shape>,
    /// The whole picture.
    area: Rect,
    /// What the labels and badges cover.
    taken: Vec<Rect>,
    /// The labels that give way to those, by their places in `shapes`.
    minor: Vec<(usize, Rect)>,
    /// What is drawn from here on belongs to this body.
    pub body: Option<usize>,
    /// It is cut to this.
    pub clip: Option<Rect>,
    /// And is this opaque.
    pub opacity: f32,
}

/// An outline, to be filled or stroked any number of times.
pub struct Outline<'a> {
    pen: &'a mut Pen,
    form: Form,
    opacity: f32,
}

/// To a quarter of a pixel, so that a drawing in which nothing is seen to move equals the last.
fn snap(length: f32) -> f32 {
    if length.is_nan() {
        return FAR;
    }
    (length.clamp(-FAR, FAR) * 4.0).round() / 4.0
}

fn snap_point(point: Vec2) -> Vec2 {
    point.clamp_length_max(FAR).map(snap)
}

fn snap_all(points: &[Vec2]) -> Vec<Vec2> {
    points.iter().copied().map(snap_point).collect()
}

/// Pulling a far corner in would also move the sides that pass through the picture, so those are cut.
fn snap_line(points: &[Vec2], closed: bool) -> Vec<Vec2> {
    let reach = FAR * 0.5;
    if points.iter().any(|at| at.abs().max_element() > reach) {
        snap_all(&polyline::within(points, reach, closed))
    } else {
        snap_all(points)
    }
}

impl Pen {
    pub fn new(size: Vec2) -> Self {
        Self {
            shapes: Vec::with_capacity(64),
            area: Rect::new(Vec2::ZERO, size),
            taken: Vec::new(),
            minor: Vec::new(),
            body: None,
            clip: None,
            opacity: 1.0,
        }
    }

    pub fn finish(mut self) -> Vec<Shape> {
        for &(index, rect) in self.minor.iter().rev() {
            if self.area.holds(rect) && self.is_free(rect) {
                self.taken.push(rect);
            } else {
                self.shapes.remove(index);
            }
        }
        self.shapes
    }

    fn outline(&mut self, form: Form) -> Outline<'_> {
        Outline {
            opacity: self.opacity,
            pen: self,
            form,
        }
    }

    pub fn line(&mut self, points: &[Vec2]) -> Outline<'_> {
        let runs = vec![snap_line(points, false)];
        self.outline(Form::Lines {
            runs,
            closed: false,
        })
    }

    pub fn lines(&mut self, runs: &[Vec<Vec2>]) -> Outline<'_> {
        let runs = runs.iter().map(|run| snap_line(run, false)).collect();
        self.outline(Form::Lines {
            runs,
            closed: false,
        })
    }

    pub fn trail(&mut self, points: &[Vec2], offset: Vec2, scale: f32) -> Outline<'_> {
        let snap = |point: &Vec2| (point.clamp_length_max(FAR / scale) * 4.0).round() / 4.0;
        self.outline(Form::Trail {
            points: points.iter().map(snap).collect(),
            offset: snap_point(offset),
            scale,
        })
    }

    pub fn polygon(&mut self, corners: &[Vec2]) -> Outline<'_> {
        let runs = vec![snap_line(corners, true)];
        self.outline(Form::Lines { runs, closed: true })
    }

    pub fn polygons(&mut self, runs: &[Vec<Vec2>]) -> Outline<'_> {
        let runs = runs.iter().map(|run| snap_line(run, true)).collect();
        self.outline(Form::Lines { runs, closed: true })
    }

    pub fn disc(&mut self, center: Vec2, radius: f32) -> Outline<'_> {
        self.outline(Form::Disc {
            center: snap_point(center),
            radius: snap(radius.abs()),
        })
    }

    pub fn block(&mut self, Rect { min, max }: Rect, rounding: f32) -> Outline<'_> {
        let (min, max) = (min.map(snap), max.map(snap));
        let rect = Rect { min, max };
        self.outline(Form::Block { rect, rounding })
    }

    pub fn specks(&mut self, corners: &[Vec2], side: f32, color: Color) {
        if !corners.is_empty() {
            let corners = snap_all(corners);
            self.outline(Form::Specks { corners, side }).fill(color);
        }
    }

    /// `height` px high, turned clockwise by `angle`. `color` is the lane's.
    pub fn art(
        &mut self,
        picture: &'static Picture,
        center: Vec2,
        height: f32,
        angle: f32,
        color: Color,
    ) {
        let form = Form::Art {
            picture,
            center: snap_point(center),
            height: snap(height),
            angle: snap(angle * 50.0) / 50.0,
        };
        self.outline(form).fill(color);
    }

    /// An arrow, with a rim if it must stand clear of what is behind.
    pub fn arrow(&mut self, tail: Vec2, tip: Vec2, width: f32, color: Color, rim: Option<Color>) {
        let Some(along) = (tip - tail).try_normalize() else {
            return;
        };
        let head = (4.0 + 1.3 * width).min(tip.distance(tail));
        let (neck, across) = (tip - along * head, along.perp());
        let shaft = across * width * 0.5;
        let barb = across * (head * 0.62).max(width * 0.5);
        let mut outline = self.polygon(&[
            tail + shaft,
            neck + shaft,
            neck + barb,
            tip,
            neck - barb,
            neck - shaft,
            tail - shaft,
        ]);
        if let Some(rim) = rim {
            outline.stroke(rim, 2.0);
        }
        outline.fill(color);
    }

    /// The mark across an arrow that has been cut short.
    pub fn gap(&mut self, at: Vec2, along: Vec2, width: f32, color: Color, paper: Color) {
        let slant = (along.perp() + along * 0.5) * (width * 0.5 + 2.5);
        self.line(&[at - slant, at + slant])
            .stroke(color, 5.0)
            .stroke(paper, 2.5);
    }

    /// Keeps minor labels off a part of the picture.
    pub fn reserve(&mut self, rect: Rect) {
        self.taken.push(rect);
    }

    pub fn is_free(&self, rect: Rect) -> bool {
        !self.taken.iter().any(|other| other.meets(rect))
    }

    /// A label that must be read. It is moved in from the picture's edge.
    pub fn label(&mut self, text: &str, at: Vec2, align: Align, color: Color) {
        self.write_inside(text, room(text_width(text), at, align), align, color, false);
    }

    pub fn bold_label(&mut self, text: &str, at: Vec2, align: Align, color: Color) {
        let rect = room(text_width(text) * BOLD, at, align);
        self.write_inside(text, rect, align, color, true);
    }

    /// A label that is left out where it would be cut, or would meet another.
    pub fn minor_label(&mut self, text: &str, at: Vec2, align: Align, color: Color) {
        let rect = room(text_width(text), at, align);
        self.minor.push((self.shapes.len(), rect));
        self.write(text, rect, align, color, false);
    }

    fn write_inside(&mut self, text: &str, rect: Rect, align: Align, color: Color, bold: bool) {
        let corner = rect.min.min(self.area.max - rect.size()).max(Vec2::ZERO);
        let rect = Rect::new(corner, rect.size());
        self.reserve(rect);
        self.write(text, rect, align, color, bold);
    }

    fn write(&mut self, text: &str, rect: Rect, align: Align, color: Color, bold: bool) {
        let (min, max) = (rect.min.map(snap), rect.max.map(snap));
        let form = Form::Label {
            text: text.into(),
            rect: Rect { min, max },
            align,
            bold,
        };
        self.outline(form).fill(color);
    }
}

/// What a label of this width covers.
pub fn room(width: f32, at: Vec2, align: Align) -> Rect {
    let before = [0.0, 0.5, 1.0][align as usize] * width;
    Rect::new(
        at - Vec2::new(before, FONT_SIZE * 0.5),
        Vec2::new(width, FONT_SIZE),
    )
}

impl Outline<'_> {
    /// For the fills and strokes that follow.
    pub fn faded(&mut self, opacity: f32) -> &mut Self {
        self.opacity = self.pen.opacity * opacity;
        self
    }

    pub fn fill(&mut self, color: Color) -> &mut Self {
        self.add(color, 0.0, false)
    }

    pub fn stroke(&mut self, color: Color, width: f32) -> &mut Self {
        self.add(color, snap(width * 2.5).max(0.25) / 2.5, false)
    }

    pub fn dash(&mut self, color: Color, width: f32) -> &mut Self {
        self.add(color, width, true)
    }

    fn add(&mut self, color: Color, width: f32, dashed: bool) -> &mut Self {
        let style = Style {
            color,
            width,
            dashed,
            opacity: snap(self.opacity * 25.0) / 25.0,
            clip: self.pen.clip,
        };
        self.pen.shapes.push(Shape {
            form: self.form.clone(),
            style,
            body: self.pen.body,
        });
        self
    }
}
