//! The remedies for a line that waits for something to be somewhere else, or to be moving already.

use super::draft::{Draft, Object, Role};
use super::remedies::Remedies;
use super::words;
use crate::diagnose::causes::{Link, Tracer};
use crate::diagnose::words::figure;
use crate::flow::{Motion, Way};
use crate::script::syntax::NodeId;

/// Where another object is tried, in m: close by, above, on the other side, far off, and ahead in 3D.
pub const PLACES: [[f32; 3]; 5] = [
    [1.25, 0.5, 0.0],
    [3.0, 3.0, 0.0],
    [-2.0, 0.5, 0.0],
    [12.0, 0.5, 0.0],
    [0.0, 0.5, 2.0],
];

impl Remedies<'_> {
    /// A test of how far off another object is, or of whether a ray meets it.
    pub(super) fn elsewhere(&self, test: NodeId) -> Vec<Draft> {
        let (reader, objects) = (self.reader, &self.draft.objects);
        let sources = reader.all_sources(&[test]);
        let is_hit = |&source: &NodeId| {
            reader.is_query(source) || reader.class_name(source).starts_with("RaycastHit")
        };
        let is_about_another = |&source: &NodeId| {
            is_hit(&source)
                || (reader.api(source).1 == "position"
                    && !reader.is_own(reader.tree.target(source)))
        };
        if self.is_cautious || !sources.iter().any(is_about_another) {
            return Vec::new();
        }
        let line = Some(reader.tree.line(test));
        let other = objects.iter().position(|object| {
            object.role == Role::Other && object.parent.is_none() && object.is_active
        });
        if self.draft.drags_pointer
            && (sources.iter().any(is_hit) || reader.comes_from(&[test], &["ScreenToWorldPoint"]))
        {
            let pressed_on = |index: usize| {
                self.changed(|draft| {
                    let [x, y, _] = objects[index].position;
                    if draft.assume(&words::POINTER_ON, line, &[&objects[index].name]) {
                        draft.pointer_starts = Some([x, y]);
                    }
                })
            };
            return other.into_iter().chain([0]).map(pressed_on).collect();
        }
        let Some(index) = other else {
            return Vec::new();
        };
        let at = |&place: &[f32; 3]| {
            self.changed(|draft| {
                if draft.assume(
                    &words::OTHER_PLACED,
                    line,
                    &[&objects[index].name, &place.map(figure).join(", ")],
                ) {
                    draft.objects[index].position = place;
                }
            })
        };
        PLACES
            .iter()
            .filter(|place| !self.draft.flat || place[2] == 0.0)
            .map(at)
            .collect()
    }

    /// The lines that would move something, if none is steered: what the keys fail to move must stay still.
    fn unsteered(&self) -> Vec<Motion> {
        let (reader, mut motions) = (self.reader, self.reader.motions());
        motions.retain(|motion| !reader.only_stops(motion));
        let is_steered = |motion: &Motion| {
            reader
                .all_sources(&motion.amounts)
                .iter()
                .any(|&source| reader.is_input(source))
        };
        let is_open = !self.is_cautious && motions.len() <= 20 && !motions.iter().any(is_steered);
        if is_open { motions } else { Vec::new() }
    }

    /// The test or the value of some kind that a line was waiting for.
    fn awaited(&self, motion: &Motion, fits: &dyn Fn(NodeId) -> bool) -> Option<NodeId> {
        let reasons = Tracer::new(self.reader, self.record).reasons(motion.node, &motion.amounts);
        reasons.into_iter().find_map(|(_, link)| match link {
            Link::NeverWas(node, _) | Link::AlwaysZero(node) if fits(node) => Some(node),
            _ => None,
        })
    }

    /// A speed limit, a bounce or a faster fall needs a motion to work on. Every line must be of that kind:
    /// were one held up by something else, or merely too weak, a throw would cover that up.
    pub fn under_way(&self) -> Vec<Draft> {
        let (reader, motions) = (self.reader, self.unsteered());
        let is_pushed = |object: &Object| Some(&object.name) == self.draft.pushed.as_ref();
        let pushed = self.draft.objects.iter().position(is_pushed);
        let is_speed = |source| {
            reader.reads_velocity(source)
                && (pushed.is_some() || reader.is_own(reader.tree.target(source)))
        };
        let has_speed = |node| reader.all_sources(&[node]).into_iter().any(is_speed);
        let needs_speed = |motion: &Motion| {
            let is_all_old = |&amount: &NodeId| {
                has_speed(amount)
                    && reader.axes(amount, 0) & !reader.kept_axes(amount) == 0
                    && reader.binary(amount).is_none_or(|sum| !sum.0.is_sum())
            };
            let is_extra =
                motion.way == Way::Velocity && self.awaited(motion, &has_speed).is_some();
            is_extra
                || (motion.amounts.iter().all(is_all_old)
                    && !reader.comes_from(&motion.amounts, &["MoveTowards", "Lerp", "SmoothDamp"]))
        };
        let Some(node) = motions
            .first()
            .map(|motion| motion.node)
            .filter(|_| motions.iter().all(needs_speed))
        else {
            return Vec::new();
        };
        let thrown = |speed: f32| {
            self.changed(|draft| {
                if draft.assume(
                    &words::UNDER_WAY,
                    Some(reader.tree.line(node)),
                    &["linearVelocity", &figure(speed)],
                ) {
                    let body = &mut draft.objects[pushed.unwrap_or(0)];
                    body.position[1] += 0.1;
                    body.velocity = Some([0.6 * speed, 0.8 * speed, 0.0]);
                }
            })
        };
        vec![thrown(5.0), thrown(15.0)]
    }

    /// `if (transform.position.y < -10)`.
    pub(super) fn placed(&self) -> Vec<Draft> {
        let reader = self.reader;
        let compared = |test| {
            let (_, left, right) = reader.binary(test)?;
            let (axis, position) = (reader.api(left).1, reader.tree.target(left));
            let index = ["x", "y", "z"].iter().position(|&name| name == axis)?;
            let limit = self.record.seen(right).last;
            let is_own =
                reader.api(position).1 == "position" && reader.is_own(reader.tree.target(position));
            is_own.then(|| (axis, index, (limit.real() + limit.int() as f64) as f32))
        };
        let motions = self.unsteered();
        let tests = motions
            .iter()
            .map(|motion| self.awaited(motion, &|node| compared(node).is_some()));
        let test = tests
            .collect::<Option<Vec<_>>>()
            .and_then(|tests| tests.first().copied());
        let Some((axis, index, limit)) = test.and_then(compared) else {
            return Vec::new();
        };
        let at = |place: f32| {
            self.changed(|draft| {
                if draft.assume(
                    &words::PLACED,
                    test.map(|test| reader.tree.line(test)),
                    &[axis, &figure(place)],
                ) {
                    draft.objects[0].position[index] = place;
                    if index == 1 && place < 0.5 {
                        draft.remove_floor();
                    }
                }
            })
        };
        vec![at(limit - 1.0), at(limit + 1.0)]
    }
}
