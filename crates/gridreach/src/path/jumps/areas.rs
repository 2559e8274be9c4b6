//! A spatial index that finds the lists of jumps which an edit of one cell may change.
//!
//! Each list has the bounding box of the cells that its scans covered. The boxes are kept in a
//! loose quadtree: each is stored by its top left corner, in a tile at least as large as itself. A
//! lookup therefore visits only four tiles of each size.

use crate::path::metric::Point;
use crate::support::memory;
use crate::{Result, Shape};

/// The smallest tiles have a side of `2^MIN_TILE_BITS`. Smaller tiles make lookups quicker, and
/// take more memory.
const MIN_TILE_BITS: u32 = 4;

/// A box of cells, with inclusive bounds.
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

    /// The box with one more cell on each side, clipped to the map. A scan reads those cells too.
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
    fn contains(&self, point: Point) -> bool {
        (self.first.row <= point.row)
            & (point.row <= self.last.row)
            & (self.first.col <= point.col)
            & (point.col <= self.last.col)
    }
}

/// The area of a list, and the id that the graph gave the list.
type Entry = (Area, u32);

struct Level {
    tiles: Vec<Vec<Entry>>,
    across: usize,
}

#[derive(Default)]
pub(super) struct Areas {
    /// Entries that enter the tree at the next edit, so a map that never changes builds no tree.
    pending: Vec<Entry>,
    levels: Vec<Level>,
}

impl Areas {
    #[inline(always)]
    pub fn add(&mut self, area: Area, list: u32) -> Result<()> {
        memory::push(&mut self.pending, (area, list))
    }

    /// Calls `discard` with each list that was scanned near `point`, and removes it if that returns
    /// true.
    pub fn discard_near(
        &mut self,
        point: Point,
        shape: Shape,
        mut discard: impl FnMut(u32) -> bool,
    ) -> Result<()> {
        self.insert_pending(shape)?;
        for (level, bits) in self.levels.iter_mut().zip(MIN_TILE_BITS..) {
            let (row, col) = (point.row as usize >> bits, point.col as usize >> bits);
            for row in row.saturating_sub(1)..=row {
                for tile in &mut level.tiles[row * level.across..][col.saturating_sub(1)..=col] {
                    let mut index = 0;
                    while let Some(skipped) =
                        tile[index..].iter().position(|it| it.0.contains(point))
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

    fn insert_pending(&mut self, shape: Shape) -> Result<()> {
        for (area, list) in self.pending.drain(..) {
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
