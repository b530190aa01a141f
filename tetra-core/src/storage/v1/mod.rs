//! Version 1 of the stored form.
//!
//! Files that were written with these types must open for ever, so the order and types of their
//! fields and variants never change. None uses the serde impls of a live type, which leaves the
//! engine free to change.

mod check;
mod game;
#[cfg(feature = "replay")]
mod log;
mod parts;
mod rotation;
mod rules;

use core::fmt;

pub(super) use game::GameV1;
#[cfg(feature = "replay")]
pub(super) use log::{CallV1, EndV1, OpV1};
#[cfg(feature = "replay")]
pub(super) use parts::{KindV1, PieceV1, UnseenV1};
pub(super) use rules::RulesV1;

use crate::rules::RulesError;

/// Why a stored game is not one that play could have reached.
#[derive(Clone, Copy, Debug)]
pub(super) enum Flaw {
    Rules(RulesError),
    /// Names the part that is impossible.
    State(&'static str),
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(error) => write!(f, "the stored rules are invalid: {error}"),
            Self::State(part) => write!(f, "the stored game is invalid: no game has such {part}"),
        }
    }
}

/// Refuses the stored `part` unless it `is_possible`.
fn ensure(is_possible: bool, part: &'static str) -> Result<(), Flaw> {
    if is_possible { Ok(()) } else { Err(Flaw::State(part)) }
}
