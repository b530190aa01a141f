//! Returning events without copying them, for speed alone.
//!
//! They take a kilobyte or two, and a copy takes longer than most frames do. Rust has no way to ask
//! for a value to be built where the caller wants it, so the shapes here lead the optimiser there.
//! The `wide` benchmark shows whether it still follows.

use core::mem::{MaybeUninit, take};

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

impl<T: Default> InPlace<T> {
    /// The default `T`, after `fill` has changed it.
    ///
    /// The optimiser drops the copy out of a variable only if a single call wrote all of it, so even
    /// the default is written inside one.
    #[inline(always)]
    pub fn filled(fill: impl FnOnce(&mut T)) -> Self {
        Self(take(Self::write(&mut MaybeUninit::uninit(), fill)))
    }

    #[inline(never)]
    fn write(slot: &mut MaybeUninit<T>, fill: impl FnOnce(&mut T)) -> &mut T {
        let value = slot.write(T::default());
        fill(value);
        value
    }
}
