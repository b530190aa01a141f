//! The list of placements.

use core::iter::FusedIterator;

use arrayvec::ArrayVec;

use super::spots::Spots;
use super::survey::ALL_BANDS;
use crate::geometry::{Form, Kind, Orientation, Piece};

/// Four [words](Spots::word): sixteen rows of corners, for one orientation.
type Sheet = [u64; 4];

/// The places where a piece can come to rest, one for each distinct set of cells.
///
/// The same field and piece always give the same order, but it is no sorted one. Where two
/// orientations cover the same cells, the placement faces the first of them, whichever gets there.
#[derive(Clone, Debug)]
#[must_use]
pub struct Placements {
    kind: Kind,
    forms: [Form; 4],
    /// From the floor up, with the four orientations at each height.
    sheets: ArrayVec<Sheet, { 4 * ALL_BANDS / 2 }>,
    /// The first sheet that has corners left.
    next_sheet: usize,
    layer: Layer,
    len: u32,
}

/// The words of a sheet laid over one another, with the lowest corner of any that then coincide.
///
/// Most columns have one resting place, so a layer's length is easy for a processor to predict,
/// where that of a single word is not.
#[derive(Clone, Copy, Debug)]
struct Layer {
    corners: u64,
    /// The two bits of the number of each corner's word. They are kept rotated, so that rotating
    /// back by a corner's bit leaves them worth the 4 and 8 rows that they stand for.
    word: [u64; 2],
    /// The piece that the lowest bit of the sheet stands for.
    origin: Piece,
}

impl Layer {
    /// Takes a layer out of `sheet`.
    #[inline]
    fn peel(sheet: &mut Sheet, origin: Piece) -> Self {
        let [a, b, c, d] = *sheet;
        *sheet = [0, b & a, c & (a | b), d & (a | b | c)];
        let [b, c, d] = [b ^ sheet[1], c ^ sheet[2], d ^ sheet[3]];
        Self {
            corners: a | b | c | d,
            word: [(b | d).rotate_left(2), (c | d).rotate_left(3)],
            origin,
        }
    }

    /// Takes one corner out of a layer that is not empty. A whole piece would come back packed
    /// into an integer, at a cost.
    #[inline]
    fn pop(&mut self) -> (i8, i8) {
        let bit = self.corners.trailing_zeros();
        self.corners &= self.corners - 1;
        let rows = (self.word[0].rotate_right(bit) & 4) + (self.word[1].rotate_right(bit) & 8);
        let y = u64::from(self.origin.y as u8) | (rows + u64::from(bit / 16));
        ((bit % 16) as i8, y as i8)
    }
}

impl Placements {
    /// The `len` placements whose corners are `found`.
    #[inline(always)]
    pub(super) fn new<const BANDS: usize>(
        kind: Kind,
        forms: [Form; 4],
        found: &[Spots<BANDS>; 4],
        len: u32,
    ) -> Self {
        let mut sheets = ArrayVec::new();
        for index in 0..4 * BANDS.div_ceil(2) {
            let word = |word| if word < 2 * BANDS { found[index % 4].word(word) } else { 0 };
            sheets.push(core::array::from_fn(|offset| word(index / 4 * 4 + offset)));
        }
        let origin = Piece { form: forms[0], x: 0, y: 0, kind, orientation: Orientation::Spawn };
        let layer = Layer { corners: 0, word: [0; 2], origin };
        Self { kind, forms, sheets, next_sheet: 0, layer, len }
    }

    #[inline(never)]
    pub(super) fn none() -> Self {
        Self::new(Kind::I, [Form::trim(0xF).0; 4], &[Spots::<0>::NONE; 4], 0)
    }

    /// The piece that the lowest bit of sheet number `index` stands for.
    #[inline]
    fn origin(&self, index: usize) -> Piece {
        let (form, orientation) = (self.forms[index % 4], Orientation::from_index(index));
        Piece { form, x: 0, y: 16 * (index / 4) as i8, kind: self.kind, orientation }
    }

    /// The placement that has the kind and cells of `piece`, in a list that has not been started.
    #[inline]
    pub(super) fn find_like(&self, piece: Piece) -> Option<Piece> {
        let index = self.forms.iter().position(|&form| form == piece.form)?;
        let (x, y) = (piece.x as u8, usize::from(piece.y as u8));
        let rows = self.sheets.get(y / 16 * 4 + index)?[y / 4 % 4] >> (16 * (y % 4));
        let is_listed = x < 16 && rows >> x & 1 == 1 && piece.kind == self.kind;
        is_listed.then_some(Piece { orientation: Orientation::from_index(index), ..piece })
    }
}

impl Iterator for Placements {
    type Item = Piece;

    #[inline(always)]
    fn next(&mut self) -> Option<Piece> {
        self.len = self.len.checked_sub(1)?;
        while self.layer.corners == 0 {
            let origin = self.origin(self.next_sheet);
            let sheet = self.sheets.get_mut(self.next_sheet)?;
            self.layer = Layer::peel(sheet, origin);
            self.next_sheet += usize::from(sheet[1] | sheet[2] | sheet[3] == 0);
        }
        let (x, y) = self.layer.pop();
        Some(Piece { x, y, ..self.layer.origin })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len as usize, Some(self.len as usize))
    }

    /// This keeps a layer and its sheet in registers, which `next` cannot.
    #[inline]
    fn fold<B, F: FnMut(B, Piece) -> B>(self, mut folded: B, mut f: F) -> B {
        let mut layer = self.layer;
        let (mut index, mut sheet) = (self.next_sheet, [0; 4]);
        loop {
            while layer.corners != 0 {
                let (x, y) = layer.pop();
                folded = f(folded, Piece { x, y, ..layer.origin });
            }
            while sheet[0] | sheet[1] | sheet[2] | sheet[3] == 0 {
                let Some(&next) = self.sheets.get(index) else { return folded };
                (sheet, layer.origin) = (next, self.origin(index));
                index += 1;
            }
            layer = Layer::peel(&mut sheet, layer.origin);
        }
    }

    #[inline]
    fn count(self) -> usize {
        self.len as usize
    }
}

impl ExactSizeIterator for Placements {}
impl FusedIterator for Placements {}
