//! When scripts get `Awake`, `Update`, `OnCollisionEnter` and the rest.

use super::{Machine, Script, Vm, slot};
use crate::error::Result;
use crate::physics::{ColliderId, ContactEvent};
use crate::runtime::{Behaviour, Game, Stage};
use crate::script::bytecode::{Bytecode, Type, types::*};
use crate::script::value::Value;
use crate::script::words::MESSAGES;
use crate::script::{limits, problems};

/// In the order of [`MESSAGES`].
#[derive(Clone, Copy)]
enum Message {
    Awake,
    OnEnable,
    Start,
    FixedUpdate,
    Update,
    LateUpdate,
    OnDisable,
    OnDestroy,
    OnCollisionEnter,
    OnTriggerEnter = 11,
    OnMouseDown = 14,
}

/// For one class, the function for each message and whether it is a coroutine.
pub struct Receivers([Option<(usize, bool)>; 17]);

impl Receivers {
    pub fn of(code: &Bytecode, class: Type) -> Self {
        let mut receivers = [None; 17];
        for (index, name) in MESSAGES
            .iter()
            .enumerate()
            .filter(|_| code.classes[class].script.is_some())
        {
            let contact = name.starts_with("OnC") || name.starts_with("OnT");
            let method = code
                .method(class, name)
                .or_else(|| code.method(class, &format!("{name}2D")).filter(|_| contact));
            let wanted = if name.starts_with("OnC") {
                "Collision"
            } else {
                "Collider"
            };
            let fits = |parameters: &[Type]| match parameters {
                [only] => contact && code.classes[*only].name == wanted,
                _ => parameters.is_empty(),
            };
            receivers[index] = method
                .filter(|method| fits(&method.parameters))
                .map(|method| (method.function, method.is_coroutine));
        }
        Self(receivers)
    }
}

impl Behaviour for Machine {
    fn run(&mut self, stage: Stage, game: &mut Game) {
        if stage == Stage::Contacts {
            self.work = limits::WORK as isize;
        }
        self.effort += 2 * (self.scripts.len() + self.tasks.len()) as u64;
        if self.has_work_at(stage) {
            // Each message deals with its own errors.
            let _ = self.with_vm(game, &mut |vm| vm.stage(stage));
        }
    }
}

impl Machine {
    /// Most scripts have no `Update` or no `LateUpdate`, and those come in every frame.
    fn has_work_at(&self, stage: Stage) -> bool {
        let receives = |message: Message| {
            let mut classes = self.scripts.iter().map(|script| script.class);
            classes.any(|class| self.program.receivers[class].0[message as usize].is_some())
        };
        match stage {
            _ if !self.tasks.is_empty() => true,
            Stage::Update if !self.unstarted => receives(Message::Update),
            Stage::LateUpdate if !self.unstarted => receives(Message::LateUpdate),
            _ => !self.scripts.is_empty(),
        }
    }
}

