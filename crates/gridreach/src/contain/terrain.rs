//! The grid as the search sees it: one flat array with a closed rim, and without the sources, whose
//! open neighbours stand in for them.

use crate::support::bits::set_bits;
use crate::support::memory;
use crate::{Cell, Error, Mask, Result};

/// The index of a cell in the flat array.
pub(super) type Spot = u32;

/// On the rim, so that it is never open.
pub(super) const NONE: Spot = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    /// An old wall, a source or the rim.
    Closed,
    Open,
    /// Open and next to a source, so it is reached unless it becomes a wall.
    Entry,
}

/// New walls, and how many cells the spread still reaches.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub walls: Vec<Spot>,
    pub reached: usize,
}

/// The distance between two rows of the flat array.
#[derive(Clone, Copy)]
pub(super) struct Width(pub u32);

impl Width {
    /// Up, left, right and down, so that side `3 - n` is opposite side `n`.
    #[inline(always)]
    pub fn neighbours(self, spot: Spot) -> [Spot; 4] {
        [spot - self.0, spot - 1, spot + 1, spot + self.0]
    }
}

pub(super) struct Terrain {
    pub width: Width,
    pub ground: Vec<Ground>,
    pub entries: Vec<Spot>,
    pub open_cells: usize,
}

impl Terrain {
    pub fn new(open: &Mask, sources: &Mask) -> Result<Self> {
        sources.expect_shape(open.rows(), open.cols())?;
        // One closed column is both the right rim of a row and the left rim of the next.
        let width = open.cols().saturating_add(1);
        let len = open.rows().saturating_add(2).saturating_mul(width);
        if len >= u32::MAX as usize {
            return Err(Error::Limit {
                what: "cells, with a rim around the grid",
                limit: u32::MAX.into(),
            });
        }
        let (mut ground, mut open_cells) = (memory::filled(len, Ground::Closed)?, 0);
        for (row, ground) in ground[width..].chunks_exact_mut(width).take(open.rows()).enumerate() {
            for (word, (open, sources)) in open.row(row).iter().zip(sources.row(row)).enumerate() {
                open_cells += (open & !sources).count_ones() as usize;
                set_bits(open & !sources).for_each(|bit| ground[word * 64 + bit] = Ground::Open);
            }
        }
        let mut entries = Vec::new();
        for source in sources.cells() {
            for spot in
                Width(width as u32).neighbours(((source.row + 1) * width + source.col) as Spot)
            {
                if ground[spot as usize] == Ground::Open {
                    ground[spot as usize] = Ground::Entry;
                    memory::push(&mut entries, spot)?;
                }
            }
        }
        Ok(Self { width: Width(width as u32), ground, entries, open_cells })
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        Cell::new((spot / self.width.0 - 1) as usize, (spot % self.width.0) as usize)
    }

    /// Builds `walls` and lets the spread run.
    pub fn plan(&self, walls: Vec<Spot>) -> Result<Plan> {
        let mut ground = memory::with_capacity(self.ground.len())?;
        ground.extend_from_slice(&self.ground);
        walls.iter().for_each(|&wall| ground[wall as usize] = Ground::Closed);
        // Every cell is written to the queue, and stays there only if it was open.
        let (mut queue, mut reached) = (memory::zeroed::<Spot>(self.open_cells + 1)?, 0);
        let mut enter = |spot: Spot, queue: &mut [Spot], reached: &mut usize| {
            queue[*reached] = spot;
            *reached += usize::from(
                std::mem::replace(&mut ground[spot as usize], Ground::Closed) != Ground::Closed,
            );
        };
        self.entries.iter().for_each(|&entry| enter(entry, &mut queue, &mut reached));
        let mut done = 0;
        while done < reached {
            self.width
                .neighbours(queue[done])
                .into_iter()
                .for_each(|next| enter(next, &mut queue, &mut reached));
            done += 1;
        }
        Ok(Plan { walls, reached })
    }

    /// Walls on all entries, and the rest of `count` on the first open cells.
    pub fn sealed(&self, count: usize) -> Result<Plan> {
        let spare = (0..).zip(&self.ground).filter(|&(_, &ground)| ground == Ground::Open);
        let mut walls = memory::with_capacity(count)?;
        walls.extend(self.entries.iter().copied().chain(spare.map(|(spot, _)| spot)).take(count));
        Ok(Plan { walls, reached: 0 })
    }
}
