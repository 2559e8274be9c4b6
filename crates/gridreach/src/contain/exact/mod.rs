//! The exact search: it lists the pockets, combines them into clusters, and packs the clusters. If
//! it reaches a limit, it returns the best walls so far, without a proof.

mod clusters;
mod disjoint_paths;
mod junctions;
mod packing;
mod pocket_index;
mod pockets;
mod separators;
mod upper_bound;

use super::limits::{Limits, Stop, finished};
use super::padded_grid::{PaddedGrid, Placement, Vertex};
use super::reduction::Core;
use crate::Result;
use crate::support::memory;
use junctions::JunctionGraph;
use pocket_index::PocketIndex;
use pockets::Pockets;

/// The most walls that the exact search places. It also bounds the depth of its recursion.
pub(super) const MAX_WALLS: usize = 32;

/// The walls that keep the most cells from the spread, of those seen so far.
struct Best {
    /// The cells kept from the spread, including those under the walls.
    cells_saved: u32,
    walls: Vec<Vertex>,
}

impl Best {
    /// Keeps `walls` if they save more than the best so far.
    #[inline]
    fn offer(&mut self, cells_saved: u32, walls: &[Vertex]) {
        if cells_saved > self.cells_saved {
            self.cells_saved = cells_saved;
            walls.clone_into(&mut self.walls);
        }
    }
}

/// Adds the best walls to `kept` until there are `count`, which must be fewer than the entries.
/// Placements that let the spread reach `to_beat` cells or more need not be found.
///
/// The flag is true if the search finished. No other choice of added walls then lets the spread
/// reach fewer cells than both the returned placement and `to_beat`.
pub(super) fn extend(
    grid: &PaddedGrid,
    kept: &[Vertex],
    count: usize,
    to_beat: usize,
    limits: &mut Limits<'_>,
) -> Result<(Placement, bool)> {
    let (core, budget) = (Core::new(grid, kept, limits)?, count - kept.len());
    let mut best =
        Best { cells_saved: core.reached.saturating_sub(to_beat) as u32, walls: Vec::new() };
    let mut proved = budget <= 1;
    if (2..=MAX_WALLS).contains(&budget) {
        proved = finished(search(&core, budget, &mut best, limits))?;
    }

    let mut walls = memory::with_capacity(count)?;
    walls.extend(kept.iter().chain(&best.walls));
    // Spare walls go on the heaviest vertices.
    if walls.len() < count {
        let core = if best.walls.is_empty() { core } else { Core::new(grid, &walls, limits)? };
        walls.extend(&core.heaviest_first()?[..count - walls.len()]);
    }
    limits.count_work(grid.kinds.len());
    Ok((grid.evaluate(walls)?, proved))
}

fn search(
    core: &Core,
    budget: usize,
    best: &mut Best,
    limits: &mut Limits<'_>,
) -> Result<(), Stop> {
    let single_walls = core.heaviest_first()?;
    best.offer(core.weight(&single_walls[..budget]), &single_walls[..budget]);
    let junctions = JunctionGraph::new(core)?;
    limits.spend(core.vertices.len())?;
    let mut pockets = Pockets::new(core, &junctions)?;
    let listed = separators::find(core, &junctions, budget, &mut pockets, limits);
    for &pocket in &pockets.list {
        let walls = pockets.walls(pocket);
        best.offer(pocket.weight + core.weight(walls), walls);
    }
    listed?;
    let index = PocketIndex::new(core, &pockets)?;
    let candidates = clusters::list(&index, single_walls, budget, best, limits)?;
    packing::pack(&index, &candidates, best, limits)
}
