//! The size line that judges put above a grid, and the errors for rows that do not fit.

use gridreach_text::{Error, Hint};

/// What a line such as `4 6`, or `5` for a square, promises: rows and columns in either order.
#[derive(Clone, Copy)]
pub struct Size([usize; 2]);

impl Size {
    pub const DESCRIPTION: &str = "a line gives the size";

    pub fn of(line: &str) -> Option<Self> {
        // A spreadsheet may pad the size line with separators, but a very long line is a row of
        // cells.
        let line = &line[..line.floor_char_boundary(256)];
        let mut words = line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
        let mut side =
            || words.next().map(|word| word.parse().ok().filter(|_| !word.starts_with('0')));
        match (side()??, side(), side()) {
            (side, None, _) => Some(Self([side, side])),
            (first, Some(second), None) => Some(Self([first, second?])),
            _ => None,
        }
    }

    /// The other side, if `side` is one of the two.
    pub fn beside(self, side: usize) -> Option<usize> {
        self.0.iter().position(|&it| it == side).map(|at| self.0[1 - at])
    }

    pub fn mismatch(self, rows: usize, cols: usize) -> Error {
        let [a, b] = self.0;
        Error::new(format!(
            "this line gives the size {a} by {b}, but {rows} rows of {cols} cells follow"
        ))
        .with_help("correct the line, or remove it")
    }
}

pub fn ragged(found: usize, expected: usize) -> Error {
    Error::new(format!("this row has {found} cells, but the first has {expected}"))
        .with_help("every row of a grid has the same number of cells")
}

pub fn as_characters() -> Hint {
    Hint::default().choice("format", "characters").text(" takes each character as a cell")
}
