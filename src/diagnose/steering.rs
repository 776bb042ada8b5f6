//! Mistakes in the direction that a body is driven in.

use super::findings::{Doctor, Finding, MOST_PLACES};
use super::words;
use crate::flow::{Change, Motion, Way, Write};
use crate::script::syntax::{Binary, NONE, NodeId};
use crate::script::words::mentions;

/// As the bits of [`crate::flow::Flow::axes`].
const Y: u8 = 0b010;
const Z: u8 = 0b100;

impl Doctor<'_> {
    /// Whether some nodes read the keys for right, and those for up.
    pub(super) fn ways_read(&self, nodes: &[NodeId]) -> [bool; 2] {
        let sources = self.all_sources(nodes);
        let keys: Vec<_> = sources
            .iter()
            .filter(|&&source| {
                matches!(
                    self.api(source).0,
                    "Input" | "OtherInput" | "Keyboard" | "ButtonControl"
                )
            })
            .flat_map(|&source| self.keys_read_by(source))
            .collect();
        // As in `"Horizontal" + player`.
        let is_built_from = |axis| {
            sources.iter().any(|&source| {
                self.tree
                    .string(source)
                    .is_some_and(|text| text.contains(axis))
                    && self
                        .binary(self.parents[source])
                        .is_some_and(|sum| sum.0.is_sum())
            })
        };
        [
            (["RightArrow", "D"], "Horizontal"),
            (["UpArrow", "W"], "Vertical"),
        ]
        .map(|(names, axis)| {
            is_built_from(axis)
                || keys
                    .iter()
                    .any(|used| used.held && names.contains(&used.key))
        })
    }

    /// Whether a line follows an axis, or a key for a direction that is held.
    pub(super) fn is_steered(&self, motion: &Motion) -> bool {
        self.comes_from(
            &motion.amounts,
            &["GetAxis", "GetAxisRaw", "ReadValue", "Get"],
        ) || self.ways_read(&self.gates(motion.node)).contains(&true)
    }

    /// A value, and the tests that choose the numbers in it, as in `if (Input.GetKey(KeyCode.D)) x = 1;`.
    pub(super) fn with_choices(&self, value: NodeId) -> Vec<NodeId> {
        let sources = self.all_sources(&[value]);
        let writes = sources
            .iter()
            .filter(|&&source| matches!(self.class_name(source), "float" | "int"))
            .flat_map(|&source| self.writes(source))
            // Such a part has its direction already, and the tests choose only its speed.
            .filter(|_| !self.ways_read(&[value]).contains(&true));
        let chosen = writes.filter(|write| self.axes(write.value, 0) != 0);
        let tests = chosen.take(8).flat_map(|write| self.tests_around(write.at));
        tests.map(|test| test.0).chain([value]).collect()
    }

    /// Whether a vector has one part that goes by right alone, and another by up.
    fn joins_both_ways(&self, node: NodeId) -> bool {
        let is_part = |write: &&Write| {
            write.change == Change::Add
                || (self.is_assignment(write.at)
                    && self.api(self.tree.target(write.at)).0.starts_with("Vector"))
        };
        let with_tests = |write: &Write| {
            let tests = self.tests_around(write.at).into_iter().map(|test| test.0);
            self.ways_read(&Vec::from_iter(tests.chain([write.value])))
        };
        let is_by_numbers = self.api(node).1 == "Translate" && self.tree.arguments(node).len() > 2;
        let numbers = is_by_numbers.then(|| self.tree.arguments(node));
        let ways: Vec<_> = match (self.components(node).or(numbers), self.binary(node)) {
            (Some(parts), _) => parts
                .iter()
                .map(|&part| self.ways_read(&self.with_choices(part)))
                .collect(),
            _ if !self.class_name(node).starts_with("Vector") => return false,
            (_, Some((operator, left, right))) if operator.is_sum() => {
                [left, right].map(|part| self.ways_read(&[part])).into()
            }
            _ => self
                .writes(node)
                .iter()
                .filter(is_part)
                .map(with_tests)
                .collect(),
        };
        ways.contains(&[true, false]) && ways.contains(&[false, true])
    }

    /// Whether a line moves the body by the keys for up alone, and another by those for right, and both may run.
    fn has_crosswise_twin(&self, motion: &Motion, motions: &[Motion]) -> bool {
        let ways = |motion: &Motion| {
            self.ways_read(&[self.gates(motion.node), motion.amounts.clone()].concat())
        };
        let is_from_above = !self
            .nodes()
            .any(|node| mentions(self.tree.word(node), &["jump", "ground", "gravity"]))
            && self.nodes().any(|node| {
                let mut keys = self.keys_read_by(node).into_iter();
                keys.any(|used| matches!(used.key, "DownArrow" | "S"))
            });
        let is_stride = |motion: &Motion| match (motion.way, &motion.amounts[..]) {
            (Way::Position, _) => self.is_relative(motion),
            // Along y it would be a jump.
            (Way::Velocity, _)
                if self
                    .api(self.tree.target(motion.node))
                    .1
                    .ends_with(['X', 'Y']) =>
            {
                is_from_above
            }
            (Way::Velocity, &[value]) => {
                let kept = self.kept_parts(value);
                match self.class_name(value) {
                    "Vector2" => kept.count_ones() == 1 && is_from_above,
                    _ => kept.count_ones() == 2 && kept & Y != 0,
                }
            }
            _ => false,
        };
        let is_twin = |other: &Motion| {
            other.way == motion.way
                && self.tree.spelling(other.body) == self.tree.spelling(motion.body)
                && self.class_of(other.node) == self.class_of(motion.node)
                && is_stride(other)
                && ways(other) == [true, false]
        };
        is_stride(motion) && ways(motion) == [false, true] && motions.iter().take(20).any(is_twin)
    }

    pub(super) fn check_diagonal(
        &self,
        motion: &Motion,
        motions: &[Motion],
        found: &mut Vec<Finding>,
    ) {
        let sets_speed = matches!(
            motion.way,
            Way::Velocity | Way::MovePosition | Way::Position
        ) && (motion.way != Way::Velocity
            || self.added_velocity(motion.node).is_empty());
        // Whoever calls a method that reads the axes does so all the time.
        let is_polled = || {
            self.comes_from(&motion.amounts, &["GetAxis", "GetAxisRaw"])
                && !self.is_one_off(motion.node)
        };
        if !sets_speed || !(self.repeats(motion.node) || is_polled()) {
            return;
        }
        let sources = self.all_sources(&motion.amounts);
        let both = sources
            .iter()
            .copied()
            .take(60)
            .chain([motion.node])
            .find(|&source| self.joins_both_ways(source));
        if both.is_none() && !self.has_crosswise_twin(motion, motions) {
            return;
        }
        // A ladder takes the keys for up only where the game is seen from the side.
        let is_level = both.is_some_and(|both| self.axes(both, 0) == 0b101);
        let is_ladder =
            |node| !self.is_local(node) && mentions(self.tree.word(node), &["ladder", "climb"]);
        let climbs = !is_level && self.nodes().any(is_ladder);
        // A height's speed that is at times left as it was is a jump's.
        let keeps_height = |&source: &NodeId| {
            self.api(source).1 == "y" && self.reads_velocity(self.tree.target(source))
        };
        let jumps = both
            .and_then(|both| self.components(both)?.get(1).copied())
            .is_some_and(|height| {
                self.ways_read(&self.with_choices(height))[1]
                    && self.all_sources(&[height]).iter().any(keeps_height)
            });
        if !climbs && !jumps && !self.is_evened(motion, &sources) {
            self.report(
                found,
                "diagonal-faster",
                motion.node,
                both.filter(|&both| both != motion.node)
                    .map_or(Vec::new(), |both| self.clamp_input(both)),
            )
            .evidence = vec![self.fact(both.unwrap_or(motion.node), &words::DIAGONAL, &[])];
        }
    }

    /// Whether anything may keep a line's speed the same in every direction.
    fn is_evened(&self, motion: &Motion, sources: &[NodeId]) -> bool {
        let evens = |node| match self.api(node).1 {
            // A length limits nothing if it is only handed on, as to an Animator, or tested for a dead zone.
            "magnitude" | "sqrMagnitude" => self
                .binary(self.parents[node])
                .is_some_and(|(_, _, bound)| self.number(bound, 0).is_none_or(|bound| bound > 0.5)),
            // A jump's speed is a root too.
            "Sqrt" => {
                self.number(self.tree.argument(node, 0), 0).is_some()
                    || self.ways_read(&[node]).contains(&true)
            }
            "normalized" => !self.gets_length_back(node),
            name => mentions(name, &["normalize", "magnitude"]),
        };
        // Evening another vector, such as the way that it looks, does nothing for this one.
        let bears_on_it = |node| {
            let (vector, parts) = (self.tree.target(node), self.all_sources(&[node]));
            let is_used = |&source: &NodeId| self.variable(source) == self.variable(vector);
            match self.api(node).1 {
                // That changes only a copy.
                "Normalize" if self.reads_velocity(vector) => false,
                _ if parts.iter().any(|&part| self.reads_velocity(part)) => !self.only_turns(node),
                "Normalize" => self.variable(vector).is_some() && sources.iter().any(is_used),
                "magnitude" | "sqrMagnitude" => parts.iter().any(|&part| self.is_input(part)),
                _ => false,
            }
        };
        let is_root_half = |source| {
            self.number(source, 0)
                .is_some_and(|share| (0.7..0.71).contains(&(share + 1e-4)))
        };
        let nearby = self
            .nodes()
            .filter(|&node| evens(node) && self.class_of(node) == self.class_of(motion.node))
            .filter(|&node| !self.is_in_other_branch(node, motion.node));
        nearby.take(MOST_PLACES).any(bears_on_it)
            || sources.iter().any(|&source| {
                evens(source)
                    || is_root_half(source)
                    || matches!(
                        self.api(source).1,
                        "Atan2" | "Atan" | "Angle" | "SignedAngle"
                    )
                    || (self.api(source).1 == "LookRotation"
                        && self.ways_read(&[source]) == [true; 2])
                    || self.is_one_way_at_a_time(source)
            })
    }

    /// Whether a test has to go one way for a node and the other way for a line.
    fn is_in_other_branch(&self, node: NodeId, line: NodeId) -> bool {
        let own = self.tests_around(line);
        let mut others = self.tests_around(node).into_iter();
        others.any(|(test, holds)| {
            own.contains(&(test, !holds))
                && !self.comes_from(&[test], &["magnitude", "sqrMagnitude"])
        })
    }

    /// `way.normalized * length`, where that is the length that it had.
    fn gets_length_back(&self, unit: NodeId) -> bool {
        let Some((Binary::Multiply, _, length)) = self.binary(self.parents[unit]) else {
            return false;
        };
        let length = self.local_value(length);
        let [own, measured] = [unit, length].map(|node| self.variable(self.tree.target(node)));
        self.api(length).1 == "magnitude" && own.is_some() && own == measured
    }

    /// Whether a direction is only used to face that way.
    fn only_turns(&self, direction: NodeId) -> bool {
        let user = self.parents[direction];
        self.assigns(user, &["forward", "up", "right"]) || self.api(user).1 == "LookRotation"
    }

    /// Whether a variable that holds one axis is cleared while the other is in use.
    fn is_one_way_at_a_time(&self, axis: NodeId) -> bool {
        let crosses = |write: &Write| {
            let tests = Vec::from_iter(
                self.tests_around(write.at)
                    .iter()
                    .filter(|test| test.1)
                    .map(|test| test.0),
            );
            let own = self.ways_read(&[axis]);
            own[0] != own[1] && self.ways_read(&tests)[usize::from(own[0])]
        };
        let is_cleared = |write: &&Write| self.constant(write.value) == Some(0.0);
        self.writes(axis)
            .iter()
            .filter(is_cleared)
            .take(4)
            .any(crosses)
    }

    /// The axes that a line turns the body about, if the player steers it so.
    fn steered_axes(&self, motion: &Motion) -> u8 {
        let sources = self.all_sources(&motion.amounts);
        let is_steered = sources.iter().any(|&source| self.is_input(source))
            || !self.keys_before(motion.node).is_empty();
        let adds_up = matches!(motion.way, Way::Torque | Way::Spin)
            || self.is_relative(motion)
            || sources.iter().any(|&source| self.is_accumulated(source));
        if !(motion.way.turns()
            && is_steered
            && adds_up
            && self.is_own(motion.body)
            && self.repeats(motion.node))
        {
            return 0;
        }
        let euler = sources
            .iter()
            .find(|&&source| self.api(source).1 == "Euler");
        self.refuel();
        match euler.map_or(&motion.amounts[..], |&call| self.tree.arguments(call)) {
            _ if self.class_name(motion.body) == "Rigidbody2D" => Z,
            [vector] | [vector, _] => self.axes(*vector, 0),
            parts => self.axes_of_parts(parts, 0),
        }
    }

    pub(super) fn check_heading(
        &self,
        drive: &Motion,
        motions: &[Motion],
        found: &mut Vec<Finding>,
    ) {
        let (method, sources) = (self.api(drive.node).1, self.all_sources(&drive.amounts));
        let is_own_axis = |&source: &NodeId| {
            matches!(self.api(source), ("Transform", "forward" | "up" | "right"))
                && self.is_own(self.tree.target(source))
        };
        let turned = || {
            motions
                .iter()
                .take(20)
                .fold(0, |axes, motion| axes | self.steered_axes(motion))
        };
        if method == "AddRelativeForce"
            && sources.iter().any(is_own_axis)
            && self.is_own(drive.body)
        {
            self.refuel();
            // Turning about the very axis that is pushed along does no harm.
            if turned() & !self.axes_of_push(drive.node) != 0 {
                self.report(
                    found,
                    "turned-twice",
                    drive.node,
                    self.rename(self.tree.nodes[drive.node].at, "AddForce"),
                );
            }
            return;
        }
        let is_turned = |&source: &NodeId| {
            (self.api(source).0 == "Transform" && self.api(source).1 != "position")
                || self.class_name(source) == "Quaternion"
        };
        let is_in_world_axes =
            matches!(method, "AddForce" | "MovePosition") || drive.way == Way::Velocity;
        if !is_in_world_axes
            || !self.is_own(drive.body)
            || sources.iter().any(is_turned)
            || !self.repeats(drive.node)
        {
            return;
        }
        let strafes = |motion: &Motion| {
            !motion.way.turns()
                && !self.only_stops(motion)
                && (self.comes_from(&motion.amounts, &["right", "left"])
                    || self.driven_axes(motion) & 1 != 0 && self.ways_read(&motion.amounts)[0])
        };
        // A car's nose is z and it turns about y. A rocket's is y and it turns about z.
        let (about, nose) = match self.driven_axes(drive) {
            Z => (Y, "forward"),
            Y if drive.way == Way::Force && !self.keys_before(drive.node).is_empty() => (Z, "up"),
            _ => return,
        };
        if turned() & about != 0 && !motions.iter().any(strafes) {
            let class = sources
                .iter()
                .find(|&&source| self.api(source).1 == nose)
                .map(|&source| self.tree.target(source));
            let edits = class
                .filter(|&class| class != NONE)
                .map_or(vec![], |class| {
                    self.rename(self.tree.nodes[class].at, "transform")
                });
            self.report(found, "pushes-world-forward", drive.node, edits);
        }
    }

    /// The axes along which a line drives the body, apart from where it was and how fast it went.
    pub(super) fn driven_axes(&self, motion: &Motion) -> u8 {
        self.refuel();
        match (motion.way, &motion.amounts[..]) {
            (Way::Force, _) => self.axes_of_push(motion.node),
            (Way::Velocity, &[value]) => self.axes(value, 0) & !self.kept_parts(value),
            (_, &[value])
                if let Some((operator, _, stride)) = self.binary(value)
                    && operator.is_sum() =>
            {
                self.axes(stride, 0)
            }
            _ => 0b111,
        }
    }
}
