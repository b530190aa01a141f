//! Rules as a file that people read and write.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::array::Array;
use super::changes::{Change, Given, changes};
use super::rotation::RotationChanges;
use super::text::{self, FromText};
use crate::geometry::{Board, RotationSystem, Spins};
use crate::mechanics::{
    Attack, ClearTable, Clock, Curve, Dealing, Goal, Gravity, Handling, LevelUp, Levels, Lock,
    LockOut, Multiplier, Randomizer, Scoring, SoftDrop, Versus, Waits,
};
use crate::rules::Rules;
use crate::storage::v1::RulesV1;

/// A text format gets every setting by name, and a binary one the versioned form that a save holds.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            Whole::serialize(self, serializer)
        } else {
            Versioned::V1(*self).serialize(serializer)
        }
    }
}

/// A text format gives every setting, or a `preset` and the settings that differ from it. Unknown
/// keys are refused, and the result is [validated](Rules::validate).
impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rules = if deserializer.is_human_readable() {
            File::deserialize(deserializer)?.rules::<D::Error>()?
        } else {
            let Versioned::V1(rules) = Versioned::deserialize(deserializer)?;
            rules
        };
        rules.validate().map(|()| rules).map_err(de::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
enum Versioned {
    V1(#[serde(with = "RulesV1")] Rules),
}

#[derive(Serialize)]
#[serde(remote = "Rules", rename = "Rules")]
struct Whole {
    board: Board,
    rotation: RotationSystem,
    spins: Spins,
    dealing: Dealing,
    ghost: bool,
    handling: Handling,
    gravity: Gravity,
    lock: Lock,
    waits: Waits,
    scoring: Scoring,
    levels: Levels,
    versus: Versus,
    lock_out: LockOut,
    goal: Goal,
    clock: Clock,
}

#[derive(Default, Deserialize)]
#[serde(rename = "Rules", expecting = "a table of rules", default, deny_unknown_fields)]
struct File {
    #[serde(deserialize_with = "text::string")]
    preset: Given<Rules>,
    board: BoardChanges,
    #[serde(deserialize_with = "text::string_or_table")]
    rotation: RotationChanges,
    spins: Given<Spins>,
    dealing: DealingChanges,
    ghost: Given<bool>,
    handling: HandlingChanges,
    gravity: GravityChanges,
    lock: Given<Lock>,
    waits: WaitsChanges,
    scoring: ScoringChanges,
    levels: LevelsChanges,
    versus: VersusChanges,
    lock_out: Given<LockOut>,
    goal: Given<Goal>,
    clock: ClockChanges,
}

impl File {
    fn rules<E: de::Error>(self) -> Result<Rules, E> {
        let is_preset = self.preset.0.is_some();
        let mut rules = self.preset.0.unwrap_or(Rules::TETRA);
        macro_rules! apply {
            ($($field:ident),+) => {
                $(self.$field.apply::<E>(&mut rules.$field, stringify!($field), is_preset)?;)+
            };
        }
        apply!(board, rotation, spins, dealing, ghost, handling, gravity, lock, waits, scoring);
        apply!(levels, versus, lock_out, goal, clock);
        Ok(rules)
    }
}

impl FromText for Given<Rules> {
    const EXPECTING: &str = r#""tetra", "modern" or "classic""#;

    fn from_text<E: de::Error>(name: &str) -> Result<Self, E> {
        let presets =
            [("tetra", &Rules::TETRA), ("modern", &Rules::MODERN), ("classic", &Rules::CLASSIC)];
        text::look_up(&presets, name, Self::EXPECTING).map(|&rules| rules.into())
    }
}

changes!(BoardChanges for Board, "Board", at board {
    width: Given<u8>,
    height: Given<u8>,
    hidden_rows: Given<u8>,
    open_top: Given<bool>,
    spawn_row: Given<i8>,
    spawn_drop: Given<bool>,
});

changes!(DealingChanges for Dealing, "Dealing", at dealing {
    randomizer: Given<Randomizer>,
    previews: Given<u8>,
    hold: Given<bool>,
});

changes!(HandlingChanges for Handling, "Handling", at handling {
    das: Given<u16>,
    arr: Given<u16>,
    hard_drop: Given<bool>,
    early_input: Given<bool>,
});

changes!(GravityChanges for Gravity, "Gravity", at gravity {
    curve: Given<Curve>,
    keeps_remainder: Given<bool>,
    soft_drop: Given<SoftDrop>,
    soft_drop_carries: Given<bool>,
});

changes!(WaitsChanges for Waits, "Waits", at waits {
    flash: Given<u16>,
    close: Given<Array<u16, 4>>,
    entry: Given<u16>,
});

changes!(ScoringChanges for Scoring, "Scoring", at scoring {
    clears: PointsChanges,
    back_to_back_percent: Given<u16>,
    combo: Given<u32>,
    perfect: Given<Array<u32, 4>>,
    multiplier: Given<Multiplier>,
    soft_drop: Given<u16>,
    hard_drop: Given<u16>,
});

changes!(PointsChanges for ClearTable<u32>, "ClearTable", at scoring.clears {
    plain: Given<Array<u32, 5>>,
    mini: Given<Array<u32, 5>>,
    full: Given<Array<u32, 4>>,
});

changes!(LevelsChanges for Levels, "Levels", at levels {
    first: Given<u32>,
    start: Given<u32>,
    last: Given<u32>,
    up: Given<LevelUp>,
});

changes!(VersusChanges for Versus, "Versus", at versus {
    attack: AttackChanges,
    delay: Given<u16>,
    rows_per_lock: Given<u8>,
    after_every_lock: Given<bool>,
});

changes!(AttackChanges for Attack, "Attack", at versus.attack {
    clears: RowsChanges,
    back_to_back: Given<u8>,
    combo: Given<Array<u8, 12>>,
    perfect: Given<u8>,
});

changes!(RowsChanges for ClearTable<u8>, "ClearTable", at versus.attack.clears {
    plain: Given<Array<u8, 5>>,
    mini: Given<Array<u8, 5>>,
    full: Given<Array<u8, 4>>,
});

changes!(ClockChanges for Clock, "Clock", at clock {
    frame_rate: Given<u16>,
    stall_millis: Given<u32>,
});
