//! The search for positions that no straight drop gets to: floods of shifts and falls, and
//! [turns](super::turns) into what those leave.

use super::climb::Run;
use super::spots::Spots;
use super::start::Start;
use crate::geometry::{Orientation, Piece};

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
            for run in self.start.runs() {
                if !is_done(self) {
                    self.sweep(run);
                }
            }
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
            let start = Start { piece, ..self.start };
            self.highest = self.highest.max(start.box_bottom());
            if start.clearance() >= self.sky {
                self.take_sky();
            } else {
                self.sweep(Run::through(piece, self.fits[piece.orientation as usize].row(piece.y)));
            }
        }
    }

    /// Floods from a whole run, across open space where single steps are slow.
    #[inline(never)]
    fn sweep(&mut self, Run { piece, columns }: Run) {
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
