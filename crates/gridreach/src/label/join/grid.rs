//! Joins each row of a grid's mask to the row above. A run's contacts then come one after the
//! other, so the set that it last took is still in a register.

use super::waiting::Waiting;
use crate::grid::neighbours::Lattice;
use crate::label::runs::{Runs, Word};
use crate::support::bits::{ones_through, set_bits};

/// A word of a row, and the word above it.
#[derive(Clone, Copy)]
struct Pair {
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
            let pair = Pair { upper: upper.word(index), lower: lower.word(index), runs_before };
            visit(pair);
            runs_before = pair.runs_at(63);
        }
    }
}

/// Works on a forest of the runs from `first_run` on, which it numbers from 0.
pub(super) struct GridJoiner<'a> {
    runs: &'a Runs<'a>,
    /// All ones when a run also touches the cells diagonally beside it.
    reach: u64,
    first_run: usize,
    waiting: Waiting,
}

impl<'a> GridJoiner<'a> {
    pub fn new(runs: &'a Runs, lattice: Lattice, first_run: usize) -> Self {
        let reach = if lattice.max_axes > 1 { u64::MAX } else { 0 };
        Self { runs, reach, first_run, waiting: Waiting::new() }
    }

    /// Puts the runs of `row` into the forest.
    #[inline(always)]
    pub fn add_row(&mut self, row: usize, has_row_above: bool, parents: &mut [u32]) {
        let runs = self.runs;
        let own = runs.first(row) - self.first_run..runs.first(row + 1) - self.first_run;
        if own.is_empty() {
            return;
        }
        // Floor plans, game maps and enlarged pictures repeat most of their rows.
        if has_row_above
            && runs.first(row) - runs.first(row - 1) == own.len()
            && runs.row(row).cells == runs.row(row - 1).cells
        {
            return parents.copy_within(own.start - own.len()..own.start, own.start);
        }
        for (parent, run) in parents[own.clone()].iter_mut().zip(own) {
            *parent = run as u32;
        }
        if has_row_above {
            self.adopt_row(row, parents);
        }
    }

    /// Joins `row`, whose runs are each alone in a set, to the row above.
    #[inline(always)]
    fn adopt_row(&mut self, row: usize, parents: &mut [u32]) {
        let (mut last_run, mut last_set, mut len, reach) = (u32::MAX, 0, 0, self.reach);
        for_each_pair(
            self.runs,
            self.first_run,
            row,
            #[inline(always)]
            |pair| {
                for bit in set_bits(pair.lower.touching(pair.upper, reach)) {
                    let (above, below) = pair.runs_at(bit);
                    let set = parents[parents[above as usize] as usize];
                    parents[below as usize] = set;
                    let is_needed = (below == last_run) & (set != last_set);
                    self.waiting.push_if(&mut len, is_needed, [last_set, set]);
                    (last_run, last_set) = (below, set);
                }
                self.waiting.make_room(&mut len, parents);
            },
        );
        self.waiting.unite(len, parents);
    }
}
