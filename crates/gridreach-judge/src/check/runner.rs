//! What a check asks of whatever runs programs: processes on a computer, or workers in a browser.

use super::phrase::Phrase;
use crate::phrase;
use gridreach_text::Result;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

/// A run that has been asked for. Dropping it tells the runner that the result is not wanted.
pub type PendingRun<'a> = Pin<Box<dyn Future<Output = Result<Run>> + 'a>>;

/// Runs programs that are already built.
pub trait Runner {
    /// How many jobs it runs at a time. The result of a check does not depend on this.
    fn width(&self) -> usize;

    /// The time since some fixed moment.
    fn now(&self) -> Duration;

    /// Queues a job. An error is a failure of the machine, and never becomes a verdict.
    fn run(&self, job: Job) -> PendingRun<'_>;
}

/// One of the programs that a runner holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    /// The one that is being checked.
    Solution,
    /// A reference, generator, validator or checker, under the runner's own number.
    Helper(usize),
}

/// One run to be made.
#[derive(Clone, Debug)]
pub struct Job {
    /// What to run.
    pub program: Program,
    /// Its standard input.
    pub input: Arc<str>,
    /// Only helpers have any.
    pub arguments: Vec<Argument>,
    /// Where it is stopped.
    pub limits: Limits,
}

/// An argument of a helper.
#[derive(Clone, Debug)]
pub enum Argument {
    /// This very word.
    Word(String),
    /// The path of a file with this text.
    File(Arc<str>),
}

/// What a run may use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Time spent computing or sleeping.
    pub time: Duration,
    /// Memory.
    pub memory_bytes: u64,
    /// Standard output.
    pub output_bytes: u64,
    /// The stack, where a runner can set it.
    pub stack_bytes: u64,
}

impl Limits {
    /// The usual room for standard output.
    pub const OUTPUT_BYTES: u64 = 8 << 20;

    /// Judges ignore standard error, so debugging output gets far more room.
    pub const ERROR_BYTES: u64 = 128 << 20;

    /// Judges allow deep recursion. This is below most memory limits, so that endless recursion is
    /// a crash.
    pub const STACK_BYTES: u64 = 64 << 20;

    /// These two limits, and the usual ones for the rest.
    pub const fn new(time: Duration, memory_bytes: u64) -> Self {
        Self {
            time,
            memory_bytes,
            output_bytes: Self::OUTPUT_BYTES,
            stack_bytes: Self::STACK_BYTES,
        }
    }
}

/// What a run did.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub end: End,
    /// Standard output.
    pub output: String,
    /// Standard error, without its middle when it is long.
    pub errors: String,
    /// The time that counts against the limit.
    pub time: Duration,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    /// By itself, with success.
    Finished,
    /// By itself, without success.
    Crashed(Crash),
    /// At the time limit.
    OutOfTime,
    /// At the memory limit.
    OutOfMemory,
    /// At the limit of standard output.
    TooMuchOutput,
    /// At the limit of standard error.
    TooManyErrors,
}

/// What the system says of a crash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Crash {
    /// An exit status other than 0, as after an uncaught exception.
    Exit(i32),
    /// A use of memory that the program does not own, under the system's name for it.
    BadAccess(&'static str),
    /// A division by zero, under the system's name for it.
    Division(&'static str),
    /// The program gave up, under the system's name for it.
    Abort(&'static str),
    /// The stack is full, where the system tells that from a bad access.
    StackOverflow,
    /// Anything else, in the system's words.
    Other(String),
}

impl Crash {
    pub(super) fn words(&self) -> Phrase {
        match self {
            Self::Exit(status) => phrase!("exit status {status}", "종료 코드 {status}"),
            Self::BadAccess(name) => {
                phrase!("{name}, invalid memory access", "{name}, 잘못된 메모리 접근")
            }
            Self::Division(name) => phrase!("{name}, division by zero", "{name}, 0으로 나눔"),
            Self::Abort(name) => phrase!("{name}, aborted", "{name}, 강제 종료"),
            Self::StackOverflow => phrase!("stack overflow", "스택 오버플로"),
            Self::Other(words) => phrase!("{words}", "비정상 종료({words})"),
        }
    }
}
