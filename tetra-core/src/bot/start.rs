//! What a search starts from.

use crate::geometry::{Arena, Orientation, Piece, RotationSystem, Shape};

/// A piece in an arena, and how it turns.
#[derive(Clone, Copy)]
pub(super) struct Start<'a> {
    pub arena: Arena<'a>,
    pub rotation: &'a RotationSystem,
    pub piece: Piece,
}

impl<'a> Start<'a> {
    #[inline]
    pub fn shape(&self) -> &'a Shape {
        self.rotation.shape(self.piece.kind)
    }

    /// The piece in another position.
    #[inline]
    pub fn piece_at(&self, orientation: Orientation, x: i8, y: i8) -> Piece {
        self.rotation.piece(self.piece.kind, orientation, x, y)
    }

    /// How many rows above the stack the piece can get its whole box. From 0 up, it can take every
    /// orientation in every column there.
    #[inline]
    pub fn clearance(&self) -> i8 {
        let bottom = self.piece.y - self.shape().corner(self.piece.orientation).1;
        let highest = (self.arena.board.ceiling() - self.shape().size()) as i8;
        bottom.min(highest) - self.arena.field.stack_height() as i8
    }

    /// Whether the piece *has the sky*: it reaches every position with nothing over it, and is as
    /// high as any turn into another can start, given kicks that go at most so many `rows` down.
    #[inline]
    pub fn has_sky(&self, rows: i8) -> bool {
        // A covered position has its box two rows or more below the top of the stack.
        self.clearance() >= (rows - 2).max(0)
    }
}
