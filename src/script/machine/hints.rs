//! The hints that hold in one lane.

use super::{Machine, Vm};
use crate::runtime::Game;
use crate::script::Hint;
use crate::script::bytecode::is_a;
use crate::script::hints::Condition;

/// The most bodies whose spin is followed.
const MOST_SPUN: usize = 16;

/// The line that last gave a body spin.
#[derive(Clone, Copy)]
pub struct Spin {
    object: usize,
    place: (usize, u32),
}

impl Machine {
    /// Likely mistakes in the scripts, by source and line. All but `spin-capped` are known once the
    /// scripts are attached; that one appears when the cap has acted in this lane.
    pub fn hints(&self, game: &Game) -> Vec<Hint> {
        let program = &self.program;
        let carriers = |class| {
            self.scripts
                .iter()
                .filter(move |script| is_a(&program.code.classes, script.class, class))
        };
        let mut hints: Vec<(usize, Hint)> = Vec::new();
        for finding in &program.findings {
            let holds = match &finding.condition {
                Condition::Always => true,
                Condition::Zero(fields) => fields.iter().all(|&(class, slot)| {
                    carriers(class).next().is_some()
                        && carriers(class)
                            .all(|script| self.heap.field(script.instance, slot).is_zero())
                }),
                Condition::Falls(class) => carriers(*class).any(|script| {
                    let body = &game.world.bodies[script.object];
                    body.is_dynamic() && body.use_gravity() && game.world.gravity.y != 0.0
                }),
                Condition::Capped => self.capped.contains(&(finding.source, finding.line)),
            };
            let place = (finding.source, finding.line);
            let known = |(source, hint): &(usize, Hint)| {
                (*source, hint.line) == place && hint.code == finding.code
            };
            // Each fix is a copy of the text, so there is an end to them.
            if holds && hints.len() < 50 && !hints.iter().any(known) {
                let index = hints.partition_point(|(source, hint)| (*source, hint.line) <= place);
                hints.insert(
                    index,
                    (
                        finding.source,
                        finding.hint(
                            &program.names[finding.source],
                            &program.texts[finding.source],
                            game.world.fixed_delta_time,
                        ),
                    ),
                );
            }
        }
        hints.into_iter().map(|(_, hint)| hint).collect()
    }
}

impl Vm<'_> {
    pub fn note_spin(&mut self, object: usize, place: (usize, u32)) {
        let spins = &mut self.machine.spins;
        spins.retain(|spin| spin.object != object);
        if spins.len() < MOST_SPUN {
            spins.push(Spin { object, place });
        }
    }

    /// After a step: which lines gave more spin than the cap allows.
    pub(super) fn note_caps(&mut self) {
        for spin in &self.machine.spins {
            if self.game.world.bodies[spin.object].spin_capped()
                && !self.machine.capped.contains(&spin.place)
            {
                self.machine.capped.push(spin.place);
            }
        }
    }
}
