//! What a learner reads about a built-in problem.

use crate::Text;

/// A problem in words.
#[derive(Debug)]
pub struct Statement {
    /// The question, in one line.
    pub title: Text,
    /// The task in full.
    pub task: Text,
    /// The input's format, limits and promises.
    pub input: Text,
    /// The output's format.
    pub output: Text,
    /// How it is solved, as the replay tells it.
    pub idea: Text,
}
