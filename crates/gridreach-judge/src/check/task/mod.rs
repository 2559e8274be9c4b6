//! A problem as a check sees it. A built-in problem answers at once; an external one has to run
//! its programs.

mod edits;
mod external;
mod source;

pub use external::{Comparison, ExternalProblem, Helper};
pub(super) use source::{Input, Meter, Source};

use super::options::GivenCase;
use crate::Problem;
use crate::case::Edit;
use gridreach_text::{Error, Result};
use std::time::Duration;

/// A longer fixed case of an external problem runs among the largest, so that a failure is first
/// looked for on inputs that can be read.
const SMALL_CASE_BYTES: usize = 4 << 10;

/// The problem of a check.
pub enum Task {
    /// One that gridreach knows.
    BuiltIn(Problem),
    /// One that the user's programs define.
    External(ExternalProblem),
}

impl Task {
    /// The problem's name.
    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn(problem) => &problem.name,
            Self::External(problem) => &problem.name,
        }
    }

    /// The problem, if it is built in.
    pub fn built_in(&self) -> Option<&Problem> {
        match self {
            Self::BuiltIn(problem) => Some(problem),
            Self::External(_) => None,
        }
    }

    pub(super) fn external(&self) -> Option<&ExternalProblem> {
        match self {
            Self::BuiltIn(_) => None,
            Self::External(problem) => Some(problem),
        }
    }

    /// The time and the megabytes, before any allowance.
    pub(super) fn stated_limits(&self) -> (Duration, u32) {
        match self {
            Self::BuiltIn(problem) => (problem.time_limit, problem.megabytes),
            Self::External(problem) => (problem.time_limit, problem.megabytes),
        }
    }

    pub(super) fn can_draw(&self) -> bool {
        self.external().is_none_or(|problem| !problem.generators.is_empty())
    }

    /// The small inputs that every search starts with.
    pub(super) fn edges(&self) -> Vec<Source<'_>> {
        match self {
            Self::BuiltIn(problem) => {
                let texts = problem.rules.edges().into_iter().chain(problem.example());
                texts.map(Source::Candidate).collect()
            }
            Self::External(problem) => {
                problem.cases.iter().filter(|case| is_small(case)).map(Source::Given).collect()
            }
        }
    }

    /// The inputs that no solution is accepted without.
    pub(super) fn largest(&self) -> Vec<Source<'_>> {
        match self {
            Self::BuiltIn(problem) => {
                problem.rules.largest().into_iter().map(Source::Candidate).collect()
            }
            Self::External(problem) => {
                let given = problem.cases.iter().filter(|case| !is_small(case)).map(Source::Given);
                given.chain((0..problem.single_generators.len()).map(Source::Printed)).collect()
            }
        }
    }

    /// Simpler inputs, the boldest first. They need not be valid, so without a validator there are
    /// none.
    pub(super) fn simpler<'a>(&self, input: &'a Input) -> Vec<Edit<'a>> {
        match (&input.case, self.external()) {
            (Some(case), _) => case.simpler(),
            (_, Some(problem)) if problem.validator.is_some() => edits::simpler(&input.text),
            _ => Vec::new(),
        }
    }

    /// `None` for an input that is passed over.
    pub(super) async fn prepare(
        &self,
        source: Source<'_>,
        meter: &Meter<'_>,
    ) -> Result<Option<Input>> {
        let given = if let Source::Given(case) = source { Some(case) } else { None };
        let input = match self {
            Self::BuiltIn(problem) => prepare_built_in(problem, source)?,
            Self::External(problem) => problem.prepare(source, meter).await?,
        };
        // A solution is not blamed for a wrong answer file, and nor is the file silently ignored.
        if let (Some(input), Some(GivenCase { input: file, output: Some(output) })) =
            (&input, given)
            && self.objection(input, &output.text, meter).await?.is_some()
        {
            let help = match self {
                Self::BuiltIn(Problem { name, .. }) => {
                    format!("gridreach solve {name} prints the right one; or remove this file")
                }
                Self::External(ExternalProblem { reference: Helper { name, .. }, .. }) => {
                    format!("it disagrees with {name}; mend one of them, or remove this file")
                }
            };
            let cause = format!("this is not the right output for {}", file.name);
            return Err(Error::new(cause).in_file(&output.name).with_help(help));
        }
        Ok(input)
    }

    /// `None` for a right output, and else what a checker has to say of it, which may be nothing.
    pub(super) async fn objection(
        &self,
        input: &Input,
        output: &str,
        meter: &Meter<'_>,
    ) -> Result<Option<String>> {
        match self {
            Self::BuiltIn(_) => {
                let case = input.case.as_ref();
                let is_right = case.is_some_and(|case| case.accepts(output, &input.expected));
                Ok((!is_right).then(String::new))
            }
            Self::External(problem) => problem.objection(input, output, meter).await,
        }
    }
}

fn is_small(case: &GivenCase) -> bool {
    case.input.text.len() <= SMALL_CASE_BYTES
}

fn prepare_built_in(problem: &Problem, source: Source) -> Result<Option<Input>> {
    let sample = match source {
        Source::Ready(input) => return Ok(Some(input)),
        Source::Candidate(text) => problem.sample_from(&text).ok(),
        Source::Given(GivenCase { input, .. }) => {
            let sample = problem.sample_from(&input.text);
            Some(sample.map_err(|error| external::invalid_case(error, input))?)
        }
        Source::Drawn { seed, size, longest } => {
            Some(problem.sample(seed, size)?).filter(|sample| sample.text.len() <= longest)
        }
        Source::Printed(_) => None,
    };
    sample.map(Input::solve).transpose()
}
