//! A hash of the rules that is the same on every platform and in every release.
//!
//! Each setting is listed here by hand. A setting added later must add nothing while it has the
//! value that keeps older rules as they were, and a variant added later must be its enum's last.

use super::{Digest, Rules};
use crate::geometry::Orientation;
use crate::mechanics::{ClearTable, Goal, LevelUp, Lock, SoftDrop};

/// The listing below comes to a little less than this.
type RulesDigest = Digest<512>;

impl Rules {
    /// A hash of all that decides how a game plays. The ghost and the pivots only show, and
    /// the stall limit decides no frame.
    pub(crate) fn digest(&self) -> u64 {
        let mut digest = RulesDigest::new();
        self.list_geometry(&mut digest);
        self.list_timing(&mut digest);
        self.list_rewards(&mut digest);
        digest.finish_small()
    }

    fn list_geometry(&self, digest: &mut RulesDigest) {
        let Self { board, rotation, dealing, .. } = self;
        digest.bytes(&[board.width, board.height, board.hidden_rows, board.spawn_row as u8]);
        digest.bytes(
            &[board.open_top, board.spawn_drop, rotation.half_turns, rotation.push_back]
                .map(u8::from),
        );
        for shape in &rotation.shapes {
            digest.shorts(&Orientation::ALL.map(|orientation| shape.mask(orientation)));
            digest.bytes(&[shape.size()]);
        }
        digest.bytes(rotation.kicks.bytes());
        digest.bytes(rotation.i_kicks.bytes());
        digest.bytes(&[self.spins as u8, self.lock_out as u8]);
        digest.bytes(&[dealing.randomizer as u8, dealing.previews, dealing.hold.into()]);
    }

    fn list_timing(&self, digest: &mut RulesDigest) {
        let Self { handling, gravity, waits, clock, .. } = self;
        digest.shorts(&[handling.das, handling.arr, waits.flash, waits.entry, clock.frame_rate]);
        digest.shorts(&waits.close);
        digest.bytes(&[handling.hard_drop, handling.early_input].map(u8::from));
        digest.bytes(&[gravity.keeps_remainder, gravity.soft_drop_carries].map(u8::from));
        gravity.curve.0.iter().for_each(|speed| digest.words(&[speed.0]));
        digest.words(&match gravity.soft_drop {
            SoftDrop::Off => [0, 0],
            SoftDrop::Times(factor) => [1, factor.into()],
            SoftDrop::Fixed(speed) => [2, speed.0],
            SoftDrop::Instant => [3, 0],
        });
        digest.shorts(&match self.lock {
            Lock::OnFailedFall => [0, 0, 0],
            Lock::Delay { frames, resets } => [1, frames, resets.into()],
        });
        digest.words(&match self.goal {
            Goal::Endless => [0, 0],
            Goal::Lines(lines) => [1, lines],
            Goal::Frames(frames) => [2, frames],
        });
    }

    fn list_rewards(&self, digest: &mut RulesDigest) {
        let Self { scoring, levels, versus, .. } = self;
        let ClearTable { plain, mini, full } = &scoring.clears;
        for points in [&plain[..], mini, full, &scoring.perfect, &[scoring.combo]] {
            digest.words(points);
        }
        digest.shorts(&[scoring.back_to_back_percent, scoring.soft_drop, scoring.hard_drop]);
        digest.bytes(&[scoring.multiplier as u8]);
        digest.words(&[levels.first, levels.start, levels.last]);
        digest.shorts(&match levels.up {
            LevelUp::Never => [0, 0, 0, 0],
            LevelUp::Frames(every) => [1, every as u16, (every >> 16) as u16, 0],
            LevelUp::Lines { every, rebate, rebate_floor } => [2, every, rebate, rebate_floor],
        });

        let (attack, ClearTable { plain, mini, full }) = (&versus.attack, &versus.attack.clears);
        for rows in [&plain[..], mini, full, &attack.combo, &[attack.back_to_back, attack.perfect]]
        {
            digest.bytes(rows);
        }
        digest.shorts(&[versus.delay]);
        digest.bytes(&[versus.rows_per_lock, versus.after_every_lock.into()]);
    }
}
