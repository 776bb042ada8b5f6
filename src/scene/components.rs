//! A body's `components`: scripts, and the built-in gravity.

use super::reader::{ANY, NOT_NEGATIVE, Node, Object, unknown};
use crate::error::{Error, Result};
use crate::physics::UniversalGravity;
use crate::runtime::Game;
use crate::script::{Machine, Program};
use serde_json::Value;
use std::ops::Range;
use std::rc::Rc;

/// The name of the one component that is written in Rust.
pub const UNIVERSAL_GRAVITY: &str = "UniversalGravity";
const GRAVITY_FIELDS: [&str; 3] = ["G", "softening", "cutoff"];
/// The most components in one lane.
const MAX_COMPONENTS: usize = 40_000;

/// A script, or the built-in gravity, on some bodies.
#[derive(Clone, Debug)]
pub struct Component {
    /// As the scene names it.
    pub script: String,
    /// Whether it is the built-in `UniversalGravity`.
    pub is_builtin: bool,
    /// One body, or all the copies of one.
    pub objects: Range<usize>,
}

/// Attaches each `components` entry to its objects. The lane's `fields` go to all that have them.
pub(super) fn attach_components(
    entries: &[(Node, Range<usize>)],
    lane: &Object,
    program: &Rc<Program>,
    game: &mut Game,
) -> Result<(Machine, Vec<Component>)> {
    if entries.iter().map(|entry| entry.1.len()).sum::<usize>() > MAX_COMPONENTS {
        let template = "A lane may have at most {0} components.";
        return Err(
            Error::new("too-many-components", template, &[&MAX_COMPONENTS]).at_path("bodies"),
        );
    }
    let lane_fields = lane.entries("fields")?;
    let mut is_used = vec![false; lane_fields.len()];
    let (mut machine, mut gravity, mut components) = (
        Machine::new(program.clone()),
        Gravity::default(),
        Vec::new(),
    );
    for (node, objects) in entries {
        let spec = node.object("script builtin fields")?;
        let (name, is_builtin) = match (spec.get("script"), spec.get("builtin")) {
            (Some(name), None) => (name, false),
            (None, Some(name)) => (name, true),
            _ => {
                return Err(node.error(
                    "script-or-builtin",
                    "A component has either \"script\" or \"builtin\".",
                    &[],
                ));
            }
        };
        let script = name.text()?;
        let mut fields = spec.entries("fields")?;
        let declared = match is_builtin {
            _ if lane_fields.is_empty() => Vec::new(),
            true => GRAVITY_FIELDS.into(),
            false => program.field_names(script),
        };
        // An object's entries come sorted by name.
        let own = fields.len();
        for field in declared {
            let Ok(index) = lane_fields.binary_search_by_key(&field, |entry| entry.0) else {
                continue;
            };
            is_used[index] = true;
            match fields[..own].binary_search_by_key(&field, |entry| entry.0) {
                Ok(place) => fields[place] = lane_fields[index].clone(),
                Err(_) => fields.push(lane_fields[index].clone()),
            }
        }

        if is_builtin {
            name.choice("unknown-builtin", &[UNIVERSAL_GRAVITY])?;
            gravity.add(&fields, objects)?;
        } else {
            let values: Vec<(&str, &Value)> = fields
                .iter()
                .map(|(field, node)| (*field, node.value))
                .collect();
            for object in objects.clone() {
                machine
                    .attach(game, object, script, &values)
                    .map_err(|error| {
                        let culprit = fields
                            .iter()
                            .find(|(field, _)| error.args.iter().any(|arg| arg == field));
                        culprit
                            .map_or(if fields.is_empty() { &name } else { node }, |(_, node)| {
                                node
                            })
                            .locate(error)
                    })?;
            }
        }
        components.push(Component {
            script: script.into(),
            is_builtin,
            objects: objects.clone(),
        });
    }
    if let Some(index) = is_used.iter().position(|used| !used) {
        let (field, node) = &lane_fields[index];
        let scripts = program.scripts();
        let known = scripts
            .iter()
            .flat_map(|script| &script.fields)
            .map(|field| field.name.as_str());
        let builtin = GRAVITY_FIELDS
            .into_iter()
            .filter(|_| !gravity.objects.is_empty());
        return Err(node.locate(unknown("unknown-field", field, &mut known.chain(builtin))));
    }
    game.attractors = Rc::new(gravity.finish().into_iter().collect());
    Ok((machine, components))
}

/// Every body with the built-in component pulls every other, so they share one set of fields.
#[derive(Default)]
struct Gravity {
    values: [Option<f32>; 3],
    objects: Vec<usize>,
}

impl Gravity {
    fn add(&mut self, fields: &[(&str, Node)], objects: &Range<usize>) -> Result<()> {
        for (field, node) in fields {
            let Some(index) = GRAVITY_FIELDS.iter().position(|known| known == field) else {
                return Err(node.locate(unknown(
                    "unknown-field",
                    field,
                    &mut GRAVITY_FIELDS.into_iter(),
                )));
            };
            let value = node.float(if index == 0 { ANY } else { NOT_NEGATIVE })?;
            if self.values[index]
                .replace(value)
                .is_some_and(|other| other != value)
            {
                return Err(node.error(
                    "gravity-differs",
                    "Every UniversalGravity in a lane must have the same {0}.",
                    &[field],
                ));
            }
        }
        if self.objects.last().is_none_or(|&last| last < objects.start) {
            self.objects.extend(objects.clone());
        }
        Ok(())
    }

    fn finish(self) -> Option<(UniversalGravity, Vec<usize>)> {
        let [g, softening, cutoff] = self.values;
        let gravity = UniversalGravity {
            g: g.unwrap_or(1.0),
            softening: softening.unwrap_or(0.1),
            cutoff: cutoff.filter(|&cutoff| cutoff > 0.0),
        };
        (!self.objects.is_empty()).then_some((gravity, self.objects))
    }
}
