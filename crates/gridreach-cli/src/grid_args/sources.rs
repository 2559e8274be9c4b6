//! The cells that something spreads from.

use super::file::GridFile;
use super::info::GridInfo;
use super::position::{Point, Position};
use super::rule::items;
use crate::session::Session;
use gridreach::{VolumeMask, Voxel};
use gridreach_io::raster::{CellRule, Raster, Role};
use gridreach_text::{Error, Result};
use std::path::{Path, PathBuf};

const HEADING: &str = "Sources (one or more)";

/// A command that needs a source makes the group `sources` required.
#[derive(clap::Args)]
#[group(id = "sources", multiple = true)]
pub struct Sources {
    /// An open cell, counted from 0 at the top left; PLANE,ROW,COL in a volume (repeatable)
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true, help_heading = HEADING)]
    from: Vec<Position>,

    /// The open cell at these map coordinates; X,Y,Z in a NIfTI volume (repeatable)
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, help_heading = HEADING)]
    from_xy: Vec<Point>,

    /// Every cell of this value, which makes it open
    #[arg(long, value_name = "V", allow_hyphen_values = true, help_heading = HEADING)]
    from_value: Vec<String>,

    /// The non-zero cells of another grid of the same size, which makes them open
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    from_mask: Option<PathBuf>,
}

impl Sources {
    pub fn any(&self) -> bool {
        self.from.len() + self.from_xy.len() + self.from_value.len() > 0 || self.from_mask.is_some()
    }

    /// Whether some are named by their value.
    pub fn has_values(&self) -> bool {
        !self.from_value.is_empty()
    }

    /// The file that these options read, if any.
    pub fn input(&self) -> Option<&Path> {
        self.from_mask.as_deref()
    }

    /// The cells that were named one by one, each with the words that named it.
    pub fn named(&self, info: &GridInfo) -> Result<Vec<(Voxel, String)>> {
        let cells =
            self.from.iter().map(|at| Ok((info.voxel("--from", at)?, format!("--from {at}"))));
        let point = |at| Ok((info.voxel_at("--from-xy", at)?, format!("--from-xy {at}")));
        cells.chain(self.from_xy.iter().map(point)).collect()
    }

    /// The source cells of `raster`, which was read from `file`. Those given by value or by a mask
    /// are added to `open`; the others must be in it.
    pub fn select(
        &self,
        file: &GridFile,
        raster: &Raster,
        open: &mut VolumeMask,
        session: &Session,
    ) -> Result<VolumeMask> {
        let (info, control) = (GridInfo::of(raster), &session.control);
        let mut sources = raster.cells_equal_to("from-value", &items(&self.from_value), control)?;
        if let Some(path) = &self.from_mask {
            let other =
                file.read_beside("--from-mask", path, Default::default(), &info, session)?;
            sources.add(&CellRule::default().select(&other, Role::Foreground, control)?.0)?;
        }
        open.add(&sources)?;
        for (voxel, words) in self.named(&info)? {
            if !open.contains(voxel) {
                let is_missing = (raster.missing_cells(control)?)
                    .zip(info.shape.stacked_cell(voxel).ok())
                    .is_some_and(|(missing, cell)| missing.contains(cell));
                return Err(match is_missing {
                    true => Error::new(format!("{words} is a missing cell, which is closed"))
                        .with_help("choose a cell that has a value"),
                    false => Error::new(format!("{words} is a closed cell")).with_help(
                        "cells count from 0; --above, --below or --equal say which are open",
                    ),
                });
            }
            sources.set(voxel, true)?;
        }
        Ok(sources)
    }
}
