//! What ends a game.

use core::fmt;

use crate::geometry::{Arena, Piece};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Ending {
    /// A new piece overlapped the stack.
    BlockOut,
    /// A piece locked too high: see [`LockOut`].
    LockOut,
    /// Garbage lifted a block out of the field.
    TopOut,
    /// The lines of [`Goal::Lines`] were cleared.
    LinesCleared,
    /// The frames of [`Goal::Frames`] went by.
    TimeUp,
    /// The host's pieces ran out, under [`Randomizer::Host`](super::Randomizer::Host).
    OutOfPieces,
}

impl Ending {
    /// Whether the stack got too high, as opposed to the goal or the pieces coming to their end.
    #[inline]
    pub const fn is_loss(self) -> bool {
        match self {
            Self::BlockOut | Self::LockOut | Self::TopOut => true,
            Self::LinesCleared | Self::TimeUp | Self::OutOfPieces => false,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::BlockOut => "block-out",
            Self::LockOut => "lock-out",
            Self::TopOut => "top-out",
            Self::LinesCleared => "lines cleared",
            Self::TimeUp => "time up",
            Self::OutOfPieces => "out of pieces",
        })
    }
}

/// Which locks end the game. This is judged before full rows are cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum LockOut {
    /// None do.
    Never,
    /// One with all four cells above the visible rows.
    OutOfSight,
    /// One that leaves a block in the two centre cells of the highest visible row.
    CentreBlocked,
}

impl LockOut {
    /// Whether the game is over, now that `piece` has joined the field.
    #[inline]
    pub(crate) fn ends_game(self, arena: Arena<'_>, piece: &Piece) -> bool {
        let (width, height) = (arena.board.width, i32::from(arena.board.height));
        match self {
            Self::Never => false,
            Self::OutOfSight => i32::from(piece.y) >= height,
            Self::CentreBlocked => arena.field.row_mask(height - 1) & 0b11 << (width / 2 - 1) != 0,
        }
    }
}

/// What finishes a game that is not lost first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Goal {
    /// Nothing does.
    Endless,
    /// Clearing so many lines, from 1. The game ends when their rows have closed.
    Lines(u32),
    /// Lasting so many frames, from 1.
    Frames(u32),
}

impl Goal {
    /// Where even an endless game stops, so that no timer can wrap: 40 million years on at the
    /// highest frame rate.
    pub(crate) const END_OF_TIME: u64 = 1 << 62;

    /// The game's last frame.
    #[inline]
    pub(crate) const fn due(self) -> u64 {
        match self {
            Self::Frames(frames) => frames as u64,
            _ => Self::END_OF_TIME,
        }
    }

    #[inline]
    pub(crate) const fn is_met_by(self, cleared: u32) -> bool {
        matches!(self, Self::Lines(lines) if cleared >= lines)
    }
}
