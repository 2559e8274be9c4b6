//! Picks the compatible clusters that save the most cells together, by branch and bound. Two
//! clusters are compatible if no wall of one is a wall of the other or lies in its pockets. The
//! bound is the same choice with compatibility ignored, a small knapsack problem, so it is tight
//! whenever the good clusters lie apart.

use super::Best;
use super::clusters::Candidates;
use super::pocket_index::PocketIndex;
use super::pockets::Pocket;
use crate::contain::limits::{Limits, Stop};
use crate::contain::padded_grid::Vertex;

struct Packing<'a, 'b> {
    index: &'a PocketIndex<'a>,
    candidates: &'a [Candidates],
    /// `bounds[size][walls]` is the most that `walls` walls can save in clusters of at most `size`.
    bounds: Vec<Vec<u64>>,
    walls: Vec<Vertex>,
    pockets: Vec<Pocket>,
    best: &'a mut Best,
    limits: &'a mut Limits<'b>,
}

/// Offers `best` the best compatible choice among `candidates`, which are indexed by size.
pub(super) fn pack(
    index: &PocketIndex<'_>,
    candidates: &[Candidates],
    best: &mut Best,
    limits: &mut Limits<'_>,
) -> Result<(), Stop> {
    let budget = candidates.len();
    let bounds = vec![vec![0; budget + 1]];
    let mut packing =
        Packing { index, candidates, bounds, walls: Vec::new(), pockets: Vec::new(), best, limits };
    for size in 1..budget {
        let bounds = (0..=budget).map(|left| packing.bound(size, 0, left)).collect();
        packing.bounds.push(bounds);
    }
    packing.add_from(budget - 1, 0, 0)
}

impl Packing<'_, '_> {
    /// The most that `left` walls can save, using the clusters of `size` from `rank` on and any
    /// smaller ones.
    fn bound(&self, size: usize, rank: usize, left: usize) -> u64 {
        let smaller = &self.bounds[size - 1];
        let (mut taken, mut bound) = (0, smaller[left]);
        for (&(cells_saved, _), count) in
            self.candidates[size].ranked[rank..].iter().zip(1..=left / size)
        {
            taken += u64::from(cells_saved);
            bound = bound.max(taken + smaller[left - count * size]);
        }
        bound
    }

    /// Tries each cluster that comes after the last one chosen, in order of falling size and then
    /// of rank. Every call adds walls, so the recursion is no deeper than the budget.
    fn add_from(
        &mut self,
        largest: usize,
        first_rank: usize,
        cells_saved: u32,
    ) -> Result<(), Stop> {
        self.best.offer(cells_saved, &self.walls);
        let (index, left) = (self.index, self.candidates.len() - self.walls.len());
        let (walls_before, pockets_before) = (self.walls.len(), self.pockets.len());
        for size in (1..=largest.min(left)).rev() {
            let of_size = &self.candidates[size];
            let first_rank = if size == largest { first_rank } else { 0 };
            for (rank, &(gain, start)) in of_size.ranked.iter().enumerate().skip(first_rank) {
                let bound = u64::from(cells_saved)
                    + u64::from(gain)
                    + self.bound(size, rank + 1, left - size);
                if bound <= self.best.cells_saved.into() {
                    break;
                }
                let walls = of_size.walls(start, size);
                self.limits.spend(size)?;
                if walls.iter().any(|wall| self.walls.contains(wall))
                    || self.pockets.iter().any(|&pocket| index.contains_any(pocket, walls))
                {
                    continue;
                }
                self.limits.spend(index.lookup_work(walls))?;
                self.pockets.extend(index.closed_by(walls));
                if !self.pockets[pockets_before..]
                    .iter()
                    .any(|&pocket| index.contains_any(pocket, &self.walls))
                {
                    self.walls.extend(walls);
                    self.add_from(size, rank + 1, cells_saved + gain)?;
                }
                self.walls.truncate(walls_before);
                self.pockets.truncate(pockets_before);
            }
        }
        Ok(())
    }
}
