//! Which known name a mistyped one was meant to be.

/// Longer names are compared by their start, since the cost is the product of the two lengths.
const COMPARED: usize = 64;

/// The first of `names` that takes the fewest edits to make from `word`, and how many. Case is ignored.
pub fn nearest<'a>(
    word: &str,
    names: &mut dyn Iterator<Item = &'a str>,
) -> Option<(&'a str, usize)> {
    let (word, mut best) = (folded(word), None);
    for name in names {
        let edits = strsim::osa_distance(&word, &folded(name));
        if best.is_none_or(|(_, fewest)| edits < fewest) {
            best = Some((name, edits));
        }
    }
    best
}

/// The nearest name, if it is near enough for `word` to be a slip of the finger.
pub fn slip_for<'a>(word: &str, names: &[&'a str]) -> Option<&'a str> {
    // A script may have thousands of unknown words, and as many names.
    let alike = |name: &&str| word.len() < COMPARED && name.len().abs_diff(word.len()) <= 2;
    let (name, edits) = nearest(word, &mut names.iter().copied().take(400).filter(alike))?;
    (edits <= (word.len() / 4).min(2)).then_some(name)
}

/// The start of a name, in lower case.
pub fn folded(name: &str) -> String {
    name.chars()
        .take(COMPARED)
        .map(|c| c.to_ascii_lowercase())
        .collect()
}
