//! The pacer, on a fake clock.

use std::time::Duration;

use tetra_core::settings::{Curve, Speed};
use tetra_core::{Event, FRAME, Game, Input, Pacer};

use crate::scene::{modern, start};
use crate::support::{Choices, Seeded};

const MILLI: Duration = Duration::from_millis(1);
const SECOND: Duration = Duration::from_secs(1);
/// A clock may start anywhere.
const ORIGIN: Duration = Duration::from_millis(987_654_321);

/// A host whose work takes as long as a test says.
struct Host {
    now: Duration,
    pacer: Pacer,
    game: Game,
    stalls: usize,
}

/// One time round the loop: the frames run, whether it drew, and how long it slept.
type Round = (u64, bool, Duration);

impl Host {
    fn new() -> Self {
        let rules = modern(|rules| rules.gravity.curve = Curve::constant(Speed::OFF));
        Self { now: ORIGIN, pacer: Pacer::new(ORIGIN), game: start(rules, "", "O"), stalls: 0 }
    }

    fn update(&mut self) -> u64 {
        let before = self.game.frame();
        let events = self.game.step(self.pacer.dt(self.now), Input::NONE);
        self.stalls += events.filter(|event| matches!(event, Event::Stalled { .. })).count();
        self.game.frame() - before
    }

    fn round(&mut self, update_millis: u32, draw_millis: u32) -> Round {
        let frames = self.update();
        self.now += update_millis * MILLI;
        let draws = self.pacer.should_draw(self.now, &self.game);
        self.now += u32::from(draws) * draw_millis * MILLI;
        let sleep = self.pacer.sleep_time(self.now, &self.game);
        self.now += sleep;
        (frames, draws, sleep)
    }

    fn run_until(&mut self, time: Duration, update_millis: u32, draw_millis: u32) -> Vec<Round> {
        let mut rounds = Vec::new();
        while self.now < ORIGIN + time {
            assert!(rounds.len() < 1000, "the host spins");
            rounds.push(self.round(update_millis, draw_millis));
        }
        rounds
    }

    fn rates(&self) -> (u32, u32) {
        (self.pacer.rates().updates, self.pacer.rates().draws)
    }
}

#[test]
fn the_five_frames_of_the_tutorial() {
    let mut host = Host::new();
    host.now += FRAME;
    let rounds = [(3, 5), (3, 14), (20, 5), (14, 5), (3, 5)].map(|(update, draw)| {
        let (frames, draws, sleep) = host.round(update, draw);
        (frames, draws, !sleep.is_zero())
    });
    let (on_time, late) = ((1, true, true), (1, false, false));
    assert_eq!(rounds, [on_time, (1, true, false), late, late, on_time]);
    assert_eq!(host.now - ORIGIN, 100 * MILLI, "the sixth frame is on time");
}

#[test]
fn an_hour_has_216000_updates_at_any_rate() {
    const HOUR: Duration = Duration::from_secs(3600);
    let mut jitter = Seeded::new(1);
    for (hertz, is_jittery) in [(30, false), (60, false), (144, false), (1000, false), (60, true)] {
        let mut host = Host::new();
        for call in 1..=3600 * hertz {
            let late = if is_jittery { jitter.between(0, 16_000_000) } else { 0 };
            let time = Duration::from_nanos(call * 1_000_000_000 / hertz + late);
            host.now = ORIGIN + time.min(HOUR);
            host.update();
        }
        assert_eq!((host.game.frame(), host.stalls), (216_000, 0), "{hertz} Hz");
    }
}

#[test]
fn a_host_with_time_to_spare_wakes_once_a_frame_and_counts_each_second() {
    let mut host = Host::new();
    host.round(0, 0);
    host.run_until(SECOND, 1, 2);
    assert_eq!(host.rates(), (0, 0), "no second is over yet");
    let rounds = host.run_until(3 * SECOND + MILLI, 1, 2);
    assert!(
        rounds.iter().all(|&(frames, draws, sleep)| frames == 1 && draws && sleep > 13 * MILLI)
    );
    assert_eq!((rounds.len(), host.rates()), (121, (60, 60)));
}

