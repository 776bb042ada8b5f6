//! Lists the files of `lessons/` and `art/` for the library to embed, so that adding one takes no code.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() {
    embed("lessons", |name| {
        name == "lesson.json" || name.ends_with(".cs")
    });
    embed("art", |name| name.ends_with(".svg"));
}

/// Writes `OUT_DIR/<top>.rs`: a slice of (folder, file name, text) for `<top>/*/*`.
fn embed(top: &str, wanted: fn(&str) -> bool) {
    // The packages in `tools/wasm` share this script.
    let mut above = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    let project = above.find(|folder| folder.join("build.rs").exists());
    let root = &project.expect("this script's folder").join(top);
    println!("cargo::rerun-if-changed={}", root.display());
    let mut table = String::from("&[");
    for folder in names_in(root) {
        for name in names_in(&root.join(&folder))
            .iter()
            .filter(|name| wanted(name))
        {
            let text = fs::read_to_string(root.join(&folder).join(name)).expect("a UTF-8 file");
            write!(table, "({folder:?}, {name:?}, {text:?}),").expect("writing to a string");
        }
    }
    let out = Path::new(&env::var_os("OUT_DIR").expect("set by cargo")).join(format!("{top}.rs"));
    fs::write(out, table + "]").expect("a writable OUT_DIR");
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<String> = entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    names.sort();
    names
}
