//! Watching a replay.

use alloc::vec::Vec;
use core::time::Duration;

use super::cursor::{Cursor, Listener};
use super::{Replay, VerifyError};
use crate::game::{Event, Game};
use crate::mechanics::Leftover;

/// A [`Replay`] that is being watched. Draw its [`game`](Self::game) as you would a live one.
///
/// ```
/// use tetra_core::{FRAME, Game, Input, Playback, Recorder, Rules};
///
/// let mut recorder = Recorder::new(Game::new(Rules::MODERN, 42)?);
/// recorder.advance(600, Input::SOFT_DROP);
///
/// let mut playback = Playback::new(recorder.to_replay())?;
/// while !playback.is_finished() {
///     for event in playback.step(FRAME) {
///         println!("{event:?}, with a score of {}", playback.game().score());
///     }
/// }
/// playback.seek(300);
/// assert_eq!(playback.game().frame(), 300);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    cursor: Cursor,
}

impl Playback {
    /// Starts at the beginning of `replay`.
    ///
    /// # Errors
    ///
    /// If the replay does not [verify](Replay::verify). So nothing can go wrong later.
    pub fn new(replay: Replay) -> Result<Self, VerifyError> {
        replay.verify()?;
        let mut cursor = Cursor::new(&replay.start);
        cursor.game.leftover = Leftover(0);
        Ok(Self { replay, cursor })
    }

    /// The game as it stands.
    pub const fn game(&self) -> &Game {
        &self.cursor.game
    }

    /// The replay.
    pub const fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Whether all of the replay has been played. Its game need not be over.
    pub fn is_finished(&self) -> bool {
        self.game().frame() == self.replay.end.frame && self.cursor.has_read(&self.replay.log)
    }

    /// Plays on for `dt`, and returns the events. Scale `dt` to change the speed.
    ///
    /// Time becomes frames as in [`Game::step`], so a stall plays one frame. The stalls of the
    /// recorded game ran no extra frame, and are not reported again.
    pub fn step(&mut self, dt: Duration) -> impl ExactSizeIterator<Item = Event> + use<> {
        let mut events = Vec::new();
        if !self.is_finished() {
            let game = &mut self.cursor.game;
            let frames = game.leftover.add(game.rules().clock, dt);
            let frame = game.frame() + frames.unwrap_or(1);
            self.run(frame, |more| events.extend(more));
        }
        events.into_iter()
    }

    /// Goes to `frame`, or to the nearest one that the replay [has](Replay::frames), with no
    /// events. The host's calls between that frame and the next have then been made.
    ///
    /// Going back plays again from the start, so it takes at most as long as
    /// [`verify`](Replay::verify).
    pub fn seek(&mut self, frame: u64) {
        if frame < self.game().frame() {
            self.cursor = Cursor::new(&self.replay.start);
        }
        self.run(frame, |_| {});
        self.cursor.game.leftover = Leftover(0);
    }

    fn run(&mut self, frame: u64, listen: impl Listener) {
        let frame = frame.clamp(self.replay.start.frame(), self.replay.end.frame);
        let played = self.cursor.run(&self.replay.log, frame, listen);
        debug_assert!(played.is_ok(), "the replay was verified");
    }
}
