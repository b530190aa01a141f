//! Play allocates nothing, by the count of the global allocator.

use std::hint::black_box;

use allocation_counter::measure;
use tetra_core::bot::{Greedy, best_placement};
use tetra_core::{FRAME, Field, Game, Kind, Pacer};

use crate::support::{Choices, PRESETS, Seeded, random_dt, random_input};

fn read(game: &Game) {
    black_box((game.tiles().count(), game.row_mask(3), game.phase(), game.fall_progress()));
    black_box((game.previews().count(), game.pending_garbage().count(), game.bag().count()));
    black_box((game.field().column_heights().max(), game.checksum(), game.clone()));
}

#[test]
fn the_counter_sees_an_allocation() {
    assert_eq!(measure(|| drop(black_box(Box::new(1)))).count_total, 1);
}

#[test]
fn building_playing_and_reading_a_game_allocate_nothing() {
    let mut events = 0;
    let counted = measure(|| {
        for (seed, rules) in (0..30).zip(PRESETS.into_iter().cycle()) {
            let field: Field = "####..####".parse().unwrap();
            let mut game = Game::builder(rules).seed(seed).field(field).build().unwrap();
            let (choices, mut pacer) = (&mut Seeded::new(seed), Pacer::new(Default::default()));
            for _ in 0..100 {
                events += game.tick(random_input(choices)).count();
                events += game.step(random_dt(choices), random_input(choices)).count();
                events += game.hold().map_or(0, Iterator::count);
                game.supply(choices.pick(&Kind::ALL)).ok();
                game.add_garbage(choices.one_in(20).into(), 4).ok();
                black_box(pacer.should_draw(game.time_to_next_frame(), &game));
                read(&game);
            }
            events += game.advance(100_000, tetra_core::Input::NONE).count();
        }
    });
    assert!(events > 5000);
    assert_eq!(counted.count_total, 0);
}

#[test]
fn placements_paths_and_the_greedy_player_allocate_nothing() {
    let counted = measure(|| {
        for rules in PRESETS {
            let (mut game, mut player) = (Game::new(rules, 1).unwrap(), Greedy::new());
            for _ in 0..20 {
                let piece = best_placement(&game).unwrap();
                black_box((rules.placements(game.field(), Kind::T).last(), game.best_spin(piece)));
                black_box((game.path_to(piece).unwrap().last(), game.place(piece).unwrap().last()));
            }
            for _ in 0..200 {
                for dt in game.frame_slices(3 * FRAME) {
                    game.step(dt, player.input(&game));
                }
            }
            assert!(game.pieces_locked() > 25);
        }
    });
    assert_eq!(counted.count_total, 0);
}
