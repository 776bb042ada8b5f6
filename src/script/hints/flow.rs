//! Where each variable gets its values from, and who calls each method.

use crate::script::bytecode::Type;
use crate::script::check::{MemberId, Symbol};
use crate::script::survey::Reading;
use crate::script::syntax::{Kind, MemberKind, NONE, NodeId};
use crate::script::words::mentions;
use std::cell::Cell;

/// One way in which a variable, a parameter or a method's result gets a value.
#[derive(Clone, Copy)]
pub struct Write {
    /// The assignment, declaration, call or `return`.
    pub at: NodeId,
    /// `NONE` if we cannot tell what is written.
    pub value: NodeId,
    /// The first character of `=`, `+=` and so on, or `n` for `Normalize()`.
    pub operator: u8,
}

pub struct Flow<'a> {
    reading: &'a Reading<'a>,
    /// By a local's `Declare` node, then by member.
    writes: Vec<Vec<Write>>,
    /// By member: the nodes that call or mention it.
    pub uses: Vec<Vec<NodeId>>,
    /// The calls that name a method as text, each with that name.
    pub named_calls: Vec<(NodeId, &'a str)>,
    /// Where a script may switch itself off.
    pub stoppers: Vec<NodeId>,
    /// Where input that lasts one frame is read.
    pub edges: Vec<NodeId>,
    /// Steps left for the present question. When they run out, its answer is "cannot tell".
    fuel: Cell<usize>,
}

const MOST_WRITES: usize = 19;
/// How far a question may recurse.
pub const DEEPEST: usize = 40;

impl<'a> std::ops::Deref for Flow<'a> {
    type Target = Reading<'a>;

    fn deref(&self) -> &Reading<'a> {
        self.reading
    }
}

impl<'a> Flow<'a> {
    pub fn new(reading: &'a Reading<'a>) -> Self {
        let (tree, members) = (reading.tree, &reading.checker.members);
        let (writes, uses) = (
            vec![Vec::new(); tree.nodes.len() + members.len()],
            vec![Vec::new(); members.len()],
        );
        let mut flow = Self {
            reading,
            writes,
            uses,
            named_calls: Vec::new(),
            stoppers: Vec::new(),
            edges: Vec::new(),
            fuel: Cell::new(0),
        };
        for node in reading.nodes() {
            flow.enter(node);
        }
        flow
    }

    fn enter(&mut self, node: NodeId) {
        let (reading, tree) = (self.reading, self.tree);
        let [first, second] = [0, 1].map(|index| tree.child(node, index));
        let result = reading.homes[node].map(|id| tree.nodes.len() + id);
        let (kind, word) = (tree.kind(node), tree.word(node));
        match kind {
            Kind::Assign => self.write(first, node, second, word.as_bytes()[0]),
            Kind::Prefix | Kind::Postfix if matches!(word, "++" | "--") => {
                self.write(first, node, NONE, b'+')
            }
            Kind::ByReference => self.write(first, node, NONE, b'='),
            Kind::Declare if second != NONE => self.add(Some(node), node, second, b'='),
            Kind::ForEach => self.add(Some(first), node, second, b'='),
            Kind::Return if first != NONE => self.add(result, node, first, b'='),
            Kind::Call | Kind::New if reading.api(node).0.is_empty() => {
                for argument in reading.arguments(node).filter(|&argument| argument != NONE) {
                    self.add(
                        Some(reading.parameter(node, argument))
                            .filter(|&parameter| parameter != NONE),
                        node,
                        argument,
                        b'=',
                    );
                }
            }
            // `v.Normalize()` and `v.Set(…)` change their variable.
            Kind::Call
                if reading.api(node).0.starts_with("Vector")
                    && matches!(word, "Normalize" | "Set" | "Scale") =>
            {
                self.write(
                    tree.child(first, 0),
                    node,
                    NONE,
                    if word == "Normalize" { b'n' } else { b'=' },
                )
            }
            _ => {}
        }
        if reading.parents[node] == NONE && kind != Kind::Block {
            self.add(result, node, node, b'=');
        }
        if self.is_edge(node) {
            self.edges.push(node);
        }
        let stops = self.assigns(node, &["enabled"])
            || (kind == Kind::Call && matches!(reading.api(node).1, "Destroy" | "SetActive"));
        if stops && self.stoppers.len() < 20 {
            self.stoppers.push(node);
        }
        self.named_calls
            .extend(reading.called_name(node).map(|name| (node, name)));
        if let Some(id) = reading.member(node) {
            self.uses[id].push(node);
        }
    }

