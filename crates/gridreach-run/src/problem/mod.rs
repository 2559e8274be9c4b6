//! Problems that are not built in: those that live in folders, and those whose programs the user
//! names one by one.

mod definition;
mod folder;
mod library;
mod prepare;

pub use definition::{Definition, ProblemFiles};
pub use library::Library;
pub(crate) use prepare::Prepared;
