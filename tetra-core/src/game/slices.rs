//! Real time for a player that looks at every frame.

use core::time::Duration;

use super::Game;

impl Game {
    /// Cuts `dt` into steps that each run at most one frame, so that a bot sees every frame before
    /// it chooses the input for the next. They add up to `dt`, and a stall stays in one piece.
    ///
    /// The last may run no frame, so a bot can be asked twice about the same one.
    ///
    /// ```
    /// use core::time::Duration;
    /// use tetra_core::bot::Greedy;
    /// use tetra_core::{Game, Rules};
    ///
    /// let (mut game, mut player) = (Game::new(Rules::MODERN, 42)?, Greedy::new());
    /// for dt in game.frame_slices(Duration::from_millis(500)) {
    ///     game.step(dt, player.input(&game));
    /// }
    /// assert_eq!(game.frame(), 30);
    /// # Ok::<(), tetra_core::BuildError>(())
    /// ```
    pub fn frame_slices(&self, mut dt: Duration) -> impl Iterator<Item = Duration> + use<> {
        let (clock, mut leftover) = (self.rules().clock, self.leftover);
        let is_stall = { leftover }.add(clock, dt).is_none();
        core::iter::from_fn(move || {
            let part = if is_stall { dt } else { dt.min(leftover.time_to(clock, 1)) };
            leftover.add(clock, part);
            dt -= part;
            (!part.is_zero()).then_some(part)
        })
    }
}
