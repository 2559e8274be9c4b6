//! The grid file, and how to read it.

use crate::session::Session;
use crate::summary::{Summary, shape};
use gridreach::Cell;
use gridreach_io::Input;
use gridreach_io::raster::{self, Format, Georeference, Raster, ReadOptions};
use gridreach_text::{Error, Result};
use std::path::PathBuf;

const HEADING: &str = "Reading the grid";

#[derive(clap::Args)]
pub struct GridFile {
    /// The grid: an image, GeoTIFF, .npy, .hgt, .asc, .map, .xlsx or text; - is standard input
    #[arg(value_name = "FILE")]
    pub path: PathBuf,

    /// The file's format [default: from the content, then the extension]
    #[arg(long, value_parser = format_parser(), ignore_case = true, help_heading = HEADING)]
    format: Option<Format>,

    /// Take band, page or sheet N, from 1 [default: the luma of a colour image, else 1]
    #[arg(long, value_name = "N", help_heading = HEADING)]
    band: Option<usize>,

    /// Cells of this value are missing, besides those that the file marks (repeatable)
    #[arg(long, value_name = "V", allow_hyphen_values = true, help_heading = HEADING)]
    nodata: Vec<String>,

    /// The first row of a table holds labels, not cells [default: from the content]
    #[arg(long, help_heading = HEADING)]
    header: bool,

    /// Every row and column of a table holds cells, however much it looks like labels or padding
    #[arg(long, conflicts_with = "header", help_heading = HEADING)]
    no_header: bool,

    /// The first column of a table holds labels, not cells [default: from the content]
    #[arg(long, help_heading = HEADING)]
    index: bool,

    /// Refuse a grid of more than N cells
    #[arg(long, value_name = "N", default_value_t = raster::DEFAULT_MAX_CELLS, help_heading = HEADING)]
    max_cells: u64,
}

fn format_parser() -> impl clap::builder::TypedValueParser<Value = Format> {
    use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
    let values =
        Format::NAMES.iter().map(|(_, names)| PossibleValue::new(names[0]).aliases(&names[1..]));
    PossibleValuesParser::new(values).try_map(|name| Format::named(&name).ok_or("unknown format"))
}

impl GridFile {
    pub fn read(&self, session: &Session) -> Result<Raster> {
        self.read_keeping_colours(false, session)
    }

    pub fn read_keeping_colours(&self, keep_colours: bool, session: &Session) -> Result<Raster> {
        let Self { format, band, index, .. } = *self;
        let header = (self.header || self.no_header).then_some(self.header);
        let options = ReadOptions { format, band, header, index, keep_colours, ..self.limits() };
        let mut raster = raster::read(Input::open(&self.path)?, &options, &session.control)?;
        session.add_notes(&raster.notes);
        for text in &self.nodata {
            raster.add_nodata(super::rule::value(&raster, "--nodata", text)?);
        }
        Ok(raster)
    }

    /// The options that hold for a second grid too.
    pub(super) fn limits(&self) -> ReadOptions {
        ReadOptions { max_cells: self.max_cells, ..ReadOptions::default() }
    }
}

/// What is still needed of a raster once its cells have been dropped to save memory.
pub struct Sheet {
    pub rows: usize,
    pub cols: usize,
    pub georeference: Option<Georeference>,
    description: Vec<String>,
}

impl Sheet {
    pub fn of(raster: &Raster) -> Self {
        let (georeference, description) = (raster.georeference.clone(), raster.description.clone());
        Self { rows: raster.rows(), cols: raster.cols(), georeference, description }
    }

    /// Refuses a cell that is not in the grid. `flag` gave it.
    pub fn expect_inside(&self, flag: &str, cell: Cell) -> Result<()> {
        let Self { rows, cols, .. } = *self;
        if cell.row < rows && cell.col < cols {
            return Ok(());
        }
        Err(Error::new(format!(
            "{flag} {cell} is outside the grid, which has {rows} rows and {cols} columns"
        ))
        .with_help("a cell is ROW,COL, each counted from 0 at the top left"))
    }

    /// Ends a summary with what was read.
    pub fn describe(&self, summary: Summary) -> String {
        let grid = format!("{}; {}", shape(self.rows, self.cols), self.description.join("; "));
        summary.line("grid", grid).finish()
    }
}
