//! The options that the commands on grids share, one group a module.

mod file;
mod outputs;
mod rule;
mod sources;

pub use file::{GridFile, Sheet};
pub use outputs::GridOutputs;
pub use rule::{CellRule, Role};
pub use sources::Sources;

use gridreach::{Cell, Connectivity};

/// Parses the value of `--connectivity`.
pub fn connectivity(text: &str) -> Result<Connectivity, &'static str> {
    text.parse().ok().and_then(Connectivity::from_neighbours).ok_or("it is 4 or 8")
}

/// Parses `ROW,COL`, with or without the brackets that JSON and Python print.
pub fn cell(text: &str) -> Result<Cell, &'static str> {
    let parse = || {
        let (row, col) = text.trim_matches(['[', ']', '(', ')']).split_once(',')?;
        Some(Cell::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
    };
    parse().ok_or("a cell is ROW,COL, each counted from 0 at the top left")
}
