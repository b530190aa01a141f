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

    /// The row of the bottom of the piece's box.
    #[inline]
    pub fn box_bottom(&self) -> i8 {
        self.piece.y - self.shape().corner(self.piece.orientation).1
    }

    /// How many rows above the stack the piece can get its whole box. From 0 up, it can take every
    /// orientation in every column there.
    #[inline]
    pub fn clearance(&self) -> i8 {
        let highest = (self.arena.board.ceiling() - self.shape().size()) as i8;
        self.box_bottom().min(highest) - self.arena.field.stack_height() as i8
    }
}
