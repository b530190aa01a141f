//! Who plays.
use crate::{options::Options, screen::Role};
use anyhow::Result;
use std::time::Duration;
use tetra_core::{Event, Game, Input};

/// A game and whoever plays it.
#[derive(Debug)]
pub struct Player {
    game: Game,
    options: Options,
}

impl Player {
    /// Starts the game that `options` ask for.
    pub fn new(options: &Options) -> Result<Self> {
        let seed = options.seed.unwrap_or_else(|| fastrand::u32(..).into());
        Ok(Self { game: Game::new(options.rules()?, seed)?, options: options.clone() })
    }
    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }
    /// Who is playing.
    pub fn role(&self) -> Role {
        Role::Person
    }
    /// Whether there is no more to play.
    pub fn is_finished(&self) -> bool {
        self.game.is_over()
    }
    /// Plays for `dt`.
    pub fn step(&mut self, dt: Duration, buttons: Input, on_event: impl FnMut(Event)) {
        self.game.step(dt, buttons).for_each(on_event);
    }
    /// Starts again.
    pub fn restart(&mut self) -> Result<()> {
        *self = Self::new(&self.options)?;
        Ok(())
    }
}
