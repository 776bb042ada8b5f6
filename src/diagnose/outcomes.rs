//! Mistakes that only show when the body meets something: a wall, a slope, a rider.

use super::findings::{Doctor, Finding};
use super::record::{Moment, Record};
use super::words::{self, figure};
use crate::flow::{Motion, Way};
use crate::runtime::{Action, Call};
use glam::Vec3Swizzles;

/// A state that lasts this many steps is no accident.
pub const LASTING: usize = 25;

/// The longest run of moments in which something held.
fn longest<'a>(record: &'a Record, holds: &dyn Fn(&Moment) -> bool) -> Option<&'a [Moment]> {
    record
        .moments
        .split(|moment| !holds(moment))
        .max_by_key(|run| run.len())
        .filter(|run| run.len() >= LASTING)
}

impl Doctor<'_> {
    pub fn check_outcomes(&self, record: &Record, found: &mut Vec<Finding>) {
        let motions = self.motions();
        for motion in &motions {
            self.check_lone_push(motion, record, found);
            self.check_lasting_push(motion, record, found);
            self.check_push(motion, record, found);
        }
        self.check_wall(&motions, record, found);
        self.check_slope(&motions, record, found);
        self.check_tunnelling(&motions, record, found);
        self.check_bounce(record, found);
        self.check_rider(&motions, record, found);
    }

    /// The line that made a call.
    fn maker<'m>(&self, call: &Call, motions: &'m [Motion]) -> Option<&'m Motion> {
        let site = call.site.as_ref()?;
        motions.iter().find(|motion| {
            self.tree.line(motion.node) == site.line && self.script(motion.node) == &*site.script
        })
    }

    fn check_wall(&self, motions: &[Motion], record: &Record, found: &mut Vec<Finding>) {
        let hangs = |moment: &Moment| {
            let is_on_wall = !moment.contacts.is_empty()
                && moment
                    .contacts
                    .iter()
                    .all(|contact| contact.normal.y.abs() < 0.3);
            is_on_wall && moment.gravity.y < 0.0 && moment.velocity.y.abs() < 0.3
        };
        let Some(run) = longest(record, &hangs) else {
            return;
        };
        let (moment, seconds) = (&run[run.len() / 2], run.len() as f32 * record.dt());
        let inward = moment
            .calls
            .iter()
            .find(|call| call.gain.linear.dot(moment.contacts[0].normal) < 0.0);
        if let Some(motion) = inward.and_then(|call| self.maker(call, motions)) {
            let fall = 0.5 * moment.gravity.length() * seconds * seconds;
            self.report(found, "sticks-to-wall", motion.node, vec![])
                .evidence = vec![self.fact(
                motion.node,
                &words::HUNG,
                &[&figure(seconds), &figure(fall)],
            )];
        }
    }

    fn check_slope(&self, motions: &[Motion], record: &Record, found: &mut Vec<Finding>) {
        let halts = |call: &&Call| matches!(call.done, Action::SetLinearVelocity(velocity) if velocity.xz().length() < 0.01);
        let creeps = |moment: &Moment| {
            let is_on_slope = !moment.contacts.is_empty()
                && moment
                    .contacts
                    .iter()
                    .all(|contact| (0.5..0.99).contains(&contact.normal.y));
            is_on_slope && moment.velocity.y < -0.01 && moment.calls.iter().any(|call| halts(&call))
        };
        let Some(run @ [first, .., last]) = longest(record, &creeps) else {
            return;
        };
        if let Some(motion) = last
            .calls
            .iter()
            .find(halts)
            .and_then(|call| self.maker(call, motions))
        {
            let (slid, seconds) = (
                first.position.distance(last.position),
                run.len() as f32 * record.dt(),
            );
            let slope = libm::acosf(last.contacts[0].normal.y).to_degrees();
            self.report(found, "creeps-down-slope", motion.node, vec![])
                .evidence = vec![self.fact(
                motion.node,
                &words::CREPT,
                &[&figure(slid), &figure(seconds), &figure(slope)],
            )];
        }
    }

    fn check_tunnelling(&self, motions: &[Motion], record: &Record, found: &mut Vec<Finding>) {
        let Some(step) = record
            .moments
            .iter()
            .position(|moment| moment.passed_through)
        else {
            return;
        };
        let calls = record.moments[..=step]
            .iter()
            .flat_map(|moment| &moment.calls);
        let strongest =
            calls.max_by(|a, b| a.gain.linear.length().total_cmp(&b.gain.linear.length()));
        if let Some(motion) = strongest
            .and_then(|call| self.maker(call, motions))
            .or(motions.first())
        {
            let speed = record.moments[step].velocity.length();
            let fact = self.fact(
                motion.node,
                &words::TUNNELLED,
                &[&figure(speed), &figure(speed * record.dt())],
            );
            self.report(
                found,
                "tunnels-through",
                motion.node,
                self.detect_continuously(motion),
            )
            .evidence = vec![fact];
        }
    }

    fn check_bounce(&self, record: &Record, found: &mut Vec<Finding>) {
        let is_bouncy = |&node: &usize| {
            self.assigns(node, &["bounciness"])
                && self
                    .assigned(node)
                    .is_some_and(|value| record.seen(value).last.real() > 0.0)
        };
        let impacts = record
            .moments
            .iter()
            .flat_map(|moment| &moment.contacts)
            .filter_map(|contact| contact.impact);
        let game = record.game();
        let threshold = if game.body_2d(record.body).is_some() {
            game.plane.world.bounce_threshold
        } else {
            game.world.bounce_threshold
        };
        if let (Some(node), Some(hardest)) =
            (self.nodes().find(is_bouncy), impacts.reduce(f32::max))
            && (0.3..threshold).contains(&hardest)
        {
            self.report(found, "too-slow-to-bounce", node, vec![])
                .evidence = vec![self.fact(
                node,
                &words::SLOW_IMPACT,
                &[&figure(hardest), &figure(threshold)],
            )];
        }
    }

    fn check_rider(&self, motions: &[Motion], record: &Record, found: &mut Vec<Finding>) {
        let carries = |moment: &Moment| {
            !moment.is_dynamic
                && moment
                    .contacts
                    .iter()
                    .any(|contact| contact.is_dynamic && contact.normal.y < -0.7)
        };
        let Some(run @ [first, ..]) = longest(record, &carries) else {
            return;
        };
        let gone = run
            .iter()
            .map(|moment| (moment.position - first.position).xz().length())
            .fold(0.0, f32::max);
        let shifts = |motion: &&Motion| {
            motion.way == Way::Position
                && self.is_own(motion.body)
                && record.seen(motion.node).count as usize >= LASTING
        };
        let adopts = self
            .nodes()
            .any(|node| self.api(node).1 == "SetParent" || self.assigns(node, &["parent"]));
        // What the player steers is no platform, though its own shot may land on it.
        let is_player = || {
            motions
                .iter()
                .take(20)
                .any(|motion| self.is_steered(motion))
        };
        if let Some(motion) = motions
            .iter()
            .find(shifts)
            .filter(|_| gone > 0.1 && !adopts && !is_player())
        {
            self.report(found, "platform-leaves-rider", motion.node, vec![])
                .evidence = vec![self.fact(motion.node, &words::LEFT_BEHIND, &[&figure(gone)])];
        }
    }
}
