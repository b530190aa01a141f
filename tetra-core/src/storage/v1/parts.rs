//! The stored form of the parts of a game.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Flaw, ensure};
use crate::game::{Game, Stage};
use crate::geometry::{Block, Board, Field, Kind, Orientation, Piece, RotationSystem, Rows, Spin};
use crate::mechanics::{Batch, Clear, Ending, GarbageQueue, Input, Leftover, LineClear, Waiting};

/// An index in I, O, T, S, Z, J, L.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(transparent)]
pub(in crate::storage) struct KindV1(u8);

impl KindV1 {
    pub fn new(kind: Kind) -> Self {
        Self(kind as u8)
    }

    pub fn restore(self) -> Result<Kind, Flaw> {
        Kind::from_index(self.0.into()).ok_or(Flaw::State("a kind of piece"))
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::storage) struct PieceV1 {
    kind: KindV1,
    /// Quarter turns clockwise.
    orientation: u8,
    x: u8,
    y: u8,
}

impl PieceV1 {
    pub fn new(piece: Piece) -> Self {
        let Piece { kind, orientation, x, y, form: _ } = piece;
        Self { kind: KindV1::new(kind), orientation: orientation as u8, x: x as u8, y: y as u8 }
    }

    pub fn restore(self, rotation: &RotationSystem) -> Result<Piece, Flaw> {
        let Self { kind, orientation, x, y } = self;
        ensure(
            orientation < 4 && x < Board::MAX_WIDTH && y < Board::MAX_ROWS + Board::AIR,
            "a piece",
        )?;
        let orientation = Orientation::ALL[usize::from(orientation)];
        Ok(rotation.piece(kind.restore()?, orientation, x as i8, y as i8))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Spin")]
pub(super) enum SpinV1 {
    None,
    Mini,
    Full,
}

/// The rows from the floor up. A row has four bits a cell, the leftmost lowest: 0 if it is empty, a
/// kind's index plus one, or 8 for garbage.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct FieldV1(ArrayVec<u64, 40>);

impl FieldV1 {
    pub fn new(field: &Field) -> Self {
        let code = |x, y| match field.get(x, y) {
            None => 0,
            Some(Block::Piece(kind)) => kind as u64 + 1,
            Some(Block::Garbage) => 8,
        };
        let row = |y| (0..field.width()).rfold(0, |row, x| row << 4 | code(x, y));
        Self((0..field.stack_height()).map(row).collect())
    }

    pub fn restore(&self, board: Board) -> Result<Field, Flaw> {
        let mut field = Field::empty(board.width, board.rows());
        for (y, &(mut row)) in (0..).zip(&self.0) {
            while row != 0 {
                let x = (row.trailing_zeros() / 4) as u8;
                let code = (row >> (4 * x) & 0xF) as u32;
                ensure(code <= 8 && x < board.width && y < board.rows(), "a block")?;
                field.set(x, y, Kind::from_index(code - 1).map_or(Block::Garbage, Block::Piece));
                row &= !(0xF << (4 * x));
            }
        }
        Ok(field)
    }
}

/// A wait holds the frame on which it ends.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Stage")]
pub(super) enum StageV1 {
    Falling,
    Clearing {
        #[serde(with = "LineClearV1")]
        rows: LineClear,
        due: u64,
    },
    Entering {
        due: u64,
    },
    Over(#[serde(with = "EndingV1")] Ending),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "LineClear")]
struct LineClearV1 {
    #[serde(with = "ClearV1")]
    clear: Clear,
    closed: Option<u8>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Clear")]
struct ClearV1 {
    #[serde(with = "RowsV1")]
    rows: Rows,
    #[serde(with = "SpinV1")]
    spin: Spin,
    combo: u16,
    back_to_back: bool,
    perfect: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rows")]
struct RowsV1 {
    lowest: u8,
    mask: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Ending")]
enum EndingV1 {
    BlockOut,
    LockOut,
    TopOut,
    LinesCleared,
    TimeUp,
    OutOfPieces,
}

#[derive(Serialize, Deserialize)]
pub(super) struct GarbageV1 {
    /// The frame from which the batches count their frames left.
    since: u64,
    /// The rows, hole and frames left of each batch, oldest first.
    batches: ArrayVec<(u8, u8, u16), 16>,
}

impl GarbageV1 {
    pub fn new(queue: &GarbageQueue) -> Self {
        let batches = queue
            .batches(queue.stamp)
            .map(|Batch { rows, hole, frames_left }| (rows, hole, frames_left));
        Self { since: queue.stamp, batches: batches.collect() }
    }

    pub fn restore(&self) -> Result<GarbageQueue, Flaw> {
        let mut queue = GarbageQueue::EMPTY;
        queue.stamp = self.since;
        for &(rows, hole, frames_left) in &self.batches {
            ensure(
                rows > 0 && queue.push(self.since, Batch { rows, hole, frames_left }),
                "garbage",
            )?;
        }
        Ok(queue)
    }
}

/// What the host has given to `step` and no frame has seen yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::storage) struct UnseenV1 {
    /// The buttons that change in each of the next four frames.
    changes: [u16; 4],
    /// The time since the last frame, in billionths of a frame.
    leftover: u32,
}

impl UnseenV1 {
    pub fn new(game: &Game) -> Self {
        let changes = [0, 16, 32, 48].map(|shift| (game.waiting.changes >> shift) as u16);
        Self { changes, leftover: game.leftover.0 }
    }

    pub fn restore(self, game: &mut Game) -> Result<(), Flaw> {
        let Self { changes, leftover } = self;
        ensure(leftover < 1_000_000_000, "leftover time")?;
        ensure(!game.is_over() || self == Self::default(), "input after its end")?;

        let (mut waiting, mut may_change) =
            (Waiting::settled(game.input()), game.rules().buttons());
        for changed in changes.map(Input::from_bits_retain) {
            // A button's changes take the next frames, with no gap.
            ensure(may_change.contains(changed), "waiting input")?;
            waiting.push(waiting.latest ^ changed);
            may_change = changed;
        }
        (game.waiting, game.leftover) = (waiting, Leftover(leftover));
        Ok(())
    }
}
