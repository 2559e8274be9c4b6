//! A file of labels, or one whose regions are numbered first.

use super::file::GridFile;
use super::info::GridInfo;
use super::neighbours::Neighbourhood;
use super::rule::CellRule;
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
    /// The file's own labels. If a rule or a connectivity was given, or the grid holds characters,
    /// the regions are labelled first as `label` would, and the rule is returned in words.
    pub fn find<'r>(
        &self,
        raster: &'r Raster,
        info: &GridInfo,
        control: &Control,
    ) -> Result<(Volume<'r>, Option<String>)> {
        if !self.neighbours.is_given() && !self.rule.is_given() && raster.cells == Cells::Numbers {
            return Ok((raster.volume()?, None));
        }
        let options = LabelOptions::new().with_neighbours(self.neighbours.on(info)?);
        let (mask, rule) = self.rule.select(raster, Role::Foreground, control)?;
        let labels = gridreach::label_volume(&mask, &options, control)?.into_labels(control)?;
        let stacked = Grid::new(labels, info.shape.stacked_rows(), info.shape.cols())?;
        Ok((Volume::from_stacked(stacked, info.shape)?, Some(rule)))
    }

    /// Adds the file's name to an error, and advice if it is about an invalid label.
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
    pub fn describe(&self, rule: Option<String>, info: &GridInfo, summary: Summary) -> String {
        info.describe(match rule {
            Some(rule) => self.neighbours.describe(info, summary.line("regions of", rule)),
            None => summary.line("labels", "the file's values; 0 is background"),
        })
    }
}
