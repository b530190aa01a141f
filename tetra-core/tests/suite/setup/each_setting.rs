//! No setting is dead: changing any one changes some game, and the checksum.

use std::time::Duration;

use tetra_core::settings::{
    Curve, Goal, Kicks, LevelUp, Lock, LockOut, Multiplier, Randomizer, RotationSystem, SoftDrop,
    Speed, Spins,
};
use tetra_core::{Builder, Event, Game, Input, Kind, Orientation, Piece, Rules};

use crate::play::clears::{ALL_SPINS, PERFECT, PLAIN, imperfect};
use crate::scene::{frames, keys, posing};
use crate::support::{Call, Seeded, random_call};

const fn lines(every: u16, rebate: u16, rebate_floor: u16) -> LevelUp {
    LevelUp::Lines { every, rebate, rebate_floor }
}

/// Rules under which every setting is in use, and within reach of a short game.
const BASE: Rules = {
    let mut rules = ALL_SPINS;
    rules.board.hidden_rows = 2;
    (rules.levels.start, rules.levels.last, rules.levels.up) = (3, 5, lines(2, 3, 2));
    rules
};

/// `BASE` after each of these statements, with the statement's text.
macro_rules! changed {
    ($r:ident $(, $n:ident in $range:expr)? => $($change:expr;)+) => {{
        let mut all = Vec::new();
        let mut add = |$($n: usize)?| {$(
            let mut $r = BASE;
            $change;
            all.push((stringify!($change), $r));
        )+};
        changed!(@call add $($range)?);
        all
    }};
    (@call $add:ident) => { $add() };
    (@call $add:ident $range:expr) => { $range.for_each(&mut $add) };
}

fn changes_of_play() -> Vec<(&'static str, Rules)> {
    let single = changed! { r =>
        r.board.width += 1; r.board.height += 1; r.board.hidden_rows += 1;
        r.board.open_top = true; r.board.spawn_row -= 1; r.board.spawn_drop = false;
        r.rotation.kicks = Kicks::NONE; r.rotation.i_kicks = Kicks::NONE;
        r.rotation.half_turns = false; r.rotation.push_back = true;
        r.spins = Spins::T; r.spins = Spins::Off;
        r.dealing.randomizer = Randomizer::Uniform; r.dealing.randomizer = Randomizer::Reroll;
        r.dealing.randomizer = Randomizer::Host; r.dealing.previews += 1; r.dealing.hold = false;
        r.handling.das += 1; r.handling.arr += 1;
        r.handling.hard_drop = false; r.handling.early_input = false;
        r.gravity.curve = Curve::constant(Speed::OFF);
        r.gravity.keeps_remainder = false; r.gravity.soft_drop_carries = false;
        r.gravity.soft_drop = SoftDrop::Off; r.gravity.soft_drop = SoftDrop::Instant;
        r.gravity.soft_drop = SoftDrop::Times(19);
        r.gravity.soft_drop = SoftDrop::Fixed(Speed::frames_per_row(3));
        r.gravity.soft_drop = SoftDrop::Fixed(Speed::frames_per_row(4));
        r.lock = Lock::OnFailedFall; r.lock = Lock::Delay { frames: 31, resets: 15 };
        r.lock = Lock::Delay { frames: 30, resets: 14 };
        r.waits.flash += 1; r.waits.entry += 1;
        r.scoring.back_to_back_percent += 1; r.scoring.combo += 1;
        r.scoring.multiplier = Multiplier::One; r.scoring.multiplier = Multiplier::LevelAfter;
        r.scoring.soft_drop += 1; r.scoring.hard_drop += 1;
        r.levels.first += 1; r.levels.start += 1; r.levels.last = 3;
        r.levels.up = LevelUp::Never;
        r.levels.up = LevelUp::Frames(9); r.levels.up = LevelUp::Frames(9 + (1 << 16));
        r.levels.up = lines(3, 3, 2); r.levels.up = lines(2, 2, 2); r.levels.up = lines(2, 3, 4);
        r.versus.attack.back_to_back += 1; r.versus.attack.perfect += 1;
        r.versus.delay += 1; r.versus.rows_per_lock += 1; r.versus.after_every_lock = true;
        r.lock_out = LockOut::Never; r.lock_out = LockOut::CentreBlocked;
        r.goal = Goal::Lines(2); r.goal = Goal::Lines(3);
        r.goal = Goal::Frames(2); r.goal = Goal::Frames(3);
        r.clock.frame_rate += 1;
    };
    let by_four = changed! { r, n in 0..4 =>
        r.waits.close[n] += 1; r.scoring.perfect[n] += 1;
        r.scoring.clears.plain[n + 1] += 1; r.versus.attack.clears.plain[n + 1] += 1;
        r.scoring.clears.full[n] += 1; r.versus.attack.clears.full[n] += 1;
    };
    let by_five = changed! { r, n in 0..5 =>
        r.scoring.clears.mini[n] += 1; r.versus.attack.clears.mini[n] += 1;
    };
    let shapes = changed! { r, n in 0..7 =>
        r.rotation.shapes[n] = RotationSystem::CLASSIC.shapes[n];
    };
    let combos = changed! { r, n in 0..12 => r.versus.attack.combo[n] += 1; };
    [single, by_four, by_five, shapes, combos].concat()
}

