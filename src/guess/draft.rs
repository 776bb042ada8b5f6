//! A scene while it is being guessed.

use super::assumption::Assumption;
use super::buttons::Button;
use super::words::{FLOOR, TRIAL_VALUE, WEIGHTLESS};
use crate::diagnose::words::Phrase;
use crate::script::Program;
use serde_json::{Map, Value as Json};

/// Every body is followed by the instruments, so there are few.
const MOST_OBJECTS: usize = 12;

/// Why a body is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It carries a script.
    Main,
    /// It carries the same script, which looks for others of its kind.
    Twin,
    /// A script pushes it, looks for it, or waits to touch it.
    Other,
    /// A script makes copies of it. It must never appear itself: give it a far-off `appears_at`.
    Prefab,
}

/// Each is 1 m across, and of 1 kg.
#[derive(Clone)]
pub struct Object {
    pub role: Role,
    pub name: String,
    pub tag: Option<String>,
    pub layer: Option<u32>,
    pub parent: Option<String>,
    /// In m.
    pub position: [f32; 3],
    /// In m/s, if it starts with any.
    pub velocity: Option<[f32; 3]>,
    pub rigidbody: bool,
    /// The colliders that a script asks for: `sphere`, `box`, or a `capsule` 2 m tall.
    pub shapes: Vec<&'static str>,
    /// Whether it has a collider at all.
    pub is_solid: bool,
    pub trigger: bool,
    pub is_active: bool,
    /// Each script's class, with the fields that would have been set in the Editor.
    pub components: Vec<(String, Map<String, Json>)>,
    pub builtins: Vec<&'static str>,
}

/// What a script may know the floor by.
#[derive(Clone, Default)]
pub struct Ground {
    pub name: Option<String>,
    pub tag: Option<String>,
    pub layer: Option<u32>,
}

#[derive(Clone)]
pub struct Press {
    pub key: String,
    /// In s. A tap has no `up`.
    pub down: f64,
    pub up: Option<f64>,
}

#[derive(Clone, Default)]
pub struct Draft {
    /// The first carries the script that the scene is about. Empty if there is no MonoBehaviour.
    pub objects: Vec<Object>,
    pub main_class: String,
    /// The object that the script pushes, if not its own. It comes first in the scene.
    pub pushed: Option<String>,
    /// Whether there is ground at y = 0, and gravity.
    pub floor: bool,
    pub ground: Ground,
    /// Whether the physics is 2D.
    pub flat: bool,
    pub upright: bool,
    /// Whether the first object's origin is at the bottom of its colliders.
    pub pivot_at_feet: bool,
    /// Whether the first object has a trigger at its soles too.
    pub has_sensor: bool,
    /// The scene's own layers, from 6 on. With none, any name like "Ground" is the floor's.
    pub layers: Vec<String>,
    /// The colliders that a script asks other objects for.
    pub shapes_of_others: Vec<&'static str>,
    pub presses: Vec<Press>,
    pub drags_pointer: bool,
    /// Where the drag begins, in m, if on an object.
    pub pointer_starts: Option<[f32; 2]>,
    pub buttons: Vec<Button>,
    pub left_out: Vec<String>,
    pub assumptions: Vec<Assumption>,
    /// The ids of the assumptions that the reader has refused.
    pub refused: Vec<String>,
}

impl Object {
    /// From its middle to its bottom, in m.
    pub fn half_height(&self) -> f32 {
        if self.shapes.contains(&"capsule") {
            1.0
        } else {
            0.5
        }
    }
}

impl Draft {
    /// Lists an assumption, and says whether to go ahead with it.
    pub fn assume(&mut self, phrase: &Phrase, line: Option<u32>, args: &[&str]) -> bool {
        let mut assumption = Assumption::new(phrase, line, args);
        let refused = self.refused.contains(&assumption.id);
        assumption.refused = refused;
        self.list(assumption);
        !refused
    }

