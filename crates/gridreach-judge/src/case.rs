//! One input of a problem, parsed.

use crate::Lang;
use crate::output::is_same;
use crate::replay::Scene;
use gridreach::Control;
use gridreach_text::Result;
use std::any::Any;
use std::sync::Arc;

/// Writes one simpler input. It is a closure because most are never needed.
pub(crate) type Edit<'a> = Box<dyn Fn() -> String + Sync + 'a>;

/// What can be asked of an input. Only the answer is required.
pub(crate) trait Case: Any + Send + Sync {
    /// A right output.
    fn solve(&self, control: &Control) -> Result<String>;

    /// Whether `output` is right. `expected` is what [`Case::solve`] gave.
    fn accepts(&self, output: &str, expected: &str) -> bool {
        is_same(output, expected)
    }

    /// Simpler inputs, the boldest first. They need not be valid.
    fn simpler(&self) -> Vec<Edit<'_>> {
        Vec::new()
    }

    /// The same input written in another way, if it can be. It need not be valid.
    fn rearranged(&self, _: Rearrangement) -> Option<String> {
        None
    }

    /// How it is solved, a scene for each of its cases; none if the problem has no replay.
    fn replay(&self, _: Lang, _: &Control) -> Result<Vec<Scene>> {
        Ok(Vec::new())
    }

    /// For an input of several cases, too long to read: the one to show for a failure, given the
    /// first line of output that is wrong.
    fn excerpt(&self, _wrong_line: Option<usize>, _: Lang) -> Option<Excerpt> {
        None
    }
}

/// A change to an input that leaves the answer of many problems as it is.
#[derive(Clone, Copy)]
pub(crate) enum Rearrangement {
    Mirrored,
    UpsideDown,
    Transposed,
    ListReversed,
    EndsSwapped,
}

impl Rearrangement {
    pub const ALL: [Self; 5] =
        [Self::Mirrored, Self::UpsideDown, Self::Transposed, Self::ListReversed, Self::EndsSwapped];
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
