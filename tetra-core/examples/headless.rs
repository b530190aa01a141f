//! A whole game with no window: `cargo run -p tetra-core --example headless`.

use tetra_core::{BuildError, Event, FRAME, Game, Input, Rules};

fn main() -> Result<(), BuildError> {
    let mut game = Game::new(Rules::TETRA, 42)?;
    while !game.is_over() {
        // A real host reads its keys here. This one sends pieces left, right and straight down.
        let input = [Input::LEFT, Input::RIGHT, Input::NONE][game.pieces_locked() as usize % 3];
        for event in game.step(FRAME, input) {
            match event {
                Event::Locked { frame, piece, .. } => println!("{frame:5}: {} locks", piece.kind()),
                Event::GameOver { frame, ending, .. } => println!("{frame:5}: {ending}"),
                _ => {}
            }
        }
    }
    println!("{}\nscore {}, level {}", game.field(), game.score(), game.level());
    Ok(())
}
