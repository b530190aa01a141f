//! Space, with no time: shapes, the field, and the moves a piece can make in it.

mod arena;
mod block;
mod board;
mod field;
mod field_text;
mod form;
mod kicks;
mod kind;
mod piece;
mod plane;
mod rotation;
mod rows;
mod shape;
mod spin;
mod systems;

pub(crate) use arena::Arena;
pub use block::Block;
pub use board::Board;
pub use field::{Field, Obstructed};
pub use field_text::ParseFieldError;
pub(crate) use form::Form;
pub use kicks::{KickError, Kicks};
pub use kind::{Kind, ParseKindError};
pub use piece::{Cell, Orientation, Piece, Turn};
pub(crate) use plane::in_every_row;
pub use rotation::RotationSystem;
pub use rows::Rows;
pub use shape::{Shape, ShapeError};
pub use spin::{Spin, Spins};
