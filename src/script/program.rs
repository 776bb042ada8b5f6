//! A set of scripts, compiled together, and what can be known of them without running them.

use super::bytecode::{Bytecode, Field, Type, is_a, lineage};
use super::check::check;
use super::hints::{self, Finding};
use super::machine::{self, FieldInfo, Receivers};
use super::problems;
use super::survey::{self, KeyUse, Needs, PushCall, Reading};
use super::syntax::File;
use super::{api, limits};
use crate::error::{Error, Result};
use serde::Serialize;
use std::rc::Rc;

/// One script's text.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    /// What errors and scenes call it.
    pub name: &'a str,
    /// A C# file, or a fragment of one.
    pub text: &'a str,
}

/// A MonoBehaviour that can be put on a body.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct ScriptInfo {
    /// The name of the [`Source`] that it is in.
    pub source: String,
    /// The name of its class. A fragment's is that of its source.
    pub class: String,
    /// What the Inspector shows.
    pub fields: Vec<FieldInfo>,
}

/// Classes of the library that Rust has dealings with.
pub(super) struct Known {
    pub engine: Type,
    pub object: Type,
    pub behaviour: Type,
    pub force_mode: Type,
    pub layer_mask: Type,
}

/// Compiled scripts. All the lanes that run the same texts can share one.
pub struct Program {
    pub(super) code: Bytecode,
    pub(super) known: Known,
    /// By source: its name, its text, and whether a class in it has a serialized `ForceMode` field.
    pub(super) names: Vec<Rc<str>>,
    pub(super) texts: Vec<String>,
    pub(super) has_mode_field: Vec<bool>,
    /// By class.
    pub(super) receivers: Vec<Receivers>,
    pub(super) survey: survey::Survey,
    pub(super) findings: Vec<Finding>,
}

/// Compiles scripts, each of which sees the others' classes. The error is the first one found.
pub fn compile(sources: &[Source]) -> Result<Rc<Program>> {
    let key_codes = api::key_codes();
    let mut tree = api::parse(&key_codes)?;
    for &Source { name, text } in sources {
        if text.len() > limits::SCRIPT_BYTES {
            return Err(problems::TOO_LONG
                .with(&[&(limits::SCRIPT_BYTES >> 10)])
                .in_script(name)
                .at(1, 1));
        }
        tree.add(File {
            name,
            text,
            library: false,
        })?;
    }
    let checker = check(&tree)?;
    let reading = Reading::new(&checker);
    let (survey, findings) = (survey::survey(&reading), hints::find(&reading));
    let code = checker.out;
    let [engine, object, behaviour, force_mode, layer_mask] = [
        "Engine",
        "Object",
        "MonoBehaviour",
        "ForceMode",
        "LayerMask",
    ]
    .map(|name| code.library_class(name));
    let mut has_mode_field = vec![false; sources.len()];
    for (index, class) in code.classes.iter().enumerate() {
        if let Some(script) = class.script {
            has_mode_field[script] |= is_a(&code.classes, index, behaviour)
                && class.fields.iter().any(|field| field.ty == force_mode);
        }
    }
    Ok(Rc::new(Program {
        known: Known {
            engine,
            object,
            behaviour,
            force_mode,
            layer_mask,
        },
        names: sources.iter().map(|source| source.name.into()).collect(),
        texts: sources.iter().map(|source| source.text.into()).collect(),
        has_mode_field,
        receivers: (0..code.classes.len())
            .map(|class| Receivers::of(&code, class))
            .collect(),
        survey,
        findings,
        code,
    }))
}

impl Program {
    /// Every MonoBehaviour, with its fields. Their values are worked out anew on each call.
    pub fn scripts(self: &Rc<Self>) -> Vec<ScriptInfo> {
        self.behaviours()
            .map(|class| self.describe(class))
            .collect()
    }

    /// The MonoBehaviour with this class name, or else the first in the source of this name.
    pub fn script(self: &Rc<Self>, name: &str) -> Result<ScriptInfo> {
        Ok(self.describe(self.class(name)?))
    }

    /// Whether [`Machine::attach`](super::Machine::attach) would know this field of this script.
    pub fn has_field(&self, script: &str, name: &str) -> bool {
        self.class(script).is_ok_and(|class| {
            self.fields(class)
                .iter()
                .any(|(field, _)| field.name == name)
        })
    }

    /// The keys that the scripts read, in the order of the text.
    pub fn keys(&self) -> &[KeyUse] {
        &self.survey.keys
    }

    /// The calls that add a force or a torque.
    pub fn pushes(&self) -> &[PushCall] {
        &self.survey.pushes
    }

    /// What is skipped, supplied or approximated, each with its script and line. These are not errors.
    pub fn notes(&self) -> &[Error] {
        &self.survey.notes
    }

    /// A scene in which the scripts would do something, for a text that comes without one.
    pub fn needs(&self) -> &Needs {
        &self.survey.needs
    }

    fn describe(self: &Rc<Self>, class: Type) -> ScriptInfo {
        let info = &self.code.classes[class];
        ScriptInfo {
            source: String::from(&*self.names[info.script.unwrap_or(0)]),
            class: info.name.clone(),
            fields: machine::describe(self, class),
        }
    }

    fn behaviours(&self) -> impl Iterator<Item = Type> + Clone {
        let classes = &self.code.classes;
        (0..classes.len())
            .filter(|&class| classes[class].script.is_some() && classes[class].create.is_some())
    }

    pub(super) fn class(&self, name: &str) -> Result<Type> {
        let (classes, all) = (&self.code.classes, self.behaviours());
        let source = |class: Type| &*self.names[classes[class].script.unwrap_or(0)];
        let found = all
            .clone()
            .find(|&class| classes[class].name == name)
            .or_else(|| all.clone().find(|&class| source(class) == name));
        found.ok_or_else(|| {
            let names: Vec<&str> = all.map(|class| classes[class].name.as_str()).collect();
            problems::unknown(&problems::UNKNOWN_SCRIPT, name, &names, "The scene")
        })
    }

    /// A class's fields that have a control, its base's first. `true` marks a supplied value.
    pub(super) fn fields(&self, class: Type) -> Vec<(&Field, bool)> {
        let (classes, mut fields) = (&self.code.classes, Vec::new());
        for &ancestor in lineage(classes, class).collect::<Vec<_>>().iter().rev() {
            fields.extend(classes[ancestor].fields.iter().map(|field| (field, false)));
        }
        for field in &self.code.supplied {
            let belongs = is_a(classes, class, field.owner)
                || !is_a(classes, field.owner, self.known.behaviour);
            if belongs && self.survey.supplied_in_use[field.slot] {
                fields.push((field, true));
            }
        }
        fields.retain(|(field, _)| self.field_kind(field.ty).is_some());
        fields
    }

    pub(super) fn field(&self, class: Type, name: &str) -> Result<(&Field, bool)> {
        let fields = self.fields(class);
        fields
            .iter()
            .copied()
            .rfind(|(field, _)| field.name == name)
            .ok_or_else(|| {
                let names: Vec<&str> = fields
                    .iter()
                    .map(|(field, _)| field.name.as_str())
                    .collect();
                problems::unknown(
                    &problems::UNKNOWN_FIELD,
                    name,
                    &names,
                    &self.code.classes[class].name,
                )
            })
    }
}
