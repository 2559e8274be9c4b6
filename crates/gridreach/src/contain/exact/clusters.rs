//! Lists the clusters. A *cluster* is a single wall, or the walls of some pockets that are linked
//! by shared walls. Every answer divides into clusters that have nothing in common, so the cells
//! that they save add up. Clusters are listed from small to large: a cluster grows by taking in a
//! pocket that shares a wall with it.

use super::pocket_index::PocketIndex;
use super::pockets::table_capacity;
use super::upper_bound::UpperBound;
use super::{Best, MAX_WALLS};
use crate::contain::limits::{Limits, Stop};
use crate::contain::padded_grid::Vertex;
use crate::support::memory;
use std::cmp::Reverse;
use std::collections::HashSet;

/// The clusters that have one given number of walls.
#[derive(Default)]
pub(super) struct Candidates {
    /// The walls of one cluster after another, each cluster's in ascending order.
    vertices: Vec<Vertex>,
    /// For each cluster, the cells that it saves and the index of its first wall. The best is
    /// first.
    pub ranked: Vec<(u32, u32)>,
}

impl Candidates {
    pub fn walls(&self, start: u32, size: usize) -> &[Vertex] {
        &self.vertices[start as usize..][..size]
    }
}

struct Lister<'a, 'b> {
    index: &'a PocketIndex<'a>,
    upper_bound: UpperBound,
    /// Indexed by the number of walls, which is below the budget.
    candidates: Vec<Candidates>,
    /// How many more walls the candidates may store before the search gives up.
    capacity_left: usize,
    best: &'a mut Best,
    limits: &'a mut Limits<'b>,
}

/// Returns the clusters of fewer than `budget` walls, indexed by size. A cluster that uses the
/// whole budget is a complete answer, and goes straight to `best`. `single_walls` holds the
/// vertices of the core, heaviest first.
pub(super) fn list(
    index: &PocketIndex<'_>,
    single_walls: Vec<Vertex>,
    budget: usize,
    best: &mut Best,
    limits: &mut Limits<'_>,
) -> Result<Vec<Candidates>, Stop> {
    let (core, pockets) = (index.core, index.pockets);
    let mut candidates: Vec<Candidates> = (0..budget).map(|_| Candidates::default()).collect();
    let mut ranked = memory::with_capacity(single_walls.len())?;
    ranked.extend(single_walls.iter().map(|&vertex| core.weight(&[vertex])).zip(0..));
    candidates[1] = Candidates { vertices: single_walls, ranked };

    let upper_bound = UpperBound::new(index, budget, limits)?;
    let mut lister = Lister {
        index,
        upper_bound,
        candidates,
        capacity_left: table_capacity(core),
        best,
        limits,
    };
    for &pocket in &pockets.list {
        lister.add(pockets.walls(pocket))?;
    }
    (2..budget).try_for_each(|size| lister.rank_and_grow(size))?;
    Ok(lister.candidates)
}

impl Lister<'_, '_> {
    fn add(&mut self, walls: &[Vertex]) -> Result<(), Stop> {
        if self.upper_bound.rules_out(walls, self.best.cells_saved) {
            return Ok(());
        }
        if let Some(of_size) = self.candidates.get_mut(walls.len()) {
            self.capacity_left =
                self.capacity_left.checked_sub(walls.len()).ok_or(Stop::LimitReached)?;
            memory::reserve(&mut of_size.vertices, walls.len())?;
            of_size.vertices.extend(walls);
            return Ok(());
        }
        self.best.offer(self.index.cells_saved(walls), walls);
        self.limits.spend(self.index.lookup_work(walls))
    }

    /// Ranks the clusters of `size` walls, and grows each of them. Clusters only grow from smaller
    /// ones, so all of this size are known by now.
    fn rank_and_grow(&mut self, size: usize) -> Result<(), Stop> {
        let mut of_size = std::mem::take(&mut self.candidates[size]);
        let mut seen = HashSet::new();
        seen.try_reserve(of_size.vertices.len() / size).map_err(|_| Stop::LimitReached)?;
        for (walls, start) in of_size.vertices.chunks_exact(size).zip((0..).step_by(size)) {
            self.limits.spend(size)?;
            if !self.upper_bound.rules_out(walls, self.best.cells_saved) && seen.insert(walls) {
                let cells_saved = self.index.cells_saved(walls);
                self.best.offer(cells_saved, walls);
                memory::push(&mut of_size.ranked, (cells_saved, start))?;
                self.grow(walls)?;
            }
        }
        of_size.ranked.sort_unstable_by_key(|&(cells_saved, start)| (Reverse(cells_saved), start));
        self.candidates[size] = of_size;
        Ok(())
    }

    /// Adds each union of `walls` with the walls of a pocket that shares one of them.
    fn grow(&mut self, walls: &[Vertex]) -> Result<(), Stop> {
        let (index, budget) = (self.index, self.candidates.len());
        self.limits.spend(4 * index.lookup_work(walls))?;
        let mut union = [0; 2 * MAX_WALLS];
        for &shared in walls {
            for pocket in index.with_wall(shared) {
                let own = index.pockets.walls(pocket);
                let (mut len, mut first_shared) = (walls.len(), None);
                for &wall in own {
                    if walls.contains(&wall) {
                        first_shared.get_or_insert(wall);
                    } else {
                        union[len] = wall;
                        len += 1;
                    }
                }
                // A union that equals either of its parts is listed already. A pocket that shares
                // several walls is taken only at the first of them.
                let is_new = len > walls.len().max(own.len()) && first_shared == Some(shared);
                if is_new && len <= budget && !index.contains_any(pocket, walls) {
                    union[..walls.len()].copy_from_slice(walls);
                    union[..len].sort_unstable();
                    self.add(&union[..len])?;
                }
            }
        }
        Ok(())
    }
}
