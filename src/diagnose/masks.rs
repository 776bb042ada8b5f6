//! A ground check that cannot see the floor, since its mask lacks the floor's layer.

use super::findings::{Doctor, Finding, MOST_PLACES};
use super::record::Record;
use super::words;
use crate::script::bytecode::types::INT;
use crate::script::keys::sounds_like_ground;
use crate::script::syntax::{NONE, NodeId};

/// The least y of the normal of something that a body stands on.
const LEVEL: f32 = 0.7;

impl Doctor<'_> {
    pub fn check_ground_masks(&self, record: &Record, found: &mut Vec<Finding>) {
        let game = record.game();
        let contacts = record.moments.iter().flat_map(|moment| &moment.contacts);
        let floors: Vec<_> = contacts
            .filter(|contact| contact.normal.y > LEVEL)
            .collect();
        let Some(floor) = floors.first() else { return };
        let ran = |&node: &NodeId| self.is_query(node) && record.seen(node).count > 0;
        let checks: Vec<_> = self
            .nodes()
            .filter(ran)
            .take(MOST_PLACES)
            .filter(|&query| self.is_for_ground(query))
            .collect();
        let is_blind = |&query: &NodeId| {
            let bits = self.mask_bits(self.argument(query, "layerMask"), record);
            bits.is_some_and(|bits| floors.iter().all(|floor| bits >> floor.layer & 1 == 0))
        };
        // Beside a check that sees the floor, one that does not is looking for something else.
        if !checks.iter().all(is_blind) {
            return;
        }
        for query in checks {
            if !found.iter().any(|finding| finding.node == query) {
                let name = self.quoted(self.argument(query, "layerMask"));
                let object = game
                    .objects
                    .get(floor.object)
                    .map_or("Ground", |object| &object.name);
                let mut layers = game.settings.named_layers();
                let layer = layers.find(|layer| layer.1 == floor.layer);
                let layer = layer.map_or(floor.layer.to_string(), |layer| layer.0.into());
                self.report(found, "ground-not-in-mask", query, vec![])
                    .evidence =
                    vec![self.fact(query, &words::NOT_IN_MASK, &[&object, &layer, &name])];
            }
        }
    }

    fn is_for_ground(&self, query: NodeId) -> bool {
        let (mask, origin) = (
            self.argument(query, "layerMask"),
            self.tree.argument(query, 0),
        );
        let names = || {
            [
                self.quoted(mask),
                self.quoted(origin),
                self.home_name(query).into(),
            ]
        };
        // The layer's name may come from a class that was not pasted.
        let is_guessed = || {
            let sources = self.all_sources(&[mask]);
            sources.iter().any(|&source| self.is_missing(source))
        };
        mask != NONE
            && origin != NONE
            && !is_guessed()
            && names().iter().any(|name| sounds_like_ground(name))
    }

    /// The value of a mask that a script on the watched body, or under it, gives.
    fn mask_bits(&self, mask: NodeId, record: &Record) -> Option<i64> {
        let (game, machine, class) = (
            record.game(),
            &record.end.player.behaviour,
            self.class_of(mask),
        );
        let mut carriers = machine.carriers(class);
        let carrier =
            carriers.find(|&object| game.lineage(object).any(|each| each == record.body))?;
        if self.ty(mask) == INT {
            return Some(record.seen(mask))
                .filter(|seen| seen.count > 0)
                .map(|seen| seen.last.int());
        }
        let (script, field) = (
            &self.checked.class(class).name,
            &self.checked.members[self.field(mask)?].name,
        );
        machine.field(game, carrier, script, field).ok()?.as_i64()
    }
}
