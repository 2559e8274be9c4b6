//! The runs of a mask, numbered from 1 in row-major order.

use crate::support::bits::{ones_through, set_bits};
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Cell, Control, Error, Mask, Result};
use fearless_simd::{prelude::*, u64x4};
use std::borrow::Cow;
use std::ops::Range;

/// Cells between two reports of progress.
const CELLS_PER_BAND: usize = 1 << 22;

#[derive(Clone, Debug)]
pub(crate) struct Runs<'a> {
    mask: Cow<'a, Mask>,
    /// When runs also end where the value changes: the cells that equal their left neighbour.
    pub same_as_west: Option<Mask>,
    /// The number of the first run of each row, and one past the last run.
    firsts: Vec<u32>,
    /// A bit for each word of the mask in which a run starts. In real images these are few.
    pub busy: Mask,
}

/// One row's cells, and those of them that may go on with a run from their left.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub cells: &'a [u64],
    joinable: &'a [u64],
}

/// 64 cells of a row.
#[derive(Clone, Copy, Default)]
pub(super) struct Word {
    pub cells: u64,
    /// Where the cell to the left is set.
    pub west: u64,
    /// The first cells of runs.
    pub starts: u64,
}

impl Word {
    /// The cells just after runs.
    #[inline(always)]
    pub fn ends(self) -> u64 {
        self.west & (!self.cells | self.starts)
    }

    /// The cells, and where `reach` is set those to their right.
    #[inline(always)]
    pub fn widened(self, reach: u64) -> u64 {
        self.cells | self.west & reach
    }

    /// The starts of either word that lie over or under a run of the other, widened by `reach`.
    #[inline(always)]
    pub fn touching(self, other: Self, reach: u64) -> u64 {
        self.starts & other.widened(reach) | other.starts & self.widened(reach)
    }

    /// Whether no run starts or ends here.
    #[inline(always)]
    pub fn is_uniform(self) -> bool {
        self.starts | self.west & !self.cells == 0
    }

    /// Moves on to `next`, and gives the 64 cells from `bit` of the word that is left behind. Runs
    /// must have gaps between them.
    #[inline(always)]
    pub fn advance(&mut self, bit: usize, next: Option<Self>) -> Self {
        let left = std::mem::replace(self, next.unwrap_or_default());
        let shift = |low: u64, high: u64| low >> bit | high << 1 << (63 - bit);
        let (cells, west) = (shift(left.cells, self.cells), shift(left.west, self.west));
        Self { cells, west, starts: cells & !west }
    }
}

impl<'a> Row<'a> {
    /// A row whose runs end only at gaps.
    #[inline(always)]
    pub fn whole(cells: &'a [u64]) -> Self {
        Self { cells, joinable: cells }
    }

    #[inline(always)]
    pub fn words(self) -> impl Iterator<Item = Word> {
        // Carried as one bit, since a double shift is slow on AMD's processors.
        let mut carry = 0;
        self.cells.iter().zip(self.joinable).map(
            #[inline(always)]
            move |(&cells, &joinable)| {
                let west = cells << 1 | std::mem::replace(&mut carry, cells >> 63);
                Word { cells, west, starts: cells & !(west & joinable) }
            },
        )
    }

    #[inline(always)]
    pub fn word(self, index: usize) -> Word {
        let cells = self.cells[index];
        let west = cells << 1 | self.cells.get(index.wrapping_sub(1)).map_or(0, |word| word >> 63);
        Word { cells, west, starts: cells & !(west & self.joinable[index]) }
    }

    /// Counts the runs, and sets a bit of `busy` for each word in which one starts.
    #[inline(always)]
    fn survey<S: Simd>(self, simd: S, busy: &mut [u64]) -> usize {
        let (mut runs, mut index) = (u64x4::splat(simd, 0), 1);
        let fours = |words| <[u64]>::as_chunks::<4>(words).0.iter();
        let later = fours(&self.cells[1..]).zip(fours(&self.joinable[1..])).zip(fours(self.cells));
        for ((cells, joinable), previous) in later {
            let cells = u64x4::from_slice(simd, cells);
            let west = cells << 1 | u64x4::from_slice(simd, previous) >> 63;
            let starts = cells & !(west & u64x4::from_slice(simd, joinable));
            runs += starts.count_ones();
            let bits = !starts.simd_eq(0).to_bitmask() & 15;
            busy[index / 64] |= bits << (index % 64);
            if index % 64 == 61 {
                busy[index / 64 + 1] |= bits >> 3;
            }
            index += 4;
        }
        let mut runs = runs.reduce_sum() as usize;
        for index in (index..self.cells.len()).chain([0]) {
            let starts = self.word(index).starts;
            runs += starts.count_ones() as usize;
            busy[index / 64] |= u64::from(starts != 0) << (index % 64);
        }
        runs
    }
}

