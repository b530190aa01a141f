//! The waits between one piece and the next.

use super::Clear;
use crate::geometry::Rows;

/// The waits between one piece and the next, in frames. A wait of 0 means the same frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Waits {
    /// From the lock until full rows are erased.
    pub flash: u16,
    /// Before the first, second, third and fourth erased row closes, lowest first.
    pub close: [u16; 4],
    /// Before each piece but the first.
    pub entry: u16,
}

/// What a [`LineClear`] does when its wait is over.
pub(crate) enum ClearStep {
    Erase,
    Close(Rows),
}

/// The animation of full rows: they flash, are erased, and close one by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LineClear {
    /// What the lock made. Its rows are as they were then.
    pub clear: Clear,
    /// How many rows have closed, or `None` before they are erased.
    pub closed: Option<u8>,
}

impl LineClear {
    #[inline]
    pub const fn new(clear: Clear) -> Self {
        Self { clear, closed: None }
    }

    /// The rows that have yet to close, where they are now.
    #[inline]
    pub fn vanishing(&self) -> Rows {
        self.clear.rows.split(self.closed.unwrap_or(0)).1
    }

    /// The wait before the next step, or `None` if every row has closed.
    #[inline]
    pub fn wait(&self, waits: &Waits) -> Option<u16> {
        match self.closed.map(usize::from) {
            None => Some(waits.flash),
            Some(closed) => {
                // An index would put a path to a panic in a frame.
                waits.close.get(closed).copied().filter(|_| closed < self.clear.rows.len())
            }
        }
    }

    /// Takes the next step. Rows with no wait between them close together, as all do in a `hurry`.
    #[inline]
    pub fn advance(&mut self, waits: &Waits, hurry: bool) -> ClearStep {
        let Some(before) = self.closed else {
            self.closed = Some(0);
            return ClearStep::Erase;
        };
        let (vanishing, mut count) = (self.vanishing(), 0);
        while count == 0 || self.wait(waits).is_some_and(|wait| wait == 0 || hurry) {
            count += 1;
            self.closed = Some(before + count);
        }
        ClearStep::Close(vanishing.split(count).0)
    }
}
