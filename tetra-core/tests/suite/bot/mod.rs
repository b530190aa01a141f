//! Placements, the paths to them, and the players built on those.

mod counts;
mod heuristic;
mod placing;
mod players;
mod search;
