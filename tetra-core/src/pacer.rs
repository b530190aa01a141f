//! Wall-clock pacing for a host's main loop.

use core::time::Duration;

use crate::game::Game;

const SECOND: Duration = Duration::from_secs(1);
/// Under overload, a draw is forced this long after the last. It is half of a quarter second, since
/// a slow loop may just miss it and take as long again to come round.
const LONGEST_UNDRAWN: Duration = Duration::from_millis(125);
/// Short enough for the key that ends a pause to feel immediate.
const PAUSED_SLEEP: Duration = Duration::from_millis(50);

/// Tells a host's loop what `dt` to step by, whether to draw, and how long to sleep.
///
/// It does no I/O: each call takes `now`, a reading of any steady clock, from any origin.
///
/// - Every due frame runs, even when it is late, and rounding never adds up to drift.
/// - A late loop skips draws and never frames, but still draws four times a second.
/// - A loop with time to spare sleeps until the next frame is due.
/// - No time passes in a pause, and play resumes exactly where it was.
///
/// ```
/// use std::time::Instant;
/// use tetra_core::{Game, Input, Pacer, Rules};
///
/// let mut game = Game::new(Rules::TETRA, 42)?;
/// let clock = Instant::now();
/// let mut pacer = Pacer::new(clock.elapsed());
/// while game.frame() < 3 {
///     game.step(pacer.dt(clock.elapsed()), Input::NONE);
///     if pacer.should_draw(clock.elapsed(), &game) {
///         // Draw here.
///     }
///     std::thread::sleep(pacer.sleep_time(clock.elapsed(), &game));
/// }
/// # Ok::<(), tetra_core::BuildError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pacer {
    /// The reading up to which time has been given out or dropped.
    stepped: Duration,
    /// Time played before a pause began, and not yet given out.
    owed: Duration,
    is_paused: bool,
    drawn: Duration,
    /// The game's frame at the last question about drawing.
    frame: Option<u64>,
    second_began: Duration,
    counting: Rates,
    rates: Rates,
}

/// What happened in one second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rates {
    /// The frames that the game ran.
    pub updates: u32,
    /// The times that [`Pacer::should_draw`] said yes.
    pub draws: u32,
}

impl Pacer {
    /// Starts pacing at `now`.
    pub const fn new(now: Duration) -> Self {
        let none = Rates { updates: 0, draws: 0 };
        Self {
            stepped: now,
            owed: Duration::ZERO,
            is_paused: false,
            drawn: now,
            frame: None,
            second_began: now,
            counting: none,
            rates: none,
        }
    }

    /// The time to pass to [`Game::step`]: all that was played since the last call.
    #[must_use = "this time is given out only once"]
    pub fn dt(&mut self, now: Duration) -> Duration {
        self.catch_up(now);
        if self.is_paused { Duration::ZERO } else { core::mem::take(&mut self.owed) }
    }

    /// Whether to draw `game`, just stepped: yes unless its next frame is already due. Call this
    /// once each time round the loop, since it also does the counting.
    pub fn should_draw(&mut self, now: Duration, game: &Game) -> bool {
        let is_overdue = now.saturating_sub(self.drawn) >= LONGEST_UNDRAWN;
        let draws = is_overdue || !self.sleep_time(now, game).is_zero();
        if draws {
            self.drawn = now;
        }
        self.count(game.frame(), draws);
        draws
    }

    /// How long to sleep: until the next frame of `game` is due, or a short while in a pause.
    pub fn sleep_time(&self, now: Duration, game: &Game) -> Duration {
        if self.is_paused {
            return PAUSED_SLEEP;
        }
        let unstepped = now.saturating_sub(self.stepped).saturating_add(self.owed);
        game.time_to_next_frame().saturating_sub(unstepped)
    }

    /// Begins or ends a pause at `now`.
    pub fn set_paused(&mut self, now: Duration, is_paused: bool) {
        self.catch_up(now);
        if is_paused != self.is_paused {
            // The frames that are still owed belong to the first second after the pause.
            let owed = if is_paused { Duration::ZERO } else { self.owed };
            self.second_began = self.stepped.saturating_sub(owed);
            self.counting = Rates::default();
        }
        self.is_paused = is_paused;
    }

    /// Whether play is paused.
    pub const fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// The updates and draws of the last whole second. One that was partly paused does not count.
    pub const fn rates(&self) -> Rates {
        self.rates
    }

    fn catch_up(&mut self, now: Duration) {
        if !self.is_paused {
            self.owed = self.owed.saturating_add(now.saturating_sub(self.stepped));
        }
        self.stepped = self.stepped.max(now);
    }

    fn count(&mut self, frame: u64, draws: bool) {
        // A lower frame than before is a new game.
        let updates = frame.saturating_sub(self.frame.replace(frame).unwrap_or(frame));
        let Rates { updates: updated, draws: drawn } = &mut self.counting;
        *updated = updated.saturating_add(updates.try_into().unwrap_or(u32::MAX));
        *drawn = drawn.saturating_add(draws.into());

        let elapsed = self.stepped - self.second_began;
        if elapsed >= SECOND {
            self.rates = core::mem::take(&mut self.counting);
            self.second_began += Duration::from_secs(elapsed.as_secs());
        }
    }
}
