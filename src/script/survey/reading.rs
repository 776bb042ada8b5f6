//! Questions about the checked tree of the reader's scripts.

use crate::physics::ForceMode;
use crate::script::bytecode::{Type, types::VOID};
use crate::script::check::{Checked, MemberId, Symbol, constant};
use crate::script::syntax::{NONE, NodeId, Syntax, Tree};

pub struct Reading<'a> {
    pub checked: &'a Checked,
    pub tree: &'a Tree,
    /// Beside the tree's nodes.
    pub parents: Vec<NodeId>,
    /// Beside them too: the member that each is in.
    pub homes: Vec<Option<MemberId>>,
}

impl<'a> Reading<'a> {
    pub fn new(checked: &'a Checked) -> Self {
        let tree = &checked.tree;
        let mut parents = vec![NONE; tree.nodes.len()];
        for node in tree.own_nodes.clone() {
            tree.syntax(node)
                .for_each_part(&mut |part| parents[part] = node);
        }
        let mut homes = vec![None; tree.nodes.len()];
        for (id, member) in checked.members.iter().enumerate() {
            for root in [
                member.syntax.body,
                member.syntax.setter,
                member.syntax.initial,
            ] {
                homes[root.unwrap_or(NONE)] = Some(id);
            }
        }
        homes[NONE] = None;
        for node in tree.own_nodes.clone().rev() {
            homes[node] = homes[node].or(homes[parents[node]]);
        }
        Self {
            checked,
            tree,
            parents,
            homes,
        }
    }

    /// The reader's nodes, children before parents.
    pub fn nodes(&self) -> std::ops::Range<NodeId> {
        self.tree.own_nodes.clone()
    }

    pub fn script(&self, node: NodeId) -> &'a str {
        &self.tree.files[self.tree.token(node).file].name
    }

    pub fn ty(&self, node: NodeId) -> Type {
        self.checked.meanings[node].ty
    }

    /// The value of a number as it is written.
    pub fn constant(&self, node: NodeId) -> Option<f64> {
        constant(self.tree, node, &[])
    }

    /// The class that a node is in.
    pub fn class_of(&self, node: NodeId) -> Type {
        self.homes[node].map_or(VOID, |id| self.checked.members[id].owner)
    }

    pub fn member(&self, node: NodeId) -> Option<MemberId> {
        if let Symbol::Member(id) = self.checked.meanings[node].symbol {
            Some(id)
        } else {
            None
        }
    }

    /// The class and the name of the library's member that a node uses; empty if it uses none.
    pub fn api(&self, node: NodeId) -> (&'a str, &'a str) {
        let member = self.member(node).map(|id| &self.checked.members[id]);
        match member.map(|member| (self.checked.class(member.owner), &*member.name)) {
            Some((class, name)) if class.script.is_none() => (&class.name, name),
            _ => ("", ""),
        }
    }

    pub fn is_push(&self, node: NodeId) -> bool {
        let (class, name) = self.api(node);
        self.tree.is_call(node) && class.starts_with("Rigidbody") && name.starts_with("Add")
    }

    /// Whether there are pushes, and all of them are in methods with such a name.
    pub fn pushes_only_in(&self, fits: &dyn Fn(&str) -> bool) -> bool {
        let mut pushes = self.nodes().filter(|&node| self.is_push(node)).peekable();
        pushes.peek().is_some()
            && pushes
                .all(|push| self.homes[push].is_some_and(|id| fits(&self.checked.members[id].name)))
    }

    /// A call's arguments, without their names, `ref` or `out`.
    pub fn arguments(&self, call: NodeId) -> impl Iterator<Item = NodeId> {
        self.tree.arguments(call).iter().map(|&(mut node)| {
            while let Syntax::Named { value: inner } | Syntax::ByReference { place: inner } =
                *self.tree.syntax(node)
            {
                node = inner;
            }
            node
        })
    }

    /// The `Variable` of the parameter that an argument of this call went to.
    pub fn parameter(&self, call: NodeId, argument: NodeId) -> NodeId {
        let parameter = |id: MemberId| {
            self.checked.members[id]
                .syntax
                .parameters
                .get(self.checked.meanings[argument].parameter)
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
            // C# takes a zero for any enum.
            mode if self.tree.word(mode) == "0" => Some(ForceMode::Force),
            mode => ForceMode::from_name(self.api(mode).1),
        }
    }

    /// The value that a variable was declared with; for anything else, the node itself.
    pub fn origin(&self, node: NodeId) -> NodeId {
        let initial = match self.checked.meanings[node].symbol {
            Symbol::Local(declared)
                if let Syntax::Variable { value, .. } = *self.tree.syntax(declared) =>
            {
                value
            }
            Symbol::Member(id) if self.api(node).0.is_empty() => {
                self.checked.members[id].syntax.initial
            }
            _ => None,
        };
        initial.unwrap_or(node)
    }

    /// The name that a call such as `Invoke("Jump", 1)` or `SendMessage(nameof(Jump))` gives as text.
    pub fn called_name(&self, call: NodeId) -> Option<&'a str> {
        let name = self.origin(self.tree.argument(call, 0));
        if !self.tree.is_call(call)
            || !matches!(
                self.api(call).1,
                "Invoke" | "InvokeRepeating" | "StartCoroutine" | "SendMessage"
            )
        {
            None
        } else {
            self.tree.string(name)
        }
    }

    /// A string literal, or the one that a variable starts as.
    pub fn text(&self, node: NodeId) -> Option<&'a str> {
        self.tree.string(self.origin(node))
    }
}
