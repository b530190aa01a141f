//! Falling-block game rules as a deterministic `no_std` state machine.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "replay")]
extern crate alloc;

// Each module imports only from those listed before it.
mod geometry;

mod mechanics;

mod rules;

mod game;

pub mod bot;
mod pacer;

#[cfg(feature = "serde")]
mod storage;

#[cfg(all(doctest, feature = "_manual"))]
mod manual;

pub use game::{
    BuildError, Builder, Event, Events, FrameEvents, Game, Phase, PlayError, Progress, Tile,
};
pub use geometry::{
    Block, Cell, Field, Kind, Obstructed, Orientation, ParseFieldError, ParseKindError, Piece,
    Rows, Spin, Turn,
};
pub use mechanics::{Batch, Clear, Ending, FRAME, GarbageRows, Input};
pub use pacer::{Pacer, Rates};
pub use rules::{Rules, RulesError};
#[cfg(feature = "save")]
pub use storage::{BufferTooSmall, LoadError};
#[cfg(feature = "replay")]
pub use storage::{Playback, Recorder, Replay, VerifyError};

/// The parts of [`Rules`].
pub mod settings {
    pub use crate::geometry::{Board, KickError, Kicks, RotationSystem, Shape, ShapeError, Spins};
    pub use crate::mechanics::{
        Attack, ClearTable, Clock, Curve, Dealing, Goal, Gravity, Handling, LevelUp, Levels, Lock,
        LockOut, Multiplier, Randomizer, Scoring, SoftDrop, Speed, Versus, Waits,
    };
}
