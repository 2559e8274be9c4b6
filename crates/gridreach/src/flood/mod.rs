//! Rising water: the dry regions at every level, the level at which each cell floods, and peaks.
//!
//! All three need only the peaks of a terrain and the saddles that link them. [`hills`] cuts the rows
//! into stretches that climb to one summit, and [`scan`] finds where each summit climbs on to, and the
//! saddles, with vector comparisons. The small graph that results is solved by [`merge`] or
//! [`spill`], and the answer is painted back hill by hill. Sinks are the peaks of the terrain turned
//! upside down.

mod curve;
mod depth;
mod dry;
mod groups;
mod hills;
mod levels;
mod merge;
pub(crate) mod peaks;
pub(crate) mod relief;
mod rise;
mod scan;
mod slabs;
mod spill;
mod tally;
mod terrain;
#[cfg(test)]
pub(crate) mod tests;
mod water;
mod window;

pub use curve::FloodCurve;
pub use depth::water_depths;
pub use dry::{DryOptions, dry_cells, dry_voxels};
pub use levels::{FloodLevels, flood_levels};
pub use peaks::{Markers, PeaksOptions, peaks};
pub use rise::{Flood, FloodOptions, flood, flood_volume};
pub use water::WaterOptions;
