//! A grid of results, written in the format of a file's extension.

use super::{Georeference, npy, png, tiff};
use gridreach::Control;
use gridreach::internal::with_capacity;
use gridreach_text::{Error, Result};
use std::io::Write;
use std::path::Path;

/// A format that grids are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are those of the formats")]
pub enum OutputFormat {
    Csv,
    Npy,
    Png,
    Tiff,
}

impl OutputFormat {
    /// The format that the extension names; CSV for `-` and for a device or pipe without one.
    pub fn of(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_stream =
            || path == Path::new("-") || path.metadata().is_ok_and(|file| !file.is_file());
        match &*extension {
            "csv" => Ok(Self::Csv),
            "" if is_stream() => Ok(Self::Csv),
            "npy" => Ok(Self::Npy),
            "png" => Ok(Self::Png),
            "tif" | "tiff" => Ok(Self::Tiff),
            _ => Err(Error::new("the extension names no format that grids are written in")
                .in_file(path.display())
                .with_help("end the name with .npy, .tif, .png or .csv")),
        }
    }
}

/// Labels, distances or any other whole numbers, row by row.
#[derive(Clone, Copy)]
pub struct Output<'a> {
    /// Exactly `rows * cols` numbers, at least one.
    pub values: &'a [i32],
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
    /// The value that stands for "none", for formats that can say so.
    pub nodata: Option<i32>,
    /// Where the grid lies, for formats that can say so.
    pub georeference: Option<&'a Georeference>,
}

impl<'a> Output<'a> {
    /// A grid with no nodata value and no place.
    pub fn new(values: &'a [i32], rows: usize, cols: usize) -> Self {
        Self { values, rows, cols, nodata: None, georeference: None }
    }

    /// Writes the whole file.
    pub fn write(
        &self,
        format: OutputFormat,
        sink: &mut dyn Write,
        control: &Control,
    ) -> Result<()> {
        match format {
            OutputFormat::Csv => self.write_csv(sink, control),
            OutputFormat::Npy => npy::write(self, sink, control),
            OutputFormat::Png => png::write(self, sink, control),
            OutputFormat::Tiff => tiff::write(self, sink, control),
        }
    }

    fn write_csv(&self, sink: &mut dyn Write, control: &Control) -> Result<()> {
        /// Room for any `i32` and its comma. Copying all of it is faster than copying a part.
        const FIELD: usize = 16;
        let mut line: Vec<u8> = with_capacity((self.cols + 1) * FIELD)?;
        // Neighbours are mostly equal, so the last number's text is kept.
        let (mut last, mut text, mut len) = (None, [0; FIELD], 0);
        let mut digits = itoa::Buffer::new();
        for (row, values) in self.values.chunks(self.cols).enumerate() {
            line.clear();
            for &value in values {
                if last.replace(value) != Some(value) {
                    let digits = digits.format(value).as_bytes();
                    text[..digits.len()].copy_from_slice(digits);
                    (text[digits.len()], len) = (b',', digits.len() + 1);
                }
                line.extend_from_slice(&text);
                line.truncate(line.len() - (FIELD - len));
            }
            line.pop();
            line.push(b'\n');
            sink.write_all(&line)?;
            control.step("writing", row, self.rows)?;
        }
        Ok(())
    }
}
