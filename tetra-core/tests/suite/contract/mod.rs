//! The contract that is written on `Game`, and the pacer that feeds it time.

mod allocation;
mod checksum;
mod events;
mod pacer;
mod sleep;
mod taps;
mod time;
mod view;
