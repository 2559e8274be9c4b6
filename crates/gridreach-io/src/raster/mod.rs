//! Grids in files. [`read`] tells the format and hands over to its module; [`Output`] writes results.

mod bmp;
mod esri;
mod format;
mod georeference;
mod hgt;
mod jpeg;
mod moving_ai;
mod npy;
mod output;
mod pixels;
mod png;
mod pnm;
mod store;
mod tables;
mod text;
mod tiff;
mod xlsx;

pub use format::Format;
pub use georeference::Georeference;
pub use npy::write_header as write_npy_header;
pub use output::{Output, OutputFormat};
pub use tables::{write_cells, write_curve, write_stats};
pub use text::TextCells;

use crate::Input;
use gridreach::{Control, Grid, Mask, Value};
use gridreach_text::{Error, Hint, Result, escape};
use store::Store;

/// The most cells of a grid, unless the user allows more.
pub const DEFAULT_MAX_CELLS: u64 = 1 << 31;

/// The user's say in how a grid is read.
#[derive(Clone, Debug)]
pub struct ReadOptions {
    /// The format; by default it is told from the content, then the extension.
    pub format: Option<Format>,
    /// The band, from 1; by default the luma of a colour image and band 1 of any other.
    pub band: Option<usize>,
    /// Whether the first row of a table holds labels; by default that is told from the content.
    pub header: Option<bool>,
    /// Whether the first column of a table holds labels, even where nothing shows it.
    pub index: bool,
    /// Whether no cell is above 2, so that a first row 0, 1, 2, 3, … must be labels.
    pub has_small_cells: bool,
    /// Larger grids are refused before their memory is taken.
    pub max_cells: u64,
    /// Whether to keep what [`Raster::classes`] needs to tell colours of equal luma apart.
    pub keep_colours: bool,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self {
            format: None,
            band: None,
            header: None,
            index: false,
            has_small_cells: false,
            max_cells: DEFAULT_MAX_CELLS,
            keep_colours: false,
        }
    }
}

impl ReadOptions {
    /// The number of cells in a grid of this shape, if that is allowed.
    fn cells(&self, rows: usize, cols: usize) -> Result<usize> {
        match rows.checked_mul(cols) {
            Some(0) => Err(Error::new(format!("the grid is empty: {rows} rows of {cols} cells"))),
            Some(cells) if cells as u64 <= self.max_cells => Ok(cells),
            _ => Err(Error::new(format!(
                "{rows} rows of {cols} cells pass the limit of {} cells",
                self.max_cells
            ))
            .with_help("if the size is right, raise the limit with --max-cells")),
        }
    }
}

/// What the cells of a grid are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cells {
    /// Numbers.
    Numbers,
    /// Characters, stored as their code points.
    Characters,
    /// The terrain characters of a Moving AI map.
    MapTerrain,
}

/// A grid as a file held it, with what the file said about it.
pub struct Raster {
    store: Store,
    rows: usize,
    cols: usize,
    nodata: Vec<Value>,
    missing: Option<Mask>,
    colours: Option<Store>,
    /// What the cells are.
    pub cells: Cells,
    /// Where the grid lies on the Earth.
    pub georeference: Option<Georeference>,
    /// The format, then what else the file said about itself, for the summary.
    pub description: Vec<String>,
    /// What was left out or assumed where another reading was plausible.
    pub notes: Vec<Hint>,
}

impl Raster {
    fn new(store: Store, rows: usize, cols: usize, format: impl ToString) -> Self {
        Self {
            store,
            rows,
            cols,
            nodata: Vec::new(),
            missing: None,
            colours: None,
            cells: Cells::Numbers,
            georeference: None,
            description: vec![format.to_string()],
            notes: Vec::new(),
        }
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The cells, for the engine. The samples are not copied.
    pub fn grid(&self) -> Result<Grid<'_>> {
        let grid = Grid::new(self.store.samples(), self.rows, self.cols)?;
        let grid = self.nodata.iter().fold(grid, |grid, &value| grid.with_nodata(value));
        Ok(match &self.missing {
            Some(missing) => grid.with_missing(missing.clone())?,
            None => grid,
        })
    }

