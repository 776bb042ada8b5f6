//! The parent and the children that a script looks for.

use super::cast::Planner;
use super::draft::{Draft, Role, is_plain_name};
use super::words;
use crate::script::keys::sounds_like_ground;

impl Planner<'_> {
    pub(super) fn add_family(&self, draft: &mut Draft) {
        let reading = self.reading;
        let is_of_first = |&node: &usize| {
            reading.api(node).0 == "Transform"
                && reading.checked.is_a(self.first, reading.class_of(node))
                && reading.is_own(reading.tree.target(node))
        };
        // One that asks whether it has a parent can do without, unless that is what it pushes.
        let may_lack_parent = self.has_own_body()
            && reading
                .nodes()
                .filter_map(|node| reading.binary(node))
                .any(|(_, left, right)| {
                    reading.api(left).1 == "parent" && reading.tree.word(right) == "null"
                });
        // At once, or through a field that it is kept in.
        let is_asked_of = |parent| {
            let store = reading.parents[parent];
            let kept = reading
                .field(reading.tree.target(store))
                .filter(|_| reading.assigned(store) == Some(parent));
            let uses = kept.map_or(&[][..], |field| &reading.uses[field]);
            let mut reads = uses.iter().chain([&parent]);
            reads.any(|&read| reading.tree.is_member(reading.parents[read]))
        };
        for node in reading.nodes().filter(is_of_first).take(200) {
            let (argument, line) = (reading.tree.argument(node, 0), reading.tree.line(node));
            match reading.api(node).1 {
                "Find"
                    if let Some(name) =
                        reading.text(argument).filter(|name| is_plain_name(name)) =>
                {
                    self.add_child(draft, name, line)
                }
                "GetChild" => {
                    let index = reading.number(argument, 0).unwrap_or(0.0).clamp(0.0, 4.0) as usize;
                    (0..=index).for_each(|index| {
                        self.add_child(draft, &format!("Child {}", index + 1), line)
                    });
                }
                "parent" if is_asked_of(node) && !may_lack_parent => self.add_parent(draft, line),
                _ => {}
            }
            if self.pushes_through(&|source| source == node).is_some()
                && reading.api(node).1 != "parent"
            {
                make_child_the_body(draft);
            }
        }
    }

    fn add_child(&self, draft: &mut Draft, name: &str, line: u32) {
        if draft.has_room()
            && draft.objects.iter().all(|object| object.name != name)
            && draft.assume(&words::CHILD, Some(line), &[name])
        {
            let depth = if sounds_like_ground(name) {
                draft.objects[0].half_height()
            } else {
                0.0
            };
            let child = draft.object(Role::Other, name, false);
            (child.parent, child.position, child.is_solid) =
                (Some(self.own_name.clone()), [0.0, -depth, 0.0], false);
        }
    }

    /// If it is the parent that gets pushed, that is the body, and the script's object only rides on it.
    fn add_parent(&self, draft: &mut Draft, line: u32) {
        if draft.objects[0].parent.is_some()
            || self.own_name == "Parent"
            || !draft.has_room()
            || !draft.assume(&words::PARENT, Some(line), &[])
        {
            return;
        }
        let is_pushed = self
            .pushes_through(&|node| self.reading.api(node).1 == "parent")
            .is_some();
        let parent = draft.object(Role::Main, "Parent", is_pushed);
        (parent.position, parent.is_solid) =
            ([0.0, if is_pushed { 0.5 } else { 0.0 }, 0.0], is_pushed);
        let own = &mut draft.objects[0];
        own.parent = Some("Parent".into());
        if is_pushed {
            (own.position, own.rigidbody, own.is_solid) = ([0.0; 3], false, false);
            draft.pushed = Some("Parent".into());
        }
    }
}

/// The child that was added last is what gets pushed, and the script's object only holds it.
fn make_child_the_body(draft: &mut Draft) {
    if let [own, .., child] = &mut draft.objects[..]
        && child.parent.as_ref() == Some(&own.name)
    {
        (
            child.rigidbody,
            child.is_solid,
            child.position,
            own.is_solid,
        ) = (true, true, [0.0; 3], false);
        draft.pushed = Some(child.name.clone());
    }
}
