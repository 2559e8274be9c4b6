//! A problem that is defined by programs: a reference solution, generators, and perhaps a validator
//! and a checker. A fault of one of these is an error, and never a verdict on the solution.

use super::source::{Input, Meter, Source};
use crate::check::options::{GivenCase, NamedText};
use crate::check::runner::{Argument, Crash, End, Job, Limits, Program, Run};
use crate::output::{is_same, is_same_when_joined, lines};
use gridreach_text::{Error, Result};
use std::sync::Arc;
use std::time::Duration;

/// A generator that gives this many invalid inputs in a row is taken to be broken. More tries would
/// put up with sloppier generators, and report a broken one later.
const MAX_DRAWS: u64 = 50;

/// Generators read their seed into an `int`.
const SEEDS: u64 = i32::MAX as u64;

/// The step between the seeds of one draw's tries. It is a prime, so they visit every generator.
const RETRY_STEP: u64 = 1_000_003;

/// The problem's own programs are trusted, so their limits only stop one that would never end. They
/// also get [`HELPER_TIME_FACTOR`] times the problem's time, since a reference may be a slow
/// script.
const HELPER_LIMITS: Limits =
    Limits { output_bytes: 120 << 20, ..Limits::new(Duration::from_secs(20), 4 << 30) };
const HELPER_TIME_FACTOR: u32 = 5;

/// The statuses with which a checker rejects an output, by testlib's convention: a wrong answer, a
/// wrong format, extra output, partial points and an early end. Status 3 is a fault of its own.
const REJECTIONS: [i32; 5] = [1, 2, 4, 7, 8];

/// A problem that the user's programs define.
pub struct ExternalProblem {
    /// What the user calls it.
    pub name: String,
    /// Its title, if it has one.
    pub title: Option<String>,
    /// The time limit, before allowances for slower languages.
    pub time_limit: Duration,
    /// The memory limit, before allowances for slower languages.
    pub megabytes: u32,
    /// A right solution.
    pub reference: Helper,
    /// Each prints an input for the seed that is its first argument.
    pub generators: Vec<Helper>,
    /// Each prints one fixed input, usually a large one.
    pub single_generators: Vec<Helper>,
    /// Fixed inputs, the shortest first.
    pub cases: Vec<GivenCase>,
    /// It exits with 0 for a valid input. Without it no input is edited.
    pub validator: Option<Helper>,
    /// How an output is judged.
    pub comparison: Comparison,
}

/// One of a problem's programs.
#[derive(Clone, Debug)]
pub struct Helper {
    /// The runner's number for it.
    pub number: usize,
    /// The name to use in messages.
    pub name: String,
}

/// How an output is held against the reference's.
#[derive(Clone, Debug)]
pub enum Comparison {
    /// Line by line, as for the built-in problems.
    Lines,
    /// A line break and a space are the same, as the format of problem folders has it.
    JoinedLines,
    /// A program decides, given the paths of the input, the output and the reference's output.
    Checker(Helper),
    /// There are several right answers but no checker, so only the reference's own can be judged.
    Undecidable,
}

impl ExternalProblem {
    pub(in crate::check) fn has_checker(&self) -> bool {
        matches!(self.comparison, Comparison::Checker(_))
    }

    pub(super) async fn prepare(
        &self,
        source: Source<'_>,
        meter: &Meter<'_>,
    ) -> Result<Option<Input>> {
        let text = match source {
            Source::Ready(input) => return Ok(Some(input)),
            Source::Candidate(text) => {
                // An edit may find a gap in the validator, and with it an input that has no answer.
                let text = text.into();
                return match self.breach(&text, meter).await? {
                    None => Ok(self.solve(text, meter).await?.ok()),
                    Some(_) => Ok(None),
                };
            }
            Source::Given(GivenCase { input, .. }) => {
                let text = tidied(&input.text);
                if let Some(breach) = self.breach(&text, meter).await? {
                    return Err(invalid_case(Error::new(breach), input));
                }
                text
            }
            Source::Drawn { seed, longest, .. } => match self.draw(seed, longest, meter).await? {
                Some(text) => text,
                None => return Ok(None),
            },
            Source::Printed(index) => {
                let generator = &self.single_generators[index];
                let run = self.run(generator, "".into(), Vec::new(), meter).await?;
                let text = printed_input(generator, &run)?;
                if let Some(breach) = self.breach(&text, meter).await? {
                    let cause = format!("this generator's input is not valid: {breach}");
                    return Err(Error::new(cause).in_file(&generator.name));
                }
                text
            }
        };
        self.solve(text, meter).await?.map(Some)
    }

    pub(super) async fn objection(
        &self,
        input: &Input,
        output: &str,
        meter: &Meter<'_>,
    ) -> Result<Option<String>> {
        if is_same(output, &input.expected) {
            return Ok(None);
        }
        match &self.comparison {
            Comparison::JoinedLines | Comparison::Undecidable
                if is_same_when_joined(output, &input.expected) =>
            {
                Ok(None)
            }
            Comparison::Lines | Comparison::JoinedLines => Ok(Some(String::new())),
            Comparison::Undecidable => Err(Error::new(
                "an output differs from the reference's, but this problem has several right answers and no checker",
            )
            .in_file(&self.name)
            .with_help(gridreach_text::Hint::from("give one with ").option("checker"))),
            Comparison::Checker(checker) => {
                let objection = self.ask(checker, input, output, meter).await?;
                // A checker that crashes may exit as if it rejected, and then it rejects anything.
                if objection.is_some()
                    && let Some(said) = self.ask(checker, input, &input.expected, meter).await?
                {
                    let cause = format!("this checker rejects the reference's own output: {said}");
                    return Err(Error::new(cause).in_file(&checker.name));
                }
                Ok(objection)
            }
        }
    }

