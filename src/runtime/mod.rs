//! Unity's frame loop: the clock, input, GameObjects, and when scripts are called.

mod bindings;
mod call;
mod clock;
pub mod console;
mod game;
mod input;
mod key;
mod lane_mode;
mod objects;
mod plane;
mod player;
pub(crate) mod pointer;
mod random;
mod settings;
mod touches;

pub(crate) use bindings::{Binding, Bindings};
pub use call::{Action, Activity, Call, CallSite, Caller, Watch};
pub use clock::Clock;
pub use console::{Console, Entry, Level};
pub use game::{Game, GameObject, MAX_BODIES, MAX_BODIES_WITH_COLLIDERS};
pub use input::{Axis, Input, KeyEvent};
pub use key::KeyCode;
pub use lane_mode::LaneMode;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use objects::Placement;
pub(crate) use objects::{
    ColliderComponent, ColliderKind, ColliderRef, ConstantForce, Engine, GROUND,
    MAX_COLLIDERS_ON_OBJECT, MAX_PATH_POINTS, PlatformEffector, Standing, Surface,
};
pub(crate) use plane::{HAS_2D, turn};
pub use player::{Behaviour, Player, ScheduledCall, Stage};
pub use random::Random;
pub(crate) use settings::{GROUND_LAYER, Settings, ignore_layers};
pub(crate) use touches::Touch;
