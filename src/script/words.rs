//! Lists of words, kept as one string each: far less wasm than a slice of strings.

/// The methods that Unity calls by name. The six from `OnCollisionEnter` also go by their names with `2D`.
pub const MESSAGES: &str = "Awake OnEnable Start FixedUpdate Update LateUpdate OnDisable OnDestroy \
OnCollisionEnter OnCollisionStay OnCollisionExit OnTriggerEnter OnTriggerStay OnTriggerExit \
OnMouseDown OnMouseUp OnMouseDrag";

/// Whether `word` is in a list of words parted by single spaces.
pub fn among(word: &str, list: &str) -> bool {
    position(word, list).is_some()
}

/// Where `word` is in a list of words parted by single spaces.
pub fn position(word: &str, list: &str) -> Option<usize> {
    let mut words = list.as_bytes().split(|&byte| byte == b' ');
    words.position(|other| other == word.as_bytes())
}

/// Whether any of the lower-case `words` is part of the start of `name`, in any case.
pub fn mentions(name: &str, words: &str) -> bool {
    let name = &name.as_bytes()[..name.len().min(100)];
    let mut words = words.as_bytes().split(|&byte| byte == b' ');
    words.any(|word| {
        name.windows(word.len())
            .any(|part| part.eq_ignore_ascii_case(word))
    })
}
