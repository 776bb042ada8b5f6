//! A body's colliders, and the convex pieces that stand for them.

use super::Body;
use crate::collider::{Collider, Ground, Shape};
use crate::math::{Bounds, Pose};
use crate::shapes::{self, Gap, Hull};
use forcemode_physics::BodyKind;
use glam::Vec2;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(crate) struct Piece {
    /// The index of its collider.
    pub collider: u32,
    /// In the body's coordinates. Clones of a world share it.
    pub hull: Arc<Hull>,
    /// Roomy bounds in the world. Neighbours are looked for only when it leaves them.
    pub berth: Bounds,
    /// Whether it has a new berth, and has yet to look.
    pub is_newcomer: bool,
}

impl Piece {
    fn new(collider: usize, hull: Hull) -> Self {
        Self {
            collider: collider as u32,
            hull: Arc::new(hull),
            berth: Bounds::EMPTY,
            is_newcomer: false,
        }
    }
}

/// A collider that takes up an index and nothing else.
fn nothing() -> Collider {
    Collider {
        enabled: false,
        ..Collider::new(Shape::Polygon { paths: Vec::new() })
    }
}

impl Body {
    /// The body that stands for the ground. Without one, it has no collider.
    pub(crate) fn ground(ground: Option<Ground>) -> Self {
        let mut body = Self::new(BodyKind::Static, Pose::default());
        if let Some(Ground { material, layer }) = ground {
            body.add_collider(Collider {
                material,
                layer,
                enabled: true,
                ..nothing()
            });
            body.pieces.push(Piece::new(0, Hull::ground()));
            body.reach = f32::INFINITY;
        }
        body
    }

    /// Its colliders, in the order they were added.
    pub fn colliders(&self) -> &[Collider] {
        &self.colliders
    }

    /// Adds a collider and returns its index. To remove one, disable it.
    /// One with a number that is not finite takes up its index and nothing else.
    pub fn add_collider(&mut self, collider: Collider) -> usize {
        let index = self.colliders.len();
        self.colliders.push(nothing());
        self.set_collider(index, collider);
        index
    }

    /// Replaces the collider at `index`, if there is one.
    pub fn set_collider(&mut self, index: usize, collider: Collider) {
        let slot = self.colliders.get_mut(index);
        let Some(slot) = slot.filter(|old| **old != collider && collider.is_sound()) else {
            return;
        };
        let old = std::mem::replace(slot, collider);
        let form = |c: &Collider| (c.offset, c.angle, c.enabled);
        if old.shape != slot.shape || form(&old) != form(slot) {
            let hulls = if slot.enabled {
                shapes::hulls(slot)
            } else {
                Vec::new()
            };
            let reaches = hulls.iter().map(|hull| hull.reach(Vec2::ZERO));
            self.reach = reaches.fold(self.reach, f32::max);
            let [start, end] = [index, index + 1].map(|next| {
                self.pieces
                    .partition_point(|piece| (piece.collider as usize) < next)
            });
            self.pieces.splice(
                start..end,
                hulls.into_iter().map(|hull| Piece::new(index, hull)),
            );
        }
        self.update_mass();
        self.disturb();
    }

    /// How many convex pieces its enabled colliders make.
    pub fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    pub(crate) fn collider_of(&self, piece: &Piece) -> &Collider {
        &self.colliders[piece.collider as usize]
    }

    pub(super) fn solid_pieces(&self) -> impl Iterator<Item = &Piece> {
        self.pieces
            .iter()
            .filter(|piece| !self.collider_of(piece).is_trigger)
    }

    /// The hulls of the collider at `index`, in the body's coordinates. A disabled one has none.
    pub(crate) fn hulls(&self, index: usize) -> impl Iterator<Item = &Hull> {
        let own = self
            .pieces
            .iter()
            .filter(move |piece| piece.collider as usize == index);
        own.map(|piece| &*piece.hull)
    }

    /// `Rigidbody2D.ClosestPoint`, of its solid colliders. With none, `point` itself.
    pub fn closest_point(&self, point: Vec2) -> Vec2 {
        self.closest_of(&mut self.solid_pieces().map(|piece| &*piece.hull), point)
    }

    /// `Collider2D.ClosestPoint`, in the world. A point inside is its own answer.
    pub fn closest_point_on(&self, index: usize, point: Vec2) -> Vec2 {
        self.closest_of(&mut self.hulls(index), point)
    }

    fn closest_of(&self, hulls: &mut dyn Iterator<Item = &Hull>, point: Vec2) -> Vec2 {
        let probe = shapes::circle(self.frame.local_point(point), 0.0);
        let ways = hulls.map(|hull| {
            let gap = Gap::between(hull, &probe);
            (gap.width - (hull.radius - hull.skin), gap.normal)
        });
        match ways.min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((distance, normal)) if distance > 0.0 => {
                point - self.frame.direction(normal) * distance
            }
            _ => point,
        }
    }

    /// `Collider2D.bounds`: its lowest and highest corner in the world.
    pub fn collider_bounds(&self, index: usize) -> [Vec2; 2] {
        let each = self
            .hulls(index)
            .map(|hull| hull.bounds(&self.frame).widened(-hull.skin));
        let bounds = each
            .reduce(Bounds::union)
            .unwrap_or(Bounds::at(self.position()));
        [bounds.low, bounds.high]
    }

    /// Lines to draw a collider by, in the body's coordinates. A closed one ends where it starts.
    pub fn outline(&self, index: usize) -> Vec<Vec<Vec2>> {
        self.colliders
            .get(index)
            .map_or(Vec::new(), shapes::outline)
    }

    /// Roughly the memory that a clone takes.
    pub(crate) fn size_in_bytes(&self) -> usize {
        let points = |collider: &Collider| match &collider.shape {
            Shape::Polygon { paths } => paths.iter().map(Vec::len).sum(),
            Shape::Edge { points, .. } => points.len(),
            _ => 0,
        };
        size_of::<Self>()
            + size_of_val(&self.colliders[..])
            + size_of_val(&self.pieces[..])
            + size_of::<Vec2>() * self.colliders.iter().map(points).sum::<usize>()
    }
}
