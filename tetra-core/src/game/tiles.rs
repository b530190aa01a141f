//! The field as a renderer sees it.

use arrayvec::ArrayVec;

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

impl Tile {
    /// The kind of piece that it shows, which is what picks its colour, or `None` for garbage.
    #[inline]
    pub const fn kind(self) -> Option<Kind> {
        match self {
            Self::Block(block) | Self::Vanishing(block) => block.kind(),
            Self::Ghost(kind) | Self::Piece(kind) => Some(kind),
        }
    }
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
        // A list takes half the flash and stack that chained iterators do.
        let mut moving = ArrayVec::<_, 8>::new();
        if let Some(piece) = self.piece() {
            let cells = piece.cells();
            let ghost = self.ghost().map_or(cells, Piece::cells);
            for cell in ghost.iter().filter(|cell| !cells.contains(cell)) {
                moving.push((*cell, Tile::Ghost(piece.kind)));
            }
            for cell in &cells {
                moving.push((*cell, Tile::Piece(piece.kind)));
            }
        }
        blocks.chain(moving).filter(move |(cell, _)| cell.y < height)
    }

    /// Row `y` with bit `x` set for each block and each cell of the piece in play: all that a
    /// one-colour display needs. The left column is the lowest bit, and the floor is row 0.
    #[inline]
    pub fn row_mask(&self, y: i32) -> u16 {
        let cells = self.piece().into_iter().flat_map(Piece::cells).filter(|cell| cell.y == y);
        cells.fold(self.field().row_mask(y), |mask, cell| mask | 1 << cell.x)
    }
}
