//! Which part of a picture must be painted again to turn one drawing into the next.

use super::drawing::{Form, Rect, Shape};
use glam::Vec2;

/// Past this many, painting one large patch costs less.
const MOST_PATCHES: usize = 6;
/// A shape is known again this many places from where it was.
const FARTHEST_MATCH: usize = 8;

/// Patches that do not meet, and that hold every pixel in which the two may differ.
pub fn between(before: &[Shape], after: &[Shape]) -> Vec<Rect> {
    let (mut before, mut after) = without_common_ends(before, after);
    let mut patches = Vec::new();
    while let ([old, ..], [new, ..]) = (before, after) {
        // What only one of them has, such as a trail's new dot, must not put the rest out of step.
        let (longer, shorter) = match before.len() > after.len() {
            true => (&mut before, after),
            false => (&mut after, before),
        };
        let surplus = (longer.len() - shorter.len()).min(FARTHEST_MATCH);
        let extra = longer[..=surplus].iter().position(|it| *it == shorter[0]);
        for shape in longer.split_off(..extra.unwrap_or(0)).unwrap_or_default() {
            add(&mut patches, shape.bounds());
        }
        if extra.is_none() {
            add(&mut patches, change(old, new));
        }
        (before, after) = (&before[1..], &after[1..]);
    }
    for shape in before.iter().chain(after) {
        add(&mut patches, shape.bounds());
    }
    patches
}

fn add(patches: &mut Vec<Rect>, mut patch: Rect) {
    if patch.size().min_element() <= 0.0 {
        return;
    }
    let is_full = patches.len() == MOST_PATCHES;
    // With room between them, so that they stay apart when grown to whole pixels.
    while let Some(at) = patches
        .iter()
        .position(|other| is_full || other.meets(patch.grown(3.0)))
    {
        patch = patch.union(patches.swap_remove(at));
    }
    patches.push(patch);
}

/// How many shapes at the back are the same in both.
pub fn common_start(a: &[Shape], b: &[Shape]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

/// The stretches of a line whose sides may pass through `area`.
pub fn runs_within(points: &[Vec2], area: Rect) -> Vec<&[Vec2]> {
    let (mut runs, mut start) = (Vec::new(), 0);
    for end in 1..=points.len() {
        let from = points[end - 1];
        let goes_on = points.get(end).is_some_and(|&to| {
            let (min, max) = (from.min(to), from.max(to));
            area.meets(Rect { min, max })
        });
        if !goes_on {
            if end - start > 1 {
                runs.push(&points[start..end]);
            }
            start = end;
        }
    }
    runs
}

fn without_common_ends<'a>(a: &'a [Shape], b: &'a [Shape]) -> (&'a [Shape], &'a [Shape]) {
    let head = common_start(a, b);
    let (a, b) = (&a[head..], &b[head..]);
    let backwards = a.iter().rev().zip(b.iter().rev());
    let tail = backwards.take_while(|(a, b)| a == b).count();
    (&a[..a.len() - tail], &b[..b.len() - tail])
}

fn change(before: &Shape, after: &Shape) -> Rect {
    match (trail(before), trail(after)) {
        // A trail changes only from its last shared corner on.
        (Some((a, view)), Some((b, same))) if view == same && before.style == after.style => {
            let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
            let from = shared.saturating_sub(1);
            let ends = Rect::around(&a[from..]).union(Rect::around(&b[from..]));
            after.with_rim(ends.moved(view.0, view.1))
        }
        _ => before.bounds().union(after.bounds()),
    }
}

fn trail(shape: &Shape) -> Option<(&[Vec2], (Vec2, f32))> {
    match &shape.form {
        Form::Trail {
            points,
            offset,
            scale,
        } => Some((points, (*offset, *scale))),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::super::drawing::Color;
    use super::super::pen::Pen;
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    const INK: Color = Color::plain("#000");

    fn discs(centers: &[(u8, u8)]) -> Vec<Shape> {
        let mut pen = Pen::new(Vec2::splat(100.0));
        for &(x, y) in centers {
            pen.disc(Vec2::new(x.into(), y.into()) * 20.0, 3.0)
                .fill(INK);
        }
        pen.finish()
    }

    #[test]
    fn a_trail_that_grows_is_damaged_only_at_its_end() {
        let trail = |end: f32| {
            let mut pen = Pen::new(Vec2::splat(100.0));
            let points = [Vec2::ZERO, Vec2::new(50.0, 40.0), Vec2::new(end, 40.0)];
            pen.trail(&points, Vec2::ZERO, 1.0).stroke(INK, 2.0);
            pen.finish()
        };
        let end = Rect::new(Vec2::new(50.0, 40.0), Vec2::X * 20.0);
        assert_eq!(between(&trail(60.0), &trail(70.0)), [end.grown(2.0)]);
        assert_eq!(between(&trail(60.0), &trail(60.0)), []);
    }

    #[test]
    fn a_shape_that_comes_or_goes_leaves_those_after_it_alone() {
        let fewer = discs(&[(0, 0), (2, 2), (3, 3), (4, 0)]);
        let more = discs(&[(0, 0), (1, 1), (2, 2), (3, 3), (4, 4)]);
        let patches = [more[1].bounds(), fewer[3].bounds().union(more[4].bounds())];
        assert_eq!(between(&fewer, &more), patches);
        assert_eq!(between(&more, &fewer), patches);
    }

    #[test]
    fn a_line_that_comes_back_to_a_patch_is_played_only_where_it_is_there() {
        let corners = [(0, 0), (0, 50), (50, 50), (50, 2), (2, 2), (2, -50)];
        let line = corners.map(|corner| glam::IVec2::from(corner).as_vec2());
        let patch = |x: f32| Rect::centered(Vec2::X * x, Vec2::splat(5.0));
        assert_eq!(runs_within(&line, patch(0.0)), [&line[..2], &line[3..]]);
        assert!(runs_within(&line, patch(-99.0)).is_empty());
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), ..Default::default() })]
        #[test]
        fn outside_the_damage_both_drawings_have_the_same_shapes_in_the_same_order(
            a in prop::collection::vec((0..3u8, 0..2u8), 0..6),
            b in prop::collection::vec((0..3u8, 0..2u8), 0..6),
        ) {
            let (a, b) = (discs(&a), discs(&b));
            let damage = between(&a, &b);
            let outside = |shapes: &[Shape]| -> Vec<Shape> {
                shapes.iter().filter(|shape| !damage.iter().any(|patch| patch.holds(shape.bounds()))).cloned().collect()
            };
            prop_assert_eq!(outside(&a), outside(&b));
        }
    }
}