/// Changes that decide no frame, which peers need not agree on.
fn changes_of_show() -> Vec<(&'static str, Rules)> {
    changed! { r =>
        r.ghost = false; r.clock.stall_millis += 1;
        r.rotation.shapes[0] = r.rotation.shapes[0].with_pivot(0, 0);
    }
}

/// A setup for any rules, and the calls to make on it.
type Trial = (Box<dyn Fn(Rules) -> Builder>, Vec<Call>);

fn trials() -> Vec<Trial> {
    let ticks = |script: &str| frames(script).map(Call::Tick).collect::<Vec<_>>();
    let mut trials: Vec<Trial> = Vec::new();
    for position in imperfect().map(|(.., position)| position).chain(PERFECT) {
        let calls =
            [Call::Tick(keys(position.turn) | Input::HARD_DROP), Call::Advance(30, keys("A"))];
        trials
            .push((Box::new(move |rules| position.setup(rules).back_to_back(true)), calls.into()));
    }
    for combo in 0..12 {
        let calls = [vec![Call::Garbage { rows: 20, hole: 0 }], ticks("-*19 H -*19 H")].concat();
        trials.push((Box::new(move |rules| PLAIN[1].setup(rules).combo(combo)), calls));
    }
    let flat = |y| move |rules| posing(rules, "", (Kind::I, Orientation::Spawn, 3, y));
    let garbage = [Call::Garbage { rows: 1, hole: 0 }, Call::Advance(19, Input::NONE)];
    trials.push((Box::new(flat(0)), [&garbage[..], &ticks("H")].concat()));
    trials.push((Box::new(flat(0)), ticks(&"L R ".repeat(30))));
    trials.push((Box::new(flat(21)), ticks("C")));
    trials.push((Box::new(flat(9)), vec![Call::Step(Duration::from_millis(1001), Input::NONE)]));
    for seed in 0..8 {
        let choices = &mut Seeded::new(seed);
        let calls = (0..400).map(|_| random_call(choices)).collect();
        trials.push((
            Box::new(move |rules| Game::builder(rules).seed(seed).pieces(&Kind::ALL)),
            calls,
        ));
    }
    trials
}

/// The events of a call, and then the previews, the ghost and the pivot.
type Seen = (Vec<Event>, usize, Option<Piece>, Option<(i32, i32)>);

/// All that a player sees of `trial`, or nothing if `rules` do not fit its setup.
fn watch(rules: Rules, (setup, calls): &Trial) -> Option<Vec<Seen>> {
    let mut game = setup(rules).build().ok()?;
    let see = |call: &Call| {
        let events = call.apply(&mut game).unwrap_or_default();
        let pivot = game.piece().map(|piece| rules.rotation.pivot(piece));
        (events, game.previews().len(), game.ghost(), pivot)
    };
    Some(calls.iter().map(see).collect())
}

#[test]
fn changing_any_one_setting_changes_some_game() {
    let trials = trials();
    let before: Vec<_> = trials.iter().map(|trial| watch(BASE, trial).unwrap()).collect();
    for (change, rules) in [changes_of_play(), changes_of_show()].concat() {
        let differs = |(trial, before)| watch(rules, trial).is_some_and(|after| &after != before);
        assert!(trials.iter().zip(&before).any(differs), "{change}");
    }
}

#[test]
fn the_checksum_covers_each_setting_that_decides_a_frame_and_no_other() {
    // With the piece and queue given, only the rules can differ.
    let checksum =
        |rules| posing(rules, "", crate::scene::square(4, 9)).build().unwrap().checksum();
    let mut seen = std::collections::BTreeSet::from([checksum(BASE)]);
    for (change, rules) in changes_of_play() {
        assert!(seen.insert(checksum(rules)), "{change}");
    }
    for (change, rules) in changes_of_show() {
        assert_eq!(checksum(rules), checksum(BASE), "{change}");
    }
}
