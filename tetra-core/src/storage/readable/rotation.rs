//! A rotation system by name, or as its pictures and kicks.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::changes::{Change, Given};
use super::kicks::KickTable;
use super::text::{self, FromText};
use crate::geometry::{RotationSystem, Shape};

const NAMES: [(&str, &RotationSystem); 4] = [
    ("tetra", &RotationSystem::TETRA),
    ("srs", &RotationSystem::SRS),
    ("srs_plus", &RotationSystem::SRS_PLUS),
    ("classic", &RotationSystem::CLASSIC),
];

/// In a text format, one of the constants is its name in lower case.
impl Serialize for RotationSystem {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match NAMES.iter().find(|&&(_, system)| system == self) {
            Some((name, _)) if serializer.is_human_readable() => serializer.serialize_str(name),
            _ => RotationChanges::whole(self).serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for RotationSystem {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let changes: RotationChanges = text::string_or_table(deserializer)?;
        let mut system = Self::TETRA;
        changes.apply(&mut system, "rotation", false).map(|()| system)
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "RotationSystem", default, deny_unknown_fields)]
pub(super) struct RotationChanges {
    half_turns: Given<bool>,
    push_back: Given<bool>,
    shapes: Shapes,
    kicks: KickTable,
    i_kicks: KickTable,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE", default, deny_unknown_fields)]
struct Shapes {
    i: Given<Shape>,
    o: Given<Shape>,
    t: Given<Shape>,
    s: Given<Shape>,
    z: Given<Shape>,
    j: Given<Shape>,
    l: Given<Shape>,
}

impl RotationChanges {
    fn whole(system: &RotationSystem) -> Self {
        let RotationSystem { shapes, kicks, i_kicks, half_turns, push_back } = *system;
        let [i, o, t, s, z, j, l] = shapes.map(Given::from);
        Self {
            half_turns: half_turns.into(),
            push_back: push_back.into(),
            shapes: Shapes { i, o, t, s, z, j, l },
            kicks: KickTable::whole(&kicks),
            i_kicks: KickTable::whole(&i_kicks),
        }
    }
}

impl FromText for RotationChanges {
    const EXPECTING: &str = r#""tetra", "srs", "srs_plus" or "classic""#;

    fn from_text<E: de::Error>(name: &str) -> Result<Self, E> {
        text::look_up(&NAMES, name, Self::EXPECTING).map(Self::whole)
    }
}

impl Change<RotationSystem> for RotationChanges {
    fn apply<E: de::Error>(
        self,
        system: &mut RotationSystem,
        _: &str,
        is_preset: bool,
    ) -> Result<(), E> {
        let Shapes { i, o, t, s, z, j, l } = self.shapes;
        let shapes = [
            (i, "rotation.shapes.I"),
            (o, "rotation.shapes.O"),
            (t, "rotation.shapes.T"),
            (s, "rotation.shapes.S"),
            (z, "rotation.shapes.Z"),
            (j, "rotation.shapes.J"),
            (l, "rotation.shapes.L"),
        ];
        for ((given, path), shape) in shapes.into_iter().zip(&mut system.shapes) {
            given.apply(shape, path, is_preset)?;
        }
        self.kicks.apply(&mut system.kicks, "rotation.kicks", is_preset)?;
        self.i_kicks.apply(&mut system.i_kicks, "rotation.i_kicks", is_preset)?;
        self.half_turns.apply(&mut system.half_turns, "rotation.half_turns", is_preset)?;
        self.push_back.apply(&mut system.push_back, "rotation.push_back", is_preset)
    }
}
