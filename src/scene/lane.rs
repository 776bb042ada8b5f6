//! One lane: the scene with that lane's differences laid over it, ready to run.

use super::body::{self, read_body, read_material, read_object};
use super::calls::read_call;
use super::components::{Component, attach_components};
use super::copies::read_copies;
use super::programs::read_program;
use super::reader::{Node, Object, unknown};
use crate::error::Result;
use crate::physics::{ForceMode, World};
use crate::runtime::{Game, LaneMode, Player};
use crate::script::{Machine, Program};
use std::collections::HashMap;
use std::rc::Rc;

pub const KEYS: &str = "label mode lines matched frameRate fields bodies world scripts";
const WORLD_KEYS: &str = "fixedDeltaTime gravity ground";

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
    let world = Object::default().under(scene.get("world").as_ref(), WORLD_KEYS)?;
    let world = read_world(&world.under(lane.get("world").as_ref(), WORLD_KEYS)?)?;
    let frame_rate = lane.get("frameRate").or_else(|| scene.get("frameRate"));
    let mut game = Game::new(
        world,
        frame_rate.map_or(Ok(60.0), |rate| rate.number(5.0..=1000.0))?,
    );
    game.lane_mode = read_lane_mode(scene, lane, first_mode)?;

    let components = add_bodies(scene, lane, &mut game)?;
    // By name, since a scene may have thousands of both bodies and calls.
    let mut indices = HashMap::new();
    for (index, object) in game.objects.iter().enumerate().rev() {
        indices.insert(object.name.to_string(), index);
    }
    for (name, node) in lane.entries("bodies")? {
        if !indices.contains_key(name) {
            return Err(node.locate(unknown(
                "unknown-body",
                name,
                &mut game.objects.iter().map(|object| &*object.name),
            )));
        }
    }
    let program = read_program(scene, lane)?;
    let (machine, components) = attach_components(&components, lane, &program, &mut game)?;
    let calls: Vec<_> = scene
        .items("calls")?
        .iter()
        .map(|call| read_call(call, &game, &indices))
        .collect::<Result<_>>()?;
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

fn read_world(spec: &Object) -> Result<World> {
    let mut world = World::default();
    world.fixed_delta_time = spec.float("fixedDeltaTime", 0.0001..=1.0, world.fixed_delta_time)?;
    world.gravity = spec.vector("gravity", world.gravity)?;
    if let Some(ground) = spec.get_some("ground") {
        world.ground = Some(read_material(&ground.object(body::MATERIAL_KEYS)?)?);
    }
    Ok(world)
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

/// Adds the bodies, and returns each `components` entry with the objects that carry it.
fn add_bodies<'a>(
    scene: &Object<'a>,
    lane: &Object<'a>,
    game: &mut Game,
) -> Result<Vec<(Node<'a>, std::ops::Range<usize>)>> {
    let changes = lane.get("bodies");
    let mut components = Vec::new();
    for node in scene.required("bodies")?.items()? {
        let spec = node.object(body::KEYS)?;
        let first = game.objects.len();
        let name = read_object(&spec, first)?.name;
        let change = changes.as_ref().and_then(|changes| {
            Some(Node::new(
                changes.value.get(&*name)?,
                &format!("{}.{name}", changes.path),
            ))
        });
        let spec = spec.under(change.as_ref(), body::KEYS.trim_start_matches("name "))?;
        let (object, body) = (read_object(&spec, first)?, read_body(&spec)?);
        let bodies = match spec.get_some("copies") {
            Some(copies) => read_copies(&copies, &body)?,
            None => vec![body],
        };
        for body in bodies {
            game.add(object.clone(), body)
                .map_err(|error| node.locate(error))?;
        }
        components.extend(
            spec.items("components")?
                .into_iter()
                .map(|node| (node, first..game.objects.len())),
        );
    }
    Ok(components)
}
