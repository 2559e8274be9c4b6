//! Five in a row in files: positions, and records of games. [`read`] tells the format and hands over
//! to its module.

mod moves;
mod position;
mod psq;
mod sgf;
#[cfg(test)]
mod tests;

pub use moves::{column_name, point_name};

use crate::Input;
use gridreach::{Cell, Control, OmokBoard, OmokRule, Stone};
use gridreach_text::{Error, Result};
use std::borrow::Cow;

/// Room for a large SGF collection, of which only the first game is read, and for any single game.
const MAX_SGF_MIB: usize = 64;
const MAX_OTHER_MIB: usize = 1;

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

    fn of(input: &Input, text: &str) -> Self {
        match input.extension().as_deref() {
            _ if is_binary(text) && sgf::start(text) != Some(0) => Self::Position,
            _ if sgf::start(text).is_some() => Self::Sgf,
            _ if psq::has_header(text) => Self::Psq,
            _ if position::is_drawn(text) => Self::Position,
            _ if moves::is_list(text) => Self::Moves,
            Some("psq") => Self::Psq,
            Some("sgf") => Self::Sgf,
            _ => Self::Position,
        }
    }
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
}

impl Game {
    fn new(format: Format, start: OmokBoard) -> Self {
        Self { format, start, moves: Vec::new(), mentioned_rule: None }
    }

    fn play(&mut self, stone: Stone, cell: Option<Cell>) -> Result<()> {
        if self.moves.len() == MAX_MOVES {
            return Err(Error::new(format!("too many moves: the limit is {MAX_MOVES}")));
        }
        self.moves.push((stone, cell));
        Ok(())
    }

    /// Black, then White, and so on.
    fn play_in_turn(&mut self, cell: Option<Cell>) -> Result<()> {
        self.play([Stone::Black, Stone::White][self.moves.len() % 2], cell)
    }

    /// The point at `row` and `col`, which the file wrote as `written`.
    fn point(&self, row: Option<usize>, col: Option<usize>, written: &str) -> Result<Cell> {
        let (rows, cols) = (self.start.rows(), self.start.cols());
        match (row, col) {
            (Some(row), Some(col)) if row < rows && col < cols => Ok(Cell::new(row, col)),
            _ => Err(Error::new(format!(
                "{} is not a point of the {cols}×{rows} board",
                gridreach_text::escape::quoted(written)
            ))),
        }
    }

    fn mention_rule(&mut self, text: &str) {
        let text = text.to_ascii_lowercase();
        self.mentioned_rule = OmokRule::ALL.iter().copied().find(|rule| text.contains(rule.name()));
    }
}

/// Reads a position or a record. `size` is the side of the board when the file does not give one.
pub fn read(input: Input, format: Option<Format>, size: usize, control: &Control) -> Result<Game> {
    let name = input.name().to_owned();
    let parse = || {
        expect_size(&input, MAX_SGF_MIB)?;
        let text = decode(&input);
        if sgf::start(&text).is_none() || format.is_some_and(|format| format != Format::Sgf) {
            expect_size(&input, MAX_OTHER_MIB)?;
        }
        match format.unwrap_or_else(|| Format::of(&input, &text)) {
            Format::Psq => psq::read(&text),
            Format::Sgf => sgf::read(&text, size),
            Format::Moves => moves::read(&text, size),
            Format::Position if !is_binary(&text) && position::is_drawn(&text) => {
                position::read_drawn(&text)
            }
            Format::Position => position::read_numbers(input, control),
        }
    };
    parse().map_err(|error| error.in_file(name))
}

fn expect_size(input: &Input, max_mib: usize) -> Result<()> {
    if input.bytes().len() <= max_mib << 20 {
        return Ok(());
    }
    Err(Error::new(format!(
        "too large for a game: the limit is {MAX_OTHER_MIB} MiB, or {MAX_SGF_MIB} MiB for SGF"
    )))
}

/// Names and comments come in any encoding, and only the ASCII round them matters, so a guess needs
/// no note. But the second byte of a Chinese or Japanese character can be `]` or `\`, so an SGF's
/// own word counts.
fn decode(input: &Input) -> Cow<'_, str> {
    let bytes = input.bytes();
    let is_open = input.encoding().is_none() && str::from_utf8(bytes).is_err();
    match sgf::declared_encoding(bytes).filter(|_| is_open) {
        Some(encoding) => encoding.decode_lossily(bytes),
        None => input.text().unwrap_or_else(|_| String::from_utf8_lossy(bytes)),
    }
}

/// Images, arrays and workbooks all have a zero byte near their start.
fn is_binary(text: &str) -> bool {
    text.trim_end_matches('\0').bytes().take(64).any(|byte| byte == 0)
}
