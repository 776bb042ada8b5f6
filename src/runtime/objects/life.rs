//! `Instantiate` and `Destroy`, for whole trees.

use super::{ColliderComponent, Node, Standing};
use crate::error::Result;
use crate::physics::{Body, BodyKind, Pose};
use crate::runtime::{Game, GameObject};
use glam::Vec3;

/// The most colliders on one GameObject.
pub(crate) const MAX_COLLIDERS_ON_OBJECT: usize = 16;
/// The most in one lane. Static ones cost little, so a level may be made of them.
pub(crate) const MAX_COLLIDERS: usize = 8_000;
/// In all 2D outlines together. Each point becomes a convex piece, in every copy of the lane.
pub(super) const MAX_POINTS: usize = 32_000;

impl Game {
    /// Adds an object with nothing but a Transform.
    pub(crate) fn add_empty(
        &mut self,
        name: &str,
        parent: Option<usize>,
        local_position: Vec3,
    ) -> Result<usize> {
        let empty = self.add(
            GameObject::new(name),
            Body::new(BodyKind::Static, Pose::at(local_position)),
        )?;
        self.node_mut(empty).is_empty = true;
        self.set_parent(empty, parent, false).map(|()| empty)
    }

    /// Copies an object and all below it. The copy has no parent, and stands where the original's
    /// local pose says. Returns each original with its copy, the root first.
    pub(crate) fn copy_tree(&mut self, root: usize) -> Result<Vec<(usize, usize)>> {
        self.sync_transforms();
        let mut pairs: Vec<(usize, usize)> = Vec::new();
        // The copies of the latest original and of its parents, by depth below the root.
        let mut open: Vec<usize> = Vec::new();
        for original in self.subtree(root) {
            open.truncate(self.node(original).depth - self.node(root).depth);
            match self.copy_object(original, open.last().copied()) {
                Ok(copy) => {
                    open.push(copy);
                    pairs.push((original, copy));
                }
                Err(error) => {
                    pairs.first().inspect(|&&(_, copy)| self.destroy_tree(copy));
                    return Err(error);
                }
            }
        }
        Ok(pairs)
    }

    /// Copies one object without its children.
    pub(crate) fn copy_object(&mut self, original: usize, parent: Option<usize>) -> Result<usize> {
        let (mut labels, node) = (self.objects[original].clone(), self.node(original).clone());
        // One that has yet to appear serves as a prefab.
        let is_on = self.is_active_self(original) || labels.appears_at.take().is_some();
        let mut body = self.world.bodies[original].without_colliders();
        // Sleep forgets the velocity and the pushes, which a copy does not inherit.
        body.sleep();
        body.wake_up();
        body.active = is_on;
        let copy = self.add(labels, body)?;
        if original < self.nodes.len() {
            *self.node_mut(copy) = Node {
                layer: node.layer,
                hangs_level: node.hangs_level,
                is_empty: node.is_empty,
                extrapolates: node.extrapolates,
                simulated_2d: node.simulated_2d,
                surface_2d: node.surface_2d,
                constant_force: node.constant_force,
                effector: node.effector,
                body_2d: self.node(copy).body_2d,
                ..Node::PLAIN
            };
        }
        if self.transforms.get(original).is_some() {
            self.put_transform(copy, self.local_pose(original));
            self.carry_to_body(copy);
        }
        if node.has_rigidbody_2d {
            self.copy_rigidbody_2d(original, copy);
        }
        let finished = self.set_parent(copy, parent, false).and_then(|()| {
            let mut colliders = node
                .colliders
                .into_iter()
                .filter(|collider| !collider.is_removed);
            colliders.try_for_each(|collider| {
                self.add_collider(
                    copy,
                    ColliderComponent {
                        fixture: None,
                        ..collider
                    },
                )
                .map(drop)
            })
        });
        finished
            .map(|()| copy)
            .inspect_err(|_| self.destroy_tree(copy))
    }

    /// Destroys an object and all below it. Their indices are used again only once the table is full.
    pub(crate) fn destroy_tree(&mut self, root: usize) {
        let subtree = self.subtree(root);
        self.set_active(root, false);
        for &object in &subtree {
            for index in 0..self.node(object).colliders.len() {
                self.node_mut(object).colliders[index].is_removed = true;
            }
            self.refit_or_report(object);
        }
        if let Some(parent) = self.node(root).parent {
            self.effort += self.node(parent).children.len() / 4;
            self.node_mut(parent)
                .children
                .retain(|&child| child != root);
        }
        for object in subtree {
            self.scrap(object);
        }
        self.roster = None;
    }

    fn scrap(&mut self, object: usize) {
        let pose: Pose = self.world.bodies[object].pose();
        self.world.bodies[object] = Body::new(BodyKind::Static, pose);
        self.world.bodies[object].active = false;
        let colliders = &self.node(object).colliders;
        let (count, points) = (
            colliders.len(),
            colliders.iter().map(ColliderComponent::point_count),
        );
        self.outline_points -= points.sum::<usize>();
        self.collider_count -= count;
        *self.node_mut(object) = Node {
            standing: Standing::Destroyed,
            body_2d: self.node(object).body_2d,
            ..Node::PLAIN
        };
        self.reset_body_2d(object);
        if let Some(place) = self.transforms.places.get_mut(object) {
            *place = None;
        }
        self.transforms
            .before_step
            .retain(|&(each, _)| each != object);
        self.vacant.push_back(object);
    }
}
