//! Turns a folder of `lessons/` and a choice of parameters into a scene.
//!
//! `lesson.json` holds a scene, in which `"$name"` stands for a parameter, `"-$name"` for its
//! negative and `"Name.cs"` for that file's text; and `variants`, which change parts of it when the
//! parameters have certain values.

use super::reader::{Node, unknown};
use super::variants::{Changer, parameter, substitute};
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
    fill_in(definition(id)?, &|name| file(id, name), chosen)
}

/// Likewise from a lesson's `lesson.json`, and a way to its other files.
pub(crate) fn fill_in<'a>(
    mut lesson: Value,
    file: &dyn Fn(&str) -> Option<&'a str>,
    chosen: &Value,
) -> Result<Value> {
    let values = read_parameters(
        list(&lesson["parameters"]),
        &Node::new(chosen, "parameters"),
    )?;
    let mut scene = lesson["scene"].take();
    if let Some(variants) = lesson.get("variants") {
        Changer::default().vary(&mut scene, &Node::new(variants, "variants"), &values)?;
    }
    substitute(&mut scene, &|text| {
        parameter(text, &values).or_else(|| file(text).map(Value::from))
    });
    Ok(scene)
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
