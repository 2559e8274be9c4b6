//! The files of a command whose result is a grid.

use super::info::GridInfo;
use crate::session::Session;
use gridreach::{Control, Voxel};
use gridreach_io::picture::{Picture, Slices};
use gridreach_io::raster::{Output, OutputFormat};
use gridreach_io::{Outputs, expect_extension};
use gridreach_text::Result;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct GridOutputs {
    /// Write the result for every cell: .npy, .tif, .png, .csv, .nii or .nii.gz; - is CSV on standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Draw the result; of a volume, three slices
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
        self.expect_extensions(table)?;
        Ok(files)
    }

    /// Checks the formats that these names and `table` ask for, for a command that plans more files.
    pub fn expect_extensions(&self, table: Option<&Path>) -> Result<()> {
        self.output.as_deref().map(OutputFormat::of).transpose()?;
        expect_extension(self.picture.as_deref(), "png")?;
        expect_extension(table, "csv")
    }

    /// Checks, before any work, that the output's format can hold the result.
    pub fn expect_fit(&self, info: &GridInfo) -> Result<()> {
        self.output.iter().try_for_each(|path| info.expect_fit(path))
    }

    /// Writes the result, if it is wanted.
    pub fn write(
        &self,
        files: &mut Outputs,
        info: &GridInfo,
        output: Output,
        session: &Session,
    ) -> Result<()> {
        let Some(path) = &self.output else { return Ok(()) };
        info.write(files, path, output, session)
    }

    /// Writes the picture that `draw` makes, if it is wanted. A volume is cut `through` a voxel, by
    /// default its middle.
    pub fn draw(
        &self,
        files: &mut Outputs,
        info: &GridInfo,
        through: Option<Voxel>,
        control: &Control,
        draw: impl FnOnce(&Slices) -> Result<Picture>,
    ) -> Result<()> {
        let Some(path) = &self.picture else { return Ok(()) };
        let slices = Slices::new(info.shape, info.spacing(), through)?;
        files.write(path, |sink| slices.frame(draw(&slices)?).write_png(sink, control))
    }
}
