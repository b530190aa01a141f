//! Rules, games and replays as data that outlives the program.
//!
//! | Module | Feature | Holds |
//! |---|---|---|
//! | `v1`, `flaw` | `serde` | the stored form, which never changes, and why one is refused |
//! | `readable` | `serde` | the serde impls that a derive cannot write |
//! | `envelope`, `error`, `save` | `save` | the header of a file, and saves |
//! | `replay` | `replay` | recording and playing back |

#[cfg(feature = "save")]
mod envelope;
#[cfg(feature = "save")]
mod error;
mod flaw;
mod readable;
#[cfg(feature = "replay")]
mod replay;
#[cfg(feature = "save")]
mod save;
mod v1;

#[cfg(feature = "save")]
pub use error::LoadError;
#[cfg(feature = "replay")]
pub use replay::{Playback, Recorder, Replay, VerifyError};
#[cfg(feature = "save")]
pub use save::BufferTooSmall;

/// The version of the stored form that this release writes.
#[cfg(feature = "save")]
const VERSION: u8 = 1;
