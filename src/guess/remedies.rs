//! For each reason why a line did nothing: what the author's scene may have had, that ours lacks.
//!
//! Only what the Editor or another class could have set is tried. The script's own values are never
//! touched, so a guess cannot hide a mistake in them.

use super::company::add_visitor;
use super::draft::{Draft, Object, Press, Role};
use super::places::PLACES;
use super::{Reader, words};
use crate::diagnose::causes::Link;
use crate::diagnose::record::Record;
use crate::flow::{Change, Write};
use crate::script::Program;
use crate::script::bytecode::types::*;
use crate::script::check::{MemberId, Unknown};
use crate::script::syntax::{NONE, NodeId, Syntax, modifier};
use crate::script::value::Value;
use crate::script::words::mentions;
use serde_json::{Value as Json, json};

pub struct Remedies<'a> {
    pub reader: &'a Reader<'a>,
    pub program: &'a Program,
    pub record: &'a Record,
    pub draft: &'a Draft,
    /// Whether it already moves. Then only the floor and unknown values are tried.
    pub is_cautious: bool,
}

impl Remedies<'_> {
    pub(super) fn changed(&self, change: impl FnOnce(&mut Draft)) -> Draft {
        let mut draft = self.draft.clone();
        change(&mut draft);
        draft
    }

    pub fn of(&self, link: Link) -> Vec<Draft> {
        match link {
            Link::NeverWas(node, wanted) if self.reader.is_input(node) => {
                if wanted {
                    self.keys(node)
                } else {
                    Vec::new()
                }
            }
            Link::NeverWas(node, _) | Link::AlwaysZero(node) => [
                self.supplied(node),
                self.labels(&[node]),
                self.ground(node),
                self.height(node),
                self.switched_off(node),
                self.keys(node),
                self.aloft(node),
                self.drawn_on(node),
                self.elsewhere(node),
            ]
            .concat(),
            Link::NoCase { case, subject } => [
                self.supplied(case),
                self.supplied(subject),
                self.labels(&[case, subject]),
            ]
            .concat(),
            Link::NeverSet(node) => {
                let is_hidden = |id: MemberId| !self.reader.checked.members[id].is_serialized;
                let kept = self
                    .reader
                    .with_switch(self.draft, node, self.record.seen(node).last)
                    .filter(|_| self.reader.field(node).is_some_and(is_hidden));
                self.inspector(node).into_iter().chain(kept).collect()
            }
            Link::NeverCalled(id) if self.is_cautious => Vec::from_iter(self.with_sensor(id)),
            Link::NeverCalled(id) => self
                .with_sensor(id)
                .into_iter()
                .chain(self.call(id))
                .collect(),
            Link::EmptyLoop(repeat) => Vec::from_iter(self.test_of(repeat))
                .into_iter()
                .flat_map(|test| [self.drawn_on(test), self.supplied(test)].concat())
                .collect(),
            Link::NeverRan(node) if !self.is_cautious => {
                Vec::from_iter(self.call_from_outside(node))
            }
            Link::NeverRaised(lambda) if !self.is_cautious => {
                Vec::from_iter(self.reader.with_event(self.draft, lambda))
            }
            _ => Vec::new(),
        }
    }

    /// Longer lists, if an index was out of range; other unknown values, if they made a script complain.
    pub fn of_error(&self) -> Vec<Draft> {
        let lengthen = |draft: &mut Draft| {
            for list in draft
                .fields()
                .flat_map(|(_, fields)| fields.values_mut())
                .filter_map(Json::as_array_mut)
                .filter(|list| list.len() == 1)
            {
                *list = vec![list[0].clone(); 12];
            }
        };
        let error = self
            .record
            .first_error()
            .filter(|error| error.code == Some("index-out-of-range"));
        let line = error.as_ref().and_then(|error| error.line);
        let lists = self.reader.nodes().filter(|&node| {
            Some(self.reader.tree.line(node)) == line
                && self
                    .reader
                    .checked
                    .argument_as(self.reader.ty(node), SEQUENCE)
                    .is_some()
        });
        let complaints = self
            .reader
            .nodes()
            .filter(|&node| {
                self.reader.api(node).1 == "LogError" && self.record.seen(node).count > 0
            })
            .flat_map(|node| self.reader.tests_around(node));
        lists
            .take(2)
            .flat_map(|node| self.inspector(node))
            .chain(error.map(|_| self.changed(lengthen)))
            .chain(self.with_bodies(false))
            .chain(self.with_bodies(true))
            .chain(self.with_props())
            .chain(self.around_error())
            .chain(complaints.take(2).flat_map(|test| self.supplied(test.0)))
            .collect()
    }

    fn test_of(&self, repeat: NodeId) -> Option<NodeId> {
        match *self.reader.tree.syntax(repeat) {
            Syntax::Loop { condition, .. } => condition,
            _ => None,
        }
    }

    /// A line that threw may have run only by our answer for a missing class.
    fn around_error(&self) -> Vec<Draft> {
        let (reader, line) = (
            self.reader,
            self.record.first_error().and_then(|error| error.line),
        );
        let Some(node) = reader
            .nodes()
            .find(|&node| Some(reader.tree.line(node)) == line)
        else {
            return Vec::new();
        };
        let loops = reader
            .ancestors(node)
            .filter_map(|outer| self.test_of(outer));
        let tests = loops.chain(reader.gates(node));
        tests.flat_map(|test| self.supplied(test)).take(4).collect()
    }

    /// What was null may be a component of a listed object, for which an empty child stood in.
    fn with_props(&self) -> Option<Draft> {
        self.record
            .first_error()
            .filter(|error| error.code == Some("null-reference") && self.draft.has_room())?;
        let mut draft = self.draft.clone();
        let lists = draft
            .fields()
            .flat_map(|(_, fields)| fields.values_mut())
            .filter_map(Json::as_array_mut);
        let empty: Vec<_> = lists
            .flatten()
            .filter(|item| item.get("child").is_some())
            .collect();
        empty.first()?;
        empty.into_iter().for_each(|item| *item = "Prop".into());
        draft.object(Role::Other, "Prop", false);
        draft.assume(&words::OTHER_BODY, None, &["Prop"]);
        Some(draft)
    }

    /// What was null may be the Rigidbody or the collider of another object.
    fn with_bodies(&self, children: bool) -> Option<Draft> {
        self.record
            .first_error()
            .filter(|error| error.code == Some("null-reference"))?;
        let lacks = |object: &Object| {
            !(object.rigidbody && object.is_solid)
                && object.parent.is_some() == children
                && (object.role != Role::Main || object.is_solid || object.name == "Parent")
        };
        self.draft.objects.iter().any(lacks).then(|| {
            self.changed(|draft| {
                let is_allowed = draft.assume(&words::OTHERS_ARE_BODIES, None, &[]);
                for object in draft
                    .objects
                    .iter_mut()
                    .filter(|object| is_allowed && lacks(object))
                {
                    (object.rigidbody, object.is_solid) = (true, true);
                }
            })
        })
    }

    /// A bird that is dead as soon as it touches anything must not begin on the floor.
    fn aloft(&self, node: NodeId) -> Vec<Draft> {
        let reader = self.reader;
        let is_ended_by_touch = reader.writes(node).iter().any(|write| {
            self.record.seen(write.at).count > 0
                && reader
                    .ways_to(write.at)
                    .iter()
                    .any(|&place| reader.home_name(place).starts_with("OnCollisionEnter"))
        });
        Vec::from_iter(self.in_the_air(node).filter(|_| is_ended_by_touch))
    }

    pub(super) fn in_the_air(&self, because: NodeId) -> Option<Draft> {
        let taps = |first: &Press| {
            let tap = |number| Press {
                key: first.key.clone(),
                down: 0.1 + 0.6 * f64::from(number),
                up: None,
            };
            (0..8).map(tap).collect()
        };
        let phrase = if self.draft.presses.is_empty() {
            &words::IN_THE_AIR
        } else {
            &words::ALOFT
        };
        self.draft.floor.then(|| {
            self.changed(|draft| {
                if draft.assume(phrase, Some(self.reader.tree.line(because)), &[]) {
                    draft.objects[0].position[1] = 3.0;
                    draft.presses = self.draft.presses.first().map_or(Vec::new(), taps);
                }
            })
        })
    }

    fn keys(&self, node: NodeId) -> Vec<Draft> {
        let keys = self
            .reader
            .all_sources(&[node])
            .into_iter()
            .flat_map(|source| self.reader.keys_read_by(source));
        let unpressed = keys.filter(|used| {
            used.key != "None"
                && !self.is_cautious
                && self.draft.presses.iter().all(|press| press.key != used.key)
        });
        unpressed
            .take(2)
            .map(|used| self.changed(|draft| draft.press(used.key, 0.15, used.held.then_some(3.0))))
            .collect()
    }

    /// What the other side of a comparison last was.
    fn rival(&self, node: NodeId) -> Value {
        let sides = self
            .reader
            .binary(self.reader.parents[node])
            .map(|(_, left, right)| if left == node { right } else { left });
        self.record.seen(sides.unwrap_or(NONE)).last
    }

    /// The values that could make a difference, the likeliest first.
    fn options(&self, node: NodeId, ty: usize) -> Vec<Json> {
        let (class, rival, now) = (
            self.reader.checked.class(ty),
            self.rival(node),
            self.record.seen(node).last,
        );
        let number = rival.real() + rival.int() as f64;
        match ty {
            BOOL => vec![json!(!now.is_true())],
            INT | FLOAT | DOUBLE if number.abs() < 1e6 => {
                [number.floor() + 1.0, number.round(), number.ceil() - 1.0]
                    .map(|number| json!(number as i64))
                    .into()
            }
            STRING if let Value::Literal(index) = rival => {
                vec![json!(self.reader.checked.literals[index as usize])]
            }
            STRING => vec![json!("")],
            _ if matches!(&*class.name, "Vector2" | "Vector3")
                && mentions(self.reader.tree.word(node), &["position"]) =>
            {
                PLACES
                    .iter()
                    .take(4)
                    .map(|place| json!(place[..class.size]))
                    .collect()
            }
            _ if class.name == "KeyCode" => Vec::new(),
            _ => {
                let mut values: Vec<_> = class
                    .values
                    .iter()
                    .filter(|named| named.1 != now.int())
                    .collect();
                values.sort_by_key(|named| named.1 != rival.int());
                values.iter().take(3).map(|named| json!(named.0)).collect()
            }
        }
    }

    pub(super) fn supplied(&self, node: NodeId) -> Vec<Draft> {
        let checked = self.reader.checked;
        let unknowns = self
            .reader
            .all_sources(&[node])
            .into_iter()
            .filter_map(|source| match checked.meanings[source].unknown {
                Some(Unknown::Supplied(slot)) => Some((source, &checked.supplied[slot])),
                _ => None,
            });
        let options = unknowns.take(3).flat_map(|(source, field)| {
            self.options(source, field.ty)
                .into_iter()
                .map(move |value| (field, value))
        });
        options
            .map(|(field, value)| {
                self.changed(|draft| {
                    draft.give(
                        self.program,
                        &words::SUPPLIED,
                        (&field.name, field.line),
                        value,
                    )
                })
            })
            .collect()
    }

    /// A serialized field that no line sets.
    fn inspector(&self, node: NodeId) -> Vec<Draft> {
        let reader = self.reader;
        let Some(member) = reader
            .field(node)
            .map(|id| &reader.checked.members[id])
            .filter(|member| member.is_serialized)
        else {
            return Vec::new();
        };
        // A value that the script writes out is its own choice, unless that is only the default.
        let first = reader.origin(node);
        let is_open = first == node
            || reader.truth(first) == Some(false)
            || reader.constant(first) == Some(0.0);
        let values = match member.ty {
            _ if !is_open => Vec::new(),
            BOOL | STRING => self.options(node, member.ty),
            _ => reader
                .as_type(node, 5.0, self.draft.flat)
                .into_iter()
                .chain(self.options(node, member.ty))
                .collect(),
        };
        let place = (&*member.name, reader.tree.tokens[member.syntax.name].line);
        values
            .into_iter()
            .map(|value| {
                self.changed(|draft| draft.give(self.program, &words::TRIAL_VALUE, place, value))
            })
            .collect()
    }

    /// A serialized number that lines only add to or take from, as ammunition or a speed with a power-up,
    /// still starts from the Inspector.
    fn drawn_on(&self, node: NodeId) -> Vec<Draft> {
        let reader = self.reader;
        let is_stock = |&source: &NodeId| {
            let is_relative = |write: &Write| {
                write.change != Change::Set
                    || write.at == reader.origin(source)
                    || reader
                        .all_sources(&[write.value])
                        .iter()
                        .any(|&old| reader.field(old) == reader.field(source))
            };
            let seen = self.record.seen(source);
            reader.field(source).is_some()
                && matches!(reader.ty(source), INT | FLOAT)
                && seen.count > 0
                && (seen.held == 0 || seen.last.real() < 0.0)
                && reader.writes(source).iter().all(is_relative)
        };
        let sources = reader.all_sources(&[node]).into_iter();
        let stocks = sources.filter(|source| !self.is_cautious && is_stock(source));
        stocks
            .filter_map(|stock| self.inspector(stock).into_iter().next())
            .take(2)
            .collect()
    }

    /// `if (!menu.activeSelf)`.
    fn switched_off(&self, node: NodeId) -> Vec<Draft> {
        let reader = self.reader;
        let holder = Some(reader.tree.target(node)).filter(|&holder| {
            reader.api(node).1.starts_with("active")
                && reader.field(holder).is_some()
                && self.draft.has_room()
        });
        let switch_off = |holder| {
            self.changed(|draft| {
                draft.object(Role::Other, "Hidden", false).is_active = false;
                draft.give(
                    self.program,
                    &words::INACTIVE,
                    (reader.tree.word(holder), reader.tree.line(holder)),
                    "Hidden".into(),
                );
            })
        };
        holder.map(switch_off).into_iter().collect()
    }

    fn call(&self, id: MemberId) -> Vec<Draft> {
        let name = &self.reader.checked.members[id].name;
        if name.starts_with("OnCollision") || name.starts_with("OnTrigger") {
            return vec![
                self.changed(|draft| add_visitor(draft, Some(name.starts_with("OnTrigger")), None)),
            ];
        }
        if name.starts_with("OnMouse") {
            return vec![self.changed(|draft| draft.press("Mouse0", 0.15, Some(1.0)))];
        }
        let reader = self.reader;
        let is_called = reader.uses[id]
            .iter()
            .any(|&usage| reader.tree.is_call(usage))
            || reader.named_calls.iter().any(|call| *name == call.1);
        if is_called {
            Vec::new()
        } else {
            reader.with_calls(self.draft, id)
        }
    }

    /// A public method that the script also calls itself may still have a button. One that waits for a key has not.
    fn call_from_outside(&self, node: NodeId) -> Option<Draft> {
        let reader = self.reader;
        let (id, callers) = (reader.homes[node]?, reader.callers(node));
        let is_idle = |&call: &NodeId| {
            self.record.seen(call).count == 0 && reader.keys_before(call).is_empty()
        };
        (reader.checked.members[id].has(modifier::PUBLIC)
            && !callers.is_empty()
            && callers.iter().all(is_idle))
        .then(|| reader.with_button(self.draft, id))?
    }
}
