//! The map as tiles of 8 by 8 cells in one word each. Bit `8 * row + col` of a tile is that cell.

use crate::simd::dispatch;
use crate::{Control, Error, Mask, Result, memory};

/// The tiles lie row by row, with one closed tile before each row and a closed row above and below.
pub(super) struct Tiles {
    pub open: Vec<u64>,
    /// The open cells that are not reached yet.
    pub free: Vec<u64>,
    pub stride: usize,
}

impl Tiles {
    /// The sources are open and reached.
    pub fn new(open: &Mask, sources: &Mask, control: &Control) -> Result<Self> {
        let (rows, cols) = (if open.cols() == 0 { 0 } else { open.rows() }, open.cols());
        let stride = cols.div_ceil(8) + 1;
        // Each word of the mask writes eight tiles, the last of which may lie past its row.
        let len = (rows.div_ceil(8) + 2) * stride + 8;
        u32::try_from(len)
            .map_err(|_| Error::Limit { what: "tiles of 8 by 8 cells", limit: u32::MAX.into() })?;
        let mut tiles = Self { open: memory::zeroed(len)?, free: memory::zeroed(len)?, stride };
        for top in (0..rows).step_by(8) {
            control.check()?;
            dispatch!(control, _ => {
                let band = top * open.stride()..rows.min(top + 8) * open.stride();
                let (open_band, sources_band) = (&open.words()[band.clone()], &sources.words()[band]);
                for index in 0..open.stride() {
                    let column = |band: &[u64]| -> [u64; 8] {
                        std::array::from_fn(|row| *band.get(row * open.stride() + index).unwrap_or(&0))
                    };
                    let first = (top / 8 + 1) * stride + index * 8 + 1;
                    let (open, sources) = (into_tiles(column(open_band)), column(sources_band));
                    let sources = if sources == [0; 8] { sources } else { into_tiles(sources) };
                    for (offset, (open, sources)) in open.into_iter().zip(sources).enumerate() {
                        tiles.open[first + offset] = open | sources;
                        tiles.free[first + offset] = open & !sources;
                    }
                }
            });
        }
        Ok(tiles)
    }
}

/// Turns one word from each of eight rows into eight tiles: a transpose of their bytes.
#[inline(always)]
fn into_tiles(mut words: [u64; 8]) -> [u64; 8] {
    for (half, low_bytes) in
        [(4, 0x0000_0000_ffff_ffff), (2, 0x0000_ffff_0000_ffff), (1, 0x00ff_00ff_00ff_00ff)]
    {
        for row in 0..8 {
            if row & half == 0 {
                let swapped = (words[row] >> (8 * half) ^ words[row + half]) & low_bytes;
                words[row] ^= swapped << (8 * half);
                words[row + half] ^= swapped;
            }
        }
    }
    words
}
