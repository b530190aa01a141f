//! A replay gives back the game that was recorded.

use std::time::{Duration, Instant};

use proptest::collection::vec;
use proptest::prelude::*;
use tetra_core::settings::{Curve, LevelUp, Speed};
use tetra_core::{Event, FRAME, Game, Input, Kind, Playback, Recorder, Replay, Rules};

use super::person::Person;
use super::tools::{record, saved};
use crate::strategies::{calls, games, seeded};
use crate::support::{Call, Seeded};

fn reopened(recorder: &Recorder) -> Replay {
    let replay = Replay::from_bytes(&recorder.to_replay().to_bytes()).unwrap();
    assert_eq!(replay, recorder.to_replay());
    replay
}

/// A recorder that starts after the calls `before`.
fn recorder_after(mut game: Game, before: Vec<Call>) -> Recorder {
    for call in before {
        let _ = call.apply(&mut game);
    }
    Recorder::new(game)
}

proptest! {
    #![proptest_config(seeded(192))]

    #[test]
    fn a_replay_of_ragged_calls_equals_the_game(game in games(), before in calls(10), calls in calls(150)) {
        let mut recorder = recorder_after(game, before);
        let mut plain = Game::clone(&recorder);
        for call in calls {
            prop_assert_eq!(record(&mut recorder, call), call.apply(&mut plain));
        }
        prop_assert_eq!(reopened(&recorder).verify(), Ok(plain.clone()));
        prop_assert_eq!(recorder.into_game(), plain);
    }

    #[test]
    fn a_recording_stays_valid_across_placements(
        game in games(),
        turns in vec((calls(3), any::<prop::sample::Index>()), 0..40),
    ) {
        let mut recorder = Recorder::new(game);
        for (calls, choice) in turns {
            for call in calls {
                let _ = record(&mut recorder, call);
            }
            let placements: Vec<_> = recorder.placements().collect();
            if !placements.is_empty() {
                recorder.place(*choice.get(&placements))?;
                prop_assert_eq!(&Game::load(&saved(&recorder))?, &*recorder);
            }
        }
        prop_assert_eq!(reopened(&recorder).verify(), Ok(recorder.into_game()));
    }

    #[test]
    fn playback_gives_the_same_events_at_any_pace(
        game in games(),
        before in calls(10),
        calls in calls(80),
        pace in vec(0..3_u32, 0..5),
    ) {
        let mut recorder = recorder_after(game, before);
        let events = calls.into_iter().flat_map(|call| record(&mut recorder, call).unwrap_or_default());
        let events: Vec<_> = events.filter(|event| !matches!(event, Event::Stalled { .. })).collect();

        let mut playback = Playback::new(reopened(&recorder))?;
        let frame = recorder.rules().clock.frame();
        let dts = pace.iter().map(|&halves| frame * halves / 2).chain([frame * 3 / 2]);
        let (mut dts, mut played) = (dts.cycle(), Vec::new());
        while !playback.is_finished() {
            played.extend(playback.step(dts.next().unwrap()));
        }
        prop_assert_eq!(played, events);
        prop_assert_eq!(playback.game().checksum(), recorder.checksum());
        prop_assert_eq!(playback.step(frame).len(), 0);
    }

    #[test]
    fn seeking_either_way_lands_on_the_game_as_it_was(
        game in games(),
        calls in calls(80),
        jumps in vec(any::<prop::sample::Index>(), 8),
    ) {
        let mut recorder = Recorder::new(game);
        let mut stops = vec![(0, recorder.checksum())];
        for call in calls {
            let _ = record(&mut recorder, call);
            stops.retain(|&(frame, _)| frame < recorder.frame());
            stops.push((recorder.frame(), recorder.checksum()));
        }
        let mut playback = Playback::new(recorder.to_replay())?;
        for &(frame, checksum) in jumps.iter().map(|jump| jump.get(&stops)) {
            playback.seek(frame);
            prop_assert_eq!((playback.game().frame(), playback.game().checksum()), (frame, checksum));
        }
    }
}

fn weightless() -> Game {
    let mut rules = Rules::MODERN;
    rules.gravity.curve = Curve::constant(Speed::OFF);
    Game::new(rules, 1).unwrap()
}

