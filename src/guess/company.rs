//! The other objects that a script looks for, or waits to touch.

use super::cast::Planner;
use super::draft::{Draft, Role, is_plain_name};
use super::words;
use crate::script::keys::sounds_like_ground;
use crate::script::words::mentions;

impl Planner<'_> {
    /// What `GameObject.Find` and its kin ask for.
    pub(super) fn add_searched(&self, draft: &mut Draft) {
        let (reading, labels) = (self.reading, self.reading.labels());
        let lists = reading.nodes().filter(|&node| {
            reading.api(node).1 == "FindGameObjectsWithTag" && reading.tree.is_call(node)
        });
        // One that only counts them is most often waiting for the last to go.
        let lists = lists.filter(|&node| reading.tree.word(reading.parents[node]) != "Length");
        let lists = lists.take(if self.is_crowd() { 0 } else { 2 });
        for node in self.uses.searched.iter().copied().chain(lists) {
            let by_tag = reading.api(node).1 != "Find";
            let floors = labels[usize::from(by_tag)]
                .iter()
                .copied()
                .find(|label| sounds_like_ground(label));
            let Some(label) = reading
                .label_sought(node)
                .filter(|&label| Some(label) != floors)
            else {
                continue;
            };
            let named = self
                .scripts
                .iter()
                .find(|&&ty| self.class(ty).name.starts_with(label) && self.scripts.len() > 1);
            if !draft.assume(&words::OTHER_BODY, Some(reading.tree.line(node)), &[label]) {
                continue;
            }
            let body = draft.object(
                Role::Other,
                named.filter(|_| by_tag).map_or(label, |&ty| self.home(ty)),
                !mentions(label, &["point", "camera", "manager", "spawn"]),
            );
            body.tag = by_tag.then(|| label.into()).or(body.tag.take());
        }
    }

    /// A jump pad, a fan or a bomb, or a body that waits for one: something has to come its way.
    pub(super) fn add_company(&self, draft: &mut Draft) {
        let (reading, uses, own_body) = (self.reading, &self.uses, self.has_own_body());
        let (trigger, touches) = (reading.receives("OnTrigger"), reading.receives_touches());
        let waits = touches
            && reading.pushes_only_in(&|name| {
                name.starts_with("OnCollision") || name.starts_with("OnTrigger")
            });
        let tags = &reading.labels()[1];
        let tag = tags.iter().find(|tag| !sounds_like_ground(tag));
        let is_kin = |node| {
            matches!(
                reading.api(node),
                ("Transform", "parent" | "GetChild" | "Find")
            ) && reading.is_own(reading.tree.target(node))
        };
        let pushes_kin = self.pushes_through(&is_kin).is_some();
        let pushes_others = !self.drives.is_empty()
            && !draft.objects[0].rigidbody
            && !pushes_kin
            && uses.cloned.is_empty();
        if pushes_others || (own_body && waits && (trigger || tag.is_some())) {
            add_visitor(draft, touches.then_some(trigger), tag.copied());
        }
    }
}

/// Puts a ball where it meets the first object: as a trigger, as a collision, or for `None` just nearby.
pub(super) fn add_visitor(draft: &mut Draft, trigger: Option<bool>, tag: Option<&str>) {
    if !draft.has_room() || !draft.assume(&words::OTHER_BODY, None, &["Target"]) {
        return;
    }
    let (is_mobile, is_trigger, top) = (
        draft.objects[0].rigidbody || draft.pushed.as_deref() == Some("Parent"),
        trigger == Some(true),
        2.0 * draft.objects[0].half_height(),
    );
    draft.objects[0].trigger = is_trigger && !is_mobile;
    draft.objects[0].is_solid = is_mobile || trigger.is_some();
    if !is_mobile {
        draft.pushed = Some("Target".into());
    }
    let ball = draft.object(Role::Other, "Target", true);
    (ball.trigger, ball.rigidbody) = (is_trigger && is_mobile, !(is_trigger && is_mobile));
    ball.position = match trigger {
        Some(true) => [0.6, 0.5, 0.0],
        Some(false) if is_mobile => [0.3, top + 0.6, 0.0],
        Some(false) => [0.0, top + 0.5, 0.0],
        None => [1.5, 0.5, 0.0],
    };
    ball.tag = tag.filter(|tag| is_plain_name(tag)).map(Into::into);
}
