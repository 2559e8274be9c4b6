//! Fast, exact answers to ten classic questions about grids and graphs.
//!
//! A [`Grid`] views numbers of any type, [`Grid::select`] turns it into a bit-packed [`Mask`], and
//! each question is one function. Long calls take a [`Control`], which carries threads,
//! cancellation and progress. Results never depend on the thread count or the instruction set,
//! nothing recurses on the size of its input, and bad input is an [`Error`], never a panic.

mod clean;
mod contain;
mod distance;
mod error;
mod flood;
mod graph;
mod grid;
mod label;
mod ladder;
mod measure;
mod omok;
mod outline;
mod path;
mod regions;
mod spread;
mod support;
mod watershed;

#[cfg(test)]
mod testing;

pub use clean::{
    HoleOptions, KeepOptions, Kept, SieveOptions, Sieved, fill_holes, keep_regions, sieve,
};
pub use contain::{ContainOptions, Containment, contain};
pub use distance::{DistanceMap, DistanceOptions, distance};
pub use error::{Error, Result};
pub use flood::{
    DryOptions, Flood, FloodCurve, FloodLevels, FloodOptions, Markers, PeaksOptions, WaterOptions,
    dry_cells, dry_voxels, flood, flood_levels, flood_volume, peaks, water_depths,
};
pub use graph::{Components, ComponentsOptions, Cycle, Graph, Order, Reach, components, order};
pub use grid::{
    AnyGrid, AnyMask, Cell, Connectivity, Decimal, Grid, Mask, Neighbours, Samples, Selection,
    Shape, Spacing, Value, Volume, VolumeMask, Voxel,
};
pub use label::{
    LabelOptions, Labelling, RegionStats, label, label_by_value, label_volume,
    label_volume_by_value,
};
pub use ladder::{Ladder, ladder, ladder_lottery};
pub use measure::{Measures, ValueStats, measure};
pub use omok::{
    ForbiddenPoint, OmokBoard, OmokEnding, OmokFoul, OmokOptions, OmokRule, OmokVerdict, Stone,
    omok, omok_game,
};
pub use outline::{Outlines, outlines};
pub use path::{
    CostField, CostMap, CostOptions, CostRoute, CostRule, Flow, PathFinder, PathOptions, Route,
};
pub use regions::{FreeRegions, Rectangle, Rectangles, RegionsOptions, regions};
pub use spread::{Spread, SpreadOptions, spread, spread_volume};
pub use support::{Control, InstructionSet, Progress};
pub use watershed::{SplitOptions, WatershedOptions, split, watershed};

/// Shared with gridreach's other crates. Not part of the public interface: it may change at any time.
#[doc(hidden)]
pub mod internal {
    pub use crate::grid::fortran::select_in_fortran_order;
    pub use crate::path::looks_like_costs;
    pub use crate::regions::Outline;
    pub use crate::support::memory::{
        collect, filled, out_of_memory, prefetch, push, reserve, with_capacity, zeroed,
    };
    pub use crate::support::parallel::{map, split};
    pub use crate::support::random::Random;
    pub use crate::support::union_find::UnionFind;
}
