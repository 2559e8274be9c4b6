//! File formats and pictures for gridreach, one module per format.
//!
//! This crate is internal: it changes without notice. Use the `gridreach` crate, the command line
//! or the Python package.

mod csv_out;
mod deflate;
mod input;
mod mapping;
mod outputs;
mod png_rows;
mod ros_yaml;

pub mod game;
pub mod geojson;
pub mod graph;
pub mod picture;
pub mod raster;
pub mod rectangles;
pub mod route;
pub mod scenarios;

#[cfg(test)]
mod damage_tests;
#[cfg(test)]
mod testing;

pub use csv_out::CsvWriter;
pub use input::Input;
pub use mapping::map_large_inputs;
pub use outputs::{Outputs, discard_unfinished_outputs, expect_extension};