    /// One that is listed already keeps its place, so that the list holds still as the reader ticks it.
    pub fn list(&mut self, assumption: Assumption) {
        match self
            .assumptions
            .iter_mut()
            .find(|known| known.id == assumption.id)
        {
            Some(known) => *known = assumption,
            None => self.assumptions.push(assumption),
        }
    }

    /// The object of this name, which is added if there is none yet. In a full scene it is the last.
    pub fn object(&mut self, role: Role, name: &str, rigidbody: bool) -> &mut Object {
        let count = self.objects.len();
        let index = self
            .objects
            .iter()
            .position(|object| object.name == name)
            .unwrap_or(count.min(MOST_OBJECTS - 1));
        if index == count {
            let away = self
                .objects
                .iter()
                .filter(|object| object.parent.is_none())
                .count() as f32;
            self.objects.push(Object {
                role,
                name: name.into(),
                tag: None,
                layer: None,
                parent: None,
                velocity: None,
                position: [3.0 * away, 0.5, if self.flat { 0.0 } else { away * away }],
                rigidbody,
                shapes: Vec::new(),
                is_solid: true,
                trigger: false,
                is_active: true,
                components: Vec::new(),
                builtins: Vec::new(),
            });
        }
        &mut self.objects[index]
    }

    /// Gives an object another name, there and in the fields that name it.
    pub fn rename(&mut self, old: &str, new: &str) {
        let names = self
            .objects
            .iter_mut()
            .flat_map(|object| [&mut object.name].into_iter().chain(&mut object.parent))
            .chain(&mut self.pushed);
        names
            .filter(|name| *name == old)
            .for_each(|name| *name = new.into());
        let values = self.fields().flat_map(|(_, fields)| fields.values_mut());
        values
            .filter(|value| **value == old)
            .for_each(|value| *value = new.into());
    }

    /// Takes the floor and gravity away, as an assumption.
    pub fn remove_floor(&mut self) {
        if self.assume(&WEIGHTLESS, None, &[]) {
            self.floor = false;
            self.assumptions.retain(|known| known.code != FLOOR.0);
        }
    }

    /// Whether another object can be added.
    pub fn has_room(&self) -> bool {
        self.objects.len() < MOST_OBJECTS
    }

    /// The fields of every script in it.
    pub fn fields(&mut self) -> impl Iterator<Item = (&String, &mut Map<String, Json>)> {
        self.objects
            .iter_mut()
            .flat_map(|object| &mut object.components)
            .map(|(class, fields)| (&*class, fields))
    }

    /// Sets a field in every script that has it, as an assumption. `stats.speed` is a part of the field `stats`.
    pub fn give(
        &mut self,
        program: &Program,
        phrase: &Phrase,
        (name, line): (&str, u32),
        value: Json,
    ) {
        let (field, part) = match name.split_once('.') {
            Some((field, part)) if phrase.0 == TRIAL_VALUE.0 => (field, Some(part)),
            _ => (name, None),
        };
        let has_it = |class: &str| match part {
            Some(_) => program
                .class(class)
                .is_ok_and(|class| program.record_field(class, field).is_some()),
            None => program.has_field(class, field),
        };
        let is_there = self.fields().any(|(class, _)| has_it(class));
        if !is_there || !self.assume(phrase, Some(line), &[name, &value.to_string()]) {
            return;
        }
        for (_, fields) in self.fields().filter(|(class, _)| has_it(class)) {
            let place = fields.entry(field).or_insert(Map::new().into());
            match (part, place.as_object_mut()) {
                (Some(part), Some(parts)) => _ = parts.insert(part.into(), value.clone()),
                _ => *place = value.clone(),
            }
        }
    }
}

/// Whether a label can be an object's name in a scene.
pub fn is_plain_name(label: &str) -> bool {
    (1..60).contains(&label.len())
        && !label.contains('/')
        && !label.contains(char::is_control)
        && !label.trim().is_empty()
}
