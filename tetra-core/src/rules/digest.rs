//! A hash of the rules that is the same on every platform and in every release.
//!
//! `Hash` promises neither, so each setting is listed here by hand. A setting added later must add
//! nothing while it has the value that keeps older rules as they were.

use arrayvec::ArrayVec;
use rapidhash::v3::{DEFAULT_RAPID_SECRETS, rapidhash_v3_inline, rapidhash_v3_nano_inline};

use super::Rules;
use crate::geometry::Orientation;
use crate::mechanics::{ClearTable, Goal, LevelUp, Lock, SoftDrop};

/// Rapidhash V3, whose output is fixed, in its compact form.
fn hash(bytes: &[u8]) -> u64 {
    rapidhash_v3_inline::<true, true, false>(bytes, &DEFAULT_RAPID_SECRETS)
}

/// Values laid end to end as little-endian bytes, to be hashed.
pub(crate) struct Digest<const CAPACITY: usize>(ArrayVec<u8, CAPACITY>);

impl<const CAPACITY: usize> Digest<CAPACITY> {
    #[inline]
    pub const fn new() -> Self {
        Self(ArrayVec::new_const())
    }

    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        let added = self.0.try_extend_from_slice(bytes);
        debug_assert!(added.is_ok(), "the digest is too small");
    }

    #[inline]
    pub fn shorts(&mut self, values: &[u16]) {
        values.iter().for_each(|value| self.bytes(&value.to_le_bytes()));
    }

    #[inline]
    pub fn words(&mut self, values: &[u32]) {
        values.iter().for_each(|value| self.bytes(&value.to_le_bytes()));
    }

    #[inline]
    pub fn longs(&mut self, values: &[u64]) {
        values.iter().for_each(|value| self.bytes(&value.to_le_bytes()));
    }

    #[inline]
    pub fn finish(&self) -> u64 {
        hash(&self.0)
    }
}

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
        // Every game links this, so it is the Nano variant: 2 KiB less flash on a Cortex-M0.
        rapidhash_v3_nano_inline::<true, false>(&digest.0, &DEFAULT_RAPID_SECRETS)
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
