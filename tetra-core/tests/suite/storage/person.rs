//! A player with a person's timing, at a host with a ragged clock.

use std::iter::repeat_n;
use std::time::Duration;

use tetra_core::{Field, Game, Input, Orientation, Piece, Recorder};

use crate::support::{Choices, Seeded};

/// Taps each key for 40 to 90 ms, with 20 to 80 ms between keys, and never uses the auto-repeat.
pub struct Person {
    pub game: Recorder,
    pub choices: Seeded,
}

impl Person {
    /// Plays one piece, and waits for the next.
    pub fn play_a_piece(&mut self) {
        let (before, rules) = (self.game.pieces_locked(), *self.game.rules());
        if self.game.can_hold() && self.choices.one_in(6) {
            self.tap(Input::HOLD);
        }
        let Some(target) = tidiest_drop(&self.game) else { return };
        let turns: &[_] = match target.orientation() {
            Orientation::Spawn => &[],
            Orientation::Right => &[Input::ROTATE_CW],
            Orientation::Reverse if rules.rotation.half_turns => &[Input::ROTATE_180],
            Orientation::Reverse => &[Input::ROTATE_CW; 2],
            Orientation::Left => &[Input::ROTATE_CCW],
        };
        turns.iter().for_each(|&turn| self.tap(turn));
        let columns = self.game.piece().map_or(0, |piece| target.corner().x - piece.corner().x);
        for _ in 0..columns.abs() {
            self.tap(if columns < 0 { Input::LEFT } else { Input::RIGHT });
        }
        if rules.handling.hard_drop {
            self.tap(Input::HARD_DROP);
        }
        while self.game.pieces_locked() == before && !self.game.is_over() {
            self.keep(Input::SOFT_DROP, 1);
        }
        while self.game.piece().is_none() && !self.game.is_over() {
            self.keep(Input::NONE, 1);
        }
    }

    pub fn tap(&mut self, button: Input) {
        let (pause, press) = (self.choices.between(20, 80), self.choices.between(40, 90));
        self.keep(Input::NONE, pause);
        self.keep(button, press);
    }

    /// Steps by 1 to 20 ms at a time.
    pub fn keep(&mut self, input: Input, mut millis: u64) {
        while millis > 0 {
            let dt = self.choices.between(1, 20).min(millis);
            self.game.step(Duration::from_millis(dt), input);
            millis -= dt;
        }
    }
}

/// Of the places that turns, shifts and a straight drop reach, the one that leaves the best field.
pub fn tidiest_drop(game: &Game) -> Option<Piece> {
    let mut rules = *game.rules();
    rules.ghost = true;
    let start =
        Game::builder(rules).field(*game.field()).pieces(&[game.piece()?.kind()]).build().ok()?;
    let plans = (0..4).flat_map(|turns| (-5..=5_i32).map(move |columns| (turns, columns)));
    let drops = plans.filter_map(|(turns, columns)| {
        let shift = if columns < 0 { Input::LEFT } else { Input::RIGHT };
        let mut game = start.clone();
        for button in repeat_n(Input::ROTATE_CW, turns)
            .chain(repeat_n(shift, columns.unsigned_abs() as usize))
        {
            game.tick(button);
            game.tick(Input::NONE);
        }
        game.ghost()
    });
    drops.min_by_key(|&piece| cost(*game.field(), piece))
}

fn cost(mut field: Field, piece: Piece) -> i32 {
    field.place(piece).unwrap();
    let heights: Vec<_> = field.column_heights().collect();
    let area: i32 = heights.iter().sum();
    let steps: i32 = heights.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
    let holes = area - field.blocks().count() as i32;
    5 * area + 8 * holes + 2 * steps + piece.corner().y
}
