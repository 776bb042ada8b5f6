//! Which hint to read first: the one that most keeps the body from moving as it was meant to.

use super::findings::{Condition, Doctor, Finding};
use super::record::Record;

/// These keep a line from running, or from doing anything.
#[rustfmt::skip]
const BLOCKING: &[&str] = &[
    "local-hides-field", "body-never-assigned", "speed-never-set", "zero-field", "message-wrong-case",
    "misspelt-message", "message-wrong-engine", "message-wrong-parameter", "misspelt-axis", "misspelt-key",
    "coroutine-not-started", "layer-for-mask", "ground-not-in-mask", "query-wrong-engine", "not-simulated",
    "collisions-off", "changes-a-copy", "force-on-kinematic", "force-on-frozen-axis", "stray-semicolon",
    "assigned-in-condition", "never-runs", "always-zero", "motion-skipped",
];
/// These make it about 50 times too weak, unless its number makes up for that.
const BY_STEP: &[&str] = &[
    "delta-time-twice",
    "velocity-times-delta-time",
    "kick-times-delta-time",
    "one-off-steady-force",
];
/// These too make it far weaker or stronger than was meant.
#[rustfmt::skip]
const FAR_OFF: &[&str] = &[
    "impulse-every-step", "integer-division", "force-below-weight", "held-by-friction", "kick-too-small",
];

impl Doctor<'_> {
    /// See [`super::Advice::rank`].
    pub(super) fn rank(&self, finding: &Finding, record: &Record) -> u8 {
        let code = finding.code;
        let wipes_push =
            code == "velocity-overwrites-force" && matches!(finding.condition, Condition::Always);
        let is_far_off = FAR_OFF.contains(&code) || self.is_weak_by_step(finding, record);
        match () {
            _ if BLOCKING.contains(&code) || wipes_push => 0,
            _ if self.motion(finding.node).is_some() && record.seen(finding.node).count == 0 => 3,
            _ if is_far_off => 1,
            _ => 2,
        }
    }

    /// Whether it is a slip in the script that leaves a line weaker than was meant.
    pub(super) fn weakens(&self, finding: &Finding, record: &Record) -> bool {
        match finding.code {
            "integer-division" | "velocity-overwrites-force" | "zero-field" => true,
            _ => self.is_weak_by_step(finding, record),
        }
    }

    fn is_weak_by_step(&self, finding: &Finding, record: &Record) -> bool {
        BY_STEP.contains(&finding.code) && !self.is_made_up_for(finding, record)
    }

    /// Whether the reader's own number is large enough for the line to work in spite of the mistake.
    pub(super) fn is_made_up_for(&self, finding: &Finding, record: &Record) -> bool {
        let is_enough = finding
            .feel
            .as_ref()
            .is_some_and(|feel| record.largest(&feel.amounts) >= feel.enough);
        BY_STEP.contains(&finding.code)
            && is_enough
            && record.has_moved()
            && !self.has_our_value(finding.node, record)
    }
}
