//! All that decides later frames.

use crate::geometry::{Arena, Field, Kind, Piece, Spin};
use crate::mechanics::{
    AutoShift, Chains, Dealer, Ending, Fall, GarbageQueue, Input, LineClear, LockTimer, NEVER,
    Queue, Speed,
};
use crate::rules::Rules;

/// What the game is doing, and the frame on which a wait ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    Falling,
    Clearing { rows: LineClear, due: u64 },
    Entering { due: u64 },
    Over(Ending),
}

/// All that decides later frames. It is `Copy` so that a clone of the game is one `memcpy`.
///
/// Running a frame in which nothing is due and no button changes alters only `frame`. That is what
/// lets such frames be skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub rules: Rules,
    pub field: Field,
    pub frame: u64,
    pub stage: Stage,

    /// The buttons that the last frame saw.
    pub input: Input,
    /// The turns and hold that were pressed in this wait, and are still down.
    pub early: Input,
    pub shift: AutoShift,

    /// In play while falling, and left where it was if time runs out.
    pub piece: Option<Piece>,
    pub spin: Spin,
    pub fall: Fall,
    pub lock: LockTimer,
    /// Whether soft drop has been pressed for this piece.
    pub soft_drop_pressed: bool,

    pub held: Option<Kind>,
    /// Whether this piece came in by a hold, and so cannot be held.
    pub hold_spent: bool,
    pub queue: Queue,
    pub dealer: Dealer,
    pub garbage: GarbageQueue,

    pub chains: Chains,
    pub score: u64,
    pub lines: u32,
    pub level: u32,
    pub pieces: u64,

    // These follow from the above, and are kept for speed.
    /// The next frame on which something is due, or the last frame once the game is over.
    pub wake: u64,
    pub buttons: Input,
    pub rules_digest: u64,
}

impl State {
    #[inline]
    pub fn arena(&self) -> Arena<'_> {
        Arena { board: &self.rules.board, field: &self.field }
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over(_))
    }

    /// The piece, if the player can move it.
    #[inline]
    pub fn piece_in_play(&self) -> Option<Piece> {
        self.piece.filter(|_| matches!(self.stage, Stage::Falling))
    }

    #[inline]
    pub fn levels_above_first(&self) -> u32 {
        self.level - self.rules.levels.first
    }

    #[inline]
    pub fn is_soft_dropping(&self) -> bool {
        self.input.contains(Input::SOFT_DROP)
            && (self.rules.gravity.soft_drop_carries || self.soft_drop_pressed)
    }

    /// How fast the piece falls, soft drop included.
    #[inline]
    pub fn speed(&self) -> Speed {
        let Rules { gravity, clock, .. } = &self.rules;
        let speed = gravity.curve.speed(self.levels_above_first());
        if self.is_soft_dropping() {
            gravity.soft_drop.speed(speed, clock.frame_rate)
        } else {
            speed
        }
    }

    /// Sets `wake` to the earliest of the timers.
    #[inline]
    pub fn schedule(&mut self) {
        let due = match (self.stage, self.piece) {
            (Stage::Clearing { due, .. } | Stage::Entering { due }, _) => due,
            (Stage::Falling, Some(piece)) => self.piece_due(piece),
            _ => return self.wake = self.frame,
        };
        let timed = self.rules.levels.due(self.level).min(self.rules.goal.due());
        self.wake = due.min(timed).max(self.frame + 1);
    }

    /// When `piece` next moves or locks by itself.
    #[inline]
    fn piece_due(&self, piece: Piece) -> u64 {
        let due = if self.lock.is_running() { self.lock.due } else { self.fall.due(self.speed()) };
        let repeat = self.shift.repeat_due();
        let can_repeat = repeat < due && self.arena().can_shift(piece, self.shift.direction);
        due.min(if can_repeat { repeat } else { NEVER })
    }
}
