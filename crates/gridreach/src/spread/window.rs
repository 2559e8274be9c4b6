//! A window is 2 by 2 tiles, named by the first of them, and held in one vector of 16 rows.
//!
//! Its *core* is the 8 by 8 cells in the middle. Cores do not overlap, so every cell lies in exactly
//! one, and whatever is within four steps of a core lies in its window.

use super::tiles::Tiles;
use fearless_simd::{prelude::*, u8x32, u16x16, u64x2, u64x4};

/// The steps from the edge of a core to the edge of its window.
pub(super) const STEPS: usize = 4;

const CORE: [u16; 16] = {
    let row = 0x0ff0;
    [0, 0, 0, 0, row, row, row, row, row, row, row, row, 0, 0, 0, 0]
};

/// Some cells of a window.
pub(super) type Cells<S> = u16x16<S>;

/// The reached cells of the core, and then those within 1, 2, 3 and 4 steps of them through free cells.
#[inline(always)]
pub(super) fn grow<S: Simd, const EIGHT: bool>(
    simd: S,
    tiles: &Tiles,
    window: usize,
) -> [Cells<S>; STEPS + 1] {
    let free = load(simd, &tiles.free, window, tiles.stride);
    let seeds = load(simd, &tiles.open, window, tiles.stride) & !free & Cells::from_slice(simd, &CORE);
    let passable = free | seeds;
    let mut waves = [seeds; STEPS + 1];
    for step in 0..STEPS {
        let cells = waves[step];
        let wider = cells | cells << 1 | cells >> 1;
        // Nothing wraps round: the first and last rows are empty until the last step is done.
        let moved = if EIGHT { wider } else { cells };
        let taller = moved.rotate_elements_left::<1>() | moved.rotate_elements_right::<1>();
        waves[step + 1] = (wider | taller) & passable;
    }
    waves
}

#[inline(always)]
fn load<S: Simd>(simd: S, tiles: &[u64], window: usize, stride: usize) -> Cells<S> {
    const ZIP: [u8; 16] = [0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15];
    let two_from = |first: usize| u64x2::from_slice(simd, &tiles[first..first + 2]);
    let four = two_from(window).combine(two_from(window + stride));
    four.swizzle_dyn_within_blocks(u8x32::from_fn(simd, |byte| ZIP[byte % 16])).bitcast()
}

/// The cells as four tiles: top left, top right, bottom left, bottom right.
#[inline(always)]
pub(super) fn into_tiles<S: Simd>(simd: S, cells: Cells<S>) -> u64x4<S> {
    const UNZIP: [u8; 16] = [0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15];
    cells.swizzle_dyn_within_blocks(u8x32::from_fn(simd, |byte| UNZIP[byte % 16])).bitcast()
}

/// Where a window's four tiles are.
#[inline(always)]
pub(super) fn tiles_of(window: usize, stride: usize) -> [usize; 4] {
    [window, window + 1, window + stride, window + stride + 1]
}

/// Which of the 3 by 3 cores round this window hold some of `cells`: bit `4 * col + row`, where the
/// rows are 0, 1 and 3.
#[inline(always)]
pub(super) fn cores_holding<S: Simd>(cells: Cells<S>) -> u64 {
    let mut empty = 0;
    for (col, bits) in [0x000f, 0x0ff0, 0xf000].into_iter().enumerate() {
        let blocks: u64x4<S> = (cells & bits).bitcast();
        empty |= blocks.simd_eq(0).to_bitmask() << (4 * col);
    }
    // The middle core is two blocks of four rows.
    (!empty | !empty >> 1 & 0x222) & 0xbbb
}

/// For each bit of [`cores_holding`], how far that core's window is from this one, wrapping.
pub(super) fn core_offsets(stride: usize) -> [usize; 16] {
    std::array::from_fn(|bit| ((bit % 4).div_ceil(2) * stride + bit / 4).wrapping_sub(stride + 1))
}
