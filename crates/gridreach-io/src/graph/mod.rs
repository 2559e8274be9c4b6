//! Graph files: which format a text is in, and the graph that it holds.

mod counted;
mod edge_list;
mod edges;
mod file;
mod formats;
mod header;
mod keys;
mod lists;
mod lookalikes;
mod matrix;
mod matrix_market;
mod names;
mod numbering;
mod pairs;
mod read;
mod results;
mod similar;

#[cfg(test)]
mod tests;

pub use file::{GraphFile, GraphFormat, GraphOptions, Syntax};
pub use keys::Name;
pub use names::Names;
pub use numbering::{NumberedTexts, TextColumn, edge_columns, number_ids, number_texts};
pub use results::VertexTables;
