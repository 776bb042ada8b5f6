//! Unity's `KeyCode`.

/// A key or mouse button, by Unity's number for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyCode(pub u16);

/// Runs of names with consecutive numbers: the first number, then the names.
const RUNS: &[(u16, &str)] = &[
    (0, "None"),
    (8, "Backspace Tab"),
    (13, "Return"),
    (27, "Escape"),
    (32, "Space"),
    (39, "Quote"),
    (
        43,
        "Plus Comma Minus Period Slash Alpha0 Alpha1 Alpha2 Alpha3 Alpha4 Alpha5 Alpha6 Alpha7 Alpha8 Alpha9 Colon Semicolon Less Equals Greater",
    ),
    (
        91,
        "LeftBracket Backslash RightBracket Caret Underscore BackQuote A B C D E F G H I J K L M N O P Q R S T U V W X Y Z",
    ),
    (127, "Delete"),
    (
        256,
        "Keypad0 Keypad1 Keypad2 Keypad3 Keypad4 Keypad5 Keypad6 Keypad7 Keypad8 Keypad9 KeypadPeriod KeypadDivide KeypadMultiply KeypadMinus KeypadPlus KeypadEnter KeypadEquals UpArrow DownArrow RightArrow LeftArrow Insert Home End PageUp PageDown F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12",
    ),
    (
        301,
        "CapsLock ScrollLock RightShift LeftShift RightControl LeftControl RightAlt LeftAlt RightCommand LeftCommand",
    ),
    (323, "Mouse0 Mouse1 Mouse2 Mouse3 Mouse4 Mouse5 Mouse6"),
    (
        330,
        "JoystickButton0 JoystickButton1 JoystickButton2 JoystickButton3 JoystickButton4 \
         JoystickButton5 JoystickButton6 JoystickButton7 JoystickButton8 JoystickButton9 \
         JoystickButton10 JoystickButton11 JoystickButton12 JoystickButton13 JoystickButton14 \
         JoystickButton15 JoystickButton16 JoystickButton17 JoystickButton18 JoystickButton19",
    ),
    (
        350,
        "Joystick1Button0 Joystick1Button1 Joystick1Button2 Joystick1Button3 Joystick1Button4 \
         Joystick1Button5 Joystick1Button6 Joystick1Button7 Joystick1Button8 Joystick1Button9 \
         Joystick1Button10 Joystick1Button11 Joystick1Button12 Joystick1Button13 Joystick1Button14 \
         Joystick1Button15 Joystick1Button16 Joystick1Button17 Joystick1Button18 Joystick1Button19",
    ),
    (
        370,
        "Joystick2Button0 Joystick2Button1 Joystick2Button2 Joystick2Button3 Joystick2Button4 \
         Joystick2Button5 Joystick2Button6 Joystick2Button7 Joystick2Button8 Joystick2Button9 \
         Joystick2Button10 Joystick2Button11 Joystick2Button12 Joystick2Button13 Joystick2Button14 \
         Joystick2Button15 Joystick2Button16 Joystick2Button17 Joystick2Button18 Joystick2Button19",
    ),
];

impl KeyCode {
    /// Every key with its name in Unity's `KeyCode` enum.
    pub fn all() -> impl Iterator<Item = (KeyCode, &'static str)> {
        RUNS.iter()
            .flat_map(|&(first, names)| (first..).map(KeyCode).zip(names.split(' ')))
    }

    /// The key called `name` in Unity's enum, such as `Space` or `LeftArrow`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::all()
            .find(|&(_, known)| known == name)
            .map(|(key, _)| key)
    }

    /// This key's name in Unity's enum.
    pub fn name(self) -> &'static str {
        Self::all()
            .find(|&(key, _)| key == self)
            .map_or("None", |(_, name)| name)
    }
}
