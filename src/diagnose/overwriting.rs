//! A velocity that is assigned all the time, and so undoes a push or gravity.

use super::findings::{Condition, Doctor};
use crate::flow::{Guard, Origin, Path, Way};
use crate::script::keys::sounds_like_ground;
use crate::script::syntax::NodeId;
use crate::script::words::mentions;

/// While a switch with one of these in its name is on, a body may rightly not fall.
#[rustfmt::skip]
const OTHER_GAITS: &[&str] = &[
    "jump", "air", "fall", "dash", "climb", "ladder", "wall", "swim", "water", "fly", "slope", "roll", "hang", "grap",
];

impl Doctor<'_> {
    /// Whether an assignment of velocity is made all the time, and undoes a push or gravity.
    pub(super) fn overwrites(
        &self,
        assignment: NodeId,
        pushes: &[NodeId],
        stops_gravity: bool,
    ) -> Option<Condition> {
        let (target, value) = (self.tree.target(assignment), self.assigned(assignment)?);
        let (is_stop, tests) = (self.axes(value, 0) == 0, self.gates(assignment));
        let is_for_body = |&test: &NodeId| {
            let mut parts = self.all_sources(&[test]).into_iter();
            parts.any(|part| self.class_name(part).starts_with("Rigidbody"))
        };
        if is_stop && !tests.iter().all(is_for_body) {
            return None;
        }
        let loosest = match () {
            _ if is_stop => Guard::None,
            _ if self.is_plain_walk(&[value], &tests) => Guard::Sometimes,
            _ if self.is_plain_walk(&tests, &tests) => Guard::State,
            _ => Guard::Held,
        };
        self.refuel();
        let repeats = |path: &Path| {
            matches!(path.origin, Origin::Step | Origin::Frame) && path.guard <= loosest
        };
        let paths = self.paths(assignment);
        if !paths.iter().any(repeats) {
            return None;
        }
        let is_flat = self.api(target).0 == "Rigidbody2D";
        let all = if is_flat { 0b011 } else { 0b111 };
        let wiped = all & !self.kept_axes(value);
        let body = self.tree.spelling(self.tree.target(target));
        let undone = |&push: &NodeId| {
            let same_body = self.tree.spelling(self.tree.target(push)) == body
                && self.class_of(push) == self.class_of(assignment);
            let axes = self.axes_of_push(push) & all;
            same_body && !self.api(push).1.ends_with("Torque") && axes != 0 && axes & !wiped == 0
        };
        let unguarded = paths
            .iter()
            .any(|path| repeats(path) && path.guard == Guard::None);
        // In 2D, what turns itself and goes where it points is a missile, or is seen from above.
        let is_aimed = is_flat
            && self.comes_from(&[value], &["right"])
            && self.motions().iter().any(|motion| {
                motion.way.turns()
                    && self.is_own(motion.body)
                    && self.repeats_on(motion.node, Origin::Step)
            });
        let steers_height = is_aimed || self.axes(value, 0) & 0b010 != 0;
        let own_gravity = self
            .sources(vec![value])
            .iter()
            .any(|&source| self.api(source).1 == "gravity" || self.is_accumulated(source));
        // A 2D script that sets its height's speed outright is seen from above, with no gravity.
        // One that climbs while a key is held means to beat gravity.
        let climbs = !unguarded && self.axes(value, 0) == 0b010;
        let stops_falling = wiped & 0b010 != 0
            && !stops_gravity
            && !self.pins_height(assignment)
            && !(steers_height && (is_flat || own_gravity || climbs));
        let condition = if unguarded && pushes.iter().any(undone) {
            Some(Condition::Always)
        } else {
            stops_falling.then(|| Condition::Falls(self.class_of(assignment)))
        };
        condition.filter(|_| !self.is_spent())
    }

    /// Whether a line that runs with it also puts the body at a fixed height, as a space shooter does.
    fn pins_height(&self, assignment: NodeId) -> bool {
        self.motions().iter().any(|motion| {
            let height = motion
                .amounts
                .first()
                .and_then(|&place| self.components(self.local_value(place))?.get(1));
            motion.way == Way::Position
                && self.is_assignment(motion.node)
                && self.shares_block(motion.node, assignment)
                && height.is_some_and(|&height| self.constant(height).is_some())
        })
    }

    /// Whether `steered` reads an axis, and the tests are not about the ground or another way of getting about.
    fn is_plain_walk(&self, steered: &[NodeId], tests: &[NodeId]) -> bool {
        let is_special = |&source: &NodeId| {
            let word = self.tree.word(source);
            self.is_query(source)
                || self.reads_velocity(source)
                || sounds_like_ground(word)
                || mentions(word, OTHER_GAITS)
        };
        self.comes_from(steered, &["GetAxis", "GetAxisRaw", "ReadValue"])
            && !self.all_sources(tests).iter().any(is_special)
    }
}
