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
        // There is always room, and a path to a panic would cost hosts a copy: see `InPlace`.
        let pushed = self.events.try_push(event);
        debug_assert!(pushed.is_ok(), "a frame has more than {MOST_IN_A_FRAME} events");
    }

    #[inline]
    fn is_empty(&self) -> bool {
        self.read as usize >= self.events.len()
    }

    #[inline]
    pub(super) fn has_room_for_a_frame(&self) -> bool {
        self.events.remaining_capacity() >= MOST_IN_A_FRAME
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
pub struct Events(
    /// Most steps are quiet, and `None` is one word for them to write and for the host to read.
    pub(super) Option<Busy>,
);

/// The events of a step that ran some frame.
#[derive(Clone, Debug, Default)]
pub(super) struct Busy {
    pub ready: FrameEvents,
    /// When `ready` could not take them all: the game as it was then, and the frames it had yet to
    /// run. Running them again gives the rest.
    pub rest: Option<(Game, u64)>,
}

impl Busy {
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
        let busy = self.0.as_mut()?;
        if busy.ready.is_empty() {
            busy.rest.as_ref()?;
            if IS_BARE_METAL {
                busy.refill();
            } else {
                *busy = core::mem::take(busy).refilled();
            }
        }
        busy.ready.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.as_ref().map_or((0, Some(0)), |Busy { ready, rest }| {
            (ready.len(), rest.is_none().then_some(ready.len()))
        })
    }
}

impl FusedIterator for Events {}
