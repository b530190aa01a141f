//! What is wrong with a stored game, in any format.

use core::fmt;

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
pub(super) fn ensure(is_possible: bool, part: &'static str) -> Result<(), Flaw> {
    if is_possible { Ok(()) } else { Err(Flaw::State(part)) }
}
