//! Cleans up a mask or a map of classes, region by region.
//!
//! Each call works on whole runs, and writes the chosen ones back as bits or values. None builds a
//! label array.

mod holes;
mod keep;
mod sieve;
#[cfg(test)]
mod tests;

pub use holes::{HoleOptions, fill_holes};
pub use keep::{KeepOptions, Kept, keep_regions};
pub use sieve::{SieveOptions, Sieved, sieve};
