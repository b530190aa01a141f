//! What one kind of piece looks like in each orientation.

use core::fmt;

use super::field_text::picture_rows;
use super::{Cell, Form, Kind, Orientation, Piece};

/// One kind's cells in each orientation, inside a square box of up to 4 x 4.
///
/// A picture of a box has `#` for each of the four cells and `.` for the rest, top row first, with
/// lines or `/` between rows.
///
/// ```
/// use tetra_core::settings::Shape;
/// use tetra_core::{Kind, Rules};
///
/// let mut rules = Rules::MODERN;
/// rules.rotation.shapes[Kind::T as usize] = Shape::turning("... / ### / .#.")?; // points down
/// # Ok::<(), tetra_core::settings::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub(crate) forms: [Form; 4],
    /// Where each form's bottom-left corner is in the box, as `4 * y + x`, and above that its
    /// [twin](Self::twin).
    corners: [u8; 4],
    size: u8,
    /// In half cells from the box's bottom-left corner, as `16 * y + x`.
    pivot: u8,
}

impl Shape {
    /// A shape that appears as `picture` shows, and whose whole box turns about its centre.
    ///
    /// # Errors
    ///
    /// If the picture is not four cells in a square box of up to 4 x 4.
    pub fn turning(picture: &str) -> Result<Self, ShapeError> {
        let (mask, size) = read_box(picture)?;
        Ok(Self::turning_mask(mask, size))
    }

    /// A shape with a picture for each orientation, clockwise from the one in which it appears.
    ///
    /// # Errors
    ///
    /// If a picture is not four cells in a square box of up to 4 x 4, or the boxes differ in size.
    pub fn from_pictures(pictures: [&str; 4]) -> Result<Self, ShapeError> {
        let [a, b, c, d] = pictures.map(read_box);
        Self::from_boxes([a?, b?, c?, d?])
    }

    /// A shape from the mask and size of each orientation's box.
    pub(crate) fn from_boxes(boxes: [(u16, u8); 4]) -> Result<Self, ShapeError> {
        let size = boxes[0].1;
        if boxes.iter().any(|&(_, other)| other != size) {
            return Err(ShapeError::MixedSizes);
        }
        Ok(Self::from_masks(boxes.map(|(mask, _)| mask), size))
    }

    /// Moves the point that a renderer turns the piece about, which is otherwise the centre of the
    /// box. It is in half cells from the box's bottom-left corner, up to 8, and changes no move.
    #[must_use]
    pub const fn with_pivot(self, x: u8, y: u8) -> Self {
        const fn in_box(half_cells: u8) -> u8 {
            if half_cells > 8 { 8 } else { half_cells }
        }
        Self { pivot: 16 * in_box(y) + in_box(x), ..self }
    }

    /// The point that the piece turns about, in half cells from the box's bottom-left corner.
    pub const fn pivot(&self) -> (u8, u8) {
        (self.pivot % 16, self.pivot / 16)
    }

    /// The length of the box's side.
    #[inline]
    pub const fn size(&self) -> u8 {
        self.size
    }

    /// The cells in `orientation`, from the box's bottom-left corner: top row first and left to
    /// right.
    pub fn cells(&self, orientation: Orientation) -> [Cell; 4] {
        let (x, y) = self.corner(orientation);
        Piece { form: self.forms[orientation as usize], x, y, kind: Kind::I, orientation }.cells()
    }

    /// Where the bottom-left corner of the cells is in the box.
    #[inline]
    pub(crate) const fn corner(&self, orientation: Orientation) -> (i8, i8) {
        let corner = self.corners[orientation as usize] as i8;
        (corner & 3, corner >> 2 & 3)
    }

    /// The first orientation that has `form`.
    #[cfg(feature = "replay")]
    pub(crate) fn orientation_of(&self, form: Form) -> Option<Orientation> {
        Orientation::ALL.into_iter().find(|&orientation| self.forms[orientation as usize] == form)
    }

