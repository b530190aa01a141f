//! The first moves of a piece that starts too low to turn freely.
//!
//! On a stack that high, a kick off its top usually lifts the piece clear. Finding that kick in one
//! row of each orientation is far cheaper than a search of the whole field.

use super::spots::between_walls;
use super::start::Start;
use crate::geometry::{Piece, Turn};

/// A piece that can be in any of some columns of its row.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub piece: Piece,
    pub columns: u16,
}

impl Run {
    /// Where `piece` can slide to, given the columns of its row in which it `fits`.
    #[inline]
    pub fn through(piece: Piece, fits: u16) -> Self {
        let (row, x) = (u32::from(fits), piece.x as u32);
        let (right, left) = ((row >> x).trailing_ones(), (row << (31 - x)).leading_ones());
        Self { piece, columns: ((1_u32 << (x + right)) - (1 << (x + 1 - left))) as u16 }
    }
}

impl Start<'_> {
    /// Where the piece gets by sliding along its row, and then by turns that need no kick.
    #[inline]
    pub fn runs(&self) -> [Run; 4] {
        let start = Run::through(self.piece, self.fits_in_row(self.piece));
        let right = self.turn_along(start, Turn::Clockwise);
        [
            start,
            right,
            self.turn_along(right, Turn::Clockwise),
            self.turn_along(start, Turn::Anticlockwise),
        ]
    }

    /// The piece with a clearance of `sky`, if one kick lifts it there and it can fall back.
    #[inline]
    pub fn climbed(&self, sky: i8) -> Option<Self> {
        let mut rows = self.piece.y..self.arena.field.stack_height() as i8;
        if rows.any(|y| !self.arena.fits(&Piece { y: y + 1, ..self.piece })) {
            return None;
        }
        let start = Run::through(self.piece, self.fits_in_row(self.piece));
        let (mut runs, mut next) = ([start; 3], 1);
        for index in 0..3 {
            for turn in [Turn::Clockwise, Turn::Anticlockwise] {
                let Run { piece: from, columns } = runs[index];
                let turned = self.turn_along(runs[index], turn);
                let mut kicked = columns & !shifted(turned.columns, from.x - turned.piece.x);
                while kicked != 0 {
                    let source = Piece { x: kicked.trailing_zeros() as i8, ..from };
                    kicked &= kicked - 1;
                    let piece = self.rotation.turn(self.arena, &source, turn, true);
                    let start = piece.map(|(piece, _)| Self { piece, ..*self });
                    if start.is_some_and(|start| start.clearance() >= sky) {
                        return start;
                    }
                }
                if let Some(run) = runs.get_mut(next) {
                    (*run, next) = (turned, next + 1);
                }
            }
        }
        None
    }

    /// Where `turn` takes a run without a kick.
    #[inline]
    fn turn_along(&self, from: Run, turn: Turn) -> Run {
        let piece = self.rotation.turn_in_place(&from.piece, turn);
        Run {
            piece,
            columns: shifted(from.columns, piece.x - from.piece.x) & self.fits_in_row(piece),
        }
    }

    /// The columns in which `piece` fits on its row.
    #[inline]
    fn fits_in_row(&self, piece: Piece) -> u16 {
        if !(0..=self.arena.board.ceiling() as i8 - piece.form.height as i8).contains(&piece.y) {
            return 0;
        }
        let blocks = self.arena.field.window(piece.y as usize);
        let blocked =
            piece.form.offsets().into_iter().fold(0, |all, (x, y)| all | blocks >> (16 * y + x));
        (!blocked & between_walls(self.arena, piece.form)) as u16
    }
}

/// `columns`, moved right by -3 to 3.
#[inline]
fn shifted(columns: u16, dx: i8) -> u16 {
    (u32::from(columns) << 3 >> (3 - dx)) as u16
}
