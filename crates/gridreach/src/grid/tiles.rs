//! A mask as tiles of 8 by 8 cells in one word each. Bit `8 * row + col` of a tile is that cell.

use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Control, Error, Mask, Result};

/// The tiles lie row by row, with one empty tile before each row and an empty row above and below.
pub(crate) struct Tiles {
    pub words: Vec<u64>,
    pub stride: u32,
}

impl Tiles {
    pub fn new(mask: &Mask, control: &Control) -> Result<Self> {
        let (rows, cols) = (if mask.cols() == 0 { 0 } else { mask.rows() }, mask.cols());
        let stride = cols.div_ceil(8) + 1;
        // Each word of the mask writes eight tiles, the last of which may lie past its row.
        let len = (rows.div_ceil(8) + 2) * stride + 8;
        u32::try_from(len)
            .map_err(|_| Error::Limit { what: "tiles of 8 by 8 cells", limit: u32::MAX.into() })?;
        let mut words = memory::zeroed(len)?;
        for top in (0..rows).step_by(8) {
            control.check()?;
            let band = &mask.words()[top * mask.stride()..rows.min(top + 8) * mask.stride()];
            dispatch!(control, _ => {
                if band.iter().fold(0, |any, word| any | word) == 0 {
                    return;
                }
                let tiles = words[(top / 8 + 1) * stride + 1..].as_chunks_mut().0;
                for (index, tiles) in tiles.iter_mut().enumerate().take(mask.stride()) {
                    let word = |row| band.get(row * mask.stride() + index).copied().unwrap_or(0);
                    *tiles = transpose_bytes(std::array::from_fn(word));
                }
            });
        }
        Ok(Self { words, stride: stride as u32 })
    }
}

/// Turns one word from each of eight rows into eight tiles.
#[inline(always)]
fn transpose_bytes(words: [u64; 8]) -> [u64; 8] {
    let rows = words.map(u64::to_le_bytes);
    std::array::from_fn(|tile| u64::from_le_bytes(std::array::from_fn(|row| rows[row][tile])))
}
