//! The distance array, filled from the log of the search.
//!
//! Windows overlap, so each write keeps the lesser of its distance and the one that is there; as an
//! unsigned number, the -1 of an unreached cell is the greatest of all. The order of the writes does
//! not matter, so they are put off: a front in corridors has a few [`scattered`] rows to write, and a
//! wide one adds to what has [`gathered`] in its tiles.

mod gathered;
mod scattered;

use super::log::{Log, Reached};
use super::window::{self, STEPS};
use crate::grid::tiles::Tiles;
use crate::support::simd::dispatch;
use crate::support::{memory, parallel};
use crate::{Control, Error, Mask, Result};
use fearless_simd::{prelude::*, u32x8};
use gathered::Gathered;
use scattered::Scattered;

/// Below this many cells, starting a thread costs more than it saves.
pub(super) const MIN_CELLS_PER_THREAD: usize = 1 << 20;

/// A row of a tile is written whole, even where the grid ends within it.
const PADDING: usize = 8;

/// A front is wide when it has this many windows, which on average reach cells in this many rows of
/// their tiles. In a maze that is about three. Gathering pays only if a tile gets many cells at a time.
const MIN_WIDE_WINDOWS: usize = 32;
const MIN_WIDE_ROWS: usize = 4;

/// The windows that are written in the same way. Fewer follow a changing front more closely.
const WINDOWS_PER_CHOICE: usize = 128;

/// How many windows ahead their tiles are prefetched. This many take about as long as a fetch from
/// memory.
const LOOKAHEAD: usize = 8;

pub(super) struct Distances {
    array: Array,
    scattered: Scattered,
    gathered: Gathered,
    /// Whether the last windows were those of a wide front.
    is_wide: bool,
}

impl Distances {
    pub fn new(sources: &Mask, tiles: &Tiles, control: &Control) -> Result<Self> {
        let cols = sources.cols();
        let mut cells = unreached(sources.rows() * cols + PADDING, control)?;
        sources.cells().for_each(|cell| cells[cell.row * cols + cell.col] = 0);
        Ok(Self {
            array: Array { cells, cols, tile_stride: tiles.stride },
            scattered: Scattered::new(cols),
            gathered: Gathered::new(tiles.words.len())?,
            is_wide: false,
        })
    }

    pub fn cells(&self) -> usize {
        self.array.cells.len()
    }

    /// Empties `log` into the array.
    pub fn write(&mut self, log: &mut Log, control: &Control) {
        for windows in log.windows[..log.len].chunks(WINDOWS_PER_CHOICE) {
            let rows = match self.is_wide {
                true => dispatch!(control, simd => self.add::<_, true>(simd, windows)),
                false => dispatch!(control, simd => self.add::<_, false>(simd, windows)),
            };
            let rounds = windows[windows.len() - 1].round.wrapping_sub(windows[0].round) as usize;
            self.is_wide =
                rows >= MIN_WIDE_ROWS * windows.len() && windows.len() >= MIN_WIDE_WINDOWS * rounds;
        }
        for stretch in &log.stretches {
            stretch.cells().for_each(|(index, distance)| self.array.cells[index] = distance as u32);
        }
        log.clear();
    }

    /// Returns in how many rows of their tiles the windows reached cells.
    #[inline(always)]
    fn add<S: Simd, const WIDE: bool>(&mut self, simd: S, windows: &[Reached]) -> usize {
        let mut count = 0;
        for (index, reached) in windows.iter().enumerate() {
            let (within, Reached { window, round, .. }) = (reached.vectors(simd), *reached);
            let rows = !window::into_bytes(simd, within[STEPS - 1]).simd_eq(0).to_bitmask() as u32;
            count += rows.count_ones() as usize;
            if WIDE {
                if let Some(later) = windows.get(index + LOOKAHEAD) {
                    self.gathered.prefetch(later.window, self.array.tile_stride);
                }
                self.gathered.add(simd, &mut self.array, window, within, round);
            } else {
                self.scattered.add(simd, &mut self.array, (window, rows), within, round);
            }
        }
        count
    }

    pub fn finish(mut self, control: &Control) -> Result<Vec<i32>> {
        dispatch!(control, simd => self.scattered.write_out(simd, &mut self.array));
        self.gathered.finish(&mut self.array, control)?;
        let mut cells = self.array.cells;
        cells.truncate(cells.len() - PADDING);
        Ok(bytemuck::cast_vec(cells))
    }
}

/// An array of -1. Most of the time goes into the first touch of its pages, which threads can share.
fn unreached(len: usize, control: &Control) -> Result<Vec<u32>> {
    let parts = parallel::split(control, len, MIN_CELLS_PER_THREAD);
    if parts.len() == 1 {
        return memory::filled(len, u32::MAX);
    }
    let mut cells = memory::zeroed(len)?;
    parallel::map(control, cells.chunks_mut(parts[0].len()), |part| {
        part.fill(u32::MAX);
        Ok::<_, Error>(())
    })?;
    Ok(cells)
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
