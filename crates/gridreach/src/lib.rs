//! Fast, exact answers to ten classic questions about grids and graphs.
//!
//! A [`Grid`] views numbers of any type, [`Grid::select`] turns it into a bit-packed [`Mask`], and
//! each question is one function. Long calls take a [`Control`], which carries threads,
//! cancellation and progress. Results never depend on the thread count or the instruction set,
//! nothing recurses on the size of its input, and bad input is an [`Error`], never a panic.

mod bits;
mod cell;
mod contain;
mod control;
mod decimal;
mod error;
mod flood;
mod graph;
mod grid;
mod label;
mod ladder;
mod mask;
mod memory;
mod omok;
mod parallel;
mod path;
mod radix;
mod random;
mod regions;
mod samples;
mod select;
mod simd;
mod spread;
mod stream;
mod tiles;
mod union_find;
mod value;

#[cfg(test)]
mod testing;

pub use cell::{Cell, Connectivity};
pub use contain::{ContainOptions, Containment, contain};
pub use control::{Control, Progress};
pub use decimal::Decimal;
pub use error::{Error, Result};
pub use flood::{DryOptions, Flood, FloodCurve, FloodOptions, dry_cells, flood};
pub use graph::{Components, ComponentsOptions, Graph, Reach, components};
pub use grid::Grid;
pub use label::{LabelOptions, Labelling, RegionStats, label, label_by_value};
pub use ladder::{Ladder, ladder, ladder_lottery};
pub use mask::Mask;
pub use omok::{
    ForbiddenPoint, OmokBoard, OmokEnding, OmokFoul, OmokOptions, OmokRule, OmokVerdict, Stone,
    omok, omok_game,
};
pub use path::{PathFinder, PathOptions, Route};
pub use regions::{FreeRegions, Rectangle, Rectangles, RegionsOptions, regions};
pub use samples::Samples;
pub use select::Selection;
pub use simd::InstructionSet;
pub use spread::{Spread, SpreadOptions, spread};
pub use value::Value;

/// Shared with gridreach's other crates. Not part of the public interface: it may change at any time.
#[doc(hidden)]
pub mod internal {
    pub use crate::memory::{filled, out_of_memory, push, reserve, with_capacity, zeroed};
    pub use crate::parallel::{map, split};
    pub use crate::random::Random;
    pub use crate::regions::Outline;
    pub use crate::union_find::UnionFind;
}
