//! The 2D physics of a lane. An object's 2D body is mirrored into its 3D one after every change.

mod colliders;
mod flatten;

use super::game::MAX_PAIRS;
use super::{Action, Game};
use crate::physics::{self, BodyKind, CollisionDetection, Constraints, ForceMode, Pose, Velocity};
use forcemode_physics2d as physics2d;
use glam::{Quat, Vec2, Vec3, Vec3Swizzles, Vec4};
use std::f32::consts::TAU;

/// False in `lessons.wasm`, so that the linker leaves the engine out.
pub(crate) const HAS_2D: bool = !cfg!(feature = "only-3d");

#[derive(Clone, Debug)]
pub(crate) struct Plane {
    pub world: physics2d::World,
    /// `Physics2D.gravity`, once it is no longer that of the 3D world.
    pub gravity: Option<Vec2>,
    /// The ground's friction in 2D, if the scene gives one.
    pub ground_friction: Option<f32>,
    /// For each body: its object, and the part of that object's rotation that is not about z.
    owners: Vec<(usize, Quat)>,
}

impl Default for Plane {
    fn default() -> Self {
        let mut world = physics2d::World::default();
        world.limit_pairs(MAX_PAIRS);
        Self {
            world,
            gravity: None,
            ground_friction: None,
            owners: Vec::new(),
        }
    }
}

/// The rotation of `angle` radians about z.
pub(crate) fn turn(angle: f32) -> Quat {
    let (sin, cos) = libm::sincosf(angle / 2.0);
    Quat::from_xyzw(0.0, 0.0, sin, cos)
}

/// How far a rotation turns the y axis about z, in radians, as near `near` as whole turns allow.
/// A sprite that is flipped by a half turn about y is thus upright.
fn angle_of(rotation: Quat, near: f32) -> f32 {
    let up = Pose::new(Vec3::ZERO, rotation).transform_direction(Vec3::Y);
    let angle = libm::atan2f(-up.x, up.y);
    angle + TAU * ((near - angle) / TAU).round()
}

fn product(a: Quat, b: Quat) -> Quat {
    Pose::new(Vec3::ZERO, a)
        .transform(&Pose::new(Vec3::ZERO, b))
        .rotation
}

impl Game {
    pub(crate) fn has_2d_bodies(&self) -> bool {
        !self.plane.owners.is_empty()
    }

    pub(crate) fn body_2d(&self, object: usize) -> Option<&physics2d::Body> {
        self.plane.world.bodies.get(self.node(object).body_2d?)
    }

    /// The index of an object's 2D body, which is static if it has to be made.
    fn need_body_2d(&mut self, object: usize) -> usize {
        if let Some(index) = self.node(object).body_2d {
            return index;
        }
        let index = self
            .plane
            .world
            .add(physics2d::Body::new(BodyKind::Static, Default::default()));
        self.plane.owners.push((object, Quat::IDENTITY));
        self.node_mut(object).body_2d = Some(index);
        self.place_body_2d(object);
        self.switch_body_2d(object);
        index
    }

    pub(crate) fn edit_body_2d(
        &mut self,
        object: usize,
        edit: &mut dyn FnMut(&mut physics2d::Body),
    ) {
        let index = self.need_body_2d(object);
        edit(&mut self.plane.world.bodies[index]);
        // At worst, that has spread its mass over every piece again.
        self.effort += 20 + 6 * self.plane.world.bodies[index].piece_count();
        self.reflect_settings(object);
        self.reflect_motion(index);
    }

    /// Puts an object's 2D body, if it has one, where its 3D one has just been put.
    pub(super) fn place_body_2d(&mut self, object: usize) {
        let Some(index) = self.node(object).body_2d else {
            return;
        };
        let (pose, body) = (
            self.world.bodies[object].pose(),
            &mut self.plane.world.bodies[index],
        );
        let angle = Some(angle_of(pose.rotation, body.angle()))
            .filter(|angle| (angle - body.angle()).abs() > 1e-6);
        let flat = physics2d::Pose::new(pose.position.xy(), angle.unwrap_or(body.angle()));
        if flat != body.pose() {
            body.teleport(flat);
        }
        // Rounding would otherwise reshape its colliders whenever a script turns it.
        let tilt = Vec4::from(product(turn(-flat.angle), pose.rotation));
        let tilt = Vec4::select(tilt.abs().cmplt(Vec4::splat(1e-4)), Vec4::ZERO, tilt);
        self.plane.owners[index].1 = Quat::from_vec4(tilt.normalize_or(Vec4::W));
    }

