//! Recording a game as it is played.

use alloc::vec::Vec;
use core::ops::Deref;
use core::time::Duration;

use super::{Cursor, Replay};
use crate::game::{Events, FrameEvents, Game, PlayError};
use crate::geometry::{Kind, Piece};
use crate::mechanics::Input;
use crate::storage::v1::{CallV1, EndV1, KindV1, OpV1, PieceV1, UnseenV1};

/// What a replay's limit leaves for the log, after a start and an end of any size.
const MAX_LOG_LEN: usize = Replay::MAX_LEN - 2 * Game::MAX_SAVE_LEN;

/// A [`Game`] that keeps a record of itself, from which it makes a [`Replay`] at any time.
///
/// It derefs to the game for reading, and has each of the calls that change one, so a host only
/// wraps its game. See [`Replay`] for an example. It needs the `replay` feature.
#[derive(Clone, Debug)]
pub struct Recorder {
    game: Game,
    start: Game,
    log: Vec<u8>,
    /// The frame of the last op in the log.
    stamp: u64,
    /// The last frame that the replay can hold. It is brought forward if the log fills up.
    last_frame: u64,
    has_dropped_an_op: bool,
}

impl Recorder {
    /// Starts recording `game`, which may be new or under way.
    pub fn new(game: Game) -> Self {
        let (stamp, last_frame) = (game.frame(), game.frame() + Replay::MAX_FRAMES);
        Self {
            start: game.clone(),
            game,
            log: Vec::new(),
            stamp,
            last_frame,
            has_dropped_an_op: false,
        }
    }

    /// A copy of the recording so far. Play and recording can go on.
    pub fn to_replay(&self) -> Replay {
        let end = |game: &Game| EndV1 {
            frame: game.frame(),
            checksum: game.checksum(),
            unseen: UnseenV1::new(game),
        };
        let end =
            if self.is_cut_short() { end(&self.game_at_the_limit()) } else { end(&self.game) };
        Replay { start: self.start.clone(), end, log: self.log.clone() }
    }

    /// Whether the game has gone on past [`Replay::MAX_FRAMES`] or [`Replay::MAX_LEN`]. It still
    /// plays, and its [replay](Self::to_replay) is a valid one that ends at the limit.
    pub fn is_cut_short(&self) -> bool {
        self.has_dropped_an_op || self.game.frame() > self.last_frame
    }

    /// Stops recording, and returns the game.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// [`Game::step`], recorded.
    #[inline]
    pub fn step(&mut self, dt: Duration, input: Input) -> Events {
        // The changes that are waiting are exactly what the next frames see.
        let (mut frame, mut waiting) = (self.game.frame(), self.game.waiting);
        waiting.push(input & self.game.state.known.buttons);
        let events = self.game.step(dt, input);
        while !waiting.is_empty() && frame < self.game.frame() {
            self.log_changes(frame, waiting.pop(Input::NONE));
            frame += 1;
        }
        events
    }

    /// [`Game::tick`], recorded.
    #[inline]
    pub fn tick(&mut self, input: Input) -> FrameEvents {
        self.run_with_one_input(|game| game.tick(input))
    }

    /// [`Game::advance`], recorded.
    #[inline]
    pub fn advance(&mut self, frames: u64, input: Input) -> Events {
        self.run_with_one_input(|game| game.advance(frames, input))
    }

    /// [`Game::supply`], recorded.
    ///
    /// # Errors
    ///
    /// As the game's. Nothing is recorded then.
    pub fn supply(&mut self, kind: Kind) -> Result<(), PlayError> {
        self.game.supply(kind).inspect(|()| self.log_call(CallV1::Supply(KindV1::new(kind))))
    }

    /// [`Game::add_garbage`], recorded.
    ///
    /// # Errors
    ///
    /// As the game's. Nothing is recorded then.
    pub fn add_garbage(&mut self, rows: u8, hole: u8) -> Result<(), PlayError> {
        self.game
            .add_garbage(rows, hole)
            .inspect(|()| self.log_call(CallV1::AddGarbage { rows, hole }))
    }

    /// [`Game::hold`], recorded.
    ///
    /// # Errors
    ///
    /// As the game's. Nothing is recorded then.
    pub fn hold(&mut self) -> Result<FrameEvents, PlayError> {
        self.game.hold().inspect(|_| self.log_call(CallV1::Hold))
    }

    /// [`Game::place`], recorded.
    ///
    /// # Errors
    ///
    /// As the game's. Nothing is recorded then.
    pub fn place(&mut self, placement: Piece) -> Result<FrameEvents, PlayError> {
        let events = self.game.place(placement)?;
        // The log holds no cells, so it needs the orientation that has them under these rules.
        let shape = self.rules().rotation.shape(placement.kind);
        let orientation = shape.orientation_of(placement.form).unwrap_or(placement.orientation);
        self.log_call(CallV1::Place(PieceV1::new(Piece { orientation, ..placement })));
        Ok(events)
    }

    /// [`Game::reseed`], recorded.
    pub fn reseed(&mut self, seed: u64) {
        self.game.reseed(seed);
        self.log_call(CallV1::Reseed(seed));
    }

    #[inline]
    fn run_with_one_input<T>(&mut self, run: impl FnOnce(&mut Game) -> T) -> T {
        let (frame, before) = (self.game.frame(), self.game.input());
        let events = run(&mut self.game);
        self.log_changes(frame, before ^ self.game.input());
        events
    }

    /// Notes the buttons that `changed` in the frame after `frame`.
    #[inline]
    fn log_changes(&mut self, frame: u64, changed: Input) {
        let mut bits = changed.bits();
        while bits != 0 {
            self.log(frame, OpV1::Toggle(bits.trailing_zeros() as u8));
            bits &= bits - 1;
        }
    }

    fn log_call(&mut self, call: CallV1) {
        self.log(self.game.frame(), OpV1::Call(call));
    }

    fn log(&mut self, frame: u64, op: OpV1) {
        if frame > self.last_frame || self.log.len() + OpV1::MAX_LEN > MAX_LOG_LEN {
            (self.last_frame, self.has_dropped_an_op) = (self.last_frame.min(frame), true);
        } else {
            op.put(&mut self.log, frame - self.stamp);
            self.stamp = frame;
        }
    }

    /// Playing the log again, in this rare case, spares every call from keeping a checksum.
    fn game_at_the_limit(&self) -> Game {
        let mut cursor = Cursor::new(&self.start);
        let played = cursor.run(&self.log, self.last_frame, |_| {});
        debug_assert!(played.is_ok(), "the log is of a real game");
        cursor.game
    }
}

impl Deref for Recorder {
    type Target = Game;

    #[inline]
    fn deref(&self) -> &Game {
        &self.game
    }
}
