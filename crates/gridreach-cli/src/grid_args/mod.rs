//! The options that the commands on grids share, one group a module.

mod file;
mod outputs;
mod rule;
mod sources;

pub use file::{GridFile, Sheet};
pub use outputs::GridOutputs;
pub use rule::{CellRule, Role, equal_to};
pub use sources::Sources;

use crate::summary::Summary;
use gridreach::{Cell, Connectivity};

#[derive(clap::Args)]
pub struct Neighbours {
    /// Neighbours share a side (4), or a side or a corner (8)
    #[arg(long, value_name = "4|8", default_value = "4", value_parser = connectivity)]
    pub connectivity: Connectivity,
}

impl Neighbours {
    pub fn describe(&self, summary: Summary) -> Summary {
        summary.line("connectivity", self.connectivity.neighbours())
    }
}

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
