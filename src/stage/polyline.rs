//! A long line, cut down to the corners that can be seen. Stroking is most of a frame's cost.

use glam::Vec2;

/// A corner is kept once the line has strayed this far from straight on, in px. On a curve, the
/// line that is drawn is off by about a quarter of it.
const STRAY: f32 = 0.8;
/// A growing line's last side is painted again in every frame, so even a straight one has corners:
/// after this many px, or this share of the way from its start if that is more.
const LONGEST_SIDE: (f32, f32) = (24.0, 0.08);

/// The corners of a line's beginning are the same however it goes on.
pub fn corners(points: &[Vec2]) -> Vec<Vec2> {
    let Some(&first) = points.iter().find(|point| point.is_finite()) else {
        return Vec::new();
    };
    let mut kept = vec![first];
    // `heading` is the way that the line left the last corner; zero until it has.
    let (mut corner, mut last, mut heading) = (first, first, Vec2::ZERO);
    let mut longest = LONGEST_SIDE.0;
    for &point in points {
        if !point.is_finite() {
            continue;
        }
        let turns =
            heading.perp_dot(point - corner).abs() > STRAY || heading.dot(point - last) < 0.0;
        if turns || last.distance_squared(corner) > longest * longest {
            kept.push(last);
            longest = LONGEST_SIDE.0.max(LONGEST_SIDE.1 * last.distance(first));
            (corner, heading) = (last, Vec2::ZERO);
        }
        if heading == Vec2::ZERO && point.distance(corner) > STRAY * 0.5 {
            heading = (point - corner).normalize_or_zero();
        }
        last = point;
    }
    kept.push(last);
    kept
}

/// The same line within `reach` px of the origin along each axis. Beyond, it follows that square's edge.
pub fn within(points: &[Vec2], reach: f32, closed: bool) -> Vec<Vec2> {
    let mut points = points.to_vec();
    for outward in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let beyond = |point: Vec2| point.dot(outward) - reach;
        let mut last = points.last().copied().filter(|_| closed);
        for point in std::mem::take(&mut points) {
            let is_inside = beyond(point) <= 0.0;
            if let Some(last) = last.filter(|&last| (beyond(last) <= 0.0) != is_inside) {
                points.push(last.lerp(point, beyond(last) / (beyond(last) - beyond(point))));
            }
            points.extend(is_inside.then_some(point));
            last = Some(point);
        }
    }
    points
}

#[cfg(test)]
mod tests {
    use super::*;

    fn along_x(xs: impl IntoIterator<Item = i16>) -> Vec<Vec2> {
        xs.into_iter().map(|x| Vec2::new(x.into(), 9.0)).collect()
    }

    #[test]
    fn a_straight_line_keeps_its_ends_and_its_turning_point() {
        let there_and_back = along_x((0..20).chain((5..19).rev()));
        assert_eq!(corners(&there_and_back), along_x([0, 19, 5]));
    }

    #[test]
    fn a_long_straight_line_has_a_short_last_side_and_few_corners() {
        assert_eq!(corners(&along_x(0..=60)), along_x([0, 25, 50, 60]));
        let long = corners(&along_x(0..=10_000));
        assert!(long.len() < 60 && long[long.len() - 2].x > 9_200.0);
    }

    #[test]
    fn a_long_road_keeps_its_width_where_it_is_cut() {
        let road = [(-800.0, 2.0), (800.0, 2.0), (800.0, 6.0), (-800.0, 6.0)].map(Vec2::from);
        let cut = [(-100.0, 6.0), (-100.0, 2.0), (100.0, 2.0), (100.0, 6.0)].map(Vec2::from);
        let kept = within(&road, 100.0, true);
        assert_eq!(kept.len(), 4);
        let is_kept = |corner: &Vec2| kept.iter().any(|at| at.distance(*corner) < 1e-3);
        assert!(cut.iter().all(is_kept), "{kept:?}");
        assert_eq!(within(&road[..2], 100.0, false).len(), 2);
    }

    #[test]
    fn a_circle_stays_within_a_third_of_a_pixel() {
        let (center, radius) = (Vec2::splat(200.0), 150.0);
        let at = |index: u16| center + Vec2::from_angle(f32::from(index) * 0.01) * radius;
        let corners = corners(&(0..628).map(at).collect::<Vec<_>>());
        assert!(corners.len() < 80);
        for side in corners.windows(2) {
            assert!(radius - side[0].midpoint(side[1]).distance(center) < 0.33);
        }
    }
}
