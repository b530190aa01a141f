//! A position for each kind of clear, one turn and a drop away from it.

use tetra_core::Kind::{I, J, O, T};
use tetra_core::Orientation::{Reverse, Right, Spawn};
use tetra_core::settings::{RotationSystem, Spins};
use tetra_core::{Event, Game, Rules, Spin};

use crate::scene::{Pose, play, posing};

/// `MODERN` with the options that the minis of three and four rows need.
pub const ALL_SPINS: Rules = {
    let mut rules = Rules::MODERN;
    (rules.rotation, rules.spins) = (RotationSystem::SRS_PLUS, Spins::All);
    rules
};

#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub field: &'static str,
    pub pose: Pose,
    /// The key of the turn to make before the drop.
    pub turn: &'static str,
}

impl Position {
    pub fn setup(self, rules: Rules) -> tetra_core::Builder {
        posing(rules, self.field, self.pose)
    }

    pub fn game(self, rules: Rules) -> Game {
        self.setup(rules).build().unwrap()
    }

    /// Turns and locks on frame 1, and plays on for `frames` more.
    pub fn finish(self, game: &mut Game, frames: u32) -> Vec<Event> {
        play(game, &format!("{}DH -*{frames}", self.turn))
    }
}

const fn at(field: &'static str, pose: Pose, turn: &'static str) -> Position {
    Position { field, pose, turn }
}

const UPRIGHT: Pose = (I, Right, 0, 0);

/// By the number of rows, as are the other tables.
pub const PLAIN: [Position; 5] = [
    at("", UPRIGHT, ""),
    at(".#########", UPRIGHT, ""),
    at(".#########/.#########", UPRIGHT, ""),
    at(".#########/.#########/.#########", UPRIGHT, ""),
    at(".#......../.#########/.#########/.#########/.#########", UPRIGHT, ""),
];

pub const MINI: [Position; 5] = [
    at(".########.", (T, Spawn, 0, 1), "C"),
    at(".#########", (T, Spawn, 0, 1), "C"),
    at(".#......../........../#........./#..#######/#.########", (T, Reverse, 0, 2), "A"),
    at("#........./.########./.#########/.#########/.#########", UPRIGHT, "F"),
    at("#........./.#########/.#########/.#########/.#########", UPRIGHT, "F"),
];

pub const FULL: [Position; 4] = [
    at("####....../###...###./####.####.", (T, Right, 4, 0), "C"),
    at("####....../###...####/####.####.", (T, Right, 4, 0), "C"),
    at("####....../###...####/####.#####", (T, Right, 4, 0), "C"),
    at("##......../#........./#.########/#..#######/#.########", (T, Spawn, 1, 3), "C"),
];

/// From one row.
pub const PERFECT: [Position; 4] = [
    at("....######", (I, Spawn, 0, 0), ""),
    at("..########/..########", (O, Spawn, 0, 0), ""),
    at("..########/.#########/.#########", (J, Right, 0, 0), ""),
    at(".#########/.#########/.#########/.#########", UPRIGHT, ""),
];

/// Each position that is not a perfect clear, with its spin and rows.
pub fn imperfect() -> impl Iterator<Item = (Spin, usize, Position)> {
    let tables = [(Spin::None, &PLAIN[..]), (Spin::Mini, &MINI), (Spin::Full, &FULL)];
    let rows_of = |(spin, table): (Spin, &'static [Position])| {
        table.iter().enumerate().map(move |(rows, &position)| (spin, rows, position))
    };
    tables.into_iter().flat_map(rows_of)
}
