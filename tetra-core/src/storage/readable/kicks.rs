//! Kicks as lists of offsets, by orientation and turn.

use arrayvec::ArrayVec;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::array::Array;
use super::changes::{Change, Given};
use crate::geometry::{Kicks, Orientation, Turn};

impl Serialize for Kicks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        KickTable::whole(self).serialize(serializer)
    }
}

/// A turn that is left out has no kicks.
impl<'de> Deserialize<'de> for Kicks {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut kicks = Self::NONE;
        KickTable::deserialize(deserializer)?.apply(&mut kicks, "kicks", false).map(|()| kicks)
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Kicks", default, deny_unknown_fields)]
pub(super) struct KickTable {
    spawn: Turns,
    right: Turns,
    reverse: Turns,
    left: Turns,
}

type Offsets = Given<ArrayVec<Array<i8, 2>, { Kicks::MAX_OFFSETS }>>;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Turns {
    clockwise: Offsets,
    half: Offsets,
    anticlockwise: Offsets,
}

impl KickTable {
    pub fn whole(kicks: &Kicks) -> Self {
        let [spawn, right, reverse, left] = Orientation::ALL.map(|from| {
            let [clockwise, half, anticlockwise] = Turn::ALL.map(|turn| {
                Given(Some(kicks.get(from, turn).map(|by| Array(by.into())).collect()))
            });
            Turns { clockwise, half, anticlockwise }
        });
        Self { spawn, right, reverse, left }
    }
}

impl Change<Kicks> for KickTable {
    fn apply<E: de::Error>(self, kicks: &mut Kicks, path: &str, is_preset: bool) -> Result<(), E> {
        if !is_preset {
            *kicks = Kicks::NONE;
        }
        let Self { spawn, right, reverse, left } = self;
        for (from, turns) in Orientation::ALL.into_iter().zip([spawn, right, reverse, left]) {
            let Turns { clockwise, half, anticlockwise } = turns;
            for (turn, offsets) in Turn::ALL.into_iter().zip([clockwise, half, anticlockwise]) {
                let Some(offsets) = offsets.0 else { continue };
                let offsets: ArrayVec<_, { Kicks::MAX_OFFSETS }> =
                    offsets.iter().map(|by| by.0.into()).collect();
                let set = kicks.set(from, turn, &offsets);
                set.map_err(|error| E::custom(format_args!("in `{path}`, {error}")))?;
            }
        }
        Ok(())
    }
}
