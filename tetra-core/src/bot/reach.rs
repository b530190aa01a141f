//! Every position that a piece can reach, found a whole set at a time.
//!
//! 1. Four shifted copies of the field give the positions where an orientation *fits*.
//! 2. A piece that starts clear above the stack reaches all that is open to the sky. One that does
//!    not starts from where it is.
//! 3. Shifts and falls flood from there.
//! 4. While a resting place is still unreached, turns into the unreached positions are tried.
//!
//! Most fields have no overhang that a piece fits under, and are done after step 2.

use super::Placements;
use super::spots::Spots;
use crate::geometry::{Arena, Kicks, Orientation, Piece, RotationSystem};

/// A piece in an arena, and how it turns.
#[derive(Clone, Copy)]
pub(super) struct Start<'a> {
    pub arena: Arena<'a>,
    pub rotation: &'a RotationSystem,
    pub piece: Piece,
}

/// The most words that a search needs: 40 rows and the air above them.
pub(super) const ALL_WORDS: usize = 12;

impl Start<'_> {
    /// Whether the piece can get its whole box at least `rows` rows above the stack. There it can
    /// take every orientation in every column.
    #[inline]
    pub fn clears_stack_by(self, rows: i8) -> bool {
        let shape = self.rotation.shape(self.piece.kind);
        let bottom = self.piece.y - shape.corner(self.piece.orientation).1;
        let bottom = bottom.min((self.arena.board.ceiling() - shape.size()) as i8);
        bottom >= self.arena.field.stack_height() as i8 + rows
    }

    /// Lists the resting places, searching no more rows than can matter.
    #[inline]
    pub fn list(self, placements: &mut Placements) {
        // A position that is not open to the sky has its box two rows or more below the top of the
        // stack. So no turn into one starts higher than this, and anything higher can be ignored.
        let has_sky = self.clears_stack_by(Kicks::REACH - 2);
        let stack = self.arena.field.stack_height();
        if has_sky && stack < 16 {
            Reach::<4>::list(self, true, placements);
        } else {
            self.list_on_tall_stack(has_sky, placements);
        }
    }

    #[inline(never)]
    fn list_on_tall_stack(self, has_sky: bool, placements: &mut Placements) {
        // Without the sky, the rows must also hold the kick that first gets there, and its box.
        let headroom = if has_sky { 1 } else { i32::from(Kicks::REACH) + 4 };
        if self.arena.field.stack_height() + headroom <= 28 {
            Reach::<7>::list(self, has_sky, placements);
        } else {
            Reach::<ALL_WORDS>::list(self, has_sky, placements);
        }
    }
}

/// For each orientation, where the piece fits and where it is known to get.
pub(super) struct Reach<'a, const WORDS: usize> {
    pub start: Start<'a>,
    /// Whether every position above the stack counts as reached.
    pub has_sky: bool,
    pub fits: [Spots<WORDS>; 4],
    pub reached: [Spots<WORDS>; 4],
}

impl<'a, const WORDS: usize> Reach<'a, WORDS> {
    #[inline(always)]
    fn list(start: Start<'a>, has_sky: bool, placements: &mut Placements) {
        let mut reach = Self::new(start, has_sky);
        if !reach.flood() {
            reach.turn_until(Self::has_every_resting_place);
        }
        for orientation in reach.distinct() {
            let resting =
                reach.fits[orientation as usize].resting() & reach.reached_as(orientation);
            placements.push(reach.piece(orientation, 0, 0), resting);
        }
    }

    /// Finds every position that the piece can reach.
    pub fn complete(start: Start<'a>, has_sky: bool) -> Self {
        let mut reach = Self::new(start, has_sky);
        reach.flood();
        reach.turn_until(|_| false);
        reach
    }

    #[inline(always)]
    fn new(start: Start<'a>, has_sky: bool) -> Self {
        Self { start, has_sky, fits: [Spots::NONE; 4], reached: [Spots::NONE; 4] }
    }

    /// Steps 1 to 3. Returns whether that is known to reach every resting place.
    #[inline(always)]
    fn flood(&mut self) -> bool {
        let (arena, shape) = (self.start.arena, self.start.rotation.shape(self.start.piece.kind));
        let mut is_done = self.has_sky;
        for (index, form) in shape.forms.into_iter().enumerate() {
            let twin = shape.twin(Orientation::ALL[index]) as usize;
            (self.fits[index], self.reached[index]) = if twin < index {
                (self.fits[twin], self.reached[twin])
            } else {
                let fits = Spots::fitting(arena, form);
                if !self.has_sky {
                    (fits & Spots::lowest(arena.board.ceiling() + 1 - form.height), Spots::NONE)
                } else if fits.has_roof() {
                    let reached = fits.open_to_sky().flooded(fits);
                    is_done &= (fits.resting() & !reached).is_empty();
                    (fits, reached)
                } else {
                    (fits, fits)
                }
            };
        }
        if !self.has_sky {
            self.enter_turning(self.start.piece);
        }
        is_done
    }

    /// Floods from `piece`, and from each orientation that it can turn to where it is.
    fn enter_turning(&mut self, piece: Piece) {
        let Start { arena, rotation, .. } = self.start;
        let turn = |piece, turn| rotation.turn(arena, piece, turn, true).map(|(piece, _)| piece);
        let [right, left] = [0, 1].map(|index| turn(piece, rotation.turns()[index]));
        let reverse = right.and_then(|piece| turn(piece, rotation.turns()[0]));
        for piece in [Some(piece), right, left, reverse].into_iter().flatten() {
            self.enter(piece);
        }
    }

    /// Floods from `piece`, which fits. Returns whether that reached anything new.
    pub fn enter(&mut self, piece: Piece) -> bool {
        let is_new = (piece.y as usize) < 4 * WORDS && !self.contains(piece);
        if is_new {
            let index = piece.orientation as usize;
            let (fits, reached) = (self.fits[index], &mut self.reached[index]);
            *reached = (*reached | fits.run_through(piece.x, piece.y).fallen(fits)).flooded(fits);
        }
        is_new
    }

    /// Whether `piece`, which fits and is within the rows searched, has been reached.
    fn contains(&self, piece: Piece) -> bool {
        let word = self.reached[piece.orientation as usize].0[piece.y as usize / 4];
        word >> (16 * (piece.y % 4) + piece.x) & 1 == 1
    }

    fn has_every_resting_place(&self) -> bool {
        self.distinct().all(|orientation| {
            (self.fits[orientation as usize].resting() & !self.reached_as(orientation)).is_empty()
        })
    }

    /// One orientation for each distinct set of cells.
    #[inline(always)]
    fn distinct(&self) -> impl Iterator<Item = Orientation> + use<'a, WORDS> {
        let shape = self.start.rotation.shape(self.start.piece.kind);
        Orientation::ALL.into_iter().filter(|&orientation| shape.twin(orientation) == orientation)
    }

    /// What is reached in any orientation whose twin is `first`.
    #[inline(always)]
    fn reached_as(&self, first: Orientation) -> Spots<WORDS> {
        let shape = self.start.rotation.shape(self.start.piece.kind);
        let twins = Orientation::ALL.into_iter().filter(|&other| shape.twin(other) == first);
        twins.fold(Spots::NONE, |spots, twin| spots | self.reached[twin as usize])
    }

    #[inline(always)]
    pub fn piece(&self, orientation: Orientation, x: i8, y: i8) -> Piece {
        self.start.rotation.piece(self.start.piece.kind, orientation, x, y)
    }
}
