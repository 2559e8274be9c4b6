//! The native half of the Python package. It is internal: `python/gridreach` checks the arguments
//! and puts arrays in C order, and each function here releases the interpreter and calls the engine.

mod arrays;
mod call;
mod flood;
mod graphs;
mod grids;
mod judge;
mod puzzles;

#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;
    use std::ffi::OsString;

    #[pymodule_export]
    use crate::{
        flood::{Flood, flood_at},
        graphs::{Reach, components},
        grids::{PathFinder, label, spread},
        judge::solve,
        puzzles::{contain, ladder, omok, regions},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command line, program name first, and returns the exit status.
    #[pyfunction]
    fn run_command(py: Python, args: Vec<OsString>) -> u8 {
        py.detach(|| gridreach_cli::run(args))
    }
}
