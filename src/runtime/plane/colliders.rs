//! 2D colliders as their Transforms leave them, and what they touch.

use super::{HAS_2D, product, turn};
use crate::physics::{Axis, ColliderId, Pose};
use crate::runtime::objects::Placement;
use crate::runtime::{
    ColliderComponent, ColliderKind, ColliderRef, Engine, GROUND, Game, PlatformEffector, Surface,
    Touch,
};
use forcemode_physics2d::{Collider, ContactEvent, Ground, Material, Platform, Shape};
use glam::{Vec2, Vec3, Vec3Swizzles};

impl From<Surface> for Material {
    fn from(surface: Surface) -> Self {
        Self {
            friction: surface.material.dynamic_friction,
            bounciness: surface.material.bounciness,
        }
    }
}

impl Game {
    /// The material that a 2D collider has in effect: its own, or else its Rigidbody2D's.
    pub(crate) fn surface_2d(&self, collider: ColliderRef) -> Surface {
        let own = match collider.object {
            GROUND => self.ground_surface_2d(),
            _ => self
                .collider(collider)
                .and_then(|component| component.surface),
        };
        own.or(self.node(self.owner_of(collider)).surface_2d)
            .unwrap_or(Surface::default_for(Engine::Physics2D))
    }

    fn ground_surface_2d(&self) -> Option<Surface> {
        let mut surface = super::flatten::flat_surface(self.world.ground?);
        surface.material.dynamic_friction = self
            .plane
            .ground_friction
            .unwrap_or(surface.material.dynamic_friction);
        Some(surface)
    }

    /// The scene's ground is in both worlds.
    pub(crate) fn lay_ground_2d(&mut self) {
        let layer = self.layer(GROUND);
        let ground = self.ground_surface_2d().map(|surface| Ground {
            material: surface.into(),
            layer,
        });
        if HAS_2D && ground != self.plane.world.ground() {
            self.plane.world.set_ground(ground);
        }
    }

    /// `placement` is that of the collider's object within `owner`.
    pub(in crate::runtime) fn fit_2d(
        &mut self,
        collider: ColliderRef,
        enabled: bool,
        placement: Placement,
    ) {
        let Some((component, Some(fixture))) = self
            .collider(collider)
            .filter(|_| HAS_2D)
            .map(|found| (found.clone(), found.fixture))
        else {
            return;
        };
        let body = self.need_body_2d(fixture.owner);
        let pose = Pose::new(Vec3::ZERO, self.plane.owners[body].1).transform(&placement.pose);
        let placement = Placement { pose, ..placement };
        let mut flat = shaped(&component, &placement);
        (flat.material, flat.layer) = (
            self.surface_2d(collider).into(),
            self.layer(collider.object),
        );
        (flat.is_trigger, flat.enabled) = (component.is_trigger, enabled);
        let effector = self.node(collider.object).effector;
        flat.platform = effector
            .filter(|effector| component.used_by_effector && !effector.disabled)
            .map(|effector| platform(&effector, &pose));
        self.effort += 50 * component.point_count();
        self.edit_body_2d(fixture.owner, &mut |body| {
            if fixture.slot < body.colliders().len() {
                body.set_collider(fixture.slot, flat.clone());
            } else {
                body.add_collider(flat.clone());
            }
        });
    }

    pub(in crate::runtime) fn unfit_2d(&mut self, owner: usize, slot: usize) {
        let body = self.need_body_2d(owner);
        self.plane.world.forget_ignored(ColliderId {
            body,
            collider: slot,
        });
        self.edit_body_2d(owner, &mut |body| {
            if HAS_2D && let Some(mut flat) = body.colliders().get(slot).cloned() {
                flat.enabled = false;
                body.set_collider(slot, flat);
            }
        });
    }

    /// What the 2D engine calls a collider: `Some(None)` for the ground.
    pub(crate) fn collider_id_2d(&self, collider: ColliderRef) -> Option<Option<ColliderId>> {
        let Some(id) = self.collider_id(collider)? else {
            return Some(None);
        };
        Some(Some(ColliderId {
            body: self.node(id.body).body_2d?,
            ..id
        }))
    }

    /// The component behind one of the 2D engine's colliders.
    pub(crate) fn collider_2d(&self, id: Option<ColliderId>) -> Option<ColliderRef> {
        self.collider_in(
            Engine::Physics2D,
            id.map(|id| (self.plane.owners[id.body].0, id.collider)),
        )
    }

    pub(in crate::runtime) fn touches_2d(&self) -> impl Iterator<Item = Touch> {
        self.plane
            .world
            .contact_events()
            .filter_map(|event| self.touch_2d(event))
    }

    pub(crate) fn touch_2d(&self, event: &ContactEvent) -> Option<Touch> {
        let mut points = [Vec3::ZERO; 4];
        for (point, found) in points.iter_mut().zip(event.points()) {
            *point = found.point.extend(0.0);
        }
        let impulse: Vec2 = event
            .points()
            .iter()
            .map(|point| point.normal * point.normal_impulse)
            .sum();
        Some(Touch {
            engine: Engine::Physics2D,
            phase: event.phase,
            is_trigger: event.is_trigger,
            own: self.collider_2d(Some(event.a))?,
            other: self.collider_2d(event.b)?,
            normal: event.normal().extend(0.0),
            relative_velocity: event.relative_velocity.extend(0.0),
            impulse: impulse.extend(0.0),
            points,
            point_count: event.points().len().min(points.len()),
        })
    }
}

fn shaped(component: &ColliderComponent, placement: &Placement) -> Collider {
    let [right, up] = [Vec3::X, Vec3::Y].map(|axis| placement.pose.transform_direction(axis).xy());
    let axes = glam::Mat2::from_cols(right * placement.scale.x, up * placement.scale.y);
    let stretch = Vec2::new(axes.x_axis.length(), axes.y_axis.length());
    let (size, edge_radius) = ((component.size.xy() * stretch).abs(), component.radius);
    let mut paths = component
        .paths
        .iter()
        .map(|path| path.iter().map(|&point| axes * point).collect());
    let mut flat = Collider::new(match component.kind {
        ColliderKind::Box2D => Shape::Box { size, edge_radius },
        ColliderKind::Capsule2D => Shape::Capsule {
            size,
            horizontal: component.direction == Axis::X,
        },
        ColliderKind::Polygon2D => Shape::Polygon {
            paths: paths.collect(),
        },
        ColliderKind::Edge2D => Shape::Edge {
            points: paths.next().unwrap_or_default(),
            edge_radius,
        },
        _ => Shape::Circle {
            radius: component.radius.abs() * stretch.max_element(),
        },
    });
    flat.offset = placement.point(component.center).xy();
    if matches!(
        component.kind,
        ColliderKind::Box2D | ColliderKind::Capsule2D
    ) {
        flat.angle = libm::atan2f(-up.x, up.y);
    }
    flat
}

fn platform(effector: &PlatformEffector, pose: &Pose) -> Platform {
    let rotation = product(pose.rotation, turn(effector.rotational_offset.to_radians()));
    let mut platform = Platform::default();
    platform.up = Pose::new(Vec3::ZERO, rotation)
        .transform_direction(Vec3::Y)
        .xy()
        .normalize_or(Vec2::Y);
    (platform.one_way, platform.surface_arc) =
        (effector.use_one_way, effector.surface_arc.to_radians());
    (platform.side_friction, platform.side_bounce) =
        (effector.use_side_friction, effector.use_side_bounce);
    platform
}
