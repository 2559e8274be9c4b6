//! The ten judge problems, one module each, and the runner that checks a solution.
//!
//! This crate is internal: it changes without notice. Use the command line or the Python package.

mod kit;
mod lang;
mod problem;
mod problems;
mod reader;

pub use lang::{Lang, Text};
pub use problem::Problem;
pub use problems::{PROBLEMS, find};

/// The judge's output for the input `text` of the problem with this name, id or number.
pub fn solve(
    problem: &str,
    text: &str,
    control: &gridreach::Control,
) -> gridreach_io::Result<String> {
    find(problem)?.solve(text, control)
}
