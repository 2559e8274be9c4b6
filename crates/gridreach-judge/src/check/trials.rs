//! Runs a solution on a sequence of inputs, on all cores, with the result that one core would give.

use super::Verdict;
use crate::problem::Sample;
use crate::run::{End, Limits, Run, Seat};
use crate::solution::Program;
use crate::{Problem, Size};
use gridreach::Control;
use gridreach::internal::Random;
use gridreach_text::Result;
use std::path::Path;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// Each seat may take a whole memory limit.
const MAX_SEATS: usize = 16;

/// How far the other seats may get ahead of the earliest run.
const MAX_AHEAD: usize = 4 * MAX_SEATS;

/// More than any right output.
const KEPT_OUTPUT_BYTES: usize = 64 << 10;

/// One run, judged.
pub(super) struct Trial {
    pub sample: Sample,
    pub expected: String,
    pub run: Run,
    pub verdict: Verdict,
}

/// What a sequence has at an index.
pub(super) enum Next {
    Try(Sample),
    Skip,
    End,
}

/// Separate streams of generated cases from one seed.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Search,
    Shrinking,
    Naming,
}

/// The cases of one seed and purpose, by their index.
#[derive(Clone, Copy)]
pub(super) struct Stream<'a> {
    problem: &'a Problem,
    first_seed: u64,
}

impl Stream<'_> {
    pub fn get(self, index: usize, size: Size) -> Result<Sample> {
        self.problem.sample(self.first_seed.wrapping_add(index as u64), size)
    }
}

pub(super) struct Trials<'a> {
    pub problem: &'a Problem,
    pub limits: Limits,
    pub control: &'a Control,
    /// Some of the runs so far, for the naming of the mistake.
    pub evidence: Evidence,
    program: &'a Program,
    seed: u64,
    seats: Vec<Seat>,
}

/// Runs that are kept, up to a bound on their memory.
#[derive(Default)]
pub(super) struct Evidence {
    pub trials: Vec<Arc<Trial>>,
    bytes: usize,
}

impl Evidence {
    const MAX_TRIALS: usize = 200;
    const MAX_BYTES: usize = 6 << 20;

    pub fn offer(&mut self, trial: &Arc<Trial>) {
        if self.trials.len() < Self::MAX_TRIALS && self.bytes < Self::MAX_BYTES {
            self.bytes += trial.sample.text.len();
            self.trials.push(Arc::clone(trial));
        }
    }
}

impl<'a> Trials<'a> {
    pub fn new(
        problem: &'a Problem,
        program: &'a Program,
        limits: Limits,
        folder: &Path,
        seed: u64,
        control: &'a Control,
    ) -> Result<Self> {
        let seats = (0..control.threads().min(MAX_SEATS))
            .map(|seat| Seat::new(folder.join(format!("run{seat}"))));
        let seats = seats.collect::<Result<_>>()?;
        Ok(Self { problem, limits, control, evidence: Evidence::default(), program, seed, seats })
    }

    pub fn stream(&self, purpose: Purpose) -> Stream<'a> {
        let first_seed = Random::new(self.seed).bits().wrapping_add((purpose as u64) << 48);
        Stream { problem: self.problem, first_seed }
    }

    /// Runs the inputs of `next`, each with the time limit `time`, and shows the trials to `stops`
    /// in their order. Returns the first for which it says yes, and its index.
    pub fn until(
        &mut self,
        time: Duration,
        next: impl Fn(usize) -> Result<Next> + Sync,
        stops: impl FnMut(&Arc<Trial>) -> bool + Send,
    ) -> Result<Option<(usize, Arc<Trial>)>> {
        let (program, limits) = (self.program, Limits { time, ..self.limits });
        let (taken, end) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let queue =
            Mutex::new(InOrder { shown: 0, early: Default::default(), stops, outcome: Ok(None) });
        let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
        let shown = || lock().shown;
        let work = |seat: &mut Seat| {
            loop {
                let index = taken.fetch_add(1, Relaxed);
                let is_wanted = || index < end.load(Relaxed);
                // Behind one slow run, finished trials would pile up without end.
                while index > shown() + MAX_AHEAD && is_wanted() {
                    std::thread::sleep(Duration::from_millis(1));
                }
                if !is_wanted() {
                    return;
                }
                let trial = next(index).and_then(|next| match next {
                    Next::Try(sample) => {
                        let run = seat.run(
                            program.command(seat.folder()),
                            &sample.text,
                            limits,
                            is_wanted,
                        )?;
                        Ok(Some(Arc::new(Trial::judge(sample, run)?)))
                    }
                    Next::Skip => Ok(None),
                    Next::End => {
                        end.fetch_min(index, Relaxed);
                        Ok(None)
                    }
                });
                let mut queue = lock();
                if is_wanted() && queue.add(index, trial) {
                    end.store(0, Relaxed);
                }
            }
        };
        std::thread::scope(|scope| {
            let (own, others) = self.seats.split_at_mut(1);
            for seat in others {
                // Without another thread the work is only slower.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || work(seat));
            }
            work(&mut own[0]);
        });
        queue.into_inner().unwrap_or_else(PoisonError::into_inner).outcome
    }
}

/// Holds back the trials that finish before their turn.
struct InOrder<F> {
    shown: usize,
    early: std::collections::HashMap<usize, Result<Option<Arc<Trial>>>>,
    stops: F,
    outcome: Result<Option<(usize, Arc<Trial>)>>,
}

impl<F: FnMut(&Arc<Trial>) -> bool> InOrder<F> {
    /// True once the outcome is settled.
    fn add(&mut self, index: usize, trial: Result<Option<Arc<Trial>>>) -> bool {
        self.early.insert(index, trial);
        while let Some(trial) = self.early.remove(&self.shown) {
            self.outcome =
                trial.map(|trial| trial.filter(&mut self.stops).map(|trial| (self.shown, trial)));
            if !matches!(self.outcome, Ok(None)) {
                return true;
            }
            self.shown += 1;
        }
        false
    }
}

impl Trial {
    fn judge(sample: Sample, mut run: Run) -> Result<Self> {
        let expected = sample.case.solve(&Control::new().with_threads(1))?;
        let verdict = match run.end {
            End::Finished if sample.case.accepts(&run.output, &expected) => Verdict::Accepted,
            End::Finished => Verdict::WrongAnswer,
            End::Crashed(_) => Verdict::RuntimeError,
            End::OutOfTime | End::Abandoned => Verdict::TimeLimit,
            End::OutOfMemory => Verdict::MemoryLimit,
            End::TooMuchOutput => Verdict::OutputLimit,
        };
        run.output.truncate(run.output.floor_char_boundary(KEPT_OUTPUT_BYTES));
        run.output.shrink_to_fit();
        Ok(Self { sample, expected, run, verdict })
    }

    /// Which of time and memory runs out first is often chance.
    pub fn is_exhausted(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
    }
}