    async fn ask(
        &self,
        checker: &Helper,
        input: &Input,
        output: &str,
        meter: &Meter<'_>,
    ) -> Result<Option<String>> {
        let files = [Arc::clone(&input.text), trimmed(output), trimmed(&input.expected)];
        let run = self.run(checker, "".into(), files.map(Argument::File).into(), meter).await?;
        match run.end {
            End::Finished => Ok(None),
            End::Crashed(Crash::Exit(status)) if REJECTIONS.contains(&status) => {
                Ok(Some(last_words(&run)))
            }
            _ => Err(fault("checker", checker, &run)),
        }
    }

    /// A valid input, unless the first that is made is longer than `longest`.
    async fn draw(&self, seed: u64, longest: usize, meter: &Meter<'_>) -> Result<Option<Arc<str>>> {
        let mut last = Error::new("this problem has no generator");
        for attempt in (0..MAX_DRAWS).take_while(|_| !self.generators.is_empty()) {
            let seed = (seed % SEEDS + attempt * RETRY_STEP) % SEEDS;
            let generator = &self.generators[seed as usize % self.generators.len()];
            let arguments = vec![Argument::Word(seed.to_string())];
            let run = self.run(generator, "".into(), arguments, meter).await?;
            last = match printed_input(generator, &run) {
                Ok(text) if text.len() > longest => return Ok(None),
                Ok(text) => match self.breach(&text, meter).await? {
                    None => return Ok(Some(text)),
                    Some(breach) => Error::new(format!(
                        "this generator gave no valid input in {MAX_DRAWS} tries; of seed {seed} the validator says: {breach}"
                    ))
                    .in_file(&generator.name),
                },
                // Another seed may not crash, but another run into a limit would take too long.
                Err(fault) if matches!(run.end, End::Crashed(_)) => fault,
                Err(fault) => return Err(fault),
            };
        }
        Err(last)
    }

    /// What the validator says against an input.
    async fn breach(&self, text: &Arc<str>, meter: &Meter<'_>) -> Result<Option<String>> {
        let Some(validator) = &self.validator else { return Ok(None) };
        let run = self.run(validator, Arc::clone(text), Vec::new(), meter).await?;
        Ok((run.end != End::Finished).then(|| last_words(&run)))
    }

    /// The inner error is a fault of the reference, and the outer one of the machine.
    async fn solve(&self, text: Arc<str>, meter: &Meter<'_>) -> Result<Result<Input>> {
        let run = self.run(&self.reference, Arc::clone(&text), Vec::new(), meter).await?;
        if run.end != End::Finished {
            let input = gridreach_text::escape::quoted(&text);
            let fault = fault("reference solution", &self.reference, &run);
            return Ok(Err(fault.with_help(format!("its input was {input}"))));
        }
        let expected = run.output.into();
        Ok(Ok(Input { text, expected, case: None, reference_time: Some(run.time) }))
    }

    async fn run(
        &self,
        helper: &Helper,
        input: Arc<str>,
        arguments: Vec<Argument>,
        meter: &Meter<'_>,
    ) -> Result<Run> {
        let time = HELPER_LIMITS.time + HELPER_TIME_FACTOR * self.time_limit;
        let limits = Limits { time, ..HELPER_LIMITS };
        meter.run(Job { program: Program::Helper(helper.number), input, arguments, limits }).await
    }
}

pub(super) fn invalid_case(breach: Error, input: &NamedText) -> Error {
    breach
        .in_file(&input.name)
        .with_help("mend or remove this case: the judge gives only valid inputs")
}

fn printed_input(generator: &Helper, run: &Run) -> Result<Arc<str>> {
    match run.end {
        End::Finished => Ok(tidied(&run.output)),
        _ => Err(fault("generator", generator, run)),
    }
}

/// With plain line ends and a final one, as strict validators want it.
fn tidied(text: &str) -> Arc<str> {
    text.lines().flat_map(|line| [line, "\n"]).collect::<String>().into()
}

/// An output without the blanks that no judge counts, since a checker may refuse them.
fn trimmed(output: &str) -> Arc<str> {
    lines(output).flat_map(|line| [line, "\n"]).collect::<String>().into()
}

fn fault(role: &str, helper: &Helper, run: &Run) -> Error {
    Error::new(format!("this {role} failed: {}", last_words(run))).in_file(&helper.name)
}

/// Why a helper did not succeed, in one line.
fn last_words(run: &Run) -> String {
    const MAX_BYTES: usize = 300;
    match &run.end {
        End::OutOfTime => "it ran out of time".into(),
        End::OutOfMemory => "it ran out of memory".into(),
        End::TooMuchOutput | End::TooManyErrors => "it printed too much".into(),
        End::Finished => String::new(),
        End::Crashed(crash) => match lines(&run.errors).last().or(lines(&run.output).last()) {
            Some(line) => line[..line.floor_char_boundary(MAX_BYTES)].into(),
            None => crash.words().0,
        },
    }
}
