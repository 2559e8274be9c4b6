//! Where a few walls keep the most cells from a spread.
//!
//! # The idea
//!
//! Trying every set of k walls on n cells takes n^k fills. But walls only help by closing off a
//! *pocket*: a connected set of cells whose every way out is a new wall. Pockets with few walls are
//! rare, so the search lists them and then chooses among them.
//!
//! In the pictures, `S` is a source, `#` an existing wall, `.` an open cell, `W` a new wall and `o`
//! a cell in a pocket.
//!
//! **1. Remove the dead ends** ([`reduction`]). What one wall can cut off is merged into that wall's
//! cell, as its *weight*. The cells that remain are the *core*.
//!
//! ```text
//! S . . . S        S 1 4 1 S
//! # # . # #   ->   # #   # #      a wall on the 4 saves its own cell and the three below
//! # . . # #        #     # #
//! ```
//!
//! **2. Contract the corridors** (`exact::junctions`). A chain of cells with two neighbours each
//! becomes one edge. The other cells are *junctions*, and only they can be walls of a pocket.
//!
//! **3. List the pockets** (`exact::separators`). A pocket is skipped if a larger one around it needs
//! no more walls. The walls of those that remain are the *important separators* of the literature,
//! and small maximum flows find them (`exact::disjoint_paths`).
//!
//! ```text
//! S . . W o o        S W o o o o
//! S . . W o o        S W o o o o      only the right one is listed
//! ```
//!
//! **4. Combine pockets that share walls** (`exact::clusters`). Such a *cluster* costs fewer walls
//! than its pockets do apart. A cluster that cannot beat the best answer so far is dropped at once
//! (`exact::upper_bound`).
//!
//! ```text
//! S W o o W o o W S
//! # # # # S # # # #      two pockets of two walls each, closed by three walls
//! ```
//!
//! **5. Pick the best clusters** (`exact::packing`) that do not overlap and whose walls fit the
//! *budget*, by branch and bound.
//!
//! # Many walls
//!
//! Each further wall makes steps 3 to 5 several times as slow, so they may not finish. [`anytime`]
//! therefore runs them with a growing allowance of work, which [`limits`] counts. Between attempts
//! it improves the best answer by moving a few walls at a time, and [`relaxation`] bounds how much
//! better any answer could be.
//!
//! # Two more words
//!
//! A *vertex* is a cell's index in the [`padded_grid`]. An *entry* is an open cell next to a source.
//! With a wall for every entry, the sources are sealed in and there is nothing to search for.

mod anytime;
mod exact;
mod limits;
mod padded_grid;
mod reduction;
mod relaxation;
#[cfg(test)]
mod tests;

use crate::support::memory;
use crate::{Cell, Control, Error, Mask, Result};
use limits::Limits;
use padded_grid::PaddedGrid;
use std::time::Duration;

/// Up to this many walls, the exact search runs on its own. It ends so soon that the bounds and
/// local moves of [`anytime`] would cost more than they save.
const MAX_WALLS_EXACT_ONLY: usize = 4;

/// Options for [`contain`].
#[derive(Clone, Debug)]
pub struct ContainOptions {
    walls: usize,
    time_limit: Duration,
}

impl Default for ContainOptions {
    fn default() -> Self {
        Self { walls: 3, time_limit: Duration::from_secs(60) }
    }
}

impl ContainOptions {
    /// Three walls, and a minute to search.
    pub fn new() -> Self {
        Self::default()
    }

    /// Places exactly this many walls.
    #[must_use]
    pub fn with_walls(self, walls: usize) -> Self {
        Self { walls, ..self }
    }

    /// Returns the best walls found so far after this long; [`Duration::MAX`] waits for the proof.
    #[must_use]
    pub fn with_time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }
}

/// The best walls found, and how good they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Containment {
    walls: Vec<Cell>,
    safe: usize,
    bound: usize,
}

impl Containment {
    /// The new walls, in row-major order.
    pub fn walls(&self) -> &[Cell] {
        &self.walls
    }

    /// The open cells that the spread does not reach, walls excluded.
    pub fn safe(&self) -> usize {
        self.safe
    }

    /// Whether it is proved that no walls save more.
    pub fn optimal(&self) -> bool {
        self.safe == self.bound
    }

    /// A proved upper bound on the safe cells, for any walls.
    pub fn bound(&self) -> usize {
        self.bound
    }
}

/// Places walls on open cells that are not sources, so that a 4-connected spread from `sources`
/// leaves the most open cells unreached. Sources count as open.
///
/// Among equally good answers it gives the same one each time, unless the time limit cuts it short.
/// Fewer open cells than walls are an error, as are masks of different shapes. The search uses one
/// thread. For a fixed number of walls it takes about O(n log n) time on n cells, and each further
/// wall multiplies that severalfold; a proof by search is tried for up to 32 walls.
///
/// ```
/// use gridreach::{Cell, ContainOptions, Control, Mask, contain};
///
/// // A corridor two cells wide, with a source in its top left corner.
/// let open = Mask::from_fn(2, 6, |_| true)?;
/// let sources = Mask::from_fn(2, 6, |cell| cell == Cell::new(0, 0))?;
/// let best = contain(&open, &sources, &ContainOptions::new().with_walls(2), &Control::new())?;
/// assert_eq!(best.walls(), [Cell::new(0, 1), Cell::new(1, 0)]);
/// assert_eq!((best.safe(), best.optimal()), (9, true));
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn contain(
    open: &Mask,
    sources: &Mask,
    options: &ContainOptions,
    control: &Control,
) -> Result<Containment> {
    control.check()?;
    let mut limits = Limits::new(options.time_limit, control);
    let (grid, count) = (PaddedGrid::new(open, sources)?, options.walls);
    let Some(unwalled) = grid.open_cells.checked_sub(count) else {
        return Err(Error::Invalid(format!(
            "too few open cells for {count} walls: the grid has {} besides the sources",
            grid.open_cells
        )));
    };
    let (placement, least_reached) = if count >= grid.entries.len() {
        (grid.seal_sources(count)?, 0)
    } else if count <= MAX_WALLS_EXACT_ONLY {
        let (placement, proved) = exact::extend(&grid, &[], count, usize::MAX, &mut limits)?;
        let least_reached = if proved { placement.reached } else { grid.entries.len() - count };
        (placement, least_reached)
    } else {
        anytime::search(&grid, count, &mut limits)?
    };
    let mut walls = memory::with_capacity(count)?;
    walls.extend(placement.walls.iter().map(|&wall| grid.cell(wall)));
    walls.sort_unstable();
    Ok(Containment { walls, safe: unwalled - placement.reached, bound: unwalled - least_reached })
}
