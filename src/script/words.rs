//! Names that mean something to Unity, and reading a meaning into those that a script chooses.

/// The methods that Unity calls by name. The six from `OnCollisionEnter` also go by their names with `2D`.
#[cfg(feature = "analysis")]
#[rustfmt::skip]
pub const MESSAGES: &[&str] = &[
    "Awake", "OnEnable", "Start", "FixedUpdate", "Update", "LateUpdate", "OnDisable", "OnDestroy",
    "OnCollisionEnter", "OnCollisionStay", "OnCollisionExit", "OnTriggerEnter", "OnTriggerStay",
    "OnTriggerExit", "OnMouseDown", "OnMouseUp", "OnMouseDrag",
];

/// Also as Spanish and Portuguese tutorials call it.
#[cfg(feature = "analysis")]
pub const JUMPS: &[&str] = &["jump", "salto", "saltar", "pular", "pulo"];

/// Whether any of the lower-case `words` is part of the start of `name`, in any case.
pub fn mentions(name: &str, words: &[&str]) -> bool {
    let name = name[..name.floor_char_boundary(100)].to_ascii_lowercase();
    words.iter().any(|word| name.contains(word))
}
