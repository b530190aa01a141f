//! The rules of play, frame by frame. The rules are `MODERN` at level 1 unless a test says so.

mod clearing;
pub mod clears;
mod dealing;
mod endings;
mod falling;
mod hold;
mod levels;
mod locking;
mod original_games;
mod scoring;
mod shifting;
mod spins;
mod turning;
mod versus;
