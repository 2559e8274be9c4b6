//! A *cluster* is a lone wall, or the walls of some pockets that hang together by sharing walls.
//! Every answer falls into clusters that have nothing in common, so their worths add up. Clusters
//! are listed by size: each grows into larger ones by taking in a pocket that shares a wall with it.

use super::effort::{Effort, Stop};
use super::exact::Best;
use super::field::Field;
use super::pockets::{MAX_WALLS, Pocket, Pockets, room};
use super::terrain::Spot;
use crate::{Result, memory};
use std::cmp::Reverse;
use std::collections::HashSet;

/// Shares of a pocket's weight are rounded up to a whole number of these parts of a cell.
const SHARE_PARTS: u64 = 12;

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

/// Finds pockets by their walls.
pub(super) struct Index<'a> {
    field: &'a Field,
    pockets: &'a Pockets,
    /// The pockets with a wall at `spot` are `members[starts[spot]..starts[spot + 1]]`.
    starts: Vec<u32>,
    members: Vec<u32>,
}

impl<'a> Index<'a> {
    pub fn new(field: &'a Field, pockets: &'a Pockets) -> Result<Self> {
        let mut starts = memory::zeroed::<u32>(field.weights.len() + 1)?;
        for &pocket in &pockets.list {
            pockets.walls(pocket).iter().for_each(|&wall| starts[wall as usize] += 1);
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut members = memory::zeroed(total as usize)?;
        for (number, &pocket) in (0..).zip(&pockets.list) {
            for &wall in pockets.walls(pocket) {
                starts[wall as usize] -= 1;
                members[starts[wall as usize] as usize] = number;
            }
        }
        Ok(Self { field, pockets, starts, members })
    }

    fn at(&self, wall: Spot) -> impl ExactSizeIterator<Item = Pocket> {
        let (start, end) = (self.starts[wall as usize], self.starts[wall as usize + 1]);
        self.members[start as usize..end as usize]
            .iter()
            .map(|&number| self.pockets.list[number as usize])
    }

    /// The work of going through the pockets at `walls`.
    pub fn cost(&self, walls: &[Spot]) -> usize {
        walls.iter().map(|&wall| 1 + self.at(wall).len() / 4).sum()
    }

    /// The pockets that `walls` close and do not stand in. No two of these overlap.
    pub fn closed_by(&self, walls: &[Spot]) -> impl Iterator<Item = Pocket> {
        walls.iter().flat_map(move |&first| {
            self.at(first).filter(move |&pocket| {
                let own = self.pockets.walls(pocket);
                own[0] == first
                    && own[1..].iter().all(|wall| walls.iter().any(|other| other == wall))
                    && (own.len() == walls.len() || !self.holds_any(pocket, walls))
            })
        })
    }

    pub fn holds_any(&self, pocket: Pocket, spots: &[Spot]) -> bool {
        spots.iter().any(|&spot| self.pockets.holds(pocket, spot))
    }

    /// The cells that `walls` keep from the spread, their own included.
    fn worth(&self, walls: &[Spot]) -> u32 {
        self.field.weight(walls) + self.closed_by(walls).map(|pocket| pocket.weight).sum::<u32>()
    }

    /// The most that a wall can contribute, in parts, when each pocket's weight is shared out evenly
    /// among its walls. A wall has one pocket at most on each side, and none on the side of the spread.
    fn share(&self, wall: Spot) -> u64 {
        let mut sides = [0; 4];
        for pocket in self.at(wall) {
            let touches =
                self.field.width.neighbours(wall).map(|next| self.pockets.holds(pocket, next));
            let ways =
                self.pockets.walls(pocket).len() * touches.iter().filter(|&&touch| touch).count();
            let share = (SHARE_PARTS * u64::from(pocket.weight)).div_ceil(ways as u64);
            for (side, touch) in sides.iter_mut().zip(touches) {
                *side = if touch { share.max(*side) } else { *side };
            }
        }
        let least = sides.into_iter().min().unwrap_or(0);
        SHARE_PARTS * u64::from(self.field.weight(&[wall])) + sides.iter().sum::<u64>() - least
    }
}

/// Tells which sets of walls cannot be part of a better answer.
struct Ceiling {
    /// By spot; empty when the few walls make the bound cost more than it saves.
    shares: Vec<u64>,
    /// The sums of the highest 0, 1, 2, ... shares.
    highest: Vec<u64>,
}

/// From this many walls on, clusters are so many that [`Ceiling`] pays.
const MIN_WALLS_FOR_CEILING: usize = 4;

impl Ceiling {
    fn new(index: &Index<'_>, budget: usize, effort: &mut Effort<'_>) -> Result<Self, Stop> {
        let (mut shares, mut highest) = (Vec::new(), Vec::new());
        if budget >= MIN_WALLS_FOR_CEILING {
            (shares, highest) = (memory::zeroed(index.field.weights.len())?, vec![0; budget + 1]);
            for &spot in &index.field.core {
                effort.spend(1 + index.at(spot).len())?;
                let share = index.share(spot);
                shares[spot as usize] = share;
                if share > highest[budget] {
                    highest[budget] = share;
                    highest[1..].sort_unstable_by_key(|&share| Reverse(share));
                }
            }
            (1..=budget).for_each(|count| highest[count] += highest[count - 1]);
        }
        Ok(Self { shares, highest })
    }

    fn rules_out(&self, walls: &[Spot], best: &Best) -> bool {
        self.highest.iter().rev().nth(walls.len()).is_some_and(|others| {
            let own: u64 = walls.iter().map(|&wall| self.shares[wall as usize]).sum();
            (own + others) / SHARE_PARTS <= best.worth.into()
        })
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
        if self.ceiling.rules_out(walls, self.best) {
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
            if !self.ceiling.rules_out(walls, self.best) && seen.insert(walls) {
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
