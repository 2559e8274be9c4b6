//! The judge problems, their replays, and the check of a solution. It starts no process and opens
//! no file, so it builds for WebAssembly; a [`Runner`] runs the programs.
//!
//! This crate is internal: it changes without notice. Use the command line or the Python package.

mod built_in;
mod case;
mod check;
mod format;
mod function;
mod kit;
mod lang;
mod mistake;
mod mistakes;
mod output;
mod problem;
mod problems;
mod replay;
mod statement;
mod story;

pub use check::*;
pub use format::EditableGrid;
pub use function::Function;
pub use lang::{Lang, Text};
pub use problem::{Problem, Size};
pub use problems::{Topic, course, find, lookup, problems};
pub use replay::{ClassRow, Replay, class_page, explain_page, report_page};
pub use statement::Statement;

/// The judge's output for the input `text` of the problem with this name, id or number.
pub fn solve(
    problem: &str,
    text: &str,
    control: &gridreach::Control,
) -> gridreach_text::Result<String> {
    find(problem)?.solve(text, control)
}
