//! What a language's recipe works with.

use super::executable::set_environment;
use crate::process::{self, Seat};
use gridreach::Control;
use gridreach_judge::{End, Limits, Phrase};
use gridreach_text::{Error, Result};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

const BUILD_LIMITS: Limits = Limits::new(Duration::from_secs(120), 4 << 30);

/// How tools say that the disk is full. They remove their files as they fail, so no trace is left.
const NO_ROOM: [&str; 3] =
    ["No space left on device", "quota exceeded", "not enough space on the disk"];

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

/// How a source is to be built.
#[derive(Clone, Debug, Default)]
pub(crate) struct Recipe {
    /// The standard of C++ to try first, such as `23`.
    pub standard: Option<String>,
    /// The folder that holds `testlib.h`.
    pub testlib: Option<PathBuf>,
    /// The program does so little that a quick build matters more than a quick run.
    pub is_light: bool,
}

pub(super) struct Workshop<'a> {
    pub text: String,
    pub original: &'a Path,
    pub recipe: &'a Recipe,
    pub tool: &'a Path,
    pub seat: Seat,
    pub is_confined: bool,
    pub control: &'a Control,
    /// The folder for all that is needed to run the program.
    pub products: PathBuf,
    /// Where the tool read the source.
    pub copy: PathBuf,
    /// What the user should know of a build that succeeded.
    pub note: Option<Phrase>,
}

impl Workshop<'_> {
    /// The path for a product of this name.
    pub fn product(&self, name: &str) -> PathBuf {
        self.products.join(name)
    }

    /// Adds a text to the products.
    pub fn keep(&self, name: &str, text: &str) -> Result<()> {
        self.seat.write(self.product(name), text.as_bytes()).map(drop)
    }

    /// Writes the source under this name.
    pub fn copy_as(&mut self, name: &str) -> Result<PathBuf> {
        self.copy = self.seat.write(name, self.text.as_bytes())?;
        Ok(self.copy.clone())
    }

    /// Runs the language's tool, and returns what it prints. It runs in the user's folder, where
    /// version managers look for their settings.
    pub fn run_tool(
        &mut self,
        flags: &[&str],
        paths: &[&dyn AsRef<OsStr>],
    ) -> Result<String, Unbuilt> {
        let arguments = flags.iter().map(OsString::from).chain(paths.iter().map(OsString::from));
        let words: Vec<_> = [self.tool.into()].into_iter().chain(arguments).collect();
        let mut command = process::command(&words, BUILD_LIMITS.stack_bytes);
        set_environment(&mut command);
        if self.is_confined {
            // The usual caches and temporary folders cannot be written.
            let folder = self.seat.folder();
            command.envs(["TMPDIR", "GOCACHE", "XDG_CACHE_HOME"].map(|name| (name, folder)));
            command.env("CCACHE_DISABLE", "1");
        }
        let run = self.seat.run(command, "", BUILD_LIMITS, || self.control.check().is_ok());
        self.control.check().map_err(Error::from)?;
        let run = run?;
        let message = match run.end {
            End::Finished => return Ok(run.output),
            End::Crashed(_) => run.errors + &run.output,
            _ => run.errors + "the compiler took too much time or memory",
        };
        if NO_ROOM.iter().any(|words| message.contains(words)) {
            let error =
                Error::new("the temporary folder is full").in_file(std::env::temp_dir().display());
            return Err(error.with_help("make room there, or set TMPDIR to another folder").into());
        }
        Err(Unbuilt::Rejected(message))
    }
}

/// The first of `names` that is on PATH.
pub(super) fn find_tool(language: &str, names: &[&str], install: &str) -> Result<PathBuf> {
    let found = names.iter().find_map(|name| std::path::absolute(which::which(name).ok()?).ok());
    found.ok_or_else(|| {
        Error::new(format!("{language} needs {}, which is not on PATH", names[0])).with_help(
            format!("install {install}, or put a command that runs the solution after --"),
        )
    })
}
