//! A grid or a volume from a file.

use crate::arrays::Shaped;
use crate::call::{call, exception};
use gridreach::{AnyMask, Control, VolumeMask};
use gridreach_io::Input;
use gridreach_io::raster::{self, Cells, Format, ReadOptions};
use gridreach_text::{Audience, Error, Result, escape};
use pyo3::prelude::*;
use std::path::{Path, PathBuf};

/// The keyword arguments of `read_grid`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Keywords {
    format: Option<String>,
    band: Option<usize>,
    volume: bool,
    scaled: bool,
    nodata: Vec<String>,
    header: Option<bool>,
    index: bool,
    encoding: Option<String>,
    max_cells: u64,
}

#[derive(IntoPyObject)]
pub struct Reading {
    samples: Shaped,
    missing: Option<Shaped>,
    is_characters: bool,
    notes: Vec<String>,
}

#[pyfunction]
pub fn read_grid(
    py: Python,
    path: PathBuf,
    keywords: Keywords,
    threads: usize,
) -> PyResult<Reading> {
    call(py, threads, |control| Ok(read(&path, keywords, control)))?.map_err(exception)
}

fn read(path: &Path, keywords: Keywords, control: &Control) -> Result<Reading> {
    let Keywords { band, volume, scaled, header, index, max_cells, .. } = keywords;
    let format = keywords.format.as_deref().map(format_named).transpose()?;
    let options = ReadOptions {
        format,
        band,
        volume,
        scaled,
        nodata: keywords.nodata,
        header,
        index,
        max_cells,
        ..Default::default()
    };
    let encoding = keywords.encoding.map(|name| name.parse().map_err(Error::new)).transpose()?;
    let raster = raster::read(Input::open(path)?.with_encoding(encoding), &options, control)?;
    let notes = raster.notes.iter().map(|note| note.words(Audience::Python)).collect();
    let (shape, is_characters) = (raster.shape(), raster.cells != Cells::Numbers);
    let (samples, missing) = raster.into_parts(control)?;
    let missing =
        missing.map(|cells| Shaped::mask(&VolumeMask::from_stacked(cells, shape)?, control));
    Ok(Reading {
        samples: Shaped::new(samples, shape),
        missing: missing.transpose()?,
        is_characters,
        notes,
    })
}

fn format_named(name: &str) -> Result<Format> {
    Format::named(name).ok_or_else(|| {
        let known: Vec<_> = Format::NAMES.iter().map(|(_, names)| names[0]).collect();
        Error::new(format!("{} names no format", escape::quoted(name)))
            .with_help(format!("the formats are {}", known.join(", ")))
    })
}
