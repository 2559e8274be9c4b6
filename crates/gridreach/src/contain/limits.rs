//! Limits on the work and the time of a search. Work is counted in cells visited, and the phases of
//! the search divide work, not time, among themselves. The answer therefore depends on the clock
//! only if the time limit is reached.

use crate::{Control, Error, Result};
use std::time::{Duration, Instant};

/// The work between two readings of the clock, which is some tenths of a millisecond. Less would
/// stop more promptly, and spend more time on the readings.
const WORK_PER_CHECK: u64 = 1 << 15;

/// Why a search ended early.
pub(super) enum Stop {
    /// It ran out of time, work or table space. What it found until then is still valid.
    LimitReached,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// Whether a search ran to its end. Reaching a limit gives `false`, not an error.
pub(super) fn finished(outcome: Result<(), Stop>) -> Result<bool> {
    match outcome {
        Ok(()) => Ok(true),
        Err(Stop::LimitReached) => Ok(false),
        Err(Stop::Failed(error)) => Err(error),
    }
}

pub(super) struct Limits<'a> {
    pub control: &'a Control,
    /// `None` in a browser, where the standard library has no clock and the time limit is ignored.
    started: Option<Instant>,
    time_limit: Duration,
    work: u64,
    next_check: u64,
    work_limit: u64,
}

impl<'a> Limits<'a> {
    pub fn new(time_limit: Duration, control: &'a Control) -> Self {
        let started = (!cfg!(target_os = "unknown")).then(Instant::now);
        Self {
            control,
            started,
            time_limit,
            work: 0,
            next_check: WORK_PER_CHECK,
            work_limit: u64::MAX,
        }
    }

    /// The work done so far.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Stops searches after this much more work.
    pub fn allow(&mut self, work: u64) {
        self.work_limit = self.work.saturating_add(work);
        self.next_check = self.next_check.min(self.work_limit);
    }

    fn elapsed(&self) -> Duration {
        self.started.map_or(Duration::ZERO, |started| started.elapsed())
    }

    pub fn is_out_of_time(&self) -> bool {
        self.elapsed() >= self.time_limit
    }

    /// Counts work without checking the limits, for steps that cannot stop halfway.
    #[inline]
    pub fn count_work(&mut self, work: usize) {
        self.work += work as u64;
    }

    /// Counts work, and stops the search if a limit is reached or the caller has cancelled.
    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Stop> {
        self.count_work(work);
        if self.work < self.next_check { Ok(()) } else { self.check() }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stop> {
        let seconds = |time: Duration| usize::try_from(time.as_secs()).unwrap_or(usize::MAX);
        self.control.step("searching", seconds(self.elapsed()), seconds(self.time_limit))?;
        if self.work >= self.work_limit || self.is_out_of_time() {
            return Err(Stop::LimitReached);
        }
        self.next_check = self.work_limit.min(self.work + WORK_PER_CHECK);
        Ok(())
    }
}
