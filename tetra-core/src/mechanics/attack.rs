//! The garbage that a clear sends.

use super::{Clear, ClearTable};

/// The rows of garbage that a clear sends, at most 255 in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Attack {
    /// The rows for each kind of clear.
    pub clears: ClearTable<u8>,
    /// Added for a back-to-back clear.
    pub back_to_back: u8,
    /// Added by the number of earlier clears in the combo. The last entry repeats.
    pub combo: [u8; 12],
    /// What a perfect clear sends in all. At 0 it sends as any other clear.
    pub perfect: u8,
}

impl Attack {
    #[inline]
    pub(crate) fn rows(&self, clear: Clear) -> u8 {
        if clear.perfect && self.perfect > 0 {
            return self.perfect;
        }
        let chained = if clear.back_to_back { self.back_to_back } else { 0 };
        let combo = self.combo[usize::from(clear.combo).min(self.combo.len() - 1)];
        let combo = if clear.rows.is_empty() { 0 } else { combo };
        self.clears.get(clear).saturating_add(chained).saturating_add(combo)
    }
}
