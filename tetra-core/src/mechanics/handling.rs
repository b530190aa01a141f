//! How the buttons feel, and the auto-repeat of shifts.

use super::{Input, NEVER};

/// How the buttons feel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Handling {
    /// Delayed auto shift: frames from a shift's press to its first repeat. At 0 the press itself
    /// is the first repeat.
    pub das: u16,
    /// Auto-repeat rate: frames between repeats. At 0 a repeat slides all the way.
    pub arr: u16,
    /// Whether [`Input::HARD_DROP`] drops and locks the piece.
    pub hard_drop: bool,
    /// Whether a turn or hold that is pressed during a wait, and still down when the next piece
    /// appears, applies to that piece.
    pub early_input: bool,
}

/// Which way the shift buttons are pushing, and when each repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AutoShift {
    /// When Left and Right repeat, or [`NEVER`] while they are up. A repeat that could not move
    /// the piece stays due.
    pub due: [u64; 2],
    /// -1 if Left wins, 1 if Right does, and 0 if both are up or were pressed together.
    pub direction: i8,
}

impl AutoShift {
    pub const IDLE: Self = Self { due: [NEVER; 2], direction: 0 };

    /// Follows a change of the shift buttons to `input`, of which `pressed` went down just now.
    #[inline]
    pub fn follow(&mut self, handling: &Handling, frame: u64, input: Input, pressed: Input) {
        for (due, button) in self.due.iter_mut().zip([Input::LEFT, Input::RIGHT]) {
            let charged =
                if pressed.contains(button) { frame + u64::from(handling.das) } else { *due };
            *due = if input.contains(button) { charged } else { NEVER };
        }
        let winner = if pressed.intersects(Input::SHIFTS) { pressed } else { input };
        self.direction =
            i8::from(winner.contains(Input::RIGHT)) - i8::from(winner.contains(Input::LEFT));
    }

    /// When the winning button repeats.
    #[inline]
    pub fn repeat_due(&self) -> u64 {
        if self.direction == 0 { NEVER } else { self.due[usize::from(self.direction > 0)] }
    }

    /// Whether these presses shift the piece once, ahead of any repeat.
    #[inline]
    pub fn is_tap(&self, pressed: Input) -> bool {
        self.direction != 0 && pressed.intersects(Input::SHIFTS)
    }

    /// Notes that the piece moved.
    #[inline]
    pub fn shifted(&mut self, handling: &Handling, frame: u64) {
        let due = &mut self.due[usize::from(self.direction > 0)];
        if *due <= frame {
            *due = frame + u64::from(handling.arr);
        }
    }
}
