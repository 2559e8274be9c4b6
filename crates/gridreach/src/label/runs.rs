//! The runs of a mask, numbered from 1 in row-major order.

use super::likeness::Likeness;
use crate::bits::{ones_through, set_bits, west_of};
use crate::simd::dispatch;
use crate::{Cell, Control, Error, Mask, Result, memory};
use std::borrow::Cow;
use std::ops::Range;

/// Cells between two reports of progress.
const CELLS_PER_BAND: usize = 1 << 22;

#[derive(Clone, Debug)]
pub(crate) struct Runs<'a> {
    mask: Cow<'a, Mask>,
    /// Present when runs also end where the value changes.
    pub likeness: Option<Likeness>,
    /// The number of the first run of each row, and one past the last run.
    firsts: Vec<u32>,
}

/// One row's cells, and those of them that may go on with a run from their left.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub cells: &'a [u64],
    joinable: &'a [u64],
}

/// 64 cells of a row.
#[derive(Clone, Copy)]
pub(super) struct Word {
    pub cells: u64,
    /// Where the cell to the left is set.
    pub west: u64,
    /// The first cells of runs.
    pub starts: u64,
}

impl Row<'_> {
    #[inline(always)]
    pub fn words(self) -> impl Iterator<Item = Word> {
        let mut previous = 0;
        self.cells.iter().zip(self.joinable).map(
            #[inline(always)]
            move |(&cells, &joinable)| {
                let west = west_of(cells, std::mem::replace(&mut previous, cells));
                Word { cells, west, starts: cells & !(west & joinable) }
            },
        )
    }

    /// Written without a carried value, so that it vectorises.
    #[inline(always)]
    fn count_runs(self) -> usize {
        let Some(first) = self.words().next() else { return 0 };
        let later = self.cells[1..].iter().zip(self.cells).zip(&self.joinable[1..]);
        let starts = |((&cells, &previous), &joinable): ((&u64, &u64), &u64)| {
            (cells & !(west_of(cells, previous) & joinable)).count_ones() as usize
        };
        first.starts.count_ones() as usize + later.map(starts).sum::<usize>()
    }
}

impl<'a> Runs<'a> {
    pub fn new(mask: Cow<'a, Mask>, likeness: Option<Likeness>, control: &Control) -> Result<Self> {
        let limit = |what| Error::Limit { what, limit: u32::MAX.into() };
        let rows = if mask.cols() == 0 { 0 } else { mask.rows() };
        u32::try_from(rows.max(mask.cols())).map_err(|_| limit("rows or columns"))?;
        let mut firsts = memory::filled(rows + 1, 1)?;
        let runs = Self { mask, likeness, firsts: Vec::new() };
        let mut end = 1;
        dispatch!(control, _ => {
            for (row, next_first) in firsts[1..].iter_mut().enumerate() {
                end += runs.row(row).count_runs();
                *next_first = end as u32;
            }
        });
        u32::try_from(end).map_err(|_| limit("runs of cells"))?;
        Ok(Self { firsts, ..runs })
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
        Row {
            cells,
            joinable: self.likeness.as_ref().map_or(cells, |likeness| likeness.west.row(row)),
        }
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
        for (index, Word { cells, west, starts }) in self.row(row).words().enumerate() {
            let ends = west & (!cells | starts);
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
