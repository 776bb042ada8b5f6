//! Seeded mutation of working scripts. Whatever comes of it must be refused with a place, or run,
//! without a panic. `FUZZ_SECONDS=600` goes on for that long, and `FUZZ_SEED` starts elsewhere.

use crate::lane::*;
use forcemode_lab::runtime::Random;
use std::time::Instant;

const WORDS: &str = "( ) { } [ ] ; , . ? : = == += ?? ?. => < > >> - ! ++ * / % && 0 1 -1 0f 1e38f 2147483647 0.5 \"a\" 'c' $\"{x}\" \" \
null true this base new var void int float string object bool ref out static const params class struct enum interface virtual override \
abstract return break continue yield case default is as typeof throw if else while foreach in get set value float.NaN Mathf.Infinity \
Vector3 List<int> transform gameObject rb Start Missing Missing.thing Destroy(gameObject); Destroy(this); Instantiate(gameObject); \
gameObject.SetActive(false); Destroy(GetComponent<Rigidbody>()); StopAllCoroutines(); \n#if \n#endif ``` 　 “ @ \\";

fn split(text: &str) -> Vec<&str> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    for ((_, before), (index, c)) in text.char_indices().zip(text.char_indices().skip(1)) {
        if !(c.is_whitespace() || (is_word(before) && is_word(c))) {
            pieces.push(&text[start..index]);
            start = index;
        }
    }
    pieces.push(&text[start..]);
    pieces
}

fn mutate(seeds: &[Vec<&str>], random: &mut Random) -> String {
    let mut below = |count: usize| random.bits() as usize % count;
    let words: Vec<&str> = WORDS.split(' ').collect();
    let own = &seeds[below(seeds.len())];
    let mut pieces: Vec<String> = own.iter().map(|&piece| piece.into()).collect();
    for _ in 0..=below(3) / 2 * below(5) {
        let at = below(pieces.len());
        let after_statement = (at..pieces.len())
            .find(|&index| pieces[index].starts_with(';'))
            .unwrap_or(at);
        match below(8) {
            0 => pieces[at].clear(),
            1 => pieces[at] = format!(" {} ", words[below(words.len())]),
            2 => pieces[at] += &format!(" {} ", words[below(words.len())]),
            3 => {
                let other = &seeds[below(seeds.len())];
                let from = below(other.len());
                let statement = other[from..]
                    .split(|piece| piece.starts_with(';'))
                    .nth(1)
                    .unwrap_or(&[]);
                pieces[after_statement] += &(statement.concat() + ";");
            }
            4 => {
                pieces[after_statement] += words
                    .iter()
                    .filter(|word| word.ends_with(");"))
                    .nth(below(6))
                    .unwrap()
            }
            // Like for like often still compiles, and so reaches the machine.
            _ => {
                let sort = |piece: &str| {
                    piece
                        .chars()
                        .next()
                        .map(|c| (c.is_alphabetic(), c.is_uppercase(), c.is_numeric()))
                };
                let mut others = (0..200).map(|turn| {
                    if turn % 2 == 0 {
                        own[below(own.len())]
                    } else {
                        words[below(words.len())]
                    }
                });
                pieces[at] = format!(
                    "{} ",
                    others
                        .find(|other| sort(other) == sort(&pieces[at]))
                        .unwrap_or("")
                );
            }
        }
    }
    pieces.concat()
}

#[test]
fn mutated_scripts_never_panic() {
    on_small_stack(|| {
        let setting = |name| {
            std::env::var(name)
                .ok()
                .map(|value| value.parse::<u32>().unwrap())
        };
        let mut texts: Vec<String> = crate::language::programs("tests/csharp/programs")
            .into_iter()
            .map(|program| program.1)
            .collect();
        texts.extend(
            crate::language::programs("tests/script/seeds")
                .into_iter()
                .map(|program| program.1),
        );
        let seeds: Vec<Vec<&str>> = texts.iter().map(|text| split(text)).collect();
        let (began, first) = (Instant::now(), setting("FUZZ_SEED").unwrap_or(0));
        let (mut tried, mut ran) = (0, 0);
        while setting("FUZZ_SECONDS").map_or(tried < 150, |seconds| {
            began.elapsed().as_secs() < seconds.into()
        }) {
            let text = mutate(&seeds, &mut Random::new(first + tried));
            let outcome = std::panic::catch_unwind(|| match pasted(&text) {
                Ok(lane) => {
                    let player = lane.run(25).player;
                    player.behaviour.hints(&player.game);
                    player.behaviour.program().scripts();
                    1
                }
                Err(error) => {
                    assert!(
                        error
                            .script
                            .as_deref()
                            .is_none_or(|script| script == "Test"),
                        "{error}"
                    );
                    0
                }
            });
            ran += outcome.unwrap_or_else(|_| panic!("FUZZ_SEED={} gave:\n{text}", first + tried));
            tried += 1;
        }
        println!("{tried} scripts, of which {ran} ran");
        assert!(
            ran * 20 > tried,
            "only {ran} of {tried} reached the machine"
        );
    });
}

#[test]
fn the_seeds_themselves_run_without_error() {
    for (path, text) in crate::language::programs("tests/script/seeds") {
        let lane = pasted(&text)
            .unwrap_or_else(|error| panic!("{path:?}: {error}"))
            .run(100);
        assert_eq!(lane.errors(), [], "{path:?}: {:?}", lane.log());
    }
}
