//! A set of scripts, compiled together, and what can be known of them without running them.

use super::directory::Directory;
use super::memo::Memo;
use super::{FieldInfo, Natives, Receivers, describe};
use crate::error::{Error, Result};
use crate::runtime::{Bindings, Engine};
use crate::script::bytecode::{Bytecode, Field, Type, is_a, lineage};
#[cfg(feature = "analysis")]
use crate::script::check::Checked;
use crate::script::limits;
use crate::script::problems;
use crate::script::survey::{KeyUse, PushCall, Survey};
use serde::Serialize;

use std::rc::Rc;

/// A MonoBehaviour that can be put on a body.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct ScriptInfo {
    /// The name of the [`Source`](crate::script::Source) that it is in.
    pub source: String,
    /// The name of its class. A fragment's is that of its source.
    pub class: String,
    /// What the Inspector shows.
    pub fields: Vec<FieldInfo>,
}

/// Classes of the library that Rust has dealings with.
pub(in crate::script) struct Known {
    pub engine: Type,
    pub object: Type,
    pub behaviour: Type,
    pub force_mode: Type,
    pub layer_mask: Type,
    pub coroutine: Type,
}

/// Compiled scripts. All the lanes that run the same texts can share one.
pub struct Program {
    pub(crate) code: Rc<Bytecode>,
    #[cfg(feature = "analysis")]
    pub(crate) checked: Checked,
    pub(in crate::script) known: Known,
    /// By source: its name, and whether a class in it has a serialized `ForceMode` field.
    pub(crate) names: Vec<Rc<str>>,

    pub(in crate::script) has_mode_field: Vec<bool>,
    /// By class.
    pub(super) receivers: Vec<Receivers>,
    pub(crate) survey: Survey,
    directory: Directory,
    pub(crate) memo: Memo,
    pub(super) natives: Natives,
}

impl Program {
    pub(in crate::script) fn new(
        code: Rc<Bytecode>,
        names: Vec<Rc<str>>,
        survey: Survey,
        natives: Natives,
        #[cfg(feature = "analysis")] checked: Checked,
    ) -> Self {
        let [engine, object, behaviour, force_mode, layer_mask, coroutine] = [
            "Engine",
            "Object",
            "MonoBehaviour",
            "ForceMode",
            "LayerMask",
            "Coroutine",
        ]
        .map(|name| code.library_class(name));
        let mut has_mode_field = vec![false; names.len()];
        for (index, class) in code.classes.iter().enumerate() {
            if let Some(script) = class.script {
                has_mode_field[script] |= is_a(&code.classes, index, behaviour)
                    && class.fields.iter().any(|field| field.ty == force_mode);
            }
        }
        Self {
            known: Known {
                engine,
                object,
                behaviour,
                force_mode,
                layer_mask,
                coroutine,
            },
            directory: Directory::new(&code.classes, &names),
            names,

            has_mode_field,
            receivers: (0..code.classes.len())
                .map(|class| Receivers::of(&code, class))
                .collect(),
            survey,
            memo: Memo::default(),
            natives,
            code,
            #[cfg(feature = "analysis")]
            checked,
        }
    }

    /// Every MonoBehaviour, with its fields.
    pub fn scripts(self: &Rc<Self>) -> Vec<ScriptInfo> {
        self.described().to_vec()
    }

    /// The MonoBehaviour with this class name, or else the first in the source of this name.
    pub fn script(self: &Rc<Self>, name: &str) -> Result<ScriptInfo> {
        let class = self.class(name)?;
        let index = self
            .behaviours()
            .take_while(|&other| other != class)
            .count();
        Ok(self.described()[index].clone())
    }

    /// Whether [`Machine::attach`](super::Machine::attach) would know this field of this script.
    pub fn has_field(&self, script: &str, name: &str) -> bool {
        let class = self.directory.script(script);
        class.is_some_and(|class| self.find_field(class, name).is_some())
    }

    /// The names of all such fields.
    pub(crate) fn field_names(&self, script: &str) -> Vec<&str> {
        self.directory
            .script(script)
            .map_or(Vec::new(), |class| self.names_of_fields(class))
    }

    /// The keys that the scripts read, in the order of the text.
    pub fn keys(&self) -> &[KeyUse] {
        &self.survey.keys
    }

    /// Likewise, in a scene that binds some names to keys of its own. `texts` are its fields' strings.
    pub(crate) fn keys_with(&self, bindings: &Bindings, texts: &[&str]) -> Vec<KeyUse> {
        self.survey.keys_with(bindings, texts)
    }

    /// The calls that add a force or a torque.
    pub fn pushes(&self) -> &[PushCall] {
        &self.survey.pushes
    }

    /// What is skipped or supplied, each with its script and line. These are not errors.
    pub fn notes(&self) -> &[Error] {
        &self.survey.notes
    }

    /// Whether the reader's code, or one MonoBehaviour of it, has anything of a class of the library.
    pub(crate) fn uses_class(&self, library_class: &str, script: Option<&str>) -> bool {
        let (code, class) = (&self.code, script.map(|name| self.directory.script(name)));
        self.survey.types_used.iter().any(|&(user, used)| {
            let element = code
                .argument_as(used, crate::script::bytecode::types::SEQUENCE)
                .unwrap_or(used);
            code.inherits(element, library_class)
                && class.is_none_or(|class| class.is_some_and(|class| code.is_a(class, user)))
        })
    }

