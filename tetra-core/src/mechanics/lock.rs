//! When a piece that has landed locks.

use super::NEVER;

/// When a piece that has landed locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
#[non_exhaustive]
pub enum Lock {
    /// When it is due to fall and cannot.
    OnFailedFall,
    /// When it has rested for a time. The timer stands still in the air.
    ///
    /// Each shift or turn restarts the timer and spends a reset. Reaching a new lowest row refills
    /// both. With no resets left, a kick that would lift the piece is not tried, so no input keeps
    /// a piece alive for ever.
    Delay {
        /// The frames from touchdown to the lock. At 0 the piece locks as it lands.
        frames: u16,
        /// How many moves restart the timer.
        resets: u8,
    },
}

impl Lock {
    /// The full timer and resets.
    #[inline]
    const fn allowance(self) -> (u16, u8) {
        match self {
            Self::OnFailedFall => (0, 0),
            Self::Delay { frames, resets } => (frames, resets),
        }
    }
}

/// The timer of [`Lock::Delay`]. It is paused while a frame moves the piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LockTimer {
    /// When the piece locks, or [`NEVER`] while the timer is paused.
    pub due: u64,
    /// The frames left while the timer is paused, and otherwise 0.
    pub left: u16,
    pub resets: u8,
    /// The lowest row that the piece has reached.
    pub lowest: i8,
}

impl LockTimer {
    /// The one value kept while no piece is in play.
    pub const PARKED: Self = Self::full(Lock::OnFailedFall, 0);

    /// A paused timer for a piece that has reached row `lowest`.
    #[inline]
    pub const fn full(lock: Lock, lowest: i8) -> Self {
        let (left, resets) = lock.allowance();
        Self { due: NEVER, left, resets, lowest }
    }

    #[inline]
    pub const fn is_running(&self) -> bool {
        self.due != NEVER
    }

    /// Stops a running timer, with `frame` counted.
    #[inline]
    pub const fn pause(&mut self, frame: u64) {
        (self.left, self.due) = (self.due.saturating_sub(frame) as u16, NEVER);
    }

    /// Starts a paused timer.
    #[inline]
    pub const fn run(&mut self, frame: u64) {
        (self.due, self.left) = (frame + self.left as u64, 0);
    }

    /// Notes a shift or a turn.
    #[inline]
    pub const fn moved(&mut self, lock: Lock) {
        if self.resets > 0 {
            (self.left, self.resets) = (lock.allowance().0, self.resets - 1);
        }
    }

    /// Notes that the piece's lowest cell is on row `y`.
    #[inline]
    pub const fn reached(&mut self, lock: Lock, y: i8) {
        if y < self.lowest {
            *self = Self::full(lock, y);
        }
    }

    /// Whether a turn may raise the piece.
    #[inline]
    pub const fn may_lift(&self, lock: Lock) -> bool {
        self.resets > 0 || matches!(lock, Lock::OnFailedFall)
    }
}
