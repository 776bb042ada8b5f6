//! Which fields Unity would serialize, and so show in the Inspector.

use super::{Checker, MemberId};
use crate::script::bytecode::{Field, Type, types::*};
use crate::script::syntax::{MemberKind, Syntax, modifier};

impl Checker<'_> {
    pub(super) fn is_serialized(&self, id: MemberId) -> bool {
        let member = &self.members[id];
        let has = |name| {
            self.tree
                .attribute(&member.syntax.attributes, name)
                .is_some()
        };
        let shown = has("SerializeField")
            || (member.has(modifier::PUBLIC) && member.syntax.kind == MemberKind::Field);
        let fixed = member.has(modifier::STATIC | modifier::READONLY) || has("NonSerialized");
        member.slot.is_some() && shown && !fixed && self.class(member.owner).script.is_some()
    }

    /// Unity leaves no serialized string, list or plain object of a component null.
    pub(super) fn is_filled_by_unity(&self, id: MemberId) -> bool {
        let member = &self.members[id];
        let class = self.class(member.ty);
        let serializable = self.scopes[member.ty]
            .syntax
            .as_ref()
            .is_some_and(|syntax| {
                self.tree
                    .attribute(&syntax.attributes, "Serializable")
                    .is_some()
            });
        let has_constructor = self.scopes[member.ty]
            .members
            .iter()
            .any(|&id| self.members[id].syntax.kind == MemberKind::Constructor);
        let plain = serializable && !has_constructor && !self.out.inherits(member.ty, "Object");
        let is_asset = member.ty == self.out.library_class("InputActionAsset");
        let filled = matches!(class.definition, STRING | ARRAY | LIST) || plain || is_asset;
        filled && member.is_serialized && self.out.inherits(member.owner, "MonoBehaviour")
    }

    /// The classes that a class's `[RequireComponent]`s name, as far as we have them.
    pub(super) fn required_components(&mut self, ty: Type) -> Vec<Type> {
        let tree = self.tree;
        let attributes = tree.types[ty - OBJECT].attributes.iter();
        let arguments = attributes
            .filter(|&&node| tree.word(node) == "RequireComponent")
            .flat_map(|&node| tree.arguments(node));
        let mut required = Vec::new();
        for &argument in arguments {
            if let Syntax::TypeOf { ty: name } = *tree.syntax(argument)
                && let Ok(Some(class)) = self.find_type(name, VOID)
            {
                self.meanings[name].ty = class;
                required.push(class);
            }
        }
        required
    }

    pub(super) fn list_inspector_fields(&mut self) {
        for id in (0..self.tree.members.len())
            .filter(|&id| self.members[id].is_serialized)
            .collect::<Vec<_>>()
        {
            let member = &self.members[id];
            let argument = |name, index| {
                Some(
                    self.tree
                        .argument(self.tree.attribute(&member.syntax.attributes, name)?, index),
                )
            };
            let text = |name| Some(self.tree.string(argument(name, 0)?)?.to_string());
            let bound =
                |index| Some(super::constant(self.tree, argument("Range", index)?, &[])? as f32);
            let field = Field {
                name: member.name.to_string(),
                ty: member.ty,
                slot: member.slot.unwrap_or(0),
                owner: member.owner,
                line: self.tree.tokens[member.syntax.name].line,
                range: bound(0).zip(bound(1)).map(Into::into),
                header: text("Header"),
                tooltip: text("Tooltip"),
                guess: None,
            };
            self.out.classes[field.owner].fields.push(field);
        }
    }
}
