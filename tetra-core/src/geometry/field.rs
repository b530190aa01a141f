//! The locked blocks.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::plane::{Plane, in_every_row};
use super::{Block, Board, Cell, Kind, Piece, Rows};

/// Four spare rows let a window start on any row that keeps blocks, or on the one above.
const PLANE_ROWS: usize = Board::MAX_ROWS as usize + 4;

/// The locked blocks, without the piece in play.
///
/// As text, a field is its rows from the highest occupied one down to the floor: `.` for an empty
/// cell, a kind's letter for its block, and `#` for garbage. It is written one row a line. It is
/// read with lines or `/` between rows, in any letter case, with any indentation and blank lines.
///
/// Two fields are equal if they have the same text.
///
/// ```
/// use tetra_core::{Block, Field, Kind};
///
/// let field: Field = "t......... / ###...####".parse()?;
/// assert_eq!(field.get(0, 1), Some(Block::Piece(Kind::T)));
/// assert_eq!(field.row_mask(0), 0b11_1100_0111);
/// assert_eq!(field.to_string(), "T.........\n###...####");
/// # Ok::<(), tetra_core::ParseFieldError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Field {
    filled: Plane<PLANE_ROWS>,
    /// Plane `n` holds bit `n` of each block's code.
    codes: [Plane<PLANE_ROWS>; 3],
    width: u8,
    height: u8,
    /// The rows from here up are empty, and the one below is not.
    top: u8,
}

impl Field {
    #[inline]
    pub(crate) const fn empty(width: u8, height: u8) -> Self {
        Self { filled: Plane::EMPTY, codes: [Plane::EMPTY; 3], width, height, top: 0 }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(&self) -> i32 {
        self.width as i32
    }

    /// The number of rows that can hold blocks, hidden ones included. A field read from text has
    /// 40.
    #[inline]
    pub const fn height(&self) -> i32 {
        self.height as i32
    }

    /// The number of rows up to and including the highest block.
    #[inline]
    pub const fn stack_height(&self) -> i32 {
        self.top as i32
    }

    /// Whether there is no block.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.top == 0
    }

    /// The block at a position. Outside the field there is none.
    #[inline]
    pub fn get(&self, x: i32, y: i32) -> Option<Block> {
        let bit = |plane: &Plane<PLANE_ROWS>| u32::from(plane.row(y as usize) >> x & 1);
        let is_filled = (0..self.width()).contains(&x) && bit(&self.filled) == 1;
        is_filled.then(|| {
            let code = self.codes.iter().rev().fold(0, |code, plane| code << 1 | bit(plane));
            Kind::from_index(code).map_or(Block::Garbage, Block::Piece)
        })
    }

    /// Row `y` with bit `x` set for each block. Outside the field it is 0.
    #[inline]
    pub fn row_mask(&self, y: i32) -> u16 {
        self.filled.row(y as usize)
    }

    /// For each column from the left, the number of rows up to and including its highest block.
    #[inline]
    pub fn column_heights(&self) -> impl ExactSizeIterator<Item = i32> + Clone + use<> {
        let mut heights = [0; Board::MAX_WIDTH as usize];
        let mut seen = 0;
        for y in (0..self.top).rev() {
            let mut summits = self.filled.row(y.into()) & !seen;
            seen |= summits;
            while summits != 0 {
                heights[summits.trailing_zeros() as usize] = y + 1;
                summits &= summits - 1;
            }
        }
        heights.into_iter().take(self.width.into()).map(i32::from)
    }

    /// Every block with its position, from the floor up and left to right.
    pub fn blocks(&self) -> impl Iterator<Item = (Cell, Block)> + Clone {
        let row = move |y| (0..self.width()).map(move |x| Cell { x, y });
        let cells = (0..self.stack_height()).flat_map(row);
        cells.filter_map(|cell| Some((cell, self.get(cell.x, cell.y)?)))
    }

    /// Locks `piece` where it is and removes the rows that it fills, which it returns. Blocks
    /// above the field's height are thrown away.
    ///
    /// The walls and height are the field's own. [`Rules::fit`](crate::Rules::fit) gives it those
    /// of a game.
    ///
    /// # Errors
    ///
    /// If the piece overlaps a block, a wall or the floor. The field is then unchanged.
    #[inline]
    pub fn place(&mut self, piece: Piece) -> Result<Rows, Obstructed> {
        if !self.has_room(&piece, self.width) {
            return Err(Obstructed);
        }
        let rows = self.lock(&piece);
        self.close(rows);
        Ok(rows)
    }

    /// Whether `piece` is off the blocks, above the floor and between walls `width` apart.
    #[inline]
    pub(crate) fn has_room(&self, piece: &Piece, width: u8) -> bool {
        piece.x | piece.y >= 0 && piece.x as u8 + piece.form.width <= width && !self.overlaps(piece)
    }

    /// Whether `piece`, which is above the floor and between the walls, covers a block.
    #[inline]
    pub(crate) fn overlaps(&self, piece: &Piece) -> bool {
        (piece.y as u8) < self.top && self.window(piece.y as u8 as usize) & piece.window() != 0
    }

    /// The blocks in the four rows from `y` up.
    #[inline]
    pub(crate) fn window(&self, y: usize) -> u64 {
        self.filled.window(y)
    }

