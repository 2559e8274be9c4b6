//! How often the graph kernels report progress.

use crate::{Control, Result};

/// Edges or vertices between two reports of progress.
pub(super) const WORK_PER_STEP: usize = 1 << 18;

/// Reports progress and looks for cancellation once in every [`WORK_PER_STEP`] units of work.
pub(super) struct Pace<'c> {
    stage: &'static str,
    total: usize,
    control: &'c Control,
    done: usize,
    next_report: usize,
}

impl<'c> Pace<'c> {
    pub fn new(stage: &'static str, total: usize, control: &'c Control) -> Self {
        Self { stage, total, control, done: 0, next_report: WORK_PER_STEP }
    }

    pub fn done(&self) -> usize {
        self.done
    }

    #[inline(always)]
    pub fn add(&mut self, work: usize) -> Result<()> {
        self.done += work;
        if self.done < self.next_report {
            return Ok(());
        }
        self.next_report = self.done + WORK_PER_STEP;
        self.control.step(self.stage, self.done.min(self.total), self.total)
    }
}
