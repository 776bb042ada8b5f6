//! Mistakes in moving a body a stride at a time, by `MovePosition` or by its Transform.

use super::findings::{Condition, Doctor, Feel, Finding, MOST_PLACES};
use crate::flow::{Change, Motion, Origin, Path, Way};
use crate::script::syntax::{Binary, NodeId, Syntax};

/// What says whether a body is dynamic.
const KINDS: &[&str] = &["isKinematic", "bodyType"];

impl Doctor<'_> {
    pub fn check_movement(&self, found: &mut Vec<Finding>) {
        self.check_copies(found);
        let motions = self.motions();
        for motion in &motions {
            match motion.way {
                Way::Velocity | Way::Spin => self.check_velocity(motion, found),
                Way::MovePosition | Way::MoveRotation => self.check_move_position(motion, found),
                Way::Position => self.check_transform(motion, found),
                _ => {}
            }
            self.check_knockback(motion, &motions, found);
            self.check_step_length(motion, found);
            self.check_stride(motion, found);
            self.check_diagonal(motion, &motions, found);
            self.check_heading(motion, &motions, found);
        }
        self.check_timers(found);
    }

    /// Whether it goes on from the present pose.
    pub(super) fn is_relative(&self, motion: &Motion) -> bool {
        let is_compound = self.is_assignment(motion.node) && self.assigned(motion.node).is_none();
        let pose = if motion.way.turns() {
            ["rotation", "localRotation"]
        } else {
            ["position", "localPosition"]
        };
        let reads_own = |&source: &NodeId| {
            pose.contains(&self.api(source).1) && self.is_own(self.tree.target(source))
        };
        is_compound
            || matches!(self.api(motion.node).1, "Translate" | "Rotate")
            || self.all_sources(&motion.amounts).iter().any(reads_own)
    }

    /// `new Vector3(position.x + speed, …)`, or `place.x += speed`.
    fn is_nudged(&self, source: NodeId) -> bool {
        let mut writes = self.writes(source).iter();
        (self.is_local(source) && writes.any(|write| write.change == Change::Add))
            || self.binary(source).is_some_and(|(operator, left, _)| {
                operator.is_sum() && self.api(self.tree.target(left)).1 == "position"
            })
    }

    fn check_move_position(&self, motion: &Motion, found: &mut Vec<Finding>) {
        let is_stride = |&amount: &NodeId| {
            self.stride(amount) != amount
                && !self.comes_from(&[self.stride(amount)], &["position", "mousePosition"])
        };
        let sources = self.all_sources(&motion.amounts);
        let follows = |&source: &NodeId| {
            matches!(self.api(source).1, "position" | "mousePosition")
                && (self.api(source).0 == "Input" || !self.is_own(self.tree.target(source)))
        };
        let is_paced = self.comes_from(&motion.amounts, &["deltaTime", "fixedDeltaTime"]);
        // A script that also serves objects with no Rigidbody moves only those from `Update`.
        let mut places = self.ways_to(motion.node).into_iter();
        if self.repeats_on(motion.node, Origin::Frame)
            && !places.any(|place| self.is_for_want_of_body(place))
            && (self.is_relative(motion) || (is_paced && motion.amounts.iter().any(is_stride)))
            && (is_paced
                || motion.amounts.iter().any(is_stride)
                || (sources.iter().any(|&source| self.is_nudged(source))
                    && !sources.iter().any(follows)))
            && !(motion.way.turns() && self.comes_from(&motion.amounts, &["Lerp", "Slerp"]))
        {
            self.report(
                found,
                "move-position-in-update",
                motion.node,
                self.move_to_fixed_update(motion.node),
            );
        }
    }

    /// Only in a class that treats its Rigidbody as dynamic: otherwise the scene may have given it one for its triggers.
    fn check_transform(&self, motion: &Motion, found: &mut Vec<Finding>) {
        let class = self.class_of(motion.node);
        let keeps_falling = |&velocity: &NodeId| self.kept_parts(velocity) & 0b010 != 0;
        let is_pushed = |other: Motion| {
            matches!(other.way, Way::Force | Way::Torque | Way::Velocity)
                && self.class_of(other.node) == class
                && self.is_own(other.body)
                && (!self.only_stops(&other) || other.amounts.iter().any(keeps_falling))
        };
        let is_set_up = |node| {
            (self.assigns(node, &["freezeRotation", "constraints", "mass"])
                || self.assigns(node, KINDS) && self.wakes_physics(node))
                && self.class_of(node) == class
                && self.is_own(self.body_of(node))
        };

        // What the player steers has its Rigidbody for no trigger's sake, unless that is only ever stopped.
        let fetches = |node| {
            self.api(node).1 == "GetComponent"
                && self.class_name(node).starts_with("Rigidbody")
                && self.is_own(node)
        };
        let is_players = || {
            self.is_steered(motion)
                && self
                    .nodes()
                    .any(|node| fetches(node) && self.class_of(node) == class)
                && self.motions().iter().all(|other| !other.way.is_physical())
        };
        if self.class_name(motion.body) == "Transform"
            && self.is_own(motion.body)
            && self.is_travel(motion)
            && (self.motions().into_iter().any(is_pushed)
                || self.nodes().any(is_set_up)
                || is_players())
            && !self.may_be_kinematic(motion)
            && !self.is_for_want_of_body(motion.node)
        {
            self.report(found, "body-moved-by-transform", motion.node, vec![])
                .condition = Condition::Dynamic(class);
        }
    }

    /// Whether a line runs only if a Rigidbody is `null`.
    fn is_for_want_of_body(&self, node: NodeId) -> bool {
        let mut tests = self.tests_around(node).into_iter();
        tests.any(|(test, wanted)| match self.binary(test) {
            Some((operator, ..)) if self.compares_body_with_null(test) => {
                wanted == (operator == Binary::Equal)
            }
            _ => self.class_name(test).starts_with("Rigidbody") && !wanted,
        })
    }

    /// Whether the script may have made its body kinematic by the time of a stride. A player's body that becomes so
    /// for good, at some event, has come to the end of its game.
    fn may_be_kinematic(&self, stride: &Motion) -> bool {
        let changes = self
            .nodes()
            .filter(|&node| self.assigns(node, KINDS) && self.is_own(self.body_of(node)));
        let (wakes, halts): (Vec<_>, Vec<_>) = changes
            .take(MOST_PLACES)
            .partition(|&node| self.wakes_physics(node));
        let is_at_start = |&node: &NodeId| {
            let mut places = self.ways_to(node).into_iter();
            places.any(|place| self.is_at_start(place))
        };
        let is_the_end = |halt: &NodeId| {
            self.homes[*halt] != self.homes[stride.node]
                && !is_at_start(halt)
                && wakes.iter().all(is_at_start)
        };
        !(halts.is_empty() || (self.is_steered(stride) && halts.iter().all(is_the_end)))
    }

    /// Whether it is a stride that is taken again and again, and no jump to a place or back within bounds.
    fn is_travel(&self, motion: &Motion) -> bool {
        let is_steered = |at| {
            let tests = self.all_sources(&self.gates(at));
            (tests.iter().any(|&test| self.is_input(test)) || !self.keys_before(at).is_empty())
                && self.repeats(at)
        };
        let is_added_to = |&source: &NodeId| {
            let mut writes = self.writes(source).iter();
            self.is_local(source)
                && writes.any(|write| write.change == Change::Add && is_steered(write.at))
        };
        let is_step = |&source: &NodeId| self.is_nudged(source) || self.stride(source) != source;
        let (sources, is_by_keys) = (self.all_sources(&motion.amounts), is_steered(motion.node));
        let uses = |names: &[&str]| {
            sources
                .iter()
                .any(|&source| names.contains(&self.api(source).1))
        };
        let is_paced = uses(&[
            "deltaTime",
            "fixedDeltaTime",
            "GetAxis",
            "GetAxisRaw",
            "deltaPosition",
        ]) || self.assigned(motion.node).is_none()
            || sources.iter().any(is_added_to)
            || (is_by_keys && sources.iter().any(is_step));
        // A walk onto the stage ends at a place, and has nothing in its way.
        let tests = self.all_sources(&self.gates(motion.node));
        let is_here = |&source: &NodeId| {
            self.api(source).1 == "position" && self.is_own(self.tree.target(source))
        };
        let goes_to_a_place = |&amount: &NodeId| {
            self.api(amount).1 == "MoveTowards"
                && self.field(self.tree.argument(amount, 1)).is_some()
        };
        // Nor has a player who is led somewhere while the keys do nothing.
        let is_taken_over = uses(&["MoveTowards"]) && self.nodes().any(|node| self.is_input(node));
        let looks_around = |source: &NodeId| {
            (self.api(*source).1 == "position" && !is_here(source)) || self.is_query(*source)
        };
        let is_scripted = (tests.iter().any(is_here) && !tests.iter().any(looks_around))
            || is_taken_over
            || motion.amounts.iter().any(goes_to_a_place)
            || uses(&["Lerp", "LerpUnclamped", "SmoothDamp"]);
        let is_played = tests
            .iter()
            .chain(&sources)
            .any(|&source| self.is_input(source));
        // A stride of one frame's length is taken on every frame, by whoever calls its method.
        let is_left_to_others = uses(&["deltaTime"]) && self.is_left_to_others(motion.node);
        is_paced
            && self.is_relative(motion)
            && (self.repeats(motion.node) || is_left_to_others)
            && (is_played || !is_scripted)
    }

    fn check_step_length(&self, motion: &Motion, found: &mut Vec<Finding>) {
        let sources = self.all_sources(&motion.amounts);
        let factors: Vec<_> = sources
            .iter()
            .copied()
            .filter(|&source| self.api(source) == ("Time", "fixedDeltaTime"))
            .collect();
        let is_ratio = sources
            .iter()
            .any(|&source| self.api(source).1 == "deltaTime");
        // A force or a velocity has no business with either, and has a hint of its own.
        let is_stride = match motion.way {
            Way::Velocity | Way::Spin => !self.added_velocity(motion.node).is_empty(),
            way => !way.is_physical(),
        };
        if let Some(&first) = factors
            .first()
            .filter(|_| is_stride && !is_ratio && self.repeats_on(motion.node, Origin::Frame))
        {
            let edits: Vec<_> = factors
                .iter()
                .flat_map(|&factor| self.rename(self.tree.nodes[factor].at, "deltaTime"))
                .collect();
            let feel = Feel::always(
                edits.clone(),
                1.2,
                factors
                    .iter()
                    .map(|&factor| self.whole_product(factor))
                    .collect(),
            );
            self.report(found, "fixed-delta-time-in-update", first, edits)
                .feel = Some(feel);
        }
    }

    /// `timer += Time.fixedDeltaTime` in `Update`.
    fn check_timers(&self, found: &mut Vec<Finding>) {
        let is_counted = |&step: &NodeId| {
            let count = self.parents[self.whole_product(step)];
            self.api(step) == ("Time", "fixedDeltaTime")
                && matches!(*self.tree.syntax(count), Syntax::Assign { operator: Some(operator), .. } if operator.is_sum())
                && self.class_name(self.tree.target(count)) == "float"
                && self.field(self.tree.target(count)).is_some()
        };
        for step in self.nodes().filter(is_counted).take(MOST_PLACES) {
            self.refuel();
            let paths = self.paths(step);
            let is_per_frame = |path: &Path| path.origin == Origin::Frame && !path.is_one_off();
            if !paths.is_empty() && paths.iter().all(is_per_frame) {
                let edits = self.rename(self.tree.nodes[step].at, "deltaTime");
                self.report(found, "fixed-delta-time-in-update", step, edits);
            }
        }
    }

    /// The product that a node is a factor of.
    pub fn whole_product(&self, node: NodeId) -> NodeId {
        let is_product =
            |&parent: &NodeId| matches!(self.binary(parent), Some((Binary::Multiply, ..)));
        self.ancestors(node)
            .take_while(is_product)
            .last()
            .unwrap_or(node)
    }
}
