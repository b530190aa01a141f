//! The seven kinds of piece.

use core::fmt;

/// One of the seven kinds of piece. Its cells are up to the
/// [`RotationSystem`](crate::settings::RotationSystem).
///
/// `kind as usize` is the kind's index in [`Kind::ALL`].
///
/// ```
/// use tetra_core::Kind;
///
/// assert_eq!(Kind::try_from('t'), Ok(Kind::T));
/// assert_eq!(Kind::T.letter(), 'T');
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Kind {
    /// Four in a line.
    I,
    /// The square.
    O,
    /// Three in a line, and one on the middle.
    T,
    /// Two pairs, the upper one to the right.
    S,
    /// Two pairs, the upper one to the left.
    Z,
    /// Three in a line, and one on the left end.
    J,
    /// Three in a line, and one on the right end.
    L,
}

impl Kind {
    /// Every kind, in the order I, O, T, S, Z, J, L.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    /// The kind's capital letter.
    pub const fn letter(self) -> char {
        b"IOTSZJL"[self as usize] as char
    }

    /// The kind at `index` in [`Kind::ALL`].
    #[inline]
    pub(crate) fn from_index(index: u32) -> Option<Self> {
        // A match compiles to a comparison, where an index into `ALL` would also be a load.
        Some(match index {
            0 => Self::I,
            1 => Self::O,
            2 => Self::T,
            3 => Self::S,
            4 => Self::Z,
            5 => Self::J,
            6 => Self::L,
            _ => return None,
        })
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl TryFrom<char> for Kind {
    type Error = ParseKindError;

    /// Reads a kind's letter, in either case.
    fn try_from(letter: char) -> Result<Self, ParseKindError> {
        let is_named = |kind: &Self| kind.letter().eq_ignore_ascii_case(&letter);
        Self::ALL.into_iter().find(is_named).ok_or(ParseKindError { found: letter })
    }
}

/// A character that names no [`Kind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseKindError {
    /// The character.
    pub found: char,
}

impl fmt::Display for ParseKindError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is not a piece: expected one of I, O, T, S, Z, J, L", self.found)
    }
}

impl core::error::Error for ParseKindError {}
