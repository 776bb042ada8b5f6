//! What an exception or a passed limit does to a script.

use super::{Vm, slot};
use crate::error::Result;
use crate::script::bytecode::{Type, is_a};
use crate::script::limits;
use crate::script::value::Value;

impl Vm<'_> {
    /// Runs a job for a script. An exception is logged and ends only this job. A limit unwinds to
    /// the outermost job, whose script is then switched off.
    pub fn guarded(
        &mut self,
        class: Type,
        job: &mut dyn FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        if self.machine.switched_off.contains(&class) {
            return Ok(());
        }
        let (stack, frames) = (self.stack.len(), self.frames.len());
        let outer = std::mem::replace(&mut self.receiver, class);
        if let Err(error) = job(self) {
            let is_limit = error.code.ends_with("-limit");
            if is_limit && frames > 0 {
                self.receiver = outer;
                return Err(error);
            }
            self.report(error);
            self.work -= 100;
            if is_limit {
                self.switch_off(class);
            }
        }
        self.stack.truncate(stack);
        self.frames.truncate(frames);
        self.receiver = outer;
        Ok(())
    }

    fn switch_off(&mut self, class: Type) {
        let machine = &mut *self.machine;
        machine.switched_off.push(class);
        // The other scripts go on with a new allowance, which shrinks so that a step always ends.
        let allowance = (limits::WORK >> (machine.switched_off.len() - 1).min(8)) as isize;
        machine.effort += (allowance - self.work).max(0) as u64;
        self.work = allowance;
        if machine.heap.bytes > limits::MEMORY / 2 {
            let own = machine
                .scripts
                .iter()
                .filter(|script| is_a(&self.code.classes, script.class, class));
            let statics = machine.statics.get(class).map(|&statics| (statics, 0));
            for (holder, first) in own
                .map(|script| (script.instance, slot::OWN))
                .chain(statics)
            {
                for value in machine
                    .heap
                    .get_mut(holder)
                    .into_iter()
                    .flat_map(|object| object.values.iter_mut().skip(first))
                {
                    if let Value::Object(_) = value {
                        *value = Value::Null;
                    }
                }
            }
        }
    }
}
