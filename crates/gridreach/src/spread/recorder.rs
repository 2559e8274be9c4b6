//! Hands the search's log to the distance array. Writing distances takes longer than searching, so on
//! a large grid a second thread does it meanwhile.

use super::distances::{Distances, MIN_CELLS_PER_THREAD};
use super::log::Log;
use crate::support::parallel;
use crate::{Control, Result};
use std::sync::mpsc::{channel, sync_channel};

/// The entries of a log that is read by the thread that wrote it. With few, the memory of the array is
/// fetched while the search goes on. With fewer still, switching between the two costs too much.
const SHORT_LOG: usize = 40;

/// The entries of a log for another thread. Fewer would wake that thread too often.
const LONG_LOG: usize = 4096;

/// The logs that may wait for the other thread. More even out its pace, and take more memory.
const WAITING_LOGS: usize = 4;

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
