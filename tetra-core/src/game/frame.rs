//! One frame: input, then hold, turn, shift, hard drop, fall and lock.

use super::{Event, FrameEvents, State};
use crate::geometry::{Piece, Spin};
use crate::mechanics::{Ending, Fall, Input, Lock};

impl State {
    /// Runs the next frame of a game that is not over, with `input` down.
    #[inline(never)]
    pub(super) fn run_frame(&mut self, input: Input, events: &mut FrameEvents) {
        self.frame += 1;
        let mut pressed = self.read_input(input, events);
        let is_milestone = self.frame >= self.known.milestone;
        if is_milestone {
            self.update_level(events);
        }
        if self.piece.is_none() {
            pressed |= self.wait(pressed, events);
        }
        if pressed.contains(Input::HOLD) && self.hold(events) && self.piece.is_some() {
            self.count_this_frame();
        }
        match self.piece.and_then(|_| self.play(pressed, events)) {
            Some((piece, fall_due)) => self.schedule_piece(piece, fall_due),
            None => self.schedule(),
        }
        if is_milestone && self.frame >= self.rules.goal.due() && !self.is_over() {
            self.end(Ending::TimeUp, events);
            self.schedule();
        }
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
    #[inline(never)]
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

    /// Moves the piece. Unless it locks, returns it and when it is next due to fall.
    ///
    /// Each move reads the piece from the state and writes it back. Most frames make one move at
    /// most, so that is quicker than keeping it in registers across them all.
    #[inline]
    fn play(&mut self, pressed: Input, events: &mut FrameEvents) -> Option<(Piece, u64)> {
        if self.lock.is_running() {
            self.lock.pause(self.frame);
            self.count_this_frame();
        }
        if pressed.intersects(Input::TURNS) {
            self.turn(pressed, events);
        }
        if self.shift.is_tap(pressed) || self.shift.repeat_due() <= self.frame {
            self.shift(events);
        }
        if pressed.contains(Input::HARD_DROP) {
            self.hard_drop(events);
            return None;
        }
        self.fall(pressed.contains(Input::SOFT_DROP), events)
    }

    #[inline(never)]
    fn turn(&mut self, pressed: Input, events: &mut FrameEvents) {
        let (Some(from), Some(turn)) = (self.piece, pressed.turn()) else { return };
        let (arena, rules) = (self.arena(), &self.rules);
        let may_lift = self.lock.may_lift(rules.lock);
        let Some((piece, kick)) = rules.rotation.turn(arena, from, turn, may_lift) else { return };
        self.spin = rules.spins.judge(arena, piece, turn, kick);
        self.piece = Some(piece);
        self.lock.moved(self.rules.lock);
        self.lock.reached(self.rules.lock, piece.y);
        events.push(Event::Turned { frame: self.frame, piece, turn, kick, spin: self.spin });
    }

    #[inline(never)]
    fn shift(&mut self, events: &mut FrameEvents) {
        let (arena, direction) = (self.arena(), self.shift.direction);
        let Some(from) = self.piece.filter(|&piece| arena.can_shift(piece, direction)) else {
            return;
        };
        let mut piece = from.moved(direction, 0);
        if self.rules.handling.arr == 0 && self.shift.repeat_due() <= self.frame {
            piece = arena.slide(piece, direction);
        }
        (self.piece, self.spin) = (Some(piece), Spin::None);
        self.shift.shifted(&self.rules.handling, self.frame);
        self.lock.moved(self.rules.lock);
        events.push(Event::Shifted { frame: self.frame, piece, columns: piece.x - from.x });
    }

    #[inline(never)]
    fn hard_drop(&mut self, events: &mut FrameEvents) {
        let Some(from) = self.piece else { return };
        let piece = self.arena().land(from);
        let (rows, points) = self.descend(from, piece, self.rules.scoring.hard_drop);
        events.push(Event::HardDropped { frame: self.frame, piece, rows, points });
        self.lock(piece, false, events);
    }

    /// Applies gravity and soft drop, and locks the piece if it is time.
    #[inline]
    fn fall(&mut self, pressed: bool, events: &mut FrameEvents) -> Option<(Piece, u64)> {
        let (mut due, mut is_stopped) = (self.fall.due(self.speed()), false);
        if pressed || due <= self.frame {
            self.soft_drop_pressed |= pressed;
            is_stopped = !self.take_fall(events);
            due = self.fall.due(self.speed());
        }
        let piece = self.piece?;
        let locks = match self.rules.lock {
            Lock::OnFailedFall => is_stopped,
            Lock::Delay { .. } => self.settle(piece) && self.lock.due <= self.frame,
        };
        if locks {
            self.lock(piece, false, events);
            return None;
        }
        Some((piece, due))
    }

    /// Falls by the rows that are due, or by one. Returns whether the piece moved.
    #[inline(never)]
    fn take_fall(&mut self, events: &mut FrameEvents) -> bool {
        let Some(from) = self.piece else { return false };
        let due = self.fall.take_rows(self.frame, self.speed(), self.rules.gravity.keeps_remainder);
        let piece = self.arena().fall(from, due);
        if piece.y == from.y {
            return false;
        }
        let soft_drop = self.is_soft_dropping();
        let per_row = if soft_drop { self.rules.scoring.soft_drop } else { 0 };
        let (rows, points) = self.descend(from, piece, per_row);
        self.piece = Some(piece);
        self.lock.reached(self.rules.lock, piece.y);
        events.push(Event::Fell { frame: self.frame, piece, rows, soft_drop, points });
        true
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

    /// Starts the lock delay, and stops gravity, if `piece` is at rest. Returns whether it did.
    #[inline]
    pub(crate) fn settle(&mut self, piece: Piece) -> bool {
        let settles =
            matches!(self.rules.lock, Lock::Delay { .. }) && self.arena().is_resting(piece);
        if settles {
            self.lock.run(self.frame);
            self.fall = Fall::PARKED;
        }
        settles
    }
}
