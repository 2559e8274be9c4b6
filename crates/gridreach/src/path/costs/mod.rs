//! Cheapest paths and cost fields on grids and volumes whose cells have costs. One [`search`] serves
//! both. It takes tiles of 8 by 8 cells from a [`queue`], and [`settle`]s each in vectors.

mod arrivals;
mod batches;
mod cells;
mod estimate;
mod field;
mod label;
mod landmarks;
mod layout;
mod map;
mod options;
mod queue;
mod search;
mod settle;
mod steps;
mod terrain;
#[cfg(test)]
mod tests;

pub use field::{CostField, Flow};
pub use map::{CostMap, CostRoute};
pub use options::{CostOptions, CostRule};
