//! Common mistakes, each as a few models: functions that say what a solution with that mistake
//! does on an input. There is one model for each way in which learners write the mistake.

use crate::case::Case;
use crate::replay::Scene;
use crate::{Lang, Text};
use gridreach_text::Result;
use std::sync::Arc;

/// A recursion of this depth never overflows: it fits Python's 1000 frames even at two frames a
/// level. A higher value would refute models wrongly; a lower one lets them excuse more crashes.
const SAFE_DEPTH: usize = 450;

/// What a model expects of a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    Right,
    Prints(String),
    /// Prints these lines, and then more.
    PrintsMoreAfter(String),
    /// Prints something wrong that passes this test, which few other wrong outputs would.
    PrintsSuch(OutputTest),
    Crashes,
    OverflowsStack,
    /// Runs out of time, or of memory on the way.
    Hangs,
    /// Runs out of memory, however fast it is.
    ExhaustsMemory,
    /// Fails, in a way that depends on how the solution is written.
    Fails,
    /// Finds no answer: it fails, but not by printing one of these, which could be answers.
    GivesUp(std::ops::RangeInclusive<usize>),
    /// Works on garbage, and so fails on at least this share of such inputs.
    Garbled {
        percent: u8,
    },
    /// The model has nothing to say.
    Unknown,
    OneOf(Vec<Guess>),
}

/// What an output is like, where its very text depends on the order of a search.
#[derive(Clone)]
pub(crate) struct OutputTest(pub Arc<dyn Fn(&str) -> bool + Send + Sync>);

impl PartialEq for OutputTest {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for OutputTest {}

impl std::fmt::Debug for OutputTest {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("OutputTest")
    }
}

impl Guess {
    pub fn number(answer: impl std::fmt::Display) -> Self {
        Self::Prints(format!("{answer}\n"))
    }

    /// This guess when `applies`, else the right answer.
    pub fn when(self, applies: bool) -> Self {
        if applies { self } else { Self::Right }
    }

    pub fn one_of(guesses: impl IntoIterator<Item = Self>) -> Self {
        let mut distinct = Vec::new();
        let unpacked = |guess| if let Self::OneOf(guesses) = guess { guesses } else { vec![guess] };
        for guess in guesses.into_iter().flat_map(unpacked) {
            if !distinct.contains(&guess) {
                distinct.push(guess);
            }
        }
        if distinct.len() == 1 { distinct.remove(0) } else { Self::OneOf(distinct) }
    }

    pub fn such_that(test: impl Fn(&str) -> bool + Send + Sync + 'static) -> Self {
        Self::PrintsSuch(OutputTest(Arc::new(test)))
    }

    pub fn or_crash(self, may_crash: bool) -> Self {
        if may_crash { Self::one_of([self, Self::Crashes]) } else { self }
    }

    /// This guess, or perhaps an overflow if a recursive solution goes `depth` calls deep.
    pub fn or_overflow(self, depth: usize) -> Self {
        if depth > SAFE_DEPTH { Self::one_of([self, Self::OverflowsStack]) } else { self }
    }

    /// The first output that it allows besides `right`.
    pub fn output_other_than(&self, right: &str) -> Option<&str> {
        match self {
            Self::Prints(text) if text != right => Some(text),
            Self::OneOf(guesses) => guesses.iter().find_map(|guess| guess.output_other_than(right)),
            _ => None,
        }
    }

    pub fn may_hang(&self) -> bool {
        matches!(self, Self::OneOf(guesses) if guesses.contains(&Self::Hangs))
            || *self == Self::Hangs
    }

    /// Whether it leaves room for the output that `is_right` accepts.
    pub fn may_be_right(&self, is_right: impl Fn(&str) -> bool + Copy) -> bool {
        match self {
            Self::Prints(text) => is_right(text),
            Self::OneOf(guesses) => guesses.iter().any(|guess| guess.may_be_right(is_right)),
            guess => *guess == Self::Right,
        }
    }

    /// Right if the work is quick in any language, a time-out if it is hopeless in all, and either
    /// in between.
    pub fn by_work(is_quick: bool, is_hopeless: bool) -> Self {
        let slow = if is_hopeless { Self::Hangs } else { Self::one_of([Self::Right, Self::Hangs]) };
        slow.when(!is_quick)
    }
}

pub(crate) type Guesser = Box<dyn Fn(&dyn Case) -> Guess + Send + Sync>;
pub(crate) type Replayer = Box<dyn Fn(&dyn Case, Lang) -> Result<Vec<Scene>> + Send + Sync>;

/// One way to write a mistake.
pub(crate) struct Model {
    guess: Guesser,
    replay: Option<Replayer>,
}

impl Model {
    pub fn new(guess: Guesser, replay: Option<Replayer>) -> Self {
        Self { guess, replay }
    }

    pub fn guess(&self, case: &dyn Case) -> Guess {
        (self.guess)(case)
    }

    /// The mistaken search beside the right one, up to the first step where they part. There are
    /// no scenes if the mistake is not in the search.
    pub fn replay(&self, case: &dyn Case, lang: Lang) -> Result<Vec<Scene>> {
        self.replay.as_ref().map_or(Ok(Vec::new()), |replay| replay(case, lang))
    }
}

/// What a solution's source shows of a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sign {
    /// The mistake is never named.
    Absent,
    Unclear,
    /// The mistake is preferred to another that gives the same outputs.
    Present,
}

pub(crate) struct Mistake {
    pub id: &'static str,
    /// The id, and a short Korean name.
    pub name: Text,
    /// A nudge that gives no solution away.
    pub hint: Text,
    /// It may show only on large inputs.
    pub is_size_bound: bool,
    /// Only one input shows it, so that one failure is all the evidence there can be.
    pub has_one_input: bool,
    /// Reads the source, which is empty when a command is checked.
    pub sign: fn(&str) -> Sign,
    pub models: Vec<Model>,
}

impl Mistake {
    pub fn new(id: &'static str, korean: &'static str, hint: Text) -> Self {
        Self {
            id,
            name: Text(id, korean),
            hint,
            is_size_bound: false,
            has_one_input: false,
            sign: |_| Sign::Unclear,
            models: Vec::new(),
        }
    }

    /// Puts a hint in the problem's own words in place of the general one.
    pub fn hinted(self, hint: Text) -> Self {
        Self { hint, ..self }
    }

    pub fn size_bound(self) -> Self {
        Self { is_size_bound: true, ..self }
    }

    pub fn with_sign(self, sign: fn(&str) -> Sign) -> Self {
        Self { sign, ..self }
    }

    pub fn with_one_input(self) -> Self {
        Self { has_one_input: true, ..self }
    }
}

/// Every pair of an item of `firsts` and an item of `seconds`.
pub(crate) fn pairs<A: Copy, B: Copy>(
    firsts: impl IntoIterator<Item = A>,
    seconds: impl IntoIterator<Item = B> + Clone,
) -> Vec<(A, B)> {
    firsts.into_iter().flat_map(|a| seconds.clone().into_iter().map(move |b| (a, b))).collect()
}
