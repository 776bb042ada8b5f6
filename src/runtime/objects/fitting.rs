//! Fits each collider to the body that it belongs to: that of the nearest Rigidbody at or above
//! it, or else its own object's static one.

use super::colliders::Fixture;
use super::{ColliderComponent, ColliderKind, ColliderRef, Engine, GROUND};
use crate::error::{Error, Result};
use crate::physics::{Collider, ColliderId, Fitting, Pose};
use crate::runtime::{Game, Level};
use glam::Vec3;
use std::borrow::Cow;

/// The most colliders on one Rigidbody, counting its children's.
const MAX_ON_RIGIDBODY: usize = 64;

impl Game {
    pub(crate) fn has_rigidbody(&self, object: usize, engine: Engine) -> bool {
        let is_2d = self.node(object).has_rigidbody_2d;
        match engine {
            Engine::Physics => {
                !is_2d
                    && self
                        .world
                        .bodies
                        .get(object)
                        .is_some_and(|body| body.has_rigidbody())
            }
            Engine::Physics2D => is_2d,
        }
    }

    /// The object with `Collider.attachedRigidbody`.
    pub(crate) fn rigidbody_above(&self, object: usize, engine: Engine) -> Option<usize> {
        self.lineage(object)
            .find(|&each| self.has_rigidbody(each, engine))
    }

    pub(crate) fn collider(&self, collider: ColliderRef) -> Option<&ColliderComponent> {
        self.node(collider.object).colliders.get(collider.index)
    }

