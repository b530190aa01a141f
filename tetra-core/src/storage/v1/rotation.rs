//! The stored form of a rotation system.

use arrayvec::ArrayVec;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Flaw, ensure};
use crate::geometry::{Kicks, Orientation, RotationSystem, Shape, Turn};

#[derive(Serialize, Deserialize)]
struct RotationSystemV1 {
    shapes: [ShapeV1; 7],
    kicks: KicksV1,
    i_kicks: KicksV1,
    half_turns: bool,
    push_back: bool,
}

#[derive(Serialize, Deserialize)]
struct ShapeV1 {
    size: u8,
    /// By orientation, with bit `4 * y + x` for each cell.
    masks: [u16; 4],
    pivot: (u8, u8),
}

/// By orientation, then by turn.
type KicksV1 = [[ArrayVec<(i8, i8), 5>; 3]; 4];

pub(super) fn serialize<S: Serializer>(
    system: &RotationSystem,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let RotationSystem { shapes, kicks, i_kicks, half_turns, push_back } = *system;
    let shapes = shapes.map(|shape| ShapeV1 {
        size: shape.size(),
        masks: Orientation::ALL.map(|orientation| shape.mask(orientation)),
        pivot: shape.pivot(),
    });
    let [kicks, i_kicks] = [kicks, i_kicks].map(|kicks| {
        Orientation::ALL.map(|from| Turn::ALL.map(|turn| kicks.get(from, turn).collect()))
    });
    RotationSystemV1 { shapes, kicks, i_kicks, half_turns, push_back }.serialize(serializer)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<RotationSystem, D::Error> {
    RotationSystemV1::deserialize(deserializer)?.restore().map_err(de::Error::custom)
}

impl RotationSystemV1 {
    fn restore(&self) -> Result<RotationSystem, Flaw> {
        let mut shapes = RotationSystem::TETRA.shapes;
        for (shape, stored) in shapes.iter_mut().zip(&self.shapes) {
            *shape = stored.restore()?;
        }
        Ok(RotationSystem {
            shapes,
            kicks: restore_kicks(&self.kicks)?,
            i_kicks: restore_kicks(&self.i_kicks)?,
            half_turns: self.half_turns,
            push_back: self.push_back,
        })
    }
}

impl ShapeV1 {
    fn restore(&self) -> Result<Shape, Flaw> {
        let Self { size, masks, pivot: (x, y) } = *self;
        let in_box: u16 = match size {
            2 => 0x0033,
            3 => 0x0777,
            4 => 0xFFFF,
            _ => 0,
        };
        ensure(masks.iter().all(|mask| mask.count_ones() == 4 && mask & !in_box == 0), "a shape")?;
        let shape = Shape::from_masks(masks, size).with_pivot(x, y);
        ensure(shape.pivot() == (x, y), "a pivot").map(|()| shape)
    }
}

fn restore_kicks(stored: &KicksV1) -> Result<Kicks, Flaw> {
    let mut kicks = Kicks::NONE;
    for (from, turns) in Orientation::ALL.into_iter().zip(stored) {
        for (turn, offsets) in Turn::ALL.into_iter().zip(turns) {
            ensure(kicks.set(from, turn, offsets).is_ok(), "a kick")?;
        }
    }
    Ok(kicks)
}
