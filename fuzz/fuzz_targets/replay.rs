//! Any bytes as a replay: they are refused, or can be verified, played and sought.

#![no_main]

use tetra_core::{Playback, Replay};
use tetra_fuzz::support::{Bytes, Seeded};
use tetra_fuzz::tools::{play_on, sealed};
use tetra_fuzz::{forged, short_recording};

/// A longer replay is valid, but would slow the fuzzer down.
const MOST_FRAMES: u64 = 100_000;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let choices = &mut Bytes(data);
    let forgery = forged(&short_recording(choices).to_replay().to_bytes(), choices);
    for file in [data, &sealed(b'R', data), &forgery] {
        match Replay::from_bytes(file) {
            Ok(replay) => check(replay),
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
});

fn check(replay: Replay) {
    assert_eq!(Replay::from_bytes(&replay.to_bytes()).as_ref(), Ok(&replay));
    let (first, last) = replay.frames().into_inner();
    assert!(last - first <= Replay::MAX_FRAMES);
    if last - first > MOST_FRAMES {
        return;
    }
    let Ok(end) = replay.verify() else { return };

    let mut playback = Playback::new(replay).unwrap();
    playback.seek(last);
    playback.seek(first.midpoint(last));
    playback.step(end.rules().clock.frame()).for_each(|event| assert!(event.frame() <= last));
    playback.seek(u64::MAX);
    assert!(playback.is_finished() && playback.game().checksum() == end.checksum());
    play_on(end, &mut Seeded::new(last));
}
