//! How the level rises.

use super::NEVER;

/// How the level rises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Levels {
    /// The number of the lowest level, where the gravity curve begins.
    pub first: u32,
    /// The level that a game starts on: from `first` to `last`.
    pub start: u32,
    /// The highest level: from `first` up.
    pub last: u32,
    /// What raises the level.
    pub up: LevelUp,
}

/// What raises the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
#[non_exhaustive]
pub enum LevelUp {
    /// Nothing does.
    Never,
    /// Every so many frames, from 1.
    Frames(u32),
    /// Cleared lines. After a higher start, the first rise still comes when it would have from the
    /// first level, less the rebate.
    Lines {
        /// The lines for each level, from 1.
        every: u16,
        /// How many lines sooner the first rise comes...
        rebate: u16,
        /// ...where that still leaves this many.
        rebate_floor: u16,
    },
}

impl Levels {
    /// The level on `frame`, with so many `lines` cleared.
    pub(crate) fn at(&self, frame: u64, lines: u32) -> u32 {
        // `every` is never 0. Saying so keeps a path to a panic out of a frame, which speeds hosts.
        let rises = match self.up {
            LevelUp::Never => 0,
            LevelUp::Frames(every) => frame / u64::from(every.max(1)),
            LevelUp::Lines { every, rebate, rebate_floor } => {
                let in_full = u64::from(every) * (u64::from(self.start - self.first) + 1);
                let rebated = in_full.saturating_sub(rebate.into()).max(rebate_floor.into()).max(1);
                let beyond = u64::from(lines).checked_sub(in_full.min(rebated));
                beyond.map_or(0, |beyond| 1 + u64::from(beyond as u32 / u32::from(every.max(1))))
            }
        };
        self.start + rises.min((self.last - self.start).into()) as u32
    }

    /// When time alone next raises `level`.
    #[inline]
    pub(crate) fn due(&self, level: u32) -> u64 {
        match self.up {
            LevelUp::Frames(every) if level < self.last => {
                u64::from(level - self.start + 1) * u64::from(every)
            }
            _ => NEVER,
        }
    }
}
