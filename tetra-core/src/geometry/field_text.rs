//! A field as text.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::{Block, Board, Field, Kind};

/// The rows of a picture of cells, top row first, however it was indented or saved.
pub(super) fn picture_rows(text: &str) -> impl Iterator<Item = &str> + Clone {
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    text.split(['\n', '\r', '/']).map(str::trim).filter(|row| !row.is_empty())
}

impl FromStr for Field {
    type Err = ParseFieldError;

    fn from_str(text: &str) -> Result<Self, ParseFieldError> {
        let rows = picture_rows(text);
        let Some(first) = rows.clone().next() else {
            return Ok(Self::default());
        };
        let height = rows.clone().take(usize::from(Board::MAX_ROWS) + 1).count();
        if height > Board::MAX_ROWS.into() {
            return Err(ParseFieldError::TooManyRows);
        }

        let expected = first.chars().count();
        let mut field = Self::empty(Board::MAX_WIDTH, Board::MAX_ROWS);
        for (row, cells) in (1..).zip(rows) {
            let mut width = 0;
            for found in cells.chars() {
                let block = match (found, Kind::try_from(found)) {
                    ('.', _) => None,
                    ('#', _) => Some(Block::Garbage),
                    (_, Ok(kind)) => Some(Block::Piece(kind)),
                    _ => {
                        return Err(ParseFieldError::UnknownCell { row, column: width + 1, found });
                    }
                };
                if let (Some(block), 0..16) = (block, width) {
                    field.set(width as u8, (height - row) as u8, block);
                }
                width += 1;
            }
            if width != expected {
                return Err(ParseFieldError::Ragged { row, width, expected });
            }
            if !(Board::MIN_SIDE.into()..=Board::MAX_WIDTH.into()).contains(&width) {
                return Err(ParseFieldError::Width { width });
            }
        }
        field.resize(expected as u8, Board::MAX_ROWS);
        Ok(field)
    }
}

impl Field {
    fn write_rows(&self, f: &mut fmt::Formatter<'_>, separator: char) -> fmt::Result {
        for y in (0..self.stack_height()).rev() {
            for x in 0..self.width() {
                f.write_char(match self.get(x, y) {
                    None => '.',
                    Some(Block::Garbage) => '#',
                    Some(Block::Piece(kind)) => kind.letter(),
                })?;
            }
            if y > 0 {
                f.write_char(separator)?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_rows(f, '\n')
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Field(")?;
        self.write_rows(f, '/')?;
        f.write_str(")")
    }
}

/// Why some text is not a [`Field`]. Rows and columns count from 1 at the top left, as in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseFieldError {
    /// A character is not `.`, `#` or a kind's letter.
    #[non_exhaustive]
    UnknownCell {
        /// Its row.
        row: usize,
        /// Its column.
        column: usize,
        /// The character.
        found: char,
    },
    /// A row is not as wide as the first.
    #[non_exhaustive]
    Ragged {
        /// The row.
        row: usize,
        /// Its width.
        width: usize,
        /// The width of the first row.
        expected: usize,
    },
    /// The rows are not 4 to 16 cells wide.
    #[non_exhaustive]
    Width {
        /// Their width.
        width: usize,
    },
    /// There are more than 40 rows.
    TooManyRows,
}

impl fmt::Display for ParseFieldError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownCell { row, column, found } => write!(
                f,
                "row {row}, column {column} of the field is {found:?}: \
                 expected '.', '#' or one of I, O, T, S, Z, J, L"
            ),
            Self::Ragged { row, width, expected } => {
                write!(f, "row {row} of the field is {width} wide, but the first is {expected}")
            }
            Self::Width { width } => write!(f, "the field is {width} wide: expected 4 to 16"),
            Self::TooManyRows => f.write_str("the field has more than 40 rows"),
        }
    }
}

impl core::error::Error for ParseFieldError {}
