//! Every resting place of a piece, found a whole set at a time.
//!
//! 1. Four shifted copies of the field give the positions where an orientation *fits*.
//! 2. A piece that starts well above the stack reaches all of them that a straight drop does, and
//!    all that shifts and falls lead to from those.
//! 3. If that leaves any, or the piece starts lower, a [`Reach`] searches on.
//!
//! Most fields are done after step 2. This is compiled for a few heights, so that each of its sets
//! is a handful of registers.

use super::Placements;
use super::reach::Reach;
use super::spots::Spots;
use super::start::Start;
use crate::geometry::{Kicks, Orientation, Piece, Spin, Spins};

/// The most bands that a search needs: 40 rows and the air above them.
pub(super) const ALL_BANDS: usize = 6;

/// The [clearance](Start::clearance) from which a piece *has the sky*: it reaches every position
/// with nothing over it, and is as high as any turn into another can start, given kicks that go at
/// most so many `rows` down.
const fn sky_for_kicks(rows: i8) -> i8 {
    // A covered position has its box two rows or more below the top of the stack.
    if rows > 2 { rows - 2 } else { 0 }
}

impl Start<'_> {
    /// The resting places, searching no more rows than can matter.
    #[inline(always)]
    pub fn placements(self) -> Placements {
        let sky = sky_for_kicks(Kicks::REACH);
        if self.clearance() >= sky && self.arena.field.stack_height() < 16 {
            self.placements_in::<2, true>(sky)
        } else {
            self.placements_on_tall_stack()
        }
    }

    #[inline(never)]
    fn placements_on_tall_stack(mut self) -> Placements {
        let mut sky = sky_for_kicks(Kicks::REACH);
        if self.clearance() < sky {
            sky = sky_for_kicks(self.rotation.kicks_of(self.piece.kind).deepest());
        }
        if self.clearance() < sky {
            self = self.climbed(sky).unwrap_or(self);
        }
        let has_sky = self.clearance() >= sky;
        // Without the sky, the rows must also hold the kick that first gets there, and its box.
        let headroom = if has_sky { 1 } else { sky - 1 + Kicks::REACH + self.shape().size() as i8 };
        match (has_sky, self.arena.field.stack_height() as i8 + headroom) {
            (true, ..=24) => self.placements_apart::<3, true>(sky),
            (true, _) => self.placements_apart::<ALL_BANDS, true>(sky),
            (false, ..=24) => self.placements_apart::<3, false>(sky),
            (false, ..=32) => self.placements_apart::<4, false>(sky),
            (false, _) => self.placements_apart::<ALL_BANDS, false>(sky),
        }
    }

    /// Keeps each height's sets out of the stack frames of the others.
    #[inline(never)]
    fn placements_apart<const BANDS: usize, const HAS_SKY: bool>(self, sky: i8) -> Placements {
        self.placements_in::<BANDS, HAS_SKY>(sky)
    }

    #[inline(always)]
    fn placements_in<const BANDS: usize, const HAS_SKY: bool>(self, sky: i8) -> Placements {
        let [a, b, c, d] = self.survey_all::<BANDS>(HAS_SKY);
        let mut found = [a.resting, b.resting, c.resting, d.resting];
        let mut len = a.len + b.len + c.len + d.len;
        if !(a.unreached | b.unreached | c.unreached | d.unreached).is_empty() {
            let mut reach = self.reach::<BANDS, HAS_SKY>([a, b, c, d], sky);
            if !reach.search(Reach::has_every_resting_place) {
                found = core::array::from_fn(|index| found[index] & !reach.wanted[index]);
                len = found.iter().map(Spots::len).sum();
            }
        }
        Placements::new(self.piece.kind, self.shape().forms, &found, len)
    }

    /// The best spin of any turn that ends on the cells of `placement`, which is at rest.
    pub fn best_spin(&self, spins: Spins, placement: Piece) -> Spin {
        // A turn that ends on the stack starts at most a kick above it.
        if self.clearance() >= Kicks::REACH && self.arena.field.stack_height() < 24 {
            self.best_spin_in::<3, true>(spins, placement)
        } else {
            self.best_spin_in::<ALL_BANDS, false>(spins, placement)
        }
    }

    #[inline(never)]
    fn best_spin_in<const BANDS: usize, const HAS_SKY: bool>(
        &self,
        spins: Spins,
        placement: Piece,
    ) -> Spin {
        let mut reach = self.reach::<BANDS, HAS_SKY>(self.survey_all(HAS_SKY), Kicks::REACH);
        reach.search(|_| false);
        reach.best_spin(spins, placement)
    }

    #[inline(always)]
    fn reach<const BANDS: usize, const HAS_SKY: bool>(
        &self,
        [a, b, c, d]: [Survey<BANDS>; 4],
        sky: i8,
    ) -> Reach<'_, BANDS, HAS_SKY> {
        Reach {
            start: *self,
            sky,
            has_climbed: false,
            highest: self.box_bottom(),
            fits: [a.fits, b.fits, c.fits, d.fits],
            unreached: [a.unreached, b.unreached, c.unreached, d.unreached],
            wanted: [a, b, c, d].map(|survey| survey.resting & survey.unreached),
        }
    }

    /// Written out, since a loop would keep the sets in memory.
    #[inline(always)]
    fn survey_all<const BANDS: usize>(&self, has_sky: bool) -> [Survey<BANDS>; 4] {
        [
            self.survey(Orientation::Spawn, has_sky),
            self.survey(Orientation::Right, has_sky),
            self.survey(Orientation::Reverse, has_sky),
            self.survey(Orientation::Left, has_sky),
        ]
    }

    /// Steps 1 and 2. An orientation that repeats an earlier one's form gets empty sets.
    #[inline(always)]
    fn survey<const BANDS: usize>(&self, orientation: Orientation, has_sky: bool) -> Survey<BANDS> {
        let (arena, form, none) =
            (self.arena, self.shape().forms[orientation as usize], Spots::NONE);
        if orientation != Orientation::Spawn && self.shape().twin(orientation) != orientation {
            return Survey { fits: none, resting: none, len: 0, unreached: none };
        }
        let mut fits = Spots::fitting(arena, form);
        if !has_sky {
            fits = fits & Spots::lowest(arena.board.ceiling() + 1 - form.height);
        }
        let resting = fits.resting();
        let (len, unreached) = if !has_sky {
            (resting.len(), fits)
        } else if fits.has_roof() {
            (resting.len(), fits.covered().flooded(fits))
        } else {
            // One in each column, which spares a count of the bits.
            (u32::from(arena.board.width + 1 - form.width), none)
        };
        Survey { fits, resting, len, unreached }
    }
}

/// What is known of one orientation before any search.
#[derive(Clone, Copy)]
struct Survey<const BANDS: usize> {
    fits: Spots<BANDS>,
    /// Where it could rest, reached or not, and how many places that is.
    resting: Spots<BANDS>,
    len: u32,
    unreached: Spots<BANDS>,
}
