//! The ten judge problems, one module each, and the runner that checks a solution.
//!
//! This crate is internal: it changes without notice. Use the command line or the Python package.

mod built_in;
mod case;
mod check;
mod function;
mod kit;
mod lang;
mod mistake;
mod output;
mod problem;
mod problems;
mod reader;
mod replay;
mod run;
mod solution;
mod statement;

#[cfg(test)]
mod tests;

pub use check::{Account, CheckOptions, Effort, Failure, Report, Verdict, case_files, check};
pub use function::Function;
pub use lang::{Lang, Text};
pub use problem::{Problem, Size};
pub use problems::{find, lookup, problems};
pub use replay::{explain_page, report_page};
pub use run::end_all_solutions;
pub use solution::Solution;
pub use statement::Statement;

/// The judge's output for the input `text` of the problem with this name, id or number.
pub fn solve(
    problem: &str,
    text: &str,
    control: &gridreach::Control,
) -> gridreach_text::Result<String> {
    find(problem)?.solve(text, control)
}
