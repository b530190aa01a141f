//! Fields, and the parts of events that are packed in memory. Each is checked as it is read.

use arrayvec::ArrayVec;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::array::Array;
use super::text::{self, FromText};
use crate::geometry::{Board, Field, Form, Kind, Orientation, Piece, Rows};
use crate::mechanics::GarbageRows;

/// A field is its text.
impl Serialize for Field {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Field {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        text::string(deserializer)
    }
}

impl FromText for Field {
    const EXPECTING: &str = "the rows of a field";

    fn from_text<E: de::Error>(text: &str) -> Result<Self, E> {
        text.parse().map_err(E::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Piece", deny_unknown_fields)]
struct Cells {
    kind: Kind,
    orientation: Orientation,
    cells: Array<Array<u8, 2>, 4>,
}

impl Cells {
    fn piece(self) -> Option<Piece> {
        let Self { kind, orientation, cells } = self;
        let cells = cells.0.map(|Array([x, y])| (x, y));
        let (left, bottom) = cells.iter().fold(cells[0], |(a, b), &(x, y)| (a.min(x), b.min(y)));
        let mut mask = 0_u16;
        for (x, y) in cells {
            let is_inside = x < Board::MAX_WIDTH && y < Board::MAX_ROWS + Board::AIR;
            let is_near = x - left < 4 && y - bottom < 4;
            mask |= (is_inside && is_near).then(|| 1 << (4 * (y - bottom) + x - left))?;
        }
        let (x, y) = (left as i8, bottom as i8);
        (mask.count_ones() == 4).then(|| Piece {
            form: Form::trim(mask).0,
            x,
            y,
            kind,
            orientation,
        })
    }
}

/// A piece is its `kind`, its `orientation` and the `[x, y]` of its `cells`.
impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cells = Array(self.cells().map(|cell| Array([cell.x as u8, cell.y as u8])));
        Cells { kind: self.kind, orientation: self.orientation, cells }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Piece {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let refusal = "a piece must be four different cells of a field, within a box of 4 x 4";
        Cells::deserialize(deserializer)?.piece().ok_or_else(|| de::Error::custom(refusal))
    }
}

/// Rows are a list of their numbers, lowest first.
impl Serialize for Rows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().map(|y| y as u8).collect::<ArrayVec<_, 4>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = ArrayVec::<u8, 4>::deserialize(deserializer)?;
        let (Some(&lowest), Some(&highest)) = (rows.first(), rows.last()) else {
            return Ok(Self::NONE);
        };
        if rows.is_sorted_by(|a, b| a < b) && highest - lowest < 4 && highest < Board::MAX_ROWS {
            Ok(Self::new(lowest, rows.iter().map(|y| 1 << (y - lowest)).sum()))
        } else {
            Err(de::Error::custom("rows must rise, lie in a field, and span at most four"))
        }
    }
}

/// Rows of garbage are the list of their [holes](GarbageRows::holes).
impl Serialize for GarbageRows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.holes())
    }
}

impl<'de> Deserialize<'de> for GarbageRows {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut rows = Self::NONE;
        for hole in ArrayVec::<u8, { Self::CAPACITY as usize }>::deserialize(deserializer)? {
            if hole >= Board::MAX_WIDTH {
                return Err(de::Error::custom(format_args!(
                    "a hole is in column {hole}: expected 0 to 15"
                )));
            }
            rows.push(hole);
        }
        Ok(rows)
    }
}