#[test]
fn slow_draws_cost_no_update() {
    let mut host = Host::new();
    host.run_until(3 * SECOND + MILLI, 0, 50);
    assert_eq!((host.game.frame(), host.rates()), (180, (60, 20)));
}

#[test]
fn under_overload_draws_are_skipped_but_still_come_four_times_a_second() {
    for millis in [17, 20, 60, 110, 124, 125, 150, 199, 250] {
        let mut host = Host::new();
        let rounds = host.run_until(10 * SECOND, millis, 0);
        host.update();
        assert_eq!(u128::from(host.game.frame()), (host.now - ORIGIN).as_millis() * 60 / 1000);

        let draws: Vec<_> = rounds.iter().map(|round| round.1).collect();
        let most_skipped = draws.split(|&drew| drew).map(<[_]>::len).max().unwrap() as u32;
        assert!((most_skipped + 1) * millis <= 250, "at {millis} ms an update");
        assert_eq!(most_skipped > 0, millis < 125);
    }
}

#[test]
fn no_time_passes_in_a_pause_and_play_resumes_exactly_where_it_was() {
    let mut host = Host::new();
    host.now += 40 * MILLI;
    host.pacer.set_paused(host.now, true);
    let rounds = host.run_until(3 * SECOND, 0, 0);
    assert!(host.pacer.is_paused() && rounds.iter().all(|&round| round == (0, true, 50 * MILLI)));
    assert_eq!(host.rates(), (0, 20));

    host.now += 500 * SECOND;
    host.pacer.set_paused(host.now, false);
    assert!(!host.pacer.is_paused());
    assert_eq!(host.pacer.sleep_time(host.now, &host.game), Duration::ZERO, "two frames are owed");
    assert_eq!((host.round(0, 0), host.stalls), ((2, true, 10 * MILLI), 0));
}

#[test]
fn a_short_hitch_is_caught_up_and_a_stall_is_dropped() {
    for (gap, frames, stalls) in [(SECOND, 60, 0), (SECOND + MILLI, 1, 1), (90 * SECOND, 1, 1)] {
        let mut host = Host::new();
        host.now += gap;
        assert_eq!((host.round(0, 0), host.stalls), ((frames, true, FRAME), stalls));
        host.run_until(gap + 3 * SECOND, 0, 0);
        assert_eq!((host.game.frame(), host.rates()), (frames + 179, (60, 60)));
    }
}

#[test]
fn a_clock_that_steps_back_gives_no_time_twice() {
    let mut pacer = Pacer::new(ORIGIN);
    let dts = [9, 4, 10].map(|millis| pacer.dt(ORIGIN + millis * MILLI));
    assert_eq!(dts, [9 * MILLI, Duration::ZERO, MILLI]);
}

#[test]
fn a_new_game_does_not_upset_the_count() {
    let mut pacer = Pacer::new(ORIGIN);
    for (millis, frame) in [(0, 500), (600, 536), (700, 0), (1000, 18)] {
        let (now, mut game) = (ORIGIN + millis * MILLI, Host::new().game);
        game.advance(frame, Input::NONE);
        let _ = pacer.dt(now);
        pacer.should_draw(now, &game);
    }
    assert_eq!((pacer.rates().updates, pacer.rates().draws), (36 + 18, 4));
}

#[test]
fn a_second_that_was_partly_paused_is_never_reported() {
    let mut host = Host::new();
    host.run_until(2500 * MILLI, 0, 0);
    for (is_paused, until) in [(true, 3200), (false, 4100), (false, 4400), (false, 5400)] {
        host.pacer.set_paused(host.now, is_paused);
        host.run_until(until * MILLI, 0, 0);
        let (updates, draws) = host.rates();
        assert!(updates == 60 && (60..=61).contains(&draws), "{updates}, {draws} at {until} ms");
    }
}
