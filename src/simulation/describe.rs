//! What a page needs to know to label, inspect and annotate a simulation.

use super::Simulation;
use crate::error::{Details, Result};
use crate::physics::Constraints;
use crate::runtime::{Activity, Entry, Game, KeyCode, Level};
use crate::scene::{Component, Lane, View, builtins};
use crate::script::{self, FieldInfo, FieldKind, PushCall};
use serde::Serialize;
use serde_json::Value;
use std::rc::Rc;

/// The most components of one body that are described.
const MAX_COMPONENTS: usize = 8;

/// A scene as it is before its first step.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Description {
    /// In the scene's order.
    pub lanes: Vec<LaneInfo>,
    /// How it is shown.
    pub view: View,
    /// The keys that its scripts read, by their names in `KeyCode`.
    pub keys: Vec<String>,
    /// The first lane's force and torque calls.
    pub pushes: Vec<PushCall>,
    /// What the first lane's scripts use that is skipped, supplied or approximated.
    pub notes: Vec<Details>,
}

/// One lane's settings, under the scene format's keys.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[serde(rename_all = "camelCase")]
pub struct LaneInfo {
    pub label: Option<String>,
    pub mode: Option<&'static str>,
    pub frame_rate: f64,
    pub fixed_delta_time: f32,
    pub gravity: [f32; 3],
    /// The first [`Activity::MAX_OBJECTS`].
    pub bodies: Vec<BodyInfo>,
}

/// One body's settings, under the scene format's keys.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[serde(rename_all = "camelCase")]
pub struct BodyInfo {
    pub name: String,
    pub position: [f32; 3],
    pub rigidbody: bool,
    pub mass: f32,
    pub linear_damping: f32,
    pub angular_damping: f32,
    pub inertia_tensor: [f32; 3],
    pub inertia_tensor_rotation: [f32; 4],
    pub use_gravity: bool,
    pub is_kinematic: bool,
    pub interpolate: bool,
    pub constraints: Vec<String>,
    pub max_angular_velocity: f32,
    pub components: Vec<ComponentInfo>,
}

/// One script on a body.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct ComponentInfo {
    /// As the scene names it.
    pub script: String,
    /// With the values that they have in this lane.
    pub fields: Vec<FieldInfo>,
}

/// What explains a body's numbers at the present step.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[serde(rename_all = "camelCase")]
pub struct BodyStatus {
    /// Whether it has a Rigidbody.
    pub rigidbody: bool,
    /// Whether that is kinematic.
    pub kinematic: bool,
    /// Whether it is asleep.
    pub sleeping: bool,
    /// Whether the spin cap has ever slowed it.
    pub spin_capped: bool,
    /// Whether the last step pushed it and yet left it where it was.
    pub held: bool,
    /// How many calls have pushed it.
    pub pushes: u32,
    /// The latest step with a push, or the first that is known to come.
    pub push_step: Option<u32>,
    /// The first error in its lane's console.
    pub first_error: Option<Rc<Entry>>,
}

impl Simulation {
    /// The scene's settings.
    pub fn describe(&self) -> Description {
        let lanes: Vec<_> = self.scene.lanes.iter().map(describe_lane).collect();
        let mut keys: Vec<String> = Vec::new();
        for (lane, info) in self.scene.lanes.iter().zip(&lanes) {
            let fields = || {
                info.bodies
                    .iter()
                    .flat_map(|body| &body.components)
                    .flat_map(|component| &component.fields)
            };
            let texts: Vec<_> = fields().filter_map(|field| field.value.as_str()).collect();
            let bindings = &lane.player.game.input.bindings;
            for used in lane.program.keys_with(bindings, &texts) {
                let chosen = fields().find(|field| Some(&field.name) == used.field.as_ref());
                // A `KeyCode` field has the enum's name for its key, and a string the Input Manager's.
                let key = match chosen.and_then(|field| field.value.as_str()) {
                    Some(name) => KeyCode::from_name(name)
                        .or_else(|| script::keys::key(name))
                        .map_or("None", KeyCode::name),
                    None => used.key,
                };
                if key != "None" && !keys.iter().any(|known| known == key) {
                    keys.push(key.into());
                }
            }
        }
        let program = &self.scene.lanes[0].program;
        let notes = program
            .notes()
            .iter()
            .map(|note| Details::clone(note))
            .collect();
        Description {
            lanes,
            view: self.scene.view.clone(),
            keys,
            pushes: program.pushes().to_vec(),
            notes,
        }
    }

