//! What the scripts do, as far as the scene around them is concerned.

use super::reading::Reading;
use crate::script::bytecode::{Type, types::*};
use crate::script::syntax::{Kind, NodeId, TokenId, modifier};
use crate::script::words::mentions;

#[derive(Default)]
pub(super) struct Uses {
    /// The classes that move something, and those that others look for or list.
    pub movers: Vec<Type>,
    pub sought: Vec<Type>,
    /// The classes that use a Rigidbody, and those that call `Instantiate`.
    pub physical: Vec<Type>,
    pub spawners: Vec<Type>,
    pub pushes: bool,
    pub gets_own_body: bool,
    pub casts: bool,
    pub overlaps: bool,
    pub finds_many: bool,
    /// The tag that `FindGameObjectsWithTag` asks for, and those that a single search does.
    pub shared_tag: Option<String>,
    pub searched: Vec<NodeId>,
    /// The names of variables that are cloned, and of those that are asked for a component.
    pub cloned: Vec<TokenId>,
    pub asked: Vec<TokenId>,
}

fn note(list: &mut Vec<usize>, item: usize) {
    if list.len() < 100 && !list.contains(&item) {
        list.push(item);
    }
}

impl Reading<'_> {
    pub(super) fn uses(&self) -> Uses {
        let (mut uses, checker) = (Uses::default(), self.checker);
        for node in self
            .nodes()
            .filter(|&node| matches!(self.tree.kind(node), Kind::Call | Kind::Assign))
        {
            let [target, argument] = [0, 1].map(|index| self.tree.child(node, index));
            let is_call = self.tree.kind(node) == Kind::Call;
            let (class, name) = self.api(if is_call { node } else { target });
            let (receiver, ty) = (self.tree.child(target, 0), checker.meanings[node].ty);
            let moves =
                class.starts_with("Rigidbody") && mentions(name, &["add", "move", "velocity"]);
            uses.pushes |= moves;
            if moves || checker.class(ty).name.starts_with("Rigidbody") {
                note(&mut uses.physical, self.class_of(node));
            }
            if moves
                || (class == "Transform"
                    && matches!(
                        name,
                        "position" | "localPosition" | "rotation" | "Translate" | "Rotate"
                    ))
            {
                note(&mut uses.movers, self.class_of(node));
            }
            uses.casts |= class.starts_with("Physics") && is_call;
            uses.overlaps |= name.starts_with("Overlap");
            if name.starts_with("GetComponent") || name == "TryGetComponent" {
                let own = |node| {
                    self.tree.kind(node) == Kind::This
                        || (self.tree.kind(node) == Kind::Name && self.api(node).0 == "Object")
                };
                let on_self = self.tree.kind(target) == Kind::Name
                    || own(receiver)
                    || (self.api(receiver).0 == "Object" && own(self.tree.child(receiver, 0)));
                uses.gets_own_body |=
                    on_self && (checker.class(ty).name.starts_with("Rigidbody") || ty == BOOL);
                note(&mut uses.asked, self.tree.nodes[receiver].at);
            } else if name == "Instantiate" {
                note(&mut uses.cloned, self.tree.nodes[argument].at);
                note(&mut uses.spawners, self.class_of(node));
            } else if name.starts_with("FindObjects") {
                uses.finds_many = true;
                note(
                    &mut uses.sought,
                    checker.argument_as(ty, SEQUENCE).unwrap_or(VOID),
                );
            } else if name == "FindGameObjectsWithTag" {
                uses.shared_tag = self.text(argument).map(String::from);
            } else if class == "GameObject"
                && name.starts_with("Find")
                && checker.meanings[self.parents[self.parents[node]]].ty != SKIPPED
            {
                note(&mut uses.searched, node);
            }
        }
        for member in checker
            .members
            .iter()
            .filter(|member| member.has(modifier::STATIC))
        {
            let listed = checker
                .argument_as(member.ty, SEQUENCE)
                .filter(|_| checker.class(member.owner).create.is_some());
            if listed.is_some_and(|ty| ty == member.owner || checker.inherits(ty, "Rigidbody")) {
                note(&mut uses.sought, member.owner);
            }
        }
        uses
    }
}
