//! One frame: input, then hold, turn, shift, hard drop, fall and lock.

use super::{Event, FrameEvents, Stage, State};
use crate::geometry::{Piece, Spin, Turn};
use crate::mechanics::{Ending, Fall, Input, Lock};

impl State {
    /// Runs the next frame of a game that is not over, with `input` down.
    #[inline]
    pub(super) fn run_frame(&mut self, input: Input, events: &mut FrameEvents) {
        self.frame += 1;
        let mut pressed = self.read_input(input, events);
        if self.frame >= self.rules.levels.due(self.level) {
            self.update_level(events);
        }
        if !matches!(self.stage, Stage::Falling) {
            pressed |= self.wait(pressed, events);
        }
        if pressed.contains(Input::HOLD) && self.hold(events) && self.piece.is_some() {
            self.count_this_frame();
        }
        if let Some(piece) = self.piece {
            self.play(piece, pressed, events);
        }
        if self.frame >= self.rules.goal.due() && !self.is_over() {
            self.end(Ending::TimeUp, events);
        }
        self.schedule();
    }

    /// Returns the buttons that went down.
    #[inline]
    fn read_input(&mut self, input: Input, events: &mut FrameEvents) -> Input {
        let changed = input ^ self.input;
        let pressed = changed & input;
        if !changed.is_empty() {
            self.input = input;
            events.push(Event::InputChanged { frame: self.frame, input });
        }
        if changed.intersects(Input::SHIFTS) {
            self.shift.follow(&self.rules.handling, self.frame, input, pressed);
        }
        pressed
    }

    /// A frame between two pieces. If it brings in the next, returns the presses kept for that one.
    fn wait(&mut self, pressed: Input, events: &mut FrameEvents) -> Input {
        if self.rules.handling.early_input {
            self.early = (self.early | pressed) & self.input & (Input::TURNS | Input::HOLD);
        }
        self.run_waits(false, events);
        if self.piece.is_none() {
            return Input::NONE;
        }
        self.count_this_frame();
        core::mem::take(&mut self.early)
    }

    /// Lets a piece that has no progress yet take gravity in this frame.
    #[inline]
    fn count_this_frame(&mut self) {
        self.fall = Fall::since(self.frame - 1);
    }

    #[inline]
    fn play(&mut self, mut piece: Piece, pressed: Input, events: &mut FrameEvents) {
        if self.lock.is_running() {
            self.lock.pause(self.frame);
            self.count_this_frame();
        }
        if let Some(turn) = pressed.turn() {
            piece = self.turn(piece, turn, events);
        }
        piece = self.shift(piece, pressed, events);

        let (piece, locks) = if pressed.contains(Input::HARD_DROP) {
            (self.hard_drop(piece, events), true)
        } else {
            self.fall(piece, pressed.contains(Input::SOFT_DROP), events)
        };
        if locks {
            self.lock(piece, false, events);
        } else {
            self.piece = Some(piece);
        }
    }

    #[inline]
    fn turn(&mut self, piece: Piece, turn: Turn, events: &mut FrameEvents) -> Piece {
        let (arena, rules) = (self.arena(), &self.rules);
        let may_lift = self.lock.may_lift(rules.lock);
        let Some((piece, kick)) = rules.rotation.turn(arena, piece, turn, may_lift) else {
            return piece;
        };
        self.spin = rules.spins.judge(arena, piece, turn, kick);
        self.lock.moved(self.rules.lock);
        self.lock.reached(self.rules.lock, piece.y);
        events.push(Event::Turned { frame: self.frame, piece, turn, kick, spin: self.spin });
        piece
    }

    #[inline]
    fn shift(&mut self, from: Piece, pressed: Input, events: &mut FrameEvents) -> Piece {
        let (arena, direction) = (self.arena(), self.shift.direction);
        let repeats = self.shift.repeat_due() <= self.frame;
        if !(repeats || self.shift.is_tap(pressed)) || !arena.can_shift(from, direction) {
            return from;
        }
        let mut piece = from.moved(direction, 0);
        if self.rules.handling.arr == 0 && repeats {
            piece = arena.slide(piece, direction);
        }
        self.shift.shifted(&self.rules.handling, self.frame);
        self.lock.moved(self.rules.lock);
        self.spin = Spin::None;
        events.push(Event::Shifted { frame: self.frame, piece, columns: piece.x - from.x });
        piece
    }

    #[inline]
    fn hard_drop(&mut self, from: Piece, events: &mut FrameEvents) -> Piece {
        let piece = self.arena().land(from);
        let (rows, points) = self.descend(from, piece, self.rules.scoring.hard_drop);
        events.push(Event::HardDropped { frame: self.frame, piece, rows, points });
        piece
    }

    /// Applies gravity and soft drop. Also returns whether the piece locks.
    #[inline]
    fn fall(&mut self, from: Piece, pressed: bool, events: &mut FrameEvents) -> (Piece, bool) {
        self.soft_drop_pressed |= pressed;
        let (gravity, speed) = (&self.rules.gravity, self.speed());
        let mut due = self.fall.take_rows(self.frame, speed, gravity.keeps_remainder);
        if pressed && due == 0 {
            (due, self.fall) = (1, Fall::since(self.frame));
        }

        let piece = self.arena().fall(from, due);
        if piece.y != from.y {
            let soft_drop = self.is_soft_dropping();
            let per_row = if soft_drop { self.rules.scoring.soft_drop } else { 0 };
            let (rows, points) = self.descend(from, piece, per_row);
            self.lock.reached(self.rules.lock, piece.y);
            events.push(Event::Fell { frame: self.frame, piece, rows, soft_drop, points });
        }
        self.settle(piece);
        let locks = match self.rules.lock {
            Lock::OnFailedFall => due > 0 && piece.y == from.y,
            Lock::Delay { .. } => self.lock.due <= self.frame,
        };
        (piece, locks)
    }

    /// Scores a drop, and returns its rows and points.
    #[inline]
    fn descend(&mut self, from: Piece, to: Piece, points_per_row: u16) -> (u8, u32) {
        let rows = (from.y - to.y) as u8;
        let points = u32::from(rows) * u32::from(points_per_row);
        self.score = self.score.saturating_add(points.into());
        if rows > 0 {
            self.spin = Spin::None;
        }
        (rows, points)
    }

    /// Starts the lock delay, and stops gravity, if `piece` is at rest.
    #[inline]
    pub(crate) fn settle(&mut self, piece: Piece) {
        if matches!(self.rules.lock, Lock::Delay { .. }) && self.arena().is_resting(piece) {
            self.lock.run(self.frame);
            self.fall = Fall::PARKED;
        }
    }
}
