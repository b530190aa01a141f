//! The field as a renderer sees it.

use super::Game;
use crate::geometry::{Block, Cell, Kind, Piece};

/// What a visible cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// A locked block.
    Block(Block),
    /// A locked block in a row that is about to be erased.
    Vanishing(Block),
    /// Where the piece in play would land.
    Ghost(Kind),
    /// The piece in play.
    Piece(Kind),
}

impl Game {
    /// Every visible cell that is not empty, once each: the blocks, the ghost, then the piece.
    ///
    /// ```
    /// use tetra_core::{Game, Kind, Rules, Tile};
    ///
    /// let game = Game::builder(Rules::CLASSIC).pieces(&[Kind::I]).build()?;
    /// for (cell, tile) in game.tiles() {
    ///     assert_eq!((cell.y, tile), (19, Tile::Piece(Kind::I)));
    /// }
    /// # Ok::<(), tetra_core::BuildError>(())
    /// ```
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> + Clone {
        let (vanishing, height) = (self.vanishing(), self.rules().board.height.into());
        let blocks = self.field().blocks().map(move |(cell, block)| {
            (
                cell,
                if vanishing.contains(cell.y) {
                    Tile::Vanishing(block)
                } else {
                    Tile::Block(block)
                },
            )
        });
        let piece = tiles_of(self.piece(), Tile::Piece);
        let covering = piece.clone();
        let ghost = tiles_of(self.ghost(), Tile::Ghost)
            .filter(move |(cell, _)| covering.clone().all(|(covered, _)| covered != *cell));
        blocks.chain(ghost).chain(piece).filter(move |(cell, _)| cell.y < height)
    }

    /// Row `y` with bit `x` set for each block and each cell of the piece in play: all that a
    /// one-colour display needs.
    #[inline]
    pub fn row_mask(&self, y: i32) -> u16 {
        let cells = tiles_of(self.piece(), Tile::Piece).filter(|(cell, _)| cell.y == y);
        cells.fold(self.field().row_mask(y), |mask, (cell, _)| mask | 1 << cell.x)
    }
}

#[inline]
fn tiles_of(
    piece: Option<Piece>,
    tile: fn(Kind) -> Tile,
) -> impl Iterator<Item = (Cell, Tile)> + Clone {
    piece.into_iter().flat_map(move |piece| piece.cells().map(|cell| (cell, tile(piece.kind))))
}
