//! How pieces appear and turn.

use super::{Arena, Board, Kicks, Kind, Orientation, Piece, Shape, Turn};

/// The shapes of the pieces, and how they turn.
///
/// A turn is tried in place, then at each of its kicks, and the first try that fits wins. Start
/// from one of the constants and change what you like; see [`Shape`] and [`Kicks`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct RotationSystem {
    /// The shape of each kind, in the order of [`Kind::ALL`].
    pub shapes: [Shape; 7],
    /// The kicks of every kind but I.
    pub kicks: Kicks,
    /// The kicks of I.
    pub i_kicks: Kicks,
    /// Whether [`Input::ROTATE_180`](crate::Input::ROTATE_180) turns the piece.
    pub half_turns: bool,
    /// Whether a try that sticks out through a wall or the floor is first pushed back inside.
    pub push_back: bool,
}

impl RotationSystem {
    /// A piece of `kind` as it appears, with its corner on (0, 0): what a preview or the hold slot
    /// shows.
    #[inline]
    pub const fn preview(&self, kind: Kind) -> Piece {
        self.piece(kind, Orientation::Spawn, 0, 0)
    }

    /// The point that `piece` turns about, as `(x, y)` in half cells from the field's bottom-left
    /// corner. The centre of cell (0, 0) is (1, 1).
    pub fn pivot(&self, piece: Piece) -> (i32, i32) {
        let shape = self.shape(piece.kind);
        let ((left, bottom), (x, y)) = (shape.corner(piece.orientation), shape.pivot());
        (
            2 * i32::from(piece.x - left) + i32::from(x),
            2 * i32::from(piece.y - bottom) + i32::from(y),
        )
    }

    #[inline]
    pub(crate) const fn shape(&self, kind: Kind) -> &Shape {
        &self.shapes[kind as usize]
    }

    #[inline]
    pub(crate) const fn kicks_of(&self, kind: Kind) -> &Kicks {
        if matches!(kind, Kind::I) { &self.i_kicks } else { &self.kicks }
    }

    /// The turns that a player can make.
    #[inline]
    pub(crate) fn turns(&self) -> &'static [Turn] {
        &[Turn::Clockwise, Turn::Anticlockwise, Turn::Half][..2 + usize::from(self.half_turns)]
    }

    /// A piece with its corner on `(x, y)`.
    #[inline]
    pub(crate) const fn piece(&self, kind: Kind, orientation: Orientation, x: i8, y: i8) -> Piece {
        Piece { form: self.shape(kind).forms[orientation as usize], x, y, kind, orientation }
    }

    /// A piece of `kind` at its spawn position, whether or not it fits.
    #[inline]
    pub(crate) const fn spawn(&self, board: &Board, kind: Kind) -> Piece {
        let shape = self.shape(kind);
        let (left, bottom) = shape.corner(Orientation::Spawn);
        let box_x = (board.width - shape.size()) as i8 / 2;
        let y =
            (board.height as i8 + 1 - shape.size() as i8 + bottom).saturating_add(board.spawn_row);
        self.piece(kind, Orientation::Spawn, box_x + left, y)
    }

    /// `piece` after `turn`, with its box where it was.
    #[inline]
    pub(crate) const fn turn_in_place(&self, piece: &Piece, turn: Turn) -> Piece {
        let (shape, to) = (self.shape(piece.kind), piece.orientation.turned(turn));
        let (old, new) = (shape.corner(piece.orientation), shape.corner(to));
        self.piece(piece.kind, to, piece.x + new.0 - old.0, piece.y + new.1 - old.1)
    }

    /// The first try of `turn` that fits, and its number: 0 in place, then the kicks from 1.
    /// Unless `may_lift`, a try that raises the box is skipped.
    #[inline(always)]
    pub(crate) fn turn(
        &self,
        arena: Arena<'_>,
        piece: &Piece,
        turn: Turn,
        may_lift: bool,
    ) -> Option<(Piece, u8)> {
        let turned = self.turn_in_place(piece, turn);
        // Most turns fit as they are, and are spared the setting up of the loop.
        if arena.fits(&turned) {
            Some((turned, 0))
        } else {
            self.try_each(arena, piece, turn, may_lift)
        }
    }

    #[inline(never)]
    fn try_each(
        &self,
        arena: Arena<'_>,
        piece: &Piece,
        turn: Turn,
        may_lift: bool,
    ) -> Option<(Piece, u8)> {
        let turned = self.turn_in_place(piece, turn);
        let mut kicks = self.kicks_of(piece.kind).get(piece.orientation, turn);
        let (mut tried, mut number) = (turned, 0);
        loop {
            if self.push_back {
                tried.x = tried.x.min((arena.board.width - tried.form.width) as i8).max(0);
                tried.y = tried.y.max(0);
            }
            if (may_lift || tried.y <= turned.y) && arena.fits(&tried) {
                return Some((tried, number));
            }
            let (dx, dy) = kicks.next()?;
            (tried, number) = (turned.moved(dx, dy), number + 1);
        }
    }
}
