//! A search of your own: three pieces deep on bare fields, with hold.
//!
//! `cargo run --release -p tetra-core --example search`

use std::error::Error;

use tetra_core::bot::evaluate;
use tetra_core::{Field, Game, Kind, Piece, Rules};

/// How many pieces the search places, the one in play included.
const DEPTH: usize = 3;
/// How many placements of each piece it follows up.
const BEAM: usize = 4;

/// The placements that look best at first sight, with their values.
fn shortlist(field: &Field, placements: impl Iterator<Item = Piece>) -> Vec<(i32, Piece)> {
    let mut list: Vec<_> =
        placements.filter_map(|piece| Some((evaluate(field, piece)?, piece))).collect();
    list.sort_by_key(|&(value, _)| -value);
    list.truncate(BEAM);
    list
}

/// The best of `placements`, and its value together with the best play of the `queue` after it.
fn search(
    rules: &Rules,
    field: &Field,
    placements: impl Iterator<Item = Piece>,
    queue: &[Kind],
) -> Option<(i32, Piece)> {
    let deepen = |(value, piece)| {
        let Some((&next, rest)) = queue.split_first() else { return Some((value, piece)) };
        // A field is much smaller than a game, so this is all that a node copies.
        let mut field = *field;
        field.place(piece).ok()?;
        let (later, _) = search(rules, &field, rules.placements(&field, next), rest)?;
        Some((value + later, piece))
    };
    shortlist(field, placements).into_iter().filter_map(deepen).max_by_key(|&(value, _)| value)
}

/// Whether to hold, and where to place the piece that is then in play.
fn choose(game: &Game) -> Option<(bool, Piece)> {
    let options = [false, true].into_iter().filter_map(|holds| {
        // A hold can deal a piece. Without a new seed, the copy would show what really comes.
        let mut copy = game.clone();
        copy.reseed(game.pieces_locked());
        if holds {
            copy.hold().ok()?;
        }
        let queue: Vec<_> = copy.previews().take(DEPTH - 1).collect();
        let (value, piece) = search(copy.rules(), copy.field(), copy.placements(), &queue)?;
        Some((value, holds, piece))
    });
    options.max_by_key(|&(value, ..)| value).map(|(_, holds, piece)| (holds, piece))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new(Rules::MODERN, 42)?;
    while game.pieces_locked() < 500 {
        let Some((holds, piece)) = choose(&game) else { break };
        if holds {
            game.hold()?;
        }
        game.place(piece)?;
    }
    println!("{}", game.field());
    println!("{} pieces, {} lines, {} points", game.pieces_locked(), game.lines(), game.score());
    Ok(())
}
