//! What the engine takes for granted about its state, checked for a state that it did not make.

use super::{Flaw, ensure};
use crate::game::{Stage, State};
use crate::geometry::{Piece, Rows};
use crate::mechanics::{
    Direction, Ending, Input, LineClear, Lock, LockTimer, NEVER, Randomizer, Speed,
};

/// Checks a state whose rules are valid, and whose field has their size.
pub(super) fn state(state: &State) -> Result<(), Flaw> {
    // This comes first, as it keeps the sums of frames below from overflowing.
    let last_frame = state.rules.goal.due() - u64::from(!state.is_over());
    ensure(state.frame <= last_frame, "a frame number")?;
    stage(state)?;
    state.piece.map_or(Ok(()), |in_play| piece(state, in_play))?;
    buttons(state)?;
    dealing(state)?;
    garbage(state)
}

fn stage(state: &State) -> Result<(), Flaw> {
    let has_piece = state.piece.is_some();
    let is_waiting = |due: u64, wait: u16| {
        !has_piece && (state.frame + 1..=state.frame + u64::from(wait)).contains(&due)
    };
    let (waits, mut flashing) = (&state.rules.waits, Rows::NONE);
    match state.stage {
        Stage::Falling => ensure(has_piece, "a phase")?,
        Stage::Entering { due } => ensure(is_waiting(due, waits.entry), "a wait")?,
        Stage::Clearing { rows, due } => {
            line_clear(state, rows)?;
            ensure(rows.wait(waits).is_some_and(|wait| is_waiting(due, wait)), "a wait")?;
            if rows.closed.is_none() {
                flashing = rows.clear.rows;
            }
        }
        // An ending can leave full rows behind.
        Stage::Over(ending) => return ensure(!has_piece || ending == Ending::TimeUp, "a phase"),
    }
    let field = &state.field;
    let is_full = |y| field.row_mask(y) == field.full_row();
    ensure((0..field.height()).all(|y| is_full(y) == flashing.contains(y)), "full rows")
}

fn line_clear(state: &State, line_clear: LineClear) -> Result<(), Flaw> {
    let (rows, field) = (line_clear.clear.rows, &state.field);
    let is_in_field = rows.iter().all(|y| y < field.height());
    ensure(rows.mask < 16 && rows.mask & 1 == 1 && is_in_field, "a clear")?;
    let Some(closed) = line_clear.closed else {
        return ensure(line_clear.clear.perfect == field.holds_only(rows), "a perfect clear");
    };
    ensure(usize::from(closed) < rows.len(), "a clear")?;
    ensure(line_clear.vanishing().iter().all(|y| field.row_mask(y) == 0), "blocks in an erased row")
}

fn piece(state: &State, piece: Piece) -> Result<(), Flaw> {
    let State { fall, lock, frame, .. } = *state;
    ensure(state.arena().fits(&piece), "a piece")?;
    ensure(fall.since <= frame && fall.carried < Speed::SLOWEST.0, "a fall timer")?;

    let full = LockTimer::full(state.rules.lock, 0);
    let runs = matches!(state.rules.lock, Lock::Delay { .. }) && state.arena().is_resting(&piece);
    let is_in_time = if runs {
        lock.left == 0 && (frame..=frame + u64::from(full.left)).contains(&lock.due)
    } else {
        lock.left <= full.left && !lock.is_running()
    };
    let is_in_reach = lock.resets <= full.resets && (0..=piece.y).contains(&lock.lowest);
    ensure(is_in_time && is_in_reach, "a lock timer")
}

fn buttons(state: &State) -> Result<(), Flaw> {
    let State { input, early, shift, .. } = *state;
    ensure(state.known.buttons.contains(input), "buttons")?;
    let handling = state.rules.handling;
    let keeps_presses = handling.early_input && state.piece.is_none();
    let may_be_early = if keeps_presses { Input::TURNS | Input::HOLD } else { Input::NONE };
    ensure((input & may_be_early).contains(early), "early input")?;

    let latest = state.frame + u64::from(handling.das.max(handling.arr));
    let [left, right] = [Input::LEFT, Input::RIGHT].map(|button| input.contains(button));
    let is_timed = |is_down, due| if is_down { due <= latest } else { due == NEVER };
    let has_direction = match shift.direction {
        Direction::Left => left,
        Direction::Neither => left == right,
        Direction::Right => right,
    };
    let [left_due, right_due] = shift.repeats();
    ensure(
        is_timed(left, left_due) && is_timed(right, right_due) && has_direction,
        "an auto-repeat",
    )
}

fn dealing(state: &State) -> Result<(), Flaw> {
    let dealing = state.rules.dealing;
    ensure(if state.held.is_some() { dealing.hold } else { !state.hold_spent }, "a hold")?;
    let is_filled = state.queue.kinds().len() >= dealing.previews.into();
    ensure(is_filled || dealing.randomizer == Randomizer::Host, "a queue")?;
    let is_full = state.dealer.bag.kinds().count() == 7;
    ensure(is_full || dealing.randomizer == Randomizer::Bag, "a bag")
}

fn garbage(state: &State) -> Result<(), Flaw> {
    let (queue, rules) = (&state.garbage, &state.rules);
    let mut batches = queue.batches(queue.stamp);
    let fits = batches
        .all(|batch| batch.hole < rules.board.width && batch.frames_left <= rules.versus.delay);
    ensure(fits && queue.stamp <= state.frame, "garbage")
}
