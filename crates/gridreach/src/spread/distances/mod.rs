//! The distance array, filled from the waves of each window.
//!
//! Windows overlap, so each write keeps the lesser of its distance and the one that is there; as an
//! unsigned number, the -1 of an unreached cell is the greatest of all. The order of the writes does
//! not matter, so they are put off: a front in corridors has a few [`scattered`] rows to write, and a
//! wide one adds to what has [`gathered`] in its tiles.

mod gathered;
mod scattered;

use super::window::{self, STEPS, Waves};
use crate::grid::tiles::Tiles;
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Control, Mask, Result};
use fearless_simd::{prelude::*, u32x8};
use gathered::Gathered;
use scattered::Scattered;

/// A row of a tile is written whole, even where the grid ends within it.
const PADDING: usize = 8;

/// A front is wide when it has this many windows, which on average reach cells in this many rows of
/// their tiles. In a maze that is about three.
const MIN_WIDE_WINDOWS: usize = 32;
const MIN_WIDE_ROWS: usize = 4;

pub(super) struct Distances {
    array: Array,
    scattered: Scattered,
    gathered: Gathered,
    /// The rows in which this round has reached cells.
    rows: usize,
}

impl Distances {
    pub fn new(sources: &Mask, tiles: &Tiles) -> Result<Self> {
        let cols = sources.cols();
        let mut cells = memory::filled(sources.rows() * cols + PADDING, u32::MAX)?;
        sources.cells().for_each(|cell| cells[cell.row * cols + cell.col] = 0);
        Ok(Self {
            array: Array { cells, cols, tile_stride: tiles.stride },
            scattered: Scattered::new(cols),
            gathered: Gathered::new(tiles.words.len())?,
            rows: 0,
        })
    }

    /// Starts a round. True if the last one, which grew so many `windows`, had a wide front.
    #[inline(always)]
    pub fn start_round(&mut self, windows: usize) -> bool {
        std::mem::take(&mut self.rows) >= MIN_WIDE_ROWS * windows && windows >= MIN_WIDE_WINDOWS
    }

    #[inline(always)]
    pub fn record<S: Simd, const WIDE: bool>(
        &mut self,
        simd: S,
        window: u32,
        waves: Waves<S>,
        round: u32,
    ) {
        let new = window::into_bytes(simd, waves[STEPS] ^ waves[0]);
        let rows = !new.simd_eq(0).to_bitmask() as u32;
        self.rows += rows.count_ones() as usize;
        if WIDE {
            self.gathered.add(simd, &mut self.array, window, waves, round);
        } else {
            self.scattered.add(simd, &mut self.array, (window, rows), waves, round);
        }
    }

    pub fn finish(mut self, control: &Control) -> Result<Vec<i32>> {
        dispatch!(control, simd => self.scattered.write_out(simd, &mut self.array));
        self.gathered.finish(&mut self.array, control)?;
        let mut cells = self.array.cells;
        cells.truncate(cells.len() - PADDING);
        Ok(bytemuck::cast_vec(cells))
    }
}

struct Array {
    cells: Vec<u32>,
    cols: usize,
    tile_stride: u32,
}

impl Array {
    /// Where the first cell of a tile is; wrapping, for the tiles round the grid.
    #[inline(always)]
    fn first_cell(&self, tile: u32) -> usize {
        let (row, col) = ((tile / self.tile_stride) as usize, (tile % self.tile_stride) as usize);
        (8 * (row * self.cols + col)).wrapping_sub(8 * (self.cols + 1))
    }

    /// Lowers eight cells of a row to `found`. A row below the grid is left out.
    #[inline(always)]
    fn lower<S: Simd>(&mut self, first_cell: usize, found: u32x8<S>) {
        if let Some(known) = self.cells.get_mut(first_cell..first_cell + 8) {
            found.min(u32x8::from_slice(found.simd, known)).store_slice(known);
        }
    }
}
