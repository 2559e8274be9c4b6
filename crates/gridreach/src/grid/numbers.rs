//! A rectangle of numbers, some of which may be missing.

use crate::{Cell, Error, Mask, Result, Samples, Value};

/// Row-major numbers of any type, borrowed without a copy or owned.
///
/// A cell is *missing* when it is NaN, equals a nodata value, or is in the mask of missing cells.
/// Missing cells are never selected and never dry.
///
/// ```
/// use gridreach::{Cell, Grid, Value};
///
/// let heights = [3i16, -9999, 4, 1, 5, 9];
/// let grid = Grid::new(&heights[..], 2, 3)?.with_nodata(-9999);
/// assert_eq!(grid.get(Cell::new(1, 2)), Some(Value::Int(9)));
/// # Ok::<(), gridreach::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grid<'a> {
    samples: Samples<'a>,
    rows: usize,
    cols: usize,
    pub(crate) nodata: Vec<Value>,
    pub(crate) missing: Option<Mask>,
}

impl<'a> Grid<'a> {
    /// A grid over a slice or a vector of exactly `rows * cols` numbers.
    pub fn new(samples: impl Into<Samples<'a>>, rows: usize, cols: usize) -> Result<Self> {
        let samples = samples.into();
        if rows.checked_mul(cols) != Some(samples.len()) {
            let len = samples.len();
            return Err(Error::Invalid(format!("{len} values do not fill {rows} rows of {cols}")));
        }
        Ok(Self { samples, rows, cols, nodata: Vec::new(), missing: None })
    }

    /// Marks the cells that equal `value` as missing, besides those that already are.
    #[must_use]
    pub fn with_nodata(mut self, value: impl Into<Value>) -> Self {
        self.nodata.push(value.into());
        self
    }

    /// Marks the cells of `mask` as missing, besides those that already are.
    pub fn with_missing(mut self, mut mask: Mask) -> Result<Self> {
        mask.expect_shape(self.rows, self.cols)?;
        if let Some(earlier) = &self.missing {
            mask.add(earlier)?;
        }
        self.missing = Some(mask);
        Ok(self)
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// All numbers as stored, row by row, missing ones too.
    pub fn samples(&self) -> &Samples<'a> {
        &self.samples
    }

    /// The number stored at `cell`, missing or not; `None` outside the grid.
    pub fn get(&self, cell: Cell) -> Option<Value> {
        let inside = cell.row < self.rows && cell.col < self.cols;
        inside.then(|| self.samples.get(cell.row * self.cols + cell.col))?
    }
}
