//! Where each cell is kept. An index into the search's arrays is a *place*.
//!
//! The planes are stacked into one tall *sheet*, with a closed row after each plane and at least one
//! closed cell after each row. So a step adds the same number to every place, and never leaves the
//! arrays. The sheet is cut into tiles of 8 by 8 cells, which take no notice of the planes.

use crate::{Error, Result, Shape, Voxel};

/// Flat indices are given out as `i32`.
const MAX_CELLS: usize = i32::MAX as usize;

/// The side of a tile. With 8, a set of a tile's cells is one word: bit `8 * row + col`.
pub(super) const SIDE: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub shape: Shape,
    /// The places from one row to the next, a multiple of [`SIDE`].
    pub pitch: usize,
    /// The rows of the sheet from one plane to the next.
    pub plane_rows: usize,
    pub tiles: usize,
    /// The places before the sheet, and after it. No step goes further than this.
    pub margin: usize,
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
        let side = SIDE as u64;
        let across = (cols + 1).div_ceil(side);
        // At a pitch near a power of two, the rows of a tile would compete for one set of the cache.
        let across = across + u64::from(across % 16 == 0);
        let (pitch, down) = (across * side, (planes * (rows + 1) - 1).div_ceil(side));
        let margin = (u64::from(planes > 1) * (rows + 1) + u64::from(rows > 1)) * pitch + side;
        let len = u32::try_from(down * side * pitch + 2 * margin).map_err(|_| too_many())?;
        Ok(Self {
            shape,
            pitch: pitch as usize,
            plane_rows: rows as usize + 1,
            tiles: (down * across) as usize,
            margin: margin as usize,
            len: len as usize,
        })
    }

    /// A cell outside the map is an error.
    pub fn place(&self, voxel: Voxel) -> Result<u32> {
        self.shape.index(voxel)?;
        Ok(self.place_at([voxel.plane * self.plane_rows + voxel.row, voxel.col]) as u32)
    }

    pub fn voxel(&self, place: u32) -> Voxel {
        let [row, col] = self.position(place);
        Voxel::new(row / self.plane_rows, row % self.plane_rows, col)
    }

    /// The place at a row and a column of the sheet.
    #[inline(always)]
    pub fn place_at(&self, [row, col]: [usize; 2]) -> usize {
        self.margin + row * self.pitch + col
    }

    /// The row and the column of a place on the sheet.
    pub fn position(&self, place: u32) -> [usize; 2] {
        let index = place as usize - self.margin;
        [index / self.pitch, index % self.pitch]
    }

    /// The tiles from one row of tiles to the next.
    #[inline(always)]
    pub fn across(&self) -> usize {
        self.pitch / SIDE
    }

    /// The tile of a place, and the place's bit in it.
    pub fn tile_of(&self, place: u32) -> (usize, u64) {
        let [row, col] = self.position(place);
        (row / SIDE * self.across() + col / SIDE, 1 << (row % SIDE * SIDE + col % SIDE))
    }

    /// The row and the column of a tile's first cell.
    #[inline(always)]
    pub fn corner(&self, tile: u32) -> [usize; 2] {
        let across = self.across() as u32;
        [(tile / across) as usize * SIDE, (tile % across) as usize * SIDE]
    }

    /// The flat index and the place of the first cell of each row.
    pub fn rows(&self) -> impl Iterator<Item = (usize, usize)> {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let count = if cols == 0 { 0 } else { self.shape.stacked_rows() };
        (0..count).map(move |row| (row * cols, self.place_at([row + row / rows, 0])))
    }
}
