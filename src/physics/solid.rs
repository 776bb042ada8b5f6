//! A collider placed in the world, and the distance between two of them.

use crate::collider::Collider;
use crate::math::{Pose, axes, product};
use glam::{Mat3A, Quat, Vec3, Vec3A};
use parry3d::query::gjk::{self, CsoPoint, GJKResult, VoronoiSimplex};
use parry3d::shape::SupportMap;

/// A box with `radius` added all round. A sphere's box is a point, and a capsule's a line.
/// Where an `Option<&Solid>` is asked for, `None` is the ground.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Solid {
    pub center: Vec3A,
    pub rotation: Quat,
    pub axes: Mat3A,
    pub half: Vec3A,
    pub radius: f32,
}

/// What a solid's core is: a point, a line or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Form {
    Sphere,
    Capsule,
    Box,
}

/// The shortest way from one solid to another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gap {
    /// In metres; negative when they overlap.
    pub width: f32,
    /// From the other towards this one.
    pub normal: Vec3A,
    /// On this one's surface.
    pub point: Vec3A,
}

impl Solid {
    pub fn new(Pose { position, rotation }: Pose, half: Vec3, radius: f32) -> Self {
        Self {
            center: position.into(),
            rotation,
            axes: axes(rotation),
            half: half.into(),
            radius,
        }
    }

    pub fn of(collider: &Collider, body: &Pose) -> Self {
        let (half, radius) = collider.core();
        Self::new(
            Pose::new(body.transform_point(collider.center), body.rotation),
            half,
            radius,
        )
    }

    pub fn form(&self) -> Form {
        if self.half == Vec3A::ZERO {
            Form::Sphere
        } else if self.radius > 0.0 {
            Form::Capsule
        } else {
            Form::Box
        }
    }

    pub fn to_world(self, point: Vec3A) -> Vec3A {
        self.center + self.axes * point
    }

    pub fn to_local(self, point: Vec3A) -> Vec3A {
        self.axes.transpose() * (point - self.center)
    }

    /// The same solid, placed in the coordinates of `other`.
    pub fn seen_from(&self, other: &Self) -> Self {
        Self {
            center: other.to_local(self.center),
            rotation: product(other.rotation.conjugate(), self.rotation),
            axes: other.axes.transpose() * self.axes,
            ..*self
        }
    }

    /// Half the size of the world-aligned box around it.
    pub fn extent(&self) -> Vec3A {
        self.axes.abs() * self.half + self.radius
    }

    /// The corner of its core that is farthest along `direction`, from its centre.
    pub fn corner(&self, direction: Vec3A) -> Vec3A {
        self.axes * self.half.copysign(self.axes.transpose() * direction)
    }

    pub fn overlaps(&self, other: Option<&Self>) -> bool {
        let near = other.is_none_or(|other| {
            (self.center - other.center)
                .abs()
                .cmple(self.extent() + other.extent())
                .all()
        });
        near && self.gap(other).is_none_or(|gap| gap.width <= 0.0)
    }

    /// `None` when even the cores overlap.
    pub fn gap(&self, other: Option<&Self>) -> Option<Gap> {
        let (point, normal, width) = match other {
            None => {
                let lowest = self.center + self.corner(Vec3A::NEG_Y);
                (lowest, Vec3A::Y, lowest.y)
            }
            Some(other) => {
                let (point, normal, width) = self.core_gap(other)?;
                (point, normal, width - other.radius)
            }
        };
        Some(Gap {
            width: width - self.radius,
            normal,
            point: point - normal * self.radius,
        })
    }

    fn core_gap(&self, other: &Self) -> Option<(Vec3A, Vec3A, f32)> {
        let offset = self.center - other.center;
        if self.half == Vec3A::ZERO {
            let local = other.axes.transpose() * offset;
            let away = other.axes * (local - local.max(-other.half).min(other.half));
            return Some((self.center, away.try_normalize()?, away.length()));
        }
        // parry's GJK takes for granted that squares and cubes of lengths stay finite.
        if !(offset.abs() + self.extent() + other.extent())
            .cmplt(Vec3A::splat(1e6))
            .all()
        {
            return Some((self.center, offset.normalize_or(Vec3A::Y), f32::INFINITY));
        }
        let (own, others) = (Core(self, offset), Core(other, Vec3A::ZERO));
        let same_axes = parry3d::math::Pose::IDENTITY;
        let mut simplex = VoronoiSimplex::new();
        simplex.reset(CsoPoint::from_shapes(
            &same_axes,
            &others,
            &own,
            offset.into(),
        ));
        match gjk::closest_points(&same_axes, &others, &own, f32::MAX, true, &mut simplex) {
            GJKResult::ClosestPoints(on_other, on_own, normal) => {
                let width = (on_own - on_other).dot(normal);
                Some((other.center + Vec3A::from(on_own), normal.into(), width))
            }
            _ => None,
        }
    }
}

/// A solid's core, centred on the given point.
struct Core<'a>(&'a Solid, Vec3A);

impl SupportMap for Core<'_> {
    fn local_support_point(&self, direction: Vec3) -> Vec3 {
        (self.1 + self.0.corner(direction.into())).into()
    }
}
