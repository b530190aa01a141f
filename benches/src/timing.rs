//! Timing that holds up on a busy machine: the best of many short rounds, taken in turn.

use std::fmt;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// A round of work that is the same each time, and lasts about a millisecond.
pub struct Bench {
    /// How many frames, pieces or calls one round makes.
    pub units: u64,
    round: Box<dyn FnMut() -> Duration>,
}

impl Bench {
    /// Times `work` on what `prepare` makes. Making and dropping that are not timed.
    pub fn prepared<T>(
        units: u64,
        mut prepare: impl FnMut() -> T + 'static,
        mut work: impl FnMut(&mut T) + 'static,
    ) -> Self {
        assert!(units > 0, "a round must do some work");
        let round = move || {
            let mut subject = prepare();
            let start = Instant::now();
            work(black_box(&mut subject));
            start.elapsed()
        };
        Self { units, round: Box::new(round) }
    }

    /// Times `work` on each of `items`, which the optimiser cannot see, so many `times` over.
    pub fn each<T: 'static>(items: Vec<T>, times: u64, mut work: impl FnMut(&T) + 'static) -> Self {
        let units = times * items.len() as u64;
        let round = move |(): &mut ()| {
            for _ in 0..times {
                items.iter().for_each(|item| work(black_box(item)));
            }
        };
        Self::prepared(units, || (), round)
    }

    /// Runs one round, and returns the time of its timed part.
    pub fn round(&mut self) -> Duration {
        (self.round)()
    }
}

impl fmt::Debug for Bench {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bench").field("units", &self.units).finish_non_exhaustive()
    }
}

/// The best time of each bench, in nanoseconds a unit, after spending about `budget` on each.
///
/// They take turns, so that a slow spell of the machine falls on all of them alike.
pub fn race(benches: &mut [Bench], budget: Duration) -> Vec<f64> {
    /// Long enough for a round to find the caches warm from the one before.
    const TURN: Duration = Duration::from_millis(5);

    let mut best = vec![Duration::MAX; benches.len()];
    let deadline = Instant::now() + budget * benches.len() as u32;
    loop {
        for (bench, best) in benches.iter_mut().zip(&mut best) {
            let start = Instant::now();
            while {
                *best = bench.round().min(*best);
                start.elapsed() < TURN
            } {}
        }
        if Instant::now() >= deadline {
            let per_unit =
                |(bench, best): (&Bench, Duration)| best.as_secs_f64() * 1e9 / bench.units as f64;
            return benches.iter().zip(best).map(per_unit).collect();
        }
    }
}
