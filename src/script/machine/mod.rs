//! Runs a compiled program in one lane.

mod arithmetic;
mod contacts;
mod copying;
mod directory;
mod faults;
mod fields;
pub(super) mod heap;
mod inspector;
mod json;
mod memo;
mod messages;
mod numbers;
mod operations;
mod program;
mod receivers;
mod records;
mod run;
#[cfg(all(feature = "analysis", any(test, target_arch = "wasm32")))]
#[cfg_attr(test, allow(dead_code))]
mod serialized;
mod spins;
mod stack;
mod text;
#[cfg(feature = "analysis")]
pub(crate) mod trace;

use super::bytecode::{Bytecode, Type};
use super::value::Value;
use super::{limits, problems};
use crate::error::{Error, Result};
use crate::runtime::{CallSite, Game, Level};
use heap::Heap;
use inspector::describe;
pub use inspector::{FieldInfo, FieldKind};
pub(crate) use json::float_json;
pub(super) use operations::miscast;
pub use program::{Program, ScriptInfo};
use receivers::Receivers;
use stack::Stack;
use std::rc::Rc;

/// The fields that `Object` and `Component` open with, in `api/object.cs` and `api/components.cs`.
pub(super) mod slot {
    /// The index of its GameObject in the game, or −1.
    pub const ID: usize = 0;
    pub const DESTROYED: usize = 1;
    pub const DISABLED: usize = 3;
    /// The first field of a script's own.
    pub const OWN: usize = 4;
    /// A collider's own first field: its place among its object's colliders.
    pub const COLLIDER_INDEX: usize = OWN;
}

/// Calls a function of the API, by its number, on so many values, and leaves any result.
pub(super) type Natives = fn(&mut Vm, u16, usize, bool) -> Result<()>;

/// One MonoBehaviour on one GameObject.
#[derive(Clone, Copy)]
struct Script {
    instance: Value,
    class: Type,
    object: usize,
    awake: bool,
    started: bool,
    /// `OnEnable` came last, not `OnDisable`.
    running: bool,
}

/// The scripts of one lane, with all their state. A clone carries on exactly as the original would.
#[derive(Clone)]
pub struct Machine {
    program: Rc<Program>,
    pub(super) heap: Heap,
    /// By class: the object with its static fields, once it is used.
    statics: Vec<Value>,
    supplied: Vec<Value>,
    scripts: Vec<Script>,
    /// By object: whether a script has ever been put on it.
    scripted: Vec<bool>,
    /// Coroutines, `Invoke`s and the like, each with the class that began it.
    pub(super) tasks: Vec<(Type, Value)>,
    /// The classes that passed a limit.
    switched_off: Vec<Type>,
    /// Fields that name scripts, to be set again once all are attached.
    links: Vec<(usize, String, serde_json::Value)>,
    spins: Vec<spins::Spin>,
    /// The sources and lines whose spin the cap has cut.
    capped: Vec<(usize, u32)>,
    /// Whether some script may be waiting for its `Start`.
    unstarted: bool,
    /// Operations left until the next physics step.
    work: isize,
    /// The operations run and the scripts visited since the machine was made.
    effort: u64,
    /// Kept empty between calls, for their memory.
    spare: (Stack, Vec<Frame>),
    /// Only in a replay that asks for one.
    #[cfg(feature = "analysis")]
    pub(crate) trace: Option<Box<trace::Trace>>,
    /// Only in a guessed scene: the fields that have a trial value, each with that.
    #[cfg(feature = "analysis")]
    pub(crate) supposed: Option<Rc<[(String, String)]>>,
}

#[derive(Clone, Copy)]
struct Frame {
    function: usize,
    /// Where its slots start on the stack.
    base: usize,
    /// The operation to go on from.
    next: usize,
    /// How many frames up to here are the reader's.
    depth: usize,
}

/// A machine at work on a game.
pub(super) struct Vm<'a> {
    pub machine: &'a mut Machine,
    pub game: &'a mut Game,
    pub program: &'a Program,
    pub code: &'a Bytecode,
    pub stack: Stack,
    frames: Vec<Frame>,
    /// How many runs of the main loop are on the real stack.
    loops: usize,
    work: isize,
    /// Where on the stack the arguments of the latest native call are.
    pub arguments: std::ops::Range<usize>,
    /// The class of the script that was sent the present message.
    pub receiver: Type,
}

impl Machine {
    /// A machine with no script attached yet.
    pub fn new(program: Rc<Program>) -> Self {
        Self {
            heap: Heap::default(),
            statics: vec![
                Value::Null;
                program
                    .code
                    .classes
                    .iter()
                    .rposition(|class| class.static_size > 0)
                    .map_or(0, |last| last + 1)
            ],
            supplied: Vec::new(),
            scripts: Vec::new(),
            scripted: Vec::new(),
            tasks: Vec::new(),
            switched_off: Vec::new(),
            links: Vec::new(),
            spins: Vec::new(),
            capped: Vec::new(),
            unstarted: false,
            work: limits::WORK as isize,
            effort: 0,
            spare: Default::default(),
            #[cfg(feature = "analysis")]
            trace: None,
            #[cfg(feature = "analysis")]
            supposed: None,
            program,
        }
    }

