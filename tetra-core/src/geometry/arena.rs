//! Where a piece can be, and how far it can travel.

use super::{Board, Field, Piece};

/// A field inside the walls and ceiling of a board.
#[derive(Clone, Copy)]
pub(crate) struct Arena<'a> {
    pub board: &'a Board,
    pub field: &'a Field,
}

impl Arena<'_> {
    #[inline]
    pub fn fits(self, piece: Piece) -> bool {
        self.field.has_room(piece, self.board.width)
            && piece.y as u8 + piece.form.height <= self.board.ceiling()
    }

    /// Whether a piece that fits can move one column in the direction `dx`, 1 or -1.
    #[inline]
    pub fn can_shift(self, piece: Piece, dx: i8) -> bool {
        self.field.has_room(piece.moved(dx, 0), self.board.width)
    }

    /// Where a piece that fits stops, if it goes on shifting in the direction `dx`.
    #[inline(never)]
    pub fn slide(self, mut piece: Piece, dx: i8) -> Piece {
        while self.can_shift(piece, dx) {
            piece.x += dx;
        }
        piece
    }

    /// Whether a piece that fits has the floor or a block under it.
    #[inline]
    pub fn is_resting(self, piece: Piece) -> bool {
        piece.y == 0 || self.field.overlaps(piece.moved(0, -1))
    }

    /// Where a piece that fits stops, if it falls for at most `rows`.
    #[inline]
    pub fn fall(self, piece: Piece, rows: u32) -> Piece {
        let goal = (piece.y as u32).saturating_sub(rows) as i8;
        // Nothing is in the way above the stack.
        let y = piece.y.min(goal.max(self.field.stack_height() as i8));
        let mut piece = Piece { y, ..piece };
        while piece.y > goal && !self.is_resting(piece) {
            piece.y -= 1;
        }
        piece
    }

    /// Where a piece that fits comes to rest.
    #[inline]
    pub fn land(self, piece: Piece) -> Piece {
        self.fall(piece, u32::MAX)
    }

    /// Where a new piece starts from its spawn position, or `None` if that is blocked.
    #[inline(always)]
    pub fn admit(self, piece: Piece) -> Option<Piece> {
        let (drop, ceiling) = (self.board.spawn_drop, i32::from(self.board.ceiling()));
        // A spawn is between the walls, and most are well above the stack.
        if (self.field.stack_height() + 1..=ceiling - piece.height()).contains(&piece.y.into()) {
            return Some(piece.moved(0, -i8::from(drop)));
        }
        self.admit_near_blocks(piece)
    }

    #[cold]
    fn admit_near_blocks(self, piece: Piece) -> Option<Piece> {
        self.fits(piece).then(|| self.fall(piece, self.board.spawn_drop.into()))
    }
}
