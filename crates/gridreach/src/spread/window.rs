//! A window is 2 by 2 tiles, named by the first of them, and held in one vector of 16 rows.
//!
//! Its *core* is the 8 by 8 cells in the middle. Cores do not overlap, so every cell lies in exactly
//! one, and whatever is within four steps of a core lies in its window. Each character here is 4 by 4 cells:
//!
//! ```text
//! . . | . .
//! . c | c .      c  the core
//! ----+----      .  what the core can reach in four steps
//! . c | c .
//! . . | . .
//! ```
//!
//! A row is a `u16` whose bit 0 is its westmost cell. So one step of the search is, for each row `r`:
//!
//! ```text
//! row[r] = (row[r] | row[r] << 1 | row[r] >> 1 | row[r - 1] | row[r + 1]) & passable[r]
//! ```
//!
//! With diagonals, the rows above and below are widened in the same way first.

use crate::grid::tiles::Tiles;
use fearless_simd::{prelude::*, u8x32, u16x16, u64x2, u64x4};

/// The steps from the edge of a core to the edge of its window.
pub(super) const STEPS: usize = 4;

/// The cores in the top halves of two windows, and in their bottom halves.
const CORE_HALVES: [[u16; 16]; 2] = {
    let row = 0x0ff0;
    [
        [0, 0, 0, 0, row, row, row, row, 0, 0, 0, 0, row, row, row, row],
        [row, row, row, row, 0, 0, 0, 0, row, row, row, row, 0, 0, 0, 0],
    ]
};

pub(super) struct Ground {
    pub open: Tiles,
    /// The open cells that are not reached yet, tile by tile.
    pub free: Vec<u64>,
}

impl Ground {
    /// The open tiles, the free ones and their stride, in a form that stays in registers.
    #[inline(always)]
    pub fn tiles(&self) -> (&[u64], &[u64], u32) {
        (&self.open.words[..self.free.len()], &self.free, self.open.stride)
    }
}

/// Some cells of a window.
pub(super) type Cells<S> = u16x16<S>;

/// The reached cells of a core, and then those within 1, 2, 3 and 4 steps of them through free cells.
pub(super) type Waves<S> = [Cells<S>; STEPS + 1];

/// Grows two windows. One vector holds their top halves and another their bottom halves, because
/// moving rows from one half of a vector to the other is slow.
#[inline(always)]
pub(super) fn grow<S: Simd, const EIGHT: bool>(
    simd: S,
    (open, free, stride): (&[u64], &[u64], u32),
    windows: [u32; 2],
) -> [Waves<S>; 2] {
    let free = load(simd, free, windows, stride);
    let open = load(simd, open, windows, stride);
    let mut top = open[0] & !free[0] & Cells::from_slice(simd, &CORE_HALVES[0]);
    let mut bottom = open[1] & !free[1] & Cells::from_slice(simd, &CORE_HALVES[1]);
    let (passable, none) = ([free[0] | top, free[1] | bottom], Cells::splat(simd, 0));
    let [mut first, mut second] = [[none; STEPS + 1]; 2];
    for (first, second) in first.iter_mut().zip(&mut second) {
        let (tops, bottoms) = (top.split(), bottom.split());
        (*first, *second) = (tops.0.combine(bottoms.0), tops.1.combine(bottoms.1));
        let wider = [top | top << 1 | top >> 1, bottom | bottom << 1 | bottom >> 1];
        let [upper, lower] = if EIGHT { wider } else { [top, bottom] };
        // `from_above[r]` is row `r - 1`, and `from_below[r]` is row `r + 1`.
        let from_above =
            [none.slide_within_blocks::<7>(upper), upper.slide_within_blocks::<7>(lower)];
        let from_below =
            [upper.slide_within_blocks::<1>(lower), lower.slide_within_blocks::<1>(none)];
        top = (wider[0] | from_above[0] | from_below[0]) & passable[0];
        bottom = (wider[1] | from_above[1] | from_below[1]) & passable[1];
    }
    [first, second]
}

/// The top halves of two windows, and their bottom halves.
#[inline(always)]
fn load<S: Simd>(simd: S, tiles: &[u64], windows: [u32; 2], stride: u32) -> [Cells<S>; 2] {
    let (first, second, stride) = (windows[0] as usize, windows[1] as usize, stride as usize);
    let (first, second) = (&tiles[first..first + stride + 2], &tiles[second..second + stride + 2]);
    [into_rows(simd, first, second), into_rows(simd, &first[stride..], &second[stride..])]
}

/// The rows of the first two tiles of each slice: byte `r` of the left tile and byte `r` of the right
/// one make row `r`.
#[inline(always)]
fn into_rows<S: Simd>(simd: S, first: &[u64], second: &[u64]) -> Cells<S> {
    const ZIP: [u8; 16] = [0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15];
    let tiles = u64x2::from_slice(simd, &first[..2]).combine(u64x2::from_slice(simd, &second[..2]));
    tiles.swizzle_dyn_within_blocks(u8x32::from_slice(simd, [ZIP; 2].as_flattened())).bitcast()
}

/// The cells as four tiles: top left, top right, bottom left, bottom right.
#[inline(always)]
pub(super) fn into_tiles<S: Simd>(simd: S, cells: Cells<S>) -> u64x4<S> {
    const UNZIP: [u8; 16] = [0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15];
    cells.swizzle_dyn_within_blocks(u8x32::from_slice(simd, [UNZIP; 2].as_flattened())).bitcast()
}

/// The cells as the eight rows of each of its four tiles.
#[inline(always)]
pub(super) fn into_bytes<S: Simd>(simd: S, cells: Cells<S>) -> u8x32<S> {
    into_tiles(simd, cells).bitcast()
}

/// Where a window's four tiles are.
#[inline(always)]
pub(super) fn tiles_of(window: u32, stride: u32) -> [usize; 4] {
    let (window, stride) = (window as usize, stride as usize);
    [window, window + 1, window + stride, window + stride + 1]
}

/// The window whose core holds the cell `64 * tile + bit`.
pub(super) fn with_core_at(cell: usize, stride: u32) -> u32 {
    let (is_high, is_left) = (cell % 64 / 8 < 4, cell % 8 < 4);
    (cell / 64) as u32 - u32::from(is_high) * stride - u32::from(is_left)
}

/// Which of the 3 by 3 cores that overlap this window hold some of `cells`. Each has one bit:
///
/// ```text
///             columns 0-3   4-11   12-15
/// rows  0-3           0      4       8
/// rows  4-11          1      5       9
/// rows 12-15          3      7      11
/// ```
#[inline(always)]
pub(super) fn cores_holding<S: Simd>(cells: Cells<S>) -> u64 {
    let mut empty = 0;
    for (col, bits) in [0x000f, 0x0ff0, 0xf000].into_iter().enumerate() {
        // A lane of 64 bits is a block of four rows, which gives one bit.
        let blocks: u64x4<S> = (cells & bits).bitcast();
        empty |= blocks.simd_eq(0).to_bitmask() << (4 * col);
    }
    // The middle cores are two blocks high, so bits 2, 6 and 10 are folded into 1, 5 and 9.
    (!empty | !empty >> 1 & 0x222) & 0xbbb
}

/// For each bit of [`cores_holding`], how far that core's window is from this one, wrapping.
pub(super) fn core_offsets(stride: u32) -> [u32; 16] {
    std::array::from_fn(|bit| {
        ((bit as u32 % 4).div_ceil(2) * stride + bit as u32 / 4).wrapping_sub(stride + 1)
    })
}
