//! Games rehearsed in advance, so that the timed part is the engine's calls and nothing else.

use std::mem;

use tetra_core::Input;

use crate::engine::Engine;
use crate::input::Plan;

/// The calls that take a game from `start` to `end`, found by a rehearsal.
///
/// They stop when the game does.
#[derive(Debug)]
pub struct Script<E: Engine> {
    /// The game before the calls.
    pub start: E,
    /// The game after them.
    pub end: E,
    /// The calls, in order.
    pub calls: Vec<E::Call>,
    /// The frames or pieces that the calls make.
    pub units: u64,
}

impl<E: Engine> Script<E> {
    /// Runs `frames` on a game in which no button is down.
    pub fn of_frames(start: E, frames: impl Iterator<Item = Input>) -> Self {
        Self::of_frames_after(start, Input::NONE, frames)
    }

    /// Runs `frames` on a game in which `held` is down.
    pub fn of_frames_after(start: E, mut held: Input, frames: impl Iterator<Item = Input>) -> Self {
        Self::rehearse(start, frames, |_, input| {
            E::frame_calls(mem::replace(&mut held, input), input)
        })
    }

    /// Drops a piece by each of `plans`.
    pub fn of_pieces(start: E, plans: impl Iterator<Item = Plan>) -> Self {
        Self::rehearse(start, plans, E::piece_calls)
    }

    fn rehearse<U>(
        start: E,
        units: impl Iterator<Item = U>,
        mut calls_for: impl FnMut(Option<E::Call>, U) -> Vec<E::Call>,
    ) -> Self {
        let mut script = Self { end: start.clone(), start, calls: Vec::new(), units: 0 };
        for unit in units {
            let calls = calls_for(script.calls.last().copied(), unit);
            script.end.run(&calls);
            script.calls.extend(calls);
            script.units += 1;
            if script.end.is_over() {
                break;
            }
        }
        script
    }

    /// How many pieces the calls lock.
    pub fn pieces(&self) -> u64 {
        self.end.pieces() - self.start.pieces()
    }
}
