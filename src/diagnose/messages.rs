//! A method that Unity would call, were its name and its parameter right.

use super::findings::{Condition, Doctor, Finding};
use super::words;
use crate::script::check::{Member, MemberId};
use crate::script::syntax::modifier::{INTERNAL, LOCAL, PROTECTED, PUBLIC, STATIC};
use crate::script::syntax::{MemberKind, NONE};
use crate::script::words::MESSAGES;
use crate::spelling::slip_for;

/// Each costs a pass over the text.
const MOST_METHODS: usize = 20;

fn is_contact(message: &str) -> bool {
    message.starts_with("OnCollision") || message.starts_with("OnTrigger")
}

/// The message that a name is, or is a slip for.
pub fn message_near(name: &str) -> Option<String> {
    let without_2d = name.replace("2D", "").replace("2d", "");
    let is_2d = without_2d != name;
    let plain = without_2d
        .replace("OnCollider", "OnCollision")
        .replace("OnCollide", "OnCollision");
    let message = slip_for(&plain, MESSAGES)?;
    // `Restart`, `OnUpdate`, `OnDestroyed` and `Stats` are names of their own.
    let (lower, known) = (plain.to_lowercase(), message.to_lowercase());
    let is_jumbled = lower.chars().all(|letter| known.contains(letter))
        && !matches!(&*lower, "star" | "stars" | "stat" | "stats");
    // So are `LineUpdate` and `FireUpdate`.
    let strange = lower
        .chars()
        .filter(|&letter| !known.contains(letter))
        .count();
    let is_other_update =
        lower.ends_with("update") && strange + lower.len().abs_diff(known.len()).min(strange) > 1;
    let is_own_name = lower != known
        && (is_other_update
            || lower.ends_with(&known)
            || (lower.starts_with(&known) && known.len() < 10)
            || (lower.len() < 6 && !is_jumbled)
            || !lower.starts_with(&known[..1]));
    let is_other_message = matches!(&*plain, "OnMouseOver" | "OnMouseExit" | "OnMouseDrop");
    (!is_own_name && !is_other_message && (!is_2d || is_contact(message)))
        .then(|| format!("{message}{}", if is_2d { "2D" } else { "" }))
}

impl Doctor<'_> {
    pub fn check_messages(&self, found: &mut Vec<Finding>) {
        let checked = self.checked;
        let is_method = |member: &Member| {
            let is_own = checked.class(member.owner).script.is_some()
                && checked.inherits(member.owner, "MonoBehaviour");
            is_own
                && member.syntax.kind == MemberKind::Method
                && !member.has(STATIC | LOCAL)
                && member.syntax.body != Some(NONE)
        };
        let methods = checked
            .members
            .iter()
            .enumerate()
            .filter(|(id, member)| is_method(member) && self.uses[*id].is_empty());
        let near = methods.filter_map(|(id, member)| Some((id, message_near(&member.name)?)));
        for (id, meant) in near.take(MOST_METHODS) {
            if checked.members[id].name != meant.as_str() {
                self.check_name(id, &meant, found);
            } else if is_contact(&meant) {
                self.check_contact(id, found);
            }
        }
    }

    fn report_method<'f>(
        &self,
        found: &'f mut Vec<Finding>,
        code: &'static str,
        member: &Member,
        words: words::Words,
    ) -> &'f mut Finding {
        let finding = self.report(found, code, member.syntax.body.unwrap_or(NONE), vec![]);
        finding.line = self.tree.tokens[member.syntax.name].line;
        finding.evidence = vec![self.fact_of_member(member, words)];
        finding
    }

    fn check_name(&self, id: MemberId, meant: &str, found: &mut Vec<Finding>) {
        let member = &self.checked.members[id];
        let names_it = |node| {
            member.name == self.tree.word(node) || self.tree.string(node) == Some(&member.name)
        };
        // A short word that other classes can reach may be called from one that was not pasted.
        let may_be_called = member.has(PUBLIC | PROTECTED | INTERNAL)
            && meant.len() < 10
            && member.name.eq_ignore_ascii_case(meant);
        if !may_be_called
            && !self.nodes().any(names_it)
            && self.is_free(member.syntax.body.unwrap_or(NONE), meant)
        {
            let code = if member.name.eq_ignore_ascii_case(meant) {
                "message-wrong-case"
            } else {
                "misspelt-message"
            };
            self.report_method(
                found,
                code,
                member,
                words::DID_YOU_MEAN.with(&[&member.name, &meant]),
            )
            .edits = self.rename(member.syntax.name, meant);
        }
    }

    fn check_contact(&self, id: MemberId, found: &mut Vec<Finding>) {
        let member = &self.checked.members[id];
        let is_2d = member.name.ends_with("2D");
        let kind = if member.name.starts_with("OnTrigger") {
            "Collider"
        } else {
            "Collision"
        };
        let named = |is_2d, name: &str| {
            format!(
                "{}{}",
                name.trim_end_matches("2D"),
                if is_2d { "2D" } else { "" }
            )
        };
        let parameter = member
            .syntax
            .parameters
            .first()
            .map(|parameter| self.tree.nodes[parameter.ty].at);
        if member
            .parameters
            .first()
            .is_some_and(|&ty| self.checked.class(ty).name != named(is_2d, kind))
        {
            let unity = words::WRONG_PARAMETER.with(&[&member.name, &named(is_2d, kind)]);
            self.report_method(found, "message-wrong-parameter", member, unity)
                .edits = parameter.map_or(vec![], |token| self.rename(token, &named(is_2d, kind)));
        } else if self.is_free(
            member.syntax.body.unwrap_or(NONE),
            &named(!is_2d, &member.name),
        ) {
            let sent = words::SENT_INSTEAD.with(&[
                &named(!is_2d, "Rigidbody"),
                &named(!is_2d, &member.name),
                &named(!is_2d, kind),
            ]);
            let finding = self.report_method(found, "message-wrong-engine", member, sent);
            finding.condition = Condition::InEngine {
                class: member.owner,
                is_2d: !is_2d,
            };
            finding.edits = self.rename(member.syntax.name, &named(!is_2d, &member.name));
            finding.edits.extend(
                parameter
                    .into_iter()
                    .flat_map(|token| self.rename(token, &named(!is_2d, kind))),
            );
        }
    }
}
