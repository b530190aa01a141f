//! Turns into positions that shifts and falls do not reach.
//!
//! Masks find the few reached positions from which some try of a turn would land on a target. The
//! game's own turn then says where each really goes, so the two cannot disagree.

use core::ops::ControlFlow;

use super::reach::Reach;
use super::spots::{Spots, between_walls};
use crate::geometry::{Kicks, Orientation, Piece, Spin, Spins, Turn, in_every_row};

/// Positions to turn into: one orientation, and the four rows from `4 * word` up.
#[derive(Clone, Copy)]
struct Targets {
    orientation: Orientation,
    word: i8,
    window: u64,
}

/// A turn that was made: where it ended, and by which kick.
type Turned = (Piece, Turn, u8);

impl<const BANDS: usize, const STARTS_WITH_SKY: bool> Reach<'_, BANDS, STARTS_WITH_SKY> {
    /// Turns into unreached positions until there are no more to be had, or `is_done`. Returns
    /// whether it is.
    #[inline(always)]
    pub fn turn_until(&mut self, is_done: impl Fn(&Self) -> bool) -> bool {
        // Each pass goes up the words. A gain may open up one that it has left behind.
        let (mut words, mut has_gained) = (self.unreached_words(), false);
        while !is_done(self) {
            if words == 0 {
                words = if core::mem::take(&mut has_gained) { self.unreached_words() } else { 0 };
            }
            if words == 0 {
                return false;
            }
            let bit = words.trailing_zeros() as usize;
            let (orientation, word) = (Orientation::from_index(bit), bit / 4);
            let is_near = self.has_sky() || 4 * word as i8 <= self.highest_target(orientation);
            let window = if is_near { self.unreached[orientation as usize].word(word) } else { 0 };
            let if_new = |(piece, ..): Turned| {
                if self.is_unreached(piece) {
                    ControlFlow::Break(piece)
                } else {
                    ControlFlow::Continue(())
                }
            };
            match self.try_turns(Targets { orientation, word: word as i8, window }, if_new) {
                ControlFlow::Break(piece) => {
                    self.enter(piece);
                    has_gained = true;
                }
                ControlFlow::Continue(()) => words &= words - 1,
            }
        }
        true
    }

    /// Without the sky, the highest row that one more turn could put the piece on.
    #[inline]
    fn highest_target(&self, orientation: Orientation) -> i8 {
        self.highest + Kicks::REACH + self.start.shape().corner(orientation).1
    }

    /// Bit `4 * word + orientation` for each word with an unreached position.
    #[inline(always)]
    fn unreached_words(&self) -> u64 {
        let has_any = |bit: usize| u64::from(self.unreached[bit % 4].word(bit / 4) != 0);
        (0..4 * Spots::<BANDS>::WORDS).rev().fold(0, |words, bit| 2 * words + has_any(bit))
    }

    /// The best spin of any turn that ends on the cells of `placement`.
    pub fn best_spin(&self, spins: Spins, placement: Piece) -> Spin {
        let (word, window) = (placement.y / 4, 1 << (16 * (placement.y % 4) + placement.x));
        let mut best = Spin::None;
        for orientation in Orientation::ALL {
            let _ = self.try_turns::<()>(
                Targets { orientation, word, window },
                |(piece, turn, kick)| {
                    if piece.has_same_cells(placement) {
                        best = best.max(spins.judge(self.start.arena, &piece, turn, kick));
                    }
                    ControlFlow::Continue(())
                },
            );
        }
        best
    }

    /// Makes every turn that might end on one of `targets`, and shows it to `visit`.
    #[inline(always)]
    fn try_turns<T>(
        &self,
        mut targets: Targets,
        mut visit: impl FnMut(Turned) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        while targets.window != 0 {
            for &turn in self.start.rotation.turns() {
                self.try_turn(targets, turn, &mut visit)?;
            }
            // A try that ends up to six rows under the floor is pushed back to the lowest row.
            let is_pushed_up = self.start.rotation.push_back && matches!(targets.word, -1..=0);
            let window = if is_pushed_up { in_every_row(targets.window as u16) } else { 0 };
            targets = Targets { word: targets.word - 1, window, ..targets };
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn try_turn<T>(
        &self,
        targets: Targets,
        turn: Turn,
        visit: &mut impl FnMut(Turned) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let (arena, rotation) = (self.start.arena, self.start.rotation);
        let from = targets.orientation.turned(turn.reversed());
        let origin = self.start.piece_at(from, 0, 0);
        let in_place = rotation.turn_in_place(&origin, turn);
        let above = if self.has_sky() { between_walls(arena, origin.form) } else { 0 };
        let reached = self.fits[from as usize] & !self.unreached[from as usize];
        let reached = Padded::new(reached, above);

        let mut kicks = rotation.kicks_of(origin.kind).get(from, turn);
        let mut tried = in_place;
        loop {
            let y = 4 * targets.word - tried.y;
            let mut sources = reached.window(y) & self.columns_into(targets.window, tried);
            if sources != 0 && !self.has_sky() && tried != in_place {
                sources &= !self.turning_in_place(in_place, y);
            }
            while sources != 0 {
                let bit = sources.trailing_zeros() as i8;
                sources &= sources - 1;
                let source = origin.moved(bit & 15, y + (bit >> 4));
                if let Some((piece, kick)) = rotation.turn(arena, &source, turn, true) {
                    visit((piece, turn, kick))?;
                }
            }
            let Some((dx, dy)) = kicks.next() else { return ControlFlow::Continue(()) };
            tried = in_place.moved(dx, dy);
        }
    }

    /// The columns of each row from which a move by `tried.x` ends on `targets`.
    #[inline(always)]
    fn columns_into(&self, targets: u64, tried: Piece) -> u64 {
        // A column that wraps round into another row only costs a needless try.
        let mut sources = targets.rotate_right(tried.x as u32);
        if self.start.rotation.push_back {
            let wall = (self.start.arena.board.width - tried.form.width) as i8;
            let rows_at = |x: i8| targets >> x & in_every_row(1);
            let columns_below = |x: i8| (1 << x.clamp(0, 16)) - 1;
            sources |= rows_at(0) * columns_below(-tried.x);
            sources |= rows_at(wall) * (0xFFFF ^ columns_below(wall - tried.x));
        }
        sources
    }

    /// Positions in the four rows from `y` up whose turn fits `in_place`, and so takes no kick. In
    /// open space that is nearly all of them.
    #[inline(never)]
    fn turning_in_place(&self, in_place: Piece, y: i8) -> u64 {
        let fits = Padded::new(self.fits[in_place.orientation as usize], 0).window(y + in_place.y);
        let in_same_row = ((0xFFFF_u64 << 8 >> (8 + in_place.x)) & 0xFFFF) as u16;
        fits.rotate_right(in_place.x as u32) & in_every_row(in_same_row)
    }
}

/// A set of positions with a margin around it, so that reading any four rows needs no branch.
struct Padded([u64; 16]);

impl Padded {
    /// In words, which is further than any turn goes.
    const MARGIN: usize = 2;

    /// `spots`, with nothing below and the word `above` above.
    #[inline(always)]
    fn new<const BANDS: usize>(spots: Spots<BANDS>, above: u64) -> Self {
        let mut words = [0; 16];
        for word in 0..Spots::<BANDS>::WORDS + Self::MARGIN {
            let rows = if word < Spots::<BANDS>::WORDS { spots.word(word) } else { above };
            words[Self::MARGIN + word] = rows;
        }
        Self(words)
    }

    #[inline(always)]
    fn window(&self, y: i8) -> u64 {
        let row = (i32::from(y) + 4 * Self::MARGIN as i32).max(0) as usize;
        let (low, high) = (self.0[row / 4 % 16], self.0[(row / 4 + 1) % 16]);
        let shift = 16 * (row % 4);
        low >> shift | high << 1 << (63 - shift)
    }
}
