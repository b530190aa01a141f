//! One frame: input, then hold, turn, shift, hard drop, fall and lock.
//!
//! What most frames do is inlined. The rest is kept apart or cold, so that their path stays short.

use super::{Event, FrameEvents, State};
use crate::geometry::{Arena, Spin};
use crate::mechanics::{Ending, Fall, Input, Lock};

impl State {
    /// Runs the next frame of a game that is not over, with `input` down.
    ///
    /// A microcontroller has flash for one copy of it. Elsewhere each caller has its own.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn run_frame(&mut self, input: Input, events: &mut FrameEvents) {
        self.frame += 1;
        let mut pressed = self.read_input(input, events);
        if self.is_milestone() {
            self.update_level(events);
        }
        if self.piece.is_none() {
            pressed |= self.wait(pressed, events);
        }
        if pressed.contains(Input::HOLD) && self.hold(events) && self.piece.is_some() {
            self.count_this_frame();
        }
        let is_in_play = self.piece.is_some() && self.play(pressed, events);
        if self.is_milestone() {
            self.end_if_time_is_up(events);
        } else if is_in_play {
            return self.schedule_piece();
        }
        self.schedule();
    }

    /// Whether time alone raises the level or ends the game on this frame.
    #[inline]
    fn is_milestone(&self) -> bool {
        self.frame >= self.known.milestone
    }

    #[cold]
    fn end_if_time_is_up(&mut self, events: &mut FrameEvents) {
        if self.frame >= self.rules.goal.due() && !self.is_over() {
            self.end(Ending::TimeUp, events);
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
            if changed.intersects(Input::SHIFTS) {
                self.shift.follow(&self.rules.handling, self.frame, input, pressed);
            }
            if changed.contains(Input::SOFT_DROP) {
                self.fall.forget_due();
            }
        }
        pressed
    }

    /// A frame between two pieces. If it brings in the next, returns the presses kept for that one.
    #[cold]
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

    /// Moves the piece in play, and locks it if it is time. Returns whether it is still in play.
    ///
    /// Each move reads the piece from the state and writes it back. Most frames make one move at
    /// most, so that is quicker than keeping it in registers across them all.
    #[inline(always)]
    fn play(&mut self, pressed: Input, events: &mut FrameEvents) -> bool {
        if self.lock.is_running() {
            self.lock.pause(self.frame);
            self.count_this_frame();
        }
        if pressed.intersects(Input::TURNS) {
            self.turn(pressed, events);
        }
        let is_repeat = self.shift.repeat_due() <= self.frame;
        if is_repeat || self.shift.is_tap(pressed) {
            self.shift(is_repeat, events);
        }
        if pressed.contains(Input::HARD_DROP) {
            self.hard_drop(events);
            return false;
        }
        let is_pressed = pressed.contains(Input::SOFT_DROP);
        let is_stopped =
            (is_pressed || self.fall_due() <= self.frame) && !self.fall(is_pressed, events);
        let locks = match self.rules.lock {
            Lock::OnFailedFall => is_stopped,
            Lock::Delay { .. } => self.settle() && self.lock.due <= self.frame,
        };
        if let Some(piece) = self.piece.filter(|_| locks) {
            self.lock(&piece, false, events);
        }
        !locks
    }

    #[inline(never)]
    fn turn(&mut self, pressed: Input, events: &mut FrameEvents) {
        let (Some(from), Some(turn)) = (&self.piece, pressed.turn()) else { return };
        let (arena, rules) = (self.arena(), &self.rules);
        let may_lift = self.lock.may_lift(rules.lock);
        let Some((piece, kick)) = rules.rotation.turn(arena, from, turn, may_lift) else { return };
        self.spin = rules.spins.judge(arena, &piece, turn, kick);
        self.piece = Some(piece);
        self.lock.moved(self.rules.lock);
        self.lock.reached(self.rules.lock, piece.y);
        events.push(Event::Turned { frame: self.frame, piece, turn, kick, spin: self.spin });
    }

    #[inline(always)]
    fn shift(&mut self, is_repeat: bool, events: &mut FrameEvents) {
        let arena = Arena { board: &self.rules.board, field: &self.field };
        let (Some(piece), mut columns) = (&mut self.piece, self.shift.direction as i8) else {
            return;
        };
        if !arena.can_shift(piece, columns) {
            return;
        }
        if is_repeat {
            self.shift.repeated(&self.rules.handling, self.frame);
            if self.rules.handling.arr == 0 {
                columns = arena.slide(piece, columns);
            }
        }
        piece.x += columns;
        events.push(Event::Shifted { frame: self.frame, piece: *piece, columns });
        self.spin = Spin::None;
        self.lock.moved(self.rules.lock);
    }

    #[inline(never)]
    fn hard_drop(&mut self, events: &mut FrameEvents) {
        let Some(from) = &self.piece else { return };
        let piece = self.arena().land(from);
        let (rows, points) = self.descend(from.y - piece.y, self.rules.scoring.hard_drop);
        events.push(Event::HardDropped { frame: self.frame, piece, rows, points });
        self.lock(&piece, false, events);
    }

    /// Falls by the rows that are due, or by one. Returns whether the piece moved.
    #[inline(never)]
    fn fall(&mut self, is_pressed: bool, events: &mut FrameEvents) -> bool {
        self.soft_drop_pressed |= is_pressed;
        let (soft_drop, speed) = (self.is_soft_dropping(), self.speed());
        let due = self.fall.take_rows(self.frame, speed, self.rules.gravity.keeps_remainder);
        let Some(from) = &self.piece else { return false };
        let piece = self.arena().fall(from, due);
        if piece.y == from.y {
            return false;
        }
        let per_row = if soft_drop { self.rules.scoring.soft_drop } else { 0 };
        let (rows, points) = self.descend(from.y - piece.y, per_row);
        self.piece = Some(piece);
        self.lock.reached(self.rules.lock, piece.y);
        events.push(Event::Fell { frame: self.frame, piece, rows, soft_drop, points });
        true
    }

    /// Scores a drop, and returns its rows and points.
    #[inline]
    fn descend(&mut self, rows: i8, points_per_row: u16) -> (u8, u32) {
        let points = u32::from(rows as u8) * u32::from(points_per_row);
        self.score = self.score.saturating_add(points.into());
        if rows != 0 {
            self.spin = Spin::None;
        }
        (rows as u8, points)
    }

    /// Starts the lock delay, and stops gravity, if the piece is at rest. Returns whether it did.
    #[inline]
    pub(super) fn settle(&mut self) -> bool {
        let settles = matches!(self.rules.lock, Lock::Delay { .. })
            && self.piece.as_ref().is_some_and(|piece| self.arena().is_resting(piece));
        if settles {
            self.lock.run(self.frame);
            self.fall = Fall::PARKED;
        }
        settles
    }
}