    /// The first orientation that covers the same cells as this one does, somewhere.
    #[inline]
    pub(crate) fn twin(&self, orientation: Orientation) -> Orientation {
        Orientation::from_index(usize::from(self.corners[orientation as usize] >> 4))
    }

    /// The box in `orientation`, with bit `4 * y + x` for each cell.
    #[inline]
    pub(crate) const fn mask(&self, orientation: Orientation) -> u16 {
        self.forms[orientation as usize].mask << (self.corners[orientation as usize] & 0xF)
    }

    /// Each mask must have four cells, all inside the box.
    pub(crate) const fn from_masks(masks: [u16; 4], size: u8) -> Self {
        let (mut forms, mut corners) = ([Form::trim(masks[0]).0; 4], [0; 4]);
        let mut index = 0;
        while index < 4 {
            let (form, (left, bottom)) = Form::trim(masks[index]);
            forms[index] = form;
            let mut twin = 0;
            while forms[twin].mask != form.mask {
                twin += 1;
            }
            corners[index] = 16 * twin as u8 + 4 * bottom + left;
            index += 1;
        }
        Self { forms, corners, size, pivot: 0 }.with_pivot(size, size)
    }

    pub(super) const fn turning_mask(spawn: u16, size: u8) -> Self {
        let right = turn_clockwise(spawn, size);
        let reverse = turn_clockwise(right, size);
        Self::from_masks([spawn, right, reverse, turn_clockwise(reverse, size)], size)
    }
}

/// The mask of a box, from its rows: top row first, each with its leftmost cell in the highest bit,
/// so that binary literals look like the piece.
pub(super) const fn box_mask(rows: &[u8]) -> u16 {
    let (mut mask, mut index) = (0, 0);
    while index < rows.len() {
        mask = mask << 4 | (rows[index].reverse_bits() >> (8 - rows.len())) as u16;
        index += 1;
    }
    mask
}

const fn turn_clockwise(mask: u16, size: u8) -> u16 {
    let (mut turned, mut rest) = (0, mask);
    while rest != 0 {
        let bit = rest.trailing_zeros() as u8;
        let (x, y) = (bit % 4, bit / 4);
        turned |= 1 << (4 * (size - 1 - x) + y);
        rest &= rest - 1;
    }
    turned
}

/// The mask and size of the box in `picture`.
fn read_box(picture: &str) -> Result<(u16, u8), ShapeError> {
    let size = picture_rows(picture).take(5).count();
    let mut mask = 0_u16;
    for row in picture_rows(picture) {
        if let Some(found) = row.chars().find(|cell| !matches!(cell, '#' | '.')) {
            return Err(ShapeError::UnknownCell { found });
        }
        if size > 4 || row.len() != size {
            return Err(ShapeError::NotABox);
        }
        mask = mask << 4 | row.match_indices('#').map(|(x, _)| 1 << x).sum::<u16>();
    }
    match mask.count_ones() {
        4 => Ok((mask, size as u8)),
        cells => Err(ShapeError::CellCount { cells }),
    }
}

/// Why pictures do not make a [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShapeError {
    /// A character is not `#` or `.`.
    #[non_exhaustive]
    UnknownCell {
        /// The character.
        found: char,
    },
    /// A picture is not square, or is larger than 4 x 4.
    NotABox,
    /// A picture does not have four cells.
    #[non_exhaustive]
    CellCount {
        /// How many it has.
        cells: u32,
    },
    /// The pictures of one shape differ in size.
    MixedSizes,
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownCell { found } => write!(f, "a shape has {found:?}: expected '#' or '.'"),
            Self::NotABox => f.write_str("a shape's picture must be a square of up to 4 x 4"),
            Self::CellCount { cells } => write!(f, "a shape has {cells} cells: expected 4"),
            Self::MixedSizes => f.write_str("a shape's four pictures must be the same size"),
        }
    }
}

impl core::error::Error for ShapeError {}
