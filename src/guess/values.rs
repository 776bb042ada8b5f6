//! Trial values for the fields that a script leaves at zero, to be set in the Inspector.

use super::draft::Draft;
use super::wiring::key_for;
use super::{Reader, words};
use crate::flow::{Change, Motion, Way};
use crate::script::Program;
use crate::script::bytecode::types::SEQUENCE;
use crate::script::check::{MemberId, Unknown};
use crate::script::syntax::{MemberKind, NodeId, modifier};
use crate::script::words::{MESSAGES, mentions};
use serde_json::{Value as Json, json};

const MOST_VALUES: usize = 30;
/// What a field is for shows in its name, more surely than in where it is used.
#[rustfmt::skip]
const BY_NAME: &[(&[&str], f64)] = &[
    (&["multipl", "modifier", "scale", "factor", "sensitiv", "mass"], 1.0),
    (&["radius"], 0.2),
    (&["smooth", "damp", "drag", "friction", "threshold", "deadzone"], 0.1),
    (&["time", "duration", "delay", "cooldown", "interval", "rate"], 0.5),
    (&["jumps", "count", "amountof", "numberof"], 2.0),
    (&["health", "hp", "lives", "life", "ammo", "fuel", "stamina"], 100.0),
];

impl Reader<'_> {
    pub(super) fn give_trial_values(&self, program: &Program, draft: &mut Draft) {
        let mut given: Vec<MemberId> = Vec::new();
        let motions = self.motions();
        let blast_radii = self.blast_radii(&motions);
        let mut give = |nodes: &[NodeId], usual: &dyn Fn(NodeId) -> f64| {
            let mut is_first = true;
            for node in self.all_sources(nodes) {
                let Some(id) = self.field(node).filter(|id| {
                    !given.contains(id) && given.len() < MOST_VALUES && self.is_left_at_zero(node)
                }) else {
                    continue;
                };
                let name = self.tree.word(node);
                // Of two in one product, only the first carries the strength.
                let named = by_name(name).filter(|_| {
                    !mentions(name, &["force", "speed", "power"])
                        || mentions(name, &["time", "duration"])
                        || (mentions(name, &["multipl"]) && self.scales_another(node))
                });
                let named = blast_radii.contains(&id).then_some(5.0).or(named);
                let is_strength = named.is_none() && !mentions(name, &["dir", "max", "min"]);
                let number = named.unwrap_or_else(|| {
                    if !is_strength
                        || std::mem::take(&mut is_first)
                        || !self.shares_product(node, &given)
                    {
                        usual(node)
                    } else {
                        1.0
                    }
                });
                if let Some(value) = self.as_type(node, number, draft.flat) {
                    given.push(id);
                    draft.give(
                        program,
                        &words::TRIAL_VALUE,
                        (
                            &self.inspector_path(node),
                            self.tree.tokens[self.checked.members[id].syntax.name].line,
                        ),
                        value,
                    );
                }
            }
        };
        for motion in &motions {
            give(&motion.amounts, &|node| self.strength(motion, node));
        }
        for node in self
            .nodes()
            .filter(|&node| {
                self.is_query(node)
                    || self.is_setting(node)
                    || self.api(node).0 == "Input"
                    || self.is_search(node)
            })
            .take(60)
        {
            let parts: Vec<_> = self
                .arguments(node)
                .chain(self.assigned_any(node))
                .collect();
            give(&parts, &|field| {
                if self.is_query(node) && !self.class_name(field).starts_with("Vector") {
                    0.6
                } else {
                    1.0
                }
            });
        }
        for motion in motions.iter().take(20) {
            give(&self.gates(motion.node), &|node| {
                if mentions(self.tree.word(node), &["min"]) {
                    0.5
                } else {
                    10.0
                }
            });
        }
        // With no health, or no time to live, it would be gone before it could move.
        for &stop in &self.stoppers {
            let mut stocks = self.all_sources(&self.gates(stop));
            stocks.retain(|&source| {
                self.field(source).is_some()
                    && mentions(self.tree.word(source), &["health", "hp", "life", "lives"])
            });
            give(&stocks, &|_| 10.0);
        }
        self.give_supplied(program, draft);
    }

    /// The fields that say how far a bomb or a magnet looks for bodies to push.
    fn blast_radii(&self, motions: &[Motion]) -> Vec<MemberId> {
        let bodies: Vec<_> = motions.iter().map(|motion| motion.body).collect();
        self.all_sources(&bodies)
            .into_iter()
            .filter(|&source| self.api(source).1.starts_with("Overlap"))
            .filter_map(|query| self.field(self.argument(query, "radius")))
            .collect()
    }

    fn shares_product(&self, node: NodeId, given: &[MemberId]) -> bool {
        let product = self
            .ancestors(node)
            .take_while(|&parent| {
                self.binary(parent)
                    .is_some_and(|parent| parent.0.is_product())
            })
            .last();
        product.is_some_and(|product| {
            self.all_sources(&[product])
                .iter()
                .any(|&other| self.field(other).is_some_and(|id| given.contains(&id)))
        })
    }

    /// Whether a field is multiplied with another number than the input and the time.
    fn scales_another(&self, node: NodeId) -> bool {
        let is_product = |&parent: &NodeId| {
            self.binary(parent)
                .is_some_and(|parent| parent.0.is_product())
        };
        let product = self.ancestors(node).take_while(is_product).last();
        product.is_none_or(|product| {
            self.all_sources(&[product]).iter().any(|&other| {
                self.field(other).is_some()
                    && self.field(other) != self.field(node)
                    && self.never_changes(other)
            })
        })
    }

    /// A field's name, after that of the `[Serializable]` class that holds it: `stats.speed`.
    fn inspector_path(&self, node: NodeId) -> String {
        let (holder, name) = (self.tree.target(node), self.tree.word(node));
        match self.field(holder) {
            Some(_) if !self.checked.inherits(self.ty(holder), "Object") => {
                format!("{}.{name}", self.tree.word(holder))
            }
            _ => name.into(),
        }
    }

    fn assigned_any(&self, node: NodeId) -> Option<NodeId> {
        match *self.tree.syntax(node) {
            crate::script::syntax::Syntax::Assign { value, .. } => Some(value),
            _ => None,
        }
    }

    fn is_search(&self, node: NodeId) -> bool {
        matches!(self.api(node), ("GameObject", method) if method.starts_with("Find"))
    }

    /// Whether a zero here would switch the physics or the clock off, or leave no time for anything.
    fn is_setting(&self, node: NodeId) -> bool {
        self.assigns(
            node,
            &["gravity", "gravityScale", "mass", "timeScale", "localScale"],
        ) || matches!(self.api(node).1, "InvokeRepeating" | "Destroy")
            || (self.class_name(node) == "WaitForSeconds" && !self.tree.arguments(node).is_empty())
    }

    /// Whether a serialized field starts at nothing, and no line gives it a value that is not made of its own.
    pub(super) fn is_left_at_zero(&self, node: NodeId) -> bool {
        let Some(id) = self
            .field(node)
            .filter(|&id| self.checked.members[id].is_serialized)
        else {
            return false;
        };
        let first = self.origin(node);
        self.refuel();
        let starts_at_zero = first == node || self.axes(first, 0) == 0;
        let is_derived = |value| {
            self.all_sources(&[value])
                .iter()
                .any(|&source| self.field(source) == Some(id))
        };
        let is_used_up = |at| {
            matches!(self.tree.word(at), "-=" | "--")
                && self
                    .writes(node)
                    .iter()
                    .all(|write| !matches!(self.tree.word(write.at), "+=" | "++"))
                && by_name(self.tree.word(node)) > Some(1.0)
        };
        // Reading a property does not run its setter.
        let sets_it = |&usage: &NodeId| {
            let parent = self.parents[usage];
            self.tree.is_call(usage)
                || self.tree.target(parent) == usage && !self.tree.is_member(parent)
                || self
                    .member(usage)
                    .is_none_or(|id| self.checked.members[id].syntax.kind == MemberKind::Method)
        };
        let is_for_others = |at: NodeId| {
            self.homes[at].is_some_and(|home| self.checked.members[home].has(modifier::PUBLIC))
                && !self.callers(at).iter().any(sets_it)
                && !MESSAGES.contains(&self.home_name(at).trim_end_matches("2D"))
                && !self
                    .all_sources(&[at])
                    .iter()
                    .any(|&source| self.is_input(source))
                && self.assigned(at).is_some_and(|value| {
                    let is_later = self.constant(value).is_some() && !self.gates(at).is_empty();
                    is_later || self.is_local(value) || self.tree.word(value) == "value"
                })
        };
        let keeps_it = |write: &crate::flow::Write| {
            write.at == first
                || is_used_up(write.at)
                || is_for_others(write.at)
                || (write.change == Change::Set
                    && (is_derived(write.value) || self.constant(write.value) == Some(0.0)))
                || matches!(
                    write.change,
                    Change::Multiply | Change::Divide | Change::Normalize
                )
        };
        starts_at_zero && self.writes(node).iter().all(keeps_it)
    }

    /// What moves 1 kg at a few metres a second, given how the line uses it.
    fn strength(&self, motion: &Motion, field: NodeId) -> f64 {
        let sources = self.all_sources(&motion.amounts);
        let is_timed = sources.iter().any(|&source| {
            self.api(source).0 == "Time" && self.api(source).1.ends_with("eltaTime")
        });
        let is_eased = self.comes_from(
            &motion.amounts,
            &["Lerp", "Slerp", "MoveTowards", "SmoothDamp"],
        );
        let is_kick = self
            .fixed_mode(motion.node)
            .is_some_and(|mode| !mode.uses_time());
        let is_called_once = self.callers(motion.node).is_empty()
            && !self.repeats(motion.node)
            && !mentions(self.home_name(motion.node), &["move", "update", "stay"]);
        let (plain, timed) = match motion.way {
            _ if mentions(self.tree.word(field), &["min"])
                && !mentions(self.tree.word(field), &["speed", "force"]) =>
            {
                (-10.0, -10.0)
            }
            _ if mentions(self.tree.word(field), &["max", "bound", "limit", "range"])
                && !mentions(self.tree.word(field), &["force", "power"]) =>
            {
                (10.0, 10.0)
            }
            Way::Force | Way::Torque
                if is_kick
                    && self.repeats(motion.node)
                    && self.keys_before(motion.node).is_empty() =>
            {
                (0.2, 10.0)
            }
            Way::Force | Way::Torque if is_kick => (5.0, 15.0),
            Way::Force
                if self.is_one_off(motion.node)
                    || is_called_once
                    || (!self.repeats(motion.node)
                        && mentions(self.tree.word(field), &["jump"]))
                    || self.api(motion.node).1 == "AddExplosionForce" =>
            {
                (300.0, 15000.0)
            }
            Way::Force => (15.0, 1000.0),
            Way::Torque => (2.0, 100.0),
            Way::Velocity if is_eased || self.assigned(motion.node).is_none() => (5.0, 10.0),
            Way::Velocity => (5.0, 250.0),
            Way::MovePosition | Way::Position => {
                (if self.repeats(motion.node) { 0.1 } else { 2.0 }, 5.0)
            }
            Way::Spin => (
                if self.class_name(motion.body) == "Rigidbody2D" {
                    90.0
                } else {
                    3.0
                },
                250.0,
            ),
            Way::MoveRotation | Way::Rotation => (2.0, if is_eased { 5.0 } else { 90.0 }),
        };
        if is_timed { timed } else { plain }
    }

    /// A number as a value of a field's type.
    pub(super) fn as_type(&self, node: NodeId, number: f64, flat: bool) -> Option<Json> {
        let (name, element) = (
            self.tree.word(node),
            self.checked.argument_as(self.ty(node), SEQUENCE),
        );
        let class = self.checked.class(element.unwrap_or(self.ty(node)));
        let vector = match () {
            _ if mentions(name, &["offset"]) => return None,
            _ if mentions(name, &["size", "extent"]) => [0.5, 0.2, 0.5],
            _ if mentions(name, &["dir", "axis"]) => [1.0, 0.0, 0.0],
            _ if mentions(name, &["pos", "point", "target", "dest"]) => [3.0, 0.5, 0.0],
            _ if mentions(name, &["jump", "up", "thrust"]) => [0.0, number, 0.0],
            _ => [number, if flat { number } else { 0.0 }, 0.0],
        };
        let value = match class.name.as_str() {
            _ if class.script.is_some() => return None,
            "float" | "double" if number.fract() != 0.0 => json!(number),
            "float" | "double" | "int" => json!(number.ceil() as i64),
            "Vector2" | "Vector3" => json!(vector[..class.size]),
            "bool" if element.is_some() => false.into(),
            "string"
                if self
                    .ancestors(node)
                    .take(1)
                    .any(|call| self.api(call).0 == "Input") =>
            {
                input_name(name, self.api(self.parents[node]).1).into()
            }
            "string" if self.is_search(self.parents[node]) => name.into(),
            "string" if element.is_some() => if mentions(name, &["layer", "tag"]) {
                "Ground"
            } else {
                "Text"
            }
            .into(),
            _ => return None,
        };
        Some(if element.is_some() {
            json!([value, value, value])
        } else {
            value
        })
    }

    /// What the names of unknown values say of them.
    fn give_supplied(&self, program: &Program, draft: &mut Draft) {
        for node in self.nodes() {
            let Some(Unknown::Supplied(slot)) = self.checked.meanings[node].unknown else {
                continue;
            };
            let (field, (class, call)) =
                (&self.checked.supplied[slot], self.api(self.parents[node]));
            let value = match (
                field.name.as_str(),
                self.checked.class(field.ty).name.as_str(),
            ) {
                ("Screen.width", "int" | "float") => json!(1920),
                ("Screen.height", "int" | "float") => json!(1080),
                (_, "string") if class == "Input" => input_name(self.tree.word(node), call).into(),
                (name, kind @ ("Vector2" | "Vector3"))
                    if mentions(self.tree.word(node), &["position"])
                        && !mentions(name, &["cam", "mouse", "touch"]) =>
                {
                    json!([3.0, 0.5, 0.0][..if kind == "Vector2" { 2 } else { 3 }])
                }
                (_, "string") if self.is_search(self.parents[node]) => self.tree.word(node).into(),
                (_, kind @ ("Vector2" | "Vector3"))
                    if mentions(self.tree.word(node), &["force"])
                        && let Some(push) = self.motion(self.parents[node]) =>
                {
                    let strength = self.strength(&push, node);
                    json!([strength, strength, 0.0][..if kind == "Vector2" { 2 } else { 3 }])
                }
                // Its first value takes "player" for "playing".
                (_, "bool")
                    if mentions(self.tree.word(node), &["player"])
                        && mentions(self.tree.word(node), &["dead", "destroy", "died"]) =>
                {
                    false.into()
                }
                (_, "float")
                    if mentions(self.tree.word(node), &["radius"])
                        && call == "AddExplosionForce" =>
                {
                    json!(5)
                }
                (_, "float")
                    if call == "AddExplosionForce"
                        && self.tree.argument(self.parents[node], 0) == node =>
                {
                    json!(500)
                }
                (_, "KeyCode") => key_for(self.tree.word(node)).into(),
                _ => continue,
            };
            if draft.assumptions.len() < 2 * MOST_VALUES {
                draft.give(program, &words::SUPPLIED, (&field.name, field.line), value);
            }
        }
    }
}

fn by_name(name: &str) -> Option<f64> {
    BY_NAME
        .iter()
        .find(|row| mentions(name, row.0))
        .map(|row| row.1)
}

/// The axis, button or key that a variable of this name most likely holds, for one of `Input`'s methods.
fn input_name(name: &str, method: &str) -> String {
    match method {
        _ if method.starts_with("GetKey") => key_for(name)
            .to_lowercase()
            .replace("left", "left ")
            .replace("mouse", "mouse "),
        _ if method.starts_with("GetAxis") => if mentions(name, &["vert", "forward"]) {
            "Vertical"
        } else {
            "Horizontal"
        }
        .into(),
        _ => if mentions(name, &["fire", "shoot", "attack"]) {
            "Fire1"
        } else {
            "Jump"
        }
        .into(),
    }
}
