//! Changes of the buttons between two frames.

use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::*;
use tetra_core::{Event, FRAME, Game, Input, Rules};

use crate::scene::{each, frames, keys, start, when};
use crate::strategies::{games, inputs, seeded};

/// A game that has been given each input of `script`, with no time between them.
fn after_taps(script: &str) -> Game {
    let mut game = start(Rules::MODERN, "", "T");
    assert_eq!(frames(script).flat_map(|input| game.step(Duration::ZERO, input)).count(), 0);
    game
}

#[test]
fn the_bits_of_the_buttons_never_change() {
    let bits = ["L", "R", "D", "H", "C", "A", "F", "S", "-"].map(|key| keys(key).bits());
    assert_eq!(bits, [1, 2, 4, 8, 16, 32, 64, 128, 0]);
    assert_eq!(Input::from_bits_truncate(0xFF11), keys("LC"));
}

#[test]
fn a_turn_pressed_and_released_inside_one_frame_turns_once() {
    let mut game = start(Rules::MODERN, "", "T");
    let step = |input| game.step(Duration::from_millis(1), input);
    let events: Vec<_> = frames("-*3 C*5 -*92").flat_map(step).collect();
    assert_eq!(when!(events, Turned), [1]);
}

#[test]
fn each_buttons_changes_take_effect_one_a_frame_and_four_deep() {
    for (taps, last, seen) in [
        ("L -", "-", "L -"),
        ("L - L -", "-", "L - L -"),
        ("L - C -", "-", "LC -"),
        ("L - L LC", "LC", "LC C LC"),
        // Past four, a press and its release go together, so that the button ends up right.
        ("L - L - L", "L", "L - L"),
        ("L - L - L -", "-", "L - L -"),
        ("S - S - S - S", "S", "S - S"),
    ] {
        let mut game = after_taps(taps);
        let events: Vec<_> = game.step(FRAME * 8, keys(last)).collect();
        let expected: Vec<_> = (1..).zip(frames(seen)).collect();
        assert_eq!(each!(events, InputChanged { frame, input } => (frame, input)), expected);
        assert_eq!(game.input(), keys(last));
    }
}

#[test]
fn a_tick_sees_its_own_input_and_drops_what_was_waiting() {
    let mut game = after_taps("L - L");
    assert_eq!(game.tick(Input::NONE).count() + game.step(FRAME * 5, Input::NONE).count(), 0);
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn ticking_the_inputs_that_a_step_reports_gives_the_same_game(
        mut stepped in games(),
        steps in vec((inputs(), 0..40_u32), 0..200),
    ) {
        let mut ticked = stepped.clone();
        let frame = stepped.rules().clock.frame();
        for (input, share) in steps {
            let events: Vec<_> = stepped.step(frame * share / 21, input).collect();
            let mut replayed = Vec::<Event>::new();
            for frame in ticked.frame() + 1..=stepped.frame() {
                let changes = each!(events, InputChanged { frame, input } => (frame, input));
                let change = changes.into_iter().find(|change| change.0 == frame);
                replayed.extend(ticked.tick(change.map_or(ticked.input(), |change| change.1)));
            }
            prop_assert_eq!(replayed, events);
            prop_assert_eq!(ticked.checksum(), stepped.checksum());
        }
    }
}
