//! The map as tiles, and the step from one front to the next. Bit `8 * row + col` of a tile is that cell.

use crate::simd::dispatch;
use crate::{Control, Error, Mask, Result, memory};

/// Tiles visited between two reports of progress.
const TILES_PER_STEP: usize = 1 << 18;

const WEST_EDGE: u64 = 0x0101_0101_0101_0101;
const EAST_EDGE: u64 = WEST_EDGE << 7;

#[derive(Clone, Copy, bytemuck_derive::Zeroable)]
struct Tile {
    /// Open cells that are not reached yet.
    free: u64,
    /// The cells of the current and the next front, by the parity of their distance.
    fronts: [u64; 2],
    /// The index of the tile's first cell in the grid.
    first_cell: usize,
}

pub(super) struct Tiles {
    /// Row by row, with a closed tile between rows and a closed row above and below.
    tiles: Vec<Tile>,
    stride: usize,
    /// The tiles of the sources.
    front: Vec<u32>,
    open_cells: usize,
    reached: usize,
}

impl Tiles {
    pub fn new(open: &Mask, sources: &Mask, control: &Control) -> Result<Self> {
        let (rows, cols) = (if open.cols() == 0 { 0 } else { open.rows() }, open.cols());
        let stride = cols.div_ceil(8) + 1;
        let len = (rows.div_ceil(8) + 2) * stride + 2;
        u32::try_from(len)
            .map_err(|_| Error::Limit { what: "tiles of 8 by 8 cells", limit: u32::MAX.into() })?;
        let (mut tiles, mut front, mut open_cells) = (memory::zeroed::<Tile>(len)?, Vec::new(), 0);
        for top in (0..rows).step_by(8) {
            control.check()?;
            for index in 0..open.stride() {
                let tiled = |mask: &Mask| {
                    into_tiles(std::array::from_fn(|row| mask.shifted_word(top + row, index, 0)))
                };
                for ((left, open), sources) in
                    (index * 64..cols).step_by(8).zip(tiled(open)).zip(tiled(sources))
                {
                    let tile = (top / 8 + 1) * stride + left / 8 + 1;
                    tiles[tile] = Tile {
                        free: open & !sources,
                        fronts: [sources, 0],
                        first_cell: top * cols + left,
                    };
                    open_cells += (open | sources).count_ones() as usize;
                    if sources != 0 {
                        memory::push(&mut front, tile as u32)?;
                    }
                }
            }
        }
        Ok(Self { tiles, stride, front, open_cells, reached: 0 })
    }

    pub fn reached(&self) -> usize {
        self.reached
    }

    pub fn unreached(&self) -> usize {
        self.open_cells - self.reached
    }

    /// Spreads to the end and returns the number of fronts. `visit` gets each tile of each front: the
    /// index of its first cell, its cells, and their distance.
    pub fn run<const EIGHT: bool>(
        &mut self,
        control: &Control,
        mut visit: impl FnMut(usize, u64, usize),
    ) -> Result<usize> {
        // One spare place, since a tile is written before it is known whether it belongs.
        let room = self.tiles.len() + 1;
        let (mut front, mut next) = (memory::zeroed::<u32>(room)?, memory::zeroed::<u32>(room)?);
        let (mut len, mut distance) = (self.front.len(), 0);
        front[..len].copy_from_slice(&std::mem::take(&mut self.front));
        while len > 0 {
            control.step("spreading", self.reached, self.open_cells)?;
            dispatch!(control, _ => {
                let (tiles, stride) = (&mut self.tiles[..], self.stride);
                let (mut visited, mut reached) = (0, 0);
                while len > 0 && visited < TILES_PER_STEP {
                    let mut next_len = 0;
                    for &tile in &front[..len] {
                        let tile = tile as usize;
                        let cells = std::mem::take(&mut tiles[tile].fronts[distance % 2]);
                        reached += cells.count_ones() as usize;
                        visit(tiles[tile].first_cell, cells, distance);
                        grow::<EIGHT>(tile, cells, stride, #[inline(always)] |target, cells| {
                            let Tile { free, fronts, .. } = &mut tiles[target];
                            let (new, known) = (cells & *free, &mut fronts[(distance + 1) % 2]);
                            next[next_len] = target as u32;
                            next_len += usize::from((*known == 0) & (new != 0));
                            *known |= new;
                            *free ^= new;
                        });
                    }
                    visited += len;
                    (len, distance) = (next_len, distance + 1);
                    std::mem::swap(&mut front, &mut next);
                }
                self.reached += reached;
            });
        }
        Ok(distance)
    }
}

/// Calls `enter` with each tile that the neighbours of `cells` may lie in, and those neighbours.
#[inline(always)]
fn grow<const EIGHT: bool>(
    tile: usize,
    cells: u64,
    stride: usize,
    mut enter: impl FnMut(usize, u64),
) {
    let sideways = (cells & !EAST_EDGE) << 1 | (cells & !WEST_EDGE) >> 1;
    let (west, east) = ((cells & WEST_EDGE) << 7, (cells & EAST_EDGE) >> 7);
    if EIGHT {
        for (tile, cells) in [(tile - 1, west), (tile, cells | sideways), (tile + 1, east)] {
            enter(tile - stride, cells << 56);
            enter(tile, cells | cells << 8 | cells >> 8);
            enter(tile + stride, cells >> 56);
        }
    } else {
        enter(tile - stride, cells << 56);
        enter(tile - 1, west);
        enter(tile, sideways | cells << 8 | cells >> 8);
        enter(tile + 1, east);
        enter(tile + stride, cells >> 56);
    }
}

/// Turns one word from each of eight rows into eight tiles: a transpose of their bytes.
fn into_tiles(mut words: [u64; 8]) -> [u64; 8] {
    for (half, low_bytes) in
        [(4, 0x0000_0000_ffff_ffff), (2, 0x0000_ffff_0000_ffff), (1, 0x00ff_00ff_00ff_00ff)]
    {
        for row in (0..8).filter(|row| row & half == 0) {
            let swapped = (words[row] >> (8 * half) ^ words[row + half]) & low_bytes;
            words[row] ^= swapped << (8 * half);
            words[row + half] ^= swapped;
        }
    }
    words
}
