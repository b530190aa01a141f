//! Returning events without copying them, for speed alone.
//!
//! They take a kilobyte or two, and a copy takes longer than most frames do. Rust has no way to ask
//! for a value to be built where the caller wants it, so the shapes here lead the optimiser there.
//! The `wide` benchmark shows whether it still follows.

use core::mem::{MaybeUninit, take};

use super::Game;

/// A result on its way to the host.
///
/// A `for` loop moves its iterator. The optimiser has a call build it in the loop's own variable
/// only if that call:
///
/// - is not inlined;
/// - is known not to pass the address of its result on. Rust tells other crates so when the result
///   is moved out of a wrapper, such as this;
/// - cannot unwind, if the host has something to drop. Link-time optimisation sees that, as long as
///   the code of a frame has no path to a panic, not even an index or a division that cannot fail.
#[derive(Default)]
pub(crate) struct InPlace<T>(pub T);

impl Game {
    /// The default `T`, after `fill` has changed it and the game.
    ///
    /// The optimiser drops the copy out of a variable only if a single call wrote all of it, so even
    /// the default is written inside one.
    #[inline(always)]
    pub(crate) fn in_place<T: Default>(
        &mut self,
        fill: impl FnOnce(&mut Self, &mut T),
    ) -> InPlace<T> {
        InPlace(take(self.fill_slot(&mut MaybeUninit::uninit(), fill)))
    }

    /// As a method of `Game`, it is compiled with its callers even without link-time optimisation.
    #[inline(never)]
    fn fill_slot<'a, T: Default>(
        &mut self,
        slot: &'a mut MaybeUninit<T>,
        fill: impl FnOnce(&mut Self, &mut T),
    ) -> &'a mut T {
        let value = slot.write(T::default());
        fill(self, value);
        value
    }
}
