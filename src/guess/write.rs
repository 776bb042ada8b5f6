//! A draft as an ordinary scene, with one lane.

use super::assumption::Assumption;
use super::buttons;
use super::draft::{Draft, Object, Role};
use crate::flow::ADDED_SCRIPT;
use serde_json::{Map, Value, json};

/// The layer that the floor is on, unless a script asks for another.
pub const GROUND_LAYER: u32 = 3;

pub fn scene(draft: &Draft, source: &str) -> Value {
    let mut objects: Vec<_> = draft.objects.iter().enumerate().collect();
    objects.sort_by_key(|(_, object)| Some(&object.name) != draft.pushed.as_ref());
    let press = |press: &super::draft::Press| match press.up {
        Some(up) => json!({ "key": press.key, "down": press.down, "up": up }),
        None => json!({ "key": press.key, "down": press.down }),
    };
    let mut scene = json!({
        "version": 1,
        "assumptions": draft.assumptions.iter().map(Assumption::stored).collect::<Value>(),
        "world": world(draft),
        "scripts": { super::NAME: source },
        "bodies": objects.into_iter().map(|(index, object)| body(object, draft, index == 0)).collect::<Value>(),
        "keys": draft.presses.iter().map(press).collect::<Value>(),
    });
    if !draft.buttons.is_empty() {
        scene["scripts"][ADDED_SCRIPT] = buttons::script(&draft.buttons).into();
    }
    if !draft.left_out.is_empty() {
        scene["leaveOut"] = json!(draft.left_out);
    }
    if draft.drags_pointer {
        let [from, to] = draft
            .pointer_starts
            .map_or([[2.0, 1.5], [1.0, 0.5]], |[x, y]| {
                [[x, y], [x - 1.0, y + 1.0]]
            });
        scene["pointer"] = json!([{ "time": 0, "at": from }, { "time": 0.8, "at": to }]);
    }
    scene
}

fn world(draft: &Draft) -> Value {
    let mut world = json!({ "physics": if draft.flat { "2D" } else { "3D" } });
    if draft.floor {
        let ground = [
            ("name", json!(draft.ground.name)),
            ("tag", json!(draft.ground.tag)),
            ("layer", json!(draft.ground.layer)),
        ];
        world["ground"] = ground
            .into_iter()
            .filter(|entry| !entry.1.is_null())
            .collect();
    }
    if !draft.layers.is_empty() {
        world["layers"] = draft
            .layers
            .iter()
            .zip(6..)
            .map(|(name, number)| (name.clone(), number.into()))
            .collect::<Map<_, _>>()
            .into();
    }
    world
}

fn body(object: &Object, draft: &Draft, is_first: bool) -> Value {
    let scripts = object
        .components
        .iter()
        .map(|(script, fields)| json!({ "script": script, "fields": fields }));
    let builtins = object
        .builtins
        .iter()
        .filter(|_| object.rigidbody)
        .map(|builtin| json!({ "builtin": builtin }));
    let buttons =
        (is_first && !draft.buttons.is_empty()).then(|| json!({ "script": ADDED_SCRIPT }));
    let frozen: &[&str] = match (draft.upright && object.role == Role::Main, draft.flat) {
        (false, _) => &[],
        (true, true) => &["FreezeRotationZ"],
        (true, false) => &["FreezeRotationX", "FreezeRotationZ"],
    };
    let lift = if is_first && draft.pivot_at_feet {
        object.half_height()
    } else {
        0.0
    };
    let usual = [if object.rigidbody { "sphere" } else { "box" }];
    let shapes = match (&object.shapes[..], &draft.shapes_of_others[..]) {
        ([], asked @ [_, ..]) if !is_first => asked,
        ([], _) => &usual[..],
        (own, _) => own,
    };
    let look = match shapes[0] {
        "box" => Some("crate"),
        "sphere" => Some(if object.role == Role::Other {
            "iron"
        } else {
            "ball"
        }),
        _ => None,
    };
    let mut json = json!({
        "name": object.name,
        "tag": object.tag.as_deref().unwrap_or("Untagged"),
        "look": look.filter(|_| object.is_solid && lift == 0.0),
        "position": [object.position[0], object.position[1] - lift, object.position[2]],
        "rigidbody": object.rigidbody,
        "useGravity": draft.floor,
        "constraints": frozen,
        "components": builtins.chain(scripts).chain(buttons).collect::<Value>(),
    });
    // A smaller collider beside a capsule is at its foot, and a ball beside a box is what touches the floor.
    let collider = |&shape: &&str| {
        let height = match shape {
            "capsule" => 0.0,
            "box" | "polygon" if shapes.contains(&"sphere") && draft.flat => {
                0.55 - object.half_height()
            }
            _ => 0.5 - object.half_height(),
        };
        collider(shape, lift + height, object.trigger, draft.flat)
    };
    let sensor = (is_first && draft.has_sensor).then(|| {
        let axes = if draft.flat { 2 } else { 3 };
        let center = [0.0, lift - object.half_height(), 0.0];
        json!({ "shape": "box", "isTrigger": true, "size": ([0.6, 0.2, 0.6][..axes]), "center": center[..axes] })
    });
    match shapes {
        _ if !object.is_solid => (json["collider"], json["empty"]) = (Value::Null, true.into()),
        [only] if sensor.is_none() => json["collider"] = collider(only),
        _ => json["colliders"] = shapes.iter().map(collider).chain(sensor).collect(),
    }
    if let Some(layer) = object.layer {
        json["layer"] = layer.into();
    }
    if let Some(velocity) = object.velocity {
        json["linearVelocity"] = json!(velocity);
    }
    if let Some(parent) = &object.parent {
        json["parent"] = parent.as_str().into();
    }
    if object.role == Role::Prefab {
        json["prefab"] = true.into();
    } else if !object.is_active {
        json["appearsAt"] = 1e9.into();
    }
    json
}

fn collider(shape: &str, height: f32, is_trigger: bool, flat: bool) -> Value {
    let mut collider = json!({ "shape": if flat && shape == "sphere" { "circle" } else { shape }, "isTrigger": is_trigger });
    if height != 0.0 {
        collider["center"] = json!([0.0, height, 0.0][..if flat { 2 } else { 3 }]);
    }
    if shape == "polygon" {
        collider["points"] = json!([
            [-0.5, -0.5],
            [0.5, -0.5],
            [0.5, 0.2],
            [0.0, 0.5],
            [-0.5, 0.2]
        ]);
    }
    if flat && shape == "capsule" {
        collider["size"] = json!([1, 2]);
    }
    collider
}
