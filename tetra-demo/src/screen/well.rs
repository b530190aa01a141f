//! The field and the piece in play.

use embedded_graphics::prelude::*;
use tetra_core::Tile;

use super::canvas::Canvas;
use super::{Layout, Scene, Tiles};

/// This is not [`Game::tiles`](tetra_core::Game::tiles), as the rows above the well show too, and a
/// gliding piece uncovers its ghost.
pub fn draw(canvas: &mut Canvas, layout: &Layout, tiles: &Tiles, scene: &Scene) {
    for (cell, block) in scene.field.blocks() {
        let is_vanishing = scene.vanishing >> cell.y & 1 == 1;
        let tile = if is_vanishing { Tile::Vanishing(block) } else { Tile::Block(block) };
        tiles.draw(canvas, layout.corner(cell), tile);
    }
    let ghost = scene.ghost.map(|ghost| (ghost, Tile::Ghost(ghost.kind()), 0));
    let piece = scene.piece.map(|piece| (piece, Tile::Piece(piece.kind()), scene.glide));
    for (piece, tile, down) in ghost.into_iter().chain(piece) {
        for cell in piece.cells() {
            tiles.draw(canvas, layout.corner(cell) + Point::new(0, down), tile);
        }
    }
}
