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
pub struct Kicks(
    /// By orientation and turn. An offset is a byte, `dy` over `dx`, and 0 ends a list.
    [[[u8; Self::MAX_OFFSETS]; 3]; 4],
);

impl Kicks {
    /// No kicks: a turn fits in place or not at all.
    pub const NONE: Self = Self([[[0; Self::MAX_OFFSETS]; 3]; 4]);

    /// As many as the half turns of SRS+ have.
    pub(crate) const MAX_OFFSETS: usize = 5;
    /// The furthest that a kick may go, in columns and in rows.
    pub(crate) const REACH: i8 = 3;

    /// The `(dx, dy)` offsets for one turn, with y up. The try in place is not one of them.
    #[inline]
    pub fn get(&self, from: Orientation, turn: Turn) -> impl Iterator<Item = (i8, i8)> + Clone {
        let packed = self.0[from as usize][turn as usize].iter().take_while(|&&byte| byte != 0);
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
        self.0[from as usize][turn as usize] = packed;
        Ok(())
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
        let [a, b, c, d, e] = self.0[from as usize][turn as usize];
        let all = u64::from_le_bytes([0, a, b, c, d, e, 0, 0]);
        let rests =
            core::iter::successors(Some(all), |&rest| Some(rest >> 8).filter(|&rest| rest != 0));
        rests.map(|rest| ((rest as i32) << 28 >> 28, i32::from(rest as i8) >> 4))
    }

    /// The table as it is kept, which the checksum covers.
    #[inline]
    pub(crate) fn bytes(&self) -> &[u8] {
        self.0.as_flattened().as_flattened()
    }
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
