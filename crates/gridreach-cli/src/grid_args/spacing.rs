//! The physical size of a cell.

use super::info::GridInfo;
use super::position::numbers;
use gridreach::Spacing;
use gridreach_io::raster::Raster;
use gridreach_text::Result;

#[derive(clap::Args)]
pub struct CellSize {
    /// A cell's size: one number, or one for each of ROW,COL or PLANE,ROW,COL [default: from the file]
    #[arg(long, value_name = "S[,S...]", value_parser = spacing, allow_hyphen_values = true)]
    spacing: Option<Spacing>,
}

impl CellSize {
    pub fn is_given(&self) -> bool {
        self.spacing.is_some()
    }

    /// The description of `raster`, with the user's spacing in place of the file's.
    pub fn grid_info(&self, raster: &Raster) -> Result<GridInfo> {
        let mut info = GridInfo::of(raster);
        if let Some(spacing) = self.spacing {
            info.placement.set_spacing(spacing, info.shape)?;
        }
        Ok(info)
    }
}

fn spacing(text: &str) -> Result<Spacing, String> {
    let sizes = numbers(text).ok_or("a spacing is 1, 2 or 3 numbers with commas between them")?;
    Spacing::new(&sizes).map_err(|error| error.to_string())
}
