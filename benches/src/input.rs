//! Seeded input, which each engine turns into its own calls before the timing starts.

use std::iter;

use fastrand::Rng;
use tetra_core::Input;

/// The buttons on each frame of random play, starting with `held` down.
///
/// One frame in six draws a new set.
pub fn play(mut rng: Rng, mut held: Input) -> impl Iterator<Item = Input> {
    const PERCENT: [(Input, u8); 5] = [
        (Input::ROTATE_CW, 20),
        (Input::ROTATE_CCW, 10),
        (Input::SOFT_DROP, 20),
        (Input::HARD_DROP, 10),
        (Input::HOLD, 5),
    ];
    iter::repeat_with(move || {
        if rng.u8(..6) == 0 {
            held = [Input::LEFT, Input::RIGHT, Input::NONE][usize::from(rng.u8(..3))];
            for (button, percent) in PERCENT {
                held.set(button, rng.u8(..100) < percent);
            }
        }
        held
    })
}

/// What to do with a piece before its hard drop.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// Quarter turns clockwise, from 0 to 3.
    pub turns: u8,
    /// Columns to the right.
    pub shift: i8,
}

impl Plan {
    /// Any turn, and a shift of up to four columns.
    pub fn random(rng: &mut Rng) -> Self {
        Self { turns: rng.u8(..4), shift: rng.i8(-4..=4) }
    }

    /// The fewest frames that carry out the plan, when the one before saw `held`.
    ///
    /// Different buttons share a frame, but each must come up between its presses.
    pub fn frames(self, mut held: Input) -> Vec<Input> {
        let turn =
            if self.turns == 3 { (Input::ROTATE_CCW, 1) } else { (Input::ROTATE_CW, self.turns) };
        let side = if self.shift < 0 { Input::LEFT } else { Input::RIGHT };
        let mut presses = [turn, (side, self.shift.unsigned_abs())];
        let mut frames = Vec::new();
        loop {
            let mut input = Input::NONE;
            for (button, left) in &mut presses {
                if *left > 0 && !held.contains(*button) {
                    input |= *button;
                    *left -= 1;
                }
            }
            if presses.iter().all(|&(_, left)| left == 0) && !held.contains(Input::HARD_DROP) {
                frames.push(input | Input::HARD_DROP);
                return frames;
            }
            frames.push(input);
            held = input;
        }
    }
}
