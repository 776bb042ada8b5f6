//! A jump that never asks for ground, and so can be made again and again in mid-air.

use super::findings::{Condition, Doctor, Finding};
use super::record::Record;
use super::words;
use crate::flow::{Change, Motion, Origin, PHASES, PLAIN, Way};
use crate::script::keys::sounds_like_ground;
use crate::script::syntax::{MemberKind, NONE, NodeId, modifier};
use crate::script::words::{JUMPS, mentions, starts_a_word};
use crate::simulation::KeyPress;

const FLIGHT: &[&str] = &["flap", "bird", "fly", "wing", "thrust", "jet", "swim"];
/// In s. A second jump this soon was asked for by the reader, and not by a guessed scene's keys. Any sooner,
/// it is one press that two steps have read.
const SOON: std::ops::Range<f32> = 0.1..1.0;
const MOST_TESTS: usize = 30;

impl Doctor<'_> {
    /// A script that only jumps may be a bird's or a first experiment. One that names a jump, and also
    /// walks or has a mask or a check for the ground, means to stand on something.
    pub(super) fn check_jumps(&self, found: &mut Vec<Finding>) {
        let motions = self.motions();
        let walks = |jump: &Motion| {
            motions.iter().any(|walk| {
                let chosen = walk
                    .amounts
                    .iter()
                    .flat_map(|&amount| self.with_choices(amount));
                let causes = Vec::from_iter(chosen.chain(self.gates(walk.node)));
                self.class_of(walk.node) == self.class_of(jump.node)
                    && self.is_own(walk.body)
                    && (self.ways_read(&causes).contains(&true) && walk.node != jump.node
                        || self.comes_from(&causes, &["ReadValue", "Get"]))
            })
        };
        let knows_of_ground = |jump: &Motion| {
            self.checked.members.iter().any(|member| {
                member.owner == self.class_of(jump.node)
                    && matches!(
                        (&*self.checked.class(member.ty).name, member.syntax.kind),
                        ("LayerMask", _) | ("bool", MemberKind::Method)
                    )
                    && sounds_like_ground(&member.name)
            })
        };
        for jump in self.endless_jumps().iter() {
            let stuck = self.stuck_flag(jump);
            let is_meant_for_ground =
                || self.is_called_a_jump(jump) && (walks(jump) || knows_of_ground(jump));
            if stuck.is_none() && !is_meant_for_ground() {
                continue;
            }
            let finding = self.report(found, "jumps-in-mid-air", jump.node, vec![]);
            finding.condition = Condition::Falls(self.class_of(jump.node));
            let evidence = match stuck {
                Some((flag, holds)) => {
                    self.fact(flag, &words::FLAG_STUCK, &[&self.tree.word(flag), &!holds])
                }
                None => self.fact(jump.node, &words::NO_GROUND_CHECK, &[]),
            };
            finding.evidence = vec![evidence];
        }
    }

    /// The reader of a pasted script has jumped from the floor, and at once again.
    pub(super) fn check_jumps_made(
        &self,
        record: &Record,
        presses: &[KeyPress],
        found: &mut Vec<Finding>,
    ) {
        // A guessed scene tries each key in turn, and two of them may both jump.
        let is_any_repeated = presses.iter().enumerate().any(|(index, first)| {
            let mut later = presses[index + 1..].iter().take(MOST_TESTS);
            later.any(|second| {
                second.key == first.key && SOON.contains(&((second.down - first.down) as f32))
            })
        });
        if record.end.player.behaviour.supposed.is_none() || !is_any_repeated {
            return;
        }
        for jump in self.endless_jumps() {
            let calls = record.calls_from(self.script(jump.node), self.tree.line(jump.node));
            let floor = record
                .moments
                .iter()
                .find(|moment| !moment.contacts.is_empty());
            let again = calls.windows(2).find_map(|pair| {
                let (first, second) = (pair[0].0, pair[1].0);
                let steps = record.moments.element_offset(second)?
                    - record.moments.element_offset(first)?;
                let height = second.position.y - floor?.position.y;
                (SOON.contains(&(steps as f32 * record.dt()))
                    && height > 0.25
                    && second.contacts.is_empty())
                .then_some(height)
            });
            if let Some(height) = again {
                self.report(found, "jumps-in-mid-air", jump.node, vec![])
                    .evidence =
                    vec![self.fact(jump.node, &words::JUMPED_AGAIN, &[&words::figure(height)])];
            }
        }
    }

    fn endless_jumps(&self) -> Vec<Motion> {
        let flies = self
            .checked
            .classes
            .iter()
            .any(|class| class.script.is_some() && starts_a_word(&class.name, FLIGHT))
            || self
                .nodes()
                .any(|node| starts_a_word(self.tree.word(node), FLIGHT));
        let mut motions = self.motions();
        motions.truncate(if flies { 0 } else { 20 });
        motions.retain(|motion| self.is_endless_jump(motion));
        motions
    }

    fn is_endless_jump(&self, motion: &Motion) -> bool {
        let axes = self.driven_axes(motion);
        let is_kick_upward = matches!(motion.way, Way::Force | Way::Velocity)
            && axes & 0b010 != 0
            && self.is_own(motion.body)
            && !self.comes_from(&motion.amounts, &["down"])
            && !self.only_stops(motion)
            && (self.is_one_off(motion.node) || self.is_held_jump(motion));
        let Some(causes) = is_kick_upward
            .then(|| self.keys_alone_before(motion))
            .flatten()
        else {
            return false;
        };
        let is_press = |&cause: &NodeId| match self.api(cause) {
            ("CallbackContext", "performed" | "started") | ("InputValue", "isPressed") => true,
            (_, name) => self.is_edge(cause) && !name.ends_with("Up"),
        };
        let mut keys = causes.iter().flat_map(|&cause| self.keys_read_by(cause));
        // A local that is chosen on the way may be zero in the air.
        let is_chosen = |&source: &NodeId| self.is_local(source) && !self.never_changes(source);
        let is_sent = |&place: &NodeId| self.home_name(place) == "OnJump";
        (causes.iter().any(is_press)
            || self.is_held_jump(motion)
            || self.ways_to(motion.node).iter().any(is_sent))
            && !self.all_sources(&motion.amounts).iter().any(is_chosen)
            && (self.is_called_a_jump(motion)
                || (axes == 0b010 && keys.any(|used| used.key == "Space")))
    }

    /// Whether a key gives the body a jump's speed for as long as it is held. A force would be a jet pack's.
    fn is_held_jump(&self, motion: &Motion) -> bool {
        let is_impulse = self.is_push(motion.node)
            && self
                .fixed_mode(motion.node)
                .is_some_and(|mode| !mode.uses_time())
            && self.power_of_push(motion.node) == PLAIN;
        (motion.way == Way::Velocity || is_impulse)
            && self.driven_axes(motion) == 0b010
            && self.added_velocity(motion.node).is_empty()
            && self.repeats(motion.node)
            && !self.keys_before(motion.node).is_empty()
            && self.is_called_a_jump(motion)
    }

    fn is_called_a_jump(&self, motion: &Motion) -> bool {
        let mut parts = [self.gates(motion.node), motion.amounts.clone()].concat();
        // As in `animator.SetTrigger("Jump")`, under the same key.
        let block = self.parents[self.parents[motion.node]];
        parts.extend((self.is_block(block) && self.parents[block] != NONE).then_some(block));
        let causes = self.all_sources(&parts);
        let mut names = causes.iter().map(|&cause| self.tree.word(cause));
        mentions(self.home_name(motion.node), JUMPS) || names.any(|name| mentions(name, JUMPS))
    }

    /// All that a line waits for, if that is nothing but keys, be it through a flag that notes a press.
    fn keys_alone_before(&self, jump: &Motion) -> Option<Vec<NodeId>> {
        // Neither the state of the game nor a check for `null` knows where the ground is.
        let telling = |node| {
            let is_idle =
                |&test: &NodeId| self.is_phase(test) || self.compares_body_with_null(test);
            self.demands(node)
                .into_iter()
                .filter(|&(test, holds)| !self.is_stuck(test, holds))
                .map(|demand| demand.0)
                .filter(move |test| !is_idle(test))
        };
        let (mut tests, mut next, mut causes) = (Vec::from_iter(telling(jump.node)), 0, Vec::new());
        while let Some(&test) = tests.get(next) {
            next += 1;
            for source in self.all_sources(&[test]) {
                if mentions(self.tree.word(source), PHASES) {
                    continue;
                }
                (next <= MOST_TESTS && self.is_key_or_note(source)).then_some(())?;
                causes.push(source);
                for gate in self
                    .writes(source)
                    .iter()
                    .flat_map(|write| telling(write.at))
                {
                    if !tests.contains(&gate) {
                        tests.push(gate);
                    }
                }
            }
        }
        Some(causes)
    }

    fn stuck_flag(&self, jump: &Motion) -> Option<(NodeId, bool)> {
        let mut demands = self.demands(jump.node).into_iter();
        demands.find(|&(test, holds)| self.is_stuck(test, holds))
    }

    /// Whether a flag for the ground is only ever set to `value`, and no other class can take that back.
    fn is_stuck(&self, flag: NodeId, value: bool) -> bool {
        let is_closed = |id: usize| {
            !self.checked.members[id]
                .has(modifier::PUBLIC | modifier::PROTECTED | modifier::INTERNAL)
        };
        let mut later = self
            .writes(flag)
            .iter()
            .filter(|write| write.at != write.value);
        let values = Vec::from_iter(
            self.writes(flag)
                .iter()
                .map(|write| self.truth(write.value)),
        );
        self.field(flag).is_some_and(is_closed)
            && sounds_like_ground(self.tree.word(flag))
            && values.contains(&Some(value))
            && later.all(|write| self.truth(write.value) == Some(value))
    }

    fn is_key_or_note(&self, node: NodeId) -> bool {
        let is_polled = |at| {
            self.refuel();
            let paths = self.paths(at);
            at == self.origin(node)
                || paths.iter().all(|path| {
                    let message = path.message.map_or("", |id| &self.checked.members[id].name);
                    path.origin == Origin::Frame || message == "FixedUpdate"
                })
        };
        let is_open = |id: usize| {
            let member = &self.checked.members[id];
            member.is_serialized || member.has(modifier::PUBLIC | modifier::PROTECTED)
        };
        match self.class_name(node) {
            "KeyCode" | "string" | "CallbackContext" | "InputValue" => true,
            _ if self.is_missing(node) => false,
            class if self.variable(node).is_some() => {
                let mut writes = self.writes(node).iter();
                // A flag that nothing sets notes no press: it is a ground check that was never finished.
                class == "bool"
                    && !self.writes(node).is_empty()
                    && !self.member(node).is_some_and(is_open)
                    && writes.all(|write| write.change == Change::Set && is_polled(write.at))
            }
            _ => self.is_input(node) || matches!(self.api(node).0, "" | "Keyboard" | "Mouse"),
        }
    }
}