    /// The program that it runs.
    pub fn program(&self) -> &Rc<Program> {
        &self.program
    }

    /// Roughly the memory that a clone takes.
    pub fn size_in_bytes(&self) -> usize {
        let tables = size_of_val(&self.statics[..])
            + size_of_val(&self.scripts[..])
            + size_of_val(&self.tasks[..]);
        self.heap.bytes + size_of_val(&self.heap.objects[..]) + tables
    }

    /// All the work that it has done, in operations.
    pub(crate) fn effort(&self) -> u64 {
        self.effort
    }

    pub(super) fn has_had_script(&self, object: usize) -> bool {
        self.scripted.get(object) == Some(&true)
    }

    fn with_vm(
        &mut self,
        game: &mut Game,
        job: &mut dyn FnMut(&mut Vm) -> Result<()>,
    ) -> Result<()> {
        let (program, (stack, frames), work) = (
            self.program.clone(),
            std::mem::take(&mut self.spare),
            self.work,
        );
        let mut vm = Vm {
            machine: self,
            game,
            program: &program,
            code: &program.code,
            stack,
            frames,
            loops: 0,
            work,
            arguments: 0..0,
            receiver: 0,
        };
        let result = job(&mut vm).map_err(|error| vm.place(error));
        vm.stack.clear();
        vm.frames.clear();
        (self.spare, self.work) = ((vm.stack, vm.frames), vm.work);
        self.effort += (work - self.work).max(0) as u64;
        result
    }

    fn string<'a>(&'a self, code: &'a Bytecode, value: Value) -> Option<&'a str> {
        match value {
            Value::Literal(index) => Some(&code.literals[index as usize]),
            _ => self.heap.get(value)?.text.as_deref(),
        }
    }
}

impl Vm<'_> {
    /// The reader's script and line that the running code was called from.
    pub fn site(&self) -> Option<(usize, CallSite)> {
        self.frames.iter().rev().find_map(|frame| {
            let index = self.code.functions[frame.function].script?;
            let line = self.code.lines[frame
                .next
                .max(self.code.functions[frame.function].entry + 1)
                - 1];
            Some((
                index,
                CallSite {
                    script: self.program.names[index].clone(),
                    line,
                },
            ))
        })
    }

    /// Gives an error the reader's script and line.
    fn place(&self, error: Error) -> Error {
        match (self.site(), self.code.classes[self.receiver].script) {
            (Some((_, site)), _) => error.in_script(&*site.script).at(site.line, 1),
            (None, Some(script)) => error.in_script(&*self.program.names[script]),
            _ => error,
        }
    }

    pub fn report(&mut self, error: Error) {
        let error = self.place(error);
        self.game.report(Level::Error, &error);
    }

    /// Counts work on so many bytes of strings or collections.
    pub fn charge(&mut self, bytes: usize) -> Result<()> {
        self.spend(bytes / 32)
    }

    pub fn spend(&mut self, operations: usize) -> Result<()> {
        self.work -= operations.min(2 * limits::WORK) as isize;
        if self.work < 0 {
            Err(problems::WORK_LIMIT.with(&[&limits::WORK]))
        } else {
            Ok(())
        }
    }

    /// Checks that something of this size could ever fit beside `taken`, before it is made.
    pub fn reserve(&mut self, bytes: usize, taken: usize) -> Result<()> {
        if bytes.saturating_add(taken) > limits::MEMORY {
            return Err(problems::MEMORY_LIMIT.with(&[&(limits::MEMORY >> 20)]));
        }
        self.charge(bytes)
    }

    /// Between two operations, when every value is on the stack: collects, and checks the limits.
    fn tend(&mut self) -> Result<()> {
        let machine = &mut *self.machine;
        if machine.heap.wants_collection() {
            let mut roots = self.stack.to_vec();
            roots.extend_from_slice(&machine.statics);
            roots.extend_from_slice(&machine.supplied);
            machine
                .scripts
                .iter()
                .for_each(|script| roots.push(script.instance));
            machine.tasks.iter().for_each(|task| roots.push(task.1));
            machine.heap.collect(roots);
            let live = machine.heap.bytes;
            self.reserve(live / 8, live - live / 8)?;
        }
        self.spend(0)
    }

    /// Calls a method of the library's `Engine`.
    pub fn engine(&mut self, name: &str, arguments: &[Value]) -> Result<Value> {
        let method = self.code.method(self.program.known.engine, name);
        debug_assert!(method.is_some(), "Engine has no {name}");
        self.call(method.map_or(0, |method| method.function), arguments)
    }

    /// Holds a value on the stack until the present message ends, so that it is not collected.
    pub fn keep(&mut self, value: Value) -> Value {
        self.stack.push(value);
        value
    }
}
