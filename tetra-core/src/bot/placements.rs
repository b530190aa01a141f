//! The list of placements.

use core::iter::FusedIterator;

use arrayvec::ArrayVec;

use super::reach::ALL_WORDS;
use super::spots::Spots;
use crate::geometry::Piece;

/// The places where a piece can come to rest, one for each distinct set of cells.
///
/// They come by orientation, then from the floor up, then from the left. Where two orientations
/// cover the same cells, the placement faces the first of them, whichever gets there.
#[derive(Clone, Debug, Default)]
pub struct Placements {
    /// For each orientation, a piece at the origin and the corners that are left to list.
    sets: ArrayVec<(Piece, u64), { 4 * ALL_WORDS }>,
    next: u32,
    len: u32,
}

impl Placements {
    #[inline(always)]
    pub(super) fn push<const WORDS: usize>(&mut self, origin: Piece, corners: Spots<WORDS>) {
        for (word, corners) in corners.0.into_iter().enumerate() {
            self.sets.push((origin.moved(0, 4 * word as i8), corners));
        }
        self.len += corners.len();
    }

    /// Whether one of the placements that are left covers the same cells as `piece`.
    #[inline]
    pub(super) fn covers(&self, piece: Piece) -> bool {
        let origin = Piece { x: 0, y: piece.y & !3, ..piece };
        let bit = 16 * (piece.y & 3) + (piece.x & 15);
        piece.x & !15 == 0
            && self
                .sets
                .iter()
                .any(|&(other, set)| other.has_same_cells(origin) && set >> bit & 1 == 1)
    }
}

impl Iterator for Placements {
    type Item = Piece;

    #[inline]
    fn next(&mut self) -> Option<Piece> {
        self.len = self.len.checked_sub(1)?;
        loop {
            let (origin, corners) = self.sets.get_mut(self.next as usize)?;
            if *corners != 0 {
                let bit = corners.trailing_zeros() as i8;
                *corners &= *corners - 1;
                return Some(origin.moved(bit & 15, bit >> 4));
            }
            self.next += 1;
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len as usize, Some(self.len as usize))
    }

    #[inline]
    fn count(self) -> usize {
        self.len as usize
    }
}

impl ExactSizeIterator for Placements {}
impl FusedIterator for Placements {}
