//! The native half of the Python package. It is internal: `python/gridreach` checks the arguments
//! and puts arrays in C order, and each function here releases the interpreter and calls the engine.

mod arrays;
mod call;
mod cells;
mod clean;
mod costs;
mod distance;
mod edge_list;
mod flood;
mod graphs;
mod judge;
mod label;
mod measure;
mod path;
mod puzzles;
mod read_graph;
mod read_grid;
mod spread;

#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;
    use std::ffi::OsString;

    #[pymodule_export]
    use crate::{
        clean::{fill_holes, keep_regions, sieve},
        costs::{CostMap, Flow},
        distance::{distance, split},
        edge_list::{edge_columns, number_ids, number_texts, pack_code_points, pack_objects},
        flood::{Flood, flood_at, flood_levels, peaks, watershed},
        graphs::{Reach, components, order},
        judge::solve,
        label::{label, label_by_value, label_with_stats},
        measure::{measure, outlines},
        path::{PathFinder, looks_like_costs},
        puzzles::{contain, ladder, omok, regions},
        read_graph::read_graph,
        read_grid::read_grid,
        spread::spread,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command line, program name first, and returns the exit status.
    #[pyfunction]
    fn run_command(py: Python, args: Vec<OsString>) -> u8 {
        py.detach(|| gridreach_cli::run(args))
    }
}
