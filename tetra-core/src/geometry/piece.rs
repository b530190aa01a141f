//! A piece at a position.

use super::{Form, Kind};

/// A position on the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Cell {
    /// The column, from 0 at the left wall.
    pub x: i32,
    /// The row, from 0 at the floor and counting up.
    pub y: i32,
}

/// Which way a piece faces. SRS calls these 0, R, 2 and L.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Orientation {
    /// As the piece appears.
    #[default]
    Spawn,
    /// A quarter turn clockwise from [`Spawn`](Self::Spawn).
    Right,
    /// A half turn from [`Spawn`](Self::Spawn).
    Reverse,
    /// A quarter turn anticlockwise from [`Spawn`](Self::Spawn).
    Left,
}

impl Orientation {
    /// Every orientation, clockwise from [`Spawn`](Self::Spawn).
    pub const ALL: [Self; 4] = [Self::Spawn, Self::Right, Self::Reverse, Self::Left];

    /// The orientation after `turn`.
    #[inline]
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Self {
        Self::from_index(self as usize + turn as usize + 1)
    }

    /// So many quarter turns clockwise from the spawn. A match compiles to a mask, where an index
    /// into [`ALL`](Self::ALL) would be a load.
    #[inline]
    pub(crate) const fn from_index(quarters: usize) -> Self {
        match quarters % 4 {
            0 => Self::Spawn,
            1 => Self::Right,
            2 => Self::Reverse,
            _ => Self::Left,
        }
    }
}

/// A way to turn a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Turn {
    /// A quarter turn clockwise.
    Clockwise,
    /// A half turn.
    Half,
    /// A quarter turn anticlockwise.
    Anticlockwise,
}

impl Turn {
    /// Every turn, by growing angle clockwise.
    pub const ALL: [Self; 3] = [Self::Clockwise, Self::Half, Self::Anticlockwise];

    /// The turn that undoes this one.
    #[inline]
    pub(crate) const fn reversed(self) -> Self {
        match self {
            Self::Clockwise => Self::Anticlockwise,
            Self::Half => Self::Half,
            Self::Anticlockwise => Self::Clockwise,
        }
    }
}

/// Four cells of one [`Kind`] at a position: the piece in play, its ghost, or a placement.
///
/// ```
/// use tetra_core::{Game, Kind, Rules};
///
/// let game = Game::builder(Rules::MODERN).pieces(&[Kind::O]).build()?;
/// let piece = game.piece().unwrap();
/// assert_eq!(piece.cells().map(|cell| (cell.x, cell.y)), [(4, 20), (5, 20), (4, 19), (5, 19)]);
/// # Ok::<(), tetra_core::BuildError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece {
    pub(crate) form: Form,
    pub(crate) x: i8,
    pub(crate) y: i8,
    pub(crate) kind: Kind,
    pub(crate) orientation: Orientation,
}

impl Piece {
    /// The piece's kind.
    #[inline]
    pub const fn kind(self) -> Kind {
        self.kind
    }

    /// Which way the piece faces.
    #[inline]
    pub const fn orientation(self) -> Orientation {
        self.orientation
    }

    /// The piece's leftmost column and lowest row.
    #[inline]
    pub const fn corner(self) -> Cell {
        Cell { x: self.x as i32, y: self.y as i32 }
    }

    /// How many columns the piece spans.
    #[inline]
    pub const fn width(self) -> i32 {
        self.form.width as i32
    }

    /// How many rows the piece spans.
    #[inline]
    pub const fn height(self) -> i32 {
        self.form.height as i32
    }

    /// The four cells, top row first and left to right.
    #[inline]
    pub fn cells(self) -> [Cell; 4] {
        // With its rows in reverse, the form lists its cells in reading order.
        let bytes = self.form.mask.swap_bytes();
        let mask = (bytes & 0x0F0F) << 4 | (bytes >> 4) & 0x0F0F;
        let Cell { x, y } = self.corner();
        let flipped = Form { mask, ..self.form }.offsets();
        flipped.map(|(right, down)| Cell { x: x + right as i32, y: y + 3 - down as i32 })
    }

    /// Whether both pieces cover the same cells, however they face.
    #[inline]
    pub fn has_same_cells(self, other: Self) -> bool {
        (self.form, self.x, self.y) == (other.form, other.x, other.y)
    }

    #[inline]
    pub(crate) const fn moved(self, dx: i8, dy: i8) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// The cells in the four rows from the piece's lowest. The piece must be between the walls.
    #[inline]
    pub(crate) const fn window(self) -> u64 {
        self.form.window() << self.x
    }
}

impl core::fmt::Debug for Piece {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let cells = self.cells().map(|cell| (cell.x, cell.y));
        write!(f, "{:?} {:?} {cells:?}", self.kind, self.orientation)
    }
}
