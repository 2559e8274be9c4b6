//! Which lists of jumps were found by scanning near a cell.
//!
//! Each list has the box that its scans covered. The boxes are filed in a loose quadtree: by their
//! top left corner, in tiles that are at least as large as they are. So a cell needs to look into
//! only four tiles of each size.

use crate::path::metric::Point;
use crate::support::memory;
use crate::{Result, Shape};

/// The smallest tiles have a side of `2^MIN_TILE_BITS`. Smaller ones hold fewer boxes, and take more
/// memory.
const MIN_TILE_BITS: u32 = 4;

/// A box of cells with its ends.
#[derive(Clone, Copy)]
pub(super) struct Area {
    first: Point,
    last: Point,
}

impl Area {
    #[inline(always)]
    pub fn of(point: Point) -> Self {
        Self { first: point, last: point }
    }

    #[inline(always)]
    pub fn include(&mut self, Point { row, col }: Point) {
        self.first = Point { row: self.first.row.min(row), col: self.first.col.min(col) };
        self.last = Point { row: self.last.row.max(row), col: self.last.col.max(col) };
    }

    /// With the cells round it, at which a scan looks too, but no further than the map.
    fn widened(self, shape: Shape) -> Self {
        let before = |at: i32| (at - 1).max(0);
        let after = |at: i32, len: usize| at.saturating_add(1).min((len - 1) as i32);
        let Self { first, last } = self;
        Self {
            first: Point { row: before(first.row), col: before(first.col) },
            last: Point { row: after(last.row, shape.rows()), col: after(last.col, shape.cols()) },
        }
    }

    #[inline(always)]
    fn holds(&self, point: Point) -> bool {
        (self.first.row <= point.row)
            & (point.row <= self.last.row)
            & (self.first.col <= point.col)
            & (point.col <= self.last.col)
    }
}

/// The area of a list, and the number by which its owner knows it.
type Filed = (Area, u32);

struct Level {
    tiles: Vec<Vec<Filed>>,
    across: usize,
}

#[derive(Default)]
pub(super) struct Areas {
    /// These wait for the next edit, so a map that never changes pays for no tree.
    unfiled: Vec<Filed>,
    levels: Vec<Level>,
}

impl Areas {
    #[inline(always)]
    pub fn add(&mut self, area: Area, list: u32) -> Result<()> {
        memory::push(&mut self.unfiled, (area, list))
    }

    /// Offers each list that was scanned near `point` to `discard`, and forgets those that it takes.
    pub fn discard_near(
        &mut self,
        point: Point,
        shape: Shape,
        mut discard: impl FnMut(u32) -> bool,
    ) -> Result<()> {
        self.file(shape)?;
        for (level, bits) in self.levels.iter_mut().zip(MIN_TILE_BITS..) {
            let (row, col) = (point.row as usize >> bits, point.col as usize >> bits);
            for row in row.saturating_sub(1)..=row {
                for tile in &mut level.tiles[row * level.across..][col.saturating_sub(1)..=col] {
                    let mut index = 0;
                    while let Some(skipped) = tile[index..].iter().position(|it| it.0.holds(point))
                    {
                        index += skipped;
                        if discard(tile[index].1) {
                            tile.swap_remove(index);
                        } else {
                            index += 1;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    fn file(&mut self, shape: Shape) -> Result<()> {
        for (area, list) in self.unfiled.drain(..) {
            let area @ Area { first, last } = area.widened(shape);
            let span = (last.row - first.row).max(last.col - first.col) as u32;
            let bits = (u32::BITS - span.leading_zeros()).max(MIN_TILE_BITS);
            for bits in MIN_TILE_BITS + self.levels.len() as u32..=bits {
                let (down, across) = ((shape.rows() >> bits) + 1, (shape.cols() >> bits) + 1);
                self.levels
                    .push(Level { tiles: memory::filled(down * across, Vec::new())?, across });
            }
            let level = &mut self.levels[(bits - MIN_TILE_BITS) as usize];
            let tile = (first.row as usize >> bits) * level.across + (first.col as usize >> bits);
            memory::push(&mut level.tiles[tile], (area, list))?;
        }
        Ok(())
    }
}
