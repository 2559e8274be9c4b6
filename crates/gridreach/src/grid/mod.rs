//! Cells, masks and values, in two dimensions and in three.

mod cell;
pub(crate) mod decimal;
pub(crate) mod fortran;
pub(crate) mod ids;
pub(crate) mod keys;
mod mask;
pub(crate) mod neighbours;
mod numbers;
pub(crate) mod samples;
pub(crate) mod select;
mod shape;
mod spacing;
pub(crate) mod tiles;
mod value;
mod volume;

pub use cell::{Cell, Connectivity, Voxel};
pub use decimal::Decimal;
pub use mask::Mask;
pub use neighbours::Neighbours;
pub use numbers::Grid;
pub use samples::Samples;
pub use select::Selection;
pub use shape::Shape;
pub use spacing::Spacing;
pub use value::Value;
pub use volume::{AnyGrid, AnyMask, Volume, VolumeMask};
