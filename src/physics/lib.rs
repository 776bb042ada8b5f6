//! Unity's Rigidbody in f32, stepped as PhysX steps it.