    /// The components that `[RequireComponent]` asks for, on a class or on its bases, and that can be made.
    pub(in crate::script) fn required_by(&self, class: Type) -> Vec<Type> {
        let classes = &self.code.classes;
        let required = lineage(classes, class).flat_map(|class| &classes[class].required);
        let is_general = |class: Type| {
            matches!(
                classes[class].name.as_str(),
                "Collider" | "Collider2D" | "MeshCollider"
            )
        };
        required
            .copied()
            .filter(|&class| classes[class].create.is_some() && !is_general(class))
            .collect()
    }

    /// The physics engine that the scripts are written for, or one of them is, if that can be told.
    /// A Rigidbody says more than a stray collider or cast of the other engine.
    pub(crate) fn only_engine(&self, script: Option<&str>) -> Option<Engine> {
        let uses = |classes: &[&str]| {
            ["", "2D"].map(|suffix| {
                classes
                    .iter()
                    .any(|class| self.uses_class(&format!("{class}{suffix}"), script))
            })
        };
        let others = ["Collider", "Collision", "Physics"];
        match (uses(&["Rigidbody"]), uses(&others)) {
            ([true, true], _) => script.map(|_| Engine::Physics2D),
            ([true, false], _) | ([false, false], [true, false]) => Some(Engine::Physics),
            ([false, true], _) | ([false, false], [false, true]) => Some(Engine::Physics2D),
            _ => None,
        }
    }

    /// Worked out when first asked for, since that runs the fields' initializers.
    fn described(self: &Rc<Self>) -> &[ScriptInfo] {
        self.memo.get_or_make::<Vec<_>>(|| {
            let (mut scripts, mut work) = (Vec::new(), limits::WORK as isize);
            for class in self.behaviours() {
                let info = &self.code.classes[class];
                scripts.push(ScriptInfo {
                    source: String::from(&*self.names[info.script.unwrap_or(0)]),
                    class: info.name.clone(),
                    fields: describe(self, class, &mut work),
                });
            }
            scripts
        })
    }

    pub(super) fn behaviours(&self) -> impl Iterator<Item = Type> {
        let classes = &self.code.classes;
        (0..classes.len())
            .filter(|&class| classes[class].script.is_some() && classes[class].create.is_some())
    }

    pub(crate) fn class(&self, name: &str) -> Result<Type> {
        self.directory.script(name).ok_or_else(|| {
            let names: Vec<&str> = self
                .behaviours()
                .map(|class| self.code.classes[class].name.as_str())
                .collect();
            problems::unknown(&problems::UNKNOWN_SCRIPT, name, &names, "The scene")
        })
    }

    /// A class's fields that have a control, its base's first. `true` marks a supplied value.
    pub(crate) fn fields(&self, class: Type) -> Vec<(&Field, bool)> {
        let (classes, mut fields) = (&self.code.classes, Vec::new());
        for &ancestor in lineage(classes, class).collect::<Vec<_>>().iter().rev() {
            fields.extend(classes[ancestor].fields.iter().map(|field| (field, false)));
        }
        let supplied = self
            .code
            .supplied
            .iter()
            .filter(|field| self.supplies(class, field));
        fields.extend(supplied.map(|field| (field, true)));
        fields.retain(|(field, _)| self.field_kind(field.ty).is_some());
        fields
    }

    /// Whether a supplied value is set through this class. One that a plain class uses is set through any.
    fn supplies(&self, class: Type, field: &Field) -> bool {
        let classes = &self.code.classes;
        self.survey.supplied_in_use[field.slot]
            && (is_a(classes, class, field.owner)
                || !is_a(classes, field.owner, self.known.behaviour))
    }

    fn names_of_fields(&self, class: Type) -> Vec<&str> {
        self.fields(class)
            .iter()
            .map(|(field, _)| field.name.as_str())
            .collect()
    }

    /// The last of [`Program::fields`] with this name.
    fn find_field(&self, class: Type, name: &str) -> Option<(&Field, bool)> {
        let has_control = |field: &Field| self.field_kind(field.ty).is_some();
        for field in self.code.supplied.iter().rev() {
            // A scene may name it without its spaces.
            let is_named = field.name == name || field.name.replace(' ', "") == name;
            if is_named && self.supplies(class, field) && has_control(field) {
                return Some((field, true));
            }
        }
        lineage(&self.code.classes, class).find_map(|owner| {
            let field = &self.code.classes[owner].fields[self.directory.field(owner, name)?];
            has_control(field).then_some((field, false))
        })
    }

    pub(in crate::script) fn field(&self, class: Type, name: &str) -> Result<(&Field, bool)> {
        self.find_field(class, name).ok_or_else(|| {
            let (names, owner) = (self.names_of_fields(class), &self.code.classes[class].name);
            problems::unknown(&problems::UNKNOWN_FIELD, name, &names, owner)
        })
    }
}
