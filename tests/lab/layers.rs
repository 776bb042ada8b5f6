//! Imports run one way: a module names only those listed before it.

use std::fs;
use std::path::Path;

#[rustfmt::skip]
const CRATE: &[&str] = &[
    "error", "spelling", "runtime", "script", "scene", "simulation", "flow", "diagnose", "guess", "complete", "stage", "bindings",
];
#[rustfmt::skip]
const SCRIPT: &[&str] = &[
    "problems", "words", "keys", "syntax", "value", "bytecode", "check", "survey", "machine", "api", "compile", "stored",
];

/// The code of each file of a module, with how many `super`s lead from there to the module's parent.
fn sources(path: &Path, depth: usize, found: &mut Vec<(String, usize, String)>) {
    if let Ok(entries) = fs::read_dir(path) {
        entries.for_each(|entry| sources(&entry.unwrap().path(), depth + 1, found));
    } else if path.extension().is_none_or(|extension| extension == "rs")
        && !path.ends_with("tests.rs")
    {
        let text = fs::read_to_string(path.with_extension("rs")).unwrap();
        let code = text
            .split("mod tests {")
            .next()
            .unwrap()
            .lines()
            .filter(|line| !line.trim().starts_with("//"));
        found.push((
            path.display().to_string(),
            depth - usize::from(path.ends_with("mod.rs")),
            code.collect(),
        ));
    }
}

/// The names right after `prefix`, alone or in braces.
fn named_after<'a>(code: &'a str, prefix: &str) -> Vec<&'a str> {
    let first_word = |text: &'a str| {
        text.trim()
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
            .unwrap()
    };
    let lists = code
        .split(prefix)
        .skip(1)
        .flat_map(|rest| match rest.strip_prefix('{') {
            Some(list) => list.split(';').next().unwrap().split(',').collect(),
            None => vec![rest],
        });
    lists.map(first_word).collect()
}

/// Each import of a later layer. `path` is how the crate names their parent.
fn backward_imports(folder: &str, path: &str, layers: &[&str]) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, layer) in layers.iter().enumerate() {
        let mut files = Vec::new();
        sources(&Path::new(folder).join(layer), 1, &mut files);
        for (file, depth, code) in files {
            let upward = "super::".repeat(depth);
            let names = [path, &upward]
                .into_iter()
                .flat_map(|prefix| named_after(&code, prefix));
            // What `script` exports comes from its last layers.
            let is_later = |name: &&str| {
                layers[index + 1..].contains(name)
                    || (layers == SCRIPT && ["Program", "Machine", "Source"].contains(name))
            };
            faults.extend(
                names
                    .filter(is_later)
                    .map(|name| format!("{file} imports {name}")),
            );
        }
    }
    faults
}

#[test]
fn the_layers_of_the_crate_import_one_way() {
    assert_eq!(backward_imports("src", "crate::", CRATE), [""; 0]);
}

#[test]
fn the_layers_of_the_interpreter_import_one_way() {
    assert_eq!(
        backward_imports("src/script", "crate::script::", SCRIPT),
        [""; 0]
    );
}

#[test]
fn an_import_the_wrong_way_would_be_seen() {
    let faults = backward_imports("src/script", "crate::script::", &["check", "syntax"]);
    assert!(
        faults.contains(&"src/script/check/mod.rs imports syntax".into()),
        "{faults:?}"
    );
}
