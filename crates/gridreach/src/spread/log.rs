//! What the search has reached, on its way to the distance array. Writing distances takes longer than
//! searching, so on a large grid a second thread does it meanwhile.

use super::corridor::Stretch;
use super::distances::Distances;
use super::window::{Cells, STEPS, Waves};
use crate::support::parallel;
use crate::{Control, Result};
use fearless_simd::prelude::*;
use std::sync::mpsc::{channel, sync_channel};

/// Below this many cells, starting a thread costs more than it saves.
pub(super) const MIN_CELLS_PER_THREAD: usize = 1 << 20;

/// The entries of a log that is read by the thread that wrote it. With few, the memory of the array is
/// fetched while the search goes on. With fewer still, switching between the two costs too much.
const SHORT_LOG: usize = 40;

/// The entries of a log for another thread. Fewer would wake that thread too often.
const LONG_LOG: usize = 4096;

/// The logs that may wait for the other thread. More even out its pace, and take more memory.
const WAITING_LOGS: usize = 4;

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
    fn new(entries: usize) -> Self {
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

/// A log, and the way to empty it.
pub(super) struct Recorder<'a> {
    pub log: Log,
    empty: &'a mut dyn FnMut(&mut Log),
}

impl Recorder<'_> {
    pub fn flush(&mut self) {
        (self.empty)(&mut self.log);
    }
}

/// Runs `search` once, and writes all that it logs into `distances`.
pub(super) fn record(
    distances: &mut Distances,
    control: &Control,
    search: &mut dyn FnMut(&mut Recorder) -> Result<usize>,
) -> Result<usize> {
    let mut run = |entries, empty: &mut dyn FnMut(&mut Log)| {
        let mut recorder = Recorder { log: Log::new(entries), empty };
        search(&mut recorder).inspect(|_| recorder.flush())
    };
    let is_large = parallel::split(control, distances.cells(), MIN_CELLS_PER_THREAD).len() > 1;
    let on_two_threads = is_large.then(|| {
        let ((full, to_write), (written, spare)) = (sync_channel::<Log>(WAITING_LOGS), channel());
        let write = || {
            for mut log in to_write {
                distances.write(&mut log, control);
                let _ = written.send(log);
            }
        };
        std::thread::scope(|scope| {
            std::thread::Builder::new().spawn_scoped(scope, write).ok()?;
            let entries = if control.split_small_work { 3 } else { LONG_LOG };
            // It owns the sender, so the writer stops when the search does.
            Some(run(entries, &mut move |log| {
                let empty = spare.try_recv().unwrap_or_else(|_| Log::new(entries));
                // This fails only if the writer has panicked, which the scope passes on.
                let _ = full.send(std::mem::replace(log, empty));
            }))
        })
    });
    on_two_threads
        .flatten()
        .unwrap_or_else(|| run(SHORT_LOG, &mut |log| distances.write(log, control)))
}
