//! Runs a solution on a sequence of inputs, many at a time, with the result that one at a time
//! would give.

use super::in_order::InOrder;
use super::report::Verdict;
use super::runner::{End, Job, Limits, Program, Run, Runner};
use super::task::{Input, Meter, Source, Task};
use crate::Size;
use gridreach::Control;
use gridreach::internal::Random;
use gridreach_text::Result;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

/// How much is kept of the output of a run that crashed or was stopped, beyond the length of the
/// answer. It is enough to show, and keeps a flood from filling the memory.
const UNFINISHED_OUTPUT_BYTES: usize = 64 << 10;

/// What an allowance is charged for making and judging a megabyte of input. Without it, a quick
/// solution would be shrunk for minutes on a large input.
const TIME_PER_MEGABYTE: Duration = Duration::from_millis(60);

/// One run, judged.
pub(super) struct Trial {
    pub input: Input,
    pub run: Run,
    pub verdict: Verdict,
    /// What a checker said against the output.
    pub objection: String,
}

impl Trial {
    /// Whether it ran out of time or memory. Which goes first is often chance, so they count alike.
    pub fn is_exhausted(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
    }
}

/// What a sequence of trials does at one index.
pub(super) enum Next<'a> {
    Try(Source<'a>),
    Skip,
    End,
}

/// Separate streams of generated cases from one seed.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Search,
    Shrinking,
    Naming,
    Survey,
}

/// What a sequence of trials may use.
pub(super) struct Allowance {
    /// The limits of each run.
    pub limits: Limits,
    /// The run time that is left for all of them. It is not counted by the clock, so that a busy
    /// machine gets the same result.
    pub left: Duration,
}

/// Runs that are kept for the diagnosis, up to a bound on their memory.
#[derive(Default)]
pub(super) struct Evidence {
    pub trials: Vec<Rc<Trial>>,
    bytes: usize,
}

impl Evidence {
    /// Each kept run can clear a suspect without a new run, but every model has to be run on it.
    const MAX_TRIALS: usize = 200;
    const MAX_BYTES: usize = 6 << 20;

    pub fn offer(&mut self, trial: &Rc<Trial>) {
        if self.trials.len() < Self::MAX_TRIALS && self.bytes < Self::MAX_BYTES {
            self.bytes += trial.input.text.len() + trial.run.output.len();
            self.trials.push(Rc::clone(trial));
        }
    }
}

pub(super) struct Trials<'a> {
    pub task: &'a Task,
    pub runner: &'a dyn Runner,
    pub limits: Limits,
    pub control: &'a Control,
    pub seed: u64,
    /// Some of the runs of the search and of the shrinking.
    pub evidence: RefCell<Vec<Rc<Trial>>>,
}

impl Trials<'_> {
    /// The seed of the case at `index` of a stream.
    pub fn seed(&self, purpose: Purpose, index: usize) -> u64 {
        let first = Random::new(self.seed).bits().wrapping_add((purpose as u64) << 48);
        first.wrapping_add(index as u64)
    }

    pub fn draw(&self, purpose: Purpose, index: usize, size: Size) -> Source<'static> {
        Source::Drawn { seed: self.seed(purpose, index), size, longest: usize::MAX }
    }

    /// The real limits, for as many runs as there are.
    pub fn in_full(&self) -> Allowance {
        Allowance { limits: self.limits, left: Duration::MAX }
    }

    /// At most `each` for a run, and `left` for all.
    pub fn within(&self, each: Duration, left: Duration) -> Allowance {
        Allowance { limits: Limits { time: each.min(self.limits.time), ..self.limits }, left }
    }

    /// The time of the quickest run so far, which is about the time that the solution takes to start.
    pub fn start_up(&self) -> Option<Duration> {
        self.evidence.borrow().iter().map(|trial| trial.run.time).min()
    }

    /// Runs the inputs of `next`, and shows the trials to `stops` in their order, each with its
    /// index. Returns the first for which it says yes, or `None` at the end of the inputs or of the
    /// allowance.
    pub async fn until<'s>(
        &self,
        allowance: &mut Allowance,
        next: &mut dyn FnMut(usize) -> Result<Next<'s>>,
        stops: &mut dyn FnMut(usize, &Rc<Trial>) -> bool,
    ) -> Result<Option<(usize, Rc<Trial>)>> {
        let (limits, mut indices) = (allowance.limits, 0..usize::MAX);
        let mut more = || {
            let (index, source) = loop {
                let index = indices.next()?;
                match next(index) {
                    Ok(Next::Try(source)) => break (index, Ok(source)),
                    Ok(Next::Skip) => {}
                    Ok(Next::End) => indices = 0..0,
                    Err(error) => break (index, Err(error)),
                }
            };
            Some(async move {
                let meter = Meter::new(self.runner);
                let trial = self.attempt(source?, limits, &meter).await?;
                Result::<_>::Ok((index, trial, meter.spent.get()))
            })
        };
        // One more than the runner takes, so that the next input is ready when a run ends.
        let mut attempts = InOrder::new(self.runner.width() + 1);
        while !allowance.left.is_zero()
            && let Some(attempt) = attempts.next(&mut more).await
        {
            self.control.check()?;
            let (index, trial, spent) = attempt?;
            let bytes = trial.as_ref().map_or(0, |trial| trial.input.text.len());
            let making = TIME_PER_MEGABYTE.mul_f64(bytes as f64 / 1e6);
            allowance.left = allowance.left.saturating_sub(spent + making);
            if let Some(trial) = trial.map(Rc::new).filter(|trial| stops(index, trial)) {
                return Ok(Some((index, trial)));
            }
        }
        Ok(None)
    }

    /// The first trial of `sources` that `stops` accepts.
    pub async fn first_of(
        &self,
        allowance: &mut Allowance,
        sources: Vec<Source<'_>>,
        stops: &mut dyn FnMut(&Rc<Trial>) -> bool,
    ) -> Result<Option<Rc<Trial>>> {
        let mut sources = sources.into_iter();
        let mut next = |_| Ok(sources.next().map_or(Next::End, Next::Try));
        let found = self.until(allowance, &mut next, &mut |_, trial| stops(trial)).await?;
        Ok(found.map(|(_, trial)| trial))
    }

    async fn attempt(
        &self,
        source: Source<'_>,
        limits: Limits,
        meter: &Meter<'_>,
    ) -> Result<Option<Trial>> {
        let Some(input) = self.task.prepare(source, meter).await? else { return Ok(None) };
        // The right output is never too long.
        let output_bytes = limits.output_bytes.max(2 * input.expected.len() as u64);
        let job = Job {
            program: Program::Solution,
            input: Arc::clone(&input.text),
            arguments: Vec::new(),
            limits: Limits { output_bytes, ..limits },
        };
        let (mut run, mut objection) = (meter.run(job).await?, None);
        let verdict = match run.end {
            End::Finished => {
                objection = self.task.objection(&input, &run.output, meter).await?;
                if objection.is_some() { Verdict::WrongAnswer } else { Verdict::Accepted }
            }
            End::Crashed(_) => Verdict::RuntimeError,
            End::OutOfTime => Verdict::TimeLimit,
            End::OutOfMemory => Verdict::MemoryLimit,
            End::TooMuchOutput | End::TooManyErrors => Verdict::OutputLimit,
        };
        if run.end != End::Finished {
            let most = UNFINISHED_OUTPUT_BYTES + input.expected.len();
            run.output.truncate(run.output.floor_char_boundary(most));
            run.output.shrink_to_fit();
        }
        Ok(Some(Trial { input, run, verdict, objection: objection.unwrap_or_default() }))
    }
}
