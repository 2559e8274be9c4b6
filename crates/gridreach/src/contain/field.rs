//! The cells that matter. Whatever hangs from the rest by one articulation point is saved by a wall
//! on that point, so no wall belongs inside it: it is folded into the point as *weight*. What stays
//! is the *core*, where no single wall cuts anything off. One depth-first pass (Tarjan) finds it.

use super::effort::Effort;
use super::terrain::{Ground, Spot, Terrain, Width};
use crate::Result;
use crate::support::memory;
use std::cmp::Reverse;

/// Cells between two checks for cancellation.
const CELLS_PER_CHECK: u32 = 1 << 20;

pub(super) struct Field {
    pub width: Width,
    /// For a core cell, 1 plus the cells that hang from it; 0 for any other.
    pub weights: Vec<u32>,
    /// The core, in row-major order.
    pub core: Vec<Spot>,
    pub entries: Vec<Spot>,
    /// The cells that the spread reaches, which is the sum of the weights.
    pub reached: usize,
}

/// A cell on the path of the depth-first search.
struct Visit {
    spot: Spot,
    /// The earliest visit that its subtree touches; 0 stands for the sources.
    low: u32,
    /// Where its subtree starts among the cells not yet folded.
    start: u32,
}

impl Field {
    /// The field that is left once `walls` are built.
    pub fn new(terrain: &Terrain, walls: &[Spot], effort: &mut Effort<'_>) -> Result<Self> {
        const UNSEEN: u32 = u32::MAX - 1;
        const CLOSED: u32 = u32::MAX;
        let (width, len) = (terrain.width, terrain.ground.len());
        let mut times = memory::with_capacity(len)?;
        times.extend(
            terrain
                .ground
                .iter()
                .map(|&ground| if ground == Ground::Closed { CLOSED } else { UNSEEN }),
        );
        walls.iter().for_each(|&wall| times[wall as usize] = CLOSED);
        let mut entries = memory::with_capacity(terrain.entries.len())?;
        entries.extend(terrain.entries.iter().filter(|&&entry| times[entry as usize] == UNSEEN));

        let mut weights = memory::zeroed::<u32>(len)?;
        let mut core: Vec<Spot> = memory::with_capacity(terrain.open_cells)?;
        let (mut path, mut time) = (memory::with_capacity::<Visit>(terrain.open_cells)?, 0);
        for &entry in &entries {
            let mut next = Some(entry).filter(|&entry| times[entry as usize] == UNSEEN);
            loop {
                if let Some(spot) = next {
                    time += 1;
                    if time % CELLS_PER_CHECK == 0 {
                        effort.control.check()?;
                    }
                    (times[spot as usize], weights[spot as usize]) = (time, 1);
                    let earliest = width
                        .neighbours(spot)
                        .iter()
                        .fold(time, |low, &next| low.min(times[next as usize]));
                    let low =
                        if terrain.ground[spot as usize] == Ground::Entry { 0 } else { earliest };
                    path.push(Visit { spot, low, start: core.len() as u32 });
                    core.push(spot);
                } else if let (Some(done), Some(parent)) = (path.pop(), path.last_mut()) {
                    parent.low = parent.low.min(done.low);
                    if done.low >= times[parent.spot as usize] {
                        let hanging = core.drain(done.start as usize..);
                        let weight: u32 =
                            hanging.map(|spot| std::mem::take(&mut weights[spot as usize])).sum();
                        weights[parent.spot as usize] += weight;
                    }
                }
                let Some(visit) = path.last() else { break };
                next = width
                    .neighbours(visit.spot)
                    .into_iter()
                    .find(|&next| times[next as usize] == UNSEEN);
            }
        }
        core.clear();
        core.extend((0..).zip(&weights).filter(|&(_, &weight)| weight > 0).map(|(spot, _)| spot));
        effort.note(len);
        Ok(Self { width, weights, core, entries, reached: time as usize })
    }

    #[inline]
    pub fn weight(&self, spots: &[Spot]) -> u32 {
        spots.iter().map(|&spot| self.weights[spot as usize]).sum()
    }

    /// The core, heaviest first.
    pub fn by_weight(&self) -> Result<Vec<Spot>> {
        let weight = |spot: &Spot| self.weights[*spot as usize];
        let mut spots = memory::with_capacity(self.core.len())?;
        spots.extend(self.core.iter().filter(|spot| weight(spot) > 1));
        spots.sort_unstable_by_key(|spot| (Reverse(weight(spot)), *spot));
        spots.extend(self.core.iter().filter(|spot| weight(spot) == 1));
        Ok(spots)
    }
}
