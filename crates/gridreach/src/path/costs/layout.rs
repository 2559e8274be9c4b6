//! Where each cell is kept. An index into the search's arrays is a *place*.
//!
//! The cells lie in tiles of 8 by 8, row by row within each. The front of a search then touches few
//! cache lines and few pages, whichever way it runs. Rows and planes are parted by closed cells, so
//! no step leaves the arrays. An axis of one cell has neither tiles nor padding.

use crate::{Error, Result, Shape, Voxel};

/// Flat indices are given out as `i32`.
const MAX_CELLS: usize = i32::MAX as usize;

/// The side of a tile, unless the map is narrower.
pub(super) const TILE_SIDE: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub shape: Shape,
    /// A tile has `2^row_bits` rows and `2^col_bits` columns.
    pub row_bits: u32,
    pub col_bits: u32,
    /// The tiles from one plane to the next, and from one row of tiles to the next.
    pub pitches: [u32; 2],
    /// The tiles before the first cell and after the last. No step goes further than this.
    pub margin: u32,
    /// The number of places.
    pub len: usize,
}

impl Layout {
    pub fn new(shape: Shape) -> Result<Self> {
        let too_many = || Error::Limit { what: "cells in a cost map", limit: MAX_CELLS as u64 };
        let sides = [shape.planes(), shape.rows(), shape.cols()].map(|side| side.max(1));
        if sides.into_iter().fold(1, usize::saturating_mul) > MAX_CELLS {
            return Err(too_many());
        }
        let [planes, rows, cols] = sides.map(|side| side as u64);
        let padded = |side: u64| side + u64::from(side > 1);
        let bits = |side: u64| match rows.min(cols) {
            1 => 0,
            _ => padded(side).min(TILE_SIDE as u64).next_power_of_two().ilog2(),
        };
        let (row_bits, col_bits) = (bits(rows), bits(cols));
        let across = padded(cols).div_ceil(1 << col_bits);
        let plane = across * padded(rows).div_ceil(1 << row_bits);
        let margin = u64::from(planes > 1) * plane + u64::from(rows > 1) * across + 1;
        let len = (planes * plane + 2 * margin) << (row_bits + col_bits);
        let len = u32::try_from(len).map_err(|_| too_many())? as usize;
        let (pitches, margin) = ([plane as u32, across as u32], margin as u32);
        Ok(Self { shape, row_bits, col_bits, pitches, margin, len })
    }

    /// The places of a tile, a power of two.
    #[inline(always)]
    pub fn tile_len(&self) -> usize {
        1 << (self.row_bits + self.col_bits)
    }

    /// A cell outside the map is an error.
    pub fn place(&self, voxel: Voxel) -> Result<u32> {
        self.shape.index(voxel)?;
        Ok(self.place_at([voxel.plane, voxel.row, voxel.col].map(|along| along as isize)) as u32)
    }

    pub fn voxel(&self, place: u32) -> Voxel {
        let [plane, across] = self.pitches;
        let tile = (place >> (self.row_bits + self.col_bits)) - self.margin;
        let [row, col] = self.within_tile(place);
        let row = (tile % plane / across) << self.row_bits | row;
        let col = (tile % across) << self.col_bits | col;
        Voxel::new((tile / plane) as usize, row as usize, col as usize)
    }

    /// The row and the column of a place in its tile.
    #[inline(always)]
    pub fn within_tile(&self, place: u32) -> [u32; 2] {
        [place >> self.col_bits & ((1 << self.row_bits) - 1), place & ((1 << self.col_bits) - 1)]
    }

    /// `step` without its parts along axes of one cell. What is left of it is no shorter a way to
    /// the same neighbour than another step, so it does no harm.
    pub fn flattened(&self, step: [isize; 3]) -> [isize; 3] {
        let sides = [self.shape.planes(), self.shape.rows(), self.shape.cols()];
        [0, 1, 2].map(|axis| if sides[axis] > 1 { step[axis] } else { 0 })
    }

    /// What a step adds to `place`. It depends only on where that lies in its tile.
    pub fn offset(&self, place: u32, step: [isize; 3]) -> isize {
        let [row, col] = self.within_tile(place).map(|along| along as isize);
        self.place_at([step[0], row + step[1], col + step[2]]) - self.place_at([0, row, col])
    }

    /// The flat index, the first place and the length of each row; of each column if the rows have
    /// one cell.
    pub fn lines(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        let shape = self.shape;
        let (per_plane, len) =
            if shape.cols() == 1 { (1, shape.rows()) } else { (shape.rows(), shape.cols()) };
        let planes = if shape.cells() == 0 { 0 } else { shape.planes() };
        let starts =
            (0..planes).flat_map(move |plane| (0..per_plane).map(move |row| [plane, row, 0]));
        let places = starts.map(|start| self.place_at(start.map(|along| along as isize)) as usize);
        places.enumerate().map(move |(line, place)| (line * len, place, len))
    }

    /// Calls `visit` with the index in its line, the place and the length of each stretch of cells
    /// that lie side by side, for `len` cells from a tile's edge at `first`.
    #[inline(always)]
    pub fn for_each_stretch(
        &self,
        first: usize,
        len: usize,
        mut visit: impl FnMut(usize, usize, usize),
    ) {
        // A row of a narrower tile is the whole line.
        let whole = if 1 << self.col_bits == TILE_SIDE { len / TILE_SIDE } else { 0 };
        for tile in 0..whole {
            visit(tile * TILE_SIDE, first + tile * self.tile_len(), TILE_SIDE);
        }
        visit(whole * TILE_SIDE, first + whole * self.tile_len(), len - whole * TILE_SIDE);
    }

    /// The place that is `cells` along a line from `first`; both are at the edge of a tile.
    pub fn further(&self, first: usize, cells: usize) -> usize {
        first + (cells << self.row_bits)
    }

    #[inline(always)]
    fn place_at(&self, [plane, row, col]: [isize; 3]) -> isize {
        let [per_plane, across] = self.pitches.map(|pitch| pitch as isize);
        let tile = plane * per_plane + (row >> self.row_bits) * across + (col >> self.col_bits);
        let (row, col) = (row & ((1 << self.row_bits) - 1), col & ((1 << self.col_bits) - 1));
        ((self.margin as isize + tile) << self.row_bits | row) << self.col_bits | col
    }
}
