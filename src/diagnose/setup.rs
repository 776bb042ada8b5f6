//! Mistakes in how a script is set up: its names for things, its masks, and its body's settings.

use super::findings::{Condition, Doctor, Finding};
use super::words;
use crate::flow::{Guard, Motion, Origin, Path};
use crate::script::keys;
use crate::script::syntax::{NONE, NodeId, Syntax, Unary, modifier};
use crate::script::words::mentions;
use crate::spelling::slip_for;

impl Doctor<'_> {
    pub fn check_setup(&self, found: &mut Vec<Finding>) {
        let mut left = super::findings::MOST_PLACES;
        for node in self.nodes() {
            let check: fn(&Self, NodeId, &mut Vec<Finding>) = match *self.tree.syntax(node) {
                Syntax::Evaluate { value } if self.is_iterator_call(value) => {
                    Self::report_unstarted
                }
                Syntax::Call { .. } if self.api(node).1.starts_with("GetKey") => {
                    Self::check_key_name
                }
                Syntax::Call { .. } if self.api(node).0 == "Input" => Self::check_axis_name,
                Syntax::Call { .. } if self.api(node).1.starts_with("Invoke") => {
                    Self::check_invoked
                }
                Syntax::Call { .. } if self.is_query(node) => Self::check_query,
                Syntax::Assign { .. } if self.assigns(node, &["mass"]) => Self::check_mass,
                Syntax::Assign { .. } if self.assigns(node, &["simulated", "detectCollisions"]) => {
                    Self::check_simulated
                }
                Syntax::Assign { target, .. } if self.tree.word(target) == "position" => {
                    Self::check_camera
                }
                _ => continue,
            };
            check(self, node, found);
            left -= 1;
            if left == 0 {
                return;
            }
        }
    }

    fn is_iterator_call(&self, node: NodeId) -> bool {
        self.tree.is_call(node)
            && self
                .member(node)
                .is_some_and(|id| self.checked.members[id].has(modifier::ITERATOR))
    }

    fn report_unstarted(&self, statement: NodeId, found: &mut Vec<Finding>) {
        if let Syntax::Evaluate { value } = *self.tree.syntax(statement) {
            self.report(
                found,
                "coroutine-not-started",
                value,
                self.wrap(value, "StartCoroutine(", ")"),
            );
        }
    }

    fn check_invoked(&self, call: NodeId, found: &mut Vec<Finding>) {
        let is_named = |&id: &usize| {
            let member = &self.checked.members[id];
            self.called_name(call) == Some(&member.name) && member.has(modifier::ITERATOR)
        };
        if self.checked.scopes[self.class_of(call)]
            .members
            .iter()
            .any(is_named)
        {
            self.report(found, "coroutine-not-started", call, vec![]);
        }
    }

    fn check_axis_name(&self, call: NodeId, found: &mut Vec<Finding>) {
        let literal = self.origin(self.tree.argument(call, 0));
        let is_named =
            self.api(call).1.starts_with("GetAxis") || self.api(call).1.starts_with("GetButton");
        let Some(name) = self.tree.string(literal).filter(|_| is_named) else {
            return;
        };
        // An author may add a button called "Pause" or "E", but hardly one for these.
        let is_key = mentions(name, &["space", "shift", "ctrl", "arrow"])
            || matches!(&*name.to_uppercase(), "W" | "A" | "S" | "D");
        let method = self.api(call).1;
        let (meant, edits) = if let Some(meant) = keys::axis_meant(name) {
            (
                meant.to_string(),
                self.rename(self.tree.nodes[literal].at, &format!("{meant:?}")),
            )
        } else if let Some(key) =
            keys::key(name).filter(|_| is_key && method.starts_with("GetButton"))
        {
            let meant = format!(
                "Input.{}(KeyCode.{})",
                method.replace("Button", "Key"),
                key.name()
            );
            let edits = vec![self.replace(call, &meant)];
            (meant, edits)
        } else {
            return;
        };
        let kind = if method.starts_with("GetAxis") {
            "Axis"
        } else {
            "Button"
        };
        self.report(found, "misspelt-axis", call, edits).evidence = vec![
            self.fact(literal, &words::DID_YOU_MEAN, &[&name, &meant]),
            self.fact(call, &words::NO_SUCH_AXIS, &[&name, &kind]),
        ];
    }

    /// Unity's names for keys are in lower case, and it takes no other.
    fn check_key_name(&self, call: NodeId, found: &mut Vec<Finding>) {
        let argument = self.tree.argument(call, 0);
        let Some(name) = self.tree.string(self.origin(argument)) else {
            return;
        };
        let usual = [
            "space",
            "left",
            "right",
            "down",
            "escape",
            "return",
            "left shift",
        ];
        let key = match keys::key(name) {
            Some(key) => {
                Some(key).filter(|_| name.contains(|letter: char| letter.is_ascii_uppercase()))
            }
            None if keys::USUAL_AXES.contains(&name) => keys::button(name),
            None => slip_for(name, &usual).and_then(keys::key),
        };
        if let Some(key) = key {
            let meant = format!("KeyCode.{}", key.name());
            let edits = vec![self.replace(argument, &meant)];
            self.report(found, "misspelt-key", call, edits).evidence = vec![
                self.fact(
                    argument,
                    &words::DID_YOU_MEAN,
                    &[&format!("{name:?}"), &meant],
                ),
                self.fact(call, &words::NO_SUCH_KEY, &[&name]),
            ];
        }
    }

    fn check_query(&self, query: NodeId, found: &mut Vec<Finding>) {
        self.check_mask(query, found);
        let distances = ["distance", "maxDistance"].map(|name| self.argument(query, name));
        if distances.iter().any(|&distance| {
            self.class_name(distance) == "LayerMask"
                || self.api(self.origin(distance)).1 == "GetMask"
        }) {
            self.report(found, "mask-for-distance", query, vec![]);
        }
        // A ray through the pointer may well be meant for the other engine's colliders.
        let is_from_screen =
            |&source: &NodeId| mentions(self.tree.word(source), &["pointtoray", "toworldpoint"]);
        let is_2d = self.api(query).0 == "Physics";
        let is_of_other_engine =
            |motion: &Motion| (self.class_name(motion.body) == "Rigidbody2D") == is_2d;
        let mut motions = self.motions();
        motions.retain(|motion| {
            motion.way.is_physical() && self.class_of(motion.node) == self.class_of(query)
        });
        if self.api(query).0.starts_with("Physics")
            && !self.all_sources(&[query]).iter().any(is_from_screen)
            && !motions.is_empty()
            && motions.iter().all(is_of_other_engine)
        {
            self.report(found, "query-wrong-engine", query, vec![])
                .condition = Condition::InEngine {
                class: self.class_of(query),
                is_2d,
            };
        }
    }

    /// A layer's number where a mask belongs. 1 is the mask of the Default layer, and may be meant.
    fn check_mask(&self, query: NodeId, found: &mut Vec<Finding>) {
        let given = self.argument(query, "layerMask");
        // `~6` is meant for every layer but the sixth.
        let mask = match *self.tree.syntax(given) {
            Syntax::Unary {
                operator: Unary::Complement,
                operand,
            } if self.number(operand, 0) > Some(0.0) => operand,
            _ => given,
        };
        let values: Vec<_> = match self.variable(mask) {
            Some(_) => self.writes(mask).iter().map(|write| write.value).collect(),
            None => vec![mask],
        };
        let number = |value| {
            self.number(value, 0).filter(|&number| {
                number != 1.0
                    && (0.0..32.0).contains(&number)
                    && self.binary(self.origin(value)).is_none()
            })
        };
        let is_layer = |&value: &NodeId| {
            number(value).is_some()
                || matches!(self.api(self.origin(value)).1, "NameToLayer" | "layer")
        };
        let first = values.first().and_then(|&value| number(value));
        let is_set_elsewhere = self.field(mask).is_some_and(|id| {
            let member = &self.checked.members[id];
            (member.is_serialized || member.has(modifier::PUBLIC) && !member.has(modifier::CONST))
                && self.never_changes(mask)
                && (self.class_name(mask) == "LayerMask"
                    || first.is_none_or(|number| number == 0.0))
        });
        if mask == NONE
            || is_set_elsewhere
            || !values.iter().all(is_layer)
            || (values.is_empty() && self.field(mask).is_none())
        {
            return;
        }
        let is_empty = values.is_empty() || first == Some(0.0);
        let edits = if is_empty {
            vec![]
        } else if mask == given {
            self.wrap(mask, "1 << ", "")
        } else {
            self.wrap(mask, "(1 << ", ")")
        };
        let layers: Vec<_> = (0..5)
            .filter(|bit| first.unwrap_or(0.0) as u32 >> bit & 1 == 1)
            .map(|bit| bit.to_string())
            .collect();
        let fact = first
            .filter(|_| !is_empty)
            .map(|number| self.fact(mask, &words::MASK_HOLDS, &[&number, &layers.join(", ")]));
        self.report(found, "layer-for-mask", query, edits)
            .evidence
            .extend(fact);
    }

    fn check_mass(&self, assignment: NodeId, found: &mut Vec<Finding>) {
        let is_falling = |&source: &NodeId| {
            (self.api(source).1 == "y" && self.reads_velocity(self.tree.target(source)))
                || (self.reads_velocity(source) && self.api(source).1.ends_with('Y'))
                || (self.field(source).is_some()
                    && mentions(
                        self.tree.word(source),
                        &["fall", "inair", "airborne", "dive"],
                    ))
        };
        let is_off_ground = |&(test, wanted): &(NodeId, bool)| {
            let (flag, wanted) = match *self.tree.syntax(test) {
                Syntax::Unary { operand, .. } => (operand, !wanted),
                _ => (test, wanted),
            };
            !wanted
                && self.variable(flag).is_some()
                && self.all_sources(&[flag]).iter().any(|&source| {
                    self.is_query(source)
                        || (!self.is_local(source)
                            && keys::sounds_like_ground(self.tree.word(source)))
                })
        };
        let is_first = found
            .iter()
            .all(|finding| finding.code != "mass-to-fall-faster");
        let causes = self.all_sources(&[self.gates(assignment), vec![assignment]].concat());
        if is_first
            && (causes.iter().any(is_falling)
                || self.tests_around(assignment).iter().any(is_off_ground))
        {
            self.report(found, "mass-to-fall-faster", assignment, vec![]);
        }
    }

    /// A body that is taken out of the physics from the start and for good, in a class that relies on it.
    fn check_simulated(&self, assignment: NodeId, found: &mut Vec<Finding>) {
        let (class, setting) = (
            self.class_of(assignment),
            self.api(self.tree.target(assignment)).1,
        );
        let is_off = |node| self.assigned(node).and_then(|value| self.truth(value)) == Some(false);
        let stays_off = self
            .nodes()
            .all(|node| !self.assigns(node, &[setting]) || is_off(node));
        let listens = self.checked.scopes[class].members.iter().any(|&id| {
            mentions(
                &self.checked.members[id].name,
                &["ontrigger", "oncollision"],
            )
        });
        let is_pushed = |motion: &Motion| {
            motion.way.is_physical()
                && self.class_of(motion.node) == class
                && self.is_own(motion.body)
                && !self.only_stops(motion)
        };
        let is_at_start = |path: &Path| {
            let message = path.message.map(|id| &*self.checked.members[id].name);
            path.guard == Guard::None && matches!(message, Some("Awake" | "Start" | "OnEnable"))
        };
        let (code, is_needed) = match setting {
            "simulated" => (
                "not-simulated",
                listens || self.motions().iter().any(is_pushed),
            ),
            _ => ("collisions-off", listens),
        };
        self.refuel();
        if stays_off
            && is_needed
            && self.paths(assignment).iter().any(is_at_start)
            && self.is_own(self.body_of(assignment))
        {
            self.report(found, code, assignment, vec![]);
        }
    }

    /// A camera that glides after a body on every frame.
    fn check_camera(&self, assignment: NodeId, found: &mut Vec<Finding>) {
        let Some(value) = self.assigned(assignment) else {
            return;
        };
        let is_camera = |&source: &NodeId| {
            let declared = self
                .field(source)
                .and_then(|id| self.checked.members[id].syntax.ty);
            let names = [source, declared.unwrap_or(NONE)].map(|node| self.tree.word(node));
            !self.is_local(source)
                && names
                    .iter()
                    .any(|name| mentions(name, &["cam", "view", "eye", "follow"]))
        };
        let follows = |&source: &NodeId| {
            self.api(source).1 == "position" && self.is_own(self.tree.target(source))
        };
        if self.comes_from(&[value], &["Lerp", "SmoothDamp", "Slerp", "MoveTowards"])
            && self
                .all_sources(&[self.body_of(assignment)])
                .iter()
                .any(is_camera)
            && self.all_sources(&[value]).iter().any(follows)
            && self.repeats_on(assignment, Origin::Frame)
            && !self.nodes().any(|node| {
                self.assigns(node, &["interpolation"])
                    && self
                        .assigned(node)
                        .is_some_and(|value| self.api(value).1 != "None")
            })
        {
            self.report(found, "camera-jitter", assignment, vec![])
                .condition = Condition::NotInterpolated(self.class_of(assignment));
        }
    }
}
