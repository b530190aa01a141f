//! Hold, and the turns and holds that are pressed early.

use tetra_core::Kind::{I, J, L, O, T};
use tetra_core::Orientation::{Left, Right, Spawn};
use tetra_core::settings::Randomizer;
use tetra_core::{Ending, Game, PlayError, Rules};

use super::clears::PLAIN;
use crate::scene::{each, frames, modern, play, pose, posing, square, start, story, when};
use crate::support::{Audit, Call};

#[test]
fn an_empty_slot_takes_the_next_piece_and_a_full_one_swaps_once_a_piece() {
    let mut game = start(Rules::MODERN, "", "TJLO");
    let events = play(&mut game, "C L D S");
    assert_eq!(each!(events, Held { frame, kind } => (frame, kind)), [(4, T)]);
    assert_eq!((pose(&game), game.held(), game.can_hold()), ((J, Spawn, 3, 19), Some(T), false));

    assert_eq!(story(&play(&mut game, "- S")), "");
    play(&mut game, "H");
    assert!(game.can_hold());
    play(&mut game, "S");
    assert_eq!((pose(&game), game.held()), ((T, Spawn, 3, 19), Some(L)));
    assert_eq!(game.previews().next(), Some(O));
}

#[test]
fn the_incoming_piece_has_fresh_timers() {
    let mut game = posing(Rules::MODERN, "", square(4, 0)).build().unwrap();
    assert_eq!(story(&play(&mut game, "-*28 S -*60")), "29 Held, 29 Spawned, 88 Fell");
}

#[test]
fn around_a_lock_a_piece_is_held_or_locked_and_never_both() {
    // Left alone, the I locks on frame 30. If it fills a row, the next piece appears on frame 48.
    for (position, press, held, locks) in [
        (PLAIN[0], 29, Some(I), 0),
        (PLAIN[0], 30, Some(I), 0),
        (PLAIN[0], 31, Some(O), 1),
        (PLAIN[1], 30, Some(I), 0),
        (PLAIN[1], 31, None, 1),
        (PLAIN[1], 47, None, 1),
        (PLAIN[1], 48, Some(O), 1),
    ] {
        let mut game = position.game(Rules::MODERN);
        let mut audit = Audit::new(&game);
        for input in frames(&format!("-*{} S -*30", press - 1)) {
            audit.call(&mut game, Call::Tick(input));
        }
        assert_eq!((game.held(), game.pieces_locked()), (held, locks), "frame {press}");
    }
}

#[test]
fn swapping_in_a_piece_that_does_not_fit_is_a_block_out() {
    let field = format!("...#....../{}", "........../".repeat(20)).parse().unwrap();
    let mut game = Game::builder(Rules::MODERN).field(field).pieces(&[O]).held(I).build().unwrap();
    let mut by_call = game.clone();
    assert_eq!(story(&play(&mut game, "SCH")), "1 Held, 1 GameOver");
    assert_eq!((game.ending(), game.piece()), (Some(Ending::BlockOut), None));
    assert_eq!(story(&by_call.hold().unwrap().collect::<Vec<_>>()), "0 Held, 0 GameOver");
    assert_eq!(by_call.next_change(), None);
}

#[test]
fn a_turn_or_hold_that_is_still_down_applies_at_the_spawn() {
    let entering = |early_input, script| {
        let rules =
            modern(|rules| (rules.waits.entry, rules.handling.early_input) = (20, early_input));
        let mut game = Game::builder(rules).pieces(&[O, T, L]).held(J).build().unwrap();
        play(&mut game, script);
        assert_eq!(game.frame(), 21);
        pose(&game)
    };
    assert_eq!(entering(true, "H -*5 SC*15"), (J, Right, 4, 18));
    assert_eq!(entering(true, "H A*20"), (T, Left, 3, 18));
    assert_eq!(entering(true, "H S*9 SA*11"), (J, Left, 3, 18));
    assert_eq!(entering(true, "H SC*19 -"), (T, Spawn, 3, 19), "released too soon");
    assert_eq!(entering(true, "HC C*20"), (T, Spawn, 3, 19), "pressed before the wait");
    assert_eq!(entering(false, "H -*5 SC*15"), (T, Spawn, 3, 19));
    assert_eq!(entering(false, "H -*19 C"), (T, Right, 4, 18));
}

#[test]
fn an_early_press_applies_to_one_piece_only() {
    let mut game = start(modern(|rules| rules.waits.entry = 2), "", "OTT");
    assert_eq!(when!(play(&mut game, "H C*3 CH C*5"), Turned), [3]);
}

#[test]
fn an_early_hold_does_not_save_a_block_out() {
    let field = format!("...#....../{}", "........../".repeat(20));
    let mut game = start(modern(|rules| rules.waits.entry = 2), &field, "OIO");
    play(&mut game, "H S*2");
    assert_eq!((game.ending(), game.held()), (Some(Ending::BlockOut), None));
}

#[test]
fn the_host_can_hold_with_no_frame() {
    let mut game = start(modern(|rules| rules.waits.entry = 2), "", "TJ");
    play(&mut game, "-*9");
    assert_eq!(story(&game.hold().unwrap().collect::<Vec<_>>()), "9 Held, 9 Spawned");
    assert_eq!((pose(&game).0, game.next_change()), (J, Some(69)));
    assert_eq!(game.hold().unwrap_err(), PlayError::CannotHold);
    play(&mut game, "H");
    assert_eq!(game.hold().unwrap_err(), PlayError::NoPiece);
    assert_eq!(start(Rules::TETRA, "", "T").hold().unwrap_err(), PlayError::CannotHold);
}

#[test]
fn hold_does_nothing_when_the_host_has_no_piece_to_swap_in() {
    let mut game = start(modern(|rules| rules.dealing.randomizer = Randomizer::Host), "", "T");
    assert_eq!((game.can_hold(), story(&play(&mut game, "S -"))), (false, String::new()));
    game.supply(J).unwrap();
    assert_eq!((game.can_hold(), when!(play(&mut game, "S"), Held)), (true, vec![3]));
}
