//! A hash of the state that is the same on every platform and in every release.

use super::{Game, Stage, State};
use crate::geometry::Kind;
use crate::mechanics::{Clear, LineClear};
use crate::rules::Digest;

/// Four planes of 80 bytes, 16 batches of 4, and the rest.
type StateDigest = Digest<{ 320 + 64 + 160 }>;

impl Game {
    /// A hash of all that decides later frames, the rules included, for finding desyncs.
    ///
    /// It is the same on every platform and in every release. It leaves out the button changes
    /// that are waiting and the time left over, so a game run by [`step`](Self::step) matches the
    /// same game run by [`tick`](Self::tick). It is no defence against forgery.
    pub fn checksum(&self) -> u64 {
        let mut digest = StateDigest::new();
        self.state.list(&mut digest);
        digest.finish()
    }
}

impl State {
    #[inline]
    fn list(&self, digest: &mut StateDigest) {
        // Every field is named, so that a new one cannot be left out by accident.
        let Self {
            rules: _,
            field,
            frame,
            stage,
            input,
            early,
            shift,
            piece,
            spin,
            fall,
            lock,
            soft_drop_pressed,
            held,
            hold_spent,
            queue,
            dealer,
            garbage,
            chains,
            score,
            lines,
            level: _,
            pieces,
            wake: _,
            known,
        } = self;
        let kind = |kind: Option<Kind>| kind.map_or(7, |kind| kind as u8);
        let (nibbles, queued) = queue.bits();
        let (stage_due, stage_facts) = describe(stage);
        let piece = piece.map_or([0xFF; 4], |piece| {
            [piece.kind as u8, piece.orientation as u8, piece.x as u8, piece.y as u8]
        });

        for plane in field.planes() {
            digest.bytes(plane);
        }
        digest.longs(&[known.rules_digest, *frame, *score, *pieces, dealer.rng, stage_due]);
        digest.longs(&shift.repeats());
        digest.longs(&[fall.since, lock.due]);
        digest.longs(&[nibbles as u64, (nibbles >> 64) as u64]);
        digest.words(&[*lines, fall.carried, dealer.bag.bits()]);
        digest.shorts(&[input.bits(), early.bits(), lock.left, chains.combo]);
        digest.bytes(&piece);
        digest.bytes(&stage_facts);
        digest.bytes(&[*spin as u8, shift.direction as u8, lock.resets, lock.lowest as u8]);
        digest.bytes(&[kind(*held), kind(dealer.last), queued]);
        digest.bytes(&[*soft_drop_pressed, *hold_spent, chains.back_to_back].map(u8::from));
        for batch in garbage.batches(*frame) {
            digest.bytes(&[batch.rows, batch.hole]);
            digest.shorts(&[batch.frames_left]);
        }
    }
}

/// When the stage's wait ends, and its other facts.
#[inline]
fn describe(stage: &Stage) -> (u64, [u8; 8]) {
    let plain = |tag| [tag, 0, 0, 0, 0, 0, 0, 0];
    match *stage {
        Stage::Falling => (0, plain(0)),
        Stage::Entering { due } => (due, plain(1)),
        Stage::Over(ending) => (ending as u64, plain(2)),
        Stage::Clearing { rows: LineClear { clear, closed }, due } => {
            let Clear { rows, spin, combo, back_to_back, perfect } = clear;
            let tag = closed.map_or(3, |closed| 4 + closed);
            let [low, high] = combo.to_le_bytes();
            (
                due,
                [
                    tag,
                    rows.lowest,
                    rows.mask,
                    spin as u8,
                    low,
                    high,
                    back_to_back.into(),
                    perfect.into(),
                ],
            )
        }
    }
}
