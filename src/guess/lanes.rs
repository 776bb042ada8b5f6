//! What the lanes of a pasted script's scene compare, and how they are shown.

use super::draft::Draft;
use crate::diagnose::record::Record;
use crate::physics::{ForceMode, World};
use crate::runtime::Game;
use crate::script::{Machine, Program};
use serde_json::{Value, json};
use std::rc::Rc;

const FRAME_RATES: [u32; 4] = [30, 50, 60, 144];

#[derive(Clone, Copy, PartialEq)]
pub enum Comparison {
    Mode,
    FrameRate,
    None,
}

/// The frame rate of the first lane, when the comparison is left to us.
pub fn first_frame_rate(program: &Rc<Program>) -> u32 {
    if depends_on_frames(program) {
        FRAME_RATES[0]
    } else {
        60
    }
}

/// Adds the lanes and the view. `record` is of the script as written.
pub fn add(
    scene: &mut Value,
    (program, draft): (&Rc<Program>, &Draft),
    record: Option<&Record>,
    compare: Option<Comparison>,
    lines: Option<&Value>,
) {
    let compare = compare.unwrap_or(if depends_on_frames(program) {
        Comparison::FrameRate
    } else {
        Comparison::Mode
    });
    scene["lanes"] = match compare {
        Comparison::None => json!([{}]),
        Comparison::FrameRate => FRAME_RATES
            .iter()
            .map(|rate| json!({ "frameRate": rate }))
            .collect(),
        Comparison::Mode => mode_lanes(program, draft.flat, lines),
    };
    let twists = program
        .pushes()
        .iter()
        .any(|push| push.method.contains("Torque"));
    let (watched, travel) = record.map_or((0, Default::default()), |record| {
        (record.body, record.travel())
    });
    let is_jump = travel.upward > 0.25 && travel.sideways < 0.25 && draft.floor;
    let quantities = if is_jump {
        ["peak", "height", "speed"]
    } else if twists {
        ["speed", "spin", "distance"]
    } else if travel.sideways < 0.25 {
        ["speed", "peak", "distance"]
    } else {
        ["speed", "distance", "peak"]
    };
    scene["view"] = json!({
        "duration": 5,
        "backdrop": if draft.floor { "meadow" } else { "studio" },
        "window": if is_jump { [-1.0, 0.0, 1.0, (travel.upward + 1.3).min(6.0)] } else { [-2.5, 0.0, 2.5, 2.5] },
        "fit": if compare == Comparison::FrameRate { "all" } else { "first" },
        "mainReadouts": 2,
        "readouts": quantities.map(|quantity| json!({ "body": watched, "quantity": quantity })), });
    // A trail straight up and down lies on itself, so a jump gets a line at its top.
    if is_jump {
        scene["view"]["overlays"] = json!(["trail", "arrows", "peak"]);
        (scene["view"]["layout"], scene["view"]["mainReadouts"]) = ("columns".into(), 1.into());
    }
}

/// Frame rates show more than modes do when there is no push to vary, or one that follows the frames.
fn depends_on_frames(program: &Rc<Program>) -> bool {
    let is_about_frames = |code| {
        matches!(
            code,
            "force-in-update"
                | "key-down-in-fixed-update"
                | "velocity-added-every-frame"
                | "braked-every-frame"
                | "moved-every-frame"
        )
    };
    let hints = crate::diagnose::in_lane(
        &Machine::new(program.clone()),
        &Game::new(World::default(), 60.0),
    );
    program.pushes().is_empty() || hints.iter().any(|hint| is_about_frames(hint.code))
}

/// The script as written comes first, and then each mode that it is not.
fn mode_lanes(program: &Rc<Program>, flat: bool, lines: Option<&Value>) -> Value {
    let scripts = program.scripts();
    let field = scripts
        .iter()
        .flat_map(|script| &script.fields)
        .find(|field| field.type_name == "ForceMode");
    let mut modes = program.pushes().iter().map(|push| {
        push.mode.or(field
            .and_then(|field| ForceMode::from_name(field.value.as_str()?))
            .map(ForceMode::name))
    });
    let written = modes
        .next()
        .flatten()
        .filter(|&first| modes.all(|mode| mode == Some(first)));
    let exists = |mode: &ForceMode| !flat || mode.uses_mass();
    let others = ForceMode::ALL
        .into_iter()
        .filter(exists)
        .map(ForceMode::name)
        .filter(|&mode| Some(mode) != written);
    let lane = |mode: Option<&str>| match (mode, lines) {
        (None, _) => json!({}),
        (Some(mode), None) => json!({ "mode": mode }),
        (Some(mode), Some(lines)) => json!({ "mode": mode, "lines": lines }),
    };
    [written]
        .into_iter()
        .chain(others.map(Some))
        .map(lane)
        .collect()
}
