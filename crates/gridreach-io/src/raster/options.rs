//! The options for reading a grid.

use super::format::Format;
use gridreach::Shape;
use gridreach_text::{Error, Hint, Kind, Result};

/// The most cells of a grid, unless the user allows more.
pub const DEFAULT_MAX_CELLS: u64 = 1 << 31;

/// What the user has decided about how to read a grid.
#[derive(Clone, Debug)]
pub struct ReadOptions {
    /// The format; by default it is told from the content, then the extension.
    pub format: Option<Format>,
    /// The band, from 1; by default the luma of a colour image and band 1 of any other. In a
    /// volume it is the channel.
    pub band: Option<usize>,
    /// Whether a stack of pages, or an array that could be a colour image, is a volume.
    pub volume: bool,
    /// Whether to apply the scale and offset that a GeoTIFF gives.
    pub scaled: bool,
    /// Further values that make a cell missing, as the user typed them. They are compared with the
    /// samples before these are [`scaled`](Self::scaled).
    pub nodata: Vec<String>,
    /// Whether the first row of a table holds labels; by default that is told from the content.
    pub header: Option<bool>,
    /// Whether the first column of a table holds labels, even where nothing shows it.
    pub index: bool,
    /// Whether no cell is above 2, so that a first row 0, 1, 2, 3, … must be labels.
    pub has_small_cells: bool,
    /// Larger grids are refused before their memory is taken.
    pub max_cells: u64,
    /// Whether to keep what [`Raster::classes`](super::Raster::classes) needs to tell colours of equal luma apart.
    pub keep_colours: bool,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self {
            format: None,
            band: None,
            volume: false,
            scaled: false,
            nodata: Vec::new(),
            header: None,
            index: false,
            has_small_cells: false,
            max_cells: DEFAULT_MAX_CELLS,
            keep_colours: false,
        }
    }
}

impl ReadOptions {
    /// The number of cells in a grid of this size, if that is allowed.
    pub(super) fn cells(&self, rows: usize, cols: usize) -> Result<usize> {
        self.cells_of(Shape::grid(rows, cols))
    }

    /// The number of cells in a grid or a volume of this shape, if that is allowed.
    pub(super) fn cells_of(&self, shape: Shape) -> Result<usize> {
        let size = || {
            let plane = format!("{} rows of {} cells", shape.rows(), shape.cols());
            if shape.is_volume() { format!("{} planes of {plane}", shape.planes()) } else { plane }
        };
        match shape.cells() {
            0 => Err(Error::new(format!("the grid is empty: {}", size()))),
            cells if cells < usize::MAX && cells as u64 <= self.max_cells => Ok(cells),
            _ => Err(Error::new(format!("{} pass the limit of {} cells", size(), self.max_cells))
                .of_kind(Kind::Limit)
                .with_help(
                    Hint::from("if the size is right, raise the limit with ").option("max-cells"),
                )),
        }
    }
}
