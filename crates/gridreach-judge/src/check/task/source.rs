//! Where inputs come from, and what they are once they have proved valid.

use crate::Size;
use crate::case::{Case, Sample};
use crate::check::options::GivenCase;
use crate::check::runner::{Job, Run, Runner};
use gridreach::Control;
use gridreach_text::Result;
use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

/// A valid input with its answer.
#[derive(Clone)]
pub(in crate::check) struct Input {
    pub text: Arc<str>,
    pub expected: Arc<str>,
    /// The parsed input of a built-in problem.
    pub case: Option<Arc<dyn Case>>,
    /// How long the reference solution of an external problem took.
    pub reference_time: Option<Duration>,
}

impl Input {
    pub fn solve(Sample { text, case }: Sample) -> Result<Self> {
        let expected = case.solve(&Control::new().with_threads(1))?.into();
        Ok(Self { text, expected, case: Some(case), reference_time: None })
    }
}

/// An input that is yet to be made, validated or solved.
#[derive(Clone)]
pub(in crate::check) enum Source<'a> {
    Ready(Input),
    /// It is passed over unless it is valid.
    Candidate(String),
    /// It must be valid.
    Given(&'a GivenCase),
    /// It is passed over if it has more than `longest` bytes.
    Drawn {
        seed: u64,
        size: Size,
        longest: usize,
    },
    /// The output of the single generator with this index.
    Printed(usize),
}

/// A runner that adds up the time of the runs that one trial needs.
pub(in crate::check) struct Meter<'a> {
    runner: &'a dyn Runner,
    pub spent: Cell<Duration>,
}

impl<'a> Meter<'a> {
    pub fn new(runner: &'a dyn Runner) -> Self {
        Self { runner, spent: Cell::default() }
    }

    pub async fn run(&self, job: Job) -> Result<Run> {
        let run = self.runner.run(job).await?;
        self.spent.update(|spent| spent + run.time);
        Ok(run)
    }
}
