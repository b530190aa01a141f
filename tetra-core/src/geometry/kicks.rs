//! Where else to try a turn that does not fit in place.

use core::fmt;

use super::{Orientation, Turn};

/// For each turn, the offsets to try in order when the piece does not fit in place.
///
/// ```
/// use tetra_core::settings::Kicks;
/// use tetra_core::{Orientation, Rules, Turn};
///
/// // One column right, then one left, for every turn.
/// let mut kicks = Kicks::NONE;
/// for from in Orientation::ALL {
///     for turn in Turn::ALL {
///         kicks.set(from, turn, &[(1, 0), (-1, 0)])?;
///     }
/// }
/// let mut rules = Rules::MODERN;
/// rules.rotation.kicks = kicks;
/// # Ok::<(), tetra_core::settings::KickError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Kicks {
    /// By orientation and turn. An offset is a byte, `dy` over `dx`, and 0 ends a list.
    lists: [[[u8; Self::MAX_OFFSETS]; 3]; 4],
    /// A bit for each list that [dives](Self::dives), which would be slow for a search to work out.
    diving: u16,
}

impl Kicks {
    /// No kicks: a turn fits in place or not at all.
    pub const NONE: Self = Self { lists: [[[0; Self::MAX_OFFSETS]; 3]; 4], diving: 0 };

    /// As many as the half turns of SRS+ have.
    pub(crate) const MAX_OFFSETS: usize = 5;
    /// The furthest that a kick may go, in columns and in rows.
    pub(crate) const REACH: i8 = 3;

    /// The `(dx, dy)` offsets for one turn, with y up. The try in place is not one of them.
    #[inline]
    pub fn get(&self, from: Orientation, turn: Turn) -> impl Iterator<Item = (i8, i8)> + Clone {
        let packed = self.lists[from as usize][turn as usize].iter().take_while(|&&byte| byte != 0);
        packed.map(|&byte| ((byte << 4) as i8 >> 4, byte as i8 >> 4))
    }

    /// Replaces the `(dx, dy)` offsets for one turn, with y up. Leave out `(0, 0)`, which is always
    /// tried first.
    ///
    /// # Errors
    ///
    /// If there are more than five offsets, or one is `(0, 0)` or goes further than 3 either way.
    /// The table is then unchanged.
    pub const fn set(
        &mut self,
        from: Orientation,
        turn: Turn,
        offsets: &[(i8, i8)],
    ) -> Result<(), KickError> {
        if offsets.len() > Self::MAX_OFFSETS {
            return Err(KickError::TooMany { count: offsets.len() });
        }
        let (mut packed, mut index) = ([0; Self::MAX_OFFSETS], 0);
        while index < offsets.len() {
            let (dx, dy) = offsets[index];
            if dx == 0 && dy == 0 {
                return Err(KickError::InPlace);
            }
            if dx.saturating_abs() > Self::REACH || dy.saturating_abs() > Self::REACH {
                return Err(KickError::TooFar { dx, dy });
            }
            packed[index] = (dy as u8) << 4 | dx as u8 & 0xF;
            index += 1;
        }
        self.lists[from as usize][turn as usize] = packed;
        let bit = 1 << (3 * from as u8 + turn as u8);
        self.diving = if has_dive(offsets) { self.diving | bit } else { self.diving & !bit };
        Ok(())
    }

    /// Whether a turn that only a wall is in the way of can take the piece down two rows or more.
    /// No ready-made table does that.
    #[inline]
    pub(crate) const fn dives(&self) -> bool {
        self.diving != 0
    }

    /// [`set`](Self::set) for the tables of this crate, where a mistake stops the build.
    pub(super) const fn with(mut self, from: Orientation, turn: Turn, kicks: &[(i8, i8)]) -> Self {
        assert!(self.set(from, turn, kicks).is_ok());
        self
    }

    /// `(0, 0)` and then the offsets for one turn. They come out of one register, for a search.
    #[inline]
    pub(crate) fn tries(
        &self,
        from: Orientation,
        turn: Turn,
    ) -> impl Iterator<Item = (i32, i32)> + use<> {
        let [a, b, c, d, e] = self.lists[from as usize][turn as usize];
        let all = u64::from_le_bytes([0, a, b, c, d, e, 0, 0]);
        let rests =
            core::iter::successors(Some(all), |&rest| Some(rest >> 8).filter(|&rest| rest != 0));
        rests.map(|rest| ((rest as i32) << 28 >> 28, i32::from(rest as i8) >> 4))
    }

    /// The table as it is kept, which the checksum covers.
    #[inline]
    pub(crate) fn bytes(&self) -> &[u8] {
        self.lists.as_flattened().as_flattened()
    }
}

/// Whether an offset goes down two rows or more, with no try before it that clears a wall as well
/// and stays within a row of the piece.
const fn has_dive(mut offsets: &[(i8, i8)]) -> bool {
    // By `dx`, whether there has been such a try. The first is the one in place.
    let mut is_tried = [false, false, false, true, false, false, false];
    while let [(dx, dy), rest @ ..] = offsets {
        let is_tried = &mut is_tried[(*dx + Kicks::REACH) as usize];
        if *dy < -1 && !*is_tried {
            return true;
        }
        *is_tried |= dy.abs() <= 1;
        offsets = rest;
    }
    false
}

impl fmt::Debug for Kicks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let turns =
            Orientation::ALL.into_iter().flat_map(|from| Turn::ALL.map(|turn| (from, turn)));
        let kicks =
            turns.flat_map(|(from, turn)| self.get(from, turn).map(move |by| (from, turn, by)));
        f.debug_list().entries(kicks).finish()
    }
}

/// Why [`Kicks::set`] refused a list of offsets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KickError {
    /// The list is too long.
    #[non_exhaustive]
    TooMany {
        /// Its length.
        count: usize,
    },
    /// An offset goes too far.
    #[non_exhaustive]
    TooFar {
        /// Its columns.
        dx: i8,
        /// Its rows.
        dy: i8,
    },
    /// The list has `(0, 0)`.
    InPlace,
}

impl fmt::Display for KickError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (most, reach) = (Kicks::MAX_OFFSETS, Kicks::REACH);
        match self {
            Self::TooMany { count } => write!(f, "a turn has {count} kicks: expected 0 to {most}"),
            Self::TooFar { dx, dy } => {
                write!(f, "a kick is ({dx}, {dy}): expected -{reach} to {reach} each way")
            }
            Self::InPlace => {
                f.write_str("a kick is (0, 0), which is always tried first: leave it out")
            }
        }
    }
}

impl core::error::Error for KickError {}
