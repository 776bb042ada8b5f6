//! What the author most likely dragged into each field in the Editor.

use super::cast::{Planner, SHAPES};
use super::draft::{Draft, Role};
use super::{Reader, words};
use crate::script::bytecode::{Field, Type, types::*};
use crate::script::keys::{self, sounds_like_ground};
use crate::script::syntax::NodeId;
use crate::script::words::mentions;
use serde_json::{Value as Json, json};

/// The masks of the floor's layer, of the bodies', and of one that nothing is on.
pub const GROUND_MASK: u32 = 1 << 3;
const DEFAULT_MASK: u32 = 1;
const UNUSED_MASK: u32 = 1 << 20;

const EFFECTS: &[&str] = &[
    "effect",
    "particle",
    "fx",
    "explosion",
    "sound",
    "trail",
    "smoke",
    "dust",
];
const BESIDE: &[&str] = &["wall", "front", "side", "edge", "ledge", "attack", "hit"];
const MUZZLES: &[&str] = &["point", "spawn", "muzzle", "pos", "check", "barrel"];
#[rustfmt::skip]
const OTHERS: &[&str] = &["target", "other", "enemy", "goal", "planet", "sun", "star", "earth", "center", "centre", "attract", "waypoint", "player"];

impl Reader<'_> {
    pub(super) fn is_among(&self, name: &str, tokens: &[usize]) -> bool {
        tokens.iter().any(|&token| self.tree.text(token) == name)
    }

    pub(super) fn fields(&self, class: Type) -> Vec<&Field> {
        let checked = self.checked;
        let mut fields = Vec::new();
        for ancestor in crate::script::bytecode::lineage(&checked.classes, class) {
            fields.extend(&checked.class(ancestor).fields);
        }
        let in_use = |field: &&Field| {
            checked.is_a(class, field.owner)
                && checked
                    .notes
                    .supplied
                    .iter()
                    .any(|used| used.0 == field.slot)
        };
        fields.extend(checked.supplied.iter().filter(in_use));
        fields
    }

    /// The nodes that read a field.
    pub(super) fn readers(&self, field: &Field) -> &[NodeId] {
        let mut members = self.checked.scopes[field.owner].members.iter();
        let id = members.find(|&&id| self.checked.members[id].name == field.name.as_str());
        id.map_or(&[], |&id| &self.uses[id][..self.uses[id].len().min(30)])
    }

    /// The physics queries that a field is an argument of, or part of one.
    pub(super) fn queries_with(&self, field: &Field) -> Vec<NodeId> {
        self.readers(field)
            .iter()
            .filter_map(|&node| {
                self.ancestors(node)
                    .take(5)
                    .find(|&call| self.is_query(call))
            })
            .collect()
    }

    /// Whether copies are made where it is.
    fn is_muzzle(&self, field: &Field) -> bool {
        let is_placed_there = |&node: &NodeId| {
            self.ancestors(node)
                .take(4)
                .any(|call| self.api(call).1 == "Instantiate" && self.tree.argument(call, 0) < node)
        };
        self.readers(field).iter().any(is_placed_there)
    }

    /// Whether the script's own object is put under it.
    fn is_parent(&self, field: &Field) -> bool {
        let adopts = |above: NodeId| match self.tree.target(above) {
            place if self.assigns(above, &["parent"]) => self.is_own(self.tree.target(place)),
            child => {
                self.tree.is_call(above) && self.api(above).1 == "SetParent" && self.is_own(child)
            }
        };
        let mut readers = self.readers(field).iter();
        readers
            .any(|&node| adopts(self.parents[node]) && self.tree.target(self.parents[node]) != node)
    }

    /// Whether it is a list that the script adds to, and that nothing is copied from.
    fn is_filled_by_script(&self, field: &Field) -> bool {
        let is_in = |node, method: &str| {
            self.ancestors(node)
                .take(2)
                .any(|call| self.tree.is_call(call) && self.api(call).1 == method)
        };
        let readers = self.readers(field);
        self.checked.argument_as(field.ty, SEQUENCE).is_some()
            && readers
                .iter()
                .any(|&node| is_in(node, "Add") && self.tree.is_member(self.parents[node]))
            && !readers.iter().any(|&node| is_in(node, "Instantiate"))
    }

    /// Whether the script uses a field that only the Inspector can have filled.
    fn is_never_assigned(&self, field: &Field) -> bool {
        let first = self.readers(field).first();
        first.is_some_and(|&node| self.writes(node).is_empty())
    }

    fn starts_unset(&self, field: &Field) -> bool {
        self.readers(field).iter().all(|&node| {
            self.origin(node) == node || self.api(self.origin(node)) == ("KeyCode", "None")
        })
    }

    /// Whether a field's position is measured from the script's own, as that of somewhere to go.
    fn is_destination(&self, field: &Field) -> bool {
        let readers = self.readers(field);
        let is_its = |position| {
            let holder = self.tree.target(position);
            readers.contains(&holder) || readers.contains(&self.tree.target(holder))
        };
        let measures = |&node: &NodeId| {
            self.binary(node)
                .is_some_and(|(operator, ..)| operator.is_sum() || operator.is_ordering())
                || matches!(
                    self.api(node).1,
                    "MoveTowards" | "Distance" | "Lerp" | "LookAt"
                )
        };
        let has_position = readers.iter().any(|&node| {
            self.ancestors(node)
                .take(2)
                .any(|up| self.api(up).1 == "position")
        });
        has_position
            && self.nodes().filter(measures).take(100).any(|node| {
                let mut positions = self.all_sources(&[node]);
                positions.retain(|&source| self.api(source).1 == "position");
                positions.iter().any(|&position| is_its(position))
                    && positions
                        .iter()
                        .any(|&other| !is_its(other) && self.is_own(self.tree.target(other)))
            })
    }

    /// Whether a field is the place of a query that looks for the ground's mask.
    fn looks_for_ground(&self, field: &Field) -> bool {
        let masks = self
            .queries_with(field)
            .into_iter()
            .map(|query| self.argument(query, "layerMask"));
        self.all_sources(&Vec::from_iter(masks))
            .iter()
            .any(|&source| !self.is_local(source) && sounds_like_ground(self.tree.word(source)))
    }
}

