//! The seeded watershed, and the splitting of touching objects that is built on it.
//!
//! Water rises from the seeds, and each cell takes the label of the neighbour that floods first. Cells
//! of one level flood in the order in which they were reached, which shares a plateau by distance
//! (Meyer, 1991). In place of a heap of all waiting cells, [`buckets`] deals the heights into narrow
//! ranges, and [`flooding`] sorts a range only when the water has come to it.

mod buckets;
mod canvas;
mod flooding;
mod front;
mod seeded;
mod split;
#[cfg(test)]
mod tests;

pub use seeded::{WatershedOptions, watershed};
pub use split::{SplitOptions, split};
