//! Unity's `Rigidbody.AddForce` in all four `ForceMode`s, side by side.

mod decimal;
pub mod error;
pub use forcemode_physics as physics;
pub mod runtime;
pub mod scene;
pub mod script;
pub mod simulation;

#[cfg(target_arch = "wasm32")]
mod bindings;
#[cfg(target_arch = "wasm32")]
mod stage;
