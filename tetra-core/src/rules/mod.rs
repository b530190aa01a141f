//! The mechanics' settings gathered into one value, with its presets and its limits.

mod digest;
mod fingerprint;
mod presets;
mod validate;

pub(crate) use digest::Digest;
pub use validate::RulesError;

use crate::geometry::{Board, RotationSystem, Spins};
use crate::mechanics::{
    Clock, Dealing, Goal, Gravity, Handling, Input, LevelUp, Levels, Lock, LockOut, Scoring,
    SoftDrop, Versus, Waits,
};

/// Every rule of a game, as plain data.
///
/// Start from a preset and change what you like. The [settings](crate::settings) are checked when
/// a game is built.
///
/// ```
/// use tetra_core::settings::{Goal, RotationSystem};
/// use tetra_core::{Game, Rules};
///
/// let mut sprint = Rules::MODERN;
/// sprint.goal = Goal::Lines(40);
/// sprint.rotation = RotationSystem::SRS_PLUS;
/// sprint.handling.arr = 0;
/// let game = Game::new(sprint, 42)?;
/// # Ok::<(), tetra_core::BuildError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The size of the field, and where pieces enter it.
    pub board: Board,
    /// The shapes of the pieces, and how they turn.
    pub rotation: RotationSystem,
    /// Which turns count as spins.
    pub spins: Spins,
    /// Where pieces come from.
    pub dealing: Dealing,
    /// Whether the game shows where the piece would land.
    pub ghost: bool,
    /// How the buttons feel.
    pub handling: Handling,
    /// How pieces fall.
    pub gravity: Gravity,
    /// When a piece that has landed locks.
    pub lock: Lock,
    /// The waits between one piece and the next.
    pub waits: Waits,
    /// The points for clears and drops.
    pub scoring: Scoring,
    /// How the level rises.
    pub levels: Levels,
    /// How players trade garbage.
    pub versus: Versus,
    /// Which locks end the game. A new piece that overlaps the stack always does.
    pub lock_out: LockOut,
    /// What finishes a game that is not lost first.
    pub goal: Goal,
    /// How real time becomes frames.
    pub clock: Clock,
}

impl Rules {
    /// These rules with a field of another visible size, from 4 x 4 to 16 x 40.
    ///
    /// The spawn and the game-over cells stay centred at the top. Hidden rows that would take the
    /// field past 40 rows give way to an open top.
    #[must_use]
    pub const fn with_size(mut self, width: u8, height: u8) -> Self {
        let spare = Board::MAX_ROWS.saturating_sub(height);
        if self.board.hidden_rows > spare {
            (self.board.hidden_rows, self.board.open_top) = (spare, true);
        }
        (self.board.width, self.board.height) = (width, height);
        self
    }

    /// These rules with every frame split into `parts`, and every timing scaled to last as long as
    /// before. That allows handling finer than the original frame.
    ///
    /// ```
    /// let mut rules = tetra_core::Rules::MODERN.split_frames(10)?; // 600 frames a second
    /// rules.handling.das = 57; // 95 ms
    /// # Ok::<(), tetra_core::RulesError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `parts` is 0, or a timing or the frame rate would leave its range.
    pub fn split_frames(mut self, parts: u16) -> Result<Self, RulesError> {
        RulesError::check("parts", parts, 1, validate::MAX_FRAME_RATE)?;
        let short = |setting, frames: &mut u16| {
            let scaled = u32::from(*frames) * u32::from(parts);
            RulesError::check(setting, scaled, 0, u16::MAX).map(|()| *frames = scaled as u16)
        };
        let long = |setting, frames: &mut u32| {
            let scaled = i64::from(*frames) * i64::from(parts);
            RulesError::check(setting, scaled, 1, u32::MAX).map(|()| *frames = scaled as u32)
        };

        short("clock.frame_rate", &mut self.clock.frame_rate)?;
        short("handling.das", &mut self.handling.das)?;
        short("handling.arr", &mut self.handling.arr)?;
        short("waits.flash", &mut self.waits.flash)?;
        short("waits.entry", &mut self.waits.entry)?;
        self.waits.close.iter_mut().try_for_each(|wait| short("waits.close", wait))?;
        short("versus.delay", &mut self.versus.delay)?;
        if let Lock::Delay { frames, .. } = &mut self.lock {
            short("lock.frames", frames)?;
        }
        if let LevelUp::Frames(frames) = &mut self.levels.up {
            long("levels.up", frames)?;
        }
        if let Goal::Frames(frames) = &mut self.goal {
            long("goal", frames)?;
        }
        if let SoftDrop::Fixed(speed) = &mut self.gravity.soft_drop {
            *speed = speed.split(parts);
        }
        self.gravity.curve.0 = self.gravity.curve.0.map(|speed| speed.split(parts));
        self.validate().map(|()| self)
    }

    /// The buttons that do something under these rules.
    #[inline]
    pub fn buttons(&self) -> Input {
        let mut buttons = Input::all();
        buttons.set(Input::SOFT_DROP, self.gravity.soft_drop != SoftDrop::Off);
        buttons.set(Input::HARD_DROP, self.handling.hard_drop);
        buttons.set(Input::ROTATE_180, self.rotation.half_turns);
        buttons.set(Input::HOLD, self.dealing.hold);
        buttons
    }
}
