//! The fast generator against the plain search.

use proptest::prelude::*;
use tetra_core::bot::Driver;
use tetra_core::settings::{Kicks, RotationSystem, Spins};
use tetra_core::{Event, Field, Game, Input, Kind, Orientation, Rules, Turn};

use super::plain::{after, assert_plain_placements, plain_search, tapped, timeless};
use crate::strategies::{drawn, seeded};
use crate::support::{Choices, Seeded, random_rotation, random_rules};

/// A stack of any height, from sparse to dense, so that it has overhangs, slots and sealed caves.
fn rugged_field(c: &mut impl Choices, rules: &Rules) -> Field {
    let board = rules.board;
    let most = if c.one_in(3) { board.height + board.hidden_rows } else { board.height };
    let (rows, eighths) = (c.between(0, most.into()), 1 + c.below(5));
    let mut text = String::new();
    for _ in 0..rows {
        let hole = c.below(board.width.into());
        let cell = |x| if x != hole && c.below(8) < eighths { '#' } else { '.' };
        text.extend((0..board.width.into()).map(cell).chain(['/']));
    }
    text.parse().unwrap()
}

/// A timeless game whose piece may have wandered from its spawn.
fn puzzle(c: &mut impl Choices) -> Game {
    let builder = Game::builder(timeless(random_rules(c))).pieces(&[c.pick(&Kind::ALL); 2]);
    let empty = builder.build().unwrap();
    let mut game = builder.field(rugged_field(c, empty.rules())).build().unwrap_or(empty);
    for _ in 0..c.amount(0_u8, 0, 60) {
        let button = c.pick(&[Input::SOFT_DROP, Input::SOFT_DROP, Input::LEFT, Input::ROTATE_CW]);
        game = tapped(&game, button).unwrap_or(game);
    }
    game
}

/// A timeless game on a stack whose peaks are about as high as the piece appears, so that it may
/// have to kick off them before it can turn freely. Half of them are under SRS or SRS+.
fn crowded(c: &mut impl Choices) -> Game {
    let mut rules = timeless(Rules::MODERN);
    let random = random_rules(c).rotation;
    rules.rotation = c.pick(&[RotationSystem::SRS, RotationSystem::SRS_PLUS, random, random]);
    (rules.board.width, rules.board.height) = (c.pick(&[5, 10, 10, 16]), c.between(12, 33) as u8);
    rules.board.hidden_rows = c.pick(&[4, 7, 7]);
    let builder = Game::builder(rules).pieces(&[c.pick(&Kind::ALL); 2]);
    let (width, mut text) = (usize::from(rules.board.width), String::new());
    for depth in 0..usize::from(rules.board.height) - c.pick(&[0, 1, 1, 1, 2, 3]) {
        let (hole, peak) = (c.below(width), c.below(width));
        let cell =
            |x| if x != hole && (x == peak || c.below(8) < depth.min(5)) { '#' } else { '.' };
        text.extend((0..width).map(cell).chain(['/']));
    }
    let empty = builder.build().unwrap();
    builder.field(text.parse().unwrap()).build().unwrap_or(empty)
}

/// A timeless game in a few narrow rows on top of `floor` sealed ones. The piece appears on the
/// stack or just over it, and has few kicks, so that each of them decides where it can go.
fn cramped(c: &mut impl Choices, floor: u8) -> Option<Game> {
    let (width, rugged) = (c.between(4, 6) as u8, c.between(2, 4) as u8);
    let mut rules = timeless(Rules::MODERN.with_size(width, (floor + rugged).max(4)));
    if c.one_in(3) {
        rules.rotation = random_rotation(c);
    }
    // Kicks that go far down turn off the search's short cuts, so most games have none.
    let (mut kicks, rows) = (Kicks::NONE, c.pick(&[5, 5, 5, 7]));
    for (from, turn) in Orientation::ALL.into_iter().flat_map(|from| Turn::ALL.map(|by| (from, by)))
    {
        let offsets = (0..c.below(3)).map(|_| (c.below(5) as i8 - 2, 3 - c.below(rows) as i8));
        kicks.set(from, turn, &offsets.filter(|&by| by != (0, 0)).collect::<Vec<_>>()).unwrap();
    }
    (rules.rotation.kicks, rules.rotation.i_kicks, rules.spins) = (kicks, kicks, Spins::All);
    let board = &mut rules.board;
    (board.spawn_row, board.spawn_drop) = (c.pick(&[0, 1, 1, 1, 2, 3]), false);
    board.hidden_rows = board.hidden_rows.min(c.between(2, 9) as u8);

    let mut text = String::new();
    for depth in 0..rugged + floor {
        let hole = if depth < rugged { c.below(width.into()) as u8 } else { depth % 2 * 3 };
        let cell = |x| if x != hole && (depth >= rugged || c.below(5) < 2) { '#' } else { '.' };
        text.extend((0..width).map(cell).chain(['/']));
    }
    Game::builder(rules).field(text.parse().unwrap()).pieces(&[c.pick(&Kind::ALL)]).build().ok()
}

#[test]
fn a_cramped_piece_has_the_placements_of_a_plain_search_at_every_height() {
    let (c, mut games) = (&mut Seeded::new(8), 0);
    for floor in (0..=36).cycle().take(2000) {
        if let Some(game) = cramped(c, floor) {
            assert_plain_placements(&game);
            games += 1;
        }
    }
    assert!(games > 1000, "{games}");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_stack_at_the_spawn_has_the_placements_of_a_plain_search(game in drawn(1536, |c| crowded(c))) {
        assert_plain_placements(&game);
    }

    #[test]
    fn placements_and_spins_are_those_of_a_plain_search(game in drawn(1536, |c| puzzle(c))) {
        assert_plain_placements(&game);

        let listed: Vec<_> = game.placements().collect();
        for skipped in [0, 1, listed.len() / 2] {
            let (mut rest, mut folded) = (game.placements(), Vec::new());
            for _ in 0..skipped {
                rest.next();
            }
            prop_assert_eq!(rest.len(), listed.len() - skipped);
            rest.for_each(|piece| folded.push(piece));
            prop_assert_eq!(&folded, &listed[skipped..]);
        }
        if game.frame() == 0 {
            let (rules, field) = (game.rules(), game.field());
            prop_assert!(rules.placements(field, listed[0].kind()).eq(listed.iter().copied()));
            for piece in listed {
                prop_assert_eq!(rules.best_spin(field, piece), game.best_spin(piece));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn each_path_is_shortest_and_ends_on_its_placement(game in drawn(1536, |c| puzzle(c))) {
        let shortest = plain_search(&game, true);
        for placement in game.placements() {
            let path = game.path_to(placement).unwrap();
            let length = path.len();
            let end = path.fold(game.clone(), |game, step| after(&game, step));
            prop_assert!(end.piece().unwrap().has_same_cells(placement));
            prop_assert_eq!((end.spin(), length), shortest[&placement.cells()]);
        }
    }

    #[test]
    fn the_driver_locks_the_piece_on_its_target(start in drawn(1536, |c| puzzle(c))) {
        for placement in start.placements().step_by(3) {
            let (mut game, mut driver) = (start.clone(), Driver::new(&start, placement));
            let mut locked = Vec::new();
            while let Some(input) = driver.input(&game).unwrap() {
                prop_assert!(game.frame() < 2000);
                locked.extend(game.tick(input).filter_map(|event| match event {
                    Event::Locked { piece, spin, .. } => Some((piece.cells(), spin)),
                    _ => None,
                }));
            }
            prop_assert_eq!(locked, [(placement.cells(), start.best_spin(placement))]);
        }
    }
}