impl Planner<'_> {
    /// `own` is the object of the field's script, and `carrier` that of a script of the field's type.
    pub(super) fn wire(
        &self,
        field: &Field,
        own: &str,
        carrier: Option<&str>,
        draft: &mut Draft,
    ) -> Option<Json> {
        let (reading, name) = (self.reading, field.name.as_str());
        let element = reading.checked.argument_as(field.ty, SEQUENCE);
        let ty = element.unwrap_or(field.ty);
        // The reader's own class may have the name of one of Unity's.
        let class = reading.checked.class(ty);
        let type_name = if class.script.is_none() {
            class.name.as_str()
        } else {
            ""
        };
        self.program
            .fields(field.owner)
            .iter()
            .any(|known| known.0.name == name)
            .then_some(())?;
        let value = match type_name {
            "LayerMask" => self.mask(field, draft)?.into(),
            "KeyCode" if element.is_none() && reading.starts_unset(field) => key_for(name).into(),
            _ if !reading.checked.inherits(ty, "Object") || reading.is_filled_by_script(field) => {
                return None;
            }
            _ if class.script.is_some() => body(draft, Role::Main, carrier?, type_name),
            "MonoBehaviour" | "Behaviour" => body(draft, Role::Main, own, type_name),
            _ if reading.is_among(name, &self.uses.cloned) => {
                self.prefab(field, type_name, draft)?
            }
            "Transform" | "GameObject" => self.place(field, own, element.is_some(), draft)?,
            _ if type_name.starts_with("Rigidbody")
                && ((mentions(name, OTHERS)
                    && !mentions(name, &["player"])
                    && self.uses.gets_own_body)
                    || element.is_some()
                    || (reading.is_destination(field)
                        && self
                            .drives
                            .iter()
                            .all(|drive| !reading.readers(field).contains(&drive.body)))) =>
            {
                other(draft, field, type_name)?
            }
            _ if type_name.starts_with("Rigidbody") && reading.is_never_assigned(field) => draft
                .assume(&words::DRAGGED_IN, Some(field.line), &[name])
                .then(|| body(draft, Role::Main, own, type_name))?,
            _ if type_name.starts_with("Rigidbody")
                || matches!(type_name, "Collider" | "Collider2D") =>
            {
                body(draft, Role::Main, own, type_name)
            }
            _ => {
                let object = draft.object(Role::Main, own, true);
                let shape = type_name.to_lowercase().replace("circle", "sphere");
                let has_it = object.shapes.iter().any(|&known| shape.starts_with(known))
                    || object.builtins.contains(&type_name);
                has_it.then(|| object.name.as_str().into())?
            }
        };
        Some(if element.is_some() {
            json!([value])
        } else {
            value
        })
    }

    fn mask(&self, field: &Field, draft: &mut Draft) -> Option<u32> {
        let name = field.name.as_str();
        let is_for_bodies = self.reading.queries_with(field).iter().any(|&query| {
            let method = self.reading.api(query).1;
            method == "OverlapSphere"
                || (method.starts_with("Overlap")
                    && (method.ends_with("All") || method.ends_with("NonAlloc")))
        });
        match () {
            _ if !sounds_like_ground(name)
                && mentions(
                    name,
                    &[
                        "wall", "ladder", "water", "climb", "hazard", "ceil", "enem", "lava",
                        "trap",
                    ],
                ) =>
            {
                Some(UNUSED_MASK)
            }
            _ if !sounds_like_ground(name)
                && (is_for_bodies || mentions(name, &["player", "target"])) =>
            {
                Some(DEFAULT_MASK)
            }
            _ => draft
                .assume(&words::GROUND_MASK, Some(field.line), &[name])
                .then_some(GROUND_MASK),
        }
    }

    /// Only what a script pushes or steers is a body. A puff of smoke would knock its maker aside.
    fn prefab(&self, field: &Field, type_name: &str, draft: &mut Draft) -> Option<Json> {
        let reading = self.reading;
        let is_copy_of_it = |node: NodeId| {
            reading.all_sources(&[node]).iter().any(|&source| {
                reading.api(source).1 == "Instantiate"
                    && reading.tree.word(reading.tree.argument(source, 0)) == field.name
            })
        };
        let mut wanted = reading
            .nodes()
            .filter(|&node| {
                reading.api(node).1.starts_with("GetComponent") && !reading.is_own(node)
            })
            .take(30);
        let has_scripts = draft
            .objects
            .iter()
            .any(|object| object.role == Role::Prefab && object.name == "Prefab")
            && !mentions(&field.name, EFFECTS);
        let is_body = has_scripts
            || !matches!(type_name, "Transform" | "GameObject")
            || wanted.any(is_copy_of_it);
        let name = if is_body { "Prefab" } else { "Effect" };
        draft
            .assume(&words::PREFAB, Some(field.line), &[name])
            .then_some(())?;
        let tag = reading.labels()[1]
            .iter()
            .find(|tag| {
                super::draft::is_plain_name(tag) && mentions(&field.name, &[&tag.to_lowercase()])
            })
            .map(|&tag| tag.to_string());
        let name = if is_body {
            name
        } else {
            tag.as_deref().unwrap_or(name)
        };
        let is_new = draft.has_room() && draft.objects.iter().all(|object| object.name != name);
        let prefab = draft.object(Role::Prefab, name, is_body);
        if is_new {
            prefab.is_solid = is_body;
        }
        prefab.tag = prefab
            .tag
            .take()
            .or(tag.clone().filter(|_| prefab.role == Role::Prefab));
        Some(body(draft, Role::Prefab, name, type_name))
    }

    fn place(&self, field: &Field, own: &str, is_list: bool, draft: &mut Draft) -> Option<Json> {
        let (reading, name) = (self.reading, field.name.as_str());
        let is_probe = !reading.queries_with(field).is_empty();
        let height = draft.object(Role::Main, own, true).half_height();
        let ahead = |distance: f32| json!({ "child": if draft.flat { [distance, 0.0, 0.0] } else { [0.0, 0.0, distance] } });
        Some(match () {
            _ if own == self.own_name && self.pushed_field() == Some(name) => {
                body(draft, Role::Main, own, "")
            }
            _ if reading.is_muzzle(field) && !is_list && !mentions(name, OTHERS) => ahead(1.2),
            _ if mentions(name, EFFECTS) => json!({ "child": [0, 0, 0] }),
            _ if own != self.own_name && mentions(name, &["player", "target"]) => {
                draft.objects[0].name.as_str().into()
            }
            _ if reading.is_parent(field) => json!({ "at": [0.0, height, 0.0] }),
            _ if mentions(name, &["cam"]) => json!({ "at": [0, 1, -10] }),
            _ if is_probe && mentions(name, &["ceil", "head", "top"]) => {
                json!({ "child": [0.0, height + 0.6, 0.0] })
            }
            _ if is_probe && mentions(name, &["edge", "ledge"]) && !mentions(name, &["grab"]) => {
                json!({ "child": [0.5, -height, 0.0] })
            }
            _ if is_probe && mentions(name, BESIDE) && !sounds_like_ground(name) => ahead(0.8),
            _ if sounds_like_ground(name)
                || reading.looks_for_ground(field)
                || (is_probe
                    && !mentions(name, OTHERS)
                    && !mentions(name, &["fire", "muzzle", "gun"])) =>
            {
                draft
                    .assume(&words::FEET, Some(field.line), &[name])
                    .then(|| json!({ "child": [0.0, -height, 0.0] }))?
            }
            _ if reading.is_destination(field)
                && !mentions(name, &["spawn", "muzzle", "fire", "start"]) =>
            {
                other(draft, field, "")?
            }
            _ if mentions(name, MUZZLES)
                && !mentions(name, &["target", "waypoint"])
                && !is_list =>
            {
                ahead(1.2)
            }
            _ if mentions(name, OTHERS)
                || reading.is_among(name, &self.uses.asked)
                || (field.guess.is_some() && !mentions(name, &["parent", "child", "orient"])) =>
            {
                other(draft, field, "")?
            }
            _ => json!({ "child": [0, 0, 0] }),
        })
    }
}

