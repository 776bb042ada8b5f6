//! A compiled program as data, for the wasm that has no compiler. It is read only by the build that wrote it.

use super::bytecode::Bytecode;
use super::machine::Program;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Serialize, Deserialize)]
pub struct Stored {
    names: Vec<Rc<str>>,
    code: Rc<Bytecode>,
    /// As JSON, which its parts are shaped for.
    survey: String,
}

impl Stored {
    /// Nothing if the program needs what that wasm lacks: the notes on what is skipped, and perhaps 2D physics.
    #[cfg(feature = "analysis")]
    pub fn of(program: &Program, has_2d: bool) -> Option<Self> {
        let classes_2d = ["Rigidbody2D", "Collider2D", "Collision2D", "Physics2D"];
        let is_2d = classes_2d.iter().any(|name| program.uses_class(name, None));
        if (is_2d && !has_2d) || !program.notes().is_empty() {
            return None;
        }
        Some(Self {
            names: program.names.clone(),
            code: program.code.clone(),
            survey: serde_json::to_string(&program.survey).ok()?,
        })
    }

    #[cfg(feature = "precompiled")]
    pub fn restore(self) -> Option<Program> {
        // Its names of keys and modes are `&'static str`, and the program is kept for good.
        let survey = serde_json::from_str(self.survey.leak()).ok()?;
        Some(Program::new(
            self.code,
            self.names,
            survey,
            super::api::call,
        ))
    }
}
