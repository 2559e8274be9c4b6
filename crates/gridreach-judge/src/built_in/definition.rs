//! What a built-in problem declares.

use super::way::Way;
use crate::case::{Edit, Excerpt};
use crate::format::{Draw, Format, Input, Promises};
use crate::mistake::{Guess, Mistake};
use crate::story::Story;
use crate::{Function, Lang, Statement};
use gridreach::Control;
use gridreach_text::Result;

type Answer = fn(&Input, &Control) -> Result<String>;
type Simplifier = for<'a> fn(&'a Format, &'a [Input]) -> Vec<Edit<'a>>;

pub(crate) struct BuiltIn {
    pub name: &'static str,
    pub id: &'static str,
    pub korean_title: &'static str,
    pub seconds: u32,
    pub megabytes: u32,
    pub statement: &'static Statement,
    pub format: fn() -> Format,
    /// The output for one case, from the engine. If it has no such question, the attempt answers.
    pub answer: Option<Answer>,
    /// Solves one case as a learner would, and tells how.
    pub attempt: fn(&Input, &mut Way, &mut Story) -> Result<Guess>,
    pub mistakes: fn() -> Vec<Mistake>,
    /// A small input that shows the problem well.
    pub example: fn(&Format) -> String,
    /// Small inputs at the edges of the rules, the simplest first, with `/` for their line ends.
    pub edges: &'static [&'static str],
    /// The inputs that cost most time, memory or stack.
    pub largest: fn(&Format) -> Vec<String>,
    pub options: Options,
}

/// What most problems leave as it is.
pub(crate) struct Options {
    pub function: Option<Function>,
    /// Checks what the format cannot say.
    pub promises: Promises,
    /// Draws one case. Aim it, where the format's own cases would mostly have one dull answer.
    pub random: Draw,
    /// Edge cases that are too long to write out.
    pub built_edges: fn(&Format) -> Vec<String>,
    /// Whether an output is right, given a right one, if there are several.
    pub accepts: Option<fn(&Input, &str, &str) -> bool>,
    pub simpler: Simplifier,
    /// For cases too long to read, the one to show, given the first wrong line of output.
    pub excerpt: fn(&[Input], Option<usize>, Lang) -> Option<Excerpt>,
}

impl Options {
    pub const USUAL: Self = Self {
        function: None,
        promises: |_, _| Ok(()),
        random: Format::draw,
        built_edges: |_| Vec::new(),
        accepts: None,
        simpler: Format::simpler,
        excerpt: |_, _, _| None,
    };
}
