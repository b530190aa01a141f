//! A game in any serde format.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::game::Game;
use crate::storage::v1::GameV1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", rename_all = "snake_case")]
enum Versioned {
    V1(GameV1),
}

/// Writes the same versioned form that a save holds.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Versioned::V1(GameV1::new(self)).serialize(serializer)
    }
}

/// Refuses any state that could break [the contract](Game#the-contract).
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Versioned::V1(stored) = Versioned::deserialize(deserializer)?;
        stored.restore().map_err(de::Error::custom)
    }
}
