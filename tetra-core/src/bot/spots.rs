//! Sets of positions, and the shifts and falls that apply to a whole set at once.

use core::array::from_fn;
use core::ops::{BitAnd, BitOr, Not};

use crate::geometry::{Arena, Form, in_every_row};

const LEFT_COLUMN: u64 = in_every_row(1);
const RIGHT_COLUMN: u64 = in_every_row(1 << 15);

/// The positions in four rows at which `form` is between the walls.
#[inline]
pub(super) fn between_walls(arena: Arena<'_>, form: Form) -> u64 {
    in_every_row(u16::MAX >> (15 - (arena.board.width - form.width)))
}

/// A set of positions for the corner of a piece, in the lowest `4 * WORDS` rows.
///
/// Each word is a window of four rows, laid out as the field's are.
#[derive(Clone, Copy)]
pub(super) struct Spots<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Spots<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    /// Where `form` is off the blocks and between the walls, whatever the ceiling.
    #[inline(always)]
    pub fn fitting(arena: Arena<'_>, form: Form) -> Self {
        let mut blocked = Self::NONE;
        for (x, y) in form.offsets() {
            // What this shifts in from the row above lands beyond the wall.
            blocked =
                blocked | Self(from_fn(|word| arena.field.window(4 * word + y as usize) >> x));
        }
        !blocked & Self([between_walls(arena, form); WORDS])
    }

    /// Every position in the lowest `rows` rows.
    pub fn lowest(rows: u8) -> Self {
        let rows_in = |word| usize::from(rows).saturating_sub(4 * word).min(4) as u32;
        Self(from_fn(|word| u64::MAX.checked_shr(64 - 16 * rows_in(word)).unwrap_or(0)))
    }

    /// The positions that the piece with its corner on `(x, y)` slides to, within this set.
    pub fn run_through(self, x: i8, y: i8) -> Self {
        let (word, lane) = (y as usize / 4, 16 * (y as usize % 4));
        let row = u32::from((self.0[word] >> lane) as u16);
        let (right, left) = ((row >> x).trailing_ones(), (row << (31 - x)).leading_ones());
        let run = ((1 << (right + left - 1)) - 1) << (x as u32 + 1 - left);
        Self(from_fn(|index| if index == word { run << lane } else { 0 }))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Each position one row down.
    #[inline(always)]
    fn lowered(self) -> Self {
        Self(from_fn(|word| {
            self.0[word] >> 16 | self.0.get(word + 1).map_or(0, |above| above << 48)
        }))
    }

    /// The positions with none under them.
    #[inline(always)]
    pub fn resting(self) -> Self {
        let below = |word: usize| word.checked_sub(1).map_or(0, |below| self.0[below] >> 48);
        self & !Self(from_fn(|word| self.0[word] << 16 | below(word)))
    }

    /// Whether any position has a gap in the set right above it.
    #[inline(always)]
    pub fn has_roof(self) -> bool {
        !(self & (!self).lowered()).is_empty()
    }

    /// The positions with no gap anywhere above them: those that a straight drop passes through.
    #[inline(always)]
    pub fn open_to_sky(mut self) -> Self {
        let mut shaded_columns = 0;
        for word in self.0.iter_mut().rev() {
            let mut shade = !*word;
            shade |= shade >> 16;
            shade |= shade >> 32 | in_every_row(shaded_columns);
            (*word, shaded_columns) = (!shade, shade as u16);
        }
        self
    }

    /// These positions, and all that a fall from them passes through within `fits`.
    #[inline(always)]
    pub fn fallen(mut self, fits: Self) -> Self {
        let mut above = 0;
        for (word, fits) in self.0.iter_mut().zip(fits.0).rev() {
            *word |= fits & above << 48;
            *word |= fits & *word >> 16;
            *word |= fits & fits >> 16 & *word >> 32;
            above = *word;
        }
        self
    }

    /// These positions, and all that shifts and falls lead to within `fits`.
    #[inline(always)]
    pub fn flooded(mut self, fits: Self) -> Self {
        let step = |spots: Self| {
            let sideways = spots.0.map(|word| word << 1 & !LEFT_COLUMN | word >> 1 & !RIGHT_COLUMN);
            (spots | Self(sideways) | spots.lowered()) & fits
        };
        loop {
            let next = step(self);
            self = step(next);
            if (self & !next).is_empty() {
                return self;
            }
        }
    }
}

impl<const WORDS: usize> BitAnd for Spots<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> BitOr for Spots<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> Not for Spots<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(from_fn(|word| !self.0[word]))
    }
}
