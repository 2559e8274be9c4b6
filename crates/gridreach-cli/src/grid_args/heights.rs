//! Files whose cells must be numbers.

use super::file::GridFile;
use crate::session::Session;
use gridreach_io::raster::{Cells, Raster};
use gridreach_text::{Error, Result};
use std::path::Path;

impl GridFile {
    /// The grid or the volume, which must hold numbers.
    pub fn read_heights(&self, session: &Session) -> Result<Raster> {
        let raster = self.read(session)?;
        Self::expect_numbers(&raster, &self.path, "heights")?;
        Ok(raster)
    }

    /// Returns an error if `raster`, read from `path`, holds characters. `wanted` names what its
    /// numbers would have been, such as heights.
    pub fn expect_numbers<'a>(raster: &'a Raster, path: &Path, wanted: &str) -> Result<&'a Raster> {
        if raster.cells == Cells::Numbers {
            return Ok(raster);
        }
        Err(Error::new(format!("the cells are characters, not {wanted}"))
            .in_file(path.display())
            .with_help("--format numbers points at the first cell that is no number"))
    }
}
