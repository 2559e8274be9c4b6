//! The distance array. Windows overlap, so each writes the lesser of its own distance and the one
//! that is there; as an unsigned number, the -1 of an unreached cell is the greatest of all.

use super::window::{Cells, STEPS, into_tiles};
use crate::bits::set_bits;
use crate::{Mask, Result, memory};
use fearless_simd::{prelude::*, u8x32, u32x8};

/// A row of a tile is written whole, even where the grid ends within it.
const PADDING: usize = 8;

/// Each bit of a byte in a lane of its own.
static BITS: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        table[entry / 8][entry % 8] = (entry as u32 / 8) >> (entry % 8) & 1;
        entry += 1;
    }
    table
};

pub(super) struct Distances {
    cells: Vec<u32>,
    cols: usize,
    /// For each row of each tile of a window, how far it is from the window's first cell.
    offsets: [usize; 32],
}

impl Distances {
    pub fn new(sources: &Mask) -> Result<Self> {
        let cols = sources.cols();
        let mut cells = memory::filled(sources.rows() * cols + PADDING, u32::MAX)?;
        sources.cells().for_each(|cell| cells[cell.row * cols + cell.col] = 0);
        let offsets = std::array::from_fn(|byte| (byte / 16 * 8 + byte % 8) * cols + (byte & 8));
        Ok(Self { cells, cols, offsets })
    }

    /// Notes the `waves` of a window, the first of which is at `distance` or less.
    #[inline(always)]
    pub fn record<S: Simd>(
        &mut self,
        simd: S,
        (window, stride): (u32, u32),
        waves: [Cells<S>; STEPS + 1],
        distance: usize,
    ) {
        let [seeds, one, two, three, four] = waves;
        let bytes = |cells| into_tiles(simd, cells).bitcast::<u8x32<S>>();
        let new = bytes(four ^ seeds);
        let rows = !new.simd_eq(0).to_bitmask() & u64::from(u32::MAX);
        // The two bits of each new cell's step, counted from 0.
        let (odd, late) = (bytes(one ^ two ^ three ^ four).to_array(), bytes(four ^ two).to_array());
        let new = new.to_array();

        let (tile_row, tile_col) = ((window / stride) as usize, (window % stride) as usize);
        let first = (8 * (tile_row * self.cols + tile_col)).wrapping_sub(8 * (self.cols + 1));
        let next = u32x8::splat(simd, distance as u32 + 1);
        for row in set_bits(rows).map(|row| row % 32) {
            let lanes = |bytes: &[u8; 32]| u32x8::from_slice(simd, &BITS[usize::from(bytes[row])]);
            let found = (next + lanes(&odd) + (lanes(&late) << 1)) | (lanes(&new) - 1);
            let known = &mut self.cells[first.wrapping_add(self.offsets[row])..][..8];
            found.min(u32x8::from_slice(simd, known)).store_slice(known);
        }
    }

    pub fn finish(mut self) -> Vec<i32> {
        self.cells.truncate(self.cells.len() - PADDING);
        bytemuck::cast_vec(self.cells)
    }
}
