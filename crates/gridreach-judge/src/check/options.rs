//! What is to be checked, and how hard.

use super::language::Language;
use std::time::Duration;

/// What is known of a solution before it is run.
#[derive(Clone, Debug, Default)]
pub struct Solution {
    /// Decides the allowance. Without one, the limits are as stated.
    pub language: Option<Language>,
    /// It never decides a verdict. It helps to word a hint, and to tell apart mistakes that behave
    /// alike.
    pub source: String,
    /// What the compiler said, if it rejected the source.
    pub rejection: Option<String>,
}

/// How long to search.
#[derive(Clone, Copy, Debug)]
pub enum Effort {
    /// Until this time is up. The opening cases and the largest are run in any case.
    Budget(Duration),
    /// This many cases, besides the user's own.
    Count(usize),
}

/// Options for a check.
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
    /// The user's own cases, which are run first.
    pub cases: Vec<GivenCase>,
}

/// A case that somebody wrote down. It is not trusted: an invalid input or a wrong output is an
/// error.
#[derive(Clone, Debug)]
pub struct GivenCase {
    /// The input.
    pub input: NamedText,
    /// Its right output, if that was given too.
    pub output: Option<NamedText>,
}

/// The contents of a file.
#[derive(Clone, Debug)]
pub struct NamedText {
    /// The name to use in messages.
    pub name: String,
    /// The contents.
    pub text: String,
}
