//! Which cells are neighbours.

use super::info::GridInfo;
use crate::summary::Summary;
use gridreach::{Connectivity, Neighbours};
use gridreach_text::{Error, Result};

#[derive(clap::Args)]
pub struct Neighbourhood {
    /// Neighbours share a side (4), or a side or a corner (8); in a volume a face (6, the default
    /// there), also an edge (18) or also a corner (26) [default: 4]
    #[arg(long, value_name = "4|8", value_parser = neighbours)]
    connectivity: Option<Neighbours>,
}

impl Neighbourhood {
    pub fn is_given(&self) -> bool {
        self.connectivity.is_some()
    }

    /// The choice, if it fits the dimension.
    pub fn on(&self, info: &GridInfo) -> Result<Neighbours> {
        let neighbours = self.connectivity.unwrap_or_default();
        neighbours.count(info.shape)?;
        Ok(neighbours)
    }

    pub fn describe(&self, info: &GridInfo, summary: Summary) -> Summary {
        match self.connectivity.unwrap_or_default().count(info.shape) {
            Ok(count) => summary.line("connectivity", count),
            Err(_) => summary,
        }
    }
}

/// Parses the value of `--connectivity`.
pub fn neighbours(text: &str) -> Result<Neighbours, &'static str> {
    let neighbours = text.parse().ok().and_then(Neighbours::from_count);
    neighbours.ok_or("it is 4 or 8, or in a volume 6, 18 or 26")
}

/// The choice, for a call that serves only grids.
pub fn planar(neighbours: Neighbours, info: &GridInfo) -> Result<Connectivity> {
    Connectivity::from_neighbours(neighbours.count(info.shape)?)
        .ok_or_else(|| Error::new(format!("this is a {}, and a 2-D grid is needed", info.shape)))
}
