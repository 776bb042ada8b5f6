//! A field's value to JSON and back.

use super::{FieldKind, Machine, Vm, slot};
use crate::error::{Error, Result};
use crate::runtime::Game;
use crate::script::bytecode::{Type, types::*};
use crate::script::problems;
use crate::script::value::Value;
use serde_json::Value as Json;

impl Machine {
    pub(super) fn to_json(&self, game: &Game, value: Value, ty: Type) -> Json {
        let Some((kind, element)) = self.program.field_kind(ty) else {
            return Json::Null;
        };
        if element != ty {
            return self
                .heap
                .values(value)
                .iter()
                .map(|&item| self.to_json(game, item, element))
                .collect();
        }
        let class = &self.program.code.classes[ty];
        match kind {
            FieldKind::Float if ty == FLOAT => float_json(value.float()),
            FieldKind::Float => value.real().into(),
            FieldKind::Int => (value.int() + self.heap.field(value, 0).int()).into(),
            FieldKind::Bool => value.is_true().into(),
            FieldKind::String => self.string(&self.program.code, value).unwrap_or("").into(),
            FieldKind::Vector => value.lanes()[..class.size]
                .iter()
                .map(|&lane| float_json(lane))
                .collect(),
            FieldKind::Enum => class
                .values
                .iter()
                .find(|named| named.1 == value.int())
                .map_or(value.int().into(), |named| named.0.as_str().into()),
            FieldKind::Reference => {
                let object = game.objects.get(self.heap.field(value, slot::ID).index());
                object
                    .filter(|_| !value.is_null())
                    .map_or(Json::Null, |object| (*object.name).into())
            }
        }
    }
}

impl Vm<'_> {
    pub(super) fn read_json(
        &mut self,
        json: &Json,
        ty: Type,
        name: &str,
        owner: usize,
    ) -> Result<Value> {
        let class = &self.code.classes[ty];
        let wrong = || problems::FIELD_TYPE.with(&[&name, &class.name, json]);
        let (kind, element) = self.program.field_kind(ty).ok_or_else(wrong)?;
        let number = |json: &Json| {
            json.as_f64()
                .filter(|&real| (real as f32).is_finite())
                .ok_or_else(wrong)
        };
        let whole = || {
            number(json).and_then(|real| {
                if real == f64::from(real as i32) {
                    Ok(Value::Int(real as i64))
                } else {
                    Err(wrong())
                }
            })
        };
        let lanes = |json: &Json, count| {
            let mut lanes = [0.0; 4];
            for (lane, item) in lanes.iter_mut().zip(
                json.as_array()
                    .filter(|items| items.len() == count)
                    .ok_or_else(wrong)?,
            ) {
                *lane = number(item)? as f32;
            }
            Ok::<_, Error>(Value::Lanes(lanes))
        };
        let value = match (kind, json) {
            (_, Json::Array(items)) if element != ty => {
                let mut values = Vec::new();
                for item in items {
                    values.push(self.read_json(item, element, name, owner)?);
                }
                self.machine.heap.add_values(class.definition, values)
            }
            _ if element != ty => {
                return Err(problems::FIELD_TYPE.with(&[
                    &name,
                    &format!("{}[]", self.code.classes[element].name),
                    json,
                ]));
            }
            (FieldKind::Float, _) if ty == FLOAT => (number(json)? as f32).into(),
            (FieldKind::Float, _) => number(json)?.into(),
            (FieldKind::Int, _) if ty == self.program.known.layer_mask => {
                self.machine.heap.add_values(VOID, vec![whole()?])
            }
            (FieldKind::Int, _) => whole()?,
            (FieldKind::Bool, Json::Bool(truth)) => (*truth).into(),
            (FieldKind::String, Json::String(text)) => self.new_string(text)?,
            (FieldKind::Vector, _) => lanes(json, class.size)?,
            (FieldKind::Enum, Json::String(text)) => {
                match class.values.iter().find(|named| named.0 == *text) {
                    Some(named) => Value::Int(named.1),
                    None => {
                        let names: Vec<&str> =
                            class.values.iter().map(|named| named.0.as_str()).collect();
                        return Err(problems::unknown(
                            &problems::UNKNOWN_OPTION,
                            text,
                            &names,
                            &class.name,
                        ));
                    }
                }
            }
            (FieldKind::Enum, _) => whole()
                .ok()
                .filter(|value| class.values.iter().any(|named| named.1 == value.int()))
                .ok_or_else(wrong)?,
            (FieldKind::Reference, Json::Null) => Value::Null,
            (FieldKind::Reference, Json::String(body)) => {
                self.charge(self.game.objects.len())?;
                let ground = self
                    .game
                    .world
                    .ground
                    .filter(|_| body == "Ground")
                    .map(|_| Value::Int(-1));
                let id = self
                    .game
                    .find(body)
                    .map(Value::from)
                    .or(ground)
                    .ok_or_else(|| problems::FIELD_BODY.with(&[&name, body, &"GameObject"]))?;
                let found = self.engine("Reference", &[id, ty.into()])?;
                if found.is_null() && (class.script.is_none() || self.game.clock.frame_count > 0) {
                    return Err(problems::FIELD_BODY.with(&[&name, body, &class.name]));
                }
                found
            }
            (FieldKind::Reference, Json::Object(entries)) if entries.len() == 1 => {
                let (key, position) = entries
                    .iter()
                    .find(|entry| matches!(entry.0.as_str(), "child" | "at"))
                    .ok_or_else(wrong)?;
                let parent = if key == "child" {
                    owner.into()
                } else {
                    Value::Int(-1)
                };
                let (position, name) = (lanes(position, 3)?, self.new_string(name)?);
                Some(self.engine("StandIn", &[name, parent, position, ty.into()])?)
                    .filter(|found| !found.is_null())
                    .ok_or_else(wrong)?
            }
            _ => return Err(wrong()),
        };
        Ok(self.keep(value))
    }
}

/// The shortest number that is still this f32, so that 0.1f reads 0.1 and not 0.10000000149.
pub(crate) fn float_json(value: f32) -> Json {
    value
        .to_string()
        .parse::<f64>()
        .map_or(Json::Null, Json::from)
}
