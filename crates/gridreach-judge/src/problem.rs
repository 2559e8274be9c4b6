//! A problem as the judge sees it, whether it is built in or comes from the user's programs.

pub(crate) use crate::case::{Case, Sample};
use crate::format::{EditableGrid, Mode};
use crate::mistake::Mistake;
use crate::{Function, Statement};
use gridreach::Control;
use gridreach::internal::Random;
use gridreach_text::{Error, Result};
use std::sync::Arc;
use std::time::Duration;

/// A generator that gives this many invalid inputs in a row is taken to be broken. Draws are cheap,
/// so the bound is far above what any format needs.
const MAX_DRAWS: usize = 1000;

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

/// One judge problem. A clone is cheap.
#[derive(Clone)]
pub struct Problem {
    /// Its name on the command line.
    pub name: String,
    /// The judge and its number there, such as `boj-2178`.
    pub id: String,
    /// The title under which learners know it; empty if it has none.
    pub korean_title: String,
    /// The time limit, before allowances for slower languages.
    pub time_limit: Duration,
    /// The memory limit, before allowances for slower languages.
    pub megabytes: u32,
    /// The problem in words.
    pub statement: Option<&'static Statement>,
    /// The function that a solution defines, if it is not a whole program.
    pub function: Option<&'static Function>,
    pub(crate) rules: Arc<dyn Rules>,
}

/// Which inputs a problem has, and what goes wrong on them.
pub(crate) trait Rules: Send + Sync {
    fn read(&self, text: &str, mode: Mode) -> Result<Box<dyn Case>>;

    /// An input, which is drawn again if it is not valid.
    fn random(&self, random: &mut Random, size: Size) -> Result<String>;

    /// A small input that shows the problem well.
    fn example(&self) -> Option<String> {
        None
    }

    /// Small inputs at the edges of the rules, the simplest first.
    fn edges(&self) -> Vec<String> {
        Vec::new()
    }

    /// The inputs that cost most time, memory or stack. No solution is accepted without them.
    fn largest(&self) -> Vec<String> {
        Vec::new()
    }

    /// Every valid input of the very smallest sizes, the smallest first, and at most so many.
    fn exhaustive(&self, _most: usize) -> Vec<String> {
        Vec::new()
    }

    fn editable_grid(&self) -> Option<EditableGrid> {
        None
    }

    fn mistakes(&self) -> Vec<Mistake> {
        Vec::new()
    }
}

impl Problem {
    /// A problem without a statement, with the limits that are most usual.
    pub(crate) fn new(name: &str, rules: impl Rules + 'static) -> Self {
        Self {
            name: name.into(),
            id: name.into(),
            korean_title: String::new(),
            time_limit: Duration::from_secs(2),
            megabytes: 256,
            statement: None,
            function: None,
            rules: Arc::new(rules),
        }
    }

    /// The judge's output for `text`, which may be untidy and beyond the judge's limits.
    pub fn solve(&self, text: &str, control: &Control) -> Result<String> {
        self.parse(text, Mode::Forgiving)?.solve(control)
    }

    /// Whether `output` is right for `text`, for which [`solve`](Self::solve) gave `expected`.
    pub fn accepts(&self, text: &str, output: &str, expected: &str) -> Result<bool> {
        Ok(self.parse(text, Mode::Forgiving)?.accepts(output, expected))
    }

    /// Fails at the first breach of the judge's format, limits or promises.
    pub fn validate(&self, text: &str) -> Result<()> {
        self.parse(text, Mode::Strict).map(drop)
    }

    /// A valid input that depends only on `seed` and `size`.
    pub fn generate(&self, seed: u64, size: Size) -> Result<String> {
        Ok(self.sample(seed, size)?.text.to_string())
    }

    /// A small input that shows the problem well.
    pub fn example(&self) -> Option<String> {
        self.rules.example()
    }

    /// How an input is written, if it is one grid and nothing else.
    pub fn editable_grid(&self) -> Option<EditableGrid> {
        self.rules.editable_grid()
    }

    pub(crate) fn parse(&self, text: &str, mode: Mode) -> Result<Box<dyn Case>> {
        self.rules.read(text, mode)
    }

    pub(crate) fn sample_from(&self, text: &str) -> Result<Sample> {
        Ok(Sample { case: self.parse(text, Mode::Strict)?.into(), text: text.into() })
    }

    pub(crate) fn sample(&self, seed: u64, size: Size) -> Result<Sample> {
        let (mut random, mut breach) = (Random::new(seed), String::new());
        for _ in 0..MAX_DRAWS {
            match self.sample_from(&self.rules.random(&mut random, size)?) {
                Ok(sample) => return Ok(sample),
                Err(error) => breach = error.to_string(),
            }
        }
        Err(Error::new(format!(
            "the generator of {} gave no valid input in {MAX_DRAWS} tries; in the last, {breach}",
            self.name
        )))
    }
}