    pub(crate) fn switch_body_2d(&mut self, object: usize) {
        if let Some(index) = self.node(object).body_2d {
            self.plane.world.bodies[index].active =
                self.is_active(object) && self.node(object).simulated_2d;
        }
    }

    /// Empties a destroyed object's 2D body, which waits for the next object at that index.
    pub(super) fn reset_body_2d(&mut self, object: usize) {
        if let Some(index) = self.node(object).body_2d {
            self.plane.world.bodies[index] =
                physics2d::Body::new(BodyKind::Static, Default::default());
            self.switch_body_2d(object);
        }
    }

    /// Adds a Rigidbody2D with the settings and the motion that the object's 3D body has.
    pub(super) fn add_rigidbody_2d(&mut self, object: usize) {
        let solid = self.world.bodies[object].clone();
        let is_frozen = |axis: Constraints| solid.constraints().0 & axis.0 != 0;
        self.node_mut(object).has_rigidbody_2d = true;
        self.edit_body_2d(object, &mut |body| {
            body.set_kind(if solid.is_kinematic() {
                BodyKind::Kinematic
            } else {
                BodyKind::Dynamic
            });
            body.set_mass(solid.mass());
            body.gravity_scale = f32::from(solid.use_gravity());
            (body.linear_damping, body.angular_damping) =
                (solid.linear_damping, solid.angular_damping);
            body.never_sleep = solid.sleep_threshold == 0.0;
            body.continuous = solid.collision_detection != CollisionDetection::Discrete;
            body.set_constraints(physics2d::Constraints {
                x: is_frozen(Constraints::FREEZE_POSITION_X),
                y: is_frozen(Constraints::FREEZE_POSITION_Y),
                rotation: is_frozen(Constraints::FREEZE_ROTATION_Z),
            });
            body.set_linear_velocity(solid.linear_velocity().xy());
            body.set_angular_velocity(solid.angular_velocity().z);
        });
    }

    pub(super) fn remove_rigidbody_2d(&mut self, object: usize) {
        self.edit_body_2d(object, &mut |body| body.set_kind(BodyKind::Static));
        let node = self.node_mut(object);
        (node.has_rigidbody_2d, node.simulated_2d, node.surface_2d) = (false, true, None);
        self.world.bodies[object].end_mirror();
        self.switch_body_2d(object);
    }

    /// `Rigidbody2D.bodyType`.
    pub(crate) fn set_body_type_2d(&mut self, object: usize, kind: BodyKind) {
        self.edit_body_2d(object, &mut |body| body.set_kind(kind));
        self.roster = None;
    }

    /// Gives a copy the Rigidbody2D of its original, at rest.
    pub(super) fn copy_rigidbody_2d(&mut self, original: usize, copy: usize) {
        let Some(model) = self.body_2d(original).cloned() else {
            return;
        };
        self.add_rigidbody_2d(copy);
        self.edit_body_2d(copy, &mut |body| {
            body.set_kind(model.kind());
            (body.gravity_scale, body.never_sleep) = (model.gravity_scale, model.never_sleep);
            body.set_linear_velocity(Vec2::ZERO);
            body.set_angular_velocity(0.0);
        });
    }

    fn reflect_settings(&mut self, object: usize) {
        let Some(index) = self
            .node(object)
            .body_2d
            .filter(|_| self.node(object).has_rigidbody_2d)
        else {
            return;
        };
        let (body, mirror) = (
            &self.plane.world.bodies[index],
            &mut self.world.bodies[object],
        );
        mirror.set_mass(body.mass());
        mirror.set_inertia_tensor(Vec3::Z * body.inertia());
        mirror.set_center_of_mass(
            self.plane.owners[index].1.conjugate() * body.center_of_mass().extend(0.0),
        );
        mirror.set_use_gravity(body.gravity_scale != 0.0);
        (mirror.linear_damping, mirror.angular_damping) =
            (body.linear_damping, body.angular_damping);
        mirror.collision_detection = if body.continuous {
            CollisionDetection::Continuous
        } else {
            CollisionDetection::Discrete
        };
        let frozen = body.constraints();
        let axes = [
            (frozen.x, Constraints::FREEZE_POSITION_X),
            (frozen.y, Constraints::FREEZE_POSITION_Y),
            (frozen.rotation, Constraints::FREEZE_ROTATION_Z),
        ];
        mirror.set_constraints(Constraints(
            axes.iter().filter(|axis| axis.0).map(|axis| axis.1.0).sum(),
        ));
    }

