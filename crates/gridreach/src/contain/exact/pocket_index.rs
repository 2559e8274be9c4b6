//! Looks pockets up by their walls, to count the cells that a set of walls saves.

use super::pockets::{Pocket, Pockets};
use crate::Result;
use crate::contain::padded_grid::Vertex;
use crate::contain::reduction::Core;
use crate::support::memory;

pub(super) struct PocketIndex<'a> {
    pub core: &'a Core,
    pub pockets: &'a Pockets<'a>,
    /// The pockets with a wall on vertex `v` are `members[starts[v]..starts[v + 1]]`.
    starts: Vec<u32>,
    members: Vec<u32>,
}

impl<'a> PocketIndex<'a> {
    pub fn new(core: &'a Core, pockets: &'a Pockets<'a>) -> Result<Self> {
        let mut starts = memory::zeroed::<u32>(core.weights.len() + 1)?;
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
        Ok(Self { core, pockets, starts, members })
    }

    /// The pockets that have this wall.
    pub fn with_wall(&self, wall: Vertex) -> impl ExactSizeIterator<Item = Pocket> {
        let (start, end) = (self.starts[wall as usize], self.starts[wall as usize + 1]);
        self.members[start as usize..end as usize]
            .iter()
            .map(|&number| self.pockets.list[number as usize])
    }

    /// An estimate of the work of visiting every pocket that has one of `walls`.
    pub fn lookup_work(&self, walls: &[Vertex]) -> usize {
        walls.iter().map(|&wall| 1 + self.with_wall(wall).len() / 4).sum()
    }

    /// The pockets whose walls are all among `walls`, and that have none of `walls` inside. No two
    /// of them overlap.
    pub fn closed_by(&self, walls: &[Vertex]) -> impl Iterator<Item = Pocket> {
        walls.iter().flat_map(move |&first| {
            self.with_wall(first).filter(move |&pocket| {
                let own = self.pockets.walls(pocket);
                own[0] == first
                    && own[1..].iter().all(|wall| walls.iter().any(|other| other == wall))
                    && (own.len() == walls.len() || !self.contains_any(pocket, walls))
            })
        })
    }

    pub fn contains_any(&self, pocket: Pocket, vertices: &[Vertex]) -> bool {
        vertices.iter().any(|&vertex| self.pockets.contains(pocket, vertex))
    }

    /// How many cells `walls` keep from the spread, including those under the walls.
    pub fn cells_saved(&self, walls: &[Vertex]) -> u32 {
        self.core.weight(walls) + self.closed_by(walls).map(|pocket| pocket.weight).sum::<u32>()
    }
}
