//! Graph files: which format a text is in, and the graph that it holds.

mod counted;
mod edge_list;
mod edges;
mod file;
mod header;
mod keys;
mod lists;
mod lookalikes;
mod matrix;
mod matrix_market;
mod names;
mod pairs;
mod read;
mod results;

#[cfg(test)]
mod tests;

pub use file::{GraphFile, GraphFormat, GraphOptions};
pub use names::{Name, Names};
pub use results::VertexTables;
