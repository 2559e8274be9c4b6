//! The judge problems.

use crate::call::{call, exception};
use gridreach_io::Input;
use pyo3::prelude::*;

/// The judge's output for the bytes of an input file.
#[pyfunction]
pub fn solve(py: Python, problem: &str, input: &[u8], threads: usize) -> PyResult<String> {
    let solve = |control: &_| {
        let input = Input::from_bytes("text", input.to_vec())?;
        gridreach_judge::solve(problem, &input.text()?, control)
    };
    call(py, threads, |control| Ok(solve(control)))?.map_err(exception)
}
