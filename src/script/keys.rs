//! The names by which scripts ask for keys, as a new Unity project has them set up.

use super::words::mentions;
use crate::runtime::{Axis, KeyCode};

/// The axes and buttons of a new project.
pub const USUAL_AXES: &[&str] = &[
    "Horizontal",
    "Vertical",
    "Jump",
    "Fire1",
    "Fire2",
    "Fire3",
    "Submit",
    "Cancel",
    "Mouse X",
    "Mouse Y",
    "Mouse ScrollWheel",
];

/// A key by the Input Manager's name for it: `space`, `left shift`, `up`, `1`, `[1]`.
pub fn key(name: &str) -> Option<KeyCode> {
    let mut plain = String::new();
    plain.extend(name.chars().take(30).filter(|c| c.is_ascii_alphanumeric()));
    let plain = match plain.as_str() {
        "up" | "down" | "left" | "right" => plain + "arrow",
        "leftctrl" | "rightctrl" => format!("{}control", &plain[..plain.len() - 4]),
        "enter" => "keypadenter".into(),
        _ if matches!(plain.as_bytes(), [b'0'..=b'9']) => format!(
            "{}{plain}",
            if name.starts_with('[') {
                "keypad"
            } else {
                "alpha"
            }
        ),
        _ => plain,
    };
    KeyCode::all()
        .find(|(_, known)| known.eq_ignore_ascii_case(&plain))
        .map(|(key, _)| key)
}

/// The key behind a member of the Input System's `Keyboard` or `Mouse`, such as `leftShiftKey`.
pub fn control(member: &str) -> Option<KeyCode> {
    key(match member {
        "leftButton" => "mouse 0",
        "rightButton" => "mouse 1",
        "middleButton" => "mouse 2",
        "enterKey" => "return",
        "shiftKey" => "left shift",
        "ctrlKey" | "leftCtrlKey" => "left ctrl",
        "rightCtrlKey" => "right ctrl",
        "altKey" => "left alt",
        _ => member.strip_suffix("Key")?.trim_start_matches("digit"),
    })
}

/// The axis or button of a new project that a name is a slip for. `Jump2` may well have been added.
pub fn axis_meant(name: &str) -> Option<&'static str> {
    let is_added =
        |meant: &&str| name.contains(*meant) || (name.starts_with("Fire") && !name.contains(' '));
    crate::spelling::slip_for(name, USUAL_AXES).filter(|meant| !is_added(meant))
}

/// The key behind `Input.GetButton(name)`. A button that the author added gets the key of a like action.
pub fn button(name: &str) -> Option<KeyCode> {
    KeyCode::from_name(match name {
        "Jump" => "Space",
        "Fire1" => "Mouse0",
        "Fire2" => "Mouse1",
        "Fire3" => "Mouse2",
        "Submit" => "Return",
        "Cancel" => "Escape",
        "Horizontal" => "D",
        "Vertical" => "W",
        // Unity's names are case-sensitive, and this slip is one that it reports.
        _ if name.is_empty() || axis_meant(name).is_some() => return None,
        _ => return action(name),
    })
}

/// The axis behind `Input.GetAxis(name)`, also for a second player's `Horizontal2` and the like.
pub fn axis(name: &str) -> Option<Axis> {
    match name {
        "Horizontal" => Some(Axis::Horizontal),
        "Vertical" => Some(Axis::Vertical),
        _ if axis_meant(name).is_some() && name != name.to_uppercase() => None,
        _ if mentions(name, &["horizontal"]) => Some(Axis::Horizontal),
        _ => mentions(name, &["vertical"]).then_some(Axis::Vertical),
    }
}

/// The key that we bind to an Input System action, going by its name.
pub fn action(name: &str) -> Option<KeyCode> {
    let keys: [(&[&str], &str); 7] = [
        (&["fire", "attack", "shoot", "click"], "Mouse0"),
        (&["sprint", "run", "dash", "boost"], "LeftShift"),
        (&["crouch", "slide"], "C"),
        (&["interact"], "E"),
        (&["pause", "menu"], "Escape"),
        (&["reset", "restart", "reload"], "R"),
        (&["look", "aim", "mouse"], "None"),
    ];
    KeyCode::from_name(
        keys.iter()
            .find(|(words, _)| mentions(name, words))
            .map_or("Space", |(_, key)| key),
    )
}

/// The axis that such an action gives as a `float`, if it does not sound like a button.
pub fn action_axis(name: &str) -> Option<Axis> {
    if mentions(name, &["vertical", "forward", "pitch", "throttle"]) {
        return Some(Axis::Vertical);
    }
    mentions(
        name,
        &[
            "move",
            "rotat",
            "turn",
            "steer",
            "horizontal",
            "walk",
            "wasd",
            "direction",
        ],
    )
    .then_some(Axis::Horizontal)
}

/// Whether a tag, a layer or a variable is probably the author's word for the floor.
pub fn sounds_like_ground(name: &str) -> bool {
    mentions(
        name,
        &[
            "ground", "floor", "terrain", "plane", "platform", "stage", "feet", "foot", "地面",
            "床",
        ],
    ) && !mentions(name, &["background", "planet", "airplane"])
}
