//! All that decides later frames.

use crate::geometry::{Arena, Field, Kind, Piece, Spin};
use crate::mechanics::{
    AutoShift, Chains, Dealer, Ending, Fall, GarbageQueue, Input, LineClear, LockTimer, Queue,
    Speed,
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

    /// The next frame on which something is due, or the last frame once the game is over. It
    /// follows from the above, as `known` does.
    pub wake: u64,
    pub known: Known,
}

/// What follows from the rules and the level, and would be slow to work out on every frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Known {
    pub buttons: Input,
    pub rules_digest: u64,
    /// The speed of gravity, then of a soft drop.
    pub speeds: [Speed; 2],
    /// When time alone next raises the level or ends the game.
    pub milestone: u64,
}

impl Known {
    #[inline]
    pub fn new(rules: &Rules, rules_digest: u64, level: u32) -> Self {
        let speed = rules.gravity.curve.speed(level - rules.levels.first);
        Self {
            buttons: rules.buttons(),
            rules_digest,
            speeds: [speed, rules.gravity.soft_drop.speed(speed, rules.clock.frame_rate)],
            milestone: rules.levels.due(level).min(rules.goal.due()),
        }
    }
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
            & (self.rules.gravity.soft_drop_carries | self.soft_drop_pressed)
    }

    /// How fast the piece falls, soft drop included.
    #[inline]
    pub fn speed(&self) -> Speed {
        self.known.speeds[usize::from(self.is_soft_dropping())]
    }

    /// Sets `wake` to the earliest of the timers.
    #[inline(never)]
    pub fn schedule(&mut self) {
        match self.stage {
            Stage::Falling => self.schedule_piece(),
            Stage::Clearing { due, .. } | Stage::Entering { due } => self.wake_by(due),
            Stage::Over(_) => self.wake = self.frame,
        }
    }

    /// When the piece in play is next due to fall.
    #[inline(always)]
    pub fn fall_due(&mut self) -> u64 {
        if self.fall.due == 0 {
            self.fall.time(self.speed());
        }
        self.fall.due
    }

    /// Wakes when the piece in play next falls, locks or repeats a shift.
    #[inline(always)]
    pub(super) fn schedule_piece(&mut self) {
        let due = if self.lock.is_running() { self.lock.due } else { self.fall_due() };
        let repeat = self.shift.repeat_due();
        let can_shift = |piece| self.arena().can_shift(piece, self.shift.direction as i8);
        let can_repeat = repeat < due && self.piece.as_ref().is_some_and(can_shift);
        self.wake_by(if can_repeat { repeat } else { due });
    }

    #[inline(always)]
    fn wake_by(&mut self, due: u64) {
        self.wake = due.min(self.known.milestone).max(self.frame + 1);
    }
}