/// A scene is refused if a field names a body that is not there, or lacks the component.
fn body(draft: &mut Draft, role: Role, name: &str, type_name: &str) -> Json {
    let object = draft.object(role, name, true);
    object.rigidbody |= type_name.starts_with("Rigidbody");
    object.is_solid |= type_name.starts_with("Rigidbody") || type_name.starts_with("Collider");
    if let Some((_, shape)) = SHAPES
        .iter()
        .find(|row| row.0 == type_name.trim_end_matches("2D"))
    {
        object.is_solid = true;
        object
            .shapes
            .extend((!object.shapes.contains(shape)).then_some(shape));
    }
    object.name.as_str().into()
}

fn other(draft: &mut Draft, field: &Field, type_name: &str) -> Option<Json> {
    draft
        .assume(&words::OTHER_BODY, Some(field.line), &["Target"])
        .then(|| body(draft, Role::Other, "Target", type_name))
}

/// The key that a field or a constant of this name most likely holds.
pub fn key_for(name: &str) -> &'static str {
    let ways = [
        ("left", "A"),
        ("right", "D"),
        ("forward", "W"),
        ("up", "W"),
        ("back", "S"),
        ("down", "S"),
    ];
    let way = ways
        .iter()
        .find(|way| mentions(name, &[way.0]))
        .map(|way| way.1);
    way.or(keys::action(name).map(|key| key.name()))
        .unwrap_or("Space")
}
