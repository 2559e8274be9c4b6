//! A set of cells, one bit each.

use crate::{Cell, Error, Result, memory};
use std::fmt;

/// A set of cells in a grid: the foreground of an image, the open cells of a map.
///
/// ```
/// use gridreach::{Cell, Mask};
///
/// let diagonal = Mask::from_fn(3, 3, |cell| cell.row == cell.col)?;
/// assert_eq!(diagonal.count(), 3);
/// assert!(diagonal.contains(Cell::new(1, 1)));
/// # Ok::<(), gridreach::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Mask {
    rows: usize,
    cols: usize,
    /// Each row starts a new word. Column `c` is bit `c % 64` of word `c / 64`; spare bits are 0.
    words: Vec<u64>,
}

impl Mask {
    /// A mask with no cell set.
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        Ok(Self { rows, cols, words: memory::zeroed(rows.saturating_mul(cols.div_ceil(64)))? })
    }

    /// The cells for which `is_set` is true. [`Grid::select`](crate::Grid::select) is much faster.
    pub fn from_fn(rows: usize, cols: usize, mut is_set: impl FnMut(Cell) -> bool) -> Result<Self> {
        let mut mask = Self::new(rows, cols)?;
        for (row, words) in mask.words.chunks_exact_mut(cols.div_ceil(64).max(1)).enumerate() {
            for col in 0..cols {
                words[col / 64] |= u64::from(is_set(Cell { row, col })) << (col % 64);
            }
        }
        Ok(mask)
    }

    /// The height.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    #[inline]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Whether `cell` is set; false outside the grid.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows
            && cell.col < self.cols
            && self.words[cell.row * self.stride() + cell.col / 64] >> (cell.col % 64) & 1 != 0
    }

    /// Sets or clears one cell. A cell outside the grid is an error.
    #[inline]
    pub fn set(&mut self, cell: Cell, value: bool) -> Result<()> {
        self.expect_inside(cell)?;
        let index = cell.row * self.stride() + cell.col / 64;
        let word = &mut self.words[index];
        *word = *word & !(1 << (cell.col % 64)) | u64::from(value) << (cell.col % 64);
        Ok(())
    }

    /// How many cells are set.
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The cells that are set, in row-major order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.words.chunks_exact(self.stride().max(1)).enumerate().flat_map(|(row, words)| {
            words.iter().enumerate().flat_map(move |(index, &word)| {
                set_bits(word).map(move |bit| Cell { row, col: index * 64 + bit })
            })
        })
    }

    /// Sets every cell of `other`, which must have the same shape.
    pub fn add(&mut self, other: &Self) -> Result<()> {
        other.expect_shape(self.rows, self.cols)?;
        self.words.iter_mut().zip(&other.words).for_each(|(word, other)| *word |= other);
        Ok(())
    }

    /// Clears every cell of `other`, which must have the same shape.
    pub fn remove(&mut self, other: &Self) -> Result<()> {
        other.expect_shape(self.rows, self.cols)?;
        self.words.iter_mut().zip(&other.words).for_each(|(word, other)| *word &= !other);
        Ok(())
    }

    /// Sets the cells that were clear, and clears those that were set.
    pub fn invert(&mut self) {
        let (stride, last_word) = (self.stride(), u64::MAX >> (self.cols.wrapping_neg() % 64));
        for row in self.words.chunks_exact_mut(stride.max(1)) {
            row.iter_mut().for_each(|word| *word = !*word);
            row[stride - 1] &= last_word;
        }
    }

    /// Words per row.
    #[inline]
    pub(crate) fn stride(&self) -> usize {
        self.cols.div_ceil(64)
    }

    #[inline]
    pub(crate) fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride()..][..self.stride()]
    }

    #[inline]
    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }

    /// The caller leaves each row's spare bits 0.
    #[inline]
    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    #[inline]
    pub(crate) fn expect_inside(&self, cell: Cell) -> Result<()> {
        let Self { rows, cols, .. } = *self;
        if cell.row < rows && cell.col < cols {
            Ok(())
        } else {
            Err(Error::CellOutside { cell, rows, cols })
        }
    }

    pub(crate) fn expect_shape(&self, rows: usize, cols: usize) -> Result<()> {
        let (expected, found) = ((rows, cols), (self.rows, self.cols));
        if expected == found { Ok(()) } else { Err(Error::ShapeMismatch { expected, found }) }
    }
}

/// Draws the rows, with `#` for a cell that is set.
impl fmt::Debug for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Mask {}x{}", self.rows, self.cols)?;
        for row in 0..self.rows {
            let glyph = |col| if self.contains(Cell { row, col }) { '#' } else { '.' };
            write!(f, "\n{}", (0..self.cols).map(glyph).collect::<String>())?;
        }
        Ok(())
    }
}

/// The positions of the ones in `word`, lowest first.
#[inline(always)]
pub(crate) fn set_bits(word: u64) -> SetBits {
    SetBits(word)
}

pub(crate) struct SetBits(u64);

impl Iterator for SetBits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let bit = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(bit)
    }
}
