//! The files of a command whose result is a grid.

use super::Sheet;
use gridreach::Control;
use gridreach_io::picture::Picture;
use gridreach_io::raster::{Output, OutputFormat};
use gridreach_io::{Outputs, expect_extension};
use gridreach_text::Result;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct GridOutputs {
    /// Write the result for every cell: .npy, .tif, .png or .csv; - is CSV on standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Draw the result
    #[arg(long, value_name = "FILE.png")]
    picture: Option<PathBuf>,
}

impl GridOutputs {
    /// Whether the result is wanted for every cell.
    pub fn any(&self) -> bool {
        self.has_grid() || self.picture.is_some()
    }

    pub fn has_grid(&self) -> bool {
        self.output.is_some()
    }

    /// These files, and the command's `table`.
    pub fn paths<'a>(&'a self, table: Option<&'a Path>) -> impl Iterator<Item = &'a Path> {
        [self.output.as_deref(), self.picture.as_deref(), table].into_iter().flatten()
    }

    /// Checks every name before any work is done.
    pub fn plan<'a>(
        &'a self,
        inputs: impl IntoIterator<Item = &'a Path>,
        table: Option<&'a Path>,
    ) -> Result<Outputs> {
        let files = Outputs::plan(inputs, self.paths(table))?;
        self.output.as_deref().map(OutputFormat::of).transpose()?;
        expect_extension(self.picture.as_deref(), "png")?;
        expect_extension(table, "csv")?;
        Ok(files)
    }

    /// Writes the values, if they are wanted.
    pub fn write(
        &self,
        files: &mut Outputs,
        sheet: &Sheet,
        values: &[i32],
        nodata: Option<i32>,
        control: &Control,
    ) -> Result<()> {
        if let Some(path) = &self.output {
            let georeference = sheet.georeference.as_ref();
            let output =
                Output { nodata, georeference, ..Output::new(values, sheet.rows, sheet.cols) };
            files.write(path, |sink| output.write(OutputFormat::of(path)?, sink, control))?;
        }
        Ok(())
    }

    /// Writes the picture that `draw` makes, if it is wanted.
    pub fn draw(
        &self,
        files: &mut Outputs,
        control: &Control,
        draw: impl FnOnce() -> Result<Picture>,
    ) -> Result<()> {
        let Some(path) = &self.picture else { return Ok(()) };
        files.write(path, |sink| draw()?.write_png(sink, control))
    }
}
