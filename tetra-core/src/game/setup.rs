//! From a setup to a valid game, through one checked step.

use core::fmt;

use super::{Game, Known, Stage, State};
use crate::geometry::{Arena, Board, Cell, Field, Kind, Orientation, Piece, Spin};
use crate::mechanics::{
    AutoShift, Chains, Dealer, Fall, GarbageQueue, Input, Leftover, LockTimer, Queue, Waiting,
};
use crate::rules::{Rules, RulesError};

/// The position to start from. It is apart from the rules so that [`Game::new`] need not copy them
/// into a builder, for which a microcontroller's stack has no room.
#[derive(Clone, Debug)]
pub(super) struct Setup {
    pub field: Field,
    pub queue: Queue,
    /// How many pieces were given, whether or not they fit the queue.
    pub supplied: usize,
    pub held: Option<Kind>,
    pub piece: Option<(Kind, Orientation, Cell)>,
    pub chains: Chains,
}

impl Setup {
    pub const EMPTY: Self = Self {
        field: Field::empty(0, 0),
        queue: Queue::EMPTY,
        supplied: 0,
        held: None,
        piece: None,
        chains: Chains { combo: 0, back_to_back: false },
    };

    #[inline]
    pub fn start(&self, rules: &Rules, seed: u64) -> Result<Game, BuildError> {
        self.check(rules)?;
        let (mut queue, mut dealer) = (self.queue, Dealer::new(seed));
        let piece = self.first_piece(rules, &mut queue, &mut dealer)?;
        // Before the game exists, so that the two can use the same stack.
        let rules_digest = rules.digest();
        let mut game = Game {
            state: State {
                rules: *rules,
                field: self.field,
                frame: 0,
                stage: Stage::Falling,
                input: Input::NONE,
                early: Input::NONE,
                shift: AutoShift::IDLE,
                piece: None,
                spin: Spin::None,
                fall: Fall::PARKED,
                lock: LockTimer::PARKED,
                soft_drop_pressed: false,
                held: self.held,
                hold_spent: false,
                queue,
                dealer,
                garbage: GarbageQueue::EMPTY,
                chains: self.chains,
                score: 0,
                lines: 0,
                level: rules.levels.start,
                pieces: 0,
                wake: 0,
                known: Known::new(rules, rules_digest, rules.levels.start),
            },
            waiting: Waiting::settled(Input::NONE),
            leftover: Leftover(0),
            seed,
        };
        game.state.field.resize(rules.board.width, rules.board.rows());
        game.state.put_in_play(piece);
        game.state.schedule();
        Ok(game)
    }

    fn check(&self, rules: &Rules) -> Result<(), BuildError> {
        rules.validate()?;
        check_field(&self.field, rules.board)?;
        if self.supplied > Queue::CAPACITY.into() {
            return Err(BuildError::TooManyPieces { count: self.supplied });
        }
        if self.held.is_some() && !rules.dealing.hold {
            return Err(BuildError::NoHold);
        }
        Ok(())
    }

    fn first_piece(
        &self,
        rules: &Rules,
        queue: &mut Queue,
        dealer: &mut Dealer,
    ) -> Result<Piece, BuildError> {
        let Rules { rotation, board, dealing, .. } = rules;
        let arena = Arena { board, field: &self.field };
        let (kind, piece) = if let Some((kind, orientation, corner)) = self.piece {
            queue.fill(dealing.previews, dealing.randomizer, dealer);
            let [x, y] = [corner.x, corner.y].map(|n| i8::try_from(n).unwrap_or(-1));
            (kind, Some(rotation.piece(kind, orientation, x, y)).filter(|piece| arena.fits(piece)))
        } else {
            let kind = queue.next(dealing, dealer).ok_or(BuildError::NoPiece)?;
            (kind, arena.admit(rotation.spawn(board, kind)))
        };
        piece.ok_or(BuildError::PieceBlocked { kind })
    }
}

impl Rules {
    /// `field` with the width and height that a game under these rules gives it, for a search on
    /// a bare field. Text has no height, and empty text has no width.
    ///
    /// ```
    /// use tetra_core::Rules;
    ///
    /// let field = Rules::TETRA.with_size(4, 8).fit("#..#".parse()?)?;
    /// assert_eq!((field.width(), field.height()), (4, 8));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the board's size is out of range, or the field has another width, too many rows or a
    /// full row.
    pub fn fit(&self, mut field: Field) -> Result<Field, BuildError> {
        self.validate_size()?;
        check_field(&field, self.board)?;
        field.resize(self.board.width, self.board.rows());
        Ok(field)
    }
}

fn check_field(field: &Field, board: Board) -> Result<(), BuildError> {
    if !field.is_empty() && field.width() != board.width.into() {
        return Err(BuildError::FieldWidth { width: field.width() as u8, expected: board.width });
    }
    if field.stack_height() > board.rows().into() {
        return Err(BuildError::FieldHeight {
            rows: field.stack_height() as u8,
            max: board.rows(),
        });
    }
    if let Some(y) = (0..field.stack_height()).find(|&y| field.row_mask(y) == field.full_row()) {
        return Err(BuildError::FullRow { y });
    }
    Ok(())
}

/// Why a game could not be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BuildError {
    /// A setting is out of range.
    Rules(RulesError),
    /// The starting field has another width than the rules'.
    #[non_exhaustive]
    FieldWidth {
        /// The field's width.
        width: u8,
        /// The rules' width.
        expected: u8,
    },
    /// The starting field has more rows than the rules keep.
    #[non_exhaustive]
    FieldHeight {
        /// Its rows.
        rows: u8,
        /// The most that it may have.
        max: u8,
    },
    /// A row of the starting field is full.
    #[non_exhaustive]
    FullRow {
        /// The row, from 0 at the floor.
        y: i32,
    },
    /// There are more pieces than the queue holds.
    #[non_exhaustive]
    TooManyPieces {
        /// How many were given.
        count: usize,
    },
    /// The rules leave the pieces to the host, which gave none.
    NoPiece,
    /// The first piece overlaps a block, or is outside the field.
    #[non_exhaustive]
    PieceBlocked {
        /// Its kind.
        kind: Kind,
    },
    /// A piece is held, but the rules have no hold.
    NoHold,
}

impl From<RulesError> for BuildError {
    fn from(error: RulesError) -> Self {
        Self::Rules(error)
    }
}

impl fmt::Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(error) => error.fmt(f),
            Self::FieldWidth { width, expected } => {
                write!(f, "the field is {width} wide, but `board.width` is {expected}")
            }
            Self::FieldHeight { rows, max } => {
                write!(f, "the field has {rows} rows: expected 0 to {max}")
            }
            Self::FullRow { y } => write!(f, "row {y} of the field, from 0 at the floor, is full"),
            Self::TooManyPieces { count } => {
                write!(f, "there are {count} pieces: expected 0 to {}", Queue::CAPACITY)
            }
            Self::NoPiece => f.write_str("`dealing.randomizer` is `Host`, but there are no pieces"),
            Self::PieceBlocked { kind } => {
                write!(f, "the first piece, {kind}, overlaps a block or is outside the field")
            }
            Self::NoHold => f.write_str("a piece is held, but `dealing.hold` is false"),
        }
    }
}

impl core::error::Error for BuildError {}
