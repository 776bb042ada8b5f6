//! What the run shows of a push: that it came to nothing, or acted for only a step.

use super::findings::{Doctor, Finding};
use super::outcomes::LASTING;
use super::record::{Moment, Record};
use super::words::{self, Phrase, figure};
use crate::flow::{ADDED_SCRIPT, Motion, Origin, PLAIN, Way};
use crate::physics::Constraints;
use crate::runtime::{Action, Call};
use crate::script::keys::sounds_like_ground;
use crate::script::syntax::NodeId;
use crate::script::words::{MESSAGES, mentions};
use glam::{Vec3, Vec3Swizzles};

/// A jump that leaves slower than this, in m/s, rises under 5 cm.
const SLOWEST_JUMP: f32 = 1.0;
/// A push that is held makes more calls than this in the shortest press.
const MOST_LONE_CALLS: u32 = 4;

/// The force or the torque, or the velocity that was assigned.
fn amount_of(call: &Call) -> Vec3 {
    match call.done {
        Action::SetLinearVelocity(velocity) | Action::SetAngularVelocity(velocity) => velocity,
        done => done.push().map_or(Vec3::ZERO, |(force, _)| force),
    }
}

/// Whether the body's constraints leave it no way to go along an amount, or to turn about it.
fn is_held_fast(moment: &Moment, amount: Vec3, turns: bool) -> bool {
    let first = if turns {
        Constraints::FREEZE_ROTATION_X
    } else {
        Constraints::FREEZE_POSITION_X
    };
    (0..3).all(|axis| {
        amount[axis].abs() <= 1e-3 * amount.length() || moment.frozen.0 & first.0 << axis != 0
    })
}

