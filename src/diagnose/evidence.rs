//! Puts what a record shows into words and numbers.

use super::causes::Link;
use super::findings::Doctor;
use super::record::Record;
use super::words::{self, Phrase, Words, figure};
use crate::script::bytecode::types::*;
use crate::script::check::{Member, MemberId, Unknown};
use crate::script::syntax::{Binary, NONE, NodeId, TypeKind, modifier};
use crate::script::value::Value;
use serde::Serialize;
use std::fmt::Display;

/// One fact behind a hint.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[non_exhaustive]
pub struct Evidence {
    /// The source that it is about, which need not be the hint's.
    pub script: String,
    /// The line that it is about.
    pub line: u32,
    /// It, in a sentence.
    pub words: Words,
}

impl Doctor<'_> {
    pub fn fact(&self, node: NodeId, phrase: &Phrase, args: &[&dyn Display]) -> Evidence {
        Evidence {
            script: self.script(node).into(),
            line: self.tree.line(node),
            words: phrase.with(args),
        }
    }

    /// A node as written, on one line and cut short if long.
    pub fn quoted(&self, node: NodeId) -> String {
        let start: String = self.written(node).chars().take(200).collect();
        let text = start.split_whitespace().collect::<Vec<_>>().join(" ");
        match text.char_indices().nth(60) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text,
        }
    }

    /// A value as the Inspector would show it, if it would.
    pub fn shown(&self, node: NodeId, value: Value) -> Option<String> {
        let (ty, class) = (self.ty(node), self.checked.class(self.ty(node)));
        Some(match ty {
            BOOL => value.is_true().to_string(),
            INT | LONG => value.int().to_string(),
            FLOAT | DOUBLE => figure(value.real()),
            STRING if let Value::Literal(index) = value => {
                format!("{:?}", self.checked.literals[index as usize])
            }
            _ if class.kind == TypeKind::Enum => class
                .values
                .iter()
                .find(|named| named.1 == value.int())?
                .0
                .clone(),
            _ if class.is_vector => format!(
                "({})",
                value.lanes()[..class.size]
                    .iter()
                    .map(|&lane| figure(lane))
                    .collect::<Vec<_>>()
                    .join(", ")
            ),
            _ if ty > OBJECT && class.kind == TypeKind::Class && value.is_null() => "null".into(),
            _ => return None,
        })
    }

    /// How often a line ran, and with what.
    pub fn how_it_ran(&self, node: NodeId, record: &Record) -> Vec<Evidence> {
        // `&&` and `||` are only jumps, which leave no trace, but their left side always runs.
        let mut first = node;
        while let Some((Binary::AndAlso | Binary::OrElse, left, _)) = self.binary(first) {
            first = left;
        }
        let (count, seconds) = (record.seen(first).count, figure(record.seconds()));
        let mut facts = vec![match count {
            0 => self.fact(node, &words::NEVER_RAN, &[&seconds]),
            1 => self.fact(node, &words::RAN_ONCE, &[&seconds]),
            _ => self.fact(
                node,
                &words::RAN,
                &[&count, &seconds, &record.game().clock.frame_rate],
            ),
        }];
        let amounts = self
            .motion(node)
            .map_or(Vec::new(), |motion| motion.amounts);
        for amount in amounts
            .into_iter()
            .filter(|&amount| !self.is_literal(amount) && count > 0)
        {
            let largest = self.shown(amount, record.seen(amount).largest);
            facts.extend(
                largest.map(|value| {
                    self.fact(amount, &words::LARGEST, &[&self.quoted(amount), &value])
                }),
            );
        }
        let calls = record.calls_from(self.script(node), self.tree.line(node));
        let gains = calls
            .iter()
            .filter(|_| self.is_push(node))
            .map(|(_, call)| call.gain.linear.length());
        facts.extend(
            gains
                .reduce(f32::max)
                .filter(|&gain| gain > 0.0)
                .map(|gain| self.fact(node, &words::GAINED, &[&figure(gain)])),
        );
        facts
    }

    /// The first of the reasons, followed to its end.
    pub fn chain(&self, reasons: &[(usize, Link)], record: &Record) -> Vec<Evidence> {
        let length = 1 + reasons
            .windows(2)
            .take_while(|pair| pair[1].0 > pair[0].0)
            .count();
        let mut facts: Vec<_> = reasons
            .iter()
            .take(length)
            .flat_map(|&(_, link)| self.link_facts(link, record))
            .collect();
        facts.dedup();
        facts
    }

    fn link_facts(&self, link: Link, record: &Record) -> Vec<Evidence> {
        let always = |node, value: &dyn Display| {
            let seen = record.seen(node);
            let mut facts = vec![self.fact(
                node,
                &words::ALWAYS,
                &[&self.quoted(node), value, &seen.count],
            )];
            let (_, left, right) = self.binary(node).unwrap_or((Binary::Equal, NONE, NONE));
            facts.extend(
                [left, right]
                    .into_iter()
                    .filter_map(|side| self.last_value(side, record)),
            );
            if let Some(Unknown::Supplied(_)) = self.checked.meanings[node].unknown {
                facts.push(self.fact(node, &words::NOT_SUPPLIED, &[&self.quoted(node)]));
            }
            facts
        };
        vec![match link {
            Link::NeverWas(node, wanted)
                if (1..record.seen(node).count).contains(&record.seen(node).held) =>
            {
                self.fact(node, &words::SELDOM, &[&self.quoted(node), &wanted])
            }
            Link::NeverWas(node, true) if let Some(tag) = self.tag_asked_for(node) => {
                let advice = self.fact(node, &words::NO_SUCH_TAG, &[&tag]);
                return [always(node, &false), vec![advice]].concat();
            }
            Link::NeverWas(node, wanted) => return always(node, &!wanted),
            Link::AlwaysZero(node) => return always(node, &0),
            Link::NeverRan(node) => {
                self.fact(node, &words::NEVER_RAN, &[&figure(record.seconds())])
            }
            Link::NeverSet(node) => self.fact(node, &words::NEVER_SET, &[&self.quoted(node)]),
            Link::NoCase { subject, case } => {
                self.fact(case, &words::NO_CASE, &[&self.quoted(subject)])
            }
            Link::NeverRaised(node) => self.fact(node, &words::NEVER_RAISED, &[]),
            Link::EmptyLoop(node) => self.fact(node, &words::EMPTY_LOOP, &[]),
            Link::NeverCalled(id) => self.never_called(id, record),
            Link::EndedBefore(node) => match record.first_error() {
                Some(error) => Evidence {
                    script: error.script.as_deref().unwrap_or(self.script(node)).into(),
                    line: error.line.unwrap_or(1),
                    words: words::THREW.with(&[&error.text.split(':').next().unwrap_or("")]),
                },
                None => self.fact(node, &words::ENDED_EARLY, &[&self.home_name(node)]),
            },
        }]
    }

    /// The `"Ground"` of `CompareTag("Ground")` or `tag == "Ground"`.
    fn tag_asked_for(&self, test: NodeId) -> Option<&str> {
        let tag = match self.binary(test) {
            Some((Binary::Equal, left, right)) if self.api(left).1 == "tag" => right,
            None if self.api(test).1 == "CompareTag" => self.tree.argument(test, 0),
            _ => return None,
        };
        self.tree.string(tag)
    }

    /// The set-up is to blame before the script is.
    fn never_called(&self, id: MemberId, record: &Record) -> Evidence {
        let (member, machine) = (&self.checked.members[id], &record.end.player.behaviour);
        let class = &self.checked.class(member.owner).name;
        let is_idle = self.checked.inherits(member.owner, "MonoBehaviour")
            && !member.has(modifier::STATIC)
            && !machine.has_started(member.owner);
        let words = match machine.carriers(member.owner).next() {
            None if is_idle => words::NOT_ATTACHED.with(&[class]),
            Some(object) if is_idle && record.game().is_active(object) => {
                words::DISABLED.with(&[class])
            }
            Some(object) if is_idle => {
                words::INACTIVE.with(&[class, &record.game().objects[object].name])
            }
            _ if member.name.starts_with("OnCollision") || member.name.starts_with("OnTrigger") => {
                words::NEVER_TOUCHED.with(&[&member.name])
            }
            _ => words::NEVER_CALLED.with(&[&member.name]),
        };
        self.fact_of_member(member, words)
    }

    pub fn fact_of_member(&self, member: &Member, words: Words) -> Evidence {
        let token = &self.tree.tokens[member.syntax.name];
        Evidence {
            script: self.tree.files[token.file].name.to_string(),
            line: token.line,
            words,
        }
    }

    fn last_value(&self, node: NodeId, record: &Record) -> Option<Evidence> {
        let is_constant = self.is_literal(node)
            || self.constant(node).is_some()
            || self
                .member(node)
                .is_some_and(|id| self.checked.members[id].value.is_some());
        let seen = Some(record.seen(node)).filter(|seen| seen.count > 0 && !is_constant)?;
        Some(self.fact(
            node,
            &words::LAST,
            &[&self.quoted(node), &self.shown(node, seen.last)?],
        ))
    }
}
