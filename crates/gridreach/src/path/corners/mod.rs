//! Exact costs from one cell to all the corners of a map. Only long batches repay the work. The
//! costs then serve as [`landmarks`] or, if all queries share an end, give the answers directly.

mod graph;
pub(super) mod landmarks;
mod map;

pub(super) use graph::CornerGraph;
pub(super) use map::count_roughly;