    fn add(&mut self, variable: Option<usize>, at: NodeId, value: NodeId, operator: u8) {
        if let Some(variable) = variable {
            let writes = &mut self.writes[variable];
            // Of a variable with more writes than that, we say that we cannot tell what it holds.
            let value = if writes.len() == MOST_WRITES {
                NONE
            } else {
                value
            };
            if writes.len() <= MOST_WRITES {
                writes.push(Write {
                    at,
                    value,
                    operator: if writes.len() == MOST_WRITES {
                        b'?'
                    } else {
                        operator
                    },
                });
            }
        }
    }

    /// A write to `v.x` or `list[i]` counts as one to `v` or `list`.
    fn write(&mut self, mut target: NodeId, at: NodeId, value: NodeId, operator: u8) {
        while self.tree.kind(target) == Kind::Index
            || self.api(target).0.starts_with("Vector") && self.tree.kind(target) == Kind::Member
        {
            target = self.tree.child(target, 0);
        }
        self.add(self.variable(target), at, value, operator);
    }

    /// The key of the reader's variable, property or method that a node reads.
    pub fn variable(&self, node: NodeId) -> Option<usize> {
        match self.checker.meanings[node].symbol {
            Symbol::Local(declared) => Some(declared),
            Symbol::Member(id) if self.api(node).0.is_empty() => Some(self.tree.nodes.len() + id),
            _ => None,
        }
    }

    pub fn writes(&self, node: NodeId) -> &[Write] {
        self.variable(node)
            .map_or(&[], |variable| &self.writes[variable])
    }

    /// The reader's field that a node reads.
    pub fn field(&self, node: NodeId) -> Option<MemberId> {
        let is_field = |&id: &MemberId| {
            self.checker.members[id].slot.is_some()
                || self.checker.members[id].syntax.kind == MemberKind::Field
        };
        self.member(node)
            .filter(is_field)
            .filter(|_| self.api(node).0.is_empty())
    }

    /// Whether a variable keeps the value that it was declared with.
    pub fn never_changes(&self, node: NodeId) -> bool {
        self.writes(node).len() < 2
            && self
                .writes(node)
                .iter()
                .all(|write| write.value == self.origin(node))
    }

    pub fn ty(&self, node: NodeId) -> Type {
        self.checker.meanings[node].ty
    }

    /// Whether a node assigns to one of these members of the API.
    pub fn assigns(&self, node: NodeId, names: &[&str]) -> bool {
        self.tree.kind(node) == Kind::Assign
            && names.contains(&self.api(self.tree.child(node, 0)).1)
    }

    pub fn reads_velocity(&self, node: NodeId) -> bool {
        let (class, name) = self.api(node);
        class.starts_with("Rigidbody") && mentions(name, &["velocity"])
    }

    /// The arguments that say how hard a push is.
    pub fn amounts(&self, push: NodeId) -> Vec<NodeId> {
        let is_amount = |&argument: &NodeId| {
            matches!(
                self.tree.word(self.parameter(push, argument)),
                "force" | "torque" | "relativeForce" | "explosionForce" | "x" | "y" | "z"
            )
        };
        self.arguments(push).filter(is_amount).collect()
    }

    /// Every node that the values of `nodes` may be made from, those included.
    pub fn sources(&self, mut nodes: Vec<NodeId>) -> Vec<NodeId> {
        let (mut next, mut variables) = (0, Vec::new());
        while let Some(&node) = nodes.get(next).filter(|_| self.spend()) {
            next += 1;
            let count = if self.tree.kind(node) == Kind::Index {
                1
            } else {
                100
            };
            nodes.extend(
                self.tree.nodes[node]
                    .children
                    .iter()
                    .take(count)
                    .filter(|&&child| child != NONE),
            );
            if let Some(variable) = self
                .variable(node)
                .filter(|variable| !variables.contains(variable))
            {
                variables.push(variable);
                nodes.extend(
                    self.writes[variable]
                        .iter()
                        .map(|write| write.value)
                        .filter(|&value| value != NONE),
                );
            }
        }
        nodes.truncate(next);
        nodes
    }

    pub fn refuel(&self) {
        self.fuel.set(4000);
    }

    /// Takes one step's fuel, if any is left.
    pub fn spend(&self) -> bool {
        self.fuel.replace(self.fuel.get().saturating_sub(1)) > 0
    }

    pub fn is_spent(&self) -> bool {
        self.fuel.get() == 0
    }

    pub fn contains(&self, outer: NodeId, inner: NodeId) -> bool {
        self.tree.nodes[outer]
            .span
            .contains(&self.tree.nodes[inner].at)
    }
}
