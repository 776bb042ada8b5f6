//! The lines that move something, and the tests that stand before them.

use super::{Flow, Guard, Origin};
use crate::script::KeyUse;
use crate::script::syntax::{Binary, NONE, NodeId, Syntax};

/// Only so many are looked into, which keeps the cost in proportion to the text.
const MOST_MOTIONS: usize = 100;
const MOST_PLACES: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Force,
    Torque,
    Velocity,
    Spin,
    MovePosition,
    MoveRotation,
    /// By the position of a Transform, or by a Rigidbody's outright.
    Position,
    Rotation,
}

impl Way {
    /// Whether it goes through the physics.
    pub fn is_physical(self) -> bool {
        !matches!(self, Self::Position | Self::Rotation)
    }

    pub fn turns(self) -> bool {
        matches!(
            self,
            Self::Torque | Self::Spin | Self::MoveRotation | Self::Rotation
        )
    }
}

#[derive(Clone)]
pub struct Motion {
    /// The call or the assignment.
    pub node: NodeId,
    pub way: Way,
    /// The Rigidbody or the Transform.
    pub body: NodeId,
    /// What says how much, or where to.
    pub amounts: Vec<NodeId>,
}

impl Flow<'_> {
    pub fn motion(&self, node: NodeId) -> Option<Motion> {
        let (member, mut amounts) = match *self.tree.syntax(node) {
            Syntax::Assign { target, value, .. } => (target, vec![value]),
            Syntax::Call { .. } if self.is_push(node) => (node, self.amounts(node)),
            Syntax::Call { .. } => (node, Vec::new()),
            _ => return None,
        };
        let (class, name) = self.api(member);
        let way = match name {
            _ if !class.starts_with("Rigidbody") && class != "Transform" => return None,
            _ if self.is_push(node) && name.ends_with("Torque") => Way::Torque,
            _ if self.is_push(node) => Way::Force,
            _ if name.starts_with("velocity") || name.starts_with("linearVelocity") => {
                Way::Velocity
            }
            "angularVelocity" => Way::Spin,
            "MovePosition" | "Move" | "MovePositionAndRotation" => Way::MovePosition,
            "MoveRotation" | "SetRotation" => Way::MoveRotation,
            "position" | "localPosition" | "Translate" => Way::Position,
            "rotation" | "localRotation" | "eulerAngles" | "localEulerAngles" | "Rotate"
            | "RotateAround" => Way::Rotation,
            _ => return None,
        };
        if amounts.is_empty() {
            amounts.extend(
                self.arguments(node)
                    .filter(|&argument| self.class_name(argument) != "Space"),
            );
        }
        Some(Motion {
            node,
            way,
            body: self.tree.target(member),
            amounts,
        })
    }

    /// In the order of the text.
    pub fn motions(&self) -> Vec<Motion> {
        self.nodes()
            .filter_map(|node| self.motion(node))
            .take(MOST_MOTIONS)
            .collect()
    }

    /// The `b` of `position + b`, or the step of a `MoveTowards`; of anything else, the value itself.
    pub fn stride(&self, place: NodeId) -> NodeId {
        let value = self.local_value(place);
        let is_here = |node| match *self.tree.syntax(node) {
            Syntax::Cast { value, .. } => self.api(value).1 == "position",
            _ => self.api(node).1 == "position",
        };
        match self.binary(value) {
            Some((operator, left, right)) if operator.is_sum() && is_here(left) => right,
            None if self.api(value).1 == "MoveTowards" => self.tree.argument(value, 2),
            _ => place,
        }
    }

    /// Whether it only ever takes speed away.
    pub fn only_stops(&self, motion: &Motion) -> bool {
        self.refuel();
        let is_nothing = |&amount: &NodeId| self.axes(amount, 0) & !self.kept_parts(amount) == 0;
        matches!(motion.way, Way::Velocity | Way::Spin) && motion.amounts.iter().all(is_nothing)
    }

    /// Whether a line ends a state in which no push could move the body.
    pub fn wakes_physics(&self, node: NodeId) -> bool {
        self.assigned(node)
            .is_some_and(|value| match self.api(self.tree.target(node)).1 {
                "simulated" => self.truth(value) != Some(false),
                "isKinematic" => self.truth(value) != Some(true),
                "bodyType" => self.api(value).1 == "Dynamic",
                "constraints" => self.api(value).1 != "FreezeAll",
                "timeScale" => self.constant(value) != Some(0.0),
                _ => false,
            })
    }

    /// The axes on which `new Vector3(…)` has just the old velocity.
    pub fn kept_parts(&self, value: NodeId) -> u8 {
        let parts = self
            .components(value)
            .unwrap_or(&[])
            .iter()
            .take(3)
            .enumerate();
        parts.fold(0, |axes, (index, &part)| {
            let part = match *self.tree.syntax(part) {
                Syntax::Named { value } => value,
                _ => part,
            };
            axes | u8::from(self.reads_velocity(self.tree.target(part))) << index
        })
    }

    /// Whether a node is the script's own object, or a component on it, as far as can be told.
    pub fn is_own(&self, node: NodeId) -> bool {
        let mut node = node;
        for _ in 0..super::DEEPEST {
            let mut values = self
                .writes(node)
                .iter()
                .map(|write| write.value)
                .filter(|&value| self.tree.word(value) != "null");
            node = match self.api(node).1 {
                _ if self.class_name(node).starts_with("RaycastHit") => return false,
                "transform"
                | "root"
                | "gameObject"
                | "GetComponent"
                | "GetComponentInParent"
                | "GetComponentInChildren"
                | "attachedRigidbody" => self.tree.target(node),
                name if name.starts_with("rigidbody") => self.tree.target(node),
                _ if node == NONE || matches!(self.tree.syntax(node), Syntax::This) => return true,
                _ if let Some(value) = values.next() => value,
                _ => {
                    let class = self.class_name(node);
                    return (class.starts_with("Rigidbody") || class.contains("Collider"))
                        && (self.field(node).is_some()
                            || self.tree.word(node).starts_with("rigidbody"));
                }
            };
        }
        false
    }

    /// Whether a line runs on every frame or on every step, at least while something lasts.
    pub fn repeats_on(&self, node: NodeId, origin: Origin) -> bool {
        // A stride of one frame's length is meant to be followed by the next.
        let is_paced = |motion: Motion| {
            matches!(motion.way, Way::MovePosition | Way::Position)
                && self.comes_from(&motion.amounts, &["deltaTime", "fixedDeltaTime"])
        };
        let loosest = if self.frequent.contains(&node) || self.motion(node).is_some_and(is_paced) {
            Guard::Sometimes
        } else {
            Guard::State
        };
        self.refuel();
        self.paths(node)
            .iter()
            .any(|path| path.origin == origin && path.guard <= loosest)
    }

    pub fn repeats(&self, node: NodeId) -> bool {
        self.repeats_on(node, Origin::Frame) || self.repeats_on(node, Origin::Step)
    }

    /// Whether only classes that were not pasted call a line, and how often is not known.
    pub fn is_left_to_others(&self, node: NodeId) -> bool {
        self.refuel();
        self.paths(node)
            .iter()
            .all(|path| path.origin == Origin::Unknown)
    }

    pub fn is_one_off(&self, node: NodeId) -> bool {
        self.refuel();
        let paths = self.paths(node);
        !paths.is_empty() && paths.iter().all(|path| path.is_one_off())
    }

    /// The uses of the member that a node is in. Reading a property does not run its setter.
    pub(super) fn uses_leading_to(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let home = self.homes[node];
        let setter = home.and_then(|id| self.checked.members[id].syntax.setter);
        let is_in_setter = setter.is_some_and(|setter| self.contains(setter, node));
        let uses = home.map_or(&[][..], |id| &self.uses[id]).iter().copied();
        uses.filter(move |&usage| !is_in_setter || self.is_assigned_to(usage))
    }

    /// The nodes that call, name or hand on the method that a node is in.
    pub fn callers(&self, node: NodeId) -> Vec<NodeId> {
        let by_name = self
            .named_calls
            .iter()
            .filter(|call| call.1 == self.home_name(node));
        self.uses_leading_to(node)
            .chain(by_name.map(|call| call.0))
            .take(MOST_PLACES)
            .collect()
    }

    /// A node, and the calls that may lead to it.
    pub fn ways_to(&self, node: NodeId) -> Vec<NodeId> {
        let (mut places, mut next) = (vec![node], 0);
        while let Some(&place) = places.get(next).filter(|_| places.len() < MOST_PLACES) {
            let new: Vec<_> = self
                .callers(place)
                .into_iter()
                .filter(|caller| !places.contains(caller))
                .collect();
            places.extend(new);
            next += 1;
        }
        places
    }

    /// The tests around a node in its method, the nearest first, each with the way that it must go.
    pub fn tests_around(&self, node: NodeId) -> Vec<(NodeId, bool)> {
        self.refuel();
        let parts = std::iter::once(node).chain(self.ancestors(node));
        let tests = parts
            .zip(self.ancestors(node))
            .map_while(|(part, parent)| self.conditions(parent, part));
        tests.flatten().collect()
    }

    /// The simple tests on every way to a node, each with the way that it must go.
    pub fn demands(&self, node: NodeId) -> Vec<(NodeId, bool)> {
        let places = self.ways_to(node).into_iter();
        self.simple_tests(places.flat_map(|place| self.tests_around(place)).collect())
    }

    /// Takes tests apart at each `!`, `&&`, `||` and `== false`.
    pub fn simple_tests(&self, mut pending: Vec<(NodeId, bool)>) -> Vec<(NodeId, bool)> {
        let mut demands = Vec::new();
        while let Some((test, holds)) = pending.pop().filter(|_| demands.len() < MOST_PLACES) {
            match (self.tree.syntax(test), self.binary(test)) {
                (&Syntax::Unary { operand, .. }, _) => pending.push((operand, !holds)),
                (
                    _,
                    Some((
                        Binary::AndAlso | Binary::And | Binary::OrElse | Binary::Or,
                        left,
                        right,
                    )),
                ) => pending.extend([(left, holds), (right, holds)]),
                (_, Some((operator, left, right))) if let Some(value) = self.truth(right) => {
                    pending.push((left, holds == ((operator == Binary::Equal) == value)))
                }
                _ => demands.push((test, holds)),
            }
        }
        demands
    }

    /// The conditions on every way to a node.
    pub fn gates(&self, node: NodeId) -> Vec<NodeId> {
        let tests = self
            .ways_to(node)
            .into_iter()
            .flat_map(|place| self.tests_around(place));
        tests.map(|(condition, _)| condition).collect()
    }

    /// The keys that those conditions read.
    pub fn keys_before(&self, node: NodeId) -> Vec<KeyUse> {
        self.all_sources(&self.gates(node))
            .into_iter()
            .flat_map(|source| self.keys_read_by(source))
            .collect()
    }

    pub fn is_input(&self, node: NodeId) -> bool {
        matches!(
            self.api(node).0,
            "Input"
                | "OtherInput"
                | "InputAction"
                | "InputValue"
                | "ButtonControl"
                | "CallbackContext"
        )
    }

    /// Whether a call asks the physics what is somewhere.
    pub fn is_query(&self, node: NodeId) -> bool {
        let (class, name) = self.api(node);
        let asks = ["cast", "Cast", "Overlap", "Check", "IsTouching"]
            .iter()
            .any(|part| name.contains(part));
        self.tree.is_call(node) && !class.is_empty() && asks
    }
}
