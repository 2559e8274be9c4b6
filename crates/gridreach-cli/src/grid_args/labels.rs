//! A file of labels, or one whose regions are numbered first.

use super::file::GridFile;
use super::info::GridInfo;
use super::neighbours::Neighbourhood;
use super::rule::CellRule;
use crate::session::Session;
use crate::summary::Summary;
use gridreach::{Grid, LabelOptions, Volume};
use gridreach_io::raster::{Cells, Raster, Role};
use gridreach_text::{Error, Hint, Result};

#[derive(clap::Args)]
pub struct Labels {
    #[command(flatten)]
    neighbours: Neighbourhood,

    #[command(flatten)]
    rule: CellRule,

    #[command(flatten)]
    pub file: GridFile,
}

/// The ids in a raster of labels that was read with its colours kept.
pub fn as_labels<'r>(raster: &'r Raster, session: &Session) -> Result<Volume<'r>> {
    if !raster.has_colours() {
        return raster.volume();
    }
    let note = "the labels are in colour, so each colour counts as one label";
    session.add_notes([&Hint::from(note)]);
    let (colours, missing) =
        (raster.classes()?.into_stacked(), raster.missing_cells(&session.control)?);
    let colours = missing.into_iter().try_fold(colours, Grid::with_missing)?;
    Ok(Volume::from_stacked(colours, raster.shape())?)
}

impl Labels {
    pub fn read(&self, session: &Session) -> Result<Raster> {
        self.file.read_keeping_colours(!self.asks_for_regions(), session)
    }

    /// The file's own labels. If a rule or a connectivity was given, or the grid holds characters,
    /// the regions are labelled first as `label` would, and the rule is returned in words.
    pub fn find<'r>(
        &self,
        raster: &'r Raster,
        info: &GridInfo,
        session: &Session,
    ) -> Result<(Volume<'r>, Option<String>)> {
        if !self.asks_for_regions() && raster.cells == Cells::Numbers {
            return Ok((as_labels(raster, session)?, None));
        }
        let control = &session.control;
        let options = LabelOptions::new().with_neighbours(self.neighbours.on(info)?);
        let (mask, rule) = self.rule.select(raster, Role::Foreground, control)?;
        let labels = gridreach::label_volume(&mask, &options, control)?.into_labels(control)?;
        let stacked = Grid::new(labels, info.shape.stacked_rows(), info.shape.cols())?;
        Ok((Volume::from_stacked(stacked, info.shape)?, Some(rule)))
    }

    fn asks_for_regions(&self) -> bool {
        self.neighbours.is_given() || self.rule.is_given()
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
