//! Puts a script on an object, and sets, reads and copies its serialized fields.

use super::{FieldKind, Machine, Vm, slot};
use crate::error::Result;
use crate::runtime::{Engine, Game};
use crate::script::bytecode::{Field, Type, is_a};
use crate::script::limits;
use crate::script::problems;
use crate::script::value::Value;
use serde_json::Value as Json;

/// Setting a scene up shares one allowance, with a little more for each script. A whole allowance for
/// each would let slow initializers on thousands of bodies hang the tab.
pub(super) fn topped_up(work: isize) -> isize {
    (work.max(0) + 1000).min(limits::WORK as isize)
}

/// Whether this is an expression that earlier releases left to the scene, and that now has a value of its own.
fn was_supplied(name: &str) -> bool {
    const NOW_REAL: &[&str] = &[
        "mouseposition",
        "mouse.current",
        "touch",
        "screento",
        "screenpoint",
        "toscreen",
        ".parent",
        "getchild",
        ".offset",
        "velocity",
        "getaxis",
        "getbutton",
        "getvalues",
    ];
    name.contains(['.', '(']) && crate::script::words::mentions(name, NOW_REAL)
}

impl Machine {
    /// Puts a script on an object and sets its fields. The lane's mode, if the game has one, then
    /// sets those of type `ForceMode`. Add all the bodies first, since a field may name any of them.
    pub fn attach(
        &mut self,
        game: &mut Game,
        object: usize,
        script: &str,
        fields: &[(&str, &Json)],
    ) -> Result<()> {
        let class = self.program.class(script)?;
        if game.settings.engine.is_none() {
            // A game that was put together in Rust has only 3D bodies to offer.
            game.settings.engine = self.program.only_engine(None).or(Some(Engine::Physics));
            let count = if game.settings.engine == Some(Engine::Physics2D) {
                game.objects.len()
            } else {
                0
            };
            (0..count).try_for_each(|object| game.flatten(object))?;
        }
        self.work = topped_up(self.work);
        self.with_vm(game, &mut |vm| {
            let index = vm.machine.scripts.len();
            vm.guarded(class, &mut |vm| vm.add_script(class, object).map(drop))?;
            if vm.machine.scripts.len() == index {
                return Ok(());
            }
            for (name, value) in fields {
                vm.set_field(index, name, value)?;
            }
            let Some(mode) = vm
                .game
                .lane_mode
                .as_ref()
                .map(|lane| Json::from(lane.mode.name()))
            else {
                return Ok(());
            };
            for (field, _) in vm
                .program
                .fields(class)
                .into_iter()
                .filter(|(field, _)| field.ty == vm.program.known.force_mode)
            {
                vm.set_field(index, &field.name, &mode)?;
            }
            Ok(())
        })
    }

    /// Unticks the script that was attached last.
    pub(crate) fn disable_latest(&mut self) {
        if let Some(script) = self.scripts.last() {
            self.heap
                .set_field(script.instance, slot::DISABLED, true.into());
        }
    }

    /// Sets a field of a script that is on an object. After an error nothing has changed.
    pub fn set_field(
        &mut self,
        game: &mut Game,
        object: usize,
        script: &str,
        name: &str,
        value: &Json,
    ) -> Result<()> {
        let index = self.find_script(object, script, 0)?;
        self.with_vm(game, &mut |vm| vm.set_field(index, name, value))
    }

    /// The present value of such a field.
    pub fn field(&self, game: &Game, object: usize, script: &str, name: &str) -> Result<Json> {
        self.field_of_nth(game, (object, script, 0), name)
    }

    /// Likewise, where an object has the script more than once.
    pub(crate) fn field_of_nth(
        &self,
        game: &Game,
        (object, script, nth): (usize, &str, usize),
        name: &str,
    ) -> Result<Json> {
        let script = self.scripts[self.find_script(object, script, nth)?];
        let (field, is_supplied) = self.program.field(script.class, name)?;
        Ok(self.to_json(
            game,
            self.read(script.instance, field, is_supplied),
            field.ty,
        ))
    }

    fn find_script(&self, object: usize, name: &str, nth: usize) -> Result<usize> {
        let class = self.program.class(name)?;
        let is_it = |&index: &usize| {
            (self.scripts[index].object, self.scripts[index].class) == (object, class)
        };
        let found = (0..self.scripts.len()).filter(is_it).nth(nth);
        found.ok_or_else(|| problems::NOT_ATTACHED.with(&[&name]))
    }

    pub(super) fn read(&self, instance: Value, field: &Field, is_supplied: bool) -> Value {
        if is_supplied {
            self.supplied.get(field.slot).copied().unwrap_or_default()
        } else {
            self.heap.field(instance, field.slot)
        }
    }
}

