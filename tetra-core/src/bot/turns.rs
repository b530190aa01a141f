//! Turns into positions that shifts and falls do not reach.
//!
//! Masks find the few reached positions from which some try of a turn would land on a target. The
//! game's own turn then says where each really goes, so the two cannot disagree.

use super::reach::Reach;
use super::spots::between_walls;
use crate::geometry::{Orientation, Piece, Spin, Spins, Turn, in_every_row};

/// Positions to turn into: one orientation, and the four rows from `y` up.
#[derive(Clone, Copy)]
struct Targets {
    orientation: Orientation,
    y: i8,
    window: u64,
}

impl<const WORDS: usize> Reach<'_, WORDS> {
    /// Turns into unreached positions until there are no more to be had, or `is_done`.
    #[inline(never)]
    pub fn turn_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let mut has_gained = self.has_sky || !is_done(self);
        while core::mem::take(&mut has_gained) {
            for orientation in Orientation::ALL {
                for word in (0..WORDS).rev() {
                    let index = orientation as usize;
                    let window = self.fits[index].0[word] & !self.reached[index].0[word];
                    if window == 0 {
                        continue;
                    }
                    let mut gains = false;
                    self.try_turns(
                        Targets { orientation, y: 4 * word as i8, window },
                        |reach, piece, _, _| {
                            gains |= reach.enter(piece);
                        },
                    );
                    if gains && is_done(self) {
                        return;
                    }
                    has_gained |= gains;
                }
            }
        }
    }

    /// The best spin of any turn that ends on the cells of `placement`.
    pub fn best_spin(&mut self, spins: Spins, placement: Piece) -> Spin {
        let mut best = Spin::None;
        for orientation in Orientation::ALL {
            let targets = Targets { orientation, y: placement.y, window: 1 << placement.x };
            if self.piece(orientation, placement.x, placement.y).has_same_cells(placement) {
                self.try_turns(targets, |reach, piece, turn, kick| {
                    if piece.has_same_cells(placement) {
                        best = best.max(spins.judge(reach.start.arena, piece, turn, kick));
                    }
                });
            }
        }
        best
    }

    /// Makes every turn that might end on one of `targets`, and shows `visit` where it did.
    #[inline(always)]
    fn try_turns(&mut self, targets: Targets, mut visit: impl FnMut(&mut Self, Piece, Turn, u8)) {
        let (arena, rotation) = (self.start.arena, self.start.rotation);
        // A try that ends under the floor is pushed back up to the lowest row.
        let floor = in_every_row(targets.window as u16);
        let sunk = [-4, -8].map(|y| Targets { y, window: floor, ..targets });
        let is_pushed_up = rotation.push_back && targets.y == 0 && floor != 0;

        for targets in [targets].into_iter().chain(sunk.into_iter().filter(|_| is_pushed_up)) {
            for &turn in rotation.turns() {
                let from = targets.orientation.turned(turn.reversed());
                let in_place = rotation.turn_in_place(self.piece(from, 0, 0), turn);
                let kicks = rotation.kicks_of(in_place.kind).get(from, turn);
                for (dx, dy) in [(0, 0)].into_iter().chain(kicks) {
                    let tried = in_place.moved(dx, dy);
                    let y = targets.y - tried.y;
                    let mut sources =
                        self.window(from, y) & self.columns_into(targets.window, tried);
                    while sources != 0 {
                        let bit = sources.trailing_zeros() as i8;
                        sources &= sources - 1;
                        let source = self.piece(from, bit % 16, y + bit / 16);
                        if let Some((piece, kick)) = rotation.turn(arena, source, turn, true) {
                            visit(self, piece, turn, kick);
                        }
                    }
                }
            }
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

    /// The reached positions in the four rows from `y` up, which may be outside those searched.
    #[inline(always)]
    fn window(&self, orientation: Orientation, y: i8) -> u64 {
        let form = self.piece(orientation, 0, 0).form;
        let above = if self.has_sky { between_walls(self.start.arena, form) } else { 0 };
        let word = |index: i8| match usize::try_from(index) {
            Ok(index) => self.reached[orientation as usize].0.get(index).copied().unwrap_or(above),
            Err(_) => 0,
        };
        let pair = u128::from(word(y >> 2)) | u128::from(word((y >> 2) + 1)) << 64;
        (pair >> (16 * (y & 3))) as u64
    }
}
