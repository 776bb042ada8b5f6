//! One lane: the scene with that lane's differences laid over it, ready to run.

use super::bodies::add_bodies;
use super::calls::{read_call, read_object_index};
use super::components::{Component, attach_components};
use super::programs::read_program;
use super::reader::{Node, Object};
use super::{flat, world};
use crate::error::Result;
use crate::physics::ForceMode;
use crate::runtime::{LaneMode, Player, Watch};
use crate::script::{Machine, Program};
use std::rc::Rc;

pub const KEYS: &str = "label mode lines matched frameRate fields bodies world scripts set";

/// A lane before its first frame.
#[derive(Clone)]
pub struct Lane {
    /// The name that the scene gives it.
    pub label: Option<String>,
    /// Its compiled scripts.
    pub program: Rc<Program>,
    /// The scripts on its bodies.
    pub components: Vec<Component>,
    /// Its state.
    pub player: Player<Machine>,
}

pub(super) fn read_lane(
    scene: &Object,
    lane: &Object,
    first_mode: Option<ForceMode>,
) -> Result<Lane> {
    let settings = Object::default().under(scene.get("world").as_ref(), world::KEYS)?;
    let settings = settings.under(lane.get("world").as_ref(), world::KEYS)?;
    let frame_rate = lane.get("frameRate").or_else(|| scene.get("frameRate"));
    let frame_rate = frame_rate.map_or(Ok(60.0), |rate| rate.number(5.0..=1000.0))?;
    let mut game = world::read_world(&settings, frame_rate)?;
    game.lane_mode = read_lane_mode(scene, lane, first_mode)?;

    let (entries, names) = add_bodies(scene, lane, &mut game)?;
    let program = read_program(scene, lane)?;
    flat::migrate(&entries, &program, &mut game)?;
    let (machine, components) = attach_components(&entries, lane, &program, &mut game)?;
    #[cfg(feature = "analysis")]
    let machine = with_trial_values(machine, scene);
    let view = scene.get("view");
    let diagram = view.and_then(|view| view.value.get("forces"));
    if let Some(body) = diagram.filter(|body| !body.is_null()) {
        let object = read_object_index(&Node::new(body, "view.forces"), &game)?;
        game.watch = Some(Watch::standing(object));
    }
    let calls: Vec<_> = scene
        .items("calls")?
        .iter()
        .map(|call| read_call(call, &game, &names))
        .collect::<Result<_>>()?;
    game.input.pointer.track = super::calls::read_pointer(scene)?;
    Ok(Lane {
        label: lane
            .get("label")
            .map(|label| label.name())
            .transpose()?
            .map(String::from),
        program,
        components,
        player: Player::new(game, machine, calls.into()),
    })
}

/// For the hints, which must not blame the reader for them. `guess::assumptions` is what checks the list.
#[cfg(feature = "analysis")]
fn with_trial_values(mut machine: Machine, scene: &Object) -> Machine {
    let trial = |entry: &serde_json::Value| {
        let arg = |index: usize| Some(entry["args"][index].as_str()?.to_string());
        arg(0)
            .zip(arg(1))
            .filter(|_| entry["code"] == "trial-value")
    };
    let listed = scene
        .get("assumptions")
        .and_then(|node| node.value.as_array());
    machine.supposed = listed.map(|entries| entries.iter().filter_map(trial).collect());
    machine
}

fn read_lane_mode(
    scene: &Object,
    lane: &Object,
    first_mode: Option<ForceMode>,
) -> Result<Option<LaneMode>> {
    let matched = lane.boolean("matched", scene.boolean("matched", false)?)?;
    let lines = lane
        .items("lines")?
        .iter()
        .map(|line| line.whole(1..=u32::MAX))
        .collect::<Result<_>>()?;
    let lines = lane.get("lines").map(|_| lines);
    let mode = lane.get("mode").map(|mode| mode.mode()).transpose()?;
    Ok(mode.map(|mode| LaneMode {
        mode,
        lines,
        matched,
        first_mode,
    }))
}
