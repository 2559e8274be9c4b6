//! Joins each row to as many as four earlier ones: the row above it, and in the plane in front the
//! rows level with it, above it and below it.
//!
//! Most contacts in a volume say nothing new. A contact is *bridged* when its two cells are also
//! joined through nearer neighbours, as the ends of a diagonal are through a third corner of their
//! square. Bridged contacts are found 64 at a time and skipped. A bridge only ever relies on
//! shorter steps or on earlier rows, so some contact of every chain is left to be joined.

use super::waiting::Waiting;
use crate::grid::neighbours::Lattice;
use crate::label::runs::{Row, Runs, Word};
use crate::label::values::Values;
use crate::support::bits::{ones_through, set_bits};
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

/// A word of a [`Line`].
#[derive(Clone, Copy, Default)]
struct Part {
    word: Word,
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

impl Part {
    /// The last run that starts at or before `bit`.
    #[inline(always)]
    fn run_at(self, bit: usize) -> usize {
        self.run_before.wrapping_add(ones_through(self.word.starts, bit) as u32) as usize
    }

    /// The same runs and values, each found under the bit to its right.
    #[inline(always)]
    fn shifted_east(self) -> Self {
        let word = Word { starts: self.word.starts << 1, ..self.word };
        Self { word, first_cell: self.first_cell.wrapping_sub(1), ..self }
    }
}

/// The forest while one row is joined.
struct Forest<'a> {
    parents: &'a mut [u32],
    waiting: &'a mut Waiting,
    len: usize,
}

impl Forest<'_> {
    /// Joins the runs of `own` and `earlier` at each bit of `contacts`.
    #[inline(always)]
    fn join(&mut self, own: Part, earlier: Part, contacts: u64) {
        if contacts == 0 {
            return;
        }
        for bit in set_bits(contacts) {
            let run = own.run_at(bit);
            let set = self.parents[self.parents[earlier.run_at(bit)] as usize];
            let old = self.parents[run];
            self.parents[run] = set.min(old);
            self.waiting.push_if(&mut self.len, (old as usize != run) & (old != set), [old, set]);
        }
        self.waiting.make_room(&mut self.len, self.parents);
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
        // All ones where a step may also move one column: beside the first two rows, and the others.
        let reaches = [2, 3].map(|axes| if max_axes >= axes { u64::MAX } else { 0 });

        let mut forest = Forest { parents, waiting: &mut self.waiting, len: 0 };
        for batch in 0..busy_stride {
            let mut busy = own.busy[batch];
            for line in &earlier[..EARLIER] {
                busy |= line.busy[batch];
            }
            for index in set_bits(busy).map(|bit| batch * 64 + bit) {
                let (own, mut parts) = (own.advance_to(index), [Part::default(); 4]);
                for (part, line) in parts.iter_mut().zip(&mut earlier) {
                    *part = line.advance_to(index);
                }
                if let Some(values) = values {
                    join_equal::<S, EARLIER>(simd, &mut forest, values, own, parts, reaches);
                } else {
                    join_set::<EARLIER>(&mut forest, own, parts, below.word(index), reaches);
                }
            }
        }
        forest.waiting.unite(forest.len, forest.parents);
    }
}

/// Joins a word of a mask to the words of its earlier rows.
#[inline(always)]
fn join_set<const EARLIER: usize>(
    forest: &mut Forest,
    own: Part,
    [above, front, front_above, front_below]: [Part; 4],
    below: Word,
    [near, far]: [u64; 2],
) {
    forest.join(own, above, own.word.touching(above.word, near));
    let bridged = above.word.widened(near) & front_above.word.widened(near);
    forest.join(own, front, own.word.touching(front.word, near) & !bridged);
    if EARLIER == 4 {
        let unbridged = |beside: Word| !(front.word.widened(far) | beside.widened(far));
        let upwards = own.word.touching(front_above.word, far) & unbridged(above.word);
        forest.join(own, front_above, upwards);
        forest.join(own, front_below, own.word.touching(front_below.word, far) & unbridged(below));
    }
}

/// As [`join_set`], where only equal values join. Values are read only where runs could meet anew.
#[inline(always)]
fn join_equal<S: Simd, const EARLIER: usize>(
    simd: S,
    forest: &mut Forest,
    values: Values,
    own: Part,
    earlier: [Part; 4],
    [near, far]: [u64; 2],
) {
    // The cells that equal the one above, and the one in front.
    let mut alike = [0; 2];
    for (which, &other) in earlier[..EARLIER].iter().enumerate() {
        let (reach, bridged) = match which {
            0 | 1 => (near, 0),
            2 => (far, alike[0] | alike[1]),
            _ => (far, alike[1]),
        };
        let both = own.word.cells & other.word.cells;
        let starts = (own.word.starts | other.word.starts) & !bridged;
        if both & starts != 0 {
            let equal = values.equal(simd, [own.first_cell, other.first_cell], both);
            forest.join(own, other, equal & starts);
            if let Some(alike) = alike.get_mut(which) {
                *alike = equal;
            }
        }
        // Runs meet only at a corner when one ends just where the other starts.
        let falling = own.word.starts & other.word.ends() & !bridged;
        let rising = other.word.starts & own.word.ends() & !(bridged << 1);
        if (falling | rising) & reach != 0 {
            let corners =
                [(own, other.shifted_east(), falling), (own.shifted_east(), other, rising)];
            for (own, other, wanted) in corners {
                if wanted != 0 {
                    let equal = values.equal(simd, [own.first_cell, other.first_cell], wanted);
                    forest.join(own, other, equal);
                }
            }
        }
    }
}
