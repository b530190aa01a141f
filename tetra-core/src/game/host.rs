//! What a host can do to a game between frames.

use core::fmt;

use super::{FrameEvents, Game};
use crate::geometry::{Kind, Piece, Spin};
use crate::mechanics::{Batch, Dealer, GarbageQueue, Queue};

impl Game {
    /// Appends a piece to the queue. The randomizer deals only to keep the previews filled, so a
    /// host that stays ahead of them decides every piece.
    ///
    /// # Errors
    ///
    /// If the queue is full or the game is over. Nothing changes then.
    #[inline]
    pub fn supply(&mut self, kind: Kind) -> Result<(), PlayError> {
        self.check_running()?;
        if self.state.queue.push(kind) { Ok(()) } else { Err(PlayError::QueueFull) }
    }

    /// Queues `rows` rows of garbage with an empty cell in column `hole`. They enter after a lock,
    /// as the [versus rules](crate::settings::Versus) say, unless an attack cancels them first.
    /// With no rows it queues nothing.
    ///
    /// ```
    /// use tetra_core::{Event, Game, Input, Rules};
    ///
    /// let (mut me, mut you) = (Game::new(Rules::MODERN, 1)?, Game::new(Rules::MODERN, 1)?);
    /// for event in me.tick(Input::HARD_DROP) {
    ///     if let Event::Attacked { sent, .. } = event {
    ///         // An opponent who has lost, or is 16 batches behind, takes no more.
    ///         you.add_garbage(sent, 3).ok();
    ///     }
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `hole` is not a column, the queue is full or the game is over. Nothing changes then.
    pub fn add_garbage(&mut self, rows: u8, hole: u8) -> Result<(), PlayError> {
        self.check_running()?;
        let state = &mut self.state;
        let width = state.rules.board.width;
        if hole >= width {
            return Err(PlayError::HoleOutside { hole, width });
        }
        let batch = Batch { rows, hole, frames_left: state.rules.versus.delay };
        if rows == 0 || state.garbage.push(state.frame, batch) {
            Ok(())
        } else {
            Err(PlayError::GarbageFull)
        }
    }

    /// Holds the piece in play at once, with no frame, as a search does before it
    /// [places](Self::place) the other piece.
    ///
    /// # Errors
    ///
    /// Unless it [can hold](Self::can_hold). Nothing changes then.
    pub fn hold(&mut self) -> Result<FrameEvents, PlayError> {
        self.piece_in_play()?;
        if !self.can_hold() {
            return Err(PlayError::CannotHold);
        }
        let events = self.in_place(|game, events| {
            game.state.hold(events);
            game.finish_call();
        });
        Ok(events.0)
    }

    /// Gives the game another future, and changes nothing that a player can see: the pieces after
    /// the previews now come from `seed`. Call it on a clone, so that a search cannot cheat.
    ///
    /// [Supplied](Self::supply) pieces beyond the previews are dropped too. Under
    /// [`Randomizer::Host`](crate::settings::Randomizer::Host) nothing takes their place.
    pub fn reseed(&mut self, seed: u64) {
        if !self.is_over() {
            self.state.queue.truncate(self.state.rules.dealing.previews);
            (self.seed, self.state.dealer.rng) = (seed, Dealer::new(seed).rng);
        }
    }

    /// Locks the piece in play as `placement`, and brings in the next with no wait.
    #[inline]
    pub(crate) fn lock_now(&mut self, placement: Piece, spin: Spin, events: &mut FrameEvents) {
        self.state.spin = spin;
        self.state.lock(&placement, true, events);
        self.finish_call();
    }

    #[inline]
    pub(crate) fn piece_in_play(&self) -> Result<Piece, PlayError> {
        self.check_running()?;
        self.state.piece.ok_or(PlayError::NoPiece)
    }

    #[inline]
    fn check_running(&self) -> Result<(), PlayError> {
        if self.is_over() { Err(PlayError::GameOver) } else { Ok(()) }
    }

    #[inline]
    fn finish_call(&mut self) {
        self.state.schedule();
        self.stop_if_over();
    }
}

/// Why a game refused a call from its host. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlayError {
    /// The game is over.
    GameOver,
    /// The queue of pieces is full.
    QueueFull,
    /// The queue of garbage is full.
    GarbageFull,
    /// The hole of some garbage is not a column of the field.
    #[non_exhaustive]
    HoleOutside {
        /// The hole.
        hole: u8,
        /// The field's width.
        width: u8,
    },
    /// The game is between two pieces.
    NoPiece,
    /// The rules have no hold, this piece came from one, or there is no piece to swap in.
    CannotHold,
    /// The piece in play cannot come to rest there.
    Unreachable,
}

impl fmt::Display for PlayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over"),
            Self::QueueFull => write!(f, "the queue already has {} pieces", Queue::CAPACITY),
            Self::GarbageFull => {
                write!(f, "{} batches of garbage are already pending", GarbageQueue::CAPACITY)
            }
            Self::HoleOutside { hole, width } => {
                write!(f, "the hole is in column {hole}: expected 0 to {}", width - 1)
            }
            Self::NoPiece => f.write_str("no piece is in play"),
            Self::CannotHold => f.write_str("the piece in play cannot be held"),
            Self::Unreachable => f.write_str("the piece in play cannot come to rest there"),
        }
    }
}

impl core::error::Error for PlayError {}
