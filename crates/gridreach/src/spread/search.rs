//! The rounds of the search. In each, all windows of the front first grow through the same free
//! cells; only then are the cells taken, and the windows of the next front listed.

use super::distances::Distances;
use super::window::{self, Ground, STEPS, Waves};
use crate::bits::set_bits;
use crate::simd::dispatch;
use crate::tiles::Tiles;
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

impl Growth {
    #[inline(always)]
    fn new<S: Simd>(simd: S, window: u32, waves: Waves<S>) -> Self {
        Self {
            tiles: window::into_tiles(simd, waves[STEPS] ^ waves[0]).to_array(),
            window,
            cores: window::cores_holding(waves[STEPS] ^ waves[STEPS - 1]) as u32,
        }
    }
}

pub(super) struct Search {
    pub ground: Ground,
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
        let (mut open, mut free) =
            (Tiles::new(open, control)?, Tiles::new(sources, control)?.words);
        // One spare place: a window is written before it is known to be new, and windows go in twos.
        let mut front = memory::zeroed(free.len() + 1)?;
        let (mut is_listed, mut len) = (memory::zeroed(free.len())?, 0);
        for (tile, (cells, free)) in open.words.iter_mut().zip(&mut free).enumerate() {
            let sources = std::mem::replace(free, *cells & !*free);
            if sources != 0 {
                *cells |= sources;
                for window in window::tiles_of(tile as u32 - open.stride - 1, open.stride) {
                    list(window as u32, &mut front, &mut len, &mut is_listed);
                }
            }
        }
        Ok(Self {
            ground: Ground { open, free },
            front,
            len,
            is_listed,
            growth: Vec::new(),
            grown: 0,
        })
    }

    /// Spreads to the end, and returns the largest distance.
    pub fn run<const EIGHT: bool>(
        &mut self,
        mut distances: Option<&mut Distances>,
        control: &Control,
    ) -> Result<usize> {
        let offsets = window::core_offsets(self.ground.open.stride);
        let (mut rounds, mut windows) = (0usize, 0);
        let (mut previous, mut previous_len) = (Vec::new(), 0);
        while self.len > 0 {
            let expected = WINDOWS_PER_TILE * self.ground.free.len();
            control.step("spreading", windows.min(expected), expected)?;
            let pause = windows + WINDOWS_PER_STEP;
            dispatch!(control, simd => {
                while self.len > 0 && windows < pause {
                    std::mem::swap(&mut self.growth, &mut previous);
                    (previous_len, self.grown) = (self.grown, self.len);
                    if let Some(extra @ 1..) = (self.len + 1).checked_sub(self.growth.len()) {
                        memory::reserve(&mut self.growth, extra)?;
                        self.growth.resize(self.len + 1, Growth::default());
                    }
                    // An odd one out is grown twice, which does no harm.
                    self.front[self.len] = self.front[self.len - 1];
                    let front = &self.front[..self.len.next_multiple_of(2)];
                    let Self { ground, growth, is_listed, .. } = self;
                    match distances.as_deref_mut() {
                        None => grow::<_, EIGHT>(simd, ground, front, growth, is_listed, #[inline(always)] |_, _| {}),
                        Some(distances) => grow::<_, EIGHT>(simd, ground, front, growth, is_listed, #[inline(always)] |window, waves| {
                            distances.record(simd, window, waves, rounds as u32);
                        }),
                    }
                    let growth = &growth[..self.grown];
                    self.len = take(&mut ground.free, ground.open.stride, growth, &offsets, &mut self.front, is_listed);
                    (rounds, windows) = (rounds + 1, windows + self.grown);
                }
                Ok::<_, crate::Error>(())
            })?;
        }
        // The last round may have found nothing: its front was all dead ends.
        for growth in [&self.growth[..self.grown], &previous[..previous_len]] {
            rounds = rounds.saturating_sub(1);
            let steps = dispatch!(control, simd => steps_needed::<_, EIGHT>(simd, &mut self.ground, growth))?;
            if steps > 0 {
                return Ok(rounds * STEPS + steps);
            }
        }
        Ok(0)
    }

    /// How many cells were reached, and how many open cells were not.
    pub fn reached_and_not(&self, control: &Control) -> (usize, usize) {
        let count = |tiles: &[u64]| -> usize {
            dispatch!(control, _ => tiles.iter().map(|tile| tile.count_ones() as usize).sum())
        };
        let unreached = count(&self.ground.free);
        (count(&self.ground.open.words) - unreached, unreached)
    }
}

/// Fills `growth` for each window of `front`, which leaves the list.
#[inline(always)]
fn grow<S: Simd, const EIGHT: bool>(
    simd: S,
    ground: &Ground,
    front: &[u32],
    growth: &mut [Growth],
    is_listed: &mut [bool],
    mut record: impl FnMut(u32, Waves<S>),
) {
    for (&windows, growth) in front.as_chunks().0.iter().zip(growth.as_chunks_mut::<2>().0) {
        let [first, second] = window::grow::<S, EIGHT>(simd, ground, windows);
        *growth = [Growth::new(simd, windows[0], first), Growth::new(simd, windows[1], second)];
        (is_listed[windows[0] as usize], is_listed[windows[1] as usize]) = (false, false);
        record(windows[0], first);
        if windows[1] != windows[0] {
            record(windows[1], second);
        }
    }
}

/// Marks the cells of `round` as reached, lists the next front, and returns its length.
#[inline(always)]
fn take(
    free: &mut [u64],
    stride: u32,
    round: &[Growth],
    offsets: &[u32; 16],
    front: &mut [u32],
    is_listed: &mut [bool],
) -> usize {
    let mut len = 0;
    for growth in round {
        let span = &mut free[growth.window as usize..growth.window as usize + stride as usize + 2];
        for (tile, cells) in window::tiles_of(0, stride).into_iter().zip(growth.tiles) {
            span[tile] &= !cells;
        }
        for core in set_bits(growth.cores.into()) {
            list(growth.window.wrapping_add(offsets[core % 16]), front, &mut len, is_listed);
        }
    }
    len
}

/// Adds `window` to the first `len` of `front` unless it is there, without a branch.
#[inline(always)]
fn list(window: u32, front: &mut [u32], len: &mut usize, is_listed: &mut [bool]) {
    front[*len] = window;
    *len += usize::from(!std::mem::replace(&mut is_listed[window as usize], true));
}

/// Takes back the last round that was done, and does it again a step at a time, to learn which step
/// was the last to reach a cell.
#[inline(always)]
fn steps_needed<S: Simd, const EIGHT: bool>(
    simd: S,
    ground: &mut Ground,
    round: &[Growth],
) -> Result<usize> {
    let stride = ground.open.stride;
    let places = |growth: &Growth| window::tiles_of(growth.window, stride).into_iter();
    for growth in round {
        places(growth).zip(growth.tiles).for_each(|(tile, cells)| ground.free[tile] |= cells);
    }
    let mut waves = memory::with_capacity(round.len())?;
    for growth in round {
        waves.push(window::grow::<S, EIGHT>(simd, ground, [growth.window; 2])[0]);
    }
    let mut needed = 0;
    for step in 1..=STEPS {
        for (growth, waves) in round.iter().zip(&waves) {
            for (tile, cells) in
                places(growth).zip(window::into_tiles(simd, waves[step]).to_array())
            {
                needed = if ground.free[tile] & cells != 0 { step } else { needed };
                ground.free[tile] &= !cells;
            }
        }
    }
    Ok(needed)
}
