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

/// As [`mentions`], but only at the start of a word of `name`: `leftWing` has "wing", and `swinging` has not.
#[cfg(feature = "analysis")]
pub fn starts_a_word(name: &str, words: &[&str]) -> bool {
    let name = &name.as_bytes()[..name.len().min(100)];
    let is_start = |&index: &usize| {
        index == 0 || name[index].is_ascii_uppercase() || !name[index - 1].is_ascii_alphabetic()
    };
    (0..name.len()).filter(is_start).any(|index| {
        let is_here = |word: &&str| {
            name[index..]
                .get(..word.len())
                .is_some_and(|part| part.eq_ignore_ascii_case(word.as_bytes()))
        };
        words.iter().any(is_here)
    })
}
