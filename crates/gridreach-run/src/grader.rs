//! One problem, made ready, and the checks of any number of solutions against it.

use crate::build::{Executable, Recipe, Site, Source, Unbuilt, language_of_runtime};
use crate::confine::Confinement;
use crate::pool::Pool;
use crate::problem::{Definition, Prepared};
use crate::process::Scratch;
use gridreach::Control;
use gridreach_judge::{CheckOptions, Phrase, Report, Solution, Task};
use gridreach_text::encoding::Encoding;
use gridreach_text::{Error, Kind, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// What is to be checked.
#[derive(Clone, Debug)]
pub enum Submission {
    /// A source file, built according to its extension.
    Source(PathBuf),
    /// A program and its arguments, run as they are in the current folder, without a shell.
    Command(Vec<OsString>),
}

/// Checks solutions of one problem.
pub struct Grader {
    problem: Prepared,
    confinement: Option<Confinement>,
    encoding: Option<Encoding>,
}

impl Grader {
    /// Builds the problem's own programs. With a `confinement`, it applies to them too.
    pub fn new(
        problem: &Definition,
        confinement: Option<Confinement>,
        control: &Control,
    ) -> Result<Self> {
        Ok(Self { problem: problem.prepare(confinement, control)?, confinement, encoding: None })
    }

    /// Reads the sources of solutions in this encoding, instead of guessing it.
    #[must_use]
    pub fn with_encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }

    /// Builds a solution and checks it.
    pub fn check(
        &self,
        submission: &Submission,
        options: &CheckOptions,
        control: &Control,
    ) -> Result<Report> {
        let (scratch, confinement) = (Scratch::new()?, self.confinement);
        let (solution, program, note) = match submission {
            Submission::Source(path) => self.build(
                path,
                Site { folder: &scratch.path().join("build"), confinement, control },
            )?,
            Submission::Command(words) => {
                let runtime = words.first().ok_or_else(|| Error::new("the command is empty"))?;
                let solution = Solution {
                    language: language_of_runtime(runtime.as_ref()),
                    ..Solution::default()
                };
                (solution, Some(Executable::of_command(words.clone())), None)
            }
        };
        let Prepared { task, helpers, notes, .. } = &self.problem;
        let pool = Pool {
            solution: program.as_ref(),
            helpers,
            folder: scratch.path(),
            confinement,
            control,
        };
        let mut report = pool.serve(|runner| {
            pollster::block_on(gridreach_judge::check(task, &solution, runner, options, control))
        })?;
        report.notes.extend(note.into_iter().chain(notes.iter().cloned()));
        Ok(report)
    }

    fn build(
        &self,
        path: &Path,
        site: Site,
    ) -> Result<(Solution, Option<Executable>, Option<Phrase>)> {
        let mut source = Source::read(path, self.encoding)?;
        let language = source.language();
        let solution =
            Solution { language: Some(language), source: source.text.clone(), rejection: None };
        if let Task::BuiltIn(problem) = &self.problem.task
            && let Some(function) = problem.function
        {
            source.text = function.driver(language.name(), &source.text).ok_or_else(|| {
                Error::new(format!(
                    "{} wants a function, which cannot be called in {}",
                    problem.name,
                    language.name()
                ))
                .of_kind(Kind::Unsupported)
                .in_file(path.display())
                .with_help("write it in Python, Java, C++ or JavaScript")
            })?;
        }
        match source.build(&Recipe::default(), site) {
            Ok((program, note)) => Ok((solution, Some(program), note)),
            Err(Unbuilt::Rejected(message)) => {
                Ok((Solution { rejection: Some(message), ..solution }, None, None))
            }
            Err(Unbuilt::Failed(error)) => Err(error),
        }
    }
}
