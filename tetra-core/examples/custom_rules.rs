//! A game of one's own, made from a preset: `cargo run -p tetra-core --example custom_rules`.
//!
//! `docs/rules.md` explains every setting.

use std::error::Error;

use tetra_core::settings::{Curve, Goal, Lock, RotationSystem, Shape, SoftDrop, Speed};
use tetra_core::{Event, Game, Input, Kind, Rules};

/// A race to six lines in a narrow well, with quick handling and a piece that no preset has.
fn narrow_sprint() -> Result<Rules, Box<dyn Error>> {
    let mut rules = Rules::MODERN.with_size(4, 16);
    rules.goal = Goal::Lines(6);
    rules.rotation = RotationSystem::SRS_PLUS;
    rules.rotation.shapes[Kind::S as usize] = Shape::turning("..../#..#/#..#/....")?;
    rules.gravity.curve = Curve::constant(Speed::frames_per_row(20));
    rules.gravity.soft_drop = SoftDrop::Instant;
    rules.lock = Lock::Delay { frames: 20, resets: 8 };
    rules.scoring.combo = 200;

    // At 600 frames a second, handling can be set finer than a sixtieth of a second.
    let mut rules = rules.split_frames(10)?;
    (rules.handling.das, rules.handling.arr) = (57, 0);
    Ok(rules)
}

fn main() -> Result<(), Box<dyn Error>> {
    let rules = narrow_sprint()?;

    // A setting that is out of range is refused by name.
    if let Err(error) = Game::new(rules.with_size(3, 16), 0) {
        println!("Too narrow: {error}");
    }

    let pieces = [Kind::S, Kind::O, Kind::I, Kind::I, Kind::O, Kind::S];
    let mut game = Game::builder(rules).pieces(&pieces).build()?;
    while !game.is_over() {
        game.tick(Input::HARD_DROP);
        for event in game.advance(300, Input::NONE) {
            match event {
                Event::Cleared { clear, points, .. } => {
                    println!("Rows {:?} cleared for {points} points", clear.rows);
                }
                Event::GameOver { frame, ending, .. } => println!("Frame {frame}: {ending}"),
                _ => {}
            }
        }
    }
    Ok(())
}
