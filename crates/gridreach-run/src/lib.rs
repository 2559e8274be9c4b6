//! The judge's runner on a computer: compilers, processes under limits, confinement, and problems
//! that live in folders.
//!
//! This crate is internal: it changes without notice. Use the command line.

mod build;
mod confine;
mod files;
mod grader;
mod pool;
mod problem;
mod process;

pub use build::is_source;
pub use confine::Confinement;
pub use files::{case_files, read_case};
pub use grader::{Grader, Submission};
pub use problem::{Definition, Library, ProblemFiles};
pub use process::end_all_solutions;
