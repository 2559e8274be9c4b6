//! Cheapest paths and cost fields on grids and volumes whose cells have costs. One [`search`] serves
//! both, over a [`queue`] of buckets.

mod aim;
mod cells;
mod entry;
mod estimate;
mod field;
mod landmarks;
mod layout;
mod map;
mod options;
mod queue;
mod relax;
mod search;
mod steps;
mod terrain;
#[cfg(test)]
mod tests;

pub use field::{CostField, Flow};
pub use map::{CostMap, CostRoute};
pub use options::{CostOptions, CostRule};
