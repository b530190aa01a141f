//! Rules and their limits, and building a game.

mod builder;
mod each_setting;
mod limits;
mod reshaping;
