//! The files in `tests/golden` open, and end as they always have. Once released, they never change.

use std::fs;
use std::path::Path;

use tetra_core::settings::{
    Curve, Goal, Randomizer, RotationSystem, Shape, SoftDrop, Speed, Spins,
};
use tetra_core::{Event, Game, Kind, Playback, Replay, Rules};

use super::tools::saved;

fn cases() -> [(&'static str, Rules); 4] {
    let mut custom = Rules::MODERN.with_size(8, 16).split_frames(10).unwrap();
    custom.rotation = RotationSystem::SRS_PLUS;
    custom.rotation.shapes[Kind::T as usize] = Shape::turning("... / ### / .#.").unwrap();
    custom.gravity.curve = Curve::new(&[Speed::OFF, Speed::new(3, 1000)]).unwrap();
    (custom.gravity.soft_drop, custom.spins) = (SoftDrop::Instant, Spins::All);
    (custom.dealing.randomizer, custom.goal) = (Randomizer::Reroll, Goal::Lines(999));
    (custom.waits.entry, custom.versus.after_every_lock) = (35, true);
    [
        ("tetra", Rules::TETRA),
        ("modern", Rules::MODERN),
        ("classic", Rules::CLASSIC),
        ("custom", custom),
    ]
}

fn read(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden").join(name)).unwrap()
}

/// The line of `checksums.txt` for a `file` that gives this `game`.
fn line(file: &str, game: &Game) -> String {
    let (checksum, frame, score, lines) =
        (game.checksum(), game.frame(), game.score(), game.lines());
    format!("{file} {checksum:016x} {frame} {score} {lines}\n")
}

#[test]
fn the_golden_files_open_and_give_their_checksums() {
    let mut found = String::new();
    for (name, rules) in cases() {
        let (save, replay) = (format!("{name}.save"), format!("{name}.replay"));
        let resumed = Game::load(&read(&save)).unwrap();
        let end = Replay::from_bytes(&read(&replay)).unwrap().verify().unwrap();
        assert_eq!((resumed.rules(), end.rules()), (&rules, &rules));
        found += &(line(&save, &resumed) + &line(&replay, &end));
    }
    assert_eq!(found, String::from_utf8(read("checksums.txt")).unwrap());
}

#[test]
fn the_golden_files_are_written_again_byte_for_byte() {
    for (name, _) in cases() {
        let (save, replay) = (read(&format!("{name}.save")), read(&format!("{name}.replay")));
        assert_eq!(saved(&Game::load(&save).unwrap()), save);
        assert_eq!(Replay::from_bytes(&replay).unwrap().to_bytes(), replay);
    }
}

#[test]
fn each_golden_replay_has_clears_garbage_and_holds_and_passes_through_its_save() {
    for (name, rules) in cases() {
        let replay = Replay::from_bytes(&read(&format!("{name}.replay"))).unwrap();
        let resumed = Game::load(&read(&format!("{name}.save"))).unwrap();
        let (mut playback, mut events, mut met_the_save) =
            (Playback::new(replay).unwrap(), vec![], false);
        while !playback.is_finished() {
            events.extend(playback.step(rules.clock.frame()));
            met_the_save |= playback.game().checksum() == resumed.checksum();
        }
        let count = |is_it: fn(&&Event) -> bool| events.iter().filter(is_it).count();
        assert!(count(|event| matches!(event, Event::Cleared { .. })) > 20, "{name}");
        assert!(count(|event| matches!(event, Event::GarbageEntered { .. })) > 3, "{name}");
        assert_eq!(count(|event| matches!(event, Event::Held { .. })) > 3, rules.dealing.hold);
        assert!(met_the_save, "{name}");
    }
}
