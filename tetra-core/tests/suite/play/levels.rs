//! How the level rises.

use tetra_core::settings::{Curve, LevelUp, Speed};
use tetra_core::{Game, Input, Kind, Rules};

use crate::scene::{each, modern, play, start};
use crate::support::PRESETS;

/// The level after each count of lines from 1, cleared one by one on a field as wide as an I.
fn levels_by_lines(mut rules: Rules, start: u32) -> impl Iterator<Item = (u32, u32)> {
    (rules.handling.hard_drop, rules.waits) = (true, Rules::MODERN.waits);
    (rules.dealing.previews, rules.gravity.curve) = (0, Curve::constant(Speed::OFF));
    let setup = Game::builder(rules.with_size(4, 4)).level(start);
    let mut game = setup.pieces(&[Kind::I]).build().unwrap();
    (1..=230).map(move |lines| {
        game.supply(Kind::I).unwrap();
        game.advance(19, Input::HARD_DROP);
        game.tick(Input::NONE);
        assert_eq!(game.lines(), lines);
        (lines, game.level())
    })
}

#[test]
fn modern_rises_every_ten_lines_once_it_has_caught_up_with_its_start() {
    for start in [1, 2, 15] {
        for (lines, level) in levels_by_lines(Rules::MODERN, start) {
            assert_eq!(level, start.max(1 + lines / 10), "{lines} lines from level {start}");
        }
    }
}

#[test]
fn classic_rises_sooner_after_a_high_start() {
    for start in [0, 1, 8, 9, 10, 15, 16, 19] {
        let first_rise = (10 * start + 10).min(100.max(10 * start - 50)) as u32;
        for (lines, level) in levels_by_lines(Rules::CLASSIC, start as u32) {
            let rises = lines.checked_sub(first_rise).map_or(0, |beyond| 1 + beyond / 10);
            assert_eq!(level, start as u32 + rises, "{lines} lines from level {start}");
        }
    }
}

#[test]
fn the_level_stops_at_the_last_or_never_rises() {
    let capped = modern(|rules| rules.levels.last = 4);
    assert_eq!(levels_by_lines(capped, 2).last(), Some((230, 4)));
    let fixed = modern(|rules| rules.levels.up = LevelUp::Never);
    assert_eq!(levels_by_lines(fixed, 2).last(), Some((230, 2)));
}

#[test]
fn no_rebate_brings_a_rise_before_the_first_line() {
    let up = LevelUp::Lines { every: 10, rebate: 100, rebate_floor: 0 };
    let levels: Vec<_> = levels_by_lines(modern(|rules| rules.levels.up = up), 1).collect();
    assert_eq!([levels[0], levels[9], levels[10]], [(1, 2), (10, 2), (11, 3)]);
}

#[test]
fn tetra_rises_every_1800_frames_up_to_20() {
    let mut rules = Rules::TETRA;
    rules.gravity.curve = Curve::constant(Speed::OFF);
    for first in [1, 18, 20] {
        let mut game = Game::builder(rules).level(first).build().unwrap();
        let events: Vec<_> = game.advance(100_000, Input::NONE).collect();
        let expected: Vec<_> = (1..).map(|rise| 1800 * rise).zip(first + 1..=20).collect();
        assert_eq!(each!(events, LevelChanged { frame, level } => (frame, level)), expected);
        assert_eq!(game.next_change(), None);
    }
}

#[test]
fn lines_raise_the_level_when_they_are_erased() {
    let mut game = start(Rules::MODERN, &"####..####/".repeat(11), "OOOOO");
    let events = play(&mut game, &"H -*19 ".repeat(5));
    assert_eq!(each!(events, LevelChanged { frame, level } => (frame, level)), [(93, 2)]);
}

#[test]
fn speed_never_falls_as_the_level_rises() {
    for rules in PRESETS {
        let waits = (0..40).chain([u32::MAX]).map(|level| rules.gravity.curve.speed(level).wait());
        assert!(waits.map(Option::unwrap).rev().is_sorted());
    }
}
