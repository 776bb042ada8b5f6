//! Small changes to working scripts. One that still runs is changed further, so that they add up.

use super::Dice;
use crate::language::programs;
use forcemode_lab::scene::lesson;

const WORDS: &str = "( ) { } [ ] ; , . ? : = == += ?? ?. => < > >> - ! ++ * / % && 0 1 -1 0f 1e38f 2147483647 0.5 0x10 \"a\" 'c' $\"{x}\" \" \
null true this base new var void int float string object bool ref out static const params class struct enum interface virtual override \
abstract return break continue yield case default is as typeof throw if else while foreach in get set value float.NaN Mathf.Infinity \
Vector3 List<int> transform gameObject rb Start Update FixedUpdate Missing Missing.thing \n#if \n#endif ``` 　 “ @ \\";

const STATEMENTS: [&str; 7] = [
    "Destroy(gameObject);",
    "Destroy(this);",
    "Instantiate(gameObject);",
    "gameObject.SetActive(false);",
    "Destroy(GetComponent<Rigidbody>());",
    "StopAllCoroutines();",
    "return;",
];

const FIELD_TYPES: [&str; 14] = [
    "Rigidbody",
    "Rigidbody2D",
    "Transform",
    "GameObject",
    "Collider",
    "BoxCollider",
    "MonoBehaviour",
    "Behaviour",
    "Component",
    "PlayerInput",
    "InputAction",
    "KeyCode",
    "LayerMask",
    "Test",
];
const FIELD_NAMES: [&str; 6] = ["target", "groundCheck", "player", "bullet", "cam", "thing"];

/// Words and single symbols, each with the white space after it.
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

pub struct Pool {
    seeds: Vec<String>,
    /// The text that is being changed, and the latest change of it.
    parent: String,
    last: String,
    /// How many changes are left before another seed is taken.
    rounds: usize,
}

impl Pool {
    pub fn new() -> Self {
        let mut seeds = Vec::new();
        for folder in ["tests/csharp/programs", "tests/script/seeds"] {
            seeds.extend(programs(folder).into_iter().map(|program| program.1));
        }
        for id in lesson::ids() {
            let scene = lesson::scene(id, &serde_json::json!({})).unwrap();
            let scripts = scene["scripts"].as_object().into_iter().flatten();
            seeds.extend(scripts.filter_map(|(_, text)| text.as_str().map(String::from)));
        }
        // The hints' cases, which stand one to a line, lead to the analysis and its fixes.
        let lines = include_str!("../hints.rs").lines();
        let cases = lines
            .filter_map(|line| serde_json::from_str::<String>(line.trim().strip_suffix(',')?).ok());
        seeds.extend(
            cases
                .filter(|case| case.contains("void "))
                .map(|case| crate::hints::script(&case)),
        );
        Self {
            seeds,
            last: String::new(),
            parent: String::new(),
            rounds: 0,
        }
    }

    pub fn next(&mut self, dice: &mut Dice, last_ran: bool) -> String {
        if self.rounds == 0 {
            (self.parent, self.rounds) = (dice.pick(&self.seeds).clone(), 1 + dice.below(40));
        } else if last_ran {
            self.parent = std::mem::take(&mut self.last);
        }
        self.rounds -= 1;
        self.last = mutate(&self.parent, dice.pick(&self.seeds).as_str(), dice);
        self.last.clone()
    }
}

fn mutate(text: &str, donor: &str, dice: &mut Dice) -> String {
    let (own, words): (_, Vec<_>) = (split(text), WORDS.split(' ').collect());
    let mut pieces: Vec<String> = own.iter().map(|&piece| piece.into()).collect();
    let at = dice.below(own.len());
    let is_end = |piece: &&str| piece.starts_with(';');
    let end = at + own[at..].iter().position(is_end).unwrap_or(0);
    let statement_of = |text, dice: &mut Dice| {
        let pieces = split(text);
        let after = &pieces[dice.below(pieces.len())..];
        let statement = after.split(is_end).nth(1).unwrap_or(&[]);
        statement
            .rsplit(|piece| piece.starts_with(['{', '}']))
            .next()
            .unwrap_or(&[])
            .concat()
            + ";"
    };
    match dice.below(15) {
        0 => pieces[at].clear(),
        1 => pieces[at] = format!(" {} ", dice.pick(&words)),
        2 => pieces[at] += &format!(" {} ", dice.pick(&words)),
        3 => pieces[end] += &statement_of(donor, dice),
        4 | 5 => pieces[end] += &statement_of(text, dice),
        6 => pieces[end] += dice.pick(&STATEMENTS),
        // More scripts and more fields make the scene around them harder to guess.
        7 => {
            pieces.push(donor.replace("class ", &format!("class {}{at}", dice.pick(&FIELD_NAMES))))
        }
        8 | 9 => {
            let class = own
                .iter()
                .rposition(|piece| piece.starts_with("MonoBehaviour"));
            let (ty, name) = (dice.pick(&FIELD_TYPES), dice.pick(&FIELD_NAMES));
            let list = dice.pick(&["", "", "[]"]);
            if let Some(brace) = pieces.get_mut(class.map_or(end, |class| class + 1)) {
                *brace += &format!("public {ty}{list} {name}{at};");
            }
        }
        // Like for like often still compiles, and so reaches the machine.
        kind => {
            let sort = |piece: &str| {
                let first = piece.chars().next().unwrap_or(' ');
                (
                    first.is_alphabetic(),
                    first.is_uppercase(),
                    first.is_numeric(),
                    "+-*/%<>".contains(first),
                )
            };
            let wanted = sort(["a", "A", "1", "1", "+"][kind - 10]);
            let at = (at..own.len())
                .find(|&index| sort(own[index]) == wanted)
                .unwrap_or(at);
            let alike: Vec<&str> = own
                .iter()
                .chain(&words)
                .copied()
                .filter(|other| sort(other) == sort(own[at]))
                .collect();
            pieces[at] =
                dice.pick(&alike).trim().to_string() + &own[at][own[at].trim_end().len()..];
        }
    }
    pieces.concat()
}
