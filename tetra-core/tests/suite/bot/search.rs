//! The fast generator against a plain search that moves the piece through `tick`.

use std::collections::{BTreeMap, HashSet, VecDeque};

use proptest::prelude::*;
use tetra_core::bot::{Driver, Move};
use tetra_core::settings::{Curve, Goal, Lock, RotationSystem, SoftDrop, Speed};
use tetra_core::{Cell, Event, Field, Game, Input, Kind, Rules, Spin};

use crate::strategies::{drawn, seeded};
use crate::support::{Choices, random_rules};

/// `rules` with all the time in the world, and buttons that make one move for one tap.
fn timeless(mut rules: Rules) -> Rules {
    rules.gravity.curve = Curve::constant(Speed::OFF);
    rules.gravity.soft_drop = SoftDrop::Fixed(Speed::frames_per_row(100));
    (rules.lock, rules.goal, rules.ghost) = (Lock::OnFailedFall, Goal::Endless, true);
    rules.handling.das = 100;
    rules
}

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

fn is_resting(game: &Game) -> bool {
    game.ghost() == game.piece()
}

/// The game after one tap, unless that would lock the piece.
fn tapped(game: &Game, button: Input) -> Option<Game> {
    let mut game = game.clone();
    if button == Input::SOFT_DROP && is_resting(&game) {
        return None;
    }
    game.tick(button);
    game.tick(Input::NONE);
    Some(game)
}

fn dropped(game: &Game) -> Game {
    std::iter::successors(Some(game.clone()), |game| tapped(game, Input::SOFT_DROP)).last().unwrap()
}

fn after(game: &Game, step: Move) -> Game {
    let button = match step {
        Move::Left => Input::LEFT,
        Move::Right => Input::RIGHT,
        Move::Down => Input::SOFT_DROP,
        Move::Turn(turn) => turn.into(),
        _ => return dropped(game),
    };
    tapped(game, button).unwrap_or_else(|| game.clone())
}

/// For the cells of each resting place: its best spin, and the fewest moves that get that.
fn plain_search(start: &Game, with_drops: bool) -> BTreeMap<[Cell; 4], (Spin, usize)> {
    let mut moves = vec![Move::Left, Move::Right, Move::Down];
    moves.extend(tetra_core::Turn::ALL.map(Move::Turn));
    moves.extend(with_drops.then_some(Move::Drop));
    let (mut found, mut seen) = (BTreeMap::new(), HashSet::new());
    let mut queue = VecDeque::from([(start.clone(), 0)]);
    seen.insert((start.piece(), start.spin()));
    while let Some((game, length)) = queue.pop_front() {
        if is_resting(&game) {
            let best = found.entry(game.piece().unwrap().cells()).or_insert((game.spin(), length));
            if game.spin() > best.0 {
                *best = (game.spin(), length);
            }
        }
        for next in moves.iter().map(|&step| after(&game, step)) {
            if seen.insert((next.piece(), next.spin())) {
                queue.push_back((next, length + 1));
            }
        }
    }
    found
}

fn assert_plain_placements(game: &Game) {
    let expected = plain_search(game, false).into_iter().map(|(cells, (spin, _))| (cells, spin));
    let mut found: Vec<_> =
        game.placements().map(|piece| (piece.cells(), game.best_spin(piece))).collect();
    found.sort();
    assert_eq!(found, expected.collect::<Vec<_>>());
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
