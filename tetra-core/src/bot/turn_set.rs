//! The turns that a search has still to make.

use crate::geometry::{Orientation, Turn};

/// A set of turns: bit `4 * to + from` for each, by the indices of its two orientations.
#[derive(Clone, Copy)]
pub(super) struct TurnSet(u32);

impl TurnSet {
    pub const NONE: Self = Self(0);
    pub const QUARTERS: Self = Self(0b0101_1010_0101_1010);
    pub const ALL: Self = Self(0b0111_1011_1101_1110);

    #[inline(always)]
    pub fn insert_out_of(&mut self, from: Orientation) {
        self.0 |= Self::ALL.0 & 0x1111 << from as u32;
    }

    #[inline(always)]
    pub fn remove_into(&mut self, to: Orientation) {
        self.0 &= !(0xF << (4 * to as u32));
    }

    /// Takes out a turn that is also in `others`, with the orientation that it is from.
    #[inline(always)]
    pub fn take_one_of(&mut self, others: Self) -> Option<(Orientation, Turn)> {
        let bit = core::num::NonZero::new(self.0 & others.0)?.trailing_zeros();
        self.0 &= !(1 << bit);
        let turn = match (bit / 4).wrapping_sub(bit) % 4 {
            1 => Turn::Clockwise,
            2 => Turn::Half,
            _ => Turn::Anticlockwise,
        };
        Some((Orientation::from_index(bit as usize), turn))
    }
}
