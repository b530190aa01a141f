//! What a host does to a game.

use std::time::Duration;

use tetra_core::{Event, FRAME, Game, Input, Kind, Piece, PlayError, Rules};

use super::Choices;

/// One call that changes a game.
#[derive(Clone, Copy, Debug)]
pub enum Call {
    Tick(Input),
    Step(Duration, Input),
    Advance(u64, Input),
    Supply(Kind),
    Garbage {
        rows: u8,
        hole: u8,
    },
    Hold,
    /// Places the [`nth_placement`].
    Place(u8),
    Reseed(u64),
}

impl Call {
    /// Makes the call, and returns its events.
    pub fn apply(self, game: &mut Game) -> Result<Vec<Event>, PlayError> {
        let mut events = Vec::new();
        match self {
            Self::Tick(input) => events.extend(game.tick(input)),
            Self::Step(dt, input) => events.extend(game.step(dt, input)),
            Self::Advance(frames, input) => events.extend(game.advance(frames, input)),
            Self::Supply(kind) => game.supply(kind)?,
            Self::Garbage { rows, hole } => game.add_garbage(rows, hole)?,
            Self::Hold => events.extend(game.hold()?),
            Self::Place(n) => events.extend(game.place(nth_placement(game, n))?),
            Self::Reseed(seed) => game.reseed(seed),
        }
        Ok(events)
    }
}

/// Placement number `n`, counting round and round, or if there are none a piece to be refused.
pub fn nth_placement(game: &Game, n: u8) -> Piece {
    let any = || Game::new(Rules::MODERN, 0).unwrap().piece().unwrap();
    game.placements().cycle().nth(n.into()).unwrap_or_else(any)
}

/// Any call, mostly one that runs frames. Some are bound to be refused.
pub fn random_call(c: &mut impl Choices) -> Call {
    match c.below(32) {
        0..11 => Call::Tick(random_input(c)),
        11 => Call::Place(c.byte()),
        12..20 => Call::Step(random_dt(c), random_input(c)),
        20..27 => Call::Advance(c.amount(0, 30, 300), random_input(c)),
        27 | 28 => Call::Supply(c.pick(&Kind::ALL)),
        29 => Call::Garbage { rows: c.amount(0, 3, u8::MAX), hole: c.amount(0, 9, 16) },
        30 => Call::Hold,
        _ => Call::Reseed(c.byte().into()),
    }
}

/// No button, one, two, or any sixteen bits.
pub fn random_input(c: &mut impl Choices) -> Input {
    Input::from_bits_retain(match c.below(16) {
        0..3 => 0,
        3..12 => 1 << c.below(8),
        12..15 => 1 << c.below(8) | 1 << c.below(8),
        _ => c.between(0, 0xFFFF) as u16,
    })
}

/// From no time at all to a stall under any rules.
pub fn random_dt(c: &mut impl Choices) -> Duration {
    match c.below(32) {
        0..10 => FRAME,
        10..12 => Duration::ZERO,
        12..24 => Duration::from_nanos(c.between(0, 40_000_000)),
        24..30 => Duration::from_millis(c.between(0, 250)),
        30 => Duration::from_millis(c.between(0, 2000)),
        _ => Duration::MAX,
    }
}
