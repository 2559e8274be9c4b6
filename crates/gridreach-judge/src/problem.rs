//! What a problem consists of. Each module of `problems` fills in one [`Problem`].

use crate::Text;
use crate::reader::{Mode, Reader};
use gridreach::Control;
use gridreach_io::Result;
use std::any::Any;

/// One judge problem.
pub struct Problem {
    /// Its name on the command line.
    pub name: &'static str,
    /// The judge and its number there, such as `boj-2178`.
    pub id: &'static str,
    /// The question, in one line.
    pub title: Text,
    /// The task in full.
    pub task: Text,
    /// The input's format, limits and promises.
    pub input: Text,
    /// The output's format.
    pub output: Text,
    /// The time limit, before allowances for slower languages.
    pub seconds: u32,
    /// The memory limit, before allowances for slower languages.
    pub megabytes: u32,
    pub(crate) read: fn(&mut Reader) -> Result<Box<dyn Case>>,
}

/// One input of a problem, parsed.
pub(crate) trait Case: Any + Send + Sync {
    /// The judge's output, from the engine.
    fn solve(&self, control: &Control) -> Result<String>;
}

impl Problem {
    /// The judge's output for `text`, which may be untidy and beyond the judge's limits.
    pub fn solve(&self, text: &str, control: &Control) -> Result<String> {
        self.parse(text, Mode::Forgiving)?.solve(control)
    }

    /// Fails at the first breach of the judge's format, limits or promises.
    pub fn validate(&self, text: &str) -> Result<()> {
        self.parse(text, Mode::Strict).map(drop)
    }

    pub(crate) fn parse(&self, text: &str, mode: Mode) -> Result<Box<dyn Case>> {
        let mut reader = Reader::new(text, mode);
        let case = (self.read)(&mut reader)?;
        reader.expect_end()?;
        Ok(case)
    }
}
