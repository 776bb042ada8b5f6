//! What is tried when no line is to blame, and still nothing moves.

use super::buttons::{Button, When};
use super::company::add_visitor;
use super::draft::{Draft, Press, Role, is_plain_name};
use super::ground::with_feet_moved;
use super::remedies::Remedies;
use super::words;
use crate::flow::{Motion, Way};
use crate::script::keys::sounds_like_ground;
use crate::script::syntax::{NONE, NodeId, Syntax};
use crate::script::words::mentions;

/// In s.
const LATE: f64 = 4.5;
const QUARRY_LAYER: u32 = 21;

impl Remedies<'_> {
    pub fn last_resorts(&self) -> Vec<Draft> {
        let reader = self.reader;
        let masks = reader
            .nodes()
            .filter(|&node| reader.class_name(node) == "LayerMask" && reader.field(node).is_some());
        let has_landed = |node| {
            reader.home_name(node).starts_with("OnCollisionEnter")
                && self.record.seen(node).count > 0
        };
        let landing = reader.nodes().find(|&node| {
            (reader.stoppers.contains(&node)
                || reader.assigns(node, &["simulated", "timeScale", "isKinematic", "bodyType"]))
                && has_landed(node)
        });
        // An arrow that sticks in the ground must not begin there.
        let is_stuck = |motion: &Motion| {
            reader.only_stops(motion)
                && self.record.seen(motion.node).count > 0
                && reader
                    .all_sources(&reader.gates(motion.node))
                    .iter()
                    .any(|&test| reader.is_query(test))
        };
        let stuck = reader
            .motions()
            .into_iter()
            .find(is_stuck)
            .filter(|_| self.draft.presses.is_empty());
        let landing = landing.or(stuck.map(|motion| motion.node));
        masks
            .take(4)
            .map(|node| self.with_ground_in(node))
            .chain(self.with_friendly_floor())
            .chain(landing.and_then(|node| self.in_the_air(node)))
            .chain(self.without_floor(landing.is_some()))
            .chain(self.with_bystander())
            .chain(self.with_larger_values())
            .chain(self.with_other_values())
            .chain(self.with_quarry())
            .chain(self.with_long_presses())
            .chain(self.with_other_answers())
            .chain(self.with_button_held())
            .chain(with_feet_moved(self.draft, 0.25, None))
            .chain(self.placed())
            .collect()
    }

    /// A rocket that dies of touching anything without a known tag starts on a pad, most often the first `case`.
    fn with_friendly_floor(&self) -> Option<Draft> {
        let reader = self.reader;
        let tag = reader.nodes().find(|&node| {
            reader.api(node).1 == "tag"
                && matches!(
                    reader.tree.syntax(reader.parents[node]),
                    Syntax::Switch { .. }
                )
                && reader.home_name(node).starts_with("OnCollision")
                && self.record.seen(node).count > 0
        })?;
        let label = reader
            .nodes()
            .filter(|&node| reader.ancestors(node).any(|up| up == reader.parents[tag]))
            .find_map(|node| reader.tree.string(node))
            .filter(|label| is_plain_name(label))?;
        Some(self.changed(|draft| {
            draft
                .assumptions
                .retain(|known| known.refused || known.code != words::GROUND_TAG.0);
            if draft.assume(&words::GROUND_TAG, Some(reader.tree.line(tag)), &[label]) {
                draft.ground.tag = Some(label.into());
            }
        }))
    }

    /// Our own trial values may be too small for the way in which the script scales them.
    fn with_larger_values(&self) -> impl Iterator<Item = Draft> {
        let trials = self
            .draft
            .assumptions
            .iter()
            .filter(|known| known.code == words::TRIAL_VALUE.0 && !known.refused);
        trials.take(3).filter_map(|trial| {
            let value = trial.args[1]
                .parse::<f64>()
                .ok()
                .filter(|value| (0.05..5000.0).contains(value))?;
            let (place, larger) = (
                (&*trial.args[0], trial.line.unwrap_or(1)),
                (30.0 * value).round() as i64,
            );
            Some(self.changed(|draft| {
                draft.give(self.program, &words::TRIAL_VALUE, place, larger.into())
            }))
        })
    }

    /// A body that never looks for ground, and whose speed is given to it, may be a bullet or a ball in Pong.
    /// A steady force keeps its floor: weight and friction may be the very reason why it does nothing.
    fn without_floor(&self, ends_on_touch: bool) -> Option<Draft> {
        let reader = self.reader;
        let is_sent_off = |motion: &Motion| {
            let amount = self
                .record
                .seen(motion.amounts.first().copied().unwrap_or(NONE));
            let [x, y, ..] = amount.largest.lanes();
            let is_kick = motion.way == Way::Force && !reader.repeats(motion.node);
            (motion.way == Way::Velocity && !reader.only_stops(motion))
                || (is_kick && (ends_on_touch || (self.draft.flat && x != 0.0 && y < -1.0)))
        };
        let is_free = self.draft.floor
            && !reader.speaks_of(&["jump", "ground", "gravity", "bounciness", "friction"]);
        // Into the floor, no weight or friction is to blame.
        let is_downward = |motion: &Motion| {
            let [x, y, z, _] = self
                .record
                .seen(motion.amounts.first().copied().unwrap_or(NONE))
                .largest
                .lanes();
            self.draft.flat && y < -(x.abs() + z.abs())
        };
        let is_steady = |motion: &Motion| {
            motion.way == Way::Force && reader.repeats(motion.node) && !is_downward(motion)
        };
        let motions = reader.motions();
        (is_free
            && motions
                .iter()
                .any(|motion| is_sent_off(motion) || is_downward(motion))
            && !motions.iter().any(is_steady))
        .then(|| self.changed(Draft::remove_floor))
    }

    /// A bomb with a body of its own pushes what it finds around it.
    fn with_bystander(&self) -> Option<Draft> {
        let reader = self.reader;
        let blast = reader
            .motions()
            .into_iter()
            .filter(|motion| motion.way.is_physical())
            .find_map(|motion| {
                let sources = reader.all_sources(&[motion.body]);
                sources.into_iter().find(|&source| reader.is_query(source))
            })?;
        let mask = self
            .record
            .seen(reader.argument(blast, "layerMask"))
            .last
            .int() as u32;
        let tags = &reader.labels()[1];
        let tag = tags.iter().rev().find(|tag| !sounds_like_ground(tag));
        Some(self.changed(|draft| {
            add_visitor(draft, None, tag.copied());
            if let Some(target) = draft
                .objects
                .iter_mut()
                .find(|object| object.name == "Target")
            {
                target.layer = (mask != 0).then(|| mask.trailing_zeros());
                draft.pushed = Some(target.name.clone());
            }
        }))
    }

    /// A line that ran by our own first answer for a missing class may be what holds the body.
    fn with_other_answers(&self) -> Vec<Draft> {
        let reader = self.reader;
        let motions = reader.motions().into_iter().map(|motion| motion.node);
        let lines = reader.stoppers.iter().copied().chain(motions);
        let ran = lines.filter(|&line| self.record.seen(line).count > 0);
        let tests = ran.flat_map(|line| reader.gates(line));
        tests.flat_map(|test| self.supplied(test)).take(3).collect()
    }

    /// A method that does next to nothing in one call is meant for every step.
    fn with_button_held(&self) -> Option<Draft> {
        let is_tap = |button: &Button| button.key.is_some() && button.when == When::Update;
        let index = self.draft.buttons.iter().position(is_tap)?;
        Some(self.changed(|draft| {
            let button = &mut draft.buttons[index];
            button.when = When::FixedUpdate;
            for press in draft
                .presses
                .iter_mut()
                .filter(|press| Some(&press.key) == button.key.as_ref())
            {
                press.up = Some(press.down + 1.0);
            }
        }))
    }

    /// A charge or a timer may need longer than a second.
    fn with_long_presses(&self) -> Option<Draft> {
        let presses = &self.draft.presses;
        presses
            .iter()
            .find(|press| press.up.unwrap_or(press.down) < LATE)?;
        let is_timed = self
            .reader
            .nodes()
            .any(|node| self.reader.api(node).0 == "Time");
        let last_tap = presses.iter().rfind(|press| press.up.is_none() && is_timed);
        Some(self.changed(|draft| {
            if draft.assume(&words::LONG_PRESSES, None, &[]) {
                draft
                    .presses
                    .iter_mut()
                    .for_each(|press| press.up = press.up.map(|up| up.max(LATE)));
                let again = last_tap.map(|tap| Press {
                    down: LATE,
                    ..tap.clone()
                });
                draft.presses.extend(again);
            }
        }))
    }

    /// A number that was left for the Inspector may matter in a way that the first draft could not see.
    fn with_other_values(&self) -> Option<Draft> {
        let reader = self.reader;
        let is_unset = |&node: &NodeId| {
            let seen = self.record.seen(node);
            matches!(reader.class_name(node), "float" | "int")
                && (seen.count > 0 && seen.held == 0)
                && reader.binary(reader.parents[node]).is_some()
                && reader.is_left_at_zero(node)
        };
        let unset = Vec::from_iter(reader.nodes().filter(is_unset).take(8));
        unset.first()?;
        Some(self.changed(|draft| {
            for node in unset {
                let place = (reader.tree.word(node), reader.tree.line(node));
                draft.give(self.program, &words::TRIAL_VALUE, place, 5.into());
            }
        }))
    }

    /// A hunter looks around for what is on the player's layer, which is not its own.
    fn with_quarry(&self) -> Option<Draft> {
        let reader = self.reader;
        let mut masks = reader
            .nodes()
            .filter(|&node| reader.is_query(node))
            .map(|query| reader.argument(query, "layerMask"));
        let mask = masks.find(|&mask| {
            reader.class_name(mask) == "LayerMask"
                && reader.field(mask).is_some()
                && reader.writes(mask).is_empty()
                && mentions(reader.tree.word(mask), &["player", "target", "enem"])
        })?;
        let place = (reader.tree.word(mask), reader.tree.line(mask));
        self.draft.has_room().then(|| {
            self.changed(|draft| {
                if draft.assume(&words::QUARRY, Some(place.1), &[place.0]) {
                    draft.object(Role::Other, "Target", true).layer = Some(QUARRY_LAYER);
                    for field in draft
                        .fields()
                        .filter_map(|script| script.1.get_mut(place.0))
                    {
                        *field = (1 << QUARRY_LAYER).into();
                    }
                }
            })
        })
    }
}
