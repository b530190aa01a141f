//! The ready-made rotation systems.

use super::Orientation::{Left, Reverse, Right, Spawn};
use super::Turn::{Anticlockwise, Clockwise, Half};
use super::shape::box_mask;
use super::{Kicks, RotationSystem, Shape};

const fn turning(rows: &[u8]) -> Shape {
    Shape::turning_mask(box_mask(rows), rows.len() as u8)
}

/// A classic shape that goes back and forth between two pictures.
const fn toggling(flat: [u8; 4], upright: [u8; 4]) -> Shape {
    let (flat, upright) = (box_mask(&flat), box_mask(&upright));
    classic([flat, upright, flat, upright])
}

/// A classic shape that turns in the bottom-right 3 x 3 of its box.
const fn cornered(rows: [u8; 3]) -> Shape {
    let small = turning(&rows);
    let (a, b, c, d) =
        (small.mask(Spawn), small.mask(Right), small.mask(Reverse), small.mask(Left));
    classic([a << 1, b << 1, c << 1, d << 1])
}

/// Every classic shape has a 4 x 4 box, and its pivot in the middle of cell (2, 1).
const fn classic(masks: [u16; 4]) -> Shape {
    Shape::from_masks(masks, 4).with_pivot(5, 3)
}

impl RotationSystem {
    /// The original TETRA's: a 4 x 4 box turns about its centre, and only walls and the floor push
    /// it back.
    pub const TETRA: Self = Self {
        shapes: [
            turning(&[0b0100, 0b0100, 0b0100, 0b0100]),
            turning(&[0b0000, 0b0110, 0b0110, 0b0000]),
            turning(&[0b0000, 0b0100, 0b0110, 0b0100]),
            turning(&[0b0000, 0b0100, 0b0110, 0b0010]),
            turning(&[0b0000, 0b0010, 0b0110, 0b0100]),
            turning(&[0b0000, 0b0110, 0b0100, 0b0100]),
            turning(&[0b0000, 0b0110, 0b0010, 0b0010]),
        ],
        kicks: Kicks::NONE,
        i_kicks: Kicks::NONE,
        half_turns: false,
        push_back: true,
    };

    /// The Super Rotation System of today's games, with no half turns.
    pub const SRS: Self = Self {
        shapes: [
            turning(&[0b0000, 0b1111, 0b0000, 0b0000]),
            turning(&[0b11, 0b11]),
            turning(&[0b010, 0b111, 0b000]),
            turning(&[0b011, 0b110, 0b000]),
            turning(&[0b110, 0b011, 0b000]),
            turning(&[0b100, 0b111, 0b000]),
            turning(&[0b001, 0b111, 0b000]),
        ],
        kicks: Kicks::NONE
            .with(Spawn, Clockwise, &[(-1, 0), (-1, 1), (0, -2), (-1, -2)])
            .with(Right, Anticlockwise, &[(1, 0), (1, -1), (0, 2), (1, 2)])
            .with(Right, Clockwise, &[(1, 0), (1, -1), (0, 2), (1, 2)])
            .with(Reverse, Anticlockwise, &[(-1, 0), (-1, 1), (0, -2), (-1, -2)])
            .with(Reverse, Clockwise, &[(1, 0), (1, 1), (0, -2), (1, -2)])
            .with(Left, Anticlockwise, &[(-1, 0), (-1, -1), (0, 2), (-1, 2)])
            .with(Left, Clockwise, &[(-1, 0), (-1, -1), (0, 2), (-1, 2)])
            .with(Spawn, Anticlockwise, &[(1, 0), (1, 1), (0, -2), (1, -2)]),
        i_kicks: Kicks::NONE
            .with(Spawn, Clockwise, &[(-2, 0), (1, 0), (-2, -1), (1, 2)])
            .with(Right, Anticlockwise, &[(2, 0), (-1, 0), (2, 1), (-1, -2)])
            .with(Right, Clockwise, &[(-1, 0), (2, 0), (-1, 2), (2, -1)])
            .with(Reverse, Anticlockwise, &[(1, 0), (-2, 0), (1, -2), (-2, 1)])
            .with(Reverse, Clockwise, &[(2, 0), (-1, 0), (2, 1), (-1, -2)])
            .with(Left, Anticlockwise, &[(-2, 0), (1, 0), (-2, -1), (1, 2)])
            .with(Left, Clockwise, &[(1, 0), (-2, 0), (1, -2), (-2, 1)])
            .with(Spawn, Anticlockwise, &[(-1, 0), (2, 0), (-1, 2), (2, -1)]),
        half_turns: false,
        push_back: false,
    };

    /// [`SRS`](Self::SRS) with half turns, and with kicks for I that are the same to left and right.
    pub const SRS_PLUS: Self = Self {
        kicks: Self::SRS
            .kicks
            .with(Spawn, Half, &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)])
            .with(Reverse, Half, &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)])
            .with(Right, Half, &[(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)])
            .with(Left, Half, &[(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)]),
        i_kicks: Self::SRS
            .i_kicks
            .with(Spawn, Half, &[(0, 1)])
            .with(Reverse, Half, &[(0, -1)])
            .with(Right, Half, &[(1, 0)])
            .with(Left, Half, &[(-1, 0)])
            .with(Spawn, Clockwise, &[(1, 0), (-2, 0), (-2, -1), (1, 2)])
            .with(Right, Anticlockwise, &[(-1, 0), (2, 0), (-1, -2), (2, 1)])
            .with(Reverse, Anticlockwise, &[(-2, 0), (1, 0), (-2, 1), (1, -2)])
            .with(Left, Anticlockwise, &[(1, 0), (-2, 0), (1, 2), (-2, -1)])
            .with(Spawn, Anticlockwise, &[(-1, 0), (2, 0), (2, -1), (-1, 2)]),
        half_turns: true,
        ..Self::SRS
    };

    /// The 8-bit console era's: no kicks, and two orientations for I, S and Z.
    pub const CLASSIC: Self = Self {
        shapes: [
            toggling([0b0000, 0b0000, 0b1111, 0b0000], [0b0010, 0b0010, 0b0010, 0b0010]),
            classic([box_mask(&[0b0000, 0b0000, 0b0110, 0b0110]); 4]),
            cornered([0b000, 0b111, 0b010]),
            toggling([0b0000, 0b0000, 0b0011, 0b0110], [0b0000, 0b0010, 0b0011, 0b0001]),
            toggling([0b0000, 0b0000, 0b0110, 0b0011], [0b0000, 0b0001, 0b0011, 0b0010]),
            cornered([0b000, 0b111, 0b001]),
            cornered([0b000, 0b111, 0b100]),
        ],
        push_back: false,
        ..Self::TETRA
    };
}
