//! Questions about the checked tree of the reader's scripts.

use crate::physics::ForceMode;
use crate::script::bytecode::{Type, types::VOID};
use crate::script::check::{Checker, MemberId, Symbol};
use crate::script::syntax::{Kind, NONE, NodeId, Tree};

pub struct Reading<'a> {
    pub checker: &'a Checker<'a>,
    pub tree: &'a Tree<'a>,
    /// Beside the tree's nodes.
    pub parents: Vec<NodeId>,
    /// Beside them too: the member that each is in.
    pub homes: Vec<Option<MemberId>>,
    /// The first node that is not the library's.
    first: NodeId,
}

impl<'a> Reading<'a> {
    pub fn new(checker: &'a Checker<'a>) -> Self {
        let tree = checker.tree;
        let first = tree.nodes.partition_point(|node| tree.in_library(node.at));
        let mut parents = vec![NONE; tree.nodes.len()];
        for node in first..tree.nodes.len() {
            for &child in &tree.nodes[node].children {
                parents[child] = node;
            }
        }
        parents[NONE] = NONE;
        let mut homes = vec![None; tree.nodes.len()];
        for (id, member) in checker.members.iter().enumerate() {
            for root in [
                member.syntax.body,
                member.syntax.setter,
                Some(member.syntax.initial),
            ] {
                homes[root.unwrap_or(NONE)] = Some(id);
            }
        }
        homes[NONE] = None;
        for node in (first..tree.nodes.len()).rev() {
            homes[node] = homes[node].or(homes[parents[node]]);
        }
        Self {
            checker,
            tree,
            parents,
            homes,
            first,
        }
    }

    /// The reader's nodes, children before parents.
    pub fn nodes(&self) -> std::ops::Range<NodeId> {
        self.first..self.tree.nodes.len()
    }

    pub fn script(&self, node: NodeId) -> &'a str {
        self.tree.files[self.tree.tokens[self.tree.nodes[node].at].file].name
    }

    /// The class that a node is in.
    pub fn class_of(&self, node: NodeId) -> Type {
        self.homes[node].map_or(VOID, |id| self.checker.members[id].owner)
    }

    pub fn member(&self, node: NodeId) -> Option<MemberId> {
        if let Symbol::Member(id) = self.checker.meanings[node].symbol {
            Some(id)
        } else {
            None
        }
    }

    /// The class and the name of the library's member that a node uses; empty if it uses none.
    pub fn api(&self, node: NodeId) -> (&'a str, &'a str) {
        let member = self.member(node).map(|id| &self.checker.members[id]);
        match member.map(|member| (self.checker.class(member.owner), member.name)) {
            Some((class, name)) if class.script.is_none() => (&class.name, name),
            _ => ("", ""),
        }
    }

    pub fn is_push(&self, node: NodeId) -> bool {
        let (class, name) = self.api(node);
        self.tree.kind(node) == Kind::Call
            && class.starts_with("Rigidbody")
            && name.starts_with("Add")
    }

    /// Whether there are pushes, and all of them are in methods with such a name.
    pub fn pushes_only_in(&self, fits: &dyn Fn(&str) -> bool) -> bool {
        let mut pushes = self.nodes().filter(|&node| self.is_push(node)).peekable();
        pushes.peek().is_some()
            && pushes
                .all(|push| self.homes[push].is_some_and(|id| fits(self.checker.members[id].name)))
    }

    /// A call's arguments, without their names, `ref` or `out`.
    pub fn arguments(&self, call: NodeId) -> impl Iterator<Item = NodeId> {
        self.tree.nodes[call]
            .children
            .iter()
            .skip(1)
            .map(|&(mut node)| {
                while matches!(self.tree.kind(node), Kind::Named | Kind::ByReference) {
                    node = self.tree.child(node, 0);
                }
                node
            })
    }

    /// The `Declare` of the parameter that an argument of this call went to.
    pub fn parameter(&self, call: NodeId, argument: NodeId) -> NodeId {
        let parameter = |id: MemberId| {
            self.checker.members[id]
                .syntax
                .parameters
                .get(self.checker.meanings[argument].parameter)
        };
        self.member(call)
            .and_then(parameter)
            .map_or(NONE, |parameter| parameter.node)
    }

    /// The argument for the parameter of this name, if it was given.
    pub fn argument(&self, call: NodeId, name: &str) -> NodeId {
        self.arguments(call)
            .find(|&argument| self.tree.word(self.parameter(call, argument)) == name)
            .unwrap_or(NONE)
    }

    /// The mode of a push, if it is written in the call or left out.
    pub fn mode(&self, push: NodeId) -> Option<ForceMode> {
        match self.argument(push, "mode") {
            NONE => Some(ForceMode::Force),
            mode => ForceMode::from_name(self.api(mode).1),
        }
    }

    /// The value that a variable was declared with; for anything else, the node itself.
    pub fn origin(&self, node: NodeId) -> NodeId {
        let initial = match self.checker.meanings[node].symbol {
            Symbol::Local(declared) => self.tree.child(declared, 1),
            Symbol::Member(id) if self.api(node).0.is_empty() => {
                self.checker.members[id].syntax.initial
            }
            _ => NONE,
        };
        if initial == NONE { node } else { initial }
    }

    /// The name that a call such as `Invoke("Jump", 1)` or `SendMessage(nameof(Jump))` gives as text.
    pub fn called_name(&self, call: NodeId) -> Option<&'a str> {
        let name = self.origin(self.tree.child(call, 1));
        if self.tree.kind(call) != Kind::Call
            || !matches!(
                self.api(call).1,
                "Invoke" | "InvokeRepeating" | "StartCoroutine" | "SendMessage"
            )
        {
            None
        } else if self.checker.is_nameof(name) {
            Some(self.tree.word(self.tree.child(name, 1)))
        } else {
            self.checker.string(name)
        }
    }

    /// A string literal, or the one that a variable starts as.
    pub fn text(&self, node: NodeId) -> Option<&'a str> {
        self.checker.string(self.origin(node))
    }
}
