//! A first program, which the packaging check copies into a new project outside the repository.

use tetra_core::{BuildError, Event, FRAME, Game, Input, Rules};

fn main() -> Result<(), BuildError> {
    let mut game = Game::new(Rules::MODERN, 42)?;
    let mut locks = 0;
    while !game.is_over() {
        let events = game.step(FRAME, Input::SOFT_DROP);
        locks += events.filter(|event| matches!(event, Event::Locked { .. })).count();
    }
    assert!(locks > 5 && game.score() > 0);
    println!("{locks} pieces locked, for {} points", game.score());
    Ok(())
}
