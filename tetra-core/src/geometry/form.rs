//! Four cells, with no position.

/// Four cells, trimmed to their bounding box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Form {
    /// Bit `4 * y + x` for each cell.
    pub mask: u16,
    pub width: u8,
    pub height: u8,
}

impl Form {
    /// Trims the four cells of a 4 x 4 `mask`. Also returns the bottom-left corner of what is left.
    pub const fn trim(mask: u16) -> (Self, (u8, u8)) {
        let columns = (mask | mask >> 4 | mask >> 8 | mask >> 12) & 0xF;
        let (left, bottom) = (columns.trailing_zeros(), mask.trailing_zeros() / 4);
        let form = Self {
            mask: mask >> (4 * bottom + left),
            width: (columns.ilog2() + 1 - left) as u8,
            height: (mask.ilog2() / 4 + 1 - bottom) as u8,
        };
        (form, (left as u8, bottom as u8))
    }

    /// The cells as four rows of sixteen bits, to lay over a window of the field.
    #[inline]
    pub const fn window(self) -> u64 {
        let mask = self.mask as u64;
        let pairs = (mask | mask << 24) & 0x0000_00FF_0000_00FF;
        (pairs | pairs << 12) & 0x000F_000F_000F_000F
    }

    /// The `(x, y)` of each cell, bottom row first and left to right.
    #[inline(always)]
    pub fn offsets(self) -> [(u32, u32); 4] {
        let without_lowest = |cells: u32| cells & cells.wrapping_sub(1);
        let offset = |cells: u32| (cells.trailing_zeros() % 4, cells.trailing_zeros() / 4 % 4);
        // Written out, as `map` is not always inlined. The spare bits tell the optimiser that there
        // is always one to find.
        let a = u32::from(self.mask) | 0xF_0000;
        let b = without_lowest(a);
        let c = without_lowest(b);
        [offset(a), offset(b), offset(c), offset(without_lowest(c))]
    }
}
