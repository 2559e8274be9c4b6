//! What a problem consists of. Each module of `problems` fills in one [`Problem`].

use crate::kit::Edit;
use crate::mistake::Mistake;
use crate::reader::{Mode, Reader};
use crate::replay::Scene;
use crate::{Lang, Text};
use gridreach::Control;
use gridreach::internal::Random;
use gridreach_text::Result;
use std::any::Any;
use std::sync::Arc;

/// How large a generated input is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// Small enough to trace by hand.
    Tiny,
    /// Large enough for rare shapes, and still quick for a slow solution.
    Medium,
    /// At the judge's limits.
    Max,
}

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
    /// How it is solved, as the replay tells it.
    pub(crate) idea: Text,
    pub(crate) read: fn(&mut Reader) -> Result<Box<dyn Case>>,
    pub(crate) inputs: Inputs,
    pub(crate) mistakes: fn() -> Vec<Mistake>,
}

/// Where a problem's inputs come from.
pub(crate) struct Inputs {
    /// One that breaks a promise is simply drawn again.
    pub random: fn(&mut Random, Size) -> String,
    /// A small one that shows the problem well.
    pub example: fn() -> String,
    /// Small ones at the edges of the rules, the simplest first.
    pub edges: fn() -> Vec<String>,
    /// Those that cost most time, memory or stack. No solution is accepted without them.
    pub largest: fn() -> Vec<String>,
}

/// One input of a problem, parsed.
pub(crate) trait Case: Any + Send + Sync {
    /// The judge's output, from the engine.
    fn solve(&self, control: &Control) -> Result<String>;

    /// Simpler inputs, the boldest first. They need not be valid.
    fn simpler(&self) -> Vec<Edit<'_>>;

    fn replay(&self, lang: Lang, control: &Control) -> Result<Vec<Scene>>;

    /// For an input of several cases, too long to read: the one to show for a failure, given the
    /// first line of output that is wrong.
    fn excerpt(&self, _wrong_line: Option<usize>, _: Lang) -> Option<Excerpt> {
        None
    }
}

/// One case of an input that has several, each with one line of output and one scene.
pub(crate) struct Excerpt {
    pub index: usize,
    pub drawing: String,
}

/// A valid input.
#[derive(Clone)]
pub(crate) struct Sample {
    pub text: Arc<str>,
    pub case: Arc<dyn Case>,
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

    /// A valid input that depends only on `seed` and `size`.
    pub fn generate(&self, seed: u64, size: Size) -> String {
        self.sample(seed, size).text.to_string()
    }

    /// A small input that shows the problem well.
    pub fn example(&self) -> String {
        (self.inputs.example)()
    }

    pub(crate) fn parse(&self, text: &str, mode: Mode) -> Result<Box<dyn Case>> {
        let mut reader = Reader::new(text, mode);
        let case = (self.read)(&mut reader)?;
        reader.expect_end()?;
        Ok(case)
    }

    pub(crate) fn sample_from(&self, text: &str) -> Result<Sample> {
        Ok(Sample { case: self.parse(text, Mode::Strict)?.into(), text: text.into() })
    }

    pub(crate) fn sample(&self, seed: u64, size: Size) -> Sample {
        let mut random = Random::new(seed);
        loop {
            if let Ok(sample) = self.sample_from(&(self.inputs.random)(&mut random, size)) {
                return sample;
            }
        }
    }
}
