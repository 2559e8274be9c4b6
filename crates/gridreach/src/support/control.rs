//! The one value that every long call takes.

use crate::{Error, InstructionSet, Result};
use std::fmt;
use std::sync::{Arc, OnceLock};

/// How far a long call has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done, such as `"labelling"`. A call may pass through several stages.
    pub stage: &'static str,
    /// Units of this stage that are done.
    pub done: u64,
    /// Units in this stage, at most.
    pub total: u64,
}

/// Threads, cancellation and progress for a call. The default uses all cores and runs to the end.
///
/// ```
/// use gridreach::Control;
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_secs(10);
/// let control = Control::new().with_threads(1).with_cancel(move || Instant::now() > deadline);
/// assert_eq!(control.threads(), 1);
/// ```
#[derive(Clone, Default)]
pub struct Control {
    threads: usize,
    instruction_set: InstructionSet,
    cancel: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    pub(crate) split_small_work: bool,
}

impl Control {
    /// All cores, the default instruction set, no cancellation and no progress.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses at most this many threads; 0 means all cores.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Runs the vector kernels on this instruction set.
    #[must_use]
    pub fn with_instruction_set(self, instruction_set: InstructionSet) -> Self {
        Self { instruction_set, ..self }
    }

    /// Ends the call with [`Error::Cancelled`] once `cancel` returns true. It is asked often, from
    /// the calling thread and from the workers, so it should be cheap.
    #[must_use]
    pub fn with_cancel(self, cancel: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { cancel: Some(Arc::new(cancel)), ..self }
    }

    /// Calls `progress` now and then, from any thread of the call.
    #[must_use]
    pub fn with_progress(self, progress: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(progress)), ..self }
    }

    /// The most threads that a call will use.
    pub fn threads(&self) -> usize {
        // Counting the cores reads several files on Linux, which would dominate a tiny call.
        static CORES: OnceLock<usize> = OnceLock::new();
        match self.threads {
            0 => *CORES.get_or_init(|| std::thread::available_parallelism().map_or(1, usize::from)),
            threads => threads,
        }
    }

    /// The instruction set of the vector kernels.
    pub fn instruction_set(&self) -> InstructionSet {
        self.instruction_set
    }

    /// Fails with [`Error::Cancelled`] when the caller wants a stop.
    #[doc(hidden)]
    pub fn check(&self) -> Result<()> {
        match &self.cancel {
            Some(cancel) if cancel() => Err(Error::Cancelled),
            _ => Ok(()),
        }
    }

    /// Reports progress, then checks for cancellation.
    #[doc(hidden)]
    pub fn step(&self, stage: &'static str, done: usize, total: usize) -> Result<()> {
        if let Some(progress) = &self.progress {
            progress(Progress { stage, done: done as u64, total: total as u64 });
        }
        self.check()
    }

    /// Shares out even the smallest work, so that small tests cross the seams between threads.
    #[doc(hidden)]
    #[must_use]
    pub fn with_small_work_split(self) -> Self {
        Self { split_small_work: true, ..self }
    }
}

impl fmt::Debug for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control")
            .field("threads", &self.threads())
            .field("instruction_set", &self.instruction_set)
            .finish_non_exhaustive()
    }
}
