//! The scene format and the lessons. Everything is checked here, at the door.

#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod ahead;
pub mod art;
mod bindings;
mod bodies;
mod body;
pub(crate) mod builtins;
pub(crate) mod calls;
mod collider;
mod components;
mod copies;
mod flat;
mod json;
mod lane;
pub mod lesson;
pub(crate) mod programs;
pub(crate) mod reader;
#[cfg(all(
    target_arch = "wasm32",
    any(feature = "analysis", feature = "precompiled")
))]
pub(crate) mod stored;
pub mod target;
pub(crate) mod variants;
mod view;
mod world;

#[cfg(feature = "analysis")]
pub use crate::compat::for_script;
pub use components::Component;
pub use json::parse_json;
pub use lane::Lane;
pub use view::{Fit, Layout, Overlay, Quantity, Readout, View, Viewpoint};

use crate::error::{Error, Result};
use crate::physics::ForceMode;
use crate::runtime::{HAS_2D, KeyEvent};
use reader::{Node, Object};
use serde_json::Value;

/// The newest scene format that this release reads.
pub const VERSION: u32 = 1;
/// The longest scene, as JSON.
pub const MAX_BYTES: usize = 4 << 20;
/// The most lanes in a scene.
pub const MAX_LANES: usize = 8;

/// A checked scene.
#[derive(Clone)]
pub struct Scene {
    /// At least one.
    pub lanes: Vec<Lane>,
    /// The recorded key presses, sorted by time.
    pub keys: Vec<KeyEvent>,
    /// How it is shown.
    pub view: View,
}

impl Scene {
    /// Reads a scene from its JSON text.
    pub fn parse(text: &str) -> Result<Self> {
        Self::read(&parse_json(text, "scene")?)
    }

    /// Reads a scene from parsed JSON.
    pub fn read(json: &Value) -> Result<Self> {
        let mut lanes = Vec::new();
        while let Some(lane) = read_lane(json, lanes.len())? {
            lanes.push(lane);
        }
        Self::with_lanes(json, lanes)
    }

    /// Reads the rest of a scene whose lanes have been read.
    pub(crate) fn with_lanes(json: &Value, lanes: Vec<Lane>) -> Result<Self> {
        let scene = read_root(json)?;
        if !HAS_2D && lanes.iter().any(|lane| lane.player.game.has_2d_bodies()) {
            return Err(Error::not_loaded());
        }
        let game = &lanes[0].player.game;
        let is_moving = |&index: &usize| {
            game.world.bodies[index].has_rigidbody()
                || lanes[0]
                    .components
                    .iter()
                    .any(|c| c.objects.contains(&index))
        };
        let moving: Vec<usize> = (0..game.objects.len().min(16))
            .filter(is_moving)
            .take(2)
            .collect();
        let no_view = Value::Object(Default::default());
        let view = scene.get("view").unwrap_or(Node::new(&no_view, "view"));
        let view = view::read_view(&view, &|node| calls::read_object_index(node, game), &moving)?;
        Ok(Self {
            keys: calls::read_keys(&scene)?,
            view,
            lanes,
        })
    }
}

fn read_root(json: &Value) -> Result<Object<'_>> {
    // First, since a newer format may have keys that this one does not.
    if let Some(version) = json.get("version") {
        let version = Node::new(version, "version");
        if version.whole(1..=u32::MAX)? > VERSION {
            let template = "This is format version {0}, and this release reads up to {1}. Open it in a newer one.";
            return Err(version.error("newer-version", template, &[version.value, &VERSION]));
        }
    }
    // The keys after `view` are the page's, which checks them.
    Node::new(json, "").object(
        "version world bodies calls scripts leaveOut keys pointer lanes frameRate matched view \
         words parameters predict variants line chart pictures source assumptions imported",
    )
}

/// One of a scene's lanes, or `None` past the last.
pub(crate) fn read_lane(json: &Value, index: usize) -> Result<Option<Lane>> {
    with_lane(json, index, lane::read_lane)?.transpose()
}

/// Gives `read` the scene as a lane has it, the lane's own keys, and the first lane's mode.
fn with_lane<T>(
    json: &Value,
    index: usize,
    read: fn(&Object, &Object, Option<ForceMode>) -> T,
) -> Result<Option<T>> {
    let scene = read_root(json)?;
    let nodes = scene.items("lanes")?;
    if nodes.len() > MAX_LANES {
        return Err(Error::new(
            "too-many-lanes",
            "A scene may have at most {0} lanes.",
            &[&MAX_LANES],
        )
        .at_path("lanes"));
    }
    let mut specs = nodes
        .iter()
        .map(|node| node.object(lane::KEYS))
        .collect::<Result<Vec<_>>>()?;
    if specs.is_empty() {
        specs.push(Object::default());
    }
    let first_mode = specs[0].get("mode").map(|mode| mode.mode()).transpose()?;
    let Some(spec) = specs.get(index) else {
        return Ok(None);
    };
    let changes = spec.entries("set")?;
    if changes.is_empty() {
        return Ok(Some(read(&scene, spec, first_mode)));
    }
    let (mut changed, mut changer) = (json.clone(), variants::Changer::default());
    for (pointer, value) in changes {
        changer.set(&mut changed, pointer, &value)?;
    }
    Ok(Some(read(&read_root(&changed)?, spec, first_mode)))
}
