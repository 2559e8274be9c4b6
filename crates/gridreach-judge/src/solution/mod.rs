//! From what the user names to a program that can be run. A source is copied into a scratch folder
//! as UTF-8 and under a name of ours, so neither its encoding nor its name ever reaches a tool.

mod java;
mod languages;

pub(crate) use languages::Language;

use crate::run::{End, Limits, Seat};
use gridreach_io::Input;
use gridreach_text::{Error, Result};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory_bytes: 4 << 30 };

/// What is to be checked.
#[derive(Clone, Debug)]
pub enum Solution {
    /// A source file, built according to its extension.
    Source(PathBuf),
    /// A program and its arguments, run as they are in the current folder, without a shell.
    Command(Vec<OsString>),
}

/// A solution that is ready to run.
pub(crate) struct Program {
    words: Vec<OsString>,
    /// For one that was built: the path of the copy, and the name that the user knows it by.
    names: Option<(String, String)>,
}

/// Why there is no program.
pub(crate) enum Unbuilt {
    /// What the compiler said.
    Rejected(String),
    Failed(Error),
}

impl From<Error> for Unbuilt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl Solution {
    /// A command has the language of the interpreter that it starts, if any.
    pub(crate) fn language(&self) -> Result<Option<&'static Language>> {
        match self {
            Self::Source(path) => Language::of_source(path).map(Some),
            Self::Command(words) => {
                Ok(words.first().and_then(|program| Language::of_runtime(program.as_ref())))
            }
        }
    }

    pub(crate) fn build(&self, folder: &Path, limits: Limits) -> Result<Program, Unbuilt> {
        let path = match self {
            Self::Source(path) => path,
            Self::Command(words) if words.is_empty() => {
                return Err(Error::new("the command is empty").into());
            }
            Self::Command(words) => return Ok(Program { words: words.clone(), names: None }),
        };
        let (language, input) = (Language::of_source(path)?, Input::open(path)?);
        let mut workshop = Workshop {
            text: input
                .text()
                .unwrap_or_else(|_| String::from_utf8_lossy(input.bytes()))
                .into_owned(),
            original: path,
            tool: language.find_tool(language.tools)?,
            language,
            limits,
            seat: Seat::new(folder.into())?,
            copy: PathBuf::new(),
        };
        let built = (language.build)(&mut workshop);
        let names = Some((workshop.copy.display().to_string(), path.display().to_string()));
        match built {
            Ok(words) => Ok(Program { words, names }),
            Err(Unbuilt::Rejected(message)) => {
                Err(Unbuilt::Rejected(renamed(&message, names.as_ref())))
            }
            Err(failed) => Err(failed),
        }
    }
}

impl Program {
    /// A built program runs in `folder`, where it finds `input.txt`.
    pub fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if self.names.is_some() {
            // Containers often set this, and it makes every `print` a system call.
            command.current_dir(folder).env_remove("PYTHONUNBUFFERED");
            java::allow_any_class_name(&mut command);
        }
        command
    }

    /// A message of the program, with the user's file where it names the copy.
    pub fn in_users_terms(&self, message: &str) -> String {
        renamed(message, self.names.as_ref())
    }
}

fn renamed(message: &str, names: Option<&(String, String)>) -> String {
    names.map_or_else(|| message.into(), |(copy, original)| message.replace(copy, original))
}

/// What a language's recipe works with.
struct Workshop<'a> {
    text: String,
    original: &'a Path,
    language: &'static Language,
    tool: PathBuf,
    /// Those of the runs to come.
    limits: Limits,
    seat: Seat,
    copy: PathBuf,
}

impl Workshop<'_> {
    fn path(&self, name: &str) -> PathBuf {
        self.seat.folder().join(name)
    }

    fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.path(name);
        std::fs::write(&path, text).map_err(|error| Error::from(error).in_file(path.display()))?;
        Ok(path)
    }

    /// Writes the source under this name.
    fn copy_as(&mut self, name: &str) -> Result<PathBuf> {
        self.copy = self.write(name, &self.text)?;
        Ok(self.copy.clone())
    }

    /// Runs the language's tool, and returns what it prints. It runs in the user's folder, where
    /// version managers look for their settings.
    fn run_tool(&mut self, flags: &[&str], paths: &[&dyn AsRef<OsStr>]) -> Result<String, Unbuilt> {
        let mut command = Command::new(&self.tool);
        command.args(flags).args(paths);
        java::allow_any_class_name(&mut command);
        let run = self.seat.run(command, "", BUILD_LIMITS, || true)?;
        match run.end {
            End::Finished => Ok(run.output),
            End::Crashed(_) => Err(Unbuilt::Rejected(run.errors + &run.output)),
            _ => Err(Unbuilt::Rejected(format!(
                "{}the compiler took too much time or memory",
                run.errors
            ))),
        }
    }
}
