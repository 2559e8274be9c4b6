//! Tidying a mask or a map of classes, region by region.
//!
//! Each call finds regions as runs, chooses among them, and writes the chosen runs back as bits or
//! values. None builds a label array.

mod holes;
mod keep;
mod sieve;
#[cfg(test)]
mod tests;

pub use holes::{HoleOptions, fill_holes};
pub use keep::{KeepOptions, Kept, keep_regions};
pub use sieve::{SieveOptions, Sieved, sieve};
