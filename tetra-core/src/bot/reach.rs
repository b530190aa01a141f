//! The search for positions that no straight drop gets to: floods of shifts and falls, and
//! [turns](super::turns) into what those leave.

use super::spots::Spots;
use super::start::Start;
use crate::geometry::{Kicks, Orientation, Piece};

/// Where a piece fits in the lowest `8 * BANDS` rows, and which of that it is not known to reach.
pub(super) struct Reach<'a, const BANDS: usize> {
    pub start: Start<'a>,
    /// Whether every position above the stack counts as reached.
    pub has_sky: bool,
    /// By orientation. One that repeats an earlier one's form is filled in by the search.
    pub fits: [Spots<BANDS>; 4],
    pub unreached: [Spots<BANDS>; 4],
    /// The resting places that no orientation has reached, by the first that has their cells.
    pub wanted: [Spots<BANDS>; 4],
}

impl<const BANDS: usize> Reach<'_, BANDS> {
    /// Searches until nothing more can be reached, or `is_done`. Returns whether it is.
    #[inline(never)]
    pub fn search(&mut self, is_done: impl Fn(&Self) -> bool) -> bool {
        let shape = self.start.shape();
        for index in 1..4 {
            let twin = shape.twin(Orientation::ALL[index]) as usize;
            (self.fits[index], self.unreached[index]) = (self.fits[twin], self.unreached[twin]);
        }
        if !self.has_sky {
            self.enter_turning(&is_done);
        }
        self.turn_until(is_done)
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
        if self.has_sky {
            let passed = Spots::in_row(piece.y, 1 << piece.x);
            self.flood(piece.orientation, self.unreached[piece.orientation as usize] & !passed);
        } else {
            self.sweep(piece);
            if (Start { piece, ..self.start }).clearance() >= Kicks::REACH {
                self.take_sky();
            }
        }
    }

    /// Floods from the piece, and from each orientation that it can turn to where it is.
    #[inline(never)]
    fn enter_turning(&mut self, is_done: &impl Fn(&Self) -> bool) {
        let Start { arena, rotation, piece } = self.start;
        self.sweep(piece);
        for (turn, times) in [(rotation.turns()[0], 2), (rotation.turns()[1], 1)] {
            let mut piece = piece;
            for _ in 0..times {
                let turned = rotation.turn(arena, piece, turn, true).filter(|_| !is_done(self));
                let Some((turned, _)) = turned else { break };
                self.sweep(turned);
                piece = turned;
            }
        }
    }

    /// Floods from `piece` across open space, where single steps would be slow.
    #[inline(never)]
    fn sweep(&mut self, piece: Piece) {
        let (index, x) = (piece.orientation as usize, piece.x as u32);
        let row = u32::from(self.fits[index].row(piece.y));
        let (right, left) = ((row >> x).trailing_ones(), (row << (31 - x)).leading_ones());
        let run = (1_u32 << (x + right)).saturating_sub(1 << (x + 1 - left));
        let passed = Spots::in_row(piece.y, run as u16).fallen(self.fits[index]);
        self.flood(piece.orientation, self.unreached[index] & !passed);
    }

    /// Goes on as if the piece had started above the stack, where it has now climbed.
    #[cold]
    fn take_sky(&mut self) {
        let stack = self.start.arena.field.stack_height();
        for orientation in Orientation::ALL {
            let unreached = &mut self.unreached[orientation as usize];
            *unreached = *unreached & Spots::lowest(stack as u8);
            self.sweep(self.start.piece_at(orientation, 0, stack as i8));
        }
        self.has_sky = true;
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
