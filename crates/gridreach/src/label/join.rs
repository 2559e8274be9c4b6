//! Unites the runs that touch.
//!
//! When two runs touch, the later start lies over or under the other run, so the contacts of 64
//! columns are one expression of the start bits. (At connectivity 8 each run reaches one cell further
//! right.) A run takes the set of the run above it without a branch. Only when it meets two different
//! sets is a real union needed, and those wait in a list, which keeps the mispredicted branches of
//! union-find out of the main loop.

use super::likeness::Likeness;
use super::runs::{Runs, Word};
use crate::support::bits::{ones_through, set_bits};
use crate::support::simd::dispatch;
use crate::support::{parallel, union_find};
use crate::{Connectivity, Control, Result};
use std::ops::Range;

/// Fewer runs are joined before a second thread has started.
const MIN_RUNS_PER_THREAD: usize = 1 << 15;

/// Room for waiting unions; a power of two, and more than twice what one word can add.
const MAX_WAITING: usize = 512;

/// Leaves in `parents` a union-find forest over all runs.
pub(super) fn join(
    runs: &Runs,
    connectivity: Connectivity,
    parents: &mut [u32],
    control: &Control,
) -> Result<()> {
    let min_rows = MIN_RUNS_PER_THREAD.saturating_mul(runs.rows()) / runs.end();
    let strips = parallel::split(control, runs.rows(), min_rows);
    let mut rest = &mut parents[1..];
    let tasks = strips.iter().map(|rows| {
        let len = runs.first(rows.end) - runs.first(rows.start);
        (rows.clone(), rest.split_off_mut(..len).unwrap_or_default())
    });
    parallel::map(control, tasks, |(rows, parents)| {
        join_strip(runs, rows, connectivity, parents, control)
    })?;
    for seam in strips[1..].iter().map(|rows| rows.start) {
        Joiner::new(runs, connectivity, 0).unite_row(seam, parents);
    }
    Ok(())
}

fn join_strip(
    runs: &Runs,
    rows: Range<usize>,
    connectivity: Connectivity,
    parents: &mut [u32],
    control: &Control,
) -> Result<()> {
    let first_run = runs.first(rows.start);
    let mut joiner = Joiner::new(runs, connectivity, first_run);
    for band in runs.bands(rows.clone()) {
        control.step("labelling", band.start - rows.start, rows.len())?;
        dispatch!(control, _ => {
            for row in band {
                joiner.add_row(row, row > rows.start, parents);
            }
        });
    }
    parents.iter_mut().for_each(|parent| *parent += first_run as u32);
    Ok(())
}

/// A word of a row, and the word above it.
#[derive(Clone, Copy)]
struct Pair {
    index: usize,
    upper: Word,
    lower: Word,
    /// The last runs that start before these words, above and below.
    runs_before: (u32, u32),
}

impl Pair {
    /// The last runs that start at or before `bit`, above and below.
    #[inline(always)]
    fn runs_at(self, bit: usize) -> (u32, u32) {
        let run =
            |before: u32, word: Word| before.wrapping_add(ones_through(word.starts, bit) as u32);
        (run(self.runs_before.0, self.upper), run(self.runs_before.1, self.lower))
    }

    /// The starts that lie over or under a run of the other row.
    #[inline(always)]
    fn touching(self, reach: u64) -> u64 {
        self.upper.starts & (self.lower.cells | self.lower.west & reach)
            | self.lower.starts & (self.upper.cells | self.upper.west & reach)
    }

    /// The starts in columns whose two cells are `alike`.
    #[inline(always)]
    fn starts_among(self, alike: u64) -> u64 {
        alike & (self.upper.starts | self.lower.starts)
    }
}

/// Calls `visit` for each word in which a run of `row` or of the row above starts.
#[inline(always)]
fn for_each_pair(runs: &Runs, first_run: usize, row: usize, mut visit: impl FnMut(Pair)) {
    let before = |row| runs.first(row).wrapping_sub(first_run + 1) as u32;
    let mut runs_before = (before(row - 1), before(row));
    let (upper, lower) = (runs.row(row - 1), runs.row(row));
    for (batch, (above, below)) in runs.busy.row(row - 1).iter().zip(runs.busy.row(row)).enumerate()
    {
        for index in set_bits(above | below).map(|bit| batch * 64 + bit) {
            let pair =
                Pair { index, upper: upper.word(index), lower: lower.word(index), runs_before };
            visit(pair);
            runs_before = pair.runs_at(63);
        }
    }
}

