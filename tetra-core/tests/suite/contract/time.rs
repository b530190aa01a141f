//! From time to frames, and stalls.

use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::*;
use tetra_core::settings::{Curve, Speed};
use tetra_core::{FRAME, Game, Input, Rules};

use crate::scene::{modern, start, story};
use crate::strategies::{calls, games, inputs, seeded};

const NANO: Duration = Duration::from_nanos(1);
const SECOND: Duration = Duration::from_secs(1);

fn hanging(frame_rate: u16, stall_millis: u32) -> Game {
    let mut rules = modern(|rules| rules.gravity.curve = Curve::constant(Speed::OFF));
    (rules.clock.frame_rate, rules.clock.stall_millis) = (frame_rate, stall_millis);
    start(rules, "", "O")
}

#[test]
fn a_step_by_the_frame_constant_runs_a_frame_and_a_rounded_down_one_does_not() {
    assert_eq!(FRAME, SECOND / 60 + NANO);
    for (dt, frames) in [(FRAME, 1), (SECOND / 60, 0)] {
        let mut game = hanging(60, 1000);
        game.step(dt, Input::NONE);
        assert_eq!(game.frame(), frames);
    }
    let frame = |rate| modern(|rules| rules.clock.frame_rate = rate).clock.frame();
    assert_eq!([0, 1, 600].map(frame), [SECOND, SECOND, Duration::from_nanos(1_666_667)]);
}

#[test]
fn frame_n_runs_on_the_nanosecond_that_it_is_due() {
    for rate in [1, 50, 60, 144, 3600] {
        let (mut game, mut now) = (hanging(rate, 2000), Duration::ZERO);
        for frame in 1..=200 {
            let due = Duration::from_nanos((frame * 1_000_000_000_u64).div_ceil(rate.into()));
            assert_eq!(game.time_to_next_frame(), due - now);
            game.step(due - now - NANO, Input::NONE);
            assert_eq!((game.frame(), game.time_to_next_frame()), (frame - 1, NANO));
            game.step(NANO, Input::NONE);
            assert_eq!(game.frame(), frame);
            now = due;
        }
    }
}

#[test]
fn a_step_past_the_stall_limit_runs_one_frame_and_says_so() {
    for (rate, limit, frames) in [(60, 1000, 60), (60, 250, 15), (3600, 3_600_000, 12_960_000)] {
        let longest = Duration::from_millis(limit.into());
        let mut game = hanging(rate, limit);
        assert_eq!((game.step(longest, Input::NONE).count(), game.frame()), (0, frames));

        for stall in [longest + NANO, SECOND * u32::MAX + SECOND, Duration::MAX] {
            let mut game = hanging(rate, limit);
            game.step(NANO * 100, Input::NONE);
            let left = game.time_to_next_frame();
            let events: Vec<_> = game.step(stall, Input::LEFT).collect();
            assert_eq!((story(&events).as_str(), game.frame()), ("1 Stalled, 1 Shifted", 1));
            assert_eq!(game.time_to_next_frame(), left);
        }
    }
}

#[test]
fn a_laptop_that_sleeps_all_night_does_not_lose_the_game() {
    let mut game = Game::new(Rules::TETRA, 1).unwrap();
    let events: Vec<_> = game.step(SECOND * 8 * 3600, Input::NONE).collect();
    assert_eq!((story(&events).as_str(), game.is_over()), ("1 Stalled", false));
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn how_time_is_sliced_changes_nothing(
        mut whole in games(),
        spans in vec((inputs(), vec(0..=250_u32, 1..5), 0..9_u32), 0..60),
    ) {
        let mut sliced = whole.clone();
        let longest = Duration::from_millis(whole.rules().clock.stall_millis.into()).min(SECOND);
        for (input, shares, scale) in spans {
            let slices: Vec<_> = shares.iter().map(|&share| longest * share / (1000 << scale)).collect();
            let expected: Vec<_> = whole.step(slices.iter().sum(), input).collect();
            let events: Vec<_> = slices.iter().flat_map(|&dt| sliced.step(dt, input)).collect();
            prop_assert_eq!(events, expected);
            prop_assert_eq!(&sliced, &whole);
        }
    }

    #[test]
    fn advancing_is_ticking(mut game in games(), spans in vec((inputs(), 0..90_u64), 0..40)) {
        let mut ticked = game.clone();
        for (input, frames) in spans {
            let events: Vec<_> = game.advance(frames, input).collect();
            prop_assert_eq!(events, (0..frames).flat_map(|_| ticked.tick(input)).collect::<Vec<_>>());
            prop_assert_eq!(&game, &ticked);
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_time_and_no_new_input_change_nothing_in_any_phase(mut game in games(), calls in calls(60)) {
        for call in calls {
            call.apply(&mut game).ok();
            let mut idle = game.clone();
            idle.step(Duration::ZERO, Input::LEFT);
            let before = idle.clone();
            let events = (0..1000).flat_map(|_| idle.step(Duration::ZERO, Input::LEFT));
            prop_assert_eq!(events.count() + idle.advance(0, Input::HOLD).count(), 0);
            prop_assert_eq!(idle, before);
        }
    }
}

#[test]
fn a_step_of_seconds_and_a_frame_runs_all_of_them_if_it_is_no_stall() {
    let mut game = start(modern(|rules| rules.clock.stall_millis = 5000), "", "O");
    game.step(Duration::from_millis(2020), Input::NONE);
    assert_eq!(game.frame(), 121);
}
