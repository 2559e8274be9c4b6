//! The rounds of the search. In each, all windows of the front first grow through the same free
//! cells; only then are the cells taken, and the windows of the next front listed.

use super::corridor::Corridor;
use super::log::Reached;
use super::recorder::Recorder;
use super::window::{self, Ground, STEPS, Waves};
use crate::grid::tiles::Tiles;
use crate::support::bits::set_bits;
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Control, Mask, Result};
use fearless_simd::prelude::*;

/// Windows grown between two reports of progress. Fewer make Ctrl-C quicker.
const WINDOWS_PER_STEP: usize = 1 << 16;

/// The windows grown for each tile are about this many at most. Only the progress relies on it.
const WINDOWS_PER_TILE: usize = 8;

/// A front of one window is tried as a corridor once in so many rounds. Trying more often finds
/// shorter corridors, and wastes time in wider ones.
const ROUNDS_PER_TRY: usize = 8;

/// The rounds in a corridor between two looks at the log. More make it longer.
const ROUNDS_PER_WALK: usize = 512;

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

/// A round's growth is the first `len`.
#[derive(Default)]
struct Round {
    growth: Vec<Growth>,
    len: usize,
}

pub(super) struct Search {
    pub ground: Ground,
    core_offsets: [u32; 16],
    /// The windows whose cores may hold cells with a free neighbour are the first `len`.
    front: Vec<u32>,
    len: usize,
    is_listed: Vec<bool>,
    /// The last two rounds, by the parity of their number.
    rounds: [Round; 2],
    rounds_done: usize,
    /// The rounds that were done when a corridor was last left.
    rounds_walked: usize,
    /// The round from which a corridor is looked for again.
    next_try: usize,
    corridor: Option<Corridor>,
    cols: usize,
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
        let (core_offsets, ground) = (window::core_offsets(open.stride), Ground { open, free });
        Ok(Self {
            ground,
            core_offsets,
            front,
            len,
            is_listed,
            rounds: Default::default(),
            rounds_done: 0,
            rounds_walked: 0,
            next_try: ROUNDS_PER_TRY,
            corridor: None,
            cols: sources.cols(),
        })
    }

    /// Spreads to the end, and returns the largest distance.
    pub fn run<const EIGHT: bool>(
        &mut self,
        mut recorder: Option<&mut Recorder>,
        control: &Control,
    ) -> Result<usize> {
        let (mut windows, expected) = (0, WINDOWS_PER_TILE * self.ground.free.len());
        while self.len > 0 {
            control.step("spreading", windows.min(expected), expected)?;
            let recorder = recorder.as_deref_mut();
            windows += dispatch!(control, simd => self.advance::<_, EIGHT>(simd, recorder))?;
        }
        // The last round may have found nothing: its front was all dead ends.
        for number in (self.rounds_walked..self.rounds_done).rev().take(2) {
            let (ground, Round { growth, len }) = (&mut self.ground, &self.rounds[number % 2]);
            let round = &growth[..*len];
            let steps = dispatch!(control, simd => steps_needed::<_, EIGHT>(simd, ground, round))?;
            if steps > 0 {
                return Ok(number * STEPS + steps);
            }
        }
        Ok(self.rounds_walked * STEPS)
    }

    /// Does rounds until it is time to report progress, and returns how many windows they grew.
    #[inline(always)]
    fn advance<S: Simd, const EIGHT: bool>(
        &mut self,
        simd: S,
        mut recorder: Option<&mut Recorder>,
    ) -> Result<usize> {
        let mut windows = 0;
        while self.len > 0 && windows < WINDOWS_PER_STEP {
            if self.len == 1 && self.rounds_done >= self.next_try {
                let rounds = self.walk::<S, EIGHT>(simd, recorder.as_deref_mut());
                windows += rounds;
                if rounds >= ROUNDS_PER_WALK {
                    continue;
                }
                self.next_try = self.rounds_done + ROUNDS_PER_TRY;
            }
            self.grow::<S, EIGHT>(simd, recorder.as_deref_mut())?;
            windows += self.len;
            self.take();
            self.rounds_done += 1;
        }
        Ok(windows)
    }

    /// If the front's one window can reach just one cell, follows the corridor from there. Returns the
    /// rounds that this did.
    #[inline(always)]
    fn walk<S: Simd, const EIGHT: bool>(
        &mut self,
        simd: S,
        recorder: Option<&mut Recorder>,
    ) -> usize {
        let (window, stride) = (self.front[0], self.ground.open.stride);
        let [waves, _] = window::grow::<S, EIGHT>(simd, self.ground.tiles(), [window; 2]);
        let next = window::into_tiles(simd, waves[1] ^ waves[0]).to_array();
        if next.iter().map(|cells| cells.count_ones()).sum::<u32>() != 1 {
            return 0;
        }
        let quarter = next.iter().position(|&cells| cells != 0).unwrap_or(0);
        let cell = 64 * window::tiles_of(window, stride)[quarter]
            + next[quarter].trailing_zeros() as usize;
        self.follow_corridor::<EIGHT>(cell, recorder)
    }

    #[inline(never)]
    fn follow_corridor<const EIGHT: bool>(
        &mut self,
        cell: usize,
        recorder: Option<&mut Recorder>,
    ) -> usize {
        let Ground { open, free } = &mut self.ground;
        let corridor = self.corridor.get_or_insert_with(|| Corridor::new(open, self.cols));
        let distance = self.rounds_done * STEPS + 1;
        let Some((rounds, last)) = corridor.follow::<EIGHT>(free, cell, distance, ROUNDS_PER_WALK)
        else {
            return 0;
        };
        if let Some(recorder) = recorder {
            recorder.log.stretches.append(&mut corridor.stretches);
            if recorder.log.is_full() {
                recorder.flush();
            }
        }
        self.is_listed[self.front[0] as usize] = false;
        self.front[0] = window::with_core_at(last, open.stride);
        self.is_listed[self.front[0] as usize] = true;
        self.rounds_done += rounds;
        self.rounds_walked = self.rounds_done;
        rounds
    }

    /// Finds the growth of each window of the front.
    #[inline(always)]
    fn grow<S: Simd, const EIGHT: bool>(
        &mut self,
        simd: S,
        mut recorder: Option<&mut Recorder>,
    ) -> Result<()> {
        let Round { growth, len } = &mut self.rounds[self.rounds_done % 2];
        *len = self.len;
        if let Some(extra @ 1..) = (self.len + 1).checked_sub(growth.len()) {
            memory::reserve(growth, extra)?;
            growth.resize(self.len + 1, Growth::default());
        }
        // An odd one out is grown twice, which does no harm.
        self.front[self.len] = self.front[self.len - 1];
        let twos = self.front[..=self.len].as_chunks().0;
        let (tiles, is_listed) = (self.ground.tiles(), &mut self.is_listed[..]);
        for (&windows, growth) in twos.iter().zip(growth.as_chunks_mut::<2>().0) {
            let [first, second] = window::grow::<S, EIGHT>(simd, tiles, windows);
            *growth = [Growth::new(simd, windows[0], first), Growth::new(simd, windows[1], second)];
            (is_listed[windows[0] as usize], is_listed[windows[1] as usize]) = (false, false);
            if let Some(recorder) = recorder.as_deref_mut() {
                if recorder.log.is_full() {
                    recorder.flush();
                }
                let (log, round) = (&mut recorder.log, self.rounds_done as u32);
                log.windows[log.len] = Reached::new(windows[0], round, first);
                log.windows[log.len + 1] = Reached::new(windows[1], round, second);
                log.len += 1 + usize::from(windows[1] != windows[0]);
            }
        }
        Ok(())
    }

    /// Marks this round's cells as reached, and lists the next front.
    #[inline(always)]
    fn take(&mut self) {
        let (free, stride) = (&mut self.ground.free[..], self.ground.open.stride);
        let (front, is_listed, mut len) = (&mut self.front[..], &mut self.is_listed[..], 0);
        // Hidden from the compiler. It would join two tiles into one wide load, which must wait when
        // the window before has just stored one of them.
        let tiles = std::hint::black_box(window::tiles_of(0, stride));
        for growth in &self.rounds[self.rounds_done % 2].growth[..self.len] {
            let span =
                &mut free[growth.window as usize..growth.window as usize + stride as usize + 2];
            for (tile, cells) in tiles.into_iter().zip(growth.tiles) {
                span[tile] &= !cells;
            }
            for core in set_bits(growth.cores.into()) {
                list(
                    growth.window.wrapping_add(self.core_offsets[core % 16]),
                    front,
                    &mut len,
                    is_listed,
                );
            }
        }
        self.len = len;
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

/// Adds `window` to the first `len` of `front` unless it is there, without a branch.
#[inline(always)]
fn list(window: u32, front: &mut [u32], len: &mut usize, is_listed: &mut [bool]) {
    front[*len] = window;
    *len += usize::from(!std::mem::replace(&mut is_listed[window as usize], true));
}

/// Takes back the last round that reached any cell, and does it again a step at a time, to learn which
/// step was the last to reach one.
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
        waves.push(window::grow::<S, EIGHT>(simd, ground.tiles(), [growth.window; 2])[0]);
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
