//! The test for each kind of mistake.

use super::findings::Doctor;
use super::findings::{Condition, Feel, Finding};
use crate::flow::{Guard, Origin, PLAIN, Path, Power};
use crate::physics::ForceMode;
use crate::script::bytecode::types::INT;
use crate::script::check::MemberId;

use crate::script::syntax::{Binary, NONE, NodeId, Syntax};
use crate::script::words::mentions;

impl Doctor<'_> {
    /// The hints about one-frame input.
    pub(super) fn check_press(&self, edge: NodeId, found: &mut Vec<Finding>) {
        let code = "key-down-in-fixed-update";
        let is_touch = self.api(edge).0 == "TouchPhase";
        if is_touch && (self.tree.word(self.parents[edge]) == "!=" || self.has_lasting_twin(edge)) {
            return;
        }
        if self.has_held_twin(edge) {
            return;
        }
        if self.runs_on_steps(edge) {
            self.report(
                found,
                code,
                edge,
                if is_touch {
                    vec![]
                } else {
                    self.queue_press(edge)
                },
            );
        } else if let Some(read) = self.late_read(edge) {
            self.report(found, code, read, vec![]);
        }
    }

    /// The hints about how hard a push is.
    pub(super) fn check_amount(&self, push: NodeId, found: &mut Vec<Finding>) {
        for source in self.sources(self.amounts(push)) {
            if let Some((Binary::Divide, top, bottom)) = self.binary(source)
                && self.loses_fraction(source, [top, bottom])
            {
                self.report(
                    found,
                    "integer-division",
                    source,
                    self.divide_floats(source, bottom),
                );
            }
        }
        let members = &self.checked.members;
        for fields in self.zero_when(push) {
            let Some(&first) = fields.first() else {
                continue;
            };
            let slot = |&id: &MemberId| (members[id].owner, members[id].slot.unwrap_or(0));
            let finding = self.report(found, "zero-field", push, self.give_value(first, push));
            finding.condition = Condition::Zero(fields.iter().map(slot).collect());
            finding.field = Some(members[first].name.to_string());
        }
    }

    /// Whether holding the same key would do as well, as in `GetKeyDown(key) || GetKey(key)`.
    fn has_held_twin(&self, edge: NodeId) -> bool {
        let Some((Binary::OrElse, left, right)) = self.binary(self.parents[edge]) else {
            return false;
        };
        let other = if left == edge { right } else { left };
        let [own_key, other_key] = [edge, other].map(|read| self.tree.argument(read, 0));
        self.api(edge).1.strip_suffix("Down") == Some(self.api(other).1)
            && self.tree.spelling(own_key) == self.tree.spelling(other_key)
    }

    /// Whether a touch's phase that lasts would do as well, as in `phase == Began || phase == Moved`.
    fn has_lasting_twin(&self, edge: NodeId) -> bool {
        let lasts = |&part: &NodeId| self.api(part).0 == "TouchPhase" && !self.is_edge(part);
        let is_either = |&outer: &NodeId| matches!(self.binary(outer), Some((Binary::OrElse, ..)));
        let label = self.parents[self.parents[edge]];
        let choices = match self.tree.syntax(self.parents[label]) {
            Syntax::Switch { statements, .. } => {
                let is_label =
                    |&node: &NodeId| matches!(self.tree.syntax(node), Syntax::Case { .. });
                let mut runs = statements.split(|node| !is_label(node));
                runs.find(|run| run.contains(&label))
                    .unwrap_or_default()
                    .to_vec()
            }
            _ => self.ancestors(edge).filter(is_either).collect(),
        };
        self.sources(choices).iter().any(lasts)
    }

    fn runs_on_steps(&self, node: NodeId) -> bool {
        self.paths(node)
            .iter()
            .any(|path| path.origin == Origin::Step)
    }

    /// The `down = false` of `if (Input.GetKeyDown(…)) … else down = false;`.
    fn else_clearing(&self, edge: NodeId) -> Option<NodeId> {
        let Syntax::If {
            otherwise: Some(otherwise),
            ..
        } = *self.tree.syntax(self.parents[edge])
        else {
            return None;
        };
        let mut inside = (edge..otherwise).filter(|&node| self.contains(otherwise, node));
        inside.find(|&node| {
            self.assigned(node)
                .is_some_and(|value| self.truth(value) == Some(false))
        })
    }

    /// Where a step reads a field that every frame overwrites with one-frame input.
    fn late_read(&self, edge: NodeId) -> Option<NodeId> {
        let whole = self
            .ancestors(edge)
            .find(|&outer| self.binary(outer).is_none());
        let store = self.else_clearing(edge).or(whole)?;
        let field = self.field(self.tree.target(store))?;
        let always = |path: &Path| path.origin == Origin::Frame && path.guard <= Guard::State;
        let causes = self.all_sources(&[self.gates(store), vec![self.assigned(store)?]].concat());
        // `jump = jump || …` keeps a press until it is used.
        let keeps = causes.iter().any(|&cause| self.field(cause) == Some(field));
        let is_held = causes
            .iter()
            .any(|&cause| matches!(self.api(cause).1, "GetKey" | "GetButton"));
        if keeps || is_held || !self.paths(store).iter().any(always) {
            return None;
        }
        self.uses[field].iter().take(20).copied().find(|&read| {
            !matches!(self.tree.syntax(self.parents[read]), Syntax::Assign { .. })
                && self.runs_on_steps(read)
        })
    }

    /// The hints that depend on a push's mode and on how often it is made.
    pub(super) fn check_timing(&self, push: NodeId, found: &mut Vec<Finding>) {
        // `ball.AddForce(…)` of a class that was not pasted may be the author's own method.
        let receiver = self.tree.target(push);
        let is_unsure = self.is_missing(receiver)
            && !mentions(&self.tree.spelling(receiver), &["rb", "rigid", "body"]);
        let Some(mode) = self.fixed_mode(push).filter(|_| !is_unsure) else {
            return;
        };
        let (steady, paths, power) = (mode.uses_time(), self.paths(push), self.power_of_push(push));
        let sources = self.sources(self.amounts(push));
        let gated = self.changes_body(push) || sources.iter().any(|&source| self.is_gate(source));
        // `target - rb.velocity` corrects the velocity, and does no more for being done often.
        // Nor does a kick from a standstill.
        let corrects = !steady
            && (sources.iter().any(|&source| self.reads_velocity(source))
                || self.follows_a_stop(push));
        // A kick while some state lasts may be a jump, which ends that state. One downward is not.
        let is_down = |&source: &NodeId| matches!(self.api(source).1, "down" | "gravity");
        let is_weight = sources.iter().any(is_down) && !self.is_at_a_bound(push);
        let is_walk = self.axes_of_push(push) & 0b010 == 0
            && self
                .motion(push)
                .is_some_and(|motion| self.is_steered(&motion));
        self.refuel();
        let loosest =
            if steady || is_weight || is_walk || self.is_timed(push) || self.is_in_zone(push) {
                Guard::State
            } else {
                Guard::Held
            };
        let always = |origin| {
            !gated
                && !corrects
                && paths
                    .iter()
                    .any(|path| path.origin == origin && path.guard <= loosest)
        };
        let is_whole = power == PLAIN;
        let (frame_power, total) = match power {
            Power::Of { frame, step } => (Some(frame), Some(frame + step)),
            _ => (None, None),
        };
        if self.is_spent() {
            return;
        }
        // A `deltaTime` that was read once at the start is just a number.
        let is_stale = |&factor: &NodeId| self.is_at_start(factor);
        let mut factors = sources
            .iter()
            .filter(|&&source| self.is_time_factor(source));
        if always(Origin::Frame)
            && (frame_power == Some(0) || frame_power > Some(0) && factors.all(is_stale))
        {
            self.report_in_update(push, mode, is_whole, found);
        }
        if steady && total > Some(0) {
            let in_update = paths
                .iter()
                .any(|path| path.origin == Origin::Frame && !path.is_one_off());
            let mut edits = self.drop_delta_time(push, &sources, in_update);
            if edits.is_empty() && total == Some(1) && (frame_power == Some(1) || !in_update) {
                edits = self.swap_mode(push, mode);
            }
            let is_kick = paths.iter().all(Path::is_one_off) && frame_power == Some(1);
            let factor = if is_kick {
                1.0 / 60.0
            } else if in_update && frame_power == Some(0) {
                0.024
            } else {
                0.02
            };
            let feel = Feel {
                edits: edits.clone(),
                factor,
                amounts: self.amounts(push),
                enough: 1.0,
            };
            let finding = self.report(found, "delta-time-twice", push, edits);
            (finding.steps_dropped, finding.feel) = (total.unwrap_or(0), Some(feel));
        } else if steady && power == Power::Unknown && !self.is_made_once(push, &paths) {
            self.check_timed_terms(push, found);
        }
        let divides_by_time = |&source: &NodeId| {
            self.binary(source).is_some_and(|(operator, _, right)| {
                operator == Binary::Divide
                    && (self.comes_from(&[right], &["deltaTime", "fixedDeltaTime"])
                        || self.number(right, 0).is_some_and(|step| step < 0.1))
            })
        };
        let is_no_kick =
            total >= Some(0) || (power == Power::Unknown && !sources.iter().any(divides_by_time));
        if steady && is_no_kick && self.is_made_once(push, &paths) {
            self.report_one_off(push, mode, is_whole, found);
        } else if steady
            && is_whole
            && !always(Origin::Frame)
            && let Some(leap) = self.leap_within(push)
        {
            self.report(found, "one-off-steady-force", leap, vec![]);
        }
        if !steady
            && total == Some(1)
            && frame_power == Some(1)
            && !paths.is_empty()
            && (self.is_made_once(push, &paths) || self.is_leap(push))
        {
            let edits = self.drop_delta_time(push, &sources, false);
            let per_frame = paths.iter().any(|path| path.origin == Origin::Frame);
            let feel = Feel {
                edits: edits.clone(),
                factor: if per_frame { 1.0 / 60.0 } else { 0.02 },
                amounts: self.amounts(push),
                enough: 1.0,
            };
            let finding = self.report(found, "kick-times-delta-time", push, edits);
            (finding.steps_dropped, finding.feel) = (1, Some(feel));
        }
        if !steady && is_whole && (always(Origin::Step) || always(Origin::Frame)) {
            self.report_steady_kick(push, mode, found);
        }
    }

    /// A force of which only some parts are multiplied by a step's length.
    fn check_timed_terms(&self, push: NodeId, found: &mut Vec<Finding>) {
        let terms = self.timed_terms(&self.amounts(push));
        if !terms.is_empty() {
            let is_per_frame = self.repeats_on(push, Origin::Frame);
            let edits = self.drop_delta_time(push, &self.all_sources(&terms), is_per_frame);
            let feel = Feel {
                edits: edits.clone(),
                factor: 0.02,
                amounts: terms,
                enough: 1.0,
            };
            self.report(found, "delta-time-twice", push, edits).feel = Some(feel);
        }
    }

    pub(super) fn report_in_update(
        &self,
        push: NodeId,
        mode: ForceMode,
        is_whole: bool,
        found: &mut Vec<Finding>,
    ) {
        let mut edits = self.move_to_fixed_update(push);
        if edits.is_empty() && mode.uses_time() && is_whole {
            edits = self.kick_by(push, mode, " * Time.deltaTime");
        }
        // It was made 60 times a second, and is now made 50 times.
        let feel = Feel::always(edits.clone(), 1.2, self.amounts(push));
        self.report(found, "force-in-update", push, edits).feel = Some(feel);
    }

    pub(super) fn report_steady_kick(
        &self,
        push: NodeId,
        mode: ForceMode,
        found: &mut Vec<Finding>,
    ) {
        let feel = Feel::always(self.swap_mode(push, mode), 50.0, self.amounts(push));
        let finding = self.report(
            found,
            "impulse-every-step",
            push,
            self.swap_mode(push, mode),
        );
        (finding.steps_dropped, finding.feel) = (-1, Some(feel));
    }

    /// `is_whole` says that the amount has no factor of time.
    pub(super) fn report_one_off(
        &self,
        push: NodeId,
        mode: ForceMode,
        is_whole: bool,
        found: &mut Vec<Finding>,
    ) {
        let sources = self.all_sources(&self.amounts(push));
        // Hundreds of newtons were tuned to one step, and as a kick would go kilometres.
        let is_tuned = sources
            .iter()
            .any(|&source| self.number(source, 0) >= Some(100.0));
        let edits = match (is_whole, is_tuned) {
            (true, true) => self.kick_by(push, mode, " * Time.fixedDeltaTime"),
            (true, false) => self.swap_mode(push, mode),
            (false, _) => vec![],
        };
        let feel = Feel {
            edits: self.swap_mode(push, mode),
            factor: 0.02,
            amounts: self.amounts(push),
            enough: 50.0,
        };
        let finding = self.report(found, "one-off-steady-force", push, edits);
        (finding.steps_dropped, finding.feel) = (i32::from(!is_tuned), is_whole.then_some(feel));
    }

    /// A division of whole numbers whose remainder was surely meant to count.
    fn loses_fraction(&self, node: NodeId, sides: [NodeId; 2]) -> bool {
        if self.ty(node) != INT {
            return false;
        }
        match sides.map(|side| self.number(side, 0)) {
            [Some(top), Some(bottom)] => {
                bottom != 0.0
                    && top % bottom != 0.0
                    && (top.abs() < bottom.abs() || !self.is_kept_whole(node))
            }
            [top, _] => top == Some(1.0),
        }
    }

    pub(super) fn is_kept_whole(&self, mut node: NodeId) -> bool {
        while matches!(self.tree.syntax(self.parents[node]), Syntax::Binary { .. })
            && self.ty(self.parents[node]) == INT
            && self.spend()
        {
            node = self.parents[node];
        }
        match self.parents[node] {
            NONE => self.homes[node].is_some_and(|id| self.checked.members[id].ty == INT),
            parent if matches!(self.tree.syntax(parent), Syntax::Assign { .. }) => {
                self.ty(self.tree.target(parent)) == INT
            }
            parent => {
                self.ty(parent) == INT || matches!(self.tree.syntax(parent), Syntax::Return { .. })
            }
        }
    }
}