    /// The ground reads as a box in either engine.
    pub(crate) fn collider_or_ground(&self, collider: ColliderRef) -> Cow<'_, ColliderComponent> {
        self.collider(collider)
            .map(Cow::Borrowed)
            .unwrap_or_else(|| {
                let is_2d = collider.index == Engine::Physics2D as usize;
                let mut ground = ColliderComponent::new(if is_2d {
                    ColliderKind::Box2D
                } else {
                    ColliderKind::Box
                });
                ground.surface.get_or_insert_default().material =
                    self.world.ground.unwrap_or_default();
                Cow::Owned(ground)
            })
    }

    pub(crate) fn collider_count(&self) -> usize {
        self.collider_count
    }

    /// The component behind one of a body's slots; the ground's for `None`.
    pub(crate) fn collider_in(
        &self,
        engine: Engine,
        slot: Option<(usize, usize)>,
    ) -> Option<ColliderRef> {
        match slot {
            Some((owner, slot)) => *self.node(owner).slots[engine as usize].get(slot)?,
            None => Some(ColliderRef {
                object: GROUND,
                index: engine as usize,
            }),
        }
    }

    /// What the 3D engine calls a collider: `Some(None)` for the ground.
    pub(crate) fn collider_id(&self, collider: ColliderRef) -> Option<Option<ColliderId>> {
        if collider.object == GROUND {
            return Some(None);
        }
        let Fixture { owner, slot } = self.collider(collider)?.fixture?;
        Some(Some(ColliderId {
            body: owner,
            collider: slot,
        }))
    }

    /// Changes a collider's settings.
    pub(crate) fn edit_collider(
        &mut self,
        collider: ColliderRef,
        edit: &dyn Fn(&mut ColliderComponent),
    ) -> Result<()> {
        let Some(mut component) = self.collider(collider).cloned() else {
            return Ok(());
        };
        let points = component.point_count();
        edit(&mut component);
        self.exchange_points(points, component.point_count())?;
        self.node_mut(collider.object).colliders[collider.index] = component;
        self.fit(collider)
    }

    pub(crate) fn refit(&mut self, object: usize) -> Result<()> {
        (0..self.node(object).colliders.len())
            .try_for_each(|index| self.fit(ColliderRef { object, index }))
    }

    pub(crate) fn refit_or_report(&mut self, object: usize) {
        if let Err(error) = self.refit(object) {
            self.report(Level::Error, &error);
        }
    }

    pub(super) fn fit(&mut self, collider: ColliderRef) -> Result<()> {
        let object = collider.object;
        let component = self.node(object).colliders[collider.index].clone();
        let engine = component.kind.engine();
        let owner = self.rigidbody_above(object, engine).unwrap_or(object);
        let fixture = match component.fixture {
            _ if component.is_removed => {
                self.unfix(collider);
                return Ok(());
            }
            Some(fixture) if fixture.owner == owner => fixture,
            _ => self.fix(collider, owner, engine)?,
        };
        self.effort +=
            40 + 8 * self.node(object).depth + 10 * self.node(owner).slots[engine as usize].len();

        let placement = self.placement(object, Some(owner));
        let enabled = component.enabled && (object == owner || self.is_active(object));
        if engine == Engine::Physics2D {
            self.fit_2d(collider, enabled, placement);
            return Ok(());
        }
        let (mut fitting, surface) = (Fitting::default(), component.surface());
        (fitting.rotation, fitting.layer) = (placement.pose.rotation, self.layer(object));
        if let Some(own) = component.rotation {
            fitting.rotation = placement
                .pose
                .transform(&Pose::new(Vec3::ZERO, own))
                .rotation;
        }
        (fitting.friction_combine, fitting.bounce_combine) =
            (surface.friction_combine, surface.bounce_combine);
        let (body, solid) = (
            &mut self.world.bodies[owner],
            Collider {
                enabled,
                ..component.solid(&placement)
            },
        );
        if fixture.slot < body.colliders().len() {
            body.set_collider(fixture.slot, solid);
        } else {
            body.add_collider(solid);
        }
        body.set_fitting(fixture.slot, fitting);
        Ok(())
    }

    /// Gives a collider a slot in `owner`'s body.
    fn fix(&mut self, collider: ColliderRef, owner: usize, engine: Engine) -> Result<Fixture> {
        self.unfix(collider);
        let slots = &self.node(owner).slots[engine as usize];
        let slot = slots
            .iter()
            .position(Option::is_none)
            .unwrap_or(slots.len());
        let is_first = slots.iter().all(Option::is_none);
        let room = if slot == MAX_ON_RIGIDBODY {
            let template =
                "The Rigidbody of \"{0}\" may have at most {1} colliders, counting its children's.";
            let name = &self.objects[owner].name;
            Err(Error::new(
                "too-many-colliders-on-rigidbody",
                template,
                &[name, &MAX_ON_RIGIDBODY],
            ))
        } else if is_first && self.has_rigidbody(owner, engine) {
            self.effort += self.objects.len() / 4;
            self.check_room_for_collider()
        } else {
            Ok(())
        };
        let fixture = Fixture { owner, slot };
        let component = &mut self.node_mut(collider.object).colliders[collider.index];
        // One with no room is left out for good, so that the error is given once.
        (component.is_removed, component.fixture) =
            (room.is_err(), room.is_ok().then_some(fixture));
        room?;
        let slots = &mut self.node_mut(owner).slots[engine as usize];
        slots.resize(slots.len().max(slot + 1), None);
        slots[slot] = Some(collider);
        Ok(fixture)
    }

    fn unfix(&mut self, collider: ColliderRef) {
        let component = &mut self.node_mut(collider.object).colliders[collider.index];
        let (engine, Some(Fixture { owner, slot })) =
            (component.kind.engine(), component.fixture.take())
        else {
            return;
        };
        self.node_mut(owner).slots[engine as usize][slot] = None;
        if engine == Engine::Physics2D {
            return self.unfit_2d(owner, slot);
        }
        let body = &mut self.world.bodies[owner];
        if let Some(&solid) = body.colliders().get(slot) {
            body.set_collider(
                slot,
                Collider {
                    enabled: false,
                    ..solid
                },
            );
        }
        self.world.forget_ignored(ColliderId {
            body: owner,
            collider: slot,
        });
    }

    /// Makes components of the colliders that were put straight on a body.
    pub(crate) fn adopt_colliders(&mut self, object: usize) {
        let known = self.node(object).slots[Engine::Physics as usize].len();
        for slot in known..self.world.bodies[object].colliders().len() {
            let solid = &self.world.bodies[object].colliders()[slot];
            let mut component = ColliderComponent::of(solid, self.local_scale(object));
            component.fixture = Some(Fixture {
                owner: object,
                slot,
            });
            let node = self.node_mut(object);
            let index = node.colliders.len();
            node.colliders.push(component);
            node.slots[Engine::Physics as usize].push(Some(ColliderRef { object, index }));
            self.collider_count += 1;
        }
    }
}
