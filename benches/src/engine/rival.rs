//! `falling-tetromino-engine`, set up to be as fast as it can while it plays the same game.

use std::hint::black_box;
use std::time::Duration;

use either::Either;
use falling_tetromino_engine::Input::{Activate, Deactivate};
use falling_tetromino_engine::prelude_generic::Game;
use falling_tetromino_engine::{Button, DelayParameters, StockGen, SuperRot, Tetromino};
use tetra_core::{FRAME, Input};

use super::Engine;
use crate::input::Plan;

/// Its buttons, in the order in which a frame of ours applies them.
const BUTTONS: [(Input, Button); 7] = [
    (Input::HOLD, Button::HoldPiece),
    (Input::ROTATE_CW, Button::RotateRight),
    (Input::ROTATE_CCW, Button::RotateLeft),
    (Input::LEFT, Button::MoveLeft),
    (Input::RIGHT, Button::MoveRight),
    (Input::SOFT_DROP, Button::DropSoft),
    (Input::HARD_DROP, Button::DropHard),
];

/// The buttons that act while they are down. It lets any button be pressed twice running, so it is
/// spared the releases of the others.
const LASTING: Input = Input::LEFT.union(Input::RIGHT).union(Input::SOFT_DROP);

/// A game of `falling-tetromino-engine`, with concrete types in place of its enums.
#[derive(Debug)]
pub struct Rival(Game<StockGen, SuperRot, Tetromino>);

/// One call of its `update`, which takes at most one change of a button.
#[derive(Clone, Copy, Debug)]
pub struct Update {
    starts_frame: bool,
    change: Option<falling_tetromino_engine::Input>,
}

impl Clone for Rival {
    #[inline]
    fn clone(&self) -> Self {
        Self(self.0.try_clone().expect("only a modifier can refuse"))
    }
}

impl Engine for Rival {
    type Call = Update;

    fn new(seed: u64, waits: bool) -> Self {
        let mut game = Game::builder()
            .seed(seed)
            .generate_piece_preview(5)
            .send_notifications(true)
            .delayed_auto_shift(FRAME * 10)
            .auto_repeat_rate(FRAME * 2)
            .delayed_soft_drop(None)
            .soft_drop_rate(Either::Left(20.into()))
            // A formula, since a table would cost each clone another allocation.
            .fall_delay_curve(Either::Left(DelayParameters::standard_fall()))
            .lock_delay_curve(Some(Either::Left(DelayParameters::constant((FRAME * 30).into()))))
            .lock_reset_cap_factor(16.into())
            .ensure_shift_delay_lt_lock_delay(false)
            // It would turn or hold each new piece for a button that is merely still down, which
            // is more work than ours does.
            .allow_spawn_manipulation(false)
            .spawn_delay(Duration::ZERO)
            .line_clear_duration(if waits { FRAME * 18 } else { Duration::ZERO })
            .build();
        game.update(Duration::ZERO, None).expect("the game has just begun");
        Self(game)
    }

    fn frame_calls(held: Input, input: Input) -> Vec<Update> {
        let among = |set: Input| BUTTONS.iter().filter(move |pair| set.contains(pair.0));
        let releases = among((held - input) & LASTING).map(|pair| Deactivate(pair.1));
        let mut changes = releases.chain(among(input - held).map(|pair| Activate(pair.1)));
        // The call that moves the clock carries the first change too.
        let mut calls = vec![Update { starts_frame: true, change: changes.next() }];
        calls.extend(changes.map(at_once));
        calls
    }

    /// Its clock stands still, so no shift repeats and no button need come up.
    fn piece_calls(_last: Option<Update>, plan: Plan) -> Vec<Update> {
        let turns =
            [None, Some(Button::RotateRight), Some(Button::Rotate180), Some(Button::RotateLeft)];
        let side = if plan.shift < 0 { Button::MoveLeft } else { Button::MoveRight };
        let shifts = std::iter::repeat_n(side, plan.shift.unsigned_abs().into());
        let presses = turns[usize::from(plan.turns)].into_iter().chain(shifts);
        presses.chain([Button::DropHard]).map(Activate).map(at_once).collect()
    }

    #[inline(never)]
    fn run(&mut self, calls: &[Update]) {
        // An index, so that it pays for no branch of ours.
        let mut dt = [Duration::ZERO, FRAME];
        let dt = black_box(&mut dt);
        for call in calls {
            let game = black_box(&mut self.0);
            let time = game.state().time + dt[usize::from(call.starts_frame)];
            if let Ok(feed) = game.update(time, call.change) {
                for notification in &feed {
                    black_box(notification);
                }
            }
        }
    }

    fn is_over(&self) -> bool {
        self.0.has_ended()
    }

    fn pieces(&self) -> u64 {
        self.0.state().pieces_locked.iter().sum::<u32>().into()
    }
}

fn at_once(change: falling_tetromino_engine::Input) -> Update {
    Update { starts_frame: false, change: Some(change) }
}
