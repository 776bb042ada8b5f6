//! What Unity would save of each script, so that an importer can tell how to read a saved value.

use super::{FieldInfo, FieldKind, Program};
use crate::error::Details;
use crate::script::bytecode::{Field, Type, is_a};
use crate::script::check::constant;
use crate::script::survey::PushCall;
use serde::Serialize;
use serde_json::Value as Json;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Serialized {
    pub scripts: Vec<SerializedScript>,
    /// The fields of the `[Serializable]` classes and ScriptableObjects that those hold, by class.
    pub records: BTreeMap<String, Vec<SerializedField>>,
    pub pushes: Vec<PushCall>,
    /// The errors that were left out.
    pub faults: Vec<Details>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct SerializedScript {
    pub source: String,
    pub class: String,
    pub fields: Vec<SerializedField>,
    /// The values that it leaves to the scene.
    pub supplied: Vec<FieldInfo>,
    /// Its fields that hold an input action.
    pub actions: Vec<String>,
    /// Its methods that an input action calls.
    pub listeners: Vec<String>,
    /// From `[DefaultExecutionOrder]`.
    pub order: i32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[serde(rename_all = "camelCase")]
pub struct SerializedField {
    pub name: String,
    /// From `[FormerlySerializedAs]`.
    pub former_name: Option<String>,
    /// `null` for one of the `records`.
    pub kind: Option<FieldKind>,
    pub type_name: String,
    pub list: bool,
    /// An enum's names and numbers.
    pub options: Vec<(String, i32)>,
    /// The value that a script gives its own field.
    pub value: Json,
}

impl Program {
    pub(crate) fn serialized(self: &Rc<Self>) -> Serialized {
        let (mut scripts, mut held) = (Vec::new(), Vec::new());
        for (class, info) in self.behaviours().zip(self.scripts()) {
            let mut fields = self.saved_fields(class, &mut held);
            for field in &mut fields {
                let shown = info.fields.iter().find(|shown| shown.name == field.name);
                field.value = shown.map_or(Json::Null, |shown| shown.value.clone());
            }
            let is_own = |owner| is_a(&self.code.classes, class, owner);
            let actions = self.survey.actions.iter().filter(|action| is_own(action.0));
            let listeners = self
                .survey
                .listeners
                .iter()
                .filter(|method| is_own(method.0));
            scripts.push(SerializedScript {
                source: info.source,
                class: info.class,
                fields,
                supplied: info
                    .fields
                    .into_iter()
                    .filter(|field| field.supplied)
                    .collect(),
                actions: actions.map(|action| action.1.clone()).collect(),
                order: self.default_order(class).unwrap_or(0),
                listeners: listeners.map(|method| method.1.clone()).collect(),
            });
        }
        let mut records = BTreeMap::new();
        while let Some(class) = held.pop() {
            records
                .entry(self.code.classes[class].name.clone())
                .or_insert_with(|| self.saved_fields(class, &mut held));
        }
        Serialized {
            scripts,
            records,
            pushes: self.pushes().to_vec(),
            faults: self
                .checked
                .notes
                .faults
                .iter()
                .map(|fault| (**fault).clone())
                .collect(),
        }
    }

    fn default_order(&self, class: Type) -> Option<i32> {
        let (tree, syntax) = (
            &self.checked.tree,
            self.checked.scopes[class].syntax.as_ref()?,
        );
        let attribute = tree.attribute(&syntax.attributes, "DefaultExecutionOrder")?;
        let order = constant(tree, tree.argument(attribute, 0), &[])?;
        Some(order.clamp(-32_000.0, 32_000.0) as i32)
    }

    fn former_name(&self, field: &Field) -> Option<String> {
        let (checked, tree) = (&self.checked, &self.checked.tree);
        let mut members = checked.scopes[field.owner].members.iter();
        let &id = members.find(|&&id| checked.members[id].name == field.name.as_str())?;
        let attribute = tree.attribute(
            &checked.members[id].syntax.attributes,
            "FormerlySerializedAs",
        )?;
        tree.string(tree.argument(attribute, 0)).map(String::from)
    }

    /// Adds to `held` the class of each record among them.
    fn saved_fields(&self, class: Type, held: &mut Vec<Type>) -> Vec<SerializedField> {
        let describe = |field: &Field| {
            let kind = self.field_kind(field.ty).map(|(kind, _)| kind);
            let element = self.element_of(field.ty).unwrap_or(field.ty);
            if kind.is_none() {
                self.is_record(field.ty).then(|| held.push(element))?;
            }
            let element_class = &self.code.classes[element];
            let options = element_class.values.iter();
            Some(SerializedField {
                name: field.name.clone(),
                former_name: self.former_name(field),
                kind,
                type_name: element_class.name.clone(),
                list: element != field.ty,
                options: options
                    .map(|(name, number)| (name.clone(), *number as i32))
                    .collect(),
                value: Json::Null,
            })
        };
        self.own_fields(class).filter_map(describe).collect()
    }
}
