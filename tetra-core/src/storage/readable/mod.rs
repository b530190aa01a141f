//! The serde impls that a derive cannot write: those that check what they read, and those that
//! have a friendlier form in a text format.

mod array;
mod changes;
mod game;
mod kicks;
mod rotation;
mod rules;
mod shape;
mod speed;
mod text;
mod values;