impl Vm<'_> {
    pub(super) fn add_script(&mut self, class: Type, object: usize) -> Result<Value> {
        while let Some(field) = self.code.supplied.get(self.machine.supplied.len()) {
            let guess = self.call(field.guess.unwrap_or(0), &[])?;
            self.machine.supplied.push(guess);
        }
        let instance = self.engine("Attach", &[object.into(), class.into()])?;
        self.prepare(instance)?;
        Ok(instance)
    }

    /// Gives a new script what the Editor would have: a fragment's variables, and its input actions.
    pub(super) fn prepare(&mut self, instance: Value) -> Result<()> {
        let (class, program) = (self.class_of(instance), self.program);
        let object = self.machine.heap.field(instance, slot::ID);
        for (field, _) in program
            .fields(class)
            .into_iter()
            .filter(|(_, is_supplied)| !is_supplied)
        {
            if let Some(guess) = field.guess {
                let guess = self.call(guess, &[])?;
                self.machine.heap.set_field(instance, field.slot, guess);
            }
        }
        for &(_, slot, ty) in program
            .survey
            .own_bodies
            .iter()
            .filter(|own| own.0 == class)
        {
            let body = self.engine("Reference", &[object, ty.into()])?;
            self.machine.heap.set_field(instance, slot, body);
        }
        for (_, name, slot) in program
            .survey
            .actions
            .iter()
            .filter(|action| is_a(&self.code.classes, class, action.0))
        {
            let name = self.new_string(name)?;
            let action = self.engine("Action", &[name])?;
            self.machine.heap.set_field(instance, *slot, action);
        }
        for (_, name, style) in program
            .survey
            .listeners
            .iter()
            .filter(|listener| is_a(&self.code.classes, class, listener.0))
        {
            let name = self.new_string(name)?;
            self.engine("Listen", &[instance, name, (*style).into()])?;
        }
        for (owner, name) in &program.survey.receivers {
            if self.game.input.bindings.calls(name) && is_a(&self.code.classes, class, *owner) {
                let name = self.new_string(name)?;
                self.engine("Listen", &[instance, name, false.into()])?;
            }
        }
        Ok(())
    }

    /// Adds what `[RequireComponent]` asks for and the scene lacks, as the Editor would have.
    pub(super) fn add_required(&mut self) -> Result<()> {
        for index in 0..self.machine.scripts.len() {
            let script = self.machine.scripts[index];
            if !self.program.required_by(script.class).is_empty() {
                self.work = topped_up(self.work);
                self.guarded(script.class, &mut |vm| {
                    vm.engine("Require", &[script.instance]).map(drop)
                })?;
            }
        }
        Ok(())
    }

    pub(super) fn link_scripts(&mut self) {
        for (index, name, value) in std::mem::take(&mut self.machine.links) {
            self.work = topped_up(self.work);
            if let Err(error) = self.set_field(index, &name, &value) {
                self.report(error);
            }
        }
    }

    fn set_record(&mut self, index: usize, field: &Field, json: &Json) -> Result<()> {
        let script = self.machine.scripts[index];
        let old = self.machine.heap.field(script.instance, field.slot);
        let value = self.read_record(json, (field.ty, &field.name), old, script.object, 0)?;
        self.machine
            .heap
            .set_field(script.instance, field.slot, value);
        // It may name scripts that are yet to be attached.
        if self.game.clock.frame_count == 0 {
            self.machine
                .links
                .push((index, field.name.clone(), json.clone()));
        }
        Ok(())
    }

    fn set_field(&mut self, index: usize, name: &str, json: &Json) -> Result<()> {
        let script = self.machine.scripts[index];
        let mut actions = self.program.survey.actions.iter();
        let is_it = |owner, field| field == name && is_a(&self.code.classes, script.class, owner);
        if let Some(&(_, _, slot)) = actions.find(|action| is_it(action.0, &action.1))
            && let Some(bound) = json.as_str()
        {
            let bound = self.new_string(bound)?;
            let action = self.engine("Action", &[bound])?;
            self.machine.heap.set_field(script.instance, slot, action);
            return Ok(());
        }
        if let Some(field) = self.program.record_field(script.class, name) {
            return self.set_record(index, field, json);
        }
        let (field, is_supplied) = match self.program.field(script.class, name) {
            Err(_) if was_supplied(name) => return Ok(()),
            found => found?,
        };
        let value = self.read_json(json, field.ty, name, script.object)?;
        let names_scripts = self.program.field_kind(field.ty).is_some_and(|(kind, ty)| {
            kind == FieldKind::Reference && self.code.classes[ty].script.is_some()
        });
        if names_scripts && self.game.clock.frame_count == 0 {
            self.machine.links.push((index, name.into(), json.clone()));
        }
        if is_supplied {
            self.machine.supplied[field.slot] = value;
        } else {
            self.machine
                .heap
                .set_field(script.instance, field.slot, value);
        }
        Ok(())
    }
}
