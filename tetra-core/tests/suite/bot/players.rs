//! The driver and the greedy player.

use std::time::Duration;

use tetra_core::bot::{Driver, Greedy, best_placement};
use tetra_core::settings::{Curve, SoftDrop, Speed};
use tetra_core::{Event, Game, Input, Kind, Orientation, Piece, PlayError, Recorder, Rules};

use super::placing::piece;
use crate::scene::{cells, each, modern, picture, square, start, when};
use crate::support::{Choices, PRESETS, Seeded, random_game_under, random_rules};

/// Plays until `input` gives none, and skips the frames in which it only waits.
fn run(game: &mut Game, mut input: impl FnMut(&Game) -> Option<Input>) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..5000 {
        let Some(input) = input(game) else { return events };
        let waits = input.is_empty() && game.input().is_empty();
        assert!(!waits || game.next_change().is_some(), "it waits in vain: {game:?}");
        let frames = if waits { game.next_change().unwrap() - game.frame() } else { 1 };
        events.extend(game.advance(frames, input));
    }
    panic!("it never finishes: {:?} on {} under {:?}", game.piece(), picture(game), game.rules());
}

/// The cells on which the driver says that the piece has locked.
fn drive(game: &mut Game, target: Piece) -> Result<[(i32, i32); 4], PlayError> {
    let (mut driver, mut outcome) = (Driver::new(game, target), Ok(None));
    let events = run(game, |game| {
        outcome = driver.input(game);
        outcome.ok()?
    });
    outcome.map(|_| each!(events, Locked { piece } => cells(piece))[0])
}

/// A random game, often with the settings that leave a driver the fewest ways to move.
fn awkward_game(c: &mut impl Choices) -> Game {
    let mut rules = random_rules(c);
    if c.one_in(3) {
        (rules.handling.das, rules.handling.arr) = (0, 0);
    }
    if c.one_in(2) {
        rules.gravity.soft_drop = c.pick(&[SoftDrop::Off, SoftDrop::Fixed(Speed::new(20, 1))]);
    }
    if c.one_in(3) {
        rules.gravity.curve = Curve::constant(Speed::OFF);
    }
    if rules.validate().is_ok() { random_game_under(c, rules) } else { awkward_game(c) }
}

#[test]
fn the_greedy_player_plays_each_preset_through_real_input() {
    let played = PRESETS.map(|rules| {
        let (mut game, mut player) = (Game::new(rules, 1).unwrap(), Greedy::new());
        while game.lines() < 100 {
            assert_eq!(game.ending(), None);
            game.tick(player.input(&game));
        }
        (game.frame(), game.pieces_locked())
    });
    assert_eq!(played, [(17_922, 254), (4056, 254), (14_073, 251)]);
}

#[test]
fn the_driver_taps_each_button_and_ends_with_a_hard_drop() {
    let mut game = start(Rules::MODERN, "", "O");
    let mut driver = Driver::new(&game, piece(square(2, 0)));
    let events = run(&mut game, |game| driver.input(game).unwrap());
    let inputs = each!(events, InputChanged { input } => input);
    assert_eq!(inputs, [Input::LEFT, Input::NONE, Input::LEFT, Input::HARD_DROP]);
    assert_eq!(picture(&game), "..OO....../..OO......");
}

#[test]
fn the_driver_reports_a_target_that_gravity_took_away() {
    let (tower, target) = ("..#......./".repeat(10), piece(square(0, 0)));
    assert_eq!(drive(&mut start(Rules::MODERN, &tower, "O"), target), Ok(cells(target)));

    let heavy = modern(|rules| rules.gravity.curve = Curve::constant(Speed::new(20, 1)));
    let mut game = start(heavy, &tower, "O");
    assert_eq!(drive(&mut game, target), Err(PlayError::Unreachable));
    assert_eq!((game.frame(), game.pieces_locked()), (1, 0));
}

#[test]
fn the_driver_gives_up_after_64_turns_however_often_it_is_asked_in_a_frame() {
    let mut game = start(Rules::MODERN, "", "T");
    let mut driver = Driver::new(&game, piece((Kind::T, Orientation::Right, 4, 0)));
    // The turns never reach the game, so the driver has to try each again.
    for _ in 0..64 {
        assert_eq!([driver.input(&game), driver.input(&game)], [Ok(Some(Input::ROTATE_CW)); 2]);
        game.tick(Input::NONE);
    }
    assert_eq!(driver.input(&game), Err(PlayError::Unreachable));
}

#[test]
fn the_greedy_player_picks_another_target_when_gravity_takes_one_away() {
    let heavy = modern(|rules| rules.gravity.curve = Curve::constant(Speed::new(20, 1)));
    let (mut game, mut player) = (start(heavy, &"..#......./".repeat(2), "O"), Greedy::new());
    assert_eq!(best_placement(&game).map(cells), Some(cells(piece(square(0, 0)))));
    run(&mut game, |game| (game.pieces_locked() == 0).then(|| player.input(game)));
    assert_eq!(picture(&game), "..#.....OO/..#.....OO");
}

#[test]
fn the_driver_ends_on_its_target_or_says_why_not_under_any_rules() {
    let (c, mut arrivals) = (&mut Seeded::new(3), 0);
    for _ in 0..5000 {
        let mut game = awkward_game(c);
        let mut placements: Vec<_> = game.placements().collect();
        placements.sort_by_key(|piece| (piece.orientation(), piece.corner().y, piece.corner().x));
        let target = c.pick(&placements);
        if let Ok(locked) = drive(&mut game, target) {
            assert_eq!(locked, cells(target));
            arrivals += 1;
        }
    }
    assert_eq!(arrivals, 3796);
}

#[test]
fn the_greedy_player_locks_its_pieces_under_any_rules_that_have_a_hard_drop() {
    let c = &mut Seeded::new(4);
    for _ in 0..1000 {
        let (mut game, mut player) = (awkward_game(c), Greedy::new());
        if game.rules().handling.hard_drop {
            let goes_on = |game: &Game| !game.is_over() && game.pieces_locked() < 5;
            run(&mut game, |game| goes_on(game).then(|| player.input(game)));
        }
    }
}

#[test]
fn time_is_split_where_frames_fall_due_but_a_stall_is_not() {
    let mut game = Game::new(Rules::MODERN, 1).unwrap();
    game.step(Duration::from_millis(10), Input::NONE);
    let split = |millis| -> Vec<_> {
        game.frame_slices(Duration::from_millis(millis)).map(|dt| dt.as_nanos()).collect()
    };
    assert_eq!(split(45), [6_666_667, 16_666_667, 16_666_666, 5_000_000]);
    assert_eq!((split(0), split(1), split(1001)), (vec![], vec![1_000_000], vec![1_001_000_000]));
}

#[test]
fn a_bot_in_real_time_plays_and_records_the_game_that_it_would_by_ticks() {
    let mut ticked = Game::new(Rules::MODERN, 1).unwrap();
    let (mut recorder, mut player) = (Recorder::new(ticked.clone()), Greedy::new());
    let mut events = Vec::new();
    for millis in [1, 7, 92, 400, 5000].repeat(10) {
        for dt in recorder.frame_slices(Duration::from_millis(millis)) {
            events.extend(recorder.step(dt, player.input(&recorder)));
        }
    }
    player = Greedy::new();
    (0..310).for_each(|_| drop(ticked.tick(player.input(&ticked))));
    assert_eq!(when!(events, Stalled).len(), 10);
    assert_eq!(recorder.to_replay().verify().unwrap().checksum(), ticked.checksum());
}