    /// How one body is doing.
    pub fn status(&self, lane: usize, index: usize) -> Result<BodyStatus> {
        let state = self.lane(lane)?;
        let (body, tally) = (
            state.game().world.bodies.get(index),
            state.tallies.get(index),
        );
        let moments = self.history.all(lane);
        let first_push = moments.partition_point(|moment| {
            moment
                .bodies
                .get(index)
                .is_none_or(|sample| sample.pushes == 0)
        });
        let last_push = tally
            .and_then(|tally| tally.last_push)
            .map(|(step, _)| step);
        Ok(BodyStatus {
            rigidbody: body.is_some_and(|body| body.has_rigidbody()),
            kinematic: body.is_some_and(|body| body.is_kinematic()),
            sleeping: body.is_some_and(|body| body.is_dynamic() && body.is_sleeping()),
            spin_capped: tally.is_some_and(|tally| tally.spin_capped.is_some()),
            held: tally.is_some_and(|tally| tally.held),
            pushes: tally.map_or(0, |tally| tally.pushes),
            push_step: last_push.or(moments.get(first_push).map(|moment| moment.step)),
            first_error: state
                .game()
                .console
                .entries()
                .into_iter()
                .find(|entry| entry.level == Level::Error),
        })
    }
}

fn describe_lane(lane: &Lane) -> LaneInfo {
    let game = &lane.player.game;
    LaneInfo {
        label: lane.label.clone(),
        mode: game.lane_mode.as_ref().map(|lane| lane.mode.name()),
        frame_rate: game.clock.frame_rate,
        fixed_delta_time: game.world.fixed_delta_time,
        gravity: game.world.gravity.into(),
        bodies: (0..game.objects.len().min(Activity::MAX_OBJECTS))
            .map(|index| describe_body(lane, index))
            .collect(),
    }
}

fn describe_body(lane: &Lane, index: usize) -> BodyInfo {
    let game = &lane.player.game;
    let (object, body) = (&game.objects[index], &game.world.bodies[index]);
    let axes = [
        "PositionX",
        "PositionY",
        "PositionZ",
        "RotationX",
        "RotationY",
        "RotationZ",
    ]
    .into_iter()
    .enumerate();
    let frozen =
        axes.filter(|(bit, _)| body.constraints().0 & Constraints::FREEZE_POSITION_X.0 << bit != 0);
    let components = lane
        .components
        .iter()
        .enumerate()
        .filter(|(_, component)| component.objects.contains(&index))
        .take(MAX_COMPONENTS);
    BodyInfo {
        name: object.name.to_string(),
        position: body.position().into(),
        rigidbody: body.has_rigidbody(),
        mass: body.mass(),
        linear_damping: body.linear_damping,
        angular_damping: body.angular_damping,
        inertia_tensor: body.inertia_tensor().into(),
        inertia_tensor_rotation: body.inertia_tensor_rotation().into(),
        use_gravity: body.use_gravity(),
        is_kinematic: body.is_kinematic(),
        interpolate: object.interpolate,
        constraints: frozen.map(|(_, axis)| format!("Freeze{axis}")).collect(),
        max_angular_velocity: body.max_angular_velocity,
        components: components
            .map(|(place, component)| describe_component(lane, component, index, place))
            .collect(),
    }
}

/// `place` is the component's among the lane's.
fn describe_component(
    lane: &Lane,
    component: &Component,
    index: usize,
    place: usize,
) -> ComponentInfo {
    let (game, script) = (&lane.player.game, component.script.clone());
    if component.is_builtin {
        return ComponentInfo {
            fields: builtin_fields(game, &script, index),
            script,
        };
    }
    let mut fields = lane
        .program
        .script(&script)
        .map(|info| info.fields)
        .unwrap_or_default();
    let is_alike = |other: &&Component| other.script == script && other.objects.contains(&index);
    let nth = lane.components[..place].iter().filter(is_alike).count();
    for field in &mut fields {
        if let Ok(value) =
            lane.player
                .behaviour
                .field_of_nth(game, (index, &script, nth), &field.name)
        {
            field.value = value;
        }
    }
    ComponentInfo { script, fields }
}

fn builtin_fields(game: &Game, builtin: &str, index: usize) -> Vec<FieldInfo> {
    let field = |(name, value): (&str, Value)| {
        let (kind, type_name) = match &value {
            Value::Bool(_) => (FieldKind::Bool, "bool".into()),
            Value::Array(parts) => (FieldKind::Vector, format!("Vector{}", parts.len())),
            _ => (FieldKind::Float, "float".into()),
        };
        FieldInfo {
            name: name.into(),
            kind,
            type_name,
            list: false,
            value,
            options: Vec::new(),
            line: 0,
            supplied: false,
            range: None,
            header: None,
            tooltip: None,
        }
    };
    builtins::values(builtin, game, index).map(field).collect()
}