#[test]
fn playback_keeps_real_time_and_stays_inside_the_replay() {
    let mut recorder = recorder_after(weightless(), vec![Call::Step(FRAME * 21 / 2, Input::NONE)]);
    recorder.advance(100, Input::LEFT);
    let mut playback = Playback::new(recorder.to_replay()).unwrap();
    assert_eq!(playback.replay().frames(), 10..=110);

    let mut frame_after = |dt| (playback.step(dt).len(), playback.game().frame()).1;
    assert_eq!(frame_after(FRAME * 3 / 4), 10);
    assert_eq!(frame_after(Duration::from_millis(500)), 40);
    assert_eq!(frame_after(Duration::from_secs(60)), 41, "a stall plays one frame");
    for (wanted, reached) in [(u64::MAX, 110), (0, 10)] {
        playback.seek(wanted);
        assert_eq!((playback.game().frame(), playback.is_finished()), (reached, reached == 110));
    }
}

#[test]
fn a_placement_from_other_rules_is_recorded_by_its_cells() {
    let with_a_t = |rules| Game::builder(rules).pieces(&[Kind::T]).build().unwrap();
    for placement in with_a_t(Rules::CLASSIC).placements() {
        let mut recorder = Recorder::new(with_a_t(Rules::MODERN));
        recorder.place(placement).unwrap();
        assert_eq!(reopened(&recorder).verify(), Ok(recorder.into_game()));
    }
}

#[test]
fn a_replay_says_whether_the_host_did_more_than_press_buttons() {
    let mut recorder = Recorder::new(weightless());
    recorder.tick(Input::HOLD);
    recorder.add_garbage(1, 10).unwrap_err();
    assert!(!recorder.to_replay().has_calls());
    recorder.supply(Kind::I).unwrap();
    assert!(recorder.to_replay().has_calls());
}

#[test]
fn a_recording_that_outlasts_the_limit_still_opens() {
    let mut recorder = Recorder::new(weightless());
    recorder.tick(Input::HARD_DROP);
    recorder.advance(Replay::MAX_FRAMES - 1, Input::NONE);
    recorder.supply(Kind::T).unwrap();
    let at_the_limit = Game::clone(&recorder);
    assert!(!recorder.is_cut_short());

    for call in [Call::Advance(5, Input::NONE), Call::Tick(Input::HARD_DROP), Call::Hold] {
        record(&mut recorder, call).unwrap();
        assert!(recorder.is_cut_short());
        assert_eq!(reopened(&recorder).verify().unwrap().checksum(), at_the_limit.checksum());
    }
    assert_eq!(recorder.pieces_locked(), 2, "the game plays on");
}

#[test]
fn a_recording_that_outgrows_the_limit_still_opens() {
    let mut recorder = Recorder::new(weightless());
    let mut seed = u64::MAX;
    recorder.tick(Input::NONE);
    while !recorder.is_cut_short() {
        seed -= 1;
        recorder.reseed(seed);
    }
    recorder.tick(Input::HARD_DROP);
    let bytes = recorder.to_replay().to_bytes();
    assert!((Replay::MAX_LEN - 4096..=Replay::MAX_LEN).contains(&bytes.len()));
    let end = Replay::from_bytes(&bytes).unwrap().verify().unwrap();
    assert_eq!((end.frame(), end.seed()), (1, seed + 1));
}

#[test]
fn ten_minutes_at_a_persons_speed_take_under_16_kb() {
    // At the speeds of the later levels, this person would not last.
    let mut rules = Rules::MODERN;
    rules.levels.up = LevelUp::Never;
    let game = Recorder::new(Game::new(rules, 1).unwrap());
    let mut person = Person { game, choices: Seeded::new(1) };
    while person.game.frame() < 10 * 60 * 60 {
        assert!(!person.game.is_over(), "lost on frame {}", person.game.frame());
        person.play_a_piece();
    }
    let (bytes, pieces) = (person.game.to_replay().to_bytes(), person.game.pieces_locked());
    assert!(pieces > 900 && bytes.len() < 16_000, "{pieces} pieces, {} bytes", bytes.len());

    let started = Instant::now();
    let end = Replay::from_bytes(&bytes).unwrap().verify();
    println!("{pieces} pieces, {} bytes, verified in {:?}", bytes.len(), started.elapsed());
    assert_eq!(end, Ok(person.game.into_game()));
}
