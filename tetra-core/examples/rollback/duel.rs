//! The state that is rolled back: two games that send each other garbage.

use ggrs::{Config, GgrsRequest, PredictRepeatLast};
use tetra_core::{Event, Game, Input, Rules};

/// All of a match. A snapshot of it is a clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    pub games: [Game; 2],
    /// The rows of garbage that each player has sent.
    pub sent: [u32; 2],
}

impl Config for Duel {
    type Input = Input;
    type InputPredictor = PredictRepeatLast;
    type State = Self;
    type Address = usize;
}

impl Duel {
    pub fn new(seed: u64) -> Self {
        // Even players who mash the buttons clear rows in a narrow field, and here each one attacks.
        let mut rules = Rules::MODERN.with_size(4, 20);
        rules.versus.attack.clears.plain = [0, 1, 2, 3, 4];
        let game = Game::new(rules, seed).expect("these rules are valid");
        Self { games: [game.clone(), game], sent: [0; 2] }
    }

    /// Does one thing that a session asks for.
    pub fn fulfil(&mut self, request: GgrsRequest<Self>) {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                cell.save(frame, Some(self.clone()), Some(self.checksum()));
            }
            GgrsRequest::LoadGameState { cell, .. } => {
                *self = cell.load().expect("a session loads only what it had saved");
            }
            GgrsRequest::AdvanceFrame { inputs } => self.tick([inputs[0].0, inputs[1].0]),
        }
    }

    /// Runs both games before any garbage crosses, so that neither player goes first. A loss
    /// starts the next round.
    pub fn tick(&mut self, inputs: [Input; 2]) {
        let events = [0, 1].map(|player| self.games[player].tick(inputs[player]));
        for (player, events) in events.into_iter().enumerate() {
            for event in events {
                if let Event::Attacked { sent, .. } = event {
                    self.send(player, sent);
                }
            }
        }
        if self.games.iter().any(Game::is_over) {
            self.games = Self::new(self.games[0].seed() + 1).games;
        }
    }

    fn send(&mut self, from: usize, rows: u8) {
        // The hole must come from state that is rolled back, never from a generator outside it.
        let width = self.games[1 - from].rules().board.width;
        let hole = self.games[from].checksum() % u64::from(width);
        // An opponent who has lost, or whose queue is full, takes no more.
        if self.games[1 - from].add_garbage(rows, hole as u8).is_ok() {
            self.sent[from] += u32::from(rows);
        }
    }

    pub fn checksum(&self) -> u128 {
        u128::from(self.games[0].checksum()) << 64 | u128::from(self.games[1].checksum())
    }
}

/// Stands in for a keyboard: `player` turns, slides and drops each piece with no plan.
pub fn buttons(player: usize, frame: i32) -> Input {
    let pace = [23, 29][player];
    let (piece, moment) = (frame / pace, frame % pace);
    match moment {
        0 if piece % 3 > 0 => Input::ROTATE_CW,
        2..18 if piece % 2 == 0 => Input::LEFT,
        2..18 => Input::RIGHT,
        20 => Input::HARD_DROP,
        _ => Input::NONE,
    }
}
