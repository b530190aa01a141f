//! Whether a turn is a spin.

use super::{Arena, Kind, Piece, Turn};

/// How a piece got to where it is. A better spin compares greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Spin {
    /// Its last move was no spin.
    #[default]
    None,
    /// A mini spin.
    Mini,
    /// A full spin.
    Full,
}

/// Which turns count as spins. Any later shift or fall cancels a spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Spins {
    /// None do.
    Off,
    /// A T spins if three of the four cells diagonal to its centre are filled, walls and floor
    /// included. The spin is full if both beside its point are, or if a quarter turn took its
    /// fourth kick. Otherwise it is a mini.
    T,
    /// As [`T`](Self::T), and any other piece that cannot move in any direction is a mini.
    All,
}

impl Spins {
    /// The spin of a piece that has just made `turn`, by try number `kick`.
    #[inline]
    pub(crate) fn judge(self, arena: Arena<'_>, piece: &Piece, turn: Turn, kick: u8) -> Spin {
        match (self, piece.kind) {
            (Self::T | Self::All, Kind::T) => t_spin(arena, piece, turn != Turn::Half && kick == 4),
            (Self::All, _) if is_immobile(arena, piece) => Spin::Mini,
            _ => Spin::None,
        }
    }
}

fn t_spin(arena: Arena<'_>, piece: &Piece, is_far_kick: bool) -> Spin {
    // The centre's offset from the piece's corner, and which two corners are beside the point:
    // bottom left, bottom right, top left and top right, from the lowest bit.
    let (dx, dy, front) = match piece.form.mask {
        0x027 => (1, 0, 0b1100),
        0x131 => (0, 1, 0b1010),
        0x072 => (1, 1, 0b0011),
        0x232 => (1, 1, 0b0101),
        _ => return Spin::None, // a custom shape for T that has no centre
    };
    let (x, y) = (piece.x + dx, i32::from(piece.y + dy));
    let corners_in_row = |y: i32| {
        let walls = 1 | 2 << arena.board.width;
        let row = if y < 0 { u32::MAX } else { u32::from(arena.field.row_mask(y)) << 1 | walls };
        (row >> x & 1) | (row >> (x + 1) & 2)
    };
    let corners = corners_in_row(y - 1) | corners_in_row(y + 1) << 2;
    match corners.count_ones() {
        0..3 => Spin::None,
        _ if corners & front == front || is_far_kick => Spin::Full,
        _ => Spin::Mini,
    }
}

fn is_immobile(arena: Arena<'_>, piece: &Piece) -> bool {
    let steps = [(0, 1), (-1, 0), (1, 0), (0, -1)];
    !steps.into_iter().any(|(dx, dy)| arena.fits(&piece.moved(dx, dy)))
}
