//! The range of each setting.

use core::fmt;

use super::Rules;
use crate::geometry::{Board, Kind};
use crate::mechanics::{GarbageRows, Goal, LevelUp, SoftDrop, Speed};

/// Sixty frames for each of the usual ones, at which a row a second still fits a [`Speed`].
pub(super) const MAX_FRAME_RATE: u16 = 3600;
const MAX_STALL_MILLIS: u32 = 3_600_000;
const MAX_PREVIEWS: u8 = 7;

impl Rules {
    /// Checks every setting, as building a game does.
    ///
    /// ```
    /// let error = tetra_core::Rules::MODERN.with_size(17, 20).validate().unwrap_err();
    /// assert_eq!(error.to_string(), "`board.width` is 17: expected 4 to 16");
    /// ```
    ///
    /// # Errors
    ///
    /// For the first setting that is out of its range.
    pub fn validate(&self) -> Result<(), RulesError> {
        self.validate_size()?;
        self.validate_spawn()?;
        self.validate_gravity()?;
        self.validate_progress()?;
        RulesError::check("dealing.previews", self.dealing.previews, 0, MAX_PREVIEWS)?;
        RulesError::check("scoring.clears.plain[0]", self.scoring.clears.plain[0], 0, 0)?;

        let (versus, clock) = (&self.versus, self.clock);
        RulesError::check("versus.attack.clears.plain[0]", versus.attack.clears.plain[0], 0, 0)?;
        RulesError::check("versus.rows_per_lock", versus.rows_per_lock, 1, GarbageRows::CAPACITY)?;
        RulesError::check("clock.frame_rate", clock.frame_rate, 1, MAX_FRAME_RATE)?;
        let two_frames = 2000_u16.div_ceil(clock.frame_rate);
        RulesError::check("clock.stall_millis", clock.stall_millis, two_frames, MAX_STALL_MILLIS)
    }

    #[inline]
    pub(crate) fn validate_size(&self) -> Result<(), RulesError> {
        let Board { width, height, hidden_rows, .. } = self.board;
        RulesError::check("board.width", width, Board::MIN_SIDE, Board::MAX_WIDTH)?;
        RulesError::check("board.height", height, Board::MIN_SIDE, Board::MAX_ROWS)?;
        RulesError::check("board.hidden_rows", hidden_rows, 0, Board::MAX_ROWS - height)
    }

    /// Every kind must appear above the floor and below the ceiling.
    fn validate_spawn(&self) -> Result<(), RulesError> {
        let level = Board { spawn_row: 0, ..self.board };
        let (mut lowest, mut highest) = (i8::MIN, i8::MAX);
        for kind in Kind::ALL {
            let piece = self.rotation.spawn(&level, kind);
            lowest = lowest.max(-piece.y);
            highest = highest.min(level.ceiling() as i8 - piece.y - piece.form.height as i8);
        }
        RulesError::check("board.spawn_row", self.board.spawn_row, lowest, highest)
    }

    fn validate_gravity(&self) -> Result<(), RulesError> {
        let check_speed = |setting, speed: Speed| match speed.wait() {
            Some(wait) => RulesError::check(setting, wait, Speed::FASTEST.0, Speed::SLOWEST.0)
                .map_err(|error| RulesError { unit: " millionths of a frame a row", ..error }),
            None => Ok(()),
        };
        self.gravity.curve.0.iter().try_for_each(|&speed| check_speed("gravity.curve", speed))?;
        match self.gravity.soft_drop {
            SoftDrop::Times(factor) => RulesError::check("gravity.soft_drop", factor, 1, u16::MAX),
            SoftDrop::Fixed(speed) => check_speed("gravity.soft_drop", speed),
            SoftDrop::Off | SoftDrop::Instant => Ok(()),
        }
    }

    fn validate_progress(&self) -> Result<(), RulesError> {
        let levels = self.levels;
        RulesError::check("levels.last", levels.last, levels.first, u32::MAX)?;
        RulesError::check("levels.start", levels.start, levels.first, levels.last)?;
        match levels.up {
            LevelUp::Never => {}
            LevelUp::Frames(every) => RulesError::check("levels.up", every, 1, u32::MAX)?,
            LevelUp::Lines { every, .. } => {
                RulesError::check("levels.up.every", every, 1, u16::MAX)?
            }
        }
        match self.goal {
            Goal::Endless => Ok(()),
            Goal::Lines(count) | Goal::Frames(count) => {
                RulesError::check("goal", count, 1, u32::MAX)
            }
        }
    }
}

/// A setting that is out of its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RulesError {
    /// The setting's path in [`Rules`], such as `board.width`, or the name of an argument.
    pub setting: &'static str,
    /// Its value.
    pub value: i64,
    /// The least that it may be, given the other settings.
    pub min: i64,
    /// The most that it may be, given the other settings.
    pub max: i64,
    unit: &'static str,
}

impl RulesError {
    #[inline]
    pub(crate) fn check(
        setting: &'static str,
        value: impl Into<i64>,
        min: impl Into<i64>,
        max: impl Into<i64>,
    ) -> Result<(), Self> {
        let (value, min, max) = (value.into(), min.into(), max.into());
        if (min..=max).contains(&value) {
            Ok(())
        } else {
            Err(Self { setting, value, min, max, unit: "" })
        }
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { setting, value, min, max, unit } = self;
        write!(f, "`{setting}` is {value}{unit}: expected {min} to {max}")
    }
}

impl core::error::Error for RulesError {}
