//! Which fields Unity would serialize, and so show in the Inspector.

use super::{Checker, MemberId};
use crate::script::bytecode::{Field, types::*};
use crate::script::syntax::{MemberKind, modifier};

impl Checker<'_> {
    pub fn is_serialized(&self, id: MemberId) -> bool {
        let member = &self.members[id];
        let has = |name| self.attribute(&member.syntax.attributes, name).is_some();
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
            .is_some_and(|syntax| self.attribute(&syntax.attributes, "Serializable").is_some());
        let has_constructor = self.scopes[member.ty]
            .members
            .iter()
            .any(|&id| self.members[id].syntax.kind == MemberKind::Constructor);
        let plain = serializable && !has_constructor && !self.inherits(member.ty, "Object");
        let filled = matches!(class.definition, STRING | ARRAY | LIST) || plain;
        filled && self.is_serialized(id) && self.inherits(member.owner, "MonoBehaviour")
    }

    pub(super) fn list_inspector_fields(&mut self) {
        for id in (0..self.tree.members.len())
            .filter(|&id| self.is_serialized(id))
            .collect::<Vec<_>>()
        {
            let member = &self.members[id];
            let argument = |name, index| {
                Some(
                    self.tree
                        .child(self.attribute(&member.syntax.attributes, name)?, index),
                )
            };
            let text = |name| Some(self.string(argument(name, 1)?)?.to_string());
            let bound = |index| Some(self.constant(argument("Range", index)?, 0)? as f32);
            let field = Field {
                name: member.name.into(),
                ty: member.ty,
                slot: member.slot.unwrap_or(0),
                owner: member.owner,
                line: self.tree.tokens[member.syntax.name].line,
                range: bound(1).zip(bound(2)).map(Into::into),
                header: text("Header"),
                tooltip: text("Tooltip"),
                guess: None,
            };
            self.out.classes[field.owner].fields.push(field);
        }
    }
}