impl Vm<'_> {
    fn stage(&mut self, stage: Stage) -> Result<()> {
        if stage == Stage::Start {
            self.link_scripts();
            let heap = &self.machine.heap;
            self.machine
                .scripts
                .retain(|script| !heap.field(script.instance, slot::DESTROYED).is_true());
            for index in 0..self.machine.scripts.len() {
                self.wake(index)?;
            }
        }
        if std::mem::take(&mut self.machine.unstarted) {
            for index in 0..self.machine.scripts.len() {
                let script = &mut self.machine.scripts[index];
                if script.running && !std::mem::replace(&mut script.started, true) {
                    self.send(index, Message::Start as usize, None)?;
                }
            }
        }
        match stage {
            Stage::Start => self.mouse()?,
            Stage::FixedUpdate => self.broadcast(Message::FixedUpdate as usize)?,
            Stage::Contacts => {
                self.note_caps();
                self.contacts()?;
            }
            Stage::Update => self.broadcast(Message::Update as usize)?,
            Stage::LateUpdate => self.broadcast(Message::LateUpdate as usize)?,
        }
        self.run_tasks(stage)
    }

    fn broadcast(&mut self, message: usize) -> Result<()> {
        for index in 0..self.machine.scripts.len() {
            if self.machine.scripts[index].running && self.machine.scripts[index].started {
                self.send(index, message, None)?;
            }
        }
        Ok(())
    }

    /// There is no pointer, so a press of the mouse button counts as a click on every object.
    fn mouse(&mut self) -> Result<()> {
        let (input, button) = (&self.game.input, crate::runtime::KeyCode(323));
        for (offset, happens) in [
            input.key_down(button),
            input.key_up(button),
            input.key(button),
        ]
        .into_iter()
        .enumerate()
        {
            if happens {
                self.broadcast(Message::OnMouseDown as usize + offset)?;
            }
        }
        Ok(())
    }

    fn run_tasks(&mut self, stage: Stage) -> Result<()> {
        for index in 0..self.machine.tasks.len() {
            let ((class, task), mut goes_on) = (self.machine.tasks[index], false);
            self.guarded(class, &mut |vm| {
                // An exception ends a coroutine, but not an `InvokeRepeating` or an input action.
                goes_on = vm.class_of(task) != vm.program.known.coroutine;
                goes_on = vm
                    .engine("Run", &[task, (stage as usize).into()])?
                    .is_true();
                Ok(())
            })?;
            if !goes_on {
                self.machine.tasks[index].1 = Value::Null;
            }
        }
        self.machine.tasks.retain(|task| !task.1.is_null());
        Ok(())
    }

    /// Sends whichever of `Awake`, `OnEnable` and `OnDisable` a script is owed.
    fn wake(&mut self, index: usize) -> Result<()> {
        let is_active = |vm: &Self| vm.game.world.bodies[vm.machine.scripts[index].object].active;
        if is_active(self) && !std::mem::replace(&mut self.machine.scripts[index].awake, true) {
            self.send(index, Message::Awake as usize, None)?;
        }
        let disabled = self
            .machine
            .heap
            .field(self.machine.scripts[index].instance, slot::DISABLED);
        let running = is_active(self) && !disabled.is_true();
        if std::mem::replace(&mut self.machine.scripts[index].running, running) != running {
            self.machine.unstarted = true;
            self.send(
                index,
                if running {
                    Message::OnEnable
                } else {
                    Message::OnDisable
                } as usize,
                None,
            )?;
        }
        Ok(())
    }

    /// Lets a script know that it was added, switched on or off, or destroyed.
    pub fn notify(&mut self, instance: Value, destroyed: bool) -> Result<()> {
        let found = self
            .machine
            .scripts
            .iter()
            .rposition(|script| script.instance == instance);
        self.spend((self.machine.scripts.len() - found.unwrap_or(0)) / 16)?;
        let Some(index) = found else { return Ok(()) };
        self.wake(index)?;
        if destroyed && self.machine.scripts[index].awake {
            self.send(index, Message::OnDestroy as usize, None)?;
        }
        Ok(())
    }

    /// Makes a component, and if it is a script, enters it for messages.
    pub fn create(&mut self, class: Type, object: Value) -> Result<Value> {
        let info = &self.code.classes[class];
        let function = info
            .create
            .ok_or_else(|| problems::CANNOT_CREATE.with(&[&info.name]))?;
        let instance = self.call(function, &[])?;
        if info.script.is_some() {
            if object.index() >= self.game.objects.len() {
                return Err(problems::STAND_IN.with(&[]));
            }
            self.machine.scripts.push(Script {
                instance,
                class,
                object: object.index(),
                awake: false,
                started: false,
                running: false,
            });
        }
        Ok(instance)
    }

    fn contacts(&mut self) -> Result<()> {
        let listens = |script: &Script| {
            self.program.receivers[script.class].0
                [Message::OnCollisionEnter as usize..Message::OnMouseDown as usize]
                .iter()
                .any(Option::is_some)
        };
        // Sorted by object, since thousands of scripts may meet thousands of contacts.
        let scripts = self.machine.scripts.iter().enumerate();
        let mut listeners: Vec<(usize, usize)> = scripts
            .filter(|(_, script)| listens(script))
            .map(|(index, script)| (script.object, index))
            .collect();
        if listeners.is_empty() {
            return Ok(());
        }
        listeners.sort_unstable();
        let mut switched_off = 0;
        for index in 0..self.game.world.contact_events().len() {
            let machine = &*self.machine;
            if machine.switched_off.len() > switched_off {
                switched_off = machine.switched_off.len();
                listeners.retain(|&(_, index)| {
                    !machine.switched_off.contains(&machine.scripts[index].class)
                });
            }
            let on = |id: ColliderId| {
                let from = listeners.partition_point(|&(object, _)| object < id.body);
                let own = listeners[from..]
                    .iter()
                    .take_while(move |&&(object, _)| object == id.body);
                own.map(|&(object, index)| (index, object))
            };
            let event = self.game.world.contact_events()[index];
            let mut involved: Vec<_> = [Some(event.a), event.b]
                .into_iter()
                .flatten()
                .flat_map(on)
                .collect();
            involved.sort_unstable();
            let first = if event.is_trigger {
                Message::OnTriggerEnter
            } else {
                Message::OnCollisionEnter
            };
            for (listener, object) in involved {
                if self.machine.scripts[listener].awake && self.game.world.bodies[object].active {
                    self.send(
                        listener,
                        first as usize + event.phase as usize,
                        Some(&event),
                    )?;
                }
            }
        }
        Ok(())
    }

    /// The `Collider` or `Collision` that an object is told of.
    fn contact_argument(&mut self, event: &ContactEvent, object: usize) -> Result<Value> {
        let (own, other, sign) = if event.a.body == object {
            (Some(event.a), event.b, 1.0)
        } else {
            (event.b, Some(event.a), -1.0)
        };
        let other = self.collider(other)?;
        if event.is_trigger {
            return Ok(other);
        }
        let own = self.collider(own)?;
        let points = self.machine.heap.add_values(
            ARRAY,
            event.points().iter().map(|&point| point.into()).collect(),
        );
        let [normal, velocity, impulse] = [event.normal, event.relative_velocity, event.impulse]
            .map(|vector| (vector * sign).into());
        self.engine("Collide", &[own, other, points, normal, velocity, impulse])
    }

    /// A collider's component; the ground's for `None`.
    pub fn collider(&mut self, id: Option<ColliderId>) -> Result<Value> {
        self.engine(
            "ColliderAt",
            &id.map_or([Value::Int(-1), Value::Null], |id| {
                [id.body.into(), id.collider.into()]
            }),
        )
    }

    fn send(&mut self, index: usize, message: usize, event: Option<&ContactEvent>) -> Result<()> {
        let Script {
            instance,
            class,
            object,
            ..
        } = self.machine.scripts[index];
        let Some((function, is_coroutine)) = self.program.receivers[class].0[message] else {
            return Ok(());
        };
        if self.machine.heap.field(instance, slot::DESTROYED).is_true() {
            return Ok(());
        }
        self.guarded(class, &mut |vm| {
            // One step can have a million contact messages, so even an empty one is work.
            vm.work -= if event.is_some() { 10 } else { 0 };
            let result = match event.filter(|_| vm.code.functions[function].parameters > 1) {
                Some(event) => {
                    let argument = vm.contact_argument(event, object)?;
                    vm.call(function, &[instance, argument])?
                }
                None => vm.call(function, &[instance])?,
            };
            if is_coroutine {
                vm.engine("Start", &[instance, result])?;
            }
            Ok(())
        })
    }
}
