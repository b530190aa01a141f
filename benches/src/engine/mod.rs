//! The two engines behind one interface, so that each workload is written once.

mod ours;
mod rival;

pub use ours::Ours;
pub use rival::Rival;
use tetra_core::Input;

use crate::input::Plan;

/// A game under `Rules::MODERN`, or as near to them as the engine goes.
pub trait Engine: Clone + 'static {
    /// The arguments of one call to the engine.
    type Call: Copy;

    /// A game with its first piece in play. Without `waits`, rows clear at once.
    fn new(seed: u64, waits: bool) -> Self;

    /// The cheapest calls that run 1/60 s with `input` down, when `held` was down before.
    fn frame_calls(held: Input, input: Input) -> Vec<Self::Call>;

    /// The cheapest calls that carry out `plan`, after the call `last`.
    fn piece_calls(last: Option<Self::Call>, plan: Plan) -> Vec<Self::Call>;

    /// Makes the calls, and passes every event to `black_box`.
    ///
    /// The game goes through `black_box` before each call, so the optimiser knows neither its
    /// rules nor its `dt`, and cannot merge one call with the next.
    fn run(&mut self, calls: &[Self::Call]);

    /// Whether the game has ended.
    fn is_over(&self) -> bool;

    /// How many pieces have locked.
    fn pieces(&self) -> u64;
}
