//! A file of labels, or one whose regions are numbered first.

use super::file::GridFile;
use super::neighbours::Neighbourhood;
use super::rule::CellRule;
use super::sheet::Sheet;
use crate::summary::Summary;
use gridreach::{Control, Grid, LabelOptions, Volume};
use gridreach_io::raster::{Cells, Raster, Role};
use gridreach_text::{Error, Result};

#[derive(clap::Args)]
pub struct Labels {
    #[command(flatten)]
    neighbours: Neighbourhood,

    #[command(flatten)]
    rule: CellRule,

    #[command(flatten)]
    pub file: GridFile,
}

impl Labels {
    /// The file's own labels. A rule, a connectivity or a grid of characters asks instead for the
    /// regions that `label` would find; then the rule comes too, in words.
    pub fn find<'r>(
        &self,
        raster: &'r Raster,
        sheet: &Sheet,
        control: &Control,
    ) -> Result<(Volume<'r>, Option<String>)> {
        if !self.neighbours.is_given() && !self.rule.is_given() && raster.cells == Cells::Numbers {
            return Ok((raster.volume()?, None));
        }
        let options = LabelOptions::new().with_neighbours(self.neighbours.on(sheet)?);
        let (mask, rule) = self.rule.select(raster, Role::Foreground, control)?;
        let labels = gridreach::label_volume(&mask, &options, control)?.into_labels(control)?;
        let stacked = Grid::new(labels, sheet.shape.stacked_rows(), sheet.shape.cols())?;
        Ok((Volume::from_stacked(stacked, sheet.shape)?, Some(rule)))
    }

    /// Says which file holds a label that is none, and what to do about it.
    pub fn refusal(&self, error: gridreach::Error) -> Error {
        let is_about_labels = matches!(error, gridreach::Error::Invalid(_));
        let error = Error::from(error).in_file(self.file.path.display());
        match is_about_labels {
            true => error
                .with_help("--nodata leaves a value out; --above V numbers the regions above V"),
            false => error,
        }
    }

    /// Ends a summary with where the labels came from.
    pub fn describe(&self, rule: Option<String>, sheet: &Sheet, summary: Summary) -> String {
        sheet.describe(match rule {
            Some(rule) => self.neighbours.describe(sheet, summary.line("regions of", rule)),
            None => summary.line("labels", "the file's values; 0 is background"),
        })
    }
}
