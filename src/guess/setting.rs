//! Whether there is a floor and gravity, and whether the body stays upright on it.

use super::cast::Planner;
use super::draft::Draft;
use super::words;
use crate::flow::{Motion, Way};
use crate::script::keys::sounds_like_ground;

impl Planner<'_> {
    pub(super) fn add_floor(&self, draft: &mut Draft) {
        let (reading, uses) = (self.reading, &self.uses);
        let is_grounded = uses.casts || reading.speaks_of(&["jump", "ground"]);
        // A 2D game that steers up and down, or turns and thrusts along its nose, is seen from above.
        let steers_upward = reading
            .nodes()
            .any(|node| reading.tree.string(node) == Some("Vertical"));
        let has_nose = self.drives.iter().any(|drive| {
            reading.api(drive.node).1.starts_with("AddRelativeForce")
                || reading
                    .all_sources(&drive.amounts)
                    .iter()
                    .any(|&source| reading.api(source) == ("Transform", "up"))
        });
        let is_ship = has_nose
            && reading.motions().iter().any(|motion| motion.way.turns())
            && !reading.speaks_of(&["gravity", "land"]);
        let sets_both = |drive: &Motion| {
            drive.way == Way::MovePosition
                || (drive.way == Way::Velocity
                    && drive
                        .amounts
                        .iter()
                        .all(|&value| reading.kept_axes(value) == 0))
        };
        let is_steered_freely = self
            .program
            .keys()
            .iter()
            .any(|used| matches!(used.key, "DownArrow" | "S"))
            && self.drives.iter().any(sets_both)
            && !reading.speaks_of(&["jump"]);
        let from_above =
            draft.flat && (is_steered_freely || (!is_grounded && (steers_upward || is_ship)));
        let flies = !is_grounded && self.keeps_its_height();
        let is_physical =
            self.has_own_body() || uses.pushes || uses.casts || reading.receives_touches();
        draft.floor = match !self.is_crowd() && !from_above && !flies {
            _ if !is_physical => false,
            true => draft.assume(&words::FLOOR, None, &[]),
            false => !draft.assume(&words::WEIGHTLESS, None, &[]),
        };
        // A floor answers to this tag by itself, but forgetting to give it is a common mistake.
        let [_, tags] = reading.labels();
        if let Some(tag) = tags
            .iter()
            .find(|tag| draft.floor && sounds_like_ground(tag))
            && !draft.assume(&words::GROUND_TAG, None, &[tag])
        {
            draft.ground.tag = Some("Untagged".into());
        }
    }

    /// A bullet, a lift or a ship has its whole velocity assigned all the time, and has no use for gravity.
    /// What the player steers is taken to walk, and what is put somewhere to be meant to fall.
    fn keeps_its_height(&self) -> bool {
        let reading = self.reading;
        let is_level = |drive: &Motion| {
            let is_whole = |value| {
                reading.refuel();
                reading.kept_axes(value) & 0b010 == 0
                    && reading.class_name(value).starts_with("Vector")
            };
            drive.way == Way::Velocity
                && reading.is_own(drive.body)
                && reading.assigned(drive.node).is_some_and(is_whole)
        };
        let is_put = reading
            .nodes()
            .any(|node| reading.assigns(node, &["position"]) && !reading.repeats(node));
        let is_craft = reading.speaks_of(&["tilt", "ship", "swim"]);
        let cruises = |drive: &Motion| !reading.only_stops(drive) && reading.repeats(drive.node);
        self.drives.iter().all(is_level)
            && self.drives.iter().any(cruises)
            && !reading.speaks_of(&["gravity", "fall"])
            && (is_craft || (self.program.keys().is_empty() && !is_put))
    }

    /// A rolling ball would tumble the axes that a script steers by, and its ground check.
    pub(super) fn add_stance(&self, draft: &mut Draft) {
        let twists = self
            .drives
            .iter()
            .any(|drive| matches!(drive.way, Way::Torque | Way::Spin));
        let has_feet = draft
            .assumptions
            .iter()
            .any(|assumption| matches!(assumption.code, "feet" | "child"));
        let walks = self
            .drives
            .iter()
            .any(|drive| matches!(drive.way, Way::Velocity | Way::MovePosition))
            && (draft.flat || self.reading.speaks_of(&["jump", "ground"]));
        let stands = self.reading.steers_by_own_axes()
            || draft.objects[0]
                .shapes
                .iter()
                .any(|&shape| shape != "sphere")
            || has_feet
            || walks;
        draft.upright =
            draft.floor && !twists && stands && draft.assume(&words::UPRIGHT, None, &[]);
    }
}
