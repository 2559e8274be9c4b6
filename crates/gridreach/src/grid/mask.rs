//! A set of cells, one bit each.

use crate::support::bits::{as_bytes, east_of, set_bits, transpose, west_of};
use crate::support::{memory, parallel};
use crate::{Cell, Control, Error, Result};
use std::fmt;

/// The cells that a thread fills as one task, between two reports of progress. Smaller bands
/// balance the threads better, and cost more calls.
const CELLS_PER_BAND: usize = 1 << 22;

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

    /// Writes a 1 for each set cell of `row` into `bytes`, which must hold a 0 for every column.
    /// Empty stretches are skipped, so the system need not back their pages with memory.
    #[doc(hidden)]
    pub fn unpack_row(&self, row: usize, bytes: &mut [u8]) {
        let unpacked = |word: u64| bytemuck::cast::<_, [u8; 64]>(word.to_le_bytes().map(as_bytes));
        let ((blocks, tail), words) = (bytes.as_chunks_mut::<64>(), self.row(row));
        for (block, &word) in blocks.iter_mut().zip(words).filter(|(_, word)| **word != 0) {
            *block = unpacked(word);
        }
        if let Some(&word) = words.get(blocks.len()) {
            tail.copy_from_slice(&unpacked(word)[..tail.len()]);
        }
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
        let (stride, last_word) = (self.stride(), self.last_word_cells());
        for row in self.words.chunks_exact_mut(stride.max(1)) {
            row.iter_mut().for_each(|word| *word = !*word);
            row[stride - 1] &= last_word;
        }
    }

    /// The bits of a row's last word that are cells.
    pub(crate) fn last_word_cells(&self) -> u64 {
        u64::MAX >> (self.cols.wrapping_neg() % 64)
    }

    /// The mask whose word `index` of each `row` is `word(row, index)`, with spare bits 0.
    #[inline(always)]
    pub(crate) fn from_words(
        rows: usize,
        cols: usize,
        mut word: impl FnMut(usize, usize) -> u64,
    ) -> Result<Self> {
        let mut mask = Self::new(rows, cols)?;
        for (row, words) in mask.words.chunks_exact_mut(cols.div_ceil(64).max(1)).enumerate() {
            for (index, slot) in words.iter_mut().enumerate() {
                *slot = word(row, index);
            }
        }
        Ok(mask)
    }

    /// Calls `fill` with the first row and the words of each band of rows, on several threads.
    pub(crate) fn fill_bands(
        &mut self,
        min_cells_per_thread: usize,
        stage: &'static str,
        control: &Control,
        fill: &(dyn Fn(usize, &mut [u64]) + Sync),
    ) -> Result<()> {
        if self.words.is_empty() {
            return Ok(());
        }
        let (rows, cols, stride) = (self.rows, self.cols, self.stride());
        let strips = parallel::split(control, rows, min_cells_per_thread.div_ceil(cols));
        let band_rows = strips[0].len().min(CELLS_PER_BAND.div_ceil(cols));
        let bands = self.words.chunks_mut(band_rows * stride).enumerate();
        parallel::map(&control.clone().with_threads(strips.len()), bands, |(band, words)| {
            fill(band * band_rows, words);
            control.step(stage, band * band_rows, rows)
        })
        .map(drop)
    }

    pub(crate) fn try_clone(&self) -> Result<Self> {
        let mut words = memory::with_capacity(self.words.len())?;
        words.extend_from_slice(&self.words);
        Ok(Self { words, ..*self })
    }

    /// The mask with rows and columns exchanged.
    pub(crate) fn transposed(&self) -> Result<Self> {
        self.transposed_to(|col| col)
    }

    /// As [`transposed`](Self::transposed), but column `col` becomes row `row_of(col)`.
    pub(crate) fn transposed_to(&self, row_of: impl Fn(usize) -> usize) -> Result<Self> {
        let mut turned = Self::new(self.cols, self.rows)?;
        let turned_stride = turned.stride();
        for index in 0..self.stride() {
            let cols = index * 64..self.cols.min(index * 64 + 64);
            let rows: Vec<usize> = cols.map(&row_of).collect();
            for turned_index in 0..turned_stride {
                let mut square =
                    std::array::from_fn(|row| self.shifted_word(turned_index * 64 + row, index, 0));
                if square.iter().all(|&word| word == 0) {
                    continue;
                }
                transpose(&mut square);
                for (row, word) in rows.iter().zip(square) {
                    turned.words[row * turned_stride + turned_index] = word;
                }
            }
        }
        Ok(turned)
    }

    /// Word `index` of `row`, with each cell replaced by the one `shift` (-1, 0 or 1) columns to its
    /// right. Cells outside the grid are clear.
    #[inline(always)]
    pub(crate) fn shifted_word(&self, row: usize, index: usize, shift: isize) -> u64 {
        if row >= self.rows {
            return 0;
        }
        let words = self.row(row);
        let beside = words.get(index.wrapping_add_signed(shift)).copied().unwrap_or(0);
        match shift {
            0 => beside,
            ..0 => west_of(words[index], beside),
            1.. => east_of(words[index], beside),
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
