//! Chooses an output's format from its name, and calls the writer for it.

use super::output::Output;
use super::{csv, nifti, npy, png, tiff};
use gridreach::{Control, Shape};
use gridreach_text::{Error, Hint, Result};
use std::io::Write;
use std::path::Path;

/// A format that grids are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are those of the formats")]
pub enum OutputFormat {
    Csv,
    Nifti,
    NiftiGz,
    Npy,
    Png,
    Tiff,
}

impl OutputFormat {
    /// The format that the extension names; CSV for `-` and for a device or pipe without one.
    pub fn of(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let inner = path.file_stem().and_then(|stem| Path::new(stem).extension());
        match &*extension {
            "nii" => Ok(Self::Nifti),
            "gz" if inner.is_some_and(|inner| inner.eq_ignore_ascii_case("nii")) => {
                Ok(Self::NiftiGz)
            }
            "csv" => Ok(Self::Csv),
            "" if crate::outputs::is_stream(path) => Ok(Self::Csv),
            "npy" => Ok(Self::Npy),
            "png" => Ok(Self::Png),
            "tif" | "tiff" => Ok(Self::Tiff),
            _ => Err(Error::new("the extension names no format that grids are written in")
                .in_file(path.display())
                .with_help("end the name with .npy, .tif, .png, .csv, .nii or .nii.gz")),
        }
    }

    /// Refuses a volume for a format that holds only grids.
    pub fn expect_fit(self, shape: Shape) -> Result<()> {
        if shape.is_volume() && matches!(self, Self::Csv | Self::Png) {
            return Err(Error::new(format!("this format cannot hold a {shape}"))
                .with_help("end the name with .npy, .tif, .nii or .nii.gz"));
        }
        Ok(())
    }
}

impl Output<'_> {
    /// What a reader of the file at `path` will find otherwise than its writer may expect.
    pub fn note(&self, format: OutputFormat, path: &Path) -> Option<Hint> {
        let name = path.display();
        let is_misplaced =
            self.placement.is_some_and(|it| it.is_resized && it.orientation.is_some());
        match format {
            OutputFormat::Nifti | OutputFormat::NiftiGz if is_misplaced => Some(
                Hint::from(format!("{name} keeps its input's voxel size, and not that of ")).option("spacing"),
            ),
            OutputFormat::Png | OutputFormat::Tiff if path.with_added_extension("aux.xml").is_file() => Some(
                format!("an earlier {name}.aux.xml still applies to {name}; remove it if it is out of date").into(),
            ),
            _ => None,
        }
    }

    /// Writes the whole file.
    pub fn write(
        &self,
        format: OutputFormat,
        sink: &mut dyn Write,
        control: &Control,
    ) -> Result<()> {
        format.expect_fit(self.shape)?;
        match format {
            OutputFormat::Csv => csv::write(self, sink, control),
            OutputFormat::Nifti => nifti::write(self, false, sink, control),
            OutputFormat::NiftiGz => nifti::write(self, true, sink, control),
            OutputFormat::Npy => npy::write(self, sink, control),
            OutputFormat::Png => png::write(self, sink, control),
            OutputFormat::Tiff => tiff::write(self, sink, control),
        }
    }
}
