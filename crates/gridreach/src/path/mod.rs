//! Exact shortest paths. A uniform map is searched by [`jumps`], or, if it is cluttered and the
//! connectivity is 4, by counting [`detours`]. Maps whose cells have [`costs`] have a search of their own.

mod batch;
mod board;
mod buckets;
mod corners;
mod costs;
mod detours;
mod finder;
mod jumps;
mod lines;
mod metric;
mod regions;
mod route;
#[cfg(test)]
mod tests;
mod uniformity;

pub use costs::{CostField, CostMap, CostOptions, CostRoute, CostRule, Flow};
pub use finder::{PathFinder, PathOptions};
pub use route::Route;
pub use uniformity::looks_like_costs;
