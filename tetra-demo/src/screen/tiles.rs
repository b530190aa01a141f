//! The pictures of one cell.

use embedded_graphics::image::GetPixel;
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use tetra_core::{Block, Tile};
use tinybmp::Bmp;

use super::canvas::{Canvas, rect};
use super::theme::{BLACK, BLUE, CYAN, GOLD, GREEN, GREY, ORANGE, RED, VIOLET, WHITE, mix};

/// The side of a cell in pixels.
pub const CELL: i32 = 24;

/// A row of tiles: the seven kinds in the core's order, then garbage, then the vanishing tile.
const SHEET: &[u8] = include_bytes!("../../assets/tiles.bmp");
/// The plain colour of each tile of the sheet.
const COLOURS: [u32; 9] = [CYAN, GOLD, VIOLET, GREEN, RED, BLUE, ORANGE, GREY, WHITE];
const GARBAGE: usize = 7;
const VANISHING: usize = 8;

type Bitmap = [[u32; CELL as usize]; CELL as usize];

#[derive(Debug)]
pub struct Tiles(Vec<Bitmap>);

impl Tiles {
    pub fn bitmaps() -> Self {
        let sheet = Bmp::<Rgb888>::from_slice(SHEET).expect("the sheet is a BMP");
        Self::from_fn(|tile, point| {
            let pixel = sheet.pixel(point + Point::new(tile as i32 * CELL, 0));
            pixel.expect("the sheet has every tile").into_storage()
        })
    }

    pub fn flat() -> Self {
        let face = rect(1, 1, CELL - 2, CELL - 2);
        Self::from_fn(|tile, point| if face.contains(point) { COLOURS[tile] } else { BLACK })
    }

    fn from_fn(pixel: impl Fn(usize, Point) -> u32) -> Self {
        use std::array::from_fn;
        let bitmap = |tile| from_fn(|y| from_fn(|x| pixel(tile, Point::new(x as i32, y as i32))));
        Self((0..COLOURS.len()).map(bitmap).collect())
    }

    /// Draws `tile` with its top left corner `at`.
    pub fn draw(&self, canvas: &mut Canvas, at: Point, tile: Tile) {
        let area = rect(at.x, at.y, CELL, CELL);
        let index = match tile {
            Tile::Ghost(kind) => {
                let colour = COLOURS[kind as usize];
                canvas.fill(area.offset(-1), mix(BLACK, colour, 170));
                return canvas.fill(area.offset(-3), mix(BLACK, colour, 36));
            }
            Tile::Piece(kind) | Tile::Block(Block::Piece(kind)) => kind as usize,
            Tile::Vanishing(_) => VANISHING,
            _ => GARBAGE,
        };
        for (offset, row) in canvas.rows(area) {
            let source = &self.0[index][offset.y as usize][offset.x as usize..];
            row.copy_from_slice(&source[..row.len()]);
        }
    }
}
