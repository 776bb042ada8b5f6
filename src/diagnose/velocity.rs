//! Mistakes in assigning a velocity, or in adding to one.

use super::braking::PER_FRAME;
use super::findings::{Doctor, Feel, Finding, MOST_PLACES};
use super::words;
use crate::flow::{Change, Guard, Motion, Origin, PLAIN, Power, Way};
use crate::script::syntax::{Binary, NONE, NodeId, Syntax};
use crate::script::words::mentions;

impl Doctor<'_> {
    /// A vector's components, or else the value itself.
    pub(super) fn parts_of(&self, value: NodeId) -> Vec<NodeId> {
        let value = if self.never_changes(value) {
            self.origin(value)
        } else {
            value
        };
        self.components(value).map_or(vec![value], <[_]>::to_vec)
    }

    /// The terms of some vectors that have one factor of time.
    pub(super) fn timed_terms(&self, vectors: &[NodeId]) -> Vec<NodeId> {
        self.refuel();
        let mut terms = Vec::from_iter(vectors.iter().flat_map(|&vector| self.terms(vector)));
        terms.retain(|&term| self.has_time_once(term));
        terms
    }

    fn has_time_once(&self, value: NodeId) -> bool {
        self.refuel();
        matches!(self.power(value, &mut Vec::new()), Power::Of { frame, step } if frame + step == 1)
    }

    /// Whether a node is the velocity that an assignment replaces, one of its components, or a local copy of either.
    pub(super) fn is_old_velocity(&self, node: NodeId, assignment: NodeId) -> bool {
        let node = self.local_value(node);
        let read = match self.api(node).1 {
            "x" | "y" | "z" => self.local_value(self.tree.target(node)),
            _ => node,
        };
        let bodies =
            [self.tree.target(read), self.body_of(assignment)].map(|body| self.variable(body));
        self.reads_velocity(read) && (bodies.contains(&None) || bodies[0] == bodies[1])
    }

    /// The parts of a new velocity, without the bounds that they are kept in.
    pub(super) fn unlimited_parts(&self, value: NodeId) -> Vec<NodeId> {
        let free = |node| self.unlimited(self.local_value(node));
        self.parts_of(free(value)).into_iter().map(free).collect()
    }

    /// What an assignment adds to the velocity, or multiplies it by: as in `+=`, with the old one, or on a local copy.
    pub(super) fn velocity_operands(&self, node: NodeId, change: Change) -> Vec<NodeId> {
        let Syntax::Assign {
            operator, value, ..
        } = *self.tree.syntax(node)
        else {
            return Vec::new();
        };
        if operator.is_some() {
            return Vec::from_iter((Change::of(operator) == change).then_some(value));
        }
        let operand = |part| match self.binary(part)? {
            (operator, ..) if Change::of(Some(operator)) != change => None,
            (_, left, right) if self.is_old_velocity(left, node) => Some(right),
            (Binary::Add | Binary::Multiply, left, right) if self.is_old_velocity(right, node) => {
                Some(left)
            }
            _ => None,
        };
        let mut all = Vec::from_iter(self.unlimited_parts(value).into_iter().filter_map(operand));
        if self.is_local(value) && self.reads_velocity(self.origin(value)) {
            let writes = self
                .writes(value)
                .iter()
                .filter(|write| write.change == change);
            all.extend(
                writes
                    .map(|write| write.value)
                    .filter(|&value| value != NONE),
            );
        }
        all
    }

    pub(super) fn added_velocity(&self, node: NodeId) -> Vec<NodeId> {
        self.velocity_operands(node, Change::Add)
    }

    /// What is added to the fields such as `speed` that a velocity is made from.
    fn added_to_speeds(&self, value: NodeId) -> Vec<NodeId> {
        let mut speeds = self.all_sources(&[value]);
        speeds.retain(|&source| {
            self.field(source).is_some()
                && self.class_name(source) != "int"
                && mentions(self.tree.word(source), &["speed", "velocity"])
        });
        let writes = speeds.iter().flat_map(|&speed| {
            let writes = self.writes(speed).iter();
            writes.filter(move |write| !self.follows_a_value(write, speed))
        });
        let mut added: Vec<_> = writes
            .filter(|write| write.change == Change::Add && write.value != NONE)
            .map(|write| write.value)
            .collect();
        added.sort_unstable();
        added.dedup();
        added
    }

    /// Whether a node runs frame after frame: all the time, while a key is held, or while the body falls.
    /// One that `may_jump` could end any other state that it waits for, such as being on the ground.
    pub(super) fn runs_each_frame(&self, node: NodeId, may_jump: bool) -> bool {
        let gates = self.all_sources(&self.gates(node));
        let is_by_speed = gates.iter().any(|&source| self.reads_velocity(source))
            && gates.iter().all(|&source| {
                !self.is_query(source)
                    && (self.field(source).is_none() || self.class_name(source) != "bool")
            });
        let loosest = if !may_jump || is_by_speed || self.is_timed(node) {
            Guard::State
        } else {
            Guard::Held
        };
        self.refuel();
        self.paths(node)
            .iter()
            .any(|path| path.origin == Origin::Frame && path.guard <= loosest)
    }

    pub(super) fn check_velocity(&self, motion: &Motion, found: &mut Vec<Finding>) {
        let mut added = self.added_velocity(motion.node);
        if !added.is_empty() && self.is_one_off(motion.node) {
            self.check_boost(motion.node, added, found);
        } else if !added.is_empty() {
            added.retain(|&part| !self.stops_at_zero(part));
            self.check_added(motion.node, added, found);
        } else if let Some(value) = self.assigned(motion.node) {
            self.check_timed(motion, value, found);
            self.check_added(motion.node, self.added_to_speeds(value), found);
        }
        self.check_braking(motion.node, found);
    }

    /// What is added to a velocity just once is a kick.
    fn check_boost(&self, node: NodeId, mut added: Vec<NodeId>, found: &mut Vec<Finding>) {
        added.retain(|&part| self.has_time_once(part));
        if added.is_empty() {
            return;
        }
        let edits = self.drop_time_factors(&self.all_sources(&added));
        self.refuel();
        let is_touch = self.paths(node).iter().any(|path| {
            let message = path.message.map_or("", |id| &self.checked.members[id].name);
            path.origin == Origin::Step || mentions(message, &["oncollision", "ontrigger"])
        });
        let feel = Feel {
            edits: edits.clone(),
            factor: if is_touch { 0.02 } else { 1.0 / 60.0 },
            amounts: added,
            enough: 0.5,
        };
        self.report(found, "kick-times-delta-time", node, edits)
            .feel = Some(feel);
    }

    fn check_added(&self, node: NodeId, mut added: Vec<NodeId>, found: &mut Vec<Finding>) {
        added.retain(|&part| {
            let sources = self.all_sources(&[part]);
            let is_steady = !sources
                .iter()
                .any(|&source| self.reads_velocity(source) || self.is_gate(source));
            self.refuel();
            is_steady
                && self.power(part, &mut Vec::new()) == PLAIN
                && self.runs_each_frame(part, self.axes(part, 0) & 0b010 != 0)
        });
        if !added.is_empty() && !self.is_set_afresh(node) {
            self.report_per_frame(found, "velocity-added-every-frame", node, added);
        }
    }

    /// For amounts that are added on every frame, with a fix that makes them go by the second.
    pub(super) fn report_per_frame<'f>(
        &self,
        found: &'f mut Vec<Finding>,
        code: &'static str,
        node: NodeId,
        amounts: Vec<NodeId>,
    ) -> &'f mut Finding {
        let per_second = self.scale(&amounts, " * Time.deltaTime");
        let finding = self.report(found, code, node, self.scale(&amounts, PER_FRAME));
        finding.feel = Some(Feel::always(per_second, 60.0, amounts));
        finding
    }

    /// Whether an earlier line has always just given the velocity a new value, so that nothing adds up.
    pub(super) fn is_set_afresh(&self, node: NodeId) -> bool {
        self.motions().iter().any(|earlier| {
            earlier.way == Way::Velocity
                && earlier.node < node
                && self.shares_block(earlier.node, node)
                && self.assigned(earlier.node).is_some_and(|value| {
                    self.refuel();
                    self.kept_axes(value) == 0
                })
        })
    }

    fn check_timed(&self, motion: &Motion, value: NodeId, found: &mut Vec<Finding>) {
        let value = match self.easing(value) {
            Some([from, to]) if self.reads_velocity(from) => to,
            _ => value,
        };
        let parts = self.timed_terms(&[value]);
        if parts.is_empty() {
            return;
        }
        let sources = self.all_sources(&parts);
        let is_per_frame = |&source: &NodeId| {
            self.api(source).1 == "deltaTime" && self.repeats_on(source, Origin::Frame)
        };
        let edits = self.drop_time_factors(&sources);
        let feel = Feel {
            edits: edits.clone(),
            factor: if sources.iter().any(is_per_frame) {
                1.0 / 60.0
            } else {
                0.02
            },
            amounts: parts,
            enough: 0.5,
        };
        self.report(found, "velocity-times-delta-time", motion.node, edits)
            .feel = Some(feel);
    }

    /// `rb.velocity.Set(…)`, or `v.x = …` on a local copy that is never used again.
    pub(super) fn check_copies(&self, found: &mut Vec<Finding>) {
        let is_copy = |node| {
            self.reads_velocity(node)
                || matches!(
                    self.api(node),
                    (
                        "Transform" | "Rigidbody" | "Rigidbody2D",
                        "position" | "rotation"
                    )
                )
        };
        let is_changed = |read| {
            self.tree.is_member(self.parents[read]) && self.is_assigned_to(self.parents[read])
        };
        let is_wasted = |&node: &NodeId| match *self.tree.syntax(node) {
            Syntax::Call { .. } => {
                matches!(self.api(node).1, "Set" | "Normalize" | "SetLookRotation")
                    && is_copy(self.tree.target(node))
            }
            Syntax::Variable {
                value: Some(value), ..
            } if is_copy(value) => {
                let mut uses = self
                    .later_nodes(node)
                    .take(2000)
                    .filter(|&other| self.variable(other) == Some(node))
                    .peekable();
                uses.peek().is_some() && uses.all(is_changed)
            }
            _ => false,
        };
        for node in self.nodes().filter(is_wasted).take(MOST_PLACES) {
            let copy = if self.tree.is_call(node) {
                self.quoted(self.tree.target(node))
            } else {
                self.tree.word(node).into()
            };
            self.report(found, "changes-a-copy", node, vec![]).evidence =
                vec![self.fact(node, &words::COPY, &[&copy])];
        }
    }
}
