//! The few canvas operations that the stage uses, in terms of points.

use glam::Vec2;
use web_sys::{CanvasRenderingContext2d, Path2d};

const FONT: &str = "600 11px Inter, system-ui, sans-serif";
/// A canvas is slow with a dashed line that runs for millions of pixels.
const FAR: f32 = 20_000.0;

/// Which part of a text is at its point.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Center,
    Right,
}

pub struct Pen<'a>(&'a CanvasRenderingContext2d);

fn coordinates(point: Vec2) -> (f64, f64) {
    let point = point.clamp_length_max(FAR);
    (point.x.into(), point.y.into())
}

impl<'a> Pen<'a> {
    pub fn new(context: &'a CanvasRenderingContext2d) -> Self {
        context.set_line_cap("round");
        context.set_line_join("round");
        Self(context)
    }

    /// Begins a new path through `points`.
    pub fn path(&self, points: &[Vec2]) -> &Self {
        self.0.begin_path();
        self.also(points)
    }

    /// Begins a new path through each of `runs`.
    pub fn runs(&self, runs: &[Vec<Vec2>]) {
        self.0.begin_path();
        runs.iter().for_each(|run| _ = self.also(run));
    }

    /// Adds a separate run of points to the path.
    pub fn also(&self, points: &[Vec2]) -> &Self {
        for (index, &point) in points.iter().enumerate() {
            let (x, y) = coordinates(point);
            if index == 0 {
                self.0.move_to(x, y)
            } else {
                self.0.line_to(x, y)
            }
        }
        self
    }

    pub fn close(&self) -> &Self {
        self.0.close_path();
        self
    }

    pub fn circle(&self, center: Vec2, radius: f32) -> &Self {
        let (x, y) = coordinates(center);
        self.0.begin_path();
        // The canvas refuses only a negative radius.
        let _ = self.0.arc(
            x,
            y,
            radius.abs().min(FAR).into(),
            0.0,
            std::f64::consts::TAU,
        );
        self
    }

    pub fn rounded(&self, corner: Vec2, size: Vec2, radius: f32) -> &Self {
        let ((x, y), (width, height)) = (coordinates(corner), coordinates(size));
        self.0.begin_path();
        let _ = self
            .0
            .round_rect_with_f64(x, y, width, height, radius.abs().into());
        self
    }

    pub fn fill(&self, color: &str) -> &Self {
        self.0.set_fill_style_str(color);
        self.0.fill();
        self
    }

    pub fn stroke(&self, color: &str, width: f32) -> &Self {
        self.0.set_stroke_style_str(color);
        self.0.set_line_width(width.min(FAR).into());
        self.0.stroke();
        self
    }

    pub fn dash(&self, color: &str, width: f32) -> &Self {
        self.apart(&|| {
            let _ = self
                .0
                .set_line_dash(&js_sys::Array::of2(&3.into(), &5.into()));
            self.stroke(color, width);
        });
        self
    }

    /// Strokes with plain corners, which is much cheaper for a line that has many.
    pub fn stroke_bevelled(&self, color: &str, width: f32) {
        self.0.set_line_join("bevel");
        self.stroke(color, width);
        self.0.set_line_join("round");
    }

    /// One at a time: a canvas is slower with one large path than with many small ones.
    pub fn dots(&self, centers: &[Vec2], radius: f32, color: &str) {
        self.0.set_fill_style_str(color);
        for &center in centers {
            self.circle(center, radius).0.fill();
        }
    }

    pub fn block(&self, corner: Vec2, size: Vec2, color: &str) {
        self.blocks(&mut [corner].into_iter(), size, color);
    }

    /// Many blocks of one size.
    pub fn blocks(&self, corners: &mut dyn Iterator<Item = Vec2>, size: Vec2, color: &str) {
        self.0.set_fill_style_str(color);
        corners.for_each(|corner| {
            self.0.fill_rect(
                corner.x.into(),
                corner.y.into(),
                size.x.into(),
                size.y.into(),
            )
        });
    }

    /// Runs `draw`, then puts back the opacity, transform and clip.
    pub fn apart(&self, draw: &dyn Fn()) {
        self.0.save();
        draw();
        self.0.restore();
    }

    pub fn faded(&self, opacity: f32, draw: &dyn Fn()) {
        self.0.set_global_alpha(opacity.into());
        draw();
        self.0.set_global_alpha(1.0);
    }

    pub fn clip(&self) {
        self.0.clip();
    }

    /// Draws from here on with the origin at `at`, turned clockwise by `angle` and scaled.
    pub fn place(&self, at: Vec2, angle: f32, scale: f32) {
        let ((sin, cos), (x, y)) = (libm::sincosf(angle), coordinates(at));
        let (sin, cos) = (f64::from(sin * scale), f64::from(cos * scale));
        let _ = self.0.transform(cos, sin, -sin, cos, x, y);
    }

    pub fn fill_outline(&self, outline: &Path2d, color: &str) {
        self.0.set_fill_style_str(color);
        self.0.fill_with_path_2d(outline);
    }

    pub fn stroke_outline(&self, outline: &Path2d, color: &str, width: f32) {
        self.0.set_stroke_style_str(color);
        self.0.set_line_width(width.into());
        self.0.stroke_with_path(outline);
    }

    pub fn text(&self, text: &str, at: Vec2, align: Align, color: &str) {
        let (x, y) = coordinates(at);
        // Setting a font is slow even when it is the same one.
        if self.0.font() != FONT {
            self.0.set_font(FONT);
        }
        self.0.set_text_baseline("middle");
        self.0
            .set_text_align(["left", "center", "right"][align as usize]);
        self.0.set_fill_style_str(color);
        let _ = self.0.fill_text(text, x, y);
    }

    /// An arrow with a rim of `rim`, which keeps it clear of whatever is behind.
    pub fn arrow(&self, tail: Vec2, tip: Vec2, width: f32, color: &str, rim: &str) {
        let Some(along) = (tip - tail).try_normalize() else {
            return;
        };
        let head = (4.0 + 1.3 * width).min(tip.distance(tail));
        let (neck, across) = (tip - along * head, along.perp());
        let (shaft, barb) = (
            across * width * 0.5,
            across * (head * 0.62).max(width * 0.5),
        );
        self.path(&[
            tail + shaft,
            neck + shaft,
            neck + barb,
            tip,
            neck - barb,
            neck - shaft,
            tail - shaft,
        ])
        .close();
        self.stroke(rim, 2.0).fill(color);
    }
}

/// Near enough to lay a label out by, in px.
pub fn text_width(text: &str) -> f32 {
    text.chars().count() as f32 * 6.4
}
