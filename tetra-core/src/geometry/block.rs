//! One filled cell.

use super::Kind;

/// What a filled cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    /// Part of a piece of this kind.
    Piece(Kind),
    /// Garbage, which belongs to no piece.
    Garbage,
}

impl Block {
    /// The kind of the piece that left it, or `None` for garbage.
    #[inline]
    pub const fn kind(self) -> Option<Kind> {
        match self {
            Self::Piece(kind) => Some(kind),
            Self::Garbage => None,
        }
    }

    /// Three bits: a kind's index, or 7.
    #[inline]
    pub(super) const fn code(self) -> u8 {
        match self {
            Self::Piece(kind) => kind as u8,
            Self::Garbage => 7,
        }
    }
}
