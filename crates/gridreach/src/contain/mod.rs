//! Where a few walls keep the most cells from a spread.
//!
//! The safe cells fall into *pockets*: connected sets whose every way out is a new wall. The exact
//! search has three steps. [`field`] settles the pockets behind a single wall, [`separators`] lists
//! the others that a best answer can have, and [`packing`] picks the set of them that is worth most,
//! shared walls included. For many walls, [`anytime`] gives that search ever more work, and between
//! attempts improves the best answer and bounds it.

mod anytime;
mod ceiling;
mod clusters;
mod effort;
mod exact;
mod field;
mod flow;
mod index;
mod junctions;
mod packing;
mod pockets;
mod relaxation;
mod separators;
mod terrain;
#[cfg(test)]
mod tests;

use crate::support::memory;
use crate::{Cell, Control, Error, Mask, Result};
use effort::Effort;
use std::time::Duration;
use terrain::Terrain;

/// Up to this many walls, the exact search ends too soon to gain from any help.
const MAX_WALLS_UNAIDED: usize = 4;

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
    let mut effort = Effort::new(options.time_limit, control);
    let (terrain, count) = (Terrain::new(open, sources)?, options.walls);
    let Some(unwalled) = terrain.open_cells.checked_sub(count) else {
        return Err(Error::Invalid(format!(
            "too few open cells for {count} walls: the grid has {} besides the sources",
            terrain.open_cells
        )));
    };
    let (plan, least_reached) = if count >= terrain.entries.len() {
        (terrain.sealed(count)?, 0)
    } else if count <= MAX_WALLS_UNAIDED {
        let (plan, proved) = exact::extend(&terrain, &[], count, usize::MAX, &mut effort)?;
        let least_reached = if proved { plan.reached } else { terrain.entries.len() - count };
        (plan, least_reached)
    } else {
        anytime::search(&terrain, count, &mut effort)?
    };
    let mut walls = memory::with_capacity(count)?;
    walls.extend(plan.walls.iter().map(|&wall| terrain.cell(wall)));
    walls.sort_unstable();
    Ok(Containment { walls, safe: unwalled - plan.reached, bound: unwalled - least_reached })
}
