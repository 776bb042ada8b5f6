//! Unity's frame loop: the clock, input, GameObjects, and when scripts are called.

mod call;
mod clock;
pub mod console;
mod game;
mod input;
mod key;
mod lane_mode;
mod player;
mod random;

pub use call::{Action, Activity, Call, CallSite, Caller, Watch};
pub use clock::Clock;
pub use console::{Console, Entry, Level};
pub use game::{Game, GameObject, MAX_BODIES, MAX_BODIES_WITH_COLLIDERS};
pub use input::{Axis, Input, KeyEvent};
pub use key::KeyCode;
pub use lane_mode::LaneMode;
pub(crate) use player::Part;
pub use player::{Behaviour, Player, ScheduledCall, Stage};
pub use random::Random;
