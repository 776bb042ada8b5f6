//! The remedies for a ground check that never finds the floor, or a label that nothing has.

use super::company::add_visitor;
use super::draft::{Draft, is_plain_name};
use super::remedies::Remedies;
use super::wiring::GROUND_MASK;
use super::words;
use crate::diagnose::words::figure;
use crate::script::bytecode::types::STRING;
use crate::script::check::{MemberId, Unknown};
use crate::script::keys::sounds_like_ground;
use crate::script::syntax::NodeId;
use crate::script::words::mentions;
use serde_json::Value as Json;

/// Labels that are not the floor's.
#[rustfmt::skip]
const SOMEONE: &[&str] = &["player", "enem", "ball", "bullet", "pick", "coin", "power", "obstacle", "finish", "death", "kill"];

impl Remedies<'_> {
    /// A tag, a name or a layer that a condition asks for is the floor's, or a visitor's.
    pub(super) fn labels(&self, nodes: &[NodeId]) -> Vec<Draft> {
        let (reader, line) = (self.reader, Some(self.reader.tree.line(nodes[0])));
        let sources = reader.all_sources(nodes);
        let asks = |names: &[&str]| {
            sources
                .iter()
                .any(|&source| names.contains(&reader.api(source).1))
        };
        let written = sources
            .iter()
            .find_map(|&source| reader.tree.string(source))
            .filter(|label| is_plain_name(label));
        let labelled = written
            .map(|label| (label, self.draft.clone()))
            .or_else(|| self.with_label(&sources));
        let Some((label, start)) = labelled.filter(|_| asks(&["tag", "CompareTag", "name"])) else {
            let layer = sources
                .iter()
                .find_map(|&source| reader.constant(source))
                .filter(|&layer| asks(&["layer"]) && (0.0..32.0).contains(&layer));
            return layer
                .map(|layer| self.floor_on(layer as u32, None, line))
                .into_iter()
                .chain(self.named_layers(&sources, line))
                .chain(
                    self.with_visitors_layer(nodes[0])
                        .filter(|_| asks(&["layer"])),
                )
                .collect();
        };
        let is_own_tag = |&source: &NodeId| {
            matches!(reader.api(source).1, "tag" | "CompareTag")
                && reader.is_own(reader.tree.target(source))
        };
        let is_own_name = |&source: &NodeId| {
            reader.api(source).1 == "name" && reader.is_own(reader.tree.target(source))
        };
        if sources.iter().any(is_own_name) {
            let (mut named, old) = (start, &self.draft.objects[0].name);
            if named.assume(&words::OWN_NAME, line, &[label]) {
                named.rename(old, label);
            }
            return Vec::from_iter((!self.is_cautious).then_some(named));
        }
        if sources.iter().any(is_own_tag) {
            let mut tagged = start;
            if tagged.assume(&words::OWN_TAG, line, &[label]) {
                tagged.objects[0].tag = Some(label.into());
            }
            return Vec::from_iter((!self.is_cautious).then_some(tagged));
        }
        let (mut on_floor, mut on_visitor) = (start.clone(), start);
        match asks(&["name"]) {
            true if on_floor.assume(&words::GROUND_NAME, line, &[label]) => {
                on_floor.ground.name = Some(label.into())
            }
            false if on_floor.assume(&words::GROUND_TAG, line, &[label]) => {
                on_floor.ground.tag = Some(label.into())
            }
            _ => {}
        }
        add_visitor(
            &mut on_visitor,
            Some(reader.home_name(nodes[0]).starts_with("OnTrigger")),
            None,
        );
        if asks(&["name"]) {
            if on_visitor.assume(&words::OTHER_NAME, line, &[label]) {
                on_visitor.rename("Target", label);
            }
        } else if on_visitor.assume(&words::OTHER_TAG, line, &[label])
            && let Some(visitor) = on_visitor
                .objects
                .iter_mut()
                .find(|object| object.name == "Target")
        {
            visitor.tag = Some(label.into());
        }
        let is_the_floors =
            self.draft.floor && self.draft.ground.tag.as_deref() == Some("Untagged");
        (!mentions(label, SOMEONE))
            .then_some(on_floor)
            .into_iter()
            .chain((!self.is_cautious && !is_the_floors).then_some(on_visitor))
            .collect()
    }

    /// `other.gameObject.layer == 8`, or a layer by its name.
    fn with_visitors_layer(&self, test: NodeId) -> Option<Draft> {
        let reader = self.reader;
        let (_, _, wanted) = reader.binary(test).filter(|_| !self.is_cautious)?;
        let name = reader
            .all_sources(&[wanted])
            .into_iter()
            .find_map(|source| reader.tree.string(source));
        let mut draft = self.draft.clone();
        let layer = match u32::try_from(self.record.seen(wanted).last.int()) {
            Ok(layer) => layer,
            Err(_) => {
                draft
                    .layers
                    .push(name.filter(|name| is_plain_name(name))?.into());
                5 + draft.layers.len() as u32
            }
        };
        add_visitor(
            &mut draft,
            Some(reader.home_name(test).starts_with("OnTrigger")),
            None,
        );
        if draft.assume(
            &words::OTHER_LAYER,
            Some(reader.tree.line(test)),
            &[name.unwrap_or(&layer.to_string())],
        ) {
            draft
                .objects
                .iter_mut()
                .find(|object| object.name == "Target")?
                .layer = Some(layer);
        }
        Some(draft)
    }

    /// A label that is left to the Inspector or to a missing class is taken to be its variable's name.
    fn with_label(&self, sources: &[NodeId]) -> Option<(&str, Draft)> {
        let reader = self.reader;
        sources.iter().find_map(|&source| {
            let label = Some(reader.tree.word(source)).filter(|label| is_plain_name(label))?;
            let (phrase, name) = match reader.checked.meanings[source].unknown {
                Some(Unknown::Supplied(slot)) if reader.checked.supplied[slot].ty == STRING => {
                    (&words::SUPPLIED, &*reader.checked.supplied[slot].name)
                }
                _ if reader.ty(source) == STRING && reader.is_left_at_zero(source) => {
                    (&words::TRIAL_VALUE, label)
                }
                _ => return None,
            };
            let place = (name, reader.tree.line(source));
            Some((
                label,
                self.changed(|draft| draft.give(self.program, phrase, place, label.into())),
            ))
        })
    }

    /// `transform.position.y < 0.1f` is a ground check too.
    pub(super) fn height(&self, node: NodeId) -> Vec<Draft> {
        let reader = self.reader;
        let is_height = reader.binary(node).is_some_and(|(_, left, right)| {
            let position = reader.tree.target(left);
            reader.api(left).1 == "y"
                && reader.api(position).1 == "position"
                && reader.is_own(reader.tree.target(position))
                && reader
                    .number(right, 0)
                    .is_some_and(|height| (0.0..0.5).contains(&height))
        });
        let line = Some(reader.tree.line(node));
        Vec::from_iter(
            with_pivot_at_feet(self.draft, line).filter(|_| is_height && self.draft.floor),
        )
    }

    /// A ground check may be a trigger message, which the floor sends only to a trigger.
    pub(super) fn with_sensor(&self, id: MemberId) -> Option<Draft> {
        let (reader, member) = (self.reader, &self.reader.checked.members[id]);
        let is_about_ground = |node| {
            reader.homes[node] == Some(id)
                && !reader.is_local(node)
                && sounds_like_ground(reader.tree.word(node))
        };
        let line = Some(reader.tree.tokens[member.syntax.name].line);
        (member.name.starts_with("OnTrigger")
            && self.draft.floor
            && reader.nodes().any(is_about_ground))
        .then(|| {
            self.changed(|draft| {
                draft.has_sensor = draft.assume(&words::SENSOR, line, &[]);
                draft.upright = draft.assume(&words::UPRIGHT, None, &[]);
            })
        })
    }

    pub(super) fn with_ground_in(&self, mask: NodeId) -> Draft {
        let place = (self.reader.tree.word(mask), self.reader.tree.line(mask));
        self.changed(|draft| {
            draft.give(self.program, &words::GROUND_MASK, place, GROUND_MASK.into())
        })
    }

    pub(super) fn floor_on(&self, layer: u32, name: Option<&str>, line: Option<u32>) -> Draft {
        self.changed(|draft| {
            if draft.assume(
                &words::GROUND_LAYER,
                line,
                &[name.unwrap_or(&layer.to_string())],
            ) {
                draft.ground.layer = Some(layer);
                for mask in draft
                    .fields()
                    .flat_map(|(_, fields)| fields.values_mut())
                    .filter(|value| **value == GROUND_MASK)
                {
                    *mask = (1_i32 << layer).into();
                }
            }
        })
    }

    /// The floor on each layer that these nodes name.
    pub(super) fn named_layers(&self, sources: &[NodeId], line: Option<u32>) -> Vec<Draft> {
        let reader = self.reader;
        let names_of = |call: NodeId| {
            let is_lookup = matches!(reader.api(call).1, "GetMask" | "NameToLayer");
            reader.arguments(call).filter_map(move |argument| {
                reader
                    .text(argument)
                    .filter(|name| is_lookup && is_plain_name(name))
            })
        };
        let mut all: Vec<String> = reader
            .nodes()
            .flat_map(names_of)
            .filter(|name| {
                !matches!(
                    *name,
                    "Default" | "TransparentFX" | "Ignore Raycast" | "Water" | "UI"
                )
            })
            .map(Into::into)
            .collect();
        all.sort();
        all.dedup();
        all.truncate(12);
        let on = |name: &str| {
            let layer = all
                .iter()
                .position(|known| known == name)
                .map_or(0, |index| 6 + index as u32);
            Draft {
                layers: all.clone(),
                ..self.floor_on(layer, Some(name), line)
            }
        };
        sources
            .iter()
            .flat_map(|&source| names_of(source))
            .take(2)
            .map(on)
            .collect()
    }

    /// The ways in which a ground check could come to find the floor.
    pub(super) fn ground(&self, node: NodeId) -> Vec<Draft> {
        let reader = self.reader;
        let Some(query) = reader
            .all_sources(&[node])
            .into_iter()
            .find(|&source| reader.is_query(source))
            .filter(|_| self.draft.floor)
            // A ray that points away from the floor could only be made to meet the body itself.
            .filter(|&query| reader.api(reader.argument(query, "direction")).1 != "up")
        else {
            return Vec::new();
        };
        let (mask, line) = (
            reader.argument(query, "layerMask"),
            Some(reader.tree.line(query)),
        );
        let sources = reader.all_sources(&[mask]);
        // A number under 32 is more often a slip for `1 << n`, which no layer should cover up.
        let is_shifted = sources
            .iter()
            .any(|&source| reader.tree.word(source) == "<<");
        let bits = Some(self.record.seen(mask).last.int() as u32)
            .filter(|&bits| (is_shifted || bits >= 32) && bits != 0 && bits & GROUND_MASK == 0);
        let mut drafts: Vec<_> = bits
            .map(|bits| self.floor_on(bits.trailing_zeros(), None, line))
            .into_iter()
            .collect();
        drafts.extend(self.named_layers(&sources, line));
        drafts.extend(
            (reader.field(mask).is_some() && reader.class_name(mask) == "LayerMask")
                .then(|| self.with_ground_in(mask)),
        );
        let placed = |draft: &Draft| {
            [
                with_pivot_at_feet(draft, line),
                with_tall_body(draft, line),
                with_feet_moved(draft, -0.06, line),
                with_feet_moved(draft, 0.06, line),
            ]
        };
        let moved: Vec<_> = [self.draft]
            .into_iter()
            .chain(drafts.first())
            .flat_map(placed)
            .flatten()
            .collect();
        [drafts, moved].concat()
    }
}

