//! Gravity and soft drop.

use core::num::NonZero;

use super::{Curve, NEVER, Speed};

/// How pieces fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Gravity {
    /// The speed at each level.
    pub curve: Curve,
    /// Whether the time left over after a fall counts towards the next. If not, each row takes a
    /// whole number of frames.
    pub keeps_remainder: bool,
    /// The speed while [`Input::SOFT_DROP`](crate::Input::SOFT_DROP) is down.
    pub soft_drop: SoftDrop,
    /// Whether a soft drop that stays down goes on with the next piece, or needs a new press.
    pub soft_drop_carries: bool,
}

/// The speed of a soft drop. It falls one row on the press, and is never slower than gravity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum SoftDrop {
    /// The button does nothing.
    Off,
    /// So many times gravity, from 1. Where gravity is off, so many rows a second.
    Times(u16),
    /// A speed of its own.
    Fixed(Speed),
    /// All the way down, from the press on. The piece then locks as it would under gravity: after
    /// the lock delay or, if there is none, in the next frame that has the button down.
    Instant,
}

impl SoftDrop {
    /// The speed of a soft drop under `gravity`.
    #[inline]
    pub(crate) fn speed(self, gravity: Speed, frame_rate: u16) -> Speed {
        let wait = match self {
            Self::Off => gravity.0,
            Self::Times(factor) => {
                // It is never 0. Saying so keeps a path to a panic out of a frame.
                gravity.wait().unwrap_or(u32::from(frame_rate) * Speed::FRAME)
                    / u32::from(factor.max(1))
            }
            Self::Fixed(speed) => speed.0.min(gravity.0),
            Self::Instant => 0,
        };
        Speed(wait.max(1))
    }
}

/// A piece's progress towards its next row. It is elapsed time, so it holds when the speed changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fall {
    /// The last frame that does not count.
    pub since: u64,
    /// The progress at that frame, in the unit of a [`Speed`].
    pub carried: u32,
    /// When the next row is due, or 0 until that is [worked out](Self::time) for the speed. It is
    /// kept to spare each frame that sum.
    pub due: u64,
}

impl Fall {
    /// The one value kept while no piece is falling.
    pub const PARKED: Self = Self::since(0);

    #[inline]
    pub const fn since(frame: u64) -> Self {
        Self { since: frame, carried: 0, due: 0 }
    }

    /// The progress at `frame`, but at most `limit`.
    #[inline]
    pub fn elapsed(self, frame: u64, limit: u32) -> u32 {
        let frames = (frame - self.since).min(u32::MAX.into());
        (frames * u64::from(Speed::FRAME) + u64::from(self.carried)).min(limit.into()) as u32
    }

    /// Takes the rows that are due at `frame`. If none is, it takes one early and starts afresh.
    #[inline]
    pub fn take_rows(&mut self, frame: u64, speed: Speed, keeps_remainder: bool) -> u32 {
        // No wait is 0. Saying so keeps a path to a panic out of a frame.
        let (rows, rest) = speed.wait().and_then(NonZero::new).map_or((1, 0), |wait| {
            // Progress made at a slower speed is worth one row at most, and not a leap.
            let progress = self.elapsed(frame, wait.get() - 1 + Speed::FRAME).max(wait.get());
            (progress / wait, progress % wait)
        });
        (self.since, self.carried) = (frame, if keeps_remainder { rest } else { 0 });
        self.time(speed);
        rows
    }

    /// Works out when the next row is due.
    #[inline]
    pub fn time(&mut self, speed: Speed) {
        // `div_ceil` would take twice the instructions, to guard against an overflow that cannot be.
        let frames =
            |wait: u32| (wait + (Speed::FRAME - 1)).saturating_sub(self.carried) / Speed::FRAME;
        self.due = speed.wait().map_or(NEVER, |wait| self.since + u64::from(frames(wait)));
    }

    /// Notes that the speed may have changed.
    #[inline]
    pub const fn forget_due(&mut self) {
        self.due = 0;
    }
}
