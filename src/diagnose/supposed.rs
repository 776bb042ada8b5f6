//! In a guessed scene the mass, the floor, gravity and the trial values are ours. What follows from them alone may
//! explain why nothing moved, but is no mistake of the reader's.

use super::findings::{Condition, Doctor, Finding};
use super::record::Record;
use crate::flow::{ADDED_SCRIPT, Motion, Way};
use crate::script::check::Unknown;
use crate::script::syntax::NodeId;
use crate::script::words::{mentions, starts_a_word};

/// These go by how large a value is.
const BY_SIZE: &[&str] = &["spin-capped", "tunnels-through", "too-slow-to-bounce"];
/// And these by the body's mass and material as well.
const BY_MASS: &[&str] = &["force-below-weight", "kick-too-small", "held-by-friction"];

/// A script with one of these in a name means its body to have weight.
const FALLS: &[&str] = &["jump", "grav", "grounded", "fall", "walk"];
/// A 2D class that is named so slides along an edge of the screen.
const GLIDERS: &[&str] = &[
    "paddle", "rack", "raquet", "pong", "bar", "basket", "ship", "nave",
];

impl Doctor<'_> {
    /// Whether a line's amount is made from a value that we supposed.
    pub fn has_our_value(&self, node: NodeId, record: &Record) -> bool {
        let Some(trials) = &record.end.player.behaviour.supposed else {
            return false;
        };
        let is_ours = |&source: &NodeId| {
            let (name, last) = (self.tree.word(source), record.seen(source).last);
            // The reader may have typed another number over it.
            let is_kept = |value: &str| {
                value
                    .parse::<f64>()
                    .ok()
                    .is_none_or(|value| (last.real() + last.int() as f64 - value).abs() < 1e-3)
            };
            self.script(source) == ADDED_SCRIPT
                || matches!(
                    self.checked.meanings[source].unknown,
                    Some(Unknown::Supplied(_))
                )
                || (self.field(source).is_some()
                    && trials
                        .iter()
                        .any(|trial| trial.0 == name && is_kept(&trial.1)))
        };
        let amounts = self
            .motion(node)
            .map_or(Vec::new(), |motion| motion.amounts);
        self.all_sources(&amounts).iter().any(is_ours)
    }

    /// Whether a finding could explain that nothing moved. That a body flies level cannot.
    pub fn may_explain_standing(&self, finding: &Finding) -> bool {
        finding.code != "velocity-overwrites-force"
            || self
                .motion(finding.node)
                .is_none_or(|motion| self.only_stops(&motion))
    }

    pub fn rests_on_guess(&self, finding: &Finding, record: &Record) -> bool {
        if record.end.player.behaviour.supposed.is_none() {
            return false;
        }
        let has_our_value = || self.has_our_value(finding.node, record);
        let settings = [
            "mass",
            "material",
            "sharedMaterial",
            "staticFriction",
            "friction",
            "gravity",
            "gravityScale",
        ];
        let has_our_body = || !self.nodes().any(|node| self.assigns(node, &settings));
        // How fast one knock spins a body goes by its size and shape.
        let is_knock = || {
            self.is_push(finding.node)
                && (self.api(finding.node).1 == "AddForceAtPosition" || !self.repeats(finding.node))
                && self
                    .fixed_mode(finding.node)
                    .is_some_and(|mode| mode.uses_mass())
        };
        match finding.code {
            "spin-capped" if is_knock() => true,
            "velocity-overwrites-force" => {
                matches!(finding.condition, Condition::Falls(_))
                    && (self.may_fly(finding.node) || self.is_seen_from_above(finding.node))
            }
            code if BY_SIZE.contains(&code) => has_our_value(),
            code if BY_MASS.contains(&code) => has_our_value() || has_our_body(),
            _ => false,
        }
    }

    /// A bullet or a fish, which nobody steers and which says nothing of falling, may well have no gravity.
    fn may_fly(&self, velocity: NodeId) -> bool {
        let mut own = self
            .nodes()
            .filter(|&node| self.class_of(node) == self.class_of(velocity));
        !own.any(|node| {
            self.is_input(node)
                || self
                    .motion(node)
                    .is_some_and(|motion| motion.way == Way::Force)
                || mentions(self.tree.word(node), FALLS)
        })
    }

    /// A 2D paddle, or what the keys for up and down drive, is in a game without gravity.
    fn is_seen_from_above(&self, velocity: NodeId) -> bool {
        let class = self.class_of(velocity);
        let sinks_at_a_key = |motion: &Motion| {
            self.class_of(motion.node) == class
                && self.driven_axes(motion) == 0b010
                && self
                    .keys_before(motion.node)
                    .iter()
                    .any(|used| used.held && matches!(used.key, "DownArrow" | "S"))
        };
        let mut words = self
            .nodes()
            .filter(|&node| self.class_of(node) == class)
            .map(|node| self.tree.word(node));
        self.class_name(self.body_of(velocity)) == "Rigidbody2D"
            && !words.any(|word| mentions(word, FALLS))
            && (starts_a_word(&self.checked.class(class).name, GLIDERS)
                || self.motions().iter().take(20).any(sinks_at_a_key))
    }
}