impl<'a> Runs<'a> {
    pub fn new(mask: Cow<'a, Mask>, same_as_west: Option<Mask>, control: &Control) -> Result<Self> {
        let limit = |what| Error::Limit { what, limit: u32::MAX.into() };
        let rows = if mask.cols() == 0 { 0 } else { mask.rows() };
        u32::try_from(rows.max(mask.cols())).map_err(|_| limit("rows or columns"))?;
        let (mut firsts, mut busy) =
            (memory::filled(rows + 1, 1)?, Mask::new(rows, mask.stride())?);
        let runs = Self { mask, same_as_west, firsts: Vec::new(), busy: Mask::new(0, 0)? };
        let (mut end, busy_stride) = (1, busy.stride().max(1));
        dispatch!(control, simd => {
            let lines = firsts[1..].iter_mut().zip(busy.words_mut().chunks_exact_mut(busy_stride));
            for (row, (next_first, busy)) in lines.enumerate() {
                end += runs.row(row).survey(simd, busy);
                *next_first = end as u32;
            }
        });
        u32::try_from(end).map_err(|_| limit("runs of cells"))?;
        Ok(Self { firsts, busy, ..runs })
    }

    pub fn mask(&self) -> &Mask {
        &self.mask
    }

    /// The rows that have cells.
    pub fn rows(&self) -> usize {
        self.firsts.len() - 1
    }

    /// The number of the first run in or after `row`.
    #[inline(always)]
    pub fn first(&self, row: usize) -> usize {
        self.firsts[row] as usize
    }

    /// One past the number of the last run.
    pub fn end(&self) -> usize {
        self.first(self.rows())
    }

    #[inline(always)]
    pub(super) fn row(&self, row: usize) -> Row<'_> {
        let cells = self.mask.row(row);
        Row { cells, joinable: self.same_as_west.as_ref().map_or(cells, |same| same.row(row)) }
    }

    /// The run that holds `cell`, or 0.
    pub fn run_at(&self, cell: Cell) -> usize {
        if !self.mask.contains(cell) {
            return 0;
        }
        let words = self.row(cell.row).words().take(cell.col / 64 + 1).enumerate();
        let started =
            words.map(|(index, word)| ones_through(word.starts, (cell.col - index * 64).min(63)));
        self.first(cell.row) - 1 + started.sum::<usize>()
    }

    /// `rows` in pieces that are done between two reports of progress.
    pub(super) fn bands(
        &self,
        rows: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = Range<usize>> + use<> {
        let height = CELLS_PER_BAND.div_ceil(self.mask.cols().max(64));
        rows.clone().step_by(height).map(move |top| top..rows.end.min(top + height))
    }

    /// Calls `visit` with the row, columns and label of every run, in order.
    pub(super) fn for_each_span(
        &self,
        run_labels: &[u32],
        control: &Control,
        mut visit: impl FnMut(usize, Range<usize>, usize),
    ) -> Result<()> {
        let most_runs = self.firsts.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0);
        let mut edges = memory::zeroed::<u32>(2 * most_runs as usize + 1)?;
        for band in self.bands(0..self.rows()) {
            control.step("measuring", band.start, self.rows())?;
            dispatch!(control, _ => {
                for row in band {
                    self.list_edges(row, &mut edges);
                    let labels = &run_labels[self.first(row)..self.first(row + 1)];
                    for (&[start, end], &label) in edges.as_chunks().0.iter().zip(labels) {
                        visit(row, start as usize..end as usize, label as usize);
                    }
                }
            });
        }
        Ok(())
    }

    /// Writes the start and the end of each run of `row`, in turn.
    #[inline(always)]
    fn list_edges(&self, row: usize, edges: &mut [u32]) {
        let mut len = 0;
        for (index, word) in self.row(row).words().enumerate() {
            let (starts, ends) = (word.starts, word.ends());
            for bit in set_bits(starts | ends) {
                let col = (index * 64 + bit) as u32;
                edges[len] = col;
                len += 1;
                if (starts & ends) >> bit & 1 != 0 {
                    edges[len] = col;
                    len += 1;
                }
            }
        }
        // Ends a run that fills the last word to its last bit.
        edges[len] = self.mask.cols() as u32;
    }
}
