//! What can be told from a checked tree without running it: where each variable gets its values from and
//! who calls each method (here), how often a line runs (`timing`, `guards`), and what a value is made of
//! (`values`, `power`), and which lines move things (`motion`). Both `diagnose` and `guess` ask these questions.

mod guards;
mod motion;
mod power;
mod timing;
mod values;

pub use guards::{Guard, PHASES};
pub use motion::{Motion, Way};
pub use power::{PLAIN, Power};
pub use timing::{Origin, Path};

use crate::script::check::{Checked, MemberId, Symbol};
use crate::script::survey::Reading;
use crate::script::syntax::{Binary, Literal, MemberKind, NONE, NodeId, Syntax};
use crate::script::words::mentions;
use std::cell::Cell;

/// One way in which a variable, a parameter or a method's result gets a value.
#[derive(Clone, Copy)]
pub struct Write {
    /// The assignment, declaration, call or `return`.
    pub at: NodeId,
    /// `NONE` if we cannot tell what is written.
    pub value: NodeId,
    pub change: Change,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Set,
    /// `+=`, `-=`, `++` or `--`.
    Add,
    Multiply,
    Divide,
    Normalize,
    Other,
}

impl Change {
    pub fn of(operator: Option<Binary>) -> Self {
        match operator {
            None => Self::Set,
            Some(Binary::Add | Binary::Subtract) => Self::Add,
            Some(Binary::Multiply) => Self::Multiply,
            Some(Binary::Divide) => Self::Divide,
            _ => Self::Other,
        }
    }
}

pub struct Flow<'a> {
    reading: Reading<'a>,
    /// By a local's `Variable` node, then by member.
    writes: Vec<Vec<Write>>,
    /// By member: the nodes that call or mention it.
    pub uses: Vec<Vec<NodeId>>,
    /// The calls that name a method as text, each with that name.
    pub named_calls: Vec<(NodeId, &'a str)>,
    /// Where a script may switch itself off.
    pub stoppers: Vec<NodeId>,
    /// Where input that lasts one frame is read.
    pub edges: Vec<NodeId>,
    /// The lines that a run has shown to repeat, whatever stands before them.
    pub frequent: Vec<NodeId>,
    /// Steps left for the present question. When they run out, its answer is "cannot tell".
    fuel: Cell<usize>,
}

/// The class and the source that a guessed scene adds, to call what the reader's scripts leave to others. It
/// sorts after the reader's. How often it calls them is a guess, on which no hint may rest.
pub const ADDED_SCRIPT: &str = "ScriptButtons";
const MOST_WRITES: usize = 19;
/// How far a question may recurse.
pub const DEEPEST: usize = 40;

impl<'a> std::ops::Deref for Flow<'a> {
    type Target = Reading<'a>;

    fn deref(&self) -> &Reading<'a> {
        &self.reading
    }
}

