//! The grid as one flat array with a closed border, so that every open cell has four neighbours.
//! Sources are closed too: the spread starts from their open neighbours, the *entries*.

use crate::support::bits::set_bits;
use crate::support::memory;
use crate::{Cell, Error, Mask, Result};

/// The index of a cell in the flat array.
pub(super) type Vertex = u32;

/// Stands for no vertex. It lies on the border, so it is never open.
pub(super) const NONE: Vertex = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CellKind {
    /// An existing wall, a source or the border.
    Closed,
    Open,
    /// Open and next to a source, so it is reached unless it becomes a wall.
    Entry,
}

/// New walls, and how many cells the spread still reaches.
#[derive(Clone, Debug)]
pub(super) struct Placement {
    pub walls: Vec<Vertex>,
    pub reached: usize,
}

/// The distance between two rows of the flat array.
#[derive(Clone, Copy)]
pub(super) struct Stride(pub u32);

impl Stride {
    /// Up, left, right and down, so that side `3 - n` is opposite side `n`.
    #[inline(always)]
    pub fn neighbours(self, vertex: Vertex) -> [Vertex; 4] {
        [vertex - self.0, vertex - 1, vertex + 1, vertex + self.0]
    }
}

pub(super) struct PaddedGrid {
    pub stride: Stride,
    pub kinds: Vec<CellKind>,
    pub entries: Vec<Vertex>,
    pub open_cells: usize,
}

impl PaddedGrid {
    pub fn new(open: &Mask, sources: &Mask) -> Result<Self> {
        sources.expect_shape(open.rows(), open.cols())?;
        // One closed column is both the right border of a row and the left border of the next.
        let stride = open.cols().saturating_add(1);
        let len = open.rows().saturating_add(2).saturating_mul(stride);
        if len >= u32::MAX as usize {
            return Err(Error::Limit {
                what: "cells, with a rim around the grid",
                limit: u32::MAX.into(),
            });
        }
        let (mut kinds, mut open_cells) = (memory::filled(len, CellKind::Closed)?, 0);
        for (row, kinds) in kinds[stride..].chunks_exact_mut(stride).take(open.rows()).enumerate() {
            for (word, (open, sources)) in open.row(row).iter().zip(sources.row(row)).enumerate() {
                open_cells += (open & !sources).count_ones() as usize;
                set_bits(open & !sources).for_each(|bit| kinds[word * 64 + bit] = CellKind::Open);
            }
        }
        let mut entries = Vec::new();
        for source in sources.cells() {
            for vertex in
                Stride(stride as u32).neighbours(((source.row + 1) * stride + source.col) as Vertex)
            {
                if kinds[vertex as usize] == CellKind::Open {
                    kinds[vertex as usize] = CellKind::Entry;
                    memory::push(&mut entries, vertex)?;
                }
            }
        }
        Ok(Self { stride: Stride(stride as u32), kinds, entries, open_cells })
    }

    pub fn cell(&self, vertex: Vertex) -> Cell {
        Cell::new((vertex / self.stride.0 - 1) as usize, (vertex % self.stride.0) as usize)
    }

    /// Builds `walls`, and counts the cells that the spread then reaches.
    pub fn evaluate(&self, walls: Vec<Vertex>) -> Result<Placement> {
        let mut kinds = memory::with_capacity(self.kinds.len())?;
        kinds.extend_from_slice(&self.kinds);
        walls.iter().for_each(|&wall| kinds[wall as usize] = CellKind::Closed);
        // To avoid a branch, every cell is written to the queue, which only grows if it was open.
        let (mut queue, mut reached) = (memory::zeroed::<Vertex>(self.open_cells + 1)?, 0);
        let mut enter = |vertex: Vertex, queue: &mut [Vertex], reached: &mut usize| {
            queue[*reached] = vertex;
            *reached += usize::from(
                std::mem::replace(&mut kinds[vertex as usize], CellKind::Closed)
                    != CellKind::Closed,
            );
        };
        self.entries.iter().for_each(|&entry| enter(entry, &mut queue, &mut reached));
        let mut done = 0;
        while done < reached {
            self.stride
                .neighbours(queue[done])
                .into_iter()
                .for_each(|next| enter(next, &mut queue, &mut reached));
            done += 1;
        }
        Ok(Placement { walls, reached })
    }

    /// Puts a wall on every entry, and the rest of the `count` walls on the first open cells.
    pub fn seal_sources(&self, count: usize) -> Result<Placement> {
        let spare = (0..).zip(&self.kinds).filter(|&(_, &kind)| kind == CellKind::Open);
        let mut walls = memory::with_capacity(count)?;
        walls.extend(
            self.entries.iter().copied().chain(spare.map(|(vertex, _)| vertex)).take(count),
        );
        Ok(Placement { walls, reached: 0 })
    }
}
