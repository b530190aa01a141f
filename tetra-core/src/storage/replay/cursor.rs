//! Running a game from a log.

use super::VerifyError;
use crate::game::{Event, FrameEvents, Game};
use crate::mechanics::Input;
use crate::storage::v1::{CallV1, OpV1};

/// A game part of the way through a log.
#[derive(Clone, Debug)]
pub(super) struct Cursor {
    pub game: Game,
    /// The buttons that the next frame sees.
    input: Input,
    /// How many bytes of the log have been applied.
    read: usize,
    /// The frame of the last op that was.
    stamp: u64,
}

/// Takes the events of some frames or a call. One that reads none spares making them twice.
pub(super) trait Listener: FnMut(&mut dyn Iterator<Item = Event>) {}
impl<F: FnMut(&mut dyn Iterator<Item = Event>)> Listener for F {}

impl Cursor {
    pub fn new(start: &Game) -> Self {
        Self { game: start.clone(), input: start.input(), read: 0, stamp: start.frame() }
    }

    /// Whether every op of `log` has been applied.
    pub fn has_read(&self, log: &[u8]) -> bool {
        self.read == log.len()
    }

    /// Runs on to `frame`, and makes the calls that came after it and before the next.
    pub fn run(
        &mut self,
        log: &[u8],
        frame: u64,
        mut listen: impl Listener,
    ) -> Result<(), VerifyError> {
        let mut unread = &log[self.read..];
        // A log holds whole ops, so only its end fails to read.
        while let Ok((frames, op)) = OpV1::take(&mut unread) {
            if self.stamp + frames > frame {
                break;
            }
            (self.stamp, self.read) = (self.stamp + frames, log.len() - unread.len());
            self.advance_to(self.stamp, &mut listen)?;
            match op {
                OpV1::Toggle(bit) => self.input ^= Input::from_bits_retain(1 << bit),
                OpV1::Call(call) => {
                    listen(&mut self.call(call).ok_or(VerifyError::Refused { frame: self.stamp })?);
                }
            }
        }
        self.advance_to(frame, &mut listen)
    }

    #[inline]
    fn advance_to(&mut self, frame: u64, listen: &mut impl Listener) -> Result<(), VerifyError> {
        listen(&mut self.game.advance(frame - self.game.frame(), self.input));
        match self.game.frame() {
            reached if reached == frame => Ok(()),
            frame => Err(VerifyError::EndedEarly { frame }),
        }
    }

    fn call(&mut self, call: CallV1) -> Option<FrameEvents> {
        let game = &mut self.game;
        match call {
            CallV1::Supply(kind) => game.supply(kind.restore().ok()?).ok()?,
            CallV1::AddGarbage { rows, hole } => game.add_garbage(rows, hole).ok()?,
            CallV1::Reseed(seed) => game.reseed(seed),
            CallV1::Hold => return game.hold().ok(),
            CallV1::Place(piece) => {
                return game.place(piece.restore(&game.rules().rotation).ok()?).ok();
            }
        }
        Some(FrameEvents::default())
    }
}
