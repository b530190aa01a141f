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

/// The way that the shift buttons push, in columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Direction {
    Left = -1,
    /// Both are up, or were pressed together.
    Neither = 0,
    Right = 1,
}

impl Direction {
    #[inline]
    fn of(buttons: Input) -> Self {
        match buttons & Input::SHIFTS {
            Input::LEFT => Self::Left,
            Input::RIGHT => Self::Right,
            _ => Self::Neither,
        }
    }

    #[inline]
    const fn index(self) -> usize {
        (self as isize + 1) as usize
    }
}

/// Which way the shift buttons are pushing, and when each repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AutoShift {
    /// When each direction repeats, or [`NEVER`] while it has no button down. A repeat that could
    /// not move the piece stays due. The slot of `Neither` spares each frame a branch.
    due: [u64; 3],
    pub direction: Direction,
}

impl AutoShift {
    pub const IDLE: Self = Self::new([NEVER; 2], Direction::Neither);

    #[inline]
    pub const fn new([left, right]: [u64; 2], direction: Direction) -> Self {
        Self { due: [left, NEVER, right], direction }
    }

    /// When Left and Right repeat.
    #[inline]
    pub const fn repeats(&self) -> [u64; 2] {
        [self.due[0], self.due[2]]
    }

    /// Follows a change of the shift buttons to `input`, of which `pressed` went down just now.
    #[inline]
    pub fn follow(&mut self, handling: &Handling, frame: u64, input: Input, pressed: Input) {
        let charged = frame + u64::from(handling.das);
        for button in [Input::LEFT, Input::RIGHT] {
            let due = &mut self.due[Direction::of(button).index()];
            // Masks, as a branch on a button is hard to predict. A press finds `due` all ones.
            let unless = |buttons: Input| u64::from(buttons.contains(button)).wrapping_sub(1);
            *due = (*due & (charged | unless(pressed))) | unless(input);
        }
        self.direction =
            Direction::of(if pressed.intersects(Input::SHIFTS) { pressed } else { input });
    }

    /// When the winning button repeats.
    #[inline]
    pub fn repeat_due(&self) -> u64 {
        self.due[self.direction.index()]
    }

    /// Whether these presses shift the piece once, ahead of any repeat.
    #[inline]
    pub fn is_tap(&self, pressed: Input) -> bool {
        pressed.intersects(Input::SHIFTS) && self.direction != Direction::Neither
    }

    /// Notes that the piece moved by a repeat.
    #[inline]
    pub fn repeated(&mut self, handling: &Handling, frame: u64) {
        self.due[self.direction.index()] = frame + u64::from(handling.arr);
    }
}
