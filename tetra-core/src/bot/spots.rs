//! Sets of positions, and the shifts and falls that apply to a whole set at once.

use core::array::from_fn;
use core::ops::{BitAnd, BitOr, Not};

use wide::u64x2;

use crate::geometry::{Arena, Form, in_every_row};

/// The positions in four rows at which `form` is between the walls.
#[inline]
pub(super) fn between_walls(arena: Arena<'_>, form: Form) -> u64 {
    in_every_row(((2_u32 << (arena.board.width - form.width)) - 1) as u16)
}

/// A set of positions for the corner of a piece, in the lowest `8 * BANDS` rows.
///
/// A band is two *words* of four rows, each laid out as a window of the field. It is a vector
/// register where the target has them: the optimiser does not find that by itself.
#[derive(Clone, Copy)]
pub(super) struct Spots<const BANDS: usize>([u64x2; BANDS]);

impl<const BANDS: usize> Spots<BANDS> {
    pub const NONE: Self = Self([u64x2::ZERO; BANDS]);
    pub const WORDS: usize = 2 * BANDS;

    #[inline(always)]
    pub fn from_words(mut word: impl FnMut(usize) -> u64) -> Self {
        Self(from_fn(|band| u64x2::new([word(2 * band), word(2 * band + 1)])))
    }

    /// Word number `index`, from the floor up.
    #[inline(always)]
    pub fn word(&self, index: usize) -> u64 {
        self.0[index / 2].as_array_ref()[index % 2]
    }

    /// Where `form` is off the blocks and between the walls, whatever the ceiling.
    #[inline(always)]
    pub fn fitting(arena: Arena<'_>, form: Form) -> Self {
        let mut blocked = Self::NONE;
        for (x, y) in form.offsets() {
            let blocks = Self::from_words(|word| arena.field.window(4 * word + y as usize));
            // What this shifts in from the row above lands beyond the wall.
            blocked = blocked | blocks.map(|band| band >> x);
        }
        !blocked & Self([u64x2::splat(between_walls(arena, form)); BANDS])
    }

    /// Every position in the lowest `rows` rows.
    pub fn lowest(rows: u8) -> Self {
        let (whole, part) = (usize::from(rows / 4), (1 << (16 * (rows % 4))) - 1);
        Self::from_words(|word| {
            if word == whole { part } else { 0_u64.wrapping_sub((word < whole).into()) }
        })
    }

    /// The `columns` of row `y`.
    #[inline(always)]
    pub fn in_row(y: i8, columns: u16) -> Self {
        let window = u64x2::splat(u64::from(columns) << (16 * (y & 3)));
        let word = u64x2::splat(y as u64 / 4);
        Self::from_words(|word| word as u64).map(|words| words.cmp_eq(word) & window)
    }

    /// The columns of row `y`, which may be above the set.
    #[inline(always)]
    pub fn row(&self, y: i8) -> u16 {
        let word = y as usize / 4;
        if word < Self::WORDS { (self.word(word) >> (16 * (y & 3))) as u16 } else { 0 }
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let [low, high] = self.0.into_iter().fold(u64x2::ZERO, BitOr::bitor).to_array();
        low | high == 0
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        (0..Self::WORDS).map(|index| self.word(index).count_ones()).sum()
    }

    /// The positions with none under them.
    #[inline(always)]
    pub fn resting(self) -> Self {
        self & !(self.map(|band| band << 16) | self.raised_a_word().map(|band| band >> 48))
    }

    /// Whether any position has a gap in the set right above it.
    #[inline(always)]
    pub fn has_roof(self) -> bool {
        !(self & (!self).lowered(1)).is_empty()
    }

    /// The positions with a gap somewhere above them, which no straight drop passes through.
    #[inline(always)]
    pub fn covered(self) -> Self {
        self & (!self).fallen(!Self::NONE)
    }

    /// What is left of these unreached positions after all the shifts and falls within `fits`.
    #[inline(always)]
    pub fn flooded(mut self, fits: Self) -> Self {
        loop {
            let gained = self & (fits & !self).stepped();
            self = self & !gained;
            if self.is_empty() || gained.is_empty() {
                return self;
            }
        }
    }

    /// The positions one shift or one row down from these.
    #[inline(always)]
    fn stepped(self) -> Self {
        let inner = |edge: u16| u64x2::splat(in_every_row(!edge));
        self.map(|band| band << 1 & inner(1) | band >> 1 & inner(1 << 15)) | self.lowered(1)
    }

    /// These positions, and all that a fall from them passes through within `free`.
    #[inline(always)]
    pub fn fallen(mut self, mut free: Self) -> Self {
        // Each round doubles the distance, and leaves `free` where a fall that long can end.
        for rows in [1, 2, 4] {
            self = self | self.lowered(rows) & free;
            free = free & !(!free).lowered(rows);
        }
        for band in (1..BANDS).rev() {
            let from_above = self.0[band];
            self.0[band - 1] |= from_above & free.0[band - 1];
        }
        self
    }

    /// Each position one to four `rows` down.
    #[inline(always)]
    fn lowered(self, rows: u32) -> Self {
        let above =
            Self::from_words(|word| if word + 1 < Self::WORDS { self.word(word + 1) } else { 0 });
        if rows == 4 {
            return above;
        }
        self.map(|band| band >> (16 * rows)) | above.map(|band| band << (64 - 16 * rows))
    }

    #[inline(always)]
    fn raised_a_word(self) -> Self {
        Self::from_words(|word| if word > 0 { self.word(word - 1) } else { 0 })
    }

    #[inline(always)]
    fn map(self, change: impl Fn(u64x2) -> u64x2) -> Self {
        Self(from_fn(|band| change(self.0[band])))
    }
}

impl<const BANDS: usize> BitAnd for Spots<BANDS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|band| self.0[band] & other.0[band]))
    }
}

impl<const BANDS: usize> BitOr for Spots<BANDS> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|band| self.0[band] | other.0[band]))
    }
}

impl<const BANDS: usize> Not for Spots<BANDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.map(Not::not)
    }
}
