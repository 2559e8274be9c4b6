//! Picks the clusters that are worth most together, by branch and bound. Clusters go together when
//! no wall of one is a wall of another or stands in its pockets. The bound ignores just that, so it
//! is tight wherever the good clusters lie apart.

use super::clusters::Shelf;
use super::effort::{Effort, Stop};
use super::exact::Best;
use super::index::Index;
use super::pockets::Pocket;
use super::terrain::Spot;

struct Packing<'a, 'b> {
    index: &'a Index<'a>,
    shelves: &'a [Shelf],
    /// `ceilings[size][walls]` bounds what that many walls gain in clusters of at most that size.
    ceilings: Vec<Vec<u64>>,
    walls: Vec<Spot>,
    pockets: Vec<Pocket>,
    best: &'a mut Best,
    effort: &'a mut Effort<'b>,
}

/// Offers `best` the best choice from `shelves`, which are by size, up to one below the budget.
pub(super) fn pack(
    index: &Index<'_>,
    shelves: &[Shelf],
    best: &mut Best,
    effort: &mut Effort<'_>,
) -> Result<(), Stop> {
    let budget = shelves.len();
    let ceilings = vec![vec![0; budget + 1]];
    let mut packing =
        Packing { index, shelves, ceilings, walls: Vec::new(), pockets: Vec::new(), best, effort };
    for size in 1..budget {
        let ceilings = (0..=budget).map(|left| packing.ceiling(size, 0, left)).collect();
        packing.ceilings.push(ceilings);
    }
    packing.add_from(budget - 1, 0, 0)
}

impl Packing<'_, '_> {
    /// Bounds what `left` walls gain in the clusters of `size` from `rank` on, and in smaller ones.
    fn ceiling(&self, size: usize, rank: usize, left: usize) -> u64 {
        let smaller = &self.ceilings[size - 1];
        let (mut taken, mut ceiling) = (0, smaller[left]);
        for (&(worth, _), count) in self.shelves[size].ranked[rank..].iter().zip(1..=left / size) {
            taken += u64::from(worth);
            ceiling = ceiling.max(taken + smaller[left - count * size]);
        }
        ceiling
    }

    /// Tries to add each cluster that comes after the last one chosen: larger ones come first.
    /// Each call has more walls, so the depth is at most the budget.
    fn add_from(&mut self, largest: usize, first_rank: usize, worth: u32) -> Result<(), Stop> {
        self.best.offer(worth, &self.walls);
        let (index, left) = (self.index, self.shelves.len() - self.walls.len());
        let (walls_before, pockets_before) = (self.walls.len(), self.pockets.len());
        for size in (1..=largest.min(left)).rev() {
            let shelf = &self.shelves[size];
            let first_rank = if size == largest { first_rank } else { 0 };
            for (rank, &(gain, start)) in shelf.ranked.iter().enumerate().skip(first_rank) {
                let ceiling =
                    u64::from(worth) + u64::from(gain) + self.ceiling(size, rank + 1, left - size);
                if ceiling <= self.best.worth.into() {
                    break;
                }
                let walls = shelf.walls(start, size);
                self.effort.spend(size)?;
                if walls.iter().any(|wall| self.walls.contains(wall))
                    || self.pockets.iter().any(|&pocket| index.holds_any(pocket, walls))
                {
                    continue;
                }
                self.effort.spend(index.cost(walls))?;
                self.pockets.extend(index.closed_by(walls));
                if !self.pockets[pockets_before..]
                    .iter()
                    .any(|&pocket| index.holds_any(pocket, &self.walls))
                {
                    self.walls.extend(walls);
                    self.add_from(size, rank + 1, worth + gain)?;
                }
                self.walls.truncate(walls_before);
                self.pockets.truncate(pockets_before);
            }
        }
        Ok(())
    }
}