impl Doctor<'_> {
    pub(super) fn check_push(&self, motion: &Motion, record: &Record, found: &mut Vec<Finding>) {
        let (node, is_push) = (motion.node, self.is_push(motion.node));
        let mut calls = record.calls_from(self.script(node), self.tree.line(node));
        calls.retain(|(_, call)| {
            amount_of(call) != Vec3::ZERO && call.done.push().is_some() == is_push
        });
        let by_size = |a: &&(_, &Call), b: &&(_, &Call)| {
            amount_of(a.1).length().total_cmp(&amount_of(b.1).length())
        };
        let Some(&(_, strongest)) = calls
            .iter()
            .max_by(by_size)
            .filter(|_| motion.way.is_physical())
        else {
            return;
        };
        let is_drag = is_push
            && self.comes_from(
                &motion.amounts,
                &["velocity", "linearVelocity", "angularVelocity"],
            );
        let is_frozen = |(moment, call): &(&Moment, &Call)| {
            is_held_fast(moment, amount_of(call), motion.way.turns())
        };
        // A shot that sticks where it hits has only hit our floor.
        let freezes_on_touch = |other| {
            self.assigns(other, &["constraints", "isKinematic", "bodyType"])
                && record.seen(other).count > 0
                && mentions(self.home_name(other), &["oncollision", "ontrigger"])
        };
        let is_known = found.iter().any(|known| {
            known.node == node && known.feel.is_some() && known.code != "force-in-update"
        });
        let verdict = if is_drag {
            None
        } else if is_push && calls.iter().all(|(moment, _)| !moment.is_dynamic) {
            // If another method makes it dynamic, our keys may only have come in the wrong order.
            let is_woken = self.nodes().any(|other| {
                self.wakes_physics(other)
                    && self.homes[other] != self.homes[node]
                    && record.seen(other).count > 0
                    && !matches!(self.home_name(other), "Awake" | "Start")
            });
            // Nor is a body that has been destroyed dynamic.
            let is_gone = !record.game().world.bodies[record.body].active;
            (!is_woken && !is_gone && !self.nodes().any(freezes_on_touch)).then_some((
                "force-on-kinematic",
                &words::KINEMATIC,
                vec![calls.len().to_string()],
            ))
        } else if calls.iter().all(is_frozen) && !self.nodes().any(freezes_on_touch) {
            Some((
                "force-on-frozen-axis",
                &words::FROZEN,
                vec![format!("{:.1}", amount_of(strongest))],
            ))
        } else if motion.way == Way::Force && !is_known {
            self.outweighed(motion, &calls, strongest, record)
        } else {
            None
        };
        if let Some((code, phrase, args)) = verdict {
            let args: Vec<_> = args
                .iter()
                .map(|arg| arg as &dyn std::fmt::Display)
                .collect();
            self.report(found, code, node, vec![]).evidence = vec![self.fact(node, phrase, &args)];
        }
    }

    /// Hundreds of newtons for a step or two, where the tree could not tell how often a line runs.
    pub(super) fn check_lone_push(
        &self,
        motion: &Motion,
        record: &Record,
        found: &mut Vec<Finding>,
    ) {
        let push = motion.node;
        let Some(mode) = self
            .fixed_mode(push)
            .filter(|mode| motion.way == Way::Force && mode.uses_time())
        else {
            return;
        };
        let is_large =
            |&amount: &NodeId| record.largest(&[amount]) >= 100.0 && !self.is_missing(amount);
        let is_own_doing = self.ways_to(push).iter().any(|&place| {
            self.script(place) != ADDED_SCRIPT
                && MESSAGES.contains(&self.home_name(place).trim_end_matches("2D"))
        }) || self
            .all_sources(&motion.amounts)
            .iter()
            .any(|&source| mentions(self.tree.word(source), &["jump"]));
        if (1..=MOST_LONE_CALLS).contains(&record.seen(push).count)
            && record.seconds() >= 2.0
            && motion.amounts.iter().any(is_large)
            && is_own_doing
            && !self.repeats(push)
            && !self.goes_on_in_stay(push)
            && self.power_of_push(push) == PLAIN
        {
            self.report_one_off(push, mode, true, found);
        }
    }

    /// A push on every step for a good while, where the tree could not tell how long its conditions hold.
    pub(super) fn check_lasting_push(
        &self,
        motion: &Motion,
        record: &Record,
        found: &mut Vec<Finding>,
    ) {
        let push = motion.node;
        let Some(mode) = self.fixed_mode(push).filter(|_| self.is_push(push)) else {
            return;
        };
        let is_it = |call: &Call| {
            let site = call.site.as_ref();
            amount_of(call) != Vec3::ZERO
                && site.is_some_and(|site| {
                    site.line == self.tree.line(push) && &*site.script == self.script(push)
                })
        };
        // At 30 fps, two steps in five follow no frame.
        let mut stretches = record.moments.windows(LASTING / 2);
        let is_lasting = stretches.any(|stretch| {
            stretch
                .chunks_exact(2)
                .all(|pair| pair.iter().any(|moment| moment.calls.iter().any(is_it)))
        });
        let (amounts, tests) = (
            self.all_sources(&motion.amounts),
            self.all_sources(&self.gates(push)),
        );
        let corrects =
            !mode.uses_time() && amounts.iter().any(|&source| self.reads_velocity(source));
        // A timer sets its own pace, and a ground check that never fails may be our scene's doing.
        let is_paced = |&test: &NodeId| {
            self.api(test).0 == "Time"
                || self.is_accumulated(test)
                || self.is_edge(test)
                || (self.may_be_brief(test)
                    && !self.tree.is_call(test)
                    && !self.tree.is_member(self.parents[test]))
                || self.is_query(test)
                || sounds_like_ground(self.tree.word(test))
                || (!mode.uses_time() && self.is_missing(test))
        };
        self.refuel();
        if !is_lasting
            || corrects
            || self.is_one_off(push)
            || self.changes_body(push)
            || self.power_of_push(push) != PLAIN
            || tests.iter().any(is_paced)
        {
            return;
        }
        self.refuel();
        let origins: Vec<_> = self.paths(push).iter().map(|path| path.origin).collect();
        if origins.iter().all(|&origin| origin == Origin::Frame) {
            self.report_in_update(push, mode, true, found);
        }
        if !mode.uses_time()
            && origins
                .iter()
                .all(|origin| matches!(origin, Origin::Frame | Origin::Step))
        {
            self.report_steady_kick(push, mode, found);
        }
    }

    /// The code and the evidence, if weight, friction or mass was too much for a force.
    fn outweighed(
        &self,
        motion: &Motion,
        calls: &[(&Moment, &Call)],
        strongest: &Call,
        record: &Record,
    ) -> Option<(&'static str, &'static Phrase, Vec<String>)> {
        let (&(moment, _), travel, gain) = (calls.last()?, record.travel(), strongest.gain.linear);
        // What it gives in a step, as a steady force in N.
        let force = gain * moment.mass / record.dt();
        let weight = moment.gravity.length() * moment.mass;
        let (is_upward, is_steady) = (force.y > force.xz().length(), calls.len() >= LASTING / 2);
        // One that is always on may only be meant to lighten the body.
        let is_meant_to_lift = !travel.is_motion()
            || !self.keys_before(motion.node).is_empty()
            || self
                .all_sources(&motion.amounts)
                .iter()
                .any(|&source| self.is_input(source));
        let figures = |numbers: &[f32]| numbers.iter().map(|&number| figure(number)).collect();
        if weight == 0.0 || (is_steady && moment.contacts.is_empty()) {
            None
        } else if is_upward && is_steady {
            (force.y < weight && travel.upward < 0.05 && is_meant_to_lift).then(|| {
                (
                    "force-below-weight",
                    &words::WEIGHT,
                    figures(&[force.y, moment.mass, weight]),
                )
            })
        } else if is_upward {
            let height = gain.y * gain.y * moment.mass / (2.0 * weight);
            let is_mass_to_blame =
                gain.y < SLOWEST_JUMP && gain.y * moment.mass > 2.0 * SLOWEST_JUMP;
            (is_mass_to_blame && self.is_one_off(motion.node)).then(|| {
                (
                    "kick-too-small",
                    &words::SMALL_KICK,
                    figures(&[gain.y * moment.mass, moment.mass, gain.y, height]),
                )
            })
        } else {
            (is_steady
                && force.y.abs() < force.xz().length()
                && travel.sideways < 0.05
                && !self.is_overwritten(calls))
            .then(|| {
                (
                    "held-by-friction",
                    &words::FRICTION,
                    figures(&[force.length(), weight]),
                )
            })
        }
    }

    fn is_overwritten(&self, calls: &[(&Moment, &Call)]) -> bool {
        calls.iter().all(|(moment, _)| {
            moment
                .calls
                .iter()
                .any(|call| matches!(call.done, Action::SetLinearVelocity(_)))
        })
    }

    /// How much speed an assignment took away, as evidence.
    pub fn overwriting(&self, node: NodeId, record: &Record) -> Option<super::Evidence> {
        let calls = record.calls_from(self.script(node), self.tree.line(node));
        let most = calls
            .iter()
            .skip(1)
            .map(|(_, call)| call.gain.linear.length())
            .reduce(f32::max)
            .filter(|&most| most > 0.0)?;
        Some(self.fact(node, &words::OVERWRITTEN, &[&figure(most)]))
    }
}
