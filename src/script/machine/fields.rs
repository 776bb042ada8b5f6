//! Serialized fields as the Inspector and a scene see them: JSON in, JSON out.

use super::{Machine, Vm, slot};
use crate::error::Result;
use crate::physics::{Body, BodyKind, Pose, World};
use crate::runtime::{Game, GameObject};
use crate::script::bytecode::{Field, Type, is_a, types::*};
use crate::script::problems;
use crate::script::syntax::TypeKind;
use crate::script::value::Value;
use crate::script::{Program, limits};
use serde::Serialize;
use serde_json::Value as Json;
use std::rc::Rc;

/// Which control a field needs, and how its value is written in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[serde(rename_all = "camelCase")]
pub enum FieldKind {
    /// A number.
    Float,
    /// A whole number; also a `LayerMask`, in which the ground is 8.
    Int,
    /// `true` or `false`.
    Bool,
    /// A string.
    String,
    /// An array of two to four numbers: a vector, a quaternion or a colour.
    Vector,
    /// The name of one of `options`. Its `typeName` may be `ForceMode` or `KeyCode`.
    Enum,
    /// A body's name, or null. `{ "child": [x, y, z] }` stands for an empty child of the script's
    /// own object and `{ "at": [x, y, z] }` for an empty object in the world; only scripts see these.
    Reference,
}

/// One field of a script, for the Inspector.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct FieldInfo {
    /// Its name, or for a supplied value the expression that it stands for.
    pub name: String,
    /// What it holds, or what each element does if it is a list.
    pub kind: FieldKind,
    /// The same in C#, such as `Vector3` or `Rigidbody`.
    pub type_name: String,
    /// Whether it is an array or a `List`.
    pub list: bool,
    /// The value that the script gives it.
    pub value: Json,
    /// An enum's names.
    pub options: Vec<String>,
    /// The line that declares it, or first uses it.
    pub line: u32,
    /// The script does not declare it or cannot work it out, so `value` is our guess.
    pub supplied: bool,
    /// From `[Range]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<[f32; 2]>,
    /// From `[Header]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub header: Option<String>,
    /// From `[Tooltip]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tooltip: Option<String>,
}

impl Program {
    /// The kind of a type or of its elements, and that type; `None` if the Inspector has no control for it.
    pub(in crate::script) fn field_kind(&self, ty: Type) -> Option<(FieldKind, Type)> {
        let classes = &self.code.classes;
        let ty = if matches!(classes[ty].definition, ARRAY | LIST) {
            classes[ty].arguments[0]
        } else {
            ty
        };
        let kind = match ty {
            FLOAT | DOUBLE => FieldKind::Float,
            INT | LONG => FieldKind::Int,
            BOOL => FieldKind::Bool,
            STRING => FieldKind::String,
            _ if ty == self.known.layer_mask => FieldKind::Int,
            _ if classes[ty].is_vector => FieldKind::Vector,
            _ if classes[ty].kind == TypeKind::Enum => FieldKind::Enum,
            _ if is_a(classes, ty, self.known.object) => FieldKind::Reference,
            _ => return None,
        };
        Some((kind, ty))
    }
}

/// The fields of a class, with the values that a new instance has.
pub fn describe(program: &Rc<Program>, class: Type) -> Vec<FieldInfo> {
    let (mut game, mut machine) = (
        Game::new(World::default(), 60.0),
        Machine::new(program.clone()),
    );
    let made = game.add(
        GameObject::new(""),
        Body::new(BodyKind::Static, Pose::IDENTITY),
    );
    // If an initializer fails, that is reported when the script is attached to a real scene.
    let _ = made.and_then(|object| {
        machine.with_vm(&mut game, &mut |vm| vm.add_script(class, object).map(drop))
    });
    let instance = machine
        .scripts
        .first()
        .map_or(Value::Null, |script| script.instance);
    let mut fields = Vec::new();
    for (field, is_supplied) in program.fields(class) {
        let Some((kind, element)) = program.field_kind(field.ty) else {
            continue;
        };
        let element_class = &program.code.classes[element];
        fields.push(FieldInfo {
            name: field.name.clone(),
            kind,
            type_name: element_class.name.clone(),
            list: element != field.ty,
            value: machine.to_json(&game, machine.read(instance, field, is_supplied), field.ty),
            options: element_class
                .values
                .iter()
                .map(|value| value.0.clone())
                .collect(),
            line: field.line,
            supplied: field.guess.is_some(),
            range: field.range,
            header: field.header.clone(),
            tooltip: field.tooltip.clone(),
        });
    }
    fields
}

