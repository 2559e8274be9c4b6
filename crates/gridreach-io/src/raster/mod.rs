//! Grids and volumes in files. [`read`] gives a [`Raster`], a [`CellRule`] selects its cells, and
//! [`Output`] writes results.

mod bmp;
mod columns;
mod csv;
mod errors;
mod esri;
mod format;
mod georeference;
mod hgt;
mod jpeg;
mod model;
mod moving_ai;
mod npy;
mod options;
mod output;
mod pixels;
mod placement;
mod png;
mod pnm;
mod read;
mod rule;
mod store;
mod strides;
mod tables;
mod text;
mod tiff;
mod write;
mod xlsx;

pub use columns::{Column, Columns};
pub use format::Format;
pub use georeference::Georeference;
pub use model::{Cells, Raster};
pub use npy::write_header as write_npy_header;
pub use options::{DEFAULT_MAX_CELLS, ReadOptions};
pub use output::Output;
pub use placement::{Locator, Placement};
pub use read::read;
pub use rule::{CellRule, Role};
pub use tables::{write_cells, write_curve};
pub use text::TextCells;
pub use write::OutputFormat;

use errors::{corrupt, cut_short};
