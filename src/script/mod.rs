//! The C# interpreter. [`compile`] makes a [`Program`], which lists its scripts with their fields, its
//! keys, its pushes and its notes on what is skipped. A [`Machine`] runs it in one lane.
//!
//! The modules are listed below in the order in which to read them: each imports only from those
//! before it.
//!
//! ```
//! use forcemode_lab::physics::{Body, BodyKind, Pose, World};
//! use forcemode_lab::runtime::{Game, GameObject, Player};
//! use forcemode_lab::script::{Machine, Source, compile};
//!
//! let text = "public class Kick : MonoBehaviour {
//!     public float strength = 1;
//!     void Start() { GetComponent<Rigidbody>().AddForce(strength, 0, 0, ForceMode.Impulse); }
//! }";
//! let program = compile(&[Source { name: "Kick", text }])?;
//!
//! let mut game = Game::new(World::default(), 60.0);
//! let ball = game.add(GameObject::new("Ball"), Body::new(BodyKind::Dynamic, Pose::IDENTITY))?;
//! let mut machine = Machine::new(program);
//! machine.attach(&mut game, ball, "Kick", &[("strength", &3.into())])?;
//!
//! let mut player = Player::new(game, machine, [].into());
//! player.step(&[]);
//! assert_eq!(player.game.world.bodies[ball].linear_velocity().x, 3.0);
//! # Ok::<(), forcemode_lab::error::Error>(())
//! ```

// The words for what can go wrong, and the names that mean something to Unity.
mod problems;

pub(crate) mod words;

pub(crate) mod keys;

// Text to a syntax tree.
pub(crate) mod syntax;

// What the machine works with.
pub(crate) mod value;

pub(crate) mod bytecode;

// The syntax tree to a checked tree, and to bytecode.
pub(crate) mod check;

// What can be read from the checked tree without running.
pub(crate) mod survey;

// A program, and the machine that runs it.
pub(crate) mod machine;

// Unity's API, in C# and in Rust.
mod api;

// Puts it all together.
mod compile;

#[cfg(all(
    target_arch = "wasm32",
    any(feature = "analysis", feature = "precompiled")
))]
pub(crate) mod stored;

#[cfg(feature = "analysis")]
pub use crate::compat::{Hint, NeededBody, Needs, Role};
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use compile::Compilation;
pub(crate) use compile::compile_without;
pub use compile::{Source, compile};
pub(crate) use machine::float_json;
pub use machine::{FieldInfo, FieldKind, Machine, Program, ScriptInfo};

pub use survey::{KeyUse, PushCall};

/// What a script may not exceed.
pub mod limits {
    /// The bytes of one script's text.
    pub const SCRIPT_BYTES: usize = 256 << 10;
    /// Brackets, blocks and the like, one inside another.
    pub const NESTING: usize = 100;
    /// Calls of the script's own methods, one inside another.
    pub const CALL_DEPTH: usize = 200;
    /// Operations in one lane, from one physics step to the next.
    pub const WORK: usize = 2_000_000;
    /// The bytes of live data in one lane.
    pub const MEMORY: usize = 16 << 20;
    /// The colliders on one body, whether a scene or a script puts them there.
    pub const COLLIDERS_ON_BODY: usize = crate::runtime::MAX_COLLIDERS_ON_OBJECT;
}
