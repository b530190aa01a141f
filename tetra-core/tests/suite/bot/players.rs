//! The heuristic, the driver and the greedy player.

use std::time::Duration;

use tetra_core::bot::{Driver, Greedy, best_placement, evaluate};
use tetra_core::settings::{Curve, SoftDrop, Speed};
use tetra_core::{Ending, Event, Field, Game, Input, Kind, Piece, PlayError, Recorder, Rules};

use super::placing::piece;
use crate::scene::{cells, each, modern, picture, square, start, when};
use crate::support::{Choices, PRESETS, Seeded, random_field, random_game_under, random_rules};

/// Dellacherie's six features, a cell at a time.
fn plain_evaluate(mut field: Field, placement: Piece) -> i32 {
    let (rows, ys) = (field.place(placement).unwrap(), placement.cells().map(|cell| cell.y));
    let eroded = rows.len() * ys.into_iter().filter(|&y| rows.contains(y)).count();
    let (width, top) = (field.width(), field.stack_height());
    let filled = |x, y| x < 0 || x >= width || y < 0 || field.get(x, y).is_some();
    let is_well = |x, y| y < top && !filled(x, y) && filled(x - 1, y) && filled(x + 1, y);
    let mut cost = 0;
    for y in 0..=top {
        cost += (0..=width).filter(|&x| filled(x - 1, y) != filled(x, y)).count() as i32 - 2;
        for x in 0..width {
            cost += i32::from(filled(x, y - 1) != filled(x, y));
            cost += 4 * i32::from(!filled(x, y) && (y..top).any(|above| filled(x, above)));
            cost += (y..).take_while(|&above| is_well(x, above)).count() as i32;
        }
    }
    2 * (eroded as i32 - cost) - ys.iter().min().unwrap() - ys.iter().max().unwrap()
}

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
fn the_heuristic_equals_a_count_of_cells() {
    let c = &mut Seeded::new(1);
    for _ in 0..300 {
        let rules = random_rules(c);
        let game = random_game_under(c, rules);
        for placement in game.placements() {
            let plain = plain_evaluate(*game.field(), placement);
            assert_eq!(evaluate(game.field(), placement), Some(plain), "{}", picture(&game));
        }
    }
    let game = start(Rules::MODERN, "#.........", "O");
    assert_eq!(evaluate(game.field(), piece(square(8, 0))), Some(-21));
    assert_eq!(evaluate(game.field(), piece(square(0, 0))), None);
}

#[test]
fn direct_placement_clears_ten_thousand_lines() {
    let played = [Rules::MODERN, Rules::TETRA].map(|rules| {
        [1, 2, 3].map(|seed| {
            let mut game = Game::new(rules, seed).unwrap();
            while game.lines() < 10_000 {
                game.place(best_placement(&game).expect("the game goes on")).unwrap();
            }
            game.score()
        })
    });
    assert_eq!(
        played,
        [[666_081_350, 672_250_250, 674_545_950], [10_062_000, 10_062_000, 10_060_000]]
    );
}

#[test]
fn a_lock_out_is_chosen_only_when_there_is_nothing_else() {
    let (c, mut choices) = (&mut Seeded::new(2), 0);
    for _ in 0..2000 {
        let rules = Rules::TETRA.with_size(10, 6);
        let builder = Game::builder(rules).field(random_field(c, &rules));
        let Ok(game) = builder.pieces(&[c.pick(&Kind::ALL)]).build() else { continue };
        let locks_out = |placement| {
            let mut game = game.clone();
            game.place(placement).unwrap();
            game.ending() == Some(Ending::LockOut)
        };
        if game.placements().any(locks_out) && !game.placements().all(locks_out) {
            assert!(!locks_out(best_placement(&game).unwrap()), "{}", picture(&game));
            choices += 1;
        }
    }
    assert!(choices > 100);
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
    assert_eq!(recorder.replay().verify().unwrap().checksum(), ticked.checksum());
}
