//! The list of placements.

use core::iter::FusedIterator;

use arrayvec::ArrayVec;

use super::spots::Spots;
use super::survey::ALL_BANDS;
use crate::geometry::{Form, Kind, Orientation, Piece, RotationSystem, Shape, Turn};

/// The places where a piece can come to rest, one for each distinct set of cells.
///
/// They come by orientation, then from the floor up, then from the left. Where two orientations
/// cover the same cells, the placement faces the first of them, whichever gets there.
#[derive(Clone, Debug)]
#[must_use]
pub struct Placements {
    /// The corners, as so many `words` of [`Spots`] for each orientation.
    corners: ArrayVec<u64, { 4 * 2 * ALL_BANDS }>,
    words: u8,
    forms: [Form; 4],
    /// The next of `corners` to list, and what is left of the one before.
    next: u32,
    current: u64,
    /// The piece that bit 0 of `current` stands for.
    origin: Piece,
    len: u32,
}

impl Placements {
    /// The `len` placements whose corners are `found`.
    #[inline(always)]
    pub(super) fn new<const BANDS: usize>(
        shape: &Shape,
        kind: Kind,
        found: &[Spots<BANDS>; 4],
        len: u32,
    ) -> Self {
        let mut corners = ArrayVec::new();
        for spots in found {
            (0..Spots::<BANDS>::WORDS).for_each(|word| corners.push(spots.word(word)));
        }
        let origin =
            Piece { form: shape.forms[0], x: 0, y: 0, kind, orientation: Orientation::Spawn };
        Self {
            corners,
            words: Spots::<BANDS>::WORDS as u8,
            forms: shape.forms,
            next: 1,
            current: found[0].word(0),
            origin,
            len,
        }
    }

    #[inline(never)]
    pub(super) fn none() -> Self {
        Self::new(&RotationSystem::SRS.shapes[0], Kind::I, &[Spots::<1>::NONE; 4], 0)
    }

    /// The placement that has the kind and cells of `piece`, whether or not it has been listed.
    #[inline]
    pub(super) fn find_like(&self, piece: Piece) -> Option<Piece> {
        let index = self.forms.iter().position(|&form| form == piece.form)?;
        let (word, words) = (piece.y as usize / 4, usize::from(self.words));
        let is_inside = word < words && piece.x & !15 == 0 && piece.kind == self.origin.kind;
        let is_listed = is_inside
            && self.corners[index * words + word] >> (16 * (piece.y & 3) + piece.x) & 1 == 1;
        is_listed.then_some(Piece { orientation: Orientation::ALL[index], ..piece })
    }
}

impl Iterator for Placements {
    type Item = Piece;

    #[inline]
    fn next(&mut self) -> Option<Piece> {
        self.len = self.len.checked_sub(1)?;
        while self.current == 0 {
            self.current = *self.corners.get(self.next as usize)?;
            self.next += 1;
            self.origin.y += 4;
            if self.origin.y as u8 == 4 * self.words {
                let orientation = self.origin.orientation.turned(Turn::Clockwise);
                let form = self.forms[orientation as usize];
                self.origin = Piece { form, y: 0, orientation, ..self.origin };
            }
        }
        let bit = self.current.trailing_zeros() as i8;
        self.current &= self.current - 1;
        Some(Piece { x: bit & 15, y: self.origin.y + (bit >> 4), ..self.origin })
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
