//! `Rules::TETRA` against games recorded from the original routines, on every frame.

use std::collections::BTreeMap;

use tetra_core::settings::Randomizer;
use tetra_core::{Game, Input, Kind, Rules};

use crate::scene::{keys, kinds, picture};

type Facts = BTreeMap<&'static str, String>;

/// A recorded frame: the keys that are down, and the facts that change.
fn read_frame(line: &'static str) -> (u64, (Input, Facts)) {
    let mut words = line.split(' ');
    let frame = words.next().unwrap().parse().unwrap();
    let input = keys(words.next().unwrap());
    let facts = words.map(|fact| fact.split_once('=').unwrap());
    (frame, (input, facts.map(|(name, value)| (name, value.to_owned())).collect()))
}

fn facts_of(game: &Game) -> Facts {
    let piece = game.piece().map(|piece| {
        let cells = piece.cells().map(|cell| format!("{},{}", cell.x, cell.y));
        format!("{}:{}", piece.kind(), cells.join(":"))
    });
    let vanishing = (0..18).filter(|&y| game.is_vanishing(y)).map(|y| y.to_string());
    let facts = [
        ("piece", piece.unwrap_or_default()),
        ("next", game.previews().map(Kind::letter).collect()),
        ("field", picture(game)),
        ("vanishing", vanishing.collect::<Vec<_>>().join(",")),
        ("score", game.score().to_string()),
        ("level", game.level().to_string()),
        ("over", if game.is_over() { "yes" } else { "no" }.to_owned()),
    ];
    facts.map(|(name, value)| (name, if value.is_empty() { "-".to_owned() } else { value })).into()
}

fn check(recording: &'static str) {
    let mut lines = recording.lines().filter(|line| !line.is_empty());
    let name = lines.next().unwrap();
    let letters = lines.next().unwrap().strip_prefix("pieces ").unwrap();
    let kinds = kinds(letters);
    let mut frames: BTreeMap<_, _> = lines.map(read_frame).collect();

    let (_, mut expected) = frames.remove(&0).unwrap();
    let field = expected["field"].replace('-', "").parse().unwrap();
    let mut rules = Rules::TETRA;
    rules.dealing.randomizer = Randomizer::Host;
    let mut game = Game::builder(rules).field(field).pieces(&kinds[..2]).build().unwrap();
    assert_eq!(facts_of(&game), expected, "{name}, frame 0");

    let mut to_supply = kinds[2..].iter().peekable();
    for frame in 1..=*frames.keys().next_back().unwrap() {
        while to_supply.next_if(|&&kind| game.supply(kind).is_ok()).is_some() {}
        let (input, changes) = frames.remove(&frame).unwrap_or_default();
        expected.extend(changes);
        game.tick(input);
        assert_eq!(facts_of(&game), expected, "{name}, frame {frame}");
    }
}

#[test]
fn every_recorded_game_matches_on_every_frame() {
    let recordings: Vec<_> =
        include_str!("../../vectors/tetra-games.txt").split("game ").skip(1).collect();
    assert_eq!(recordings.len(), 38);
    recordings.into_iter().for_each(check);
}
