//! Any bytes as a save: they are refused, or give a game that keeps every invariant.

#![no_main]

use tetra_core::Game;
use tetra_fuzz::support::{Bytes, Choices, Seeded};
use tetra_fuzz::tools::{play_on, saved, sealed};
use tetra_fuzz::{forged, short_recording};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let choices = &mut Bytes(data);
    let calls = &mut Seeded::new(choices.byte().into());
    let forgery = forged(&saved(&short_recording(choices)), choices);
    for file in [data, &sealed(b'S', data), &forgery] {
        match Game::load(file) {
            Ok(game) => play_on(game, calls),
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
});
