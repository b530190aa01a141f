//! A game as its start and all that its host then did.

mod cursor;
mod playback;
mod recorder;

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;

use cursor::Cursor;
pub use playback::Playback;
pub use recorder::Recorder;

use super::LoadError;
use super::envelope::{self, Content, HEADER_LEN};
use super::v1::{EndV1, GameV1, OpV1};
use crate::game::Game;

/// A recorded game: its start, each change of input, the host's calls and the final checksum.
///
/// A [`Recorder`] makes one, and a [`Playback`] shows it. Its bytes open on every platform and in
/// every later release. All three need the `replay` feature.
///
/// ```
/// use tetra_core::{FRAME, Game, Input, Recorder, Replay, Rules};
///
/// let mut game = Recorder::new(Game::new(Rules::MODERN, 42)?);
/// game.step(FRAME, Input::HARD_DROP);
/// let bytes = game.to_replay().to_bytes();
///
/// let end = Replay::from_bytes(&bytes)?.verify()?;
/// assert_eq!(end, *game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Replay {
    start: Game,
    end: EndV1,
    /// Whole ops, none of them later than the end.
    log: Vec<u8>,
}

impl Replay {
    /// The most frames from start to end: 12 days at 60 frames a second, and 31 hours at 600.
    pub const MAX_FRAMES: u64 = 1 << 26;
    /// The most bytes in a replay: 64 MiB.
    pub const MAX_LEN: usize = 1 << 26;

    /// The game as it was when the recording began.
    pub const fn start(&self) -> &Game {
        &self.start
    }

    /// The game's [frame](Game::frame) at the start and at the end.
    pub const fn frames(&self) -> RangeInclusive<u64> {
        self.start.frame()..=self.end.frame
    }

    /// Plays the whole replay, and returns a game equal to the one that was recorded.
    ///
    /// That shows that the end follows from the [start](Self::start). To trust a score, also check
    /// that the start is a new game under your rules, and see [`has_calls`](Self::has_calls).
    ///
    /// # Errors
    ///
    /// If the game does not go as recorded.
    pub fn verify(&self) -> Result<Game, VerifyError> {
        let mut cursor = Cursor::new(&self.start);
        cursor.run(&self.log, self.end.frame, |_| {})?;
        let mut game = cursor.game;
        let (found, recorded) = (game.checksum(), self.end.checksum);
        if found != recorded {
            return Err(VerifyError::Checksum { found, recorded });
        }
        let refused = VerifyError::Refused { frame: self.end.frame };
        self.end.unseen.restore(&mut game).map(|()| game).map_err(|_| refused)
    }

    /// Whether the host did more than give time and buttons: supplied a piece, added garbage,
    /// held, placed or reseeded.
    pub fn has_calls(&self) -> bool {
        let mut log = &self.log[..];
        core::iter::from_fn(|| OpV1::take(&mut log).ok()).any(|(_, op)| matches!(op, OpV1::Call(_)))
    }

    /// The replay as the bytes of a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = vec![0; HEADER_LEN];
        envelope::put(&mut file, &(GameV1::new(&self.start), self.end));
        file.extend_from_slice(&self.log);
        envelope::seal(Content::Replay, &mut file);
        file
    }

    /// Reads the bytes of a file. It checks their form and the limits, and plays no frame.
    ///
    /// # Errors
    ///
    /// See [`LoadError`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let mut body = envelope::open(Content::Replay, bytes, Self::MAX_LEN)?;
        if bytes.len() != HEADER_LEN + body.len() {
            return Err(LoadError::Corrupt);
        }
        let start = envelope::take::<GameV1>(&mut body)?.restore()?;
        let end: EndV1 = envelope::take(&mut body)?;

        let out_of_order = LoadError::Invalid { part: "an order of frames" };
        let mut frames = end.frame.checked_sub(start.frame()).ok_or(out_of_order)?;
        if frames > Self::MAX_FRAMES {
            return Err(LoadError::TooLong { frames, max: Self::MAX_FRAMES });
        }
        let mut unread = body;
        while !unread.is_empty() {
            frames = frames.checked_sub(OpV1::take(&mut unread)?.0).ok_or(out_of_order)?;
        }
        Ok(Self { start, end, log: body.to_vec() })
    }
}

impl fmt::Debug for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replay")
            .field("frames", &self.frames())
            .field("checksum", &self.end.checksum)
            .finish_non_exhaustive()
    }
}

/// How a game went otherwise than its [`Replay`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VerifyError {
    /// The game ended before the replay did.
    #[non_exhaustive]
    EndedEarly {
        /// When.
        frame: u64,
    },
    /// The game refused a recorded call.
    #[non_exhaustive]
    Refused {
        /// When.
        frame: u64,
    },
    /// The game reached the end of the replay in another state.
    #[non_exhaustive]
    Checksum {
        /// Its checksum.
        found: u64,
        /// The replay's.
        recorded: u64,
    },
}

impl fmt::Display for VerifyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the replay does not play as it was recorded: ")?;
        match self {
            Self::EndedEarly { frame } => write!(f, "the game ends early, on frame {frame}"),
            Self::Refused { frame } => write!(f, "the game refuses a call on frame {frame}"),
            Self::Checksum { found, recorded } => {
                write!(f, "it ends on checksum {found:016x}, and recorded {recorded:016x}")
            }
        }
    }
}

impl core::error::Error for VerifyError {}
