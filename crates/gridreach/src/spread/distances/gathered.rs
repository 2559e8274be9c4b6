//! A wide front crosses every row of the array in each round, which is one page of memory for a few
//! cells. So its distances first gather in their tile, one bit plane per digit, and a tile is written
//! out at the end, or when the search comes back to it much later.

use super::Array;
use crate::spread::window::{Cells, STEPS, into_tiles, tiles_of};
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Control, Result};
use fearless_simd::{i8x64, i32x8, mask8x64, prelude::*, u64x4};

/// A tile gathers for this many rounds: four binary digits. More would mean fewer writes and larger
/// tiles.
const MAX_AGE: usize = 16;

/// For each age, a plane of all ones for each of its binary ones.
static DIGITS: [[u64; 4]; MAX_AGE] = {
    let mut table = [[0; 4]; MAX_AGE];
    let mut entry = 0;
    while entry < MAX_AGE * 4 {
        table[entry / 4][entry % 4] = ((entry as u64 / 4) >> (entry % 4) & 1).wrapping_neg();
        entry += 1;
    }
    table
};

/// The cells of a tile that are not written out yet.
#[derive(Clone, Copy, Default, bytemuck_derive::Zeroable)]
struct Planes {
    /// Those within 1, 2, 3 and 4 steps of the start of their round. Where windows overlap, uniting
    /// these keeps the least step.
    within: [u64; STEPS],
    /// The binary digits of each cell's round, counted from the tile's first.
    age: [u64; 4],
}

pub(super) struct Gathered {
    tiles: Vec<Planes>,
    /// For each tile, the first round that it has no digits for.
    end_rounds: Vec<u32>,
}

impl Gathered {
    pub fn new(tiles: usize) -> Result<Self> {
        Ok(Self { tiles: memory::zeroed(tiles)?, end_rounds: memory::zeroed(tiles)? })
    }

    #[inline(always)]
    pub fn prefetch(&self, window: u32, stride: u32) {
        for tile in tiles_of(window, stride) {
            memory::prefetch(self.tiles.as_ptr().wrapping_add(tile));
            memory::prefetch(self.end_rounds.as_ptr().wrapping_add(tile));
        }
    }

    #[inline(always)]
    pub fn add<S: Simd>(
        &mut self,
        simd: S,
        array: &mut Array,
        window: u32,
        [one, two, three, four]: [Cells<S>; STEPS],
        round: u32,
    ) {
        let new = into_tiles(simd, four);
        // A transpose of 4 by 4 words: from one vector for each step to one for each tile.
        let (a, b) = into_tiles(simd, one).interleave(into_tiles(simd, three));
        let (c, d) = into_tiles(simd, two).interleave(new);
        let (top, bottom) = (a.interleave(c), b.interleave(d));
        let (places, new) = (tiles_of(window, array.tile_stride), new.to_array());
        for (index, within) in [top.0, top.1, bottom.0, bottom.1].into_iter().enumerate() {
            let tile = places[index];
            if round >= self.end_rounds[tile] {
                self.write_out(simd, array, tile);
                self.end_rounds[tile] = round.wrapping_add(MAX_AGE as u32);
            }
            let age = round.wrapping_sub(self.end_rounds[tile]) as usize % MAX_AGE;
            let digits = u64x4::from_slice(simd, &DIGITS[age]) & new[index];
            let planes = &mut self.tiles[tile];
            (u64x4::from_slice(simd, &planes.within) | within).store_slice(&mut planes.within);
            (u64x4::from_slice(simd, &planes.age) | digits).store_slice(&mut planes.age);
        }
    }

    #[inline(always)]
    fn write_out<S: Simd>(&mut self, simd: S, array: &mut Array, tile: usize) {
        if self.end_rounds[tile] == 0 {
            return;
        }
        let Planes { within, age } = std::mem::take(&mut self.tiles[tile]);
        if within[STEPS - 1] == 0 {
            return;
        }
        // For each cell: 4 * age + step, where its step is 4 less one for each of the first three
        // sets it is in.
        let mut offsets = i8x64::splat(simd, STEPS as i8);
        let planes = [within[0], within[1], within[2], age[0], age[1], age[2], age[3]];
        for (plane, weight) in planes.into_iter().zip([-1, -1, -1, 4, 8, 16, 32]) {
            offsets += where_set(simd, plane, weight);
        }
        // -1 for the cells that are not gathered here.
        let offsets = (offsets | where_set(simd, !within[3], -1)).to_array();

        let first_round = self.end_rounds[tile].wrapping_sub(MAX_AGE as u32);
        let (base, first) =
            (first_round.wrapping_mul(STEPS as u32) as i32, array.first_cell(tile as u32));
        for (row, offsets) in offsets.as_chunks::<8>().0.iter().enumerate() {
            let offsets = i32x8::from_fn(
                simd,
                #[inline(always)]
                |col| offsets[col].into(),
            );
            // Shifting spreads the sign, so that -1 stays -1 and lowers nothing.
            array.lower(first + row * array.cols, ((offsets + base) | offsets >> 31).bitcast());
        }
    }

    pub fn finish(&mut self, array: &mut Array, control: &Control) -> Result<()> {
        let (tiles, stride) = (self.tiles.len(), array.tile_stride as usize);
        for first in (0..tiles).step_by(stride) {
            control.check()?;
            dispatch!(control, simd => {
                for tile in first..tiles.min(first + stride) {
                    self.write_out(simd, array, tile);
                }
            });
        }
        Ok(())
    }
}

/// `value` for each set cell of a tile, and 0 for the others.
#[inline(always)]
fn where_set<S: Simd>(simd: S, plane: u64, value: i8) -> i8x64<S> {
    mask8x64::from_bitmask(simd, plane).select(i8x64::splat(simd, value), i8x64::splat(simd, 0))
}
