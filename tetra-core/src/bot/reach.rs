//! The search for positions that no straight drop gets to: floods of shifts and falls, and
//! [turns](super::turns) into what those leave.

use super::spots::Spots;
use super::start::Start;
use crate::geometry::{Orientation, Piece, Turn};

/// Where a piece fits in the lowest `8 * BANDS` rows, and which of that it is not known to reach.
pub(super) struct Reach<'a, const BANDS: usize, const STARTS_WITH_SKY: bool> {
    pub start: Start<'a>,
    /// The clearance from which every position above the stack counts as reached, and whether the
    /// piece has climbed to it.
    pub sky: i8,
    pub has_climbed: bool,
    /// Without the sky, the highest that the bottom of the piece's box has been.
    pub highest: i8,
    /// By orientation. One that repeats an earlier one's form is filled in by the search.
    pub fits: [Spots<BANDS>; 4],
    pub unreached: [Spots<BANDS>; 4],
    /// The resting places that no orientation has reached, by the first that has their cells.
    pub wanted: [Spots<BANDS>; 4],
}

impl<const BANDS: usize, const STARTS_WITH_SKY: bool> Reach<'_, BANDS, STARTS_WITH_SKY> {
    /// Searches until nothing more can be reached, or `is_done`. Returns whether it is.
    #[inline(never)]
    pub fn search(&mut self, is_done: impl Fn(&Self) -> bool) -> bool {
        let shape = self.start.shape();
        for index in 1..4 {
            let twin = shape.twin(Orientation::ALL[index]) as usize;
            (self.fits[index], self.unreached[index]) = (self.fits[twin], self.unreached[twin]);
        }
        if !self.has_sky() {
            self.enter_turning(&is_done);
        }
        self.turn_until(is_done)
    }

    /// A constant in the usual search, which then carries none of the code for tall stacks.
    #[inline(always)]
    pub fn has_sky(&self) -> bool {
        STARTS_WITH_SKY || self.has_climbed
    }

    #[inline]
    pub fn has_every_resting_place(&self) -> bool {
        let [a, b, c, d] = self.wanted;
        (a | b | c | d).is_empty()
    }

    /// Whether `piece`, which fits, is in the rows searched and not yet reached.
    #[inline]
    pub fn is_unreached(&self, piece: Piece) -> bool {
        self.unreached[piece.orientation as usize].row(piece.y) >> piece.x & 1 == 1
    }

    /// Floods from `piece`, which is unreached.
    #[inline(always)]
    pub fn enter(&mut self, piece: Piece) {
        if self.has_sky() {
            let passed = Spots::in_row(piece.y, 1 << piece.x);
            self.flood(piece.orientation, self.unreached[piece.orientation as usize] & !passed);
        } else {
            self.highest = self.highest.max(Start { piece, ..self.start }.box_bottom());
            if self.is_in_sky(piece) {
                self.take_sky();
            } else {
                self.sweep(piece, self.run_through(piece));
            }
        }
    }

    /// Floods from the piece, and from the turns that fit in place as it slides along its row.
    #[inline(never)]
    fn enter_turning(&mut self, is_done: &impl Fn(&Self) -> bool) {
        let start = (self.start.piece, self.run_through(self.start.piece));
        let right = self.turn_along(start, Turn::Clockwise);
        let left = self.turn_along(start, Turn::Anticlockwise);
        let rows = [start, right, self.turn_along(right, Turn::Clockwise), left];
        // A kick off the top of the stack usually lifts the piece clear, which saves the floods.
        if rows.iter().any(|&row| self.can_climb_from(row)) {
            return self.take_sky();
        }
        for (piece, columns) in rows {
            if !is_done(self) {
                self.sweep(piece, columns);
            }
        }
    }

    /// Where `turn` takes a piece from any of `columns` in its row without a kick.
    #[inline]
    fn turn_along(&self, (from, columns): (Piece, u16), turn: Turn) -> (Piece, u16) {
        let piece = self.start.rotation.turn_in_place(from, turn);
        let fits = self.fits[piece.orientation as usize].row(piece.y);
        (piece, shifted(columns, piece.x - from.x) & fits)
    }

    /// Whether a quarter turn from any of `columns` in its row kicks a piece up to the sky.
    #[inline]
    fn can_climb_from(&self, (from, columns): (Piece, u16)) -> bool {
        [Turn::Clockwise, Turn::Anticlockwise].into_iter().any(|turn| {
            let (turned, in_place) = self.turn_along((from, columns), turn);
            let mut kicked = columns & !shifted(in_place, from.x - turned.x);
            while kicked != 0 {
                let source = Piece { x: kicked.trailing_zeros() as i8, ..from };
                kicked &= kicked - 1;
                let turned = self.start.rotation.turn(self.start.arena, source, turn, true);
                if turned.is_some_and(|(piece, _)| self.is_in_sky(piece)) {
                    return true;
                }
            }
            false
        })
    }

    #[inline]
    fn is_in_sky(&self, piece: Piece) -> bool {
        Start { piece, ..self.start }.clearance() >= self.sky
    }

    /// The columns that `piece`, which fits, can slide to.
    #[inline]
    fn run_through(&self, piece: Piece) -> u16 {
        let (row, x) =
            (u32::from(self.fits[piece.orientation as usize].row(piece.y)), piece.x as u32);
        let (right, left) = ((row >> x).trailing_ones(), (row << (31 - x)).leading_ones());
        ((1_u32 << (x + right)) - (1 << (x + 1 - left))) as u16
    }

    /// Floods from `piece` in each of `columns`, across open space where single steps are slow.
    #[inline(never)]
    fn sweep(&mut self, piece: Piece, columns: u16) {
        let index = piece.orientation as usize;
        let passed = Spots::in_row(piece.y, columns).fallen(self.fits[index]);
        self.flood(piece.orientation, self.unreached[index] & !passed);
    }

    /// Goes on as if the piece had started above the stack, where it has now climbed.
    #[inline(never)]
    fn take_sky(&mut self) {
        let air = !Spots::lowest(self.start.arena.field.stack_height() as u8);
        for (index, orientation) in Orientation::ALL.into_iter().enumerate() {
            self.flood(orientation, self.unreached[index] & (self.fits[index] | air).covered());
        }
        self.has_climbed = true;
    }

    /// Takes from `unreached` all that shifts and falls lead to, and keeps the rest.
    #[inline(always)]
    fn flood(&mut self, orientation: Orientation, mut unreached: Spots<BANDS>) {
        if !unreached.is_empty() {
            unreached = unreached.flooded(self.fits[orientation as usize]);
        }
        self.unreached[orientation as usize] = unreached;
        let wanted = &mut self.wanted[self.start.shape().twin(orientation) as usize];
        *wanted = *wanted & unreached;
    }
}

/// `columns`, moved right by -3 to 3.
#[inline]
fn shifted(columns: u16, dx: i8) -> u16 {
    (u32::from(columns) << 3 >> (3 - dx)) as u16
}
