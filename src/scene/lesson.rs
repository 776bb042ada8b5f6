//! Turns a folder of `lessons/` and a choice of parameters into a scene.
//!
//! `lesson.json` holds a scene, in which `"$name"` stands for a parameter, `"-$name"` for its
//! negative and `"Name.cs"` for that file's text; and `variants`, which change parts of it when the
//! parameters have certain values.

use super::reader::{Node, unknown};
use crate::error::Result;
use serde_json::{Map, Value};

const FILES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));
const COURSE: &str = include_str!("../../lessons/course.json");

/// The lessons' ids, in the order of the course.
pub fn ids() -> Vec<&'static str> {
    let mut ids: Vec<&'static str> = Vec::new();
    let course: Value = serde_json::from_str(COURSE).unwrap_or_default();
    for id in list(&course)
        .iter()
        .flat_map(|theme| list(&theme["lessons"]))
    {
        ids.extend(FILES.iter().map(|file| file.0).find(|folder| id == folder));
    }
    ids
}

/// A lesson's `lesson.json`.
pub fn definition(id: &str) -> Result<Value> {
    let text = file(id, "lesson.json");
    let text = text
        .ok_or_else(|| unknown("unknown-lesson", id, &mut ids().into_iter()).at_path("lesson"))?;
    super::parse_json(text, id)
}

/// The scene of a lesson. Parameters that `chosen` leaves out take their defaults.
pub fn scene(id: &str, chosen: &Value) -> Result<Value> {
    let mut lesson = definition(id)?;
    let values = read_parameters(
        list(&lesson["parameters"]),
        &Node::new(chosen, "parameters"),
    )?;
    let mut scene = lesson["scene"].take();
    for variant in list(&lesson["variants"]) {
        if members(&variant["when"]).all(|(name, wanted)| matches(values.get(name), wanted)) {
            members(&variant["set"]).for_each(|(pointer, value)| set(&mut scene, pointer, value));
        }
    }
    substitute(&mut scene, &|text| match text.split_once('$') {
        Some(("", name)) => values.get(name).cloned(),
        Some(("-", name)) => Some(Value::from(-values.get(name)?.as_f64()?)),
        _ => file(id, text).map(Value::from),
    });
    Ok(scene)
}

/// Replaces each text that has a `meaning`. What is put in is not searched again.
fn substitute(value: &mut Value, meaning: &impl Fn(&str) -> Option<Value>) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| substitute(item, meaning)),
        Value::Object(map) => map.values_mut().for_each(|item| substitute(item, meaning)),
        Value::String(text) => {
            if let Some(meant) = meaning(text) {
                *value = meant;
            }
        }
        _ => {}
    }
}

fn file(id: &str, name: &str) -> Option<&'static str> {
    FILES
        .iter()
        .find(|file| file.0 == id && file.1 == name)
        .map(|file| file.2)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn members(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

fn read_parameters(declared: &[Value], chosen: &Node) -> Result<Map<String, Value>> {
    fn name_of(parameter: &Value) -> &str {
        parameter["name"].as_str().unwrap_or_default()
    }
    let mut values = Map::new();
    for parameter in declared {
        values.insert(name_of(parameter).into(), parameter["default"].clone());
    }
    for (name, node) in chosen.entries()? {
        let Some(parameter) = declared.iter().find(|parameter| name_of(parameter) == name) else {
            return Err(node.locate(unknown(
                "unknown-parameter",
                name,
                &mut declared.iter().map(name_of),
            )));
        };
        if parameter["default"].is_boolean() {
            node.boolean()?;
        } else if let (Some(min), Some(max)) =
            (parameter["min"].as_f64(), parameter["max"].as_f64())
        {
            node.number(min..=max)?;
        } else {
            let options: Vec<&str> = list(&parameter["options"])
                .iter()
                .filter_map(Value::as_str)
                .collect();
            node.choice("unknown-value", &options)?;
        }
        values.insert(name.into(), node.value.clone());
    }
    Ok(values)
}

/// `wanted` is one value or a list of them. 1 and 1.0 are the same number.
fn matches(value: Option<&Value>, wanted: &Value) -> bool {
    let is = |wanted: &Value| {
        value.is_some_and(|v| v == wanted || (v.is_number() && v.as_f64() == wanted.as_f64()))
    };
    is(wanted) || list(wanted).iter().any(is)
}

/// Sets the value at a JSON pointer, making the objects on the way. `*` is every item of a list;
/// `null` takes an item out of one.
fn set(target: &mut Value, pointer: &str, value: &Value) {
    let Some(pointer) = pointer.strip_prefix('/') else {
        return *target = value.clone();
    };
    let (key, rest) = pointer.split_at(pointer.find('/').unwrap_or(pointer.len()));
    match (target, key.parse::<usize>()) {
        (Value::Array(items), Ok(index)) if index >= items.len() => items.push(value.clone()),
        (Value::Array(items), Ok(index)) if rest.is_empty() && value.is_null() => {
            drop(items.remove(index))
        }
        (Value::Array(items), Ok(index)) => set(&mut items[index], rest, value),
        (Value::Array(items), Err(_)) => items.iter_mut().for_each(|item| set(item, rest, value)),
        (Value::Object(map), _) => set(
            map.entry(key).or_insert(Value::Object(Map::new())),
            rest,
            value,
        ),
        _ => debug_assert!(false, "a lesson sets {pointer} inside a plain value"),
    }
}