    /// A grid whose cells are equal where the file's values, or colours, are equal.
    pub fn classes(&self) -> Result<Grid<'_>> {
        Ok(Grid::new(self.colours.as_ref().unwrap_or(&self.store).samples(), self.rows, self.cols)?)
    }

    /// Makes the cells of this value missing too.
    pub fn add_nodata(&mut self, value: Value) {
        self.nodata.push(value);
    }

    /// Takes the nodata value that the file gives.
    fn declare_nodata(&mut self, value: Value) {
        self.description.push(format!("nodata {value}"));
        self.add_nodata(value);
        // Many writers print the largest float32, a common nodata value, with too few digits.
        let largest = f64::from(f32::MAX).copysign(value.to_f64());
        if (value.to_f64() / largest - 1.0).abs() < 1e-5 {
            self.add_nodata(largest.into());
        }
    }

    fn add_missing(&mut self, mut cells: Mask) -> Result<()> {
        if let Some(earlier) = &self.missing {
            cells.add(earlier)?;
        }
        self.missing = Some(cells);
        Ok(())
    }

    /// The cell value that a user means by `text`: a number, or in a character grid a character.
    pub fn parse_value(&self, text: &str) -> Result<Value> {
        let mut characters = text.chars();
        match (self.cells, characters.next(), characters.next()) {
            (Cells::Numbers, ..) => text.parse().map_err(|_| {
                Error::new(format!("{} is not a number, as the cells are", escape::quoted(text)))
            }),
            (_, Some(only), None) => Ok(u32::from(only).into()),
            _ => Err(Error::new(format!(
                "{} is not one character, as the cells are",
                escape::quoted(text)
            ))),
        }
    }
}

/// Reads a grid in any format. The input is taken so that uncompressed samples can stay where they are.
pub fn read(input: Input, options: &ReadOptions, control: &Control) -> Result<Raster> {
    let name = input.name().to_owned();
    let decode = || {
        let format = options.format.map_or_else(|| Format::of(&input), Ok)?;
        if matches!(format, Format::EsriAscii | Format::Hgt | Format::MovingAi | Format::Text(_)) {
            pixels::Bands::plain(1).choose(options.band)?;
        }
        match format {
            Format::Bmp => bmp::read(input.into_bytes(), options, control),
            Format::EsriAscii => esri::read(&input.text()?, &name, options, control),
            Format::Hgt => hgt::read(input.into_bytes(), &name, options),
            Format::Jpeg => jpeg::read(input.bytes(), options, control),
            Format::MovingAi => moving_ai::read(&input.text()?, options),
            Format::Npy => npy::read(input.into_bytes(), options, control),
            Format::Png => png::read(input.bytes(), options, control),
            Format::Pnm => pnm::read(input.into_bytes(), options, control),
            Format::Text(cells) => {
                let is_table = matches!(input.extension().as_deref(), Some("csv" | "tsv"));
                text::read(&input.text()?, cells, is_table, options, control)
            }
            Format::Tiff => tiff::read(input.into_bytes(), options, control),
            Format::Xlsx => xlsx::read(input.bytes(), options, control),
        }
    };
    decode().map_err(|error| error.in_file(&name))
}

/// The error for a file that ends before its header says it should.
fn cut_short(promised: impl std::fmt::Display, present: usize) -> Error {
    Error::new(format!(
        "the file is truncated: its header promises {promised} bytes of cells, but it holds {present}"
    ))
    .with_help(FETCH_AGAIN)
}

/// The error for data that a decoder rejects.
fn corrupt(format: &str, cause: impl std::fmt::Display) -> Error {
    // A library may quote any length of the file.
    const MAX_CHARS: usize = 300;
    Error::new(format!("corrupt or truncated {format}: {:.MAX_CHARS$}", cause.to_string()))
        .with_help(FETCH_AGAIN)
}

const FETCH_AGAIN: &str = "copy or export the file again";
