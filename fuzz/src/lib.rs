//! The generators and invariants of the test suite, for the fuzz targets.

#[path = "../../tetra-core/tests/suite/support/mod.rs"]
pub mod support;
#[path = "../../tetra-core/tests/suite/storage/tools.rs"]
pub mod tools;

use support::{Bytes, Choices, Seeded, random_call, random_game};
use tetra_core::Recorder;
use tools::{HEADER_LEN, record, sealed};

/// A short game that is decided by the next few `choices`.
pub fn short_recording(choices: &mut Bytes) -> Recorder {
    let seeded = &mut Seeded::new(choices.between(0, u16::MAX.into()));
    let mut recorder = Recorder::new(random_game(seeded));
    for _ in 0..choices.below(48) {
        let _ = record(&mut recorder, random_call(seeded));
    }
    recorder
}

/// A real `file` with the edits that the remaining `choices` describe, and a header to match.
///
/// From nothing, a fuzzer would seldom find valid rules, and never a valid CRC.
pub fn forged(file: &[u8], choices: &mut Bytes) -> Vec<u8> {
    let mut body = file[HEADER_LEN..].to_vec();
    while !choices.0.is_empty() && !body.is_empty() {
        // Counting from the end keeps an edit on the same field when the rules change in size.
        let at = body.len() - 1 - usize::from(choices.between(0, 0xFFFF) as u16) % body.len();
        match choices.below(5) {
            0 => body[at] = choices.byte(),
            1 => body[at] = body[at].wrapping_add(choices.pick(&[1, u8::MAX])),
            2 => body.insert(at, choices.byte()),
            3 => drop(body.remove(at)),
            // Makes a varint as large as one of its type can be.
            _ => drop(body.splice(at..at, vec![0xFF; choices.pick(&[2, 4, 8, 9])])),
        }
    }
    sealed(file[6], &body)
}
