//! The pieces to come.

use super::{Dealer, Randomizer};
use crate::geometry::Kind;

/// Where pieces come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Dealing {
    /// How pieces are chosen.
    pub randomizer: Randomizer,
    /// How many of the pieces to come are on show: 0 to 7.
    pub previews: u8,
    /// Whether [`Input::HOLD`](crate::Input::HOLD) swaps the piece with the held one, once a piece.
    pub hold: bool,
}

/// The pieces to come: the host's, then as many dealt ones as keep the previews filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(Rust, packed)] // a `u128` would otherwise pad it to 32 bytes
pub(crate) struct Queue {
    /// Each kind's index in a nibble, the next piece lowest.
    nibbles: u128,
    len: u8,
}

impl Queue {
    pub const EMPTY: Self = Self { nibbles: 0, len: 0 };
    /// The nibbles of a `u128`.
    pub const CAPACITY: u8 = 32;

    #[inline]
    pub fn kinds(self) -> impl ExactSizeIterator<Item = Kind> + Clone {
        (0..self.len).map(move |slot| Self::first_of(self.nibbles >> (4 * slot)))
    }

    #[inline]
    pub const fn bits(self) -> (u128, u8) {
        (self.nibbles, self.len)
    }

    /// Appends `kind`, unless the queue is full.
    #[inline]
    #[must_use]
    pub const fn push(&mut self, kind: Kind) -> bool {
        let has_room = self.len < Self::CAPACITY;
        if has_room {
            self.nibbles |= (kind as u128) << (4 * self.len);
            self.len += 1;
        }
        has_room
    }

    /// Takes the next piece, and fills the previews behind it.
    #[inline]
    pub fn next(&mut self, dealing: &Dealing, dealer: &mut Dealer) -> Option<Kind> {
        self.fill(dealing.previews + 1, dealing.randomizer, dealer);
        self.len = self.len.checked_sub(1)?;
        let kind = Self::first_of(self.nibbles);
        self.nibbles >>= 4;
        Some(kind)
    }

    /// Deals until there are `len` pieces.
    #[inline]
    pub fn fill(&mut self, len: u8, randomizer: Randomizer, dealer: &mut Dealer) {
        while self.len < len && dealer.deal(randomizer).is_some_and(|kind| self.push(kind)) {}
    }

    /// Forgets all but the first `len` pieces, at most seven.
    pub fn truncate(&mut self, len: u8) {
        self.len = self.len.min(len);
        self.nibbles &= (1 << (4 * self.len)) - 1;
    }

    #[inline]
    fn first_of(nibbles: u128) -> Kind {
        Kind::from_index(nibbles as u32 & 7).unwrap_or(Kind::L)
    }
}
