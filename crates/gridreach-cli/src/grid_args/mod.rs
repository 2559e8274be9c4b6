//! The options that the commands on grids and volumes share, one group a module.

mod file;
mod ground;
mod heights;
mod info;
mod labels;
mod neighbours;
mod outputs;
mod position;
mod rule;
mod sources;
mod spacing;

pub use file::GridFile;
pub use gridreach_io::raster::Role;
pub use ground::{Ground, GroundArgs, HEADING as COSTS_HEADING, not_negative};
pub use info::GridInfo;
pub use labels::{Labels, as_labels};
pub use neighbours::{Neighbourhood, neighbours, planar};
pub use outputs::GridOutputs;
pub use position::{Point, Position};
pub use rule::CellRule;
pub use sources::Sources;
pub use spacing::CellSize;
