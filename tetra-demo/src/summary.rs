//! The figures that sum up a game.

use std::fmt;

use tetra_core::Game;

/// The time played, in sixtieths of a second. That is [`Game::frame`] under every preset, and stays
/// comparable when `--das` or `--arr` split the frames.
pub fn sixtieths(game: &Game) -> u64 {
    let rate = u128::from(game.rules().clock.frame_rate);
    (u128::from(game.frame()) * 60 / rate).try_into().unwrap_or(u64::MAX)
}

/// Displays as the line that the program prints when it ends.
#[derive(Debug)]
pub struct ClosingLine<'a>(pub &'a Game);

impl fmt::Display for ClosingLine<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(game) = self;
        let (score, lines, level) = (game.score(), game.lines(), game.level());
        let (pieces, frames, seed) = (game.pieces_locked(), sixtieths(game), game.seed());
        write!(f, "score={score} lines={lines} level={level} ")?;
        write!(f, "pieces={pieces} frames={frames} seed={seed}")
    }
}
