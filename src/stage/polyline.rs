//! A long line, cut down to the corners that can be seen. Stroking is most of a frame's cost.

use glam::Vec2;

/// A corner is kept once the line has strayed this far from straight on, in px. On a curve, the
/// line that is drawn is off by about a quarter of it.
const STRAY: f32 = 0.8;
/// In px. What is this near the canvas may show on it.
const MARGIN: f32 = 3.0;

pub struct Polyline {
    size: Vec2,
    runs: Vec<Vec<Vec2>>,
    /// The last corner, and the last point after it.
    open: Option<(Vec2, Vec2)>,
    /// The way that the line left the last corner; zero until it has.
    heading: Vec2,
}

impl Polyline {
    /// An empty line, for a canvas of this size in px.
    pub fn within(size: Vec2) -> Self {
        Self {
            size,
            runs: Vec::new(),
            open: None,
            heading: Vec2::ZERO,
        }
    }

    pub fn add(&mut self, point: Vec2) {
        let (mut corner, last) = self.open.unwrap_or((point, point));
        let strays = self.heading.perp_dot(point - corner).abs() > STRAY;
        if strays || self.heading.dot(point - last) < 0.0 {
            self.keep(corner, last);
            (corner, self.heading) = (last, Vec2::ZERO);
        }
        if self.heading == Vec2::ZERO && point.distance(corner) > STRAY * 0.5 {
            self.heading = (point - corner).normalize_or_zero();
        }
        self.open = Some((corner, point));
    }

    /// The stretches that are in view.
    pub fn finish(mut self) -> Vec<Vec<Vec2>> {
        if let Some((corner, last)) = self.open {
            self.keep(corner, last);
        }
        self.runs
    }

    /// Whether the box around two points meets the canvas.
    pub fn is_in_view(&self, a: Vec2, b: Vec2) -> bool {
        a.max(b).min_element() >= -MARGIN && (a.min(b) - self.size).max_element() <= MARGIN
    }

    fn keep(&mut self, from: Vec2, to: Vec2) {
        if !self.is_in_view(from, to) {
            return;
        }
        match self.runs.last_mut().filter(|run| run.last() == Some(&from)) {
            Some(run) => run.push(to),
            None => self.runs.push(vec![from, to]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn runs(points: impl IntoIterator<Item = Vec2>) -> Vec<Vec<Vec2>> {
        let mut line = Polyline::within(Vec2::splat(400.0));
        points.into_iter().for_each(|point| line.add(point));
        line.finish()
    }

    fn along_x(xs: impl IntoIterator<Item = i16>) -> Vec<Vec2> {
        xs.into_iter().map(|x| Vec2::new(x.into(), 9.0)).collect()
    }

    #[test]
    fn a_straight_line_keeps_its_ends_and_its_turning_point() {
        let there_and_back = along_x((0..300).chain((100..299).rev()));
        assert_eq!(runs(there_and_back), [along_x([0, 299, 100])]);
    }

    #[test]
    fn a_circle_stays_within_a_third_of_a_pixel() {
        let (center, radius) = (Vec2::splat(200.0), 150.0);
        let at = |index: u16| center + Vec2::from_angle(f32::from(index) * 0.01) * radius;
        let [corners] = &runs((0..628).map(at))[..] else {
            panic!("it is all in view");
        };
        assert!(corners.len() < 80);
        for side in corners.windows(2) {
            assert!(radius - side[0].midpoint(side[1]).distance(center) < 0.33);
        }
    }

    #[test]
    fn what_is_out_of_view_is_left_out() {
        let [a, b, c, d] = [[9., 9.], [900., 9.], [900., 99.], [9., 99.]].map(Vec2::from);
        assert_eq!(runs([a, b, c, d]), [[a, b], [c, d]]);
    }
}
