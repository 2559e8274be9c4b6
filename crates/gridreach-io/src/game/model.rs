//! What every reader of games gives: a position, and the moves that follow it.

use gridreach::{Cell, OmokBoard, OmokRule, Stone};
use gridreach_text::{Error, Hint, Kind, Result};

/// Every point of the largest board, and as many passes.
const MAX_MOVES: usize = 2 * 64 * 64;

/// A format that games are read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are those of the formats")]
pub enum Format {
    Position,
    Psq,
    Sgf,
    Moves,
}

impl Format {
    /// Each format with its name for `--format`.
    pub const NAMES: [(Self, &str); 4] = [
        (Self::Position, "position"),
        (Self::Psq, "psq"),
        (Self::Sgf, "sgf"),
        (Self::Moves, "moves"),
    ];
}

/// A position, and the moves that follow it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// What it was read from.
    pub format: Format,
    /// The stones before the first move.
    pub start: OmokBoard,
    /// A move without a cell is a pass.
    pub moves: Vec<(Stone, Option<Cell>)>,
    /// The rule that the file mentions, which is only a hint.
    pub mentioned_rule: Option<OmokRule>,
    /// What was left out or assumed where another reading was plausible.
    pub notes: Vec<Hint>,
}

impl Game {
    pub(super) fn new(format: Format, start: OmokBoard) -> Self {
        Self { format, start, moves: Vec::new(), mentioned_rule: None, notes: Vec::new() }
    }

    pub(super) fn play(&mut self, stone: Stone, cell: Option<Cell>) -> Result<()> {
        if self.moves.len() == MAX_MOVES {
            return Err(Error::new(format!("too many moves: the limit is {MAX_MOVES}"))
                .of_kind(Kind::Limit));
        }
        self.moves.push((stone, cell));
        Ok(())
    }

    /// Black, then White, and so on.
    pub(super) fn play_in_turn(&mut self, cell: Option<Cell>) -> Result<()> {
        self.play([Stone::Black, Stone::White][self.moves.len() % 2], cell)
    }

    /// The point at `row` and `col`, which the file wrote as `written`.
    pub(super) fn point(
        &self,
        row: Option<usize>,
        col: Option<usize>,
        written: &str,
    ) -> Result<Cell> {
        let (rows, cols) = (self.start.rows(), self.start.cols());
        match (row, col) {
            (Some(row), Some(col)) if row < rows && col < cols => Ok(Cell::new(row, col)),
            _ => Err(Error::new(format!(
                "{} is not a point of the {cols}×{rows} board",
                gridreach_text::escape::quoted(written)
            ))),
        }
    }

    pub(super) fn mention_rule(&mut self, text: &str) {
        let text = text.to_ascii_lowercase();
        self.mentioned_rule = OmokRule::ALL.iter().copied().find(|rule| text.contains(rule.name()));
    }
}
