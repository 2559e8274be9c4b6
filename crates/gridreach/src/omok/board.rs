//! Stones on a board.

use crate::{Cell, Error, Grid, Result};
use std::fmt;

/// The colour of a stone, and of its player. Black moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stone {
    /// 1 in a grid.
    Black,
    /// 2 in a grid.
    White,
}

impl Stone {
    /// The other colour.
    pub fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// `black` or `white`.
impl fmt::Display for Stone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Black => "black",
            Self::White => "white",
        })
    }
}

const MAX_SIDE: usize = 64;

/// A step along a row, a column and each diagonal. Each goes forward in row-major order.
pub(super) const DIRECTIONS: [Direction; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];
pub(super) type Direction = (isize, isize);

/// The cell that is `steps` steps away. Before the first row or column, it wraps to a huge index.
pub(super) fn stepped(cell: Cell, (down, right): Direction, steps: isize) -> Cell {
    Cell::new(
        cell.row.wrapping_add_signed(down * steps),
        cell.col.wrapping_add_signed(right * steps),
    )
}

/// A position of five in a row, on a board of at most 64 by 64 points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OmokBoard {
    rows: usize,
    cols: usize,
    points: Vec<Option<Stone>>,
}

impl OmokBoard {
    /// An empty board.
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        if rows.max(cols) > MAX_SIDE {
            return Err(Error::Limit {
                what: "rows or columns on a board",
                limit: MAX_SIDE as u64,
            });
        }
        if rows.min(cols) == 0 {
            return Err(Error::Invalid("a board needs at least one point".into()));
        }
        Ok(Self { rows, cols, points: vec![None; rows * cols] })
    }

    /// Reads 0 as empty, 1 as black and 2 as white. Any other value is an error.
    pub fn from_grid(grid: &Grid<'_>) -> Result<Self> {
        let mut board = Self::new(grid.rows(), grid.cols())?;
        for cell in board.cells() {
            let Some(value) = grid.get(cell) else { continue };
            let stone = match value.to_f64() {
                0.0 => None,
                1.0 => Some(Stone::Black),
                2.0 => Some(Stone::White),
                _ => {
                    let value = value.or_missing();
                    let rule = "a point is 0 (empty), 1 (black) or 2 (white)";
                    return Err(Error::Invalid(format!("cell {cell} is {value}, but {rule}")));
                }
            };
            board.put(cell, stone);
        }
        Ok(board)
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The stone at `cell`; `None` on an empty point and off the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Stone> {
        if self.has(cell) { self.points[cell.row * self.cols + cell.col] } else { None }
    }

    /// Places or removes a stone. A cell off the board is an error.
    pub fn set(&mut self, cell: Cell, stone: Option<Stone>) -> Result<()> {
        if !self.has(cell) {
            return Err(Error::CellOutside { cell, rows: self.rows, cols: self.cols });
        }
        self.put(cell, stone);
        Ok(())
    }

    pub(super) fn put(&mut self, cell: Cell, stone: Option<Stone>) {
        self.points[cell.row * self.cols + cell.col] = stone;
    }

    #[inline]
    pub(super) fn has(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// All points, in row-major order.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    /// How many stones of this colour follow `cell` without a break, going `way` (1 or -1).
    pub(super) fn run(&self, cell: Cell, direction: Direction, way: isize, stone: Stone) -> isize {
        (1..)
            .take_while(|steps| self.get(stepped(cell, direction, way * steps)) == Some(stone))
            .count() as isize
    }
}
