//! The cells that something spreads from.

use super::rule::{equal_to, items};
use super::{GridFile, Sheet};
use gridreach::{Cell, Control, Mask};
use gridreach_io::Input;
use gridreach_io::raster::{self, Raster};
use gridreach_text::{Error, Result};
use std::path::{Path, PathBuf};

const HEADING: &str = "Sources (one or more)";

#[derive(clap::Args)]
#[group(required = true, multiple = true)]
pub struct Sources {
    /// An open cell, counted from 0 at the top left (repeatable)
    #[arg(long, value_name = "ROW,COL", value_parser = super::cell, allow_hyphen_values = true)]
    #[arg(help_heading = HEADING)]
    from: Vec<Cell>,

    /// Every cell of this value, which makes it open
    #[arg(long, value_name = "V", allow_hyphen_values = true, help_heading = HEADING)]
    from_value: Vec<String>,

    /// The non-zero cells of another grid of the same size, which makes them open
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    from_mask: Option<PathBuf>,
}

impl Sources {
    /// The file that these options read, if any.
    pub fn input(&self) -> Option<&Path> {
        self.from_mask.as_deref()
    }

    /// The source cells of `raster`, which was read from `file`. They are added to `open`.
    pub fn select(
        &self,
        file: &GridFile,
        raster: &Raster,
        open: &mut Mask,
        control: &Control,
    ) -> Result<Mask> {
        let texts: Vec<_> = self.from_value.iter().flat_map(|list| items(list)).collect();
        let mut sources =
            raster.grid()?.select(&equal_to(raster, "--from-value", &texts)?, control)?;
        if let Some(path) = &self.from_mask {
            let other = raster::read(Input::open(path)?, &file.limits(), control)?;
            let (cells, _) =
                super::CellRule::default().select(&other, super::Role::Foreground, control)?;
            sources.add(&cells).map_err(|error| {
                Error::from(error)
                    .in_file(path.display())
                    .with_help("--from-mask takes a grid of the same size")
            })?;
        }
        open.add(&sources)?;
        let sheet = Sheet::of(raster);
        for &cell in &self.from {
            sheet.expect_inside("--from", cell)?;
            if !open.contains(cell) {
                return Err(Error::new(format!("--from {cell} is a closed cell")).with_help(
                    "a cell is ROW,COL from 0; --above, --below or --equal say which cells are open",
                ));
            }
            sources.set(cell, true)?;
        }
        Ok(sources)
    }
}
