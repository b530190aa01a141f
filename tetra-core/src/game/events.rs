//! The iterators that hand events to the host, with no allocator and no borrow of the game.

use core::iter::FusedIterator;

use arrayvec::ArrayVec;

use super::{Event, Game};

/// The most events in one frame:
///
/// | Stage | Events |
/// |---|---|
/// | Before any move | `Stalled`, `InputChanged`, `LevelChanged` |
/// | A wait ends | `Cleared`, `LevelChanged`, `RowsClosed`, `GarbageEntered`, `Spawned` |
/// | The piece moves | `Held`, `Spawned`, `Turned`, `Shifted`, `Fell` or `HardDropped` |
/// | It locks | `Locked`, `Attacked`, then as when a wait ends |
/// | Time is up | `GameOver` |
const MOST_IN_A_FRAME: usize = 3 + 5 + 5 + 7 + 1;

/// The spare room lets a step of a few usual frames do without a copy of the game.
const CAPACITY: usize = MOST_IN_A_FRAME + if IS_BARE_METAL { 1 } else { 4 };

/// A microcontroller is short of the flash and stack that this file spends on saving copies.
const IS_BARE_METAL: bool = cfg!(target_os = "none");

/// The events of one frame or call, in order. The game has advanced whether or not they are read.
#[derive(Clone, Debug, Default)]
pub struct FrameEvents {
    events: ArrayVec<Event, CAPACITY>,
    read: u32,
}

impl FrameEvents {
    #[inline]
    pub(super) fn push(&mut self, event: Event) {
        self.events.push(event);
    }

    #[inline]
    pub(super) fn has_room_for_a_frame(&self) -> bool {
        self.events.remaining_capacity() >= MOST_IN_A_FRAME
    }

    /// The events, passed through `wrap`, for a function to return.
    ///
    /// A move would copy the whole buffer, which takes longer than most frames do. With a known
    /// length, the optimiser writes only the events, straight to the caller.
    #[inline(always)]
    pub(crate) fn hand_over<T>(&mut self, wrap: impl Fn(Self) -> T) -> T {
        let exactly = |events: &[Event]| {
            let mut copy = Self::default();
            events.iter().for_each(|&event| copy.push(event));
            wrap(copy)
        };
        match self.events[..] {
            _ if IS_BARE_METAL => self.hand_over_all(wrap),
            [] => exactly(&[]),
            [a] => exactly(&[a]),
            [a, b] => exactly(&[a, b]),
            [a, b, c] => exactly(&[a, b, c]),
            [a, b, c, d] => exactly(&[a, b, c, d]),
            [a, b, c, d, e] => exactly(&[a, b, c, d, e]),
            _ => self.hand_over_all(wrap),
        }
    }

    #[inline(never)]
    fn hand_over_all<T>(&mut self, wrap: impl Fn(Self) -> T) -> T {
        wrap(core::mem::take(self))
    }
}

impl Iterator for FrameEvents {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        let event = *self.events.get(self.read as usize)?;
        self.read += 1;
        Some(event)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.events.len() - self.read as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for FrameEvents {}
impl FusedIterator for FrameEvents {}

/// The events of any number of frames, in order. The game has advanced whether or not they are
/// read.
#[derive(Clone, Debug, Default)]
pub struct Events {
    pub(super) ready: FrameEvents,
    /// When `ready` could not take them all: the game as it was then, and the frames it had yet to
    /// run. Running them again gives the rest.
    pub(super) rest: Option<(Game, u64)>,
}

impl Events {
    /// Runs the copy of the game on, for as many frames as fit the buffer.
    #[cold]
    fn refill(&mut self) {
        self.ready = FrameEvents::default();
        if let Some((game, frames)) = &mut self.rest {
            *frames = game.run(*frames, &mut self.ready);
            if *frames == 0 {
                self.rest = None;
            }
        }
    }

    /// [`refill`](Self::refill), by value. A borrow in the host's loop would stop the optimiser from
    /// building the events in place, and every step would then copy all of them.
    #[cold]
    #[inline(never)]
    fn refilled(mut self) -> Self {
        self.refill();
        self
    }
}

impl Iterator for Events {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        if self.ready.len() == 0 && self.rest.is_some() {
            if IS_BARE_METAL {
                self.refill();
            } else {
                *self = core::mem::take(self).refilled();
            }
        }
        self.ready.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.ready.len(), self.rest.is_none().then_some(self.ready.len()))
    }
}

impl FusedIterator for Events {}
