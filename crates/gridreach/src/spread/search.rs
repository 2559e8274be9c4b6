//! The rounds of the search. In each, all windows of the front first grow through the same free
//! cells; only then are the cells taken, and the windows of the next front listed.

use super::distances::Distances;
use super::tiles::Tiles;
use super::window::{self, STEPS};
use crate::bits::set_bits;
use crate::simd::dispatch;
use crate::{Control, Mask, Result, memory};
use fearless_simd::prelude::*;

/// Windows grown between two reports of progress.
const WINDOWS_PER_STEP: usize = 1 << 16;

/// A window is grown about this often for each tile, which only the progress relies on.
const WINDOWS_PER_TILE: usize = 8;

/// What one window reached in a round.
#[derive(Clone, Copy, Default)]
struct Growth {
    tiles: [u64; 4],
    window: u32,
    /// The cores that hold cells of its last step.
    cores: u32,
}

pub(super) struct Search {
    tiles: Tiles,
    /// The windows whose cores may hold cells with a free neighbour are the first `len`.
    front: Vec<u32>,
    len: usize,
    is_listed: Vec<bool>,
    /// This round's growth is the first `grown`.
    growth: Vec<Growth>,
    grown: usize,
}

impl Search {
    pub fn new(open: &Mask, sources: &Mask, control: &Control) -> Result<Self> {
        let tiles = Tiles::new(open, sources, control)?;
        // One spare place, since a window is written before it is known whether it is new.
        let mut front = memory::zeroed(tiles.open.len() + 1)?;
        let (mut is_listed, mut len) = (memory::zeroed(tiles.open.len())?, 0);
        for tile in (0..tiles.open.len()).filter(|&tile| tiles.open[tile] != tiles.free[tile]) {
            for window in window::tiles_of(tile - tiles.stride - 1, tiles.stride) {
                list(window, &mut front, &mut len, &mut is_listed);
            }
        }
        Ok(Self { tiles, front, len, is_listed, growth: Vec::new(), grown: 0 })
    }

    /// Spreads to the end, and returns the largest distance.
    pub fn run<const EIGHT: bool>(
        &mut self,
        mut distances: Option<&mut Distances>,
        control: &Control,
    ) -> Result<usize> {
        let offsets = window::core_offsets(self.tiles.stride);
        let (mut rounds, mut windows) = (0, 0);
        let (mut previous, mut previous_len) = (Vec::new(), 0);
        while self.len > 0 {
            let expected = WINDOWS_PER_TILE * self.tiles.open.len();
            control.step("spreading", windows.min(expected), expected)?;
            let pause = windows + WINDOWS_PER_STEP;
            dispatch!(control, simd => {
                while self.len > 0 && windows < pause {
                    std::mem::swap(&mut self.growth, &mut previous);
                    (previous_len, self.grown) = (self.grown, self.len);
                    if let Some(extra @ 1..) = self.len.checked_sub(self.growth.len()) {
                        memory::reserve(&mut self.growth, extra)?;
                        self.growth.resize(self.len, Growth::default());
                    }
                    match distances.as_deref_mut() {
                        None => self.grow::<_, EIGHT>(simd, None, 0),
                        Some(distances) => self.grow::<_, EIGHT>(simd, Some(distances), rounds * STEPS),
                    }
                    self.take(&offsets);
                    (rounds, windows) = (rounds + 1, windows + self.grown);
                }
                Ok::<_, crate::Error>(())
            })?;
        }
        // The last round may have found nothing: its front was all dead ends.
        for growth in [&self.growth[..self.grown], &previous[..previous_len]] {
            rounds = rounds.saturating_sub(1);
            let steps = dispatch!(control, simd => steps_needed::<_, EIGHT>(simd, &mut self.tiles, growth))?;
            if steps > 0 {
                return Ok(rounds * STEPS + steps);
            }
        }
        Ok(0)
    }

    #[inline(always)]
    fn grow<S: Simd, const EIGHT: bool>(
        &mut self,
        simd: S,
        mut distances: Option<&mut Distances>,
        distance: usize,
    ) {
        let (tiles, is_listed) = (&self.tiles, &mut self.is_listed[..]);
        for (&window, growth) in self.front[..self.len].iter().zip(&mut self.growth) {
            is_listed[window as usize] = false;
            let waves = window::grow::<S, EIGHT>(simd, tiles, window as usize);
            *growth = Growth {
                tiles: window::into_tiles(simd, waves[STEPS] ^ waves[0]).to_array(),
                window,
                cores: window::cores_holding(waves[STEPS] ^ waves[STEPS - 1]) as u32,
            };
            if let Some(distances) = &mut distances {
                distances.record(simd, (window, tiles.stride as u32), waves, distance);
            }
        }
    }

    #[inline(always)]
    fn take(&mut self, offsets: &[usize; 16]) {
        let (free, stride) = (&mut self.tiles.free[..], self.tiles.stride);
        let (front, is_listed, mut len) = (&mut self.front[..], &mut self.is_listed[..], 0);
        for growth in &self.growth[..self.grown] {
            let window = growth.window as usize;
            for (tile, cells) in window::tiles_of(window, stride).into_iter().zip(growth.tiles) {
                free[tile] &= !cells;
            }
            for core in set_bits(growth.cores.into()) {
                list(window.wrapping_add(offsets[core % 16]), front, &mut len, is_listed);
            }
        }
        self.len = len;
    }

    /// How many cells were reached, and how many open cells were not.
    pub fn reached_and_not(&self, control: &Control) -> (usize, usize) {
        let count = |tiles: &[u64]| -> usize {
            dispatch!(control, _ => tiles.iter().map(|tile| tile.count_ones() as usize).sum())
        };
        let unreached = count(&self.tiles.free);
        (count(&self.tiles.open) - unreached, unreached)
    }
}

/// Adds `window` to the first `len` of `front` unless it is there, without a branch.
#[inline(always)]
fn list(window: usize, front: &mut [u32], len: &mut usize, is_listed: &mut [bool]) {
    front[*len] = window as u32;
    *len += usize::from(!std::mem::replace(&mut is_listed[window], true));
}

/// Takes back the last round that was done, and does it again a step at a time, to learn which step
/// was the last to reach a cell.
#[inline(always)]
fn steps_needed<S: Simd, const EIGHT: bool>(
    simd: S,
    tiles: &mut Tiles,
    round: &[Growth],
) -> Result<usize> {
    let stride = tiles.stride;
    let places = |growth: &Growth| window::tiles_of(growth.window as usize, stride).into_iter();
    for growth in round {
        places(growth).zip(growth.tiles).for_each(|(tile, cells)| tiles.free[tile] |= cells);
    }
    let mut waves = memory::with_capacity(round.len())?;
    for growth in round {
        waves.push(window::grow::<S, EIGHT>(simd, tiles, growth.window as usize));
    }
    let mut needed = 0;
    for step in 1..=STEPS {
        for (growth, waves) in round.iter().zip(&waves) {
            for (tile, cells) in places(growth).zip(window::into_tiles(simd, waves[step]).to_array()) {
                needed = if tiles.free[tile] & cells != 0 { step } else { needed };
                tiles.free[tile] &= !cells;
            }
        }
    }
    Ok(needed)
}
