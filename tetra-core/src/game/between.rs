//! From one piece to the next: lock, clear, garbage and spawn.

use super::{Event, FrameEvents, Known, Stage, State};
use crate::geometry::{Kind, Piece, Spin};
use crate::mechanics::{Clear, ClearStep, Ending, Fall, GarbageRows, LineClear, LockTimer, Waited};

impl State {
    /// Locks `piece`, and goes on as far as the first wait. In a `hurry`, no wait stops it.
    #[inline]
    pub(crate) fn lock(&mut self, piece: &Piece, hurry: bool, events: &mut FrameEvents) {
        let (frame, spin, rows) = (self.frame, self.spin, self.field.lock(piece));
        self.remove_piece();
        self.hold_spent = false;
        self.pieces = self.pieces.saturating_add(1);
        events.push(Event::Locked { frame, piece: *piece, spin, rows });
        if self.rules.lock_out.ends_game(self.arena(), piece) {
            return self.end(Ending::LockOut, events);
        }

        let clear = self.chains.lock(rows, spin, !rows.is_empty() && self.field.holds_only(rows));
        if !rows.is_empty() {
            self.attack(clear, events);
            let due = frame + u64::from(self.rules.waits.flash);
            self.stage = Stage::Clearing { rows: LineClear::new(clear), due };
        } else {
            if spin != Spin::None {
                self.attack(clear, events);
                let points = self.add_points(clear, self.level);
                events.push(Event::Spun { frame, spin, points });
            }
            self.prepare_entry(true, hurry, events);
        }
        self.run_waits(hurry, events);
    }

    /// Ends each wait that is due, or in a `hurry` all of them.
    #[inline]
    pub(super) fn run_waits(&mut self, hurry: bool, events: &mut FrameEvents) {
        while let Stage::Clearing { rows, due } = self.stage {
            if !hurry && due > self.frame {
                return;
            }
            self.advance_clear(rows, hurry, events);
        }
        if matches!(self.stage, Stage::Entering { due } if hurry || due <= self.frame) {
            match self.queue.next(&self.rules.dealing, &mut self.dealer) {
                Some(kind) => self.spawn(kind, events),
                None => self.end(Ending::OutOfPieces, events),
            }
        }
    }

    fn advance_clear(&mut self, mut rows: LineClear, hurry: bool, events: &mut FrameEvents) {
        match rows.advance(&self.rules.waits, hurry) {
            ClearStep::Erase => self.erase(rows.clear, events),
            ClearStep::Close(rows) => {
                self.field.close(rows);
                events.push(Event::RowsClosed { frame: self.frame, rows });
            }
        }
        match rows.wait(&self.rules.waits) {
            Some(wait) => self.stage = Stage::Clearing { rows, due: self.frame + u64::from(wait) },
            None if self.rules.goal.is_met_by(self.lines) => self.end(Ending::LinesCleared, events),
            None => self.prepare_entry(self.rules.versus.after_every_lock, hurry, events),
        }
    }

    fn erase(&mut self, clear: Clear, events: &mut FrameEvents) {
        self.field.erase(clear.rows);
        self.lines = self.lines.saturating_add(clear.rows.len() as u32);
        let points = self.add_points(clear, self.rules.levels.at(self.frame, self.lines));
        events.push(Event::Cleared { frame: self.frame, clear, points });
        self.update_level(events);
    }

    fn add_points(&mut self, clear: Clear, level_after: u32) -> u64 {
        let after = level_after - self.rules.levels.first;
        let points = self.rules.scoring.points(clear, self.levels_above_first(), after);
        self.score = self.score.saturating_add(points);
        points
    }

    #[cold]
    pub(super) fn update_level(&mut self, events: &mut FrameEvents) {
        let level = self.rules.levels.at(self.frame, self.lines);
        if level != self.level {
            self.level = level;
            self.fall.forget_due();
            self.known = Known::new(&self.rules, self.known.rules_digest, level);
            events.push(Event::LevelChanged { frame: self.frame, level });
        }
    }

    fn attack(&mut self, clear: Clear, events: &mut FrameEvents) {
        let rows = self.rules.versus.attack.rows(clear);
        if rows > 0 {
            let cancelled = self.garbage.cancel(rows);
            events.push(Event::Attacked { frame: self.frame, sent: rows - cancelled, cancelled });
        }
    }

    /// Lets garbage in if it `may_enter`, and starts the wait for the next piece.
    #[inline]
    fn prepare_entry(&mut self, may_enter: bool, hurry: bool, events: &mut FrameEvents) {
        self.stage = Stage::Entering { due: self.frame + u64::from(self.rules.waits.entry) };
        if may_enter && !self.garbage.is_empty() {
            self.raise_garbage(if hurry { Waited::Out } else { Waited::Until(self.frame) }, events);
        }
    }

    fn raise_garbage(&mut self, waited: Waited, events: &mut FrameEvents) {
        let (mut rows, mut fits) = (GarbageRows::NONE, true);
        while fits && rows.len() < self.rules.versus.rows_per_lock {
            let Some(hole) = self.garbage.pop_ready(waited) else { break };
            rows.push(hole);
            fits = self.field.lift(hole);
        }
        if rows.len() > 0 {
            events.push(Event::GarbageEntered { frame: self.frame, rows });
        }
        if !fits {
            self.end(Ending::TopOut, events);
        }
    }

    /// The piece in play, if the rules let it be held.
    #[inline]
    pub(super) fn piece_to_hold(&self) -> Option<Piece> {
        self.piece_in_play().filter(|_| self.rules.dealing.hold && !self.hold_spent)
    }

    /// Swaps the piece in play with the held one or the next, and returns whether it could.
    #[cold]
    pub(super) fn hold(&mut self, events: &mut FrameEvents) -> bool {
        let Some(piece) = self.piece_to_hold() else { return false };
        let next = || self.queue.next(&self.rules.dealing, &mut self.dealer);
        let Some(incoming) = self.held.or_else(next) else { return false };
        (self.held, self.hold_spent) = (Some(piece.kind), true);
        events.push(Event::Held { frame: self.frame, kind: piece.kind });
        self.remove_piece();
        self.spawn(incoming, events);
        true
    }

    #[inline]
    fn spawn(&mut self, kind: Kind, events: &mut FrameEvents) {
        match self.arena().admit(self.rules.rotation.spawn(&self.rules.board, kind)) {
            Some(piece) => {
                self.put_in_play(piece);
                events.push(Event::Spawned { frame: self.frame, piece });
            }
            None => self.end(Ending::BlockOut, events),
        }
    }

    /// Starts a piece that fits. It first takes gravity in the next frame.
    #[inline]
    pub(super) fn put_in_play(&mut self, piece: Piece) {
        (self.stage, self.piece) = (Stage::Falling, Some(piece));
        self.fall = Fall::since(self.frame);
        self.lock = LockTimer::full(self.rules.lock, piece.y);
        self.settle();
    }

    #[inline]
    fn remove_piece(&mut self) {
        (self.piece, self.spin, self.soft_drop_pressed) = (None, Spin::None, false);
        (self.fall, self.lock) = (Fall::PARKED, LockTimer::PARKED);
    }

    pub(super) fn end(&mut self, ending: Ending, events: &mut FrameEvents) {
        self.stage = Stage::Over(ending);
        self.fall.forget_due();
        events.push(Event::GameOver { frame: self.frame, ending });
    }
}
