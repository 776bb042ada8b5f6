//! A field that is used, and never gets the value that it was meant to have.

use super::edits::{Edit, edit};
use super::findings::{Doctor, Finding, MOST_PLACES};
use super::words;
use crate::script::check::MemberId;
use crate::script::syntax::modifier::{CONST, INTERNAL, PROTECTED, PUBLIC, READONLY, STATIC};
use crate::script::syntax::{MemberKind, NodeId, Syntax};
use crate::script::words::mentions;

/// A field with one of these in its name was not meant to stay zero.
#[rustfmt::skip]
const STRENGTHS: &[&str] = &[
    "speed", "velocity", "force", "power", "jump", "move", "input", "horizontal", "vertical",
];

impl Doctor<'_> {
    pub(super) fn check_fields(&self, found: &mut Vec<Finding>) {
        let locals = self.nodes().filter(|&node| {
            matches!(self.tree.syntax(node), Syntax::Locals { .. })
                && self.is_block(self.parents[node])
        });
        let hidden: Vec<_> = locals
            .take(MOST_PLACES)
            .filter_map(|statement| self.check_local(statement, found))
            .collect();
        let names = Vec::from_iter(hidden.iter().map(|&id| &*self.checked.members[id].name));
        found.retain(|known| {
            known.code != "zero-field" || !names.contains(&known.field.as_deref().unwrap_or(""))
        });
        let unset = (0..self.checked.members.len())
            .filter(|&id| self.is_never_set(id) && !hidden.contains(&id));
        for id in unset.take(MOST_PLACES) {
            self.check_body_field(id, found);
        }
    }

    /// Whether a field is used, starts empty, and is out of reach of any line and of the Inspector.
    fn is_never_set(&self, id: MemberId) -> bool {
        let member = &self.checked.members[id];
        let is_empty = |value| self.tree.word(value) == "null" || self.constant(value) == Some(0.0);
        let stays_empty = |&usage: &NodeId| {
            self.field(usage).is_some()
                && self.never_changes(usage)
                && member.syntax.initial.is_none_or(is_empty)
        };
        member.syntax.kind == MemberKind::Field
            && !member.is_serialized
            && !member.has(PUBLIC | PROTECTED | INTERNAL | STATIC | CONST | READONLY)
            // Another attribute may be a plug-in's, which fills the field in.
            && member.syntax.attributes.is_empty()
            && self.uses[id].first().is_some_and(stays_empty)
    }

    /// `Rigidbody rb = …` where `rb = …` was meant. Gives the field that it hides.
    fn check_local(&self, statement: NodeId, found: &mut Vec<Finding>) -> Option<MemberId> {
        let Syntax::Locals { variables } = self.tree.syntax(statement) else {
            return None;
        };
        let [local] = variables[..] else {
            return None;
        };
        let name = self.tree.word(local);
        let mut members = self.checked.scopes[self.class_of(local)].members.iter();
        let id = *members.find(|&&id| self.checked.members[id].name == name)?;
        let (member, usage) = (&self.checked.members[id], *self.uses[id].first()?);
        let is_unused = || {
            let mut later = self.later_nodes(local);
            later.all(|other| self.variable(other) != Some(local))
        };
        // In a loop it stands for one of many, which the field does not.
        let is_loop = |node| {
            matches!(
                self.tree.syntax(node),
                Syntax::Loop { .. } | Syntax::ForEach { .. }
            )
        };
        let is_slip = member.syntax.kind == MemberKind::Field
            && !member.has(CONST | READONLY)
            && member.ty == self.ty(local)
            && matches!(
                self.tree.syntax(local),
                Syntax::Variable { value: Some(_), .. }
            )
            && (self.is_never_set(id) || (!self.ancestors(local).any(is_loop) && is_unused()));
        is_slip.then(|| {
            let untyped = edit(
                self.start(statement),
                self.before(self.tree.nodes[local].at),
                "",
            );
            let finding = self.report(found, "local-hides-field", local, vec![untyped]);
            finding.field = Some(name.into());
            finding.evidence = vec![self.fact(usage, &words::USES_FIELD, &[&name])];
            id
        })
    }

    fn check_body_field(&self, id: MemberId, found: &mut Vec<Finding>) {
        let member = &self.checked.members[id];
        let class = self.checked.scopes[member.owner].syntax.as_ref();
        let is_followed = |&&usage: &&NodeId| self.tree.is_member(self.parents[usage]);
        // In a fragment, such a field is the body itself.
        if let Some(&usage) = self.uses[id].iter().find(is_followed)
            && matches!(self.class_name(usage), "Rigidbody" | "Rigidbody2D")
            && self.checked.inherits(member.owner, "MonoBehaviour")
            && class.is_some_and(|class| !class.fragment)
        {
            let edits = self.fetch_body(id, usage);
            let finding = self.report(found, "body-never-assigned", usage, edits);
            finding.field = Some(member.name.to_string());
            finding.evidence = vec![self.fact(usage, &words::NEVER_SET, &[&member.name])];
        }
    }

    /// Puts `GetComponent` first in `Awake` or `Start`, or in a new `Awake`.
    fn fetch_body(&self, id: MemberId, usage: NodeId) -> Vec<Edit> {
        let (members, field) = (&self.checked.members, &self.checked.members[id]);
        let fetch = format!(
            "{} = GetComponent<{}>();",
            field.name,
            self.class_name(usage)
        );
        let own = |name: &str| {
            let mut ids = self.checked.scopes[field.owner].members.iter();
            let method = &members[*ids.find(|&&id| members[id].name == name)?].syntax;
            Some((method, method.body.filter(|&body| self.is_block(body))?))
        };
        if let Some((method, body)) = own("Awake").or_else(|| own("Start")) {
            let line = self.new_line(usage, self.before(method.name));
            let inside = self.start(body) + 1;
            return vec![edit(inside, inside, &format!("{line}    {fetch}"))];
        }
        let user = self.homes[usage].map(|home| &members[home]);
        let before_user = user
            .filter(|user| user.owner == field.owner && user.syntax.attributes.is_empty())
            .filter(|_| self.is_free(usage, "Awake"))
            .map(|user| {
                let top = self.before(user.syntax.header.start);
                let line = self.new_line(usage, top);
                let awake = format!("void Awake(){line}{{{line}    {fetch}{line}}}\n{line}");
                edit(top, top, &awake)
            });
        Vec::from_iter(before_user)
    }

    /// A speed that stays zero on one axis, though the body may move along another.
    pub(super) fn check_unset_speeds(&self, found: &mut Vec<Finding>) {
        let is_forgotten = |&id: &MemberId| {
            self.is_never_set(id) && mentions(&self.checked.members[id].name, STRENGTHS)
        };
        // `float ySpeed = 0;`, used bare for one axis, says that there is to be none.
        let is_written_as_zero = |part| {
            self.field(part)
                .is_some_and(|id| self.checked.members[id].syntax.initial.is_some())
                && self.components(self.parents[part]).is_some()
        };
        for motion in self.motions().iter().take(20) {
            let parts = motion.amounts.iter().flat_map(|amount| {
                self.components(self.origin(*amount))
                    .unwrap_or(std::slice::from_ref(amount))
            });
            self.refuel();
            let field = parts
                .filter(|_| motion.way.is_physical())
                .filter(|&&part| !is_written_as_zero(part))
                .flat_map(|&part| self.zeros(part, 0))
                .find(|fields| !fields.is_empty() && fields.iter().all(is_forgotten));
            if let Some(fields) = field {
                let name = &self.checked.members[fields[0]].name;
                let finding = self.report(found, "speed-never-set", motion.node, vec![]);
                finding.field = Some(name.to_string());
                finding.evidence = vec![self.fact(motion.node, &words::NEVER_SET, &[name])];
            }
        }
    }
}
