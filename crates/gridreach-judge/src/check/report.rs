//! The result of a check.

use super::language::Language;
use super::phrase::Phrase;
use super::runner::{End, Limits};
use crate::{Lang, Problem, Text};
use std::time::Duration;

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

    /// Its name for a person.
    pub fn name(self) -> Text {
        match self {
            Self::Accepted => Text("accepted", "통과"),
            Self::WrongAnswer => Text("wrong answer", "오답"),
            Self::RuntimeError => Text("runtime error", "런타임 오류"),
            Self::TimeLimit => Text("time limit exceeded", "시간 초과"),
            Self::MemoryLimit => Text("memory limit exceeded", "메모리 초과"),
            Self::OutputLimit => Text("output limit exceeded", "출력 초과"),
            Self::CompileError => Text("compile error", "컴파일 오류"),
        }
    }
}

/// The result of a check.
pub struct Report {
    /// The problem, if it is built in.
    pub problem: Option<Problem>,
    /// The problem's name.
    pub name: String,
    /// The title of a problem that is not built in.
    pub title: Option<String>,
    /// What a judge would say.
    pub verdict: Verdict,
    /// The cases of the search, up to and including the one that failed.
    pub cases: usize,
    /// The seed of the generated cases.
    pub seed: u64,
    /// The solution's language, if known.
    pub language: Option<Language>,
    /// The limits that applied.
    pub limits: Limits,
    /// The longest run of the search that passed.
    pub slowest: Duration,
    /// What the compiler said, or what the failing run wrote to standard error.
    pub message: String,
    /// Absent when the solution is accepted or does not compile.
    pub failure: Option<Failure>,
    /// What the runs have in common, when no mistake is named.
    pub symptom: Option<Symptom>,
    /// What else the user should know, such as that few cases were run.
    pub notes: Vec<Phrase>,
}

impl Report {
    /// The known mistake that explains every run.
    pub fn mistake(&self) -> Option<&NamedMistake> {
        self.failure.as_ref()?.mistake.as_ref()
    }

    /// The hint of the mistake, or else of the symptom.
    pub fn hint(&self, lang: Lang) -> Option<&str> {
        let of_mistake = self.mistake().map(|mistake| mistake.hint.get(lang));
        of_mistake.or_else(|| Some(self.symptom.as_ref()?.hint.get(lang)))
    }
}

/// A run that went wrong.
pub struct Failure {
    /// Shrunk, and still valid.
    pub input: String,
    /// A right output.
    pub expected: String,
    /// What the solution printed.
    pub actual: String,
    /// How the run ended.
    pub end: End,
    /// What the problem's checker said of the output.
    pub objection: String,
    /// The known mistake that explains every run.
    pub mistake: Option<NamedMistake>,
    /// The user's own case that failed, if it was one.
    pub case_file: Option<String>,
}

/// One of a problem's known mistakes.
#[derive(Clone, Copy, Debug)]
pub struct NamedMistake {
    /// Its name in JSON.
    pub id: &'static str,
    /// The id in plain words.
    pub name: Text,
    /// A nudge that gives no solution away.
    pub hint: Text,
    /// Its index among the problem's mistakes.
    pub mistake: usize,
    /// The index of the model of it that fits.
    pub model: usize,
}

impl NamedMistake {
    /// The id, which reads as English, or the Korean name with the id beside it.
    pub fn words(&self, lang: Lang) -> String {
        match (lang, self.name.get(lang)) {
            (Lang::Ko, name) if name != self.id => format!("{name} ({})", self.id),
            _ => self.id.into(),
        }
    }
}

/// Something that a solution of any problem can be seen to do.
#[derive(Clone, Debug)]
pub struct Symptom {
    /// Its name in JSON.
    pub id: &'static str,
    /// What was seen, and where to look.
    pub hint: Phrase,
}

impl Symptom {
    pub(super) fn new(id: &'static str, hint: impl Into<Phrase>) -> Self {
        Self { id, hint: hint.into() }
    }
}