/// Works on a forest of the runs from `first_run` on, which it numbers from 0.
struct Joiner<'a> {
    runs: &'a Runs<'a>,
    /// All ones when a run also touches the cells diagonally beside it.
    reach: u64,
    first_run: usize,
    waiting: [[u32; 2]; MAX_WAITING],
}

impl<'a> Joiner<'a> {
    fn new(runs: &'a Runs, connectivity: Connectivity, first_run: usize) -> Self {
        Self {
            runs,
            reach: if connectivity.joins_corners() { u64::MAX } else { 0 },
            first_run,
            waiting: [[0; 2]; MAX_WAITING],
        }
    }

    /// Puts the runs of `row` into the forest.
    #[inline(always)]
    fn add_row(&mut self, row: usize, has_row_above: bool, parents: &mut [u32]) {
        let runs = self.runs;
        let own = runs.first(row) - self.first_run..runs.first(row + 1) - self.first_run;
        if own.is_empty() {
            return;
        }
        // Floor plans, game maps and enlarged pictures repeat most of their rows.
        if has_row_above
            && runs.likeness.is_none()
            && runs.first(row) - runs.first(row - 1) == own.len()
            && runs.row(row).cells == runs.row(row - 1).cells
        {
            return parents.copy_within(own.start - own.len()..own.start, own.start);
        }
        for (parent, run) in parents[own.clone()].iter_mut().zip(own) {
            *parent = run as u32;
        }
        if has_row_above {
            match &runs.likeness {
                None => {
                    let reach = self.reach;
                    self.adopt_row(row, parents, |pair| pair.touching(reach));
                }
                Some(Likeness { north, diagonals: None, .. }) => {
                    let north = north.row(row);
                    self.adopt_row(row, parents, |pair| pair.starts_among(north[pair.index]));
                }
                Some(_) => self.unite_row(row, parents),
            }
        }
    }

    /// Joins `row`, whose runs are each alone in a set, to the row above.
    #[inline(always)]
    fn adopt_row(&mut self, row: usize, parents: &mut [u32], contacts: impl Fn(Pair) -> u64) {
        let (mut last_run, mut last_set, mut waiting) = (u32::MAX, 0, 0);
        for_each_pair(
            self.runs,
            self.first_run,
            row,
            #[inline(always)]
            |pair| {
                for bit in set_bits(contacts(pair)) {
                    let (above, below) = pair.runs_at(bit);
                    let set = parents[parents[above as usize] as usize];
                    parents[below as usize] = set;
                    self.waiting[waiting % MAX_WAITING] = [last_set, set];
                    waiting += usize::from((below == last_run) & (set != last_set));
                    (last_run, last_set) = (below, set);
                }
                if waiting >= MAX_WAITING / 2 {
                    unite(parents, &self.waiting[..std::mem::take(&mut waiting)]);
                }
            },
        );
        unite(parents, &self.waiting[..waiting]);
    }

    /// Joins `row` to the row above, whatever sets its runs are in.
    #[inline(always)]
    fn unite_row(&self, row: usize, parents: &mut [u32]) {
        for_each_pair(
            self.runs,
            self.first_run,
            row,
            #[inline(always)]
            |pair| {
                let Pair { index, upper, lower, .. } = pair;
                let [straight, falling, rising] = match &self.runs.likeness {
                    None => [pair.touching(self.reach), 0, 0],
                    Some(Likeness { north, diagonals, .. }) => {
                        let north = north.row(row)[index];
                        let diagonal = |which: usize| {
                            diagonals
                                .as_ref()
                                .map_or(0, |planes| planes[which].row(row)[index] & !north)
                        };
                        [
                            pair.starts_among(north),
                            diagonal(0) & lower.starts,
                            diagonal(1) & upper.starts,
                        ]
                    }
                };
                // In a falling contact the upper cell is left of the bit; in a rising one, the lower.
                let kinds =
                    [(straight, 0, 0), (falling, upper.starts, 0), (rising, 0, lower.starts)];
                for (bits, upper_too_far, lower_too_far) in kinds {
                    for bit in set_bits(bits) {
                        let (above, below) = pair.runs_at(bit);
                        let above = above - (upper_too_far >> bit & 1) as u32;
                        union_find::union(
                            parents,
                            above,
                            below - (lower_too_far >> bit & 1) as u32,
                        );
                    }
                }
            },
        );
    }
}

#[inline(always)]
fn unite(parents: &mut [u32], pairs: &[[u32; 2]]) {
    for &[a, b] in pairs {
        union_find::union(parents, a, b);
    }
}
