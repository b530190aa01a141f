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

pub(super) use game::GameV1;
#[cfg(feature = "replay")]
pub(super) use log::{CallV1, EndV1, OpV1};
#[cfg(feature = "replay")]
pub(super) use parts::{KindV1, PieceV1, UnseenV1};
pub(super) use rules::RulesV1;

use super::flaw::{Flaw, ensure};
