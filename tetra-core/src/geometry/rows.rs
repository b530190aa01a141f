//! The rows that one piece fills.

use core::fmt;

/// A set of rows that one piece completed: at most four, and within four of each other.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rows {
    /// The lowest row, or 0 if there is none.
    pub(crate) lowest: u8,
    /// Bit `n` stands for row `lowest + n`.
    pub(crate) mask: u8,
}

impl Rows {
    pub(crate) const NONE: Self = Self { lowest: 0, mask: 0 };

    /// Row `base + n` for each bit `n` of a four-bit `mask`.
    #[inline]
    pub(crate) const fn new(base: u8, mask: u8) -> Self {
        if mask == 0 {
            return Self::NONE;
        }
        let gap = mask.trailing_zeros() as u8;
        Self { lowest: base + gap, mask: mask >> gap }
    }

    /// How many rows there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.mask.count_ones() as usize
    }

    /// Whether there is no row.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.mask == 0
    }

    /// Whether row `y` is one of them.
    #[inline]
    pub fn contains(self, y: i32) -> bool {
        self.iter().any(|row| row == y)
    }

    /// The rows, lowest first.
    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = i32> + Clone {
        (0..4).filter(move |n| self.mask >> n & 1 == 1).map(move |n| i32::from(self.lowest) + n)
    }

    /// Parts the lowest `count` rows from the rest, and says where the rest are once those close.
    pub(crate) fn split(self, count: u8) -> (Self, Self) {
        let rest = (0..count).fold(self.mask, |mask, _| mask & mask.wrapping_sub(1));
        let remaining = Self::new(self.lowest, rest);
        let lowest = remaining.lowest.saturating_sub(count);
        (Self::new(self.lowest, self.mask ^ rest), Self { lowest, ..remaining })
    }
}

impl fmt::Debug for Rows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