    /// The blocks in the eight rows from `y` up, where `y` is at most 3 over a multiple of 8.
    #[inline(always)]
    pub(crate) fn band(&self, y: usize) -> [u16; 8] {
        self.filled.band(y)
    }

    #[inline]
    pub(crate) const fn full_row(&self) -> u16 {
        u16::MAX >> (16 - self.width)
    }

    /// Which cells are filled, then the three bits of their codes, as rows of two bytes.
    #[inline]
    pub(crate) fn planes(&self) -> [&[u8]; 4] {
        let [low, middle, high] = &self.codes;
        [&self.filled, low, middle, high]
            .map(|plane| &plane.bytes()[..2 * Board::MAX_ROWS as usize])
    }

    /// Gives the field another size, which its blocks must fit.
    #[inline]
    pub(crate) const fn resize(&mut self, width: u8, height: u8) {
        (self.width, self.height) = (width, height);
    }

    /// Fills an empty cell of the field.
    pub(crate) fn set(&mut self, x: u8, y: u8, block: Block) {
        self.fill(y, 1 << x, block);
    }

    /// Adds the piece's blocks, and returns the rows that it makes full.
    #[inline]
    pub(crate) fn lock(&mut self, piece: &Piece) -> Rows {
        let y = piece.y as u8;
        let mut cells = piece.window();
        if y + piece.form.height > self.height {
            let Some(kept @ 1..) = self.height.checked_sub(y) else { return Rows::NONE };
            cells &= (1 << (16 * kept)) - 1;
        }
        self.fill(y, cells, Block::Piece(piece.kind));

        let gaps = self.window(y.into()) ^ in_every_row(self.full_row());
        // Most locks fill no row. Taking one from each row's gaps borrows only if some have none.
        if gaps.wrapping_sub(in_every_row(1)) & !gaps & in_every_row(1 << 15) == 0 {
            return Rows::NONE;
        }
        let is_full = |row: u8| u8::from((gaps >> (16 * row)) as u16 == 0) << row;
        Rows::new(y, is_full(0) | is_full(1) | is_full(2) | is_full(3))
    }

    /// Whether every block is in one of `rows`.
    #[inline]
    pub(crate) fn holds_only(&self, rows: Rows) -> bool {
        (0..self.stack_height()).rev().all(|y| self.row_mask(y) == 0 || rows.contains(y))
    }

    /// Empties `rows`, and leaves the blocks above them hanging.
    pub(crate) fn erase(&mut self, rows: Rows) {
        let erased = rows.iter().map(|y| 0xFFFF << (16 * (y - i32::from(rows.lowest))));
        let erased: u64 = erased.sum();
        self.for_each_plane(|plane| plane.update(rows.lowest.into(), |window| window & !erased));
        self.lower_top();
    }

    /// Removes `rows`, and moves down what is above them.
    #[inline]
    pub(crate) fn close(&mut self, rows: Rows) {
        if rows.is_empty() {
            return;
        }
        let top = self.top.into();
        for y in rows.iter().rev() {
            self.for_each_plane(|plane| plane.remove(y as usize, top));
        }
        self.lower_top();
    }

    /// Adds a row of garbage on the floor. Returns false if that lifts a block out of the field.
    pub(crate) fn lift(&mut self, hole: u8) -> bool {
        let row = self.full_row() & !(1 << hole);
        let (fits, height) = (self.top < self.height, self.height.into());
        self.for_each_plane(|plane| {
            // Garbage has every bit of its code set, so the planes all take the same row.
            plane.push_under(row);
            plane.update(height, |_| 0);
        });
        self.top += 1;
        self.lower_top();
        fits
    }

    /// Fills the `cells`, at least one, of the window at row `y`.
    #[inline]
    fn fill(&mut self, y: u8, cells: u64, block: Block) {
        self.filled.update(y.into(), |window| window | cells);
        for (bit, plane) in self.codes.iter_mut().enumerate() {
            plane.update(y.into(), |window| window | (cells * u64::from(block.code() >> bit & 1)));
        }
        self.top = self.top.max(y + 1 + ((cells | 1).ilog2() / 16) as u8);
    }

    #[inline]
    fn for_each_plane(&mut self, mut change: impl FnMut(&mut Plane<PLANE_ROWS>)) {
        change(&mut self.filled);
        self.codes.iter_mut().for_each(change);
    }

    #[inline]
    fn lower_top(&mut self) {
        while self.top > 0 && self.row_mask(self.stack_height() - 1) == 0 {
            self.top -= 1;
        }
    }

    /// What the text shows.
    fn identity(&self) -> ([&[u8]; 4], Option<u8>) {
        (self.planes(), (!self.is_empty()).then_some(self.width))
    }
}

impl Default for Field {
    /// An empty field, 10 wide. It starts a game of any width.
    fn default() -> Self {
        Self::empty(10, Board::MAX_ROWS)
    }
}

impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Field {}

impl Hash for Field {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

/// [`Field::place`] was given a piece that overlaps a block, a wall or the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Obstructed;

impl fmt::Display for Obstructed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the piece overlaps a block, a wall or the floor")
    }
}

impl core::error::Error for Obstructed {}
