//! Checks a solution: search for a failing input, shrink it, and name the mistake.

mod account;
mod naming;
mod own_cases;
mod search;
mod shrink;
mod trials;

pub use account::Account;
pub use own_cases::case_files;

use crate::output::{is_same, lines};
use crate::run::{End, Limits, Scratch};
use crate::solution::{Language, Unbuilt};
use crate::{Problem, Solution, Text};
use gridreach::Control;
use gridreach_text::Result;
use std::path::PathBuf;
use std::time::Duration;
use trials::Trials;

/// How long to search.
#[derive(Clone, Copy, Debug)]
pub enum Effort {
    /// Until this time is up. The built-in cases are run in any case.
    Budget(Duration),
    /// This many cases, besides the user's own.
    Count(usize),
}

/// Options for [`check`].
#[derive(Clone, Debug)]
pub struct CheckOptions {
    /// Decides the generated cases.
    pub seed: u64,
    /// How long to search.
    pub effort: Effort,
    /// Replaces the problem's limit and the language's allowance.
    pub time_limit: Option<Duration>,
    /// Replaces the problem's limit and the language's allowance.
    pub megabytes: Option<u32>,
    /// The user's own inputs, as [`case_files`] lists them.
    pub cases: Vec<PathBuf>,
}

/// What a judge would say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are the judges'")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
        }
    }
}

/// The result of [`check`].
pub struct Report {
    /// The problem.
    pub problem: Problem,
    /// What a judge would say.
    pub verdict: Verdict,
    /// The cases of the search, up to and including the one that failed.
    pub cases: usize,
    /// The seed of the generated cases.
    pub seed: u64,
    /// The solution's language, if known.
    pub language: Option<&'static str>,
    /// The limit that applied.
    pub time_limit: Duration,
    /// The limit that applied.
    pub megabytes: u64,
    /// The longest run of the search that passed.
    pub slowest: Duration,
    /// What the compiler said, or what the failing run wrote to standard error.
    pub message: String,
    /// Absent when the solution is accepted or does not compile.
    pub failure: Option<Failure>,
}

/// A run that went wrong.
pub struct Failure {
    /// Shrunk, and still valid.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// The start of what the solution printed.
    pub actual: String,
    /// The id of the mistake, and a hint.
    pub mistake: Option<(&'static str, Text)>,
    /// The exit status or the signal of a crash.
    pub crash: Option<String>,
    /// The user's own case that failed, if it was one.
    pub case_file: Option<PathBuf>,
}

/// Builds `solution` once and runs it on the user's cases, then on small ones, then on the largest,
/// then on a mix for as long as the effort lasts.
pub fn check(
    problem: &Problem,
    solution: &Solution,
    options: &CheckOptions,
    control: &Control,
) -> Result<Report> {
    let language = solution.language()?;
    let allowed = Language::limits(language, problem);
    let limits = Limits {
        time: options.time_limit.unwrap_or(allowed.time),
        memory_bytes: options
            .megabytes
            .map_or(allowed.memory_bytes, |megabytes| u64::from(megabytes) << 20),
    };
    let mut report = Report {
        problem: problem.clone(),
        verdict: Verdict::Accepted,
        cases: 0,
        seed: options.seed,
        language: language.map(|language| language.name),
        time_limit: limits.time,
        megabytes: limits.memory_bytes >> 20,
        slowest: Duration::ZERO,
        message: String::new(),
        failure: None,
    };
    let scratch = Scratch::new()?;
    let program = match solution.build(&scratch.path().join("build"), limits) {
        Ok(program) => program,
        Err(Unbuilt::Rejected(message)) => {
            return Ok(Report { verdict: Verdict::CompileError, message, ..report });
        }
        Err(Unbuilt::Failed(error)) => return Err(error),
    };
    let mut trials = Trials::new(problem, &program, limits, scratch.path(), options.seed, control)?;

    let search = search::search(&mut trials, options)?;
    (report.cases, report.slowest) = (search.cases, search.slowest);
    if let Some(found) = search.found {
        let smallest = shrink::shrink(&mut trials, &found)?;
        report.verdict = smallest.verdict;
        report.message = program.in_users_terms(&smallest.run.errors);
        report.failure = Some(Failure {
            input: smallest.sample.text.to_string(),
            expected: smallest.expected.clone(),
            actual: smallest.run.output.clone(),
            mistake: naming::name(&mut trials, [&smallest, &found.trial])?,
            crash: if let End::Crashed(how) = &smallest.run.end { Some(how.clone()) } else { None },
            case_file: found.case_file,
        });
    }
    Ok(report)
}
