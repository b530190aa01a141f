//! The stored form of all that a host did to a game.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{KindV1, PieceV1, UnseenV1};
use crate::storage::{LoadError, envelope};

/// Where a replay ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::storage) struct EndV1 {
    pub frame: u64,
    pub checksum: u64,
    pub unseen: UnseenV1,
}

/// One thing that a host did between two frames.
#[derive(Clone, Copy)]
pub(in crate::storage) enum OpV1 {
    /// The button with this bit, from 0 to 7, changes in the next frame.
    Toggle(u8),
    Call(CallV1),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::storage) enum CallV1 {
    Supply(KindV1),
    AddGarbage { rows: u8, hole: u8 },
    Hold,
    Reseed(u64),
    Place(PieceV1),
}

impl OpV1 {
    /// An op starts with one varint: nine times the frames since the last op, plus its code. So a
    /// change of a button takes one byte if it comes within 13 frames.
    const CODES: u64 = 9;
    const CALL: u8 = 8;
    /// Two varints of ten bytes, and the call's tag.
    pub const MAX_LEN: usize = 21;

    /// Appends the op, which comes so many `frames` after the last.
    pub fn put(self, log: &mut Vec<u8>, frames: u64) {
        let head = |code| frames * Self::CODES + u64::from(code);
        match self {
            Self::Toggle(bit) => envelope::put(log, &head(bit)),
            Self::Call(call) => envelope::put(log, &(head(Self::CALL), call)),
        }
    }

    /// Reads an op off the front of `log`, with the frames since the last.
    #[inline]
    pub fn take(log: &mut &[u8]) -> Result<(u64, Self), LoadError> {
        let head: u64 = envelope::take(log)?;
        let op = match (head % Self::CODES) as u8 {
            Self::CALL => Self::Call(envelope::take(log)?),
            bit => Self::Toggle(bit),
        };
        Ok((head / Self::CODES, op))
    }
}