impl<'a> Flow<'a> {
    pub fn new(checked: &'a Checked) -> Self {
        let (reading, tree, members) = (Reading::new(checked), &checked.tree, &checked.members);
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
            frequent: Vec::new(),
            fuel: Cell::new(0),
        };
        for node in flow.nodes() {
            flow.enter(node);
        }
        flow
    }

    fn enter(&mut self, node: NodeId) {
        self.enter_writes(node);
        if self.is_edge(node) {
            self.edges.push(node);
        }
        let stops = self.assigns(node, &["enabled"])
            || (self.tree.is_call(node) && matches!(self.api(node).1, "Destroy" | "SetActive"));
        if stops && self.stoppers.len() < 20 {
            self.stoppers.push(node);
        }
        if let Some(name) = self.called_name(node) {
            self.named_calls.push((node, name));
        }
        if let Some(id) = self.member(node) {
            self.uses[id].push(node);
        }
    }

    fn enter_writes(&mut self, node: NodeId) {
        let (tree, (class, name)) = (self.tree, self.api(node));
        let result = self.homes[node].map(|id| tree.nodes.len() + id);
        match *tree.syntax(node) {
            Syntax::Assign {
                operator,
                target,
                value,
            } => {
                let (operator, value) = self
                    .as_compound(node)
                    .map_or((operator, value), |(operator, operand)| {
                        (Some(operator), operand)
                    });
                self.write(target, node, value, Change::of(operator))
            }
            Syntax::Count { target, .. } => self.write(target, node, NONE, Change::Add),
            Syntax::ByReference { place } => self.write(place, node, NONE, Change::Set),
            Syntax::Variable {
                value: Some(value), ..
            } => self.add(Some(node), node, value, Change::Set),
            Syntax::ForEach {
                variable,
                collection,
                ..
            } => self.add(Some(variable), node, collection, Change::Set),
            Syntax::Return { value: Some(value) } => self.add(result, node, value, Change::Set),
            Syntax::Call { .. } | Syntax::New { .. } if class.is_empty() => {
                for argument in self.arguments(node).collect::<Vec<_>>() {
                    let parameter =
                        Some(self.parameter(node, argument)).filter(|&parameter| parameter != NONE);
                    self.add(parameter, node, argument, Change::Set);
                }
            }
            // `v.Normalize()` and `v.Set(…)` change their variable.
            Syntax::Call { .. }
                if class.starts_with("Vector") && matches!(name, "Normalize" | "Set" | "Scale") =>
            {
                let change = if name == "Normalize" {
                    Change::Normalize
                } else {
                    Change::Set
                };
                let value = if name == "Set" { node } else { NONE };
                self.write(tree.target(node), node, value, change)
            }
            _ => {}
        }
        if self.parents[node] == NONE && !self.is_block(node) {
            self.add(result, node, node, Change::Set);
        }
    }

    /// The `+` and the `b` of `a = a + b`, which is `a += b` written out.
    pub fn as_compound(&self, assignment: NodeId) -> Option<(Binary, NodeId)> {
        let (operator, left, right) = self.binary(self.assigned(assignment)?)?;
        let target = self.tree.target(assignment);
        let is_target = || {
            self.tree.word(left) == self.tree.word(target)
                && self.tree.spelling(left) == self.tree.spelling(target)
        };
        (Change::of(Some(operator)) != Change::Other && is_target()).then_some((operator, right))
    }

    /// Whether a node is the left side of an assignment.
    pub fn is_assigned_to(&self, node: NodeId) -> bool {
        self.is_assignment(self.parents[node]) && self.tree.target(self.parents[node]) == node
    }

    /// Whether a test compares a Rigidbody with `null`.
    pub fn compares_body_with_null(&self, test: NodeId) -> bool {
        self.binary(test).is_some_and(|(_, left, right)| {
            self.class_name(left).starts_with("Rigidbody") && self.tree.word(right) == "null"
        })
    }

    /// Whether a node is from a class that was not pasted.
    pub fn is_missing(&self, node: NodeId) -> bool {
        self.checked.meanings[node].unknown.is_some()
    }

    /// Whether a node declares or reads a local or a parameter.
    pub fn is_local(&self, node: NodeId) -> bool {
        self.tree.is_variable(node)
            || matches!(self.checked.meanings[node].symbol, Symbol::Local(_))
    }

    /// The name of the method or field that a node is in.
    pub fn home_name(&self, node: NodeId) -> &'a str {
        self.homes[node].map_or("", |id| &self.checked.members[id].name)
    }

    /// The name of a node's type.
    pub fn class_name(&self, node: NodeId) -> &'a str {
        &self.checked.class(self.ty(node)).name
    }

    /// A node's parent, that one's, and so on up to the top of its member.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let parent = |&node: &NodeId| Some(self.parents[node]).filter(|&parent| parent != NONE);
        std::iter::successors(parent(&node), parent).take(4 * crate::script::limits::NESTING)
    }

    /// The nodes that follow one, to the end of its member.
    pub fn later_nodes(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        (node + 1..self.nodes().end).take_while(move |&other| self.homes[other] == self.homes[node])
    }

    /// Whether a call or an assignment is a statement of a block that also holds `other`.
    pub fn shares_block(&self, action: NodeId, other: NodeId) -> bool {
        let block = self.parents[self.parents[action]];
        self.is_block(block) && self.contains(block, other)
    }

    /// As [`Flow::sources`], as a question of its own.
    pub fn all_sources(&self, nodes: &[NodeId]) -> Vec<NodeId> {
        self.refuel();
        self.sources(nodes.to_vec())
    }

    /// Whether any of the nodes' sources is one of these members of the API.
    pub fn comes_from(&self, nodes: &[NodeId], names: &[&str]) -> bool {
        self.all_sources(nodes)
            .iter()
            .any(|&source| names.contains(&self.api(source).1))
    }

    pub fn is_block(&self, node: NodeId) -> bool {
        matches!(self.tree.syntax(node), Syntax::Block { .. })
    }

    pub fn is_assignment(&self, node: NodeId) -> bool {
        matches!(self.tree.syntax(node), Syntax::Assign { .. })
    }

    pub fn is_literal(&self, node: NodeId) -> bool {
        matches!(self.tree.syntax(node), Syntax::Literal(_))
    }

    /// The value of `true` or `false`.
    pub fn truth(&self, node: NodeId) -> Option<bool> {
        match *self.tree.syntax(node) {
            Syntax::Literal(Literal::Bool(value)) => Some(value),
            _ => None,
        }
    }

    /// The operator and the two sides of `a + b` and its kin.
    pub fn binary(&self, node: NodeId) -> Option<(Binary, NodeId, NodeId)> {
        match *self.tree.syntax(node) {
            Syntax::Binary {
                operator,
                left,
                right,
            } => Some((operator, left, right)),
            _ => None,
        }
    }

    /// The `b` of a plain `a = b`.
    pub fn assigned(&self, node: NodeId) -> Option<NodeId> {
        match *self.tree.syntax(node) {
            Syntax::Assign {
                operator: None,
                value,
                ..
            } => Some(value),
            _ => None,
        }
    }

    fn add(&mut self, variable: Option<usize>, at: NodeId, value: NodeId, change: Change) {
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
                    change: if writes.len() == MOST_WRITES {
                        Change::Other
                    } else {
                        change
                    },
                });
            }
        }
    }

    /// A write to `v.x` or `list[i]` counts as one to `v` or `list`.
    fn write(&mut self, mut target: NodeId, at: NodeId, value: NodeId, change: Change) {
        while matches!(self.tree.syntax(target), Syntax::Index { .. })
            || self.api(target).0.starts_with("Vector") && self.tree.is_member(target)
        {
            target = self.tree.target(target);
        }
        self.add(self.variable(target), at, value, change);
    }

    /// The key of the reader's variable, property or method that a node reads.
    pub fn variable(&self, node: NodeId) -> Option<usize> {
        match self.checked.meanings[node].symbol {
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
            self.checked.members[id].slot.is_some()
                || self.checked.members[id].syntax.kind == MemberKind::Field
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

    /// Whether a node assigns to one of these members of the API.
    pub fn assigns(&self, node: NodeId, names: &[&str]) -> bool {
        self.is_assignment(node) && names.contains(&self.api(self.tree.target(node)).1)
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
            match *self.tree.syntax(node) {
                Syntax::Index { target, .. } => nodes.push(target),
                ref syntax => {
                    let most = nodes.len() + 100;
                    syntax.for_each_part(&mut |part| nodes.push(part));
                    nodes.truncate(most);
                }
            }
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
