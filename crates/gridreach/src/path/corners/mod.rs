//! Exact costs from one cell to all corners of a map, for batches that are long enough to pay for
//! them: as [`landmarks`], or as the answers themselves when all queries share an end.

mod graph;
pub(super) mod landmarks;
mod map;

pub(super) use graph::CornerGraph;
pub(super) use map::count_roughly;
