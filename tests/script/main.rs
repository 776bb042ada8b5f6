//! The C# interpreter, through its public face.

mod cases;
mod diagnosis;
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
mod twins;
mod unity;
mod waiting;
