//! What happens in a game.

use crate::geometry::{Kind, Piece, Rows, Spin, Turn};
use crate::mechanics::{Clear, Ending, GarbageRows, Input};

/// Something that happened, with the frame on which it did.
///
/// Events come in order, and carry enough to play every sound and effect, or to keep a copy of the
/// field and the score. A `piece` is always where the event left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
#[repr(u64)] // a whole word for the tag lets an event be copied in whole words
pub enum Event {
    /// The step was too long. This frame runs, and the rest of the time is dropped.
    #[non_exhaustive]
    Stalled {
        /// When.
        frame: u64,
    },
    /// From this frame on, the game sees other buttons.
    #[non_exhaustive]
    InputChanged {
        /// When.
        frame: u64,
        /// The buttons that are down, less any that the rules lack.
        input: Input,
    },
    /// A piece appeared. The first of a game has no event.
    #[non_exhaustive]
    Spawned {
        /// When.
        frame: u64,
        /// The piece.
        piece: Piece,
    },
    /// The piece went into the hold slot. The one that replaces it is spawned next.
    #[non_exhaustive]
    Held {
        /// When.
        frame: u64,
        /// The kind that is now held.
        kind: Kind,
    },
    /// The piece turned.
    #[non_exhaustive]
    Turned {
        /// When.
        frame: u64,
        /// The piece.
        piece: Piece,
        /// Which way.
        turn: Turn,
        /// Which kick it took, from 1, or 0 if it turned in place.
        kick: u8,
        /// Its spin, should it lock here.
        spin: Spin,
    },
    /// The piece moved sideways.
    #[non_exhaustive]
    Shifted {
        /// When.
        frame: u64,
        /// The piece.
        piece: Piece,
        /// How far: negative is left.
        columns: i8,
    },
    /// The piece fell.
    #[non_exhaustive]
    Fell {
        /// When.
        frame: u64,
        /// The piece.
        piece: Piece,
        /// How far.
        rows: u8,
        /// Whether a soft drop was on.
        soft_drop: bool,
        /// What it added to the score.
        points: u32,
    },
    /// The piece was hard-dropped, and locks next.
    #[non_exhaustive]
    HardDropped {
        /// When.
        frame: u64,
        /// The piece.
        piece: Piece,
        /// How far it fell, which may be 0.
        rows: u8,
        /// What it added to the score.
        points: u32,
    },
    /// The piece's blocks joined the field, but for any above its height.
    #[non_exhaustive]
    Locked {
        /// When.
        frame: u64,
        /// The piece.
        piece: Piece,
        /// Its spin.
        spin: Spin,
        /// The rows that it filled. They start to flash, unless the lock ends the game.
        rows: Rows,
    },
    /// A lock attacked.
    #[non_exhaustive]
    Attacked {
        /// When.
        frame: u64,
        /// The rows of garbage to give the opponent.
        sent: u8,
        /// The rows that went to cancel this game's own pending garbage.
        cancelled: u8,
    },
    /// A spin locked, and cleared nothing.
    #[non_exhaustive]
    Spun {
        /// When.
        frame: u64,
        /// The spin.
        spin: Spin,
        /// What it added to the score.
        points: u64,
    },
    /// Full rows were erased and scored. The blocks above hang until the rows close.
    #[non_exhaustive]
    Cleared {
        /// When.
        frame: u64,
        /// The rows, and what kind of clear it was.
        clear: Clear,
        /// What it added to the score.
        points: u64,
    },
    /// Erased rows were removed, and what was above them moved down.
    #[non_exhaustive]
    RowsClosed {
        /// When.
        frame: u64,
        /// The rows, where they were just before.
        rows: Rows,
    },
    /// The level rose.
    #[non_exhaustive]
    LevelChanged {
        /// When.
        frame: u64,
        /// The new level.
        level: u32,
    },
    /// Garbage entered under the stack.
    #[non_exhaustive]
    GarbageEntered {
        /// When.
        frame: u64,
        /// The rows.
        rows: GarbageRows,
    },
    /// The game ended. This is its last event.
    #[non_exhaustive]
    GameOver {
        /// When.
        frame: u64,
        /// Why.
        ending: Ending,
    },
}

const _: () = assert!(size_of::<Event>() <= 32);

impl Event {
    /// The frame on which the event happened.
    #[inline]
    pub const fn frame(&self) -> u64 {
        match *self {
            Self::Stalled { frame }
            | Self::InputChanged { frame, .. }
            | Self::Spawned { frame, .. }
            | Self::Held { frame, .. }
            | Self::Turned { frame, .. }
            | Self::Shifted { frame, .. }
            | Self::Fell { frame, .. }
            | Self::HardDropped { frame, .. }
            | Self::Locked { frame, .. }
            | Self::Attacked { frame, .. }
            | Self::Spun { frame, .. }
            | Self::Cleared { frame, .. }
            | Self::RowsClosed { frame, .. }
            | Self::LevelChanged { frame, .. }
            | Self::GarbageEntered { frame, .. }
            | Self::GameOver { frame, .. } => frame,
        }
    }
}
