//! The grid file, and how to read it.

use super::info::GridInfo;
use crate::session::Session;
use gridreach_io::raster::{self, Format, Raster, ReadOptions};
use gridreach_text::{Audience, Error, Hint, Result};
use std::path::{Path, PathBuf};

const HEADING: &str = "Reading the grid";

#[derive(clap::Args)]
pub struct GridFile {
    /// The grid or volume: an image, TIFF, NIfTI, .npy, .hgt, .asc, .map, .xlsx or text; - is standard input
    #[arg(value_name = "FILE")]
    pub path: PathBuf,

    /// The file's format [default: from the content, then the extension]
    #[arg(long, value_parser = format_parser(), ignore_case = true, help_heading = HEADING)]
    format: Option<Format>,

    /// Take band, page or sheet N, from 1 [default: the luma of a colour image, else 1]
    #[arg(long, value_name = "N", help_heading = HEADING)]
    band: Option<usize>,

    /// Read a TIFF stack, or a .npy whose last axis is 3 or 4, as a volume; --band is then the channel
    #[arg(long, help_heading = HEADING)]
    volume: bool,

    /// Apply the scale and offset that a GeoTIFF gives its samples
    #[arg(long, help_heading = HEADING)]
    scaled: bool,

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
    /// The grid or the volume.
    pub fn read(&self, session: &Session) -> Result<Raster> {
        self.read_keeping_colours(false, session)
    }

    pub fn read_keeping_colours(&self, keep_colours: bool, session: &Session) -> Result<Raster> {
        let Self { format, band, volume, index, .. } = *self;
        let header = (self.header || self.no_header).then_some(self.header);
        let nodata = self.nodata.clone();
        let own = ReadOptions {
            format,
            band,
            volume,
            header,
            index,
            keep_colours,
            nodata,
            ..Default::default()
        };
        let raster =
            raster::read(session.open(&self.path)?, &self.completed(own), &session.control)?;
        session.add_notes(&raster.notes);
        Ok(raster)
    }

    /// Reads the file for a `question` that needs a 2-D grid.
    pub fn read_flat(&self, question: &str, session: &Session) -> Result<Raster> {
        let raster = self.read(session)?;
        self.expect_flat(question, &raster).map(|()| raster)
    }

    /// Returns an error if `raster` is a volume, because `question` needs a 2-D grid.
    pub fn expect_flat(&self, question: &str, raster: &Raster) -> Result<()> {
        if !raster.shape().is_volume() {
            return Ok(());
        }
        let help = match self.volume {
            true => "leave out --volume, and pick a page or a layer with --band N",
            false => "save one slice as a grid, or pick a layer of a .npy with --band N",
        };
        Err(Error::new(format!("{question} takes a 2-D grid, and this is a {}", raster.shape()))
            .in_file(self.path.display())
            .with_help(help))
    }

    /// Reads a second file, given with `flag`, with options of its `own`. It must have the shape of
    /// the first file.
    pub fn read_beside(
        &self,
        flag: &str,
        path: &Path,
        own: ReadOptions,
        info: &GridInfo,
        session: &Session,
    ) -> Result<Raster> {
        let options = self.completed(ReadOptions { volume: info.shape.is_volume(), ..own });
        let raster = raster::read(session.open(path)?, &options, &session.control)?;
        info.shape.expect(raster.shape()).map_err(|error| {
            let help = format!("{flag} takes a grid of the same size as {}", self.path.display());
            Error::from(error).in_file(path.display()).with_help(help)
        })?;
        let mut notes = raster.notes.clone();
        if !info.placement.agrees_with(&raster.placement(), info.shape) {
            let first = self.path.display();
            notes.push(
                format!("it lies elsewhere than {first}, and was matched cell by cell").into(),
            );
        }
        let named = |note: Hint| {
            let names_band = note.words(Audience::Command).contains("--band");
            let aside = if names_band { " when this is the command's first file" } else { "" };
            Hint::from(format!("{}: ", path.display())).then(note).text(aside)
        };
        session.add_notes(&notes.into_iter().map(named).collect::<Vec<_>>());
        Ok(raster)
    }

    /// Whether `other` has a cell of a value that `--nodata` makes missing in this file.
    pub fn shares_nodata_with(&self, other: &Raster, session: &Session) -> bool {
        let texts: Vec<_> = self.nodata.iter().map(String::as_str).collect();
        let cells = || other.cells_equal_to("nodata", &texts, &session.control);
        !texts.is_empty() && cells().is_ok_and(|cells| cells.count() > 0)
    }

    /// A file's `own` options, with those that hold for every grid of the command.
    fn completed(&self, own: ReadOptions) -> ReadOptions {
        ReadOptions { max_cells: self.max_cells, scaled: self.scaled, ..own }
    }
}
