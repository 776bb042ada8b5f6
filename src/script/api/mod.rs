//! Unity's API, apart from the language. It is declared in C#, in the `.cs` files here, and most of
//! it is written there too. A member marked `extern` is bound by name to a Rust function in a table.
//!
//! In these files every member is public unless it says `internal`, `[Lanes]` marks a struct of up
//! to four floats, and `[Skipped]` a member that is accepted and listed as having no effect.

mod colliders;
mod components;
mod frame;
mod input;
mod language;
mod math;
mod natives;
mod objects;
mod physics;
mod physics2d;
mod rigidbody;
mod rigidbody2d;
#[cfg(test)]
mod tests;
mod transform;

pub use natives::{call, native};

use super::syntax::{File, Tree};
use crate::error::Result;
use crate::runtime::{HAS_2D, KeyCode};
use natives::{Arguments, Native, Table};

/// A file's name and its text.
macro_rules! library {
    ($name:literal) => {
        ($name, include_str!($name))
    };
}

/// The library's files. The first opens with the types of `bytecode::types`.
static FILES: &[(&str, &str)] = &[
    library!("language.cs"),
    library!("exceptions.cs"),
    library!("math.cs"),
    library!("vectors.cs"),
    library!("object.cs"),
    library!("game_object.cs"),
    library!("components.cs"),
    library!("transform.cs"),
    library!("time.cs"),
    library!("coroutines.cs"),
    library!("rigidbody.cs"),
    library!("colliders.cs"),
    library!("rigidbody2d.cs"),
    library!("colliders2d.cs"),
    library!("collisions.cs"),
    library!("queries.cs"),
    library!("physics.cs"),
    library!("physics2d.cs"),
    library!("input.cs"),
    library!("pointer.cs"),
    library!("lifetime.cs"),
    library!("engine.cs"),
];

static TABLES: [Table; 12] = [
    language::TABLE,
    math::TABLE,
    objects::TABLE,
    components::TABLE,
    transform::TABLE,
    frame::TABLE,
    input::TABLE,
    rigidbody::TABLE,
    for_2d(rigidbody2d::TABLE),
    colliders::TABLE,
    physics::TABLE,
    for_2d(physics2d::TABLE),
];

/// Empty where there is no 2D physics, so that the other tables keep their numbers.
const fn for_2d(table: Table) -> Table {
    if HAS_2D { table } else { &[] }
}

/// The library, ready for the reader's files to be added.
pub fn parse() -> Result<Tree> {
    let (mut tree, key_codes) = (Tree::default(), key_codes());
    for &(name, text) in FILES.iter().chain(&[("KeyCode", &*key_codes)]) {
        tree.add(File {
            name: name.into(),
            text: text.into(),
            library: true,
        })?;
    }
    Ok(tree)
}

/// `KeyCode`, which is declared from the runtime's list.
fn key_codes() -> String {
    let mut text = String::from("enum KeyCode {");
    for (key, name) in KeyCode::all() {
        text += &format!("{name} = {},", key.0);
    }
    text + "}"
}
