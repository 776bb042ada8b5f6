//! Casts and overlap tests: `Physics2D.Raycast`, `BoxCast`, `OverlapCircle` and the rest.

use crate::body::{Body, GROUND, Part};
use crate::collider::Collider;
use crate::math::{Frame, Pose, clamp, in_reach};
use crate::shapes::{self, Gap, Hull};
use crate::world::World;
use forcemode_physics::ColliderId;
use glam::Vec2;

/// The shape that a query places in the world. One that is not finite meets nothing.
#[derive(Clone, Debug)]
pub struct Probe {
    frame: Frame,
    /// In the coordinates of `frame`.
    hulls: Vec<Hull>,
}

impl Probe {
    /// A point, whose cast is a ray.
    pub fn point(position: Vec2) -> Self {
        Self::circle(position, 0.0)
    }

    /// A circle.
    pub fn circle(center: Vec2, radius: f32) -> Self {
        Self::of(Pose::at(center), Vec2::splat(radius), |_| {
            shapes::circle(Vec2::ZERO, radius)
        })
    }

    /// A box; `size` is from side to side.
    pub fn cuboid(center: Vec2, size: Vec2, angle: f32) -> Self {
        Self::of(Pose::new(center, angle), size, |origin| {
            shapes::cuboid(origin, size, 0.0)
        })
    }

    /// A capsule; `size` includes both caps.
    pub fn capsule(center: Vec2, size: Vec2, horizontal: bool, angle: f32) -> Self {
        Self::of(Pose::new(center, angle), size, |origin| {
            shapes::capsule(origin, size, horizontal)
        })
    }

    /// How many convex pieces it has.
    pub fn piece_count(&self) -> usize {
        self.hulls.len()
    }

    fn of(pose: Pose, size: Vec2, hull: impl FnOnce(&Frame) -> Hull) -> Self {
        let hull = (pose.is_sound() && in_reach(size)).then(|| hull(&Frame::new(Vec2::ZERO, 0.0)));
        Self {
            frame: Frame::new(pose.position, pose.angle),
            hulls: hull.into_iter().collect(),
        }
    }
}

impl Body {
    /// The collider at `index`, where it stands, to cast or to test for overlap.
    pub fn probe(&self, index: usize) -> Probe {
        Probe {
            frame: self.frame,
            hulls: self.hulls(index).copied().collect(),
        }
    }
}

/// Unity's `RaycastHit2D`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// What was hit, or `None` for the ground.
    pub collider: Option<ColliderId>,
    /// Where, in the world.
    pub point: Vec2,
    /// Out of the surface that was hit; against the cast, for a collider that it started in.
    pub normal: Vec2,
    /// How far the probe travelled, in metres.
    pub distance: f32,
    /// Where the probe's origin was by then.
    pub centroid: Vec2,
}

/// Says whether a query may see a collider. It is asked about the ground too, as `None`.
pub type Filter<'a> = &'a dyn Fn(Option<ColliderId>, &Collider) -> bool;

/// Sees a collider, its body's frame, and two hulls in that frame: one of its own and one of the probe's.
type Visit<'a> = &'a mut dyn FnMut(Option<ColliderId>, &Frame, &Hull, &Hull);

impl World {
    /// Each collider on the probe's way, the nearest first. With no direction, what it starts in.
    pub fn cast_all(
        &self,
        probe: &Probe,
        direction: Vec2,
        max_distance: f32,
        filter: Filter,
    ) -> Vec<Hit> {
        let direction = direction.normalize_or_zero();
        let mut hits: Vec<Hit> = Vec::new();
        self.each_near(
            probe,
            direction,
            max_distance,
            filter,
            &mut |collider, frame, obstacle, hull| {
                let Some((distance, surface)) = sweep(
                    obstacle,
                    hull,
                    frame.local_direction(direction),
                    max_distance,
                ) else {
                    return;
                };
                let centroid = probe.frame.origin + direction * distance;
                let (point, normal) = surface.map_or((centroid, -direction), |gap| {
                    (frame.point(gap.point), frame.direction(gap.normal))
                });
                let hit = Hit {
                    collider,
                    point,
                    normal,
                    distance,
                    centroid,
                };
                match hits.last_mut().filter(|last| last.collider == collider) {
                    Some(last) if last.distance <= distance => {}
                    Some(last) => *last = hit,
                    None => hits.push(hit),
                }
            },
        );
        hits.retain(|hit| self.queries_start_in_colliders || hit.distance > 0.0);
        hits.sort_unstable_by_key(|hit| (hit.distance.to_bits(), hit.collider));
        hits
    }

