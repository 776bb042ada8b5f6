//! Sets a field that holds one of the reader's `[Serializable]` classes or structs, or a list of them,
//! from JSON objects with those fields' names as keys.

use super::{Program, Vm};
use crate::error::Result;
use crate::script::bytecode::{Field, Type, lineage, types::*};
use crate::script::problems;
use crate::script::syntax::TypeKind;
use crate::script::value::Value;
use serde_json::Value as Json;

/// As deep as Unity serializes.
const DEEPEST: usize = 10;

impl Program {
    pub(super) fn own_fields(&self, class: Type) -> impl Iterator<Item = &Field> {
        lineage(&self.code.classes, class).flat_map(|owner| &self.code.classes[owner].fields)
    }

    pub(super) fn element_of(&self, ty: Type) -> Option<Type> {
        let class = self.code.class(ty);
        matches!(class.definition, ARRAY | LIST).then(|| class.arguments[0])
    }

    pub(super) fn is_record(&self, ty: Type) -> bool {
        let element = self.element_of(ty).unwrap_or(ty);
        self.code.class(element).script.is_some()
            && self.own_fields(element).next().is_some()
            && self.field_kind(ty).is_none()
    }

    /// The field of this name, if it holds records.
    pub(crate) fn record_field(&self, class: Type, name: &str) -> Option<&Field> {
        self.own_fields(class)
            .find(|field| field.name == name && self.is_record(field.ty))
    }
}

impl Vm<'_> {
    /// A copy of `old`, with the fields that `json` names changed. `owner` is the script's object.
    pub(super) fn read_record(
        &mut self,
        json: &Json,
        (ty, name): (Type, &str),
        old: Value,
        owner: usize,
        depth: usize,
    ) -> Result<Value> {
        let (program, class) = (self.program, self.code.class(ty));
        let values = match (json, program.element_of(ty)) {
            _ if !program.is_record(ty) => return self.read_json(json, ty, name, owner),
            (Json::Array(items), Some(element)) => {
                let read =
                    |item| self.read_record(item, (element, name), Value::Null, owner, depth);
                items.iter().map(read).collect::<Result<_>>()?
            }
            (Json::Object(entries), None) if depth < DEEPEST => {
                let mut values = self.machine.heap.values(old).to_vec();
                values.resize(class.size, Value::Null);
                for (key, entry) in entries {
                    let field = program
                        .own_fields(ty)
                        .find(|field| field.name == *key)
                        .ok_or_else(|| {
                            let names: Vec<_> = program
                                .own_fields(ty)
                                .map(|field| field.name.as_str())
                                .collect();
                            problems::unknown(&problems::UNKNOWN_FIELD, key, &names, &class.name)
                        })?;
                    values[field.slot] = self.read_record(
                        entry,
                        (field.ty, key),
                        values[field.slot],
                        owner,
                        depth + 1,
                    )?;
                }
                values
            }
            _ => return Err(problems::FIELD_TYPE.with(&[&name, &self.code.type_name(ty), json])),
        };
        self.spend(values.len())?;
        let made = self.machine.heap.add_values(
            if class.kind == TypeKind::Struct {
                VOID
            } else {
                class.definition
            },
            values,
        );
        Ok(self.keep(made))
    }
}