/// The places of the children that fields stand for, in the first object's scripts.
fn children(draft: &mut Draft) -> impl Iterator<Item = &mut Json> {
    let fields = draft.objects[0]
        .components
        .iter_mut()
        .flat_map(|(_, fields)| fields.values_mut());
    fields.filter_map(|value| value.get_mut("child")?.get_mut(1))
}

fn with_pivot_at_feet(draft: &Draft, line: Option<u32>) -> Option<Draft> {
    let (mut draft, height) = (
        Some(draft).filter(|draft| !draft.pivot_at_feet)?.clone(),
        draft.objects[0].half_height(),
    );
    if draft.assume(&words::PIVOT, line, &[]) {
        children(&mut draft)
            .for_each(|y| *y = (y.as_f64().unwrap_or(0.0) + f64::from(height)).into());
        (draft.pivot_at_feet, draft.upright) = (true, draft.assume(&words::UPRIGHT, None, &[]));
    }
    Some(draft)
}

pub(super) fn with_feet_moved(draft: &Draft, by: f64, line: Option<u32>) -> Option<Draft> {
    let (mut draft, soles) = (draft.clone(), -f64::from(draft.objects[0].half_height()));
    children(&mut draft).any(|y| *y == soles).then_some(())?;
    if draft.assume(&words::FEET_MOVED, line, &[&figure(by)]) {
        children(&mut draft)
            .filter(|y| **y == soles)
            .for_each(|y| *y = (soles + by).into());
    }
    Some(draft)
}

/// A capsule 2 m tall, as most characters are, in place of the usual ball.
fn with_tall_body(draft: &Draft, line: Option<u32>) -> Option<Draft> {
    let mut draft = Some(draft)
        .filter(|draft| draft.objects[0].shapes.is_empty() && !draft.pivot_at_feet)?
        .clone();
    if draft.assume(&words::TALL, line, &[]) {
        children(&mut draft)
            .filter(|y| **y == -0.5)
            .for_each(|y| *y = (-1.0).into());
        draft.objects[0].shapes.push("capsule");
        draft.objects[0].position[1] += 0.5;
        draft.upright = draft.assume(&words::UPRIGHT, None, &[]);
    }
    Some(draft)
}
