//! Pieces that almost get clear of the stack, where a search that assumed so would list too much.

use tetra_core::Kind::{I, J, L, S, T};
use tetra_core::Orientation::{self, Left, Reverse, Right, Spawn};
use tetra_core::Rules;
use tetra_core::Turn::{self, Anticlockwise, Clockwise};
use tetra_core::settings::{Kicks, RotationSystem};

use super::plain::{assert_plain_placements, timeless};
use crate::scene::{Pose, posed};

/// The kicks of the one turn that has any.
type OnlyKicks = (Orientation, Turn, &'static [(i8, i8)]);

const SRS: RotationSystem = RotationSystem::SRS;
const CLASSIC: RotationSystem = RotationSystem::CLASSIC;

/// The shapes of `TETRA`, which sit high in their boxes, with no push-back.
fn boxed() -> RotationSystem {
    let mut rotation = RotationSystem::TETRA;
    rotation.push_back = false;
    rotation
}

/// Compares the searches on `field`, with `air` rows between it and the ceiling.
#[track_caller]
fn check(rotation: RotationSystem, field: &str, air: usize, pose: Pose, only: OnlyKicks) {
    let (width, height) = (field.find('/').unwrap_or(field.len()), field.split('/').count() + air);
    let mut rules = timeless(Rules::MODERN.with_size(width as u8, height as u8));
    (rules.board.hidden_rows, rules.board.open_top, rules.board.spawn_row) = (0, false, -1);
    let mut kicks = Kicks::NONE;
    kicks.set(only.0, only.1, only.2).unwrap();
    // Setting the other lists must not make the table forget anything about this one.
    for from in Orientation::ALL {
        for turn in Turn::ALL.into_iter().filter(|&turn| (from, turn) != (only.0, only.1)) {
            kicks.set(from, turn, &[]).unwrap();
        }
    }
    rules.rotation = rotation;
    (rules.rotation.kicks, rules.rotation.i_kicks) = (kicks, kicks);
    assert_plain_placements(&posed(rules, field, pose));
}

#[test]
fn a_kick_off_the_stack_counts_only_from_the_row_that_the_piece_is_on() {
    check(boxed(), "..###", 8, (T, Left, 0, 1), (Spawn, Clockwise, &[(1, 0)]));
    check(boxed(), ".#../..##", 8, (L, Right, 1, 2), (Reverse, Clockwise, &[(-1, 0)]));
    check(boxed(), ".#../....", 8, (T, Left, 0, 2), (Left, Anticlockwise, &[(0, 3)]));
    check(boxed(), ".#../..../#...", 8, (L, Reverse, 0, 3), (Reverse, Clockwise, &[(1, 3)]));
    check(boxed(), "##.##/.####/.###.", 8, (T, Reverse, 0, 3), (Reverse, Clockwise, &[(0, 1)]));
}

#[test]
fn a_kick_off_the_stack_counts_only_if_the_turns_before_it_fit() {
    check(SRS, ".#.#./.##../.####", 8, (I, Spawn, 0, 3), (Left, Anticlockwise, &[(2, 3)]));
    check(CLASSIC, "#..../.#..#", 8, (I, Spawn, 1, 2), (Spawn, Anticlockwise, &[(-1, 2)]));
    check(SRS, "#.#.", 8, (I, Reverse, 0, 1), (Reverse, Clockwise, &[(-1, 3)]));
    check(SRS, "#.##./..###/.##.#/..###", 8, (S, Right, 0, 3), (Spawn, Clockwise, &[]));
}

#[test]
fn a_kick_down_from_a_wall_counts_only_from_a_row_that_the_piece_can_get_to() {
    // It leads under the overhang from row 3, and the piece cannot rise.
    for (y, air) in [(2, 5), (2, 8), (3, 5), (3, 8), (4, 8)] {
        check(SRS, "##../...#", air, (S, Left, 1, y), (Right, Clockwise, &[(2, -3)]));
    }
}

#[test]
fn a_kick_down_from_a_wall_is_reached_past_the_tries_that_do_not_fit() {
    let lists: [&[_]; 5] = [
        &[(2, -2)],
        &[(-2, 0), (2, -2)],
        &[(2, 3), (2, -3)],
        &[(2, 2), (2, -3)],
        &[(2, 0), (2, -2)],
    ];
    for (kicks, air) in lists.into_iter().flat_map(|kicks| [6, 8].map(|air| (kicks, air))) {
        check(SRS, "##../...#", air, (S, Left, 1, 2), (Right, Clockwise, kicks));
        check(SRS, "##../...#", air, (S, Left, 1, 3), (Right, Clockwise, kicks));
    }
}

#[test]
fn a_piece_that_a_kick_lifts_over_a_tall_stack_keeps_its_places() {
    let tall = format!("...#./.....{}", "/.####".repeat(20));
    check(SRS, &tall, 8, (J, Spawn, 1, 23), (Spawn, Anticlockwise, &[(0, 3), (1, -1)]));
}

#[test]
fn a_turn_that_a_wall_pushes_back_takes_no_kick() {
    check(RotationSystem::TETRA, "#...", 8, (I, Right, 0, 1), (Right, Clockwise, &[(-2, 2)]));
}

#[test]
fn the_floor_pushes_kicks_from_several_rows_back_to_one_place() {
    check(RotationSystem::TETRA, ".#.#.", 4, (I, Left, 1, 1), (Right, Anticlockwise, &[(-2, -1)]));
}

#[test]
fn a_piece_moves_beside_a_stack_that_touches_the_highest_ceiling() {
    let field = ["....#"; 40].join("/");
    check(SRS, &field, 0, (I, Spawn, 0, 39), (Spawn, Clockwise, &[(0, -2)]));
}
