//! Unity's `Rigidbody.AddForce` in all four `ForceMode`s, side by side.
//!
//! [`simulation::Simulation`] runs a lesson or a [`scene::Scene`], C# scripts included. For bodies
//! alone, use [`physics::World`], as `examples/four_modes.rs` does.

pub mod error;
pub use forcemode_physics as physics;
pub mod runtime;
pub mod scene;
pub mod script;
pub mod simulation;
mod spelling;

#[cfg(target_arch = "wasm32")]
mod bindings;
#[cfg(target_arch = "wasm32")]
mod stage;

/// The parts of the stage that need no canvas, so that their tests run natively.
#[cfg(all(test, not(target_arch = "wasm32")))]
#[allow(dead_code)]
mod stage {
    mod camera;
    mod extents;
    mod polyline;
}
