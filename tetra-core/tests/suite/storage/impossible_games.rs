//! A stored game that play could not have reached is refused, with the part that is wrong.

use serde_json::{Value, from_value, json};
use tetra_core::{Game, Input, Kind, Rules};

use super::serde_values::assert_comes_back;
use crate::scene::{posed, square};

/// Checks that each edit of the stored `game`, at a JSON pointer, is refused for its stated part.
fn assert_refused<const N: usize>(game: &Game, edits: [(&str, Value, &str); N]) {
    assert_comes_back(game);
    for (pointer, value, part) in edits {
        let mut stored = json!(game);
        *stored["v1"].pointer_mut(pointer).expect(pointer) = value;
        let message = from_value::<Game>(stored).expect_err(pointer).to_string();
        assert!(message.contains(part), "{pointer}: {message}");
    }
}

/// On frame 10, an O is in the air over two rows that it would clear, with Left down and garbage
/// on its way.
fn falling() -> Game {
    let mut rules = Rules::MODERN;
    (rules.waits.entry, rules.waits.close) = (5, [6; 4]);
    let field = "#........./###..#####/###..#####".parse().unwrap();
    let mut game = Game::builder(rules).field(field).pieces(&[Kind::O]).build().unwrap();
    game.advance(10, Input::LEFT);
    game.add_garbage(3, 0).unwrap();
    game
}

#[test]
fn an_impossible_game_in_play_is_refused() {
    assert_refused(
        &falling(),
        [
            ("/rules/board/height", json!(3), "`board.height` is 3"),
            ("/rules/rotation/shapes/1/size", json!(1), "a shape"),
            ("/rules/rotation/shapes/1/masks/2", json!(0x0F), "a shape"),
            ("/rules/rotation/shapes/2/masks/2", json!(0x0F), "a shape"),
            ("/rules/rotation/shapes/0/masks/2", json!(0), "a shape"),
            ("/rules/rotation/shapes/0/pivot/0", json!(9), "a pivot"),
            ("/rules/rotation/kicks/0/0/0", json!([0, 0]), "a kick"),
            ("/rules/gravity/curve", json!([]), "`gravity.curve` has 0 speeds: expected 1 to 32"),
            ("/rules/goal", json!({"Frames": 10}), "a frame number"),
            ("/rules/dealing/previews", json!(6), "a queue"),
            ("/rules/dealing/randomizer", json!("Uniform"), "a bag"),
            ("/frame", json!(1_u64 << 62), "a frame number"),
            ("/field/0", json!(9), "a block"),
            ("/field/0", json!(1_u64 << 40), "a block"),
            ("/field/0", json!(0x11_1111_1111_u64), "full rows"),
            ("/stage", json!({"Entering": {"due": 11}}), "a wait"),
            ("/stage", json!({"Over": "TopOut"}), "a phase"),
            ("/in_play", json!(null), "a phase"),
            ("/in_play/piece/kind", json!(7), "a kind"),
            ("/in_play/piece/orientation", json!(4), "a piece"),
            ("/in_play/piece/x", json!(9), "a piece"),
            ("/in_play/piece/x", json!(255), "a piece"),
            ("/in_play/piece/y", json!(39), "a piece"),
            ("/in_play/fall_since", json!(11), "a fall timer"),
            ("/in_play/fall_carried", json!(4_000_000_000_u32), "a fall timer"),
            ("/in_play/lock_due", json!(20), "a lock timer"),
            ("/in_play/lock_left", json!(31), "a lock timer"),
            ("/in_play/resets", json!(16), "a lock timer"),
            ("/in_play/lowest_row", json!(20), "a lock timer"),
            ("/input", json!(0x41), "buttons"),
            ("/early", json!(1), "early input"),
            ("/repeats/0", json!(21), "an auto-repeat"),
            ("/repeats/1", json!(5), "an auto-repeat"),
            ("/direction", json!(0), "an auto-repeat"),
            ("/direction", json!(1), "an auto-repeat"),
            ("/direction", json!(-2), "an auto-repeat"),
            ("/hold_spent", json!(true), "a hold"),
            ("/bag", json!(0), "a bag"),
            ("/bag", json!(128), "a bag"),
            ("/garbage/since", json!(11), "garbage"),
            ("/garbage/batches/0", json!([0, 0, 0]), "garbage"),
            ("/garbage/batches/0", json!([1, 10, 0]), "garbage"),
            ("/garbage/batches/0", json!([1, 0, 21]), "garbage"),
            ("/unseen/leftover", json!(1_000_000_000), "leftover time"),
            ("/unseen/changes", json!([1, 0, 1, 0]), "waiting input"),
            ("/unseen/changes", json!([0x40, 0, 0, 0]), "waiting input"),
        ],
    );
}

#[test]
fn an_impossible_lock_delay_or_a_block_above_the_field_is_refused() {
    let mut resting = posed(Rules::MODERN, "", square(4, 0));
    resting.advance(10, Input::NONE);
    assert_refused(
        &resting,
        [
            ("/in_play/lock_due", json!(9), "a lock timer"),
            ("/in_play/lock_due", json!(41), "a lock timer"),
            ("/in_play/lock_left", json!(1), "a lock timer"),
        ],
    );
    let low = Game::new(Rules::TETRA, 1).unwrap();
    assert_refused(&low, [("/field", json!(vec![1; 19]), "a block")]);
}

#[test]
fn an_impossible_game_between_pieces_is_refused() {
    let mut game = falling();
    game.tick(Input::HARD_DROP);
    assert_refused(
        &game,
        [
            ("/stage/Clearing/due", json!(11), "a wait"),
            ("/stage/Clearing/due", json!(24), "a wait"),
            ("/stage/Clearing/rows/clear/rows/mask", json!(1), "full rows"),
            ("/stage/Clearing/rows/clear/rows/mask", json!(0), "a clear"),
            ("/stage/Clearing/rows/clear/rows/mask", json!(19), "a clear"),
            ("/stage/Clearing/rows/clear/rows/lowest", json!(39), "a clear"),
            ("/stage/Clearing/rows/closed", json!(0), "blocks in an erased row"),
            ("/stage/Clearing/rows/closed", json!(2), "a clear"),
            ("/stage/Clearing/rows/clear/perfect", json!(true), "a perfect clear"),
        ],
    );
    game.advance(24, Input::NONE);
    assert_refused(&game, [("/stage/Entering/due", json!(41), "a wait")]);
    game.advance(100_000, Input::NONE);
    assert_refused(&game, [("/unseen/leftover", json!(1), "input after its end")]);
}

#[test]
fn a_game_at_the_end_of_time_ends_with_no_overflow() {
    let mut stored = json!(falling());
    stored["v1"]["frame"] = json!((1_u64 << 62) - 2);
    for counter in ["score", "pieces"] {
        stored["v1"][counter] = json!(u64::MAX);
    }
    let mut game: Game = from_value(stored).unwrap();
    game.advance(u64::MAX, Input::HARD_DROP);
    assert_eq!((game.is_over(), game.frame(), game.score()), (true, 1 << 62, u64::MAX));
    assert_comes_back(&game);
}

#[test]
fn early_input_is_refused_where_nothing_would_clear_it() {
    let mut game = falling();
    game.tick(Input::HOLD);
    assert_refused(&game, [("/early", json!(Input::HOLD.bits()), "early input")]);

    let mut game = falling();
    game.tick(Input::HARD_DROP);
    game.tick(Input::HOLD);
    assert_refused(&game, [("/rules/handling/early_input", json!(false), "early input")]);
}
