//! The ten judge problems, one module each, and the runner that checks a solution.
//!
//! This crate is internal: it changes without notice. Use the command line or the Python package.
