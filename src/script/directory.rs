//! Finds a scene's scripts and their fields by name, at a cost that does not grow with how many there are.

use super::bytecode::{Class, Type};
use serde_json::{Map, Value};
use std::rc::Rc;

/// JSON's map is in the wasm already, where one with other types would add kilobytes.
pub struct Directory(Map<String, Value>);

impl Directory {
    /// `sources` are the names of the program's texts.
    pub fn new(classes: &[Class], sources: &[Rc<str>]) -> Self {
        let mut entries = Map::new();
        // Backwards, so that the first of several classes has the name.
        for (ty, class) in classes.iter().enumerate().rev() {
            if let (Some(source), Some(_)) = (class.script, class.create) {
                entries.insert(format!("class {}", class.name), ty.into());
                entries.insert(format!("source {}", sources[source]), ty.into());
            }
            for (index, field) in class.fields.iter().enumerate() {
                entries.insert(format!("{ty} {}", field.name), index.into());
            }
        }
        Self(entries)
    }

    /// The MonoBehaviour with this class name, or else the first in the source of this name.
    pub fn script(&self, name: &str) -> Option<Type> {
        self.get(&format!("class {name}"))
            .or_else(|| self.get(&format!("source {name}")))
    }

    /// The place of a field among those that `class` itself declares.
    pub fn field(&self, class: Type, name: &str) -> Option<usize> {
        self.get(&format!("{class} {name}"))
    }

    fn get(&self, key: &str) -> Option<usize> {
        Some(self.0.get(key)?.as_u64()? as usize)
    }
}
