//! Adding and removing the built-in components, and the two that are no more than settings.

use super::life::MAX_POINTS;
use super::{ColliderComponent, ColliderRef, Engine, MAX_COLLIDERS, MAX_COLLIDERS_ON_OBJECT};
use crate::error::{Error, Result};
use crate::physics::{BodyKind, ForceMode};
use crate::runtime::{Action, Caller, Game};
use glam::Vec3;

/// Unity's `ConstantForce` or `ConstantForce2D`, in N and N·m.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ConstantForce {
    pub disabled: bool,
    pub force: Vec3,
    pub relative_force: Vec3,
    pub torque: Vec3,
    pub relative_torque: Vec3,
}

/// Unity's `PlatformEffector2D`. Angles are in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlatformEffector {
    pub disabled: bool,
    pub use_one_way: bool,
    pub surface_arc: f32,
    pub rotational_offset: f32,
    pub use_side_friction: bool,
    pub use_side_bounce: bool,
}

impl Default for PlatformEffector {
    fn default() -> Self {
        Self {
            disabled: false,
            use_one_way: true,
            surface_arc: 180.0,
            rotational_offset: 0.0,
            use_side_friction: false,
            use_side_bounce: false,
        }
    }
}

impl Game {
    /// Unity refuses 2D and 3D physics on one GameObject.
    fn check_engine(&self, object: usize, engine: Engine) -> Result<()> {
        let other = if engine == Engine::Physics {
            Engine::Physics2D
        } else {
            Engine::Physics
        };
        let is_other =
            |collider: &ColliderComponent| !collider.is_removed && collider.kind.engine() == other;
        if self.has_rigidbody(object, other) || self.node(object).colliders.iter().any(is_other) {
            let template = "\"{0}\" cannot have both 2D and 3D physics components.";
            return Err(Error::new(
                "mixed-physics",
                template,
                &[&self.objects[object].name],
            ));
        }
        Ok(())
    }

    /// Returns its index among the object's colliders.
    pub(crate) fn add_collider(
        &mut self,
        object: usize,
        component: ColliderComponent,
    ) -> Result<usize> {
        self.check_engine(object, component.kind.engine())?;
        let colliders = &self.node(object).colliders;
        let index = colliders
            .iter()
            .position(|old| old.is_removed)
            .unwrap_or(colliders.len());
        if index == MAX_COLLIDERS_ON_OBJECT {
            let template = "A body may have at most {0} colliders.";
            return Err(Error::new(
                "too-many-colliders-on-body",
                template,
                &[&index],
            ));
        }
        let replaced = colliders.get(index).map(ColliderComponent::point_count);
        if replaced.is_none() {
            self.check_room_in_all(1)?;
        }
        self.exchange_points(replaced.unwrap_or(0), component.point_count())?;
        self.collider_count += usize::from(replaced.is_none());
        self.sync_transforms();
        let colliders = &mut self.node_mut(object).colliders;
        colliders.splice(index..colliders.len().min(index + 1), [component]);
        self.fit(ColliderRef { object, index }).map(|()| index)
    }

    pub(in crate::runtime) fn check_room_in_all(&self, more: usize) -> Result<()> {
        if self.collider_count + more > MAX_COLLIDERS {
            let template = "A scene may have at most {0} colliders in all.";
            return Err(Error::new(
                "too-many-colliders-in-all",
                template,
                &[&MAX_COLLIDERS],
            ));
        }
        Ok(())
    }

    /// Counts an outline of `new` points in place of one of `old`, if there is room.
    pub(super) fn exchange_points(&mut self, old: usize, new: usize) -> Result<()> {
        let total = self.outline_points - old + new;
        if total > MAX_POINTS {
            let template = "A scene's 2D outlines may have at most {0} points in all.";
            return Err(Error::new(
                "too-many-points-in-all",
                template,
                &[&MAX_POINTS],
            ));
        }
        self.outline_points = total;
        Ok(())
    }

    /// Adds a dynamic Rigidbody or Rigidbody2D, which takes over the colliders on and below the object.
    pub(crate) fn add_rigidbody(&mut self, object: usize, engine: Engine) -> Result<()> {
        self.check_engine(object, engine)?;
        if self.node(object).slots[engine as usize]
            .iter()
            .any(Option::is_some)
        {
            self.effort += self.objects.len() / 4;
            self.check_room_for_collider()?;
        }
        self.sync_transforms();
        match engine {
            Engine::Physics => self.world.bodies[object].set_kind(BodyKind::Dynamic),
            Engine::Physics2D => self.add_rigidbody_2d(object),
        }
        self.regroup_colliders(object)
    }

    pub(crate) fn remove_rigidbody(&mut self, object: usize) -> Result<()> {
        if self.node(object).has_rigidbody_2d {
            self.remove_rigidbody_2d(object);
        }
        self.world.bodies[object].set_kind(BodyKind::Static);
        self.regroup_colliders(object)
    }

    pub(in crate::runtime) fn regroup_colliders(&mut self, object: usize) -> Result<()> {
        self.roster = None;
        self.subtree(object)
            .into_iter()
            .try_for_each(|each| self.refit(each))
    }

    pub(crate) fn set_constant_force(&mut self, object: usize, push: Option<ConstantForce>) {
        if push.is_some() != self.node(object).constant_force.is_some() {
            self.roster = None;
        }
        self.node_mut(object).constant_force = push;
    }

    pub(crate) fn set_effector(&mut self, object: usize, effector: Option<PlatformEffector>) {
        self.node_mut(object).effector = effector;
        self.refit_or_report(object);
    }

    /// Each `ConstantForce` pushes as a script's `FixedUpdate` would. No lane changes its mode.
    pub(in crate::runtime) fn apply_constant_forces(&mut self) {
        for &object in &self.roster().with_constant_force {
            let Some(push) = self
                .node(object)
                .constant_force
                .filter(|push| !push.disabled)
            else {
                continue;
            };
            let pose = self.world.bodies[object].pose();
            let force = push.force + pose.transform_direction(push.relative_force);
            let torque = push.torque + pose.transform_direction(push.relative_torque);
            for action in [
                Action::AddForce(force, ForceMode::Force),
                Action::AddTorque(torque, ForceMode::Force),
            ] {
                if action.push().is_some_and(|(value, _)| value != Vec3::ZERO) {
                    self.call(object, action, Caller::Host);
                }
            }
            self.effort += 20;
        }
    }
}