/// Setting a scene up shares one allowance, with a little more for each script. A whole allowance for
/// each would let slow initializers on thousands of bodies hang the tab.
fn topped_up(work: isize) -> isize {
    (work.max(0) + 1000).min(limits::WORK as isize)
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

    /// Sets a field of a script that is on an object. After an error nothing has changed.
    pub fn set_field(
        &mut self,
        game: &mut Game,
        object: usize,
        script: &str,
        name: &str,
        value: &Json,
    ) -> Result<()> {
        let index = self.find_script(object, script)?;
        self.with_vm(game, &mut |vm| vm.set_field(index, name, value))
    }

    /// The present value of such a field.
    pub fn field(&self, game: &Game, object: usize, script: &str, name: &str) -> Result<Json> {
        let script = self.scripts[self.find_script(object, script)?];
        let (field, is_supplied) = self.program.field(script.class, name)?;
        Ok(self.to_json(
            game,
            self.read(script.instance, field, is_supplied),
            field.ty,
        ))
    }

    fn find_script(&self, object: usize, name: &str) -> Result<usize> {
        let class = self.program.class(name)?;
        let found = self
            .scripts
            .iter()
            .position(|script| script.object == object && script.class == class);
        found.ok_or_else(|| problems::NOT_ATTACHED.with(&[&name]))
    }

    fn read(&self, instance: Value, field: &Field, is_supplied: bool) -> Value {
        if is_supplied {
            self.supplied.get(field.slot).copied().unwrap_or_default()
        } else {
            self.heap.field(instance, field.slot)
        }
    }
}

impl Vm<'_> {
    fn add_script(&mut self, class: Type, object: usize) -> Result<Value> {
        while let Some(field) = self.code.supplied.get(self.machine.supplied.len()) {
            let guess = self.call(field.guess.unwrap_or(0), &[])?;
            self.machine.supplied.push(guess);
        }
        let instance = self.engine("Attach", &[object.into(), class.into()])?;
        self.prepare(instance)?;
        Ok(instance)
    }

    /// Gives a new script what the Editor would have: a fragment's variables, and its input actions.
    fn prepare(&mut self, instance: Value) -> Result<()> {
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
        Ok(())
    }

    /// Copies the serialized fields to a clone, whose references to the original's object become its own.
    pub fn copy_fields(&mut self, from: Value, to: Value) -> Result<()> {
        self.prepare(to)?;
        let [old, new] = [from, to].map(|script| self.machine.heap.field(script, slot::ID));
        for (field, _) in self
            .program
            .fields(self.class_of(from))
            .into_iter()
            .filter(|(_, is_supplied)| !is_supplied)
        {
            let mut value = self.machine.heap.field(from, field.slot);
            let class = self.class_of(value);
            if matches!(class, ARRAY | LIST) {
                let values = self.machine.heap.values(value).to_vec();
                self.charge(values.len() * super::heap::VALUE_BYTES)?;
                value = self.machine.heap.add_values(class, values);
            } else if is_a(&self.code.classes, class, self.program.known.object)
                && self.machine.heap.field(value, slot::ID).int() == old.int()
            {
                value = self.engine("Reference", &[new, class.into()])?;
            }
            self.spend(5)?;
            self.machine.heap.set_field(to, field.slot, value);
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

    fn set_field(&mut self, index: usize, name: &str, json: &Json) -> Result<()> {
        let script = self.machine.scripts[index];
        let (field, is_supplied) = self.program.field(script.class, name)?;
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
