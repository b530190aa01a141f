//! Serde, saves, replays and rollback.

mod replays;
mod saves;
mod tools;
