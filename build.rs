//! Lists the files of `lessons/` and `art/` for the library to embed, so that adding one takes no code,
//! and trims the interpreter's C#.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() {
    embed("lessons", |name| {
        name == "lesson.json" || name.ends_with(".cs")
    });
    embed("art", |name| name.ends_with(".svg"));
    strip_library();
}

/// Copies the interpreter's C# library to `OUT_DIR` without what only its maintainers read. Lines keep their numbers.
fn strip_library() {
    let root = Path::new("src/script/api");
    println!("cargo::rerun-if-changed={}", root.display());
    for name in names_in(root).iter().filter(|name| name.ends_with(".cs")) {
        let text = fs::read_to_string(root.join(name)).expect("a UTF-8 file");
        let lines: Vec<_> = text
            .lines()
            .map(str::trim)
            .map(|line| if line.starts_with("//") { "" } else { line })
            .collect();
        write_out(name, &lines.join("\n"));
    }
}

fn write_out(name: &str, text: &str) {
    let out = Path::new(&env::var_os("OUT_DIR").expect("set by cargo")).join(name);
    fs::write(out, text).expect("a writable OUT_DIR");
}

/// Writes `OUT_DIR/<top>.rs`: a slice of (folder, file name, text) for `<top>/*/*`.
fn embed(top: &str, wanted: fn(&str) -> bool) {
    println!("cargo::rerun-if-changed={top}");
    let root = Path::new(top);
    let mut table = String::from("&[");
    for folder in names_in(root) {
        for name in names_in(&root.join(&folder))
            .iter()
            .filter(|name| wanted(name))
        {
            let text = fs::read_to_string(root.join(&folder).join(name)).expect("a UTF-8 file");
            // Indentation matters only in the scripts, which the reader sees.
            let text = if name.ends_with(".cs") {
                text
            } else {
                text.lines().map(str::trim).collect()
            };
            write!(table, "({folder:?}, {name:?}, {text:?}),").expect("writing to a string");
        }
    }
    write_out(&format!("{top}.rs"), &(table + "]"));
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<String> = entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    names.sort();
    names
}
