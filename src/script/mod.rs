//! The C# interpreter: scan and parse (`syntax`), check and compile (`check`), run (`machine`), with
//! Unity's API apart from the language (`api`).
//!
//! - [`compile`] makes a [`Program`], which lists its scripts with their fields, its keys, its
//!   pushes, its notes on what is skipped, and the [`Needs`] from which to build a scene.
//! - A [`Machine`] runs it in one lane: attach scripts, read and set fields, ask for [`Hint`]s.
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

mod api;
mod bytecode;
mod check;
mod directory;
mod hints;
mod keys;
mod machine;
mod problems;
mod program;
mod survey;
mod syntax;
mod value;
mod words;

pub use hints::Hint;
pub(crate) use machine::float_json;
pub use machine::{FieldInfo, FieldKind, Machine};
pub use program::{Program, ScriptInfo, Source, compile};
pub use survey::{KeyUse, NeededBody, Needs, PushCall, Role};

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
    pub const COLLIDERS_ON_BODY: usize = 16;
}
