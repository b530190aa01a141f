//! The tests of `tetra-core`, through its public API. They are one binary so that they link once.

mod original_games;
mod properties;
mod simulation;
#[cfg(feature = "replay")]
mod storage;
mod strategies;
mod support;
