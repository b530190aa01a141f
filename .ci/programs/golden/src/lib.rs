//! The core's golden replays as constants, for targets that have no files.

#![no_std]

/// One golden replay.
pub struct Golden {
    /// The file.
    pub replay: &'static [u8],
    /// The game that it starts from, as a save.
    pub start: &'static [u8],
}

/// All of them, in the order of their file names.
pub static ALL: &[Golden] = &include!(concat!(env!("OUT_DIR"), "/all.rs"));
