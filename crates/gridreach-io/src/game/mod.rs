//! Reads five-in-a-row positions and game records. [`read`] detects the format, and calls its
//! module.

mod model;
mod moves;
mod position;
mod psq;
mod read;
mod sgf;
#[cfg(test)]
mod tests;

pub use model::{Format, Game};
pub use moves::{column_name, point_name};
pub use read::read;
