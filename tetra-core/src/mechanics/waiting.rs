//! Changes of the buttons that no frame has seen yet.

use super::Input;
use crate::geometry::in_every_row;

/// Up to four changes of each button, which take effect one a frame so that no tap is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(Rust, packed(4))] // a `u64` would otherwise pad it to 16 bytes
pub(crate) struct Waiting {
    /// The buttons as the host last gave them.
    pub latest: Input,
    /// Four layers of sixteen bits: the buttons that change in the next frame, then in the one
    /// after, and so on. A button is in a layer only if it is in all the earlier ones.
    pub changes: u64,
}

impl Waiting {
    /// `input` is down, and every frame so far has seen it.
    #[inline]
    pub const fn settled(input: Input) -> Self {
        Self { latest: input, changes: 0 }
    }

    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.changes == 0
    }

    /// Notes that the buttons are now `input`.
    #[inline]
    pub fn push(&mut self, input: Input) {
        let changed = in_every_row((self.latest ^ input).bits());
        // A fifth change cancels the fourth, so the button still ends up as the host has it.
        let cancelled = self.changes & changed & 0xFFFF << 48;
        self.changes = (self.changes | changed & (self.changes << 16 | 0xFFFF)) ^ cancelled;
        self.latest = input;
    }

    /// The input of the next frame, given that of the last.
    #[inline]
    pub fn pop(&mut self, previous: Input) -> Input {
        let changed = Input::from_bits_retain(self.changes as u16);
        self.changes >>= 16;
        previous ^ changed
    }
}
