//! The C# interpreter, through its public face.

mod lane;
mod unity;