    /// Everything that `probe` touches, by body, and the ground last.
    ///
    /// As in Box2D, polygons have their skin here, though not against a point. So a box finds the
    /// floor that it rests on.
    pub fn overlap(&self, probe: &Probe, filter: Filter) -> Vec<Option<ColliderId>> {
        let mut found = Vec::new();
        self.each_near(
            probe,
            Vec2::ZERO,
            0.0,
            filter,
            &mut |collider, _, obstacle, hull| {
                let unfelt = if hull.radius == 0.0 {
                    obstacle.skin
                } else {
                    0.0
                };
                if found.last() != Some(&collider)
                    && Gap::between(obstacle, hull).width <= obstacle.radius - unfelt + hull.radius
                {
                    found.push(collider);
                }
            },
        );
        found
    }

    /// Visits the pieces that could be on the probe's way, a collider's one after the other.
    fn each_near(
        &self,
        probe: &Probe,
        direction: Vec2,
        max_distance: f32,
        filter: Filter,
        visit: Visit,
    ) {
        let reach = probe
            .hulls
            .iter()
            .map(|hull| hull.reach(Vec2::ZERO))
            .fold(0.0, f32::max);
        let is_near = |center: Vec2, radius: f32| {
            let offset = center - probe.frame.origin;
            let aside = offset - direction * clamp(offset.dot(direction), 0.0, max_distance);
            // A little more, for rounding.
            let limit = (radius + reach) * 1.001;
            aside.length_squared() <= limit * limit
        };
        for (index, body) in (0..).zip(&self.bodies).chain([(GROUND, &self.ground)]) {
            if !body.active || !is_near(body.position(), body.reach) {
                continue;
            }
            let seen = probe.frame.seen_from(&body.frame);
            for piece in &body.pieces {
                let (id, corner) = (
                    Part {
                        body: index,
                        index: piece.collider,
                    }
                    .id(),
                    piece.hull.corners()[0],
                );
                if is_near(body.frame.point(corner), piece.hull.reach(corner))
                    && filter(id, body.collider_of(piece))
                {
                    for hull in &probe.hulls {
                        visit(id, &body.frame, &piece.hull, &hull.placed(&seen));
                    }
                }
            }
        }
    }
}

/// How far `probe` gets, and the obstacle's surface there unless it started inside. Skins do not
/// count. Both are convex, so the probe can always go as far as the line between them.
fn sweep(
    obstacle: &Hull,
    probe: &Hull,
    direction: Vec2,
    max_distance: f32,
) -> Option<(f32, Option<Gap>)> {
    let own_radius = obstacle.radius - obstacle.skin;
    let radii = own_radius + probe.radius - probe.skin;
    let mut gap = Gap::between(obstacle, probe);
    if gap.width <= radii {
        return Some((0.0, None));
    }
    let mut distance = 0.0;
    for _ in 0..32 {
        let closing = -direction.dot(gap.normal);
        distance += (gap.width - radii) / closing;
        if !(closing > 1e-6 && distance <= max_distance) {
            return None;
        }
        let next = Gap::between(
            obstacle,
            &probe.placed(&Frame {
                origin: direction * distance,
                turn: Vec2::X,
            }),
        );
        let rounding = 2e-5 + 4.0 * f32::EPSILON * (probe.corners()[0].length() + distance);
        if next.width - radii <= rounding {
            let is_clear = next.width > rounding;
            let normal = if is_clear {
                next.normal
            } else {
                facing(obstacle, &next, &gap, direction)
            };
            return Some((
                distance,
                Some(Gap {
                    normal,
                    point: next.point + normal * own_radius,
                    ..next
                }),
            ));
        }
        gap = next;
    }
    None
}

/// The normal where sharp shapes have just met: that of the face between them, turned against the cast.
fn facing(obstacle: &Hull, touching: &Gap, before: &Gap, direction: Vec2) -> Vec2 {
    let is_two_sided = obstacle.corners().len() == 2;
    match touching.normal.dot(direction) {
        along if along < -1e-6 => touching.normal,
        along if along > 1e-6 && is_two_sided => -touching.normal,
        _ => before.normal,
    }
}
