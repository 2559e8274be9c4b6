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
    /// The one new thing that it teaches, after the problems before it in the course.
    pub lesson: Text,
    /// How hard it is, from 1 to 4.
    pub level: u8,
}
