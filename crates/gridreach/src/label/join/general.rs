//! Joins each row to as many as four earlier ones: the row above it, and in the plane in front the
//! rows level with it, above it and below it.

use super::waiting::Waiting;
use super::words::{Forest, Part, join_equal, join_set, rows_read};
use crate::grid::neighbours::Lattice;
use crate::label::runs::{Row, Runs, Word};
use crate::label::values::Values;
use crate::support::bits::set_bits;
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Control, Result};
use fearless_simd::Simd;
use std::ops::Range;

/// A row that takes part in joining one row; an empty one where there is none.
#[derive(Clone, Copy)]
struct Line<'a> {
    row: Row<'a>,
    busy: &'a [u64],
    /// The last run that starts before the next word.
    run_before: u32,
    first_cell: usize,
}

impl<'a> Line<'a> {
    #[inline(always)]
    fn new(runs: &'a Runs, row: usize, first_run: usize) -> Self {
        let run_before = runs.first(row).wrapping_sub(first_run + 1) as u32;
        let (busy, first_cell) = (runs.busy.row(row), row * runs.mask().cols());
        Self { row: runs.row(row), busy, run_before, first_cell }
    }

    #[inline(always)]
    fn empty(zeros: &'a [u64]) -> Self {
        Self { row: Row::whole(zeros), busy: zeros, run_before: 0, first_cell: 0 }
    }

    /// Moves on to word `index`. No run may start in the words that are passed over.
    #[inline(always)]
    fn advance_to(&mut self, index: usize) -> Part {
        let (word, run_before) = (self.row.word(index), self.run_before);
        self.run_before = run_before.wrapping_add(word.starts.count_ones());
        Part { word, run_before, first_cell: self.first_cell + index * 64 }
    }
}

pub(super) struct Joiner<'a> {
    runs: &'a Runs<'a>,
    values: Option<Values<'a>>,
    lattice: Lattice,
    /// Earlier rows are left out, and the forest numbers its runs from `first_run` as 0.
    first_row: usize,
    first_run: usize,
    /// Whether the rows' runs are not yet in the forest.
    is_new: bool,
    empty_row: Vec<u64>,
    waiting: Waiting,
}

impl<'a> Joiner<'a> {
    /// Builds a forest of the runs from `first_row` on.
    pub fn for_strip(
        runs: &'a Runs,
        values: Option<Values<'a>>,
        lattice: Lattice,
        first_row: usize,
    ) -> Result<Self> {
        let whole = Self::for_seams(runs, values, lattice)?;
        Ok(Self { first_row, first_run: runs.first(first_row), is_new: true, ..whole })
    }

    /// Adds to the finished forest of all runs.
    pub fn for_seams(runs: &'a Runs, values: Option<Values<'a>>, lattice: Lattice) -> Result<Self> {
        let (empty_row, waiting) = (memory::zeroed(runs.mask().stride())?, Waiting::new());
        Ok(Self {
            runs,
            values,
            lattice,
            first_row: 0,
            first_run: 0,
            is_new: false,
            empty_row,
            waiting,
        })
    }

    pub fn add_rows(&mut self, rows: Range<usize>, parents: &mut [u32], control: &Control) {
        let earlier_rows = match (self.lattice.shape.is_volume(), self.lattice.max_axes) {
            (false, _) => 1,
            (true, 1) => 2,
            (true, _) => 4,
        };
        macro_rules! add {
            ($earlier:literal, $values:expr) => {
                dispatch!(control, simd => for row in rows {
                    self.add_row::<_, $earlier>(simd, row, $values, parents);
                })
            };
        }
        match (self.values, earlier_rows) {
            (None, 4) => add!(4, None),
            (None, _) => add!(2, None),
            (Some(values), 1) => add!(1, Some(values)),
            (Some(values), 2) => add!(2, Some(values)),
            (Some(values), _) => add!(4, Some(values)),
        }
    }

    /// Joins `row` to the first `EARLIER` of its earlier neighbours.
    #[inline(always)]
    fn add_row<S: Simd, const EARLIER: usize>(
        &mut self,
        simd: S,
        row: usize,
        values: Option<Values>,
        parents: &mut [u32],
    ) {
        let Self { runs, first_row, first_run, lattice: Lattice { shape, max_axes }, .. } = *self;
        let own_runs = runs.first(row) - first_run..runs.first(row + 1) - first_run;
        if own_runs.is_empty() {
            return;
        }
        if self.is_new {
            for (parent, run) in parents[own_runs.clone()].iter_mut().zip(own_runs) {
                *parent = run as u32;
            }
        }
        let (empty, busy_stride) = (&self.empty_row[..], runs.busy.stride());
        macro_rules! line {
            ($exists:expr, $row:expr) => {
                match $exists && $row >= first_row {
                    true => Line::new(runs, $row, first_run),
                    false => Line::empty(empty),
                }
            };
        }
        let (row_in_plane, front) = (row % shape.rows(), row.wrapping_sub(shape.rows()));
        let (has_above, has_below) = (row_in_plane > 0, row_in_plane + 1 < shape.rows());
        let has_front = EARLIER > 1 && row >= shape.rows();
        let (mut own, below) = (line!(true, row), line!(has_below, row + 1).row);
        let mut earlier = [
            line!(has_above, row.wrapping_sub(1)),
            line!(has_front, front),
            line!(has_front && has_above, front.wrapping_sub(1)),
            line!(has_front && has_below, front.wrapping_add(1)),
        ];
        // All ones if a step may also move one column: first for the two nearer rows, then for the
        // others.
        let reaches = [2, 3].map(|axes| if max_axes >= axes { u64::MAX } else { 0 });

        let mut forest = Forest { parents, waiting: &mut self.waiting, len: 0 };
        for batch in 0..busy_stride {
            let mut busy = own.busy[batch];
            for line in &earlier[..EARLIER] {
                busy |= line.busy[batch];
            }
            for index in set_bits(busy).map(|bit| batch * 64 + bit) {
                let (own, mut parts) = (own.advance_to(index), [Part::default(); 4]);
                for (part, line) in parts.iter_mut().zip(&mut earlier).take(rows_read(EARLIER)) {
                    *part = line.advance_to(index);
                }
                if let Some(values) = values {
                    join_equal::<S, EARLIER>(simd, &mut forest, values, own, parts, reaches);
                } else {
                    let below = if EARLIER == 4 { below.word(index) } else { Word::default() };
                    join_set::<EARLIER>(&mut forest, own, parts, below, reaches);
                }
            }
        }
        forest.waiting.unite(forest.len, forest.parents);
    }
}
