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
    // A script may have thousands of unknown words, and as many names, so most are ruled out
    // cheaply: one edit changes the length by at most one, and the set of letters by two.
    let (allowed, own) = ((word.len() / 4).min(2), letters(word));
    let alike = |name: &&str| {
        word.len() < COMPARED
            && name.len().abs_diff(word.len()) <= 2
            && (letters(name) ^ own).count_ones() as usize <= 2 * allowed
    };
    let (name, edits) = nearest(word, &mut names.iter().copied().take(400).filter(alike))?;
    (edits <= allowed).then_some(name)
}

/// A bit for each ASCII character in `name`, in either case. Some share a bit.
fn letters(name: &str) -> u32 {
    let ascii = name.bytes().filter(u8::is_ascii);
    ascii.fold(0, |bits, byte| bits | 1 << (byte % 32))
}

/// The start of a name, in lower case.
pub fn folded(name: &str) -> String {
    name.chars()
        .take(COMPARED)
        .map(|c| c.to_ascii_lowercase())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_two_wrong_letters_in_a_long_name_are_a_slip(
            name in "[a-zA-Z0-9_]{8,20}",
            slips in prop::array::uniform2((0..8usize, "[a-zA-Z0-9_]")),
        ) {
            let mut word = name.to_uppercase();
            for (at, letter) in slips {
                word.replace_range(at..=at, &letter);
            }
            prop_assert_eq!(slip_for(&word, &["", &name]), Some(&*name));
        }
    }
}
