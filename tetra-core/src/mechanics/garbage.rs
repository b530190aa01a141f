//! The garbage that waits to enter.

use core::fmt;

use super::Attack;

/// How players trade garbage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Versus {
    /// The rows that a clear sends.
    pub attack: Attack,
    /// The frames before queued garbage may enter.
    pub delay: u16,
    /// The most rows that enter after one lock: 1 to 20.
    pub rows_per_lock: u8,
    /// Whether garbage enters after every lock, and not only after one that clears nothing.
    pub after_every_lock: bool,
}

/// Rows of garbage that are waiting to enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Batch {
    /// How many rows.
    pub rows: u8,
    /// The column that they leave empty.
    pub hole: u8,
    /// The frames until they may enter: 0 if they are ready.
    pub frames_left: u16,
}

/// Which batches have waited long enough to enter.
#[derive(Clone, Copy)]
pub(crate) enum Waited {
    /// Those that are due on this frame.
    Until(u64),
    /// All of them.
    Out,
}

/// The batches that are waiting, oldest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GarbageQueue {
    /// The frame from which the batches count their frames left. One frame number serves them all,
    /// which keeps the game small.
    pub stamp: u64,
    /// A batch with no rows is a free slot, and is all zeros.
    slots: [Batch; Self::CAPACITY],
}

impl GarbageQueue {
    /// Twice what one lock lets in under the presets, even if each batch is a single row.
    pub const CAPACITY: usize = 16;
    const FREE: Batch = Batch { rows: 0, hole: 0, frames_left: 0 };
    pub const EMPTY: Self = Self { stamp: 0, slots: [Self::FREE; Self::CAPACITY] };

    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.slots[0].rows == 0
    }

    /// The batches as they stand on `frame`.
    #[inline]
    pub fn batches(&self, frame: u64) -> impl Iterator<Item = Batch> + Clone {
        let elapsed = (frame - self.stamp).min(u16::MAX.into()) as u16;
        let aged = move |batch: &Batch| Batch {
            frames_left: batch.frames_left.saturating_sub(elapsed),
            ..*batch
        };
        self.slots.iter().take_while(|batch| batch.rows > 0).map(aged)
    }

    /// Appends a batch with at least one row on `frame`, unless the queue is full.
    #[must_use]
    pub fn push(&mut self, frame: u64, batch: Batch) -> bool {
        let has_room = self.slots[Self::CAPACITY - 1].rows == 0;
        if has_room {
            let mut slots = Self::EMPTY.slots;
            for (slot, batch) in slots.iter_mut().zip(self.batches(frame).chain([batch])) {
                *slot = batch;
            }
            *self = Self { stamp: frame, slots };
        }
        has_room
    }

    /// Cancels up to `rows` rows, oldest first, and returns how many it did.
    #[inline]
    pub fn cancel(&mut self, rows: u8) -> u8 {
        let mut cancelled = 0;
        while cancelled < rows && !self.is_empty() {
            cancelled += self.take(rows - cancelled);
        }
        cancelled
    }

    /// Takes the hole of the oldest row, if it is ready to enter.
    #[inline]
    pub fn pop_ready(&mut self, waited: Waited) -> Option<u8> {
        let oldest = self.slots[0];
        let is_ready = match waited {
            Waited::Until(frame) => frame - self.stamp >= oldest.frames_left.into(),
            Waited::Out => true,
        };
        (is_ready && self.take(1) == 1).then_some(oldest.hole)
    }

    /// Takes up to `rows` rows from the oldest batch.
    fn take(&mut self, rows: u8) -> u8 {
        let taken = rows.min(self.slots[0].rows);
        self.slots[0].rows -= taken;
        if self.is_empty() {
            self.slots.copy_within(1.., 0);
            self.slots[Self::CAPACITY - 1] = Self::FREE;
        }
        taken
    }
}

/// The rows of garbage that entered after one lock.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GarbageRows {
    /// Two holes a byte, which keeps an event small.
    nibbles: [u8; Self::CAPACITY as usize / 2],
    len: u8,
}

impl GarbageRows {
    pub(crate) const CAPACITY: u8 = 20;
    pub(crate) const NONE: Self = Self { nibbles: [0; Self::CAPACITY as usize / 2], len: 0 };

    /// The hole of each row, in the order of entry: the last is now on the floor.
    pub fn holes(self) -> impl ExactSizeIterator<Item = u8> + Clone {
        (0..self.len).map(move |row| self.nibbles[usize::from(row / 2)] >> (row % 2 * 4) & 0xF)
    }

    #[inline]
    pub(crate) const fn len(self) -> u8 {
        self.len
    }

    /// Appends a row. There must be room for it.
    #[inline]
    pub(crate) fn push(&mut self, hole: u8) {
        // An index would put a path to a panic in a frame.
        if let Some(pair) = self.nibbles.get_mut(usize::from(self.len / 2)) {
            *pair |= hole << (self.len % 2 * 4);
            self.len += 1;
        }
    }
}

impl fmt::Debug for GarbageRows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.holes()).finish()
    }
}
