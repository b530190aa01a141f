//! The parts of the rules that involve time or keep count.
//!
//! Each owns its settings and its state, and returns an outcome. A timer is the frame on which it
//! is due, so that the frames before it need no work.

mod attack;
mod clock;
mod dealing;
mod ending;
mod garbage;
mod gravity;
mod handling;
mod input;
mod levels;
mod line_clear;
mod lock;
mod randomizer;
mod scoring;
mod speed;
mod waiting;

pub use attack::Attack;
pub(crate) use clock::Leftover;
pub use clock::{Clock, FRAME};
pub use dealing::Dealing;
pub(crate) use dealing::Queue;
pub use ending::{Ending, Goal, LockOut};
pub use garbage::{Batch, GarbageRows, Versus};
pub(crate) use garbage::{GarbageQueue, Waited};
pub(crate) use gravity::Fall;
pub use gravity::{Gravity, SoftDrop};
pub(crate) use handling::AutoShift;
#[cfg(feature = "serde")]
pub(crate) use handling::Direction;
pub use handling::Handling;
pub use input::Input;
pub use levels::{LevelUp, Levels};
pub use line_clear::Waits;
pub(crate) use line_clear::{ClearStep, LineClear};
pub use lock::Lock;
pub(crate) use lock::LockTimer;
pub(crate) use randomizer::Dealer;
pub use randomizer::Randomizer;
pub(crate) use scoring::Chains;
pub use scoring::{Clear, ClearTable, Multiplier, Scoring};
pub use speed::{Curve, CurveError, Speed};
pub(crate) use waiting::Waiting;

/// The due frame of a timer that is not running.
pub(crate) const NEVER: u64 = u64::MAX;
