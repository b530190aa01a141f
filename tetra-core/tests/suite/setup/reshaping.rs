//! The same rules at another size or frame rate.

use std::time::Duration;

use tetra_core::settings::{Curve, Goal, LevelUp, Lock, SoftDrop, Speed};
use tetra_core::{Event, Game, Input, Rules};

use crate::scene::{modern, pose, start};
use crate::support::PRESETS;

#[test]
fn pieces_appear_centred_at_the_top_at_every_size() {
    // The corner of each kind, from I to L, on the preset's own field.
    let corners = [
        [(4, 17), (4, 18), (4, 17), (4, 17), (4, 17), (4, 17), (4, 17)],
        [(3, 19), (4, 19), (3, 19), (3, 19), (3, 19), (3, 19), (3, 19)],
        [(3, 19), (4, 18), (4, 18), (4, 18), (4, 18), (4, 18), (4, 18)],
    ];
    for (preset, corners) in PRESETS.into_iter().zip(corners) {
        for (width, height) in
            (4..=16).flat_map(|width| (4..=40).map(move |height| (width, height)))
        {
            for (kind, (x, y)) in tetra_core::Kind::ALL.into_iter().zip(corners) {
                let game = Game::builder(preset.with_size(width, height)).pieces(&[kind]).build();
                let size = preset.rotation.shapes[kind as usize].size();
                let dx = i32::from((width - size) / 2) - i32::from((10 - size) / 2);
                let dy = i32::from(height) - i32::from(preset.board.height);
                let (.., at_x, at_y) = pose(&game.unwrap());
                assert_eq!((at_x, at_y), (x + dx, y + dy), "{kind} at {width} x {height}");
            }
        }
    }
}

#[test]
fn hidden_rows_give_way_to_an_open_top() {
    for (height, hidden_rows, open_top) in
        [(4, 20, false), (20, 20, false), (21, 19, true), (40, 0, true)]
    {
        let board = Rules::MODERN.with_size(5, height).board;
        assert_eq!((board.width, board.height), (5, height));
        assert_eq!((board.hidden_rows, board.open_top), (hidden_rows, open_top));
    }
}

#[test]
fn splitting_frames_scales_every_timing_and_nothing_else() {
    let timed = |n: u16| {
        let mut rules = Rules::TETRA;
        (rules.clock.frame_rate, rules.versus.delay) = (60 * n, 20 * n);
        (rules.handling.das, rules.handling.arr) = (10 * n, 3 * n);
        (rules.waits.flash, rules.waits.entry, rules.waits.close) =
            (5 * n, 7 * n, [n, 0, 2 * n, 4 * n]);
        rules.lock = Lock::Delay { frames: 30 * n, resets: 15 };
        let n = u32::from(n);
        (rules.levels.up, rules.goal) = (LevelUp::Frames(1800 * n), Goal::Frames(7200 * n));
        rules.gravity.soft_drop = SoftDrop::Fixed(Speed::frames_per_row(3 * n));
        rules.gravity.curve = Curve::new(&[Speed::OFF, Speed::new(20, n)]).unwrap();
        rules
    };
    for parts in [1, 10, 60] {
        assert_eq!(timed(1).split_frames(parts), Ok(timed(parts)));
    }
    let sprint = modern(|rules| rules.goal = Goal::Lines(40));
    let split = sprint.split_frames(10).unwrap();
    assert_eq!((split.goal, split.levels), (sprint.goal, sprint.levels));
    assert_eq!(split.gravity.soft_drop, SoftDrop::Times(20));
}

#[test]
fn a_split_preset_left_alone_takes_as_long_as_before() {
    // The second in which each piece locks. A piece that enters after a wait gains up to a frame.
    let locks = |rules| {
        let mut game = start(rules, "", "OTI");
        let is_lock = |event| matches!(event, Event::Locked { .. });
        let locks = (0..60).filter(|_| game.step(Duration::from_secs(1), Input::NONE).any(is_lock));
        locks.take(2).collect::<Vec<_>>()
    };
    for rules in PRESETS {
        assert_eq!(locks(rules).len(), 2);
        for parts in [2, 10, 60] {
            assert_eq!(locks(rules.split_frames(parts).unwrap()), locks(rules));
        }
    }
}

#[test]
fn a_split_that_takes_a_timing_out_of_range_is_refused() {
    let refusal =
        |parts, change: fn(&mut Rules)| modern(change).split_frames(parts).unwrap_err().to_string();
    assert_eq!(refusal(0, |_| {}), "`parts` is 0: expected 1 to 3600");
    assert_eq!(refusal(61, |_| {}), "`clock.frame_rate` is 3660: expected 1 to 3600");
    assert_eq!(
        refusal(2, |rules| rules.handling.das = 32_768),
        "`handling.das` is 65536: expected 0 to 65535"
    );
    assert_eq!(
        refusal(2, |rules| rules.goal = Goal::Frames(1 << 31)),
        "`goal` is 4294967296: expected 1 to 4294967295"
    );
}
