//! A *cluster* is a lone wall, or the walls of some pockets that hang together by sharing walls.
//! Every answer falls into clusters that have nothing in common, so their worths add up. Clusters
//! are listed by size: each grows into larger ones by taking in a pocket that shares a wall with it.

use super::ceiling::Ceiling;
use super::effort::{Effort, Stop};
use super::exact::Best;
use super::index::Index;
use super::pockets::room;
use super::separators::MAX_WALLS;
use super::terrain::Spot;
use crate::support::memory;
use std::cmp::Reverse;
use std::collections::HashSet;

/// The clusters of one size.
#[derive(Default)]
pub(super) struct Shelf {
    /// The walls of all clusters, each ascending.
    spots: Vec<Spot>,
    /// Each cluster's worth and where its walls start, best first.
    pub ranked: Vec<(u32, u32)>,
}

impl Shelf {
    pub fn walls(&self, start: u32, size: usize) -> &[Spot] {
        &self.spots[start as usize..][..size]
    }
}

struct Lister<'a, 'b> {
    index: &'a Index<'a>,
    ceiling: Ceiling,
    /// By size, up to one below the budget.
    shelves: Vec<Shelf>,
    room: usize,
    best: &'a mut Best,
    effort: &'a mut Effort<'b>,
}

/// The clusters of fewer than `budget` walls, by size. Those that use all walls go straight to `best`.
/// `lone` is the core, heaviest first.
pub(super) fn list(
    index: &Index<'_>,
    lone: Vec<Spot>,
    budget: usize,
    best: &mut Best,
    effort: &mut Effort<'_>,
) -> Result<Vec<Shelf>, Stop> {
    let (field, pockets) = (index.field, index.pockets);
    let mut shelves: Vec<Shelf> = (0..budget).map(|_| Shelf::default()).collect();
    let mut ranked = memory::with_capacity(lone.len())?;
    ranked.extend(lone.iter().map(|&spot| field.weight(&[spot])).zip(0..));
    shelves[1] = Shelf { spots: lone, ranked };

    let ceiling = Ceiling::new(index, budget, effort)?;
    let mut lister = Lister { index, ceiling, shelves, room: room(field), best, effort };
    for &pocket in &pockets.list {
        lister.add(pockets.walls(pocket))?;
    }
    (2..budget).try_for_each(|size| lister.finish_shelf(size))?;
    Ok(lister.shelves)
}

impl Lister<'_, '_> {
    fn add(&mut self, walls: &[Spot]) -> Result<(), Stop> {
        if self.ceiling.rules_out(walls, self.best.worth) {
            return Ok(());
        }
        if let Some(shelf) = self.shelves.get_mut(walls.len()) {
            self.room = self.room.checked_sub(walls.len()).ok_or(Stop::Spent)?;
            memory::reserve(&mut shelf.spots, walls.len())?;
            shelf.spots.extend(walls);
            return Ok(());
        }
        self.best.offer(self.index.worth(walls), walls);
        self.effort.spend(self.index.cost(walls))
    }

    /// Ranks the clusters of `size` walls, which are all there by now, and grows each of them.
    fn finish_shelf(&mut self, size: usize) -> Result<(), Stop> {
        let mut shelf = std::mem::take(&mut self.shelves[size]);
        let mut seen = HashSet::new();
        seen.try_reserve(shelf.spots.len() / size).map_err(|_| Stop::Spent)?;
        for (walls, start) in shelf.spots.chunks_exact(size).zip((0..).step_by(size)) {
            self.effort.spend(size)?;
            if !self.ceiling.rules_out(walls, self.best.worth) && seen.insert(walls) {
                let worth = self.index.worth(walls);
                self.best.offer(worth, walls);
                memory::push(&mut shelf.ranked, (worth, start))?;
                self.grow(walls)?;
            }
        }
        shelf.ranked.sort_unstable_by_key(|&(worth, start)| (Reverse(worth), start));
        self.shelves[size] = shelf;
        Ok(())
    }

    fn grow(&mut self, walls: &[Spot]) -> Result<(), Stop> {
        let (index, budget) = (self.index, self.shelves.len());
        self.effort.spend(4 * index.cost(walls))?;
        let mut union = [0; 2 * MAX_WALLS];
        for &shared in walls {
            for pocket in index.at(shared) {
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
                // A union no larger than the pocket's own walls is listed already.
                let is_new = len > walls.len().max(own.len()) && first_shared == Some(shared);
                if is_new && len <= budget && !index.holds_any(pocket, walls) {
                    union[..walls.len()].copy_from_slice(walls);
                    union[..len].sort_unstable();
                    self.add(&union[..len])?;
                }
            }
        }
        Ok(())
    }
}
