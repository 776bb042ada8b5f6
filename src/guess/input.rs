//! A run in which the script does something: directions held in turn, and other keys tapped.

use super::draft::{Draft, Press};
use super::{Reader, words};
use crate::script::syntax::NodeId;
use crate::script::{Program, keys};

const DIRECTIONS: [[&str; 4]; 2] = [
    ["UpArrow", "W", "DownArrow", "S"],
    ["RightArrow", "D", "LeftArrow", "A"],
];
/// Read in FixedUpdate, a press at 0.548 s is doubled at 30 fps and lost at 144.
const TAPS: [f64; 2] = [0.548, 2.56];

impl Reader<'_> {
    pub(super) fn add_input(&self, program: &Program, draft: &mut Draft) {
        let reads_pointer = self.nodes().any(|node| {
            matches!(
                self.api(node),
                ("Input", "mousePosition")
                    | (
                        "Mouse" | "Touch" | "TouchControl",
                        "position" | "deltaPosition"
                    )
            )
        });
        draft.drags_pointer = reads_pointer && draft.assume(&words::POINTER, None, &[]);
        let mut keys = keys_in_use(program, draft);
        keys.extend(self.keys_of_built_names());
        let first_of = |names: [&str; 4]| {
            names
                .into_iter()
                .find_map(|name| keys.iter().find(|key| key.0 == name))
        };
        let mut chosen: Vec<_> = DIRECTIONS.into_iter().filter_map(first_of).collect();
        // Where it goes four ways, up is still held as right begins, which shows a diagonal or a curve.
        let goes_four_ways = chosen.len() == 2
            && chosen.iter().all(|key| key.1)
            && (keys.iter()).any(|key| DIRECTIONS[0][2..].contains(&&*key.0));
        let mut overlap = if goes_four_ways { 0.5 } else { 0.0 };
        let is_action = |name: &str| {
            !DIRECTIONS.as_flattened().contains(&name)
                && !matches!(name, "Space" | "Escape" | "R" | "P" | "Tab")
        };
        // Space is the likeliest to push, wherever the script reads it.
        chosen.extend(keys.iter().find(|key| key.0 == "Space"));
        chosen.extend(keys.iter().filter(|key| is_action(&key.0)).take(3));
        chosen.extend(keys.first().filter(|_| chosen.is_empty()));

        let (mut holds, mut taps) = (0.0, 0.0);
        for (key, held) in chosen {
            if key == "Mouse0" && draft.drags_pointer {
                draft.press(key, TAPS[0], Some(1.0));
            } else if *held {
                draft.press(key, 0.25 + holds, Some(1.25 + holds + overlap));
                (holds, overlap) = (holds + 1.0, 0.0);
            } else {
                TAPS.into_iter()
                    .for_each(|down| draft.press(key, down + taps, None));
                taps += 0.5;
            }
        }
    }

    /// The keys of an axis whose name is put together, as in `"Vertical" + player`.
    fn keys_of_built_names(&self) -> Vec<(String, bool)> {
        let is_built = |&call: &NodeId| {
            self.tree.is_call(call)
                && self.api(call).0 == "Input"
                && self.keys_read_by(call).is_empty()
        };
        let calls = Vec::from_iter(self.nodes().filter(is_built).take(20));
        let parts = self.all_sources(&calls).into_iter();
        let names = parts.filter_map(|part| self.tree.string(part));
        names
            .filter(|name| keys::USUAL_AXES.contains(name))
            .filter_map(|name| Some((keys::button(name)?.name().to_string(), true)))
            .collect()
    }
}

/// Each key that the scripts read, as the draft's fields have it, and whether holding it matters.
fn keys_in_use(program: &Program, draft: &mut Draft) -> Vec<(String, bool)> {
    let values: Vec<_> = draft
        .fields()
        .flat_map(|(_, fields)| fields.clone())
        .collect();
    // A string field spells its key as `GetKey` takes it: "d", and not "D".
    let chosen = |field: &str| {
        let name = values.iter().find(|value| value.0 == field)?.1.as_str()?;
        Some(keys::key(name).map_or(name, |key| key.name()))
    };
    let read = program.keys().iter().map(|used| {
        (
            used.field
                .as_deref()
                .and_then(chosen)
                .unwrap_or(used.key)
                .to_string(),
            used.held,
        )
    });
    // An axis or a key that a field names is not among those.
    let named = values.iter().filter_map(|value| match value.1.as_str()? {
        name @ ("Horizontal" | "Vertical" | "Jump" | "Fire1") => {
            Some((keys::button(name)?.name().to_string(), true))
        }
        name if draft
            .assumptions
            .iter()
            .any(|assumption| assumption.args.first() == Some(&value.0)) =>
        {
            Some((keys::key(name)?.name().to_string(), true))
        }
        _ => None,
    });
    read.chain(named).filter(|key| key.0 != "None").collect()
}

impl Draft {
    pub fn press(&mut self, key: &str, down: f64, up: Option<f64>) {
        if self.assume(&words::KEY, None, &[key]) {
            self.presses.push(Press {
                key: key.into(),
                down,
                up,
            });
        }
    }
}
