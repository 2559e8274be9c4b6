//! What the search has reached, on its way to the distance array.

use super::corridor::Stretch;
use super::window::{Cells, STEPS, Waves};
use fearless_simd::prelude::*;

/// What one window reached in one round.
#[derive(Clone, Copy, bytemuck_derive::Zeroable)]
pub(super) struct Reached {
    /// The new cells within 1, 2, 3 and 4 steps, as the rows of the window.
    pub within: [[u16; 16]; STEPS],
    pub window: u32,
    pub round: u32,
}

impl Reached {
    #[inline(always)]
    pub fn new<S: Simd>(window: u32, round: u32, [seeds, one, two, three, four]: Waves<S>) -> Self {
        let within = [
            (one ^ seeds).to_array(),
            (two ^ seeds).to_array(),
            (three ^ seeds).to_array(),
            (four ^ seeds).to_array(),
        ];
        Self { within, window, round }
    }

    #[inline(always)]
    pub fn vectors<S: Simd>(&self, simd: S) -> [Cells<S>; STEPS] {
        let [one, two, three, four] = &self.within;
        [
            Cells::from_slice(simd, one),
            Cells::from_slice(simd, two),
            Cells::from_slice(simd, three),
            Cells::from_slice(simd, four),
        ]
    }
}

pub(super) struct Log {
    /// Only the first `len` count. There is room for a few more than are wanted.
    pub windows: Vec<Reached>,
    pub len: usize,
    pub stretches: Vec<Stretch>,
}

impl Log {
    pub fn new(entries: usize) -> Self {
        Self { windows: bytemuck::zeroed_vec(entries + 1), len: 0, stretches: Vec::new() }
    }

    /// Whether there is no room for two more windows, or as many stretches wait.
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.len + self.stretches.len() + 2 > self.windows.len()
    }

    pub fn clear(&mut self) {
        self.len = 0;
        self.stretches.clear();
    }
}
