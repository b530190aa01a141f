//! A shape as pictures.

use arrayvec::ArrayString;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::array::Array;
use super::changes::Given;
use super::text::{self, FromText};
use crate::geometry::{Orientation, Shape};

/// In a text format, a [turning](Shape::turning) shape is one picture. Any other is a table of four
/// `pictures` and a `pivot`.
impl Serialize for Shape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let table = Pictures::of(self);
        let first = table.pictures.0[0];
        if serializer.is_human_readable() && Self::turning(&first.text()) == Ok(*self) {
            first.serialize(serializer)
        } else {
            table.serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Shape {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Pictures { pictures: Array(pictures), pivot } = text::string_or_table(deserializer)?;
        let boxes = pictures.map(|picture| (picture.mask, picture.size));
        let shape = Self::from_boxes(boxes).map_err(de::Error::custom)?;
        let (x, y) = pivot.0.map_or(shape.pivot(), |Array(pivot)| pivot.into());
        let shape = shape.with_pivot(x, y);
        if shape.pivot() != (x, y) {
            return Err(de::Error::custom(format_args!(
                "`pivot` is ({x}, {y}): expected 0 to 8 each way"
            )));
        }
        Ok(shape)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Shape", deny_unknown_fields)]
struct Pictures {
    pictures: Array<Picture, 4>,
    #[serde(default)]
    pivot: Given<Array<u8, 2>>,
}

impl Pictures {
    fn of(shape: &Shape) -> Self {
        let picture = |orientation| Picture { mask: shape.mask(orientation), size: shape.size() };
        Self {
            pictures: Array(Orientation::ALL.map(picture)),
            pivot: Array(shape.pivot().into()).into(),
        }
    }
}

impl FromText for Pictures {
    const EXPECTING: &str = Picture::EXPECTING;

    fn from_text<E: de::Error>(picture: &str) -> Result<Self, E> {
        Shape::turning(picture).map(|shape| Self::of(&shape)).map_err(E::custom)
    }
}

/// A box with four cells in it.
#[derive(Clone, Copy)]
struct Picture {
    mask: u16,
    size: u8,
}

impl Picture {
    /// At most four rows of four cells, with three bytes between rows.
    fn text(self) -> ArrayString<{ 16 + 9 }> {
        let mut text = ArrayString::new();
        for y in (0..self.size).rev() {
            for x in 0..self.size {
                text.push(if self.mask >> (4 * y + x) & 1 == 1 { '#' } else { '.' });
            }
            text.push_str(if y > 0 { " / " } else { "" });
        }
        text
    }
}

impl FromText for Picture {
    const EXPECTING: &str = r#"a picture such as ".#. / ### / ...""#;

    fn from_text<E: de::Error>(picture: &str) -> Result<Self, E> {
        Pictures::from_text(picture).map(|turning| turning.pictures.0[0])
    }
}

impl Serialize for Picture {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text())
    }
}

impl<'de> Deserialize<'de> for Picture {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        text::string(deserializer)
    }
}
