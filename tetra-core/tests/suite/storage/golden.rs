//! The files in `tests/golden` open, and end as they always have. Once released, they never change.

use std::fs;
use std::path::Path;

use tetra_core::settings::{
    Curve, Goal, Randomizer, RotationSystem, Shape, SoftDrop, Speed, Spins,
};
use tetra_core::{Event, Game, Input, Kind, Playback, Recorder, Replay, Rules};

use super::person::{Person, tidiest_drop};
use super::tools::saved;
use crate::support::{Choices, Seeded};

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
fn the_golden_rules_file_opens_with_no_preset_to_fill_its_gaps() {
    let [.., (_, custom)] = cases();
    assert_eq!(toml::from_slice(&read("custom.toml")), Ok(custom));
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

/// Plays new games into `target/tmp/golden`. It never touches the files under test.
#[test]
#[ignore = "writes new golden files"]
fn write_golden_files() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("golden");
    fs::create_dir_all(&folder).unwrap();
    let mut checksums = String::new();
    for (seed, (name, rules)) in (1..).zip(cases()) {
        let game = Recorder::new(Game::new(rules, seed).unwrap());
        let mut person = Person { game, choices: Seeded::new(seed) };
        play(&mut person, 60);
        let halfway = interrupt(&mut person);
        play(&mut person, 60);

        let files = [
            ("save", saved(&halfway), &halfway),
            ("replay", person.game.to_replay().to_bytes(), &person.game),
        ];
        for (extension, bytes, game) in files {
            let file = format!("{name}.{extension}");
            fs::write(folder.join(&file), bytes).unwrap();
            checksums += &line(&file, game);
        }
    }
    fs::write(folder.join("checksums.txt"), checksums).unwrap();
    let [.., (_, custom)] = cases();
    fs::write(folder.join("custom.toml"), toml::to_string(&custom).unwrap()).unwrap();
}

/// Plays so many `pieces`, with calls from the host among them.
fn play(person: &mut Person, pieces: u32) {
    for piece in 1..=pieces {
        let (game, choices) = (&mut person.game, &mut person.choices);
        match piece % 20 {
            3 | 13 => game.add_garbage(1, choices.below(8) as u8).unwrap(),
            6 => game.supply(choices.pick(&Kind::ALL)).unwrap(),
            9 => game.reseed(choices.between(0, u64::MAX)),
            15 if game.can_hold() => drop(game.hold()),
            18 => drop(game.place(tidiest_drop(game).unwrap()).unwrap()),
            _ => {}
        }
        person.play_a_piece();
    }
}

/// A game with much going on: garbage pending, a tap waiting, and an auto-repeat under way.
fn interrupt(person: &mut Person) -> Game {
    person.game.add_garbage(1, 2).unwrap();
    person.keep(Input::LEFT, 45);
    person.game.step(Default::default(), Input::LEFT | Input::ROTATE_CW);
    let game = Game::clone(&person.game);
    person.tap(Input::ROTATE_CCW);
    game
}
