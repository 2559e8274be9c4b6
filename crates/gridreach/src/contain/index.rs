//! Finds pockets by their walls, and so tells what a set of walls is worth.

use super::field::Field;
use super::pockets::{Pocket, Pockets};
use super::terrain::Spot;
use crate::Result;
use crate::support::memory;

pub(super) struct Index<'a> {
    pub field: &'a Field,
    pub pockets: &'a Pockets<'a>,
    /// The pockets with a wall at `spot` are `members[starts[spot]..starts[spot + 1]]`.
    starts: Vec<u32>,
    members: Vec<u32>,
}

impl<'a> Index<'a> {
    pub fn new(field: &'a Field, pockets: &'a Pockets<'a>) -> Result<Self> {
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

    /// The pockets that have this wall.
    pub fn at(&self, wall: Spot) -> impl ExactSizeIterator<Item = Pocket> {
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
    pub fn worth(&self, walls: &[Spot]) -> u32 {
        self.field.weight(walls) + self.closed_by(walls).map(|pocket| pocket.weight).sum::<u32>()
    }
}
