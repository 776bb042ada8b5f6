//! The C# interpreter, through its public face.

mod assumptions;
mod cases;
mod diagnosis;
mod experiments;
mod fields;
mod fuzz;
mod guessing;
mod hints;
mod lane;
mod language;
mod limits;
mod lookalikes;
mod manual;
mod mistakes;
mod mover;
mod neighbours;
mod occasions;
mod pasted;
mod ranks;
mod retuning;
mod scenes;
mod strides;
mod trials;
mod twins;
mod unity;
mod waiting;
