//! Left, Right and their auto-repeat.

use std::time::Duration;

use tetra_core::{Event, Input, Rules};

use crate::scene::{each, modern, play, pose, posed, square, start, when};

fn handling(das: u16, arr: u16) -> Rules {
    modern(|rules| (rules.handling.das, rules.handling.arr) = (das, arr))
}

/// The frame and columns of each shift of an O that has seven free columns on either side.
fn shifts(rules: Rules, script: &str) -> Vec<(u64, i8)> {
    let events = play(&mut start(rules.with_size(16, 20), "", "OO"), script);
    each!(events, Shifted { frame, columns } => (frame, columns))
}

#[test]
fn a_shift_comes_on_the_press_then_after_das_then_every_arr() {
    assert_eq!(shifts(Rules::MODERN, "L*15"), [(1, -1), (11, -1), (13, -1), (15, -1)]);
    assert_eq!(shifts(Rules::TETRA, "R*17"), [(1, 1), (11, 1), (14, 1), (17, 1)]);
    assert_eq!(shifts(Rules::CLASSIC, "R*29"), [(1, 1), (17, 1), (23, 1), (29, 1)]);
}

#[test]
fn releasing_the_key_loses_its_charge() {
    assert_eq!(shifts(Rules::MODERN, "L*9 - L*11 -*9"), [(1, -1), (11, -1), (21, -1)]);
}

#[test]
fn arr_0_slides_to_the_wall_but_only_after_das() {
    assert_eq!(shifts(handling(20, 0), "L*30"), [(1, -1), (21, -6)]);
}

#[test]
fn at_das_0_the_press_is_the_first_repeat() {
    assert_eq!(shifts(handling(0, 2), "R*5"), [(1, 1), (3, 1), (5, 1)]);
    assert_eq!(shifts(handling(0, 0), "R*5 L"), [(1, 7), (6, -14)]);
}

#[test]
fn the_key_pressed_last_wins_and_the_other_keeps_its_charge() {
    let shifts = |script| shifts(Rules::MODERN, script);
    assert_eq!(shifts("L*3 LR*11 L*3"), [(1, -1), (4, 1), (14, 1), (15, -1), (17, -1)]);
    assert_eq!(shifts("R*3 LR R*7"), [(1, 1), (4, -1), (11, 1)]);
    assert_eq!(shifts("L R"), [(1, -1), (2, 1)]);
    assert_eq!(shifts("L*3 LR LRC*10"), [(1, -1), (4, 1), (14, 1)]);
}

#[test]
fn keys_pressed_together_do_nothing_until_one_is_released() {
    assert_eq!(shifts(Rules::MODERN, "LR*15 R*3"), [(16, 1), (18, 1)]);
}

#[test]
fn a_tap_away_from_the_wall_moves_one_column_and_comes_back() {
    let events = play(&mut posed(Rules::MODERN, "", square(8, 10)), "R*30 LR R*2");
    assert_eq!(each!(events, Shifted { frame, columns } => (frame, columns)), [(31, -1), (32, 1)]);
}

#[test]
fn the_charge_builds_during_a_wait_and_carries_to_the_next_piece() {
    let rules = modern(|rules| rules.waits.entry = 30);
    assert_eq!(shifts(rules, "H L*32"), [(31, -1), (33, -1)]);
    assert_eq!(shifts(rules, "H -*24 L*11"), [(36, -1)]);
    assert_eq!(shifts(Rules::MODERN, "L*5 LH L*5"), [(1, -1), (11, -1)]);
}

#[test]
fn a_blocked_repeat_stays_due() {
    let field = "...#....../........../........../..........";
    let events = play(&mut posed(Rules::MODERN, field, square(4, 2)), "L*63");
    assert_eq!((when!(events, Fell), when!(events, Shifted)), (vec![60], vec![61, 63]));
}

#[test]
fn a_slide_stops_at_a_block() {
    let mut game = posed(handling(0, 0), ".#........", square(7, 0));
    play(&mut game, "L");
    assert_eq!(pose(&game), square(2, 0));
}

#[test]
fn split_frames_give_handling_finer_than_a_sixtieth_of_a_second() {
    let mut rules = Rules::MODERN.split_frames(10).unwrap();
    (rules.handling.das, rules.handling.arr) = (57, 6);
    let mut game = start(rules, "", "O");
    let is_shift = |event| matches!(event, Event::Shifted { .. });
    let shifted = |_: &u32| game.step(Duration::from_millis(1), Input::LEFT).any(is_shift);
    let millis: Vec<_> = (0..200).filter(shifted).collect();
    assert_eq!(millis.iter().map(|at| at - millis[0]).collect::<Vec<_>>(), [0, 95, 105, 115]);
}