    fn reflect_motion(&mut self, index: usize) {
        let (body, (object, tilt)) = (&self.plane.world.bodies[index], self.plane.owners[index]);
        if !self.node(object).has_rigidbody_2d {
            return;
        }
        let mirror: &mut physics::Body = &mut self.world.bodies[object];
        let position = body.position().extend(mirror.position().z);
        let mut pose = Pose::new(position, turn(body.angle()));
        if tilt != Quat::IDENTITY {
            pose.rotation = product(pose.rotation, tilt);
        }
        mirror.mirror(
            body.kind(),
            pose,
            body.velocity().into(),
            body.is_sleeping(),
        );
    }

    /// Does an action to a Rigidbody2D, and returns what it adds to the velocity. 2D has no modes that
    /// ignore the mass, so a lane that asks for one gets the other times the mass.
    pub(super) fn act_2d(&mut self, object: usize, action: Action) -> Velocity {
        let (dt, mut gain) = (self.world.fixed_delta_time, Velocity::default());
        self.edit_body_2d(object, &mut |body| {
            let flat = |mode: ForceMode, mass: f32| {
                let kind = if mode.uses_time() {
                    physics2d::ForceMode::Force
                } else {
                    physics2d::ForceMode::Impulse
                };
                (kind, if mode.uses_mass() { 1.0 } else { mass })
            };
            let before: Velocity = body.velocity().into();
            let mut added = None;
            match action {
                Action::AddForce(force, mode) => {
                    let (mode, factor) = flat(mode, body.mass());
                    added = Some(body.add_force(force.xy() * factor, mode, dt));
                }
                Action::AddTorque(torque, mode) => {
                    let (mode, factor) = flat(mode, body.inertia());
                    added = Some(body.add_torque(torque.z * factor, mode, dt));
                }
                Action::AddForceAtPosition(force, point, mode) => {
                    let (mode, factor) = flat(mode, body.mass());
                    added =
                        Some(body.add_force_at_position(force.xy() * factor, point.xy(), mode, dt));
                }
                Action::MovePosition(position) => body.move_position(position.xy()),
                Action::MoveRotation(rotation) => {
                    body.move_rotation(angle_of(rotation, body.angle()))
                }
                Action::SetLinearVelocity(velocity) => body.set_linear_velocity(velocity.xy()),
                Action::SetAngularVelocity(spin) => body.set_angular_velocity(spin.z),
                Action::SetMass(mass) => body.set_mass(mass),
            }
            let after: Velocity = body.velocity().into();
            let assigned = Velocity {
                linear: after.linear - before.linear,
                angular: after.angular - before.angular,
            };
            gain = added.map_or(assigned, Into::into);
        });
        gain
    }

    /// `Physics2D.gravity`, in m/s².
    pub(crate) fn gravity_2d(&self) -> Vec2 {
        self.plane.gravity.unwrap_or(self.world.gravity.xy())
    }

    /// The acceleration that an object's weight gives it when it has any, in m/s².
    pub(crate) fn gravity_on(&self, object: usize) -> Vec3 {
        match self.body_2d(object) {
            Some(body) => (self.gravity_2d() * body.gravity_scale).extend(0.0),
            None => self.world.gravity,
        }
    }

    pub(super) fn step_2d(&mut self) {
        if !HAS_2D || !self.has_2d_bodies() {
            return;
        }
        self.lay_ground_2d();
        self.plane.world.gravity = self.gravity_2d();
        let dt = self.world.fixed_delta_time;
        let watched = self
            .watch
            .as_ref()
            .and_then(|watch| self.node(watch.object).body_2d);
        match (watched, &mut self.watch) {
            (Some(index), Some(watch)) => watch.record = self.plane.world.step_recorded(dt, index),
            _ => self.plane.world.step(dt),
        }
        (0..self.plane.owners.len()).for_each(|index| self.reflect_motion(index));
    }
}
