//! The frame scheduler: which frames run, and when the next is due.

use core::time::Duration;

use super::events::Busy;
use super::in_place::InPlace;
use super::{Event, Events, FrameEvents, Game};
use crate::mechanics::{Goal, Input, Leftover, Waiting};

impl Game {
    /// Advances the game by `dt`, with `input` down from the start of it.
    ///
    /// It runs each frame that falls due, which may be none, and keeps the time left over. See
    /// [the contract](Self#the-contract).
    ///
    /// ```
    /// use core::time::Duration;
    /// use tetra_core::{Game, Input, Rules};
    ///
    /// let mut game = Game::new(Rules::TETRA, 42)?;
    /// game.step(Duration::from_millis(40), Input::LEFT);
    /// game.step(Duration::from_millis(10), Input::NONE);
    /// assert_eq!(game.frame(), 3);
    /// # Ok::<(), tetra_core::BuildError>(())
    /// ```
    #[inline(never)]
    pub fn step(&mut self, dt: Duration, input: Input) -> Events {
        if !(self.waiting.is_empty() && self.leftover.add_one_frame(self.state.rules.clock, dt)) {
            self.step_by(dt, input).0
        } else if self.skip_one(input) {
            Events(None)
        } else {
            Events(Some(Busy { rest: None, ready: self.run_one(input).0 }))
        }
    }

    /// Runs exactly one frame, which sees `input`. Any changes left waiting by
    /// [`step`](Self::step) are dropped.
    #[inline(never)]
    pub fn tick(&mut self, input: Input) -> FrameEvents {
        self.waiting = Waiting::settled(self.state.input);
        if self.skip_one(input) { InPlace::default() } else { self.run_one(input) }.0
    }

    /// Runs exactly so many `frames`, as that many calls of [`tick`](Self::tick) would. No length
    /// is a stall, and the frames in which nothing happens take no time.
    #[inline(never)]
    pub fn advance(&mut self, frames: u64, input: Input) -> Events {
        if frames > 0 {
            self.waiting = Waiting::settled(self.state.input);
            self.waiting.push(input & self.state.known.buttons);
        }
        // No game is longer, and the limit lets `skip` add frames with no check for overflow.
        self.run_all(Some(frames.min(Goal::END_OF_TIME))).0
    }

    /// The time until the next frame is due: the least `dt` for which [`step`](Self::step) runs one.
    #[inline]
    pub fn time_to_next_frame(&self) -> Duration {
        self.leftover.time_to(self.state.rules.clock, 1)
    }

    /// The next frame on which something happens if the input stays as it is, or `None` if nothing
    /// ever will. Until then only [`frame`](Self::frame) and the progress of timers change.
    #[inline]
    pub fn next_change(&self) -> Option<u64> {
        let frame = if self.waiting.is_empty() { self.state.wake } else { self.state.frame + 1 };
        (!self.is_over() && frame < Goal::END_OF_TIME).then_some(frame)
    }

    /// How long a host may sleep if the input stays as it is: until the
    /// [next change](Self::next_change), but at most half the stall limit, so that waking late is
    /// not taken for a stall. `None` once the game is over.
    #[inline]
    pub fn time_to_next_change(&self) -> Option<Duration> {
        let frames = self.next_change().unwrap_or(u64::MAX) - self.state.frame;
        let clock = self.state.rules.clock;
        let time = self.leftover.time_to(clock, frames.try_into().unwrap_or(u32::MAX));
        (!self.is_over()).then_some(time.min(clock.longest_sleep()))
    }

    /// Passes over a frame that sees `input`, if that changes nothing. No change may be waiting.
    #[inline(always)]
    fn skip_one(&mut self, input: Input) -> bool {
        input & self.state.known.buttons == self.state.input && self.skip(1)
    }

    /// Runs a frame that sees `input`. No change may be waiting.
    #[inline(always)]
    fn run_one(&mut self, input: Input) -> InPlace<FrameEvents> {
        self.in_place(move |game, events| {
            let input = input & game.state.known.buttons;
            if !game.is_over() {
                game.waiting.latest = input;
                game.state.run_frame(input, events);
            }
            game.stop_if_over();
        })
    }

    /// A step of any length.
    #[inline(never)]
    fn step_by(&mut self, dt: Duration, input: Input) -> InPlace<Events> {
        let input = input & self.state.known.buttons;
        if input != self.waiting.latest {
            self.waiting.push(input);
        }
        let frames = self.leftover.add(self.state.rules.clock, dt);
        self.run_all(frames)
    }

    /// Passes over so many `frames`, if nothing is due in them.
    #[inline]
    fn skip(&mut self, frames: u64) -> bool {
        // A finished game wakes on its last frame, so it is never quiet.
        let is_quiet = self.state.frame + frames < self.state.wake;
        if is_quiet {
            self.state.frame += frames;
        }
        is_quiet
    }

    /// Runs so many `frames`, or a stall.
    #[inline(never)]
    fn run_all(&mut self, frames: Option<u64>) -> InPlace<Events> {
        if self.waiting.is_empty() && frames.is_some_and(|frames| self.skip(frames)) {
            return InPlace::default();
        }
        self.in_place(move |game, events: &mut Events| {
            let events = events.0.insert(Busy::default());
            if frames.is_none() && !game.is_over() {
                events.ready.push(Event::Stalled { frame: game.state.frame + 1 });
            }
            let left = game.run(frames.unwrap_or(1), &mut events.ready);
            if left > 0 {
                game.run_unread(left, events);
            }
        })
    }

    /// Runs frames for which `events` has no room, and leaves it the means to run them again.
    #[cold]
    #[inline(never)]
    fn run_unread(&mut self, mut frames: u64, events: &mut Busy) {
        events.rest = Some((self.clone(), frames));
        while frames > 0 {
            frames = self.run(frames, &mut FrameEvents::default());
        }
    }

    /// Runs `frames` frames while `events` has room, and returns how many are left.
    pub(super) fn run(&mut self, mut frames: u64, events: &mut FrameEvents) -> u64 {
        while frames > 0 && !self.is_over() {
            if self.waiting.is_empty() {
                if self.skip(frames) {
                    return 0;
                }
                frames -= self.state.wake - 1 - self.state.frame;
                self.state.frame = self.state.wake - 1;
            }
            if !events.has_room_for_a_frame() {
                return frames;
            }
            self.state.run_frame(self.waiting.pop(self.state.input), events);
            frames -= 1;
        }
        self.stop_if_over();
        0
    }

    /// A finished game keeps no time or input, so that nothing changes it.
    #[inline]
    pub(super) fn stop_if_over(&mut self) {
        if self.is_over() {
            (self.waiting, self.leftover) = (Waiting::settled(self.state.input), Leftover(0));
        }
    }
}
