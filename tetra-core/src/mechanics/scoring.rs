//! What a lock is worth.

use crate::geometry::{Rows, Spin};

/// What a lock made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Clear {
    /// The rows that it filled.
    pub rows: Rows,
    /// The piece's spin.
    pub spin: Spin,
    /// How many locks in a row cleared rows before this one.
    pub combo: u16,
    /// Whether this clear and the one before were each of four rows or a spin.
    pub back_to_back: bool,
    /// Whether the field is left empty.
    pub perfect: bool,
}

/// A value for each kind of clear, indexed by the number of rows from 0 to 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ClearTable<T> {
    /// With no spin. The value for no rows must be 0.
    pub plain: [T; 5],
    /// With a mini spin.
    pub mini: [T; 5],
    /// With a full spin, which only a T makes and so has no four rows.
    pub full: [T; 4],
}

impl<T: Copy> ClearTable<T> {
    #[inline]
    pub(crate) fn get(&self, clear: Clear) -> T {
        let rows = clear.rows.len().min(4);
        match clear.spin {
            Spin::None => self.plain[rows],
            Spin::Mini => self.mini[rows],
            Spin::Full => self.full[rows.min(3)],
        }
    }
}

/// The points for clears and drops. The score saturates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Scoring {
    /// The points for each kind of clear.
    pub clears: ClearTable<u32>,
    /// A back-to-back clear scores this percentage of its table value: 100 for no bonus.
    pub back_to_back_percent: u16,
    /// Added for each earlier clear of a combo.
    pub combo: u32,
    /// Added for a perfect clear of one, two, three and four rows.
    pub perfect: [u32; 4],
    /// What all of the above is multiplied by.
    pub multiplier: Multiplier,
    /// For each row of a soft drop, unmultiplied.
    pub soft_drop: u16,
    /// For each row of a hard drop, unmultiplied.
    pub hard_drop: u16,
}

/// What a clear's points are multiplied by. The [first](super::Levels::first) level counts as 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Multiplier {
    /// Nothing.
    One,
    /// The level before the clear.
    LevelBefore,
    /// The level after the clear.
    LevelAfter,
}

impl Scoring {
    /// The points for `clear`, made so many levels above the first before and after it.
    #[inline]
    pub(crate) fn points(&self, clear: Clear, before: u32, after: u32) -> u64 {
        let mut points = u64::from(self.clears.get(clear));
        if clear.back_to_back {
            points = points * u64::from(self.back_to_back_percent) / 100;
        }
        points += u64::from(self.combo) * u64::from(clear.combo);
        if clear.perfect {
            points += u64::from(self.perfect[clear.rows.len().clamp(1, 4) - 1]);
        }
        let above_first = match self.multiplier {
            Multiplier::One => 0,
            Multiplier::LevelBefore => before,
            Multiplier::LevelAfter => after,
        };
        points.saturating_mul(u64::from(above_first) + 1)
    }
}

/// The combo and back-to-back chains.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Chains {
    /// How many locks in a row have cleared rows.
    pub combo: u16,
    /// Whether the last clear was of four rows or a spin.
    pub back_to_back: bool,
}

impl Chains {
    /// Extends or ends the chains by a lock.
    #[inline]
    pub fn lock(&mut self, rows: Rows, spin: Spin, perfect: bool) -> Clear {
        if rows.is_empty() {
            self.combo = 0;
            return Clear { rows, spin, combo: 0, back_to_back: false, perfect: false };
        }
        let is_difficult = rows.len() == 4 || spin != Spin::None;
        let back_to_back = is_difficult && self.back_to_back;
        let clear = Clear { rows, spin, combo: self.combo, back_to_back, perfect };
        *self = Self { combo: self.combo.saturating_add(1), back_to_back: is_difficult };
        clear
    }
}
