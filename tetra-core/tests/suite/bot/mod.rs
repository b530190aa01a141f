//! Placements, the paths to them, and the players built on those.

mod counts;
mod heuristic;
mod near_misses;
mod placing;
mod plain;
mod players;
mod search;
