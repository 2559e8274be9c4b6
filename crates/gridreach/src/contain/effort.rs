//! What a search may spend. Work is counted in cells visited, so that only the time limit, never a
//! share of it, depends on the clock.

use crate::{Control, Error, Result};
use std::time::{Duration, Instant};

/// Work between two looks at the clock: some tenths of a millisecond.
const WORK_PER_CHECK: u64 = 1 << 15;

/// Why a search ended early.
pub(super) enum Stop {
    /// Its time, work or room is spent. What it has found stands.
    Spent,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// Whether a search ran to its end.
pub(super) fn finished(outcome: Result<(), Stop>) -> Result<bool> {
    match outcome {
        Ok(()) => Ok(true),
        Err(Stop::Spent) => Ok(false),
        Err(Stop::Failed(error)) => Err(error),
    }
}

pub(super) struct Effort<'a> {
    pub control: &'a Control,
    /// A browser has no clock that the standard library can read, so there time stands still.
    started: Option<Instant>,
    time_limit: Duration,
    work: u64,
    next_check: u64,
    work_limit: u64,
}

impl<'a> Effort<'a> {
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

    pub fn is_late(&self) -> bool {
        self.elapsed() >= self.time_limit
    }

    /// Notes work that cannot stop halfway.
    #[inline]
    pub fn note(&mut self, work: usize) {
        self.work += work as u64;
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Stop> {
        self.note(work);
        if self.work < self.next_check { Ok(()) } else { self.check() }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stop> {
        let seconds = |time: Duration| usize::try_from(time.as_secs()).unwrap_or(usize::MAX);
        self.control.step("searching", seconds(self.elapsed()), seconds(self.time_limit))?;
        if self.work >= self.work_limit || self.is_late() {
            return Err(Stop::Spent);
        }
        self.next_check = self.work_limit.min(self.work + WORK_PER_CHECK);
        Ok(())
    }
}
