//! "Why doesn't it move?" always has an answer.

use super::causes::{Link, Tracer};
use super::findings::{Doctor, Finding};
use super::record::Record;
use super::words::{self, figure};
use crate::flow::Motion;
use crate::physics::Phase;
use crate::script::check::MemberId;
use crate::script::keys::sounds_like_ground;
use crate::script::syntax::NodeId;
use crate::script::syntax::modifier::{INTERNAL, PROTECTED, PUBLIC};
use crate::script::words::{MESSAGES, mentions};

/// In kg, and in m/s.
const HEAVY: f32 = 10.0;
const CRAWL: f32 = 0.5;

impl Doctor<'_> {
    /// The one finding that says why nothing moved, if the scripts have any line that would move something.
    pub fn why_still(&self, record: &Record, found: &mut Vec<Finding>) {
        let mut tracer = Tracer::new(self, record);
        let (stops, mut drives): (Vec<_>, Vec<_>) = self
            .motions()
            .into_iter()
            .partition(|motion| self.only_stops(motion));
        if drives
            .iter()
            .any(|motion| self.is_on_body(motion.node, record))
        {
            drives.retain(|motion| !self.is_elsewhere(motion.node, record));
        }
        drives.sort_by_key(|motion| (!motion.way.is_physical(), !tracer.is_reached(motion.node)));
        let traced = drives
            .iter()
            .map(|motion| (motion, tracer.reasons(motion.node, &motion.amounts)));
        let (acted, idle): (Vec<_>, Vec<_>) =
            traced.take(20).partition(|(_, reasons)| reasons.is_empty());
        // A line that only limits or copies the speed does act, and is not what was meant to drive it.
        let acted_alone = acted.iter().find(|(motion, _)| {
            let has_own_part = |&amount: &NodeId| {
                self.refuel();
                self.axes(amount, 0) & !self.kept_axes(amount) != 0
            };
            motion.way.is_physical() && motion.amounts.iter().any(has_own_part)
        });
        match (acted_alone, idle.first(), acted.first()) {
            (None, Some((motion, reasons)), _) => self.report_idle(found, motion, reasons, record),
            (Some((motion, _)), ..) | (.., Some((motion, _))) => {
                self.report_feeble(found, motion, record)
            }
            _ if let Some(node) = self.nodes().find(|&node| self.is_skipped_motion(node)) => {
                self.report(found, "motion-skipped", node, vec![]).evidence = vec![self.fact(
                    node,
                    &words::NOT_PASTED,
                    &[&self.quoted(self.body_of(node))],
                )];
            }
            _ => stops
                .first()
                .into_iter()
                .for_each(|stop| _ = self.report(found, "only-stops", stop.node, vec![])),
        }
    }

    /// Whether the script has made its body so heavy that its pushes can hardly be seen.
    pub fn crawls(&self, record: &Record) -> bool {
        record
            .moments
            .last()
            .is_some_and(|moment| moment.mass >= HEAVY)
            && record.top_speed() < CRAWL
            && self.nodes().any(|node| self.assigns(node, &["mass"]))
            && self
                .motions()
                .iter()
                .all(|motion| self.is_push(motion.node))
    }

    /// Whether it is in a script of the recorded body, or of an object above or below that.
    pub fn is_on_body(&self, node: NodeId, record: &Record) -> bool {
        let is_under = |low, high| record.game().lineage(low).any(|each| each == high);
        (record.end.player.behaviour.carriers(self.class_of(node)))
            .any(|object| is_under(object, record.body) || is_under(record.body, object))
    }

    /// Whether it is in a script that only other objects have. In a level, most are the enemies'.
    pub fn is_elsewhere(&self, node: NodeId, record: &Record) -> bool {
        self.checked.inherits(self.class_of(node), "MonoBehaviour")
            && !self.is_on_body(node, record)
    }

    /// None of the lines that wait for Space ran, though it was pressed: a jump that never comes.
    /// Unless `any_reason`, only for want of ground: a power-up or a state of the game may rightly be absent.
    pub fn check_dead_key(&self, record: &Record, any_reason: bool, found: &mut Vec<Finding>) {
        let mut tracer = Tracer::new(self, record);
        let mut jumps = self.motions();
        jumps.truncate(if record.pressed.contains(&"Space") {
            20
        } else {
            0
        });
        jumps.retain(|motion| {
            motion.way.is_physical()
                && !self.only_stops(motion)
                && self
                    .keys_before(motion.node)
                    .iter()
                    .any(|used| used.key == "Space")
        });
        if let Some(first) = jumps
            .first()
            .filter(|_| jumps.iter().all(|motion| !tracer.is_reached(motion.node)))
        {
            let reasons = tracer.reasons(first.node, &[]);
            let is_about_ground = |&source: &NodeId| {
                self.is_query(source)
                    || sounds_like_ground(self.tree.word(source))
                    || (self.variable(source).is_some()
                        && mentions(self.tree.word(source), &["jump"]))
            };
            let lacks_ground = reasons.iter().any(|&(_, link)| match link {
                Link::NeverWas(test, _) => {
                    !self.is_input(test) && self.all_sources(&[test]).iter().any(is_about_ground)
                }
                _ => false,
            });
            if any_reason || lacks_ground {
                self.report_idle(found, first, &reasons, record);
            }
        }
    }

    /// The body moves, but a line that answers to the keys cannot, in any scene: it waits for a private
    /// field that nothing sets, or is in a private method that nothing calls.
    pub fn check_dead_input(&self, record: &Record, found: &mut Vec<Finding>) {
        let mut tracer = Tracer::new(self, record);
        let is_shut = |id: MemberId| {
            let member = &self.checked.members[id];
            !member.is_serialized && !member.has(PUBLIC | PROTECTED | INTERNAL)
        };
        for motion in self.motions().iter().take(20) {
            let causes =
                self.all_sources(&[motion.amounts.clone(), self.gates(motion.node)].concat());
            if !motion.way.is_physical()
                || self.only_stops(motion)
                || !causes.iter().any(|&cause| self.api(cause).0 == "Input")
            {
                continue;
            }
            let reasons = tracer.reasons(motion.node, &motion.amounts);
            let is_one_chain = reasons.windows(2).all(|pair| pair[1].0 > pair[0].0);
            let is_dead = match reasons.last() {
                Some(&(_, Link::NeverSet(node))) => {
                    self.field(node).is_some_and(is_shut)
                        && self.writes(node).is_empty()
                        && record.seen(node).held == 0
                }
                Some(&(_, Link::NeverCalled(id))) => {
                    let name = &*self.checked.members[id].name;
                    is_shut(id)
                        && self.uses[id].is_empty()
                        && !name.starts_with("On")
                        && !MESSAGES.contains(&name)
                        && self.named_calls.iter().all(|call| call.1 != name)
                }
                _ => false,
            };
            if is_one_chain && is_dead && found.is_empty() {
                self.report_idle(found, motion, &reasons, record);
            }
        }
    }

    /// The hint goes on the line where the chain of reasons ends, or leaves the script.
    fn report_idle(
        &self,
        found: &mut Vec<Finding>,
        motion: &Motion,
        reasons: &[(usize, Link)],
        record: &Record,
    ) {
        let evidence = self.chain(reasons, record);
        let code = if matches!(reasons[0].1, Link::AlwaysZero(_)) {
            "always-zero"
        } else {
            "never-runs"
        };
        let finding = self.report(found, code, motion.node, vec![]);
        let last = evidence
            .iter()
            .rfind(|fact| fact.script == self.script(motion.node));
        finding.line = last.map_or(finding.line, |last| last.line);
        finding.evidence = evidence;
    }

    fn report_feeble(&self, found: &mut Vec<Finding>, motion: &Motion, record: &Record) {
        let (node, travel) = (motion.node, record.travel());
        let mut evidence = self.how_it_ran(node, record);
        evidence.push(self.fact(
            node,
            &words::TRAVELLED,
            &[
                &figure(travel.sideways.max(travel.upward)),
                &figure(travel.turned),
            ],
        ));
        let total = |phase| {
            record
                .moments
                .iter()
                .map(|moment| moment.physics.change(phase).linear.length())
                .sum::<f32>()
        };
        if total(Phase::Damping) > 0.5 * total(Phase::Calls) && total(Phase::Calls) > 0.0 {
            let (damping, share) = (
                record.game().world.bodies[record.body].linear_damping,
                (total(Phase::Damping) / total(Phase::Calls)).min(1.0),
            );
            evidence.push(self.fact(
                node,
                &words::DAMPED,
                &[&figure(damping), &figure(100.0 * share)],
            ));
        }
        let game = record.game();
        let mass = record.moments.last().map_or(1.0, |moment| moment.mass);
        if mass >= HEAVY
            && self
                .fixed_mode(node)
                .is_some_and(|mode| self.is_push(node) && mode.uses_mass())
        {
            evidence.push(self.fact(node, &words::HEAVY, &[&figure(mass)]));
        }
        if self.is_push(node) && record.moments.iter().all(|moment| !moment.is_dynamic) {
            evidence.push(self.fact(node, &words::KINEMATIC, &[&record.seen(node).count]));
        }
        if game.node(record.body).has_rigidbody_2d && !game.node(record.body).simulated_2d {
            evidence.push(self.fact(node, &words::LAST, &[&"simulated", &false]));
        }
        if game.clock.time_scale == 0.0 {
            evidence.push(self.fact(node, &words::LAST, &[&"Time.timeScale", &0]));
        }
        let moves_another =
            record.travels.iter().any(|travel| travel.is_motion()) && !self.is_own(motion.body);
        self.report(
            found,
            if moves_another {
                "moves-another"
            } else {
                "too-weak"
            },
            node,
            vec![],
        )
        .evidence = evidence;
    }

    fn is_skipped_motion(&self, node: NodeId) -> bool {
        let name = self.tree.word(if self.is_assignment(node) {
            self.tree.target(node)
        } else {
            node
        });
        let moves = [
            "AddForce",
            "AddRelative",
            "AddTorque",
            "AddExplosion",
            "MovePosition",
            "MoveRotation",
            "velocity",
            "linearVelocity",
            "angularVelocity",
        ];
        (self.is_assignment(node) || self.tree.is_call(node))
            && self.is_missing(node)
            && (moves.iter().any(|start| name.starts_with(start))
                || (self.tree.is_call(node) && mentions(name, &["force", "launch", "knock"])))
    }
}
