//! The stored form of a game.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::parts::{FieldV1, GarbageV1, KindV1, PieceV1, SpinV1, StageV1, UnseenV1};
use super::{Flaw, RulesV1, check, ensure};
use crate::game::{Game, Known, Stage, State};
use crate::geometry::{Kind, Spin};
use crate::mechanics::{
    AutoShift, Chains, Dealer, Direction, Fall, Input, Leftover, LockTimer, NEVER, Queue, Waiting,
};
use crate::rules::Rules;

/// All of a game but what follows from the rest, such as its level.
#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct GameV1 {
    #[serde(with = "RulesV1")]
    rules: Rules,
    seed: u64,
    frame: u64,
    field: FieldV1,
    #[serde(with = "StageV1")]
    stage: Stage,
    in_play: Option<InPlayV1>,

    input: u16,
    early: u16,
    /// When Left and Right repeat, if they are down.
    repeats: [Option<u64>; 2],
    direction: i8,

    held: Option<KindV1>,
    hold_spent: bool,
    queue: ArrayVec<KindV1, 32>,
    rng: u64,
    /// A bit for each kind that is left in the bag.
    bag: u8,
    last_dealt: Option<KindV1>,
    garbage: GarbageV1,

    combo: u16,
    back_to_back: bool,
    score: u64,
    lines: u32,
    pieces: u64,
    unseen: UnseenV1,
}

/// The piece in play and its timers.
#[derive(Serialize, Deserialize)]
struct InPlayV1 {
    piece: PieceV1,
    #[serde(with = "SpinV1")]
    spin: Spin,
    soft_drop_pressed: bool,
    fall_since: u64,
    fall_carried: u32,
    lock_due: Option<u64>,
    lock_left: u16,
    resets: u8,
    lowest_row: i8,
}

impl GameV1 {
    pub fn new(game: &Game) -> Self {
        let state = &game.state;
        let if_running = |due| (due != NEVER).then_some(due);
        Self {
            rules: state.rules,
            seed: game.seed,
            frame: state.frame,
            field: FieldV1::new(&state.field),
            stage: state.stage,
            in_play: state.piece.map(|piece| InPlayV1 {
                piece: PieceV1::new(piece),
                spin: state.spin,
                soft_drop_pressed: state.soft_drop_pressed,
                fall_since: state.fall.since,
                fall_carried: state.fall.carried,
                lock_due: if_running(state.lock.due),
                lock_left: state.lock.left,
                resets: state.lock.resets,
                lowest_row: state.lock.lowest,
            }),
            input: state.input.bits(),
            early: state.early.bits(),
            repeats: state.shift.repeats().map(if_running),
            direction: state.shift.direction as i8,
            held: state.held.map(KindV1::new),
            hold_spent: state.hold_spent,
            queue: state.queue.kinds().map(KindV1::new).collect(),
            rng: state.dealer.rng,
            bag: state.dealer.bag.kinds().map(|kind| 1 << kind as u8).sum(),
            last_dealt: state.dealer.last.map(KindV1::new),
            garbage: GarbageV1::new(&state.garbage),
            combo: state.chains.combo,
            back_to_back: state.chains.back_to_back,
            score: state.score,
            lines: state.lines,
            pieces: state.pieces,
            unseen: UnseenV1::new(game),
        }
    }

    /// The one way from stored data to a game, with every check.
    pub fn restore(&self) -> Result<Game, Flaw> {
        self.rules.validate().map_err(Flaw::Rules)?;
        let mut state = self.state()?;
        if let Some(in_play) = &self.in_play {
            in_play.restore(&mut state)?;
        }
        check::state(&state)?;
        state.schedule();

        let (waiting, leftover) = (Waiting::settled(state.input), Leftover(0));
        let mut game = Game { state, waiting, leftover, seed: self.seed };
        self.unseen.restore(&mut game).map(|()| game)
    }

    /// The state with no piece in play, not yet checked or scheduled.
    fn state(&self) -> Result<State, Flaw> {
        let rules = &self.rules;
        let due = self.repeats.map(|due| due.unwrap_or(NEVER));
        let mut directions = [Direction::Left, Direction::Neither, Direction::Right].into_iter();
        let direction = directions.find(|&direction| direction as i8 == self.direction);
        let direction = direction.ok_or(Flaw::State("an auto-repeat"))?;
        Ok(State {
            rules: *rules,
            field: self.field.restore(rules.board)?,
            frame: self.frame,
            stage: self.stage,
            input: Input::from_bits_retain(self.input),
            early: Input::from_bits_retain(self.early),
            shift: AutoShift::new(due, direction),
            piece: None,
            spin: Spin::None,
            fall: Fall::PARKED,
            lock: LockTimer::PARKED,
            soft_drop_pressed: false,
            held: self.held.map(KindV1::restore).transpose()?,
            hold_spent: self.hold_spent,
            queue: self.queue()?,
            dealer: self.dealer()?,
            garbage: self.garbage.restore()?,
            chains: Chains { combo: self.combo, back_to_back: self.back_to_back },
            score: self.score,
            lines: self.lines,
            level: rules.levels.at(self.frame, self.lines),
            pieces: self.pieces,
            wake: 0,
            known: Known::new(rules, rules.digest(), rules.levels.at(self.frame, self.lines)),
        })
    }

    fn queue(&self) -> Result<Queue, Flaw> {
        let mut queue = Queue::EMPTY;
        for kind in &self.queue {
            ensure(queue.push(kind.restore()?), "a queue")?;
        }
        Ok(queue)
    }

    fn dealer(&self) -> Result<Dealer, Flaw> {
        ensure((1..1 << Kind::ALL.len()).contains(&self.bag), "a bag")?;
        let last = self.last_dealt.map(KindV1::restore).transpose()?;
        let mut dealer = Dealer { rng: self.rng, last, ..Dealer::new(0) };
        dealer.bag.refill_with(|kind| self.bag >> kind as u8 & 1 == 1);
        Ok(dealer)
    }
}

impl InPlayV1 {
    fn restore(&self, state: &mut State) -> Result<(), Flaw> {
        state.piece = Some(self.piece.restore(&state.rules.rotation)?);
        (state.spin, state.soft_drop_pressed) = (self.spin, self.soft_drop_pressed);
        state.fall = Fall { carried: self.fall_carried, ..Fall::since(self.fall_since) };
        state.lock = LockTimer {
            due: self.lock_due.unwrap_or(NEVER),
            left: self.lock_left,
            resets: self.resets,
            lowest: self.lowest_row,
        };
        Ok(())
    }
}
