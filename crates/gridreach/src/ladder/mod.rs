//! Ladders (ghost leg, sadari): a walker goes down a pole and crosses every rung on the way.

mod lottery;
#[cfg(test)]
mod tests;
mod trace;

pub use lottery::ladder_lottery;
pub use trace::ladder;

use crate::support::memory;
use crate::{Cell, Grid, Result};

/// A ladder, and where each of its poles leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    rows: usize,
    starts: Vec<usize>,
    ends: Vec<usize>,
    marked_foot: Option<usize>,
    rungs: Vec<Cell>,
}

impl Ladder {
    /// The height of its grid.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The columns of the poles, from left to right.
    pub fn starts(&self) -> &[usize] {
        &self.starts
    }

    /// For each start, the column where its walker arrives.
    pub fn ends(&self) -> &[usize] {
        &self.ends
    }

    /// The start whose walker arrives at the marked foot, if a foot is marked.
    pub fn marked_start(&self) -> Option<usize> {
        self.ends
            .iter()
            .position(|&end| Some(end) == self.marked_foot)
            .map(|pole| self.starts[pole])
    }

    /// Where each rung leaves a pole for the next one on the right, in row-major order.
    pub fn rungs(&self) -> &[Cell] {
        &self.rungs
    }

    /// The grid that [`ladder`] reads as this ladder. It ends at the last pole.
    pub fn to_grid(&self) -> Result<Grid<'static>> {
        let cols = self.starts.last().map_or(0, |last| last + 1);
        let mut cells = memory::zeroed::<u8>(self.rows * cols)?;
        for row in cells.chunks_exact_mut(cols) {
            self.starts.iter().for_each(|&col| row[col] = 1);
        }
        for rung in &self.rungs {
            let next_pole = self.starts[self.starts.partition_point(|&col| col <= rung.col)];
            cells[rung.row * cols..][rung.col..next_pole].fill(1);
        }
        if let Some(col) = self.marked_foot {
            cells[(self.rows - 1) * cols + col] = 2;
        }
        Grid::new(cells, self.rows, cols)
    }

    /// Sends all walkers down at once: a rung swaps the two on its poles.
    fn new(
        rows: usize,
        starts: Vec<usize>,
        rungs: Vec<Cell>,
        marked_foot: Option<usize>,
    ) -> Result<Self> {
        let mut walkers = memory::with_capacity(starts.len())?;
        walkers.extend(0..starts.len());
        for rung in &rungs {
            let pole = starts.partition_point(|&col| col < rung.col);
            walkers.swap(pole, pole + 1);
        }
        let mut ends = memory::zeroed(starts.len())?;
        walkers.iter().zip(&starts).for_each(|(&walker, &col)| ends[walker] = col);
        Ok(Self { rows, starts, ends, marked_foot, rungs })
    }
}
