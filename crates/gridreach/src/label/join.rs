//! Unites the runs that touch.
//!
//! When two runs touch, the later start lies over or under the other run, so the contacts of 64
//! columns are one expression of the start bits. (At connectivity 8 each run reaches one cell further
//! right.) A run takes the set of the run above it without a branch. Only when it meets two different
//! sets is a real union needed, and those wait in a list, which keeps the mispredicted branches of
//! union-find out of the main loop.

use super::runs::Runs;
use crate::bits::{ones_through, set_bits};
use crate::simd::dispatch;
use crate::{Connectivity, Control, Result, parallel, union_find};
use std::ops::Range;

/// Fewer runs are joined before a second thread has started.
const MIN_RUNS_PER_THREAD: usize = 1 << 15;

/// Room for waiting unions; a power of two, and more than one word can add.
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
        let mut joiner = Joiner::new(parents, 0);
        joiner.join_row::<true>(runs, seam, connectivity);
        joiner.unite_waiting();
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
    let mut joiner = Joiner::new(parents, first_run);
    for band in runs.bands(rows.clone()) {
        control.step("labelling", band.start - rows.start, rows.len())?;
        dispatch!(control, _ => {
            for row in band {
                let own = runs.first(row) - first_run..runs.first(row + 1) - first_run;
                for (parent, run) in joiner.parents[own.clone()].iter_mut().zip(own) {
                    *parent = run as u32;
                }
                if row > rows.start {
                    joiner.join_row::<false>(runs, row, connectivity);
                    joiner.unite_waiting();
                }
            }
        });
    }
    parents.iter_mut().for_each(|parent| *parent += first_run as u32);
    Ok(())
}

struct Joiner<'a> {
    /// The forest of the runs from `first_run` on, which it numbers from 0.
    parents: &'a mut [u32],
    first_run: usize,
    waiting: [[u32; 2]; MAX_WAITING],
    waiting_len: usize,
}

impl<'a> Joiner<'a> {
    fn new(parents: &'a mut [u32], first_run: usize) -> Self {
        Self { parents, first_run, waiting: [[0; 2]; MAX_WAITING], waiting_len: 0 }
    }

    /// Joins `row` to the row above. At a `SEAM` between strips its runs are in sets already.
    #[inline(always)]
    fn join_row<const SEAM: bool>(&mut self, runs: &Runs, row: usize, connectivity: Connectivity) {
        let reach = if connectivity == Connectivity::Eight { u64::MAX } else { 0 };
        // The last run that started before the current word.
        let mut upper_run = runs.first(row - 1).wrapping_sub(self.first_run + 1);
        let mut lower_run = runs.first(row).wrapping_sub(self.first_run + 1);
        let (mut last_run, mut last_set) = (usize::MAX, 0);
        for (index, (upper, lower)) in
            runs.row(row - 1).words().zip(runs.row(row).words()).enumerate()
        {
            if upper.starts | lower.starts == 0 {
                continue;
            }
            let runs_at = |bit| {
                let upper = upper_run.wrapping_add(ones_through(upper.starts, bit));
                (upper, lower_run.wrapping_add(ones_through(lower.starts, bit)))
            };
            let contacts = match &runs.likeness {
                None => {
                    upper.starts & (lower.cells | lower.west & reach)
                        | lower.starts & (upper.cells | upper.west & reach)
                }
                Some(likeness) => {
                    let north = likeness.north.row(row)[index];
                    if let Some([falling, rising]) = &likeness.diagonals {
                        for bit in set_bits(falling.row(row)[index] & lower.starts & !north) {
                            let (above, below) = runs_at(bit);
                            self.wait(above - (upper.starts >> bit & 1) as usize, below, true);
                        }
                        for bit in set_bits(rising.row(row)[index] & upper.starts & !north) {
                            let (above, below) = runs_at(bit);
                            self.wait(above, below - (lower.starts >> bit & 1) as usize, true);
                        }
                    }
                    north & (upper.starts | lower.starts)
                }
            };
            // A run that may be in a set already cannot simply take the set above it.
            let in_sets =
                SEAM || runs.likeness.as_ref().is_some_and(|likeness| likeness.diagonals.is_some());
            for bit in set_bits(contacts) {
                let (above, below) = runs_at(bit);
                if in_sets {
                    self.wait(above, below, true);
                    continue;
                }
                let set = self.parents[self.parents[above] as usize];
                self.parents[below] = set;
                self.wait(last_set as usize, set as usize, (below == last_run) & (set != last_set));
                (last_run, last_set) = (below, set);
            }
            upper_run = upper_run.wrapping_add(upper.starts.count_ones() as usize);
            lower_run = lower_run.wrapping_add(lower.starts.count_ones() as usize);
            if self.waiting_len >= MAX_WAITING / 2 {
                self.unite_waiting();
            }
        }
    }

    /// Notes a union for later, if `needed`, without a branch.
    #[inline(always)]
    fn wait(&mut self, a: usize, b: usize, needed: bool) {
        self.waiting[self.waiting_len % MAX_WAITING] = [a as u32, b as u32];
        self.waiting_len += usize::from(needed);
    }

    #[inline(always)]
    fn unite_waiting(&mut self) {
        for &[a, b] in &self.waiting[..std::mem::take(&mut self.waiting_len)] {
            union_find::union(self.parents, a, b);
        }
    }
}
