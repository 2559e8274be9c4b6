//! Five in a row in files: positions, and records of games. [`read`] tells the format and hands over
//! to its module.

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
