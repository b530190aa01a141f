//! The stored form of the rules.
//!
//! Each type is a `remote` definition: it fixes the layout, and serde reads and writes the live
//! type through it. A setting that is added to a live type stops the build until it is stored.

use serde::{Deserialize, Serialize};

use super::rotation;
use crate::geometry::{Board, RotationSystem, Spins};
use crate::mechanics::{
    Attack, ClearTable, Clock, Curve, Dealing, Goal, Gravity, Handling, LevelUp, Levels, Lock,
    LockOut, Multiplier, Randomizer, Scoring, SoftDrop, Speed, Versus, Waits,
};
use crate::rules::Rules;

/// Reading these does not validate them.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Rules")]
pub(in crate::storage) struct RulesV1 {
    #[serde(with = "BoardV1")]
    board: Board,
    #[serde(with = "rotation")]
    rotation: RotationSystem,
    #[serde(with = "SpinsV1")]
    spins: Spins,
    #[serde(with = "DealingV1")]
    dealing: Dealing,
    ghost: bool,
    #[serde(with = "HandlingV1")]
    handling: Handling,
    #[serde(with = "GravityV1")]
    gravity: Gravity,
    #[serde(with = "LockV1")]
    lock: Lock,
    #[serde(with = "WaitsV1")]
    waits: Waits,
    #[serde(with = "ScoringV1")]
    scoring: Scoring,
    #[serde(with = "LevelsV1")]
    levels: Levels,
    #[serde(with = "VersusV1")]
    versus: Versus,
    #[serde(with = "LockOutV1")]
    lock_out: LockOut,
    #[serde(with = "GoalV1")]
    goal: Goal,
    #[serde(with = "ClockV1")]
    clock: Clock,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Board")]
struct BoardV1 {
    width: u8,
    height: u8,
    hidden_rows: u8,
    open_top: bool,
    spawn_row: i8,
    spawn_drop: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Spins")]
enum SpinsV1 {
    Off,
    T,
    All,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Dealing")]
struct DealingV1 {
    #[serde(with = "RandomizerV1")]
    randomizer: Randomizer,
    previews: u8,
    hold: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Randomizer")]
enum RandomizerV1 {
    Uniform,
    Bag,
    Reroll,
    Host,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Handling")]
struct HandlingV1 {
    das: u16,
    arr: u16,
    hard_drop: bool,
    early_input: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Gravity")]
struct GravityV1 {
    #[serde(with = "curve")]
    curve: Curve,
    keeps_remainder: bool,
    #[serde(with = "SoftDropV1")]
    soft_drop: SoftDrop,
    soft_drop_carries: bool,
}

/// Millionths of a frame a row, or `u32::MAX` for off.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Speed")]
struct SpeedV1(u32);

/// A curve is its speeds until they stop changing.
mod curve {
    use arrayvec::ArrayVec;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use super::{Curve, Speed};

    type Waits = ArrayVec<u32, 32>;

    pub fn serialize<S: Serializer>(curve: &Curve, serializer: S) -> Result<S::Ok, S::Error> {
        curve.speeds().iter().map(|speed| speed.0).collect::<Waits>().serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Curve, D::Error> {
        let speeds: ArrayVec<_, 32> =
            Waits::deserialize(deserializer)?.into_iter().map(Speed).collect();
        Curve::new(&speeds).map_err(de::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "SoftDrop")]
enum SoftDropV1 {
    Off,
    Times(u16),
    Fixed(#[serde(with = "SpeedV1")] Speed),
    Instant,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Lock")]
enum LockV1 {
    OnFailedFall,
    Delay { frames: u16, resets: u8 },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Waits")]
struct WaitsV1 {
    flash: u16,
    close: [u16; 4],
    entry: u16,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Scoring")]
struct ScoringV1 {
    #[serde(with = "ClearTableV1")]
    clears: ClearTable<u32>,
    back_to_back_percent: u16,
    combo: u32,
    perfect: [u32; 4],
    #[serde(with = "MultiplierV1")]
    multiplier: Multiplier,
    soft_drop: u16,
    hard_drop: u16,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ClearTable")]
struct ClearTableV1<T> {
    plain: [T; 5],
    mini: [T; 5],
    full: [T; 4],
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Multiplier")]
enum MultiplierV1 {
    One,
    LevelBefore,
    LevelAfter,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Levels")]
struct LevelsV1 {
    first: u32,
    start: u32,
    last: u32,
    #[serde(with = "LevelUpV1")]
    up: LevelUp,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "LevelUp")]
enum LevelUpV1 {
    Never,
    Frames(u32),
    Lines { every: u16, rebate: u16, rebate_floor: u16 },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Versus")]
struct VersusV1 {
    #[serde(with = "AttackV1")]
    attack: Attack,
    delay: u16,
    rows_per_lock: u8,
    after_every_lock: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Attack")]
struct AttackV1 {
    #[serde(with = "ClearTableV1")]
    clears: ClearTable<u8>,
    back_to_back: u8,
    combo: [u8; 12],
    perfect: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "LockOut")]
enum LockOutV1 {
    Never,
    OutOfSight,
    CentreBlocked,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Goal")]
enum GoalV1 {
    Endless,
    Lines(u32),
    Frames(u32),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Clock")]
struct ClockV1 {
    frame_rate: u16,
    stall_millis: u32,
}
